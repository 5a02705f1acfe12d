//! A stay in a network room: its line, what its match needs, and the way into and out of that match.

mod picker;
mod screen;
mod seats;

use std::sync::Arc;

use barchan_headless::{
    net::{Address, Call, Equipment, Line, Server, Status, Trouble, own_addresses},
    store::{Contacts, Content, StoredMatch, Ticket},
};
use barchan_shared::{
    games::Game,
    net::{MatchId, PlanView, Ware},
};
use egui::Ui;

use self::picker::Picker;
use super::{network::waker, preview::Preview};
use crate::{
    Kit,
    draw::Art,
    play::{Exit, Fixture, Match, Offer, Origin},
    task::Task,
    ui::{chat::Chat, room::Glimpse},
    views,
};

/// How a stay has ended.
pub enum Departure {
    Left,
    Failed(Box<(Call, Trouble)>),
    /// The host has gone, and the player wants to go on from their autosave.
    HostAgain(Game, u64),
}

/// What this machine has made of a plan's wares.
struct Gear {
    wares: Vec<Ware>,
    equipment: Task<Result<Option<Equipment>, Trouble>>,
    looks: Option<Task<(Offer, Preview)>>,
}

/// The server on this machine, and how others reach it.
struct Hosting {
    server: Server,
    addresses: Vec<Address>,
    /// Why it is in nobody's list.
    unannounced: Option<Trouble>,
}

/// The fields are dropped in this order, so the match is saved before the room is left or closed.
pub struct Lobby {
    playing: Option<(MatchId, Match)>,
    hosting: Option<Hosting>,
    line: Arc<Line>,
    call: Call,
    /// The player's own, which the window goes back to.
    own_content: Content,
    gear: Option<Gear>,
    /// The last match that the window went into, which it does not go into again.
    entered: Option<MatchId>,
    has_been_in: bool,
    picker: Picker,
    chat: Chat,
    is_asking_to_close: bool,
    alert: Option<String>,
}

impl Lobby {
    pub fn visit(kit: &Kit, call: Call) -> Box<Self> {
        let line = Arc::new(Line::open(kit.home.clone(), call.clone(), waker(&kit.ctx)));
        Box::new(Self {
            playing: None,
            hosting: None,
            chat: Chat::new(line.now()),
            line,
            call,
            own_content: kit.content().clone(),
            gear: None,
            entered: None,
            has_been_in: false,
            picker: Picker::default(),
            is_asking_to_close: false,
            alert: None,
        })
    }

    /// `call` makes the room on `server`.
    pub fn host(kit: &Kit, call: Call, mut server: Server, save: Option<StoredMatch>) -> Box<Self> {
        let (mut lobby, unannounced) = (Self::visit(kit, call), server.announce().err());
        lobby.hosting = Some(Hosting { addresses: own_addresses(server.address()), server, unannounced });
        save.into_iter().for_each(|save| lobby.picker.offer_save(kit, &lobby.own_content, save));
        lobby
    }

    pub fn playing(&self) -> Option<&Match> {
        self.playing.as_ref().map(|(_, playing)| playing)
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> Option<Departure> {
        let glimpse = Glimpse::of(&self.line);
        let departure = if self.playing.is_some() {
            self.play(ui, kit, &glimpse)
        } else {
            self.gather(ui, kit, &glimpse)
        };
        if departure.is_some() {
            self.playing = None;
            kit.use_content(self.own_content.clone());
        }
        departure
    }

    fn play(&mut self, ui: &mut Ui, kit: &mut Kit, glimpse: &Glimpse) -> Option<Departure> {
        let (id, playing) = self.playing.as_mut()?;
        let (play, game) = (glimpse.view.play.as_ref().filter(|play| play.id == *id), playing.fixture().game);
        let (is_running, is_connected) =
            (play.is_some_and(|it| !it.is_over), self.line.status() == Status::Connected);
        match playing.run(ui, kit) {
            Some(Exit::HostAgain { seed }) => return Some(Departure::HostAgain(game, seed)),
            Some(_) if is_running => return Some(Departure::Left),
            // The host has given it up, or has begun the next.
            None if play.is_some() || !is_connected => return None,
            _ => self.playing = None,
        }
        self.write_ticket(kit, None);
        ui.ctx().request_repaint();
        None
    }

    fn gather(&mut self, ui: &mut Ui, kit: &mut Kit, glimpse: &Glimpse) -> Option<Departure> {
        kit.audio.keep_playing(ui.ctx(), Some("menu"));
        match self.line.status() {
            Status::Ended(trouble) => return Some(Departure::Failed(Box::new((self.call.clone(), trouble)))),
            Status::Connected => self.has_been_in = true,
            Status::Calling | Status::Mending(_) => {}
        }
        let art = glimpse.view.plan.as_ref().and_then(|plan| self.equip(kit, plan));
        if let Some((play, plan)) = glimpse.view.running().zip(glimpse.view.plan.as_ref())
            && self.entered != Some(play.id)
            && let Some(Equipment { game, map, .. }) = self.equipment().cloned()
        {
            let fixture = Fixture {
                game,
                map,
                setup: plan.setup.clone(),
                origin: Origin::Network { is_own: self.hosting.is_some() },
            };
            self.playing = Some((play.id, Match::follow(kit, fixture, &self.line, play.id)));
            self.entered = Some(play.id);
            self.write_ticket(kit, Some(glimpse));
            ui.ctx().request_repaint();
        }
        self.show_screen(ui, kit, glimpse, art.as_deref()).then_some(Departure::Left)
    }

    fn equipment(&mut self) -> Option<&mut Equipment> {
        self.gear.as_mut()?.equipment.get()?.as_mut().ok()?.as_mut()
    }

    /// Fetches and loads what the plan needs, a step on each frame. Gives the art once it is there.
    fn equip(&mut self, kit: &mut Kit, plan: &PlanView) -> Option<Arc<Art>> {
        let is_stale = |gear: &mut Gear| {
            !plan.wares().eq(gear.wares.iter().copied()) || matches!(gear.equipment.get(), Some(Ok(None)))
        };
        self.gear.take_if(is_stale);
        self.gear.get_or_insert_with(|| {
            let (line, wares) = (Arc::downgrade(&self.line), plan.wares().collect());
            let (plan, home, own) = (plan.clone(), kit.home.clone(), self.own_content.clone());
            Gear {
                wares,
                equipment: Task::spawn(&kit.ctx, move || Equipment::obtain(&line, &plan, &home, &own)),
                looks: None,
            }
        });
        let Gear { equipment, looks, .. } = self.gear.as_mut()?;
        let Equipment { game, map, content, .. } = equipment.get()?.as_ref().ok()?.as_ref()?;
        if looks.is_none() {
            kit.use_content(content.clone());
        }
        let art = kit.art(*game)?.ok()?;
        looks.get_or_insert_with(|| {
            let (ctx, art, game, map, content) =
                (kit.ctx.clone(), Arc::clone(&art), *game, map.clone(), content.clone());
            Task::spawn(&kit.ctx, move || {
                let mut offer = views::offer(&content, game, &map).unwrap_or_default();
                let preview = Preview::of(&ctx, &art, &map, offer.picture.take());
                (offer, preview)
            })
        });
        Some(art)
    }

    /// Notes the way back to a seat in a match that begins, or with `None` that there is none any more.
    fn write_ticket(&self, kit: &Kit, glimpse: Option<&Glimpse>) {
        let Some(room) = self.line.with(|guest| guest.room()).filter(|_| self.hosting.is_none()) else {
            return;
        };
        let seated = glimpse.filter(|glimpse| glimpse.own.as_ref().is_some_and(|own| own.seat.is_some()));
        let ticket = seated.map(|glimpse| Ticket {
            address: self.call.address.clone(),
            room,
            room_name: glimpse.view.name.clone(),
            player_name: self.call.name.clone(),
        });
        let written = Contacts::update(&kit.home, |contacts| {
            contacts.ticket = ticket.or(contacts.ticket.take().filter(|other| other.room != room));
        });
        // The room's list still leads back to the seat.
        drop(written.inspect_err(|problem| tracing::warn!("{problem}")));
    }
}
