//! The built-in content, overlaid by a project's folder, and that by files in memory: what the editor has
//! yet to save, or what a host has sent.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use barchan_shared::{
    archive::Basis,
    content::{Problem, map::Map, schema::Schema, sound::SoundBank},
    games::Game,
    sim::Ruleset,
    with_ruleset,
};
use image::RgbaImage;
use rust_embed::Embed;

use super::{
    Blob, Changes,
    files::{self, FileProblem},
    random_number,
};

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
    changes: Arc<Changes>,
    /// Tells it from the same content before the project's files changed.
    edition: u64,
}

pub fn rules_path(game: &str) -> String {
    format!("assets/rules/{game}.ron")
}

pub fn bank_path(name: &str) -> String {
    format!("assets/sounds/{name}.ron")
}

pub fn sprite_path(name: &str) -> String {
    format!("assets/sprites/{name}.ron")
}

/// Whether a path leads nowhere but further down.
pub(super) fn stays_inside(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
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

    /// Makes the folders of a project, in one that is new, empty or a project already.
    ///
    /// # Errors
    /// When it holds something else, or cannot be made.
    pub fn create_project(folder: &Path) -> Result<Self, FileProblem> {
        let is_shown = |entry: std::fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        if std::fs::read_dir(folder).is_ok_and(|it| it.flatten().any(is_shown))
            && Self::of_project(folder).is_err()
        {
            let cause = "this folder holds other things; name a new or an empty one";
            return Err(FileProblem::of(folder)(Problem::error("not_a_project", cause)));
        }
        let made = ["assets", "maps"].into_iter().try_for_each(|it| std::fs::create_dir_all(folder.join(it)));
        made.map_err(|error| FileProblem::unwritable(folder, &error))?;
        Ok(Self::around(folder))
    }

    /// With these files in memory, in place of any that it had there.
    pub fn with_changes(&self, changes: Changes) -> Self {
        Self { changes: Arc::new(changes), ..self.clone() }
    }

    pub fn changes(&self) -> &Changes {
        &self.changes
    }

    /// Changes a file, in memory only.
    pub fn put(&mut self, path: &str, bytes: impl Into<Blob>) {
        Arc::make_mut(&mut self.changes).insert(path.to_owned(), Some(bytes.into()));
    }

    /// Takes a file out of the project, in memory only. A built-in one of that path then shows.
    pub fn remove(&mut self, path: &str) {
        Arc::make_mut(&mut self.changes).insert(path.to_owned(), None);
    }

    /// Makes it unequal to its clones, so that whatever was derived from those is derived again.
    pub fn renew(&mut self) {
        self.edition = random_number();
    }

    /// Whether `path` comes from anywhere but the built-in content.
    pub fn overlays(&self, path: &str) -> bool {
        self.changes.get(path).map_or_else(|| self.project_file(path).is_some(), Option::is_some)
    }

    pub fn has(&self, path: &str) -> bool {
        self.overlays(path) || built_in(path).is_some()
    }

    /// A number that changes whenever one of these files does. It reads none of them.
    pub fn fingerprint(&self, paths: impl IntoIterator<Item = impl AsRef<str>>) -> u64 {
        let mut hasher = DefaultHasher::new();
        for path in paths {
            let path = path.as_ref();
            path.hash(&mut hasher);
            match (self.changes.get(path), self.project_file(path)) {
                (Some(Some(blob)), _) => blob.hash().hash(&mut hasher),
                (None, Some(file)) => {
                    (&file, file.metadata().ok().map(|it| (it.modified().ok(), it.len()))).hash(&mut hasher);
                }
                _ => {}
            }
        }
        hasher.finish()
    }

    /// The path in the content of a file in the project's folder.
    pub fn locate(&self, file: &Path) -> Option<String> {
        let (file, project) = (file.canonicalize().ok()?, self.project.as_ref()?.canonicalize().ok()?);
        Some(file.strip_prefix(project).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    pub fn project(&self) -> Option<&Path> {
        self.project.as_deref()
    }

    /// The project's own file for `path`, if it has one. Content cannot name files outside the project.
    pub fn project_file(&self, path: &str) -> Option<PathBuf> {
        self.project
            .as_ref()
            .map(|project| project.join(path))
            .filter(|file| stays_inside(path) && file.is_file())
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
        let own = own.filter(|path| !self.changes.contains_key(path) && !path.contains("/."));
        let in_memory = self.changes.iter().filter(|(_, blob)| blob.is_some()).map(|(path, _)| path.clone());
        built_in.chain(own).chain(in_memory).filter(|path| path.starts_with(&prefix)).collect()
    }

    /// The paths of a game's maps.
    pub fn maps(&self, game: Game) -> impl Iterator<Item = String> + use<> {
        self.list(&format!("maps/{}", game.name())).into_iter().filter(|path| path.ends_with(".ron"))
    }

    /// # Errors
    /// When there is no such file, or it cannot be read.
    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>, FileProblem> {
        let missing = || self.blame(path)(Problem::error("missing_file", "there is no such file"));
        match (self.changes.get(path), self.project_file(path)) {
            (Some(Some(blob)), _) => Ok(Cow::Owned(blob.to_vec())),
            (None, Some(file)) => files::read_bytes(&file).map(Cow::Owned),
            _ => built_in(path).ok_or_else(missing),
        }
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
        self.parse(&bank_path(name), SoundBank::from_ron)
    }

    /// # Errors
    /// When the file cannot be read, is no PNG or JPEG, or is past the limit on pixels.
    pub fn picture(&self, path: &str) -> Result<RgbaImage, FileProblem> {
        files::decode_picture(&self.bytes(path)?).map_err(self.blame(path))
    }
}

fn built_in(path: &str) -> Option<Cow<'static, [u8]>> {
    BuiltInAssets::get(path).or_else(|| BuiltInMaps::get(path)).map(|file| file.data)
}
