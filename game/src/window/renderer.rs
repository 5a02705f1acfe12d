//! Which graphics card draws the window, and how.

use std::sync::Arc;

use barchan_headless::options::Options;
use eframe::{
    NativeOptions, Renderer,
    egui_wgpu::{WgpuSetup, WgpuSetupCreateNew},
};
use wgpu::{Adapter, Backends, PresentMode, Surface};

fn name_of(adapter: &Adapter) -> String {
    let info = adapter.get_info();
    format!("{} ({:?})", info.name, info.backend)
}

/// The names of wgpu's adapters. This wakes their drivers, which takes a while.
pub fn find_cards() -> Vec<String> {
    let instance = pollster::block_on(WgpuSetup::without_display_handle().new_instance());
    pollster::block_on(instance.enumerate_adapters(Backends::all())).iter().map(name_of).collect()
}

/// OpenGL, unless the options name a card.
pub fn native_options(options: &Options) -> NativeOptions {
    let (mut native, wanted) = (NativeOptions::default(), options.graphics_card.clone());
    native.renderer = if wanted.is_empty() { Renderer::Glow } else { Renderer::Wgpu };
    native.glow_options.vsync = options.vertical_sync;
    native.wgpu_options.surface.present_mode =
        if options.vertical_sync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    let select = move |adapters: &[Adapter], surface: Option<&Surface<'_>>| {
        let is_it = |it: &&Adapter| {
            name_of(it) == wanted && surface.is_none_or(|surface| it.is_surface_supported(surface))
        };
        adapters
            .iter()
            .find(is_it)
            .cloned()
            .ok_or_else(|| format!("there is no {wanted} that can draw this window"))
    };
    native.wgpu_options.wgpu_setup = WgpuSetup::CreateNew(WgpuSetupCreateNew {
        native_adapter_selector: Some(Arc::new(select)),
        ..WgpuSetupCreateNew::without_display_handle()
    });
    native
}
