//! What `import` and `export` do with sprites and bundles.

use std::path::Path;

use barchan_shared::{
    content::{Problem, did_you_mean, sprite::Sprite},
    games::Game,
    sim::TeamColour,
};
use clap::Args;

use super::{CliError, Projects, Verdict, print, warn_about};
use crate::{
    depict,
    import::{
        self, Imported,
        sprite::{ImportedSprite, PICTURES, Rows, Slicer, import_sprite},
    },
    store::{
        Content, FileProblem, LoadedSprite, bundle::Bundle, decode_picture, encode_png, has_ending,
        read_bytes, read_text, write_atomically,
    },
};

#[derive(Args)]
#[command(next_help_heading = "Sheets")]
pub struct Slicing {
    /// The size of a frame [default: numbered pictures are the frames, a strip is cut into squares, and any
    /// other picture is one frame]
    #[arg(long, value_name = "WxH", value_parser = pair)]
    grid: Option<[u16; 2]>,
    /// Pixels before the first frame
    #[arg(long, value_name = "XxY", value_parser = pair, requires = "grid")]
    margin: Option<[u16; 2]>,
    /// Pixels between frames
    #[arg(long, value_name = "XxY", value_parser = pair, requires = "grid")]
    gap: Option<[u16; 2]>,
    /// What the rows hold [default: steps]
    #[arg(long, requires = "grid")]
    rows: Option<Rows>,
}

fn pair(text: &str) -> Result<[u16; 2], &'static str> {
    let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    across
        .trim()
        .parse()
        .and_then(|across| Ok([across, down.trim().parse()?]))
        .map_err(|_| "write pixels as 32x48")
}

fn read_sprite(file: &Path) -> Result<Sprite, FileProblem> {
    Sprite::from_ron(&read_text(file)?).map_err(FileProblem::of(file))
}

impl Slicing {
    pub const fn is_given(&self) -> bool {
        self.grid.is_some()
    }

    pub(super) fn import(self, file: &Path, out: &Path) -> Result<Verdict, CliError> {
        if self.is_given() && !has_ending(file, &PICTURES) {
            return Err(CliError::Call("--grid is for a sheet in a PNG or JPEG file".to_owned()));
        } else if out.extension().is_some() && !has_ending(out, &["ron"]) {
            return Err(CliError::Call(format!("{} is not written: our sprites end in .ron", out.display())));
        }
        let (margin, gap) = (self.margin.unwrap_or_default(), self.gap.unwrap_or_default());
        let slicer =
            self.grid.map(|frame| Slicer { frame, margin, gap, rows: self.rows.unwrap_or_default() });
        let ImportedSprite { loaded: LoadedSprite { mut sprite, sheet, .. }, warnings } =
            import_sprite(file, slicer)?;
        warn_about(file, &warnings);
        let refusal = |it: FileProblem| {
            let cause = format!("not overwritten, since it does not load as a sprite: {}", it.problem);
            FileProblem::of(out)(Problem::error("not_overwritten", cause))
        };
        let is_taken = out.metadata().is_ok_and(|it| it.len() > 0);
        let earlier = is_taken.then(|| read_sprite(out)).transpose().map_err(refusal)?.map(|it| it.sheet);
        // A picture that is there already may be the source, or someone's only copy.
        let (png, stem) = (encode_png(&sheet), out.file_stem().unwrap_or_default().to_string_lossy());
        let holds_it = |name: &String| {
            read_bytes(&out.with_file_name(name))
                .is_ok_and(|it| decode_picture(&it).is_ok_and(|it| it == sheet))
        };
        let is_replaceable = |name: &String| earlier.as_ref() == Some(name) && name.contains(".sheet");
        let later = (1..)
            .map(|it| if it == 1 { format!("{stem}.sheet.png") } else { format!("{stem}.sheet{it}.png") });
        let mut names = std::iter::once(format!("{stem}.png")).chain(later);
        let name =
            names.find(|name| !out.with_file_name(name).exists() || holds_it(name) || is_replaceable(name));
        sprite.sheet = name.expect("there are more numbers than files");
        if !holds_it(&sprite.sheet) {
            write_atomically(&out.with_file_name(&sprite.sheet), &png)?;
        }
        write_atomically(out, sprite.to_ron().as_bytes())?;
        let (frames, loops) = (sprite.frames.len(), sprite.loops.len());
        print(format_args!("{}: frames {frames}, loops {loops}, sheet {}\n", out.display(), sprite.sheet))?;
        Ok(Verdict::Fine)
    }
}

#[derive(Args)]
#[command(next_help_heading = "GIF")]
pub struct Filming {
    /// The sprite's loop [default: its first]
    #[arg(long = "loop", value_name = "NAME")]
    name: Option<String>,
    /// The loop's view, from 0 [default: 0]
    #[arg(long, value_name = "N")]
    view: Option<usize>,
}

impl Filming {
    pub(super) fn export(self, file: &Path, out: &Path, projects: &Projects) -> Result<Verdict, CliError> {
        let content = projects.content_for(file);
        let name = content
            .locate(file)
            .and_then(|it| Some(it.strip_prefix("assets/sprites/")?.strip_suffix(".ron")?.to_owned()));
        let loaded =
            name.map_or_else(|| LoadedSprite::open(file), |name| content.stored_sprite(&name))?.unfolded();
        let (loops, view) = (&loaded.sprite.loops, self.view.unwrap_or(0));
        let shown = self.name.map_or(Ok(&loops[0]), |name| {
            let hint = did_you_mean(&name, loops.iter().map(|it| it.name.as_str()));
            loaded
                .sprite
                .find_loop(&name)
                .ok_or_else(|| CliError::Call(format!("there is no loop {name:?}{hint}")))
        })?;
        if view >= shown.views.len() {
            return Err(CliError::Call(format!("the loop has {} views, counted from 0", shown.views.len())));
        }
        write_atomically(out, &depict::animated_gif(&loaded, shown, view, TeamColour(0).rgb())?)?;
        print(format_args!(
            "{}: frames {}, {} ms\n",
            out.display(),
            shown.round().count(),
            shown.length_ms()
        ))?;
        Ok(Verdict::Fine)
    }
}

pub(super) fn pack(source: &Path, out: &Path, projects: &Projects) -> Result<Verdict, CliError> {
    let bundle = if source.is_dir() {
        Bundle::of_project(&Content::of_project(source)?)?
    } else {
        let content = projects.content_for(source);
        let Imported { map, warnings } = import::open_map(source, &content)?;
        warn_about(source, &warnings);
        let game = Game::named(&map.game).map_err(FileProblem::of(source))?;
        Bundle::of_map(&content, &map, game, &source.file_stem().unwrap_or_default().to_string_lossy())?
    };
    bundle.write(out)?;
    print(format_args!("{}: files {}\n", out.display(), bundle.files.len()))?;
    Ok(Verdict::Fine)
}

pub(super) fn unpack(file: &Path, folder: &Path) -> Result<Verdict, CliError> {
    let bundle = Bundle::read(file)?;
    bundle.unpack_to(folder)?;
    print(format_args!("{}: files {}\n", folder.display(), bundle.files.len()))?;
    Ok(Verdict::Fine)
}
