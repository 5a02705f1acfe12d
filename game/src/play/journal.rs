//! What the log says of a match: who plays, who goes out, how it ends, and how smoothly it ran.

use barchan_shared::{content::map::Seat, net::Client, sim::Ruleset};
use egui::Context;

use super::Fixture;

/// Frames are counted by whole milliseconds, up to this many.
const LONGEST_MS: usize = 250;

pub struct Journal {
    out: Vec<Seat>,
    has_ended: bool,
    frames: [u32; LONGEST_MS + 1],
    was_running: bool,
}

impl Journal {
    pub fn begin<R: Ruleset>(fixture: &Fixture, client: &Client<R>) -> Self {
        let (setup, tick) = (client.setup(), client.runner().tick().0);
        let players: Vec<_> = setup.seats.iter().map(|seat| seat.player).collect();
        tracing::info!(game = R::NAME, map = ?fixture.map.about.title, seed = setup.seed, ?players, tick, "a match begins");
        Self { out: Vec::new(), has_ended: false, frames: [0; _], was_running: false }
    }

    /// Call on every frame. One that follows a standstill is not timed.
    pub fn note<R: Ruleset>(&mut self, ctx: &Context, client: &Client<R>, is_running: bool) {
        if std::mem::replace(&mut self.was_running, is_running) {
            self.frames
                [((ctx.input(|input| input.unstable_dt) * 1000.0).round() as usize).min(LONGEST_MS)] += 1;
        }
        let tick = client.runner().tick().0;
        for seat in client.setup().taken_seats() {
            if !self.out.contains(&seat) && client.runner().game().standing(seat).is_out {
                tracing::info!(seat = seat.0, tick, "a seat is out");
                self.out.push(seat);
            }
        }
        if let Some(outcome) = client.outcome().filter(|_| !std::mem::replace(&mut self.has_ended, true)) {
            tracing::info!(end = ?outcome.end, winners = ?outcome.winners, tick, "the match has ended");
        }
    }

    pub fn end<R: Ruleset>(&self, client: &Client<R>) {
        let frames: u32 = self.frames.iter().sum();
        let within = |percent: u64| {
            let sums = self.frames.iter().scan(0, |sum, &count| {
                *sum += u64::from(count);
                Some(*sum)
            });
            sums.take_while(|sum| sum * 100 < u64::from(frames) * percent).count()
        };
        let (tick, median_ms, p99_ms) = (client.runner().tick().0, within(50), within(99));
        tracing::info!(tick, frames, median_ms, p99_ms, "the match is left");
    }
}
