//! The `rooms` command.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use clap::Args;
use serde_json::json;

use super::{CliError, Verdict, print, print_json, warn};
use crate::{
    net::{Address, Answer, Scout, Sighting},
    store::Home,
};

const LAN_PATIENCE: Duration = Duration::from_secs(3);
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(2);
pub(super) const NONE_ON_LAN: &str = "no room was found on the local network. Either nobody is hosting, the server \
    was started without --announce, or a firewall or router blocks mDNS (UDP port 5353); try the server's address";

#[derive(Args)]
pub struct Rooms {
    /// The servers to ask [default: those on the local network]
    #[arg(value_name = "ADDR")]
    servers: Vec<Address>,
    #[arg(long)]
    json: bool,
}

/// Waits until each has answered, or has failed to.
pub(super) fn ask(home: &Home, servers: Vec<Address>) -> Vec<Sighting> {
    let scout = Scout::of_servers(home.clone(), servers, None, Arc::new(|| ()));
    while scout.sightings().iter().any(|sighting| sighting.answer.is_none()) {
        thread::sleep(POLL_INTERVAL);
    }
    scout.sightings()
}

/// Looks on the local network until what is seen `is_enough`, or `patience` has run out.
pub(super) fn look_around(
    home: &Home,
    patience: Duration,
    is_enough: impl Fn(&[Sighting]) -> bool,
) -> Result<Vec<Sighting>, CliError> {
    let (scout, began) = (Scout::of_lan(home.clone(), Arc::new(|| ()))?, Instant::now());
    while began.elapsed() < patience && !is_enough(&scout.sightings()) {
        thread::sleep(POLL_INTERVAL);
    }
    Ok(scout.sightings())
}

impl Rooms {
    pub(super) fn run(self) -> Result<Verdict, CliError> {
        let home = Home::from_environment();
        let sightings = if self.servers.is_empty() {
            look_around(&home, LAN_PATIENCE, |_| false)?
        } else {
            ask(&home, self.servers)
        };
        let (mut answers, mut verdict) = (Vec::new(), Verdict::Fine);
        if sightings.is_empty() {
            warn(NONE_ON_LAN);
        }
        for Sighting { address, answer } in sightings {
            match answer.transpose() {
                Ok(answer) => answers.extend(answer.map(|answer| (address, answer))),
                Err(trouble) => {
                    warn(format_args!("error: {trouble}"));
                    verdict = Verdict::Failed;
                }
            }
        }
        if self.json {
            let server = |(address, Answer { listing, ping }): &(Address, Answer)| {
                let rooms: Vec<_> = listing.rooms.iter().map(|(_, room)| room).collect();
                json!({"address": address, "name": listing.name, "ping_ms": ping.as_millis() as u64, "rooms": rooms})
            };
            print_json(&answers.iter().map(server).collect::<Vec<_>>())?;
            return Ok(verdict);
        }
        for (address, Answer { listing, ping }) in answers {
            print(format_args!("{address}  {:?}  {} ms\n", listing.name, ping.as_millis()))?;
            for (_, room) in listing.rooms {
                let state = if room.is_playing { "playing" } else { "waiting" };
                let lock = if room.has_password { ", password" } else { "" };
                let (name, game, map, players, seats) =
                    (room.name, room.game, room.map, room.players, room.seats);
                print(format_args!(
                    "  {name:?}: {game} on {map:?}, {players} of {seats} players, {state}{lock}\n"
                ))?;
            }
        }
        Ok(verdict)
    }
}
