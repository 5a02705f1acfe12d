//! "Check for updates": nothing is fetched until the player asks.

use std::sync::Arc;

use barchan_headless::update::{self, Progress, Release, UpdateError};
use egui::{Button, Label, ProgressBar, RichText, Ui, vec2};

use crate::{
    Kit, t,
    task::Task,
    ui::{theme, widgets},
};

const BUTTON: egui::Vec2 = vec2(200.0, 34.0);

/// Dropping it stops the download.
pub struct Download {
    progress: Arc<Progress>,
    task: Task<Result<(), UpdateError>>,
}

impl Drop for Download {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[derive(Default)]
pub enum Updates {
    #[default]
    Unasked,
    Checking(Task<Result<Option<Release>, UpdateError>>),
    Current,
    Found(Release),
    Installing(Download),
    Installed,
    Failed(UpdateError),
}

fn explain(error: &UpdateError) -> String {
    match error {
        UpdateError::BadKey => t!("update-bad-key"),
        UpdateError::Unreachable(cause) => t!("update-unreachable", cause = cause),
        UpdateError::BadSignature => t!("update-bad-signature"),
        UpdateError::BadManifest(cause) => t!("update-bad-manifest", cause = cause),
        UpdateError::NoBuild(program) => {
            t!("update-no-build", program = program, platform = update::platform())
        }
        UpdateError::CutOff(program) => t!("update-cut-off", program = program),
        UpdateError::Tampered(program) => t!("update-tampered", program = program),
        UpdateError::Cancelled => t!("update-cancelled"),
        UpdateError::Unwritable(problem) => problem.to_string(),
    }
}

impl Updates {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit) {
        self.take_news();
        let (address, key) = (kit.options.now.update_address.clone(), kit.options.now.update_key.clone());
        let has_source = !address.trim().is_empty() && !key.trim().is_empty();
        let is_busy = matches!(self, Self::Checking(_) | Self::Installing(_) | Self::Installed);
        ui.horizontal(|ui| {
            if ui
                .add_enabled(has_source && !is_busy, Button::new(t!("update-check")).min_size(BUTTON))
                .clicked()
            {
                *self = Self::Checking(Task::spawn(ui.ctx(), move || update::check(&address, &key)));
            }
            ui.weak(t!("version", version = env!("CARGO_PKG_VERSION")));
        });
        ui.add_space(theme::GAP);
        match self {
            Self::Unasked if !has_source => _ = ui.label(t!("update-no-source")),
            Self::Unasked => {}
            Self::Checking(_) => _ = ui.spinner(),
            Self::Current => _ = ui.colored_label(theme::GOOD, t!("update-current")),
            Self::Found(release) => {
                offer(ui, kit, release).into_iter().for_each(|it| *self = Self::Installing(it))
            }
            Self::Installing(download) => {
                let share = download.progress.share();
                ui.add(
                    ProgressBar::new(share).text(t!("update-downloading", percent = (share * 100.0).floor())),
                );
                ui.ctx().request_repaint_after_secs(0.1);
                if ui.button(t!("update-cancel")).clicked() {
                    *self = Self::Failed(UpdateError::Cancelled);
                }
            }
            Self::Installed => _ = ui.colored_label(theme::GOOD, t!("update-installed")),
            Self::Failed(error) => _ = ui.colored_label(theme::BAD, explain(error)),
        }
    }

    fn take_news(&mut self) {
        let news = match self {
            Self::Checking(task) => {
                task.take().map(|it| it.map(|found| found.map_or(Self::Current, Self::Found)))
            }
            Self::Installing(download) => download.task.take().map(|it| it.map(|()| Self::Installed)),
            _ => None,
        };
        if let Some(news) = news {
            *self = news.unwrap_or_else(Self::Failed);
        }
    }
}

/// Gives the download, if the player starts it.
fn offer(ui: &mut Ui, kit: &Kit, release: &Release) -> Option<Download> {
    ui.label(
        RichText::new(t!("update-found", version = release.version.to_string()))
            .size(18.0)
            .color(theme::SPICE),
    );
    let is_wanted = match kit.machine.installation.as_ref().filter(|it| !it.is_managed()) {
        Some(own) => {
            ui.add(widgets::main_button(t!("update-install")).min_size(BUTTON)).clicked().then_some(own)
        }
        None => {
            ui.colored_label(theme::WARNING, t!("update-managed"));
            None
        }
    };
    theme::well().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(&release.notes).wrap());
    });
    let (installation, release, progress) = (is_wanted?.clone(), release.clone(), Arc::<Progress>::default());
    let shared = Arc::clone(&progress);
    let install = move || {
        release.install(&installation, &shared).inspect(|()| tracing::info!("updated to {}", release.version))
    };
    Some(Download { progress, task: Task::spawn(ui.ctx(), install) })
}
