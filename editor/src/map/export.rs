//! Writing the map for Tiled, as a map string, or with its content as a bundle.

use std::path::Path;

use barchan::t;
use barchan_headless::{
    import::map_string,
    store::{FileProblem, bundle::Bundle},
    tmx,
};

use super::Workspace;

impl Workspace {
    /// Puts the whole map on the system's clipboard.
    pub(super) fn copy_map_string(&mut self, ctx: &egui::Context) {
        self.notice = Some(match map_string::export(self.document.map(), &self.content, Path::new("")) {
            Ok((text, warning)) => {
                ctx.copy_text(text);
                warning.map_or_else(
                    || t!("map-string-copied"),
                    |it| t!("map-string-copied-but", loss = it.message),
                )
            }
            Err(refusal) => refusal.problem.to_string(),
        });
    }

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
