//! Projects in the window: opening them, handing them files, and keeping their maps and F5 in step with them.

use std::path::{Path, PathBuf};

use barchan::{t, take_project};
use barchan_headless::{
    project::{Item, Renaming},
    sound,
    store::{Changes, Content, has_ending},
};

use super::{Editor, Tab};
use crate::{
    dialogs::{Dialog, FilePicker, NameForm, Purpose, SpriteImport},
    folder_watch::FolderWatch,
    map::Document,
    studio::{Naming, Studio},
};

/// A project that some tab belongs to.
pub struct Followed {
    watch: FolderWatch,
    /// Those that its open maps have had.
    renamings: Vec<Renaming>,
}

impl Editor {
    fn studio_of(&self, folder: Option<&Path>) -> Option<usize> {
        self.tabs.iter().position(|tab| matches!(tab, Tab::Project(_)) && tab.file() == folder)
    }

    pub(super) fn studio(&mut self) -> Option<&mut Studio> {
        self.tabs.get_mut(self.active)?.studio_mut()
    }

    /// Shows a project's content. Maps that have neither a file nor a project join it.
    pub(super) fn show_project(&mut self, content: &Content) -> Option<&mut Studio> {
        if self.studio_of(content.project()).is_none() {
            self.last_id = self.last_id.next();
            self.tabs.push(Tab::Project(Box::new(Studio::new(self.last_id, content)?)));
            self.recent.note(content.project()?);
            let strays = self.tabs.iter_mut().filter(|tab| tab.file().or(tab.content().project()).is_none());
            strays.filter_map(Tab::map_mut).for_each(|workspace| workspace.content = content.clone());
        }
        self.show_tab(self.studio_of(content.project())?);
        self.studio()
    }

    /// Opens a project's folder or a bundle, or if it `is_new`, makes the folder.
    pub(super) fn open_project(&mut self, path: &Path, is_new: bool) -> bool {
        if let Some(index) = self.tab_of(path) {
            self.show_tab(index);
            return true;
        }
        let content = if is_new { Content::create_project(path) } else { take_project(path, &self.kit.home) };
        let Some(content) = self.attempt(t!("cannot-open-project"), content) else { return false };
        self.kit.is_project_fixed = false;
        self.show_project(&content).is_some()
    }

    pub(super) fn pick_new_project(&mut self) {
        let folders = (1..).map(|number| self.kit.home.projects().join(t!("usual-project", number = number)));
        let folder =
            folders.into_iter().find(|folder| !folder.exists()).expect("there are more numbers than folders");
        self.dialog = Some(Dialog::File(FilePicker::writing(Purpose::NewProject, &folder)));
    }

    /// The content of the active tab's project. With no project, it offers to make one.
    pub(super) fn visit_project(&mut self) -> Option<&mut Studio> {
        let content = self.kit.content().clone();
        if content.project().is_none() {
            self.pick_new_project();
        }
        self.show_project(&content)
    }

    /// Shows an item of the active tab's project, as a click on a link to it does.
    pub fn show_item(&mut self, item: Item) {
        let (content, Item::Map(path)) = (self.kit.content().clone(), &item) else {
            return self.visit_project().into_iter().for_each(|studio| studio.choose(item.clone()));
        };
        match content.project_file(path) {
            Some(file) => _ = self.open(file),
            None => {
                let map = self.attempt(t!("cannot-open"), content.map(path));
                map.into_iter().for_each(|map| {
                    _ = self.add_tab(Document::fresh(map), content.clone(), Vec::new(), path.as_ref())
                });
            }
        }
    }

    pub(super) fn ask_name(&mut self, naming: Naming) {
        let form =
            self.studio().map(|it| NameForm::new(naming, it.chosen().name(), it.suggested_name(naming)));
        self.dialog = form.map(Dialog::Name);
    }

    /// A sprite or a sound.
    pub(super) fn import_content(&mut self, file: PathBuf) {
        let ctx = self.kit.ctx.clone();
        self.import_folder = file.parent().map(Path::to_owned);
        let Some(studio) = self.visit_project() else { return };
        if has_ending(&file, &sound::EXTENSIONS) {
            studio.import_sound(&ctx, file, false);
        } else {
            let form = SpriteImport::new(file, studio.files().content(), studio.chosen());
            self.dialog = Some(Dialog::Sprite(Box::new(form)));
        }
    }

    /// The map that F5 plays: the one that shows, or from a project's content, the last of its maps that did.
    pub(super) fn map_to_play(&self) -> Option<usize> {
        let project = self.tabs.get(self.active)?.content().project();
        let maps = (0..self.tabs.len())
            .filter(|&it| self.tabs[it].map().is_some_and(|it| it.content.project() == project));
        maps.max_by_key(|&index| (index == self.active, self.tabs[index].id() == self.last_map))
    }

    /// Passes changes on: from the disk to a project's tab, from that to its maps, and from those to a match.
    pub(super) fn follow_projects(&mut self) {
        self.projects.retain(|folder, _| self.tabs.iter().any(|tab| tab.content().project() == Some(folder)));
        for content in self.tabs.iter().map(Tab::content) {
            let follow =
                || Followed { watch: FolderWatch::start(&self.kit.ctx, content), renamings: Vec::new() };
            content
                .project()
                .into_iter()
                .for_each(|folder| _ = self.projects.entry(folder.to_owned()).or_insert_with(follow));
        }
        for (folder, followed) in &mut self.projects {
            let (news, mut tabs) = (followed.watch.news(), Vec::from_iter(self.tabs.iter_mut()));
            tabs.retain(|tab| tab.content().project() == Some(folder));
            let mut content = tabs[0].content().with_changes(Changes::new());
            if let Some(files) = tabs.iter_mut().find_map(|tab| tab.studio_mut()).map(Studio::files_mut) {
                if !news.is_empty() {
                    files.notice(&news);
                }
                content = files.content().clone();
                let (old, new) = (&followed.renamings, files.history().current().renamings.clone());
                let shared = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
                for renaming in
                    old[shared..].iter().rev().map(Renaming::reversed).chain(new[shared..].iter().cloned())
                {
                    tabs.iter_mut()
                        .filter_map(|tab| tab.map_mut())
                        .for_each(|it| it.follow_renaming(&renaming));
                }
                followed.renamings = new;
            } else {
                followed.renamings.clear();
                if !news.is_empty() {
                    content.renew();
                }
            }
            tabs.into_iter()
                .filter_map(Tab::map_mut)
                .for_each(|workspace| workspace.content.clone_from(&content));
        }
        let Some(content) =
            self.tabs.get(self.active).map(Tab::content).filter(|&it| it != self.kit.content())
        else {
            return;
        };
        self.kit.use_content(content.clone());
        self.kit.ctx.request_repaint();
        if let Some((playing, rules)) = &mut self.playing {
            let now = self.kit.content().rules_text(playing.fixture().game).ok();
            if std::mem::replace(rules, now) != *rules {
                playing.restart(&mut self.kit);
            }
        }
    }

    /// Takes back in the open maps the changes of name that a project is closed without.
    pub(super) fn give_up_renamings(&mut self) {
        let Some(studio) = self.studio().filter(|studio| !studio.files().is_saved()) else { return };
        studio.files_mut().go_back_to_saved();
        self.follow_projects();
    }
}
