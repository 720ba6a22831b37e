//! Actions that are listed on the command line.

use std::ops::Range;

use diagnostics::{Code, printable};
use i18n::tr;
use interpreter::{Action, PlayError};
use notation::{ActionList, ListedAction, Notation, NotationError, PositionText};
use render::Words;
use session::{Session, Step};

use crate::error::{CliError, CliResult, translated};
use crate::game_args::ChosenGame;

pub struct TypedActions<'a> {
    chosen: &'a ChosenGame,
    words: &'a Words,
    list: ActionList,
    /// How many have been read.
    count: usize,
}

impl<'a> TypedActions<'a> {
    /// One argument may hold several actions, as the `play` of an example does.
    pub fn new(chosen: &'a ChosenGame, words: &'a Words, arguments: &[String]) -> CliResult<Self> {
        let parts: Vec<_> = arguments.iter().map(String::as_str).collect();
        let list = ActionList::new(&chosen.game, &parts)
            .map_err(|error| CliError::notation(Code::BadAction, "actions", &parts.join(" "), error))?;
        Ok(TypedActions { chosen, words, list, count: 0 })
    }

    /// A session that starts at `from`, or at a `FEN` tag among the actions, or else at the set-up.
    pub fn session(&self, from: Option<&str>) -> CliResult<Session> {
        let (chosen, language) = (self.chosen, self.words.language);
        let refusal = |argument, text, error: NotationError| {
            chosen.position_error(argument, text, translated(error, language))
        };
        let given =
            from.map(|text| chosen.game.read_position(text).map_err(|it| refusal("--from", text, it)));
        let start = match (given.transpose()?, self.list.start(&chosen.game)) {
            (None, None) => chosen.position(None)?,
            (Some(given), None) => given,
            (given, Some((range, tagged))) => {
                let tagged = tagged.map_err(|error| refusal("actions", self.list.text(), error))?;
                if given.is_some_and(|given| given.text() != tagged.text()) {
                    let error = NotationError::new("this is not the position that `--from` gives", range);
                    return Err(self.error(Code::BadPosition, error.help("leave out one of the two")));
                }
                tagged
            }
        };
        Ok(Session::new(chosen.loaded.clone(), start))
    }

    /// The [session](Self::session) with every action played.
    pub fn play_all(mut self, from: Option<&str>) -> CliResult<Session> {
        let mut session = self.session(from)?;
        while self.play_next(&mut session).transpose()?.is_some() {}
        Ok(session)
    }

    /// Returns the last action, if there is any.
    pub fn play_all_but_last(&mut self, session: &mut Session) -> CliResult<Option<Action>> {
        while let Some((action, range)) = self.read_next(session).transpose()? {
            if self.list.is_empty() {
                return Ok(Some(action));
            }
            self.play(action, range, session)?;
        }
        Ok(None)
    }

    pub fn play_next(&mut self, session: &mut Session) -> Option<CliResult<Step>> {
        Some(self.read_next(session)?.and_then(|(action, range)| self.play(action, range, session)))
    }

    fn read_next(&mut self, session: &Session) -> Option<CliResult<(Action, Range<usize>)>> {
        let ListedAction { range, action } = self.list.read_next(session.position())?;
        self.count += 1;
        Some(action.map(|action| (action, range)).map_err(|error| {
            let error = translated(error, self.words.language);
            let message =
                tr!(self.words.language, "moves-unreadable", number = self.count, message = &error.message);
            self.error(Code::BadAction, NotationError { message, ..error })
        }))
    }

    fn play(&self, action: Action, range: Range<usize>, session: &mut Session) -> CliResult<Step> {
        match session.play(action) {
            Ok(step) => Ok(step),
            Err(PlayError::Runtime(error)) => Err(self.chosen.runtime_error(error)),
            Err(PlayError::Illegal) => {
                let (number, text) = (self.count, printable(self.list.text()[range.clone()].trim()));
                let message = tr!(self.words.language, "moves-illegal", number = number, action = text);
                let why = session.explain(self.words, action).to_text(self.words);
                Err(self.error(Code::IllegalAction, NotationError::new(message, range).help(why)))
            }
        }
    }

    fn error(&self, code: Code, error: NotationError) -> CliError {
        CliError::notation(code, "actions", self.list.text(), error)
    }
}
