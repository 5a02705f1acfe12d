//! The live preview of an enemy, a firing or a pattern, in the real simulation.

use std::sync::Arc;

use barchan::{
    draw::{Art, Camera, MapPos},
    t, text,
    ui::{theme, widgets},
};
use barchan_headless::{project::Item, store::Content};
use barchan_shared::{
    games::{
        Game,
        starfighter::{Act, EnemyKind, Pilot, Range, Rules, Subject, TICKS_PER_SECOND, TOP_RANK, VIEW},
    },
    math::Point,
};
use egui::{Ui, Vec2};

use super::{ENEMIES, FIRINGS};
use crate::{icons::Icon, memo::Memo, scene, studio::form};

/// After a firing that does not end with a wait, so that each round of it can be told from the next.
const BREATH_TICKS: u16 = 45;

#[derive(Default)]
pub struct Preview {
    rank: u8,
    is_paused: bool,
    /// It starts again whenever the rules change.
    range: Memo<(Content, Item, u8), Result<Range, String>>,
    seconds: f32,
    /// The share of a tick that is still to be run.
    owed_ticks: f32,
}

/// A firing or a pattern is shown on the first enemy that has it, or else on the first of all.
fn subject(rules: &mut Rules, table: &str, name: &str) -> Option<Subject> {
    if table == ENEMIES {
        return rules.enemy_named(name).map(Subject::Enemy);
    }
    let has_it = rules.enemies.iter().position(|it| {
        it.pattern.name.as_str() == name || it.firing.as_ref().is_some_and(|it| it.name.as_str() == name)
    });
    let carrier = Some(EnemyKind(has_it.unwrap_or(0) as u16)).filter(|it| it.is_in(rules))?;
    if table == FIRINGS {
        let firing = rules.firing_named(name)?;
        let acts = &mut rules.firings[usize::from(firing.0)].acts;
        if has_it.is_none() && !matches!(acts.last(), Some(Act::Wait(_) | Act::WaitUpTo(_))) {
            acts.push(Act::Wait(BREATH_TICKS));
        }
        return Some(Subject::Firing(firing, carrier));
    }
    rules.enemies[usize::from(carrier.0)].pattern.id = rules.pattern_named(name)?;
    Some(Subject::Enemy(carrier))
}

fn start((content, item, rank): &(Content, Item, u8)) -> Result<Range, String> {
    let source = content.rules_text(Game::Starfighter).map_err(|fault| fault.to_string())?;
    let mut rules = Rules::from_ron(&source).map_err(|fault| text::sentence(&fault.message))?;
    let subject =
        if let Item::Entry(_, table, name) = item { subject(&mut rules, table, name) } else { None };
    let subject = subject.ok_or_else(|| t!("nothing-found"))?;
    Ok(Range::new(Arc::new(rules), subject, *rank, Pilot::Ghost))
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, size: Vec2, art: Option<&Art>, content: &Content, item: &Item) {
        ui.set_width(size.x);
        let (response, painter) = widgets::canvas(ui, size, &t!("workshop-preview"));
        let camera = Camera::fitting(VIEW.rect(), response.rect);
        painter.rect_filled(response.rect, 0, theme::WELL);
        let mut census = String::new();
        match self.range.get((content.clone(), item.clone(), self.rank), start) {
            Ok(range) => {
                if let Some(pos) = response.hover_pos() {
                    range.move_ship(Point::offset(scene::point(camera.to_map(pos) - MapPos::default(), 1)));
                }
                if !self.is_paused {
                    let passed = ui.input(|input| input.stable_dt.min(0.1));
                    self.seconds += passed;
                    self.owed_ticks += passed * TICKS_PER_SECOND as f32;
                    (0..self.owed_ticks as u32).for_each(|_| range.step());
                    self.owed_ticks = self.owed_ticks.fract();
                    ui.ctx().request_repaint();
                }
                art.into_iter()
                    .for_each(|art| scene::draw(&painter, range.game(), art, &camera, self.seconds, false));
                census = scene::census(range.game());
            }
            Err(fault) => scene::subtitle(&painter, response.rect, fault, theme::BAD),
        }
        ui.horizontal(|ui| {
            let (icon, name) =
                if self.is_paused { (Icon::PLAY, t!("level-run")) } else { (Icon::PAUSE, t!("level-pause")) };
            self.is_paused ^= icon.button(ui, &name, false).on_hover_text(&name).clicked();
            ui.label(t!("setting-rank"));
            form::number(ui, &mut self.rank, 0..=TOP_RANK, "", &t!("workshop-rank"));
            ui.weak(census);
        });
    }
}
