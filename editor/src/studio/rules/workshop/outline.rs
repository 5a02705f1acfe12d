//! An outline over its sprite: traced from the picture, and adjusted corner by corner.

use barchan::{
    draw::{Art, Batch, Ink},
    t, text,
    ui::{theme, widgets},
};
use barchan_headless::{rules::Datum, store::Content};
use barchan_shared::{
    content::Name,
    games::{
        Game,
        starfighter::{Mask, Outline, trace_outline},
    },
    math::{Cell, Point, Size},
};
use egui::{Color32, Event, Key, PointerButton, Pos2, Response, Shape, Ui, Vec2, vec2};

use crate::{
    scene,
    studio::{Bench, checkerboard, form},
};

/// How near the pointer must be to a corner or a side, in points.
const REACH: f32 = 8.0;
/// A hundredth of a cell, in thousandths.
const GRAIN: i32 = 10;
const LEAST_CORNERS: usize = 3;

pub struct OutlineEditor {
    most_corners: usize,
    /// The corner that is being dragged, and where the pointer last put it.
    held: Option<(usize, Pos2)>,
    /// Points to a cell. It holds still during a drag.
    zoom: f32,
}

impl Default for OutlineEditor {
    fn default() -> Self {
        Self { most_corners: 10, held: None, zoom: 1.0 }
    }
}

fn read(corner: &Datum) -> Vec2 {
    let mut numbers = corner.values().map(|it| it.read().unwrap_or_default());
    vec2(numbers.next().unwrap_or_default(), numbers.next().unwrap_or_default())
}

fn written(Point(x, y): Point) -> Datum {
    Datum::within(['(', ')'], [x, y].map(Datum::word))
}

/// From the first frame of a loop.
fn trace(content: &Content, sprite: &str, shown: &str, most_corners: usize) -> Result<Vec<Point>, String> {
    let loaded = content.sprite(sprite).map_err(|fault| text::sentence(&fault.problem))?;
    let shown = loaded.sprite.find_loop(shown).unwrap_or(&loaded.sprite.loops[0]);
    let frame = &loaded.sprite.frames[shown.views[0][0]];
    let picture = loaded.picture(frame, [u8::MAX; 3], 1);
    let mask = Mask {
        alpha: &picture.pixels().map(|pixel| pixel[3]).collect::<Vec<_>>(),
        size: Size::new(picture.width() as i32, picture.height() as i32),
        anchor: Cell::new(frame.anchor.0.into(), frame.anchor.1.into()),
        pixels_per_cell: loaded.sprite.pixels_per_cell,
    };
    Some(trace_outline(&mask, most_corners))
        .filter(|it| !it.is_empty())
        .ok_or_else(|| t!("outline-nothing-solid"))
}

/// The place that a corner would have in the list, if `pos` is on a side.
fn side_at(corners: &[Pos2], pos: Pos2) -> Option<usize> {
    (1..=corners.len()).find(|&next| {
        let (from, along) = (corners[next - 1], corners[next % corners.len()] - corners[next - 1]);
        pos.distance(from + along * ((pos - from).dot(along) / along.length_sq()).clamp(0.0, 1.0)) <= REACH
    })
}

impl OutlineEditor {
    /// `record` is the entry of an enemy or a wall.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        art: Option<&Art>,
        bench: &mut Bench,
        record: &mut Datum,
    ) {
        let sprite = format!("{}/{}", Game::Starfighter.name(), record.name());
        let shown: Name = record.field("sprite_loop").and_then(Datum::read).unwrap_or_else(|| "idle".into());
        let Some(outline) = record.field_mut("outline") else { return };
        let (response, painter) = widgets::canvas(ui, size, &t!("outline-canvas"));
        if self.held.is_none() {
            let frame = art.map_or(Vec2::ONE, |art| art.atlas.frame_cells(art.atlas.sprite(&sprite)));
            let reach = outline.values().map(|it| read(it).abs()).fold(frame * 0.55, Vec2::max);
            self.zoom = ((size / 2.0 - Vec2::splat(2.0 * REACH)) / reach).min_elem().max(1.0);
        }
        if self.held.is_some() && widgets::pressed(ui.ctx(), Key::Escape) {
            self.held = None;
            bench.files.travel(|history| _ = history.cancel());
        }
        self.take_pointer(&response, outline);

        checkerboard(&painter, response.rect);
        if let Some(Art { atlas, .. }) = art {
            let cel = atlas.clip(atlas.sprite(&sprite), &shown).cel(0, 0.0);
            Batch::new(&painter, atlas).cel(cel, response.rect.center(), self.zoom, Ink::PLAIN);
        }
        let corners = self.on_screen(&response, outline);
        painter.add(Shape::closed_line(corners.clone(), (1.5, theme::GOOD)));
        for (index, corner) in corners.into_iter().enumerate() {
            let fill =
                if self.held.is_some_and(|(held, _)| held == index) { theme::SPICE } else { Color32::WHITE };
            painter.circle(corner, 4.0, fill, (1.5, theme::NIGHT));
        }
        ui.horizontal(|ui| {
            if ui.button(t!("outline-trace")).on_hover_text(t!("outline-trace.about")).clicked() {
                match trace(bench.content(), &sprite, &shown, self.most_corners) {
                    Ok(corners) => *outline = Datum::within(['[', ']'], corners.into_iter().map(written)),
                    Err(cause) => bench.notice = Some(cause),
                }
            }
            let range = LEAST_CORNERS..=Outline::MOST_CORNERS;
            form::number(ui, &mut self.most_corners, range, "", &t!("outline-most-corners"));
            ui.weak(t!("outline-corners"));
        });
    }

    fn on_screen(&self, canvas: &Response, outline: &Datum) -> Vec<Pos2> {
        outline.values().map(|it| canvas.rect.center() + read(it) * self.zoom).collect()
    }

    fn take_pointer(&mut self, canvas: &Response, outline: &mut Datum) {
        let zoom = self.zoom;
        let corner_at =
            |pos| written(scene::point((canvas.rect.clamp(pos) - canvas.rect.center()) / zoom, GRAIN));
        let is_ours = canvas.hovered() || canvas.is_pointer_button_down_on() || canvas.drag_stopped();
        for event in canvas.ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. }
                    if is_ours && canvas.rect.contains(pos) =>
                {
                    let corners = self.on_screen(canvas, outline);
                    let distance = |index: &usize| corners[*index].distance(pos);
                    let near = (0..corners.len()).filter(|it| distance(it) <= REACH);
                    match (button, near.min_by(|one, other| distance(one).total_cmp(&distance(other)))) {
                        (PointerButton::Primary, Some(index)) => self.held = Some((index, pos)),
                        (PointerButton::Primary, None) if corners.len() < Outline::MOST_CORNERS => {
                            self.held = side_at(&corners, pos).map(|index| (index, pos));
                            self.held
                                .into_iter()
                                .for_each(|(it, _)| outline.parts.insert(it, corner_at(pos).into()));
                        }
                        (PointerButton::Secondary, Some(index)) if corners.len() > LEAST_CORNERS => {
                            outline.parts.remove(index);
                            self.held = None;
                        }
                        _ => {}
                    }
                }
                Event::PointerButton { pressed: false, .. } => self.held = None,
                Event::PointerMoved(pos) => {
                    if let Some((index, _)) = self.held.filter(|&(_, last)| last != pos)
                        && let Some(corner) = outline.parts.get_mut(index)
                    {
                        (corner.value, self.held) = (corner_at(pos), Some((index, pos)));
                    }
                }
                _ => {}
            }
        }
    }
}
