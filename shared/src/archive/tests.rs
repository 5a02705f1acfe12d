use std::{io::Cursor, sync::Arc};

use ciborium::Value;
use proptest::{prelude::*, sample::Index};

use super::{
    chunk::{Head, Part},
    *,
};
use crate::{
    content::{
        Problem, limits,
        map::{Map, Seat},
    },
    games::{
        gomoku::Gomoku,
        snake::{Heading, Order, Snake},
    },
    math::{BitGrid, Grid, Size},
    net::Room,
    sim::{Action, BotLevel, Checksum, Player, Ruleset, Setup, Tick, Turn},
};

const SECOND: u32 = Snake::TICKS_PER_SECOND;

fn open_room<R: Ruleset>(map: &str, rules: &str, players: &[Player]) -> (Room<R>, Arc<Basis<R>>, Label) {
    let basis = Basis::<R>::new(Map::from_ron(map).unwrap(), rules).unwrap();
    let label = Label::new(&basis.map, &Setup::for_map(&basis.map, players, 7), 0);
    (Room::open(Arc::clone(&basis.rules), &basis.map, label.setup.clone()).unwrap(), Arc::new(basis), label)
}

fn snake_room(map: &str, player: Player) -> (Room<Snake>, Arc<Basis<Snake>>, Label) {
    open_room(map, include_str!("../../../assets/rules/snake.ron"), &[player])
}

fn classic(player: Player) -> (Room<Snake>, Arc<Basis<Snake>>, Label) {
    snake_room(include_str!("../../../maps/snake/classic.ron"), player)
}

fn saved<R: Ruleset>((mut room, basis, label): (Room<R>, Arc<Basis<R>>, Label), ticks: u32) -> Save<R> {
    (0..ticks).for_each(|_| room.tick());
    Save::of(&room, basis, label)
}

fn save_bytes() -> Vec<u8> {
    saved(classic(Player::Bot(BotLevel::Normal)), 5 * SECOND).encode().unwrap()
}

fn load<R: Ruleset>(bytes: Vec<u8>) -> Result<Save<R>, Problem> {
    let archive = Archive::open(Cursor::new(bytes))?;
    Save::read(&archive, archive.map()?)
}

/// Seventy seconds of a bot's game, with each turn put through `edit`, and the checksum of each tick.
fn record(edit: impl Fn(&mut Turn<Order>)) -> (Vec<u8>, Vec<Checksum>) {
    let (mut room, basis, label) = classic(Player::Bot(BotLevel::Normal));
    let mut recorder = Recorder::start(&basis, &label, &room.runner().snapshot()).unwrap();
    let mut checksums = vec![room.runner().checksum()];
    for _ in 0..70 * SECOND {
        room.tick();
        assert_eq!(room.outcome(), None, "the bot lasts that long");
        let mut turn = room.last_turn().clone();
        edit(&mut turn);
        recorder.add_turn(turn).unwrap();
        if Recorder::<Snake>::wants_snapshot(room.runner().tick()) {
            recorder.offer_snapshot(room.runner().game().state()).unwrap();
        }
        checksums.push(room.runner().checksum());
    }
    recorder.finish(room.runner().game().state(), None).unwrap();
    (recorder.take_bytes(), checksums)
}

fn replay(bytes: &[u8]) -> Result<Arc<Replay<Snake>>, Problem> {
    let archive = Archive::open(Cursor::new(bytes.to_vec()))?;
    let map = archive.map()?;
    Replay::read(Arc::new(archive), map)
}

#[test]
fn any_damage_to_a_save_or_replay_is_named() {
    let (save, (recorded, _)) = (save_bytes(), record(|_| ()));
    proptest!(crate::seeded_cases(400), |(place: Index, flips in 1..=u8::MAX)| {
        let damaged = |bytes: &[u8]| {
            let mut bytes = bytes.to_vec();
            *place.get_mut(&mut bytes) ^= flips;
            bytes
        };
        let of_replay = replay(&damaged(&recorded)).and_then(|replay| replay.verify()).err();
        for problem in [load::<Snake>(damaged(&save)).err(), of_replay] {
            let code = problem.as_ref().map(|problem| problem.code);
            prop_assert!(matches!(code, Some("damaged" | "wrong_kind" | "newer_version")), "{problem:?}");
        }
    });
}

#[test]
fn a_save_that_is_cut_anywhere_is_refused() {
    let bytes = save_bytes();
    for length in Kind::SIGNATURE_BYTES..bytes.len() {
        assert_eq!(load::<Snake>(bytes[..length].to_vec()).err().map(|it| it.code), Some("truncated"));
    }
}

#[test]
fn a_replay_that_is_cut_anywhere_plays_up_to_the_cut() {
    let (bytes, checksums) = record(|_| ());
    let (_, basis, label) = classic(Player::Bot(BotLevel::Normal));
    let start = replay(&bytes).unwrap().seek(Tick(0)).unwrap().client().runner().snapshot();
    let opening = Recorder::start(&basis, &label, &start).unwrap().take_bytes().len();
    proptest!(crate::seeded_cases(200), |(length in opening..bytes.len())| {
        let cut = replay(&bytes[..length]).unwrap();
        let (verified, last) = (cut.verify().unwrap(), cut.archive().last_tick());
        prop_assert_eq!(cut.archive().tail(), &Tail::Cut);
        prop_assert_eq!((verified.diverged_at, verified.checksum), (None, checksums[last.0 as usize]));
    });
    assert_eq!(replay(&bytes[..bytes.len() - 1]).unwrap().archive().last_tick(), Tick(70 * SECOND));
    assert_eq!(replay(&bytes[..opening - 1]).err().map(|it| it.code), Some("truncated"));
}

#[test]
fn seeking_gives_the_state_that_the_match_had() {
    let (bytes, checksums) = record(|_| ());
    let replay = replay(&bytes).unwrap();
    for tick in [70 * SECOND, 0, 30 * SECOND - 1, 30 * SECOND, 30 * SECOND + 1, 12_345, 1] {
        assert_eq!(replay.seek(Tick(tick)).unwrap().client().runner().checksum(), checksums[tick as usize]);
    }
    assert_eq!(replay.seek(Tick(u32::MAX)).unwrap().tick(), Tick(70 * SECOND));
}

#[test]
fn a_simulation_that_differs_picks_up_from_the_next_snapshot() {
    let (bytes, checksums) = record(|turn| turn.actions.retain(|_| turn.tick.0 / SECOND / 10 != 1));
    let mut playback = replay(&bytes).unwrap().seek(Tick(0)).unwrap();
    while playback.step().unwrap() == Step::Played {}
    assert_eq!((playback.diverged_at(), playback.tick()), (Some(Tick(15 * SECOND)), Tick(30 * SECOND)));
    while playback.step().unwrap() == Step::Played {}
    assert_eq!(Some(&playback.client().runner().checksum()), checksums.last());
}

#[test]
fn an_order_from_a_seat_that_does_not_exist_is_refused() {
    let (bytes, _) = record(|turn| turn.actions.push((Seat(9), Action::Surrender)));
    assert_eq!(replay(&bytes).unwrap().verify().unwrap_err().code, "bad_state");
}

#[test]
fn an_order_that_waits_for_its_tick_is_saved() {
    let (mut room, basis, label) = classic(Player::Person);
    Heading::ALL.into_iter().for_each(|to| room.act(Seat(0), Action::Order(Order::Turn(to))));
    let mut loaded = load::<Snake>(Save::of(&room, basis, label).encode().unwrap()).unwrap().into_room();
    [&mut room, &mut loaded].into_iter().for_each(Room::tick);
    assert!(!loaded.runner().game().state().snakes[0].turns.is_empty());
    assert_eq!(loaded.runner().checksum(), room.runner().checksum());
}

#[test]
fn a_newer_version_is_refused_by_name() {
    let mut bytes = save_bytes();
    bytes[8] = 2;
    assert!(load::<Snake>(bytes).err().unwrap().message.contains("format version 2, from a newer Barchan"));
}

#[test]
fn no_chunk_unpacks_past_the_limit_or_its_stated_size() {
    let bytes = save_bytes();
    for (stated, code) in [(limits::FILE_BYTES as u32 + 1, "too_large"), (10, "bad_state")] {
        let mut head = Head::from_bytes(bytes[Kind::SIGNATURE_BYTES..].first_chunk().unwrap()).unwrap();
        head.unpacked_bytes = stated;
        let mut bytes = bytes.clone();
        bytes[Kind::SIGNATURE_BYTES..][..Head::BYTES].copy_from_slice(&head.to_bytes());
        assert_eq!(load::<Snake>(bytes).err().map(|it| it.code), Some(code));
    }
}

#[test]
fn a_grid_is_refused_unless_its_values_fill_it() {
    let fits = |size: Size| {
        let bytes = postcard::to_vec(&(size, vec![0_u8; 2])).unwrap();
        (postcard::from_bytes::<Grid<u8>>(&bytes).is_ok(), postcard::from_bytes::<BitGrid>(&bytes).is_ok())
    };
    let sizes = [(2, 1), (4, 4), (-2, -1), (-4, -4), (i32::MAX, i32::MAX)].map(Size::from);
    assert_eq!(
        sizes.map(fits),
        [(true, false), (false, true), (false, false), (false, false), (false, false)]
    );
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Integer(_) => found.push(value),
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Map(fields) => fields.iter_mut().for_each(|(_, field)| numbers(field, found)),
        _ => {}
    }
}

/// Writes the save with one wrong number in its state or bots, under good checksums.
fn is_refused_or_plays_on<R: Ruleset>(save: &Save<R>) {
    let wrong = [0, 1, 3, 17, 200, 255, -1, i64::from(i32::MIN), i32::MAX.into(), u32::MAX.into(), i64::MAX];
    proptest!(crate::seeded_cases(1500), |(place: Index, number in proptest::sample::select(wrong.to_vec()).prop_map(Value::from))| {
        let mut parts = [Value::serialized(&save.snapshot.state).unwrap(), Value::serialized(&save.minds).unwrap()];
        let mut found = Vec::new();
        parts.iter_mut().for_each(|part| numbers(part, &mut found));
        **place.get_mut(&mut found) = number;
        let (tick, [state, minds]) = (save.snapshot.tick, parts);
        let (mut bytes, [.., last]) = save.basis.opening(Kind::Save, &save.label, &save.snapshot).unwrap();
        bytes.truncate(bytes.len() - Head::BYTES - last.packed_bytes as usize);
        chunk::append(&mut bytes, Part::Snapshot, tick, &state).unwrap();
        chunk::append(&mut bytes, Part::Minds, tick, &minds).unwrap();
        if let Ok(mut room) = load::<R>(bytes).map(Save::into_room) {
            (0..R::TICKS_PER_SECOND).for_each(|_| room.tick());
        }
    });
}

#[test]
fn a_snake_save_with_a_wrong_number_never_panics() {
    let bot = Player::Bot(BotLevel::Normal);
    is_refused_or_plays_on(&saved(classic(bot), 5 * SECOND));
    is_refused_or_plays_on(&saved(
        snake_room(include_str!("../../../maps/snake/two_gardens.ron"), bot),
        5 * SECOND,
    ));
}

#[test]
fn a_gomoku_save_with_a_wrong_number_never_panics() {
    let rules = include_str!("../../../assets/rules/gomoku.ron");
    let map = Gomoku::generate(&Gomoku::read_rules(rules).unwrap(), Size::new(5, 5), 2, 1).unwrap();
    let room = open_room::<Gomoku>(&map.to_ron(), rules, &[Player::Bot(BotLevel::Normal)]);
    is_refused_or_plays_on(&saved(room, 85));
}

#[test]
fn a_strategy_save_with_a_wrong_number_never_panics() {
    let rules = include_str!("../../../assets/rules/strategy.ron");
    // On a tiny map most of the numbers are those of objects and bots, and not of the ground.
    let rows = "\"########~~~~########\",".repeat(8);
    let map = format!(
        r#"Map(version: 1, game: "strategy", size: (20, 8), seats: [(), ()], legend: {{'#': "rock", '~': "spice"}}, terrain: [{rows}],
        objects: [(kind: "headquarters", at: (0, 0), seat: 0), (kind: "refinery", at: (4, 0), seat: 0), (kind: "tank", at: (5, 6), seat: 0),
            (kind: "headquarters", at: (18, 6), seat: 1), (kind: "launcher", at: (13, 5), seat: 1), (kind: "gun_turret", at: (16, 2), seat: 1)])"#
    );
    let room = open_room::<crate::games::strategy::Strategy>(&map, rules, &[Player::Bot(BotLevel::Hard)]);
    is_refused_or_plays_on(&saved(room, 60));
}
