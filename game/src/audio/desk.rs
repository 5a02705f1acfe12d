//! The part of the mix that runs on the audio thread: each bus's volume and ducking, the meters and the clock.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use barchan_headless::options::{Options, Volume};
use barchan_shared::content::sound::{Bus, BusMix};
use kira::{Decibels, Frame, effect::Effect, info::Info};

/// A bus sounds while it is louder than this, and for `HOLD` after, which bridges the gaps between words.
const AUDIBLE: f32 = 0.002;
const HOLD: Duration = Duration::from_millis(250);
/// The time constants of getting quieter and louder.
const DIP_SECONDS: f64 = 0.02;
const RISE_SECONDS: f64 = 0.15;

/// An `f32` that is never negative, so that its bits compare as it does.
#[derive(Default)]
struct Level(AtomicU32);

impl Level {
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    fn set(&self, level: f32) {
        self.0.store(level.to_bits(), Relaxed);
    }

    fn raise(&self, frames: &[Frame]) -> f32 {
        let peak = frames.iter().fold(0.0, |peak: f32, it| peak.max(it.left.abs()).max(it.right.abs()));
        self.0.fetch_max(peak.to_bits(), Relaxed);
        peak
    }

    fn take(&self) -> f32 {
        f32::from_bits(self.0.swap(0, Relaxed))
    }
}

#[derive(Default)]
struct Channel {
    /// How much of it the player has taken away, from 0 to 1.
    cut: Level,
    gain: Level,
    ducked_gain: Level,
    /// The number of the bus that it ducks under.
    under: AtomicUsize,
    sounds_until_nanos: AtomicU64,
    peak: Level,
}

/// The highest levels since they were last asked for. Full scale is 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peaks {
    /// By the bus's number, after its volume.
    pub buses: [f32; Bus::ALL.len()],
    pub output: f32,
}

#[derive(Default)]
pub struct Desk {
    channels: [Channel; Bus::ALL.len()],
    cut: Level,
    peak: Level,
    played_nanos: AtomicU64,
}

impl Desk {
    /// How much has been played.
    pub fn now(&self) -> Duration {
        Duration::from_nanos(self.played_nanos.load(Relaxed))
    }

    pub fn set(&self, bus: Bus, mix: BusMix) {
        let (channel, volume) = (&self.channels[bus as usize], f32::from(mix.volume_db));
        channel.gain.set(Decibels(volume).as_amplitude());
        channel.ducked_gain.set(Decibels(volume - mix.ducking.map_or(0.0, |it| it.db.into())).as_amplitude());
        channel.under.store(mix.ducking.map_or(bus, |it| it.under) as usize, Relaxed);
    }

    pub fn obey(&self, options: &Options) {
        // The square makes equal steps of a slider sound about equal.
        let cut = |volume: Volume| 1.0 - volume.share().powi(2);
        self.cut.set(cut(options.master_volume));
        for bus in Bus::ALL {
            self.channels[bus as usize].cut.set(match bus {
                Bus::Music => cut(options.music_volume),
                Bus::Effects if options.sound_effects => cut(options.effects_volume),
                Bus::Effects => 1.0,
                Bus::Voice => cut(options.voice_volume),
                Bus::Interface => cut(options.interface_volume),
            });
        }
    }

    pub fn take_peaks(&self) -> Peaks {
        Peaks { buses: self.channels.each_ref().map(|channel| channel.peak.take()), output: self.peak.take() }
    }
}

/// The effect on one bus.
pub struct Strip {
    desk: Arc<Desk>,
    bus: Bus,
    gain: f32,
}

impl Strip {
    pub fn new(desk: &Arc<Desk>, bus: Bus) -> Box<Self> {
        Box::new(Self { desk: Arc::clone(desk), bus, gain: 1.0 })
    }
}

impl Effect for Strip {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info<'_>) {
        let (channels, now) = (&self.desk.channels, self.desk.played_nanos.load(Relaxed));
        let sounds = |channel: &Channel| channel.sounds_until_nanos.load(Relaxed) > now;
        let own = &channels[self.bus as usize];
        let goal =
            if sounds(&channels[own.under.load(Relaxed)]) { own.ducked_gain.get() } else { own.gain.get() };
        let goal = goal * (1.0 - own.cut.get());
        // In silence there is no click to avoid.
        let pace =
            if sounds(own) { dt / if goal < self.gain { DIP_SECONDS } else { RISE_SECONDS } } else { 1.0 };
        for frame in frames.iter_mut() {
            self.gain += (goal - self.gain) * pace as f32;
            *frame *= self.gain;
        }
        if own.peak.raise(frames) > AUDIBLE {
            own.sounds_until_nanos.store(now + HOLD.as_nanos() as u64, Relaxed);
        }
    }
}

/// The last effect before the sound card.
pub struct Output(pub Arc<Desk>);

impl Effect for Output {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info<'_>) {
        let gain = 1.0 - self.0.cut.get();
        frames.iter_mut().for_each(|frame| *frame *= gain);
        self.0.peak.raise(frames);
        self.0.played_nanos.fetch_add((frames.len() as f64 * dt * 1e9).round() as u64, Relaxed);
    }
}
