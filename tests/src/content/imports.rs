//! What each format of sprite becomes.

use barchan_headless::{
    import::sprite::{Rows, Slicer, import_sprite},
    store::{LoadedSprite, encode_png},
};
use barchan_shared::content::sprite::Play;
use image::{Rgba, RgbaImage};

use super::aseprite::Aseprite;
use crate::driver::Sandbox;

fn three_frames() -> Aseprite {
    Aseprite {
        frames: (1..=3).map(|number| ([number, 0, 0, 255], u16::from(number) * 10)).collect(),
        ..Aseprite::default()
    }
}

fn import(name: &str, bytes: impl AsRef<[u8]>) -> Result<LoadedSprite, String> {
    import_sprite(&Sandbox::new().write(name, bytes), None).map(|it| it.loaded).map_err(|it| it.to_string())
}

/// The red in the middle of each frame that a loop shows in one round.
fn reds(loaded: &LoadedSprite, index: usize, view: usize) -> Vec<u8> {
    let shown = &loaded.sprite.loops[index];
    let picture = |step: usize| loaded.picture(&loaded.sprite.frames[shown.views[view][step]], [0; 3], 1);
    shown.round().map(picture).map(|it| it.get_pixel(it.width() / 2, it.height() / 2)[0]).collect()
}

#[test]
fn a_tag_plays_in_its_direction_and_as_often_as_it_says() {
    let cases = [
        (0, 0, Play::Loop, vec![1, 2, 3]),
        (1, 0, Play::Reverse, vec![3, 2, 1]),
        (2, 0, Play::PingPong, vec![1, 2, 3, 2]),
        (3, 0, Play::PingPong, vec![3, 2, 1, 2]),
        (0, 1, Play::Once, vec![1, 2, 3]),
        (1, 2, Play::Once, vec![3, 2, 1, 3, 2, 1]),
        (2, 3, Play::Once, vec![1, 2, 3, 2, 1, 2, 3]),
    ];
    let tags = cases.iter().map(|&(direction, repeats, ..)| ("Walk", 0, 2, direction, repeats)).collect();
    let loaded = import("a.ASE", Aseprite { tags, ..three_frames() }.bytes()).unwrap();
    for (index, (.., play, shown)) in cases.into_iter().enumerate() {
        assert_eq!((loaded.sprite.loops[index].play, reds(&loaded, index, 0)), (play, shown));
    }
    assert_eq!(
        (loaded.sprite.loops[1].name.as_str(), &loaded.sprite.loops[3].durations_ms[..]),
        ("Walk_2", &[30, 20, 10][..])
    );
}

#[test]
fn what_the_library_would_misread_is_refused_by_name_or_set_right() {
    let with = |change: fn(&mut Aseprite)| {
        let mut file = three_frames();
        change(&mut file);
        import("a.aseprite", file.bytes()).map(|loaded| reds(&loaded, 0, 0))
    };
    assert!(with(|it| it.z_index = 1).unwrap_err().contains("z-index"));
    assert!(with(|it| it.pixel_ratio = [2, 1]).unwrap_err().contains("not square"));
    assert!(with(|it| it.extra_chunk = Some(0x2099)).unwrap_err().contains("0x2099"));
    assert!(with(|it| it.tags.push(("long", 1, 3, 0, 0))).unwrap_err().contains("\"long\""));
    assert_eq!(with(|it| it.cover_flags = 1), Ok(vec![255; 3]));
    // A reference layer is no part of the picture, and user data does not affect it.
    assert_eq!(with(|it| (it.cover_flags, it.extra_chunk) = (65, Some(0x2020))), Ok(vec![1, 2, 3]));
}

#[test]
fn a_file_that_is_cut_short_or_damaged_anywhere_is_refused_or_read_but_never_crashes() {
    let (sandbox, whole) =
        (Sandbox::new(), Aseprite { tags: vec![("a", 0, 1, 2, 0)], ..three_frames() }.bytes());
    for place in 0..260 {
        assert!(import_sprite(&sandbox.write("a.ase", &whole[..place]), None).is_err());
        let mut damaged = whole.clone();
        damaged[place] ^= 0x83;
        if let Ok(imported) = import_sprite(&sandbox.write("a.ase", damaged), None) {
            assert!(!reds(&imported.loaded, 0, 0).is_empty());
        }
    }
}

#[test]
fn numbered_pictures_are_frames_in_the_order_of_their_numbers() {
    let sandbox = Sandbox::new();
    for (name, red) in [("Run 10", 3), ("run 2", 2), ("run 01", 1), ("jump_1", 9)] {
        sandbox.write(
            &format!("art/{name}.png"),
            encode_png(&RgbaImage::from_pixel(4, 4, Rgba([red, 0, 0, 255]))),
        );
    }
    assert_eq!(reds(&import_sprite(&sandbox.path("art/run 2.png"), None).unwrap().loaded, 0, 0), [1, 2, 3]);
    let all = import_sprite(&sandbox.path("art"), None).unwrap().loaded;
    assert_eq!(all.sprite.loops.iter().map(|it| &it.name).collect::<Vec<_>>(), ["jump", "run"]);
}

#[test]
fn a_grid_with_a_margin_and_gaps_leaves_out_clear_frames_unless_they_are_a_view_s() {
    let pixel = |x: u32, y: u32| {
        if (x / 5, y / 5) == (2, 1) { [0; 4] } else { [(1 + x / 5 + y / 5 * 3) as u8, 0, 0, 255] }
    };
    let sheet = RgbaImage::from_fn(16, 11, |x, y| Rgba(pixel(x, y)));
    let slice =
        |rows| Slicer { frame: [4; 2], margin: [1; 2], gap: [1; 2], rows }.slice(sheet.clone()).unwrap();
    assert_eq!(reds(&slice(Rows::Steps), 0, 0), [1, 2, 3, 4, 5]);
    assert_eq!(reds(&slice(Rows::Loops), 1, 0), [4, 5]);
    assert_eq!(reds(&slice(Rows::Views), 0, 1), [4, 5, 0]);
    assert_eq!(reds(&slice(Rows::Turn), 0, 4), [5]);
}

#[test]
fn the_frames_of_a_json_sheet_keep_their_order_when_its_keys_are_sorted() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", encode_png(&RgbaImage::new(1, 1)));
    let frame =
        |number| format!(r#""a {number}.ase": {{"frame": {{"w": 1, "h": 1}}, "duration": {number}}}"#);
    let json = format!(r#"{{"frames": {{{}}}}}"#, [1, 10, 2].map(frame).join(","));
    let loaded = import_sprite(&sandbox.write("a.json", json), None).unwrap().loaded;
    assert_eq!(loaded.sprite.loops[0].durations_ms, [1, 2, 10]);
}

#[test]
fn the_frames_of_a_json_sheet_stay_as_listed_when_their_names_differ_after_the_number() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", encode_png(&RgbaImage::new(1, 1)));
    let frame = |(name, ms)| format!(r#""{name}": {{"frame": {{"w": 1, "h": 1}}, "duration": {ms}}}"#);
    let frames = [("0 walk", 1), ("1 walk", 2), ("0 idle", 3), ("1 idle", 4)].map(frame).join(",");
    let file = sandbox.write("a.json", format!(r#"{{"frames": {{{frames}}}}}"#));
    assert_eq!(import_sprite(&file, None).unwrap().loaded.sprite.loops[0].durations_ms, [1, 2, 3, 4]);
}

#[test]
fn a_trimmed_frame_of_a_json_sheet_keeps_its_place_and_a_rotated_one_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.png", encode_png(&RgbaImage::from_pixel(2, 1, Rgba([9, 0, 0, 255]))));
    let json = r#"{"frames": {"a 0": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "rotated": false, "duration": 70,
        "spriteSourceSize": {"x": 1, "y": 2, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 3}}},
        "meta": {"image": "C:\\art\\sheet.png", "frameTags": [{"name": "hit", "from": 0, "to": 0, "repeat": "1"}]}}"#;
    let loaded = import_sprite(&sandbox.write("a.json", format!("\u{feff}{json}")), None).unwrap().loaded;
    assert_eq!(loaded.sheet.pixels().map(|it| it[0]).collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 0, 9, 9]);
    assert_eq!((loaded.sprite.loops[0].play, loaded.sprite.loops[0].length_ms()), (Play::Once, 70));
    let refusal = import_sprite(&sandbox.write("a.json", json.replace("false", "true")), None).unwrap_err();
    assert!(refusal.to_string().contains("rotated"), "{refusal}");
}
