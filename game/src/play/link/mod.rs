//! What joins a window's client to its room, whether that is in memory or across a network.

mod remote;
mod solo;

use std::sync::Arc;

use barchan_headless::net::Line;
use barchan_shared::{
    content::map::Seat,
    net::{Client, Pace},
    sim::{Action, Ruleset, Turn},
};

pub use self::{remote::Remote, solo::Solo};
use super::keeper::News;

pub trait Link<R: Ruleset>: Send {
    /// Hands the client what has arrived. True if it has jumped to a snapshot.
    ///
    /// # Errors
    /// What the player is told when the match cannot go on.
    fn deliver(&mut self, client: &mut Client<R>) -> Result<bool, String>;

    /// Takes each turn, with the client that has just played it.
    fn note_turn(&mut self, _: Turn<R::Order>, _: &Client<R>) {}

    fn act(&mut self, client: &mut Client<R>, seat: Seat, action: Action<R::Order>);

    /// The pace that people have chosen. The room may stand still for other reasons besides.
    fn chosen_pace(&self) -> Pace;

    /// Call on every frame, with `chosen_pace` as the player has changed it.
    fn steer(&mut self, pace: Pace, is_menu_open: bool);

    /// Runs one tick, paused or not. Only a room in this program can.
    fn step(&self) {}

    /// Has bots play the people's seats, or give them back. Only a room in this program can.
    fn hand_to_bots(&self, _are_wanted: bool) {}

    /// The answer comes as news.
    fn save(&self, name: String, client: &Client<R>);

    fn news(&self) -> Option<News>;

    /// Returns once the match's files are on the disk.
    fn close(&mut self, client: &Client<R>);

    /// That to the other people in the match, if it has any.
    fn line(&self) -> Option<&Arc<Line>> {
        None
    }
}

/// For news that comes when the window may be gone.
fn print_troubles(news: impl Iterator<Item = News>) {
    for news in news {
        if let News::Saved(Err(problem)) | News::NotAutosaved(problem) | News::NotRecorded(problem) = news {
            tracing::warn!("{problem}");
        }
    }
}
