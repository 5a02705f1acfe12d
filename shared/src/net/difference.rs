//! Finds the first field in which two states differ.

use ciborium::Value;
use serde::Serialize;

/// Its path and both values, as in `units[3].health: 10 here, 12 in the room`.
pub fn first_difference<T: Serialize>(own: &T, rooms: &T) -> Option<String> {
    let tree = |state| Value::serialized(state).expect("the model's types encode");
    Some(within(&tree(own), &tree(rooms))?.trim_start_matches('.').to_owned())
}

fn within(own: &Value, rooms: &Value) -> Option<String> {
    let lengths = |own: usize, rooms: usize| {
        (own != rooms).then(|| format!(": {own} entries here, {rooms} in the room"))
    };
    match (own, rooms) {
        (Value::Array(own), Value::Array(rooms)) => {
            let mut pairs = own.iter().zip(rooms).enumerate();
            let entry = pairs.find_map(|(at, (own, rooms))| Some(format!("[{at}]{}", within(own, rooms)?)));
            entry.or_else(|| lengths(own.len(), rooms.len()))
        }
        (Value::Map(own), Value::Map(rooms)) => {
            let field = own.iter().zip(rooms).find_map(|((key, own), (rooms_key, rooms))| {
                within(key, rooms_key).or_else(|| Some(format!(".{}{}", brief(key), within(own, rooms)?)))
            });
            field.or_else(|| lengths(own.len(), rooms.len()))
        }
        (Value::Bytes(own), Value::Bytes(rooms)) => {
            let at = own.iter().zip(rooms).position(|(own, rooms)| own != rooms);
            at.map(|at| format!("[{at}]: {} here, {} in the room", own[at], rooms[at]))
                .or_else(|| lengths(own.len(), rooms.len()))
        }
        _ => (own != rooms).then(|| format!(": {} here, {} in the room", brief(own), brief(rooms))),
    }
}

fn brief(value: &Value) -> String {
    match value {
        Value::Integer(number) => i128::from(*number).to_string(),
        Value::Bool(flag) => flag.to_string(),
        Value::Text(text) => text.clone(),
        Value::Null => "nothing".to_owned(),
        Value::Map(fields) if fields.len() == 1 => brief(&fields[0].0),
        _ => "something".to_owned(),
    }
}
