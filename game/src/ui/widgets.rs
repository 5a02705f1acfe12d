//! Widgets in Barchan's own style. Each has a name, for screen readers and for tests.

use egui::{
    Align2, Button, Color32, Context, FocusDirection, FontId, Id, Image, Key, LayerId, Modal, Modifiers,
    Order, Painter, Rect, Response, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit,
    TextureHandle, Ui, Vec2, WidgetInfo, pos2,
    text::{CCursor, CCursorRange},
    vec2,
};

use super::theme;
use crate::{Kit, t};

pub const MENU_WIDTH: f32 = 300.0;
const RAIL_WIDTH: f32 = 4.0;
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// Whether a key went down with no modifier and outside any text field. It is then used up.
pub fn pressed(ctx: &Context, key: Key) -> bool {
    !is_typing(ctx)
        && ctx.input_mut(|input| !input.modifiers.command && input.consume_key(Modifiers::NONE, key))
}

/// Whether the keys are a text field's, or have been claimed.
pub fn is_typing(ctx: &Context) -> bool {
    let claimed_in = ctx.data(|data| data.get_temp::<u64>(Id::unique("keys claimed")));
    claimed_in.is_some_and(|pass| ctx.cumulative_pass_nr() <= pass + 1)
        || ctx
            .memory(egui::Memory::focused)
            .is_some_and(|id| egui::text_edit::TextEditState::load(ctx, id).is_some())
}

/// Keeps shortcuts from working until the next frame is over.
pub fn claim_keys(ctx: &Context) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(Id::unique("keys claimed"), pass));
}

/// An arrow key moves the focus only once something has it, so this gives it to the first widget.
pub fn start_focus(ctx: &Context) {
    let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
    if ctx.input(|input| arrows.iter().any(|&key| input.key_pressed(key)))
        && ctx.memory(|it| it.focused().is_none())
    {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).size(size).color(theme::SPICE).extra_letter_spacing(size / 14.0)
}

/// The small heading of a group in a panel.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(
        RichText::new(text.to_uppercase()).size(11.5).color(theme::FAINT_TEXT).extra_letter_spacing(1.2),
    );
}

pub fn menu_button(ui: &mut Ui, text: String) -> Response {
    ui.add_sized([MENU_WIDTH, 40.0], Button::new(RichText::new(text).size(18.0)))
}

/// A button with one of the icons before its text.
pub fn icon_button(kit: &mut Kit, icon: &str, text: String) -> Button<'static> {
    let icon = kit.icon(icon).map(|icon| Image::new(&icon).fit_to_exact_size(Vec2::splat(28.0)));
    let text = RichText::new(text).size(17.0);
    match icon {
        Some(icon) => Button::new((icon, text)).gap(10.0),
        None => Button::new(text),
    }
}

/// A line of text that gets smaller if `room` is too narrow for it.
pub fn fit_text(painter: &Painter, room: Rect, place: Align2, text: &str, size: f32, colour: Color32) {
    let layout = |size| painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), colour);
    let share = (room.width() / layout(size).size().x).min(1.0);
    let galley = layout((size * share * 2.0).floor().max(2.0) / 2.0);
    painter.galley(place.align_size_within_rect(galley.size(), room).min, galley, colour);
}

/// A brass strip along one side of a panel, which `side` gives as a direction.
pub fn rail(painter: &Painter, panel: Rect, side: Vec2) {
    let (middle, across) =
        (panel.center() + side * (panel.size() - Vec2::splat(RAIL_WIDTH)) / 2.0, side.abs());
    let size = panel.size() * (Vec2::ONE - across) + across * RAIL_WIDTH;
    painter.rect_filled(Rect::from_center_size(middle, size), 0, theme::RAIL);
}

/// Menu buttons side by side, which share `width`. Gives the value of the one that is clicked.
pub fn menu_row<T, const N: usize>(ui: &mut Ui, width: f32, entries: [(String, T); N]) -> Option<T> {
    let size = [(width + theme::GAP) / N as f32 - theme::GAP, 40.0];
    let row = ui.horizontal(|ui| {
        let clicked = |(text, value): (String, T)| {
            ui.add_sized(size, Button::new(RichText::new(text).size(18.0))).clicked().then_some(value)
        };
        entries.into_iter().filter_map(clicked).last()
    });
    row.inner
}

/// Gives a text field the focus if that `is_wanted`, with its `text` selected for typing over.
pub fn focus_once(ui: &Ui, field: &Response, text: &str, is_wanted: &mut bool) {
    // A dialog's first pass only measures it, and a widget in that pass cannot hold the focus.
    if !ui.is_sizing_pass() && std::mem::take(is_wanted) {
        field.request_focus();
        let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
        let end = CCursor::new(text.chars().count());
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
        state.store(ui.ctx(), field.id);
    }
}

/// Whether Enter has just been pressed in a text field. It is then used up.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// The button that a screen is there for.
pub fn main_button(text: String) -> Button<'static> {
    Button::new(RichText::new(text).color(Color32::WHITE)).fill(theme::EMBER)
}

/// An area that takes clicks and drags, and is painted by its owner.
pub fn canvas(ui: &mut Ui, size: Vec2, name: &str) -> (Response, Painter) {
    // It takes no focus, which would let the arrow keys move that on to a button.
    let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    (response, painter)
}

/// A button whose face the caller paints.
pub fn tile(ui: &mut Ui, size: Vec2, name: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_chosen, name));
    let visuals = ui.style().interact(&response);
    let (fill, edge) = if is_chosen && !response.has_focus() {
        (theme::EMBER, Stroke::new(2.0, theme::SPICE))
    } else {
        (visuals.bg_fill, visuals.bg_stroke)
    };
    ui.painter().rect(rect, theme::ROUNDING, fill, edge, StrokeKind::Inside);
    response
}

pub fn swatch(ui: &mut Ui, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
    ui.painter().rect(rect, theme::ROUNDING, colour, Stroke::new(1.0, theme::NIGHT), StrokeKind::Inside);
}

/// A bar that is `share` full.
pub fn gauge(ui: &mut Ui, width: f32, share: f32, colour: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 8.0), Sense::hover());
    ui.painter().rect(rect, 2, theme::NIGHT, Stroke::new(1.0, theme::RAISED), StrokeKind::Outside);
    ui.painter().rect_filled(rect.with_max_x(rect.left() + width * share.clamp(0.0, 1.0)), 2, colour);
    response
}

/// Covers `rect` with a picture, cutting off what does not fit.
pub fn cover(painter: &Painter, rect: Rect, picture: &TextureHandle, tint: Color32) {
    let shown =
        rect.size() / (picture.resolution_vec2() * (rect.size() / picture.resolution_vec2()).max_elem());
    painter.image(picture.id(), rect, Rect::from_center_size(pos2(0.5, 0.5), shown), tint);
}

/// The largest rectangle of the given shape in the middle of `room`.
pub fn fitted(room: Rect, shape: Vec2) -> Rect {
    Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem())
}

/// A dialog in the middle of the window. It gives what `body` gives, and whether Escape was pressed.
pub fn dialog<T>(ctx: &Context, heading: &str, width: f32, body: impl FnOnce(&mut Ui) -> T) -> (T, bool) {
    modal(ctx, Id::unique(heading), heading, width, body)
}

/// The same, for one that must stay itself when its heading changes.
pub fn modal<T>(
    ctx: &Context,
    id: Id,
    heading: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> T,
) -> (T, bool) {
    // The click that opens it also raises the dialog that was clicked, so it insists for a moment.
    let (pass, seen_id) = (ctx.cumulative_pass_nr(), id.with("seen"));
    let seen = ctx.data(|data| data.get_temp::<[u64; 2]>(seen_id)).filter(|&[_, last]| pass <= last + 1);
    let first = seen.map_or(pass, |[first, _]| first);
    ctx.data_mut(|data| data.insert_temp(seen_id, [first, pass]));
    if pass <= first + 2 {
        ctx.move_to_top(LayerId::new(Order::Foreground, id));
        ctx.request_repaint();
    }
    // The skin does not know the colours of a fade.
    let area = Modal::default_area(id).fade_in(false);
    let modal = Modal::new(id).area(area).frame(theme::card()).backdrop_color(theme::SCRIM).show(ctx, |ui| {
        ui.set_width(width);
        ui.vertical_centered(|ui| ui.label(title(heading, 24.0)));
        ui.add_space(theme::GAP);
        body(ui)
    });
    let is_on_top = modal.is_top_modal && !modal.any_popup_open;
    (modal.inner, is_on_top && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)))
}

/// Keeps the dialog with this heading over any that opens while it shows.
pub fn keep_on_top(ctx: &Context, heading: &str) {
    ctx.move_to_top(LayerId::new(Order::Foreground, Id::unique(heading)));
}

/// A dialog with Back and a button called `yes`. It gives the answer once there is one; `body` gives true
/// to answer yes by itself.
pub fn question(
    ctx: &Context,
    heading: &str,
    width: f32,
    yes: &str,
    body: impl FnOnce(&mut Ui) -> bool,
) -> Option<bool> {
    let (answer, escaped) = dialog(ctx, heading, width, |ui| {
        let is_entered = body(ui);
        ui.add_space(theme::GAP);
        ui.columns_const(|[left, right]| {
            let size = [left.available_width(), 34.0];
            let is_no = left.add_sized(size, Button::new(t!("back"))).clicked();
            let is_yes = right.add_sized(size, main_button(yes.to_owned())).clicked() || is_entered;
            (is_yes || is_no).then_some(is_yes)
        })
    });
    answer.or(escaped.then_some(false))
}

/// Tells of something that went wrong. True once it has been read.
pub fn alert(ctx: &Context, heading: &str, message: &str) -> bool {
    let (is_read, escaped) = dialog(ctx, heading, 560.0, |ui| {
        ScrollArea::vertical()
            .max_height(320.0)
            .show(ui, |ui| ui.add(egui::Label::new(message).selectable(true)));
        ui.add_space(theme::GAP);
        ui.vertical_centered(|ui| ui.add_sized([120.0, 30.0], main_button(t!("ok"))).clicked()).inner
    });
    is_read || escaped || pressed(ctx, Key::Enter)
}

/// Puts a new picture into a texture that is kept between frames.
pub fn refresh(
    ctx: &Context,
    texture: &mut Option<TextureHandle>,
    picture: egui::ColorImage,
    options: egui::TextureOptions,
) -> egui::TextureId {
    match texture {
        Some(texture) => {
            texture.set(picture, options);
            texture.id()
        }
        None => texture.insert(ctx.load_texture("live picture", picture, options)).id(),
    }
}

/// A few characters on a dark patch, in a corner of `rect`.
pub fn badge(
    painter: &Painter,
    rect: Rect,
    corner: egui::Align2,
    text: &str,
    font: egui::FontId,
    colour: Color32,
) {
    let galley = painter.layout_no_wrap(text.to_owned(), font, colour);
    let place = corner.align_size_within_rect(galley.size(), rect.shrink2(vec2(4.0, 2.0)));
    painter.rect_filled(place.expand2(vec2(2.0, 0.0)), 2, theme::NIGHT.gamma_multiply(0.7));
    painter.galley(place.min, galley, colour);
}
