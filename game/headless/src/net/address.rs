//! A server's address as people type it.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::Trouble;

pub const DEFAULT_PORT: u16 = 42000;
/// That of the domain name system.
const LONGEST_NAME: usize = 253;

/// A name or an IP address, and a port. Equal addresses are spelt alike.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    host: String,
    port: u16,
}

impl Address {
    pub(super) async fn resolve(&self) -> Result<Vec<SocketAddr>, Trouble> {
        let found = tokio::net::lookup_host((self.host.as_str(), self.port)).await;
        found.map(Iterator::collect).map_err(|_| Trouble::UnknownName(self.host.clone()))
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_canonical().to_string(), port: address.port() }
    }
}

impl FromStr for Address {
    type Err = String;
    fn from_str(typed: &str) -> Result<Self, String> {
        let text = typed.trim().to_lowercase();
        let bare = text.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>();
        if let Ok(address) = text.parse().or(bare.map(|ip| SocketAddr::new(ip, DEFAULT_PORT))) {
            return Ok(address.into());
        }
        let (host, port) = text
            .split_once(':')
            .map_or((&*text, Ok(DEFAULT_PORT)), |(host, port)| (host.trim(), port.trim().parse()));
        let is_name = (1..=LONGEST_NAME).contains(&host.len())
            && host.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-_".contains(letter));
        let shown: String = typed.trim().chars().take(60).collect();
        match port {
            Ok(port @ 1..) if is_name => Ok(Self { host: host.to_owned(), port }),
            _ => Err(format!(
                "{shown:?} is no address; one looks like 192.168.1.5 or example.org:{DEFAULT_PORT}"
            )),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(out, "[{host}]:{port}") } else { write!(out, "{host}:{port}") }
    }
}

impl TryFrom<String> for Address {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

/// Where other machines can reach a server that listens on `listen`. Empty if this one has no network.
pub fn own_addresses(listen: SocketAddr) -> Vec<Address> {
    if !listen.ip().is_unspecified() {
        return vec![listen.into()];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| !it.is_loopback() && (it.ip().is_ipv4() || listen.is_ipv6()));
    usable.map(|interface| SocketAddr::new(interface.ip(), listen.port()).into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_the_same_however_it_is_typed() {
        let spelt = |typed: &str| typed.parse::<Address>().map(String::from).ok();
        for (typed, plain) in [
            (" Example.ORG ", "example.org:42000"),
            ("example.org : 7", "example.org:7"),
            ("10.0.0.1", "10.0.0.1:42000"),
            ("0:0::1", "[::1]:42000"),
            ("[::1]", "[::1]:42000"),
            ("[::1]:7", "[::1]:7"),
        ] {
            assert_eq!(spelt(typed).as_deref(), Some(plain));
        }
        assert_eq!(["", "a b", "a:", "a:70000", "a:0", "http://a"].map(spelt), [const { None }; 6]);
    }
}
