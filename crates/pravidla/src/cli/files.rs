//! Reading saved games, and writing any file so that it is never found half written and replaces nothing unseen.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use diagnostics::printable;
use i18n::{Language, tr};
use session::{Session, saved};
use tempfile::NamedTempFile;

use crate::error::{CliError, CliResult};

/// How many numbered names are tried for one file.
const MAX_NAMES: usize = 10_000;
/// A lock is held only for one read and one rename. Whoever holds it for longer is stopped, or is another program.
const LOCK_WAIT: Duration = Duration::from_secs(1);

/// Writes a new file, and fails with [`ErrorKind::AlreadyExists`] if the name is taken.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    Ok(temp_copy(path, contents)?.persist_noclobber(path).map(drop)?)
}

/// Writes a new file under the first free name of `name(1)`, `name(2)` and so on.
pub fn create_numbered(name: impl Fn(usize) -> PathBuf, contents: &[u8]) -> io::Result<PathBuf> {
    for path in (1..=MAX_NAMES).map(name).filter(|path| path.symlink_metadata().is_err()) {
        match create(&path, contents) {
            // Another process took the name first.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// `a.txt` for 1, and then `a-2.txt` and so on.
pub fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Replaces a file that still holds `old`, or has been deleted. If it holds anything else, this fails with
/// [`ErrorKind::AlreadyExists`]. A link is followed.
pub fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let Ok(path) = path.canonicalize() else { return create(path, new) };
    if old == new && holds(&path, old) {
        return Ok(());
    }
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let temp_copy = temp_copy(&path, new)?;
    temp_copy.as_file().set_permissions(permissions)?;
    let _lock = lock(&path);
    if !holds(&path, old) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    Ok(temp_copy.persist(path).map(drop)?)
}

/// Deletes a file if it still holds `old`.
pub fn remove(path: &Path, old: &[u8]) -> io::Result<()> {
    let _lock = lock(path);
    if holds(path, old) { fs::remove_file(path) } else { Ok(()) }
}

fn holds(path: &Path, contents: &[u8]) -> bool {
    path.is_file() && read_bounded(path).is_ok_and(|now| now == contents)
}

/// Keeps other Pravidla processes from changing `path` until it is dropped. Nothing if there is no lock to be had.
fn lock(path: &Path) -> Option<File> {
    // A lock on the file itself would stay with the old file at a rename. Windows cannot lock a folder.
    let file = match cfg!(unix) {
        true => File::open(folder_of(path)).ok()?,
        false => File::create(std::env::temp_dir().join("pravidla.lock")).ok()?,
    };
    let began = Instant::now();
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && began.elapsed() < LOCK_WAIT {
        std::thread::sleep(Duration::from_millis(1));
    }
    Some(file)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A whole copy on the same disk as `path`, which one rename puts in its place. It is deleted when dropped.
pub fn temp_copy(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let mut temp_copy = tempfile::Builder::new()
        .prefix(".pravidla")
        .make_in(folder_of(path), |name| File::create_new(name))?;
    temp_copy.as_file_mut().write_all(contents)?;
    temp_copy.as_file().sync_all()?;
    Ok(temp_copy)
}

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    printable(&path.display().to_string()).replace('\n', " ")
}

/// Why a file cannot be read or written. `english` is how the system says it.
pub fn reason(kind: ErrorKind, english: impl ToString, language: Language) -> String {
    tr!(language, "file-reason", kind = format!("{kind:?}"), english = english.to_string())
}

/// As much of a file as a saved game can be, and one byte more.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(saved::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The game, and the bytes that it was read from.
pub fn read_saved(path: &Path, language: Language) -> CliResult<(Session, Vec<u8>)> {
    let bytes = read_bounded(path).map_err(|error| {
        let reason = reason(error.kind(), &error, language);
        CliError::Input(tr!(language, "file-unreadable-save", file = shown(path), reason = reason))
    })?;
    Ok((Session::from_saved(&shown(path), &bytes)?, bytes))
}
