//! What the map workspace has for a level of Final Starfighter: a preview with a scrubber, paths and a script.

mod deeds;
mod fields;
mod handles;
mod marks;
mod paths;
mod playback;
mod preview;
mod ruler;
mod script;
mod words;

use std::sync::Arc;

use barchan::t;
use barchan_headless::store::Content;
use barchan_shared::{
    content::{Name, map::Map},
    games::starfighter::{Level, Rules, Starfighter, VIEW},
    sim::Ruleset,
};

pub use self::paths::{follow_renaming, is_spoken_for};
use self::{deeds::Assets, handles::Grip, playback::Playback};
use super::{Page, Tool, Workspace};
use crate::{command::Command, history::Revision, memo::Memo};

pub fn is_level(map: &Map) -> bool {
    map.game.as_str() == Starfighter::NAME
}

/// A level as a match would run it.
pub struct Plan {
    rules: Arc<Rules>,
    level: Level,
}

/// An undo can leave an index past the end of its list, and then nothing is open or held.
#[derive(Default)]
pub struct LevelPage {
    pub playback: Playback,
    /// The one that is open on the script's page.
    step: Option<usize>,
    /// How many have been opened. A number that is being typed must not pass from one to the next.
    openings: u32,
    /// The one that was last touched, with its path's name.
    waypoint: Option<(Name, usize)>,
    /// What the last drag took hold of.
    grip: Option<Grip>,
    shows_outlines: bool,
    rules: Memo<Content, Option<Arc<Rules>>>,
    plan: Memo<(Revision, Content), Option<Arc<Plan>>>,
    assets: Memo<Content, Assets>,
}

impl Workspace {
    pub(super) fn is_level(&self) -> bool {
        is_level(self.document.map())
    }

    /// `None` if the rules have a fault.
    fn plan(&mut self) -> Option<Arc<Plan>> {
        let LevelPage { rules, plan, .. } = &mut self.level;
        let make = |(_, content): &(Revision, Content)| {
            let rules = rules.get(content.clone(), |it| it.rules::<Starfighter>().ok()).clone()?;
            Some(Arc::new(Plan { level: Level::of(&rules, self.document.map()), rules }))
        };
        plan.get((self.document.history.revision(), self.content.clone()), make).clone()
    }

    /// The column at the view's left edge when the level ends.
    fn last_column(&self) -> u16 {
        (self.document.map().size().width - VIEW.width).max(0) as u16
    }

    /// Whether a command means anything for this sort of map. A level has no terrain, and nothing in it turns.
    pub(super) fn offers(&self, command: Command) -> bool {
        use Tool::{Brush, Fill, Region, Scatter, Shape, Wand};
        match command {
            Command::Use(Tool::Path) | Command::Show(Page::Script) => self.is_level(),
            Command::Show(Page::Mission) => self.schema.has_missions,
            Command::Use(Brush | Fill | Shape | Scatter | Wand | Region)
            | Command::Show(Page::Analysis)
            | Command::Mirror(_)
            | Command::Turn
            | Command::TurnBack
            | Command::ToggleMinimap => !self.is_level(),
            _ => true,
        }
    }

    /// Whether Delete has a waypoint or a step to take.
    pub(super) fn holds_level_part(&self) -> bool {
        self.held_waypoint().is_some() || self.open_step().is_some()
    }

    /// Deletes the held waypoint, or else the selection with the paths that only it flew, or else the open step.
    pub(super) fn delete_in_level(&mut self) {
        if let Some((name, index)) = self.held_waypoint() {
            self.remove_waypoint(&name, index);
        } else if self.tools.has_selection() {
            let names: Vec<Name> = self.tools.selected.iter().filter_map(|it| it.name.clone()).collect();
            self.delete_selected(t!("step-erase"));
            self.drop_unflown_paths(t!("step-erase"), &names);
        } else if let Some(index) = self.open_step() {
            self.remove_step(index);
        }
    }
}
