//! Sprites, sounds and bundles on the command line.

use std::{fs, io::Write, path::Path};

use barchan_headless::{
    sound::encode_wav,
    store::{Content, Home, LoadedSprite, bundle},
};
use image::{Rgba, RgbaImage};
use serde_json::json;

use crate::{checkout, cli};

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
}

#[test]
fn a_sheet_is_sliced_exported_as_a_gif_and_imported_again_and_no_picture_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (here, sheet) =
        (folder.path(), RgbaImage::from_fn(12, 8, |x, y| Rgba([x as u8 * 20, y as u8 * 30, 7, 255])));
    sheet.save(here.join("walk.png")).unwrap();
    assert_eq!(
        cli(here, &["import", "walk.png", "--grid", "4x4", "--rows", "views", "-o", "walk.ron"]).status,
        0
    );
    let info = cli(here, &["info", "walk.ron", "--json"]).json();
    assert_eq!(
        info,
        json!({"frames": 6, "loops": [{"name": "idle", "play": "Loop", "durations_ms": [100, 100, 100], "views": 2}]})
    );

    assert_eq!(cli(here, &["export", "walk.ron", "--view", "1", "-o", "walk.gif"]).status, 0);
    let sliced = LoadedSprite::open(&here.join("walk.ron")).unwrap();
    assert_eq!(cli(here, &["import", "walk.gif", "-o", "walk.ron"]).status, 0);
    let frames = |it: &LoadedSprite| {
        it.sprite.frames.iter().map(|frame| it.picture(frame, [0; 3], 1)).collect::<Vec<_>>()
    };
    assert_eq!(frames(&LoadedSprite::open(&here.join("walk.ron")).unwrap()), frames(&sliced)[3..]);
    assert_eq!(image::open(here.join("walk.png")).unwrap().into_rgba8(), sheet);

    write(here, "notes.ron", "my notes");
    let refused = cli(here, &["import", "walk.gif", "-o", "notes.ron"]);
    assert!(refused.status == 2 && refused.err.contains("not overwritten"), "{}", refused.err);
    assert!(cli(here, &["export", "walk.ron", "--loop", "idel", "-o", "a.gif"]).err.contains("did you mean"));
}

#[test]
fn info_and_check_decode_sounds() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.WAV", encode_wav(8000, [0.5; 12_000]));
    assert_eq!(cli(folder.path(), &["info", "a.WAV", "--json"]).json()["seconds"], 1.5);
    write(
        folder.path(),
        "assets/sounds/snake.ron",
        fs::read(checkout().join("assets/sounds/snake.ron")).unwrap(),
    );
    write(folder.path(), "maps/.keep", "");
    assert_eq!(cli(folder.path(), &["check", "assets"]).status, 0);
    let file = Content::built_in().sound_bank("snake").unwrap().files().next().unwrap().to_owned();
    write(folder.path(), &format!("assets/{file}"), "OggS, and no more");
    let run = cli(folder.path(), &["check", "assets"]);
    assert!(
        run.status == 1 && run.out.contains(&format!("{file}: error: not a usable sound")),
        "{}",
        run.out
    );
}

#[test]
fn a_map_is_bundled_with_its_own_game_s_content_and_installing_never_replaces_a_project() {
    let folder = tempfile::tempdir().unwrap();
    let (here, usual) = (folder.path(), Content::built_in());
    for path in [
        "maps/strategy/red_crater.ron",
        "maps/snake/classic.ron",
        "assets/rules/strategy.ron",
        "assets/rules/snake.ron",
    ] {
        write(here, &format!("mod/{path}"), usual.bytes(path).unwrap());
    }
    write(here, "mod/assets/private.txt", "not for players");
    assert_eq!(cli(here, &["export", "mod", "-o", "all.barchan"]).out, "all.barchan: files 4\n");
    assert_eq!(
        cli(here, &["export", "mod/maps/strategy/red_crater.ron", "-o", "one.barchan"]).out,
        "one.barchan: files 2\n"
    );
    assert_eq!(cli(here, &["import", "one.barchan", "-o", "copy"]).status, 0);
    assert_eq!(cli(here, &["check", "copy"]).out, "files 2, errors 0, warnings 0\n");
    assert!(cli(here, &["import", "all.barchan", "-o", "copy"]).err.contains("exists already"));

    let home = Home::at(&here.join("home"));
    let install = || {
        bundle::install(&here.join("one.barchan"), &home)
            .unwrap()
            .project()
            .unwrap()
            .file_name()
            .unwrap()
            .to_owned()
    };
    assert_eq!([install(), install()], ["one", "one"]);
    fs::copy(here.join("all.barchan"), here.join("one.barchan")).unwrap();
    assert_eq!(install(), "one 2");
}

#[test]
fn a_bundle_that_is_damaged_or_holds_anything_but_content_installs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (file, home) = (folder.path().join("bad.barchan"), Home::at(&folder.path().join("home")));
    let cases = [
        ("assets/../../escape.ron", "x", "Bundle(version: 1)", "no content"),
        ("/assets/a.ron", "x", "Bundle(version: 1)", "no content"),
        ("assets/run.sh", "x", "Bundle(version: 1)", "no content"),
        ("assets/a.ron", "x", "Bundle(version: 2)", "newer Barchan"),
        ("assets/rules/snake.ron", "Rules(", "Bundle(version: 1)", "snake.ron"),
    ];
    for (name, text, manifest, cause) in cases {
        let mut zip = zip::ZipWriter::new(fs::File::create(&file).unwrap());
        for (name, text) in [("bundle.ron", manifest), (name, text)] {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        let refusal = bundle::install(&file, &home).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    fs::write(&file, &fs::read(&file).unwrap()[..60]).unwrap();
    assert!(bundle::install(&file, &home).unwrap_err().to_string().contains("not a whole"));
    assert!(!home.projects().exists());
}
