//! The first screen, where the player picks a game.

use barchan_shared::{
    archive::{Archive, Kind},
    games::Game,
};
use egui::{Align2, Color32, FontId, Mesh, Rect, RichText, Ui, UiBuilder, vec2};

use crate::{
    Kit, t, text,
    ui::{theme, widgets},
};

const MARGIN: f32 = 64.0;
const CARD: egui::Vec2 = vec2(widgets::MENU_WIDTH, 180.0);
const CAPTION_HEIGHT: f32 = 36.0;
const SHADE_WIDTH: f32 = 720.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainMenuChoice {
    Play(Game),
    Multiplayer,
    Continue,
    Browse(Kind),
    Projects,
    Quit,
}

/// `latest` is the save that can be continued.
pub fn main_menu(ui: &mut Ui, kit: &mut Kit, latest: Option<&Archive>) -> Option<MainMenuChoice> {
    super::backdrop(ui, kit, Color32::WHITE, |ui, kit| {
        let window = ui.max_rect();
        shade(ui, window.with_max_x(window.left() + SHADE_WIDTH));
        let mut version = t!("version", version = env!("CARGO_PKG_VERSION"));
        if kit.content().project().is_some() {
            version =
                t!("version-with-project", version = version, project = super::project_name(kit.content()));
        }
        let corner = window.left_bottom() + vec2(MARGIN, -16.0);
        ui.painter().text(
            corner,
            Align2::LEFT_BOTTOM,
            version,
            FontId::proportional(12.0),
            theme::FAINT_TEXT,
        );

        let column = Rect::from_min_max(window.min + vec2(MARGIN, window.height() * 0.12), window.max);
        let menu = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            ui.label(RichText::new(t!("title-small")).size(24.0).extra_letter_spacing(6.0));
            ui.label(widgets::title(t!("title-large"), 56.0));
            ui.add_space(40.0);
            let [flagship, others @ ..] = Game::ALL;
            let skirmish = widgets::main_button(t!("skirmish"));
            ui.style_mut().override_font_id = Some(FontId::proportional(20.0));
            let across = 2.0 + f32::from(latest.is_some());
            let size = vec2((2.0 * widgets::MENU_WIDTH + 2.0 * theme::GAP) / across - theme::GAP, 48.0);
            let first_row = ui.horizontal(|ui| {
                let skirmish =
                    ui.add_sized(size, skirmish).clicked().then_some(MainMenuChoice::Play(flagship));
                let multiplayer = ui.add_sized(size, egui::Button::new(t!("multiplayer")));
                let chosen = skirmish.or(multiplayer.clicked().then_some(MainMenuChoice::Multiplayer));
                latest
                    .filter(|save| continue_button(ui, size, save))
                    .map(|_| MainMenuChoice::Continue)
                    .or(chosen)
            });
            let mut chosen = first_row.inner;
            ui.style_mut().override_font_id = None;
            ui.add_space(20.0);
            widgets::caption(ui, &t!("more-games"));
            ui.horizontal_wrapped(|ui| {
                others
                    .into_iter()
                    .filter(|&game| card(ui, kit, game))
                    .for_each(|game| chosen = Some(MainMenuChoice::Play(game)))
            });
            ui.add_space(20.0);
            let last_row = [
                (t!("browser-open-save"), MainMenuChoice::Browse(Kind::Save)),
                (t!("browser-heading-replay"), MainMenuChoice::Browse(Kind::Replay)),
                (t!("projects"), MainMenuChoice::Projects),
                (t!("quit"), MainMenuChoice::Quit),
            ];
            widgets::menu_row(ui, 2.0 * widgets::MENU_WIDTH + theme::GAP, last_row).or(chosen)
        });
        menu.inner
    })
}

/// It names the match that it leads to. True when it is clicked.
fn continue_button(ui: &mut Ui, size: egui::Vec2, save: &Archive) -> bool {
    let response = widgets::tile(ui, size, &t!("save-continue"), false);
    let time = text::clock(save.length().0 / save.game().ticks_per_second());
    let about = t!("save-continue-about", map = &save.label().title, time = time);
    let painter = ui.painter_at(response.rect.shrink(2.0));
    for (text, size, colour, drop) in
        [(t!("save-continue"), 20.0, theme::TEXT, -7.0), (about, 12.0, theme::FAINT_TEXT, 13.0)]
    {
        let middle = response.rect.center() + vec2(0.0, drop);
        painter.text(middle, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
    }
    response.clicked()
}

/// A game's picture and name. True when it is clicked.
fn card(ui: &mut Ui, kit: &mut Kit, game: Game) -> bool {
    let name = text::name_of("game", game.name());
    let response = widgets::tile(ui, CARD, &name, false);
    let (face, caption) =
        response.rect.shrink(3.0).split_top_bottom_at_y(response.rect.bottom() - CAPTION_HEIGHT);
    if let Some(picture) = kit.picture(&format!("{}.jpg", game.name())) {
        widgets::cover(ui.painter(), face, &picture, Color32::WHITE);
    }
    ui.painter().text(caption.center(), Align2::CENTER_CENTER, name, FontId::proportional(18.0), theme::TEXT);
    response.on_hover_text(text::about("game", game.name()).unwrap_or_default()).clicked()
}

/// Darkens the picture towards the left, where the words are.
fn shade(ui: &Ui, rect: Rect) {
    let mut mesh = Mesh::default();
    let (dark, clear) = (theme::NIGHT.gamma_multiply(0.88), Color32::TRANSPARENT);
    let corners = [
        (rect.left_top(), dark),
        (rect.right_top(), clear),
        (rect.left_bottom(), dark),
        (rect.right_bottom(), clear),
    ];
    corners.into_iter().for_each(|(corner, colour)| mesh.colored_vertex(corner, colour));
    mesh.indices.extend([0, 1, 2, 2, 1, 3]);
    ui.painter().add(mesh);
}
