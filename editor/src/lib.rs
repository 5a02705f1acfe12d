//! Barchan's editor: documents on one history, one list of commands, and workspaces for maps and for content.

mod app;
mod command;
mod dialogs;
mod folder_watch;
mod history;
mod icons;
mod map;
mod memo;
mod problem_list;
mod recent;
mod recovery;
mod studio;
mod welcome;

pub use app::Editor;
