//! `barchan-editor`: the editor.

use std::{path::PathBuf, process::ExitCode};

use barchan::window;
use barchan_editor::Editor;
use clap::Parser;

/// Edits Barchan's maps, sprites, sounds and rules.
#[derive(Parser)]
#[command(name = "barchan-editor", version)]
struct Arguments {
    /// A map to open or import, or a project's folder
    #[arg(value_name = "FILE | DIR")]
    path: Option<PathBuf>,
    /// Take content from this project, instead of the one around the map
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { mut path, project } = Arguments::parse();
    let folder = path.take_if(|path| path.is_dir());
    window::run("barchan-editor", project.or(folder).as_deref(), path.as_deref(), Editor::new)
}
