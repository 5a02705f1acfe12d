//! Reports of faults, kept for whoever is to fix them.

use std::path::PathBuf;

use barchan_shared::net::wire::VERSION;

use super::{FileProblem, Home, budget::Budget, random_number, unix_seconds_now, write_atomically};

const BUDGET: Budget = Budget { files: 50, bytes: 1 << 20 };

/// Gives its file.
///
/// # Errors
/// When that cannot be written.
pub fn write_report(home: &Home, subject: &str, text: &str) -> Result<PathBuf, FileProblem> {
    let file =
        home.logs().join(format!("{subject}-{}-{:04x}.txt", unix_seconds_now(), random_number() as u16));
    write_atomically(&file, format!("{VERSION}\n{text}\n").as_bytes())?;
    BUDGET.trim(&home.logs(), |file| file.extension().is_some_and(|ending| ending == "txt"));
    Ok(file)
}
