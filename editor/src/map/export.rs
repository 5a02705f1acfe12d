//! Writing the map for Tiled.

use std::path::Path;

use barchan::t;
use barchan_headless::{store::FileProblem, tmx};

use super::Workspace;

impl Workspace {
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
