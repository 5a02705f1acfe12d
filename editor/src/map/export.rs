//! Writing the map for Tiled, or with its content as a bundle.

use std::path::Path;

use barchan::t;
use barchan_headless::{
    store::{FileProblem, bundle::Bundle},
    tmx,
};

use super::Workspace;

impl Workspace {
    /// # Errors
    /// When its content cannot be read, or the file cannot be written.
    pub fn export_bundle(&mut self, file: &Path) -> Result<(), FileProblem> {
        self.settle();
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        Bundle::of_map(&self.content, self.document.map(), self.game, &stem)?.write(file)?;
        self.notice = Some(t!("written", file = file.file_name().unwrap_or_default().to_string_lossy()));
        Ok(())
    }

    /// The document keeps its own file, and stays unsaved if it was.
    ///
    /// # Errors
    /// When the map or its picture cannot be written.
    pub fn export_to(&mut self, file: &Path) -> Result<(), FileProblem> {
        self.settle();
        let picture = tmx::export(self.document.map(), &self.content, file)?;
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.notice = Some(t!("exported", file = name(file), picture = name(&picture)));
        Ok(())
    }
}
