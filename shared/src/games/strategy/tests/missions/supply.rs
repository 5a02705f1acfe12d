use super::*;

fn allowing(mut field: Field, kinds: &[&str]) -> Field {
    field.0.seats_mut()[0].supply.technology = Some(kinds.iter().map(|&kind| kind.into()).collect());
    field
}

#[test]
fn a_seat_makes_only_what_its_technology_allows() {
    let field = Field::stage().with(US, "barracks", [(5, 1)]).with(US, "power_plant", [(8, 1)]);
    let mut story = allowing(field, &["rifleman", "wall"]).start();
    story.train("barracks", "rocketeer");
    story.train("barracks", "rifleman");
    story.build("power_plant", 4, 8);
    story.build("wall", 8, 8);
    story.wait(20);
    assert_eq!((story.units(US, "rocketeer").len(), story.units(US, "rifleman").len()), (0, 1));
    assert_eq!(story.state().buildings.iter().filter(|it| it.area.min.y == 8).count(), 1);
    assert!(story.building(US, "wall").is_some());
}

#[test]
fn a_bot_passes_over_what_it_may_not_make_and_raises_an_army_from_the_rest() {
    let field = Field::stage().paint("spice", block(14..20, 8..16)).setting(setting::CREDITS, 9000);
    let mut story = allowing(field, &["worker", "power_plant", "refinery", "light_factory", "buggy"]).start();
    story.leave_to_bot(180);
    assert!(!story.units(US, "buggy").is_empty() && story.units(US, "scout").is_empty());
    assert!(story.building(US, "barracks").is_none() && !story.was_told(Notice::CannotBuild));
}

#[test]
fn a_stocked_starport_sells_what_is_listed_until_it_runs_out() {
    let mut field = Field::stage().with(US, "starport", [(5, 1)]).with(US, "power_plant", [(9, 1)]);
    field.0.seats_mut()[0].supply.stock = Some([("heavy_tank".into(), 2)].into());
    let mut story = field.setting(setting::CREDITS, 9000).start();
    for _ in 0..2 {
        ["buggy", "heavy_tank", "heavy_tank", "heavy_tank"]
            .iter()
            .for_each(|kind| story.train("starport", kind));
        story.wait(20);
        assert_eq!((story.units(US, "buggy").len(), story.units(US, "heavy_tank").len()), (0, 2));
    }
}
