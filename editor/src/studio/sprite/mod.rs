//! The page for a sprite: its loops, a stage for one frame, a preview on the ground, and a timeline.

mod form;
mod pictures;
mod preview;
mod stage;
mod timeline;

use std::sync::Arc;

use barchan::{
    Kit, t,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::{self, Item},
    store::{Content, FileProblem},
};
use barchan_shared::{
    content::sprite::{Sprite, SpriteLoop},
    sim::TeamColour,
};
use egui::{Button, CentralPanel, Key, Panel, Ui};
use image::Rgba;

pub use self::stage::checkerboard;
use self::{pictures::Pictures, preview::Preview, stage::Tool};
use super::{Bench, Memo};

/// The loops that the games ask for.
const KNOWN_LOOPS: [&str; 11] =
    ["idle", "move", "fire", "work", "turret", "die", "wreck", "build", "damaged", "strike", "icon"];

/// The step that is being edited.
#[derive(Clone, Copy, Default)]
struct Cursor {
    shown: usize,
    view: usize,
    step: usize,
}

impl Cursor {
    fn fit(&mut self, sprite: &Sprite) {
        self.shown = self.shown.min(sprite.loops.len() - 1);
        let shown = &sprite.loops[self.shown];
        (self.view, self.step) =
            (self.view.min(shown.views.len() - 1), self.step.min(shown.durations_ms.len() - 1));
    }

    fn frame(self, sprite: &Sprite) -> usize {
        sprite.loops[self.shown].views[self.view][self.step]
    }
}

#[derive(Default)]
pub struct SpritePage {
    item: Option<Item>,
    parsed: Memo<(Content, Item), Result<Arc<Sprite>, FileProblem>>,
    pictures: Pictures,
    cursor: Cursor,
    tool: Tool,
    has_onion_skin: bool,
    team: u8,
    preview: Preview,
    /// The colour that has just been clicked, to become the team's.
    pub picked_colour: Option<Rgba<u8>>,
}

impl SpritePage {
    /// The loop and the view that show, and in which team's colour.
    pub fn subject(&self) -> (usize, usize, [u8; 3]) {
        (self.cursor.shown, self.cursor.view, TeamColour(self.team).rgb())
    }

    pub fn hint(&self) -> String {
        self.tool.words().1
    }

    /// Lets `change` work on a copy of the sprite, and makes a step of whatever it does to that.
    fn with_sprite(
        &mut self,
        bench: &mut Bench,
        item: &Item,
        change: impl FnOnce(&mut Self, &mut Bench, &mut Sprite),
    ) -> Result<(), FileProblem> {
        let read =
            |(content, item): &(Content, Item)| content.parse(&item.file(), Sprite::from_ron).map(Arc::new);
        let old = self.parsed.get((bench.content().clone(), item.clone()), read).clone()?;
        if self.item.replace(item.clone()).as_ref() != Some(item) {
            self.cursor = Cursor {
                shown: old.loops.iter().position(|it| it.is_named("idle")).unwrap_or(0),
                ..Cursor::default()
            };
        }
        let mut sprite = Sprite::clone(&old);
        self.cursor.fit(&sprite);
        change(self, bench, &mut sprite);
        if sprite != *old {
            let name = item.sprite_name().unwrap_or_default();
            bench.edit(t!("step-change", name = item.name()), |content| {
                project::put_sprite(content, &name, &sprite)
            });
        }
        Ok(())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, kit: &mut Kit, bench: &mut Bench, item: &Item) {
        let shown = self.with_sprite(bench, item, |page, bench, sprite| {
            page.pictures.follow(ui.ctx(), bench.content(), item, sprite, page.subject().2);
            let bare =
                |panel: Panel| panel.frame(egui::Frame::new()).resizable(false).show_separator_line(false);
            bare(Panel::top("loops")).show(ui, |ui| page.loop_tabs(ui, sprite));
            bare(Panel::bottom("timeline")).show(ui, |ui| page.timeline(ui, sprite));
            CentralPanel::no_frame().show(ui, |ui| {
                ui.columns_const(|[left, right]| {
                    page.stage(left, sprite);
                    page.preview(right, kit, item, sprite);
                });
            });
            if ui.ctx().memory(|memory| memory.top_modal_layer().is_none()) {
                page.take_keys(ui, sprite);
            }
        });
        if let Err(fault) = shown {
            ui.centered_and_justified(|ui| ui.colored_label(theme::BAD, fault.to_string()));
        }
    }

    fn take_keys(&mut self, ui: &Ui, sprite: &Sprite) {
        let (shown, pressed) =
            (&sprite.loops[self.cursor.shown], |key| usize::from(widgets::pressed(ui.ctx(), key)));
        let moved =
            |place: usize, count: usize, back, on| (place + count + pressed(on) - pressed(back)) % count;
        self.cursor.step = moved(self.cursor.step, shown.durations_ms.len(), Key::Comma, Key::Period);
        self.cursor.view = moved(self.cursor.view, shown.views.len(), Key::OpenBracket, Key::CloseBracket);
        self.preview.is_paused ^= pressed(Key::Space) > 0;
    }

    fn loop_tabs(&mut self, ui: &mut Ui, sprite: &mut Sprite) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (index, shown) in sprite.loops.iter().enumerate() {
                if ui.add(Button::new(&shown.name).selected(index == self.cursor.shown)).clicked() {
                    self.cursor.shown = index;
                }
            }
            ui.menu_button(t!("add-loop"), |ui| {
                ui.weak(t!("add-loop.about"));
                let missing =
                    KNOWN_LOOPS.into_iter().filter(|name| sprite.find_loop(name).is_none()).map(String::from);
                let names: Vec<String> = missing.chain([sprite.free_loop_name("other")]).collect();
                if let Some(name) = names.into_iter().filter(|name| ui.button(name).clicked()).last() {
                    sprite.loops.push(SpriteLoop { name, ..sprite.loops[self.cursor.shown].clone() });
                    self.cursor.shown = sprite.loops.len() - 1;
                }
            });
        });
        self.cursor.fit(sprite);
        ui.add_space(4.0);
    }
}
