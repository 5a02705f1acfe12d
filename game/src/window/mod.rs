//! Opens the real window, for the game and for the editor.

mod renderer;

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    process::ExitCode,
    rc::Rc,
};

use barchan_headless::{
    import::{self, Imported},
    options::{Language, Options},
    store::{Content, FileProblem, Home, logs},
    update::Installation,
};
use egui::{IconData, ViewportBuilder, ViewportCommand};

pub use self::renderer::native_options;
use crate::{
    Kit,
    audio::Audio,
    keys::Pads,
    options::{OwnOptions, display},
    t, text,
};

const UNUSABLE: u8 = 2;

/// The file named on the command line, or why it would not open.
pub type Opened<T = (PathBuf, Imported)> = Result<T, FileProblem>;

/// What a program makes of the file on its command line.
pub trait Argument: Sized {
    /// # Errors
    /// When the program cannot use the file.
    fn open(file: &Path, content: &Content) -> Opened<Self>;
}

impl Argument for (PathBuf, Imported) {
    fn open(file: &Path, content: &Content) -> Opened {
        import::open_map(file, content).map(|map| (file.to_owned(), map))
    }
}

/// What a window knows of the machine that it is on. The default is a machine with nothing on it.
#[derive(Clone)]
pub struct Machine {
    pub language: Language,
    pub installation: Option<Installation>,
    pub find_cards: fn() -> Vec<String>,
    /// Whether the interface grows with the window, unless the player chooses a scale.
    pub grows: bool,
    /// Whether this window has taken the place of one that was drawn in another way.
    pub is_reopened: bool,
    /// The options that the next window is to open with, once this one has asked for that.
    pub successor: Rc<RefCell<Option<Options>>>,
}

impl Default for Machine {
    fn default() -> Self {
        let (installation, grows, is_reopened, successor) = Default::default();
        Self {
            language: Language::English,
            installation,
            find_cards: Vec::new,
            grows,
            is_reopened,
            successor,
        }
    }
}

impl Kit {
    /// Closes the window to open another, if the options ask for what only a new one can have.
    pub(crate) fn reopen_unless(&mut self, opened_with: &Options) {
        let drawing = |it: &Options| (it.vertical_sync, it.graphics_card.clone());
        if drawing(&self.options.now) != drawing(opened_with) {
            self.machine.successor.replace(Some(self.options.now.clone()));
            self.ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

fn viewport(name: &str, content: &Content) -> ViewportBuilder {
    let viewport = ViewportBuilder::default()
        .with_app_id(name)
        .with_title(text::message(name, &[]))
        .with_inner_size(display::USUAL_SIZE)
        .with_min_inner_size(display::LEAST_SIZE);
    let Ok(icon) = content.picture("assets/pictures/icon.png") else { return viewport };
    viewport.with_icon(IconData { width: icon.width(), height: icon.height(), rgba: icon.into_raw() })
}

/// Runs a program whose name is also its title's message. A file that will not open is reported both
/// on standard error and in the window, and the exit status is then 2.
pub fn run<A: eframe::App + 'static, T: Argument>(
    name: &str,
    project: Option<&Path>,
    file: Option<&Path>,
    make: impl Fn(Kit, Option<Opened<T>>) -> A,
) -> ExitCode {
    let content = match project.map(Content::of_project).transpose() {
        Ok(named) => named,
        Err(problem) => {
            eprintln!("{problem}");
            return ExitCode::from(UNUSABLE);
        }
    };
    let is_project_fixed = content.is_some();
    let content = content.or(file.map(Content::around)).unwrap_or_default();
    let mut opened = file.map(|file| T::open(file, &content));
    let refusal =
        opened.as_ref().and_then(|opened| opened.as_ref().err()).inspect(|problem| eprintln!("{problem}"));
    let status = if refusal.is_some() { ExitCode::from(UNUSABLE) } else { ExitCode::SUCCESS };

    let home = Home::from_environment();
    logs::start_logging(&home, name);
    let mut machine = Machine {
        language: Language::among(sys_locale::get_locales()),
        installation: Installation::running(),
        find_cards: renderer::find_cards,
        ..Machine::default()
    };
    text::speak(machine.language);
    let mut unused = Some(OwnOptions::load(&home, &content));
    while let Some(own) = &unused {
        let native = eframe::NativeOptions {
            viewport: viewport(name, &content),
            persistence_path: Some(home.layout(name)),
            ..native_options(&own.now)
        };
        let start = |creation: &eframe::CreationContext<'_>| -> Result<Box<dyn eframe::App>, _> {
            let (ctx, own) = (&creation.egui_ctx, unused.take().expect("a window is made once"));
            let mut kit = Kit::on(machine.clone(), own, ctx, content.clone(), home.clone(), Audio::open());
            kit.is_project_fixed = is_project_fixed;
            Pads::listen(ctx);
            tracing::info!("the window is open");
            Ok(Box::new(make(kit, opened.take())))
        };
        match (eframe::run_native(name, native, Box::new(start)), &mut unused) {
            (Ok(()), _) => {
                unused = machine.successor.take().map(|trial| {
                    let mut own = OwnOptions::load(&home, &content);
                    own.now.take_display(&trial);
                    own
                });
                machine.is_reopened = true;
            }
            (Err(error), Some(own)) if !own.now.graphics_card.is_empty() => {
                let card = std::mem::take(&mut own.now.graphics_card);
                tracing::warn!("cannot draw with {card}: {error}");
                own.confirm();
                own.notice = Some(t!("graphics_card-failed", name = card, cause = error.to_string()));
            }
            (Err(error), _) => {
                tracing::error!("cannot open a window: {error}");
                return ExitCode::from(UNUSABLE);
            }
        }
    }
    tracing::info!("{name} ends");
    status
}
