//! The log, and what the start after a crash offers.

use std::{fs, io::Read};

use barchan_headless::store::{Identity, RunMark, logs};
use egui::Key;

use crate::driver::Sandbox;

/// A panic passes the mark by, as one on the window's thread does.
fn crash(mark: RunMark) {
    let unwind = move || {
        let _mark = mark;
        std::panic::resume_unwind(Box::new(()))
    };
    assert!(std::thread::spawn(unwind).join().is_err());
}

#[test]
fn after_a_crash_the_autosave_and_a_report_without_secrets_are_offered_once() {
    let sandbox = Sandbox::new();
    let (home, mark) = (sandbox.home(), RunMark::set(&sandbox.home()).unwrap());
    let key = Identity::of(&home).unwrap().key().to_owned();
    // While there is only one subscriber, another test's thread could switch a line of the log off for all.
    let _second = tracing::Dispatch::new(tracing::subscriber::NoSubscriber::new());
    let _logging = tracing::subscriber::set_default(logs::logger(&home, barchan::NAME));
    let mut window = sandbox.game(None);
    assert!(!window.shows("did not close"), "a run that goes on is no crash");
    window.click_each(&["Options", "Play sound effects", "Network"]);
    window.fill_in("Server list", "https://me:hunter2@localhost/list");
    window.click("Back");
    window.new_game("Skirmish");
    window.click("Start");
    window.wait_until("the match", |window| {
        window.app().playing().and_then(|it| it.tick()).is_some_and(|it| it.0 > 3)
    });
    drop(window);
    crash(mark);

    let mut window = sandbox.game(None);
    window.click("Write a report");
    window.wait_for("attach this file");
    let path = window.texts().into_iter().find(|text| text.ends_with(".zip")).unwrap();
    let mut report = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let (count, mut all) = (report.len(), Vec::new());
    (0..count).for_each(|index| _ = report.by_index(index).unwrap().read_to_end(&mut all).unwrap());
    let text = String::from_utf8_lossy(&all);
    for fact in [
        "a match begins",
        "option sound_effects is now false",
        "option server_list",
        env!("CARGO_PKG_VERSION"),
    ] {
        assert!(text.contains(fact), "{fact}");
    }
    assert!(count == 3 && text.starts_with("20"), "a log with dates, a replay and the version");
    assert!(!text.contains("hunter2") && !all.windows(key.len()).any(|part| part == key));

    window.click("Go on from the autosave");
    window.rect("Battlefield");
    assert!(window.app().playing().unwrap().tick().unwrap().0 > 3);
    window.press(Key::Escape);
    drop((window, RunMark::set(&home)));
    assert!(!sandbox.game(None).shows("did not close"));
}

#[test]
fn the_oldest_logs_give_way() {
    let sandbox = Sandbox::new();
    for day in 0..40 {
        let file = fs::File::create(sandbox.write(&format!("logs/barchan.{day}.log"), "")).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_hours(24 * day)).unwrap();
    }
    drop(logs::logger(&sandbox.home(), barchan::NAME));
    assert!(!sandbox.path("logs/barchan.9.log").exists() && sandbox.path("logs/barchan.10.log").exists());
}
