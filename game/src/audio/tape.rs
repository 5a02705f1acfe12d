//! An output that hands the mixed samples to its owner, in place of a sound card.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use barchan_headless::sound::Sample;
use kira::backend::{Backend, Renderer};

#[derive(Clone, Default)]
pub struct Tape(Arc<Mutex<Option<Renderer>>>);

impl Tape {
    pub const RATE: u32 = 20_000;

    /// Mixes the next stretch of sound. Nothing plays but in here.
    pub fn record(&self, length: Duration) -> Vec<Sample> {
        let mut samples = vec![[0.0; 2]; (length.as_secs_f64() * f64::from(Self::RATE)).round() as usize];
        if let Some(renderer) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            renderer.on_start_processing();
            renderer.process(samples.as_flattened_mut(), 2);
        }
        samples
    }

    /// The amplitude of one frequency in the left channel of a recording.
    pub fn level_at(samples: &[Sample], hertz: f32) -> f32 {
        let turn = |index: usize| (index as f64 * f64::from(hertz) / f64::from(Self::RATE)).fract() as f32;
        let parts = samples
            .iter()
            .enumerate()
            .map(|(index, it)| egui::Vec2::angled(turn(index) * std::f32::consts::TAU) * it[0]);
        parts.fold(egui::Vec2::ZERO, |sum, part| sum + part).length() * 2.0 / samples.len() as f32
    }
}

impl Backend for Tape {
    type Settings = Self;
    type Error = Infallible;

    fn setup(tape: Self, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((tape, Self::RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(renderer);
        Ok(())
    }
}
