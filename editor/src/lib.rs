//! Barchan's editor: documents on one history, one list of commands, and a workspace for maps.

mod app;
mod command;
mod dialogs;
mod history;
mod icons;
mod map;
mod recent;
mod recovery;
mod welcome;

pub use app::Editor;
