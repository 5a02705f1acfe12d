//! Refuses firing behaviours that lead back to themselves, or nest too deeply.

use super::{Act, EnemyRules, FIRING_DEPTH, Firing, Rules};
use crate::content::{Problem, link::Entry};

#[derive(Clone, Copy)]
enum Mark {
    New,
    Open,
    /// With how deep its repeats nest, itself included.
    Done(usize),
}

impl EnemyRules {
    fn firings(&self) -> impl Iterator<Item = Firing> {
        let phases = self.phases.iter().flat_map(|phase| &phase.firing);
        self.firing.iter().chain(&self.last_firing).chain(phases).map(|link| link.id)
    }
}

impl Rules {
    pub(super) fn check_cycles(&self) -> Result<(), Problem> {
        let mut marks = vec![Mark::New; self.firings.len()];
        (0..marks.len() as u16).try_for_each(|firing| self.depth(Firing(firing), &mut marks).map(drop))
    }

    fn depth(&self, firing: Firing, marks: &mut [Mark]) -> Result<usize, Problem> {
        let (index, entry) = (usize::from(firing.0), Entry(&self[firing].name));
        match marks[index] {
            Mark::Done(depth) => return Ok(depth),
            Mark::Open => return Err(entry.refuse("it leads back to itself, so it would never end")),
            Mark::New => marks[index] = Mark::Open,
        }
        let mut depth = 1;
        for act in &self[firing].acts {
            let started: Vec<Firing> = match act {
                Act::Repeat { firing, .. } => {
                    depth = depth.max(1 + self.depth(firing.id, marks)?);
                    continue;
                }
                Act::Fire { shot, .. } | Act::Ring { shot, .. } => {
                    self[shot.id].firing.iter().map(|link| link.id).collect()
                }
                Act::Launch { enemy, .. } => {
                    let parts = self[enemy.id].parts.iter().map(|part| &part.enemy);
                    parts.chain([enemy]).flat_map(|it| self[it.id].firings()).collect()
                }
                _ => continue,
            };
            for firing in started {
                self.depth(firing, marks)?;
            }
        }
        entry.number("the depth of its repeats", depth as i64, 1..=FIRING_DEPTH as i32)?;
        marks[index] = Mark::Done(depth);
        Ok(depth)
    }
}
