//! The rules editor, worked through its widgets.

use barchan_headless::{project::Item, store::Content};
use barchan_shared::games::{Game, snake::Snake, strategy::Strategy};
use egui::Key;

use super::Designer;

#[test]
fn a_table_sorts_by_any_column_and_cells_and_forms_change_only_their_own_values() {
    let Designer { mut editor, .. } = Designer::in_project();
    editor.click("Rules");
    editor.click("Sort by Cost");
    editor.click("Sort by Cost");
    assert!(editor.rect("cost of base_crawler").top() < editor.rect("cost of juggernaut").top());
    editor.set("cost of juggernaut", "1234");
    let usual = Content::built_in().rules_text(Game::Strategy).unwrap();
    assert_eq!(
        editor.content().rules_text(Game::Strategy).unwrap(),
        usual.replace("\"juggernaut\", cost: 1200", "\"juggernaut\", cost: 1234")
    );

    editor.set("Speed", "2.25");
    editor.choose("Weapon", "flame");
    editor.choose("Job", "Heal");
    editor.set("Job: Per second", "7");
    editor.reveal("Add to Needs");
    editor.click("Add to Needs");
    editor.choose("Needs 1", "radar");
    let text = editor.content().rules_text(Game::Strategy).unwrap();
    let wanted = r#"speed: 2.25, turn_rate: 11, radius: 0.44, noise: 4, weapon: "flame", has_turret: true, job: Heal(per_second: 7, reach: 1), needs: ["radar"]),"#;
    assert!(text.contains(wanted), "{text}");

    editor.set("Health", "-5");
    editor.wait_for("tank: health");
    editor.shortcut(Key::Z);
    editor.wait_for("None found");

    editor.0.state_mut().show_item(Item::Rules(Game::Snake));
    editor.set("Classic: Lives", "9");
    assert_eq!(editor.content().rules::<Snake>().unwrap().classic.lives, 9);
}

#[test]
fn the_tree_leads_to_a_kind_and_the_match_ups_follow_the_rules() {
    let Designer { mut editor, .. } = Designer::in_project();
    editor.click("Rules");
    editor.click("Technology");
    let rules = editor.content().rules::<Strategy>().unwrap();
    for building in &rules.buildings {
        let mut left = |kind: &str| editor.rect(&barchan::text::name_of("kind", kind)).left();
        assert!(
            building.needs.iter().all(|need| left(&need.name) < left(&building.name)),
            "{}",
            building.name
        );
    }
    editor.click("Rifleman");
    editor.click("Match-ups");
    let story = |texts: Vec<String>| {
        texts.into_iter().find(|it| it.contains("× Rifleman keep") && it.contains("× Rocketeer,"))
    };
    editor.wait_until("a win", |editor| story(editor.texts()).is_some_and(|it| it.ends_with("keep 0%.")));
    editor.set("Health", "1");
    editor.wait_until("a loss", |editor| {
        story(editor.texts()).is_some_and(|it| it.contains("Rifleman keep 0%"))
    });
}
