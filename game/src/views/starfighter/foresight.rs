//! Shows a person's ship where their keys will have taken it, however far away the room is.

use barchan_shared::games::starfighter::{Phase, Ship, TICKS_PER_SECOND};
use egui::Vec2;

use super::{Stage, scene::cells};

/// A wrong guess has shrunk to a third after this long.
const SETTLING_SECONDS: f32 = 0.06;
/// A place that is further off than this is no wrong guess, but a new start.
const LEAP_CELLS: f32 = 3.0;

/// One ship's place on the screen, in cells of the view.
#[derive(Default)]
pub struct Foresight(Option<Vec2>);

impl Foresight {
    /// The place and the velocity to show after a frame that took `seconds` of play. `None` for a ship that
    /// this window does not steer.
    pub fn advance(&mut self, stage: &Stage<'_>, ship: &Ship, seconds: f32) -> Option<(Vec2, Vec2)> {
        let forecast = stage.forecast(ship.seat);
        if forecast.is_empty() || stage.state().phase != Phase::Flying {
            self.0 = None;
            return None;
        }
        let ahead = ship.foreseen(stage.game().rules(), &forecast);
        let velocity = cells(ahead.moved);
        Some((self.follow(cells(ahead.at) - velocity * (1.0 - stage.progress), velocity, seconds), velocity))
    }

    /// Moves at the foreseen velocity, so that a key shows at once, and eases towards the foreseen place, so
    /// that neither a key between two ticks nor a change in the delay makes it jump.
    fn follow(&mut self, place: Vec2, velocity: Vec2, seconds: f32) -> Vec2 {
        let carried = self.0.map(|last| last + velocity * TICKS_PER_SECOND as f32 * seconds);
        let error = carried.map(|it| it - place).filter(|it| it.length() < LEAP_CELLS).unwrap_or_default();
        *self.0.insert(place + error * (-seconds / SETTLING_SECONDS).exp())
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn motion_is_even_at_any_refresh_rate_and_never_jumps_back_when_the_delay_changes() {
        let velocity = vec2(0.2, 0.0);
        for hertz in [30.0, 60.0, 75.0, 144.0, 240.0] {
            let (mut foresight, stride) = (Foresight::default(), 12.0 / hertz);
            let places: Vec<f32> = (0..100_u8)
                .map(|frame| {
                    let lead = if frame < 50 { velocity.x } else { 0.0 };
                    foresight.follow(vec2(f32::from(frame) * stride + lead, 0.0), velocity, 1.0 / hertz).x
                })
                .collect();
            let strides: Vec<f32> = places.array_windows().map(|[one, next]| (next - one) / stride).collect();
            assert!(strides[..49].iter().all(|it| (it - 1.0).abs() < 0.001), "{hertz}");
            assert!(strides[49..].iter().all(|it| (0.7..1.001).contains(it)), "{hertz}");
        }
    }
}
