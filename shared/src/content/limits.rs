//! The stated limits on input. Anything past one is refused before memory is set aside for it.

/// The most cells along either side of a map.
pub const MAP_SIDE: i32 = 2048;
pub const MAP_OBJECTS: usize = 200_000;
pub const SEATS: usize = 16;
pub const REGIONS: usize = 1024;
pub const TRIGGERS: usize = 1024;
/// In one trigger.
pub const CONDITIONS: usize = 64;
pub const CONDITION_DEPTH: usize = 8;
/// In one trigger.
pub const ACTIONS: usize = 64;
/// The most units that one action brings.
pub const REINFORCEMENT: u16 = 100;
/// In a trigger's message or objective.
pub const MESSAGE_CHARS: usize = 500;
pub const BRIEFING_CHARS: usize = 10_000;
pub const PLAYER_NAME_CHARS: usize = 32;
pub const FILE_BYTES: u64 = 256 << 20;
pub const IMAGE_PIXELS: u64 = 64_000_000;
/// In one sprite.
pub const SPRITE_FRAMES: usize = 65_535;
/// In each channel of a sound, which is 24 minutes at 44.1 kHz.
pub const SOUND_SAMPLES: u64 = 64_000_000;
pub const RON_NESTING: usize = 128;
/// The most orders that one seat may have carried out on one tick.
pub const ORDERS_PER_TICK: usize = 256;
/// Players and spectators in one room.
pub const MEMBERS: usize = 32;
pub const ROOM_NAME_CHARS: usize = 48;
pub const CHAT_CHARS: usize = 500;
/// From one client, on average.
pub const MESSAGES_PER_SECOND: u32 = 200;
/// One message from a client. An order to 64,000 units fits.
pub const MESSAGE_BYTES: usize = 256 << 10;
/// A map, its rules, a project's art or a save that is sent to other players.
pub const SHARED_BYTES: u64 = 64 << 20;
