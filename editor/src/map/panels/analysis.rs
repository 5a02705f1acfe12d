//! The game's overlays and its table of fairness, which are renewed in the background while they show.

use barchan::{
    draw::Camera,
    t,
    task::Derived,
    text,
    ui::{theme, widgets},
};
use barchan_headless::{depict, store::Content};
use barchan_shared::{
    content::map::Seat,
    math::Size,
    sim::{Grade, Measure, Overlay, Ruleset},
    with_ruleset,
};
use egui::{
    Button, Color32, ColorImage, Context, Grid, Painter, Rect, RichText, TextureHandle, TextureOptions, Ui,
    pos2,
};

use crate::{history::Revision, map::Workspace};

/// How much of the map an overlay hides.
const OPACITY: f32 = 0.45;

struct Shading {
    /// Of all of the game's overlays.
    names: Vec<&'static str>,
    /// Of the chosen one, with a pixel for each cell of a map of this size.
    picture: Option<(TextureHandle, Size)>,
    key: Vec<(&'static str, Grade)>,
}

#[derive(Default)]
pub struct Analysis {
    overlay: Option<&'static str>,
    shading: Derived<(Revision, Content, Option<&'static str>), Shading>,
    fairness: Derived<(Revision, Content), Vec<Measure>>,
}

/// Blue and not green for what is open, so that the grades differ to every eye, and from the sand.
const fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Open => Color32::from_rgb(30, 170, 255),
        Grade::Limited => Color32::from_rgb(255, 235, 40),
        Grade::Closed => Color32::from_rgb(255, 20, 50),
    }
}

fn picture(ctx: &Context, overlay: &Overlay, size: Size) -> TextureHandle {
    let tints: Vec<_> =
        overlay.shades.iter().map(|it| (&it.cells, colour(it.grade).gamma_multiply(OPACITY))).collect();
    let tint =
        |cell| tints.iter().find(|(cells, _)| cells.contains(cell)).map_or(Color32::TRANSPARENT, |it| it.1);
    let image =
        ColorImage::new([size.width as usize, size.height as usize], size.rect().cells().map(tint).collect());
    ctx.load_texture("overlay", image, TextureOptions::NEAREST)
}

impl Workspace {
    fn follow_shading(&mut self, ctx: &Context) {
        let (game, chosen) = (self.game, self.analysis.overlay);
        self.analysis.shading.get(ctx, &(self.document.history.revision(), self.content.clone(), chosen), {
            let (ctx, map) = (ctx.clone(), self.document.map().clone());
            move |(_, content, _)| {
                // Rules that cannot be read are in the list of problems.
                let all =
                    with_ruleset!(game, R => content.rules::<R>().map(|rules| R::overlays(&rules, &map)));
                let all = all.unwrap_or_default();
                let overlay = all.iter().find(|overlay| Some(overlay.name) == chosen);
                Shading {
                    names: all.iter().map(|overlay| overlay.name).collect(),
                    picture: overlay.map(|overlay| (picture(&ctx, overlay, map.size()), map.size())),
                    key: overlay
                        .iter()
                        .flat_map(|it| &it.shades)
                        .map(|shade| (shade.name, shade.grade))
                        .collect(),
                }
            }
        });
    }

    pub(in crate::map) fn draw_analysis(&mut self, painter: &Painter, camera: &Camera) {
        if self.analysis.overlay.is_none() {
            return;
        }
        self.follow_shading(painter.ctx());
        let (bounds, now) = (self.bounds(), self.document.map().size());
        let picture = self.analysis.shading.latest().and_then(|(_, shading)| shading.picture.as_ref());
        if let Some((texture, size)) = picture.filter(|(_, size)| *size == now) {
            let [top, bottom] = [bounds.min.y, bounds.end.y].map(|row| row as f32 / size.height as f32);
            let slice = Rect::from_min_max(pos2(0.0, top), pos2(1.0, bottom));
            painter.image(texture.id(), camera.rect_of(bounds), slice, Color32::WHITE);
        }
    }

    pub(super) fn analysis_page(&mut self, ui: &mut Ui) {
        self.follow_shading(ui.ctx());
        let game = self.game;
        let (key, map) =
            ((self.document.history.revision(), self.content.clone()), self.document.map().clone());
        let Analysis { overlay, shading, fairness } = &mut self.analysis;
        let fairness = fairness.get(ui.ctx(), &key, move |(_, content)| {
            with_ruleset!(game, R => content.rules::<R>().map(|it| R::fairness(&it, &map)).unwrap_or_default())
        });
        let Some((_, shading)) = shading.latest() else {
            ui.spinner();
            return;
        };
        if !shading.names.is_empty() {
            choose_overlay(ui, overlay, shading);
        }
        let map = self.document.map();
        match fairness.map(|(measures, _)| measures) {
            None => _ = ui.spinner(),
            Some(measures) if measures.is_empty() => {
                shading.names.is_empty().then(|| ui.weak(t!("analysis-none")));
            }
            Some(measures) => {
                widgets::caption(ui, &t!("analysis-fairness"));
                let clicked = table(ui, measures, |seat| theme::rgb(depict::seat_rgb(map, Some(seat))));
                clicked
                    .and_then(|seat| self.schema.start_of(map, seat))
                    .into_iter()
                    .for_each(|it| self.canvas.look_at(it));
            }
        }
    }
}

fn choose_overlay(ui: &mut Ui, chosen: &mut Option<&'static str>, shading: &Shading) {
    widgets::caption(ui, &t!("analysis-overlay"));
    ui.horizontal_wrapped(|ui| {
        for name in [None].into_iter().chain(shading.names.iter().copied().map(Some)) {
            let label = name.map_or_else(|| t!("overlay-off"), |name| text::name_of("overlay", name));
            if ui.add(Button::new(label).selected(*chosen == name)).clicked() {
                *chosen = name;
            }
        }
    });
    for &(name, grade) in &shading.key {
        ui.horizontal(|ui| {
            widgets::swatch(ui, colour(grade));
            ui.label(text::name_of("shade", name));
        });
    }
    ui.add_space(theme::GAP);
}

/// Gives the seat that is clicked.
fn table(ui: &mut Ui, measures: &[Measure], colour_of: impl Fn(Seat) -> Color32) -> Option<Seat> {
    let (seats, mut clicked) = (measures[0].by_seat.len(), None);
    if seats == 0 {
        ui.weak(t!("analysis-no-seats"));
        return None;
    }
    ui.spacing_mut().interact_size.y = 18.0;
    Grid::new("fairness").striped(true).min_col_width(0.0).spacing([9.0, 3.0]).show(ui, |ui| {
        ui.label("");
        for measure in measures {
            let heading = ui.weak(text::name_of("measure", measure.name));
            text::about("measure", measure.name).map(|about| heading.on_hover_text(about));
        }
        ui.end_row();
        for seat in Seat::all(seats) {
            ui.horizontal(|ui| {
                widgets::swatch(ui, colour_of(seat));
                let name = t!("analysis-go-to", number = seat.0);
                let link = ui.link(seat.0.to_string()).accessible_name(&name).on_hover_text(name);
                clicked = clicked.or(link.clicked().then_some(seat));
            });
            for measure in measures {
                match measure.by_seat[seat.index()] {
                    Some(figure) => ui.label(measure.text_of(figure)),
                    None => ui.colored_label(theme::WARNING, t!("analysis-nothing")),
                };
            }
            ui.end_row();
        }
        ui.weak(t!("analysis-spread")).on_hover_text(t!("analysis-spread.about"));
        for measure in measures {
            let spread = measure.spread_percent();
            let text =
                spread.map_or_else(|| t!("analysis-uneven"), |it| t!("analysis-percent", percent = it));
            ui.label(RichText::new(text).color(if measure.is_fair() { theme::GOOD } else { theme::WARNING }));
        }
        ui.end_row();
    });
    ui.add_space(theme::GAP);
    ui.weak(t!("analysis-hint"));
    clicked
}
