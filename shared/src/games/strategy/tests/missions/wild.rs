use proptest::{prop_assert_eq, proptest};

use super::{
    super::determinism::{busy_field, wild_order},
    *,
};
use crate::{
    content::{
        Name,
        map::mission::{
            Action as Deed, Behaviour, Change, Comparison, Condition, Errand, Filter, Region, Repeat, Trigger,
        },
    },
    math::{CellRect, Random},
};

const NAMES: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

/// Draws the parts of triggers. Every sort of thing has the same `NAMES`.
struct Dice(Random);

impl Dice {
    fn of<T: Clone>(&mut self, choices: &[T]) -> T {
        self.0.pick(choices).unwrap().clone()
    }

    fn maybe<T>(&mut self, draw: fn(&mut Self) -> T) -> Option<T> {
        self.of(&[true, false]).then(|| draw(self))
    }

    fn name(&mut self) -> Name {
        self.of(&NAMES).into()
    }

    fn seat(&mut self) -> Seat {
        Seat(self.of(&[0, 1, 2]))
    }

    fn figure(&mut self) -> i32 {
        self.of(&[i32::MIN, -1, 0, 1, 3, 2000, i32::MAX])
    }

    fn comparison(&mut self) -> Comparison {
        self.of(&[Comparison::AtLeast, Comparison::AtMost, Comparison::Exactly])(self.figure())
    }

    fn change(&mut self) -> Change {
        self.of(&[Change::Set, Change::Add])(self.figure())
    }

    fn filter(&mut self) -> Filter {
        let kind =
            self.maybe(|it| it.of(&["units", "buildings", "infantry", "aircraft", "harvester"]).into());
        Filter {
            name: self.maybe(Self::name),
            seat: self.maybe(Self::seat),
            neutral: self.0.below(8) == 0,
            kind,
            region: self.maybe(Self::name),
        }
    }

    fn condition(&mut self, depth: u32) -> Condition {
        match self.0.below(if depth < 2 { 13 } else { 10 }) {
            0 => Condition::Time(self.of(&[0, 5, 20, u32::MAX])),
            1..4 => Condition::Waited(self.0.below(6)),
            4 => Condition::Enters { who: self.filter(), region: self.name() },
            5 => Condition::Destroyed(self.name()),
            6 => Condition::Owns { what: self.filter(), count: self.comparison() },
            7 => Condition::Credits { seat: self.seat(), amount: self.comparison() },
            8 => Condition::Earned { seat: self.seat(), amount: self.comparison() },
            9 => Condition::Counter { name: self.name(), value: self.comparison() },
            10 => Condition::And(vec![self.condition(depth + 1), self.condition(depth + 1)]),
            11 => Condition::Or(vec![self.condition(depth + 1), self.condition(depth + 1)]),
            _ => Condition::Not(Box::new(self.condition(depth + 1))),
        }
    }

    fn action(&mut self) -> Deed {
        let (name, region, seat, other) = (self.name(), self.name(), self.seat(), self.maybe(Self::seat));
        let to = || region.clone();
        let errand = self.of(&[Errand::Move(to()), Errand::Attack(to()), Errand::Patrol(to()), Errand::Hunt]);
        let kind = self.of(&["tank", "rifleman", "harvester", "carrier", "sandworm"]).into();
        let actions = [
            Deed::Objective { name: name.clone(), to: other, text: "\"?\"\n".to_owned() },
            Deed::Reinforce { seat: other, kind, count: 1, region: to(), name: self.maybe(Self::name) },
            Deed::Order { who: self.filter(), errand },
            Deed::Reveal { seat, region, seconds: self.of(&[0, 2, u32::MAX]) },
            Deed::ChangeOwner { what: self.filter(), seat: other },
            Deed::Counter { name: name.clone(), change: self.change() },
            Deed::Credits { seat, change: self.change() },
            Deed::Alliance { seat, with: other },
            Deed::Bot {
                seat,
                behaviour: self.of(&[Behaviour::Attack, Behaviour::Defend, Behaviour::Normal]),
            },
            Deed::SwitchOn(name.clone()),
            Deed::SwitchOff(name),
        ];
        self.of(&actions)
    }

    fn map(&mut self) -> Map {
        let mut field = busy_field();
        field.0.add_seat(MapSeat::default()).unwrap();
        let mut mission = Mission { ends_by_triggers: true, ..Mission::default() };
        let mut setting_up = Trigger::new("counters", Condition::Time(0), Vec::new());
        for (name, y) in NAMES.into_iter().zip(0..) {
            field = field.named(Seat(2), "rifleman", name, (10, y));
            let corner = Cell::new(self.0.between(-3, 35), self.0.between(-3, 23));
            let size = Size::new(self.0.between(4, 20), self.0.between(4, 20));
            mission.regions.push(Region { name: name.into(), area: CellRect::new(corner, size) });
            setting_up.then.push(Deed::Counter { name: name.into(), change: Change::Set(0) });
            mission.triggers.push(Trigger {
                repeat: self.of(&[Repeat::Once, Repeat::EachTime, Repeat::WhileTrue]),
                ..Trigger::new(name, self.condition(0), (0..4).map(|_| self.action()).collect())
            });
        }
        mission.triggers.push(setting_up);
        field.0.set_mission(mission).unwrap();
        field.0
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(32))]

    #[test]
    fn wild_triggers_cause_no_panic_and_a_reloaded_match_keeps_every_checksum(seed: u64) {
        let (rules, mut dice) = (rules(), Dice(Random::new(seed)));
        let map = dice.map();
        prop_assert_eq!(&Map::from_ron(&map.to_ron()).unwrap(), &map);
        let start = || Field(map.clone()).start_with(Arc::clone(&rules), seed);
        let (mut straight, mut reloaded) = (start(), start().runner);
        let mut bot = straight.runner.game().new_bot(BotLevel::Hard, THEM, seed);
        for _ in 0..600 {
            let mut orders = Vec::new();
            straight.runner.game().think(&mut bot, &mut orders);
            let mut actions: Vec<_> = orders.into_iter().map(|order| (THEM, Action::Order(order))).collect();
            actions.extend((dice.0.below(8) == 0).then(|| (US, Action::Order(wild_order(&mut dice.0)))));
            straight.act(&actions);
            reloaded.step(&actions);
            prop_assert_eq!(straight.runner.checksum(), reloaded.checksum());
            if dice.0.below(30) == 0 {
                prop_assert_eq!(Strategy::check_state(&rules, &map, straight.state()), Ok(()));
                let mut stored = Vec::new();
                ciborium::into_writer(&reloaded.snapshot(), &mut stored).unwrap();
                reloaded = Runner::resume(Arc::clone(&rules), ciborium::from_reader(&stored[..]).unwrap());
            }
        }
    }
}
