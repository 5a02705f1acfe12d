//! Noticing that a run did not end, and the report about it.

use std::{
    fs::{self, File},
    io::{Cursor, Write},
    path::PathBuf,
    thread,
    time::SystemTime,
};

use barchan_shared::{archive::Kind, net::wire::VERSION};
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{
    Entry, FileProblem, Home, Shelf, budget, has_ending, local_date, logs::is_log_of, random_number,
    read_bytes, unix_seconds_now, write_atomically,
};

const ENDING: &str = "running";
const MOST_LOGS: usize = 2;

/// A locked file that lasts as long as a run does. One that is found unlocked was left by a crash.
pub struct RunMark {
    file: PathBuf,
    lock: Option<File>,
}

impl RunMark {
    /// `None` if the user's folder cannot be written.
    pub fn set(home: &Home) -> Option<Self> {
        // It gets its name once it is locked, or a program that starts now would take it for a crash.
        let draft = home.logs().join(format!("{:016x}", random_number()));
        let lock = fs::create_dir_all(home.logs()).and_then(|()| File::create(&draft)).ok()?;
        let file = draft.with_extension(ENDING);
        lock.lock().and_then(|()| fs::rename(&draft, &file)).ok()?;
        Some(Self { file, lock: Some(lock) })
    }
}

impl Drop for RunMark {
    fn drop(&mut self) {
        if !thread::panicking() {
            drop(fs::remove_file(&self.file));
        }
        self.lock = None;
    }
}

/// A run that did not end.
#[derive(Clone)]
pub struct Crash {
    home: Home,
    marks: Vec<PathBuf>,
    began: SystemTime,
}

impl Crash {
    /// The latest, if there are any that have not been dismissed.
    pub fn find(home: &Home) -> Option<Self> {
        let is_left = |file: &PathBuf| File::open(file).is_ok_and(|mark| mark.try_lock().is_ok());
        let files = budget::files_in(&home.logs()).map(|it| it.file);
        let marks: Vec<_> = files.filter(|file| has_ending(file, &[ENDING]) && is_left(file)).collect();
        let began = marks.iter().filter_map(modified).max()?;
        Some(Self { home: home.clone(), marks, began })
    }

    pub fn dismiss(&self) {
        self.marks.iter().for_each(|mark| drop(fs::remove_file(mark)));
    }

    /// The last file that the run wrote on a shelf.
    fn last_on(&self, kind: Kind, shelf: Shelf) -> Option<PathBuf> {
        let entries = Entry::all(&self.home, kind).take_while(|it| modified(&it.file) >= Some(self.began));
        entries.filter(|entry| entry.shelf == shelf).map(|entry| entry.file).next()
    }

    pub fn autosave(&self) -> Option<PathBuf> {
        self.last_on(Kind::Save, Shelf::Autosaves)
    }

    /// Packs the version, a program's latest logs and the run's last replay, and nothing else. Gives the file.
    ///
    /// # Errors
    /// When it cannot be written.
    pub fn write_report(&self, program: &str) -> Result<PathBuf, FileProblem> {
        let mut logs: Vec<_> =
            budget::files_in(&self.home.logs()).filter(|it| is_log_of(program, &it.file)).collect();
        logs.sort();
        let files = logs
            .into_iter()
            .take(MOST_LOGS)
            .map(|it| it.file)
            .chain(self.last_on(Kind::Replay, Shelf::Replays));
        let read =
            |file: PathBuf| Some((file.file_name()?.to_string_lossy().into_owned(), read_bytes(&file).ok()?));
        let version = format!("{VERSION} on {}\n", crate::update::platform());
        let pack = || -> ZipResult<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in files.filter_map(read).chain([("version.txt".to_owned(), version.into())]) {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(&bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        let date = local_date(unix_seconds_now()).replace([' ', ':'], "-");
        let file = self.home.logs().join(format!("report-{date}.zip"));
        let bytes = pack().map_err(|error| FileProblem::unwritable(&file, &error.into()))?;
        write_atomically(&file, &bytes).map(|()| file)
    }
}

fn modified(file: impl AsRef<std::path::Path>) -> Option<SystemTime> {
    fs::metadata(file).and_then(|facts| facts.modified()).ok()
}
