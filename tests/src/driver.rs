//! Works a window as a person would: by the names of its widgets, with pointer and keys.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use barchan::{
    App, Kit,
    audio::{Audio, Outputs, Tape},
    draw::Camera,
    options::OwnOptions,
    window::{Argument, Machine, Opened},
};
use barchan_editor::Editor;
use barchan_headless::store::{Content, Home};
use barchan_shared::math::{Cell, CellRect};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use tempfile::TempDir;

use crate::senses::Eye;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A folder that stands in for the user's home and holds a test's files.
pub struct Sandbox {
    folder: TempDir,
    pub machine: Machine,
    /// Without them, the game is silent.
    pub outputs: Option<Arc<dyn Outputs>>,
    /// How long each frame seems to take.
    pub frame_seconds: f32,
}

impl Sandbox {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            machine: Machine::default(),
            outputs: None,
            frame_seconds: 0.05,
        }
    }

    pub fn home(&self) -> Home {
        Home::at(self.folder.path())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let file = self.path(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(&file, text).unwrap();
        file
    }

    fn launch<A: eframe::App + 'static, T: Argument>(
        &self,
        content: Content,
        file: Option<&Path>,
        make: fn(Kit, Option<Opened<T>>) -> A,
    ) -> Window<A> {
        let opened = file.map(|file| T::open(file, &Content::built_in()));
        let (own, audio) = (OwnOptions::load(&self.home(), &content), self.outputs.clone().map(Audio::among));
        let harness = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(self.frame_seconds);
        Window(harness.build_eframe(|it| {
            make(
                Kit::on(
                    self.machine.clone(),
                    own,
                    &it.egui_ctx,
                    content,
                    self.home(),
                    audio.unwrap_or_default(),
                ),
                opened,
            )
        }))
    }

    /// Writes the player's options, from the fields of their file.
    pub fn choose(&self, fields: &str) {
        self.write("options.ron", format!("Options(version: 1, {fields})"));
    }

    /// Starts the game, as with `file` on its command line.
    pub fn game(&self, file: Option<&Path>) -> Window<App> {
        self.launch(Content::built_in(), file, App::new)
    }

    /// Starts the game with the content of the project that `file` lies in.
    pub fn game_in_project(&self, file: &Path) -> Window<App> {
        self.launch(Content::around(file), Some(file), App::new)
    }

    /// Starts the editor with its sound on a tape, and its pictures before an eye.
    pub fn observed_editor(&self, content: Content, tape: &Tape, eye: &Eye) -> Window<Editor> {
        let harness = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.05).renderer(eye.clone());
        Window(harness.build_eframe(|it| {
            Editor::new(Kit::new(&it.egui_ctx, content, self.home(), Audio::onto(tape)), None)
        }))
    }

    pub fn editor(&self, file: Option<&Path>) -> Window<Editor> {
        self.launch(Content::built_in(), file, Editor::new)
    }
}

pub struct Window<A: 'static>(pub Harness<'static, A>);

impl<A> Window<A> {
    pub fn app(&self) -> &A {
        self.0.state()
    }

    /// Runs frames until `is_so`. Art, rooms and checks work on threads of their own.
    pub fn wait_until(&mut self, what: &str, mut is_so: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        self.0.step();
        while !is_so(self) {
            assert!(
                Instant::now() < deadline,
                "gave up waiting for {what}; the window shows {:#?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(10));
            self.0.step();
        }
    }

    /// Every name and text in the window.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.0.query_all_by(|_| true);
        nodes.flat_map(|node| [node.accesskit_node().label(), node.value()]).flatten().collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |window| window.shows(text));
    }

    /// The last control of this name, which is the one on top.
    fn control<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        let is_control = |node: &Node<'_>| {
            node.accesskit_node().role() != Role::Label && !node.accesskit_node().is_disabled()
        };
        self.0.query_all_by_label(name).rfind(is_control)
    }

    /// Where a control is, once it is there and has stopped moving.
    pub fn rect(&mut self, name: &str) -> Rect {
        let mut last = None;
        self.wait_until(name, |window| {
            let now = window.control(name).map(|node| node.rect());
            std::mem::replace(&mut last, now) == now && now.is_some()
        });
        last.unwrap()
    }

    /// Scrolls a control into view.
    pub fn reveal(&mut self, name: &str) {
        self.rect(name);
        self.control(name).unwrap().scroll_to_me();
        self.0.run_steps(10);
    }

    pub fn click(&mut self, name: &str) {
        let middle = self.rect(name).center();
        self.click_at(middle, PointerButton::Primary);
    }

    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.0.hover_at(pos);
        self.0.step();
        let modifiers = self.0.ctx.input(|input| input.modifiers);
        self.0.event(Event::PointerButton { pos, button, pressed, modifiers });
        self.0.step();
    }

    pub fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        self.button(pos, button, true);
        self.button(pos, button, false);
        self.0.run_steps(2);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, PointerButton::Primary, true);
        self.0.hover_at(from.lerp(to, 0.5));
        self.button(to, PointerButton::Primary, false);
        self.0.run_steps(2);
    }

    pub fn click_each(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    /// Clicks a slider this share of the way along.
    pub fn slide(&mut self, name: &str, share: f32) {
        let rail = self.rect(name).shrink(1.0);
        self.click_at(rail.left_center().lerp(rail.right_center(), share), PointerButton::Primary);
    }

    /// The controls that have no name.
    pub fn nameless(&self) -> Vec<String> {
        let nodes = self.0.query_all_by(|node| {
            let is_control = [
                Role::Button,
                Role::CheckBox,
                Role::ComboBox,
                Role::Slider,
                Role::SpinButton,
                Role::TextInput,
            ];
            is_control.contains(&node.role())
                && node.label().is_none_or(|label| !label.contains(char::is_alphanumeric))
        });
        nodes.map(|node| format!("{:?} at {}", node.accesskit_node().role(), node.rect())).collect()
    }

    /// The name of what has the keyboard.
    pub fn focused(&self) -> Option<String> {
        self.0.query_all_by(|node| node.is_focused()).find_map(|node| node.accesskit_node().label())
    }

    pub fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(2);
    }

    pub fn shortcut(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.0.run_steps(2);
    }

    /// Replaces the text of a field.
    pub fn fill_in(&mut self, name: &str, text: &str) {
        self.click(name);
        self.shortcut(Key::A);
        self.0.event(Event::Text(text.to_owned()));
        self.0.run_steps(2);
    }

    /// The middle of a cell, on a control that shows all of `area` within a margin.
    pub fn cell_on(&mut self, name: &str, margin: f32, area: CellRect, cell: Cell) -> Pos2 {
        Camera::fitting(area, self.rect(name).shrink(margin)).to_screen(cell.centre())
    }
}

impl Window<App> {
    /// Goes from the main menu to a game's set-up, or to "Multiplayer".
    pub fn new_game(&mut self, name: &str) {
        self.click("New game");
        self.click(name);
    }
}

impl Window<Editor> {
    pub fn map(&self) -> &barchan_shared::content::map::Map {
        self.app().map().unwrap()
    }

    /// The middle of a cell on the canvas, while that shows the whole map or slice.
    pub fn cell(&mut self, x: i32, y: i32) -> Pos2 {
        self.cell_on("Map", 16.0, self.map().slice_size().rect(), Cell::new(x, y))
    }

    pub fn click_cell(&mut self, x: i32, y: i32) {
        let pos = self.cell(x, y);
        self.click_at(pos, PointerButton::Primary);
    }

    pub fn drag_cells(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.cell(from.0, from.1), self.cell(to.0, to.1));
        self.drag(from, to);
    }
}

/// A Dune Legacy map of our own: two headquarters on rock, with spice between them.
pub fn duel_ini() -> String {
    let rows = (0..16).map(|y| format!("{y:03}={}--~~++~~--{}\n", "%".repeat(15), "%".repeat(15)));
    let ground: String = rows.collect();
    format!(
        "[BASIC]\nVersion=2\nAuthor=Test\n[MAP]\nSizeX=40\nSizeY=16\n{ground}[Player1]\nCredits=3000\n[Player2]\nCredits=0\n\
         [UNITS]\nID0=Player1,Launcher,256,286,64,Area Guard\n\
         [STRUCTURES]\nID0=Player1,Const Yard,256,283\nID1=Player2,Const Yard,64,315\n"
    )
}
