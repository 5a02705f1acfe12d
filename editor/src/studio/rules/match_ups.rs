//! Who beats whom at equal cost. Each pair fights in the simulation, in the background, and shows as it ends.

use std::{collections::BTreeMap, sync::mpsc, thread};

use barchan::{t, text, ui::theme};
use barchan_headless::store::{Content, rules_path};
use barchan_shared::{
    content::Name,
    games::Game,
    sim::{Bout, Ruleset},
    with_ruleset,
};
use egui::{
    Align2, Color32, Context, FontId, ProgressBar, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use rayon::prelude::*;

use super::entry_of;
use crate::{
    app::Request,
    studio::{Bench, Memo},
};

const NAME_WIDTH: f32 = 104.0;
const WIN: Color32 = Color32::from_rgb(46, 132, 190);
const LOSS: Color32 = Color32::from_rgb(200, 84, 36);

type Outcome = ([usize; 2], Option<Bout>);

/// The fights end when it is dropped.
struct Tournament {
    fighters: Vec<Name>,
    bouts: BTreeMap<[usize; 2], Option<Bout>>,
    news: mpsc::Receiver<Outcome>,
}

impl Tournament {
    fn start<R: Ruleset>(ctx: &Context, content: &Content) -> Option<Self> {
        let (rules, (sender, news)) = (content.rules::<R>().ok()?, mpsc::channel());
        let fighters = R::fighters(&rules);
        let (ctx, names) = (ctx.clone(), fighters.clone());
        thread::spawn(move || {
            // A pool of its own leaves the window's free for pictures.
            let pairs = (0..names.len()).flat_map(|first| (0..first).map(move |second| [first, second]));
            let fight = |pair: [usize; 2]| {
                sender
                    .send((pair, R::fight(&rules, pair.map(|it| &names[it]))))
                    .ok()
                    .inspect(|()| ctx.request_repaint())
            };
            rayon::ThreadPoolBuilder::new()
                .build()
                .map(|pool| pool.install(|| pairs.par_bridge().try_for_each(fight)))
        });
        Some(Self { fighters, bouts: BTreeMap::new(), news })
    }

    fn bout(&self, row: usize, column: usize) -> Option<Bout> {
        let bout = self.bouts.get(&[row.max(column), row.min(column)]).copied().flatten();
        bout.map(|bout| if row > column { bout } else { bout.reversed() })
    }
}

#[derive(Default)]
pub struct MatchUps {
    fingerprint: Memo<(Content, Game), u64>,
    tournament: Memo<u64, Option<Tournament>>,
}

impl MatchUps {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, game: Game) {
        let content = bench.content().clone();
        let fingerprint = *self
            .fingerprint
            .get((content.clone(), game), |_| content.fingerprint([rules_path(game.name())]));
        // The old table stays while a value is dragged.
        let held = self.tournament.key().copied().filter(|_| ui.input(|input| input.pointer.any_down()));
        let start = |_: &u64| with_ruleset!(game, R => Tournament::start::<R>(ui.ctx(), &content));
        let Some(tournament) = self.tournament.get(held.unwrap_or(fingerprint), start) else { return };
        tournament.bouts.extend(tournament.news.try_iter());
        let (count, fought) = (tournament.fighters.len(), tournament.bouts.len());
        match count * count.saturating_sub(1) / 2 {
            all if fought < all => ui.add(ProgressBar::new(fought as f32 / all as f32).text(t!(
                "fighting",
                done = fought,
                all = all
            ))),
            all => ui.weak(t!("fought", all = all)),
        };
        let room = (ui.available_size() - vec2(NAME_WIDTH + 14.0, 14.0)) / (count + 1) as f32;
        let side = room.min_elem().floor().clamp(24.0, 44.0);
        ScrollArea::both()
            .id_salt("match-ups")
            .auto_shrink(false)
            .show(ui, |ui| grid(ui, bench, game, tournament, side));
    }
}

fn grid(ui: &mut Ui, bench: &mut Bench, game: Game, tournament: &Tournament, side: f32) {
    let names: Vec<String> = tournament.fighters.iter().map(|kind| text::name_of("kind", kind)).collect();
    let size = Vec2::splat((names.len() + 1) as f32 * side) + vec2(NAME_WIDTH, 0.0);
    let corner = ui.allocate_exact_size(size, Sense::hover()).0.min + vec2(NAME_WIDTH, 0.0);
    let cell = |column: usize, row: usize| {
        Rect::from_min_size(corner + vec2(column as f32, row as f32) * side, Vec2::splat(side))
    };
    for (row, kind) in tournament.fighters.iter().enumerate() {
        let (item, left) = (entry_of(bench, game, kind), cell(0, row + 1));
        ui.painter().text(
            left.left_center() - vec2(4.0, 0.0),
            Align2::RIGHT_CENTER,
            &names[row],
            FontId::proportional(13.0),
            theme::TEXT,
        );
        for (number, (picture, reach)) in
            [(left, NAME_WIDTH), (cell(row + 1, 0), 0.0)].into_iter().enumerate()
        {
            bench.thumbnails.draw(ui, bench.files.content(), &item, picture.shrink(1.0));
            let response = ui.interact(
                picture.with_min_x(picture.left() - reach),
                ui.make_persistent_id((row, number, "head")),
                Sense::CLICK,
            );
            bench
                .asked
                .extend(response.on_hover_text(&names[row]).clicked().then(|| Request::Show(item.clone())));
        }
        for column in (0..names.len()).filter(|&column| ui.is_rect_visible(cell(column + 1, row + 1))) {
            let (rect, Some(bout)) = (cell(column + 1, row + 1).shrink(0.5), tournament.bout(row, column))
            else {
                continue;
            };
            let colour = theme::PANEL.lerp_to_gamma(
                if bout.margin() > 0 { WIN } else { LOSS },
                bout.margin().abs() as f32 / 100.0,
            );
            ui.painter().rect_filled(rect, 1, colour);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                bout.margin(),
                FontId::proportional(side * 0.42),
                theme::TEXT,
            );
            let story = || {
                let Bout { counts, left_percent } = bout;
                t!(
                    "bout",
                    first = &names[row],
                    second = &names[column],
                    ours = counts[0],
                    theirs = counts[1],
                    kept = left_percent[0],
                    left = left_percent[1]
                )
            };
            let response = ui.interact(rect, ui.make_persistent_id((row, column)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, story()));
            response.on_hover_ui(|ui| _ = ui.label(story()));
        }
    }
}
