//! The left panel: terrain to paint and objects to place.

use barchan::{
    draw::{Art, Batch, Ink, colour_image},
    t, text,
    ui::{theme, widgets},
};
use barchan_headless::depict;
use barchan_shared::{
    content::{
        Name,
        map::{Map, Seat, TerrainName},
    },
    math::{Cell, CellRect, Size},
};
use egui::{
    Align2, Color32, ComboBox, FontId, Id, Response, RichText, ScrollArea, Sense, Slider, TextureHandle,
    TextureOptions, Ui, Vec2, vec2,
};

use crate::map::{
    Workspace,
    canvas::Carried,
    tools::{Material, Tool},
};

pub const WIDTH: f32 = 264.0;
const TERRAIN_TILE: Vec2 = vec2(57.5, 48.0);
const KIND_TILE: Vec2 = vec2(37.0, 35.0);
const TILE_GAP: f32 = 4.0;

/// Seats count from 0 here, as they do in files, problems and reports.
pub fn owner_text(owner: Option<Seat>) -> String {
    owner.map_or_else(|| t!("neutral"), |seat| t!("seat-number", number = seat.0))
}

/// Picks a seat of the map, or none.
pub fn owner_list(ui: &mut Ui, owner: &mut Option<Seat>, map: &Map, name: &str) {
    widgets::swatch(ui, theme::rgb(depict::seat_rgb(map, *owner)));
    let list = ComboBox::from_id_salt(name).selected_text(owner_text(*owner));
    let options = |ui: &mut Ui| {
        Seat::all(map.seats().len())
            .map(Some)
            .chain([None])
            .for_each(|it| _ = ui.selectable_value(owner, it, owner_text(it)))
    };
    list.show_ui(ui, options).response.accessible_name(name);
}

fn explained(response: Response, sort: &str, name: &str) -> Response {
    response.on_hover_ui(|ui| {
        ui.label(RichText::new(text::name_of(sort, name)).color(theme::SPICE));
        text::about(sort, name).into_iter().for_each(|about| _ = ui.label(about));
    })
}

/// A small picture of a terrain as the game paints it, made once.
fn swatch(ui: &Ui, art: &Art, game: &Name, terrain: &TerrainName) -> Option<TextureHandle> {
    let id = Id::unique(("terrain swatch", game.as_str(), terrain.name.as_str(), art.ground_edition()));
    ui.data(|data| data.get_temp(id)).or_else(|| {
        let map = Map::new(game.clone(), Size::new(8, 8), terrain).ok()?;
        let picture = art.ground.paint(&map, CellRect::new(Cell::new(3, 3), Size::new(2, 2)), 32);
        let texture = ui.ctx().load_texture("terrain swatch", colour_image(&picture), TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    })
}

impl Workspace {
    pub(in crate::map) fn palette(&mut self, ui: &mut Ui, art: &Art) {
        ui.spacing_mut().item_spacing.x = TILE_GAP;
        if let slices @ 2.. = self.document.map().slices() {
            let mut slice = self.slice;
            ui.horizontal(|ui| {
                ui.label(t!("slice"));
                ui.add(Slider::new(&mut slice, 0..=slices - 1))
                    .accessible_name(t!("slice"))
                    .on_hover_text(t!("slice.about"));
            });
            self.go_to_slice(slice);
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = TILE_GAP;
            widgets::caption(ui, &t!("terrain"));
            ui.horizontal_wrapped(|ui| self.terrains(ui, art));
            ui.add_space(TILE_GAP);
            ui.horizontal(|ui| {
                ui.label(t!("new-owner"));
                owner_list(ui, &mut self.tools.owner, self.document.map(), &t!("new-owner"));
            });
            self.kinds(ui, art);
        });
    }

    fn terrains(&mut self, ui: &mut Ui, art: &Art) {
        for terrain in art.schema.terrains.iter().map(|info| &info.terrain) {
            let name = text::name_of("terrain", &terrain.name);
            let is_chosen =
                self.tools.puts_down() == Some(Material::Terrain) && self.tools.terrain == *terrain;
            let response =
                explained(widgets::tile(ui, TERRAIN_TILE, &name, is_chosen), "terrain", &terrain.name);
            if let Some(picture) = swatch(ui, art, &self.document.map().game, terrain) {
                widgets::cover(ui.painter(), response.rect.shrink(3.0), &picture, Color32::WHITE);
            }
            widgets::badge(
                ui.painter(),
                response.rect,
                Align2::CENTER_BOTTOM,
                &name,
                FontId::proportional(10.5),
                theme::TEXT,
            );
            if response.clicked() {
                self.tools.choose_terrain(terrain.clone());
            }
        }
    }

    fn kinds(&mut self, ui: &mut Ui, art: &Art) {
        let mut groups: Vec<(&Name, Vec<_>)> = Vec::new();
        for kind in &art.schema.kinds {
            match groups.iter_mut().find(|(group, _)| **group == kind.group) {
                Some((_, kinds)) => kinds.push(kind),
                None => groups.push((&kind.group, vec![kind])),
            }
        }
        let ink = Ink::team(theme::rgb(depict::seat_rgb(self.document.map(), self.tools.owner)));
        for (group, kinds) in groups {
            widgets::caption(ui, &text::name_of("group", group));
            ui.horizontal_wrapped(|ui| {
                for kind in kinds {
                    let is_chosen = self.tools.puts_down() == Some(Material::Objects)
                        && self.tools.kind.name == kind.name;
                    let response =
                        widgets::tile(ui, KIND_TILE, &text::name_of("kind", &kind.name), is_chosen)
                            .interact(Sense::DRAG);
                    Batch::new(ui.painter(), &art.atlas).icon(
                        art.atlas.sprite(&kind.sprite),
                        response.rect.shrink(2.0),
                        ink,
                    );
                    response.dnd_set_drag_payload(Carried);
                    if response.drag_started() {
                        self.tools.tool = Tool::Place;
                    }
                    if response.drag_started() | explained(response, "kind", &kind.name).clicked() {
                        self.tools.choose_kind(kind.clone());
                    }
                }
            });
        }
    }
}
