//! The mission page: triggers, regions, the briefing, and what each seat may make.

mod actions;
mod conditions;
mod form;
mod names;
mod regions;
mod story;
mod triggers;

use barchan::t;
use barchan_headless::store::Content;
use barchan_shared::content::{
    Name,
    map::mission::{Mission, Sort},
};
use egui::{Button, ScrollArea, Ui};

pub use self::names::field as name_field;
use self::regions::Grip;
use super::{Workspace, edits::Refusal};
use crate::memo::Memo;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Section {
    #[default]
    Triggers,
    Regions,
    Briefing,
    Supply,
}

impl Section {
    const ALL: [Self; 4] = [Self::Triggers, Self::Regions, Self::Briefing, Self::Supply];

    fn label(self) -> String {
        match self {
            Self::Triggers => t!("triggers"),
            Self::Regions => t!("regions"),
            Self::Briefing => t!("briefing"),
            Self::Supply => t!("supply"),
        }
    }
}

/// What is open on the page. An undo can leave an index past the end of its list, and then nothing is.
#[derive(Default)]
pub struct MissionPage {
    section: Section,
    trigger: Option<usize>,
    region: Option<usize>,
    /// What the region tool took hold of when it was last pressed.
    grip: Option<Grip>,
    /// The sound banks' playlists, read when a form needs them.
    playlists: Memo<Content, Vec<Name>>,
}

impl Workspace {
    pub(super) fn mission_page(&mut self, ui: &mut Ui, scrolled: ScrollArea) {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 6.0);
            for section in Section::ALL {
                if ui.add(Button::new(section.label()).selected(self.mission.section == section)).clicked() {
                    self.mission.section = section;
                }
            }
        });
        scrolled.id_salt(self.mission.section).show(ui, |ui| match self.mission.section {
            Section::Triggers => self.trigger_list(ui),
            Section::Regions => self.region_list(ui),
            Section::Briefing => self.briefing_form(ui),
            Section::Supply => self.supply_form(ui),
        });
    }

    /// Changes the mission as part of the step called `label`, unless that would pass a limit.
    fn edit_mission<T>(&mut self, label: String, change: impl FnOnce(&mut Mission) -> T) -> Option<T> {
        let result = self.document.history.edit(label).edit_mission(change);
        result.map_err(|problem| self.refusal = Some(Refusal::Limit(problem))).ok()
    }

    fn rename(&mut self, sort: Sort, from: &Name, to: &Name) {
        let result = self.document.history.edit(t!("step-rename")).rename(sort, from, to);
        self.refusal = result.err().map(Refusal::Limit);
    }
}
