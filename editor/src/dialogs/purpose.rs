//! What a file is picked for.

use barchan::t;
use barchan_headless::{import, sound, store::bundle, tmx};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Import,
    Save,
    Export,
    NewProject,
    OpenProject,
    /// A sprite or a sound.
    Content,
    /// One more file for an event or a playlist.
    Variant,
    Mask,
    Gif,
    Bundle,
}

pub struct Words {
    pub heading: String,
    pub hint: String,
    /// On the main button.
    pub verb: String,
}

impl Purpose {
    pub(super) fn extensions(self) -> Vec<&'static str> {
        match self {
            Self::Open | Self::Save => vec!["ron"],
            Self::Import => import::EXTENSIONS.into(),
            Self::Export => vec![tmx::EXTENSION],
            Self::NewProject => Vec::new(),
            Self::OpenProject | Self::Bundle => vec![bundle::EXTENSION],
            Self::Content => [&import::sprite::EXTENSIONS[..], &sound::EXTENSIONS].concat(),
            Self::Variant => sound::EXTENSIONS.into(),
            Self::Mask => vec!["png"],
            Self::Gif => vec!["gif"],
        }
    }

    pub(super) const fn writes(self) -> bool {
        matches!(self, Self::Save | Self::Export | Self::NewProject | Self::Gif | Self::Bundle)
    }

    pub(super) fn words(self) -> Words {
        let (heading, hint, verb) = match self {
            Self::Open => (t!("open-heading"), t!("open-hint"), t!("open")),
            Self::Import => (t!("import-heading"), t!("import-hint"), t!("import")),
            Self::Save => (t!("save-heading"), t!("save-hint"), t!("command-save")),
            Self::Export => (t!("export-heading"), t!("export-hint"), t!("export")),
            Self::NewProject => (t!("new-project-heading"), t!("new-project-hint"), t!("create")),
            Self::OpenProject => (t!("open-project-heading"), t!("open-project-hint"), t!("open")),
            Self::Content => (t!("import-content-heading"), t!("import-content-hint"), t!("import")),
            Self::Variant => (t!("import-sound-heading"), t!("add-file.about"), t!("import")),
            Self::Mask => (t!("form-team-mask"), t!("form-team-mask.about"), t!("import")),
            Self::Gif => (t!("export-gif-heading"), t!("export-gif-hint"), t!("export")),
            Self::Bundle => (t!("export-bundle-heading"), t!("export-bundle-hint"), t!("export")),
        };
        Words { heading, hint, verb }
    }
}
