//! The strategy game's keys.

use crate::keys::{Control, Moments};

/// The pages of the command panel.
const ORDERS: Moments = Moments::own(0b001);
const BUILDING: Moments = Moments::own(0b010);
const WITH_GRID: Moments = Moments::own(0b110);

/// Up, right, down and left.
pub const SCROLL: [Control; 4] = [
    Control::by_layout("scroll_up", ["Up", "W Up", "Up"]),
    Control::by_layout("scroll_right", ["Right", "D Right", "Right"]),
    Control::by_layout("scroll_down", ["Down", "S Down", "Down"]),
    Control::by_layout("scroll_left", ["Left", "A Left", "Left"]),
];
pub const GO_HOME: Control = Control::new("go_home", "Home");
pub const GO_TO_ALERT: Control = Control::new("go_to_alert", "Space");
pub const NEXT_IDLE: Control = Control::by_layout("next_idle", ["Period", "Period", "End"]);
pub const SELECT_ARMY: Control = Control::by_layout("select_army", ["Ctrl+A", "Ctrl+A", "Ctrl+J"]);
pub const NEXT_PAGE: Control = Control::by_layout("next_page", ["Tab", "Tab", "PageDown Tab"]);
pub const POWER: Control = Control::by_layout("power", ["O", "O", "Backslash"]);

pub const ATTACK: Control = Control::by_layout("attack", ["A", "F", "J"]).during(ORDERS);
pub const STOP: Control = Control::by_layout("stop", ["S", "E", "K"]).during(ORDERS);
pub const HOLD: Control = Control::new("hold", "H").during(ORDERS);
pub const SCATTER: Control = Control::by_layout("scatter", ["V", "V", "Slash"]).during(ORDERS);
pub const PATROL: Control = Control::by_layout("patrol", ["Q", "Q", "U"]).during(ORDERS);
pub const DEFEND: Control = Control::by_layout("defend", ["W", "B", "I"]).during(ORDERS);
pub const DEPLOY: Control = Control::by_layout("deploy", ["D", "J", "L"]).during(ORDERS);
pub const HARVEST: Control = Control::by_layout("harvest", ["G", "G", "N"]).during(ORDERS);
pub const AGGRESSIVE: Control = Control::by_layout("aggressive", ["Z", "Z", "M"]).during(ORDERS);
pub const DEFENSIVE: Control = Control::by_layout("defensive", ["X", "X", "Comma"]).during(ORDERS);
pub const HOLD_FIRE: Control = Control::by_layout("hold_fire", ["C", "C", "Period"]).during(ORDERS);
pub const NEXT_FORMATION: Control =
    Control::by_layout("next_formation", ["F", "N", "Semicolon"]).during(ORDERS);
pub const ABILITIES: [Control; 4] = [
    Control::by_layout("ability_1", ["E", "R", "O"]).during(ORDERS),
    Control::by_layout("ability_2", ["R", "T", "P"]).during(ORDERS),
    Control::by_layout("ability_3", ["T", "Y", "Y"]).during(ORDERS),
    Control::by_layout("ability_4", ["Y", "U", "B"]).during(ORDERS),
];
/// Far from the other abilities' keys, so that no slip of the finger costs a unit.
pub const SELF_DESTRUCT: Control = Control::new("self_destruct", "Delete").during(ORDERS);

pub const UPGRADE: Control = Control::by_layout("upgrade", ["U", "I", "Quote"]).during(BUILDING);
pub const SELL: Control = Control::new("sell", "Delete").during(BUILDING);
/// The panel's places, row by row.
pub const GRID: [Control; 16] = [
    Control::by_layout("button_1", ["Q", "R", "U"]).during(WITH_GRID),
    Control::by_layout("button_2", ["W", "T", "I"]).during(WITH_GRID),
    Control::by_layout("button_3", ["E", "Y", "O"]).during(WITH_GRID),
    Control::by_layout("button_4", ["R", "U", "P"]).during(WITH_GRID),
    Control::by_layout("button_5", ["A", "F", "J"]).during(WITH_GRID),
    Control::by_layout("button_6", ["S", "G", "K"]).during(WITH_GRID),
    Control::by_layout("button_7", ["D", "H", "L"]).during(WITH_GRID),
    Control::by_layout("button_8", ["F", "J", "Semicolon"]).during(WITH_GRID),
    Control::by_layout("button_9", ["Z", "Z", "M"]).during(WITH_GRID),
    Control::by_layout("button_10", ["X", "X", "Comma"]).during(WITH_GRID),
    Control::by_layout("button_11", ["C", "C", "Period"]).during(WITH_GRID),
    Control::by_layout("button_12", ["V", "V", "Slash"]).during(WITH_GRID),
    Control::by_layout("button_13", ["T", "Q", "Y"]).during(WITH_GRID),
    Control::by_layout("button_14", ["G", "E", "H"]).during(WITH_GRID),
    Control::by_layout("button_15", ["B", "B", "N"]).during(WITH_GRID),
    Control::by_layout("button_16", ["N", "N", "B"]).during(WITH_GRID),
];

pub const GROUPS: [Control; 10] = [
    Control::new("group_0", "0").with_modifiers(),
    Control::new("group_1", "1").with_modifiers(),
    Control::new("group_2", "2").with_modifiers(),
    Control::new("group_3", "3").with_modifiers(),
    Control::new("group_4", "4").with_modifiers(),
    Control::new("group_5", "5").with_modifiers(),
    Control::new("group_6", "6").with_modifiers(),
    Control::new("group_7", "7").with_modifiers(),
    Control::new("group_8", "8").with_modifiers(),
    Control::new("group_9", "9").with_modifiers(),
];
pub const BOOKMARKS: [Control; 4] = [
    Control::by_layout("bookmark_1", ["F1", "F1", "F9"]).with_modifiers(),
    Control::by_layout("bookmark_2", ["F2", "F2", "F10"]).with_modifiers(),
    Control::by_layout("bookmark_3", ["F3", "F3", "F11"]).with_modifiers(),
    Control::by_layout("bookmark_4", ["F4", "F4", "F12"]).with_modifiers(),
];

pub const ALL: &[&[Control]] = &[
    &SCROLL,
    &[GO_HOME, GO_TO_ALERT, NEXT_IDLE, SELECT_ARMY, NEXT_PAGE, POWER],
    &[
        ATTACK,
        STOP,
        HOLD,
        SCATTER,
        PATROL,
        DEFEND,
        DEPLOY,
        HARVEST,
        AGGRESSIVE,
        DEFENSIVE,
        HOLD_FIRE,
        NEXT_FORMATION,
    ],
    &ABILITIES,
    &[SELF_DESTRUCT, UPGRADE, SELL],
    &GRID,
    &GROUPS,
    &BOOKMARKS,
];
