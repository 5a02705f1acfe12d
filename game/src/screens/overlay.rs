//! The dialogs that open over the main menu, and some of them over a match.

use barchan_headless::store::StoredMatch;
use barchan_shared::archive::Kind;

use super::{Aftermath, AftermathChoice, Browser, BrowserChoice, Manual, Projects, ScoreBoard, credits};
use crate::{Kit, options::OptionsScreen, window::Opened};

pub enum Overlay {
    Browser(Box<Browser>),
    Projects(Box<Projects>),
    Options(Box<OptionsScreen>),
    Manual(Manual),
    Scores(ScoreBoard),
    Credits,
    Aftermath(Box<Aftermath>),
}

impl Overlay {
    /// Shows the one in `place`, and takes it out when the player leaves it. Gives the match that they pick.
    pub fn show(place: &mut Option<Self>, kit: &mut Kit) -> Option<Opened<StoredMatch>> {
        let (stays, picked) = match place.as_mut()? {
            Self::Browser(browser) => match browser.show(kit)? {
                BrowserChoice::Back => (false, None),
                // The list of replays stays open behind one, so that leaving that comes back to it.
                BrowserChoice::Open(stored) => (stored.archive.kind() == Kind::Replay, Some(Ok(*stored))),
            },
            Self::Aftermath(aftermath) => match aftermath.show(kit)? {
                AftermathChoice::Dismiss => (false, None),
                AftermathChoice::Resume(file) => (false, Some(StoredMatch::open(&file))),
            },
            Self::Projects(projects) => (projects.show(kit), None),
            Self::Options(options) => (options.show(kit), None),
            Self::Manual(manual) => (manual.show(kit), None),
            Self::Scores(scores) => (scores.show(kit), None),
            Self::Credits => (credits(kit), None),
        };
        if !stays {
            *place = None;
            kit.audio.play("back");
            kit.ctx.request_repaint();
        }
        picked
    }

    /// Whether nothing behind it need be drawn.
    pub fn hides_all(&self) -> bool {
        matches!(self, Self::Options(options) if options.is_timing())
    }
}
