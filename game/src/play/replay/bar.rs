//! The replay's controls: timeline, pause, speed and whose view it is.

use barchan_shared::{
    archive::{Playback, Tail},
    content::map::Seat,
    sim::{Ruleset, Setup, Tick, Ticks},
};
use egui::{Align, Button, ComboBox, Label, Layout, Response, RichText, Slider, Ui};

use super::{Status, Wishes};
use crate::{
    keys::{Control, common},
    play::{menus, outcome_text, player_name},
    t, text,
    ui::theme,
};

const SKIP_SECONDS: u32 = 10;
const HEIGHT: f32 = 26.0;
const HANDLE_HALF_WIDTH: f32 = 7.0;
const CLOCK_WIDTH: f32 = 48.0;

impl Wishes {
    /// Moves some skips on, or back.
    pub(super) fn skip<R: Ruleset>(&mut self, skips: i32, playback: &Playback<R>) {
        if skips != 0 {
            let (Tick(from), archive) = (self.goal.unwrap_or(playback.tick()), playback.replay().archive());
            let to = Tick(from.saturating_add_signed(skips * (SKIP_SECONDS * R::TICKS_PER_SECOND) as i32));
            self.goal = Some(to.clamp(archive.first_tick(), archive.last_tick()));
        }
    }
}

/// True if the viewer wants to leave.
pub fn show<R: Ruleset>(
    ui: &mut Ui,
    playback: &Playback<R>,
    status: &Status,
    has_diverged: bool,
    wishes: &mut Wishes,
) -> bool {
    ui.horizontal(|ui| timeline(ui, playback, wishes));
    let row = ui.horizontal(|ui| {
        transport(ui, playback, status, wishes);
        ui.separator();
        menus::speed_buttons(ui, &mut wishes.pace, [28.0, HEIGHT], 92.0);
        ui.separator();
        seat_picker(ui, playback.client().setup(), &mut wishes.seat);
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_leaving = ui.button(t!("replay-leave")).clicked();
            if wishes.goal.is_some() {
                ui.spinner();
            }
            remark(playback, status, has_diverged)
                .into_iter()
                .for_each(|text| _ = ui.add(Label::new(text).truncate()));
            is_leaving
        });
        rest.inner
    });
    row.inner
}

fn timeline<R: Ruleset>(ui: &mut Ui, playback: &Playback<R>, wishes: &mut Wishes) {
    let (archive, Tick(mut tick)) = (playback.replay().archive(), wishes.goal.unwrap_or(playback.tick()));
    let clock = |ui: &mut Ui, tick: u32| {
        ui.add_sized([CLOCK_WIDTH, 18.0], Label::new(text::clock(tick / R::TICKS_PER_SECOND)));
    };
    clock(ui, tick);
    ui.spacing_mut().slider_width = ui.available_width() - CLOCK_WIDTH - theme::GAP;
    let slider = Slider::new(&mut tick, archive.first_tick().0..=archive.last_tick().0);
    let response = ui.add(slider.show_value(false).smart_aim(false)).accessible_name(t!("replay-timeline"));
    wishes.is_scrubbing = response.is_pointer_button_down_on();
    if response.changed() {
        wishes.goal = Some(Tick(tick));
    } else if let Some(share) = quick_click(&response) {
        wishes.goal = Some(archive.first_tick() + Ticks((archive.length().0 as f32 * share) as u32));
    }
    clock(ui, archive.last_tick().0);
}

/// How far along a slider a click fell that began and ended within one frame, which the slider misses.
fn quick_click(slider: &Response) -> Option<f32> {
    let is_quick =
        slider.ctx.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released());
    let at = slider.ctx.pointer_interact_pos().filter(|_| is_quick && slider.contains_pointer())?;
    let rail = slider.rect.x_range().shrink(HANDLE_HALF_WIDTH);
    Some(egui::remap_clamp(at.x, rail, 0.0..=1.0))
}

fn button(ui: &mut Ui, width: f32, text: String, key: Option<Control>) -> Response {
    let response = ui.add_sized([width, HEIGHT], Button::new(text));
    key.into_iter().fold(response, |it, key| it.on_hover_text(key.hint(ui.ctx())))
}

fn transport<R: Ruleset>(ui: &mut Ui, playback: &Playback<R>, status: &Status, wishes: &mut Wishes) {
    let back = button(ui, 60.0, t!("replay-back", seconds = SKIP_SECONDS), Some(common::SKIP_BACK)).clicked();
    if matches!(status, Status::Playing) {
        let text = if wishes.pace.is_paused { t!("replay-play") } else { t!("replay-pause") };
        wishes.pace.is_paused ^= button(ui, 72.0, text, Some(common::PAUSE)).clicked();
    } else if button(ui, 72.0, t!("replay-again"), None).clicked() {
        (wishes.goal, wishes.pace.is_paused) = (Some(playback.replay().archive().first_tick()), false);
    }
    let on = ui.add_enabled_ui(!matches!(status, Status::Ended(_)), |ui| {
        button(ui, 60.0, t!("replay-on", seconds = SKIP_SECONDS), Some(common::SKIP_ON)).clicked()
    });
    wishes.skip(i32::from(on.inner) - i32::from(back), playback);
}

fn seat_picker(ui: &mut Ui, setup: &Setup, chosen: &mut Option<Seat>) {
    let name =
        |seat: Option<Seat>| seat.map_or_else(|| t!("replay-all-seats"), |seat| player_name(setup, seat));
    ui.weak(t!("replay-view"));
    let picker = ComboBox::from_id_salt("replay seat").width(168.0).truncate().selected_text(name(*chosen));
    let picker = picker.show_ui(ui, |ui| {
        for seat in [None].into_iter().chain(setup.taken_seats().map(Some)) {
            ui.selectable_value(chosen, seat, name(seat));
        }
    });
    picker.response.accessible_name(t!("replay-view"));
}

/// The most pressing thing to say about the replay.
fn remark<R: Ruleset>(playback: &Playback<R>, status: &Status, has_diverged: bool) -> Option<RichText> {
    let archive = playback.replay().archive();
    let (text, colour) = match (status, archive.tail()) {
        (Status::Stuck(problem), _) if problem.code == "damaged" => (t!("replay-damaged"), theme::BAD),
        (Status::Stuck(problem), _) => (problem.to_string(), theme::BAD),
        (Status::Ended(_), Tail::Cut) => (t!("replay-cut-short"), theme::WARNING),
        _ if has_diverged => (t!("replay-differs"), theme::WARNING),
        (Status::Ended(_), _) => (outcome_text(&archive.label().setup, archive.outcome()), theme::SPICE),
        (Status::Playing, _) => return None,
    };
    Some(RichText::new(text).color(colour))
}
