use std::time::{Duration, Instant};

use barchan::window::native_options;
use eframe::Renderer;
use egui::{Context, FullOutput, Plugin, ViewportCommand, vec2};

use super::*;

/// Keeps what a window asks of the system.
#[derive(Default)]
struct Commands(Vec<ViewportCommand>);

impl Plugin for Commands {
    fn debug_name(&self) -> &'static str {
        "commands"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.0.extend(output.viewport_output.values_mut().flat_map(|it| it.commands.drain(..)));
    }
}

fn at_video(sandbox: &Sandbox) -> Window<App> {
    let window = at_page(sandbox, "Video");
    window.0.ctx.add_plugin(Commands::default());
    window
}

fn has_asked(window: &Window<App>, command: &ViewportCommand) -> bool {
    window.0.ctx.with_plugin(|asked: &mut Commands| asked.0.contains(command)).unwrap()
}

#[test]
fn full_screen_goes_back_by_itself_unless_it_is_confirmed() {
    let sandbox = Sandbox::new();
    let mut window = at_video(&sandbox);
    window.click("Full screen");
    assert!(has_asked(&window, &ViewportCommand::Fullscreen(true)) && window.shows("come back in 15 s"));
    assert!(!file(&sandbox).contains("full_screen"));
    window.wait_until("the window to come back", |window| {
        has_asked(window, &ViewportCommand::Fullscreen(false))
    });
    assert!(!options(&window).full_screen && !file(&sandbox).contains("full_screen"));

    window.click_each(&["Full screen", "Keep"]);
    assert!(options(&sandbox.game(None)).full_screen);
}

#[test]
fn a_resolution_sizes_the_window_and_escape_gives_back_the_size_from_before() {
    let sandbox = Sandbox::new();
    let mut window = at_video(&sandbox);
    window.click_each(&["Window resolution", "1600 × 900"]);
    assert!(has_asked(&window, &ViewportCommand::InnerSize(vec2(1600.0, 900.0))));
    window.press(Key::Escape);
    assert!(
        has_asked(&window, &ViewportCommand::InnerSize(vec2(1280.0, 720.0))) && window.shows("Frame cap")
    );
}

#[test]
fn the_scale_follows_the_window_or_the_player_but_never_crowds_the_screens() {
    let zoom = |fields: &str, size| {
        let sandbox = Sandbox::new();
        sandbox.choose(fields);
        let mut window = sandbox.game(None);
        for _ in 0..4 {
            let points = size / window.0.ctx.zoom_factor();
            window.0.set_size(points).step();
        }
        window.0.ctx.zoom_factor()
    };
    assert_eq!(zoom("detail: Low", vec2(1280.0, 720.0)), 1.0);
    assert_eq!(zoom("detail: Low", vec2(2560.0, 1440.0)), 1.75);
    assert_eq!(zoom("detail: Low, interface_scale: Percent(125)", vec2(2560.0, 1440.0)), 1.25);
    assert_eq!(zoom("detail: Low, interface_scale: Percent(300)", vec2(1280.0, 720.0)), 1.2);
}

#[test]
fn another_card_or_sync_opens_a_window_that_has_it_and_is_not_saved_before_that() {
    let mut sandbox = Sandbox::new();
    sandbox.machine.find_cards = || vec!["Test card (Vulkan)".to_owned()];
    let usual = native_options(&Options::default());
    assert!(usual.renderer == Renderer::Glow && usual.glow_options.vsync);
    let next = |clicks: &[&str]| {
        let mut window = at_video(&sandbox);
        window.click_each(clicks);
        assert!(has_asked(&window, &ViewportCommand::Close));
        drop(window);
        assert_eq!(file(&sandbox), "");
        native_options(&sandbox.machine.successor.take().unwrap())
    };
    assert!(next(&["Graphics card", "Test card (Vulkan)"]).renderer == Renderer::Wgpu);
    let unsynced = next(&["Vertical sync"]);
    assert!(!unsynced.glow_options.vsync && unsynced.wgpu_options.surface != usual.wgpu_options.surface);
}

#[test]
fn a_frame_cap_makes_frames_wait() {
    let sandbox = Sandbox::new();
    sandbox.choose("detail: Low");
    let mut window = at_page(&sandbox, "Video");
    window.click_each(&["Frame cap", "30 a second"]);
    let start = Instant::now();
    window.0.run_steps(7);
    assert!(start.elapsed() >= Duration::from_millis(199));
}

#[test]
fn detect_picks_the_highest_detail_that_runs_smoothly() {
    for (frames_per_second, detail) in [(55.0, Detail::High), (35.0, Detail::Medium), (10.0, Detail::Low)] {
        let mut sandbox = Sandbox::new();
        sandbox.frame_seconds = 1.0 / frames_per_second;
        sandbox.choose(if detail == Detail::Low { "detail: Medium" } else { "detail: Low" });
        let mut window = at_page(&sandbox, "Video");
        window.click("Detect");
        window.wait_for(&format!("at this detail: {frames_per_second}"));
        assert_eq!(options(&window).detail, detail);
    }
}
