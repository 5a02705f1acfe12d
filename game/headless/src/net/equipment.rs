//! What a match is played with: as a host offers it, and as a guest comes by it.

use std::{path::PathBuf, sync::Weak, thread, time::Duration};

use barchan_shared::{
    content::{
        Problem,
        map::{Map, Seat},
    },
    games::Game,
    net::{
        Goods, PlanView, Ware,
        wire::{Proposal, Source},
    },
    sim::Setup,
};

use super::{Line, Trouble};
use crate::{
    check,
    store::{Content, FileProblem, Home, StoredMatch, read_bytes, received, save_map},
};

const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// A proposal with its goods. Making one reads files, and is slow on a large map.
pub struct Offering {
    proposal: Proposal,
    goods: Vec<Goods>,
}

impl Offering {
    /// # Errors
    /// When the content cannot be read, or is too large to send.
    pub fn fresh(content: &Content, game: Game, map: &Map, setup: Setup) -> Result<Self, FileProblem> {
        let (map, rules) = (Goods::new(map.to_ron()), Goods::new(content.rules_text(game)?));
        let source = Source::Fresh { map: map.ware(), rules: rules.ware(), setup };
        Self::with_art(content, game, source, vec![map, rules])
    }

    /// # Errors
    /// The same.
    pub fn saved(content: &Content, stored: &StoredMatch) -> Result<Self, FileProblem> {
        let save = Goods::new(read_bytes(&stored.file)?);
        Self::with_art(content, stored.archive.game(), Source::Saved(save.ware()), vec![save])
    }

    fn with_art(
        content: &Content,
        game: Game,
        source: Source,
        mut goods: Vec<Goods>,
    ) -> Result<Self, FileProblem> {
        let art = received::pack_art(content, game)?;
        let proposal = Proposal { source, art: art.as_ref().map(Goods::ware) };
        goods.extend(art);
        Ok(Self { proposal, goods })
    }

    pub fn propose(self, line: &Line) {
        line.with(|guest| guest.propose(self.proposal, self.goods));
    }
}

/// The map and content of a lobby's plan, checked and ready to play with.
#[derive(Clone)]
pub struct Equipment {
    pub game: Game,
    pub map: Map,
    pub content: Content,
    /// Where the map can be kept, unless it is among this user's already.
    pub new_map_file: Option<PathBuf>,
}

impl Equipment {
    /// Takes what this machine has, and waits for the rest to come. `Ok(None)` if the plan has changed
    /// or the line has gone in the meantime.
    ///
    /// # Errors
    /// When what has come is faulty. It is then not stored.
    pub fn obtain(
        line: &Weak<Line>,
        plan: &PlanView,
        home: &Home,
        own: &Content,
    ) -> Result<Option<Self>, Trouble> {
        let game = Game::named(&plan.game)?;
        let own_map = find_own_map(home, own, game, plan.map);
        let own_rules = own.rules_text(game).ok().map(Goods::new);
        let own_art = received::pack_art(own, game).ok().flatten();
        let at_hand: Vec<&Goods> = own_map.iter().chain(&own_rules).chain(&own_art).collect();
        let find = |ware: Ware| {
            let own = at_hand.iter().find(|goods| goods.ware() == ware).map(|&goods| goods.clone());
            own.or_else(|| received::find(home, ware)).or_else(|| fetch(line, ware))
        };
        let Some(goods) = plan.wares().map(find).collect::<Option<Vec<Goods>>>() else { return Ok(None) };

        let is_own = own_rules.as_ref().map(Goods::ware) == Some(plan.rules)
            && own_art.as_ref().map(Goods::ware) == plan.art;
        let content = if is_own { own.clone() } else { received::content(game, &goods[1], goods.get(2))? };
        let map = Map::from_ron(goods[0].text()?)?;
        let problems = check::map_problems(&map, &content).map_err(|it| it.problem)?;
        Problem::unless(
            map.game == plan.game && map.seats().len() == plan.setup.seats.len(),
            "the map is not the plan's",
        )?;
        problems.into_iter().find(Problem::is_error).map_or(Ok(()), Err)?;
        let has_come = |goods: &&Goods| at_hand.iter().all(|own| own.ware() != goods.ware());
        goods.iter().filter(has_come).for_each(|goods| received::keep(home, goods));
        let file = home.maps(game.name()).join(format!("received-{:.12}.ron", plan.map.digest.to_string()));
        // A set-up can give a map a spare seat, which makes it no new map.
        let is_known = own_map.is_some() || {
            let mut plain = map.clone();
            Seat::all(map.seats().len()).last().into_iter().for_each(|last| plain.remove_seat(last));
            find_own_map(home, own, game, Goods::new(plain.to_ron()).ware()).is_some()
        };
        Ok(Some(Self { game, map, content, new_map_file: (!is_known).then_some(file) }))
    }

    /// Puts the map among the user's own.
    ///
    /// # Errors
    /// When it cannot be written.
    pub fn keep_map(&mut self) -> Result<(), FileProblem> {
        self.new_map_file.iter().try_for_each(|file| save_map(file, &self.map))?;
        self.new_map_file = None;
        Ok(())
    }
}

fn find_own_map(home: &Home, content: &Content, game: Game, ware: Ware) -> Option<Goods> {
    let shipped = content.maps(game).filter_map(|path| Some(content.bytes(&path).ok()?.into_owned()));
    let files = check::files_under(&[home.maps(game.name())]).unwrap_or_default().into_iter();
    let own = files.filter(|file| file.metadata().is_ok_and(|it| it.len() == ware.bytes));
    let all = shipped.chain(own.filter_map(|file| read_bytes(&file).ok()));
    all.filter(|bytes| bytes.len() as u64 == ware.bytes).map(Goods::new).find(|goods| goods.ware() == ware)
}

fn fetch(line: &Weak<Line>, ware: Ware) -> Option<Goods> {
    loop {
        let (goods, is_planned) = line.upgrade()?.with(|guest| {
            let is_planned = guest.view().plan.iter().flat_map(PlanView::wares).any(|other| other == ware);
            (guest.fetch(ware), is_planned)
        });
        if goods.is_some() || !is_planned || matches!(line.upgrade()?.status(), super::Status::Ended(_)) {
            return goods;
        }
        thread::sleep(POLL_INTERVAL);
    }
}
