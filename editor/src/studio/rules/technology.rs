//! The technology tree: a card for each kind that is built, to the right of all that it needs, which holds the
//! kinds that it makes.

use std::collections::BTreeMap;

use barchan::{t, text, ui::theme};
use barchan_headless::project::Item;
use barchan_shared::{content::Name, games::Game, sim::Unlock};
use egui::{
    Align2, Color32, FontId, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    epaint::CubicBezierShape, vec2,
};

use super::entry_of;
use crate::{app::Request, studio::Bench};

const ICON: f32 = 26.0;
const ICONS_ACROSS: usize = 4;
const CARD_WIDTH: f32 = ICONS_ACROSS as f32 * ICON + 8.0;
const HEAD_HEIGHT: f32 = 32.0;
const GAP: Vec2 = vec2(26.0, 10.0);

/// How many steps each card is from those that need nothing. Rules with a circle of needs do not load.
fn depths<'a>(cards: &[&'a Unlock]) -> BTreeMap<&'a Name, usize> {
    let mut depths = BTreeMap::<&Name, usize>::new();
    loop {
        let depth = |card: &Unlock| {
            card.needs.iter().try_fold(0, |most, need| Some((depths.get(need)? + 1).max(most)))
        };
        let ready: Vec<_> = cards
            .iter()
            .filter(|it| !depths.contains_key(&it.kind))
            .filter_map(|&it| Some((&it.kind, depth(it)?)))
            .collect();
        if ready.is_empty() {
            return depths;
        }
        depths.extend(ready);
    }
}

fn made_by<'a>(unlocks: &'a [Unlock], maker: &'a Name) -> impl Iterator<Item = &'a Unlock> {
    unlocks.iter().filter(move |it| it.makers.contains(maker))
}

/// Each card is as near to the height of what it needs as those above it allow.
fn lay_out(unlocks: &[Unlock]) -> BTreeMap<&Name, Rect> {
    let cards: Vec<&Unlock> = unlocks.iter().filter(|it| it.makers.is_empty()).collect();
    let (depths, mut places) = (depths(&cards), BTreeMap::<&Name, Rect>::new());
    for depth in 0..=depths.values().copied().max().unwrap_or(0) {
        let level = |card: &Unlock| {
            card.needs.iter().map(|need| places[need].top()).sum::<f32>() / card.needs.len().max(1) as f32
        };
        let mut column: Vec<_> = cards
            .iter()
            .filter(|it| depths.get(&it.kind) == Some(&depth))
            .map(|&it| (level(it), it))
            .collect();
        column.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut top = 0_f32;
        for (level, card) in column {
            let rows = made_by(unlocks, &card.kind).count().div_ceil(ICONS_ACROSS) as f32;
            let size = vec2(CARD_WIDTH, HEAD_HEIGHT + rows * ICON + rows.min(1.0) * 4.0);
            let place = Rect::from_min_size(
                [depth as f32 * (CARD_WIDTH + GAP.x), top.max(level - 2.0 * HEAD_HEIGHT)].into(),
                size,
            );
            top = places.entry(&card.kind).or_insert(place).bottom() + GAP.y;
        }
    }
    places
}

fn explain(ui: &mut Ui, unlock: &Unlock) {
    let list =
        |names: &[Name]| names.iter().map(|name| text::name_of("kind", name)).collect::<Vec<_>>().join(", ");
    ui.colored_label(theme::SPICE, text::name_of("kind", &unlock.kind));
    if !unlock.needs.is_empty() {
        ui.label(t!("technology-needs", names = list(&unlock.needs)));
    }
    if !unlock.makers.is_empty() {
        ui.label(t!("technology-makers", names = list(&unlock.makers)));
    }
}

pub fn show(ui: &mut Ui, bench: &mut Bench, game: Game, unlocks: &[Unlock], chosen: &Item) {
    let places = lay_out(unlocks);
    ScrollArea::both().id_salt("technology").auto_shrink(false).show(ui, |ui| {
        let size = places.values().fold(Vec2::ZERO, |size, place| size.max(place.max.to_vec2()));
        let corner = ui.allocate_exact_size(size + Vec2::splat(4.0), Sense::hover()).0.min.to_vec2()
            + Vec2::splat(2.0);
        let focus = unlocks.iter().find(|it| it.kind.as_str() == chosen.name());
        let cards = || unlocks.iter().filter_map(|it| Some((it, places.get(&it.kind)?.translate(corner))));
        for (card, place, need) in
            cards().flat_map(|(card, place)| card.needs.iter().map(move |need| (card, place, need)))
        {
            let drop = vec2(0.0, HEAD_HEIGHT / 2.0);
            let (from, to) = (places[need].right_top() + corner + drop, place.left_top() + drop);
            let is_lit = focus.is_some_and(|it| [&card.kind, need].contains(&&it.kind));
            let (bend, stroke) =
                (vec2(GAP.x * 0.8, 0.0), if is_lit { Stroke::new(2.0, theme::SPICE) } else { theme::EDGE });
            ui.painter().add(CubicBezierShape::from_points_stroke(
                [from, from + bend, to - bend, to],
                false,
                Color32::TRANSPARENT,
                stroke,
            ));
        }
        for (card, place) in cards() {
            let edge = if focus.is_some_and(|it| it.needs.contains(&card.kind)) {
                Stroke::new(2.0, theme::WARNING)
            } else {
                theme::EDGE
            };
            ui.painter().rect(place, theme::ROUNDING, theme::PANEL, edge, StrokeKind::Inside);
            let head = place.with_max_y(place.top() + HEAD_HEIGHT);
            let made = made_by(unlocks, &card.kind).enumerate().map(|(index, made)| {
                let offset = vec2((index % ICONS_ACROSS) as f32, (index / ICONS_ACROSS) as f32) * ICON;
                (made, Rect::from_min_size(head.left_bottom() + vec2(4.0, 0.0) + offset, Vec2::splat(ICON)))
            });
            for (unlock, rect) in [(card, head)].into_iter().chain(made) {
                let (item, name) = (entry_of(bench, game, &unlock.kind), text::name_of("kind", &unlock.kind));
                let response = ui.interact(
                    rect,
                    ui.make_persistent_id((card.kind.as_str(), unlock.kind.as_str())),
                    Sense::CLICK,
                );
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
                if item == *chosen || response.hovered() {
                    ui.painter().rect_filled(
                        rect.shrink(1.0),
                        theme::ROUNDING,
                        if item == *chosen { theme::EMBER } else { theme::RAISED_HOVER },
                    );
                }
                let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(2.0);
                bench.thumbnails.draw(ui, bench.files.content(), &item, picture);
                bench.asked.extend(
                    response.on_hover_ui(|ui| explain(ui, unlock)).clicked().then_some(Request::Show(item)),
                );
            }
            let words = ui.painter().layout(
                text::name_of("kind", &card.kind),
                FontId::proportional(12.0),
                theme::TEXT,
                CARD_WIDTH - HEAD_HEIGHT - 2.0,
            );
            let at = Align2::LEFT_CENTER
                .align_size_within_rect(words.size(), head.with_min_x(head.left() + HEAD_HEIGHT));
            ui.painter_at(head).galley(at.min, words, theme::TEXT);
        }
    });
}
