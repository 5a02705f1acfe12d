//! The values that options can have.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A number that is never outside its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u16")]
pub struct Within<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Within<LEAST, MOST> {
    pub const RANGE: RangeInclusive<u16> = LEAST..=MOST;

    /// The allowed number that is nearest to this one.
    pub fn nearest(number: u16) -> Self {
        Self(number.clamp(LEAST, MOST))
    }

    pub const fn get(self) -> u16 {
        self.0
    }

    /// As a percentage.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u16, const MOST: u16> TryFrom<i64> for Within<LEAST, MOST> {
    type Error = String;
    fn try_from(number: i64) -> Result<Self, String> {
        let allowed = u16::try_from(number).ok().filter(|number| Self::RANGE.contains(number));
        allowed.map(Self).ok_or_else(|| format!("{number} is not from {LEAST} to {MOST}"))
    }
}

impl<const LEAST: u16, const MOST: u16> From<Within<LEAST, MOST>> for u16 {
    fn from(number: Within<LEAST, MOST>) -> Self {
        number.0
    }
}

pub type Volume = Within<0, 100>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resolution {
    /// The window keeps the size that it was last given.
    AsLeft,
    Pixels(Within<960, 16_384>, Within<600, 16_384>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scale {
    /// The interface grows with the window.
    Automatic,
    Percent(Within<75, 300>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FrameCap {
    Unlimited,
    PerSecond(Within<15, 500>),
}

/// An option with a few fixed values.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// In the ids of messages.
    fn name(self) -> &'static str;
}

macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident { $($value:ident = $name:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $choice { $($value),+ }

        impl Choice for $choice {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            fn name(self) -> &'static str {
                match self { $(Self::$value => $name),+ }
            }
        }
    };
}

choice!(Detail { Low = "low", Medium = "medium", High = "high" });
choice!(HealthBars { Selected = "selected", Damaged = "damaged", Always = "always" });
choice!(
    /// Which keys the controls have until they are rebound.
    Layout { Standard = "standard", Wasd = "wasd", LeftHanded = "left_handed" }
);
choice!(
    /// Its name is its tag, and that of its folder of translations.
    Language { System = "system", English = "en", German = "de", Hungarian = "hu", Italian = "it", Ukrainian = "uk" }
);
choice!(
    /// A group of options, which are shown and reset together.
    Page {
        Audio = "audio", Video = "video", Controls = "controls", Game = "game", Network = "network",
        Language = "language", Updates = "updates"
    }
);

impl Language {
    /// The first that we have of a system's locales, such as `de-AT` or `uk_UA.UTF-8`, or else English.
    pub fn among(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = |locale: &str| {
            let tag = locale.split(['-', '_', '.']).next()?;
            Self::ALL[1..].iter().copied().find(|language| language.name().eq_ignore_ascii_case(tag))
        };
        locales.into_iter().find_map(|locale| known(locale.as_ref())).unwrap_or(Self::English)
    }
}
