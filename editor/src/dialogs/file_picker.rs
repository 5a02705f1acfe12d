//! Picks a file by a path field and a list of its folder. The system's own dialog is an extra, since
//! without a desktop portal it shows nothing.

use std::{
    path::{MAIN_SEPARATOR, Path, PathBuf},
    time::{Duration, Instant},
};

use barchan::{t, task::Task, text, ui::theme};
use barchan_headless::store::{Content, has_ending};
use egui::{Button, ScrollArea, TextEdit, Ui};

use super::{Answer, Purpose};

/// A system with no dialog answers just as if the user had cancelled, only sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);
const LIST_HEIGHT: f32 = 260.0;

pub struct FilePicker {
    purpose: Purpose,
    path: String,
    /// Where a path that is not absolute starts.
    base: PathBuf,
    /// The map's own file, which is replaced without asking.
    own_file: Option<PathBuf>,
    /// The file that the user has been told is there already.
    warned_of: Option<PathBuf>,
    /// A folder, and the names in it: folders first, and ending in a separator.
    listing: Option<(PathBuf, Vec<String>)>,
    /// With when it was asked for.
    system_dialog: Option<(Task<Option<PathBuf>>, Instant)>,
    has_no_system_dialog: bool,
    wants_focus: bool,
}

fn as_folder(folder: &Path) -> String {
    format!("{}{MAIN_SEPARATOR}", folder.display().to_string().trim_end_matches(MAIN_SEPARATOR))
}

impl FilePicker {
    /// Starts in `folder`, or the nearest above it that exists.
    pub fn in_folder(purpose: Purpose, folder: &Path) -> Self {
        let folder = std::path::absolute(folder).or_else(|_| std::env::current_dir()).unwrap_or_default();
        let path = folder.ancestors().find(|folder| folder.is_dir()).map(as_folder).unwrap_or_default();
        Self {
            purpose,
            path,
            base: folder,
            has_no_system_dialog: false,
            own_file: None,
            warned_of: None,
            listing: None,
            system_dialog: None,
            wants_focus: true,
        }
    }

    pub fn saving(suggestion: PathBuf, own_file: Option<&Path>) -> Self {
        let own_file = own_file.map(Path::to_owned);
        Self {
            path: suggestion.display().to_string(),
            own_file,
            ..Self::in_folder(Purpose::Save, suggestion.parent().unwrap_or(&suggestion))
        }
    }

    /// For a file or a folder that is to be made, under the `suggested` name with the purpose's ending.
    pub fn writing(purpose: Purpose, suggested: &Path) -> Self {
        let ending = purpose.extensions().first().copied().unwrap_or_default();
        Self { purpose, ..Self::saving(suggested.with_extension(ending), None) }
    }

    pub fn heading(&self) -> String {
        self.purpose.words().heading
    }

    fn typed(&self) -> PathBuf {
        text::typed_path(&self.path, &self.base)
    }

    fn folder(&self) -> PathBuf {
        let typed = self.typed();
        if typed.is_dir() { typed } else { typed.parent().unwrap_or(&typed).to_owned() }
    }

    fn file(&self) -> PathBuf {
        let typed = self.typed();
        match self.purpose.extensions()[..] {
            [ending] if self.purpose.writes() && !has_ending(&typed, &[ending]) => {
                typed.with_added_extension(ending)
            }
            _ => typed,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        if let Some((picked, asked_at)) =
            self.system_dialog.as_mut().and_then(|(task, at)| Some((task.take()?, *at)))
        {
            self.has_no_system_dialog = picked.is_none() && asked_at.elapsed() < QUICKEST_CANCEL;
            self.system_dialog = None;
            picked.into_iter().for_each(|file| self.path = file.display().to_string());
        }
        let is_double_clicked = theme::well().show(ui, |ui| self.list(ui)).inner;
        let field = ui
            .add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY).margin(6))
            .accessible_name(t!("path"));
        if std::mem::take(&mut self.wants_focus) && !ui.is_sizing_pass() {
            field.request_focus();
        }
        self.wants_focus |= ui.is_sizing_pass();
        let is_warned = self.warned_of == Some(self.file());
        let words = self.purpose.words();
        match (is_warned, self.has_no_system_dialog) {
            (true, _) => ui.colored_label(theme::WARNING, t!("file-exists")),
            (_, true) => ui.colored_label(theme::WARNING, t!("no-system-dialog")),
            _ => ui.weak(words.hint),
        };
        let main = if is_warned { t!("replace") } else { words.verb };
        let mut wants_system_dialog = false;
        let browse = |ui: &mut Ui| {
            wants_system_dialog = ui.add(Button::new(t!("system-dialog")).min_size(super::BUTTON)).clicked();
            None
        };
        let answer = super::buttons(ui, main, || self.accept(), browse);
        if self.wants_focus {
            ui.ctx().request_repaint();
        }
        if wants_system_dialog && self.system_dialog.is_none() {
            self.open_system_dialog(ui);
        }
        answer.or_else(|| is_double_clicked.then(|| self.accept()).flatten())
    }

    fn accept(&mut self) -> Option<Answer> {
        let file = self.file();
        self.wants_focus = true;
        if self.purpose == Purpose::NewProject
            || (self.purpose == Purpose::OpenProject && Content::of_project(&file).is_ok())
        {
            Some(Answer::Picked(self.purpose, file))
        } else if self.typed().is_dir() || self.path.trim().is_empty() {
            self.path = as_folder(&self.typed());
            None
        } else if !self.purpose.writes() {
            Some(Answer::Picked(self.purpose, file))
        } else if file.exists()
            && [&self.own_file, &self.warned_of].iter().all(|known| known.as_ref() != Some(&file))
        {
            self.warned_of = Some(file);
            None
        } else {
            Some(Answer::Picked(self.purpose, file))
        }
    }

    fn open_system_dialog(&mut self, ui: &Ui) {
        let (purpose, folder, file) = (self.purpose, self.folder(), self.file());
        let task = Task::spawn(ui.ctx(), move || {
            let dialog = rfd::FileDialog::new().set_directory(folder);
            let filtered = dialog.clone().add_filter(purpose.extensions().join(", "), &purpose.extensions());
            match purpose {
                Purpose::NewProject | Purpose::OpenProject => dialog.pick_folder(),
                _ if purpose.writes() => {
                    filtered.set_file_name(file.file_name().unwrap_or_default().to_string_lossy()).save_file()
                }
                _ => filtered.pick_file(),
            }
        });
        self.system_dialog = Some((task, Instant::now()));
    }

    /// Shows the folder, and says whether a file in it was double-clicked.
    fn list(&mut self, ui: &mut Ui) -> bool {
        let (folder, typed) = (self.folder(), self.typed());
        self.listing.take_if(|(listed, _)| *listed != folder);
        let (_, names) =
            self.listing.get_or_insert_with(|| (folder.clone(), names_in(&folder, self.purpose)));
        let (mut clicked, row_height) = (None, ui.spacing().interact_size.y);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical()
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink(false)
            .show_rows(ui, row_height, names.len(), |ui, rows| {
                ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
                    for name in &names[rows] {
                        let response =
                            ui.add(Button::selectable(folder.join(name) == typed, name).truncate());
                        let is_up = name.strip_suffix(MAIN_SEPARATOR) == Some("..");
                        let response =
                            if is_up { response.accessible_name(t!("folder-above")) } else { response };
                        clicked = response
                            .clicked()
                            .then(|| (name.clone(), response.double_clicked()))
                            .or(clicked.take());
                    }
                });
            });
        let Some((name, is_double)) = clicked else { return false };
        let Some(inner) = name.strip_suffix(MAIN_SEPARATOR) else {
            self.path = folder.join(name).display().to_string();
            return is_double && self.typed() == typed;
        };
        let entered =
            if inner == ".." { folder.parent().unwrap_or(&folder).to_owned() } else { folder.join(inner) };
        let kept_name = typed.file_name().filter(|_| self.purpose.writes() && !typed.is_dir());
        self.path = as_folder(&entered) + &kept_name.unwrap_or_default().to_string_lossy();
        false
    }
}

fn names_in(folder: &Path, purpose: Purpose) -> Vec<String> {
    let name = |entry: std::fs::DirEntry| {
        let (path, name) =
            (entry.path(), entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?);
        let is_wanted = has_ending(&path, &purpose.extensions());
        if path.is_dir() { Some(format!("{name}{MAIN_SEPARATOR}")) } else { is_wanted.then_some(name) }
    };
    let mut names: Vec<String> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(name).collect();
    names.sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
    names.insert(0, format!("..{MAIN_SEPARATOR}"));
    names
}
