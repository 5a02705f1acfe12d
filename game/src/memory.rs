//! Keeps each game's preferences between runs, and tells the player when it cannot.

use std::collections::BTreeMap;

use barchan_headless::store::{Home, preferences::Preferences, set_aside};
use barchan_shared::games::Game;
use egui::{Color32, Context, Ui};

use crate::{
    t, text,
    ui::{settings, theme, widgets},
};

/// A colour of a view that the player can change. Its label is the message `colour-of-NAME`.
pub struct ColourOption {
    pub name: &'static str,
    pub usual: [u8; 3],
}

impl ColourOption {
    pub fn colour_in(&self, preferences: &Preferences) -> Color32 {
        theme::rgb(preferences.colours.get(self.name).copied().unwrap_or(self.usual))
    }
}

struct Entry {
    chosen: Preferences,
    /// What the file holds; `None` once saving has failed, so that the player is told only once.
    saved: Option<Preferences>,
}

pub struct Memory {
    home: Home,
    games: BTreeMap<&'static str, Entry>,
    notice: Option<String>,
}

impl Memory {
    pub const fn new(home: Home) -> Self {
        Self { home, games: BTreeMap::new(), notice: None }
    }

    /// A game's preferences. `attend` saves any change to them.
    pub fn of(&mut self, game: Game) -> &mut Preferences {
        let load = || {
            let file = self.home.preferences(game.name());
            let saved = Preferences::load(&file).map(Some).unwrap_or_else(|problem| {
                let (kept, problem) = (set_aside(&file), problem.to_string());
                self.notice = Some(match &kept {
                    Some(kept) => {
                        t!("preferences-set-aside", problem = problem, file = kept.display().to_string())
                    }
                    None => t!("preferences-not-saved", problem = problem),
                });
                kept.map(|_| Preferences::default())
            });
            Entry { chosen: saved.clone().unwrap_or_default(), saved }
        };
        &mut self.games.entry(game.name()).or_insert_with(load).chosen
    }

    /// Saves what has changed and shows any notice. Call on every frame, before anything takes keys.
    pub fn attend(&mut self, ctx: &Context) {
        // A drag along a slider changes the colour on every frame.
        if !ctx.input(|input| input.pointer.any_down()) {
            self.save();
        }
        self.notice.take_if(|notice| widgets::alert(ctx, &t!("preferences-heading"), notice));
    }

    fn save(&mut self) {
        for (game, Entry { chosen, saved }) in &mut self.games {
            if saved.take_if(|saved| saved != chosen).is_some() {
                match chosen.save(&self.home.preferences(game)) {
                    Ok(()) => *saved = Some(chosen.clone()),
                    Err(problem) => {
                        self.notice = Some(t!("preferences-not-saved", problem = problem.to_string()))
                    }
                }
            }
        }
    }

    /// A row with a picker for each option.
    pub fn edit_colours(&mut self, ui: &mut Ui, game: Game, options: &[ColourOption]) {
        if options.is_empty() {
            return;
        }
        let colours = &mut self.of(game).colours;
        ui.horizontal(|ui| {
            for option in options {
                let label = text::name_of("colour-of", option.name);
                let mut colour = colours.get(option.name).copied().unwrap_or(option.usual);
                let name = t!("colour-option", thing = label.as_str());
                if settings::any_colour(ui, &mut colour, &name) {
                    colours.insert(option.name.to_owned(), colour);
                }
                ui.label(label);
            }
            if !colours.is_empty() && ui.button(t!("reset")).clicked() {
                colours.clear();
            }
        });
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        self.save();
    }
}
