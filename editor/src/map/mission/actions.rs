//! The forms for a trigger's actions.

use barchan::{t, ui::theme};
use barchan_shared::content::{
    Name, limits,
    map::{
        Seat,
        mission::{Action, Behaviour, Change, Errand, Filter, Sort},
    },
};
use egui::{Align, Button, Layout, RichText, Ui};

use super::form::{self, Form};
use crate::icons::Icon;

fn words(action: &Action) -> String {
    match action {
        Action::Message { .. } => t!("deed-message"),
        Action::Objective { .. } => t!("deed-objective"),
        Action::ObjectiveDone(_) => t!("deed-objective-done"),
        Action::ObjectiveFailed(_) => t!("deed-objective-failed"),
        Action::Reinforce { .. } => t!("deed-reinforce"),
        Action::Order { .. } => t!("deed-order"),
        Action::Reveal { .. } => t!("deed-reveal"),
        Action::ChangeOwner { .. } => t!("deed-change-owner"),
        Action::Counter { .. } => t!("deed-counter"),
        Action::Credits { .. } => t!("deed-credits"),
        Action::Alliance { .. } => t!("deed-alliance"),
        Action::Bot { .. } => t!("deed-bot"),
        Action::SwitchOn(_) => t!("deed-switch-on"),
        Action::SwitchOff(_) => t!("deed-switch-off"),
        Action::Music(_) => t!("deed-music"),
        Action::Camera { .. } => t!("deed-camera"),
        Action::Win(_) => t!("deed-win"),
        Action::Lose(_) => t!("deed-lose"),
    }
}

fn errand_words(errand: &Errand) -> String {
    match errand {
        Errand::Move(_) => t!("errand-move"),
        Errand::Attack(_) => t!("errand-attack"),
        Errand::Patrol(_) => t!("errand-patrol"),
        Errand::Hunt => t!("errand-hunt"),
        Errand::Hold => t!("errand-hold"),
        Errand::Stop => t!("errand-stop"),
    }
}

fn behaviour_words(behaviour: &Behaviour) -> String {
    match behaviour {
        Behaviour::Normal => t!("behaviour-normal"),
        Behaviour::Sleep => t!("behaviour-sleep"),
        Behaviour::Build => t!("behaviour-build"),
        Behaviour::Defend => t!("behaviour-defend"),
        Behaviour::Attack => t!("behaviour-attack"),
    }
}

/// Buttons that move an entry of a list up and down. Gives the place that it is to swap with.
pub fn movers(ui: &mut Ui, place: usize, count: usize) -> Option<usize> {
    let mut mover = |icon: Icon, name: String, to: Option<usize>| {
        let button = ui.add_enabled(to.is_some(), |ui: &mut Ui| icon.button(ui, &name, false));
        to.filter(|_| button.on_hover_text(&name).clicked())
    };
    let down = mover(Icon::DOWN, t!("move-down"), Some(place + 1).filter(|&next| next < count));
    mover(Icon::UP, t!("move-up"), place.checked_sub(1)).or(down)
}

impl Form<'_> {
    /// One of each sort.
    fn new_actions(&self) -> Vec<Action> {
        let seat = self.map.mission().seats_for_people().next().unwrap_or(Seat(0));
        let other = Seat::all(self.map.seats().len()).find(|&it| it != seat).unwrap_or(seat);
        let region = || self.first(Sort::Region);
        let unit = self.schema.kinds.iter().find(|kind| kind.is_mobile);
        let kind = unit.map_or_else(|| "".into(), |kind| kind.name.clone());
        let counter = Some(self.first(Sort::Counter)).filter(|name| !name.is_empty());
        vec![
            Action::Message { to: None, text: String::new() },
            Action::Objective { name: self.fresh(Sort::Objective), to: None, text: String::new() },
            Action::ObjectiveDone(self.first(Sort::Objective)),
            Action::ObjectiveFailed(self.first(Sort::Objective)),
            Action::Reinforce { seat: Some(seat), kind, count: 1, region: region(), name: None },
            Action::Order { who: Filter::of(other), errand: Errand::Attack(region()) },
            Action::Reveal { seat, region: region(), seconds: 10 },
            Action::ChangeOwner { what: Filter::named(self.first(Sort::Object)), seat: Some(seat) },
            Action::Counter {
                name: counter.unwrap_or_else(|| self.fresh(Sort::Counter)),
                change: Change::Add(1),
            },
            Action::Credits { seat, change: Change::Add(1000) },
            Action::Alliance { seat: other, with: Some(seat) },
            Action::Bot { seat: other, behaviour: Behaviour::Attack },
            Action::SwitchOn(self.first(Sort::Trigger)),
            Action::SwitchOff(self.first(Sort::Trigger)),
            Action::Music(self.first(Sort::Playlist)),
            Action::Camera { to: None, region: region() },
            Action::Win(seat),
            Action::Lose(seat),
        ]
    }

    pub fn actions(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let (count, mut removed, mut swapped) = (actions.len(), None, None);
        for (place, action) in actions.iter_mut().enumerate() {
            let card = |ui: &mut Ui| {
                ui.horizontal(|ui| {
                    ui.label(RichText::new(words(action)).color(theme::SPICE));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.spacing_mut().item_spacing.x = 2.0;
                        let remove =
                            ui.add_sized([28.0, 28.0], Button::new("×")).accessible_name(t!("remove-action"));
                        removed =
                            remove.on_hover_text(t!("remove-action")).clicked().then_some(place).or(removed);
                        swapped = movers(ui, place, count).map(|other| (place, other)).or(swapped);
                    });
                });
                self.action(ui, action);
            };
            ui.push_id(place, |ui| theme::well().show(ui, card));
        }
        swapped.into_iter().for_each(|(one, other)| actions.swap(one, other));
        removed.into_iter().for_each(|place| _ = actions.remove(place));
        ui.add_enabled_ui(count < limits::ACTIONS, |ui| {
            form::list(ui, &t!("add-action"), None, t!("add-action"), |ui| {
                // In one column, the last of them would be out of sight.
                let offered = self.new_actions();
                ui.horizontal_top(|ui| {
                    for column in offered.chunks(offered.len().div_ceil(2)) {
                        ui.vertical(|ui| {
                            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                            actions.extend(
                                column
                                    .iter()
                                    .filter(|it| ui.selectable_label(false, words(it)).clicked())
                                    .cloned(),
                            );
                        });
                    }
                });
            });
        });
    }

    fn audience(&self, ui: &mut Ui, to: &mut Option<Seat>) {
        self.any_seat(ui, &t!("field-for"), to, Some(t!("everyone")));
    }

    fn needed_name(&mut self, ui: &mut Ui, sort: Sort, name: &mut Name) {
        let mut chosen = Some(name.clone());
        self.given_name(ui, sort, &mut chosen, None);
        chosen.into_iter().for_each(|chosen| *name = chosen);
    }

    fn errand(&self, ui: &mut Ui, errand: &mut Errand) {
        let options = |present: &Errand| {
            let to = || match present {
                Errand::Move(region) | Errand::Attack(region) | Errand::Patrol(region) => region.clone(),
                _ => self.first(Sort::Region),
            };
            vec![
                Errand::Move(to()),
                Errand::Attack(to()),
                Errand::Patrol(to()),
                Errand::Hunt,
                Errand::Hold,
                Errand::Stop,
            ]
        };
        let label = t!("field-errand");
        form::row(ui, &label, |ui| form::variant(ui, &label, None, errand, errand_words, options));
        if let Errand::Move(region) | Errand::Attack(region) | Errand::Patrol(region) = errand {
            self.name(ui, Sort::Region, region);
        }
    }

    fn action(&mut self, ui: &mut Ui, action: &mut Action) {
        match action {
            Action::Message { to, text } => {
                form::words(ui, text);
                self.audience(ui, to);
            }
            Action::Objective { name, to, text } => {
                form::words(ui, text);
                self.audience(ui, to);
                self.needed_name(ui, Sort::Objective, name);
            }
            Action::ObjectiveDone(name) | Action::ObjectiveFailed(name) => {
                self.name(ui, Sort::Objective, name)
            }
            Action::Reinforce { seat, kind, count, region, name } => {
                self.any_seat(ui, &t!("field-for"), seat, Some(t!("neutral")));
                self.unit_kind(ui, kind);
                form::number(ui, &t!("field-count"), count, 0..=limits::REINFORCEMENT);
                self.name(ui, Sort::Region, region);
                self.given_name(ui, Sort::Object, name, Some(t!("no-name")));
            }
            Action::Order { who, errand } => {
                self.filter(ui, who, true);
                self.errand(ui, errand);
            }
            Action::Reveal { seat, region, seconds } => {
                self.seat(ui, seat);
                self.name(ui, Sort::Region, region);
                form::seconds(ui, seconds);
            }
            Action::ChangeOwner { what, seat } => {
                self.filter(ui, what, true);
                self.any_seat(ui, &t!("field-give-to"), seat, Some(t!("neutral")));
            }
            Action::Counter { name, change } => {
                self.needed_name(ui, Sort::Counter, name);
                form::change(ui, change);
            }
            Action::Credits { seat, change } => {
                self.seat(ui, seat);
                form::change(ui, change);
            }
            Action::Alliance { seat, with } => {
                self.seat(ui, seat);
                self.any_seat(ui, &t!("field-joins"), with, Some(t!("stands-alone")));
            }
            Action::Bot { seat, behaviour } => {
                use Behaviour::{Attack, Build, Defend, Normal, Sleep};
                self.seat(ui, seat);
                let (label, options) =
                    (t!("field-behaviour"), |_: &Behaviour| vec![Normal, Sleep, Build, Defend, Attack]);
                form::row(ui, &label, |ui| {
                    form::variant(ui, &label, None, behaviour, behaviour_words, options)
                });
            }
            Action::SwitchOn(name) | Action::SwitchOff(name) => self.name(ui, Sort::Trigger, name),
            Action::Music(name) => self.name(ui, Sort::Playlist, name),
            Action::Camera { to, region } => {
                self.name(ui, Sort::Region, region);
                self.audience(ui, to);
            }
            Action::Win(seat) | Action::Lose(seat) => self.seat(ui, seat),
        }
    }
}
