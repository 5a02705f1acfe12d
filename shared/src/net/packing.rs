//! A game's own part of the wire: its actions, turns and states as bytes.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;

use super::wire::senseless;
use crate::{
    content::{Problem, limits},
    sim::{Setup, Tick, Turn, check_actions},
};

/// A player waits for this, and higher levels take several times as long for a few percent.
const COMPRESSION_LEVEL: u8 = 1;

pub fn pack(value: &impl Serialize) -> ByteBuf {
    postcard::to_vec(value).expect("the model's types have their lengths up front").into()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    postcard::from_bytes(bytes).map_err(|_| senseless())
}

/// The tick is left out, since turns come in order.
pub fn pack_turn<O: Serialize>(Turn { actions, checksum, .. }: &Turn<O>) -> ByteBuf {
    if actions.is_empty() && checksum.is_none() { ByteBuf::new() } else { pack(&(actions, checksum)) }
}

pub fn unpack_turn<O: DeserializeOwned>(bytes: &[u8], tick: Tick, setup: &Setup) -> Result<Turn<O>, Problem> {
    let (actions, checksum): (Vec<_>, _) = if bytes.is_empty() { Default::default() } else { unpack(bytes)? };
    check_actions(setup, &actions)?;
    Ok(Turn { tick, actions, checksum })
}

pub fn pack_state(state: &impl Serialize) -> ByteBuf {
    compress_to_vec(&pack(state), COMPRESSION_LEVEL).into()
}

/// The state has yet to pass its game's check.
pub fn unpack_state<S: DeserializeOwned>(bytes: &[u8]) -> Result<S, Problem> {
    unpack(&decompress_to_vec_with_limit(bytes, limits::FILE_BYTES as usize).map_err(|_| senseless())?)
}
