//! Barchan's games: screens, input, drawing and sound. The editor builds on the same parts.

mod app;
pub mod audio;
pub mod draw;
pub mod keys;
mod kit;
mod memory;
pub mod options;
pub mod play;
mod screens;
pub mod task;
pub mod text;
pub mod ui;
mod views;
pub mod window;

pub use app::App;
pub use kit::Kit;
pub use screens::{RandomMap, project_name, take_project};

/// The program, and the message of its title.
pub const NAME: &str = "barchan";
