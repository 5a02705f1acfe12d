//! The editor, worked through its widgets.

mod clipboard;
mod files;
mod games;
mod panels;
mod recovery;
mod tools;
mod undo;

use std::path::PathBuf;

use barchan_editor::Editor;
use barchan_headless::store::Content;
use barchan_shared::{
    content::map::{Map, MapSeat, Object, Seat},
    games::Game,
    math::{Cell, Size},
};
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton};

use crate::driver::{Sandbox, Window};

/// Writes 24×24 cells of sand with two seats, and seat 0's tanks at (3, 3) and (5, 3).
fn plain(sandbox: &Sandbox, name: &str) -> PathBuf {
    let sand = &Content::built_in().schema(Game::Strategy).unwrap().terrains[0].terrain;
    let mut map = Map::new("strategy", Size::new(24, 24), sand).unwrap();
    for x in [3, 5] {
        map.add_seat(MapSeat::default()).unwrap();
        map.add_object(Object::new("tank", Cell::new(x, 3), Some(Seat(0)))).unwrap();
    }
    sandbox.write(name, map.to_ron())
}

fn on_plain(sandbox: &Sandbox) -> Window<Editor> {
    let mut editor = sandbox.editor(Some(&plain(sandbox, "plain.ron")));
    editor.rect("Map");
    editor
}

impl Window<Editor> {
    /// The cells of a terrain, in reading order.
    fn cells_of(&self, terrain: &str) -> Vec<(i32, i32)> {
        let cells = self.map().size().rect().cells();
        cells
            .filter(|&cell| self.map().terrain_at(cell).unwrap().as_str() == terrain)
            .map(Into::into)
            .collect()
    }

    fn places_of(&self, kind: &str) -> Vec<(i32, i32)> {
        self.map().objects().filter(|it| it.kind.as_str() == kind).map(|it| it.at.into()).collect()
    }

    fn choose_kind(&mut self, name: &str) {
        self.reveal(name);
        self.click(name);
    }

    fn holding(&mut self, modifiers: Modifiers, work: impl FnOnce(&mut Self)) {
        self.0.event(Event::ModifiersChanged(modifiers));
        work(self);
        self.0.event(Event::ModifiersChanged(Modifiers::NONE));
        self.0.step();
    }

    fn capture(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.cell(from.0, from.1), self.cell(to.0, to.1));
        self.button(from, PointerButton::Secondary, true);
        self.button(to, PointerButton::Secondary, false);
    }

    /// What a cut or a copy gives the system's clipboard.
    fn clip(&mut self, event: Event) -> String {
        self.0.event(event);
        self.0.step();
        let copied = |command: &OutputCommand| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        };
        self.0.output().platform_output.commands.iter().find_map(copied).unwrap()
    }

    fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.to_owned()));
        self.0.run_steps(2);
    }

    fn enter(&mut self, field: &str, text: &str) {
        self.fill_in(field, text);
        self.press(Key::Tab);
    }

    fn open(&mut self, file: &std::path::Path) {
        self.shortcut(Key::O);
        self.fill_in("Path", file.to_str().unwrap());
        self.click("Open");
    }
}
