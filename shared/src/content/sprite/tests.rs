use super::*;

const WALK: &str = r#"Sprite(version: 1, sheet: "a.png", pixels_per_cell: 64,
    frames: [(rect: (0, 0, 8, 8), anchor: (3, 4), muzzles: [(8, 1)]), (rect: (8, 0, 8, 8), anchor: (4, 4))],
    loops: [(name: "Move", play: Loop, durations_ms: [100, 50], views: [[0, 1], [1, 0]], cues: {1: "step"})])"#;

fn four_steps(play: Play) -> SpriteLoop {
    SpriteLoop::new("idle", play, (0..4).map(|frame| (frame, 10)))
}

#[test]
fn each_way_of_playing_has_its_own_order() {
    let shown = |play| [0, 1, 2, 3, 4, 5, 6, 7].map(|turn| four_steps(play).frame_at(0, turn * 10 + 9));
    assert_eq!(shown(Play::Loop), [0, 1, 2, 3, 0, 1, 2, 3]);
    assert_eq!(shown(Play::Once), [0, 1, 2, 3, 3, 3, 3, 3]);
    assert_eq!(shown(Play::PingPong), [0, 1, 2, 3, 2, 1, 0, 1]);
    assert_eq!(shown(Play::Reverse), [3, 2, 1, 0, 3, 2, 1, 0]);
}

#[test]
fn a_cue_comes_once_a_round_and_moves_with_its_step() {
    let mut walk = Sprite::from_ron(WALK).unwrap().find_loop("move").unwrap().clone();
    let cues = [99, 100, 149, 150, 260].map(|ms| walk.latest_cue(ms));
    assert_eq!(cues, [None, Some((1, 100)), Some((1, 100)), None, Some((1, 250))]);
    walk.arrange(&[1, 1, 0]);
    assert_eq!((&walk.durations_ms[..], &walk.views[1][..]), (&[50, 50, 100][..], &[0, 0, 1][..]));
    assert_eq!(walk.cues, [(0, "step".into())].into());
}

#[test]
fn a_mirrored_loop_faces_west_with_the_images_of_its_eastern_views() {
    let text = WALK.replace("[[0, 1], [1, 0]]", "[[1, 1], [0, 0], [1, 1]], mirrored: true");
    let sprite = Sprite::from_ron(&text).unwrap().unfolded();
    assert_eq!(sprite.loops[0].views, [[1, 1], [0, 0], [1, 1], [2, 2]]);
    let west = &sprite.frames[2];
    assert_eq!((west.is_flipped, west.anchor, &west.muzzles[..]), (true, (5, 4), &[(0, 1)][..]));

    let side = SpriteLoop { mirrored: true, ..four_steps(Play::Loop) };
    let flips = [1, 15, 17, 31].map(|facing| side.view_for(facing));
    assert_eq!(flips, [(0, false), (0, false), (0, true), (0, true)]);
}

#[test]
fn all_that_a_sprite_holds_is_written() {
    let mut sprite = Sprite { pixel_art: true, ..Sprite::from_ron(WALK).unwrap() };
    (sprite.team_mask, sprite.loops[0].mirrored) = (Some("a \"b\".png".into()), true);
    assert_eq!(Sprite::from_ron(&sprite.to_ron()).unwrap(), sprite);
}

#[test]
fn loops_that_cannot_play_are_refused() {
    let faults = [
        ("50]", "0]", "0 ms"),
        ("[1, 0]", "[1]", "view 1"),
        ("[1, 0]", "[2, 0]", "frame 2"),
        ("{1", "{2", "cue"),
    ];
    for (from, to, cause) in faults {
        assert!(Sprite::from_ron(&WALK.replace(from, to)).unwrap_err().message.contains(cause));
    }
    assert!(Sprite::from_ron(WALK).unwrap().check_picture("a.png", 15, 8).is_err());
}
