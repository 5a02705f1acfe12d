//! GoMoku3D's keys.

use crate::keys::{Control, Moments};

/// Over a network, Enter opens the chat before this sees it.
pub const PLACE: Control = Control::new("place", "Enter Space").during(Moments::SOLO);
pub const UNDO: Control =
    Control::by_layout("undo", ["U Ctrl+Z", "U Ctrl+Z", "Delete Ctrl+Z"]).during(Moments::SOLO);
pub const MOVE_NOW: Control = Control::new("move_now", "M").during(Moments::SOLO);
/// These two are up, right, down and left.
pub const CURSOR: [Control; 4] = [
    Control::by_layout("cursor_up", ["Up", "W", "Up"]),
    Control::by_layout("cursor_right", ["Right", "D", "Right"]),
    Control::by_layout("cursor_down", ["Down", "S", "Down"]),
    Control::by_layout("cursor_left", ["Left", "A", "Left"]),
];
pub const TURN: [Control; 4] = [
    Control::by_layout("turn_up", ["W", "Up", "I"]),
    Control::by_layout("turn_right", ["D", "Right", "L"]),
    Control::by_layout("turn_down", ["S", "Down", "K"]),
    Control::by_layout("turn_left", ["A", "Left", "J"]),
];
pub const PREVIOUS_SLICE: Control =
    Control::by_layout("previous_slice", ["Q PageDown", "Q PageDown", "U PageDown"]);
pub const NEXT_SLICE: Control = Control::by_layout("next_slice", ["E PageUp", "E PageUp", "O PageUp"]);
pub const AXES: [Control; 3] = [
    Control::by_layout("axis_x", ["X", "X", "7"]),
    Control::by_layout("axis_y", ["Y", "Y", "8"]),
    Control::by_layout("axis_z", ["Z", "Z", "9"]),
];
pub const LAST_MOVE: Control = Control::by_layout("last_move", ["L", "L", "End"]);
pub const EARLIER_MOVE: Control = Control::new("earlier_move", "Comma");
pub const LATER_MOVE: Control = Control::new("later_move", "Period");
pub const ZOOM_IN: Control = Control::by_layout("zoom_in", ["R", "R", "Y"]);
pub const ZOOM_OUT: Control = Control::by_layout("zoom_out", ["F", "F", "H"]);
pub const RESET_VIEW: Control = Control::new("reset_view", "Home");

pub const ALL: &[&[Control]] = &[
    &[PLACE, UNDO, MOVE_NOW],
    &CURSOR,
    &[PREVIOUS_SLICE, NEXT_SLICE],
    &AXES,
    &TURN,
    &[LAST_MOVE, EARLIER_MOVE, LATER_MOVE, ZOOM_IN, ZOOM_OUT, RESET_VIEW],
];
