//! The screens in the languages with the longest words: no text is cut or overlaps, and all widgets have names.

use std::collections::BTreeSet;

use barchan::{t, text};
use barchan_headless::{
    options::{Choice, Language, Page},
    store::Content,
};
use barchan_shared::games::Game;
use egui::Key;

use crate::{
    driver::{Sandbox, Window},
    senses::{Eye, spoilt_texts},
};

pub struct Tour<A: 'static> {
    pub window: Window<A>,
    faults: BTreeSet<String>,
}

impl<A> Tour<A> {
    pub fn of(window: Window<A>) -> Self {
        Self { window, faults: BTreeSet::new() }
    }

    pub fn look(&mut self, place: &str) {
        self.window.0.remove_cursor();
        self.window.0.run_steps(3);
        let spoilt = spoilt_texts(self.window.0.output(), self.window.0.ctx.content_rect());
        for fault in spoilt.into_iter().chain(self.window.nameless()) {
            if !self.faults.iter().any(|known| known.starts_with(&fault)) {
                self.faults.insert(format!("{fault}, after {place}"));
            }
        }
    }

    fn click(&mut self, name: &str) {
        self.window.click(name);
        self.look(name);
    }

    /// Clicks the controls with these messages in turn, and looks after each.
    pub fn visit(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.click(&text::message(id, &[])));
    }

    fn escape(&mut self) {
        self.window.press(Key::Escape);
    }

    pub fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

pub fn speaking(language: Language) -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.outputs = Some(crate::senses::Speakers::new(&["Desk"]));
    sandbox.choose(&format!("detail: Low, language: {language:?}"));
    sandbox
}

fn tour_the_game(language: Language) {
    let sandbox = speaking(language);
    let mut tour = Tour::of(sandbox.game(None));
    for game in Game::ALL {
        tour.visit(&["new-game"]);
        tour.click(&if game == Game::Strategy { t!("skirmish") } else { text::name_of("game", game.name()) });
        tour.window.rect(&t!("start"));
        tour.look(game.name());
        tour.visit(&["start"]);
        tour.window.wait_until("the match", |window| {
            window.app().playing().and_then(|it| it.tick()).is_some_and(|it| it.0 > 1)
        });
        tour.look(game.name());
        tour.visit(&["menu", "controls", "back", "save-button", "back", "surrender", "surrender"]);
        tour.window.rect(&t!("leave-match"));
        tour.look("the result");
        tour.visit(&["leave-match", "back"]);
    }
    tour.visit(&["options"]);
    Page::ALL.iter().for_each(|page| tour.click(&text::name_of("options-page", page.name())));
    tour.visit(&["options-page-controls"]);
    let games = Game::ALL.map(|game| text::name_of("game", game.name()));
    games.iter().for_each(|game| tour.click(game));
    tour.visit(&["back", "manual", "kind-rocketeer"]);
    games.iter().for_each(|game| tour.click(game));
    tour.visit(&[
        "back",
        "high-scores",
        "back",
        "credits",
        "back",
        "browser-open-save",
        "back",
        "projects",
        "ok",
    ]);
    tour.visit(&["browser-heading-replay"]);
    tour.window.wait_for(&t!("browser-keep").to_uppercase());
    tour.look("the replays");
    tour.click(&t!("browser-action", action = t!("browser-open-replay"), name = text::known("Red Crater")));
    tour.window.rect(&t!("replay-timeline"));
    tour.look("a replay");
    tour.finish();
}

fn tour_the_editor(language: Language) {
    let sandbox = speaking(language);
    let content = Content::create_project(&sandbox.path("mod")).unwrap();
    let mut tour = Tour::of(sandbox.observed_editor(content, &Default::default(), &Eye::default()));
    for (desk, sign) in [("desk-sprites", "tank"), ("desk-sounds", "cannon")] {
        tour.visit(&[desk]);
        tour.window.rect(sign);
        tour.look(desk);
    }
    // Its tables scroll sideways, and so are cut.
    tour.window.click(&t!("desk-rules"));
    tour.visit(&["technology", "desk-options", "options-page-controls"]);
    tour.visit(&["game-strategy"]);

    tour.window = sandbox.editor(None);
    tour.look("the welcome");
    tour.window.shortcut(Key::N);
    tour.look("a new map");

    let map = sandbox.write("relay.ron", include_str!("../../maps/strategy/the_silent_relay.ron"));
    tour.window = sandbox.editor(Some(&map));
    for page in ["mission", "analysis", "layers", "stamps", "history", "inspector"] {
        tour.click(&text::name_of("editor-page", page));
    }
    for tool in ["select", "place", "brush", "fill", "shape", "scatter", "erase", "marquee", "wand", "region"]
    {
        tour.click(&text::name_of("tool", tool));
    }
    for menu in ["file", "edit", "view", "tools", "project"] {
        tour.click(&text::name_of("menu", menu));
        tour.escape();
    }
    for [menu, command] in
        [["menu-design", "command-resize"], ["menu-file", "command-open"], ["menu-view", "command-find"]]
    {
        tour.visit(&[menu, command]);
        tour.escape();
    }
    tour.finish();
}

macro_rules! in_languages {
    ($($name:ident: $language:ident),+) => {$(
        mod $name {
            #[test]
            fn the_games_screens_fit() {
                super::tour_the_game(super::Language::$language);
            }

            #[test]
            fn the_editors_screens_fit() {
                super::tour_the_editor(super::Language::$language);
            }
        }
    )+};
}

in_languages!(german: German, ukrainian: Ukrainian);
