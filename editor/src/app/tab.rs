//! What the window needs of a document, whether it is a map or a project's content.

use std::path::Path;

use barchan::{project_name, t};
use barchan_headless::store::Content;

use crate::{
    command::Command,
    history::Revision,
    map::Workspace,
    recovery::{DocumentId, Snapshot, Work},
    studio::Studio,
};

pub enum Tab {
    Map(Box<Workspace>),
    Project(Box<Studio>),
}

impl Tab {
    pub fn map(&self) -> Option<&Workspace> {
        if let Self::Map(workspace) = self { Some(workspace) } else { None }
    }

    pub fn map_mut(&mut self) -> Option<&mut Workspace> {
        if let Self::Map(workspace) = self { Some(workspace) } else { None }
    }

    pub fn studio_mut(&mut self) -> Option<&mut Studio> {
        if let Self::Project(studio) = self { Some(studio) } else { None }
    }

    pub fn id(&self) -> DocumentId {
        match self {
            Self::Map(workspace) => workspace.id,
            Self::Project(studio) => studio.id,
        }
    }

    pub fn content(&self) -> &Content {
        match self {
            Self::Map(workspace) => &workspace.content,
            Self::Project(studio) => studio.files().content(),
        }
    }

    /// A map's file, or a project's folder.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Map(workspace) => workspace.document.file(),
            Self::Project(studio) => Some(studio.files().folder()),
        }
    }

    pub fn name(&self) -> String {
        self.map()
            .map_or_else(|| t!("project-tab", name = project_name(self.content())), |it| it.document.name())
    }

    pub fn caption(&self) -> String {
        let is_saved = self.map().map_or(!self.has_unsaved_work(), |it| it.document.history.is_saved());
        if is_saved { self.name() } else { t!("name-unsaved", name = self.name()) }
    }

    pub fn has_unsaved_work(&self) -> bool {
        match self {
            Self::Map(workspace) => workspace.document.has_unsaved_work(),
            Self::Project(studio) => !studio.files().is_saved(),
        }
    }

    pub fn revision(&self) -> Revision {
        match self {
            Self::Map(workspace) => workspace.document.history.revision(),
            Self::Project(studio) => studio.files().history().revision(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let of_content = || {
            let file = self.file().and_then(|folder| std::path::absolute(folder).ok());
            Snapshot { work: Work::Content(self.content().changes().clone()), file }
        };
        self.map().map_or_else(of_content, |workspace| workspace.document.snapshot())
    }

    /// Ends what was going on, so that the next edit is a step of its own.
    pub fn settle(&mut self) {
        match self {
            Self::Map(workspace) => workspace.settle(),
            Self::Project(studio) => studio.settle(),
        }
    }

    pub fn can_run(&self, command: Command) -> bool {
        match self {
            Self::Map(workspace) => workspace.can_run(command),
            Self::Project(studio) => studio.can_run(command),
        }
    }

    /// Whether what a command switches on is on.
    pub fn is_on(&self, command: Command) -> bool {
        match self {
            Self::Map(workspace) => workspace.is_on(command),
            Self::Project(studio) => studio.is_on(command),
        }
    }

    pub fn describe(&self, command: Command) -> String {
        match self {
            Self::Map(workspace) => command.describe(&workspace.document.history),
            Self::Project(studio) => command.describe(studio.files().history()),
        }
    }
}
