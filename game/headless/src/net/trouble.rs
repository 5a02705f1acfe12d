//! Why hosting or joining has failed, with what a player can do about it.

use std::{io, net::SocketAddr};

use barchan_shared::{
    content::Problem,
    net::{Farewell, wire::VERSION},
};

use super::Address;
use crate::store::FileProblem;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "port {0} is in use, perhaps by another Barchan on this machine; close that, or choose another port"
    )]
    PortInUse(u16),
    #[error("cannot open a socket on {0}: {1}")]
    NoSocket(SocketAddr, String),
    #[error("no machine is called {0}; check the spelling, and that this one is online")]
    UnknownName(String),
    #[error(
        "{0} does not answer. The address or port may be wrong, the host may not have opened a room yet, \
         or a firewall or router may be blocking UDP on that port"
    )]
    NoAnswer(Address),
    #[error("{0} takes no more connections")]
    Busy(Address),
    #[error("the server runs {0} and this is {VERSION}; both need the same version")]
    OtherVersion(String),
    #[error(
        "{0} has another key than on your first visit. Either the server was set up afresh, or someone \
         else is answering in its place. Ask its owner, and forget the old key only if they changed it"
    )]
    KeyChanged(Address),
    #[error(transparent)]
    Farewell(#[from] Farewell),
    #[error("the connection was lost")]
    Lost,
    #[error("what the other end sent cannot be used: {0}")]
    Unusable(#[from] Problem),
    #[error("cannot look for or announce games on this network: {0}")]
    NoDiscovery(String),
    #[error("the list of servers cannot be used: {0}")]
    BadList(String),
    #[error(transparent)]
    File(#[from] FileProblem),
}

impl Trouble {
    pub(super) fn of_socket(address: SocketAddr, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::AddrInUse => Self::PortInUse(address.port()),
            _ => Self::NoSocket(address, error.to_string()),
        }
    }

    /// Whether trying again may put it right.
    pub(super) const fn is_passing(&self) -> bool {
        match self {
            Self::Farewell(farewell) => farewell.is_passing(),
            Self::NoSocket(..) | Self::UnknownName(_) | Self::NoAnswer(_) | Self::Busy(_) | Self::Lost => {
                true
            }
            _ => false,
        }
    }
}

impl From<mdns_sd::Error> for Trouble {
    fn from(error: mdns_sd::Error) -> Self {
        Self::NoDiscovery(error.to_string())
    }
}
