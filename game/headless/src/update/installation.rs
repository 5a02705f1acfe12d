//! The programs on this machine, and replacing them.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::store::{FileProblem, private_draft};

const PROGRAMS: [&str; 3] = ["barchan-cli", "barchan-editor", "barchan"];
/// Where package managers put programs.
const MANAGED_FOLDERS: [&str; 7] =
    ["/usr/bin", "/usr/games", "/usr/lib", "/app", "/snap", "/nix/store", "/opt/homebrew"];

/// One of our programs, and the others in its folder.
#[derive(Clone, Debug)]
pub struct Installation {
    program: PathBuf,
}

/// A new program beside the one that it is to replace. Dropping it deletes it.
pub(super) struct Staged {
    draft: NamedTempFile,
    target: PathBuf,
}

fn running_program() -> Option<PathBuf> {
    env::current_exe().and_then(fs::canonicalize).ok()
}

impl Installation {
    pub fn running() -> Option<Self> {
        running_program().map(Self::of)
    }

    pub const fn of(program: PathBuf) -> Self {
        Self { program }
    }

    /// Whether a package manager keeps track of these files, and so must be the one to replace them.
    pub fn is_managed(&self) -> bool {
        let is_cargos =
            self.program.ancestors().nth(2).is_some_and(|root| root.join(".crates.toml").exists());
        option_env!("BARCHAN_PACKAGED").is_some()
            || is_cargos
            || MANAGED_FOLDERS.iter().any(|folder| self.program.starts_with(folder))
    }

    fn file(&self, name: &str) -> PathBuf {
        let file = self.program.with_file_name(format!("{name}{EXE_SUFFIX}"));
        let is_renamed = self.program.file_stem().is_some_and(|stem| PROGRAMS.iter().all(|it| stem != *it));
        if name == "barchan" && is_renamed { self.program.clone() } else { file }
    }

    pub(super) fn programs(&self) -> impl Iterator<Item = &'static str> {
        PROGRAMS.into_iter().filter(|name| self.file(name).is_file())
    }

    pub(super) fn stage(&self, name: &str, bytes: &[u8]) -> Result<Staged, FileProblem> {
        let target = self.file(name);
        let draft = private_draft(&target, bytes)?;
        fs::metadata(&target)
            .and_then(|old| draft.as_file().set_permissions(old.permissions()))
            .map_err(|error| FileProblem::unwritable(&target, &error))?;
        Ok(Staged { draft, target })
    }

    pub(super) fn swap(&self, Staged { draft, target }: Staged) -> Result<(), FileProblem> {
        // Windows does not let a file be renamed over a program that runs.
        let swapped = if cfg!(windows) && running_program().as_deref() == Some(Path::new(&target)) {
            self_replace::self_replace(draft.path())
        } else {
            draft.persist(&target).map(drop).map_err(|it| it.error)
        };
        swapped.map_err(|error| FileProblem::unwritable(&target, &error))
    }
}
