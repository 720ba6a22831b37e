//! The files that `sim` writes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use diagnostics::printable;
use interpreter::Action;
use notation::{Diagnose, Notation};
use playtest::{FailedGame, PlaytestError};
use session::{Controller, saved};

use super::SimVariant;
use crate::error::{CliError, CliResult};
use crate::files::{self, shown};

/// How many names are tried for the game that met a runtime error.
const MAX_FAULT_FILES: u32 = 1_000;

fn unwritable(path: &Path, reason: impl std::fmt::Display) -> CliError {
    CliError::Input(format!("`{}` cannot be written: {reason}", shown(path)))
}

/// Whether a file is one that no run could make again.
fn is_irreplaceable(path: &Path) -> bool {
    let is_rule_file = path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");

    path.is_file() && files::read_saved(path).map_or(is_rule_file, |(session, _)| session.has_person())
}

/// Refuses, before any game is played, a file that could not or should not be written after the last.
pub fn check_paths<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> CliResult {
    let mut seen = Vec::new();
    for path in paths {
        let whole = std::path::absolute(path).map_err(|error| unwritable(path, error))?;
        if seen.contains(&whole) {
            return Err(unwritable(path, "it is named twice"));
        }
        if path.is_dir() {
            return Err(unwritable(path, "it is a folder"));
        }
        if is_irreplaceable(path) {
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

pub fn write(path: &Path, contents: &str) -> CliResult {
    files::replace(path, contents.as_bytes()).map_err(|error| unwritable(path, error))
}

impl SimVariant {
    fn saved(&self, actions: Vec<Action>) -> CliResult<String> {
        let mut session = self.chosen.session(None)?;
        session.seats = self.bots.iter().copied().map(Controller::Bot).collect();
        for action in actions {
            session.play(action).map_err(|error| self.chosen.loaded.diagnose(&error))?;
        }
        Ok(session.to_saved())
    }

    /// Saves the game with this number, if the run had one.
    pub fn save(&self, which: &str, number: Option<u64>, path: &Path) -> CliResult {
        let which = printable(which);
        let number = number.ok_or_else(|| {
            CliError::Input(format!(
                "no game of this run fits `{which}`, so `{}` was not written",
                shown(path)
            ))
        })?;
        write(path, &self.saved(self.plan.line(number).map_err(|error| self.failure(error))?)?)?;
        writeln!(io::stderr(), "Saved game {number} ({which}) as {}", shown(path)).ok();
        Ok(())
    }

    /// A runtime error comes with a saved game that stops just before it.
    pub fn failure(&self, error: PlaytestError) -> CliError {
        let PlaytestError::Rules(failed) = error else {
            return CliError::Input(printable(&error.to_string()));
        };
        let FailedGame { game, error, line, action } = *failed;
        let mut diagnostic = error.diagnostic();
        if let Some(action) = action {
            let (action, count) = (self.chosen.game.show_action(action), line.len() + 1);
            let kept = match self.saved(line).and_then(|text| Ok(create_fault_file(&text)?)) {
                Ok(name) => format!("`pravidla replay {name}` shows the game up to there"),
                Err(error) => format!("the game could not be saved: {error}"),
            };
            let name = &self.chosen.game.rulebook().ruleset.name;
            let found = format!("this showed in game {game} of `{name}`, at action {count}, `{action}`");
            diagnostic = diagnostic.help(format!("{found}; {kept}"));
        }
        self.chosen.loaded.problems(vec![diagnostic]).into()
    }
}

/// Takes the first free name in the working folder.
fn create_fault_file(text: &str) -> io::Result<String> {
    for number in 1..=MAX_FAULT_FILES {
        let name = format!("fault-{number}.{}", saved::EXTENSION);
        match files::create(Path::new(&name), text.as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|()| name),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
