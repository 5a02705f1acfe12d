//! A room across the network. The guest keeps the match's replay and saves from their own client, so
//! each can go on from them if the host vanishes.

use std::{
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use barchan_headless::{
    net::{Line, Status, Trouble},
    store::{Content, Home, write_report},
};
use barchan_shared::{
    archive::Label,
    content::map::Seat,
    net::{Client, Follower, Heal, MatchId, Options, Pace, wire::Request},
    sim::{Action, Ruleset, Turn},
};

use super::Link;
use crate::{
    play::{
        Fixture,
        keeper::{Keeper, News},
    },
    t,
};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

pub struct Remote<R: Ruleset> {
    line: Arc<Line>,
    follower: Follower<R>,
    home: Home,
    /// `None` once it is closed.
    keeper: Option<Keeper<R>>,
    news: Receiver<News>,
    /// The room's, as `deliver` last saw it.
    chosen_pace: Pace,
    was_connected: bool,
}

impl<R: Ruleset> Remote<R> {
    /// Waits for the match's snapshot, for as long as the line and the match are there.
    pub fn open(
        content: &Content,
        home: Home,
        fixture: &Fixture,
        line: &Weak<Line>,
        id: MatchId,
    ) -> Result<(Self, Client<R>), String> {
        let live = || line.upgrade().ok_or_else(|| Trouble::Lost.to_string());
        let basis = content.basis::<R>(fixture.map.clone()).map_err(|problem| problem.to_string())?;
        let follower = live()?.with(|guest| Follower::new(guest, id, Arc::clone(&basis)));
        let client = loop {
            let (arrival, play) =
                live()?.with(|guest| (follower.arrival(guest), guest.view().play.as_ref().map(|it| it.id)));
            match (arrival, live()?.status()) {
                (Some(make), _) => break make().map_err(|problem| Trouble::from(problem).to_string())?,
                (None, Status::Ended(trouble)) => return Err(trouble.to_string()),
                (None, _) if play != Some(id) => return Err(t!("net-match-gone")),
                (None, _) => thread::sleep(POLL_INTERVAL),
            }
        };
        let label =
            Label { own_seats: Some(client.seats().to_vec()), ..Label::new(&fixture.map, client.setup(), 0) };
        let (tell, news) = mpsc::channel();
        let keeper = Some(Keeper::start(home.clone(), basis, &label, fixture.origin, &client, tell));
        let chosen_pace = Pace::NORMAL;
        Ok((Self { line: live()?, follower, home, keeper, news, chosen_pace, was_connected: true }, client))
    }

    fn report(&self, heal: &Heal, client: &Client<R>) {
        let text = format!(
            "{} match with seed {}, seats {:?}: {heal}",
            R::NAME,
            client.setup().seed,
            client.seats()
        );
        tracing::warn!("{text}");
        drop(write_report(&self.home, "healed", &text).inspect_err(|problem| tracing::warn!("{problem}")));
    }
}

impl<R: Ruleset> Link<R> for Remote<R> {
    fn deliver(&mut self, client: &mut Client<R>) -> Result<bool, String> {
        let (jump, is_connected) = self.line.with(|guest| {
            let (view, id) = (guest.view(), self.follower.id());
            let is_paused = view.running().is_some_and(|play| play.id == id && play.paused_by.is_some());
            self.chosen_pace = Pace { is_paused, speed_percent: view.options.speed_percent };
            (self.follower.deliver(guest, client), guest.is_connected())
        });
        if std::mem::replace(&mut self.was_connected, is_connected) && !is_connected {
            self.keeper.iter().for_each(|keeper| keeper.autosave(&*client));
        }
        let Some(jump) = jump.map_err(|problem| Trouble::from(problem).to_string())? else {
            return Ok(false);
        };
        jump.heal.iter().for_each(|heal| self.report(heal, client));
        self.keeper.iter_mut().for_each(|keeper| keeper.note_jump(&*client));
        Ok(true)
    }

    fn note_turn(&mut self, turn: Turn<R::Order>, client: &Client<R>) {
        // A state that has strayed is no one's match, and must not replace a good autosave.
        if let Some(keeper) = self.keeper.as_mut().filter(|_| client.diverged_at().is_none()) {
            keeper.note_turn(turn, client);
        }
    }

    fn act(&mut self, client: &mut Client<R>, _: Seat, action: Action<R::Order>) {
        self.line.with(|guest| self.follower.act(guest, client, &action));
    }

    fn chosen_pace(&self) -> Pace {
        self.chosen_pace
    }

    /// The room says so if the change is not this player's to make.
    fn steer(&mut self, pace: Pace, _: bool) {
        if pace.is_paused != self.chosen_pace.is_paused {
            self.line.send(Request::Pause(pace.is_paused));
        }
        if pace.speed_percent != self.chosen_pace.speed_percent {
            let options = self.line.with(|guest| guest.view().options);
            self.line.send(Request::SetOptions(Options { speed_percent: pace.speed_percent, ..options }));
        }
    }

    fn save(&self, name: String, client: &Client<R>) {
        self.keeper.iter().for_each(|keeper| keeper.save(name.clone(), client));
    }

    fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    fn close(&mut self, client: &Client<R>) {
        self.keeper.take().into_iter().for_each(|keeper| keeper.close(client));
        super::print_troubles(self.news.try_iter());
    }

    fn line(&self) -> Option<&Arc<Line>> {
        Some(&self.line)
    }
}
