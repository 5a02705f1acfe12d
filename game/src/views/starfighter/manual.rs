//! The manual's pages on items and enemies.

use barchan_shared::games::starfighter::{EnemyRules, Rules};

use crate::{t, text, views::Entry};

pub fn entries(rules: &Rules) -> Vec<Entry> {
    let points = |points: u32| (t!("fact-points"), points.to_string());
    let items = rules.items.iter().map(|it| Entry { kind: it.name.clone(), facts: vec![points(it.points)] });
    let page = |enemy: &EnemyRules| {
        let mut guards: Vec<_> = enemy
            .parts
            .iter()
            .filter(|it| it.guards)
            .map(|it| text::name_of("kind", &it.enemy.name))
            .collect();
        guards.dedup();
        let guards = (!guards.is_empty()).then(|| (t!("fact-guarded-by"), guards.join(", ")));
        let facts = [(t!("fact-health"), enemy.health.to_string()), points(enemy.points)];
        Entry { kind: enemy.name.clone(), facts: facts.into_iter().chain(guards).collect() }
    };
    items.chain(rules.enemies.iter().map(page)).collect()
}
