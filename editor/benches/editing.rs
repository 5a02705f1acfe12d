//! Times the editor on a 1024×1024 map with 10,000 objects, through the window's own frames.
//!
//! Every figure is CPU time of the window's thread, from input to finished meshes. The ground's tiles
//! and the checks run on other threads, and never hold up a frame.

use std::{error::Error, thread, time::Duration};

use barchan::{Kit, audio::Audio};
use barchan_editor::Editor;
use barchan_headless::{
    import::Imported,
    store::{Content, Home},
};
use barchan_shared::{
    content::map::{Map, MapSeat, Object, Seat},
    games::Game,
    math::{Cell, CellRect, Random, Size},
};
use cpu_time::ThreadTime;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};

const SIDE: i32 = 1024;
const OBJECTS: usize = 10_000;
const PATCHES: usize = 3000;
const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1920.0, 1080.0));
const SAMPLES: usize = 40;
const DABS_IN_A_FRAME: usize = 20;

/// Patches of every terrain on about a tenth of the ground, so that a fill winds round them all.
fn large_map() -> Result<Map, Box<dyn Error>> {
    let (schema, mut random) = (Content::built_in().schema(Game::Strategy)?, Random::new(1));
    let mut map = Map::new(Game::Strategy.name(), Size::new(SIDE, SIDE), &schema.terrains[0].terrain)?;
    (0..4).try_for_each(|_| map.add_seat(MapSeat::default()).map(drop))?;
    let mut anywhere = || Cell::new(random.between(0, SIDE - 4), random.between(0, SIDE - 4));
    for (info, index) in schema.terrains[2..].iter().cycle().take(PATCHES).zip(0..) {
        map.paint(&info.terrain, CellRect::around(anywhere(), 1 + index % 4).cells());
    }
    // The fill starts about here.
    map.paint(&schema.terrains[0].terrain, CellRect::around(Cell::new(SIDE / 2, SIDE / 2), 60).cells());
    for (kind, index) in schema.kinds.iter().cycle().take(OBJECTS).zip(0..) {
        let seat = kind.is_ownable.then_some(Seat((index % 4) as u8));
        map.add_object(Object::new(kind.name.clone(), anywhere(), seat))?;
    }
    Ok(map)
}

struct Window {
    ctx: Context,
    editor: Editor,
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let start = ThreadTime::now();
        let input = RawInput { screen_rect: Some(SCREEN), events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.editor.show(ui));
        let shapes = std::mem::take(&mut output.shapes);
        std::hint::black_box(self.ctx.tessellate(shapes, output.pixels_per_point));
        output.textures_delta.clear();
        start.elapsed()
    }

    /// Runs frames until the other threads have had nothing to show for a while.
    fn rest(&mut self) {
        let mut quiet = 0;
        while quiet < 15 {
            thread::sleep(Duration::from_millis(20));
            quiet = if self.ctx.requested_repaint_last_pass() { 0 } else { quiet + 1 };
            self.frame(Vec::new());
        }
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) -> Duration {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)])
    }

    fn button(&mut self, pos: Pos2, pressed: bool) -> Duration {
        self.frame(vec![Event::PointerMoved(pos)]);
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.frame(vec![Event::PointerButton { pos, button, pressed, modifiers }])
    }

    fn hover(&mut self) -> Vec<Duration> {
        self.rest();
        let step = |index: usize| Event::PointerMoved(SCREEN.center() + vec2(index as f32, 0.0));
        (0..SAMPLES).map(|index| self.frame(vec![step(index)])).collect()
    }

    /// The frames of a stroke that makes `dabs` in each, all on fresh ground.
    fn stroke(&mut self, dabs: usize) -> Vec<Duration> {
        let place =
            |index: usize| pos2(600.0 + (index % 200) as f32 * 3.0, 200.0 + (index / 200) as f32 * 80.0);
        self.button(place(0), true);
        let moves = |frame: usize| (1..=dabs).map(move |dab| Event::PointerMoved(place(frame * dabs + dab)));
        let times = (0..SAMPLES).map(|frame| self.frame(moves(frame).collect())).collect();
        self.button(place(SAMPLES * dabs), false);
        self.key(Modifiers::COMMAND, Key::Z);
        times
    }
}

fn report(name: &str, target_ms: u32, mut times: Vec<Duration>) {
    times.sort();
    let [median, worst] = [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1e3);
    println!("{name:<44}{median:>9.2}{worst:>9.2}{target_ms:>9}");
}

fn main() -> Result<(), Box<dyn Error>> {
    let (home, ctx, map) = (tempfile::tempdir()?, Context::default(), large_map()?);
    let mut kit = Kit::new(&ctx, Content::built_in(), Home::at(home.path()), Audio::silent());
    while kit.art(Game::Strategy).transpose()?.is_none() {
        thread::sleep(Duration::from_millis(20));
    }
    let opened = (home.path().join("large.map"), Imported { map: map.clone(), warnings: Vec::new() });
    let mut window = Window { ctx, editor: Editor::new(kit, Some(Ok(opened))) };
    println!("{:<44}{:>9}{:>9}{:>9}", "CPU milliseconds at 1920×1080", "median", "worst", "target");

    window.rest();
    window.key(Modifiers::NONE, Key::F);
    let (mut fills, mut undos, mut redos) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..SAMPLES / 4 {
        fills.push(window.button(SCREEN.center(), true));
        window.button(SCREEN.center(), false);
        let changed = window.editor.map().map_or(0, |filled| filled.terrain_changes(&map).count());
        assert_eq!(changed, SIDE as usize, "the fill must reach every row");
        undos.push(window.key(Modifiers::COMMAND, Key::Z));
        redos.push(window.key(Modifiers::COMMAND, Key::Y));
        window.key(Modifiers::COMMAND, Key::Z);
    }
    report("fill of most of the map, with its frame", 30, fills);
    report("undo of it, with its frame", 30, undos);
    report("redo of it, with its frame", 30, redos);

    window.key(Modifiers::NONE, Key::B);
    (0..64).for_each(|_| _ = window.key(Modifiers::NONE, Key::CloseBracket));
    let dabs = window.stroke(DABS_IN_A_FRAME).into_iter().map(|frame| frame / DABS_IN_A_FRAME as u32);
    report("dab 64 cells wide", 2, dabs.collect());
    report("frame while painting, whole map", 4, window.stroke(1));

    report("frame, whole map", 4, window.hover());
    for step in 1..=12 {
        window.key(Modifiers::NONE, Key::Plus);
        report(&format!("frame, {:.1} times as close", 1.5_f32.powi(step)), 4, window.hover());
    }
    window.key(Modifiers::NONE, Key::Home);
    window.key(Modifiers::NONE, Key::S);
    window.key(Modifiers::COMMAND, Key::A);
    report("frame, whole map, all objects selected", 4, window.hover());
    Ok(())
}
