//! The loop as it plays in the game: on real ground, turning, and with its sound.

use std::{borrow::Cow, sync::Arc};

use barchan::{
    Kit,
    draw::{Art, colour_image},
    t,
    task::Derived,
    text,
    ui::{theme, widgets},
};
use barchan_headless::{depict, project::Item};
use barchan_shared::{
    content::{
        map::{Map, TerrainName},
        sprite::{Play, Sprite, SpriteLoop},
    },
    math::{Cell, CellRect, Size},
    sim::TeamColour,
};
use egui::{Color32, Painter, Rect, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2};

use super::{SpritePage, stage::extent};
use crate::{
    icons::Icon,
    studio::{form, game_of},
};

const GROUND_CELLS: i32 = 8;
const GROUND_SCALE: u32 = 64;
const TURN_SECONDS: f32 = 8.0;
/// How long a loop that plays once stays on its last frame.
const REST_MS: u32 = 700;

#[derive(Default)]
pub struct Preview {
    pub is_paused: bool,
    is_still: bool,
    is_heard: bool,
    terrain: usize,
    seconds: f32,
    /// The step that has a cue, and when it began.
    last_cue: Option<(usize, u32)>,
    /// By the ground's edition and the terrain's number.
    ground: Derived<(u64, usize), Option<TextureHandle>>,
}

fn paint_ground(ctx: &egui::Context, art: &Art, game: &str, terrain: &TerrainName) -> Option<TextureHandle> {
    let map = Map::new(game, Size::new(2 * GROUND_CELLS, 2 * GROUND_CELLS), terrain).ok()?;
    let area =
        CellRect::new(Cell::new(GROUND_CELLS / 2, GROUND_CELLS / 2), Size::new(GROUND_CELLS, GROUND_CELLS));
    Some(ctx.load_texture(
        "ground",
        colour_image(&art.ground.paint(&map, area, GROUND_SCALE)),
        TextureOptions::LINEAR,
    ))
}

impl SpritePage {
    fn preview_controls(&mut self, ui: &mut Ui, art: Option<&Art>) {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 6.0);
        let preview = &mut self.preview;
        let (icon, name) =
            if preview.is_paused { (Icon::PLAY, t!("play")) } else { (Icon::PAUSE, t!("pause")) };
        preview.is_paused ^= icon.button(ui, &name, false).on_hover_text(&name).clicked();
        preview.is_still ^= ui
            .selectable_label(!preview.is_still, t!("preview-turns"))
            .on_hover_text(t!("preview-turns.about"))
            .clicked();
        ui.toggle_value(&mut preview.is_heard, t!("preview-sound")).on_hover_text(t!("preview-sound.about"));
        if let Some(terrains) = art.map(|art| &art.schema.terrains) {
            preview.terrain = preview.terrain.min(terrains.len() - 1);
            let (all, label): (Vec<usize>, _) = ((0..terrains.len()).collect(), |it: usize| {
                text::name_of("terrain", &terrains[it].terrain.name)
            });
            form::choice(ui, &mut preview.terrain, &all, label, &t!("terrain"));
        }
        let swatch = widgets::tile(ui, Vec2::splat(24.0), &t!("preview-team"), false)
            .on_hover_text(t!("preview-team"));
        ui.painter().rect_filled(swatch.rect.shrink(4.0), 2, theme::rgb(TeamColour(self.team).rgb()));
        self.team = (self.team + u8::from(swatch.clicked())) % TeamColour::all().count() as u8;
    }

    pub(super) fn preview(&mut self, ui: &mut Ui, kit: &mut Kit, item: &Item, sprite: &Sprite) {
        let game = game_of(item.shelf());
        let art = kit.latest_art(game).and_then(Result::ok);
        ui.horizontal_wrapped(|ui| self.preview_controls(ui, art.as_deref()));
        let (response, painter) =
            widgets::canvas(ui, ui.available_size().max(Vec2::splat(60.0)), &t!("preview"));
        let (rect, shown, native) =
            (response.rect, &sprite.loops[self.cursor.shown], f32::from(sprite.pixels_per_cell));
        let reaches = shown.views.iter().flatten().map(|&frame| extent(&sprite.frames[frame]));
        let reach = reaches
            .map(|it| it.min.to_vec2().abs().max(it.max.to_vec2().abs()).max_elem())
            .fold(1.0, f32::max);
        let cell = (rect.size().min_elem() / (2.2 * reach / native).max(3.0)).min(96.0);
        art.iter().for_each(|art| self.draw_ground(&painter, art, game.name(), cell));

        let is_tile = art.as_ref().is_some_and(|art| art.schema.terrain(item.name()).is_some());
        let has_motion =
            shown.durations_ms.len() > 1 || (shown.facings() > 1 && !self.preview.is_still && !is_tile);
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        if !self.preview.is_paused && has_motion && !is_covered {
            self.preview.seconds += ui.input(|input| input.stable_dt).min(0.1);
            ui.ctx().request_repaint_after(std::time::Duration::from_millis(16));
        }
        let round_ms = shown.length_ms().saturating_add(if shown.play == Play::Once { REST_MS } else { 0 });
        let now_ms = (self.preview.seconds * 1000.0) as u32;
        let step = if self.preview.is_paused { self.cursor.step } else { shown.step_at(now_ms % round_ms) };
        let cue = shown
            .latest_cue(now_ms % round_ms)
            .map(|(step, began)| (step, began + now_ms - now_ms % round_ms));
        if let Some((step, _)) =
            cue.filter(|_| std::mem::replace(&mut self.preview.last_cue, cue) != cue && self.preview.is_heard)
        {
            kit.audio.play(&shown.cues[&step]);
        }
        let turns = (!self.preview.is_still && !self.preview.is_paused)
            .then_some(self.preview.seconds / TURN_SECONDS);
        let mut draw = |shown: &SpriteLoop, facing: (usize, bool), step: usize, cells: Vec2| {
            let frame = &sprite.frames[shown.views[facing.0][step]];
            let frame = if facing.1 { Cow::Owned(frame.flipped()) } else { Cow::Borrowed(frame) };
            self.pictures.draw(&painter, &frame, rect.center() + cells * cell, cell / native, Color32::WHITE);
        };
        if is_tile {
            for place in CellRect::around(Cell::new(0, 0), 1).cells() {
                let view = match shown.views.len() {
                    depict::JOINING_VIEWS => {
                        depict::joining_view(place, |side| side.x.abs().max(side.y.abs()) <= 1)
                    }
                    variants => depict::variant(place, variants),
                };
                draw(shown, (view, false), 0, egui::vec2(place.x as f32, place.y as f32));
            }
            return;
        }
        let footprint = art
            .as_ref()
            .and_then(|art| art.schema.kind(item.name()))
            .map_or(Size::ONE, |kind| kind.footprint);
        let footprint = Rect::from_center_size(
            rect.center(),
            egui::vec2(footprint.width as f32, footprint.height as f32) * cell,
        );
        painter.rect_stroke(footprint, 0, (1.0, Color32::from_black_alpha(70)), StrokeKind::Middle);
        let turn = turns.unwrap_or(self.cursor.view as f32 / shown.facings() as f32);
        let facing = |of: &SpriteLoop| of.view_for((turn * of.facings() as f32).round() as usize);
        // A hull and its turret are seen together.
        let hull = sprite.find_loop("idle").filter(|_| shown.is_named("turret"));
        let turret =
            sprite.find_loop("turret").filter(|_| ["idle", "move"].iter().any(|name| shown.is_named(name)));
        for (part, step) in
            hull.map(|it| (it, 0)).into_iter().chain([(shown, step)]).chain(turret.map(|it| (it, 0)))
        {
            draw(part, facing(part), step, Vec2::ZERO);
        }
    }

    fn draw_ground(&mut self, painter: &Painter, art: &Arc<Art>, game: &'static str, cell: f32) {
        let (ctx, own, rect) = (painter.ctx().clone(), Arc::clone(art), painter.clip_rect());
        let paint = move |(_, terrain): (u64, usize)| {
            paint_ground(&ctx, &own, game, &own.schema.terrains[terrain].terrain)
        };
        let Some((Some(ground), _)) =
            self.preview.ground.get(painter.ctx(), &(art.ground_edition(), self.preview.terrain), paint)
        else {
            return;
        };
        // The middle of a cell is in the middle, unless that would leave a bare rim.
        let side = (GROUND_CELLS as f32 * cell).max(rect.size().max_elem() + cell);
        let place = Rect::from_center_size(rect.center() + Vec2::splat(cell / 2.0), Vec2::splat(side));
        painter.image(ground.id(), place, widgets::WHOLE_TEXTURE, Color32::WHITE);
    }
}
