//! The units that serve an army and an economy.

use super::*;

/// A base that can train anything, with an army at home and an enemy that is out of its reach.
fn full_grown() -> Field {
    let field =
        Field::rock(90, 30).paint("thick_spice", block(36..44, 2..28)).paint("chasm", block(56..76, 0..30));
    let field = field.with(US, "headquarters", [(2, 2)]).with(US, "reactor", [(2, 6), (2, 10)]);
    let field = field.with(US, "refinery", [(8, 2), (8, 6)]).with(US, "harvester", block(14..15, 2..8));
    let field = field.with(US, "armoury", [(2, 14)]).with(US, "airfield", [(2, 18)]);
    field.with(US, "tank", block(14..18, 16..20)).with(THEM, "palace", [(86, 14)])
}

#[test]
fn hard_trains_a_carrier_that_lifts_its_harvesters() {
    let mut trial = Trial::of(BotLevel::Hard, full_grown().setting(setting::CREDITS, 6000).start());
    trial.within(2, |it| it.units(US, "harvester").iter().any(|unit| unit.lift_partner.is_some()));
    assert_eq!(trial.story.units(US, "carrier").len(), 1);
}

#[test]
fn hard_trains_a_medic_once_it_has_an_army() {
    let field = full_grown().house("halcyon").setting(setting::CREDITS, 6000);
    Trial::of(BotLevel::Hard, field.start()).within(2, |it| !it.units(US, "medic").is_empty());
}

#[test]
fn a_medic_is_sent_to_wounded_infantry_and_goes_with_the_wave() {
    let mut field = Field::rock(70, 20).with(US, "silo", [(1, 1)]).with(THEM, "palace", [(66, 8)]);
    let wounded = Object { health_percent: 20, ..Object::new("rifleman", Cell::new(8, 4), Some(US)) };
    field.0.add_object(wounded).unwrap();
    let mut trial = Trial::of(BotLevel::Hard, field.with(US, "medic", [(2, 18)]).start());
    trial.within(1, |it| {
        let rifleman = it.units(US, "rifleman")[0];
        rifleman.health == it.rules()[rifleman.kind].health
    });
    trial.within(4, |it| it.units(US, "medic")[0].pos.cell().x > 55);
}
