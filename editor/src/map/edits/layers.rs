//! The layers of a map: its terrain, and each group of objects.

use std::collections::BTreeSet;

use barchan::{t, text};
use barchan_shared::content::{Name, schema::Schema};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Terrain,
    Group(Name),
}

impl Layer {
    pub fn all(schema: &Schema) -> BTreeSet<Self> {
        schema.kinds.iter().map(|kind| Self::Group(kind.group.clone())).chain([Self::Terrain]).collect()
    }

    /// `None` for an unknown kind, which always shows and can always be removed.
    pub fn of_kind(kind: &str, schema: &Schema) -> Option<Self> {
        schema.kind(kind).map(|kind| Self::Group(kind.group.clone()))
    }

    pub fn label(&self) -> String {
        match self {
            Self::Terrain => t!("terrain"),
            Self::Group(group) => text::name_of("group", group),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layers {
    pub hidden: BTreeSet<Layer>,
    pub locked: BTreeSet<Layer>,
}

impl Layers {
    /// Whether tools may touch it. Nobody means to change what they cannot see.
    pub fn is_open(&self, layer: &Layer) -> bool {
        !self.hidden.contains(layer) && !self.locked.contains(layer)
    }

    pub fn is_kind_open(&self, kind: &str, schema: &Schema) -> bool {
        Layer::of_kind(kind, schema).is_none_or(|layer| self.is_open(&layer))
    }
}
