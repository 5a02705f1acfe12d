//! What a game's view adds to the set-up screen.

use barchan_headless::store::preferences::Preferences;
use barchan_shared::{
    content::map::Map,
    games::Game,
    sim::{Player, Setup},
};
use egui::{Painter, Rect};

use crate::draw::Art;

/// Paints a map in a rectangle.
pub type Picture = Box<dyn Fn(&Painter, Rect, &Art, &Setup, &Preferences) + Send>;

/// The choices that go with one map.
#[derive(Default)]
pub struct Offer {
    /// How many seats can be taken beyond the map's own.
    pub spare_seats: usize,
    /// The players that the map is made for, who take the place of the remembered ones.
    pub players: Vec<Player>,
    /// Whether the map's settings are part of it, and not for a set-up to change.
    pub has_fixed_settings: bool,
    /// Whether its teams, its seats' settings and who is a person are part of it too.
    pub has_fixed_seats: bool,
    pub standard_maps: Vec<StandardMap>,
    /// For a map that a view from above would not show.
    pub picture: Option<Picture>,
}

impl Offer {
    /// A mission's triggers depend on its seats and settings, so it offers only the bots' levels.
    pub fn of_mission(game: Game, map: &Map) -> Self {
        let players = super::usual_players(game, map);
        Self { players, has_fixed_settings: true, has_fixed_seats: true, ..Self::default() }
    }
}

/// One of a family of maps that can be picked by their figures.
pub struct StandardMap {
    /// Its path in the content.
    pub path: String,
    /// The same names in the same order throughout the family. Their labels are the messages `choice-NAME`.
    pub figures: Vec<(&'static str, u8)>,
}
