//! Work outlives a crash. An editor that is dropped without quitting stands for one.

use std::path::PathBuf;

use barchan_headless::store::load_map;
use egui::Key;

use super::on_plain;
use crate::driver::Sandbox;

fn recovery_files(sandbox: &Sandbox) -> Vec<PathBuf> {
    let files = sandbox.home().recovery().read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|ending| ending == "ron")).collect()
}

/// Waits until the last editor's thread has let go of its lock, as the end of a process does at once.
fn wait_for_release(sandbox: &Sandbox) {
    std::fs::File::open(recovery_files(sandbox)[0].with_extension("lock")).unwrap().lock().unwrap();
}

#[test]
fn work_up_to_a_playtest_is_offered_after_a_crash_but_not_while_its_editor_runs() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Rock");
    editor.click_cell(8, 8);
    editor.wait_until("the first copy", |_| !recovery_files(&sandbox).is_empty());
    editor.click_cell(9, 9);
    let (edited, file, start) =
        (editor.map().clone(), recovery_files(&sandbox).remove(0), std::time::Instant::now());
    editor.press(Key::F5);
    editor.wait_until("the copy for F5", |_| load_map(&file).unwrap() == edited);
    assert!(start.elapsed().as_secs() < 20, "it must not be the timed copy");
    let mut second = sandbox.editor(None);
    second.rect("New map…");
    assert!(!second.shows("Recover"));

    drop(editor);
    wait_for_release(&sandbox);
    let mut editor = sandbox.editor(None);
    editor.click("Recover");
    editor.wait_for("plain.ron (unsaved)");
    assert_eq!(*editor.map(), edited);
    editor.shortcut(Key::S);
    assert_eq!(load_map(&sandbox.path("plain.ron")).unwrap(), edited);
    editor.wait_until("the copy to go", |_| recovery_files(&sandbox).is_empty());
}

#[test]
fn an_offer_that_is_put_off_comes_again_until_it_is_deleted() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.fill_in("Title", "Half typ");
    editor.wait_until("the first copy", |_| !recovery_files(&sandbox).is_empty());
    drop(editor);
    wait_for_release(&sandbox);
    sandbox.editor(None).click("Cancel");
    sandbox.editor(None).click("Delete for good");
    assert_eq!(sandbox.home().recovery().read_dir().unwrap().count(), 0);
}
