//! Keeps the game safe: whichever way the program ends, it is on disk, and no other file has suffered.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use render::{Language, Words};
use saved::{EXTENSION, SavedGame};

use crate::files;

/// How many numbered names are tried in one folder.
const NAMES: usize = 10_000;

pub struct Keeper {
    pub saved: SavedGame,
    pub words: Words,
    pub is_over: bool,
    /// The game's own file, with what it held when it was last read or written.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Keeper {
    pub fn new(saved: SavedGame, file: Option<(PathBuf, Vec<u8>)>, language: Language) -> Keeper {
        let file = file.filter(|(path, _)| path.is_file());
        Keeper { words: Words::new(saved.start.game(), language), saved, is_over: false, file }
    }

    /// What to tell the players on the way out. A game is kept unless it has not begun, or is over and has
    /// no file.
    pub fn leave(&mut self) -> Result<Option<String>, String> {
        let is_worth_keeping = self.file.is_some() || !(self.is_over || self.saved.actions.is_empty());
        is_worth_keeping.then(|| self.save()).transpose()
    }

    /// Saves in the game's own file, or else under a free name, here or among the temporary files.
    pub fn save(&mut self) -> Result<String, String> {
        if let Some(Ok(told)) = self.file.clone().map(|(path, _)| self.save_as(&path)) {
            return Ok(told);
        }
        let written = self
            .write_anew(Path::new(""))
            .or_else(|error| self.write_anew(&std::env::temp_dir()).or(Err(error)));
        written.map_err(|error| {
            let position = self.saved.position();
            self.words.pick(
                format!("the game cannot be saved: {error}. Go on with it by --from \"{position}\""),
                format!("hru sa nedá uložiť: {error}. Pokračovať sa dá cez --from \"{position}\""),
            )
        })
    }

    /// Saves under a name that is free, or the game's own.
    pub fn save_as(&mut self, path: &Path) -> Result<String, String> {
        let name = files::shown(path);
        self.write(path).map_err(|error| match error.kind() {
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

    fn write_anew(&mut self, folder: &Path) -> io::Result<String> {
        let game = self.saved.loaded.rulebook.ruleset.name.clone();
        let numbers = [String::new()].into_iter().chain((2..NAMES).map(|number| format!("-{number}")));
        let mut paths = numbers.map(|number| folder.join(format!("{game}{number}.{EXTENSION}")));
        self.write(&paths.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?)
    }

    fn write(&mut self, path: &Path) -> io::Result<String> {
        let text = self.saved.to_text().into_bytes();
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
        Ok(self.how_to_go_on(path))
    }

    fn how_to_go_on(&self, path: &Path) -> String {
        let (name, lang) = (files::shown(path), self.words.pick("", " --lang sk"));
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        let name = if name.starts_with('-') { format!("./{name}") } else { name };
        let name = if is_plain { name } else { format!("'{}'", name.replace('\'', r"'\''")) };
        match self.is_over {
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
