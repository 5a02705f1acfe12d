//! Plays one match in a room, and keeps its files if asked to.

use std::{path::PathBuf, sync::Arc};

use barchan_shared::{
    archive::{Basis, Kind, Label, Save},
    content::map::Seat,
    net::Room,
    sim::{Player, Ruleset, Tick},
};

use super::{Ending, MatchReport, SeatReport};
use crate::store::{FileProblem, Recording, unix_seconds_now, write_save};

/// Plays until the match ends or its clock shows `minutes`. `watch` sees the room before the first
/// tick and after each. The report names no map or file.
pub fn play<R: Ruleset>(room: &mut Room<R>, minutes: u32, mut watch: impl FnMut(&Room<R>)) -> MatchReport {
    let last_tick = minutes.saturating_mul(60 * R::TICKS_PER_SECOND);
    let mut unit_updates = 0;
    watch(room);
    while room.outcome().is_none() && room.runner().tick().0 < last_tick {
        room.tick();
        unit_updates += room.runner().game().live_objects() as u64;
        watch(room);
    }
    let (runner, outcome, setup) = (room.runner(), room.outcome(), room.setup());
    let seat_report = |seat: Seat| {
        let standing = runner.game().standing(seat);
        let bot = if let Player::Bot(level) = setup.seats[seat.index()].player { Some(level) } else { None };
        SeatReport {
            bot,
            score: standing.score,
            figures: standing.figures.into_iter().collect(),
            particulars: runner.game().particulars(seat).into_iter().collect(),
        }
    };
    MatchReport {
        map: String::new(),
        project: None,
        seed: setup.seed,
        ticks: runner.tick().0,
        game_seconds: f64::from(runner.tick().0) / f64::from(R::TICKS_PER_SECOND),
        unit_updates,
        end: outcome.map_or(Ending::TimeLimit, |outcome| Ending::Decided(outcome.end)),
        winners: outcome.map(|outcome| outcome.winners.clone()).unwrap_or_default(),
        checksum: runner.checksum().to_string(),
        seats: Seat::all(setup.seats.len()).map(seat_report).collect(),
        replay: None,
        save: None,
    }
}

/// Where each match's replay goes, and any save.
#[derive(Clone, Debug)]
pub struct Output {
    pub folder: PathBuf,
    pub save_at: Option<Tick>,
}

impl Output {
    /// Plays a match, and writes files that are called `name` and its seed.
    pub(super) fn play<R: Ruleset>(
        &self,
        name: &str,
        basis: &Arc<Basis<R>>,
        mut room: Room<R>,
        minutes: u32,
    ) -> Result<MatchReport, FileProblem> {
        let label = Label::new(&basis.map, room.setup(), unix_seconds_now());
        let file = |kind: Kind| self.folder.join(format!("{name}-{}.{kind}", label.setup.seed));
        let recording = Recording::start(file(Kind::Replay), Arc::clone(basis), label.clone(), room.runner());
        let mut save = None;
        let first_tick = room.runner().tick();
        let report = play(&mut room, minutes, |room| {
            if room.runner().tick() > first_tick {
                recording.add(room.last_turn().clone(), room.runner());
            }
            if self.save_at == Some(room.runner().tick()) {
                save = Some(Save::of(room, Arc::clone(basis), label.clone()));
            }
        });
        let replay = recording.finish(room.runner())?.display().to_string();
        save.iter().try_for_each(|save| write_save(&file(Kind::Save), save))?;
        let save = save.map(|_| file(Kind::Save).display().to_string());
        Ok(MatchReport { replay: Some(replay), save, ..report })
    }
}
