//! The player's options. They are the built-in values, under a project's choices, under the player's own.

mod file;
mod presets;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;

use barchan_shared::content::text::{self, Version};
use serde::{Deserialize, Serialize};

pub use self::{
    file::PROJECT_FILE,
    presets::{Presets, presets_path},
    values::*,
};
use crate::net::DEFAULT_PORT;

/// Who may set an option, and who may see its value.
#[derive(PartialEq, Eq)]
enum Reach {
    /// A project can give it a default.
    Project,
    /// It depends on the machine or the person.
    Player,
    /// As that, and it may hold a password, so logs leave its value out.
    Private,
}

macro_rules! options {
    ($($(#[$doc:meta])* $page:ident, $reach:ident, $name:ident: $type:ty = $usual:expr;)+) => {
        /// A value for every option.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Options { $($(#[$doc])* pub $name: $type),+ }

        impl Default for Options {
            fn default() -> Self {
                Self { $($name: $usual),+ }
            }
        }

        /// What a file holds: only the options that were changed.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename = "Options", deny_unknown_fields)]
        pub struct Choices {
            version: Version<1>,
            /// In UTC.
            #[serde(skip_serializing_if = "Option::is_none")]
            changed: Option<String>,
            $(#[serde(skip_serializing_if = "Option::is_none")] $name: Option<$type>),+
        }

        impl Options {
            pub fn with(mut self, choices: &Choices) -> Self {
                $(choices.$name.iter().for_each(|value| self.$name.clone_from(value));)+
                self
            }

            /// Gives the options of one page the values that they have in `defaults`.
            pub fn reset(&mut self, page: Page, defaults: &Self) {
                $(if page == Page::$page { self.$name.clone_from(&defaults.$name) })+
            }

            /// The name and the value of each option that differs from `before`, fit for a log.
            pub fn changes_from(&self, before: &Self) -> Vec<(&'static str, String)> {
                let shown = |reach, value| if reach == Reach::Private { "(not shown)".to_owned() } else { value };
                let each = [$((self.$name != before.$name)
                    .then(|| (stringify!($name), shown(Reach::$reach, text::inline(&self.$name))))),+];
                each.into_iter().flatten().collect()
            }
        }

        impl Choices {
            /// Takes in what differs between `before` and `after`. A value that is back at its default is
            /// forgotten, so that it follows later changes of that.
            pub fn note(&mut self, [before, after]: [&Options; 2], defaults: &Options) {
                $(if before.$name != after.$name {
                    self.$name = (after.$name != defaults.$name).then(|| after.$name.to_owned());
                    self.changed = Some(file::now());
                })+
            }

            /// The first of them that is not for a project to make.
            fn first_personal(&self) -> Option<&'static str> {
                let each = [$((self.$name.is_some() && Reach::$reach != Reach::Project).then_some(stringify!($name))),+];
                each.into_iter().flatten().next()
            }
        }
    };
}

options! {
    /// The system's id for it. Empty for the system's usual one.
    Audio, Player, audio_device: String = String::new();
    Audio, Project, master_volume: Volume = Within::nearest(100);
    Audio, Project, music_volume: Volume = Within::nearest(100);
    Audio, Project, effects_volume: Volume = Within::nearest(100);
    Audio, Project, voice_volume: Volume = Within::nearest(100);
    Audio, Project, interface_volume: Volume = Within::nearest(100);
    Audio, Project, sound_effects: bool = true;

    Video, Player, full_screen: bool = false;
    Video, Player, resolution: Resolution = Resolution::AsLeft;
    Video, Player, interface_scale: Scale = Scale::Automatic;
    Video, Player, vertical_sync: bool = true;
    /// The name of one of wgpu's adapters. Empty for OpenGL.
    Video, Player, graphics_card: String = String::new();
    Video, Project, frame_cap: FrameCap = FrameCap::Unlimited;
    Video, Project, detail: Detail = Detail::High;

    Controls, Project, layout: Layout = Layout::Standard;
    /// The keys of each control that differs from the layout, by their names.
    Controls, Project, keys: BTreeMap<String, Vec<String>> = BTreeMap::new();

    /// At which a match at one window starts.
    Game, Project, speed_percent: Within<50, 800> = Within::nearest(100);
    Game, Project, scroll_percent: Within<25, 300> = Within::nearest(100);
    Game, Project, edge_scrolling: bool = true;
    Game, Project, health_bars: HealthBars = HealthBars::Damaged;
    Game, Project, colour_blind: bool = false;

    Network, Player, name: String = String::new();
    /// The one to host on.
    Network, Project, port: Within<1, 65_535> = Within::nearest(DEFAULT_PORT);
    /// The URL of a list of servers. Empty for none.
    Network, Private, server_list: String = String::new();

    Language, Project, language: Language = Language::System;

    /// The URL of the manifest. Whoever sets this and the key can replace the program, so no project may.
    Updates, Private, update_address: String = option_env!("BARCHAN_UPDATE_ADDRESS").unwrap_or_default().to_owned();
    Updates, Private, update_key: String = option_env!("BARCHAN_UPDATE_KEY").unwrap_or_default().to_owned();
}

impl Options {
    /// Takes over the options that could leave the player unable to see the window.
    pub fn take_display(&mut self, other: &Self) {
        (self.full_screen, self.vertical_sync) = (other.full_screen, other.vertical_sync);
        (self.resolution, self.interface_scale) = (other.resolution, other.interface_scale);
        self.graphics_card.clone_from(&other.graphics_card);
    }
}
