//! Stamps that are kept in the user's folder, for any map of their game.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use barchan::{
    Kit,
    draw::Art,
    t,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::plain_name,
    store::{FileProblem, load_map, save_map},
};
use barchan_shared::content::map::Map;
use egui::{Button, Color32, TextEdit, TextureHandle, TextureOptions, Ui, Vec2};

use crate::{
    map::{Workspace, canvas::sketch},
    recovery::modified,
};

const PICTURE: Vec2 = Vec2::splat(52.0);

struct Saved {
    file: PathBuf,
    loaded: Result<(Map, TextureHandle), FileProblem>,
}

#[derive(Default)]
pub struct Stamps {
    name: String,
    saved: Vec<Saved>,
    /// The folder's time when it was read. Other tabs and windows write there too.
    read_at: Option<std::time::SystemTime>,
    /// The one that the user is being asked about deleting.
    doomed: Option<PathBuf>,
}

impl Stamps {
    fn follow(&mut self, ui: &Ui, folder: &Path, art: &Art) {
        let time = modified(folder);
        if std::mem::replace(&mut self.read_at, time) == time {
            return;
        }
        let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let load = |file: PathBuf| {
            let pictured = |map: Map| {
                let picture = sketch(&map, &art.schema, map.size().rect());
                (map, ui.ctx().load_texture("stamp", picture, TextureOptions::NEAREST))
            };
            Saved { loaded: load_map(&file).map(pictured), file }
        };
        self.saved = files.filter(|file| file.extension().is_some_and(|it| it == "ron")).map(load).collect();
        self.saved.sort_by(|one, other| one.file.cmp(&other.file));
    }
}

impl Workspace {
    pub(super) fn stamp_list(&mut self, ui: &mut Ui, kit: &Kit, art: &Art) {
        let folder = kit.home.stamps(self.game.name());
        self.stamps.follow(ui, &folder, art);
        self.stamp_form(ui, &folder);
        ui.separator();
        let (mut taken, mut deleted) = (None, None);
        for Saved { file, loaded } in &self.stamps.saved {
            let Ok((map, picture)) =
                loaded.as_ref().inspect_err(|it| _ = ui.colored_label(theme::BAD, it.to_string()))
            else {
                continue;
            };
            let name = map.about.title.as_str();
            ui.horizontal(|ui| {
                let tile = widgets::tile(ui, PICTURE, name, false).on_hover_text(t!("stamp-take"));
                let room = widgets::fitted(tile.rect.shrink(4.0), picture.resolution_vec2());
                ui.painter().image(picture.id(), room, widgets::WHOLE_TEXTURE, Color32::WHITE);
                taken = tile.clicked().then(|| map.clone()).or(taken.take());
                ui.vertical(|ui| {
                    ui.add(egui::Label::new(name).truncate());
                    ui.horizontal(|ui| {
                        if self.stamps.doomed.as_ref() == Some(file) {
                            deleted =
                                ui.small_button(t!("stamp-delete-for-good")).clicked().then(|| file.clone());
                            self.stamps.doomed.take_if(|_| ui.small_button(t!("cancel")).clicked());
                            return;
                        }
                        ui.weak(t!("stamp-facts", size = map.size().to_string(), count = map.object_count()));
                        let delete = t!("stamp-delete", name = name);
                        if ui.small_button("×").accessible_name(&delete).on_hover_text(&delete).clicked() {
                            self.stamps.doomed = Some(file.clone());
                        }
                    });
                });
            });
        }
        if let Some(map) = taken {
            // A base changes hands. A scene with several sides does not, nor anything before there are seats.
            let owners: BTreeSet<_> = map.objects().filter_map(|object| object.seat).collect();
            self.take_up(&map, owners.len() == 1 && self.tools.owner.is_some());
        }
        if let Some(file) = deleted {
            self.notice =
                std::fs::remove_file(&file).err().map(|error| format!("{}: {error}", file.display()));
            (self.stamps.read_at, self.stamps.doomed) = (None, None);
        }
    }

    /// Saves the selection, or else the stamp on the brush.
    fn stamp_form(&mut self, ui: &mut Ui, folder: &Path) {
        let has_subject = self.tools.has_selection() || self.tools.held.is_some();
        let file = plain_name(&self.stamps.name).map(|stem| folder.join(stem).with_added_extension("ron"));
        let replaces = self.stamps.saved.iter().any(|saved| Some(&saved.file) == file.as_ref());
        let form = ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.stamps.name).hint_text(t!("stamp-name"));
            let field =
                ui.add(field.desired_width(ui.available_width() - 115.0)).accessible_name(t!("stamp-name"));
            let button = Button::new(if replaces { t!("replace") } else { t!("stamp-save") });
            ui.add_enabled(has_subject && file.is_some(), button).clicked()
                || !replaces && widgets::is_entered(ui, &field)
        });
        ui.weak(if has_subject { t!("stamps-name-hint") } else { t!("stamps-hint") });
        let Some(file) = file.filter(|_| form.inner) else { return };
        let held = || self.tools.held.as_ref().map(|held| held.stamp.clone());
        let Some(stamp) = self.selection_as_stamp().or_else(held) else { return };
        let saved = stamp.to_map(self.game.name(), &self.schema).map_err(FileProblem::of(&file)).and_then(
            |mut map| {
                self.stamps.name.trim().clone_into(&mut map.about.title);
                save_map(&file, &map)
            },
        );
        self.notice = saved.inspect(|()| self.stamps.name.clear()).err().map(|problem| problem.to_string());
        self.stamps.read_at = None;
    }
}
