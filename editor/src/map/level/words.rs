//! What the steps of a script are called.

use barchan::{t, text};
use barchan_shared::content::{
    Name,
    map::mission::{Deed, Layer, Until},
};

const fn key(deed: &Deed) -> &'static str {
    match deed {
        Deed::Backdrop(_) => "backdrop",
        Deed::Music(_) => "music",
        Deed::StopMusic => "stop_music",
        Deed::Sound(_) => "sound",
        Deed::StopSound(_) => "stop_sound",
        Deed::Scroll { .. } => "scroll",
        Deed::Place { .. } => "place",
        Deed::Move { .. } => "move",
        Deed::Remove(_) => "remove",
        Deed::Pattern { .. } => "pattern",
        Deed::Follow { .. } => "follow",
        Deed::Firing { .. } => "firing",
        Deed::CeaseFire(_) => "cease_fire",
        Deed::Health { .. } => "health",
        Deed::Sprite { .. } => "sprite",
        Deed::Halt(_) => "halt",
        Deed::Checkpoint => "checkpoint",
        Deed::Caption(_) => "caption",
        Deed::Warning => "warning",
        Deed::Scene { .. } => "scene",
    }
}

pub fn name(deed: &Deed) -> String {
    text::name_of("level-deed", key(deed))
}

pub fn about(deed: &Deed) -> String {
    text::about("level-deed", key(deed)).unwrap_or_default()
}

/// Its name, and what it chiefly concerns.
pub fn summary(deed: &Deed) -> String {
    let subject = match deed {
        Deed::Backdrop(it) | Deed::Music(it) | Deed::Sound(it) | Deed::StopSound(it) => Some(it.to_string()),
        Deed::Place { kind, .. } => Some(text::name_of("kind", kind)),
        Deed::Scroll { speed: it, .. } | Deed::Halt(Until::Seconds(it)) => Some(it.to_string()),
        Deed::Caption(text) | Deed::Scene { text, .. } => text.lines().next().map(str::to_owned),
        _ => deed.who().map(Name::to_string),
    };
    subject.map_or_else(|| name(deed), |subject| format!("{}: {subject}", name(deed)))
}

pub fn until(until: &Until) -> String {
    match until {
        Until::Seconds(_) => t!("until-seconds"),
        Until::Gone(_) => t!("until-gone"),
        Until::Weakened { .. } => t!("until-weakened"),
        Until::Clear => t!("until-clear"),
    }
}

pub fn layer(layer: &Layer) -> String {
    match layer {
        Layer::All => t!("scroll-all"),
        Layer::Far => t!("scroll-far"),
        Layer::Near => t!("scroll-near"),
        Layer::Walls => t!("scroll-walls"),
    }
}
