//! The form for each thing that a step can do, and what a new step starts with.

use barchan::t;
use barchan_headless::{check, project::COMMON_BANK, store::Content};
use barchan_shared::{
    content::{
        Name,
        map::{
            Map, Object,
            mission::{Deed, Layer, Until},
        },
    },
    games::{Game, starfighter::VIEW},
    math::{Decimal, Point},
};
use egui::Ui;

use super::{
    Plan,
    fields::{self, FASTEST, pick},
    paths::fresh_name,
    words,
};
use crate::map::mission::form;

/// The names that steps can take from the content.
#[derive(Clone)]
pub struct Assets {
    backdrops: Vec<Name>,
    sprites: Vec<Name>,
    playlists: Vec<Name>,
    sounds: Vec<Name>,
    pictures: Vec<Name>,
}

impl Assets {
    pub fn of(content: &Content) -> Self {
        let (game, sprites) = (Game::Starfighter, content.sprite_names());
        let own = || sprites.iter().filter_map(|it| it.strip_prefix(game.name())?.strip_prefix('/'));
        let banks = [game.name(), COMMON_BANK].into_iter().filter_map(|it| content.sound_bank(it).ok());
        let picture =
            |path: &String| Some(path.strip_prefix("assets/pictures/")?.strip_suffix(".jpg")?.into());
        let mut pictures: Vec<Name> = content.list("assets/pictures").iter().filter_map(picture).collect();
        pictures.sort_by_key(|it| !it.starts_with(game.name()));
        Self {
            backdrops: own().filter_map(|it| it.strip_suffix("_far")).map(Name::new).collect(),
            sprites: own().map(Name::new).collect(),
            playlists: check::playlists(content, game),
            sounds: banks.flat_map(|bank| bank.events.into_keys()).collect(),
            pictures,
        }
    }
}

fn first(all: &[Name]) -> Name {
    all.first().cloned().unwrap_or_else(|| "".into())
}

fn names<T>(entries: &[T], name: fn(&T) -> &Name) -> Vec<Name> {
    entries.iter().map(name).cloned().collect()
}

/// What the pickers offer.
pub struct Choices<'a> {
    pub map: &'a Map,
    pub plan: &'a Plan,
    pub assets: &'a Assets,
}

impl Choices<'_> {
    fn kinds(&self) -> Vec<Name> {
        let rules = &self.plan.rules;
        [
            names(&rules.enemies, |it| &it.name),
            names(&rules.items, |it| &it.name),
            names(&rules.walls, |it| &it.name),
        ]
        .concat()
    }

    /// The objects' names, and then the kinds.
    fn subjects(&self) -> Vec<Name> {
        [self.plan.level.groups.clone(), self.kinds()].concat()
    }

    fn patterns(&self) -> Vec<Name> {
        names(&self.plan.rules.patterns, |it| &it.name)
    }

    fn firings(&self) -> Vec<Name> {
        names(&self.plan.rules.firings, |it| &it.name)
    }

    /// One of each sort. Those that act on an object act on the `selected` one.
    pub fn new_deeds(&self, selected: Option<&Object>) -> Vec<Deed> {
        let own = selected.map(|it| it.name.clone().unwrap_or_else(|| it.kind.clone()));
        let who = || own.clone().unwrap_or_else(|| first(&self.subjects()));
        let (assets, at) = (self.assets, Point::cells(VIEW.width * 3 / 4, VIEW.height / 2));
        vec![
            Deed::Backdrop(first(&assets.backdrops)),
            Deed::Music(first(&assets.playlists)),
            Deed::Caption(String::new()),
            Deed::Checkpoint,
            Deed::Halt(Until::Clear),
            Deed::Place { kind: first(&self.kinds()), name: fresh_name(self.map, &t!("fresh-placed")), at },
            Deed::Scroll { layer: Layer::All, speed: self.plan.rules.scroll.speed },
            Deed::Warning,
            Deed::Scene { picture: first(&assets.pictures), text: String::new(), seconds: Decimal::whole(4) },
            Deed::Move { who: who(), to: at, speed: Decimal::whole(6) },
            Deed::Pattern { who: who(), pattern: first(&self.patterns()) },
            Deed::Follow { who: who(), path: fresh_name(self.map, &t!("fresh-path")) },
            Deed::Firing { who: who(), firing: first(&self.firings()) },
            Deed::CeaseFire(who()),
            Deed::Health { who: who(), percent: 100 },
            Deed::Sprite { who: who(), sprite: first(&assets.sprites), sprite_loop: "idle".into() },
            Deed::Remove(who()),
            Deed::Sound(first(&assets.sounds)),
            Deed::StopSound(first(&assets.sounds)),
            Deed::StopMusic,
        ]
    }

    pub fn form(&self, ui: &mut Ui, deed: &mut Deed) {
        let subject = |ui: &mut Ui, who: &mut Name| pick(ui, "who", who, &self.subjects());
        match deed {
            Deed::Backdrop(name) => pick(ui, "backdrop", name, &self.assets.backdrops),
            Deed::Music(name) => pick(ui, "playlist", name, &self.assets.playlists),
            Deed::Sound(name) | Deed::StopSound(name) => pick(ui, "sound", name, &self.assets.sounds),
            Deed::Scroll { layer, speed } => {
                let (label, all) =
                    (t!("field-layer"), |_: &Layer| vec![Layer::All, Layer::Far, Layer::Near, Layer::Walls]);
                form::row(ui, &label, |ui| form::variant(ui, &label, None, layer, words::layer, all));
                fields::speed(
                    ui,
                    speed,
                    if matches!(layer, Layer::Far | Layer::Near) { -FASTEST } else { 0 },
                );
            }
            Deed::Place { kind, name, at } => {
                pick(ui, "kind", kind, &self.kinds());
                fields::typed(ui, &t!("mission-name"), name);
                fields::point(ui, &t!("field-at"), at);
            }
            Deed::Move { who, to, speed } => {
                subject(ui, who);
                fields::point(ui, &t!("field-to"), to);
                fields::speed(ui, speed, 0);
            }
            Deed::Remove(who) | Deed::CeaseFire(who) => subject(ui, who),
            Deed::Pattern { who, pattern } => {
                subject(ui, who);
                pick(ui, "pattern", pattern, &self.patterns());
            }
            Deed::Follow { who, path } => {
                subject(ui, who);
                pick(ui, "path", path, &names(&self.map.mission().paths, |it| &it.name));
            }
            Deed::Firing { who, firing } => {
                subject(ui, who);
                pick(ui, "firing", firing, &self.firings());
            }
            Deed::Health { who, percent } => {
                subject(ui, who);
                fields::whole(ui, &t!("field-health"), percent, 0..=100);
            }
            Deed::Sprite { who, sprite, sprite_loop } => {
                subject(ui, who);
                pick(ui, "sprite", sprite, &self.assets.sprites);
                fields::typed(ui, &t!("field-loop"), sprite_loop);
            }
            Deed::Halt(until) => self.halt_form(ui, until),
            Deed::Caption(text) => form::words(ui, text),
            Deed::Scene { picture, text, seconds } => {
                pick(ui, "picture", picture, &self.assets.pictures);
                fields::seconds(ui, seconds);
                form::words(ui, text);
            }
            Deed::StopMusic | Deed::Checkpoint | Deed::Warning => {}
        }
    }

    fn halt_form(&self, ui: &mut Ui, until: &mut Until) {
        let all = |old: &Until| {
            let who = Deed::Halt(old.clone()).who().cloned().unwrap_or_else(|| first(&self.subjects()));
            let weakened = Until::Weakened { who: who.clone(), percent: 50 };
            vec![Until::Clear, Until::Gone(who), weakened, Until::Seconds(Decimal::whole(3))]
        };
        let label = t!("field-until");
        form::row(ui, &label, |ui| form::variant(ui, &label, None, until, words::until, all));
        match until {
            Until::Seconds(seconds) => fields::seconds(ui, seconds),
            Until::Gone(who) => pick(ui, "who", who, &self.subjects()),
            Until::Weakened { who, percent } => {
                pick(ui, "who", who, &self.subjects());
                fields::whole(ui, &t!("field-health"), percent, 0..=100);
            }
            Until::Clear => {}
        }
    }
}
