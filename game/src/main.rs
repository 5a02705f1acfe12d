//! `barchan`: the games.

use std::{path::PathBuf, process::ExitCode};

use barchan::{App, window};
use barchan_headless::store::{Home, RunMark};
use clap::Parser;

/// Plays Barchan's games.
#[derive(Parser)]
#[command(name = "barchan", version)]
struct Arguments {
    /// A map to set up a match on, a save to go on with, a replay to watch, or a bundle to install
    file: Option<PathBuf>,
    /// Take content from this project, instead of the one around the file
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { file, project } = Arguments::parse();
    let _mark = RunMark::set(&Home::from_environment());
    window::run(barchan::NAME, project.as_deref(), file.as_deref(), App::new)
}
