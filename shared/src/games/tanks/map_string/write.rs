//! Makes a map string from a map.

use super::{RECTANGLES, read};
use crate::{
    content::{
        Problem,
        map::{Map, Object},
    },
    games::tanks::{BASE, Field, Mode, Options, PIECE, Rules, SPAWN, START, Tanks, arrivals::objects},
    math::{BitGrid, Cell, CellRect, Size},
    sim::Ruleset,
};

/// The most that two digits hold.
const LARGEST: i32 = 99;

fn refusal(cause: impl std::fmt::Display) -> Problem {
    Problem::error("cannot_export", format!("a map string cannot hold this map: {cause}"))
}

fn record(letter: char, numbers: &[i32]) -> String {
    numbers.iter().fold(letter.to_string(), |text, number| format!("{text}{number:02}"))
}

/// The string, and a warning that lists what it cannot hold besides the map's title and description.
///
/// # Errors
/// When the map is another game's, is not square, or has a number past two digits.
pub fn write(rules: &Rules, map: &Map) -> Result<(String, Option<Problem>), Problem> {
    let (size, schema) = (map.size(), Tanks::schema(rules));
    if map.game.as_str() != Tanks::NAME {
        return Err(refusal(format_args!("it is for {}, and map strings are Tank War's", map.game)));
    } else if size.width != size.height || size.width > LARGEST {
        return Err(refusal(format_args!("it is {size}, and must be a square of up to {LARGEST} cells")));
    } else if let Some(problem) = schema.check(map).into_iter().next() {
        return Err(problem);
    }
    let (options, field) = (Options::of(rules, &map.settings), Field::of(map));
    let mut text = record('a', &[size.width]);
    let mut kinds = RECTANGLES;
    kinds.sort_unstable();
    for (letter, name) in kinds {
        let is_it = map.terrain_lookup(|terrain| terrain.as_str() == name);
        for cells in rectangles(&field, BitGrid::from_fn(size, is_it)) {
            text += &record(letter, &[cells.min.x, cells.min.y, cells.size().width, cells.size().height]);
        }
    }
    let places = |letter, kind| {
        let mut all: Vec<&Object> = objects(map, kind).collect();
        all.sort_by_key(|object| object.seat);
        all.into_iter().map(|object| record(letter, &[object.at.x, object.at.y])).collect::<String>()
    };
    if options.mode == Mode::CoOp {
        if options.total > LARGEST as u32 {
            return Err(refusal(format_args!("it has {} enemies, and {LARGEST} is the most", options.total)));
        }
        text += &places('f', SPAWN);
        let types = options.enemies.iter().filter_map(|&id| Some(('i', rules[id].enemy_type?)));
        let figures = [('g', options.total), ('h', options.at_once)].into_iter().chain(types);
        text.extend(figures.map(|(letter, number)| record(letter, &[number as i32])));
    }
    text.extend([places('j', START), places('k', BASE), "z".to_owned()]);

    let (back, _) = read(rules, &text).map_err(refusal)?;
    let changed =
        schema.map_settings.iter().filter(|it| it.value_in(&map.settings) != it.value_in(&back.settings));
    let mut lost: Vec<_> = changed.map(|info| format!("the setting {:?}", info.name)).collect();
    lost.extend((map.seats() != back.seats()).then(|| "the seats' teams and settings".to_owned()));
    lost.extend(
        map.objects().ne(back.objects()).then(|| "the objects' facings, owners and names".to_owned()),
    );
    let warning =
        || Problem::warning("export_skipped", format!("a map string has no place for {}", lost.join(", ")));
    Ok((text, (!lost.is_empty()).then(warning)))
}

/// Covers the cells with rectangles. Those of brick keep in step with its pieces.
fn rectangles(field: &Field, mut left: BitGrid) -> Vec<CellRect> {
    let mut found = Vec::new();
    for corner in field.size().rect().cells() {
        if !left.contains(corner) {
            continue;
        }
        let fits = |cell: Cell| {
            let in_step = cell.shifted(-((cell.x - corner.x) % PIECE), -((cell.y - corner.y) % PIECE));
            left.contains(cell) && field.piece_at(cell).is_none_or(|piece| piece == in_step)
        };
        let width = (1..).find(|&east| !fits(corner.shifted(east, 0))).unwrap_or(1);
        let height =
            (1..).find(|&south| !(0..width).all(|east| fits(corner.shifted(east, south)))).unwrap_or(1);
        let cells = CellRect::new(corner, Size::new(width, height));
        cells.cells().for_each(|cell| left.set(cell, false));
        found.push(cells);
    }
    found
}
