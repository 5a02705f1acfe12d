//! Runs one game's view against a room: steps the client, passes orders on, and pauses.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use barchan_shared::{
    net::{Client, Pace, wire::Request},
    sim::{Action, Ruleset, Tick},
};
use egui::Ui;

use super::{
    Exit, Fixture, Origin, Stage, View,
    company::{self, Company},
    history::History,
    journal::Journal,
    link::Link,
    menus::{self, Attendance, Choice, PauseMenu},
    mission,
    record::Record,
    result::{self, Verdict},
    saving::Saving,
    trial::Trial,
};
use crate::{Kit, draw::Art, t, text};

/// The longest that a frame spends catching up with the room.
const CATCH_UP_BUDGET: Duration = Duration::from_millis(40);
/// Time to see the last explosion, before the result covers it.
const RESULT_DELAY: Duration = Duration::from_millis(1800);

/// How long the field goes on moving behind the result.
const AFTERGLOW: Duration = Duration::from_secs(6);

/// What has become of the match, for the people at this window.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Running,
    /// The match is over or they are out, and the result shows from this moment.
    Finishing(Instant),
    Result,
    /// They put the result away to look at the field.
    Watching {
        has_ended: bool,
    },
}

pub struct Playing<V: View> {
    link: Box<dyn Link<V::Game>>,
    client: Client<V::Game>,
    art: Arc<Art>,
    view: V,
    /// The game time of the last frame.
    shown_seconds: f32,
    clock: Instant,
    /// The other people of a network match.
    company: Option<Company>,
    menu: Option<PauseMenu>,
    phase: Phase,
    ended_at: Option<Duration>,
    /// Whether the match has ever run below its normal speed.
    was_slowed: bool,
    record: Option<Record>,
    history: Option<History>,
    saving: Saving,
    /// Whether the briefing is on the screen.
    is_briefing: bool,
    trial: Option<Trial>,
    journal: Journal,
    /// The speed in the options, when the match last took it up.
    usual_speed: u16,
}

impl<V: View> Playing<V> {
    pub fn new(
        link: Box<dyn Link<V::Game>>,
        client: Client<V::Game>,
        art: Arc<Art>,
        kit: &mut Kit,
        fixture: &Fixture,
        was_slowed: bool,
    ) -> Box<Self> {
        let view = V::new(&mut Stage::new(&client, &art, kit, fixture));
        Box::new(Self {
            company: link.line().cloned().map(Company::new),
            is_briefing: client.runner().tick() == Tick(0) && !fixture.map.mission().briefing.is_empty(),
            trial: (fixture.origin == Origin::Editor).then(|| Trial::new(&client)),
            journal: Journal::begin(fixture, &client),
            usual_speed: Pace::NORMAL.speed_percent,
            link,
            client,
            art,
            view,
            shown_seconds: 0.0,
            clock: Instant::now(),
            menu: None,
            phase: Phase::Running,
            ended_at: None,
            was_slowed,
            saving: Saving::default(),
            record: None,
            history: V::HAS_GRAPHS.then(History::default),
        })
    }

    pub const fn client(&self) -> &Client<V::Game> {
        &self.client
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit, fixture: &Fixture) -> Result<Option<Exit>, String> {
        let now = self.clock.elapsed();
        if fixture.origin == Origin::Editor {
            self.follow_content(kit, fixture);
        }
        self.keep_up(kit, fixture, now)?;
        self.follow_phase(kit);
        self.record_score(kit, fixture);

        let (mut pace, speed) = (self.link.chosen_pace(), kit.options.now.speed_percent.get());
        if std::mem::replace(&mut self.usual_speed, speed) != speed && self.company.is_none() {
            pace.speed_percent = speed;
        }
        if self.trial.as_mut().is_some_and(|trial| trial.show(ui, &mut self.client, &*self.link, &mut pace)) {
            self.view.jump(&mut Stage::new(&self.client, &self.art, kit, fixture));
        }
        let mut takes_input = self.menu.is_none() && self.phase != Phase::Result && !self.is_briefing;
        let seat = self.client.seats().first().copied();
        if let Some(company) = &mut self.company {
            company.attend(kit, self.client.setup(), seat, takes_input);
            takes_input &= !company.is_typing();
        }
        let (left, length) = self.client.step_time(now);
        let left = left.div_duration_f32(length);
        let overtime =
            self.client.outcome().map_or(Duration::ZERO, |_| now - *self.ended_at.get_or_insert(now));
        let mut stage = Stage {
            progress: 1.0 - left,
            overtime: overtime.as_secs_f32(),
            takes_input,
            marks: self.company.as_ref().map_or(&[], Company::marks),
            ..Stage::new(&self.client, &self.art, kit, fixture)
        };
        stage.present(ui, &mut self.view, &mut self.shown_seconds);
        let wants_menu = stage.wants_menu || stage.escaped();
        stage.steer_pace(&mut pace);
        let Stage { orders, marked, .. } = stage;
        let mut actions: Vec<_> =
            orders.into_iter().map(|(seat, order)| (seat, Action::Order(order))).collect();
        if let Some(company) = &mut self.company {
            seat.zip(marked).into_iter().for_each(|(seat, cell)| company.mark(kit, seat, cell));
            company.show_chat(&kit.ctx.clone(), kit);
        }

        self.is_briefing = self.is_briefing && !mission::briefing(ui.ctx(), &fixture.map);
        let mut exit = None;
        match self.show_menus(ui, kit, fixture, &mut pace) {
            Some(Choice::Exit(chosen)) => exit = Some(chosen),
            Some(Choice::Surrender) => {
                actions.extend(self.client.seats().iter().map(|&it| (it, Action::Surrender)))
            }
            _ => {}
        }
        self.saving.show(ui.ctx(), &kit.home, &*self.link, &self.client);
        match self.phase {
            Phase::Watching { has_ended: false } if wants_menu && self.company.is_some() => {
                self.menu = Some(PauseMenu::default())
            }
            Phase::Watching { .. } if wants_menu => self.phase = Phase::Result,
            Phase::Finishing(_) if wants_menu => self.phase = Phase::Finishing(Instant::now()),
            Phase::Running if wants_menu => self.menu = Some(PauseMenu::default()),
            _ => {}
        }
        let (has_changed, has_acted) = (pace != self.link.chosen_pace(), !actions.is_empty());
        self.link.steer(pace, self.menu.is_some() || self.is_briefing);
        actions.into_iter().for_each(|(seat, action)| self.link.act(&mut self.client, seat, action));
        self.was_slowed |= pace.is_slow() && self.menu.is_none();
        // Across a network, a room that goes on wakes the window.
        let stays_paused =
            self.company.is_some() || pace.is_paused || self.menu.is_some() || self.is_briefing;
        let is_still = (self.client.pace().is_paused
            && stays_paused
            && !has_changed
            && !has_acted
            && !self.trial.as_ref().is_some_and(|trial| trial.is_stepping(&self.client))
            && self.client.due_at().is_none())
            || (overtime > AFTERGLOW && self.phase == Phase::Result);
        if !is_still || left > 0.0 {
            ui.ctx().request_repaint();
        }
        self.journal.note(ui.ctx(), &self.client, !is_still);
        let playlist = mission::playlist(&self.client, &self.view, &kit.audio);
        kit.audio.keep_playing(ui.ctx(), (self.phase == Phase::Running).then_some(playlist));
        Ok(exit)
    }

    /// Takes up the art and the sound that a designer has changed.
    fn follow_content(&mut self, kit: &mut Kit, fixture: &Fixture) {
        kit.audio.use_banks(&kit.content().clone(), Some(fixture.game));
        if let Some(art) =
            kit.art(fixture.game).and_then(Result::ok).filter(|art| !Arc::ptr_eq(art, &self.art))
        {
            self.art = art;
            self.view.jump(&mut Stage::new(&self.client, &self.art, kit, fixture));
        }
    }

    fn keep_up(&mut self, kit: &mut Kit, fixture: &Fixture, now: Duration) -> Result<(), String> {
        while self.link.deliver(&mut self.client)? {
            self.view.jump(&mut Stage::new(&self.client, &self.art, kit, fixture));
        }
        while self.clock.elapsed() < now + CATCH_UP_BUDGET
            && let Some(turn) = self.client.step(now)
        {
            self.link.note_turn(turn, &self.client);
            self.view.observe(&mut Stage::new(&self.client, &self.art, kit, fixture));
            self.history.iter_mut().for_each(|history| history.observe(&self.client));
        }
        Ok(())
    }

    fn follow_phase(&mut self, kit: &mut Kit) {
        let (seats, has_ended) = (self.client.seats(), self.client.outcome().is_some());
        let are_out = || {
            !seats.is_empty() && seats.iter().all(|&seat| self.client.runner().game().standing(seat).is_out)
        };
        match self.phase {
            Phase::Running | Phase::Watching { has_ended: false }
                if has_ended || (self.phase == Phase::Running && are_out()) =>
            {
                (self.phase, self.menu) = (Phase::Finishing(Instant::now() + RESULT_DELAY), None);
            }
            Phase::Finishing(until) if Instant::now() >= until => {
                self.phase = Phase::Result;
                let verdict = Verdict::of(&self.client).name();
                kit.audio.play(verdict);
                kit.audio.play(&format!("say_{verdict}"));
            }
            _ => {}
        }
    }

    fn record_score(&mut self, kit: &Kit, fixture: &Fixture) {
        if self.record.is_none()
            && self.client.outcome().is_some()
            && fixture.origin == Origin::Menu
            && let Some(seat) = V::scoring_seat(self.client.setup())
        {
            let points = self.client.runner().game().standing(seat).score;
            self.record = Some(Record::enter(kit, fixture, points, self.was_slowed));
        }
    }

    /// Gives the choice that is still to be carried out.
    fn show_menus(&mut self, ui: &Ui, kit: &mut Kit, fixture: &Fixture, pace: &mut Pace) -> Option<Choice> {
        let (client, line) = (&self.client, self.company.as_ref().map(|company| &*company.line));
        let is_playing = !client.seats().is_empty() && self.phase == Phase::Running;
        let attendance = if is_playing { Attendance::Player } else { Attendance::Spectator };
        let choice = match &mut self.menu {
            Some(_) if self.saving.is_asking() => None,
            Some(menu) => {
                menu.show(ui.ctx(), fixture, pace, attendance, line.map(|line| (line, client.setup())))
            }
            None if self.phase == Phase::Result => {
                result::show(ui.ctx(), fixture, client, self.record.as_mut(), self.history.as_mut())
            }
            None => {
                if pace.is_paused && line.is_none() {
                    menus::paused_banner(ui);
                }
                None
            }
        };
        let broken =
            line.and_then(|line| company::banner(ui.ctx(), line, client.setup(), client.outcome().is_some()));
        let choice = broken.map(Choice::Exit).or(choice)?;
        kit.audio.play("click");
        match choice {
            Choice::Save => {
                let time = text::clock(client.runner().tick().0 / V::Game::TICKS_PER_SECOND);
                self.saving.ask(&t!(
                    "save-usual-name",
                    map = text::known(&fixture.map.about.title),
                    time = time
                ));
                return None;
            }
            Choice::Exit(_) => return Some(choice),
            Choice::Resume | Choice::Menu if self.phase == Phase::Result => {
                self.phase = Phase::Watching { has_ended: client.outcome().is_some() };
            }
            Choice::Abandon => line.into_iter().for_each(|line| line.send(Request::Abandon)),
            Choice::Resume | Choice::Menu | Choice::Surrender => {}
        }
        self.menu = (choice == Choice::Menu).then(PauseMenu::default);
        Some(choice)
    }
}

impl<V: View> Drop for Playing<V> {
    fn drop(&mut self) {
        self.journal.end(&self.client);
        self.link.close(&self.client);
    }
}
