//! The real simulation, run for a designer: a level at any moment, or one behaviour by itself.

use std::sync::Arc;

use super::{
    Body, Bot, Course, EnemyKind, Event, Firing, Keys, Mirror, Phase, Rules, Ship, Starfighter, State,
    TICKS_PER_SECOND, Thing, VIEW, VIEW_BOUNDS, state::Gunner,
};
use crate::{
    content::{
        Problem,
        map::{
            Map, Seat,
            mission::{Deed, Until},
        },
    },
    math::{CELL, Offset},
    sim::{BotLevel, Player, Ruleset, Runner, Setup, Tick},
};

const KEEP_EVERY_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A rehearsal ends here at the latest.
const LAST_TICK: Tick = Tick(30 * 60 * TICKS_PER_SECOND);

/// Who flies the ship in a preview. It cannot be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pilot {
    /// It stays where it is and holds its fire, so that every enemy flies its whole course.
    Ghost,
    /// The hard bot.
    Bot,
}

impl Pilot {
    fn bot(self) -> Bot {
        Bot::new(if self == Self::Bot { BotLevel::Hard } else { BotLevel::Idle }, Seat(0), 1)
    }

    /// How long a halt that waits for enemies lasts before they are destroyed for it.
    const fn patience_ticks(self) -> u32 {
        TICKS_PER_SECOND * if matches!(self, Self::Bot) { 90 } else { 10 }
    }
}

fn harmless(rules: Arc<Rules>, map: &Map) -> Starfighter {
    let mut setup = Setup::for_map(map, &[Player::Person, Player::Nobody], 1);
    setup.settings.remove(super::setting::START);
    let mut game = Starfighter { is_harmless: true, ..Starfighter::start(rules, map, &setup) };
    game.state.ships[0].shield_ticks = 0;
    game
}

fn advance(game: &mut Starfighter, bot: &mut Bot, events: &mut Vec<Event>) {
    events.clear();
    if let Some(keys) = bot.think(game) {
        game.obey(Seat(0), &keys, events);
    }
    game.world(events).step();
}

/// A level that can be wound to any moment. It keeps a state every two seconds, so going back is as quick
/// as going on.
pub struct Rehearsal {
    game: Starfighter,
    pilot: Pilot,
    bot: Bot,
    tick: Tick,
    events: Vec<Event>,
    kept: Vec<(State, Bot)>,
}

impl Rehearsal {
    /// # Errors
    /// The map's first fault.
    pub fn new(rules: Arc<Rules>, map: &Map, pilot: Pilot) -> Result<Self, Problem> {
        Runner::<Starfighter>::check_map(&rules, map)?;
        let (game, bot) = (harmless(rules, map), pilot.bot());
        let kept = vec![(game.state.clone(), bot.clone())];
        Ok(Self { game, pilot, bot, tick: Tick(0), events: Vec::new(), kept })
    }

    pub const fn game(&self) -> &Starfighter {
        &self.game
    }

    pub const fn tick(&self) -> Tick {
        self.tick
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Takes one tick. False at the level's end.
    pub fn step(&mut self) -> bool {
        if self.game.outcome().is_some() || self.tick >= LAST_TICK {
            return false;
        }
        advance(&mut self.game, &mut self.bot, &mut self.events);
        let state = &self.game.state;
        let next = state.level.script.get(usize::from(state.step)).map(|step| &step.does);
        if state.halted_ticks > self.pilot.patience_ticks()
            && !matches!(next, Some(Deed::Halt(Until::Seconds(_))))
        {
            self.game.world(&mut self.events).end_halt();
        }
        self.tick.0 += 1;
        if self.tick.0 == self.kept.len() as u32 * KEEP_EVERY_TICKS {
            self.kept.push((self.game.state.clone(), self.bot.clone()));
        }
        true
    }

    /// Goes to a tick, or to the level's end if that comes first.
    pub fn go_to(&mut self, tick: Tick) {
        let kept = ((tick.0 / KEEP_EVERY_TICKS) as usize).min(self.kept.len() - 1);
        if !(kept as u32 * KEEP_EVERY_TICKS..=tick.0).contains(&self.tick.0) {
            self.go_back(kept);
        }
        while self.tick < tick && self.step() {}
    }

    /// Goes to the first tick with no scene on which the map has scrolled this far, in fixed-point units.
    pub fn go_to_scroll(&mut self, scroll: i32) {
        let scroll = scroll.min(self.game.level.end);
        self.go_back(self.kept.partition_point(|(state, _)| state.scroll() < scroll).saturating_sub(1));
        let is_there =
            |state: &State| state.scroll() >= scroll && !matches!(state.phase, Phase::Scene { .. });
        while (self.tick == Tick(0) || !is_there(&self.game.state)) && self.step() {}
    }

    fn go_back(&mut self, kept: usize) {
        (self.game.state, self.bot) = self.kept[kept].clone();
        self.tick = Tick(kept as u32 * KEEP_EVERY_TICKS);
        self.events.clear();
    }
}

/// What a [`Range`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// With its own pattern and firing. It comes again whenever it has gone.
    Enemy(EnemyKind),
    /// Fired over and over by this enemy, which stands still.
    Firing(Firing, EnemyKind),
}

/// Empty space, with one enemy and a ship for it to aim at.
pub struct Range {
    game: Starfighter,
    subject: Subject,
    bot: Bot,
    events: Vec<Event>,
}

impl Range {
    pub fn new(rules: Arc<Rules>, subject: Subject, rank: u8, pilot: Pilot) -> Self {
        let mut map =
            Starfighter::blank_map(&rules, Starfighter::USUAL_SIZE).expect("the usual size is allowed");
        map.settings.set(super::setting::RANK, crate::content::Value::Number(rank.into()));
        Self { game: harmless(rules, &map), subject, bot: pilot.bot(), events: Vec::new() }
    }

    pub const fn game(&self) -> &Starfighter {
        &self.game
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn move_ship(&mut self, to: Offset) {
        self.game.state.ships[0].at = Ship::kept_in_view(to);
    }

    /// Has a ghost's ship hold these keys.
    pub fn hold(&mut self, keys: Keys) {
        self.game.state.ships[0].hold(keys);
    }

    pub fn step(&mut self) {
        let walls = &mut self.game.state.layers[2];
        if matches!(self.subject, Subject::Firing(..)) {
            (walls.speed, walls.goal) = (0, 0);
        }
        walls.offset = 0;
        if self.game.state.enemies.is_empty() {
            self.bring_subject();
        }
        advance(&mut self.game, &mut self.bot, &mut self.events);
    }

    fn bring_subject(&mut self) {
        let (Subject::Enemy(kind) | Subject::Firing(_, kind)) = self.subject;
        let (rules, thing) = (self.game.rules(), Thing::Enemy(kind));
        let (x, course) = match self.subject {
            Subject::Enemy(_) => {
                (VIEW_BOUNDS.max.x + rules.reach(thing), Course::Pattern(rules[kind].pattern.id))
            }
            Subject::Firing(..) => (VIEW.width * CELL * 3 / 4, Course::Anchored),
        };
        let body = Body::new(Offset { x, y: VIEW_BOUNDS.max.y / 2 }, course, Mirror::default(), None);
        self.game.world(&mut self.events).add(thing, body);
        if let Subject::Firing(firing, _) = self.subject {
            self.game.state.enemies[0].gunner = Some(Gunner::new(firing, body.heading));
        }
    }
}
