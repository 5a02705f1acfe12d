//! Lobbies and guests behind sockets: QUIC, discovery, the server, and what passes between machines.
//!
//! Nothing here opens a socket until a [`Server`], [`Line`] or [`Scout`] is made.

mod address;
mod announcer;
mod dial;
mod equipment;
mod line;
mod quic;
mod robot;
mod scout;
mod server;
mod server_list;
#[cfg(test)]
mod tests;
mod trouble;

use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};

pub(crate) use self::quic::provider as crypto_provider;
pub use self::{
    address::{Address, DEFAULT_PORT, own_addresses},
    equipment::{Equipment, Offering},
    line::{Call, Errand, Line, Status},
    robot::Robot,
    scout::{Answer, Scout, Sighting},
    server::{Config, Server, ServerKind},
    trouble::Trouble,
};

/// Called from another thread when there is something new to show.
pub type Waker = std::sync::Arc<dyn Fn() + Send + Sync>;

fn one_thread(name: &str) -> Runtime {
    let runtime = Builder::new_multi_thread().worker_threads(1).thread_name(name).enable_all().build();
    runtime.expect("the system can start one more thread")
}

/// Carries all of this program's lines and scouts. A server has a thread of its own.
pub(crate) static GUESTS: LazyLock<Runtime> = LazyLock::new(|| one_thread("guests"));
