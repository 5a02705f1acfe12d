//! Named colours and sizes, and the egui style made from them.

use std::cell::Cell;

use barchan_shared::sim::TeamColour;
use egui::{
    Color32, Context, CornerRadius, FontId, Frame, Margin, Stroke, TextStyle, Theme, Visuals,
    style::WidgetVisuals, vec2,
};

pub const NIGHT: Color32 = Color32::from_rgb(14, 10, 9);
pub const PANEL: Color32 = Color32::from_rgb(33, 24, 20);
pub const CARD: Color32 = Color32::from_rgb(34, 24, 20);
/// Of a strip along the edge of a panel.
pub const RAIL: Color32 = Color32::from_rgb(121, 88, 54);
/// The edge of what has the pointer or the keyboard.
pub const FOCUS: Color32 = Color32::from_rgb(255, 214, 140);
pub const PRESSED: Color32 = Color32::from_rgb(110, 62, 28);
pub const WELL: Color32 = Color32::from_rgb(21, 15, 13);
pub const RAISED: Color32 = Color32::from_rgb(58, 42, 32);
pub const RAISED_HOVER: Color32 = Color32::from_rgb(86, 60, 40);
pub const BRASS: Color32 = Color32::from_rgb(120, 88, 54);
pub const SPICE: Color32 = Color32::from_rgb(240, 150, 52);
pub const EMBER: Color32 = Color32::from_rgb(150, 76, 24);
pub const TEXT: Color32 = Color32::from_rgb(242, 228, 204);
pub const FAINT_TEXT: Color32 = Color32::from_rgb(178, 156, 128);
pub const GOOD: Color32 = Color32::from_rgb(112, 220, 120);
pub const WARNING: Color32 = Color32::from_rgb(250, 204, 72);
pub const BAD: Color32 = Color32::from_rgb(255, 104, 84);
/// Of a picture that is missing or faulty.
pub const PLACEHOLDER: Color32 = Color32::from_rgb(255, 0, 200);
pub const SCRIM: Color32 = Color32::from_black_alpha(150);

pub const GAP: f32 = 8.0;
pub const ROUNDING: CornerRadius = CornerRadius::same(3);
pub const EDGE: Stroke = Stroke { width: 1.0, color: BRASS };

pub const fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// In place of the palette: as far apart as they can be for eyes that lack any one kind of cone.
const DISTINCT_TEAMS: [[u8; 3]; 16] = [
    [48, 58, 199],
    [166, 0, 4],
    [60, 172, 135],
    [255, 216, 0],
    [189, 105, 255],
    [114, 212, 255],
    [199, 255, 224],
    [29, 22, 120],
    [209, 86, 4],
    [110, 76, 140],
    [155, 187, 0],
    [68, 0, 0],
    [80, 129, 124],
    [255, 126, 190],
    [13, 0, 80],
    [118, 24, 66],
];
const DISTINCT_GOOD: Color32 = Color32::from_rgb(90, 190, 255);

thread_local! {
    static IS_COLOUR_BLIND: Cell<bool> = const { Cell::new(false) };
}

/// Sets the colours that `team` and `friendly` give on this thread.
pub fn suit_colour_blindness(is_wanted: bool) {
    IS_COLOUR_BLIND.set(is_wanted);
}

pub fn team(colour: TeamColour) -> Color32 {
    rgb(if IS_COLOUR_BLIND.get() {
        DISTINCT_TEAMS[usize::from(colour.0) % DISTINCT_TEAMS.len()]
    } else {
        colour.rgb()
    })
}

/// For what is good, where nothing but its colour tells it from what is bad.
pub fn friendly() -> Color32 {
    if IS_COLOUR_BLIND.get() { DISTINCT_GOOD } else { GOOD }
}

/// A raised sheet that holds a menu or a dialog.
pub fn card() -> Frame {
    Frame::new().fill(CARD).stroke(EDGE).corner_radius(6).inner_margin(20)
}

/// A sunken area inside a panel.
pub fn well() -> Frame {
    Frame::new().fill(WELL).stroke(Stroke::new(1.0, RAISED)).corner_radius(ROUNDING).inner_margin(6)
}

/// A panel along the window's edge.
pub fn bar() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(8, 5))
}

pub fn install(ctx: &Context) {
    ctx.set_theme(Theme::Dark);
    // The options have the scale.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.style_mut_of(Theme::Dark, |style| {
        let sizes = [
            (TextStyle::Small, 11.5),
            (TextStyle::Body, 14.5),
            (TextStyle::Button, 14.5),
            (TextStyle::Heading, 21.0),
        ];
        style.text_styles.extend(sizes.map(|(text_style, size)| (text_style, FontId::proportional(size))));
        style.spacing.item_spacing = vec2(GAP, 6.0);
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.interact_size.y = 24.0;
        style.spacing.tooltip_width = 300.0;
        style.spacing.combo_height = 440.0;
        // A bar that shows only under the pointer would hide that there is more to see.
        style.spacing.scroll.dormant_handle_opacity = 0.6;
        style.interaction.tooltip_delay = 0.25;
        style.interaction.selectable_labels = false;
        style.visuals = visuals();
    });
}

fn visuals() -> Visuals {
    let widget = |fill, edge, text| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, edge),
        corner_radius: ROUNDING,
        fg_stroke: Stroke::new(1.2, text),
        expansion: 0.0,
    };
    let mut visuals = Visuals::dark();
    visuals.widgets.noninteractive = widget(PANEL, RAISED, TEXT);
    visuals.widgets.inactive = widget(RAISED, BRASS.gamma_multiply(0.6), TEXT);
    visuals.widgets.hovered = widget(RAISED_HOVER, FOCUS, Color32::WHITE);
    visuals.widgets.active = widget(PRESSED, FOCUS, Color32::WHITE);
    visuals.widgets.open = widget(RAISED_HOVER, BRASS, TEXT);
    visuals.selection.bg_fill = EMBER;
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.weak_text_color = Some(FAINT_TEXT);
    (visuals.panel_fill, visuals.window_fill, visuals.window_stroke) = (PANEL, PANEL, EDGE);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (WELL, RAISED.gamma_multiply(0.4));
    (visuals.warn_fg_color, visuals.error_fg_color) = (WARNING, BAD);
    visuals.slider_trailing_fill = true;
    visuals
}
