//! A map's reinforcements, as regions and triggers.

use std::collections::BTreeMap;

use barchan_shared::{
    content::{
        Name, did_you_mean, limits,
        map::{
            Map, Seat,
            mission::{Action, Condition, Mission, Region, Repeat, Trigger},
        },
        schema::Schema,
    },
    math::{Cell, CellRect},
    sim::{Player, Setup},
};

use super::{
    super::{
        ini::{Entry, Section},
        notes::Notes,
    },
    kinds,
    objects::{OWNERS, Seated},
};

/// How far round its spot a reinforcement may arrive.
const SPREAD: i32 = 3;

/// When some reinforcements come. Those that share it share a trigger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Timing {
    minutes: u16,
    repeats: bool,
    owner: &'static str,
}

struct Reader<'a> {
    map: &'a Map,
    schema: &'a Schema,
    /// Each seat's owner, and where it starts.
    seats: Vec<(&'a str, Option<Cell>)>,
    regions: BTreeMap<Name, CellRect>,
    specials: kinds::Specials,
}

pub fn read(
    section: &Section<'_>,
    map: &Map,
    seated: &[Seated],
    schema: &Schema,
    mission: &mut Mission,
    notes: &mut Notes,
) {
    let seat = |(seat, seated): (Seat, &'_ Seated)| (seated.owner, schema.start_of(map, seat));
    let seats = Seat::all(seated.len()).zip(seated).map(seat).collect();
    let mut reader = Reader { map, schema, seats, regions: BTreeMap::new(), specials: Default::default() };
    let mut waves: BTreeMap<Timing, Vec<Action>> = BTreeMap::new();
    for entry in &section.entries {
        match reader.read_line(entry, notes) {
            Ok((timing, action)) => waves.entry(timing).or_default().push(action),
            Err(cause) if entry.value.split(',').count() < 4 => notes.malformed(entry.line, cause),
            Err(cause) => notes.skipped(entry.line, cause),
        }
    }
    mission.regions.extend(reader.regions.into_iter().map(|(name, area)| Region { name, area }));
    for (Timing { minutes, repeats, owner }, actions) in waves {
        for (actions, part) in actions.chunks(limits::ACTIONS).zip(1..) {
            let part = if part > 1 { format!(", part {part}") } else { String::new() };
            let (word, repeat, when): (_, _, fn(u32) -> Condition) = match repeats {
                true => ("every", Repeat::EachTime, Condition::Waited),
                false => ("after", Repeat::Once, Condition::Time),
            };
            let name = format!("{owner} {word} {minutes} min{part}");
            let trigger = Trigger::new(name, when(u32::from(minutes) * 60), actions.to_vec());
            mission.triggers.push(Trigger { repeat, ..trigger });
        }
    }
}

impl Reader<'_> {
    /// Gives the reason if the line has to be skipped.
    fn read_line(&mut self, entry: &Entry<'_>, notes: &mut Notes) -> Result<(Timing, Action), String> {
        let value = entry.value.to_lowercase();
        let fields: Vec<&str> =
            value.trim_end_matches(['+', ',', ' ', '\t']).split(',').map(str::trim).collect();
        let &[owner, kind, place, minutes] = &fields[..] else {
            return Err("skipped, since it is not owner,type,where,minutes".to_owned());
        };
        let unknown = || format!("the unknown owner {owner:?} is skipped{}", did_you_mean(owner, OWNERS));
        let owner = OWNERS.into_iter().find(|&it| it == owner).ok_or_else(unknown)?;
        let kind =
            kinds::find(kinds::UNITS, if kind == "special" { self.specials.next(owner) } else { kind })?;
        let lacking = || format!("skipped, since the project's rules have no {}", kind.theirs[0]);
        let ours = kind.ours.and_then(|ours| self.schema.kind(ours)).ok_or_else(lacking)?;
        let minutes: u16 =
            minutes.parse().map_err(|_| "skipped, since its time is not a number of minutes")?;

        let mut repeats = value.ends_with('+') && minutes > 0;
        if repeats && !ours.is_ownable {
            notes.changed(entry.line, "a repeated worm comes once, since Barchan's worms never leave");
            repeats = false;
        }
        let seat = self.seats.iter().position(|&(name, _)| name == owner).map(|index| Seat(index as u8));
        let action = Action::Reinforce {
            seat: seat.filter(|_| ours.is_ownable),
            kind: ours.name.clone(),
            count: kind.count as u16,
            region: self.region(place, seat, entry.line, notes),
            name: None,
        };
        Ok((Timing { minutes, repeats, owner }, action))
    }

    fn region(&mut self, place: &str, seat: Option<Seat>, line: u32, notes: &mut Notes) -> Name {
        let (whole, setup) = (self.map.size().rect(), Setup::for_map(self.map, &[Player::Person], 0));
        let (middle, last) = (whole.centre().cell(), whole.end.shifted(-1, -1));
        let spot = |name: &str, cell| (Name::new(name), CellRect::around(cell, SPREAD).intersection(whole));
        let base = |seat: Option<Seat>| {
            let (owner, start) = *self.seats.get(seat?.index())?;
            Some(spot(&format!("{owner} base"), start?))
        };
        let is_enemy = |&other: &Seat| seat.is_none_or(|seat| !setup.are_allied(seat, other));
        let found = match place {
            "north" => Some(spot(place, Cell::new(middle.x, 0))),
            "east" => Some(spot(place, Cell::new(last.x, middle.y))),
            "south" => Some(spot(place, Cell::new(middle.x, last.y))),
            "west" => Some(spot(place, Cell::new(0, middle.y))),
            "air" => Some(("anywhere".into(), whole)),
            "visible" => None,
            "enemybase" => base(Seat::all(self.seats.len()).find(is_enemy)),
            "homebase" => base(seat),
            _ => {
                notes.changed(line, format!("the unknown place {place:?} became Homebase"));
                base(seat)
            }
        };
        let (name, area) = found.unwrap_or_else(|| spot("middle", middle));
        self.regions.insert(name.clone(), area);
        name
    }
}
