//! A server's settings, and their file.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::Path,
};

use barchan_shared::content::{
    Problem, limits,
    text::{self, Version},
};
use serde::{Deserialize, Deserializer, de};

use crate::{
    net::DEFAULT_PORT,
    store::{FileProblem, read_text},
};

/// More would not fit a listing.
const MOST_ROOMS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Server", default, deny_unknown_fields)]
pub struct Config {
    version: Version<1>,
    pub name: String,
    #[serde(deserialize_with = "listen_address")]
    pub listen: SocketAddr,
    pub most_rooms: usize,
    /// A LAN party behind one router is one address.
    pub connections_per_address: usize,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            version: Version,
            name: "Barchan server".to_owned(),
            listen: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            most_rooms: 100,
            connections_per_address: 48,
        }
    }
}

fn listen_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SocketAddr, D::Error> {
    Config::parse_listen(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

impl Config {
    pub fn listening_on(listen: SocketAddr) -> Self {
        Self { listen, ..Self::default() }
    }

    /// Takes an IP address, a port, or both.
    ///
    /// # Errors
    /// When it is none of those.
    pub fn parse_listen(typed: &str) -> Result<SocketAddr, String> {
        let (text, usual) = (typed.trim(), Self::default().listen);
        (text.parse().ok())
            .or(text.parse().ok().map(|ip| SocketAddr::new(ip, usual.port())))
            .or(text.trim_start_matches(':').parse().ok().map(|port| SocketAddr::new(usual.ip(), port)))
            .ok_or_else(|| {
                format!("{text:?} is no address to listen on; one looks like {usual} or [::]:{DEFAULT_PORT}")
            })
    }

    /// # Errors
    /// When the file cannot be read, or a setting is misspelt or out of range.
    pub fn load(file: &Path) -> Result<Self, FileProblem> {
        let text = read_text(file)?;
        let checked =
            |config: Self| config.check().map_err(|it| text::point_at_entry(it, &text)).map(|()| config);
        text::parse(&text).and_then(checked).map_err(FileProblem::of(file))
    }

    fn check(&self) -> Result<(), Problem> {
        let ranges = [
            ("name", self.name.trim().chars().count(), limits::ROOM_NAME_CHARS, " characters"),
            ("most_rooms", self.most_rooms, MOST_ROOMS, ""),
            ("connections_per_address", self.connections_per_address, MOST_ROOMS * limits::MEMBERS, ""),
        ];
        match ranges.into_iter().find(|&(_, given, most, _)| !(1..=most).contains(&given)) {
            Some((field, _, most, unit)) => {
                Err(Problem::error("bad_value", format!("{field}: must be 1 to {most}{unit}")))
            }
            None => Ok(()),
        }
    }
}
