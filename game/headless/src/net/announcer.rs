//! Tells the local network of a server, by mDNS.

use std::{net::SocketAddr, time::Duration};

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};

use super::Trouble;
use crate::store::random_number;

pub const SERVICE: &str = "_barchan._udp.local.";

/// An mDNS responder and querier, for as long as it lives.
pub struct Daemon(pub ServiceDaemon);

impl Daemon {
    pub fn start() -> Result<Self, Trouble> {
        let daemon = Self(ServiceDaemon::new()?);
        // A link-local address is of no use without its interface, and every LAN has IPv4.
        daemon.0.disable_interface(IfKind::IPv6)?;
        Ok(daemon)
    }

    /// Only the address is announced. The server tells the rest to whoever asks it.
    pub fn announcing(listen: SocketAddr) -> Result<Self, Trouble> {
        let (daemon, name) = (Self::start()?, format!("barchan-{:016x}", random_number()));
        if !listen.ip().is_unspecified() {
            daemon.0.disable_interface(IfKind::All)?;
            daemon.0.enable_interface(listen.ip())?;
        }
        let service = ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), listen.port(), None)?;
        daemon.0.register(service.enable_addr_auto())?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    /// It withdraws its announcement as it stops.
    fn drop(&mut self) {
        drop(self.0.shutdown().map(|stopped| stopped.recv_timeout(Duration::from_millis(200))));
    }
}
