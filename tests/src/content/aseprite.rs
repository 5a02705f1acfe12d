//! Writes small Aseprite files, by the format's specification.

pub const SIDE: u16 = 16;

/// Square frames of one colour each, on one layer.
#[derive(Clone, Default)]
pub struct Aseprite {
    /// Each with its duration.
    pub frames: Vec<([u8; 4], u16)>,
    /// A name, the first and the last frame, the direction and the repeats.
    pub tags: Vec<(&'static str, u16, u16, u8, u16)>,
    pub z_index: u16,
    pub pixel_ratio: [u8; 2],
    /// Of a second layer, which is all white.
    pub cover_flags: u16,
    /// The kind of a chunk that holds only zeros.
    pub extra_chunk: Option<u16>,
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// With its length in front.
fn sized(parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat()
}

impl Aseprite {
    pub fn bytes(&self) -> Vec<u8> {
        let layer = |flags| sized(&[&words(&[0x2004, flags, 0, 0, 0, 0, 0, 255, 0, 0])]);
        let tag = |&(name, from, to, direction, repeats): &(&str, u16, u16, u8, u16)| {
            [
                &words(&[from, to])[..],
                &[direction],
                &words(&[repeats, 0, 0, 0, 0, 0, name.len() as u16]),
                name.as_bytes(),
            ]
            .concat()
        };
        let tags: Vec<u8> = self.tags.iter().flat_map(tag).collect();
        let mut chunks = vec![
            layer(1),
            layer(self.cover_flags),
            sized(&[&words(&[0x2018, self.tags.len() as u16, 0, 0, 0, 0]), &tags]),
        ];
        chunks.extend(self.extra_chunk.map(|kind| sized(&[&words(&[kind]), &[0; 20]])));
        let cel = |layer: u16, colour: [u8; 4]| {
            let pixels = colour.repeat(usize::from(SIDE * SIDE));
            sized(&[
                &words(&[0x2005, layer, 0, 0]),
                &[255],
                &words(&[0, self.z_index]),
                &[0; 5],
                &words(&[SIDE, SIDE]),
                &pixels,
            ])
        };
        let frames = self.frames.iter().flat_map(|&(colour, duration)| {
            let mut chunks = std::mem::take(&mut chunks);
            chunks.extend([cel(0, colour), cel(1, [255; 4])]);
            sized(&[&words(&[0xF1FA, chunks.len() as u16, duration, 0, 0, 0]), &chunks.concat()])
        });
        let head = words(&[0xA5E0, self.frames.len() as u16, SIDE, SIDE, 32, 1, 0]);
        sized(&[&head, &[0; 16], &self.pixel_ratio, &[0; 92], &frames.collect::<Vec<u8>>()])
    }
}
