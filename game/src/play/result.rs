//! The result screen, and the words for who played and won.

use barchan_shared::{
    content::map::Seat,
    net::Client,
    sim::{End, Outcome, Player, Ruleset, Setup},
};
use egui::{Context, RichText, Ui};
use egui_extras::{Column, TableBuilder};

use super::{
    Exit, Fixture, Origin, graphs,
    history::History,
    menus::{Choice, leave_text},
    record::Record,
};
use crate::{
    t, text,
    ui::{theme, widgets},
};

/// How the match went for the people at this window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Victory,
    Defeat,
    Draw,
    /// They only watched, or played each other.
    Over,
}

impl Verdict {
    pub fn of<R: Ruleset>(client: &Client<R>) -> Self {
        let Some(outcome) = client.outcome() else { return Self::Defeat };
        let winning = client.seats().iter().filter(|seat| outcome.winners.contains(seat)).count();
        match (outcome.end, client.seats().len()) {
            (End::Draw, _) if winning > 0 || outcome.winners.is_empty() => Self::Draw,
            (_, 0) => Self::Over,
            (_, seats) if winning == seats => Self::Victory,
            _ if winning == 0 => Self::Defeat,
            _ => Self::Over,
        }
    }

    /// The name of its message and of its sound.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Victory => "victory",
            Self::Defeat => "defeat",
            Self::Draw => "draw",
            Self::Over => "over",
        }
    }
}

/// What a seat is called in a match.
pub fn player_name(setup: &Setup, seat: Seat) -> String {
    let people = setup.seats.iter().filter(|seat| seat.player == Player::Person).count();
    let name = setup.seats[seat.index()].name.trim();
    match setup.seats[seat.index()].player {
        _ if !name.is_empty() => name.to_owned(),
        Player::Person if people == 1 => t!("you"),
        Player::Bot(level) => {
            t!("seat-and-player", number = seat.0 + 1, player = text::name_of("bot", level.name()))
        }
        Player::Person | Player::Nobody => t!("player-number", number = seat.0 + 1),
    }
}

/// How a match ended, in a few words. `None` is one that was left.
pub fn outcome_text(setup: &Setup, outcome: Option<&Outcome>) -> String {
    match outcome {
        Some(Outcome { end: End::Victory, winners }) => {
            let winners = setup.taken_seats().filter(|seat| winners.contains(seat));
            t!(
                "outcome-won",
                players = winners.map(|seat| player_name(setup, seat)).collect::<Vec<_>>().join(", ")
            )
        }
        Some(Outcome { end: End::Defeat, .. }) => t!("verdict-defeat"),
        Some(Outcome { end: End::Draw, .. }) => t!("verdict-draw"),
        None => t!("outcome-none"),
    }
}

pub fn show<R: Ruleset>(
    ctx: &Context,
    fixture: &Fixture,
    client: &Client<R>,
    record: Option<&mut Record>,
    history: Option<&mut History>,
) -> Option<Choice> {
    let heading = text::name_of("verdict", Verdict::of(client).name());
    let (choice, escaped) = widgets::dialog(ctx, &heading, 680.0, |ui| {
        let time = text::clock(client.runner().tick().0 / R::TICKS_PER_SECOND);
        ui.vertical_centered(|ui| {
            ui.weak(t!("result-subtitle", map = text::known(&fixture.map.about.title), time = time))
        });
        ui.add_space(theme::GAP);
        let height =
            if history.is_some() { ctx.content_rect().height() * graphs::STANDINGS_SHARE } else { 320.0 };
        theme::well().show(ui, |ui| standings(ui, client, height));
        ui.add_space(theme::GAP);
        if let Some(history) = history {
            graphs::show(ui, history, client);
        }
        if let Some(record) = record {
            record.show(ui);
        }
        let look = if client.outcome().is_some() { t!("view-field") } else { t!("keep-watching") };
        let mut choices = vec![(Choice::Resume, look)];
        match (fixture.origin, client.outcome()) {
            (Origin::Network { .. }, Some(_)) => {
                choices.push((Choice::Exit(Exit::Leave), t!("net-to-lobby")))
            }
            // Leaving may close the room on those who still play, so it goes through the menu.
            (Origin::Network { .. }, None) => choices.push((Choice::Menu, t!("menu"))),
            _ => choices.extend([
                (Choice::Exit(Exit::Restart), t!("play-again")),
                (Choice::Exit(Exit::Leave), leave_text(fixture)),
            ]),
        }
        ui.columns(choices.len(), |columns| {
            let button = |(ui, (choice, text)): (&mut Ui, (Choice, String))| {
                let button = if choice == Choice::Exit(Exit::Leave) {
                    widgets::main_button(text)
                } else {
                    egui::Button::new(text)
                };
                ui.add_sized([ui.available_width(), 36.0], button).clicked().then_some(choice)
            };
            columns.iter_mut().zip(choices).filter_map(button).last()
        })
    });
    choice.or(escaped.then_some(Choice::Resume))
}

fn standings<R: Ruleset>(ui: &mut Ui, client: &Client<R>, most_height: f32) {
    let (setup, winners) = (client.setup(), client.outcome().map_or(&[][..], |outcome| &outcome.winners));
    let mut rows: Vec<_> =
        setup.taken_seats().map(|seat| (seat, client.runner().game().standing(seat))).collect();
    rows.sort_by_key(|(seat, standing)| (!winners.contains(seat), standing.is_out, -standing.score));
    let figures: Vec<&str> =
        rows.iter().take(1).flat_map(|(_, it)| &it.figures).map(|&(name, _)| name).collect();
    let table = TableBuilder::new(ui)
        .striped(true)
        .min_scrolled_height(0.0)
        .max_scroll_height(most_height)
        .cell_layout(egui::Layout::left_to_right(egui::Align::Center));
    let table = table.column(Column::auto().at_least(220.0)).columns(Column::remainder(), figures.len() + 1);
    let headings = ["player"].into_iter().chain(figures).chain(["score"]);
    let table = table.header(22.0, |mut row| {
        headings.for_each(|name| _ = row.col(|ui| widgets::caption(ui, &text::name_of("figure", name))))
    });
    table.body(|body| {
        body.rows(26.0, rows.len(), |mut row| {
            let (seat, standing) = &rows[row.index()];
            row.col(|ui| {
                widgets::swatch(ui, theme::team(setup.seats[seat.index()].colour));
                ui.label(player_name(setup, *seat));
                if winners.contains(seat) {
                    let is_draw = client.outcome().is_some_and(|outcome| outcome.end == End::Draw);
                    let text = if is_draw { t!("shares-draw") } else { t!("winner") };
                    ui.label(RichText::new(text).small().color(theme::GOOD));
                }
            });
            for figure in standing.figures.iter().map(|&(_, figure)| figure).chain([standing.score]) {
                row.col(|ui| _ = ui.label(figure.to_string()));
            }
        });
    });
}
