//! Reads what a window paints or marks without a text of its own, and waits on the room.

use egui::{Key, Pos2, Shape, accesskit::Toggled};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{Field, ZOOM, seen};
use crate::driver::Window;

/// The middles of the places where the last frame painted these words.
fn places_of<A>(window: &Window<A>, words: &str) -> Vec<Pos2> {
    let shapes = window.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text() == words => Some(text.visual_bounding_rect().center()),
        _ => None,
    });
    shapes.collect()
}

impl Field {
    pub fn is_painted(&self, words: &str) -> bool {
        !places_of(&self.window, words).is_empty()
    }

    pub fn is_painted_near(&mut self, words: &str, cell: (i32, i32)) -> bool {
        let wanted = self.at(cell);
        places_of(&self.window, words).iter().any(|place| place.distance(wanted) < ZOOM)
    }

    pub fn until_painted(&mut self, words: &str) {
        self.window.wait_until(words, |window| !places_of(window, words).is_empty());
    }

    pub fn is_chosen(&self, button: &str) -> bool {
        self.window
            .0
            .query_all_by_label(button)
            .any(|it| it.accesskit_node().toggled() == Some(Toggled::True))
    }

    /// Pauses, and waits until the room has: only then does the window come to rest.
    pub fn pause(&mut self) {
        self.window.press(Key::P);
        self.window.wait_until("the room to pause", |window| !window.0.ctx.has_requested_repaint());
    }

    /// Waits longer than any order that has been given takes to reach the match.
    pub fn let_orders_land(&mut self) {
        self.window.0.step();
        let given_at = seen(&self.window).now();
        self.until("the orders", |seen| seen.now().0 > given_at.0 + 5);
    }
}
