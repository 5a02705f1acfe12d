//! Each command's output and exit status, on the project's own files.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{checkout, cli};

const CRATER: &str = "maps/strategy/red_crater.ron";

fn crater() -> String {
    fs::read_to_string(checkout().join(CRATER)).unwrap()
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn all_shipped_content_passes_its_checks_and_maps_save_back_unchanged() {
    let run = cli(&checkout(), &["check", "assets", "maps"]);
    assert!(run.status == 0 && run.out.ends_with("errors 0, warnings 0\n"), "{}", run.out);
    for file in barchan_headless::check::files_under(&[checkout().join("maps")]).unwrap() {
        assert_eq!(
            barchan_headless::store::load_map(&file).unwrap().to_ron(),
            fs::read_to_string(&file).unwrap()
        );
    }
}

#[test]
fn bots_finish_every_shipped_strategy_map() {
    let report = cli(&checkout(), &["playtest", "maps/strategy", "--seeds", "2", "--json"]).json();
    assert_eq!((&report["passed"], &report["findings"]), (&json!(true), &json!([])));
    let matches = report["matches"].as_array().unwrap();
    assert!(matches.len() >= 6);
    for played in matches {
        assert_eq!(
            (&played["end"], played["winners"].as_array().unwrap().len()),
            (&json!("victory"), 1),
            "{played}"
        );
        assert_eq!(played["game_seconds"].as_f64(), played["ticks"].as_f64().map(|ticks| ticks / 20.0));
        assert!(played["unit_updates"].as_u64() > played["ticks"].as_u64());
        let winner = &played["seats"][played["winners"][0].as_u64().unwrap() as usize];
        assert!(
            winner["bot"] == "normal"
                && ["score", "harvested", "built", "lost"].iter().all(|it| winner[it].as_i64() > Some(0))
        );
    }
}

#[test]
fn a_seed_gives_the_same_report_with_any_number_of_jobs() {
    let play = |more: &[&str]| {
        cli(&checkout(), &[&["playtest", CRATER, "--minutes", "6", "--json"], more].concat()).json()
    };
    let alone = play(&["--seeds", "4", "--jobs", "1"]);
    assert_eq!(alone, play(&["--seeds", "4", "--jobs", "3"]));
    assert_eq!(alone["matches"][2], play(&["--seed", "3"])["matches"][0]);
    assert_ne!(alone["matches"][0]["checksum"], alone["matches"][1]["checksum"]);
}

#[test]
fn a_faulty_map_is_named_with_its_place_and_cause_by_every_command() {
    let good = crater();
    let cut: String = good.split_inclusive('\n').take(40).collect();
    for (text, cause) in [
        (cut, "bad.ron:40:82: error: the file ends before its closing bracket"),
        (
            good.replace("    size:", "    sise:"),
            "bad.ron:8:5: error: there is no field \"sise\"; did you mean \"size\"?",
        ),
        (good.replace("(64, 64)", "(4000, 64)"), "error: a map of 4000×64 cells is outside the limits"),
    ] {
        let folder = folder_of(&[
            ("bad.ron", &text),
            ("room.map", "type octile\nheight 1\nwidth 1\nmap\n.\n"),
            ("a.png", "old"),
        ]);
        for (arguments, status) in [
            (&["check", "bad.ron"][..], 1),
            (&["info", "bad.ron"], 2),
            (&["playtest", "bad.ron"], 2),
            (&["render", "bad.ron", "-o", "a.png"], 2),
        ] {
            let run = cli(folder.path(), arguments);
            assert!(
                run.status == status && (run.out + &run.err).contains(cause),
                "{arguments:?}: {}",
                run.err
            );
        }
        let run = cli(folder.path(), &["import", "room.map", "-o", "bad.ron"]);
        assert!(run.status == 2 && run.err.contains("not overwritten"), "{}", run.err);
        let kept = ["bad.ron", "a.png"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(kept, [text.as_str(), "old"]);
    }
}

#[test]
fn one_unreadable_map_fails_alone_and_no_map_at_all_is_a_bad_call() {
    let folder =
        folder_of(&[("maps/a.ron", "Map(version: 9)"), ("maps/b.ron", &crater()), ("empty/notes.txt", "")]);
    let run = cli(folder.path(), &["playtest", "maps", "--minutes", "1", "--json"]);
    let report = run.json();
    assert_eq!(
        (run.status, &report["passed"], &report["matches"][0]["end"]),
        (1, &json!(false), &json!("time_limit"))
    );
    assert!(report["findings"][0]["message"].as_str().unwrap().contains("newer Barchan"));
    for arguments in [
        &["playtest", "empty"][..],
        &["check", "empty"],
        &["check", "nowhere"],
        &["playtest", "maps/b.ron", "--bots", "wizard"],
    ] {
        assert_eq!(cli(folder.path(), arguments).status, 2, "{arguments:?}");
    }
}

#[test]
fn a_project_around_a_map_overlays_the_rules_and_is_named_in_the_report() {
    let rules = fs::read_to_string(checkout().join("assets/rules/strategy.ron")).unwrap();
    let folder = folder_of(&[
        ("mod/assets/rules/strategy.ron", &rules.replace("\"tank\"", "\"panzer\"")),
        ("mod/maps/strategy/a.ron", &crater().replace("\"tank\"", "\"panzer\"")),
        ("plain/maps/.keep", ""),
    ]);
    let report = cli(folder.path(), &["playtest", "mod/maps", "--minutes", "1", "--json"]).json();
    assert!(report["passed"] == true && report["matches"][0]["project"].as_str().unwrap().ends_with("mod"));
    let run = cli(folder.path(), &["check", "mod/maps", "--project", "plain"]);
    assert!(run.status == 1 && run.out.contains("no kind of object \"panzer\""), "{}", run.out);
}

#[test]
fn info_and_render_describe_a_map_and_a_sprite() {
    let info = cli(&checkout(), &["info", CRATER, "--json"]).json();
    let figures = ["game", "width", "height", "seats"].map(|name| info[name].clone());
    assert_eq!(figures, [json!("strategy"), json!(64), json!(64), json!(2)]);
    assert_eq!(
        info["terrain"].as_object().unwrap().values().filter_map(|cells| cells.as_u64()).sum::<u64>(),
        64 * 64
    );
    assert_eq!(info["objects"]["headquarters"], 2);
    let sprite = cli(&checkout(), &["info", "assets/sprites/strategy/tank.ron", "--json"]).json();
    assert!(
        sprite["frames"].as_u64() > Some(64)
            && sprite["loops"][0]["name"] == "idle"
            && sprite["loops"][0]["durations_ms"].is_array()
    );

    let folder = folder_of(&[("a.ron", &crater())]);
    assert_eq!(cli(folder.path(), &["render", "a.ron", "-o", "a.png", "--scale", "16"]).status, 0);
    let picture = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (1024, 1024));
    assert!(
        picture.pixels().any(|pixel| pixel[2] > 150 && pixel[0] < 60),
        "the first seat's blue shows nowhere"
    );
}

#[test]
fn the_benchmarks_report_a_real_fight_and_sound_routes() {
    let battle = cli(&checkout(), &["bench", "battle", "--units", "200", "--seconds", "20", "--json"]).json();
    assert_eq!((&battle["units_start"], &battle["game_seconds"]), (&json!(200), &json!(20.0)));
    assert!(
        battle["units_end"].as_u64() < Some(180)
            && battle["tick_p99_ms"].as_f64() <= battle["tick_max_ms"].as_f64()
    );

    let map = "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n.@.@.\n...@.\n";
    let folder =
        folder_of(&[("a.map", map), ("a.scen", "version 1\n0 a.map 5 3 0 0 2 0 6\n0 a.map 5 3 0 0 4 0 4\n")]);
    let paths = cli(folder.path(), &["bench", "paths", "a.map", "a.scen", "--json"]).json();
    assert_eq!(
        ["queries", "unsolved", "mean_ratio"].map(|name| paths[name].as_f64().unwrap()),
        [2.0, 1.0, 1.0]
    );
}

#[test]
fn generated_maps_repeat_with_their_seed_pass_their_checks_and_can_be_drawn_and_played() {
    let folder = tempdir().unwrap();
    for (game, size) in [("strategy", "56x48"), ("snake", "31x21"), ("gomoku", "10x10")] {
        let generate = |seed: &str, out: &str| {
            let run = cli(
                folder.path(),
                &["generate", "--game", game, "--size", size, "--seats", "2", "--seed", seed, "-o", out],
            );
            assert_eq!(run.status, 0, "{}", run.err);
            fs::read_to_string(folder.path().join(out)).unwrap()
        };
        assert!(
            generate("1", "a.ron") == generate("1", "b.ron")
                && generate("1", "a.ron") != generate("2", "b.ron")
        );
        assert!(cli(folder.path(), &["check", "a.ron"]).out.ends_with("errors 0, warnings 0\n"));
        assert_eq!(cli(folder.path(), &["render", "a.ron", "-o", "a.png"]).status, 0);
        let report = cli(folder.path(), &["playtest", "a.ron", "--bots", "hard,easy", "--json"]).json();
        assert_eq!(report["matches"][0]["winners"], json!([0]), "{game}");
    }
    let run = cli(folder.path(), &["generate", "--game", "gomoku", "--size", "11x11", "-o", "c.ron"]);
    assert!(run.status == 2 && run.err.contains("cannot be 11×11"), "{}", run.err);
}

#[test]
fn a_playtest_takes_settings_and_reports_each_seats_house_and_units() {
    let play =
        |more: &[&str]| cli(&checkout(), &[&["playtest", CRATER, "--minutes", "4", "--json"], more].concat());
    let seats = |more: &[&str]| play(more).json()["matches"][0]["seats"].clone();
    let chosen = seats(&["--seat-setting", "house=vesper,korrath"]);
    assert_eq!((&chosen[0]["house"], &chosen[1]["house"]), (&json!("vesper"), &json!("korrath")));
    assert!(chosen[0]["trained"].as_object().is_some_and(|counts| !counts.is_empty()));
    let penniless = seats(&["--seat-setting", "credits=0", "--seat-setting", "house=halcyon"]);
    assert_eq!((&penniless[1]["house"], &penniless[1]["built"]), (&json!("halcyon"), &json!(0)));
    let timed = play(&["--setting", "ending=time", "--setting", "minutes=2"]).json();
    assert_eq!(timed["matches"][0]["game_seconds"], 120.0);
    for bad in [
        ["--seat-setting", "house=nobody"],
        ["--seat-setting", "house"],
        ["--setting", "fog=true,false"],
        ["--setting", "frog=1"],
    ] {
        assert_eq!(play(&bad).status, 2, "{bad:?}");
    }
}

#[test]
fn the_ladder_prints_a_line_for_each_claim_and_fails_when_one_does_not_hold() {
    let climb = |folder: &std::path::Path, more: &[&str]| {
        let map = checkout().join(CRATER);
        cli(folder, &[&["ladder", map.to_str().unwrap(), "--matches", "2", "--only"], more].concat())
    };
    let run = climb(&checkout(), &["normal beats idle"]);
    assert!(run.status == 0 && run.out.starts_with("holds  normal beats idle"), "{}", run.out);
    assert_eq!(climb(&checkout(), &["wizard"]).status, 2);

    let rules = fs::read_to_string(checkout().join("assets/rules/strategy.ron")).unwrap();
    let folder = folder_of(&[
        (
            "assets/rules/strategy.ron",
            &rules
                .replace("hard: \"hard\"", "hard: \"easy\"")
                .replace("normal: \"normal\"", "normal: \"hard\""),
        ),
        ("maps/keep", ""),
    ]);
    let run = climb(folder.path(), &["hard beats normal", "--project", "."]);
    assert!(run.status == 1 && run.out.starts_with("FAILS  hard beats normal"), "{}{}", run.out, run.err);
}
