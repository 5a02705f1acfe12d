//! The `join` command: a bot plays one network match, as a guest or as its host.

use std::{
    path::PathBuf,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use barchan_shared::{
    content::map::Seat,
    games::Game,
    net::{Notice, OnDrop, Options, Pace, Pilot, PlanView, wire::Request},
    sim::{BotLevel, Player, Ruleset, Setup},
    with_ruleset,
};
use clap::{Args, value_parser};
use serde_json::json;

use super::{
    CliError, Projects, Verdict, print, print_json,
    rooms::{self, NONE_ON_LAN, POLL_INTERVAL},
    warn,
};
use crate::{
    import,
    net::{Address, Call, Equipment, Errand, Line, Offering, Robot, Sighting, Status},
    store::{Content, FileProblem, Home, StoredMatch, is_stored_match},
};

const LAN_PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_MENDING: Duration = Duration::from_secs(60);

#[derive(Args)]
pub struct Join {
    /// The server [default: the first on the local network that has the room]
    #[arg(value_name = "ADDR")]
    server: Option<Address>,
    /// The room to join, or with --host to make [default: the first]
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// The player's name. Joining again under it takes the same seat
    #[arg(long, default_value = "Robot")]
    name: String,
    #[arg(long, default_value = "", hide_default_value = true)]
    password: String,
    #[arg(long, value_name = "LEVEL", default_value_t = BotLevel::Normal)]
    bot: BotLevel,
    /// Make a room for this map or save
    #[arg(long, value_name = "FILE")]
    host: Option<PathBuf>,
    /// Start once this many players are ready, this one included
    #[arg(long, value_name = "N", requires = "host", default_value_t = 2, value_parser = value_parser!(u8).range(1..=16))]
    players: u8,
    #[arg(long, value_name = "PERCENT", requires = "host", default_value_t = 100,
        value_parser = value_parser!(u16).range(i64::from(*Pace::SPEEDS_PERCENT.start())..=i64::from(*Pace::SPEEDS_PERCENT.end())))]
    speed: u16,
    /// Have a bot stand in for a player who is cut off, instead of pausing
    #[arg(long, requires = "host")]
    stand_in: bool,
    #[arg(long)]
    json: bool,
}

impl Join {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        let home = Home::from_environment();
        let content = self
            .host
            .as_ref()
            .map_or_else(|| projects.0.clone().unwrap_or_default(), |it| projects.content_for(it));
        let offering = self.host.as_ref().map(|file| offering(file, &content)).transpose()?;
        let (address, errand) = self.find(&home)?;
        let call = Call { address, errand, name: self.name.clone(), password: self.password.clone() };
        let line = Arc::new(Line::open(home.clone(), call, Arc::new(|| ())));
        let mut watch = Watch { line: &line, heard_until: None, broke_at: None };
        while line.status() != Status::Connected {
            watch.wait()?;
        }
        if let Some(offering) = offering {
            let on_drop = if self.stand_in { OnDrop::Bot } else { OnDrop::Pause };
            line.send(Request::SetOptions(Options {
                on_drop,
                speed_percent: self.speed,
                ..Options::default()
            }));
            offering.propose(&line);
        }
        loop {
            if let Some(plan) = line.with(|guest| guest.view().plan.clone())
                && let Some(equipment) = Equipment::obtain(&Arc::downgrade(&line), &plan, &home, &content)?
                && let Some(verdict) =
                    with_ruleset!(equipment.game, R => self.play::<R>(&mut watch, &plan, equipment))?
            {
                return Ok(verdict);
            }
            watch.wait()?;
        }
    }

    fn find(&self, home: &Home) -> Result<(Address, Errand), CliError> {
        let suitable = |sighting: &Sighting| {
            let listing = &sighting.answer.as_ref()?.as_ref().ok()?.listing;
            let errand = if self.host.is_some() {
                listing
                    .is_dedicated
                    .then(|| Errand::Create(self.room.clone().unwrap_or_else(|| self.name.clone())))
            } else {
                let is_wanted = |name: &str| {
                    self.room.as_ref().is_none_or(|it| it.trim().to_lowercase() == name.to_lowercase())
                };
                listing
                    .rooms
                    .iter()
                    .find(|(_, room)| is_wanted(&room.name))
                    .map(|(id, _)| Errand::Join(Some(*id)))
            };
            Some((sighting.address.clone(), errand?))
        };
        let sightings = match &self.server {
            Some(server) => rooms::ask(home, vec![server.clone()]),
            None => {
                rooms::look_around(home, LAN_PATIENCE, |seen| seen.iter().any(|it| suitable(it).is_some()))?
            }
        };
        sightings.iter().find_map(suitable).ok_or_else(|| {
            match (sightings.into_iter().find_map(|sighting| sighting.answer?.err()), &self.server) {
                (Some(trouble), _) => trouble.into(),
                (None, Some(server)) if self.host.is_some() => {
                    CliError::Call(format!("{server} takes no new rooms"))
                }
                (None, Some(server)) => {
                    CliError::Call(format!("{server} has no such room; `rooms` lists them"))
                }
                (None, None) => CliError::Call(NONE_ON_LAN.to_owned()),
            }
        })
    }

    /// `None` if the host has changed the plan, or given up the match.
    fn play<R: Ruleset>(
        &self,
        watch: &mut Watch<'_>,
        plan: &PlanView,
        it: Equipment,
    ) -> Result<Option<Verdict>, CliError> {
        let players = self.host.as_ref().map(|_| self.players.into());
        let mut robot = Robot::<R>::new(Arc::clone(watch.line), it.content.basis(it.map)?, self.bot, players);
        loop {
            let is_current = watch.line.with(|guest| match (robot.pilot(), guest.view()) {
                (Some(pilot), view) => view.play.as_ref().is_some_and(|play| play.id == pilot.id()),
                (None, view) => view.plan.as_ref().is_some_and(|now| now.wares().eq(plan.wares())),
            });
            if !is_current {
                return Ok(None);
            }
            robot.advance()?;
            if let Some(verdict) = robot.pilot().and_then(|pilot| self.report(pilot)) {
                return Ok(Some(verdict?));
            }
            watch.note()?;
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// A heal means that the simulation is not deterministic, which is a failure.
    fn report<R: Ruleset>(&self, pilot: &Pilot<R>) -> Option<std::io::Result<Verdict>> {
        let client = pilot.finished()?;
        let (outcome, runner, seat) = (client.outcome()?, client.runner(), client.seats().first());
        let (ticks, checksum) = (runner.tick().0, runner.checksum().to_string());
        let printed = if self.json {
            print_json(&json!({
                "seat": seat, "end": outcome.end, "winners": outcome.winners, "ticks": ticks, "checksum": checksum,
                "checks": pilot.checks(), "heals": pilot.heals(),
            }))
        } else {
            let named =
                |seat: &Seat| format!("seat {} {:?}", seat.0, client.setup().seats[seat.index()].name);
            let winners: Vec<String> = outcome.winners.iter().map(named).collect();
            let result = if winners.is_empty() { "nobody".to_owned() } else { winners.join(", ") };
            print(format_args!("won by {result} after {ticks} ticks, checksum {checksum}\n"))
        };
        Some(printed.map(|()| if pilot.heals().is_empty() { Verdict::Fine } else { Verdict::Failed }))
    }
}

fn offering(file: &std::path::Path, content: &Content) -> Result<Offering, FileProblem> {
    if is_stored_match(file) {
        return Offering::saved(content, &StoredMatch::open(file)?);
    }
    let map = import::open_map(file, content)?.map;
    let game = Game::named(&map.game).map_err(FileProblem::of(file))?;
    Offering::fresh(content, game, &map, Setup::for_map(&map, &[Player::Person], 0))
}

/// Tells of what happens on a line, and gives up on one that stays broken.
struct Watch<'a> {
    line: &'a Arc<Line>,
    heard_until: Option<Duration>,
    broke_at: Option<Instant>,
}

impl Watch<'_> {
    fn wait(&mut self) -> Result<(), CliError> {
        thread::sleep(POLL_INTERVAL);
        self.note()?;
        if let Status::Ended(trouble) = self.line.status() { Err(trouble.into()) } else { Ok(()) }
    }

    fn note(&mut self) -> Result<(), CliError> {
        let (news, is_waiting): (Vec<_>, _) = self.line.with(|guest| {
            let news =
                guest.lines().iter().filter(|(came, _)| Some(*came) > self.heard_until).cloned().collect();
            (news, guest.is_host() && guest.view().plan.is_none())
        });
        for (came, notice) in news {
            self.heard_until = Some(came);
            match notice {
                // Its map was refused, and it has no other.
                Notice::Refused { cause } if is_waiting => return Err(CliError::Call(cause)),
                Notice::Ended { .. } => {}
                notice => warn(format_args!("{notice:?}")),
            }
        }
        match self.line.status() {
            Status::Mending(trouble)
                if self.broke_at.get_or_insert_with(Instant::now).elapsed() > LONGEST_MENDING =>
            {
                return Err(trouble.into());
            }
            Status::Mending(_) => {}
            _ => self.broke_at = None,
        }
        Ok(())
    }
}
