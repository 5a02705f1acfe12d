//! The form for a sprite's loop, step and frame.

use barchan::{t, ui::widgets};
use barchan_headless::project::{self, Item};
use barchan_shared::content::{
    Name,
    sprite::{Play, Point, Sprite},
};
use egui::{Button, TextEdit, Ui};

use super::SpritePage;
use crate::{
    app::Request,
    command::Command,
    dialogs::Purpose,
    studio::{Bench, form},
};

fn play_text(play: Play) -> String {
    match play {
        Play::Loop => t!("play-loop"),
        Play::Once => t!("play-once"),
        Play::PingPong => t!("play-ping-pong"),
        Play::Reverse => t!("play-reverse"),
    }
}

fn point(ui: &mut Ui, (x, y): &mut Point, name: &str) {
    form::number(ui, x, i16::MIN..=i16::MAX, "", &format!("{name} x"));
    form::number(ui, y, i16::MIN..=i16::MAX, "", &format!("{name} y"));
}

impl SpritePage {
    pub(in crate::studio) fn form(&mut self, ui: &mut Ui, bench: &mut Bench, item: &Item) {
        let mut drops_mask = false;
        // The page says why, if the sprite does not load.
        _ = self.with_sprite(bench, item, |page, bench, sprite| {
            page.loop_form(ui, bench, sprite);
            page.cursor.fit(sprite);
            page.step_form(ui, bench, item, sprite);
            widgets::caption(ui, &t!("item-sprite"));
            form::field(ui, "scale", |ui, name| {
                form::number(ui, &mut sprite.pixels_per_cell, 1..=4096, "", name)
            });
            form::field(ui, "pixel-art", |ui, name| {
                ui.checkbox(&mut sprite.pixel_art, "").accessible_name(name)
            });
            form::field(ui, "team-mask", |ui, name| {
                if ui.button(t!("mask-from-file")).clicked() {
                    bench.asked.push(Request::Pick(Purpose::Mask));
                }
                drops_mask = sprite.team_mask.is_some() && form::remove_button(ui, name);
            });
        });
        if let Some(name) = item.sprite_name().filter(|_| drops_mask) {
            bench.edit(t!("step-team-mask"), |content| project::set_team_mask(content, &name, None));
        }
    }

    fn loop_form(&self, ui: &mut Ui, bench: &mut Bench, sprite: &mut Sprite) {
        widgets::caption(ui, &t!("loop"));
        let (has_others, shown) = (sprite.loops.len() > 1, &mut sprite.loops[self.cursor.shown]);
        form::field(ui, "loop-name", |ui, name| {
            let field = TextEdit::singleline(&mut shown.name).id_salt(self.cursor.shown).char_limit(48);
            ui.add(field.desired_width(140.0)).accessible_name(name)
        });
        form::field(ui, "play", |ui, name| form::choice(ui, &mut shown.play, &Play::ALL, play_text, name));
        form::field(ui, "mirrored", |ui, name| ui.checkbox(&mut shown.mirrored, "").accessible_name(name));
        ui.horizontal(|ui| {
            if ui.button(Command::ExportGif.label()).clicked() {
                bench.asked.push(Request::Run(Command::ExportGif));
            }
            if ui.add_enabled(has_others, Button::new(t!("remove-loop"))).clicked() {
                sprite.loops.remove(self.cursor.shown);
            }
        });
    }

    fn step_form(&self, ui: &mut Ui, bench: &Bench, item: &Item, sprite: &mut Sprite) {
        let (step, index) = (self.cursor.step, self.cursor.frame(sprite));
        widgets::caption(ui, &t!("step-number", number = step));
        let shown = &mut sprite.loops[self.cursor.shown];
        let to_all = |ui: &mut Ui, name: &str| {
            let about = t!("to-all.about", name = name);
            ui.button(t!("to-all")).accessible_name(&about).on_hover_text(&about).clicked()
        };
        form::field(ui, "duration", |ui, name| {
            form::number(ui, &mut shown.durations_ms[step], 1..=600_000, " ms", name);
            if to_all(ui, name) {
                shown.durations_ms = vec![shown.durations_ms[step]; shown.durations_ms.len()];
            }
        });
        form::field(ui, "cue", |ui, name| {
            let current = shown.cues.get(&step).map_or_else(|| t!("none"), Name::to_string);
            let events =
                || [None].into_iter().chain(bench.events(item.shelf()).into_iter().map(Some)).collect();
            match form::pick(ui, &current, name, events) {
                Some(Some(event)) => drop(shown.cues.insert(step, event.into())),
                Some(None) => drop(shown.cues.remove(&step)),
                None => {}
            }
        });
        form::field(ui, "anchor", |ui, name| {
            point(ui, &mut sprite.frames[index].anchor, name);
            if to_all(ui, name) {
                let anchor = sprite.frames[index].anchor;
                shown.views.iter().flatten().for_each(|&frame| sprite.frames[frame].anchor = anchor);
            }
        });
        let mut number = 0;
        sprite.frames[index].muzzles.retain_mut(|muzzle| {
            number += 1;
            let name = t!("muzzle-number", number = number);
            form::row(ui, &name, "", |ui| {
                point(ui, muzzle, &name);
                !form::remove_button(ui, &name)
            })
        });
    }
}
