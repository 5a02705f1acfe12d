use super::*;

#[test]
fn a_hungry_worm_swallows_what_moves_on_sand_and_nothing_on_rock() {
    let field = Field::of(&["############", "............", "............", "............"]);
    let mut story = field
        .with(None, "sandworm", [(6, 3)])
        .with(US, "tank", [(1, 0)])
        .with(US, "heavy_tank", [(1, 2)])
        .start();
    story.within(70, |story| story.state().worms[0].mood == Mood::Hungry);
    story.wait(20);
    assert_eq!(story.state().units.len(), 2, "it does not hear what stands still");
    for x in [10, 1, 10, 1] {
        story.command(US, "tank", Command::Move(at(x, 0)));
        story.command(US, "heavy_tank", Command::Move(at(x, 2)));
        story.wait(8);
    }
    assert_eq!((story.units(US, "tank").len(), story.units(US, "heavy_tank").len()), (1, 0));
    assert!(story.was_told(Notice::Worm) && matches!(story.state().worms[0].mood, Mood::Sated { .. }));
}

#[test]
fn a_bloom_bursts_when_trodden_on_and_grows_back() {
    let mut story =
        Field::of(&["....#....", "....O....", "........."]).with(US, "rifleman", [(0, 1)]).start();
    story.command(US, "rifleman", Command::Move(at(8, 1)));
    story.within(8, |story| !story.state().blooms[0].is_ripe);
    let spice = |x, y| story.state().spice[Cell::new(x, y)];
    assert!(spice(4, 1) > spice(2, 1) && spice(2, 1) > 0 && spice(4, 0) == 0 && spice(0, 1) == 0);
    story.within(200, |story| story.state().blooms[0].is_ripe);
}

#[test]
fn fog_hides_units_and_shows_buildings_as_last_seen() {
    let field =
        Field::rock(50, 6).foggy().with(US, "worker", [(1, 1)]).with(THEM, "silo", [(30, 3), (46, 3)]);
    let mut story = field.with(THEM, "worker", [(33, 1)]).start();
    let known = |story: &Story| (story.seen(US).buildings().count(), story.seen(US).units().count());
    let visit = |story: &mut Story, x| {
        story.command(US, "worker", Command::Move(at(x, 1)));
        story.within(30, Story::is_still);
        story.wait(1);
    };
    assert!(known(&story) == (0, 1) && !story.seen(US).has_explored(Cell::new(30, 3)));
    visit(&mut story, 30);
    assert_eq!(known(&story), (1, 2));
    visit(&mut story, 1);
    story.give(THEM, Order::Sell { building: story.building(THEM, "silo").unwrap().id });
    assert!(
        known(&story) == (1, 1)
            && story.seen(US).has_explored(Cell::new(30, 3))
            && !story.seen(US).sees(Cell::new(30, 3))
    );
    visit(&mut story, 27);
    assert!(known(&story).0 == 0 && story.state().ghosts.is_empty());
}

#[test]
fn an_enemy_out_of_sight_cannot_be_ordered_shot() {
    let mut story =
        Field::rock(30, 3).foggy().with(US, "launcher", [(1, 1)]).with(THEM, "worker", [(10, 1)]).start();
    story.command(US, "launcher", Command::Attack(Target::Unit(story.units(THEM, "worker")[0].id)));
    story.wait(3);
    assert_eq!(story.events, []);
}

#[test]
fn a_harvester_stays_on_rock_while_a_worm_hunts_close_by_and_then_gets_to_work() {
    // The worm is penned in a ring of sand, and has to go round it for the rifleman.
    let ring = crate::math::CellRect::new(Cell::new(9, 2), Size::new(5, 5)).ring().map(Into::into);
    let field = Field::rock(20, 9).paint("sand", ring).paint("thick_spice", [(8, 4)]);
    let field = field.with(None, "sandworm", [(8, 1)]).with(US, "rifleman", [(14, 3)]);
    let mut story = field.with(US, "harvester", [(9, 4)]).start();
    story.command(US, "harvester", Command::Stop);
    story.within(300, |story| {
        story.state().worms.iter().all(|it| it.mood == Mood::Hungry && it.pos.cell().x == 8)
    });
    story.command(US, "rifleman", Command::Move(at(14, 5)));
    let is_hunting = |story: &Story| matches!(story.state().worms[0].mood, Mood::Hunting(_));
    story.within(5, is_hunting);

    story.command(US, "harvester", Command::Harvest(Cell::new(8, 4)));
    let hunt = story.within(20, |story| {
        let harvester = story.units(US, "harvester")[0];
        assert!(story.seen(US).terrain(harvester.pos.cell()).unwrap().is_buildable);
        !is_hunting(story)
    });
    assert!(hunt > 3 * TICKS_PER_SECOND, "the hunt lasts long enough to drive onto the sand");
    story.within(10, |story| story.units(US, "harvester")[0].cargo > 0);
}
