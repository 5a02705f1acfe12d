//! All of a map that has no place on its grid, as properties of Tiled's map.

use barchan_shared::{
    content::{
        Problem, limits,
        map::{
            About, Map, MapSeat, Seat, Team,
            mission::{Mission, Supply},
        },
        text::UniqueKeys,
    },
    games::Game,
};

use super::properties::{Fields, Property, in_ron, within};

const GAME: &str = "barchan.game";
pub const SLICES: &str = "slices";
const SEATS: &str = "seats";
const BRIEFING: &str = "briefing";
/// The triggers, and all else of a mission but its briefing and regions.
const MISSION: &str = "mission";

fn texts(about: &mut About) -> [(&'static str, &mut String); 4] {
    let About { title, author, licence, description } = about;
    [("title", title), ("author", author), ("licence", licence), ("description", description)]
}

fn prefix(seat: Seat) -> String {
    format!("seat.{}.", seat.0)
}

pub fn write(map: &Map) -> Vec<Property> {
    let mut all = vec![Property::text(GAME, &map.game), Property::number(SEATS, map.seats().len() as u8)];
    all.extend((map.slices() > 1).then(|| Property::number(SLICES, map.slices())));
    all.extend(texts(&mut map.about.clone()).map(|(name, text)| Property::text(name, text)));
    all.extend(Property::settings("", &map.settings));
    for (seat, MapSeat { team, settings, supply }) in Seat::all(map.seats().len()).zip(map.seats()) {
        let (prefix, Supply { technology, stock }) = (prefix(seat), supply);
        all.extend(team.map(|team| Property::number(format!("{prefix}team"), team.0)));
        all.extend(Property::settings(&prefix, settings));
        all.extend(technology.iter().map(|it| Property::text(format!("{prefix}technology"), &in_ron(it))));
        all.extend(stock.iter().map(|it| Property::text(format!("{prefix}stock"), &in_ron(it))));
    }
    let briefing = &map.mission().briefing;
    all.extend((!briefing.is_empty()).then(|| Property::text(BRIEFING, briefing)));
    let rest = Mission { briefing: String::new(), regions: Vec::new(), ..map.mission().clone() };
    all.extend((rest != Mission::default()).then(|| Property::text(MISSION, &rest.to_ron())));
    all
}

pub fn game(map: &tiled::Map) -> Option<Game> {
    Game::named(&Fields::of(&map.properties).text(GAME).ok()??.into()).ok()
}

pub fn read(fields: &mut Fields<'_>, map: &mut Map) -> Result<(), Problem> {
    fields.text(GAME)?.map(|name| Game::named(&name.into())).transpose()?;
    for (name, text) in texts(&mut map.about) {
        *text = fields.text(name)?.unwrap_or_default();
    }
    map.settings = fields.settings("")?;
    let seats: usize = fields.number(SEATS)?.unwrap_or(0);
    for prefix in Seat::all(seats.min(limits::SEATS + 1)).map(prefix) {
        let stock: Option<UniqueKeys<_, _>> = fields.ron(&format!("{prefix}stock"))?;
        map.add_seat(MapSeat {
            team: fields.number(&format!("{prefix}team"))?.map(Team),
            settings: fields.settings(&prefix)?,
            supply: Supply {
                technology: fields.ron(&format!("{prefix}technology"))?,
                stock: stock.map(|it| it.0),
            },
        })?;
    }
    let rest = fields.text(MISSION)?.filter(|text| !text.trim().is_empty());
    let read = |text: String| Mission::from_ron(&text).map_err(|problem| within(MISSION, &problem));
    let mission = rest.map(read).transpose()?.unwrap_or_default();
    map.set_mission(Mission { briefing: fields.text(BRIEFING)?.unwrap_or_default(), ..mission })
}
