//! End-to-end tests, which drive the game and the editor through their real widgets.
#![cfg(test)]

mod bad_maps;
mod content;
mod crashes;
mod driver;
mod editing;
mod gomoku;
mod layout;
mod map_design;
mod menus;
mod messages;
mod missions;
#[cfg(target_os = "linux")]
mod network;
mod options;
mod saves;
mod senses;
mod skirmish;
mod snake;
mod strategy;
mod whole_loop;
