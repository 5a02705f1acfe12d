//! The controls that games share.

use super::{Control, Moments};

pub const PAUSE: Control = Control::by_layout("pause", ["P", "P", "Backspace"]);
pub const FASTER: Control = Control::new("faster", "Plus Equals");
pub const SLOWER: Control = Control::new("slower", "Minus");
pub const CHAT: Control = Control::new("chat", "Enter").during(Moments::NETWORK);
pub const MARK: Control = Control::by_layout("mark", ["M", "M", "Insert"]).during(Moments::NETWORK);
pub const SKIP_BACK: Control = Control::new("skip_back", "OpenBracket").during(Moments::REPLAY);
pub const SKIP_ON: Control = Control::new("skip_on", "CloseBracket").during(Moments::REPLAY);

/// Those that every game has.
pub const ALL: &[Control] = &[PAUSE, FASTER, SLOWER, CHAT, MARK, SKIP_BACK, SKIP_ON];

/// Up, right, down and left, for each of two people at one keyboard. A game that uses them lists them as its own.
pub const STEERING: [[Control; 4]; 2] = [
    [
        Control::by_layout("up_1", ["Up Pad1Up", "W Pad1Up", "I Pad1Up"]),
        Control::by_layout("right_1", ["Right Pad1Right", "D Pad1Right", "L Pad1Right"]),
        Control::by_layout("down_1", ["Down Pad1Down", "S Pad1Down", "K Pad1Down"]),
        Control::by_layout("left_1", ["Left Pad1Left", "A Pad1Left", "J Pad1Left"]),
    ],
    [
        Control::by_layout("up_2", ["W Pad2Up", "Up Pad2Up", "W Pad2Up"]),
        Control::by_layout("right_2", ["D Pad2Right", "Right Pad2Right", "D Pad2Right"]),
        Control::by_layout("down_2", ["S Pad2Down", "Down Pad2Down", "S Pad2Down"]),
        Control::by_layout("left_2", ["A Pad2Left", "Left Pad2Left", "A Pad2Left"]),
    ],
];
