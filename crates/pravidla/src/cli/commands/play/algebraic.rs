//! Lines that a chess player types or pastes: a pawn's move by its square alone, several moves, or a line of a PGN.

use diagnostics::printable;
use i18n::tr;
use interpreter::Action;
use notation::{ActionList, ListedAction, Notation};
use session::Controller;

use super::terminal::Terminal;
use crate::error::CliResult;

impl Terminal {
    /// Plays the line, and says whether it was of that sort.
    pub fn play_algebraic(&mut self, line: &str) -> CliResult<bool> {
        let game = self.words.game.clone();
        let is_list_number = line.trim_end_matches([')', '.']).parse::<usize>().is_ok();
        // Where all pieces are alike, a cell's name lists the moves there.
        if !game.reads_algebraic() || game.rulebook().kinds.len() < 2 || is_list_number {
            return Ok(false);
        }
        let mut list = match ActionList::new(&game, &[line]) {
            Ok(list) => list,
            Err(error) => return self.say(&self.mistake(line, error)).map(|()| true),
        };
        if list.start(&game).is_some() {
            self.say(&tr!(self.words.language, "play-fen"))?;
            return Ok(true);
        }
        while let position = self.position()
            && let Some(ListedAction { range, action }) = list.read_next(&position)
        {
            let is_legal = action.as_ref().is_ok_and(|action| position.legal().contains(action));
            let is_move = action.as_ref().is_ok_and(|action| !matches!(action, Action::Roll(_)));
            if range.start == 0 && (!is_move || !is_legal && range.end == line.len()) {
                return Ok(false);
            }
            let is_throw_due = matches!(position.legal().first(), Some(Action::Roll(_)));
            let is_bots_turn = matches!(self.shared.session().controller_to_act(), Some(Controller::Bot(_)));
            if range.start > 0 && (is_throw_due || is_bots_turn) {
                let rest: String = printable(&line[range.start..]).chars().take(40).collect();
                self.say(&tr!(self.words.language, "play-rest-not-played", rest = rest))?;
                break;
            }
            match action {
                Ok(action) => self.attempt(action)?,
                Err(error) => self.say(&self.mistake(&line[range], error))?,
            }
            if !is_legal {
                break;
            }
        }
        Ok(true)
    }
}
