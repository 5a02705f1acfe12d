//! The owners, units and structures of a Dune Legacy map.

use barchan_shared::{
    content::{
        Problem, Settings, TextPos, Value, did_you_mean,
        map::{Map, MapSeat, Object, Seat, Team},
        schema::{Schema, check_settings},
    },
    games::strategy::setting,
    math::{BitGrid, CellRect},
};

use super::{
    super::{
        ini::{Entry, Ini, Section},
        notes::Notes,
    },
    kinds::{self, Kind},
    scenario::Positions,
    skip_rest,
};

pub const OWNERS: [&str; 12] = [
    "harkonnen",
    "atreides",
    "ordos",
    "fremen",
    "sardaukar",
    "mercenary",
    "player1",
    "player2",
    "player3",
    "player4",
    "player5",
    "player6",
];
const DEFAULT_CREDITS: i32 = 3000;
const MOST_QUOTA: i32 = 10_000_000;
const FULL_HEALTH: i32 = 256;
const EAST: i32 = 64;

/// An object whose seat is still to be worked out.
struct Found {
    line: u32,
    owner: &'static str,
    object: Object,
}

struct Reader<'a> {
    schema: &'a Schema,
    notes: &'a mut Notes,
    built_on: BitGrid,
    found: Vec<Found>,
    positions: Positions,
    specials: kinds::Specials,
    /// How many units have had the order to hunt.
    hunters: usize,
}

/// What an owner's section says that is not a seat's own.
pub struct Seated {
    pub owner: &'static str,
    pub is_human: bool,
    /// 0 for none.
    pub quota: i32,
}

/// Gives the owner of each seat.
pub fn read(
    ini: &mut Ini<'_>,
    map: &mut Map,
    positions: Positions,
    schema: &Schema,
    notes: &mut Notes,
) -> Result<Vec<Seated>, Problem> {
    let mut reader = Reader {
        schema,
        notes,
        built_on: BitGrid::empty(map.size()),
        found: Vec::new(),
        positions,
        specials: kinds::Specials::default(),
        hunters: 0,
    };
    for (name, kinds, whole_fields) in [("units", kinds::UNITS, 6), ("structures", kinds::STRUCTURES, 4)] {
        for entry in ini.take(name).iter().flat_map(|section| &section.entries) {
            if let Err(cause) = reader.read_line(entry, kinds) {
                // A line with fewer fields than its sort has may be the end of a file that was cut short.
                let fields = if entry.key.starts_with("gen") { 2 } else { whole_fields };
                if entry.value.split(',').count() < fields {
                    reader.notes.malformed(entry.line, cause);
                } else {
                    reader.notes.skipped(entry.line, cause);
                }
            } else if name == "units" && entry.value.split(',').count() < whole_fields {
                reader
                    .notes
                    .malformed(entry.line, "a unit with no facing or order faces east and guards the area");
            }
        }
    }
    let found = reader.found;

    let is_ownable = |it: &Found| schema.kind(&it.object.kind).is_some_and(|kind| kind.is_ownable);
    let (mut seated, mut brains) = (Vec::new(), Vec::new());
    for mut section in ini.sections.extract_if(.., |section| OWNERS.contains(&section.name.as_str())) {
        if let Some(&Found { owner, .. }) = found.iter().find(|it| it.owner == section.name && is_ownable(it))
        {
            let brain = section.take("brain").map(|brain| brain.value.to_lowercase());
            let quota = section.take("quota").map_or(0, |entry| read_quota(&entry, notes));
            seated.push(Seated { owner, is_human: brain.as_deref() == Some("human"), quota });
            brains.push(brain);
            map.add_seat(read_seat(&mut section, schema, notes))?;
        } else {
            notes.skipped(section.line, format!("[{}] owns nothing, so it gets no seat", section.name));
        }
    }
    form_teams(map.seats_mut(), &brains);

    for found in found {
        let seat = seated.iter().position(|it| it.owner == found.owner).filter(|_| is_ownable(&found));
        let object = Object { seat: seat.map(|index| Seat(index as u8)), ..found.object };
        map.add_object(object).map_err(|problem| problem.in_text(TextPos::line(found.line)))?;
    }
    Ok(seated)
}

fn read_quota(entry: &Entry<'_>, notes: &mut Notes) -> i32 {
    entry.value.parse().ok().filter(|quota| (0..=MOST_QUOTA).contains(quota)).unwrap_or_else(|| {
        notes.skipped(entry.line, format!("skipped, since a quota is from 0 to {MOST_QUOTA}"));
        0
    })
}

fn read_seat(section: &mut Section<'_>, schema: &Schema, notes: &mut Notes) -> MapSeat {
    let mut settings = Settings::default();
    settings.set(setting::CREDITS, Value::Number(DEFAULT_CREDITS));
    if let Some((_, house, _)) = kinds::HOUSES.into_iter().find(|&(theirs, ..)| theirs == section.name) {
        settings.set(setting::HOUSE, Value::Choice(house.into()));
    }
    for (key, name) in
        [("credits", setting::CREDITS), ("maxunit", setting::UNIT_CAP), ("maxunits", setting::UNIT_CAP)]
    {
        let Some(Entry { line, value, .. }) = section.take(key) else { continue };
        let mut changed = settings.clone();
        changed.set(name, value.parse().map_or_else(|_| Value::Choice(value.into()), Value::Number));
        let fault = check_settings(&schema.seat_settings, &changed).next();
        match fault {
            Some(fault) => notes.skipped(line, format!("skipped, since {fault}")),
            None => settings = changed,
        }
    }
    skip_rest(section, notes);
    MapSeat { settings, ..MapSeat::default() }
}

/// Seats that share a `Brain` are allies, unless all do and nobody would have an enemy.
fn form_teams(seats: &mut [MapSeat], brains: &[Option<String>]) {
    let mut teams: Vec<&String> = Vec::new();
    for (seat, brain) in seats.iter_mut().zip(brains) {
        let sharers = brains.iter().filter(|other| *other == brain).count();
        if let Some(brain) = brain.as_ref().filter(|_| (2..brains.len()).contains(&sharers)) {
            if !teams.contains(&brain) {
                teams.push(brain);
            }
            seat.team = teams.iter().position(|team| *team == brain).map(|index| Team(index as u8 + 1));
        }
    }
}

impl Reader<'_> {
    /// Gives the reason if the line has to be skipped.
    fn read_line(&mut self, entry: &Entry<'_>, kinds: &'static [Kind]) -> Result<(), String> {
        let value = entry.value.to_lowercase();
        let fields: Vec<&str> = value.split(',').map(str::trim).collect();
        let (owner, kind, health, position, rest) = match (entry.key.strip_prefix("gen"), &fields[..]) {
            (Some(position), &[owner, kind, ..]) => (owner, kind, "256", position, &[][..]),
            (None, &[owner, kind, health, position, ref rest @ ..]) if entry.key.starts_with("id") => {
                (owner, kind, health, position, rest)
            }
            _ => {
                return Err(
                    "skipped, since it is not ID…=owner,type,health,position or GEN…=owner,type".to_owned()
                );
            }
        };
        let unknown =
            |thing: &str, name: &str, hint: String| format!("the unknown {thing} {name:?} is skipped{hint}");
        let owner = OWNERS
            .into_iter()
            .find(|&it| it == owner)
            .ok_or_else(|| unknown("owner", owner, did_you_mean(owner, OWNERS)))?;
        let kind = kinds::find(kinds, if kind == "special" { self.specials.next(owner) } else { kind })?;
        let ours = kind.ours.ok_or("concrete slabs are dropped, since buildings need none")?;
        let info = self
            .schema
            .kind(ours)
            .ok_or_else(|| format!("skipped, since the project's rules have no {ours}"))?;

        let size = self.built_on.size();
        let cell = self.positions.cell(position);
        let cell = cell.ok_or_else(|| format!("skipped, since its position is not on the {size} map"))?;
        let area = CellRect::new(cell, info.footprint);
        if !info.is_mobile {
            if area.cells().any(|cell| !size.contains(cell) || self.built_on.contains(cell)) {
                return Err("skipped, since it overlaps another building or the edge of the map".to_owned());
            }
            area.cells().for_each(|cell| self.built_on.set(cell, true));
        }

        let mut object = Object::new(ours, area.min, None);
        let health = self.figure(entry.line, "health", health, FULL_HEALTH, FULL_HEALTH);
        object.health_percent = ((health * 100 + FULL_HEALTH / 2) / FULL_HEALTH).max(1) as u8;
        if info.is_mobile {
            let facing = self.figure(entry.line, "facing", rest.first().unwrap_or(&""), 255, EAST);
            object.facing_degrees = ((facing + 16) / 32 % 8 * 45) as u16;
        }
        let order = rest.get(1).copied().filter(|_| info.is_ownable);
        let is_scenario = matches!(self.positions, Positions::Cropped(_));
        // Only a scenario has the triggers to send them off.
        let hunts = is_scenario && matches!(order, Some("hunt" | "attack"));
        match order {
            _ if hunts => {}
            // Scenarios lay ambushes within what is, for our units, sight of the player's base.
            Some("ambush") if is_scenario => object.settings.set(setting::HOLDS, Value::Flag(true)),
            None | Some("area guard" | "harvest" | "ambush") => {}
            Some("guard" | "stop") if matches!(ours, "harvester" | "carrier") => {}
            Some("guard" | "stop") => object.settings.set(setting::HOLDS, Value::Flag(true)),
            Some(order) => {
                self.notes.changed(entry.line, format!("the order {order:?} became guarding the area"))
            }
        }
        for _ in 0..kind.count {
            self.hunters += usize::from(hunts);
            let name = hunts.then(|| format!("hunter {}", self.hunters).into());
            self.found.push(Found { line: entry.line, owner, object: Object { name, ..object.clone() } });
        }
        Ok(())
    }

    fn figure(&mut self, line: u32, name: &str, text: &str, most: i32, default: i32) -> i32 {
        text.parse().ok().filter(|figure| (0..=most).contains(figure)).unwrap_or_else(|| {
            self.notes.changed(line, format!("a {name} that is not from 0 to {most} became {default}"));
            default
        })
    }
}
