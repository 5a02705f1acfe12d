//! Makes a map from a map string.

use super::{
    RECTANGLES,
    records::{self, Record},
};
use crate::{
    content::{
        Problem, Value,
        map::{Map, MapSeat, Object, Seat},
        schema::Schema,
    },
    games::tanks::{
        BASE, Field, PIECE, Rules, SPAWN, START, Tanks,
        options::{AT_ONCE, MODE, TOTAL, VERSUS},
    },
    math::{Cell, CellRect, Grid, Size},
    sim::Ruleset,
};

fn lettered(records: &[Record], letter: char) -> impl Iterator<Item = &Record> + Clone {
    records.iter().filter(move |record| record.letter == letter)
}

/// The number in the record of a kind that a map has one of.
fn single(records: &[Record], letter: char) -> Result<Option<i32>, Problem> {
    let Some(first) = lettered(records, letter).next() else { return Ok(None) };
    match lettered(records, letter).find(|other| other.numbers != first.numbers) {
        Some(other) => Err(other.error(format_args!("an earlier record gives {}", first.numbers[0]))),
        None if first.numbers[0] == 0 => Err(first.error("the number must be 1 or more")),
        None => Ok(Some(first.numbers[0])),
    }
}

fn missing(letter: char, meaning: &str) -> Problem {
    Problem::error("missing_record", format!("there is no record \"{letter}\", which gives {meaning}"))
}

/// The map, and warnings of all that was changed on the way. Several starts are several seats, and with no spawn
/// they play versus, each with the base that comes in its place among the bases.
///
/// # Errors
/// The first record that is damaged or missing.
pub fn read(rules: &Rules, text: &str) -> Result<(Map, Vec<Problem>), Problem> {
    let (records, tail) = records::split(text)?;
    let side = single(&records, 'a')?.ok_or_else(|| missing('a', "the field's size"))?;
    let (schema, mut map) = (Tanks::schema(rules), Tanks::blank_map(rules, Size::new(side, side))?);
    let mut warnings = paint(&mut map, &schema, &records);
    let is_versus = lettered(&records, 'f').next().is_none() && lettered(&records, 'j').count() > 1;
    place(&mut map, &schema, &records, is_versus)?;
    if is_versus {
        map.settings.set(MODE, Value::Choice(VERSUS.into()));
    } else {
        muster(&mut map, rules, &records)?;
    }
    warnings.extend(
        tail.map(|pos| Problem::warning("import_skipped", "all after the closing z is skipped").in_text(pos)),
    );
    Ok((map, warnings))
}

fn paint(map: &mut Map, schema: &Schema, records: &[Record]) -> Vec<Problem> {
    let (mut warnings, mut pieces) = (Vec::new(), Grid::filled(map.size(), None));
    for (letter, name) in RECTANGLES {
        for (record, info) in lettered(records, letter).filter_map(|it| Some((it, schema.terrain(name)?))) {
            let [x, y, width, height] = record.numbers[..] else { continue };
            let given = CellRect::new(Cell::new(x, y), Size::new(width, height));
            let cells = given.intersection(map.size().rect());
            if cells.size().area() != given.size().area() {
                warnings.push(
                    record.warning(format_args!("what lies outside the {} field is left out", map.size())),
                );
            }
            map.paint(&info.terrain, cells.cells());
            for cell in cells.cells().filter(|_| letter == 'b') {
                pieces[cell] = Some((cell.shifted(-((cell.x - x) % PIECE), -((cell.y - y) % PIECE)), record));
            }
        }
    }
    // A map holds cells and not rectangles, which only shows where they touch out of step.
    let field = Field::of(map);
    let relaid = map.size().rect().cells().find_map(|cell| {
        pieces[cell].filter(|&(corner, _)| field.piece_at(cell).is_some_and(|laid| laid != corner))
    });
    let cause =
        "it touches other brick or metal out of step, so its pieces are laid from the wall's own corner";
    warnings.extend(relaid.map(|(_, record)| record.warning(cause)));
    warnings
}

fn place(map: &mut Map, schema: &Schema, records: &[Record], is_versus: bool) -> Result<(), Problem> {
    lettered(records, 'j').next().ok_or_else(|| missing('j', "the player's start"))?;
    for (letter, kind) in [('j', START), ('f', SPAWN), ('k', BASE)] {
        for (index, record) in lettered(records, letter).enumerate() {
            let seat = match kind {
                START => Some(map.add_seat(MapSeat::default()).map_err(|problem| record.error(problem))?),
                BASE if is_versus => Seat::all(map.seats().len()).nth(index),
                _ => None,
            };
            let object = Object::new(kind, Cell::new(record.numbers[0], record.numbers[1]), seat);
            if !map.size().contains(schema.footprint(&object).end.shifted(-1, -1)) {
                return Err(record.error(format_args!("the {kind} does not fit on the {} field", map.size())));
            }
            map.add_object(object).map_err(|problem| record.error(problem))?;
        }
    }
    Ok(())
}

fn muster(map: &mut Map, rules: &Rules, records: &[Record]) -> Result<(), Problem> {
    for (letter, setting, meaning) in
        [('g', TOTAL, "the number of enemies"), ('h', AT_ONCE, "the number at once")]
    {
        map.settings
            .set(setting, Value::Number(single(records, letter)?.ok_or_else(|| missing(letter, meaning))?));
    }
    let types = lettered(records, 'i').map(|record| (record, Some(record.numbers[0].unsigned_abs())));
    types.clone().next().ok_or_else(|| missing('i', "a type of enemy"))?;
    if let Some((record, _)) =
        types.clone().find(|&(_, given)| rules.tanks.iter().all(|it| it.enemy_type != given))
    {
        let known: Vec<_> =
            rules.tanks.iter().filter_map(|model| Some(model.enemy_type?.to_string())).collect();
        return Err(
            record.error(format_args!("there is no such enemy type; the types are {}", known.join(", ")))
        );
    }
    for (_, model) in rules.for_enemies() {
        map.settings
            .set(model.name.clone(), Value::Flag(types.clone().any(|(_, it)| it == model.enemy_type)));
    }
    Ok(())
}
