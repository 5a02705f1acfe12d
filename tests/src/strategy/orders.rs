//! Orders to units.

use barchan_shared::{
    games::strategy::{Stance, Target, Task, Ward},
    math::{CELL, Cell, Size},
};
use egui::{Key, PointerButton};

use super::{Field, Plan, building, seen, tasks, units};

#[test]
fn shift_queues_moves_attacks_and_a_hold() {
    let mut field = Plan::new().own("tank", &[(2, 9)]).play();
    field.window.press(Key::P);
    field.click((2, 9));
    field.right_click((12, 9));
    field.with_shift(|field| {
        field.window.click("Attack");
        field.click((2, 5));
        field.window.click("Hold");
    });
    field.window.press(Key::P);
    field.until_all("tank", "the queue", |it| {
        matches!(tasks(it)[..], [Task::Move(_), Task::AttackMove(_), Task::Hold])
    });
    field.window.press(Key::S);
    field.until_all("tank", "a stop", |it| tasks(it) == [Task::Idle]);
}

#[test]
fn a_patrol_goes_round_its_stops() {
    let mut field = Plan::new().own("tank", &[(2, 9)]).play();
    field.click((2, 9));
    field.window.press(Key::Q);
    field.with_shift(|field| [(8, 9), (6, 5)].into_iter().for_each(|stop| field.click(stop)));
    field.until_all("tank", "three stops", |it| {
        matches!(tasks(it)[..], [Task::Patrol(_), Task::Patrol(_), Task::Patrol(_)])
    });
    field.window.wait_for("Patrolling");
}

#[test]
fn a_soldier_defends_a_place_or_a_unit() {
    let mut field = Plan::new().own("tank", &[(2, 9)]).own("worker", &[(6, 4)]).play();
    field.click((2, 9));
    field.window.click("Defend");
    field.click((4, 9));
    field.until_all(
        "tank",
        "a place",
        |it| matches!(it.task, Task::Defend(Ward::Place(at)) if at.cell() == Cell::new(4, 9)),
    );
    field.window.press(Key::W);
    field.click((6, 4));
    field.until("an escort", |seen| {
        units(seen, "tank")[0].task == Task::Defend(Ward::Unit(units(seen, "worker")[0].id))
    });
}

#[test]
fn a_group_changes_its_stance_and_scatters() {
    let mut field = Plan::new().own("tank", &[(5, 6), (6, 6)]).play();
    field.window.shortcut(Key::A);
    field.window.click("Aggressive");
    field.until_all("tank", "aggression", |it| it.stance == Stance::Aggressive);
    field.window.press(Key::X);
    field.until_all("tank", "defence", |it| it.stance == Stance::Defensive);
    field.window.press(Key::C);
    field.until_all("tank", "held fire", |it| it.stance == Stance::HoldFire);
    field.window.click("Scatter");
    field.until_all("tank", "both to leave", |it| !(5..=6).contains(&it.pos.cell().x));
}

#[test]
fn an_ability_is_used_only_by_those_that_have_it_and_then_recharges() {
    let mut field = Plan::new().own("buggy", &[(3, 6)]).own("juggernaut", &[(5, 9)]).play();
    field.window.shortcut(Key::A);
    field.window.press(Key::E);
    field.until_all("buggy", "the ability", |it| it.ability_used_at.is_some());
    let button = field.window.rect("Overheat");
    field.window.0.hover_at(button.center());
    field.window.wait_for("Ready in");
    assert_eq!(units(&seen(&field.window), "juggernaut").len(), 1);
    field.window.click("Meltdown");
    field.until("the meltdown", |seen| units(seen, "juggernaut").is_empty());
}

/// The width and height, in cells, of the tanks' goals, once they have new ones near a column.
fn spread_near(field: &mut Field, x: i32) -> (i32, i32) {
    let goal = |task| if let Task::Move(to) = task { Some(to).filter(|to| to.hub.x == x) } else { None };
    field.until_all("tank", "the order", |it| goal(it.task).is_some());
    let spots: Vec<_> =
        units(&seen(&field.window), "tank").iter().filter_map(|it| goal(it.task)).map(|to| to.spot).collect();
    let extent =
        |values: Vec<i32>| (values.iter().max().unwrap() - values.iter().min().unwrap() + CELL / 2) / CELL;
    (extent(spots.iter().map(|it| it.x).collect()), extent(spots.iter().map(|it| it.y).collect()))
}

#[test]
fn each_formation_has_its_shape_and_a_right_drag_draws_a_line() {
    let mut field = Plan::sized(Size::new(60, 30))
        .own("tank", &[(2, 13), (2, 14), (2, 15), (2, 16), (3, 13), (3, 14), (3, 15), (3, 16), (3, 17)])
        .play();
    field.window.shortcut(Key::A);
    let mut shape = |name: Option<&str>, x| {
        match name {
            Some(name) => field.window.click(name),
            None => field.window.press(Key::F),
        }
        let goal = field.on_minimap((x, 15));
        field.window.click_at(goal, PointerButton::Secondary);
        spread_near(&mut field, x)
    };
    let (line, column, wedge, square) =
        (shape(Some("Line"), 50), shape(Some("Column"), 52), shape(None, 54), shape(Some("Box"), 56));
    assert!(
        line.1 > wedge.1 && wedge.1 > square.1 && square.1 > column.1,
        "{line:?} {wedge:?} {square:?} {column:?}"
    );
    assert!(column.0 > square.0 && square.0 > line.0, "{column:?} {square:?} {line:?}");

    let mut field = Plan::new().own("tank", &[(2, 5), (2, 6), (2, 7)]).play();
    field.window.shortcut(Key::A);
    let (from, to) = (field.at((9, 3)), field.at((9, 9)));
    field.drag_with(PointerButton::Secondary, from, to);
    assert_eq!(spread_near(&mut field, 9), (0, 6));
}

#[test]
fn a_right_click_captures_or_sabotages() {
    let plan = Plan::new().own("engineer", &[(4, 4)]).own("saboteur", &[(4, 8)]);
    let mut field = plan.enemy("radar", (7, 3), 5).enemy("barracks", (7, 8), 100).play();
    field.hurry();
    field.click((4, 4));
    field.point_at((7, 8));
    field.window.wait_for("To capture it, shoot it down");
    field.right_click_to("Capture", (7, 3));
    field.until("the capture", |seen| building(seen, "radar").is_some());
    field.click((4, 8));
    field.right_click_to("Sabotage", (7, 8));
    field.until("the blast", |seen| {
        seen.building_at(Cell::new(7, 8))
            .and_then(|it| it.live)
            .is_none_or(|it| it.health < seen.rules[it.kind].health)
    });
}

#[test]
fn an_aircraft_is_picked_where_it_is_drawn_and_attacked_by_those_that_can() {
    let plan = Plan::new().own("tank", &[(2, 9)]).own("flak_truck", &[(2, 7)]).own("carrier", &[(5, 5)]);
    let mut field = plan.enemy("carrier", (16, 9), 100).play();
    field.click((5, 5));
    assert!(!field.window.shows("Carrier"));
    field.click((5, 4));
    field.window.wait_for("Carrier");
    field.window.shortcut(Key::A);
    field.right_click_to("Attack", (16, 8));
    field.until_all("flak_truck", "the attack", |it| matches!(it.task, Task::Attack(Target::Unit(_))));
    assert_eq!(units(&seen(&field.window), "tank")[0].task, Task::Idle);
}

#[test]
fn workers_repair_harvesters_harvest_and_unload_and_crawlers_deploy() {
    let plan =
        Plan::new().own("worker", &[(3, 4)]).own("base_crawler", &[(12, 4)]).own("harvester", &[(2, 9)]);
    let mut field =
        plan.put("radar", (6, 2), 0, 10).own("refinery", &[(14, 6)]).own("medic", &[(17, 11)]).play();
    field.window.press(Key::P);
    field.click((3, 4));
    field.right_click_to("Repair", (6, 2));
    field.click((12, 4));
    field.window.press(Key::D);
    field.window.press(Key::P);
    field.until("the repair", |seen| matches!(units(seen, "worker")[0].task, Task::Work(_)));
    field.until("the deployment", |seen| building(seen, "headquarters").is_some());

    field.select_box((0, 8), (8, 11));
    field.right_click_to("Unload", (15, 6));
    field.until_all("harvester", "the delivery", |it| matches!(it.task, Task::Unload { .. }));
    field.right_click_to("Harvest", (17, 11));
    field.until_all(
        "harvester",
        "the far field",
        |it| matches!(it.task, Task::Harvest { field } if field.x > 12),
    );
    field.window.press(Key::H);
    field.until_all("harvester", "a halt", |it| it.task == Task::Hold);
    field.window.press(Key::G);
    field.until_all("harvester", "work", |it| matches!(it.task, Task::Harvest { .. }));
}

#[test]
fn the_loose_button_keeps_a_group_s_own_shape_again() {
    let tanks = [(2, 14), (3, 14), (4, 14), (5, 14), (6, 14)];
    let mut field = Plan::sized(Size::new(60, 30)).own("tank", &tanks).play();
    field.window.shortcut(Key::A);
    field.window.click("Wedge");
    assert!(field.is_chosen("Wedge") && !field.is_chosen("Loose"));
    field.window.click("Loose");
    let goal = field.on_minimap((50, 14));
    field.window.click_at(goal, PointerButton::Secondary);
    let (depth, width) = spread_near(&mut field, 50);
    assert!(depth >= 2 && width == 0, "{depth} by {width}");
}

#[test]
fn f_changes_no_formation_while_the_panel_shows_none() {
    let mut field = Plan::new().own("tank", &[(2, 5), (2, 7)]).play();
    field.click((2, 5));
    field.window.press(Key::F);
    field.window.shortcut(Key::A);
    assert!(field.is_chosen("Loose"));
}

#[test]
fn a_patrol_queued_after_a_move_comes_back_to_the_end_of_that_move() {
    let mut field = Plan::new().own("tank", &[(1, 9)]).play();
    field.pause();
    field.click((1, 9));
    field.right_click((12, 9));
    field.window.press(Key::Q);
    field.with_shift(|field| field.click((12, 6)));
    field.window.press(Key::P);
    field.until_all("tank", "the round", |it| {
        matches!(tasks(it)[..], [Task::Move(to), Task::Patrol(_), Task::Patrol(back)] if back.spot == to.spot)
    });
}
