//! The dialog in which the player chooses a project, or installs one.

use std::path::{Path, PathBuf};

use barchan_headless::store::{Content, FileProblem, Home, bundle, read_text, write_atomically};
use barchan_shared::games::Game;
use egui::{Button, ScrollArea, TextEdit, Ui, vec2};

use crate::{
    Kit, t,
    task::Task,
    ui::{theme, widgets},
};

const WIDTH: f32 = 560.0;

/// The project that the player last chose, if it is still there.
pub fn remembered_project(home: &Home) -> Option<Content> {
    let text = read_text(&home.chosen_project()).ok()?;
    Some(text.trim()).filter(|it| !it.is_empty()).and_then(|folder| Content::of_project(folder.as_ref()).ok())
}

/// A project's folder, or a bundle that is installed first.
///
/// # Errors
/// When it is neither, or cannot be installed.
pub fn take_project(path: &Path, home: &Home) -> Result<Content, FileProblem> {
    if path.is_dir() {
        Content::of_project(&path.canonicalize().unwrap_or_default())
    } else {
        bundle::install(path, home)
    }
}

/// What the player calls some content.
pub fn project_name(content: &Content) -> String {
    let name = content.project().and_then(|folder| Some(folder.canonicalize().ok()?.file_name()?.to_owned()));
    name.map_or_else(|| t!("project-none"), |name| name.to_string_lossy().into_owned())
}

#[derive(Default)]
pub struct Projects {
    /// Each with its name and the number of its own maps.
    listed: Vec<(Content, String, usize)>,
    path: String,
    installing: Option<Task<Result<Content, FileProblem>>>,
    trouble: Option<String>,
}

impl Projects {
    pub fn new(kit: &Kit) -> Self {
        let installed =
            bundle::installed(&kit.home).into_iter().filter_map(|it| take_project(&it, &kit.home).ok());
        let mut all: Vec<Content> = [Content::built_in()].into_iter().chain(installed).collect();
        if !all.contains(kit.content()) {
            all.push(kit.content().clone());
        }
        let entry = |content: Content| {
            let maps = Game::ALL.into_iter().flat_map(|game| content.maps(game));
            let count = maps.filter(|path| content.project().is_none() || content.overlays(path)).count();
            (content.clone(), project_name(&content), count)
        };
        Self { listed: all.into_iter().map(entry).collect(), ..Self::default() }
    }

    /// Starts to install a bundle or to open a folder, which is then chosen.
    pub fn take(&mut self, kit: &Kit, path: PathBuf) {
        let home = kit.home.clone();
        (self.trouble, self.installing) =
            (None, Some(Task::spawn(&kit.ctx, move || take_project(&path, &home))));
    }

    pub fn choose(kit: &mut Kit, content: Content) -> Self {
        let folder = content.project().map(|it| it.display().to_string()).unwrap_or_default();
        let trouble = write_atomically(&kit.home.chosen_project(), folder.as_bytes()).err();
        kit.use_project(content);
        Self { trouble: trouble.map(|it| it.to_string()), ..Self::new(kit) }
    }

    /// False once the player has left it.
    pub fn show(&mut self, kit: &mut Kit) -> bool {
        match self.installing.as_mut().and_then(Task::take) {
            Some(Ok(content)) => *self = Self::choose(kit, content),
            Some(Err(problem)) => (self.trouble, self.installing) = (Some(problem.to_string()), None),
            None => {}
        }
        let (is_done, escaped) = widgets::dialog(&kit.ctx.clone(), &t!("projects"), WIDTH, |ui| {
            ui.label(t!("projects.about"));
            if let Some(content) = theme::well().show(ui, |ui| self.list(ui, kit.content())).inner {
                *self = Self::choose(kit, content);
            }
            ui.add_space(theme::GAP);
            ui.horizontal(|ui| self.path_row(ui, kit));
            match (&self.trouble, &self.installing) {
                (Some(trouble), _) => ui.colored_label(theme::BAD, trouble),
                (None, Some(_)) => ui.label(t!("project-installing")),
                (None, None) => ui.weak(t!("project-path.about")),
            };
            ui.add_space(theme::GAP);
            ui.vertical_centered(|ui| ui.add_sized([120.0, 30.0], widgets::main_button(t!("ok"))).clicked())
                .inner
        });
        !is_done && !escaped
    }

    fn list(&self, ui: &mut Ui, current: &Content) -> Option<Content> {
        let rows = ScrollArea::vertical().max_height(260.0).auto_shrink([false, true]).show(ui, |ui| {
            let is_clicked = |(content, name, maps): &&(Content, String, usize)| {
                let button = Button::selectable(content == current, name)
                    .right_text(t!("project-maps", count = *maps));
                let row = ui.add(button.min_size(vec2(ui.available_width(), 32.0))).accessible_name(name);
                match content.project() {
                    Some(folder) => row.on_hover_text(folder.display().to_string()).clicked(),
                    None => row.clicked(),
                }
            };
            self.listed.iter().filter(is_clicked).last().map(|(content, ..)| content.clone())
        });
        rows.inner
    }

    fn path_row(&mut self, ui: &mut Ui, kit: &Kit) {
        let field = TextEdit::singleline(&mut self.path).hint_text(t!("project-path")).margin(6);
        let field = ui.add(field.desired_width(WIDTH - 120.0)).accessible_name(t!("project-path"));
        let is_ready = !self.path.trim().is_empty() && self.installing.is_none();
        let button = ui.add_enabled(is_ready, Button::new(t!("project-install")).min_size(vec2(100.0, 30.0)));
        if is_ready && (button.clicked() || widgets::is_entered(ui, &field)) {
            self.take(kit, crate::text::typed_path(&self.path, Path::new("")));
        }
    }
}
