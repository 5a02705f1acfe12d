//! The sound cards that there are to play through.

use std::any::Any;

use kira::{
    AudioManagerSettings, DefaultBackend,
    backend::{
        Backend,
        cpal::{
            CpalBackendSettings,
            cpal::{
                self,
                traits::{DeviceTrait, HostTrait},
            },
        },
    },
};

use super::{Tape, mixer::Mixer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    /// It stays the same from run to run.
    pub id: String,
    pub name: String,
}

/// A mixer, and what keeps its output open.
pub struct Opening(pub(super) Mixer, pub(super) Box<dyn Any>);

impl Opening {
    fn through<B: Backend + 'static>(settings: AudioManagerSettings<B>, seed: u64) -> Option<Self> {
        Mixer::new(settings, seed).map(|(mixer, manager)| Self(mixer, Box::new(manager)))
    }

    /// It makes the same random choices each time.
    pub fn onto(tape: &Tape) -> Option<Self> {
        Self::through(
            AudioManagerSettings::<Tape> { backend_settings: tape.clone(), ..Default::default() },
            1,
        )
    }
}

pub trait Outputs: Send + Sync {
    /// This may take a while.
    fn list(&self) -> Vec<Device>;
    /// An empty `id` stands for the usual device.
    fn open(&self, id: &str) -> Option<Opening>;
}

pub struct SoundCards;

impl Outputs for SoundCards {
    fn list(&self) -> Vec<Device> {
        let describe = |device: cpal::Device| {
            Some(Device {
                id: device.id().ok()?.to_string(),
                name: device.description().ok()?.name().to_owned(),
            })
        };
        cpal::default_host().output_devices().into_iter().flatten().filter_map(describe).collect()
    }

    fn open(&self, id: &str) -> Option<Opening> {
        let device =
            if id.is_empty() { None } else { Some(cpal::default_host().device_by_id(&id.parse().ok()?)?) };
        let backend_settings = CpalBackendSettings { device, config: None };
        let settings = AudioManagerSettings::<DefaultBackend> { backend_settings, ..Default::default() };
        Opening::through(settings, crate::play::fresh_seed())
    }
}
