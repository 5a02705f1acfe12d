//! The virtual network.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use super::*;
use crate::{
    math::Random,
    net::wire::{Knock, Proposal, Source},
    sim::{Runner, Tick, Ticks},
};

pub const STEP: Duration = Duration::from_millis(2);

/// What each line does to the messages on it, in each direction.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub delay_ms: u32,
    pub jitter_ms: u32,
    /// On average, a line stalls for up to three seconds, and breaks for up to eight, this often.
    pub mishap_seconds: Option<u32>,
}

/// Like a stream, it keeps its messages in order.
#[derive(Default)]
struct Pipe(VecDeque<(Duration, Vec<u8>)>);

impl Pipe {
    fn take(&mut self, now: Duration) -> Option<Vec<u8>> {
        self.0.pop_front_if(|(due, _)| *due <= now).map(|(_, message)| message)
    }
}

pub struct Person<R: Ruleset> {
    pub knock: Knock,
    pub guest: Guest,
    pub pilot: Option<Pilot<R>>,
    pub farewell: Option<Farewell>,
    /// `None` while their cable is out.
    pub id: Option<MemberId>,
    pub stalled_until: Duration,
    /// As in a hidden window, whose connection lives on.
    pub is_idle: bool,
    back_at: Option<Duration>,
    up: Pipe,
    down: Pipe,
}

pub struct Party<R: Ruleset> {
    pub lobby: Lobby,
    pub people: Vec<Person<R>>,
    pub weather: Weather,
    pub level: BotLevel,
    pub now: Duration,
    pub log: Vec<Notice>,
    pub basis: Arc<Basis<R>>,
    /// While it is set, clients are held against every checksum that the room has had.
    pub audit: Option<Audit>,
    connections: u64,
    random: Random,
}

/// Compares far more often than a match does by itself, so that a short one is tested too.
#[derive(Default)]
pub struct Audit {
    /// Of the room's states, each with its tick.
    checksums: BTreeSet<String>,
    pub comparisons: u32,
}

pub fn knock(name: &str, password: &str) -> Knock {
    Knock { name: name.to_owned(), pass: Digest::of(name), password: password.to_owned() }
}

impl<R: Ruleset> Party<R> {
    /// A lobby whose host has proposed the map, with every seat open. People are named A, B and so on.
    pub fn gather(basis: Basis<R>, people: u8, password: &str, seed: u64) -> Self {
        let mut party = Self {
            lobby: Lobby::new(RoomId(1), "Test", password, seed, Duration::ZERO),
            people: Vec::new(),
            weather: Weather::default(),
            level: BotLevel::Idle,
            now: Duration::ZERO,
            log: Vec::new(),
            basis: Arc::new(basis),
            audit: None,
            connections: 0,
            random: Random::new(seed),
        };
        party.come(knock("A", password));
        party.propose(&party.basis.map.clone());
        (1..people).for_each(|at| _ = party.come(knock(&char::from(b'A' + at).to_string(), password)));
        party
    }

    pub fn propose(&mut self, map: &Map) {
        let goods = [Goods::new(map.to_ron()), Goods::new(self.basis.rules_text())];
        let setup = Setup::for_map(map, &[Player::Person], 0);
        let source = Source::Fresh { map: goods[0].ware(), rules: goods[1].ware(), setup };
        self.people[0].guest.propose(Proposal { source, art: None }, goods);
        self.pass(1);
    }

    /// Gives the newcomer's place among the people.
    pub fn come(&mut self, knock: Knock) -> usize {
        let (guest, up, down, stalled_until) = Default::default();
        let (pilot, farewell, id, is_idle, back_at) = Default::default();
        self.people.push(Person {
            knock,
            guest,
            pilot,
            farewell,
            id,
            stalled_until,
            is_idle,
            back_at,
            up,
            down,
        });
        self.plug_in(self.people.len() - 1);
        self.pass(1);
        self.people.len() - 1
    }

    /// The lobby is not told.
    pub fn unplug(&mut self, who: usize) {
        let person = &mut self.people[who];
        (person.id, person.up, person.down) = Default::default();
        person.guest.disconnect();
    }

    pub fn plug_in(&mut self, who: usize) {
        self.connections += 1;
        (self.people[who].id, self.people[who].farewell) = (Some(MemberId(self.connections)), None);
        self.lobby.admit(MemberId(self.connections), &self.people[who].knock, self.now);
    }

    pub fn ask(&mut self, who: usize, request: Request) {
        self.people[who].guest.send(request);
        self.pass(1);
    }

    pub fn change_seat(&mut self, who: usize, seat: Seat, change: impl FnOnce(&mut SeatSetup)) {
        let mut given = self.plan().setup.seats[seat.index()].clone();
        change(&mut given);
        self.ask(who, Request::SetSeat(seat, given));
    }

    pub fn act(&mut self, who: usize, action: &Action<R::Order>) {
        self.people[who].guest.send(Request::Act(packing::pack(action)));
    }

    pub fn start(&mut self) {
        self.people.iter_mut().for_each(|person| person.guest.send(Request::Ready(true)));
        self.pass(1);
        self.ask(0, Request::Start);
        assert!(self.lobby.shown().running().is_some(), "{:?}", self.refusals(0));
    }

    pub fn plan(&self) -> &PlanView {
        self.lobby.shown().plan.as_ref().unwrap()
    }

    pub fn client(&self, who: usize) -> &Client<R> {
        self.people[who].pilot.as_ref().unwrap().client().unwrap()
    }

    pub fn tick(&self, who: usize) -> Tick {
        self.client(who).runner().tick()
    }

    pub fn heard(&self, who: usize) -> impl Iterator<Item = &Notice> {
        self.people[who].guest.lines().iter().map(|(_, notice)| notice)
    }

    pub fn refusals(&self, who: usize) -> Vec<&str> {
        self.heard(who)
            .filter_map(
                |notice| if let Notice::Refused { cause } = notice { Some(cause.as_str()) } else { None },
            )
            .collect()
    }

    pub fn heals(&self) -> Vec<&Heal> {
        self.people.iter().flat_map(|person| &person.pilot).flat_map(Pilot::heals).collect()
    }

    pub fn pass(&mut self, seconds: u32) {
        (0..Duration::from_secs(seconds.into()).as_millis() / STEP.as_millis()).for_each(|_| self.step());
    }

    fn arrival(&mut self) -> Duration {
        let Weather { delay_ms, jitter_ms, .. } = self.weather;
        self.now + Duration::from_millis((delay_ms + self.random.below(jitter_ms)).into())
    }

    fn brew_mishap(&mut self, who: usize) {
        if self.people[who].back_at.take_if(|due| *due <= self.now).is_some() {
            self.plug_in(who);
        }
        let Some(seconds) = self.weather.mishap_seconds.filter(|_| self.people[who].id.is_some()) else {
            return;
        };
        match self.random.below(seconds * 1000 / STEP.as_millis() as u32) {
            0 => {
                self.people[who].stalled_until =
                    self.now + Duration::from_millis(self.random.below(3000).into())
            }
            1 => {
                self.unplug(who);
                self.people[who].back_at =
                    Some(self.now + Duration::from_millis(self.random.below(8000).into()));
            }
            _ => {}
        }
    }

    pub fn step(&mut self) {
        self.now += STEP;
        for who in 0..self.people.len() {
            self.brew_mishap(who);
            self.step_person(who);
        }
        let (due, shown) = (self.lobby.due_at(), self.lobby.shown().running().map(|play| play.pace));
        self.lobby.advance(self.now);
        let may_have_ticked = due <= self.now || self.lobby.due_at() != due || shown.is_none();
        if let Some(audit) = self.audit.as_mut().filter(|_| may_have_ticked) {
            audit.checksums.extend(self.lobby.checksum().map(|it| it.to_string()));
        }
        while let Some(output) = self.lobby.poll() {
            match output {
                Output::Send(id, parcel) => {
                    let due = self.arrival();
                    let person = self.people.iter_mut().find(|person| person.id == Some(id));
                    person.into_iter().for_each(|it| it.down.0.push_back((due, parcel.bytes().to_vec())));
                }
                Output::Log(notice) => self.log.push(notice),
                Output::Close(_) | Output::Dismissed(..) | Output::Listed(_) => {}
            }
        }
    }

    fn step_person(&mut self, who: usize) {
        let (now, due) = (self.now, self.arrival());
        let person = &mut self.people[who];
        if let Some(id) = person.id.filter(|_| now >= person.stalled_until) {
            while let Some(message) = person.up.take(now) {
                self.lobby.handle(id, &message, now);
            }
            while let Some(message) = person.down.take(now) {
                person.farewell = person.guest.handle(&message, now).unwrap();
            }
        }
        let running = person.guest.view().running().map(|play| play.id).filter(|_| !person.is_idle);
        if let Some(id) = running.filter(|&id| person.pilot.as_ref().is_none_or(|pilot| pilot.id() != id)) {
            person.pilot = Some(Pilot::new(&mut person.guest, id, Arc::clone(&self.basis), self.level));
        }
        if let Some(pilot) = &mut person.pilot {
            let before = pilot.client().map(|client| client.runner().tick());
            pilot.advance(&mut person.guest, now).unwrap();
            let is_due =
                |runner: &&Runner<R>| Some(runner.tick()) != before && runner.tick().is_due(Ticks(10), 0);
            if let Some((audit, runner)) =
                self.audit.as_mut().zip(pilot.client().map(Client::runner).filter(is_due))
            {
                assert!(audit.checksums.contains(&runner.checksum().to_string()), "{:?}", runner.tick());
                audit.comparisons += 1;
            }
        }
        person.up.0.extend(std::iter::from_fn(|| person.guest.poll(now)).map(|message| (due, message)));
        if let Some(farewell) = person.farewell.as_ref().filter(|_| person.id.is_some()) {
            person.back_at = (farewell.is_passing() && person.guest.room().is_some())
                .then_some(now + Duration::from_secs(1));
            self.unplug(who);
        }
    }
}
