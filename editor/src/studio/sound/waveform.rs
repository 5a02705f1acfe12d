//! One file's waveform, with handles for its trim and its loop points. It is drawn while it is being decoded.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use barchan::{
    Kit, t,
    ui::{theme, widgets},
};
use barchan_headless::{
    sound::{Reader, Waveform},
    store::{Content, FileProblem},
};
use barchan_shared::content::sound::{Bus, Cut, Repeat};
use egui::{
    Align2, Button, Color32, CursorIcon, FontId, Mesh, Painter, Rangef, Rect, Response, Role, Sense, Ui,
    Vec2, WidgetInfo, pos2,
};

use crate::studio::{Memo, form};

const LOOP: Color32 = Color32::from_rgb(110, 190, 255);
const SHORTEST_VIEW_SECONDS: f32 = 0.02;
const RULER_POINTS: f32 = 90.0;

#[derive(Default)]
struct Decoding {
    waveform: Option<Waveform>,
    stated_seconds: f64,
    /// `None` until it has ended.
    outcome: Option<Result<(), FileProblem>>,
}

/// The thread ends when the result is dropped.
fn decode(content: Content, path: String) -> Arc<Mutex<Decoding>> {
    let shared = Arc::<Mutex<Decoding>>::default();
    let watched = Arc::downgrade(&shared);
    thread::spawn(move || {
        let change = |change: &mut dyn FnMut(&mut Decoding)| {
            watched
                .upgrade()
                .map(|it| change(&mut it.lock().unwrap_or_else(PoisonError::into_inner)))
                .is_some()
        };
        let read = || {
            let bytes = content.bytes(&path)?;
            if let Some(waveform) = Waveform::remembered(&bytes) {
                change(&mut |it| it.waveform = Some(waveform.clone()));
                return Ok(());
            }
            let mut reader = Reader::open(bytes).map_err(content.blame(&path))?;
            let seconds = reader.stated_length.unwrap_or(0) as f64 / f64::from(reader.rate);
            change(&mut |it| (it.waveform, it.stated_seconds) = (Some(Waveform::new(&reader)), seconds));
            while let Some(samples) = reader.read().map_err(|problem| content.blame(&path)(problem))?
                && change(&mut |it| it.waveform.iter_mut().for_each(|waveform| waveform.add(&samples)))
            {
            }
            Ok(())
        };
        let outcome = read();
        change(&mut |it| it.outcome = Some(outcome.clone()));
    });
    shared
}

#[derive(Default)]
pub struct WaveformView {
    fingerprint: Memo<(Content, String), u64>,
    /// With the seconds that show, if those are not all.
    decoding: Memo<u64, (Arc<Mutex<Decoding>>, Option<Rangef>)>,
    /// The file that was last auditioned.
    auditioned: String,
}

/// Where in the file a sound is, this long after its start.
fn position_ms(cut: Cut, elapsed_ms: u32) -> u32 {
    let (start, end) = cut.trim_ms.unwrap_or((0, u32::MAX));
    let Some(Repeat { between_ms: (from, to), times }) = cut.repeat else {
        return start.saturating_add(elapsed_ms);
    };
    let (from, to, straight) =
        (from.clamp(start, end), to.clamp(start, end), start.saturating_add(elapsed_ms));
    let laps = straight.saturating_sub(from).checked_div(to - from).unwrap_or(0).min(u32::from(times) - 1);
    straight - laps * (to - from)
}

impl WaveformView {
    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit, file: &str, bus: Bus, cut: &mut Cut) {
        let (content, path) = (kit.content().clone(), format!("assets/{file}"));
        let fingerprint =
            *self.fingerprint.get((content.clone(), path.clone()), |_| content.fingerprint([&path]));
        let (decoding, view) = self.decoding.get(fingerprint, |_| (decode(content, path), None));
        let decoding = decoding.lock().unwrap_or_else(PoisonError::into_inner);
        let (waveform, seconds) = match (&decoding.waveform, &decoding.outcome) {
            (_, Some(Err(fault))) => {
                return drop(ui.centered_and_justified(|ui| ui.colored_label(theme::BAD, fault.to_string())));
            }
            (Some(waveform), Some(Ok(()))) => (waveform, waveform.seconds()),
            (waveform, _) => {
                ui.ctx().request_repaint_after(std::time::Duration::from_millis(40));
                let Some(waveform) = waveform else { return };
                (waveform, decoding.stated_seconds.max(waveform.seconds()))
            }
        };
        let length_ms = ((seconds * 1000.0).ceil() as u32).max(1);
        let elapsed = kit.audio.audition_time().filter(|_| self.auditioned == file);
        ui.horizontal_wrapped(|ui| {
            let label = if elapsed.is_some() { t!("stop") } else { t!("play-file") };
            match ui
                .add_enabled(kit.audio.has_output(), Button::new(label).min_size([80.0, 0.0].into()))
                .clicked()
            {
                true if elapsed.is_some() => kit.audio.hush(),
                true => {
                    kit.audio.audition(file, bus);
                    file.clone_into(&mut self.auditioned);
                    ui.ctx().request_repaint();
                }
                false => {}
            }
            let peak = waveform.peak();
            let (length, decibels) = (format!("{seconds:.2}"), format!("{:.1}", 20.0 * peak.log10()));
            ui.weak(t!(
                "sound-facts",
                seconds = length,
                rate = waveform.rate,
                channels = waveform.channels,
                peak = decibels
            ));
            if Waveform::is_clipped(peak) {
                ui.colored_label(theme::BAD, t!("file-clips"));
            }
        });
        cut_form(ui, cut, length_ms);

        let (response, painter) =
            widgets::canvas(ui, ui.available_size().max(Vec2::splat(40.0)), &t!("waveform"));
        let (rect, shown) = (response.rect, steer(&response, view, length_ms as f32 / 1000.0));
        let x_of = |ms: u32| egui::remap(ms as f32 / 1000.0, shown, rect.x_range());
        draw(&painter, rect, waveform, shown);
        let mut trim = cut.trim_ms.unwrap_or((0, length_ms));
        for outside in [rect.with_max_x(x_of(trim.0)), rect.with_min_x(x_of(trim.1))] {
            painter.rect_filled(outside.intersect(rect), 0, Color32::from_black_alpha(170));
        }
        if handles(ui, rect, shown, &mut trim, length_ms, theme::GOOD, &t!("form-trim")) {
            cut.trim_ms = Some(trim).filter(|&it| it != (0, length_ms));
        }
        if let Some(Repeat { between_ms, .. }) = &mut cut.repeat {
            let band = Rect::from_x_y_ranges(x_of(between_ms.0)..=x_of(between_ms.1), rect.y_range());
            painter.rect_filled(band.intersect(rect), 0, LOOP.gamma_multiply(0.12));
            handles(
                ui,
                rect.with_min_y(rect.center().y),
                shown,
                between_ms,
                length_ms,
                LOOP,
                &t!("form-loop"),
            );
        }
        if let Some(elapsed) = elapsed {
            painter.vline(
                x_of(position_ms(*cut, elapsed.as_millis() as u32)),
                rect.y_range(),
                (1.5, Color32::WHITE),
            );
        }
    }
}

fn cut_form(ui: &mut Ui, cut: &mut Cut, length_ms: u32) {
    let span = |ui: &mut Ui, span: &mut (u32, u32), name: &str| {
        let before = *span;
        form::span(ui, span, 0..=length_ms, " ms", name);
        if span.0 >= span.1 {
            *span = before;
        }
        *span != before
    };
    let mut trim = cut.trim_ms.unwrap_or((0, length_ms));
    if form::field(ui, "trim", |ui, name| span(ui, &mut trim, name)) {
        cut.trim_ms = Some(trim).filter(|&it| it != (0, length_ms));
    }
    form::field(ui, "loop", |ui, name| {
        if ui.checkbox(&mut cut.repeat.is_some(), "").accessible_name(name).changed() {
            let quarter = (trim.1 - trim.0) / 4;
            cut.repeat =
                cut.repeat.xor(Some(Repeat { between_ms: (trim.0 + quarter, trim.1 - quarter), times: 2 }));
        }
        if let Some(repeat) = &mut cut.repeat {
            span(ui, &mut repeat.between_ms, name);
            form::number(ui, &mut repeat.times, 1..=u8::MAX, " ×", &t!("loop-times"));
        }
    });
}

/// The wheel zooms at the pointer and a drag scrolls. Gives the seconds that show.
fn steer(response: &Response, view: &mut Option<Rangef>, seconds: f32) -> Rangef {
    let (old, rect) = (view.unwrap_or(Rangef::new(0.0, seconds)), response.rect);
    let zoom = response.ctx.input(|input| (input.smooth_scroll_delta().y * 0.004).exp() * input.zoom_delta());
    let (zoom, share) =
        response.hover_pos().map_or((1.0, 0.0), |pointer| (zoom, (pointer.x - rect.left()) / rect.width()));
    let span = (old.span() / zoom).clamp(SHORTEST_VIEW_SECONDS.min(seconds), seconds);
    let start = old.min + (old.span() - span) * share - response.drag_delta().x / rect.width() * span;
    let start = start.clamp(0.0, seconds - span);
    *view = (span < seconds).then(|| Rangef::new(start, start + span));
    Rangef::new(start, start + span)
}

fn draw(painter: &Painter, rect: Rect, waveform: &Waveform, shown: Rangef) {
    painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
    let (per_point, mut mesh) = (f64::from(shown.span() / rect.width()), Mesh::default());
    let least = RULER_POINTS * per_point as f32;
    let tick = [1.0, 2.0, 5.0, 10.0]
        .map(|it| it * 10_f32.powf(least.log10().floor()))
        .into_iter()
        .find(|&it| it >= least)
        .unwrap_or(least);
    for seconds in
        ((shown.min / tick).ceil() as u32..).map(|it| it as f32 * tick).take_while(|&it| it < shown.max)
    {
        let (x, decimals) =
            (egui::remap(seconds, shown, rect.x_range()), (-tick.log10()).ceil().max(0.0) as usize);
        painter.vline(x, rect.y_range(), (1.0, theme::RAISED));
        painter.text(
            pos2(x + 3.0, rect.bottom()),
            Align2::LEFT_BOTTOM,
            format!("{seconds:.decimals$} s"),
            FontId::proportional(11.0),
            theme::FAINT_TEXT,
        );
    }
    for column in 0..rect.width() as u32 {
        let (start, x) = (f64::from(shown.min) + f64::from(column) * per_point, rect.left() + column as f32);
        let [low, high] = waveform.levels(start..start + per_point);
        let y = |level: f32| rect.center().y - level.clamp(-1.0, 1.0) * rect.height() * 0.45;
        let colour =
            if Waveform::is_clipped(low) || Waveform::is_clipped(high) { theme::BAD } else { theme::SPICE };
        mesh.add_colored_rect(Rect::from_x_y_ranges(x..=x + 1.0, y(high) - 0.5..=y(low) + 0.5), colour);
    }
    painter.add(mesh);
}

/// A line to drag for each end of a stretch. Says whether one moved.
fn handles(
    ui: &Ui,
    rect: Rect,
    shown: Rangef,
    (from, to): &mut (u32, u32),
    length_ms: u32,
    colour: Color32,
    name: &str,
) -> bool {
    let (before, painter) = ((*from, *to), ui.painter_at(rect));
    let limits = [(0, *to - 1), (*from + 1, length_ms.max(*from + 1))];
    let names = [t!("handle-start", name = name), t!("handle-end", name = name)];
    for ((ms, (least, most)), name) in [&mut *from, &mut *to].into_iter().zip(limits).zip(names) {
        let x = egui::remap(*ms as f32 / 1000.0, shown, rect.x_range());
        let grip = Rect::from_x_y_ranges(x - 7.0..=x + 7.0, rect.y_range()).intersect(rect);
        if !grip.is_positive() {
            continue;
        }
        let response = ui
            .interact(grip, ui.make_persistent_id(&name), Sense::DRAG)
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, &name));
        if let Some(pointer) =
            response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped())
        {
            *ms = ((egui::remap_clamp(pointer.x, rect.x_range(), shown) * 1000.0).round() as u32)
                .clamp(least, most);
        }
        painter.vline(x, rect.y_range(), (if response.hovered() { 3.0 } else { 1.5 }, colour));
        painter.rect_filled(
            Rect::from_center_size(pos2(x, rect.top() + 9.0), egui::vec2(14.0, 18.0)),
            3,
            colour,
        );
    }
    (*from, *to) != before
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_playhead_goes_round_the_loop_and_then_on() {
        let cut =
            Cut { trim_ms: Some((100, 900)), repeat: Some(Repeat { between_ms: (200, 300), times: 3 }) };
        assert_eq!([0, 150, 250, 350, 450].map(|ms| position_ms(cut, ms)), [100, 250, 250, 250, 350]);
    }
}
