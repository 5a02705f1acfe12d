//! A limit on a rate, which lets a burst through.

use std::time::Duration;

/// The generic cell rate algorithm, on the caller's clock.
#[derive(Clone, Copy)]
pub struct Allowance {
    unit_time: Duration,
    burst_time: Duration,
    /// When all that has been spent will have been earned.
    even_at: Duration,
}

impl Allowance {
    pub fn new(per_second: u32, burst: u32) -> Self {
        let unit_time = Duration::from_secs(1) / per_second;
        Self { unit_time, burst_time: unit_time * burst, even_at: Duration::ZERO }
    }

    /// Spends `units` if that many are left, and says whether it did.
    pub fn spend(&mut self, units: u32, now: Duration) -> bool {
        let even_at = self.even_at.max(now) + self.unit_time * units;
        let is_left = even_at <= now + self.burst_time;
        if is_left {
            self.even_at = even_at;
        }
        is_left
    }

    /// When one unit will be left.
    pub fn free_at(&self) -> Duration {
        (self.even_at + self.unit_time).saturating_sub(self.burst_time)
    }
}
