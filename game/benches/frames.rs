//! Times the game's frames with 5,000 units in view, through the window's own code.
//!
//! Every figure is CPU time of the window's thread, from input to finished meshes. That includes the ticks of its
//! own copy of the match. The room and the ground's tiles have threads of their own.

use std::{error::Error, thread, time::Duration};

use barchan::{
    Kit,
    audio::Audio,
    play::{self, Fixture, Match, Origin},
};
use barchan_headless::store::{Content, Home};
use barchan_shared::{
    content::{
        Value,
        map::{Map, MapSeat, Object, Seat},
    },
    games::{
        Game,
        strategy::{Strategy, setting},
    },
    math::{Cell, CellRect, Size},
    sim::Ruleset,
};
use cpu_time::ThreadTime;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2};

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1920.0, 1080.0));
/// All of it is in view at the farthest zoom.
const FIELD: Size = Size::new(110, 70);
const ARMY: Size = Size::new(42, 66);
const FRAME: Duration = Duration::from_micros(16_667);
const SAMPLES: usize = 180;
/// What wgpu asks of any card. With egui's own 2,048, sprites are spread over more textures than in a window.
const TEXTURE_SIDE: usize = 8192;

/// Two armies of every armed kind, whose front ranks are in range of each other.
fn armies(content: &Content) -> Result<Map, Box<dyn Error>> {
    let rules = content.rules::<Strategy>()?;
    let mut map = Strategy::blank_map(&rules, FIELD)?;
    map.settings.set(setting::FOG, Value::Flag(false));
    for (seat, left) in [(0, FIELD.width / 2 - ARMY.width - 2), (1, FIELD.width / 2 + 2)] {
        map.add_seat(MapSeat::default())?;
        let kinds = rules.units.iter().filter(|kind| kind.weapon.is_some()).cycle();
        for (cell, kind) in CellRect::new(Cell::new(left, 2), ARMY).cells().zip(kinds) {
            map.add_object(Object::new(kind.name.clone(), cell, Some(Seat(seat))))?;
        }
    }
    Ok(map)
}

struct Window {
    kit: Kit,
    playing: Match,
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let (ctx, start) = (self.kit.ctx.clone(), ThreadTime::now());
        let input = RawInput { screen_rect: Some(SCREEN), events, ..RawInput::default() };
        let mut output = ctx.run_ui(input, |ui| {
            self.kit.attend();
            self.playing.show(ui, &mut self.kit);
        });
        std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.textures_delta.clear();
        let time = start.elapsed();
        thread::sleep(FRAME.saturating_sub(time));
        time
    }

    fn report(&mut self, name: &str) {
        let mut times: Vec<Duration> = (0..SAMPLES).map(|_| self.frame(Vec::new())).collect();
        times.sort();
        let [median, high] = [50, 99].map(|percent| times[SAMPLES * percent / 100].as_secs_f64() * 1e3);
        let units = self.playing.game::<Strategy>().map_or(0, |game| game.state().units.len());
        println!("{name:<36}{median:>9.2}{high:>9.2}{units:>12}");
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (home, game, map) = (tempfile::tempdir()?, Game::Strategy, armies(&Content::built_in())?);
    let ctx = Context::default();
    ctx.input_mut(|input| input.max_texture_side = TEXTURE_SIDE);
    let mut kit = Kit::new(&ctx, Content::built_in(), Home::at(home.path()), Audio::silent());
    let fixture = Fixture { game, setup: play::usual_setup(game, &map), map, origin: Origin::Menu };
    let mut window = Window { playing: Match::start(&mut kit, fixture), kit };
    while window.playing.tick().is_none() {
        window.frame(vec![Event::PointerMoved(SCREEN.center())]);
    }
    (0..10).for_each(|_| _ = window.frame(vec![Event::Zoom(0.5)]));
    println!("{:<36}{:>9}{:>9}{:>12}", "CPU milliseconds at 1920×1080", "median", "p99", "units left");
    window.report("a battle, all in view");
    let select_all = Event::Key {
        key: Key::A,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    };
    window.frame(vec![select_all]);
    window.report("the same, with one army selected");
    Ok(())
}
