//! Work that runs in the background, so that the window stays live.

use std::{sync::mpsc, thread};

use egui::Context;

use crate::text;

/// A result that is on its way. The window repaints when it arrives; dropping the task discards it.
pub struct Task<T> {
    receiver: mpsc::Receiver<T>,
    result: Option<T>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (ctx, (sender, receiver)) = (ctx.clone(), mpsc::channel());
        let language = text::language();
        thread::spawn(move || {
            text::speak(language);
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { receiver, result: None }
    }

    /// The result, once it is there.
    pub fn get(&mut self) -> Option<&mut T> {
        if self.result.is_none() {
            self.result = self.receiver.try_recv().ok();
        }
        self.result.as_mut()
    }

    /// Takes the result out, once it is there.
    pub fn take(&mut self) -> Option<T> {
        self.get()?;
        self.result.take()
    }
}

/// A value that is worked out in the background from a key, and again when that changes. One task runs at a
/// time, however fast the key does.
pub struct Derived<K, T> {
    latest: Option<(K, T)>,
    running: Option<(K, Task<T>)>,
}

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self { latest: None, running: None }
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Derived<K, T> {
    /// The latest value, and whether it is that of this key.
    pub fn get(
        &mut self,
        ctx: &Context,
        key: &K,
        work: impl FnOnce(K) -> T + Send + 'static,
    ) -> Option<(&T, bool)> {
        if let Some(value) = self.running.as_mut().and_then(|(_, task)| task.take()) {
            self.latest = self.running.take().map(|(key, _)| (key, value));
        }
        let is_current = self.latest.as_ref().is_some_and(|(known, _)| known == key);
        if !is_current && self.running.is_none() {
            let own = key.clone();
            self.running = Some((key.clone(), Task::spawn(ctx, move || work(own))));
        }
        self.latest.as_ref().map(|(_, value)| (value, is_current))
    }

    /// With its key.
    pub const fn latest(&self) -> Option<&(K, T)> {
        self.latest.as_ref()
    }
}
