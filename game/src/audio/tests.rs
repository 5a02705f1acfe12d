//! Each file is a tone, so the level of its frequency in the mix says how loudly it plays.

use std::f32::consts::TAU;

use barchan_headless::{
    sound::{Sample, encode_wav},
    store::bank_path,
};
use barchan_shared::content::sound::{BusMix, Cut, Falloff, Playlist, SoundBank, SoundEvent, Variant};
use egui::vec2;

use super::*;

const TONES: [u32; 3] = [400, 1000, 1600];
/// Too quiet for the leveller to press.
const QUIET: f32 = 0.02;
/// What the leveller adds.
const LIFT_DB: f32 = 4.0;

fn file(tone: usize) -> String {
    format!("sounds/{}.wav", TONES[tone])
}

fn tone(hertz: u32, seconds: u32, level: f32) -> Vec<u8> {
    let sample = |index: u32| level * ((index * hertz % Tape::RATE) as f32 / Tape::RATE as f32 * TAU).sin();
    encode_wav(Tape::RATE, (0..seconds * Tape::RATE).map(sample))
}

fn event(tone: usize, bus: Bus) -> SoundEvent {
    SoundEvent { volume_db: (0, 0), cooldown_ms: 0, ..SoundEvent::of_file(&file(tone), bus) }
}

fn bank<const N: usize>(events: [(&str, SoundEvent); N]) -> SoundBank {
    SoundBank { events: events.map(|(name, event)| (name.into(), event)).into(), ..SoundBank::default() }
}

fn playlist(shuffle: bool, crossfade_ms: u32) -> SoundBank {
    let list = Playlist { tracks: (0..3).map(file).collect(), shuffle, volume_db: 0, crossfade_ms };
    SoundBank { playlists: [("list".into(), list)].into(), ..SoundBank::default() }
}

struct Rig {
    audio: Audio,
    tape: Tape,
    content: Content,
    ctx: Context,
}

impl Rig {
    /// Each tone lasts a second.
    fn new(bank: &SoundBank) -> Self {
        let (tape, mut content) = (Tape::default(), Content::built_in());
        (0..3).for_each(|it| content.put(&format!("assets/{}", file(it)), tone(TONES[it], 1, QUIET)));
        content.put(&bank_path(COMMON_BANK), bank.to_ron());
        let mut audio = Audio::onto(&tape);
        audio.use_banks(&content, None);
        Self { audio, tape, content, ctx: Context::default() }
    }

    fn change(&mut self, path: &str, bytes: Vec<u8>) {
        self.content.put(path, bytes);
        self.audio.use_banks(&self.content, None);
    }

    /// As a window would, at 100 frames a second.
    fn record(&mut self, ms: u32) -> Vec<Sample> {
        let frame = |_| {
            self.audio.keep_playing(&self.ctx, Some("list"));
            self.tape.record(Duration::from_millis(10))
        };
        (0..ms / 10).flat_map(frame).collect()
    }

    /// Each tone's level in the next `ms`, in whole decibels from that of its file. Silence is `None`.
    fn hear(&mut self, ms: u32) -> [Option<i32>; 3] {
        let samples = self.record(ms);
        let decibels =
            TONES.map(|hertz| 20.0 * (Tape::level_at(&samples, hertz as f32) / QUIET).log10() - LIFT_DB);
        decibels.map(|it| (it > -30.0).then_some(it.round() as i32))
    }

    fn loudest(&mut self, ms: u32) -> usize {
        let levels = self.hear(ms);
        (0..3).max_by_key(|&tone| levels[tone]).unwrap()
    }
}

#[test]
fn a_bus_changes_the_volume_of_its_own_events_only() {
    let mut bank = bank([
        ("a", event(0, Bus::Effects)),
        ("b", SoundEvent { volume_db: (-3, -3), ..event(1, Bus::Interface) }),
    ]);
    bank.buses.insert(Bus::Effects, BusMix { volume_db: -12, ..Bus::Effects.usual_mix() });
    let mut rig = Rig::new(&bank);
    ["a", "b"].into_iter().for_each(|name| rig.audio.play(name));
    assert_eq!(rig.hear(500), [Some(-12), Some(-3), None]);
}

#[test]
fn an_event_keeps_to_its_voices_and_its_cool_down() {
    let cooling = SoundEvent { voices: 9, cooldown_ms: 300, ..event(1, Bus::Effects) };
    let mut rig =
        Rig::new(&bank([("a", SoundEvent { voices: 2, ..event(0, Bus::Effects) }), ("b", cooling)]));
    let mut volley = |ms| {
        ["a", "b"].repeat(5).into_iter().for_each(|name| rig.audio.play(name));
        rig.hear(ms)
    };
    assert_eq!(
        [volley(200), volley(200), volley(200)].map(|it| [it[0], it[1]]),
        [[6, 0], [6, 0], [6, 6]].map(|it| it.map(Some))
    );
}

#[test]
fn on_a_full_bus_only_a_higher_priority_takes_a_voice() {
    let with = |tone, priority| SoundEvent { priority, ..event(tone, Bus::Effects) };
    let mut bank = bank([("low", with(0, 1)), ("equal", with(1, 1)), ("high", with(2, 2))]);
    bank.buses.insert(Bus::Effects, BusMix { voices: 1, ..Bus::Effects.usual_mix() });
    let mut rig = Rig::new(&bank);
    ["low", "equal"].into_iter().for_each(|name| rig.audio.play(name));
    assert_eq!(rig.hear(200), [Some(0), None, None]);
    rig.audio.play("high");
    rig.record(50);
    assert_eq!(rig.hear(200), [None, None, Some(0)]);
}

#[test]
fn music_ducks_while_someone_speaks_and_lines_wait_their_turn() {
    let mut bank = bank([("first", event(1, Bus::Voice)), ("second", event(2, Bus::Voice))]);
    bank.playlists.insert("list".into(), Playlist { tracks: vec![file(0)], ..Playlist::default() });
    let mut rig = Rig::new(&bank);
    rig.change(&format!("assets/{}", file(0)), tone(TONES[0], 6, QUIET));
    assert_eq!(rig.hear(200), [Some(0), None, None]);
    ["first", "second"].into_iter().for_each(|name| rig.audio.play(name));
    rig.record(200);
    assert_eq!(rig.hear(700), [Some(-6), Some(0), None]);
    rig.record(200);
    assert_eq!(rig.hear(700), [Some(-6), None, Some(0)]);
    rig.record(1200);
    assert_eq!(rig.hear(200), [Some(0), None, None]);
}

#[test]
fn a_sound_fades_with_distance_along_its_curve_and_comes_from_its_side() {
    let with = |tone, falloff| SoundEvent { reach_cells: Some(20), falloff, ..event(tone, Bus::Effects) };
    let bank =
        bank([("a", with(0, Falloff::Even)), ("b", with(1, Falloff::Steep)), ("c", with(2, Falloff::Late))]);
    let played_at = |offset| {
        let mut rig = Rig::new(&bank);
        ["a", "b", "c"].into_iter().for_each(|name| rig.audio.play_at(name, offset));
        rig
    };
    let heard = [0.0, 10.0, 20.0].map(|cells| played_at(vec2(0.0, cells)).hear(200));
    assert_eq!(heard, [[Some(0); 3], [Some(-6), Some(-18), Some(-1)], [None; 3]]);
    assert!(
        played_at(vec2(-12.0, 0.0)).record(100).iter().all(|[left, right]| left.abs() >= right.abs() * 1.5)
    );
}

#[test]
fn variants_follow_their_weights_and_repeat_only_if_they_may() {
    let played = |may_repeat| {
        let variants =
            [8, 1, 0].into_iter().enumerate().map(|(tone, weight)| Variant { file: file(tone), weight });
        let mut bank =
            bank([("a", SoundEvent { variants: variants.collect(), may_repeat, ..event(0, Bus::Effects) })]);
        bank.cuts.extend((0..3).map(|tone| (file(tone), Cut { trim_ms: Some((0, 20)), repeat: None })));
        let mut rig = Rig::new(&bank);
        let play = |_| {
            rig.audio.play("a");
            rig.loudest(40)
        };
        (0..90).map(play).collect::<Vec<_>>()
    };
    assert!(played(false).windows(2).all(|pair| pair[0] + pair[1] == 1));
    let counts = [0, 1, 2].map(|tone| played(true).into_iter().filter(|&it| it == tone).count());
    assert!(counts[0] > 65 && counts[1] > 2 && counts[2] == 0, "{counts:?}");
}

#[test]
fn a_playlist_plays_in_order_or_in_shuffled_rounds_with_no_track_twice_running() {
    let order = |shuffle| {
        let mut rig = Rig::new(&playlist(shuffle, 0));
        (0..12).map(|_| rig.loudest(1000)).collect::<Vec<_>>()
    };
    assert_eq!(order(false), [0, 1, 2].repeat(4));
    let shuffled = order(true);
    assert!(shuffled.chunks(3).all(|round| (0..3).all(|tone| round.contains(&tone))), "{shuffled:?}");
    assert!(shuffled.windows(2).all(|pair| pair[0] != pair[1]) && shuffled != order(false), "{shuffled:?}");
}

#[test]
fn tracks_overlap_for_the_cross_fade_with_no_hole_between_them() {
    let mut rig = Rig::new(&playlist(false, 400));
    assert_eq!(rig.hear(590), [Some(0), None, None]);
    rig.record(190);
    let [old, new, _] = rig.hear(40);
    assert!([old, new].iter().all(|it| it.is_some_and(|it| (-6..0).contains(&it))), "{old:?} {new:?}");
    rig.record(200);
    assert_eq!(rig.hear(150), [None, Some(0), None]);
}

#[test]
fn a_faulty_file_beeps_in_an_event_and_is_passed_over_in_a_playlist() {
    let mut bank = playlist(false, 0);
    bank.events.insert("a".into(), event(0, Bus::Effects));
    let mut rig = Rig::new(&bank);
    rig.change(&format!("assets/{}", file(0)), b"no sound".to_vec());
    assert_eq!(rig.loudest(300), 1);
    rig.audio.play("a");
    assert!(Tape::level_at(&rig.record(120), 880.0) > 0.05);
}

#[test]
fn a_long_track_is_streamed_and_plays_on_while_other_sounds_change() {
    let mut rig = Rig::new(&playlist(false, 0));
    rig.change(&format!("assets/{}", file(0)), tone(TONES[0], 20, QUIET));
    // Another thread fills the stream.
    let is_heard = |rig: &mut Rig| {
        (0..500).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            rig.hear(20) == [Some(0), None, None]
        })
    };
    assert!(is_heard(&mut rig));
    rig.change("assets/sounds/other.wav", tone(500, 1, QUIET));
    assert!(is_heard(&mut rig));
}

#[test]
fn the_meter_shows_a_bus_that_clips_and_a_battle_does_not() {
    let mut rig = Rig::new(&bank([("a", SoundEvent { volume_db: (6, 6), ..event(0, Bus::Effects) })]));
    rig.change(&format!("assets/{}", file(0)), tone(TONES[0], 1, 0.9));
    rig.audio.play("a");
    rig.record(1200);
    assert!(rig.audio.take_peaks().buses[Bus::Effects as usize] > 1.5);

    rig.audio.use_banks(&Content::built_in(), Some(Game::Strategy));
    (0..1000).for_each(|_| rig.audio.play("blast_large"));
    rig.record(500);
    assert!((0.01..1.0).contains(&rig.audio.take_peaks().output));
}

#[test]
fn each_volume_turns_down_its_own_bus_and_effects_can_be_switched_off() {
    use barchan_headless::options::Within;
    let gains = |change: fn(&mut Options)| {
        Bus::ALL.map(|bus| {
            let (mut rig, mut options) = (Rig::new(&bank([("tone", event(0, bus))])), Options::default());
            change(&mut options);
            rig.audio.obey(&options);
            rig.audio.play("tone");
            let level = Tape::level_at(&rig.tape.record(Duration::from_millis(500)), TONES[0] as f32);
            (level / QUIET / kira::Decibels(LIFT_DB).as_amplitude() * 4.0).round() / 4.0
        })
    };
    assert_eq!(gains(|it| it.master_volume = Within::nearest(50)), [0.25; 4]);
    assert_eq!(gains(|it| it.music_volume = Within::nearest(50)), [0.25, 1.0, 1.0, 1.0]);
    assert_eq!(gains(|it| it.effects_volume = Within::nearest(50)), [1.0, 0.25, 1.0, 1.0]);
    assert_eq!(gains(|it| it.voice_volume = Within::nearest(50)), [1.0, 1.0, 0.25, 1.0]);
    assert_eq!(gains(|it| it.interface_volume = Within::nearest(50)), [1.0, 1.0, 1.0, 0.25]);
    assert_eq!(gains(|it| it.sound_effects = false), [1.0, 0.0, 1.0, 1.0]);
}
