//! One game's match or replay in the window, from loading until it is left.

use std::{any::Any, sync::Weak};

use barchan_headless::{
    net::Line,
    store::{Content, FileProblem, Home, StoredMatch},
};
use barchan_shared::{
    archive::{Kind, Playback},
    content::map::Seat,
    net::{Client, MatchId},
    sim::{Ruleset, Tick},
};
use egui::{CentralPanel, Frame, Key, Ui};

use super::{
    Exit, Fixture, View,
    link::{Link, Remote, Solo},
    live::Playing,
    replay::Watching,
};
use crate::{
    Kit, t,
    task::Task,
    ui::{theme, widgets},
};

/// A session of any game.
pub trait AnySession {
    fn show(&mut self, ui: &mut Ui, kit: &mut Kit, fixture: &Fixture) -> Option<Exit>;
    fn tick(&self) -> Option<Tick>;
    fn seats(&self) -> &[Seat];
    fn game(&self) -> Option<&dyn Any>;
}

/// Where a session gets its match.
pub enum Start {
    Fresh,
    Stored(Box<StoredMatch>),
    Remote(Weak<Line>, MatchId),
}

pub enum Loaded<R: Ruleset> {
    Room { link: Box<dyn Link<R>>, client: Client<R>, was_slowed: bool },
    Replay(Playback<R>),
}

fn load<R: Ruleset>(
    content: &Content,
    home: Home,
    fixture: &Fixture,
    start: &Start,
) -> Result<Loaded<R>, String> {
    let saved = match start {
        Start::Remote(line, id) => {
            let (link, client) = Remote::open(content, home, fixture, line, *id)?;
            return Ok(Loaded::Room { link: Box::new(link), client, was_slowed: false });
        }
        Start::Stored(stored) if stored.archive.kind() == Kind::Replay => {
            let start = stored
                .replay()
                .and_then(|replay| replay.seek(Tick(0)).map_err(FileProblem::of(&stored.file)));
            return start.map(Loaded::Replay).map_err(|problem| problem.to_string());
        }
        Start::Stored(stored) => Some(&**stored),
        Start::Fresh => None,
    };
    let (link, client) = Solo::open(content, home, fixture, saved)?;
    let was_slowed = saved.is_some_and(|saved| saved.archive.label().was_slowed);
    Ok(Loaded::Room { link: Box::new(link), client, was_slowed })
}

type Loading<R> = Task<Result<Box<Loaded<R>>, String>>;

pub enum Session<V: View> {
    Loading(Loading<V::Game>),
    Playing(Box<Playing<V>>),
    Watching(Box<Watching<V>>),
    Failed(String),
}

impl<V: View> Session<V> {
    pub fn start(kit: &Kit, fixture: &Fixture, start: Start) -> Box<dyn AnySession> {
        let (content, home, fixture) = (kit.content().clone(), kit.home.clone(), fixture.clone());
        let work = move || load(&content, home, &fixture, &start).map(Box::new);
        Box::new(Self::Loading(Task::spawn(&kit.ctx, work)))
    }

    fn client(&self) -> Option<&Client<V::Game>> {
        match self {
            Self::Playing(playing) => Some(playing.client()),
            Self::Watching(watching) => Some(watching.client()),
            Self::Loading(_) | Self::Failed(_) => None,
        }
    }
}

impl<V: View> AnySession for Session<V> {
    fn show(&mut self, ui: &mut Ui, kit: &mut Kit, fixture: &Fixture) -> Option<Exit> {
        if let Self::Loading(task) = self
            && let Some(art) = kit.art(fixture.game)
            && let Some(loaded) = task.take()
        {
            *self = match (loaded.map(|loaded| *loaded), art.map_err(|problem| problem.to_string())) {
                (Err(cause), _) | (_, Err(cause)) => Self::Failed(cause),
                (Ok(Loaded::Room { link, client, was_slowed }), Ok(art)) => {
                    Self::Playing(Playing::new(link, client, art, kit, fixture, was_slowed))
                }
                (Ok(Loaded::Replay(playback)), Ok(art)) => {
                    Self::Watching(Watching::new(playback, art, kit, fixture))
                }
            };
        }
        let backdrop = CentralPanel::default().frame(Frame::new().fill(theme::NIGHT));
        match self {
            Self::Loading(_) => {
                backdrop.show(ui, |ui| {
                    ui.centered_and_justified(|ui| ui.label(widgets::title(t!("loading"), 24.0)))
                });
                widgets::pressed(ui.ctx(), Key::Escape).then_some(Exit::Leave)
            }
            Self::Failed(cause) => {
                backdrop.show(ui, |_| ());
                widgets::alert(ui.ctx(), &t!("cannot-play"), cause).then_some(Exit::Leave)
            }
            Self::Watching(watching) => watching.show(ui, kit, fixture),
            Self::Playing(playing) => playing.show(ui, kit, fixture).unwrap_or_else(|cause| {
                *self = Self::Failed(cause);
                None
            }),
        }
    }

    fn tick(&self) -> Option<Tick> {
        Some(self.client()?.runner().tick())
    }

    fn seats(&self) -> &[Seat] {
        self.client().map_or(&[], Client::seats)
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(self.client()?.runner().game())
    }
}
