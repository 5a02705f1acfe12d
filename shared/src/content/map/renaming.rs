//! Following a change of name in the content that a map is made of.

use std::sync::Arc;

use super::{
    Map,
    mission::{Action, Mention, Sort},
};
use crate::content::{Name, Settings, Value};

/// A sort of name that maps take from their game's content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Kind,
    Terrain,
    /// A value of a setting, such as a house.
    Choice,
    Playlist,
}

impl Map {
    /// Says whether the map had the name.
    pub fn rename_term(&mut self, term: Term, old: &Name, new: &Name) -> bool {
        let before = self.clone();
        let swap = |name: &mut Name| {
            if name == old {
                name.clone_from(new);
            }
        };
        let swapped = |mut name: Name| {
            swap(&mut name);
            name
        };
        match term {
            Term::Terrain => self.legend.values_mut().for_each(swap),
            Term::Playlist => self.rename_in_triggers(Sort::Playlist, swap),
            Term::Choice => {
                let entry = |(name, value): (&Name, &Value)| match value {
                    Value::Choice(choice) => (name.clone(), Value::Choice(swapped(choice.clone()))),
                    other => (name.clone(), other.clone()),
                };
                let all = self.seats.iter_mut().map(|seat| &mut seat.settings).chain([&mut self.settings]);
                all.for_each(|settings| *settings = settings.iter().map(entry).collect::<Settings>());
            }
            Term::Kind => {
                for row in self.objects.iter_mut().filter(|row| row.iter().any(|it| it.kind == *old)) {
                    let row = Arc::make_mut(row);
                    row.iter_mut().for_each(|object| swap(&mut object.kind));
                    row.sort();
                }
                for supply in self.seats.iter_mut().map(|seat| &mut seat.supply) {
                    let stock = supply.stock.take();
                    supply.stock =
                        stock.map(|it| it.into_iter().map(|(kind, n)| (swapped(kind), n)).collect());
                    supply.technology =
                        supply.technology.take().map(|it| it.into_iter().map(swapped).collect());
                }
                self.rename_in_triggers(Sort::Kind, swap);
            }
        }
        *self != before
    }

    fn rename_in_triggers(&mut self, sort: Sort, swap: impl Fn(&mut Name)) {
        for trigger in &mut Arc::make_mut(&mut self.mission).triggers {
            trigger.visit_mut(|mention| match mention {
                Mention::Uses(used, name) if used == sort => swap(name),
                _ => {}
            });
            for action in &mut trigger.then {
                if let (Sort::Kind, Action::Reinforce { kind, .. }) = (sort, action) {
                    swap(kind);
                }
            }
        }
    }
}
