//! Says why a network match stands still, and offers what can be done about it.

use std::time::Duration;

use barchan_headless::net::{Line, Status, Trouble};
use barchan_shared::{
    net::{Absence, Farewell, OnDrop, Options, wire::Request},
    sim::Setup,
};
use egui::{Align2, Area, Context, Id, Order, RichText, Ui, vec2};

use crate::{
    play::{Exit, player_name},
    t, text,
    ui::{theme, widgets},
};

const LONGEST_USUAL_SILENCE: Duration = Duration::from_millis(1500);

pub fn show(ctx: &Context, line: &Line, setup: &Setup, is_over: bool) -> Option<Exit> {
    match line.status() {
        _ if is_over => None,
        Status::Connected if line.silence() > LONGEST_USUAL_SILENCE => {
            sign(ctx, |ui| _ = ui.colored_label(theme::WARNING, t!("net-stalled")));
            None
        }
        Status::Calling | Status::Connected => {
            ctx.request_repaint_after(LONGEST_USUAL_SILENCE + Duration::from_millis(100));
            standstill(ctx, line, setup);
            None
        }
        Status::Mending(trouble) => broken(ctx, &trouble, true, setup),
        Status::Ended(trouble) => broken(ctx, &trouble, false, setup),
    }
}

fn sign(ctx: &Context, body: impl FnOnce(&mut Ui)) {
    Area::new(Id::unique("standstill"))
        .order(Order::Middle)
        .anchor(Align2::CENTER_TOP, vec2(0.0, 64.0))
        .show(ctx, |ui| {
            theme::card().inner_margin(12).show(ui, |ui| {
                ui.set_width(400.0);
                ui.vertical_centered(body);
            });
        });
}

fn standstill(ctx: &Context, line: &Line, setup: &Setup) {
    let (view, own) = line.with(|guest| (guest.view().clone(), guest.own().map(|own| own.id)));
    let Some((play, own)) = view.running().zip(own) else { return };
    let names = |wanted: Absence| {
        let seats =
            play.absent.iter().filter(|&&(seat, it)| it == wanted && seat.index() < setup.seats.len());
        Some(seats.map(|&(seat, _)| player_name(setup, seat)).collect::<Vec<_>>().join(", "))
            .filter(|it| !it.is_empty())
    };
    let headline = |ui: &mut Ui, text: String| _ = ui.label(RichText::new(text).size(19.0));
    if let Some(names) = names(Absence::Awaited) {
        sign(ctx, |ui| {
            headline(ui, t!("net-awaited", names = names));
            if !view.is_host(own) {
                ui.weak(t!("net-awaited-guest"));
            } else if ui.button(t!("net-go-on-with-bot")).clicked() {
                line.send(Request::SetOptions(Options { on_drop: OnDrop::Bot, ..view.options }));
            }
        });
    } else if let Some(names) = names(Absence::Loading) {
        sign(ctx, |ui| headline(ui, t!("net-loading", names = names)));
    } else if let Some(name) = &play.paused_by {
        sign(ctx, |ui| {
            headline(ui, t!("net-paused-by", name = name.as_str()));
            ui.weak(if view.may_pause(own) {
                t!("net-paused-hint", key = crate::keys::common::PAUSE.key(ctx))
            } else {
                t!("net-paused-guest")
            });
        });
    }
}

fn broken(ctx: &Context, trouble: &Trouble, is_mending: bool, setup: &Setup) -> Option<Exit> {
    let heading = if is_mending { t!("net-lost") } else { t!("net-ended") };
    let is_unwanted = matches!(trouble, Trouble::Farewell(Farewell::Kicked | Farewell::Replaced));
    let (exit, _) = widgets::dialog(ctx, &heading, 520.0, |ui| {
        if is_mending {
            ui.horizontal(|ui| (ui.spinner(), ui.label(t!("net-mending"))));
        }
        if !is_mending || matches!(trouble, Trouble::Farewell(_)) {
            ui.label(text::sentence(trouble));
        }
        if !is_unwanted {
            ui.weak(t!("net-saved-here"));
        }
        ui.add_space(theme::GAP);
        let leave = (t!("net-leave"), Exit::Leave);
        if is_unwanted {
            return widgets::menu_row(ui, 520.0, [leave]);
        }
        widgets::menu_row(ui, 520.0, [(t!("net-host-again"), Exit::HostAgain { seed: setup.seed }), leave])
    });
    exit
}
