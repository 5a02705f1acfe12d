//! Reading and writing the text of a large map.

use barchan_shared::{
    content::{
        Problem,
        map::{Map, MapSeat, Object},
    },
    games::strategy::{Rules, Strategy},
    math::{Cell, Random, Size},
    sim::Ruleset,
};

use super::{Figures, figures, millis, timed};

const SIDE: i32 = 1024;
const OBJECTS: usize = 10_000;

/// Noise, with objects of every kind all over it.
///
/// # Errors
/// When it is past a limit.
pub fn large_map(rules: &Rules) -> Result<Map, Problem> {
    let (schema, mut random) = (Strategy::schema(rules), Random::new(1));
    let mut map = Map::new(Strategy::NAME, Size::new(SIDE, SIDE), &schema.terrains[0].terrain)?;
    let seat = map.add_seat(MapSeat::default())?;
    let mut anywhere = || Cell::new(random.between(0, SIDE - 1), random.between(0, SIDE - 1));
    for info in &schema.terrains {
        map.paint(
            &info.terrain,
            std::iter::repeat_with(&mut anywhere).take(Size::new(SIDE, SIDE).area() / 8),
        );
    }
    for kind in schema.kinds.iter().cycle().take(OBJECTS) {
        map.add_object(Object::new(kind.name.clone(), anywhere(), Some(seat)))?;
    }
    Ok(map)
}

/// # Errors
/// When the map does not read back.
pub fn map_file(map: &Map) -> Result<Figures, Problem> {
    let (text, write_time) = timed(|| map.to_ron());
    let (read, read_time) = timed(|| Map::from_ron(&text));
    Ok(figures! {
        "cells": map.size().area(),
        "objects": read?.object_count(),
        "bytes": text.len(),
        "read_ms": millis(read_time),
        "write_ms": millis(write_time),
    })
}
