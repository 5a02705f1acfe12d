//! All of Barchan that touches files and sockets but needs no window or sound card.

pub mod bench;
pub mod check;
pub mod cli;
pub mod depict;
pub mod ground;
pub mod import;
pub mod info;
pub mod ladder;
pub mod net;
pub mod options;
pub mod playtest;
pub mod project;
pub mod rules;
pub mod sound;
pub mod store;
pub mod tmx;
pub mod update;
mod web;
