//! Levels that follow each other: a game's maps called `level_…`, in the order of their names.

use barchan_headless::store::{Content, MapKey};
use barchan_shared::{
    content::map::{Map, MapSeat, Seat},
    net::Client,
    sim::{End, Player, Ruleset, Setup},
};
use egui::{Color32, RichText, Sense, Ui, vec2};

use super::{Fixture, Origin};
use crate::{
    Kit, t, text,
    ui::{theme, widgets},
};

const PREFIX: &str = "level_";
const PICTURE_HEIGHT: f32 = 96.0;

/// What comes after a level that has been won.
pub enum Sequel {
    Next(Box<Fixture>),
    /// It was the last of so many.
    Finale(usize),
}

impl Sequel {
    /// `None` unless the match was a level of its game's series, and was won. A score that was earned at a slow
    /// speed is not `carried`.
    pub fn of<R: Ruleset>(
        content: &Content,
        fixture: &Fixture,
        client: &Client<R>,
        is_carried: bool,
    ) -> Option<Self> {
        client.outcome().filter(|outcome| outcome.end == End::Victory && fixture.origin != Origin::Editor)?;
        let is_level = |path: &String| path.rsplit('/').next().is_some_and(|name| name.starts_with(PREFIX));
        let mut paths: Vec<_> = content.maps(fixture.game).filter(is_level).collect();
        paths.sort();
        // A save holds its map and not that map's file, so the level is known by what is played on.
        let is_played = |map: &Map| {
            map.about.title == fixture.map.about.title && MapKey::of(map) == MapKey::of(&fixture.map)
        };
        let mut levels = paths.iter().filter_map(|path| content.map(path).ok());
        let played = levels.find(is_played)?;
        let Some(mut map) = levels.next() else { return Some(Self::Finale(paths.len())) };

        // A network match's fixture is only its plan, in which open seats have no bots yet.
        let before = if fixture.origin == Origin::Menu { &fixture.setup } else { client.setup() };
        (map.seats().len()..before.seats.len())
            .try_for_each(|_| map.add_seat(MapSeat::default()).map(drop))
            .ok()?;
        let mut setup = Setup::for_map(&map, &[Player::Nobody], super::fresh_seed());
        for (seat, given) in Seat::all(before.seats.len()).zip(&before.seats) {
            let score = client.runner().game().standing(seat).score.clamp(0, u32::MAX.into()) as u32;
            setup.seats[seat.index()] = given.clone();
            setup.seats[seat.index()].carried_score = if is_carried { score } else { 0 };
        }
        let chosen = before.settings.iter().filter(|&(name, value)| played.settings.get(name) != Some(value));
        chosen.for_each(|(name, value)| setup.settings.set(name.clone(), value.clone()));
        Some(Self::Next(Box::new(Fixture { map, setup, ..*fixture })))
    }

    pub fn next(&self) -> Option<&Fixture> {
        if let Self::Next(fixture) = self { Some(fixture) } else { None }
    }

    /// In place of the verdict.
    pub fn heading(&self) -> String {
        if self.next().is_some() { t!("level-cleared") } else { t!("finale-heading") }
    }

    /// The top of the victory screen: the game's picture, and the message `finale-GAME` if it has one.
    pub fn celebrate(&self, ui: &mut Ui, kit: &mut Kit, fixture: &Fixture) {
        let &Self::Finale(levels) = self else { return };
        if let Some(picture) = kit.picture(&format!("{}.jpg", fixture.game.name())) {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_HEIGHT), Sense::hover());
            widgets::cover(ui.painter(), rect, &picture, Color32::WHITE);
        }
        let words = text::find(&format!("finale-{}", fixture.game.name()), &[]);
        let words = words.unwrap_or_else(|| t!("finale-words", levels = levels));
        ui.vertical_centered(|ui| ui.label(RichText::new(words).size(17.0).color(theme::WARNING)));
    }
}
