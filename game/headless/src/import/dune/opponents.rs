//! How the computer plays a scenario. Scenarios give it far more than the player, and count on it
//! keeping to its posts, where a skirmish bot would attack with all of it at once.

use barchan_shared::{
    content::{
        Name, limits,
        map::{
            Map, Seat,
            mission::{Action, Behaviour, Condition, Errand, Filter, Mission, Region, Trigger},
        },
        schema::Schema,
    },
    math::CellRect,
};

use super::objects::Seated;

/// How near to its buildings the player has to come to stir an opponent.
const GUARDED_CELLS: i32 = 4;
/// One that has a base to build from stirs by itself after this long.
const PEACE_SECONDS: u32 = 600;

pub fn add_triggers(map: &Map, seated: &[Seated], schema: &Schema, mission: &mut Mission) {
    let Some(person) = mission.seats_for_people().next() else { return };
    let mut opening = Vec::new();
    for (seat, Seated { owner, .. }) in
        Seat::all(seated.len()).zip(seated).filter(|&(seat, _)| seat != person)
    {
        let own = || map.objects().filter(|object| object.seat == Some(seat));
        if !own().any(|object| schema.starters.contains(&object.kind)) {
            opening.push(Action::Bot { seat, behaviour: Behaviour::Sleep });
            continue;
        }
        opening.push(Action::Bot { seat, behaviour: Behaviour::Build });
        let buildings = own().filter(|it| schema.kind(&it.kind).is_some_and(|kind| !kind.is_mobile));
        let base = buildings.map(|building| schema.footprint(building)).reduce(CellRect::union);
        let mut causes = vec![Condition::Time(PEACE_SECONDS)];
        if let Some(area) = base.map(|base| base.grown(GUARDED_CELLS).intersection(map.size().rect())) {
            let name = Name::from(format!("{owner} ground"));
            let who = Filter { kind: Some(Filter::UNITS.into()), ..Filter::of(person) };
            causes.push(Condition::Enters { who, region: name.clone() });
            mission.regions.push(Region { name, area });
        }
        let stir = vec![Action::Bot { seat, behaviour: Behaviour::Normal }];
        mission.triggers.push(Trigger::new(format!("{owner} stirs"), Condition::Or(causes), stir));
    }
    // In the original, a house with no section is on the computer's side. Ours would fight it.
    if let Some(seat) = Seat::all(seated.len()).find(|&seat| seat != person) {
        let is_ownable = |kind: &Name| schema.kind(kind).is_some_and(|kind| kind.is_ownable);
        let has_neutrals = map.objects().any(|object| object.seat.is_none() && is_ownable(&object.kind));
        let what = Filter { neutral: true, ..Filter::default() };
        opening.extend(has_neutrals.then_some(Action::ChangeOwner { what, seat: Some(seat) }));
        for action in mission.triggers.iter_mut().flat_map(|trigger| &mut trigger.then) {
            if let Action::Reinforce { seat: owner @ None, kind, .. } = action {
                *owner = is_ownable(kind).then_some(seat);
            }
        }
    }
    // An import names no objects but those that hunt.
    let hunters = map.objects().filter_map(|object| object.name.clone());
    opening.extend(hunters.map(|name| Action::Order { who: Filter::named(name), errand: Errand::Hunt }));
    for (actions, part) in opening.chunks(limits::ACTIONS).zip(1..) {
        let name = if part == 1 { "posts".to_owned() } else { format!("posts, part {part}") };
        mission.triggers.insert(part - 1, Trigger::new(name, Condition::Time(0), actions.to_vec()));
    }
}
