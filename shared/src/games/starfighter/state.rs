//! All that changes in a match. Places are in the view, and count from its top left corner.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Bearing, Bounds, EnemyKind, FIRING_DEPTH, Firing, Group, ItemKind, Keys, Level, Outline, Pattern,
    ShotKind, Sweep, WallKind, Weapon,
};
use crate::{
    content::map::Seat,
    math::{Decimal, Offset, Random},
};

/// The sizes of the pools, which are set aside when a match is loaded. Nothing enters a full one.
pub const MOST_ENEMY_SHOTS: usize = 32_768;
pub const MOST_OWN_SHOTS: usize = 512;
pub const MOST_ENEMIES: usize = 256;
pub const MOST_WALLS: usize = u128::BITS as usize;
pub const MOST_ITEMS: usize = 64;
pub const MOST_WAVES: usize = 64;
pub const MOST_RECORDS: usize = 128;
pub const MOST_SHIPS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub level: Arc<Level>,
    pub(super) random: Random,
    pub rank: u8,
    pub phase: Phase,
    /// The far, near and wall layers.
    pub layers: [Scroll; 3],
    /// The script's next step.
    pub step: u16,
    /// For how many ticks that step has halted it.
    pub halted_ticks: u32,
    /// The column and the step to go back to.
    pub checkpoint: (u16, u16),
    /// No scene before this step is shown again.
    pub(super) scenes_seen: u16,
    /// The steps that set the backdrop and the music.
    pub backdrop: Option<u16>,
    pub music: Option<u16>,
    /// The step of the last caption or warning, and the ticks since.
    pub notice: Option<(u16, u16)>,
    pub(super) next_entry: u32,
    /// How many of each entry's wave have been destroyed.
    #[serde(with = "serde_bytes")]
    pub(super) kills: Vec<u8>,
    /// The entries that have given an extra life, which going back does not give again.
    pub(super) lives_given: Vec<u32>,
    pub(super) waves: Vec<Wave>,
    pub(super) next_id: u32,
    pub walls: Vec<Wall>,
    /// In the order of their ids, so that a carrier comes before its parts.
    pub enemies: Vec<Enemy>,
    pub enemy_shots: Vec<Shot>,
    pub own_shots: Vec<Shot>,
    pub items: Vec<Item>,
    pub ships: Vec<Ship>,
    pub losses: Vec<Loss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Flying,
    /// Play stands still for the scene of this step.
    Scene {
        step: u16,
        age: u32,
    },
    /// The level is cleared, and the ships fly off.
    Leaving {
        age: u32,
    },
    Won,
    Lost,
}

/// Speeds are in fixed-point units a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scroll {
    pub offset: i64,
    /// In the last tick.
    pub moved: i32,
    pub speed: i32,
    /// What the speed is easing towards.
    pub goal: i32,
}

/// The part of a wave that has yet to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Wave {
    pub entry: u32,
    pub at: Offset,
    pub to_come: u8,
    pub wait_ticks: u16,
}

/// Which ways something's movement and firing are reflected. Its sprite and outline follow `x` only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mirror {
    pub x: bool,
    pub y: bool,
}

impl Mirror {
    pub const fn offset(self, Offset { x, y }: Offset) -> Offset {
        Offset { x: if self.x { -x } else { x }, y: if self.y { -y } else { y } }
    }

    pub const fn turn(self, steps: i32) -> i32 {
        if self.x == self.y { steps } else { -steps }
    }

    pub const fn bearing(self, bearing: Bearing) -> Bearing {
        Bearing(if self.y { 1 << 15 } else { 0 }).turned(self.turn(bearing.0 as i32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Course {
    /// It moves with the walls.
    Anchored,
    Pattern(Pattern),
    /// One of the level's.
    Path(u16),
    /// Where this step of the script sends it.
    Sent(u16),
    /// As this part of the enemy with this id.
    Carried {
        by: u32,
        part: u8,
    },
}

/// The place and movement of a wall, an enemy or an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub at: Offset,
    /// In the last tick.
    pub moved: Offset,
    pub group: Option<Group>,
    pub mirror: Mirror,
    pub course: Course,
    /// Where its course began, and how many ticks ago.
    pub(super) origin: Offset,
    pub age: u32,
    pub(super) heading: Bearing,
    /// The step that changed its sprite.
    pub look: Option<u16>,
}

impl Body {
    pub(super) const fn new(at: Offset, course: Course, mirror: Mirror, group: Option<Group>) -> Self {
        let heading = mirror.bearing(Bearing::WEST);
        Self { at, moved: Offset::ZERO, group, mirror, course, origin: at, age: 0, heading, look: None }
    }

    pub(super) const fn take_course(&mut self, course: Course) {
        (self.course, self.origin, self.age) = (course, self.at, 0);
    }

    /// A place in the view as its outline has it, or the other way round.
    pub const fn faced(&self, offset: Offset) -> Offset {
        Mirror { y: false, ..self.mirror }.offset(offset)
    }

    pub fn bounds(&self, outline: &Outline) -> Bounds {
        Bounds::between(self.faced(outline.bounds().min), self.faced(outline.bounds().max)).shifted(self.at)
    }

    /// The last tick's sweep as its outline saw it, which has moved too.
    pub(super) fn seen(&self, sweep: Sweep) -> Sweep {
        Sweep {
            from: self.faced(sweep.from + self.moved - self.at),
            to: self.faced(sweep.to - self.at),
            ..sweep
        }
    }
}

/// How far a firing behaviour has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Gunner {
    /// The behaviour, and then those that it is repeating.
    pub frames: [Frame; FIRING_DEPTH],
    /// How many frames are in use; none when it has ended.
    pub depth: u8,
    pub wait_ticks: u16,
    /// Where the last shot went.
    pub last: Bearing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Frame {
    pub firing: Firing,
    pub act: u8,
    pub more_times: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall {
    pub kind: WallKind,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub kind: EnemyKind,
    pub body: Body,
    /// None only within the tick on which it goes.
    pub health: u32,
    pub full_health: u32,
    /// How many of its phases it has begun.
    pub phases: u8,
    /// It flashes for this many more ticks.
    pub flash_ticks: u8,
    pub(super) gunner: Option<Gunner>,
    pub(super) entry: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub kind: ShotKind,
    /// `None` for an enemy's.
    pub owner: Option<Seat>,
    pub at: Offset,
    /// In a tick. It has not yet moved while its age is 0.
    pub velocity: Offset,
    pub heading: Bearing,
    pub age: u16,
    pub(super) speed: Speed,
    /// The steps that it turns by on each of so many more ticks.
    pub(super) turning: (i32, u16),
    /// Likewise for its speed.
    pub(super) gaining: (i32, u16),
    pub(super) mirror: Mirror,
    /// How many enemies it has passed through, and the last of them.
    pub(super) pierced: (u8, u32),
    pub(super) gunner: Option<Gunner>,
}

/// In thousandths of a cell a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Speed(pub i32);

impl Speed {
    pub const fn decimal(self) -> Decimal {
        Decimal(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Flying,
    /// Destroyed so many ticks ago.
    Down(u16),
    /// It has no life left.
    Out,
    /// Its player gave up.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub seat: Seat,
    pub status: Status,
    pub at: Offset,
    /// In the last tick.
    pub moved: Offset,
    pub held: Keys,
    /// The keys that went down since the last tick, even if they are up again.
    pub tapped: Keys,
    pub weapon: Weapon,
    /// From 0.
    pub power: u8,
    /// Which of the rules' speeds it has.
    pub gear: u8,
    /// The one in flight included.
    pub lives: u8,
    pub bombs: u8,
    pub shield_ticks: u16,
    pub(super) reload_ticks: u16,
    pub score: u32,
    pub kills: u32,
}

/// Where and why a ship was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub seat: Seat,
    /// Of the map.
    pub column: i32,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Wall(WallKind),
    Enemy(EnemyKind),
    Shot(ShotKind),
}

impl State {
    /// How far the map has scrolled, in fixed-point units.
    pub const fn scroll(&self) -> i32 {
        self.layers[2].offset as i32
    }

    pub fn ship(&self, seat: Seat) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.seat == seat)
    }

    pub fn flying(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(|ship| ship.status == Status::Flying)
    }

    pub fn nearest_ship(&self, to: Offset) -> Option<Offset> {
        self.flying().map(|ship| ship.at).min_by_key(|&at| (at - to).length_squared())
    }

    pub fn enemy(&self, id: u32) -> Option<&Enemy> {
        self.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok().map(|index| &self.enemies[index])
    }

    /// The parts that an enemy still carries, each with its place in the rules' list of them.
    pub fn parts_of(&self, id: u32) -> impl Iterator<Item = (usize, &Enemy)> {
        self.enemies.iter().filter(|it| it.health > 0).filter_map(move |enemy| match enemy.body.course {
            Course::Carried { by, part } if by == id => Some((part.into(), enemy)),
            _ => None,
        })
    }

    /// Sets the pools aside, so that no tick allocates.
    pub(super) fn reserve(&mut self) {
        fn reserve<T>(pool: &mut Vec<T>, size: usize) {
            pool.reserve_exact(size.saturating_sub(pool.len()));
        }
        reserve(&mut self.enemy_shots, MOST_ENEMY_SHOTS);
        reserve(&mut self.own_shots, MOST_OWN_SHOTS);
        reserve(&mut self.enemies, MOST_ENEMIES);
        reserve(&mut self.walls, MOST_WALLS);
        reserve(&mut self.items, MOST_ITEMS);
        reserve(&mut self.waves, MOST_WAVES);
        reserve(&mut self.losses, MOST_RECORDS);
        reserve(&mut self.lives_given, MOST_RECORDS);
    }
}
