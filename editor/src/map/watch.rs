//! Notices when something else changes a document's file.

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use barchan::{t, task::Task, ui::theme};
use barchan_headless::store::{FileProblem, load_map};
use barchan_shared::content::map::Map;
use egui::{Context, Panel, Ui};

use super::Workspace;

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// A file, with its time and length if it is there.
type Signature = (PathBuf, Option<(SystemTime, u64)>);
type Reading = Result<Map, FileProblem>;

#[derive(Default)]
pub struct Watch {
    seen: Option<Signature>,
    /// On the window's clock, in seconds.
    next_look: f64,
    /// It reads the file only if the signature is new.
    looking: Option<Task<Option<(Signature, Reading)>>>,
    /// What the file holds in place of what was expected, until the user has answered.
    surprise: Option<Reading>,
}

impl Watch {
    fn poll(&mut self, ctx: &Context, file: PathBuf) -> Option<Reading> {
        let now = ctx.input(|input| input.time);
        ctx.request_repaint_after(LOOK_EVERY);
        if self.looking.is_none() && now >= self.next_look {
            let seen = self.seen.clone();
            let look = move || {
                let facts =
                    std::fs::metadata(&file).ok().and_then(|it| Some((it.modified().ok()?, it.len())));
                let signature = (file.clone(), facts);
                (seen.as_ref() != Some(&signature)).then(|| (signature, load_map(&file)))
            };
            (self.looking, self.next_look) = (Some(Task::spawn(ctx, look)), now + LOOK_EVERY.as_secs_f64());
        }
        let news = self.looking.as_mut()?.take()?;
        self.looking = None;
        news.map(|(signature, reading)| {
            self.seen = Some(signature);
            reading
        })
    }
}

impl Workspace {
    /// Follows the file while there is nothing to lose, and otherwise asks.
    pub(super) fn watch_file(&mut self, ui: &mut Ui) {
        let Some(file) = self.document.file().map(PathBuf::from) else { return };
        // The bar would move the map under a stroke.
        let is_free = !ui.input(|input| input.pointer.any_down());
        match is_free.then(|| self.watch.poll(ui.ctx(), file)).flatten() {
            None => {}
            Some(Ok(map)) if self.document.expects_in_file(&map) => self.watch.surprise = None,
            Some(Ok(map))
                if self.document.history.is_saved() && map.game == self.document.map().game
                    || map == *self.document.map() =>
            {
                self.reload(map);
            }
            Some(reading) => {
                self.document.history.mark_lost();
                self.watch.surprise = Some(reading);
            }
        }
        let Some(surprise) = self.watch.surprise.take() else { return };
        let bar = Panel::top("changed on disk").frame(theme::bar().fill(theme::RAISED)).resizable(false);
        let mut question = |ui: &mut Ui| {
            let text = match &surprise {
                Ok(_) => t!("changed-on-disk"),
                Err(cause) => t!("lost-on-disk", cause = cause.problem.to_string()),
            };
            ui.colored_label(theme::WARNING, text);
            if let Some(map) = surprise.as_ref().ok().filter(|map| map.game == self.document.map().game)
                && ui.button(t!("reload")).on_hover_text(t!("reload.about")).clicked()
            {
                self.reload(map.clone());
                return true;
            }
            ui.button(t!("keep-mine")).clicked()
        };
        if !bar.show(ui, |ui| ui.horizontal_wrapped(&mut question).inner).inner {
            self.watch.surprise = Some(surprise);
        }
    }

    fn reload(&mut self, map: Map) {
        self.tools.end_gesture();
        self.document.reload(map);
        (self.notice, self.watch.surprise) = (Some(t!("reloaded")), None);
    }
}
