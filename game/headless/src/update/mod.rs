//! Updates: a manifest that minisign has signed, and the programs whose hashes it gives.

mod installation;

use std::{
    collections::BTreeMap,
    env::consts::{ARCH, OS},
    io::Read,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use barchan_shared::{content::limits, net::Digest};
use minisign_verify::{PublicKey, Signature};
use semver::Version;
use serde::Deserialize;

pub use self::installation::Installation;
use crate::{store::FileProblem, web};

const MOST_MANIFEST_BYTES: u64 = 1 << 20;
const LONGEST_DOWNLOAD: Duration = Duration::from_hours(2);
const CHUNK_BYTES: u64 = 64 << 10;

#[derive(Debug, thiserror::Error)]
pub enum UpdateError {
    #[error("the key is no minisign public key")]
    BadKey,
    #[error("cannot fetch the update: {0}")]
    Unreachable(String),
    #[error("the manifest is not signed with the key")]
    BadSignature,
    #[error("the manifest is faulty: {0}")]
    BadManifest(String),
    #[error("the release has no {0} for this system")]
    NoBuild(String),
    #[error("the download of {0} broke off")]
    CutOff(String),
    #[error("{0} is not the file that the manifest describes")]
    Tampered(String),
    #[error("cancelled")]
    Cancelled,
    #[error(transparent)]
    Unwritable(#[from] FileProblem),
}

#[derive(Clone, Debug, Deserialize)]
struct Download {
    /// Whole, or from the manifest's folder.
    url: String,
    bytes: u64,
    sha256: Digest,
}

/// Unknown fields are let through, since a later release writes what an earlier one reads.
#[derive(Clone, Debug, Deserialize)]
pub struct Release {
    pub version: Version,
    pub notes: String,
    /// By platform, and then by program.
    builds: BTreeMap<String, BTreeMap<String, Download>>,
    #[serde(skip)]
    folder: String,
}

/// How far an installation has come, for another thread to show and to stop.
#[derive(Default)]
pub struct Progress {
    done_bytes: AtomicU64,
    all_bytes: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Progress {
    pub fn share(&self) -> f32 {
        self.done_bytes.load(Relaxed) as f32 / self.all_bytes.load(Relaxed).max(1) as f32
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

/// The name that manifests have for this system.
pub fn platform() -> String {
    format!("{OS}-{ARCH}")
}

fn unreachable(error: ureq::Error) -> UpdateError {
    UpdateError::Unreachable(error.to_string())
}

/// The release at `address`, if it is newer than this program. Its signature is at `address.minisig`.
///
/// # Errors
/// When it cannot be fetched, is not signed with `key`, or is faulty.
pub fn check(address: &str, key: &str) -> Result<Option<Release>, UpdateError> {
    // A pasted key file has a comment before the key.
    let key = key.split_whitespace().last().and_then(|key| PublicKey::from_base64(key).ok());
    let (key, address) = (key.ok_or(UpdateError::BadKey)?, address.trim());
    let (path, query) = address.split_at(address.find('?').unwrap_or(address.len()));
    let manifest = web::fetch(address, MOST_MANIFEST_BYTES).map_err(unreachable)?;
    let signature =
        web::fetch(&format!("{path}.minisig{query}"), MOST_MANIFEST_BYTES).map_err(unreachable)?;
    Signature::decode(&String::from_utf8_lossy(&signature))
        .and_then(|signature| key.verify(&manifest, &signature, false))
        .map_err(|_| UpdateError::BadSignature)?;
    let mut release: Release =
        serde_json::from_slice(&manifest).map_err(|error| UpdateError::BadManifest(error.to_string()))?;
    path.rsplit_once('/').unwrap_or_default().0.clone_into(&mut release.folder);
    let own = Version::parse(env!("CARGO_PKG_VERSION")).expect("cargo's versions are semantic");
    Ok((release.version > own).then_some(release))
}

impl Release {
    /// Replaces each program of the installation. None is touched until all have arrived and been checked.
    ///
    /// # Errors
    /// When a download fails or differs from the manifest, or the programs' folder cannot be written.
    pub fn install(&self, installation: &Installation, progress: &Progress) -> Result<(), UpdateError> {
        let find = |name: &'static str| {
            let download = self.builds.get(&platform()).and_then(|programs| programs.get(name));
            download.map(|it| (name, it)).ok_or_else(|| UpdateError::NoBuild(name.to_owned()))
        };
        let wanted = installation.programs().map(find).collect::<Result<Vec<_>, _>>()?;
        if wanted.iter().any(|(_, download)| download.bytes > limits::FILE_BYTES) {
            return Err(UpdateError::BadManifest(format!("a file is past {} MiB", limits::FILE_BYTES >> 20)));
        }
        progress.all_bytes.store(wanted.iter().map(|(_, download)| download.bytes).sum(), Relaxed);
        let mut staged = Vec::new();
        for (name, download) in wanted {
            staged.push(installation.stage(name, &self.fetch(name, download, progress)?)?);
        }
        Ok(staged.into_iter().try_for_each(|staged| installation.swap(staged))?)
    }

    fn fetch(&self, name: &str, download: &Download, progress: &Progress) -> Result<Vec<u8>, UpdateError> {
        let url = if download.url.contains("://") {
            download.url.clone()
        } else {
            format!("{}/{}", self.folder, download.url)
        };
        let body = web::open(&url, LONGEST_DOWNLOAD).map_err(unreachable)?;
        let (mut reader, mut bytes) = (body.into_reader().take(download.bytes + 1), Vec::new());
        while let Ok(count @ 1..) = reader.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes) {
            progress.done_bytes.fetch_add(count as u64, Relaxed);
            if progress.is_cancelled.load(Relaxed) {
                return Err(UpdateError::Cancelled);
            }
        }
        if (bytes.len() as u64) < download.bytes {
            Err(UpdateError::CutOff(name.to_owned()))
        } else if Digest::of(&bytes) == download.sha256 {
            Ok(bytes)
        } else {
            Err(UpdateError::Tampered(name.to_owned()))
        }
    }
}
