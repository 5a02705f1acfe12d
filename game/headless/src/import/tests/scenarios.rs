//! Seeds, reinforcements, win flags, technology and stock.

use barchan_shared::content::map::mission::{Action, Behaviour, Condition, Errand, Filter, Repeat};

use super::*;

pub const SCENARIO: &str = "\
[BASIC]
MapScale=1
WinFlags=14
LoseFlags=4
TimeOut=20
TechLevel=2
[MAP]
Seed=77
Bloom=1105
[Ordos]
Brain=CPU
[Fremen]
Brain=Human
Quota=900
[CHOAM]
Siege Tank=3
Troopers=2
MCV=-1
[STRUCTURES]
ID0=Fremen,Const Yard,256,1170
ID1=Ordos,Const Yard,256,2925
[REINFORCEMENTS]
1=Ordos,Infantry,Enemybase,2,+
2=Ordos,Tank,East,2+
3=Fremen,Quad,Homebase,5
";

#[test]
fn a_scenario_is_cropped_by_its_scale_and_its_positions_follow() {
    let Imported { map, warnings } = import(SCENARIO).unwrap();
    assert_eq!((map.size(), warnings), ((32, 32).into(), vec![]));
    assert_eq!(map.terrain_at(Cell::new(1, 1)).unwrap().as_str(), "bloom");
    assert_eq!(map.objects().map(|it| it.at).collect::<Vec<_>>(), [Cell::new(2, 2), Cell::new(29, 29)]);
    let rules = Content::built_in().rules::<Strategy>().unwrap();
    assert!(check_map::<Strategy>(&rules, &map).iter().all(|problem| !problem.is_error()));
    assert_eq!(import(&SCENARIO.replace("MapScale=1", "MapScale=3")).unwrap_err().code, "map_size");
}

#[test]
fn win_flags_become_the_goals_of_the_human_seat() {
    let map = import(SCENARIO).unwrap().map;
    let mission = map.mission();
    assert_eq!((mission.ends_by_triggers, &mission.people), (true, &[Seat(1)].into()));
    let ending = |name| mission.trigger(name).unwrap().then.last().unwrap().clone();
    assert_eq!(
        ["quota", "base", "time"].map(ending),
        [Action::Win, Action::Lose, Action::Lose].map(|it| it(Seat(1)))
    );
    assert_eq!(mission.trigger("time").unwrap().when, Condition::Time(1200));
    assert!(mission.briefing.contains("Harvest 900"));
}

#[test]
fn reinforcements_that_come_together_share_a_trigger() {
    let map = import(SCENARIO).unwrap().map;
    let wave = map.mission().trigger("ordos every 2 min").unwrap();
    let bring = |kind: &str, count, region: &str| Action::Reinforce {
        seat: Some(Seat(0)),
        kind: kind.into(),
        count,
        region: region.into(),
        name: None,
    };
    assert_eq!((wave.repeat, &wave.when), (Repeat::EachTime, &Condition::Waited(120)));
    assert_eq!(wave.then, [bring("rifleman", 3, "fremen base"), bring("tank", 1, "east")]);
    assert_eq!(map.mission().trigger("fremen after 5 min").unwrap().repeat, Repeat::Once);
}

#[test]
fn the_computer_keeps_to_its_posts_until_it_is_stirred_and_only_its_hunters_set_out() {
    let bot = |behaviour| Action::Bot { seat: Seat(0), behaviour };
    let hunt = Action::Order { who: Filter::named("hunter 1"), errand: Errand::Hunt };
    let text =
        format!("{SCENARIO}[UNITS]\nID0=Ordos,Tank,256,2921,0,Hunt\nID1=Ordos,Tank,256,2920,0,Ambush\n");
    let map = import(&text).unwrap().map;
    assert_eq!(map.mission().trigger("posts").unwrap().then, [bot(Behaviour::Build), hunt.clone()]);
    assert_eq!(map.mission().trigger("ordos stirs").unwrap().then, [bot(Behaviour::Normal)]);
    let baseless = import(&text.replace("Ordos,Const Yard", "Ordos,Palace")).unwrap().map;
    assert_eq!(baseless.mission().trigger("posts").unwrap().then, [bot(Behaviour::Sleep), hunt]);
}

#[test]
fn in_a_scenario_a_house_with_no_section_starts_neutral_and_joins_the_computer() {
    let text = format!("{SCENARIO}4=Atreides,Tank,Air,9\n[UNITS]\nID0=Atreides,Tank,256,2921,0,Ambush\n");
    let map = import(&text).unwrap().map;
    let tank = map.objects().find(|object| object.kind.as_str() == "tank").unwrap();
    assert_eq!((tank.seat, tank.settings.flag("holds")), (None, Some(true)));
    let joins =
        Action::ChangeOwner { what: Filter { neutral: true, ..Filter::default() }, seat: Some(Seat(0)) };
    assert!(map.mission().trigger("posts").unwrap().then.contains(&joins));
    let arrival = &map.mission().trigger("atreides after 9 min").unwrap().then[0];
    assert!(matches!(arrival, Action::Reinforce { seat: Some(Seat(0)), .. }));
}

#[test]
fn the_technology_level_and_the_stock_bind_every_seat() {
    for seat in import(SCENARIO).unwrap().map.seats() {
        let technology = seat.supply.technology.as_ref().unwrap();
        assert!(technology.contains("barracks") && !technology.contains("tank"));
        let stock = [("heavy_tank", 3), ("rocketeer", 6), ("base_crawler", 0)]
            .map(|(kind, count)| (kind.into(), count));
        assert_eq!(seat.supply.stock, Some(stock.into()));
    }
}

#[test]
fn a_version_2_map_with_one_quota_for_all_and_reinforcements_stays_a_skirmish() {
    let text = DUEL.replace("Version=2", "WinFlags=7\nLoseFlags=5").replace("Credits=900", "Quota=500");
    let map = import(&(text.replace("MaxUnits=30", "Quota=500") + "[REINFORCEMENTS]\n1=Ordos,Tank,Air,1\n"))
        .unwrap()
        .map;
    assert_eq!((map.is_mission(), map.mission().triggers.len()), (false, 1));
    assert_eq!(map.settings.number("spice_quota"), Some(500));
}
