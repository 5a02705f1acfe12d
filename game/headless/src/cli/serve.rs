//! The `serve` command.

use std::{io, net::SocketAddr, path::PathBuf};

use barchan_shared::net::wire::VERSION;
use clap::Args;

use super::{CliError, Verdict};
use crate::{
    net::{Config, GUESTS, Server, ServerKind},
    store::Home,
};

#[derive(Args)]
pub struct Serve {
    /// A RON file of settings
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The IP address and UDP port to listen on [default: 0.0.0.0:42000]
    #[arg(long, value_name = "ADDR", value_parser = Config::parse_listen)]
    listen: Option<SocketAddr>,
    /// Appear in the lists of players on the local network
    #[arg(long)]
    announce: bool,
}

impl Serve {
    pub(super) fn run(self) -> Result<Verdict, CliError> {
        let mut config = self.config.as_deref().map(Config::load).transpose()?.unwrap_or_default();
        config.listen = self.listen.unwrap_or(config.listen);
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
        // From here on a signal waits, so none can end the program before its matches are saved.
        let stop =
            GUESTS.block_on(async { stop_signal() }).map_err(|error| CliError::Call(error.to_string()))?;
        let mut server = Server::start(Home::from_environment(), config, ServerKind::Dedicated)?;
        if self.announce {
            server.announce()?;
        }
        tracing::info!(key = %server.key(), announced = self.announce, "{VERSION} listens on {}", server.address());
        GUESTS.block_on(stop);
        tracing::info!("stopping");
        drop(server);
        tracing::info!("stopped");
        Ok(Verdict::Fine)
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = Option<()>>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            signal = interrupt.recv() => signal,
            signal = terminate.recv() => signal,
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = Option<()>>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await })
}
