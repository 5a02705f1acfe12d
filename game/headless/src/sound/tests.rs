use barchan_shared::content::sound::{Cut, Repeat};
use proptest::prelude::*;

use super::*;
use crate::store::Content;

/// At 1000 samples a second, each sample is its own number.
fn ramp(length: u32) -> Vec<u8> {
    encode_wav(1000, (0..length).map(|number| number as f32 / 32768.0))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

    #[test]
    fn a_cut_keeps_and_repeats_exactly_its_samples(
        (start, kept, from, repeated, times) in (0..3000u32, 1..4000u32, 0..3500u32, 1..2500u32, 1..4u8),
    ) {
        let (length, end, to) = (3000, start + kept, from + repeated);
        let cut = Cut { trim_ms: Some((start, end)), repeat: Some(Repeat { between_ms: (from, to), times }) };
        let mut cutting = Cutting::new(Reader::open(ramp(length)).unwrap(), cut);
        let foretold = cutting.length(length.into());
        let heard = std::iter::from_fn(|| cutting.read().unwrap()).flatten();
        let heard: Vec<u32> = heard.map(|[left, _]| (left * 32768.0) as u32).collect();

        let [from, to, end] = [from, to, end].map(|it| it.clamp(start, end).min(length));
        let wanted: Vec<u32> = (start..from).chain((0..times).flat_map(|_| from..to)).chain(to..end).collect();
        prop_assert_eq!(foretold, wanted.len() as u64);
        prop_assert_eq!(heard, wanted);
    }

    #[test]
    fn a_damaged_file_never_panics(place in 0..4000usize, byte: u8, is_wav: bool) {
        let ogg = Content::built_in().bytes("assets/sounds/strategy/ability_1.ogg").unwrap().into_owned();
        let mut bytes = if is_wav { ramp(10) } else { ogg };
        let place = place % bytes.len();
        bytes[place] = byte;
        prop_assert!(Waveform::of(bytes).map_or_else(|it| !it.message.is_empty(), |it| it.length > 0));
    }
}

#[test]
fn the_outline_of_a_long_sound_keeps_a_single_click_in_its_place() {
    let click = |number| if number == 200_123 { -1.0 } else { 0.25 };
    let waveform = Waveform::of(encode_wav(1000, (0..300_000).map(click))).unwrap();
    assert_eq!(waveform.seconds(), 300.0);
    assert_eq!(waveform.levels(200.1..200.2), [-1.0, 0.25]);
    assert_eq!([waveform.levels(0.0..200.1), waveform.levels(200.2..300.0)], [[0.0, 0.25]; 2]);
    assert!(Waveform::is_clipped(waveform.peak()));
}

#[test]
fn what_is_no_whole_sound_is_refused_with_its_cause() {
    let cause = |bytes: Vec<u8>| Waveform::of(bytes).unwrap_err().message;
    assert!(cause(ramp(3000)[..2000].to_vec()).contains("cut short"));
    assert!(cause(ramp(0)).contains("empty"));
    assert!(cause(b"a letter to the editor".repeat(50)).contains("not a usable sound"));
}
