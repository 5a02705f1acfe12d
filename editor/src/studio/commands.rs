//! The commands that work on a project's content, and what its dialogs ask for.

use std::path::{Path, PathBuf};

use barchan::{t, task::Task, text};
use barchan_headless::{
    depict,
    project::{self, Item, Origin},
    sound::Waveform,
    store::{
        Content, FileProblem, LoadedSprite, bundle::Bundle, decode_picture, read_bytes, write_atomically,
    },
};
use barchan_shared::content::sound::{Bus, Playlist, SoundEvent, Variant};
use egui::Context;

use super::{Desk, Finish, Studio};
use crate::{app::Request, command::Command, history::History};

/// An imported sound that is longer than this is music.
const LONGEST_EFFECT_SECONDS: f64 = 30.0;
const MUSIC_DB: i8 = -14;
pub const USUAL_REACH_CELLS: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Rename,
    Duplicate,
}

/// An imported sprite, and where it goes.
pub struct SpriteArrival {
    pub item: Item,
    pub loaded: LoadedSprite,
    /// Whether its loops join those of the sprite that is there.
    pub joins: bool,
}

fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Studio {
    pub fn can_run(&self, command: Command) -> bool {
        let (history, item) = (self.files().history(), self.chosen());
        match command {
            Command::Save | Command::Close | Command::ExportBundle | Command::ImportContent => true,
            Command::Undo => history.undo_label().is_some(),
            Command::Redo => history.redo_label().is_some(),
            Command::Rename | Command::Duplicate => !item.is_fixed(),
            Command::Delete => self.bench.origin(item).is_some_and(|origin| origin != Origin::BuiltIn),
            Command::ExportGif => self.desk == Desk::Sprites,
            _ => false,
        }
    }

    pub fn is_on(&self, command: Command) -> bool {
        command == Command::Visit(self.desk)
    }

    pub fn run(&mut self, command: Command) {
        self.settle();
        let item = self.chosen().clone();
        match command {
            Command::Undo => self.bench.files.travel(History::undo),
            Command::Redo => self.bench.files.travel(History::redo),
            Command::Visit(desk) => (self.desk, self.is_seeking) = (desk, true),
            Command::Delete => {
                let label = match self.bench.origin(&item) {
                    Some(Origin::Own) => t!("step-delete-item", name = item.name()),
                    _ => t!("step-revert-item", name = item.name()),
                };
                self.bench.edit(label, |content| project::remove(content, &item));
            }
            _ => {}
        }
        self.bench.files.travel(History::commit);
    }

    /// For a copy of a kind, that is the name of an imported sprite which nothing shows yet, if there is one.
    pub fn suggested_name(&self, naming: Naming) -> String {
        let (item, content) = (self.chosen(), self.bench.content());
        let stem = if let Item::Audio(_) = item {
            item.name().rsplit_once('.').unwrap_or_default().0
        } else {
            item.name()
        };
        if naming == Naming::Rename {
            return stem.to_owned();
        }
        let is_spare = |(sprite, origin): &&(Item, Origin)| {
            *origin == Origin::Own
                && project::namesakes(&item.named(sprite.name())).first() == Some(sprite)
                && project::uses(content, sprite).is_empty()
        };
        self.bench
            .items
            .iter()
            .find(is_spare)
            .map_or_else(|| item.free_name(content, stem), |(it, _)| it.name().to_owned())
    }

    /// # Errors
    /// Why the chosen item cannot have that name.
    pub fn apply_name(&mut self, naming: Naming, name: &str) -> Result<(), String> {
        self.settle();
        let (item, files) = (self.chosen().clone(), &mut self.bench.files);
        let result = match naming {
            Naming::Duplicate => {
                files.edit(t!("step-duplicate", name = item.name()), |it| project::duplicate(it, &item, name))
            }
            Naming::Rename => {
                let label = t!("step-rename-item", name = item.name());
                files.edit(label.clone(), |content| project::rename(content, &item, name)).map(
                    |(item, renaming)| {
                        renaming
                            .into_iter()
                            .for_each(|renaming| files.note_renaming(label.clone(), renaming));
                        item
                    },
                )
            }
        };
        files.travel(History::commit);
        self.search.clear();
        result.map(|item| self.choose(item)).map_err(|fault| text::sentence(&fault.problem))
    }

    fn start_job<F>(
        &mut self,
        ctx: &Context,
        heading: String,
        work: impl FnOnce(Content) -> Result<F, FileProblem> + Send + 'static,
    ) where
        F: FnOnce(&mut Self) -> Result<String, FileProblem> + Send + 'static,
    {
        let content = self.bench.content().clone();
        self.jobs.push((
            heading,
            Task::spawn(ctx, move || work(content).map(|finish| Box::new(finish) as Finish)),
        ));
    }

    pub(super) fn finish_jobs(&mut self) {
        // In order, so that files which are dropped together arrive as they were given.
        while let Some(result) = self.jobs.first_mut().and_then(|(_, task)| task.take()) {
            let (heading, _) = self.jobs.remove(0);
            self.settle();
            match result.and_then(|finish| finish(self)) {
                Ok(notice) => self.bench.notice = Some(notice),
                Err(fault) => self.bench.asked.push(Request::Alert(heading, fault.to_string())),
            }
            self.bench.files.travel(History::commit);
        }
    }

    /// Changes files in the background, and then shows `item`.
    pub(super) fn edit_slowly(
        &mut self,
        ctx: &Context,
        label: String,
        item: Item,
        change: impl FnOnce(&mut Content) -> Result<(), FileProblem> + Send + 'static,
    ) {
        self.start_job(ctx, t!("cannot-import"), move |before| {
            let mut after = before.clone();
            change(&mut after)?;
            let mut news = after.changes().clone();
            news.retain(|path, blob| before.changes().get(path) != Some(blob));
            Ok(move |studio: &mut Self| {
                studio.bench.files.edit(label.clone(), |content| {
                    *content =
                        content.with_changes(content.changes().clone().into_iter().chain(news).collect());
                    Ok(())
                })?;
                studio.search.clear();
                studio.choose(item);
                Ok(t!("step-done", step = label))
            })
        });
    }

    pub fn import_sprite(&mut self, ctx: &Context, SpriteArrival { item, loaded, joins }: SpriteArrival) {
        let name = item.sprite_name().unwrap_or_default();
        let add = if joins { project::add_loops } else { project::add_sprite };
        self.edit_slowly(ctx, t!("step-import", name = item.name()), item, move |content| {
            add(content, &name, &loaded)
        });
    }

    /// Makes a picture the chosen sprite's team mask.
    pub fn import_mask(&mut self, ctx: &Context, file: PathBuf) {
        let (item, name) = (self.chosen().clone(), self.chosen().sprite_name().unwrap_or_default());
        self.edit_slowly(ctx, t!("step-team-mask"), item, move |content| {
            let mask = decode_picture(&read_bytes(&file)?).map_err(FileProblem::of(&file))?;
            project::set_team_mask(content, &name, Some(&mask))
        });
    }

    /// Copies an audio file in. It `joins` the chosen event or playlist, or else gets one of its own.
    pub fn import_sound(&mut self, ctx: &Context, file: PathBuf, joins: bool) {
        let chosen = self.chosen[Desk::Sounds as usize].clone();
        let bank = project::banks().find(|&bank| bank == chosen.shelf()).unwrap_or(project::COMMON_BANK);
        self.start_job(ctx, t!("cannot-import"), move |_| {
            let bytes = read_bytes(&file)?;
            let is_music = Waveform::of(bytes.clone()).map_err(FileProblem::of(&file))?.seconds()
                > LONGEST_EFFECT_SECONDS;
            Ok(move |studio: &mut Self| {
                let label = t!("step-import", name = file_name(&file));
                let item = studio.bench.files.edit(label.clone(), |content| {
                    let path = project::add_sound(content, bank, &file, bytes);
                    let sort =
                        if is_music { Item::Playlist } else { Item::Event }(bank.to_owned(), String::new());
                    let stem =
                        Path::new(&path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
                    let item = if joins { chosen } else { sort.named(&sort.free_name(content, &stem)) };
                    give_file(content, &item, path).map(|()| item)
                })?;
                studio.search.clear();
                studio.choose(item);
                Ok(t!("step-done", step = label))
            })
        });
    }

    /// Writes the loop and the view that show.
    pub fn export_gif(&mut self, ctx: &Context, file: PathBuf) {
        let (name, (shown, view, rgb)) =
            (self.chosen().sprite_name().unwrap_or_default(), self.sprite.subject());
        self.start_job(ctx, t!("cannot-export"), move |content| {
            let loaded = content.stored_sprite(&name)?;
            let shown = &loaded.sprite.loops[shown.min(loaded.sprite.loops.len() - 1)];
            let gif = depict::animated_gif(&loaded, shown, view.min(shown.views.len() - 1), rgb);
            write_atomically(&file, &gif.map_err(FileProblem::of(&file))?)?;
            Ok(move |_: &mut Self| Ok(t!("written", file = file_name(&file))))
        });
    }

    /// With any unsaved changes.
    pub fn export_bundle(&mut self, ctx: &Context, file: PathBuf) {
        self.start_job(ctx, t!("cannot-export"), move |content| {
            Bundle::of_project(&content)?.write(&file)?;
            Ok(move |_: &mut Self| Ok(t!("written", file = file_name(&file))))
        });
    }
}

/// Adds a file to an event or a playlist, which is made if it is new.
fn give_file(content: &mut Content, item: &Item, file: String) -> Result<(), FileProblem> {
    project::edit_bank(content, item.shelf(), |bank| match (item, bank.events.get_mut(item.name())) {
        (Item::Playlist(_, name), _) => {
            let list = bank.playlists.entry(name.as_str().into());
            list.or_insert_with(|| Playlist { volume_db: MUSIC_DB, ..Playlist::default() }).tracks.push(file);
        }
        (_, Some(event)) => event.variants.push(Variant { file, weight: 1 }),
        (_, None) => {
            let event = match item.shelf() {
                project::COMMON_BANK => SoundEvent::of_file(&file, Bus::Interface),
                _ => SoundEvent {
                    reach_cells: Some(USUAL_REACH_CELLS),
                    ..SoundEvent::of_file(&file, Bus::Effects)
                },
            };
            bank.events.insert(item.name().into(), event);
        }
    })
}
