//! Cuts a sheet into frames along a grid.

use barchan_shared::content::{
    Problem,
    sprite::{Frame, Play, SpriteLoop},
};
use image::{GenericImageView, RgbaImage};

use super::{USUAL_LOOP, check_frames, faulty, usual_scale};
use crate::store::LoadedSprite;

/// What the rows of a sheet hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Rows {
    /// One loop, which is read like a page
    #[default]
    Steps,
    /// Each is a view of one loop, clockwise from north
    Views,
    /// Each is a loop
    Loops,
    /// Each frame is a view of one still loop
    Turn,
}

/// In pixels, across and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slicer {
    pub frame: [u16; 2],
    pub margin: [u16; 2],
    pub gap: [u16; 2],
    pub rows: Rows,
}

impl Slicer {
    /// A strip of squares if the sheet is one, and otherwise one frame.
    pub fn guess(sheet: &RgbaImage) -> Self {
        let [width, height] =
            [sheet.width(), sheet.height()].map(|side| side.clamp(1, u16::MAX.into()) as u16);
        let is_strip = width.is_multiple_of(height) || height.is_multiple_of(width);
        Self { frame: if is_strip { [width.min(height); 2] } else { [width, height] }, ..Self::default() }
    }

    /// Where the frames start along the x axis (0) or the y axis (1) of a sheet that is this long there.
    pub fn starts(&self, axis: usize, length: u32) -> Vec<u16> {
        let [frame, margin, gap] =
            [self.frame[axis].max(1), self.margin[axis], self.gap[axis]].map(u32::from);
        let starts = (margin..).step_by((frame + gap) as usize);
        starts.take_while(|start| start + frame <= length.min(u16::MAX.into())).map(|it| it as u16).collect()
    }

    /// Clear frames are left out, where that does not shift a view.
    ///
    /// # Errors
    /// When no frame fits, or too many do.
    pub fn slice(&self, sheet: RgbaImage) -> Result<LoadedSprite, Problem> {
        let (lefts, tops, [width, height]) =
            (self.starts(0, sheet.width()), self.starts(1, sheet.height()), self.frame);
        check_frames(lefts.len() * tops.len(), 0)?;
        let shows = |x: u16, y: u16| {
            sheet.view(x.into(), y.into(), width.into(), height.into()).pixels().any(|(_, _, it)| it[3] > 0)
        };
        let (mut frames, mut rows) = (Vec::new(), Vec::<Vec<usize>>::new());
        for &y in tops.iter().filter(|&&y| lefts.iter().any(|&x| shows(x, y))) {
            let first = frames.len();
            let kept = lefts.iter().filter(|&&x| self.rows == Rows::Views || shows(x, y));
            frames.extend(kept.map(|&x| Frame::new((x, y, width, height))));
            rows.push((first..frames.len()).collect());
        }
        if frames.is_empty() {
            let (wide, high) = sheet.dimensions();
            return Err(faulty(format!(
                "no frame of {width}×{height} shows anything on a sheet of {wide}×{high}"
            )));
        }
        let with_views = |name: &str, views: Vec<Vec<usize>>| SpriteLoop {
            durations_ms: vec![SpriteLoop::USUAL_MS; views[0].len()],
            views,
            ..SpriteLoop::new(name, Play::Loop, [])
        };
        let name = |row: usize| if row == 0 { USUAL_LOOP.to_owned() } else { format!("row_{}", row + 1) };
        let loops = match self.rows {
            Rows::Steps => vec![with_views(USUAL_LOOP, vec![rows.concat()])],
            Rows::Views => vec![with_views(USUAL_LOOP, rows)],
            Rows::Turn => vec![with_views(USUAL_LOOP, (0..frames.len()).map(|frame| vec![frame]).collect())],
            Rows::Loops => {
                rows.into_iter().enumerate().map(|(row, steps)| with_views(&name(row), vec![steps])).collect()
            }
        };
        Ok(LoadedSprite::new(sheet, usual_scale(width, height), frames, loops))
    }
}
