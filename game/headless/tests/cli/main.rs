//! Runs `barchan-cli` as a script would.
#![cfg(test)]

mod commands;
mod content;
mod content_samples;
mod merging;
#[cfg(target_os = "linux")]
mod network;
mod samples;
mod saves;
mod scenarios;
mod tiled;
mod tiled_samples;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }
}

fn cli(folder: &Path, arguments: &[&str]) -> Run {
    let output =
        Command::new(env!("CARGO_BIN_EXE_barchan-cli")).current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
