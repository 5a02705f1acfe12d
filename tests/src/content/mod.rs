//! The editors for sprites, sounds and rules, and the projects that hold them.

mod aseprite;
mod imports;
mod new_unit;
mod projects;
mod rules;
mod sounds;
mod sprites;

use std::{path::Path, time::Duration};

use barchan::audio::Tape;
use barchan_editor::Editor;
use barchan_headless::{sound::encode_wav, store::Content};
use egui::{Color32, Key};

use crate::{
    driver::{Sandbox, Window},
    senses::Eye,
};

const HERTZ: f32 = 3150.0;

fn whistle(seconds: f32, level: f32) -> Vec<u8> {
    let sample = |index: u32| level * (index as f32 * HERTZ / 44_100.0 * std::f32::consts::TAU).sin();
    encode_wav(44_100, (0..(seconds * 44_100.0) as u32).map(sample))
}

/// An editor that is watched and listened to.
struct Designer {
    editor: Window<Editor>,
    sandbox: Sandbox,
    tape: Tape,
    eye: Eye,
}

impl Designer {
    fn start(sandbox: Sandbox, content: Content) -> Self {
        let (tape, eye) = (Tape::default(), Eye::default());
        Self { editor: sandbox.observed_editor(content, &tape, &eye), sandbox, tape, eye }
    }

    /// With the empty project `mod` open.
    fn in_project() -> Self {
        let sandbox = Sandbox::new();
        let content = Content::create_project(&sandbox.path("mod")).unwrap();
        Self::start(sandbox, content)
    }

    fn wait_to_see(&mut self, colour: Color32) {
        let eye = self.eye.clone();
        self.editor.wait_until(&format!("{colour:?}"), |editor| eye.count(editor.0.output(), colour) > 0);
    }

    fn wait_to_hear(&mut self, hertz: f32) {
        let tape = self.tape.clone();
        self.editor
            .wait_until("a tone", |_| Tape::level_at(&tape.record(Duration::from_millis(100)), hertz) > 0.03);
    }
}

impl Window<Editor> {
    /// Answers the file picker.
    fn pick_file(&mut self, file: &Path) {
        self.fill_in("Path", file.to_str().unwrap());
        self.press(Key::Enter);
    }

    /// Types into a field that may have to be scrolled to.
    fn set(&mut self, field: &str, text: &str) {
        self.reveal(field);
        self.fill_in(field, text);
        self.press(Key::Enter);
    }

    fn choose(&mut self, list: &str, option: &str) {
        self.reveal(list);
        self.click(list);
        self.reveal(option);
        self.click(option);
    }

    /// Shows an item of the browser.
    fn browse(&mut self, desk: &str, name: &str) {
        self.click(desk);
        self.fill_in("Search", name);
        self.click(name);
    }

    fn content(&self) -> &Content {
        self.app().content()
    }
}
