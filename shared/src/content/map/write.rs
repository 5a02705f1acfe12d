//! Writes a map file: a line for each row and each object, so that edits merge in version control.

use std::fmt::{self, Write};

use super::{Map, MapSeat, Object, VERSION, mission::one_line};
use crate::content::{Settings, Value};

/// A map with more rows than this has comments that keep a merge by lines true. Its rows are numbered, since
/// a run of equal ones could slide. Its objects are in this many bands, since additions with no line between
/// them would conflict however far apart they stand.
const BANDS: i32 = 8;
const BAND_COMMENT: &str = "// From row ";
const ROW_COMMENT: &str = "// ";

impl Map {
    /// The text of the map's file. Equal maps give equal bytes.
    pub fn to_ron(&self) -> String {
        let mut text = String::with_capacity(self.size.area() + 64 * self.object_count + 1024);
        self.write(&mut text).expect("writing to a string cannot fail");
        text
    }

    /// A line of a map's file, less any comment of the sort that saving writes by itself.
    pub fn without_own_comment(line: &str) -> &str {
        let before_number = line.trim_end().trim_end_matches(|it: char| it.is_ascii_digit());
        [BAND_COMMENT, ROW_COMMENT]
            .iter()
            .find_map(|opening| before_number.strip_suffix(opening))
            .unwrap_or(line)
    }

    fn write(&self, out: &mut String) -> fmt::Result {
        writeln!(out, "Map(\n    version: {VERSION},\n    game: {},", quoted(&self.game))?;
        let about = &self.about;
        let texts = [
            ("title", &about.title),
            ("author", &about.author),
            ("licence", &about.licence),
            ("description", &about.description),
        ];
        for (field, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            writeln!(out, "    {field}: {},", quoted(text))?;
        }
        let size = self.slice_size();
        writeln!(out, "    size: ({}, {}),", size.width, size.height)?;
        if self.slices > 1 {
            writeln!(out, "    slices: {},", self.slices)?;
        }
        if let Some(settings) = settings_field(&self.settings) {
            writeln!(out, "    {settings},")?;
        }
        writeln!(out, "    seats: [")?;
        self.seats.iter().try_for_each(|seat| writeln!(out, "        ({}),", seat_fields(seat)))?;
        writeln!(out, "    ],\n    legend: {{")?;
        for (letter, name) in &self.legend {
            writeln!(out, "        '{}': {},", letter.as_char(), quoted(name))?;
        }
        writeln!(out, "    }},\n    terrain: [")?;
        let is_tall = self.size.height > BANDS;
        for (row, y) in self.terrain.iter().zip(0..) {
            if y > 0 && y % size.height == 0 {
                out.push('\n');
            }
            out.push_str("        \"");
            out.extend(row.iter().map(|letter| letter.as_char()));
            if is_tall { writeln!(out, "\", {ROW_COMMENT}{y}") } else { writeln!(out, "\",") }?;
        }
        writeln!(out, "    ],\n    objects: [")?;
        let mut bands = (0..BANDS).map(|band| band * self.size.height / BANDS).filter(|_| is_tall).peekable();
        for (row, y) in self.objects.iter().zip(0..) {
            if bands.next_if_eq(&y).is_some() {
                writeln!(out, "        {BAND_COMMENT}{y}")?;
            }
            row.iter().try_for_each(|object| write_object(out, self, object))?;
        }
        writeln!(out, "    ],")?;
        self.mission.write(out)?;
        writeln!(out, ")")
    }
}

fn quoted(text: &str) -> String {
    ron::to_string(text).expect("any string can be written")
}

fn settings_field(settings: &Settings) -> Option<String> {
    let entry = |(name, value): (&crate::content::Name, &Value)| match value {
        Value::Choice(choice) => format!("{}: {}", quoted(name), quoted(choice)),
        plain => format!("{}: {plain}", quoted(name)),
    };
    let entries: Vec<String> = settings.iter().map(entry).collect();
    (!entries.is_empty()).then(|| format!("settings: {{{}}}", entries.join(", ")))
}

fn seat_fields(seat: &MapSeat) -> String {
    let team = seat.team.map(|team| format!("team: {}", team.0));
    let technology = seat.supply.technology.as_ref().map(|kinds| format!("technology: {}", one_line(kinds)));
    let stock = seat.supply.stock.as_ref().map(|stock| format!("stock: {}", one_line(stock)));
    [team, settings_field(&seat.settings), technology, stock]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

fn write_object(out: &mut String, map: &Map, object: &Object) -> fmt::Result {
    let (at, slice) = map.unstacked(object.at);
    write!(out, "        (kind: {}", quoted(&object.kind))?;
    if let Some(name) = &object.name {
        write!(out, ", name: {}", quoted(name))?;
    }
    write!(out, ", at: {at}")?;
    if map.slices > 1 {
        write!(out, ", slice: {slice}")?;
    }
    if let Some(seat) = object.seat {
        write!(out, ", seat: {}", seat.0)?;
    }
    if object.facing_degrees != 0 {
        write!(out, ", facing: {}", object.facing_degrees)?;
    }
    if object.health_percent != 100 {
        write!(out, ", health: {}", object.health_percent)?;
    }
    if let Some(settings) = settings_field(&object.settings) {
        write!(out, ", {settings}")?;
    }
    writeln!(out, "),")
}
