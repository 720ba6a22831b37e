//! Reading saved games, and writing any file so that it is never found half written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use diagnostics::printable;
use session::{Session, saved};
use tempfile::NamedTempFile;

use crate::error::{CliError, CliResult};

/// Writes a file, in place of any that is there. A link is followed, and a device is written straight to.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return fs::write(path, contents);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let temp_copy = temp_copy(&path, contents)?;
    if let Some(old) = old {
        temp_copy.as_file().set_permissions(old.permissions())?;
    }
    Ok(temp_copy.persist(path).map(drop)?)
}

/// Writes a new file, and fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    Ok(temp_copy(path, contents)?.persist_noclobber(path).map(drop)?)
}

/// A whole copy on the same disk as `path`, which one rename puts in its place.
fn temp_copy(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut temp_copy =
        tempfile::Builder::new().prefix(".pravidla").make_in(folder, |name| File::create_new(name))?;
    temp_copy.write_all(contents)?;
    temp_copy.as_file().sync_all()?;
    Ok(temp_copy)
}

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    printable(&path.display().to_string()).replace('\n', " ")
}

/// As much of a file as a saved game can be, and one byte more.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(saved::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The game, and the bytes that it was read from.
pub fn read_saved(path: &Path) -> CliResult<(Session, Vec<u8>)> {
    let bytes = read_bounded(path).map_err(|error| {
        CliError::Input(format!("the saved game `{}` cannot be read: {error}", shown(path)))
    })?;
    Ok((Session::from_saved(&shown(path), &bytes)?, bytes))
}
