//! The built-in content, overlaid by a project's folder or by what a host has sent.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use barchan_shared::{
    archive::Basis,
    content::{Problem, map::Map, schema::Schema, sound::SoundBank, sprite::Sprite},
    games::Game,
    sim::Ruleset,
    with_ruleset,
};
use image::RgbaImage;
use rust_embed::Embed;
use serde_bytes::ByteBuf;

use super::files::{self, FileProblem};

#[derive(Embed)]
#[folder = "../../assets"]
#[prefix = "assets/"]
#[exclude = "source/*"]
struct BuiltInAssets;

#[derive(Embed)]
#[folder = "../../maps"]
#[prefix = "maps/"]
struct BuiltInMaps;

/// Content by its path from the project's top, such as `assets/rules/strategy.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Content {
    project: Option<PathBuf>,
    received: Arc<BTreeMap<String, ByteBuf>>,
}

/// A sprite with its pictures. Every frame lies within them.
pub struct LoadedSprite {
    pub sprite: Sprite,
    pub sheet: RgbaImage,
    pub team_mask: Option<RgbaImage>,
}

pub(super) fn rules_path(game: &str) -> String {
    format!("assets/rules/{game}.ron")
}

impl Content {
    pub fn built_in() -> Self {
        Self::default()
    }

    /// # Errors
    /// When `folder` holds neither `assets/` nor `maps/`.
    pub fn of_project(folder: &Path) -> Result<Self, FileProblem> {
        if folder.join("assets").is_dir() || folder.join("maps").is_dir() {
            return Ok(Self { project: Some(folder.to_owned()), ..Self::default() });
        }
        let cause = "this is not a project: it has no assets or maps folder";
        Err(FileProblem::of(folder)(Problem::error("not_a_project", cause)))
    }

    /// The content for a file: that of the nearest folder above it with both `assets/` and `maps/`.
    pub fn around(file: &Path) -> Self {
        let file = std::fs::canonicalize(file).or_else(|_| std::path::absolute(file)).unwrap_or_default();
        let is_project = |folder: &&Path| folder.join("assets").is_dir() && folder.join("maps").is_dir();
        Self { project: file.ancestors().find(is_project).map(Path::to_owned), ..Self::default() }
    }

    pub(super) fn received(files: BTreeMap<String, ByteBuf>) -> Self {
        Self { project: None, received: Arc::new(files) }
    }

    /// Whether `path` comes from anywhere but the built-in content.
    pub(super) fn overlays(&self, path: &str) -> bool {
        self.received.contains_key(path) || self.project_file(path).is_some()
    }

    pub fn project(&self) -> Option<&Path> {
        self.project.as_deref()
    }

    /// The project's own file for `path`, if it has one. Content cannot name files outside the project.
    pub fn project_file(&self, path: &str) -> Option<PathBuf> {
        let stays_inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        self.project.as_ref().map(|project| project.join(path)).filter(|file| stays_inside && file.is_file())
    }

    /// For `map_err`: adds the name by which a user knows `path` to a problem.
    pub fn blame(&self, path: &str) -> impl Fn(Problem) -> FileProblem + use<> {
        FileProblem::of(self.project_file(path).unwrap_or_else(|| path.into()))
    }

    /// Every file under `folder`, built in or the project's, in order.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let prefix = format!("{folder}/");
        let built_in = BuiltInAssets::iter().chain(BuiltInMaps::iter()).map(Cow::into_owned);
        let own = self.project.iter().flat_map(|project| {
            let files = walkdir::WalkDir::new(project.join(folder)).follow_links(true).into_iter().flatten();
            files.filter(|entry| entry.file_type().is_file()).filter_map(move |entry| {
                Some(
                    entry
                        .path()
                        .strip_prefix(project)
                        .ok()?
                        .to_str()?
                        .replace(std::path::MAIN_SEPARATOR, "/"),
                )
            })
        });
        built_in
            .chain(own)
            .chain(self.received.keys().cloned())
            .filter(|path| path.starts_with(&prefix))
            .collect()
    }

    /// The paths of a game's maps.
    pub fn maps(&self, game: Game) -> impl Iterator<Item = String> + use<> {
        self.list(&format!("maps/{}", game.name())).into_iter().filter(|path| path.ends_with(".ron"))
    }

    /// # Errors
    /// When there is no such file, or it cannot be read.
    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>, FileProblem> {
        if let Some(file) = self.project_file(path) {
            return files::read_bytes(&file).map(Cow::Owned);
        }
        if let Some(bytes) = self.received.get(path) {
            return Ok(Cow::Owned(bytes.to_vec()));
        }
        let built_in = BuiltInAssets::get(path).or_else(|| BuiltInMaps::get(path));
        let missing = || self.blame(path)(Problem::error("missing_file", "there is no such file"));
        built_in.map(|file| file.data).ok_or_else(missing)
    }

    /// Reads a text file and hands it to `parse`.
    ///
    /// # Errors
    /// When the file cannot be read, or `parse` refuses it.
    pub fn parse<T>(
        &self,
        path: &str,
        parse: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Result<T, FileProblem> {
        files::decode(&self.bytes(path)?).and_then(|text| parse(&text)).map_err(self.blame(path))
    }

    /// # Errors
    /// When the game's rules cannot be read or are faulty.
    pub fn rules<R: Ruleset>(&self) -> Result<Arc<R::Rules>, FileProblem> {
        self.parse(&rules_path(R::NAME), R::read_rules).map(Arc::new)
    }

    /// # Errors
    /// When the game's rules cannot be read.
    pub fn rules_text(&self, game: Game) -> Result<String, FileProblem> {
        self.parse(&rules_path(game.name()), |text| Ok(text.to_owned()))
    }

    /// A map with its game's rules, as saves and replays hold them.
    ///
    /// # Errors
    /// When the game's rules cannot be read or are faulty.
    pub fn basis<R: Ruleset>(&self, map: Map) -> Result<Arc<Basis<R>>, FileProblem> {
        self.parse(&rules_path(R::NAME), |text| Basis::new(map, text)).map(Arc::new)
    }

    /// What a game's maps may hold, by this content's rules.
    ///
    /// # Errors
    /// When the game's rules cannot be read or are faulty.
    pub fn schema(&self, game: Game) -> Result<Schema, FileProblem> {
        with_ruleset!(game, R => Ok(R::schema(&*self.rules::<R>()?)))
    }

    /// # Errors
    /// When the map cannot be read or is faulty.
    pub fn map(&self, path: &str) -> Result<Map, FileProblem> {
        self.parse(path, Map::from_ron)
    }

    /// The bank `assets/sounds/NAME.ron`.
    ///
    /// # Errors
    /// When it cannot be read or is faulty.
    pub fn sound_bank(&self, name: &str) -> Result<SoundBank, FileProblem> {
        self.parse(&format!("assets/sounds/{name}.ron"), SoundBank::from_ron)
    }

    /// # Errors
    /// When the file cannot be read, is no PNG or JPEG, or is past the limit on pixels.
    pub fn picture(&self, path: &str) -> Result<RgbaImage, FileProblem> {
        files::decode_picture(&self.bytes(path)?).map_err(self.blame(path))
    }

    /// The sprite `assets/sprites/NAME.ron`, with its pictures.
    ///
    /// # Errors
    /// When it or one of its pictures cannot be read, or they do not fit each other.
    pub fn sprite(&self, name: &str) -> Result<LoadedSprite, FileProblem> {
        let path = format!("assets/sprites/{name}.ron");
        let sprite = self.parse(&path, Sprite::from_ron)?;
        let (folder, _) = path.rsplit_once('/').unwrap_or_default();
        let picture = |file: &str| {
            let picture = self.picture(&format!("{folder}/{file}"))?;
            sprite.check_picture(file, picture.width(), picture.height()).map_err(self.blame(&path))?;
            Ok(picture)
        };
        let (sheet, team_mask) =
            (picture(&sprite.sheet)?, sprite.team_mask.as_deref().map(picture).transpose()?);
        Ok(LoadedSprite { sprite, sheet, team_mask })
    }
}
