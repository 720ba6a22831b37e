//! Keeps the game on the disk as it goes, and never overwrites a file that is not the game's own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use notation::PositionText;
use render::{Language, Words};
use session::Session;
use session::saved::{EXTENSION, SaveError};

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
        let name = shown(&path);
        match old {
            Some(old) if old != path => Some(self.words.pick(
                format!(
                    "`{}` was changed by something else, or is not writable. The game is now in `{name}`.",
                    shown(&old)
                ),
                format!(
                    "Súbor `{}` zmenilo niečo iné, alebo sa doň nedá zapisovať. Hra je teraz v `{name}`.",
                    shown(&old)
                ),
            )),
            None if path.is_absolute() => Some(self.words.pick(
                format!("This folder cannot be written to. The game is in `{name}`."),
                format!("Do tohto priečinka sa nedá zapisovať. Hra je v `{name}`."),
            )),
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
                .map_err(|error| self.lost(session, &error.kind().to_string()))?,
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
        session.try_to_saved().map(String::into_bytes).map_err(|error| {
            let slovak = match &error {
                SaveError::TooLarge => "aj s pravidlami je priveľká na uloženú hru".into(),
                SaveError::Unreadable(cause) => format!("nedala by sa znova načítať: {cause}"),
            };
            self.words.pick(error.to_string(), slovak)
        })
    }

    fn lost(&self, session: &Session, reason: &str) -> String {
        let position = session.position().text();
        self.words.pick(
            format!("the game cannot be saved: {reason}. Go on with it by --from \"{position}\""),
            format!("hru sa nedá uložiť: {reason}. Pokračovať sa dá cez --from \"{position}\""),
        )
    }

    fn refusal(&self, path: &Path, error: &io::Error) -> String {
        let name = shown(path);
        match error.kind() {
            ErrorKind::AlreadyExists => self.words.pick(
                format!("`{name}` is already there; choose another name"),
                format!("`{name}` už existuje; zvoľ iný názov"),
            ),
            ErrorKind::NotFound => self.words.pick(
                format!("there is no folder for `{name}`"),
                format!("priečinok pre `{name}` neexistuje"),
            ),
            kind => self.words.pick(
                format!("`{name}` cannot be written: {kind}"),
                format!("do `{name}` sa nedá zapisovať: {kind}"),
            ),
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
