//! Picks a file by a path field and a list of its folder. The system's own dialog is an extra, since
//! without a desktop portal it shows nothing.

use std::{
    path::{MAIN_SEPARATOR, Path, PathBuf},
    time::{Duration, Instant},
};

use barchan::{t, task::Task, ui::theme};
use barchan_headless::{import, tmx};
use egui::{Button, ScrollArea, TextEdit, Ui};

use super::Answer;

const OUR_EXTENSION: &str = "ron";
/// A system with no dialog answers just as if the user had cancelled, only sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);
const LIST_HEIGHT: f32 = 260.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Import,
    Save,
    Export,
}

impl Purpose {
    const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Open | Self::Save => &[OUR_EXTENSION],
            Self::Import => &import::EXTENSIONS,
            Self::Export => &[tmx::EXTENSION],
        }
    }

    const fn writes(self) -> bool {
        matches!(self, Self::Save | Self::Export)
    }
}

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

    /// Suggests the place and name of the map's `own` file.
    pub fn exporting(own: &Path) -> Self {
        Self { purpose: Purpose::Export, ..Self::saving(own.with_extension(tmx::EXTENSION), None) }
    }

    pub fn heading(&self) -> String {
        match self.purpose {
            Purpose::Open => t!("open-heading"),
            Purpose::Import => t!("import-heading"),
            Purpose::Save => t!("save-heading"),
            Purpose::Export => t!("export-heading"),
        }
    }

    /// The path as typed, without the spaces or quotes that come with a paste.
    fn typed(&self) -> PathBuf {
        let text = self.path.trim().trim_matches('"');
        let in_home = || Some(std::env::home_dir()?.join(text.strip_prefix("~/")?));
        in_home().unwrap_or_else(|| self.base.join(text))
    }

    fn folder(&self) -> PathBuf {
        let typed = self.typed();
        if typed.is_dir() { typed } else { typed.parent().unwrap_or(&typed).to_owned() }
    }

    fn file(&self) -> PathBuf {
        let typed = self.typed();
        let extension = self.purpose.extensions()[0];
        let has_it = typed.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension));
        if self.purpose.writes() && !has_it { typed.with_added_extension(extension) } else { typed }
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
        match self.purpose {
            _ if is_warned => ui.colored_label(theme::WARNING, t!("file-exists")),
            _ if self.has_no_system_dialog => ui.colored_label(theme::WARNING, t!("no-system-dialog")),
            Purpose::Open => ui.weak(t!("open-hint")),
            Purpose::Import => ui.weak(t!("import-hint")),
            Purpose::Save => ui.weak(t!("save-hint")),
            Purpose::Export => ui.weak(t!("export-hint")),
        };
        let main = match self.purpose {
            _ if is_warned => t!("replace"),
            Purpose::Open => t!("open"),
            Purpose::Import => t!("import"),
            Purpose::Save => t!("command-save"),
            Purpose::Export => t!("export"),
        };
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
        if self.typed().is_dir() || self.path.trim().is_empty() {
            self.path = as_folder(&self.typed());
            None
        } else if !self.purpose.writes() {
            Some(Answer::Open(file))
        } else if file.exists()
            && [&self.own_file, &self.warned_of].iter().all(|known| known.as_ref() != Some(&file))
        {
            self.warned_of = Some(file);
            None
        } else if self.purpose == Purpose::Export {
            Some(Answer::ExportTo(file))
        } else {
            Some(Answer::SaveTo(file))
        }
    }

    fn open_system_dialog(&mut self, ui: &Ui) {
        let (purpose, folder, file) = (self.purpose, self.folder(), self.file());
        let task = Task::spawn(ui.ctx(), move || {
            let dialog =
                rfd::FileDialog::new().set_directory(folder).add_filter(t!("maps"), purpose.extensions());
            match purpose {
                Purpose::Save | Purpose::Export => {
                    dialog.set_file_name(file.file_name().unwrap_or_default().to_string_lossy()).save_file()
                }
                Purpose::Open | Purpose::Import => dialog.pick_file(),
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
        let is_wanted = path
            .extension()
            .is_some_and(|ending| purpose.extensions().iter().any(|it| ending.eq_ignore_ascii_case(it)));
        if path.is_dir() { Some(format!("{name}{MAIN_SEPARATOR}")) } else { is_wanted.then_some(name) }
    };
    let mut names: Vec<String> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(name).collect();
    names.sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
    names.insert(0, format!("..{MAIN_SEPARATOR}"));
    names
}
