//! The sound editor, worked through its widgets.

use std::time::Duration;

use barchan_headless::project::Item;
use barchan_shared::content::sound::{Bus, Ducking, Falloff};
use egui::vec2;

use super::{Designer, HERTZ, whistle};

#[test]
fn an_imported_sound_is_trimmed_looped_and_auditioned_and_the_meter_shows_it_clip() {
    let mut designer = Designer::in_project();
    let Designer { editor, sandbox, .. } = &mut designer;
    editor.click("Import…");
    editor.pick_file(&sandbox.write("zap.wav", whistle(2.0, 0.9)));
    editor.wait_for("2.00 s");
    let (waveform, handle) = (editor.rect("Waveform"), editor.rect("Trim start"));
    editor.drag(handle.center(), waveform.center() - vec2(waveform.width() / 4.0, 0.0));
    editor.set("Trim to", "1500");
    editor.click("Loop");
    editor.set("Times", "3");
    editor.set("Volume from", "6");
    editor.choose("Fall-off", "Steep");
    editor.click("Add a file…");
    editor.pick_file(&sandbox.write("more/zap.wav", whistle(1.0, 0.9)));
    editor.set("Weight 2", "0");
    let bank = editor.content().sound_bank("strategy").unwrap();
    let (event, cut) = (&bank.events["zap"], bank.cuts["sounds/strategy/zap.wav"]);
    assert_eq!(
        (event.volume_db, event.falloff, event.variants[1].file.as_str()),
        ((6, 6), Falloff::Steep, "sounds/strategy/zap_2.wav")
    );
    assert_eq!(
        (cut.trim_ms, cut.repeat.map(|it| (it.between_ms, it.times))),
        (Some((500, 1500)), Some(((750, 1250), 3)))
    );

    assert!(!editor.shows("has clipped"));
    editor.click("Audition");
    let heard = designer.tape.record(Duration::from_secs(3));
    assert_eq!(heard.iter().rposition(|[left, _]| left.abs() > 0.01).map(|last| last / 200), Some(199));
    designer.editor.wait_for("Effects has clipped");
}

#[test]
fn a_playlist_is_arranged_and_auditioned_and_the_buses_are_mixed() {
    let mut designer = Designer::in_project();
    let Designer { editor, sandbox, .. } = &mut designer;
    editor.0.state_mut().show_item(Item::Playlist("strategy".into(), "slip_face".into()));
    editor.click("Add a file…");
    editor.pick_file(&sandbox.write("tune.wav", whistle(2.0, 0.9)));
    editor.wait_for("Done: import");
    editor.click("Move up");
    editor.click("Shuffle");
    editor.set("Cross-fade", "500");
    let list = editor.content().sound_bank("strategy").unwrap().playlists["slip_face"].clone();
    assert_eq!(
        (list.tracks.join(" "), list.shuffle, list.crossfade_ms),
        ("sounds/strategy/tune.wav music/slip_face.ogg".into(), false, 500)
    );
    editor.click("Audition");
    designer.wait_to_hear(HERTZ);

    let editor = &mut designer.editor;
    editor.0.state_mut().show_item(Item::Bank("strategy".into()));
    editor.choose("Effects: Ducks under", "Voice");
    editor.set("Effects: by", "9");
    let mix = editor.content().sound_bank("strategy").unwrap().buses[&Bus::Effects];
    assert_eq!(mix.ducking, Some(Ducking { under: Bus::Voice, db: 9 }));
    let is_silent =
        |ms| designer.tape.record(Duration::from_millis(ms)).iter().all(|[left, _]| left.abs() < 0.001);
    assert_eq!([1500, 100].map(is_silent), [false, true], "the playlist fades out");
    editor.click("Play ability");
    assert!(!is_silent(500));
}
