//! Tank War in the window: keys, layers, presets, high scores and levels that follow each other.

use std::path::PathBuf;

use barchan::{App, ui::theme};
use barchan_headless::store::Content;
use barchan_shared::{
    content::map::Seat,
    games::{
        Game,
        tanks::{EnemyLevel, State, Tanks, map_string},
    },
    math::Heading,
    sim::{Ruleset, TeamColour, Ticks},
};
use egui::{Color32, Event, Key, Pos2, Shape};

use crate::driver::{Sandbox, Window};

/// The player faces the only enemy in a lane as wide as a tank, so holding the fire key wins.
const LANE: &str = "a12 c03000112 f0000 g01 h01 i11 j0009 z";
/// The only enemy is walled in at the bottom right.
const YARD: &str = "c26260401 c26260104 f2727 g01 h01 i11";
const BURST: Color32 = Color32::from_rgb(255, 170, 40);

fn write_map(sandbox: &Sandbox, path: &str, title: &str, string: &str) -> PathBuf {
    let (mut map, _) = map_string::read(&Content::built_in().rules::<Tanks>().unwrap(), string).unwrap();
    map.about.title = title.to_owned();
    sandbox.write(path, map.to_ron())
}

/// A project that adds two levels to the shipped ones. Gives the first of them.
pub fn two_more_levels(sandbox: &Sandbox) -> PathBuf {
    std::fs::create_dir_all(sandbox.path("war/assets")).unwrap();
    write_map(sandbox, "war/maps/tanks/level_12_lane.ron", "Last Lane", LANE);
    write_map(sandbox, "war/maps/tanks/level_11_lane.ron", "Extra Lane", LANE)
}

pub fn state(window: &Window<App>) -> Option<&State> {
    Some(window.app().playing()?.game::<Tanks>()?.state())
}

pub fn wait_for_go(window: &mut Window<App>) {
    window.wait_until("the word go", |window| state(window).is_some_and(|it| it.ready_in == Ticks(0)));
}

pub fn fire_until(window: &mut Window<App>, text: &str) {
    window.0.key_down(Key::Space);
    window.wait_for(text);
    window.0.key_up(Key::Space);
}

fn in_plain_shapes(sandbox: &Sandbox, records: &str) -> Window<App> {
    sandbox.choose("plain_shapes: true");
    in_yard(sandbox, records)
}

fn in_yard(sandbox: &Sandbox, records: &str) -> Window<App> {
    let mut window =
        sandbox.game(Some(&write_map(sandbox, "yard.ron", "Yard", &format!("a30 {YARD} {records} z"))));
    window.click("Start");
    wait_for_go(&mut window);
    window
}

/// The colour of each plain shape in the last frame, from the bottom up.
fn colours(window: &Window<App>) -> Vec<Color32> {
    let colour = |shape: &Shape| match shape {
        Shape::Mesh(mesh) => Some(mesh.vertices.first()?.color),
        Shape::Rect(rect) => Some(rect.fill),
        Shape::Circle(circle) => {
            Some(if circle.stroke.is_empty() { circle.fill } else { circle.stroke.color })
        }
        _ => None,
    };
    window.0.output().shapes.iter().filter_map(|it| colour(&it.shape)).collect()
}

#[test]
fn the_field_is_drawn_as_brick_tanks_river_shells_metal_explosions_grass() {
    let sandbox = Sandbox::new();
    let mut window = in_plain_shapes(&sandbox, "j0026 b10100202 e14100202 d18100202");
    let schema = Content::built_in().schema(Game::Tanks).unwrap();
    let [ground, brick, river, metal, grass] = ["ground", "brick", "river", "metal", "grass"]
        .map(|name| theme::rgb(schema.terrain(name).unwrap().colour));
    let (tank, shell, flash) = (theme::team(TeamColour(0)), Color32::WHITE, BURST);
    let order = [ground, brick, tank, river, shell, metal, flash, grass];
    let drawn = |window: &Window<App>| {
        let mut drawn: Vec<_> = colours(window).into_iter().skip_while(|&it| it != ground).collect();
        drawn.retain(|it| order.contains(it));
        drawn.dedup();
        drawn
    };
    window.0.key_down(Key::Space);
    window.wait_until("a shell and its flash", |window| {
        let is_flying = state(window).unwrap().shells.iter().any(|it| it.seat.is_some());
        is_flying && drawn(window).contains(&flash)
    });
    assert_eq!(drawn(&window)[..order.len()], order);
}

/// The middle of the first tank, and the end of its gun.
fn gun(window: &Window<App>) -> [Pos2; 2] {
    let shapes = window.0.output().shapes.iter().map(|it| &it.shape);
    let is_hull =
        |shape: &&Shape| matches!(shape, Shape::Rect(rect) if rect.fill == theme::team(TeamColour(0)));
    match shapes.skip_while(|shape| !is_hull(shape)).nth(1) {
        Some(Shape::LineSegment { points, .. }) => *points,
        other => panic!("{other:?} is no gun"),
    }
}

#[test]
fn without_explosions_a_broken_brick_raises_only_its_dust() {
    for (explosions, bursts) in [(true, 2), (false, 1)] {
        let sandbox = Sandbox::new();
        sandbox.choose(&format!("plain_shapes: true, explosions: {explosions}"));
        let (mut window, mut rings) = (in_yard(&sandbox, "j0026 b00000420"), Vec::new());
        let beyond_the_flash = gun(&window)[1].y - 40.0;
        window.0.key_down(Key::Space);
        window.wait_until("a brick to break", |window| {
            let centre = |shape: &Shape| {
                if let Shape::Circle(it) = shape {
                    (it.stroke.color == BURST).then_some(it.center)
                } else {
                    None
                }
            };
            let shapes = window.0.output().shapes.iter().map(|it| &it.shape);
            rings = shapes.filter_map(centre).filter(|it| it.y < beyond_the_flash).collect();
            !rings.is_empty()
        });
        assert_eq!(rings.iter().filter(|&&ring| ring == rings[0]).count(), bursts);
    }
}

#[test]
fn a_key_shows_on_the_next_frame_and_the_tank_then_moves_on_without_a_step_back() {
    let sandbox = Sandbox::new();
    let mut window = in_plain_shapes(&sandbox, "j0005");
    let [mut middle, muzzle] = gun(&window);
    window.0.key_down(Key::ArrowRight);
    window.0.step();
    assert_eq!(state(&window).unwrap().tanks[0].heading, Heading::North, "the match has yet to hear of it");
    assert!(gun(&window)[1].x > muzzle.x + 1.0);
    window.wait_until("the far side", |window| {
        let (now, cell) = (gun(window)[0], state(window).unwrap().tanks[0].cell);
        assert!(now.y == middle.y && (now.x >= middle.x - 1.0 || cell.x > 20), "{now} after {middle}");
        middle = now;
        cell.x > 10
    });
    window.press(Key::Space);
    assert!(!window.shows("Resume"), "the fire key has opened the menu");
}

#[test]
fn two_people_share_a_keyboard_under_a_preset_that_keeps_the_levels_enemies() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.game(None);
    window.new_game("Tank War");
    for name in ["4. Tall Grass", "Preset", "Heavy metal", "Player of seat 2", "Person", "Start"] {
        window.click(name);
    }
    wait_for_go(&mut window);
    window.0.key_down(Key::ArrowLeft);
    window.0.key_down(Key::D);
    window.wait_until("both tanks to turn", |window| {
        let heading = |seat| state(window).unwrap().tank_of(Seat(seat)).unwrap().heading;
        (heading(0), heading(1)) == (Heading::West, Heading::East)
    });
    let (state, game) = (state(&window).unwrap(), window.app().playing().unwrap().game::<Tanks>().unwrap());
    assert!(state.crews.iter().all(|crew| game.rules()[crew.model].name.as_str() == "heavy"));
    assert_eq!((state.options.enemy_level, state.options.enemies.len()), (EnemyLevel::Hard, 3));
}

#[test]
fn a_score_gets_a_name_and_is_carried_to_the_next_level_and_the_last_ends_in_victory() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.game_in_project(&two_more_levels(&sandbox));
    window.click("Start");
    fire_until(&mut window, "Level cleared");
    window.rect("Your name");
    window.0.event(Event::Text("Ada".to_owned()));
    window.click("Next level");
    window.wait_for("Last Lane");
    assert_eq!(state(&window).unwrap().crews[0].score, 55);
    fire_until(&mut window, "The war is won");
    assert!(window.shows("110") && window.shows("Ada") && !window.shows("Next level"));
}
