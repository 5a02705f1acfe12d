//! Every name and seat that a trigger mentions, for renaming, renumbering and checking.

use super::{Action, Condition, Errand, Filter, Trigger};
use crate::content::{Name, map::Seat};

/// What a name stands for. Each sort has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Region,
    Object,
    Counter,
    Trigger,
    Objective,
    /// In a filter: a kind of object, or a group of kinds.
    Kind,
    Playlist,
}

impl Sort {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Region => "region",
            Self::Object => "object",
            Self::Counter => "counter",
            Self::Trigger => "trigger",
            Self::Objective => "objective",
            Self::Kind => "kind",
            Self::Playlist => "playlist",
        }
    }
}

pub enum Mention<'a> {
    /// A name that something else has to give.
    Uses(Sort, &'a mut Name),
    /// A name that the action brings into being.
    Gives(Sort, &'a mut Name),
    Seat(&'a mut Seat),
}

type Visit<'v> = &'v mut dyn FnMut(Mention<'_>);

impl Trigger {
    /// Calls `visit` for each mention in its condition and actions.
    pub fn visit_mut(&mut self, mut visit: impl FnMut(Mention<'_>)) {
        condition(&mut self.when, &mut visit);
        self.then.iter_mut().for_each(|it| action(it, &mut visit));
    }

    /// The same, with any change thrown away.
    pub fn visit(&self, visit: impl FnMut(Mention<'_>)) {
        self.clone().visit_mut(visit);
    }
}

fn any_seat(seat: &mut Option<Seat>, visit: Visit<'_>) {
    seat.iter_mut().for_each(|seat| visit(Mention::Seat(seat)));
}

fn filter(Filter { name, seat, neutral: _, kind, region }: &mut Filter, visit: Visit<'_>) {
    any_seat(seat, visit);
    for (sort, name) in [(Sort::Object, name), (Sort::Kind, kind), (Sort::Region, region)] {
        name.iter_mut().for_each(|name| visit(Mention::Uses(sort, name)));
    }
}

fn condition(it: &mut Condition, visit: Visit<'_>) {
    match it {
        Condition::Time(_) | Condition::Waited(_) => {}
        Condition::Enters { who, region } => {
            filter(who, visit);
            visit(Mention::Uses(Sort::Region, region));
        }
        Condition::Destroyed(name) => visit(Mention::Uses(Sort::Object, name)),
        Condition::Owns { what, .. } => filter(what, visit),
        Condition::Credits { seat, .. } | Condition::Earned { seat, .. } => visit(Mention::Seat(seat)),
        Condition::Counter { name, .. } => visit(Mention::Uses(Sort::Counter, name)),
        Condition::And(parts) | Condition::Or(parts) => parts.iter_mut().for_each(|it| condition(it, visit)),
        Condition::Not(part) => condition(part, visit),
    }
}

fn action(it: &mut Action, visit: Visit<'_>) {
    match it {
        Action::Message { to, .. } => any_seat(to, visit),
        Action::Objective { name, to, .. } => {
            visit(Mention::Gives(Sort::Objective, name));
            any_seat(to, visit);
        }
        Action::ObjectiveDone(name) | Action::ObjectiveFailed(name) => {
            visit(Mention::Uses(Sort::Objective, name));
        }
        Action::Reinforce { seat, region, name, .. } => {
            any_seat(seat, visit);
            visit(Mention::Uses(Sort::Region, region));
            name.iter_mut().for_each(|name| visit(Mention::Gives(Sort::Object, name)));
        }
        Action::Order { who, errand } => {
            filter(who, visit);
            if let Errand::Move(region) | Errand::Attack(region) | Errand::Patrol(region) = errand {
                visit(Mention::Uses(Sort::Region, region));
            }
        }
        Action::Reveal { seat, region, .. } => {
            visit(Mention::Seat(seat));
            visit(Mention::Uses(Sort::Region, region));
        }
        Action::ChangeOwner { what, seat } => {
            filter(what, visit);
            any_seat(seat, visit);
        }
        Action::Counter { name, .. } => visit(Mention::Gives(Sort::Counter, name)),
        Action::Credits { seat, .. } | Action::Bot { seat, .. } | Action::Win(seat) | Action::Lose(seat) => {
            visit(Mention::Seat(seat));
        }
        Action::Alliance { seat, with } => {
            visit(Mention::Seat(seat));
            any_seat(with, visit);
        }
        Action::SwitchOn(name) | Action::SwitchOff(name) => visit(Mention::Uses(Sort::Trigger, name)),
        Action::Music(name) => visit(Mention::Uses(Sort::Playlist, name)),
        Action::Camera { to, region } => {
            any_seat(to, visit);
            visit(Mention::Uses(Sort::Region, region));
        }
    }
}
