//! The first screen: the ways into the game, over a battle.

use barchan_headless::options::Detail;
use barchan_shared::{
    archive::{Archive, Kind},
    games::Game,
};
use egui::{
    Align2, CentralPanel, Color32, Frame, Image, Key, Mesh, Rect, RichText, Ui, UiBuilder, Vec2, vec2,
};

use crate::{
    Kit, t, text,
    ui::{theme, widgets},
    views::{Showcase, Subject},
};

const MARGIN: f32 = 48.0;
const COLUMN_WIDTH: f32 = 290.0;
const LOGO_WIDTH: f32 = 520.0;
const TALLEST_BUTTON: f32 = 46.0;
const BUTTON_GAP: f32 = 4.0;
const CAPTION_HEIGHT: f32 = 32.0;
const SHADE_WIDTH: f32 = 640.0;
const LARGEST_SHEET: Vec2 = vec2(640.0, 500.0);
const FRAME_SECONDS: f32 = 1.0 / 30.0;
/// The battle stops when nobody has touched the window for this long.
const WATCHED_SECONDS: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainMenuChoice {
    Play(Game),
    Multiplayer,
    Continue,
    Browse(Kind),
    HighScores,
    Options,
    Manual,
    Projects,
    Credits,
    Quit,
}

pub struct MainMenu {
    pub battle: Showcase,
    /// Whether the choices of a new game are open.
    is_choosing: bool,
    last_input: f64,
    /// The icon of the entry that the pointer or the keyboard last came to.
    touched: Option<&'static str>,
}

impl Default for MainMenu {
    fn default() -> Self {
        Self { battle: Showcase::new(Subject::Bots), is_choosing: false, last_input: 0.0, touched: None }
    }
}

impl MainMenu {
    /// `latest` is the save that can be continued.
    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit, latest: Option<&Archive>) -> Option<MainMenuChoice> {
        let shown = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            let window = ui.max_rect();
            self.backdrop(ui, kit);
            shade(ui, window.with_max_x(window.left() + SHADE_WIDTH));
            version(ui, kit);
            let room = Rect::from_min_max(
                window.min + vec2(MARGIN, window.height() * 0.05),
                window.max - vec2(MARGIN, 36.0),
            );
            let top = within(ui, room, |ui| title(ui, kit));
            let (column, beside) =
                room.with_min_y(top + 2.0 * theme::GAP).split_left_right_at_x(room.left() + COLUMN_WIDTH);
            let chosen = within(ui, column, |ui| self.column(ui, kit, latest));
            let beside = beside.with_min_x(beside.left() + 3.0 * theme::GAP);
            let beside = Rect::from_min_size(beside.min, beside.size().min(LARGEST_SHEET));
            let sheet = |ui: &mut Ui| theme::card().show(ui, |ui| new_game(ui, kit)).inner;
            chosen.or(self.is_choosing.then(|| within(ui, beside, sheet)).flatten())
        });
        if self.is_choosing
            && ui.memory(|it| it.top_modal_layer().is_none())
            && widgets::pressed(ui.ctx(), Key::Escape)
        {
            self.is_choosing = false;
            kit.audio.play("back");
        }
        shown.inner
    }

    fn backdrop(&mut self, ui: &Ui, kit: &mut Kit) {
        let (window, is_live) = (ui.max_rect(), kit.options.now.detail > Detail::Low);
        if !is_live {
            self.battle = Showcase::new(Subject::Bots);
            // The flagship's art loads while the player reads the menu.
            kit.art(Game::Strategy);
        }
        if !self.battle.has_begun() {
            kit.picture("menu.jpg")
                .into_iter()
                .for_each(|it| widgets::cover(ui.painter(), window, &it, Color32::WHITE));
        }
        if is_live {
            let shown = self.battle.show(
                &ui.painter_at(window),
                kit,
                window.center() + vec2(COLUMN_WIDTH / 2.0, 30.0),
            );
            let (now, is_touched, is_focused) = ui.input(|it| (it.time, !it.events.is_empty(), it.focused));
            self.last_input = if is_touched { now } else { self.last_input };
            if self.battle.client().is_some()
                && (shown < 1.0 || (is_focused && now < self.last_input + WATCHED_SECONDS))
            {
                ui.ctx().request_repaint_after_secs(FRAME_SECONDS);
            }
        }
    }

    fn column(&mut self, ui: &mut Ui, kit: &mut Kit, latest: Option<&Archive>) -> Option<MainMenuChoice> {
        use MainMenuChoice::*;
        let entries = [
            ("continue", t!("save-continue"), Some(Continue)),
            ("play", t!("new-game"), None),
            ("load", t!("browser-open-save"), Some(Browse(Kind::Save))),
            ("replays", t!("browser-heading-replay"), Some(Browse(Kind::Replay))),
            ("scores", t!("high-scores"), Some(HighScores)),
            ("options", t!("options"), Some(Options)),
            ("manual", t!("manual"), Some(Manual)),
            ("projects", t!("projects"), Some(Projects)),
            ("credits_roll", t!("credits"), Some(Credits)),
            ("quit", t!("quit"), Some(Quit)),
        ];
        let height = (ui.available_height() / entries.len() as f32 - BUTTON_GAP).floor().min(TALLEST_BUTTON);
        ui.spacing_mut().item_spacing.y = BUTTON_GAP;
        let mut chosen = None;
        for (icon, label, choice) in entries.into_iter().skip(usize::from(latest.is_none())) {
            let mut button =
                widgets::icon_button(kit, icon, label.clone()).selected(choice.is_none() && self.is_choosing);
            let save = latest.filter(|_| choice == Some(Continue));
            let time = save.map(|save| text::clock(save.length().0 / save.game().ticks_per_second()));
            if let Some(time) = &time {
                button = button.right_text(RichText::new(time).weak());
            }
            let button = button.min_size(vec2(COLUMN_WIDTH, height));
            let mut response = ui.push_id(icon, |ui| ui.add(button)).inner.accessible_name(label);
            if let Some((save, time)) = save.zip(time) {
                response = response.on_hover_text(t!(
                    "save-continue-about",
                    map = text::known(&save.label().title),
                    time = time
                ));
            }
            if ((response.hovered() && ui.input(|it| it.pointer.is_moving())) || response.gained_focus())
                && self.touched.replace(icon) != Some(icon)
            {
                kit.audio.play("hover");
            }
            if response.clicked() {
                (chosen, self.is_choosing) = (choice, choice.is_none());
                kit.audio.play("open");
            }
        }
        chosen
    }
}

fn within<T>(ui: &mut Ui, room: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    ui.scope_builder(UiBuilder::new().max_rect(room), add).inner
}

/// Gives where it ends.
fn title(ui: &mut Ui, kit: &mut Kit) -> f32 {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.label(RichText::new(t!("title-small")).size(20.0).extra_letter_spacing(6.0));
    let name = match kit.picture("theme/logo.png") {
        Some(logo) => ui.add(Image::new(&logo).max_width(LOGO_WIDTH).alt_text(t!("title-large"))),
        None => ui.label(widgets::title(t!("title-large"), 56.0)),
    };
    name.rect.bottom()
}

fn version(ui: &Ui, kit: &Kit) {
    let mut version = t!("version", version = env!("CARGO_PKG_VERSION"));
    if kit.content().project().is_some() {
        version = t!("version-with-project", version = version, project = super::project_name(kit.content()));
    }
    let (corner, font) =
        (ui.max_rect().left_bottom() + vec2(MARGIN, -12.0), egui::FontId::proportional(12.0));
    ui.painter().text(corner, Align2::LEFT_BOTTOM, version, font, theme::FAINT_TEXT);
}

fn new_game(ui: &mut Ui, kit: &mut Kit) -> Option<MainMenuChoice> {
    let ([flagship, others @ ..], width) = (Game::ALL, ui.available_width());
    ui.spacing_mut().item_spacing = Vec2::splat(theme::GAP);
    widgets::caption(ui, &t!("single-player"));
    let height = ui.available_height() - TALLEST_BUTTON - 5.0 * theme::GAP;
    let is_skirmish = card(ui, kit, flagship, (t!("skirmish"), "menu.jpg"), vec2(width, height * 0.56));
    let size = vec2((width + theme::GAP) / others.len() as f32 - theme::GAP, height * 0.44);
    let other = ui.horizontal(|ui| {
        let is_picked = |game: &Game| {
            card(ui, kit, *game, (text::name_of("game", game.name()), &format!("{}.jpg", game.name())), size)
        };
        others.into_iter().filter(is_picked).last()
    });
    widgets::caption(ui, &t!("with-others"));
    let multiplayer = widgets::icon_button(kit, "network", t!("multiplayer"))
        .right_text(RichText::new(t!("multiplayer-where")).weak());
    let is_multiplayer = ui
        .add(multiplayer.min_size(vec2(width, TALLEST_BUTTON)))
        .accessible_name(t!("multiplayer"))
        .clicked();
    let game = is_skirmish.then_some(flagship).or(other.inner);
    game.map(MainMenuChoice::Play).or(is_multiplayer.then_some(MainMenuChoice::Multiplayer))
}

/// A game's picture and name. True when it is clicked.
fn card(ui: &mut Ui, kit: &mut Kit, game: Game, (name, picture): (String, &str), size: Vec2) -> bool {
    let response = widgets::tile(ui, size, &name, false);
    let (face, caption) =
        response.rect.shrink(5.0).split_top_bottom_at_y(response.rect.bottom() - CAPTION_HEIGHT);
    kit.picture(picture).into_iter().for_each(|it| widgets::cover(ui.painter(), face, &it, Color32::WHITE));
    widgets::fit_text(ui.painter(), caption, Align2::CENTER_CENTER, &name, 17.0, theme::TEXT);
    response.on_hover_text(text::about("game", game.name()).unwrap_or_default()).clicked()
}

/// Darkens the picture towards the left, where the words are.
fn shade(ui: &Ui, rect: Rect) {
    let mut mesh = Mesh::default();
    let (dark, clear) = (theme::NIGHT.gamma_multiply(0.92), Color32::TRANSPARENT);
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
