//! A sound bank: named events with weighted variants, playlists, cuts of files, and the mix of the buses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Name, Problem,
    text::{self, Version, is_default},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundBank {
    pub version: Version<1>,
    #[serde(default, deserialize_with = "text::unique_keys")]
    pub events: BTreeMap<Name, SoundEvent>,
    #[serde(default, deserialize_with = "text::unique_keys")]
    pub playlists: BTreeMap<Name, Playlist>,
    /// By file. One with no cut plays whole.
    #[serde(default, deserialize_with = "text::unique_keys")]
    pub cuts: BTreeMap<String, Cut>,
    /// A bus with no entry has its [`Bus::usual_mix`].
    #[serde(default, deserialize_with = "text::unique_keys")]
    pub buses: BTreeMap<Bus, BusMix>,
}

/// A group of sounds that is mixed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Bus {
    Music,
    Effects,
    Voice,
    Interface,
}

impl Bus {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Music, Self::Effects, Self::Voice, Self::Interface];

    pub const fn usual_mix(self) -> BusMix {
        let ducking =
            if matches!(self, Self::Music) { Some(Ducking { under: Self::Voice, db: 6 }) } else { None };
        BusMix { volume_db: 0, voices: 48, ducking }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BusMix {
    pub volume_db: i8,
    /// The most events that play on it at once.
    pub voices: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub ducking: Option<Ducking>,
}

/// A bus is `db` quieter for as long as another sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ducking {
    pub under: Bus,
    pub db: u8,
}

/// How a sound fades between the middle of the view and the end of its reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Falloff {
    #[default]
    Even,
    /// Most of it is lost nearby.
    Steep,
    /// Most of it is lost far off.
    Late,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundEvent {
    pub bus: Bus,
    pub variants: Vec<Variant>,
    /// Whether a variant can play twice running, though there are others.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_repeat: bool,
    /// The quietest and the loudest.
    pub volume_db: (i8, i8),
    /// The lowest and the highest.
    pub pitch_percent: (u16, u16),
    /// The most that play at once.
    pub voices: u8,
    /// On a full bus, it takes the place of an event with a lower one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub priority: u8,
    /// The least time from one start to the next.
    pub cooldown_ms: u32,
    /// How far from the middle of the view it fades to silence; `None` for a sound with no place.
    #[serde(skip_serializing_if = "is_default")]
    pub reach_cells: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub falloff: Falloff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    /// Relative to `assets/`.
    pub file: String,
    pub weight: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playlist {
    /// Relative to `assets/`.
    pub tracks: Vec<String>,
    pub shuffle: bool,
    pub volume_db: i8,
    /// How long a track overlaps the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crossfade_ms: u32,
}

/// The part of a file that plays. Times count from the file's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cut {
    #[serde(skip_serializing_if = "is_default")]
    pub trim_ms: Option<(u32, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub repeat: Option<Repeat>,
}

/// A section that plays several times before the sound goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    pub between_ms: (u32, u32),
    pub times: u8,
}

impl Cut {
    fn fault(&self) -> Option<&'static str> {
        let mut spans = self.trim_ms.into_iter().chain(self.repeat.map(|it| it.between_ms));
        if spans.any(|(from, to)| from >= to) {
            Some("has a stretch that ends before it begins")
        } else {
            self.repeat.filter(|it| it.times == 0).map(|_| "repeats 0 times")
        }
    }
}

impl SoundEvent {
    /// One that plays a file as it is, with no place.
    pub fn of_file(file: &str, bus: Bus) -> Self {
        Self {
            bus,
            variants: vec![Variant { file: file.to_owned(), weight: 1 }],
            may_repeat: false,
            volume_db: (-12, -12),
            pitch_percent: (100, 100),
            voices: 2,
            priority: 0,
            cooldown_ms: 100,
            reach_cells: None,
            falloff: Falloff::Even,
        }
    }

    fn fault(&self) -> Option<&'static str> {
        let (lowest, highest) = self.pitch_percent;
        if self.variants.iter().all(|variant| variant.weight == 0) {
            Some("needs a variant with a weight above 0")
        } else if self.volume_db.0 > self.volume_db.1 || lowest > highest {
            Some("has a range whose first number is above its second")
        } else if lowest < 25 || highest > 400 {
            Some("has a pitch outside 25 to 400 percent")
        } else if self.voices == 0 || self.reach_cells == Some(0) {
            Some("could never be heard: voices and reach_cells must be above 0")
        } else {
            None
        }
    }
}

fn lines<K: Serialize, V: Serialize>(field: &str, table: &BTreeMap<K, V>) -> String {
    let line = |(key, value)| format!("{}: {}", text::inline(key), text::inline(value));
    text::block(field, ['{', '}'], table.iter().map(line))
}

impl SoundBank {
    /// # Errors
    /// When the text is faulty, or an event, a cut or a bus could not be played.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let bank: Self = text::parse(text)?;
        let events =
            bank.events.iter().filter_map(|(name, it)| Some(format!("the event {name:?} {}", it.fault()?)));
        let cuts =
            bank.cuts.iter().filter_map(|(file, it)| Some(format!("the cut of {file:?} {}", it.fault()?)));
        let is_faulty =
            |(bus, mix): &(&Bus, &BusMix)| mix.voices == 0 || mix.ducking.is_some_and(|it| it.under == **bus);
        let buses = bank.buses.iter().filter(is_faulty);
        let buses =
            buses.map(|(bus, _)| format!("the bus {bus:?} needs a voice, and cannot duck under itself"));
        let fault = events.chain(cuts).chain(buses).next();
        fault.map_or(Ok(bank), |fault| Err(Problem::error("bad_sound", fault)))
    }

    /// With a line for each entry.
    pub fn to_ron(&self) -> String {
        let cuts = if self.cuts.is_empty() { String::new() } else { lines("cuts", &self.cuts) };
        let buses = if self.buses.is_empty() { String::new() } else { lines("buses", &self.buses) };
        let (events, playlists) = (lines("events", &self.events), lines("playlists", &self.playlists));
        format!("SoundBank(\n    version: 1,\n{events}{playlists}{cuts}{buses})\n")
    }

    /// Every audio file that the bank plays.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let variants = self.events.values().flat_map(|event| &event.variants).map(|variant| &variant.file);
        variants.chain(self.playlists.values().flat_map(|playlist| &playlist.tracks)).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_a_bank_holds_is_written() {
        let event = SoundEvent {
            priority: 2,
            may_repeat: true,
            falloff: Falloff::Late,
            reach_cells: Some(9),
            ..SoundEvent::of_file("a \"b\".wav", Bus::Voice)
        };
        let cut = Cut { trim_ms: Some((5, 90)), repeat: Some(Repeat { between_ms: (10, 20), times: 3 }) };
        let bank = SoundBank {
            events: [("boom".into(), event)].into(),
            playlists: [("war".into(), Playlist { crossfade_ms: 800, ..Playlist::default() })].into(),
            cuts: [("a.wav".into(), cut)].into(),
            buses: Bus::ALL.map(|bus| (bus, bus.usual_mix())).into(),
            ..SoundBank::default()
        };
        assert_eq!(SoundBank::from_ron(&bank.to_ron()).unwrap(), bank);
    }

    #[test]
    fn an_event_that_cannot_play_is_refused_by_name() {
        let bank = r#"SoundBank(version: 1, events: {"boom": (bus: Effects, variants: [(file: "a.ogg", weight: 1)],
            volume_db: (-3, 0), pitch_percent: (90, 110), voices: 2, cooldown_ms: 0)})"#;
        assert_eq!(SoundBank::from_ron(bank).unwrap().files().collect::<Vec<_>>(), ["a.ogg"]);
        for (from, to) in
            [("weight: 1", "weight: 0"), ("-3, 0", "0, -3"), ("90,", "0,"), ("voices: 2", "voices: 0")]
        {
            assert!(SoundBank::from_ron(&bank.replace(from, to)).unwrap_err().message.contains("\"boom\""));
        }
    }
}
