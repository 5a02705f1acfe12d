//! A real server and bots as its guests, over QUIC on the loopback interface, in real time.

use std::{
    net::Ipv4Addr,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use barchan_shared::{
    archive::{Basis, Label, Save},
    content::map::Map,
    games::{Game, strategy::Strategy},
    net::{Client, Pilot, Room},
    sim::{BotLevel, Player, Ruleset, Setup},
};
use cpu_time::{ProcessTime, ThreadTime};

use super::{Figures, armies, figures, millis, rounded};
use crate::{
    net::{
        Call, Config, Equipment, Errand, GUESTS, Line, Offering, Robot, Server, ServerKind, Status, Trouble,
    },
    playtest,
    store::{Content, FileProblem, Home, StoredMatch, write_save},
};

/// By then bases are built and armies are fighting.
const MINUTES_PLAYED: u32 = 8;
const ROOMS: usize = 100;
const REJOINS: usize = 7;
const REJOIN_UNITS: u32 = 2000;
const POLL_INTERVAL: Duration = Duration::from_millis(2);

type Guests = Vec<Robot<Strategy>>;

/// The fields are dropped in this order.
struct Rig {
    server: Server,
    folder: tempfile::TempDir,
}

impl Rig {
    fn new() -> Result<Self, Trouble> {
        let folder =
            tempfile::tempdir().map_err(|error| FileProblem::unwritable(&std::env::temp_dir(), &error))?;
        let mut config = Config::listening_on((Ipv4Addr::LOCALHOST, 0).into());
        config.connections_per_address = 8 * ROOMS;
        Ok(Self { server: Server::start(Home::at(folder.path()), config, ServerKind::Dedicated)?, folder })
    }

    /// A match that hard bots have played for a while, with people in all its seats.
    fn match_in_progress(&self, basis: &Arc<Basis<Strategy>>) -> Result<StoredMatch, Trouble> {
        let setup = |player| Setup::for_map(&basis.map, &[player], 1);
        let mut room =
            Room::<Strategy>::open(Arc::clone(&basis.rules), &basis.map, setup(Player::Bot(BotLevel::Hard)))?;
        playtest::play(&mut room, MINUTES_PLAYED, |_| ());
        let client = Client::new(
            Arc::clone(&basis.rules),
            setup(Player::Person),
            Vec::new(),
            room.runner().snapshot(),
        );
        let (file, label) =
            (self.folder.path().join("match.save"), Label::new(&basis.map, client.setup(), 0));
        write_save(&file, &Save::of_client(&client, Arc::clone(basis), label))?;
        Ok(StoredMatch::open(&file)?)
    }

    /// Returns once the line is in a room that has a plan, or that it has just made.
    fn call(&self, errand: Errand, player: usize) -> Result<Arc<Line>, Trouble> {
        let needs_plan = matches!(errand, Errand::Join(_));
        let call = Call {
            address: self.server.address().into(),
            errand,
            name: player.to_string(),
            password: String::new(),
        };
        let line = Line::open(Home::at(self.folder.path()), call, Arc::new(|| ()));
        loop {
            match line.status() {
                Status::Connected if !needs_plan || line.with(|it| it.view().plan.is_some()) => {
                    return Ok(Arc::new(line));
                }
                Status::Ended(trouble) | Status::Mending(trouble) => return Err(trouble),
                _ => thread::sleep(POLL_INTERVAL / 4),
            }
        }
    }

    fn gather(&self, offering: Offering, basis: &Arc<Basis<Strategy>>) -> Result<Guests, Trouble> {
        let (host, players) = (self.call(Errand::Create(String::new()), 0)?, basis.map.seats().len());
        offering.propose(&host);
        let room = host.with(|guest| guest.room());
        let lines =
            [Ok(host)].into_iter().chain((1..players).map(|player| self.call(Errand::Join(room), player)));
        lines.map(|line| Ok(Robot::new(line?, Arc::clone(basis), BotLevel::Hard, Some(players)))).collect()
    }
}

fn ticks(guest: &Robot<Strategy>) -> Option<u32> {
    Some(guest.pilot()?.client()?.runner().tick().0)
}

fn run_until(guests: &mut Guests, is_done: impl Fn(&Guests) -> bool) -> Result<(), Trouble> {
    while !is_done(guests) {
        guests.iter_mut().try_for_each(Robot::advance)?;
        thread::sleep(POLL_INTERVAL);
    }
    Ok(())
}

fn run_for(guests: &mut Guests, time: Duration) -> Result<(), Trouble> {
    let until = Instant::now() + time;
    run_until(guests, |_| Instant::now() >= until)
}

fn begin(guests: &mut Guests) -> Result<(), Trouble> {
    run_until(guests, |guests| guests.iter().all(|guest| ticks(guest).is_some()))?;
    run_for(guests, Duration::from_secs(2))
}

fn units(guest: &Robot<Strategy>) -> usize {
    guest.pilot().and_then(Pilot::client).map_or(0, |client| client.runner().game().state().units.len())
}

/// What each player of a full map receives and sends, in the middle of a match.
///
/// # Errors
/// When the map cannot be played, or the loopback interface cannot be used.
pub fn traffic(content: &Content, map: Map, seconds: u32) -> Result<Figures, Trouble> {
    let (rig, basis) = (Rig::new()?, content.basis::<Strategy>(map)?);
    let mut guests = rig.gather(Offering::saved(content, &rig.match_in_progress(&basis)?)?, &basis)?;
    begin(&mut guests)?;
    let before: Vec<_> = guests.iter().map(|guest| guest.line.traffic()).collect();
    run_for(&mut guests, Duration::from_secs(seconds.into()))?;
    let grown = guests
        .iter()
        .map(|guest| guest.line.traffic())
        .zip(before)
        .map(|(now, then)| (now.0 - then.0, now.1 - then.1));
    let (received, sent) = grown.max_by_key(|(received, sent)| received + sent).unwrap_or_default();
    Ok(figures! {
        "players": guests.len(),
        "units": units(&guests[0]),
        "received_bytes_per_second": received / u64::from(seconds),
        "sent_bytes_per_second": sent / u64::from(seconds),
    })
}

/// From a new connection with nothing in memory until the match goes on for both players.
///
/// # Errors
/// The same.
pub fn rejoin(content: &Content, count: Option<u32>) -> Result<Figures, Trouble> {
    let (rig, map) = (Rig::new()?, armies(&*content.rules::<Strategy>()?, count.unwrap_or(REJOIN_UNITS))?);
    let offering =
        Offering::fresh(content, Game::Strategy, &map, Setup::for_map(&map, &[Player::Person], 1))?;
    let mut guests = rig.gather(offering, &content.basis(map)?)?;
    begin(&mut guests)?;
    let (room, first_units, mut times) =
        (guests[0].line.with(|guest| guest.room()), units(&guests[0]), Vec::new());
    for _ in 0..REJOINS {
        guests.pop().and_then(|guest| Arc::into_inner(guest.line)).into_iter().for_each(Line::cut);
        run_for(&mut guests, Duration::from_millis(200))?;
        let (began, stood_at) = (Instant::now(), ticks(&guests[0]));
        let line = rig.call(Errand::Join(room), 1)?;
        let plan = line.with(|guest| guest.view().plan.clone()).ok_or(Trouble::Lost)?;
        // A folder of its own, so that the map is fetched too.
        let home = Home::at(&rig.folder.path().join(times.len().to_string()));
        let equipment =
            Equipment::obtain(&Arc::downgrade(&line), &plan, &home, content)?.ok_or(Trouble::Lost)?;
        guests.push(Robot::new(line, equipment.content.basis(equipment.map)?, BotLevel::Hard, None));
        run_until(&mut guests, |guests| guests.iter().all(|guest| ticks(guest) > stood_at))?;
        times.push(began.elapsed());
    }
    times.sort_unstable();
    Ok(figures! {
        "units_start": first_units,
        "units_end": units(&guests[0]),
        "median_ms": millis(times[REJOINS / 2]),
        "worst_ms": millis(times[REJOINS - 1]),
    })
}

/// The CPU time of all of this program's threads but the two that play the guests.
fn server_time() -> Duration {
    let guests = GUESTS.block_on(GUESTS.spawn(async { ThreadTime::now().as_duration() })).unwrap_or_default();
    let own = ThreadTime::now().as_duration();
    ProcessTime::now().as_duration().saturating_sub(own + guests)
}

/// The server's load with every room in the middle of a match.
///
/// # Errors
/// The same.
pub fn rooms(content: &Content, map: Map, seconds: u32) -> Result<Figures, Trouble> {
    let (rig, basis, mut guests) = (Rig::new()?, content.basis::<Strategy>(map)?, Vec::new());
    let saved = rig.match_in_progress(&basis)?;
    for _ in 0..ROOMS {
        guests.extend(rig.gather(Offering::saved(content, &saved)?, &basis)?);
    }
    begin(&mut guests)?;
    let turns = |guest: &Robot<Strategy>| guest.line.with(|guest| guest.turns_received());
    let played = |guests: &Guests| guests.iter().map(turns).sum::<u64>() as f64 / guests.len() as f64;
    let (began, busy_before, ticks_before) = (Instant::now(), server_time(), played(&guests));
    run_for(&mut guests, Duration::from_secs(seconds.into()))?;
    let (elapsed, busy) = (began.elapsed(), server_time().saturating_sub(busy_before));
    let game_seconds = (played(&guests) - ticks_before) / f64::from(Strategy::TICKS_PER_SECOND);
    Ok(figures! {
        "rooms": ROOMS,
        "players": guests.len(),
        "units_per_room": units(&guests[0]),
        "server_cores": rounded(busy.div_duration_f64(elapsed)),
        "game_seconds_per_second": rounded(game_seconds / elapsed.as_secs_f64()),
    })
}
