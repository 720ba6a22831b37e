//! The files that a run leaves behind.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use diagnostics::printable;
use interpreter::Action;
use playtest::{Error, Mishap};
use saved::{SavedGame, Sitter};

use super::Trial;
use crate::failure::{Failure, Outcome};
use crate::files::{self, shown};

/// How many names are tried for the game in which the rules broke.
const FAULT_FILES: u32 = 1_000;

fn unwritable(path: &Path, reason: impl std::fmt::Display) -> Failure {
    Failure::Input(format!("`{}` cannot be written: {reason}", shown(path)))
}

/// Whether a file is one that no run could make again.
fn is_precious(path: &Path) -> bool {
    let is_rule_file = path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
    let has_person =
        |(saved, _): (SavedGame, _)| saved.seats.is_empty() || saved.seats.contains(&Sitter::Person);
    path.is_file() && files::read_saved(path).map_or(is_rule_file, has_person)
}

/// Refuses, before any game is played, a file that could not or should not be written after the last.
pub fn check_places<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Outcome {
    let mut seen = Vec::new();
    for path in paths {
        let whole = std::path::absolute(path).map_err(|error| unwritable(path, error))?;
        if seen.contains(&whole) {
            return Err(unwritable(path, "it is named twice"));
        }
        if path.is_dir() {
            return Err(unwritable(path, "it is a folder"));
        }
        if is_precious(path) {
            return Err(unwritable(path, "it holds rules or someone's game; choose another name"));
        }
        if let (false, Some(folder)) = (path.exists(), whole.parent()) {
            if !folder.is_dir() {
                return Err(unwritable(path, "there is no such folder"));
            }
            tempfile::tempfile_in(folder).map_err(|error| unwritable(path, error.kind()))?;
        }
        seen.push(whole);
    }
    Ok(())
}

pub fn write(path: &Path, contents: &str) -> Outcome {
    files::replace(path, contents.as_bytes()).map_err(|error| unwritable(path, error))
}

impl Trial {
    fn saved(&self, actions: Vec<Action>) -> Outcome<String> {
        let fresh = SavedGame::new(self.chosen.loaded.clone(), self.chosen.position(None)?);
        let seats = self.bots.iter().copied().map(Sitter::Bot).collect();
        Ok(SavedGame { actions, seats, ..fresh }.to_text())
    }

    /// Saves the game with this number, if the run had one.
    pub fn save(&self, which: &str, number: Option<u64>, path: &Path) -> Outcome {
        let which = printable(which);
        let number = number.ok_or_else(|| {
            Failure::Input(format!(
                "no game of this run fits `{which}`, so `{}` was not written",
                shown(path)
            ))
        })?;
        write(path, &self.saved(self.plan.line(number).map_err(|error| self.failure(error))?)?)?;
        writeln!(io::stderr(), "Saved game {number} ({which}) as {}", shown(path)).ok();
        Ok(())
    }

    /// A hole in the rules comes with a saved game that stops just before it.
    pub fn failure(&self, error: Error) -> Failure {
        let Error::Rules(mishap) = error else { return Failure::Input(printable(&error.to_string())) };
        let Mishap { game, mut fault, line, action } = *mishap;
        if let Some(action) = action {
            let (action, count) = (self.chosen.game.show_action(action), line.len() + 1);
            let kept = match self.saved(line).and_then(|text| Ok(create_fault_file(&text)?)) {
                Ok(name) => format!("`pravidla replay {name}` shows the game up to there"),
                Err(error) => format!("the game could not be saved: {error}"),
            };
            let name = &self.chosen.game.rulebook().ruleset.name;
            let found = format!("this showed in game {game} of `{name}`, at action {count}, `{action}`");
            *fault.diagnostic = fault.diagnostic.clone().help(format!("{found}; {kept}"));
        }
        self.chosen.fault(fault)
    }
}

/// Takes the first free name in the working folder.
fn create_fault_file(text: &str) -> io::Result<String> {
    for number in 1..=FAULT_FILES {
        let name = format!("fault-{number}.{}", saved::EXTENSION);
        match files::create(Path::new(&name), text.as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|()| name),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
