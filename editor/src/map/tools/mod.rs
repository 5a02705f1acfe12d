//! The tools and their settings. Tools own gestures; the document owns history.

mod gestures;
mod selection;
mod strokes;

use barchan::t;
use barchan_shared::{
    content::{
        map::{Map, Object, Seat, TerrainName},
        schema::{KindInfo, Schema},
    },
    math::{Cell, CellRect},
};
use egui::Key;

pub use self::gestures::{Drag, Gesture};
use super::edits::{Area, Brush, Orientation, Stamp, Symmetry, Tip};
use crate::icons::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Place,
    /// Paints a terrain, or lays the stamp that it holds.
    Brush,
    Fill,
    Shape,
    Scatter,
    Erase,
    Marquee,
    Wand,
    Region,
    /// Adds a seat, and places what it starts with.
    Seat,
}

impl Tool {
    /// Those on the toolbar, with Tiled's keys where it has them.
    pub const KEYED: &[(Self, Key, Icon)] = &[
        (Self::Select, Key::S, Icon::POINTER),
        (Self::Place, Key::O, Icon::HOUSE),
        (Self::Brush, Key::B, Icon::BRUSH),
        (Self::Fill, Key::F, Icon::BUCKET),
        (Self::Shape, Key::P, Icon::SHAPES),
        (Self::Scatter, Key::D, Icon::SCATTER),
        (Self::Erase, Key::E, Icon::ERASER),
        (Self::Marquee, Key::R, Icon::MARQUEE),
        (Self::Wand, Key::W, Icon::WAND),
        (Self::Region, Key::T, Icon::REGION),
    ];

    /// Its name, and how it is used.
    pub fn words(self) -> (String, String) {
        match self {
            Self::Select => (t!("tool-select"), t!("tool-select.about")),
            Self::Place => (t!("tool-place"), t!("tool-place.about")),
            Self::Brush => (t!("tool-brush"), t!("tool-brush.about")),
            Self::Fill => (t!("tool-fill"), t!("tool-fill.about")),
            Self::Shape => (t!("tool-shape"), t!("tool-shape.about")),
            Self::Scatter => (t!("tool-scatter"), t!("tool-scatter.about")),
            Self::Erase => (t!("tool-erase"), t!("tool-erase.about")),
            Self::Marquee => (t!("tool-marquee"), t!("tool-marquee.about")),
            Self::Wand => (t!("tool-wand"), t!("tool-wand.about")),
            Self::Region => (t!("tool-region"), t!("tool-region.about")),
            Self::Seat => (t!("add-seat"), t!("add-seat.about")),
        }
    }
}

/// What shapes and scatter put down: whichever was chosen last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Terrain,
    Objects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Rectangle,
    Ellipse,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erased {
    Objects,
    Terrain,
    Both,
}

/// A stamp on the brush.
pub struct HeldStamp {
    pub stamp: Stamp,
    pub orientation: Orientation,
    /// Whether its objects go to the chosen seat, in place of keeping their owners.
    pub changes_owner: bool,
}

pub struct Tools {
    pub tool: Tool,
    pub terrain: TerrainName,
    pub kind: KindInfo,
    pub material: Material,
    pub brush: Brush,
    pub held: Option<HeldStamp>,
    pub figure: Figure,
    pub is_hollow: bool,
    pub density_percent: u32,
    pub erased: Erased,
    pub symmetry: Symmetry,
    /// Who gets new objects.
    pub owner: Option<Seat>,
    pub facing_degrees: u16,
    /// The selected objects, in order.
    pub selected: Vec<Object>,
    /// The selected cells. If there are any, painting keeps to them.
    pub area: Area,
    pub gesture: Option<Gesture>,
    pub is_shift_down: bool,
    /// Where the last stroke ended, which is where a line drawn with Shift starts.
    stroke_end: Option<Cell>,
    /// Gives each stroke of scatter a pattern of its own.
    strokes: u64,
}

impl Tools {
    pub fn new(schema: &Schema, map: &Map) -> Self {
        let is_blank = map.object_count() == 0 && map.legend().count() == 1;
        Self {
            tool: if is_blank { Tool::Brush } else { Tool::Select },
            terrain: schema.terrains[1.min(schema.terrains.len() - 1)].terrain.clone(),
            kind: schema.kinds[0].clone(),
            material: Material::Terrain,
            brush: Brush { width: (1 + map.size().width / 40 * 2).min(9), tip: Tip::Round },
            held: None,
            figure: Figure::Rectangle,
            is_hollow: false,
            density_percent: 15,
            erased: Erased::Objects,
            symmetry: Symmetry::Off,
            owner: Seat::all(map.seats().len()).next(),
            facing_degrees: 180,
            selected: Vec::new(),
            area: Area::default(),
            gesture: None,
            is_shift_down: false,
            stroke_end: None,
            strokes: 0,
        }
    }

    /// Lets go of whatever an undo has taken from the map.
    pub fn follow(&mut self, map: &Map) {
        self.selected.retain(|object| map.objects_in(CellRect::around(object.at, 0)).any(|it| it == object));
        self.owner = self.owner.and_then(|owner| Seat::all(map.seats().len()).take(owner.index() + 1).last());
        if !self.symmetry.suits(map.slice_size()) {
            self.symmetry = Symmetry::HalfTurn;
        }
    }

    /// Keeps to a kind and a terrain that the rules still have.
    pub fn follow_schema(&mut self, schema: &Schema) {
        self.kind = schema.kind(&self.kind.name).unwrap_or(&schema.kinds[0]).clone();
        self.terrain = schema.terrain(&self.terrain.name).unwrap_or(&schema.terrains[0]).terrain.clone();
    }

    /// The rest of the drag in progress, if any, does nothing.
    pub const fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub const fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn select_nothing(&mut self) {
        (self.selected, self.area) = Default::default();
    }

    pub const fn has_selection(&self) -> bool {
        !self.selected.is_empty() || !self.area.is_empty()
    }

    /// The stamp that a click would lay.
    pub fn stamp(&self) -> Option<&HeldStamp> {
        self.held.as_ref().filter(|_| self.tool == Tool::Brush)
    }

    pub fn hold(&mut self, stamp: Stamp, changes_owner: bool) {
        self.select_nothing();
        self.held = Some(HeldStamp { stamp, orientation: Orientation::UPRIGHT, changes_owner });
        (self.tool, self.stroke_end) = (Tool::Brush, None);
    }

    pub fn choose_terrain(&mut self, terrain: TerrainName) {
        (self.terrain, self.material, self.held) = (terrain, Material::Terrain, None);
        if !matches!(self.tool, Tool::Fill | Tool::Shape | Tool::Scatter) {
            self.tool = Tool::Brush;
        }
    }

    /// Shapes go on only with what joins up, such as walls: nobody wants a rectangle of refineries.
    pub fn choose_kind(&mut self, kind: KindInfo) {
        let keeps_tool = match self.tool {
            Tool::Shape => kind.joins,
            Tool::Scatter => kind.is_mobile,
            _ => false,
        };
        self.tool = if keeps_tool { self.tool } else { Tool::Place };
        (self.kind, self.material) = (kind, Material::Objects);
    }

    /// What the tool in hand puts down, if it is a terrain or a kind of object.
    pub fn puts_down(&self) -> Option<Material> {
        match self.tool {
            Tool::Brush if self.held.is_none() => Some(Material::Terrain),
            Tool::Fill => Some(Material::Terrain),
            Tool::Place => Some(Material::Objects),
            Tool::Shape if !self.kind.joins => Some(Material::Terrain),
            Tool::Shape | Tool::Scatter => Some(self.material),
            _ => None,
        }
    }

    pub fn hint(&self) -> String {
        if self.stamp().is_some() { t!("stamp-hint") } else { self.tool.words().1 }
    }
}
