//! A state of Final Starfighter, as the previews of levels and of rules show it.

use barchan::{
    StarfighterScene,
    draw::{Art, Camera},
    t,
    ui::theme,
};
use barchan_shared::{
    games::starfighter::Starfighter,
    math::{CELL, Decimal, Offset, Point},
    sim::Ruleset,
};
use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Vec2, vec2};

pub fn cells(offset: Offset) -> Vec2 {
    vec2(offset.x as f32, offset.y as f32) / CELL as f32
}

/// To the nearest multiple of `grain` thousandths of a cell.
pub fn point(cells: Vec2, grain: i32) -> Point {
    let round = |cells: f32| Decimal((cells * 1000.0 / grain as f32).round() as i32 * grain);
    Point(round(cells.x), round(cells.y))
}

/// The camera's cells are the view's.
pub fn draw(painter: &Painter, game: &Starfighter, art: &Art, camera: &Camera, seconds: f32, outlines: bool) {
    let (scene, state, rules) =
        (StarfighterScene::new(game, &art.atlas, camera, seconds), game.state(), game.rules());
    let painter = painter.with_clip_rect(scene.view());
    scene.draw(&painter);
    if outlines {
        let walls = state.walls.iter().map(|it| (&it.body, &rules[it.kind].outline));
        let bodies = walls.chain(state.enemies.iter().map(|it| (&it.body, &rules[it.kind].outline)));
        let placed =
            bodies.map(|(body, it)| Vec::from_iter(it.corners().iter().map(|&it| body.at + body.faced(it))));
        let ship = |at: Offset| Vec::from_iter(rules.ship.outline.corners().iter().map(|&it| at + it));
        for corners in placed.chain(state.flying().map(|it| ship(it.at))) {
            let corners = corners.into_iter().map(|it| scene.to_screen(cells(it))).collect();
            painter.add(Shape::closed_line(corners, (1.0, theme::GOOD)));
        }
    }
}

/// How many enemies and shots there are, in words.
pub fn census(game: &Starfighter) -> String {
    t!("level-census", enemies = game.state().enemies.len(), shots = game.state().enemy_shots.len())
}

pub fn subtitle(painter: &Painter, view: Rect, text: &str, colour: Color32) {
    let galley = painter.layout(text.to_owned(), FontId::proportional(13.0), colour, view.width() - 32.0);
    let place = Align2::CENTER_BOTTOM.align_size_within_rect(galley.size(), view.shrink(10.0));
    painter.rect_filled(place.expand(4.0), theme::ROUNDING, theme::SCRIM);
    painter.galley(place.min, galley, colour);
}
