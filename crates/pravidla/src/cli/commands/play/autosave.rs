//! Keeps the game on the disk as it goes, and never overwrites a file that is not the game's own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use i18n::tr;
use notation::PositionText;
use render::{Language, Words};
use session::Session;
use session::saved::{EXTENSION, FILE_BYTES, SaveError};

use crate::files::{self, shown};
use crate::shell::quoted;

/// The file that a game is saved in.
struct OwnFile {
    path: PathBuf,
    /// What it held when it was last read or written. If it holds anything else, it is no longer this game's.
    contents: Vec<u8>,
}

pub struct Autosave {
    words: Words,
    file: Option<OwnFile>,
    /// Whether the players named a file or asked for one. If not, the file is deleted once it is not needed.
    is_wanted: bool,
    /// Whether the last save failed. The players are told only of the first failure in a row.
    is_failing: bool,
}

impl Autosave {
    /// `resumed` is the file from which the game was resumed, with its contents.
    pub fn new(words: Words, resumed: Option<(PathBuf, Vec<u8>)>) -> Autosave {
        let file =
            resumed.filter(|(path, _)| path.is_file()).map(|(path, contents)| OwnFile { path, contents });
        Autosave { words, is_wanted: file.is_some(), file, is_failing: false }
    }

    /// Saves after an action. It returns a message only if the game is not where the players would look for it.
    pub fn update(&mut self, session: &Session) -> Option<String> {
        let old = self.file.as_ref().map(|file| file.path.clone());
        let written = self.write(session);
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        let path = match written {
            Ok(path) => path,
            Err(message) => return (!was_failing).then_some(message),
        };
        let (file, language) = (shown(&path), self.words.language);
        match old {
            Some(old) if old != path => Some(tr!(language, "save-moved", old = shown(&old), file = file)),
            None if path.is_absolute() => Some(tr!(language, "save-elsewhere", file = file)),
            _ => None,
        }
    }

    /// Saves a game that is wanted or under way, and returns what to tell the players.
    pub fn save_on_exit(&mut self, session: &Session) -> Result<Option<String>, String> {
        if self.is_wanted || !(session.is_over() || session.actions().is_empty()) {
            return self.save(session).map(Some);
        }
        self.remove_unwanted();
        Ok(None)
    }

    /// Saves for good, and says how to go on.
    pub fn save(&mut self, session: &Session) -> Result<String, String> {
        let path = self.write(session)?;
        self.is_wanted = true;
        Ok(self.how_to_go_on(session, &path))
    }

    /// Saves under a name that is free, or the game's own. That is the game's file from now on.
    pub fn save_as(&mut self, session: &Session, path: &Path) -> Result<String, String> {
        let contents = self.text(session)?;
        let is_same =
            |own: &&OwnFile| own.path.canonicalize().is_ok_and(|own| path.canonicalize().ok() == Some(own));
        let written = match self.file.as_ref().filter(is_same) {
            Some(own) => files::replace(path, &own.contents, &contents),
            None => files::create(path, &contents).map(|()| self.remove_unwanted()),
        };
        written.map_err(|error| self.refusal(path, &error))?;
        (self.file, self.is_wanted) = (Some(OwnFile { path: path.to_owned(), contents }), true);
        Ok(self.how_to_go_on(session, path))
    }

    /// Saves in the game's own file, or else under a free name, here or among the temporary files.
    fn write(&mut self, session: &Session) -> Result<PathBuf, String> {
        let contents = self.text(session).map_err(|reason| self.lost(session, &reason))?;
        let create_in = |folder: &Path| {
            let first = folder.join(format!("{}.{EXTENSION}", session.loaded().rulebook.ruleset.name));
            files::create_numbered(|number| files::numbered(&first, number), &contents)
        };
        let path = match &self.file {
            Some(own) if files::replace(&own.path, &own.contents, &contents).is_ok() => own.path.clone(),
            _ => create_in(Path::new(""))
                .or_else(|error| create_in(&std::env::temp_dir()).or(Err(error)))
                .map_err(|error| {
                    self.lost(session, &files::reason(error.kind(), error.kind(), self.words.language))
                })?,
        };
        self.file = Some(OwnFile { path: path.clone(), contents });
        Ok(path)
    }

    fn remove_unwanted(&mut self) {
        if let Some(own) = self.file.take_if(|_| !self.is_wanted) {
            // A file too many does no harm.
            files::remove(&own.path, &own.contents).ok();
        }
    }

    fn text(&self, session: &Session) -> Result<Vec<u8>, String> {
        session.try_to_saved().map(String::into_bytes).map_err(|error| match error {
            SaveError::TooLarge => tr!(self.words.language, "save-too-large", size = FILE_BYTES >> 20),
            SaveError::Unreadable(reason) => tr!(self.words.language, "save-unreadable", reason = reason),
        })
    }

    fn lost(&self, session: &Session, reason: &str) -> String {
        tr!(self.words.language, "save-lost", reason = reason, position = session.position().text())
    }

    fn refusal(&self, path: &Path, error: &io::Error) -> String {
        let (file, language) = (shown(path), self.words.language);
        match error.kind() {
            ErrorKind::AlreadyExists => tr!(language, "save-exists", file = file),
            ErrorKind::NotFound => tr!(language, "save-no-folder", file = file),
            kind => {
                tr!(language, "save-unwritable", file = file, reason = files::reason(kind, kind, language))
            }
        }
    }

    fn how_to_go_on(&self, session: &Session, path: &Path) -> String {
        let (name, language) = (shown(path), self.words.language);
        let lang = if language == Language::default() {
            String::new()
        } else {
            format!(" --lang {}", language.code())
        };
        let name = quoted(&if name.starts_with('-') { format!("./{name}") } else { name });
        match session.is_over() {
            true => tr!(language, "save-done-over", command = format!("pravidla replay {name}{lang}")),
            false => tr!(language, "save-done", command = format!("pravidla play --resume {name}{lang}")),
        }
    }
}
