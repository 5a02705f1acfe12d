//! The log of a program with a window: a file for each day, and warnings on standard error too.

use std::{backtrace::Backtrace, io, panic, path::Path};

use barchan_shared::net::wire::VERSION;
use tracing::{Level, Metadata, Subscriber};
use tracing_appender::rolling::{RollingFileAppender, Rotation};
use tracing_subscriber::fmt::writer::{BoxMakeWriter, MakeWriterExt};

use super::{Home, budget::Budget, has_ending};

const BUDGET: Budget = Budget { files: 30, bytes: 20 << 20 };
const ENDING: &str = "log";
const PANIC: &str = "barchan::panic";

/// Whether a file is one of a program's logs.
pub(super) fn is_log_of(program: &str, file: &Path) -> bool {
    let name = file.file_name().and_then(|name| name.to_str());
    has_ending(file, &[ENDING]) && name.is_some_and(|name| name.split('.').next() == Some(program))
}

/// Writes each line at once, so that a crash loses none. Without a folder to write in, only warnings show.
pub fn logger(home: &Home, program: &str) -> impl Subscriber + Send + Sync + use<> {
    BUDGET.trim(&home.logs(), |file| has_ending(file, &[ENDING]));
    let files = RollingFileAppender::builder().rotation(Rotation::DAILY).filename_prefix(program);
    let files = files.filename_suffix(ENDING).build(home.logs());
    let files = files.map_or_else(|_| BoxMakeWriter::new(io::sink), BoxMakeWriter::new);
    let errors = io::stderr.with_max_level(Level::WARN).with_filter(|it: &Metadata<'_>| it.target() != PANIC);
    // What libraries say could hold an address with its password.
    let writer = files.and(errors).with_filter(|it: &Metadata<'_>| it.target().starts_with("barchan"));
    tracing_subscriber::fmt().with_writer(writer).with_target(false).finish()
}

/// Logs for the rest of the program's run, panics included.
pub fn start_logging(home: &Home, program: &str) {
    drop(tracing::subscriber::set_global_default(logger(home, program)));
    tracing::info!("{program} starts: {VERSION} on {}", crate::update::platform());
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        tracing::error!(target: PANIC, "{panic}\n{}", Backtrace::force_capture());
        usual(panic);
    }));
}
