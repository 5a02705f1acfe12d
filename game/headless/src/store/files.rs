//! Reading files within the limits, and writing them so that a failure loses nothing.

use std::{
    fs::{self, File},
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use barchan_shared::content::{Problem, TextPos, limits, map::Map};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use tempfile::NamedTempFile;

/// A problem together with the file that has it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", problem.located_in(file.display()))]
pub struct FileProblem {
    pub file: PathBuf,
    pub problem: Problem,
}

impl FileProblem {
    /// For `map_err`: adds the file's name to a problem.
    pub fn of(file: impl AsRef<Path>) -> impl Fn(Problem) -> Self {
        move |problem| Self { file: file.as_ref().to_owned(), problem }
    }

    pub fn unwritable(file: &Path, error: &io::Error) -> Self {
        Self::of(file)(Problem::error("unwritable", format!("cannot write the file: {error}")))
    }
}

/// # Errors
/// When the file cannot be read, or is past the size limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileProblem> {
    let unreadable =
        |error: io::Error| Problem::error("unreadable", format!("cannot read the file: {error}"));
    let too_large = || {
        Problem::error(
            "too_large",
            format!("the file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20),
        )
    };
    let read = || {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        if length > limits::FILE_BYTES {
            return Err(too_large());
        }
        // A pipe or a device reports no length, so the read has its own limit.
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > limits::FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
    };
    read().map_err(FileProblem::of(path))
}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
///
/// # Errors
/// When the file cannot be read, is past the size limit, or is not such text.
pub fn read_text(path: &Path) -> Result<String, FileProblem> {
    decode(&read_bytes(path)?).map_err(FileProblem::of(path))
}

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0);
        let cause = "these bytes are not text; save the file as UTF-8";
        return Err(Problem::error("encoding", cause).in_text(TextPos::line(line as u32 + 1)));
    }
    Ok(with_plain_line_ends(&text))
}

/// Windows ends lines with a carriage return and a line feed, and old Macintosh editors with the first alone.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// # Errors
/// When the bytes are no PNG or JPEG, or the picture is past the limit on pixels.
pub fn decode_picture(bytes: &[u8]) -> Result<RgbaImage, Problem> {
    DynamicImage::from_decoder(open_picture(bytes)?).map(DynamicImage::into_rgba8).map_err(bad_picture)
}

/// Reads only the picture's head.
pub(super) fn count_pixels(bytes: &[u8]) -> Result<u64, Problem> {
    open_picture(bytes)
        .map(|decoder| decoder.dimensions())
        .map(|(width, height)| u64::from(width) * u64::from(height))
}

fn bad_picture(error: ImageError) -> Problem {
    Problem::error("bad_picture", format!("not a usable picture: {error}"))
}

fn open_picture(bytes: &[u8]) -> Result<impl ImageDecoder, Problem> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let decoder = reader.map_err(Into::into).and_then(ImageReader::into_decoder).map_err(bad_picture)?;
    let (width, height) = decoder.dimensions();
    check_pixels(width.into(), height.into()).map(|()| decoder)
}

pub fn check_pixels(width: u64, height: u64) -> Result<(), Problem> {
    if width.saturating_mul(height) > limits::IMAGE_PIXELS {
        let cause = format!("{width}×{height} pixels is past the limit of {}", limits::IMAGE_PIXELS);
        return Err(Problem::error("too_large", cause));
    }
    Ok(())
}

/// # Panics
/// If the picture has no pixels.
pub fn encode_png(picture: &RgbaImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).expect("a picture with pixels can be written to memory");
    png.into_inner()
}

/// Whether a file's name ends in a dot and one of `endings`, in any letter case.
pub fn has_ending(path: impl AsRef<Path>, endings: &[&str]) -> bool {
    path.as_ref().extension().is_some_and(|ending| endings.iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

/// Replaces the file whole or not at all, making its folder if need be. A link is written through.
///
/// # Errors
/// When it cannot be written. Any earlier file is then as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileProblem> {
    let write = || {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| FileProblem::unwritable(path, &error))
}

/// A file beside `path` that only its owner can read, and that is yet to get its name.
pub fn private_draft(path: &Path, bytes: &[u8]) -> Result<NamedTempFile, FileProblem> {
    let write = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all().map(|()| draft)
    };
    write().map_err(|error| FileProblem::unwritable(path, &error))
}

/// Replaces the file whole or not at all, with one that only its owner can read.
pub fn write_privately(path: &Path, bytes: &[u8]) -> Result<(), FileProblem> {
    private_draft(path, bytes)?.persist(path).map(drop).map_err(|it| FileProblem::unwritable(path, &it.error))
}

/// Moves a file that does not load to a name that no other has, and gives that. `None` if it cannot.
pub fn set_aside(file: &Path) -> Option<PathBuf> {
    let mut names = (1..=u16::MAX).map(|number| file.with_extension(format!("damaged-{number}.ron")));
    let free = names.find(|name| fs::symlink_metadata(name).is_err())?;
    fs::rename(file, &free).ok().map(|()| free)
}

/// A whole file of a struct called `name`. What is nested deeper than `depth` stays on one line.
pub fn to_ron(name: &str, value: &impl serde::Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    format!("{name}{}\n", options.to_string_pretty(value, style).expect("strings and numbers always encode"))
}

/// # Errors
/// When the file cannot be read or is not a whole map.
pub fn load_map(path: &Path) -> Result<Map, FileProblem> {
    Map::from_ron(&read_text(path)?).map_err(FileProblem::of(path))
}

/// Saves a map, in place of nothing or of a map that loads.
///
/// # Errors
/// When it cannot be written, or would replace a file that does not load as a map: that file may be
/// all that is left of someone's work.
pub fn save_map(path: &Path, map: &Map) -> Result<(), FileProblem> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
        && let Err(FileProblem { problem, .. }) = load_map(path)
    {
        let cause = format!(
            "not overwritten, since it does not load as a map; choose another name. As a map: {problem}"
        );
        return Err(FileProblem::of(path)(
            Problem::error("not_overwritten", cause).in_text(problem.text_pos),
        ));
    }
    write_atomically(path, map.to_ron().as_bytes())
}
