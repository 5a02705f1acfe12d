//! Short screens of wall in front of turrets and bunkers, which keep short weapons at a distance.

use super::{
    super::{
        super::{Building, Command, Unit},
        Survey,
    },
    Budget, placement,
};
use crate::math::{Cell, CellRect};

const MOST_SCREENS: usize = 4;
/// From a defence to its screen, in cells. The lane between them stays open.
const SETBACK: i32 = 3;

/// Three cells across the side of a defence that faces the enemy, the middle one first.
fn screen(survey: &Survey<'_>, defence: &Building) -> [Cell; 3] {
    let post = defence.area.middle_cell(survey.view.size());
    let (east, south) = (survey.threat.x - post.x, survey.threat.y - post.y);
    let (east, south) = if east.abs() > south.abs() { (east.signum(), 0) } else { (0, south.signum()) };
    [0, 1, -1].map(|aside| post.shifted(east * SETBACK - south * aside, south * SETBACK + east * aside))
}

/// The next piece of a screen for `worker` to lay out or finish.
pub fn next_piece(budget: &mut Budget<'_, '_>, worker: &Unit) -> Option<Command> {
    let survey = budget.survey;
    let (view, rules) = (survey.view, survey.view.rules);
    let kind = rules.building_kinds().find(|&it| {
        rules[it].is_wall && survey.view.may_build(it) && survey.estate.meets(&rules[it].needs)
    })?;
    let is_defence = |it: &&&Building| it.is_finished() && placement::is_defence(&rules[it.kind]);
    let defences = survey.buildings.iter().filter(is_defence).take(MOST_SCREENS);
    let piece = |at: Cell| {
        let area = CellRect::new(at, rules[kind].size);
        let command = match view.building_at(at) {
            Some(it) => {
                let site =
                    it.live.filter(|it| view.owns(it.owner) && it.kind == kind && !it.is_finished())?;
                Command::Work(site.id)
            }
            None if placement::suits_wall(survey, area) => Command::Build { kind, at },
            None => return None,
        };
        (view.can_reach(worker, area) && placement::is_safe(survey, area)).then_some(command)
    };
    let command = defences.flat_map(|it| screen(survey, it)).find_map(piece)?;
    (matches!(command, Command::Work(_)) || budget.reserve(rules[kind].cost)).then_some(command)
}
