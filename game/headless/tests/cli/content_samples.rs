//! Other people's sprites and sounds, from the folder that `BARCHAN_SAMPLES` names.

use std::{fs, path::Path};

use barchan_headless::store::LoadedSprite;
use image::RgbaImage;
use serde_json::{Value, json};

use crate::{cli, samples::samples};

fn expected(folder: &str) -> Vec<Vec<String>> {
    let table = fs::read_to_string(samples(folder).join("EXPECTED.tsv")).unwrap();
    let rows: Vec<Vec<String>> =
        table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn numbers(list: &str) -> Vec<u64> {
    list.split(',').map(|number| number.parse().unwrap()).collect()
}

/// What `info` says of the imported sprite, and its frames.
fn import(file: &Path) -> (Value, Vec<RgbaImage>) {
    let folder = tempfile::tempdir().unwrap();
    let run = cli(folder.path(), &["import", file.to_str().unwrap(), "-o", "out.ron"]);
    assert_eq!(run.status, 0, "{}", run.err);
    let loaded = LoadedSprite::open(&folder.path().join("out.ron")).unwrap();
    let frames = loaded.sprite.frames.iter().map(|frame| loaded.picture(frame, [255; 3], 1)).collect();
    (cli(folder.path(), &["info", "out.ron", "--json"]).json(), frames)
}

fn look_alike(one: &RgbaImage, other: &RgbaImage) -> bool {
    one.dimensions() == other.dimensions()
        && one.pixels().zip(other.pixels()).all(|(a, b)| a == b || (a[3], b[3]) == (0, 0))
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn aseprite_files_and_sheets_import_with_their_frames_timings_tags_and_pixels() {
    let mut compared = 0;
    for row in expected("aseprite") {
        let (file, durations) = (samples("aseprite").join(&row[0]), numbers(&row[6]));
        let tag = |tag: &str| {
            let parts: Vec<&str> = tag.split(':').collect();
            let range = numbers(&parts[1].replace('-', ","));
            json!([parts[0], durations[range[0] as usize..=range[1] as usize]])
        };
        let loops = if row[7] == "-" {
            vec![json!(["idle", durations])]
        } else {
            row[7].split(';').map(tag).collect()
        };
        let sources = [file.clone(), file.with_extension("json")];
        let imports: Vec<_> = sources.iter().filter(|it| it.exists()).map(|it| import(it)).collect();
        for (info, frames) in &imports {
            let found =
                info["loops"].as_array().unwrap().iter().map(|it| json!([it["name"], it["durations_ms"]]));
            assert_eq!(
                (info["frames"].to_string(), found.collect::<Vec<_>>()),
                (row[4].clone(), loops.clone())
            );
            assert_eq!([frames[0].width(), frames[0].height()].map(|side| side.to_string()), row[1..3]);
            assert!(
                frames.iter().zip(&imports[0].1).all(|(one, other)| look_alike(one, other)),
                "{}",
                row[0]
            );
        }
        // A sheet's picture has all of its frames, and was compared above.
        let stem = file.file_stem().unwrap().to_str().unwrap();
        let numbered = (0..durations.len()).map(|frame| (frame, format!("{stem}_{:02}.png", frame + 1)));
        for (frame, name) in numbered.chain([(0, format!("{stem}.png"))]).filter(|_| imports.len() == 1) {
            if let Ok(reference) = image::open(file.with_file_name(&name)) {
                // Three are no frames: one has a rim of a pixel, one is a strip, and one a set of tiles.
                let reference = match name.as_str() {
                    "util_extrude.png" => reference.crop_imm(1, 1, 16, 16),
                    "layers_and_tags.png" => reference.crop_imm(0, 0, 16, 16),
                    "tileset.png" => continue,
                    _ => reference,
                };
                assert!(look_alike(&imports[0].1[frame], &reference.into_rgba8()), "{name}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 25, "{compared}");
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn gifs_import_with_their_frames_and_delays() {
    for row in expected("gif") {
        let (info, frames) = import(&samples("gif").join(&row[0]));
        let durations: Vec<u64> = serde_json::from_value(info["loops"][0]["durations_ms"].clone()).unwrap();
        let facts = [frames[0].width() as usize, frames[0].height() as usize, frames.len()];
        assert_eq!(facts.map(|it| it.to_string()), row[1..4]);
        // A frame with no delay cannot be played, and gets the usual one.
        let (total, distinct) = if row[4] == "0" {
            (100 * frames.len() as u64, vec![100])
        } else {
            (numbers(&row[4])[0], numbers(&row[5]))
        };
        assert_eq!(durations.iter().sum::<u64>(), total, "{}", row[0]);
        assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(durations)), distinct);
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn audio_files_decode_to_their_lengths() {
    let wrong = expected("audio").into_iter().filter_map(|row| {
        let run = cli(&samples("audio"), &["info", &row[0], "--json"]);
        let facts = (run.status == 0)
            .then(|| ["sample_rate", "channels", "samples"].map(|field| run.json()[field].to_string()));
        facts
            .as_ref()
            .is_none_or(|facts| *facts != row[3..6])
            .then(|| format!("{row:?}: {facts:?} {}", run.err))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}
