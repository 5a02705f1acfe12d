//! Walls and watchtowers.

use super::*;
use crate::math::CellRect;

fn walls(story: &Story) -> Vec<Cell> {
    let walls =
        story.seen(US).own_buildings().filter(|it| story.rules()[it.kind].is_wall && it.is_finished());
    walls.map(|it| it.area.min).collect()
}

#[test]
fn normal_and_hard_screen_a_turret_with_walls_and_put_a_watchtower_towards_the_enemy() {
    for level in [BotLevel::Normal, BotLevel::Hard] {
        let field = Field::rock(110, 30)
            .paint("thick_spice", block(2..20, 0..6))
            .paint("chasm", block(70..90, 0..30));
        let field = field.with(US, "headquarters", [(6, 14)]).with(US, "gun_turret", [(26, 22)]);
        let field = field.with(THEM, "palace", [(104, 14)]).with(THEM, "flak_turret", block(100..102, 8..22));
        let mut trial = Trial::of(level, field.setting(setting::CREDITS, 30_000).start());
        trial.within(12, |it| {
            has_built(it, "watchtower") && walls(it).iter().filter(|wall| wall.x == 29).count() >= 3
        });
        assert!(trial.story.building(US, "watchtower").unwrap().area.min.x > 13, "{level}");
    }
}

#[test]
fn screens_never_close_a_way_out() {
    // Three screens side by side would span the valley, and meet the map's own walls at either end.
    let field =
        Field::rock(120, 15).paint("thick_spice", block(0..6, 0..15)).with(US, "headquarters", [(10, 6)]);
    let field = field.with(US, "wall", [block(33..34, 0..3), block(33..34, 12..15)].concat());
    let field = field.with(US, "gun_turret", [(30, 4), (30, 7), (30, 10)]).with(THEM, "silo", [(116, 6)]);
    let mut trial = Trial::of(BotLevel::Normal, field.setting(setting::CREDITS, 30_000).start());
    trial.play(5 * 60);
    let (view, outside) = (trial.story.seen(US), CellRect::around(Cell::new(50, 7), 0));
    assert!(walls(&trial.story).iter().filter(|wall| wall.x == 33).count() > 6, "it adds to the six");
    assert!(view.own_units().all(|unit| view.can_reach(unit, outside)));
}
