//! The strips under the stage: a loop's views, its steps, and all frames of the sheet.

use barchan::{
    t,
    ui::{theme, widgets},
};
use barchan_shared::content::sprite::{Frame, Sprite, SpriteLoop};
use egui::{Align2, Button, FontId, Rect, Response, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};

use super::SpritePage;
use crate::icons::Icon;

const STEP: Vec2 = vec2(58.0, 66.0);
const SMALL: Vec2 = vec2(40.0, 40.0);
const GAP: f32 = 3.0;

/// What is being dragged to a place on the timeline.
#[derive(Clone, Copy)]
enum Carried {
    Step(usize),
    Frame(usize),
}

/// A row that scrolls, of which only the tiles in view are made.
fn strip(ui: &mut Ui, name: &str, count: usize, size: Vec2, mut tile: impl FnMut(&mut Ui, usize)) {
    let scrolled = ScrollArea::horizontal().id_salt(name).auto_shrink([false, true]);
    ui.style_mut().always_scroll_the_only_direction = true;
    scrolled.show_viewport(ui, |ui, seen| {
        let (pitch, corner) = (size.x + GAP, ui.max_rect().min);
        ui.set_min_size(vec2(count as f32 * pitch, size.y + 6.0));
        for index in (seen.left() / pitch) as usize..count.min((seen.right() / pitch) as usize + 1) {
            let room = Rect::from_min_size(corner + vec2(index as f32 * pitch, 0.0), size);
            tile(&mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(room)), index);
        }
    });
}

/// A caption, and beside it buttons, each with whether it can be used. Gives the number of the one that is clicked.
fn heading<const N: usize>(ui: &mut Ui, caption: &str, buttons: [(String, bool); N]) -> Option<usize> {
    let row = ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, caption);
        ui.spacing_mut().item_spacing.x = GAP;
        buttons.map(|(label, is_enabled)| ui.add_enabled(is_enabled, Button::new(label).small()).clicked())
    });
    row.inner.iter().position(|&is_clicked| is_clicked)
}

/// Puts a copy of the step `from` at `place`.
fn insert_step(shown: &mut SpriteLoop, from: usize, place: usize) {
    let mut order: Vec<usize> = (0..shown.durations_ms.len()).collect();
    order.insert(place, from);
    // The cue stays with the original.
    let cues = std::mem::take(&mut shown.cues);
    shown.arrange(&order);
    shown.cues = cues.into_iter().map(|(step, cue)| (step + usize::from(step >= place), cue)).collect();
}

fn move_step(shown: &mut SpriteLoop, from: usize, to: Option<usize>) {
    let mut order: Vec<usize> = (0..shown.durations_ms.len()).filter(|&step| step != from).collect();
    to.into_iter().for_each(|to| order.insert(to, from));
    shown.arrange(&order);
}

impl SpritePage {
    fn tile(&mut self, ui: &mut Ui, frame: &Frame, name: &str, is_chosen: bool) -> Response {
        let response = widgets::tile(ui, ui.max_rect().size(), name, is_chosen);
        let room = Rect::from_min_size(response.rect.min, Vec2::splat(response.rect.width())).shrink(3.0);
        self.pictures.draw_in(ui.painter(), frame, room);
        response
    }

    pub(super) fn timeline(&mut self, ui: &mut Ui, sprite: &mut Sprite) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 20.0;
        ui.add_space(theme::GAP);
        self.views(ui, sprite);
        self.cursor.fit(sprite);
        self.steps(ui, sprite);
        self.cursor.fit(sprite);
        self.frames(ui, sprite);
    }

    fn views(&mut self, ui: &mut Ui, sprite: &mut Sprite) {
        let (shown, view) = (&mut sprite.loops[self.cursor.shown], self.cursor.view);
        let count = shown.views.len();
        match heading(ui, &t!("views"), [(t!("add-view"), true), (t!("remove-view"), count > 1)]) {
            Some(0) => {
                shown.views.insert(view + 1, shown.views[view].clone());
                self.cursor.view += 1;
            }
            Some(_) => drop(shown.views.remove(view)),
            None => {}
        }
        strip(ui, "views", shown.views.len(), SMALL, |ui, view| {
            let degrees =
                if shown.views.len() == 1 && shown.mirrored { 90 } else { view * 360 / shown.facings() };
            let (frame, name) = (
                &sprite.frames[shown.views[view][self.cursor.step]],
                t!("view-facing", number = view, degrees = degrees),
            );
            if self.tile(ui, frame, &name, view == self.cursor.view).on_hover_text(&name).clicked() {
                self.cursor.view = view;
            }
        });
    }

    fn steps(&mut self, ui: &mut Ui, sprite: &mut Sprite) {
        let (shown, step) = (&mut sprite.loops[self.cursor.shown], self.cursor.step);
        let count = shown.durations_ms.len();
        let buttons = [
            (t!("add-step"), true),
            (t!("remove-step"), count > 1),
            (t!("step-earlier"), step > 0),
            (t!("step-later"), step + 1 < count),
        ];
        let mut dropped = match heading(ui, &t!("timeline", ms = shown.length_ms()), buttons) {
            Some(0) => Some((Carried::Frame(shown.views[self.cursor.view][step]), step + 1)),
            Some(1) => return move_step(shown, step, None),
            Some(2) => Some((Carried::Step(step), step - 1)),
            Some(_) => Some((Carried::Step(step), step + 2)),
            None => None,
        };
        strip(ui, "steps", count, STEP, |ui, step| {
            let (frame, name) =
                (&sprite.frames[shown.views[self.cursor.view][step]], t!("step-number", number = step));
            let response = self.tile(ui, frame, &name, step == self.cursor.step).interact(Sense::DRAG);
            let (painter, font) = (ui.painter(), FontId::proportional(11.0));
            widgets::badge(
                painter,
                response.rect,
                Align2::CENTER_BOTTOM,
                &t!("ms", ms = shown.durations_ms[step]),
                font,
                theme::TEXT,
            );
            if shown.cues.contains_key(&step) {
                let corner =
                    Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(16.0), response.rect.shrink(2.0));
                painter.rect_filled(corner, 2, theme::NIGHT);
                Icon::SOUND.paint(painter, corner.shrink(1.0), theme::WARNING);
            }
            response.dnd_set_drag_payload(Carried::Step(step));
            if let Some((_, pointer)) =
                response.dnd_hover_payload::<Carried>().zip(ui.ctx().pointer_latest_pos())
            {
                let is_after = pointer.x > response.rect.center().x;
                painter.vline(
                    if is_after { response.rect.right() } else { response.rect.left() },
                    response.rect.y_range(),
                    (3.0, theme::SPICE),
                );
                dropped = response
                    .dnd_release_payload()
                    .map(|carried| (*carried, step + usize::from(is_after)))
                    .or(dropped);
            }
            if response.clicked() || response.drag_started() {
                self.cursor.step = step;
            }
        });
        match dropped {
            Some((Carried::Step(from), place)) if from < count => {
                self.cursor.step = place - usize::from(from < place);
                move_step(shown, from, Some(self.cursor.step));
            }
            Some((Carried::Frame(frame), place)) => {
                insert_step(shown, place.saturating_sub(1), place);
                (shown.views[self.cursor.view][place], self.cursor.step) = (frame, place);
            }
            _ => {}
        }
    }

    fn frames(&mut self, ui: &mut Ui, sprite: &mut Sprite) {
        heading(ui, &t!("sheet-frames", count = sprite.frames.len()), []);
        let current = &mut sprite.loops[self.cursor.shown].views[self.cursor.view][self.cursor.step];
        strip(ui, "frames", sprite.frames.len(), SMALL, |ui, index| {
            let name = t!("frame-number", number = index);
            let response =
                self.tile(ui, &sprite.frames[index], &name, index == *current).interact(Sense::DRAG);
            response.dnd_set_drag_payload(Carried::Frame(index));
            if response.on_hover_text(t!("frame-number.about", number = index)).clicked() {
                *current = index;
            }
        });
    }
}
