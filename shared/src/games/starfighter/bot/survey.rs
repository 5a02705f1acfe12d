//! What a bot sees: the things that could hit it, and the place where it would like to be.

use super::{MARGIN, STRIDE_TICKS, Skill};
use crate::{
    games::starfighter::{Bounds, Enemy, Keys, Ship, Starfighter, VIEW_BOUNDS},
    math::{CELL, Offset, Random},
};

/// Only the nearest count, which bounds the work of a look.
const MOST_THREATS: usize = 48;
/// Among more shots than this, it heeds only those that are close by.
const STORM_SHOTS: usize = 2000;
const HOME_X: i32 = 5 * CELL;
/// A second ship keeps this far ahead, so that neither hides the other.
const WINGMAN_X: i32 = 3 * CELL;
/// About how far a ship's shot goes in a tick.
const SHOT_SPEED: i32 = CELL / 2;
/// Allows for things that do not keep to a straight line.
const SLACK: i32 = CELL / 12;

/// A box that the ship's middle must stay out of.
pub struct Threat {
    pub at: Offset,
    pub velocity: Offset,
    pub half: Offset,
}

pub fn threats(game: &Starfighter, ship: &Ship, skill: &Skill, random: &mut Random) -> Vec<Threat> {
    let (rules, state) = (game.rules(), &game.state);
    let (own, ticks) = (rules.ship.outline.bounds(), STRIDE_TICKS * skill.strides as i32);
    let range = Bounds::between(ship.at, ship.at).grown(ship.velocity(rules, Keys::RIGHT).x * ticks + MARGIN);
    let threat = |bounds: Bounds, velocity: Offset| {
        let bounds = Bounds { min: bounds.min - own.max, max: bounds.max - own.min }.grown(SLACK);
        let is_in_range = bounds.union(bounds.shifted(velocity.scaled(ticks, 1))).overlaps(range);
        let half = (bounds.max - bounds.min).scaled(1, 2);
        is_in_range.then_some(Threat { at: bounds.min + half, velocity, half })
    };
    let enemies = state.enemies.iter().map(|it| (it.body.bounds(&rules[it.kind].outline), it.body.moved));
    let sight = if state.enemy_shots.len() > STORM_SHOTS { 2 * CELL } else { VIEW_BOUNDS.max.x };
    let sight = Bounds::between(ship.at, ship.at).grown(sight);
    let shots = state.enemy_shots.iter().filter(|it| it.age >= skill.reaction_ticks && sight.contains(it.at));
    let shots =
        shots.map(|it| (Bounds::between(it.at, it.at).grown(rules[it.kind].radius.units()), it.velocity));
    let walls = state.walls.iter().map(|it| (it.body.bounds(&rules[it.kind].outline), it.body.moved));
    let in_view = |(bounds, velocity): (Bounds, Offset)| {
        threat(bounds, velocity).filter(|_| bounds.overlaps(VIEW_BOUNDS))
    };
    // Nobody overlooks something as large as a boss.
    let is_noticed = |it: &Threat| it.half.y > 2 * CELL || random.below(100) >= skill.lapse_percent;
    let mut all: Vec<Threat> = enemies.chain(shots).filter_map(in_view).filter(is_noticed).collect();
    all.extend(walls.filter_map(in_view));
    if all.len() > MOST_THREATS {
        // A stable sort, since which of two equals an unstable one keeps may change between releases.
        all.sort_by_cached_key(|it| {
            ((it.at.x - ship.at.x).abs() - it.half.x).max((it.at.y - ship.at.y).abs() - it.half.y)
        });
        all.truncate(MOST_THREATS);
    }
    all
}

/// The nearest item that is within easy reach, or else a place from which its shots would meet an enemy.
pub fn goal(game: &Starfighter, ship: &Ship) -> Offset {
    let (rules, state) = (game.rules(), &game.state);
    let items = state.items.iter().map(|item| item.body.at).filter(|at| (CELL..20 * CELL).contains(&at.x));
    if let Some(item) = items.min_by_key(|&at| (at - ship.at).length_squared()) {
        return item;
    }
    let is_open = |enemy: &&Enemy| {
        VIEW_BOUNDS.contains(enemy.body.at)
            && enemy.body.at.x > ship.at.x + 2 * CELL
            && !state.is_immune(rules, enemy)
    };
    let row = |enemy: &Enemy| {
        let ticks = ((enemy.body.at.x - ship.at.x) / SHOT_SPEED).min(30);
        (enemy.body.at.y + enemy.body.moved.y * ticks).clamp(CELL, VIEW_BOUNDS.max.y - CELL)
    };
    let target =
        state.enemies.iter().filter(is_open).min_by_key(|it| 2 * (row(it) - ship.at.y).abs() + it.body.at.x);
    Offset {
        x: HOME_X + if ship.seat == state.ships[0].seat { 0 } else { WINGMAN_X },
        y: target.map_or(VIEW_BOUNDS.max.y / 2, row),
    }
}
