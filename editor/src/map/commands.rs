//! The commands that work on one map.

use barchan::t;
use barchan_shared::content::limits;
use egui::{Context, ViewportCommand};

use super::{
    Page, Resizing, Symmetry, Tool, Workspace,
    edits::{Brush, Orientation, area::shifted},
};
use crate::{command::Command, dialogs::Resize};

const ZOOM_STEP: f32 = 1.5;

impl Workspace {
    pub fn can_run(&self, command: Command) -> bool {
        let (map, history) = (self.document.map(), &self.document.history);
        match command {
            Command::Use(Tool::Region) | Command::Show(Page::Mission) => self.schema.has_missions,
            Command::Delete if self.holds_region() => true,
            Command::Undo => history.undo_label().is_some() || self.tools.is_dragging(),
            Command::Redo => history.redo_label().is_some(),
            Command::Cut | Command::Copy | Command::Delete | Command::SelectNothing => {
                self.tools.has_selection()
            }
            Command::SelectAlike => !self.tools.selected.is_empty(),
            Command::Crop => !self.tools.area.is_empty(),
            Command::AddSeat => map.seats().len() < limits::SEATS,
            Command::Mirror(symmetry) => symmetry.suits(map.slice_size()),
            Command::Repeat => self.tools.has_selection() && self.tools.symmetry != Symmetry::Off,
            Command::NextSlice => self.slice + 1 < map.slices(),
            Command::PreviousSlice => self.slice > 0,
            Command::Rename | Command::Duplicate | Command::ExportGif => false,
            _ => true,
        }
    }

    /// Whether what a command switches on is on.
    pub fn is_on(&self, command: Command) -> bool {
        match command {
            Command::Use(tool) => self.tools.tool == tool,
            Command::Mirror(symmetry) => self.tools.symmetry == symmetry,
            Command::Show(page) => self.page == page,
            Command::ToggleGrid => self.canvas.shows_grid,
            Command::ToggleMinimap => self.canvas.shows_minimap,
            _ => false,
        }
    }

    pub fn run(&mut self, ctx: &Context, command: Command) {
        let brush = &mut self.tools.brush;
        match command {
            // These leave a drag going.
            Command::WiderBrush => brush.width = (brush.width + 1).min(Brush::WIDEST),
            Command::NarrowerBrush => brush.width = (brush.width - 1).max(1),
            Command::FitMap => self.canvas.fit(),
            Command::ZoomIn => self.canvas.zoom_by(ZOOM_STEP),
            Command::ZoomOut => self.canvas.zoom_by(ZOOM_STEP.recip()),
            Command::ToggleGrid => self.canvas.shows_grid ^= true,
            Command::ToggleMinimap => self.canvas.shows_minimap ^= true,
            // In mid-drag, the drag is what there is to undo.
            Command::Undo if self.tools.is_dragging() => _ = self.cancel_gesture(),
            _ => {
                self.settle();
                self.run_step(ctx, command);
                self.document.history.commit();
                self.follow();
            }
        }
    }

    fn run_step(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::Undo => self.document.history.undo(),
            Command::Redo => self.document.history.redo(),
            Command::Cut if self.copy(ctx) => self.delete_selected(t!("step-cut")),
            Command::Copy => _ = self.copy(ctx),
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Delete if self.holds_region() => self.remove_region(),
            Command::Delete => self.delete_selected(t!("step-erase")),
            Command::SelectAll => self.select_all(),
            Command::SelectAlike => self.select_alike(),
            Command::SelectNothing => self.tools.select_nothing(),
            Command::FlipX => self.reorient(Orientation::FLIPPED_X),
            Command::FlipY => self.reorient(Orientation::FLIPPED_Y),
            Command::Turn => self.reorient(Orientation::CLOCKWISE),
            Command::TurnBack => self.reorient(Orientation::ANTICLOCKWISE),
            Command::Use(tool) => self.tools.tool = tool,
            Command::AddSeat => self.add_seat(),
            Command::Mirror(symmetry) => self.tools.symmetry = symmetry,
            Command::Repeat => self.repeat_selected(),
            Command::NextSlice => self.go_to_slice(self.slice + 1),
            Command::PreviousSlice => self.go_to_slice(self.slice - 1),
            Command::Show(page) => self.page = page,
            _ => {}
        }
    }

    /// The form for another size, which starts from the selected cells if it is to `crop`.
    pub fn resize_form(&self, crop: bool) -> Resize {
        let (map, frame) = (self.document.map(), self.tools.area.bounds().filter(|_| crop));
        let resizing =
            |frame| Resizing { frame: shifted(frame, 0, -self.bounds().min.y), slices: map.slices() };
        Resize::new(map, &self.schema, frame.map(resizing))
    }

    pub fn resize(&mut self, resizing: Resizing) {
        self.settle();
        let old = self.document.map();
        if (resizing.frame, resizing.slices) == (old.slice_size().rect(), old.slices()) {
            return;
        }
        match resizing.apply(old, &self.schema) {
            Ok((map, _)) => *self.document.history.edit(t!("step-resize")) = map,
            Err(problem) => self.problems.note(Some(problem)),
        }
        self.document.history.commit();
    }
}
