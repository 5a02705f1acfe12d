//! The instruments: a plate for each ship, and the way through the level or the boss's gauge.

use barchan_shared::{
    content::map::mission::Deed,
    games::starfighter::{Enemy, Gift, Ship, Starfighter, Status, VIEW},
    math::CELL,
    sim::Ruleset,
};
use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    Stage,
    lettering::{Lettering, describe},
    scene::{Scene, cells},
};
use crate::{
    draw::{Batch, Ink},
    play::player_name,
    t, text,
    ui::theme,
};

/// In cells of the view, as are all lengths here.
const PLATE: Vec2 = vec2(8.6, 1.62);
const MARGIN: f32 = 0.18;
const GLASS: Color32 = Color32::from_rgba_premultiplied(5, 8, 18, 205);
const UNLIT: Color32 = Color32::from_rgb(52, 60, 84);
const LIT: Color32 = Color32::from_rgb(110, 220, 255);
/// The share of the gauge that its pale trail loses in a second.
const TRAIL_RATE: f32 = 0.25;

#[derive(Default)]
pub struct Hud {
    /// What the boss's gauge showed a moment ago.
    trail: f32,
}

/// A piece of glass, and places on it.
struct Plate<'a> {
    painter: Painter,
    scene: &'a Scene<'a>,
    corner: Vec2,
}

impl<'a> Plate<'a> {
    /// It fades while a ship is behind it.
    fn new(painter: &Painter, scene: &'a Scene<'a>, corner: Vec2, size: Vec2, edge: Color32) -> Self {
        let area = Rect::from_min_size(corner.to_pos2(), size);
        let distances =
            scene.game.state().flying().map(|ship| area.distance_to_pos(cells(ship.at).to_pos2()));
        let mut plate = Self { painter: painter.clone(), scene, corner };
        plate.painter.multiply_opacity((0.3 + 0.7 * distances.fold(1.0, f32::min)).min(1.0));
        let (rect, zoom) = (plate.rect(Vec2::ZERO, size), scene.camera.zoom);
        plate.painter.rect(
            rect,
            zoom * 0.14,
            GLASS,
            Stroke::new(1.0, edge.gamma_multiply(0.8)),
            StrokeKind::Inside,
        );
        plate
    }

    fn rect(&self, at: Vec2, size: Vec2) -> Rect {
        Rect::from_min_size(self.scene.to_screen(self.corner + at), size * self.scene.camera.zoom)
    }

    fn bar(&self, at: Vec2, size: Vec2, colour: Color32) {
        self.painter.rect_filled(self.rect(at, size), 1, colour);
    }

    fn words(&self, at: Vec2, align: Align2, size: f32, colour: Color32, words: &str) {
        let lettering = Lettering { size: size * self.scene.camera.zoom, colour };
        lettering.paint(&self.painter, self.scene.to_screen(self.corner + at), align, words);
    }

    fn icon(&self, sprite: &str, middle: Vec2, size: Vec2, ink: Ink) {
        let sprite = self.scene.atlas.sprite(&format!("{}/{sprite}", Starfighter::NAME));
        Batch::new(&self.painter, self.scene.atlas).icon(sprite, self.rect(middle - size / 2.0, size), ink);
    }

    /// The icon of the item that gives something.
    fn gift(&self, x: f32, is_it: impl Fn(&Gift) -> bool) {
        let items = self.scene.game.rules().items.iter().filter(|item| is_it(&item.gift));
        items.take(1).for_each(|item| self.icon(&item.name, vec2(x, 1.15), Vec2::splat(0.68), Ink::PLAIN));
    }

    fn pips(&self, x: f32, lit: usize, all: usize) {
        let step = (1.2 / all as f32).min(0.3);
        for pip in 0..all {
            let height = 0.2 + 0.26 * (pip + 1) as f32 / all as f32;
            self.bar(
                vec2(x + pip as f32 * step, 1.38 - height),
                vec2(step * 0.7, height),
                if pip < lit { LIT } else { UNLIT },
            );
        }
    }
}

impl Hud {
    pub fn show(&mut self, ui: &Ui, painter: &Painter, stage: &Stage<'_>, scene: &Scene<'_>, seconds: f32) {
        let (state, rules) = (stage.state(), stage.game().rules());
        for (ship, x) in state.ships.iter().zip([MARGIN, VIEW.width as f32 - MARGIN - PLATE.x]) {
            let plate = Plate::new(painter, scene, vec2(x, MARGIN), PLATE, stage.colour(ship.seat));
            ship_plate(ui, &plate, stage, ship);
        }
        let width = VIEW.width as f32 - 2.0 * (PLATE.x + 4.0 * MARGIN);
        let plate = |height, edge| {
            Plate::new(painter, scene, vec2(PLATE.x + 4.0 * MARGIN, MARGIN), vec2(width, height), edge)
        };
        match state.enemies.iter().find(|enemy| rules[enemy.kind].is_boss) {
            Some(boss) => self.boss_gauge(ui, &plate(1.2, theme::BAD), stage, boss, width, seconds),
            None => {
                self.trail = 0.0;
                way(&plate(0.56, UNLIT), stage, width);
            }
        }
    }

    /// It covers the boss and the parts that guard it, which is all that must fall.
    fn boss_gauge(
        &mut self,
        ui: &Ui,
        plate: &Plate<'_>,
        stage: &Stage<'_>,
        boss: &Enemy,
        width: f32,
        seconds: f32,
    ) {
        let (state, rules) = (stage.state(), stage.game().rules());
        let (kind, toughness) =
            (&rules[boss.kind], boss.full_health as f32 / f32::from(rules[boss.kind].health));
        let guards = kind.parts.iter().filter(|part| part.guards);
        let full = boss.full_health as f32
            + toughness * guards.map(|it| f32::from(rules[it.enemy.id].health)).sum::<f32>();
        let guards =
            state.parts_of(boss.id).filter(|&(part, _)| kind.parts.get(part).is_some_and(|it| it.guards));
        let (core, armour) =
            (boss.health as f32 / full, guards.map(|(_, it)| it.health as f32).sum::<f32>() / full);
        let share = (core + armour).min(1.0);
        self.trail = share.max(self.trail - TRAIL_RATE * seconds);

        let (name, length) = (text::name_of("kind", &kind.name), width - 0.6);
        plate.words(vec2(0.3, 0.38), Align2::LEFT_CENTER, 0.46, theme::TEXT, &name.to_uppercase());
        if armour > 0.0 {
            plate.words(vec2(width - 0.3, 0.4), Align2::RIGHT_CENTER, 0.36, LIT, &t!("starfighter-guarded"));
        }
        for (share, colour) in [(1.0, UNLIT), (self.trail, Color32::WHITE), (share, LIT), (core, theme::BAD)]
        {
            plate.bar(vec2(0.3, 0.74), vec2(length * share, 0.28), colour);
        }
        for phase in kind.phases.iter().filter(|phase| phase.at_percent < 100) {
            let x = length * boss.full_health as f32 / full * f32::from(phase.at_percent) / 100.0;
            plate.bar(vec2(0.3 + x, 0.74), vec2(0.05, 0.28), Color32::BLACK);
        }
        let words = t!("starfighter-boss", name = name, percent = (share * 100.0).ceil());
        describe(ui, plate.rect(Vec2::ZERO, vec2(width, 1.2)), "boss", &words);
    }
}

fn ship_plate(ui: &Ui, plate: &Plate<'_>, stage: &Stage<'_>, ship: &Ship) {
    let (rules, colour, name) =
        (stage.game().rules(), stage.colour(ship.seat), player_name(stage.setup(), ship.seat));
    let short: String = name.chars().take(16).collect();
    plate.bar(vec2(0.25, 0.26), vec2(0.12, 0.42), colour);
    plate.words(vec2(0.52, 0.47), Align2::LEFT_CENTER, 0.42, theme::TEXT, &short);
    plate.words(
        vec2(PLATE.x - 0.3, 0.45),
        Align2::RIGHT_CENTER,
        0.62,
        Color32::WHITE,
        &format!("{:07}", ship.score),
    );
    let (weapon, power) = (text::name_of("weapon", &rules[ship.weapon].name), ship.power + 1);
    let words = t!(
        "starfighter-ship",
        name = name,
        score = ship.score,
        lives = ship.lives,
        bombs = ship.bombs,
        weapon = weapon,
        power = power
    );
    describe(ui, plate.rect(Vec2::ZERO, PLATE), ("ship", ship.seat), &words);
    if matches!(ship.status, Status::Out | Status::Left) {
        plate.words(
            vec2(PLATE.x / 2.0, 1.15),
            Align2::CENTER_CENTER,
            0.44,
            theme::BAD,
            &t!("starfighter-out"),
        );
        return;
    }
    let count = |x, count: u8, colour| {
        plate.words(vec2(x, 1.15), Align2::LEFT_CENTER, 0.48, colour, &format!("×{count}"))
    };
    plate.icon("karl", vec2(0.8, 1.15), vec2(1.1, 0.6), Ink::team(colour));
    count(1.42, ship.lives, if ship.lives > 1 { theme::TEXT } else { theme::BAD });
    plate.gift(2.75, |gift| matches!(gift, Gift::Bomb));
    count(3.15, ship.bombs, theme::TEXT);
    plate.gift(4.55, |gift| matches!(gift, Gift::Weapon(weapon) if weapon.id == ship.weapon));
    plate.pips(5.02, power.into(), rules[ship.weapon].levels.len());
    plate.gift(6.9, |gift| matches!(gift, Gift::Speed));
    plate.pips(7.37, usize::from(ship.gear) + 1, rules.ship.speeds.len());

    let lengths = rules
        .items
        .iter()
        .filter_map(|item| if let Gift::Shield(ticks) = item.gift { Some(ticks) } else { None });
    let longest = lengths.fold(ship.shield_ticks.max(1), u16::max);
    plate.bar(
        vec2(0.1, PLATE.y + 0.08),
        vec2((PLATE.x - 0.2) * f32::from(ship.shield_ticks) / f32::from(longest), 0.12),
        LIT,
    );
}

/// How far the level has got, with its checkpoints.
fn way(plate: &Plate<'_>, stage: &Stage<'_>, width: f32) {
    let (state, length) = (stage.state(), width - 1.0);
    let along = |scroll: i32| length * scroll as f32 / state.level.end.max(1) as f32;
    plate.bar(vec2(0.5, 0.25), vec2(length, 0.06), UNLIT);
    plate.bar(vec2(0.5, 0.25), vec2(along(state.scroll()), 0.06), LIT);
    for (step, index) in state.level.script.iter().zip(0..).filter(|(step, _)| step.does == Deed::Checkpoint)
    {
        let colour = if index < state.step { theme::GOOD } else { theme::FAINT_TEXT };
        let middle = plate.rect(vec2(0.5 + along(i32::from(step.at) * CELL), 0.28), Vec2::ZERO).min;
        plate.painter.circle_filled(middle, plate.scene.camera.zoom * 0.09, colour);
    }
    let ink = Ink::team(stage.colour(state.ships[0].seat));
    plate.icon("karl", vec2(0.5 + along(state.scroll()), 0.28), vec2(0.8, 0.42), ink);
}
