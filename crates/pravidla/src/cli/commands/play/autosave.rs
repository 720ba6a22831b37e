//! Saves the game however the program ends, and never overwrites a file that is not the game's own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use notation::PositionText;
use render::Words;
use session::Session;
use session::saved::EXTENSION;

use crate::files;

/// How many numbered names are tried in one folder.
const MAX_NAMES: usize = 10_000;

pub struct Autosave {
    words: Words,
    /// The game's own file, with what it held when it was last read or written.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Autosave {
    /// `file` is the one from which the game was resumed.
    pub fn new(words: Words, file: Option<(PathBuf, Vec<u8>)>) -> Autosave {
        Autosave { words, file: file.filter(|(path, _)| path.is_file()) }
    }

    /// Saves a game that has a file or is under way, and returns what to tell the players.
    pub fn save_on_exit(&mut self, session: &Session) -> Result<Option<String>, String> {
        let is_worth_keeping = self.file.is_some() || !(session.is_over() || session.actions().is_empty());
        is_worth_keeping.then(|| self.save(session)).transpose()
    }

    /// Saves in the game's own file, or else under a free name, here or among the temporary files.
    pub fn save(&mut self, session: &Session) -> Result<String, String> {
        if let Some(Ok(message)) = self.file.clone().map(|(path, _)| self.save_as(session, &path)) {
            return Ok(message);
        }
        let written = self
            .write_new(session, Path::new(""))
            .or_else(|error| self.write_new(session, &std::env::temp_dir()).or(Err(error)));
        written.map_err(|error| {
            let position = session.position().text();
            self.words.pick(
                format!("the game cannot be saved: {error}. Go on with it by --from \"{position}\""),
                format!("hru sa nedá uložiť: {error}. Pokračovať sa dá cez --from \"{position}\""),
            )
        })
    }

    /// Saves under a name that is free, or the game's own.
    pub fn save_as(&mut self, session: &Session, path: &Path) -> Result<String, String> {
        let name = files::shown(path);
        self.write(session, path).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => self.words.pick(
                format!("`{name}` is already there; choose another name"),
                format!("`{name}` už existuje; zvoľ iný názov"),
            ),
            ErrorKind::NotFound => self.words.pick(
                format!("there is no folder for `{name}`"),
                format!("priečinok pre `{name}` neexistuje"),
            ),
            _ => self.words.pick(
                format!("`{name}` cannot be written: {}", error.kind()),
                format!("do `{name}` sa nedá zapisovať: {}", error.kind()),
            ),
        })
    }

    fn write_new(&mut self, session: &Session, folder: &Path) -> io::Result<String> {
        let game = session.loaded().rulebook.ruleset.name.clone();
        let numbers = [String::new()].into_iter().chain((2..MAX_NAMES).map(|number| format!("-{number}")));
        let mut paths = numbers.map(|number| folder.join(format!("{game}{number}.{EXTENSION}")));
        self.write(
            session,
            &paths.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?,
        )
    }

    fn write(&mut self, session: &Session, path: &Path) -> io::Result<String> {
        let text = session.to_saved().into_bytes();
        // A file that something else has changed in the meantime is no longer this game's to overwrite.
        let is_own = |(_, held): &(PathBuf, Vec<u8>)| {
            path.is_file() && files::read_bounded(path).is_ok_and(|now| now == *held)
        };
        let is_same_file =
            |(own, _): &&(PathBuf, Vec<u8>)| own.canonicalize().ok() == path.canonicalize().ok();
        if self.file.as_ref().filter(is_same_file).is_some_and(is_own) {
            files::replace(path, &text)?;
        } else {
            files::create(path, &text)?;
        }
        self.file = Some((path.to_owned(), text));
        Ok(self.how_to_go_on(session, path))
    }

    fn how_to_go_on(&self, session: &Session, path: &Path) -> String {
        let (name, lang) = (files::shown(path), self.words.pick("", " --lang sk"));
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        let name = if name.starts_with('-') { format!("./{name}") } else { name };
        let name = if is_plain { name } else { format!("'{}'", name.replace('\'', r"'\''")) };
        match session.is_over() {
            true => format!(
                "{} pravidla replay {name}{lang}",
                self.words.pick("Saved. To see it again:", "Uložené. Záznam ukáže:")
            ),
            false => format!(
                "{} pravidla play --resume {name}{lang}",
                self.words.pick("Saved. To go on:", "Uložené. Pokračovanie:")
            ),
        }
    }
}
