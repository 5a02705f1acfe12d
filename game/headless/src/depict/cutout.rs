//! One frame of a sheet by itself.

use barchan_shared::content::sprite::Frame;
use image::RgbaImage;

/// Its pixels without the clear ones round them, each `zoom` times as wide and high, and where their corner is
/// from its anchor before that. `None` if the frame is all clear.
pub fn cut_out(sheet: &RgbaImage, frame: &Frame, zoom: u32) -> Option<(RgbaImage, [i32; 2])> {
    let ([x, y, width, height], zoom) = (<[u16; 4]>::from(frame.rect).map(usize::from), zoom as usize);
    let whole_rows = sheet.as_chunks::<4>().0.chunks(sheet.width() as usize).skip(y).take(height);
    let rows: Vec<&[[u8; 4]]> = whole_rows.map(|row| &row[x..x + width]).collect();
    let shows = |pixel: &[u8; 4]| pixel[3] > 0;
    let has_any = |row: &&[[u8; 4]]| row.iter().any(shows);
    let (top, bottom) = (rows.iter().position(has_any)?, rows.iter().rposition(has_any)?);
    let left = rows.iter().filter_map(|row| row.iter().position(shows)).min()?;
    let right = rows.iter().filter_map(|row| row.iter().rposition(shows)).max()?;
    let column = |x: usize| if frame.is_flipped { right - x / zoom } else { left + x / zoom };
    let columns: Vec<usize> = (0..(right + 1 - left) * zoom).map(column).collect();
    let tall = (bottom + 1 - top) * zoom;
    let mut pixels = Vec::with_capacity(columns.len() * tall);
    for row in (0..tall).map(|y| rows[top + y / zoom]) {
        pixels.extend(columns.iter().map(|&x| row[x]));
    }
    let first = if frame.is_flipped { width - 1 - right } else { left };
    let corner = [first as i32 - i32::from(frame.anchor.0), top as i32 - i32::from(frame.anchor.1)];
    Some((RgbaImage::from_raw(columns.len() as u32, tall as u32, pixels.into_flattened())?, corner))
}
