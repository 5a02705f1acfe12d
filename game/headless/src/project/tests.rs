use barchan_shared::content::{
    map::Map,
    sound::{Bus, Cut},
    sprite::Sprite,
};

use super::*;
use crate::{
    check::{content_problems, map_problems},
    store::{LoadedSprite, encode_png},
};

fn entry(table: &str, name: &str) -> Item {
    Item::Entry(Game::Strategy, table.into(), name.into())
}

fn event(name: &str) -> Item {
    Item::Event("strategy".into(), name.into())
}

fn faults(content: &Content) -> Vec<String> {
    let of_map = |path: String| map_problems(&content.map(&path).unwrap(), content).unwrap();
    let maps = content.maps(Game::Strategy).flat_map(of_map).map(|problem| problem.to_string());
    content_problems(content).into_iter().map(|found| found.fault.to_string()).chain(maps).collect()
}

fn names(items: Vec<Item>) -> Vec<String> {
    items.iter().map(|item| item.name().to_owned()).collect()
}

#[test]
fn all_shipped_content_is_written_back_as_it_was_read() {
    let content = Content::built_in();
    let text = |path: &str| content.parse(path, |text| Ok(text.to_owned())).unwrap();
    for path in content.sprite_names().iter().map(|name| sprite_path(name)) {
        assert_eq!(content.parse(&path, Sprite::from_ron).unwrap().to_ron(), text(&path), "{path}");
    }
    for name in banks() {
        assert_eq!(content.sound_bank(name).unwrap().to_ron(), text(&bank_path(name)), "{name}");
    }
    for game in Game::ALL {
        assert_eq!(RuleBook::open(&content, game).unwrap().to_ron(), text(&rules_path(game.name())));
    }
    assert_eq!(faults(&content), [""; 0]);
}

#[test]
fn a_copy_of_a_unit_is_trained_drawn_and_heard_like_its_original_and_can_be_removed() {
    let mut content = Content::built_in();
    let crab = duplicate(&mut content, &entry("units", "tank"), "crab").unwrap();
    assert_eq!(faults(&content), [""; 0]);
    assert_eq!(names(uses(&content, &crab)), ["heavy_factory", "starport"]);
    assert_eq!(
        content.sprite("strategy/crab").unwrap().sheet,
        content.sprite("strategy/tank").unwrap().sheet
    );
    assert!(
        event("select_crab").exists(&content) && content.overlays("assets/sprites/strategy/crab.team.png")
    );
    let taken = duplicate(&mut content.clone(), &entry("units", "tank"), "barracks").unwrap_err();
    assert!(taken.to_string().contains("defined twice"), "{taken}");

    remove(&mut content, &crab).unwrap();
    assert!(!content.overlays(&rules_path("strategy")));
}

#[test]
fn reverting_the_general_rules_the_buses_or_a_cut_keeps_the_project_s_own_entries() {
    let mut content = Content::built_in();
    let crab = duplicate(&mut content, &entry("units", "tank"), "crab").unwrap();
    let before = content.clone();
    content.put(
        &rules_path("strategy"),
        before.rules_text(Game::Strategy).unwrap().replace("regrow_ticks: 3600", "regrow_ticks: 9"),
    );
    edit_bank(&mut content, "strategy", |bank| bank.buses.extend([(Bus::Voice, Bus::Voice.usual_mix())]))
        .unwrap();
    let cut = ("sounds/strategy/ability_1.ogg".to_owned(), Cut { trim_ms: Some((1, 5)), repeat: None });
    edit_bank(&mut content, "strategy", |bank| bank.cuts.extend([cut])).unwrap();
    for item in [Item::Rules(Game::Strategy), Item::Bank("strategy".into()), event("ability")] {
        assert!(catalogue(&content).contains(&(item.clone(), Origin::Changed)));
        remove(&mut content, &item).unwrap();
        assert!(catalogue(&content).contains(&(item, Origin::BuiltIn)));
    }
    assert!(content == before && crab.exists(&content));
}

#[test]
fn a_copy_of_an_entry_of_any_table_leaves_the_rules_whole() {
    let book = RuleBook::open(&Content::built_in(), Game::Strategy).unwrap();
    for table in book.tables() {
        let (mut content, original) =
            (Content::built_in(), entry(table.name(), &book.names(table.name())[1]));
        duplicate(&mut content, &original, "copy").unwrap();
        assert_eq!(faults(&content), [""; 0], "{}", table.name());
    }
}

#[test]
fn rules_sprites_sounds_and_maps_follow_a_change_of_name() {
    let mut content = Content::built_in();
    for (table, old) in [
        ("units", "tank"),
        ("buildings", "refinery"),
        ("weapons", "cannon"),
        ("houses", "korrath"),
        ("styles", "hard"),
    ] {
        let users = names(uses(&content, &entry(table, old)));
        let (new, _) = rename(&mut content, &entry(table, old), &format!("new_{old}")).unwrap();
        assert!(!users.is_empty() && names(uses(&content, &new)) == users, "{old}");
        assert_eq!(faults(&content), [""; 0], "{old}");
    }
    assert!(
        event("select_new_tank").exists(&content) && content.has("assets/pictures/house_new_korrath.png")
    );
    let comments = |content: &Content| content.rules_text(Game::Strategy).unwrap().matches("//").count();
    assert_eq!(comments(&content), comments(&Content::built_in()));

    let (_, renaming) = rename(&mut content, &Item::sprite("strategy/new_refinery"), "mill").unwrap();
    assert!(
        entry("buildings", "mill").exists(&content)
            && !content.has("assets/sprites/strategy/new_refinery.png")
    );
    let path = "maps/strategy/the_silent_relay.ron";
    let (mut map, renaming): (Map, _) = (content.map(path).unwrap(), renaming.unwrap());
    assert!(
        renaming.reversed().apply(&mut map) && renaming.apply(&mut map) && map == content.map(path).unwrap()
    );
}

#[test]
fn cues_weapons_and_cuts_follow_a_sound_and_what_is_in_use_stays() {
    let mut content = Content::built_in();
    let file =
        add_sound(&mut content, "strategy", "My Zap!.WAV".as_ref(), sound::encode_wav(8000, [0.5; 80]));
    assert_eq!(file, "sounds/strategy/my_zap.wav");
    duplicate(&mut content, &event("cannon"), "zap").unwrap();
    let change = |bank: &mut SoundBank| {
        bank.events.get_mut("zap").unwrap().variants[0].file.clone_from(&file);
        bank.cuts.insert(file.clone(), Cut { trim_ms: Some((1, 5)), repeat: None });
    };
    edit_bank(&mut content, "strategy", change).unwrap();
    let mut sprite = content.stored_sprite("strategy/scout").unwrap().sprite;
    sprite.loops[0].cues.insert(0, "zap".into());
    put_sprite(&mut content, "strategy/scout", &sprite).unwrap();
    let rules = content.rules_text(Game::Strategy).unwrap().replace("sound: \"sniper\"", "sound: \"Zap\"");
    content.put(&rules_path("strategy"), rules);

    let (buzz, _) = rename(&mut content, &event("zap"), "buzz").unwrap();
    let (audio, _) = rename(&mut content, &Item::Audio(file), "buzz").unwrap();
    assert_eq!(names(uses(&content, &buzz)), ["scout", "long_rifle"]);
    assert_eq!(uses(&content, &audio), std::slice::from_ref(&buzz));
    assert!(content.sound_bank("strategy").unwrap().cuts.keys().eq(["sounds/strategy/buzz.wav"]));
    assert_eq!(faults(&content), [""; 0]);

    let refusal = |result: Result<(), FileProblem>| result.unwrap_err().problem.message;
    assert_eq!(refusal(remove(&mut content.clone(), &buzz)), "it is used by scout, long_rifle");
    assert!(refusal(rename(&mut content, &event("sell"), "vend").map(drop)).contains("the game asks"));
    assert!(refusal(rename(&mut content, &entry("terrains", "rock"), "stone").map(drop)).contains("painted"));
}

#[test]
fn a_changed_sprite_takes_its_pictures_along_keeps_its_comments_and_can_be_reverted() {
    let (mut content, path) = (Content::built_in(), sprite_path("strategy/tank"));
    let mut sprite = content.stored_sprite("strategy/tank").unwrap().sprite;
    content.put(&path, format!("// Mine.\n{}", sprite.to_ron()));
    sprite.frames[0].muzzles.push((1, 2));
    put_sprite(&mut content, "strategy/tank", &sprite).unwrap();
    assert!(
        content.bytes(&path).unwrap().starts_with(b"// Mine.")
            && content.overlays("assets/sprites/strategy/tank.png")
    );

    add_loops(&mut content, "strategy/tank", &LoadedSprite::placeholder()).unwrap();
    let joined = content.sprite("strategy/tank").unwrap();
    let picture = |frame: usize| joined.picture(&joined.sprite.frames[frame], [255; 3], 1);
    assert_eq!(
        picture(joined.sprite.find_loop("idle").unwrap().views[0][0]),
        LoadedSprite::placeholder().sheet
    );
    assert_eq!(joined.sprite.find_loop("turret"), sprite.find_loop("turret"));

    remove(&mut content, &Item::sprite("strategy/tank")).unwrap();
    assert!(content.changes().values().all(Option::is_none));
}

#[test]
fn the_team_mask_takes_every_shade_of_a_colour_and_no_other() {
    let pixels = [[200, 20, 20, 255], [90, 5, 15, 255], [200, 120, 20, 255], [120, 120, 120, 255]];
    let sheet = image::RgbaImage::from_raw(4, 1, pixels.concat()).unwrap();
    let mask = mask_colour(&LoadedSprite { sheet, ..LoadedSprite::placeholder() }, pixels[0].into());
    assert_eq!(mask.into_raw(), [[200, 200, 200, 255], [90, 90, 90, 255], [0; 4], [0; 4]].concat());
}

#[test]
fn each_missing_or_faulty_file_is_a_problem_of_the_item_that_needs_it() {
    let mut content = Content::built_in();
    content.put("assets/sprites/strategy/tank.png", "no picture");
    content.put("assets/sprites/strategy/scout.png", encode_png(&image::RgbaImage::new(2, 2)));
    content.put("assets/sounds/strategy/ability_1.ogg", "no sound");
    content.put("assets/terrain/dunes.png", "");
    edit_bank(&mut content, "strategy", |bank| {
        bank.events.get_mut("sell").unwrap().variants[0].file = "gone.wav".into()
    })
    .unwrap();
    let rules =
        content.rules_text(Game::Strategy).unwrap().replace("sound: \"sniper\"", "sound: \"snipper\"");
    content.put(&rules_path("strategy"), rules.replacen("shot: \"sonic\"", "shot: \"nothing\"", 1));
    let found = content_problems(&content);
    let found: Vec<_> =
        found.iter().map(|it| (it.item.as_ref().map_or("", Item::name), it.fault.problem.code)).collect();
    let wanted = [
        ("scout", "bad_sprite"),
        ("tank", "bad_picture"),
        ("ability", "bad_sound"),
        ("sell", "missing_file"),
        ("long_rifle", "dangling_reference"),
        ("sonic_wave", "missing_sprite"),
        ("", "bad_picture"),
    ];
    assert_eq!(found, wanted);
}
