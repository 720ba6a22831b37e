//! The games that `sim` saves: those that were asked for, and one that met a runtime error.

use diagnostics::printable;
use interpreter::Action;
use notation::{Diagnose, Notation};
use playtest::{FailedGame, FoundGame, PlaytestError};
use session::{Controller, Session, saved};

use super::SimVariant;
use super::progress::Supervisor;
use crate::error::{CliError, CliResult};
use crate::files::{self, shown};
use crate::output_file::{OutputFile, unwritable};
use crate::shell::quoted;
use crate::streams::tell;

/// A game on the evaluator, or the error that it met there.
type Replayed = Result<Session, PlaytestError>;

impl SimVariant {
    /// Refuses rules that no saved game can hold.
    pub fn check_savable(&self, file: &OutputFile) -> CliResult {
        self.start.try_to_saved().map(drop).map_err(|error| unwritable(&file.path, error))
    }

    /// Plays a game on the evaluator, as loading it will. That is slow, so Ctrl-C may leave nothing.
    fn replay(&self, supervisor: &Supervisor, game: u64, line: Option<Vec<Action>>) -> Option<Replayed> {
        let (mut session, plan) = (self.start.clone(), self.plan.clone());
        session.seats = self.bots.iter().copied().map(Controller::Bot).collect();
        supervisor.finish(move || {
            let line = line.map_or_else(|| plan.line(game), Ok)?;
            for (index, &action) in line.iter().enumerate() {
                session
                    .play(action)
                    .map_err(|error| PlaytestError::on_replay(&plan, game, error, &line[..=index]))?;
            }
            Ok(session)
        })
    }

    /// Saves the game that the run found for `which`, if it found one.
    pub fn save(
        &self,
        supervisor: &Supervisor,
        which: &str,
        found: Option<FoundGame>,
        file: &OutputFile,
    ) -> CliResult {
        let (which, name) = (printable(which), shown(&file.path));
        let Some(FoundGame { number, line, .. }) = found else {
            let message = format!("no game of this run fits `{which}`, so `{name}` was not written");
            if !supervisor.is_interrupted() {
                return Err(CliError::Input(message));
            }
            tell(message);
            return Ok(());
        };
        let Some(replayed) = self.replay(supervisor, number, line) else {
            let again = format!("--games {number} --save {number} {}", quoted(&name));
            tell(format!(
                "Stopped before game {number} ({which}) was saved. To save it, run again with {again}"
            ));
            return Ok(());
        };
        let session = replayed.map_err(|error| self.failure(supervisor, error))?;
        file.write(&session.try_to_saved().map_err(|error| unwritable(&file.path, error))?)?;
        tell(format!("Saved game {number} ({which}) as {name}"));
        Ok(())
    }

    /// A runtime error comes with a saved game that stops just before it.
    pub fn failure(&self, supervisor: &Supervisor, error: PlaytestError) -> CliError {
        let PlaytestError::Rules(failed) = error else {
            return CliError::Input(printable(&error.to_string()));
        };
        let FailedGame { game, error, line, action } = *failed;
        let mut diagnostic = error.diagnostic();
        if let Some(action) = action {
            let (action, count) = (self.chosen.game.show_action(action), line.len() + 1);
            let replayed = self.replay(supervisor, game, Some(line));
            let kept = match replayed.map_or(Err("Ctrl-C was pressed".into()), create_fault_file) {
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
fn create_fault_file(replayed: Replayed) -> Result<String, Box<dyn std::error::Error>> {
    let name = |number| format!("fault-{number}.{}", saved::EXTENSION).into();
    Ok(shown(&files::create_numbered(name, replayed?.try_to_saved()?.as_bytes())?))
}
