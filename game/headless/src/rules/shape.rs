//! What a game's rules may hold, read from the JSON schema that their types give.

use std::ops::RangeInclusive;

use barchan_shared::{games::Game, sim::Ruleset, with_ruleset};
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::{Datum, Part};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Not for a designer to change.
    Fixed,
    Flag,
    Whole(RangeInclusive<i64>),
    Decimal(RangeInclusive<f64>),
    Letter,
    /// With the lists whose entries it names, the most telling first.
    Text(Vec<String>),
    List(Box<Shape>),
    Tuple(Vec<Shape>),
    Record(Vec<Field>),
    /// One of these variants, each with the shape of any value that it has.
    Choice(Vec<(String, Option<Shape>)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub about: String,
    pub shape: Shape,
    pub presence: Presence,
    /// Whether it is a list that gains the copy of any entry that it names.
    pub takes_copies: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Presence {
    Required,
    /// It can have no value at all.
    Optional,
    /// It has this value if it is left out.
    Usually(Datum),
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn allows_null(schema: &Value) -> bool {
    items(&schema["type"]).any(|it| it == "null") || items(&schema["anyOf"]).any(|it| it["type"] == "null")
}

impl Field {
    fn read(name: &str, schema: &Value, is_required: bool) -> Self {
        let shape = Shape::read(schema);
        let presence = match &schema["default"] {
            _ if allows_null(schema) => Presence::Optional,
            _ if is_required => Presence::Required,
            Value::Number(number) => Presence::Usually(Datum::word(number.as_f64().unwrap_or_default())),
            Value::Bool(flag) => Presence::Usually(Datum::word(flag)),
            _ => Presence::Usually(shape.blank(&|_| None)),
        };
        let about = schema["description"].as_str().unwrap_or_default().replace('\n', " ");
        Self { name: name.to_owned(), about, shape, presence, takes_copies: schema["takes_copies"] == true }
    }
}

impl Shape {
    pub fn of(game: Game) -> Self {
        let generator =
            SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true).into_generator();
        Self::read(
            with_ruleset!(game, R => generator.into_root_schema_for::<<R as Ruleset>::Rules>()).as_value(),
        )
    }

    fn read(schema: &Value) -> Self {
        if let Some(present) = items(&schema["anyOf"]).next() {
            return Self::read(present);
        }
        if ["oneOf", "enum"].iter().any(|key| schema[key].is_array()) {
            return Self::Choice(Self::variants(schema));
        }
        let kind = items(&schema["type"]).next().unwrap_or(&schema["type"]).as_str();
        let bound = |key: &str, widest: i32| schema[key].as_f64().unwrap_or(widest.into());
        let (least, most) = (bound("minimum", i32::MIN), bound("maximum", i32::MAX));
        match kind.unwrap_or_default() {
            "boolean" => Self::Flag,
            "integer" => Self::Whole(least as i64..=most as i64),
            "number" => Self::Decimal(least..=most),
            "string" if schema["maxLength"] == 1 => Self::Letter,
            "string" => {
                Self::Text(items(&schema["names"]).filter_map(Value::as_str).map(Into::into).collect())
            }
            "array" if schema["prefixItems"].is_array() => {
                Self::Tuple(items(&schema["prefixItems"]).map(Self::read).collect())
            }
            "array" => Self::List(Box::new(Self::read(&schema["items"]))),
            "object" => {
                let is_required = |name: &String| items(&schema["required"]).any(|it| it == name);
                let fields = schema["properties"].as_object().into_iter().flatten();
                Self::Record(fields.map(|(name, it)| Field::read(name, it, is_required(name))).collect())
            }
            _ => Self::Fixed,
        }
    }

    fn variants(schema: &Value) -> Vec<(String, Option<Self>)> {
        let plain = items(&schema["enum"]).chain([&schema["const"]]).filter_map(Value::as_str);
        let filled = schema["properties"].as_object().into_iter().flatten();
        let own = plain.map(|name| (name.to_owned(), None));
        let own = own.chain(filled.map(|(name, it)| (name.clone(), Some(Self::read(it)))));
        own.chain(items(&schema["oneOf"]).flat_map(Self::variants)).collect()
    }

    pub fn fields(&self) -> &[Field] {
        if let Self::Record(fields) = self { fields } else { &[] }
    }

    /// The lists whose entries it names, or its own entries do.
    pub fn lists(&self) -> &[String] {
        match self {
            Self::Text(lists) => lists,
            Self::List(entry) => entry.lists(),
            _ => &[],
        }
    }

    /// The shape of its entries, if it is a list of records with names.
    pub fn entry(&self) -> Option<&Self> {
        let Self::List(entry) = self else { return None };
        entry.fields().iter().any(|field| field.name == "name").then_some(entry)
    }

    /// A value to start from. `first_in` gives a name from a list.
    pub fn blank(&self, first_in: &dyn Fn(&str) -> Option<String>) -> Datum {
        match self {
            Self::Fixed => Datum::word(1),
            Self::Flag => Datum::word(false),
            Self::Whole(range) => Datum::word(1.clamp(*range.start(), *range.end())),
            Self::Decimal(range) => Datum::word(1_f64.clamp(*range.start(), *range.end())),
            Self::Letter => Datum::word("'?'"),
            Self::Text(lists) => {
                Datum::quoted(lists.first().and_then(|it| first_in(it)).as_deref().unwrap_or("new"))
            }
            Self::List(_) => Datum::within(['[', ']'], Vec::<Part>::new()),
            Self::Tuple(shapes) => Datum::within(['(', ')'], shapes.iter().map(|it| it.blank(first_in))),
            Self::Record(fields) => {
                let required = fields.iter().filter(|field| field.presence == Presence::Required);
                let part = |it: &Field| Part { key: Some(it.name.clone()), value: it.shape.blank(first_in) };
                Datum::within(['(', ')'], required.map(part))
            }
            Self::Choice(variants) => match variants.first() {
                Some((name, Some(record @ Self::Record(_)))) => {
                    Datum { head: name.clone(), ..record.blank(first_in) }
                }
                Some((name, Some(value))) => {
                    Datum { head: name.clone(), ..Datum::within(['(', ')'], [value.blank(first_in)]) }
                }
                plain => Datum::word(plain.map_or("", |(name, _)| name)),
            },
        }
    }

    /// Calls `visit` with each field at any depth, and then with each name of something, with its lists.
    pub fn walk(&self, datum: &mut Datum, visit: &mut dyn FnMut(Visit<'_>, &mut Datum)) {
        match self {
            Self::Text(lists) if !lists.is_empty() => visit(Visit::Name(lists), datum),
            Self::List(shape) => datum.parts.iter_mut().for_each(|part| shape.walk(&mut part.value, visit)),
            Self::Tuple(shapes) => {
                shapes
                    .iter()
                    .zip(&mut datum.parts)
                    .for_each(|(shape, part)| shape.walk(&mut part.value, visit));
            }
            Self::Record(fields) => {
                for field in fields.iter().filter(|field| field.shape.entry().is_none()) {
                    let Some(value) = datum.field_mut(&field.name) else { continue };
                    visit(Visit::Field(field), value);
                    field.shape.walk(value, visit);
                }
            }
            Self::Choice(variants) => match variants.iter().find(|(name, _)| *name == datum.head) {
                Some((_, Some(record @ Self::Record(_)))) => record.walk(datum, visit),
                Some((_, Some(shape))) => {
                    datum.parts.iter_mut().for_each(|it| shape.walk(&mut it.value, visit))
                }
                _ => {}
            },
            _ => {}
        }
    }
}

/// What [`Shape::walk`] has come to. It stays out of lists of named entries.
#[derive(Clone, Copy)]
pub enum Visit<'a> {
    Field(&'a Field),
    Name(&'a [String]),
}
