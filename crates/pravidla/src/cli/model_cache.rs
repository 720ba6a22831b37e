//! Keeps what the bots have learnt in the user's cache folder. Whatever goes wrong here only costs time.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use bots::ModelStore;
use etcetera::BaseStrategy;

use crate::files;

/// Names the folder, in place of the usual one.
const VARIABLE: &str = "PRAVIDLA_CACHE";
const EXTENSION: &str = "model";
/// Each edit of a rule file makes a new one, so beyond this the oldest are deleted.
const MAX_FILES: usize = 500;

pub struct ModelCache {
    folder: PathBuf,
    /// Begins each file. Another build of the program may learn otherwise, so its files are not used.
    stamp: Vec<u8>,
}

impl ModelCache {
    pub fn open() -> Option<ModelCache> {
        let given = std::env::var_os(VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder =
            given.or_else(|| Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("pravidla")))?;
        let program = std::env::current_exe().ok()?.metadata().ok()?;
        let built = program.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let stamp = format!("pravidla {} {} {built}\n", env!("CARGO_PKG_VERSION"), program.len());
        Some(ModelCache { folder, stamp: stamp.into_bytes() })
    }

    fn path(&self, key: u64) -> PathBuf {
        self.folder.join(format!("{key:016x}.{EXTENSION}"))
    }

    fn delete_oldest(&self) {
        let is_ours = |path: &PathBuf| {
            let key = path.file_stem().and_then(|stem| u64::from_str_radix(stem.to_str()?, 16).ok());
            key.is_some_and(|key| self.path(key) == *path)
        };
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> = paths.filter(is_ours).collect();
        if paths.len() > MAX_FILES {
            paths.sort_by_cached_key(|path| path.metadata().and_then(|it| it.modified()).ok());
            paths.iter().rev().skip(MAX_FILES).for_each(|path| _ = fs::remove_file(path));
        }
    }
}

impl ModelStore for ModelCache {
    fn load(&self, key: u64) -> Option<Vec<u8>> {
        // Reading a pipe could wait for ever.
        let bytes = files::read_bounded(&Some(self.path(key)).filter(|path| path.is_file())?).ok()?;
        bytes.strip_prefix(&self.stamp[..]).map(Vec::from)
    }

    fn save(&self, key: u64, bytes: &[u8]) {
        let path = self.path(key);
        let copy = fs::create_dir_all(&self.folder)
            .and_then(|()| files::temp_copy(&path, &[&self.stamp, bytes].concat()));
        if copy.is_ok_and(|copy| copy.persist(path).is_ok()) {
            self.delete_oldest();
        }
    }
}
