//! The main loop: bots act, the board is shown, and a person is asked.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bots::{Bot, BuiltInBot, Training};
use diagnostics::printable;
use i18n::tr;
use interpreter::{Action, PlayError, Position, Stage};
use notation::{Diagnose, Notation, PositionText};
use render::{NarrationKind, TextBoard, Words, wrap};
use session::{Controller, Session, Step};

use super::autosave::Autosave;
use super::choices;
use super::completion::Completions;
use super::input::{self, Input, Typed};
use super::shared::SharedGame;
use super::turn_log::TurnLog;
use crate::error::{CliError, CliResult};
use crate::signals;
use crate::streams::{tell, wants_colour};
use crate::training::Trainer;

/// The lines of a small terminal.
const HEIGHT: usize = 24;
/// The list of actions may take so many lines, unless all of it is asked for.
const LISTED_LINES: usize = 8;
/// Bots that have played so many actions on their own are in a game that may never end.
const BOT_ACTIONS: usize = 50_000;

pub struct Terminal {
    pub shared: Arc<SharedGame>,
    pub words: Words,
    pub board: TextBoard,
    /// One for each of [`BuiltInBot::ALL`].
    bots: [Bot; BuiltInBot::ALL.len()],
    input: Input,
    /// The board as it was last drawn, and how many lines have been printed from its top.
    drawn: Option<(String, usize)>,
    /// Whether the status and the choices of this position have been shown.
    is_asked: bool,
}

/// Exits with the game locked, so that nothing is played or written after the last save.
fn exit_interrupted(shared: &SharedGame, restore_terminal: impl Fn()) -> ! {
    match shared.leave(|saved| -> std::convert::Infallible {
        restore_terminal();
        tell(format!("\n{}", saved.unwrap_or_else(Some).unwrap_or_default()));
        std::process::exit(signals::INTERRUPTED)
    }) {}
}

impl Terminal {
    pub fn new(session: Session, autosave: Autosave, words: Words, trainer: &Trainer) -> Terminal {
        let bots = BuiltInBot::ALL.map(|level| trainer.bot(level, &words, Training::Short));
        let shared = Arc::new(SharedGame::new(session, autosave));
        let board = TextBoard::new(&words.game, words.language, wants_colour(&io::stdout()));
        Terminal { shared, words, board, bots, input: Input::new(), drawn: None, is_asked: false }
    }

    pub fn position(&self) -> Position {
        self.shared.session().position().clone()
    }

    /// A bot thinks about a copy of the session, so that Ctrl-C does not wait for the lock.
    pub fn ask_bot<T>(&self, level: BuiltInBot, ask: impl FnOnce(&Session, &Bot, &AtomicBool) -> T) -> T {
        let session = self.shared.session().clone();
        ask(&session, &self.bots[level as usize], &AtomicBool::new(false))
    }

    pub fn run(mut self) -> CliResult {
        let (shared, restore_terminal) = (self.shared.clone(), input::terminal_restorer());
        signals::on_interrupt(move || exit_interrupted(&shared, &restore_terminal))?;
        self.shared.clone().keep_up_with_bots()?;
        match (self.play(), self.shared.leave(|saved| saved)) {
            // A closed pipe alone would count as success.
            (Ok(()) | Err(CliError::Io(_)), Err(error)) => Err(CliError::Input(error)),
            (played, saved) => {
                saved.unwrap_or_else(Some).into_iter().for_each(tell);
                played
            }
        }
    }

    fn play(&mut self) -> CliResult {
        self.greet()?;
        loop {
            self.let_bots_act()?;
            if !std::mem::replace(&mut self.is_asked, true) {
                self.ask()?;
            }
            if !self.shared.session().has_person() {
                return Ok(());
            }
            let Some(line) = self.read_line()? else { return Ok(()) };
            if self.answer(line.trim())?.is_break() {
                return Ok(());
            }
        }
    }

    fn greet(&mut self) -> CliResult {
        let (words, session) = (&self.words, self.shared.session().clone());
        let seat = |(player, controller): (_, &Controller)| {
            let player = self.board.player(player);
            match controller {
                Controller::Person => tr!(words.language, "play-seat-person", player = player),
                Controller::Bot(bot) => {
                    tr!(words.language, "play-seat-bot", player = player, level = bot.word())
                }
            }
        };
        let seats = render::pack_lines(
            words.game.equipment().each_player().zip(&session.seats).map(seat),
            ", ",
            render::WIDTH,
        )
        .join("\n");
        // Fluent would round a large number.
        let seed = session.seed.unwrap_or_default().to_string();
        let greeting = tr!(words.language, "play-greeting", title = words.title(), seed = seed);
        self.say(&greeting)?;
        self.print(&seats)?;
        self.tell_events()
    }

    fn let_bots_act(&mut self) -> CliResult {
        let mut log = TurnLog::default();
        for _ in 0..BOT_ACTIONS {
            let player = self.position().to_act();
            let controller = self.shared.session().controller_to_act();
            if !log.is_of(player) {
                log.take(&self.board).iter().try_for_each(|line| self.print(line))?;
            }
            let Some(Controller::Bot(bot)) = controller else { return Ok(()) };
            let Some(action) = self.ask_bot(bot, |session, bot, stop| session.bot_action(bot, stop)) else {
                return Ok(());
            };
            match self.advance(action) {
                Ok(step) => log.add(&self.words, &step),
                Err(failure) => {
                    log.take(&self.board).iter().try_for_each(|line| self.print(line)).ok();
                    return Err(failure);
                }
            }
        }
        Err(CliError::Input(tr!(self.words.language, "play-endless", count = BOT_ACTIONS)))
    }

    /// Plays a legal action. A saved game would keep the broken rules, so a runtime error also prints the position.
    fn advance(&mut self, action: Action) -> CliResult<Step> {
        self.is_asked = false;
        self.shared.play(action).map_err(|error| match error {
            PlayError::Illegal => CliError::Input(error.message()),
            PlayError::Runtime(error) => {
                let (action, position) = (self.words.game.show_action(action), self.position().text());
                let help =
                    tr!(self.words.language, "play-after-mistake", action = action, position = position);
                self.shared.session().loaded().problems(vec![error.diagnostic().help(help)]).into()
            }
        })
    }

    /// Plays what a person has chosen, or says what refuses it.
    pub fn attempt(&mut self, action: Action) -> CliResult {
        let why = self.shared.session().explain(&self.words, action);
        if !why.legal {
            return self.print(&self.words.verdict(action, &why));
        }
        let player = self.advance(action)?.player();
        let who = self.board.player(player);
        self.print(&match action {
            Action::Roll(outcome) => format!(
                "{who}: {}",
                tr!(self.words.language, "play-throws", throw = self.words.game.show_outcome(outcome))
            ),
            _ => format!("{who}: {}", self.words.game.show_action(action)),
        })?;
        self.tell_events()
    }

    fn tell_events(&mut self) -> CliResult {
        let mut events = self.words.narrate(&self.position());
        // A person is about to be asked, with the paragraph's whole text.
        if self.shared.session().controller_to_act() == Some(Controller::Person) {
            events.retain(|event| event.kind != NarrationKind::Question);
        }
        events.iter().try_for_each(|event| self.print(&wrap(&self.words.tell(event), "  ", "  ")))
    }

    /// What Enter alone does: it throws, plays the only action, or leaves a game that is over.
    pub fn enter(&mut self) -> CliResult<ControlFlow<()>> {
        let position = self.position();
        let throw = self.shared.session().seeded_throw();
        match (throw, &position.legal()[..]) {
            _ if position.stage() == Stage::Over => return Ok(ControlFlow::Break(())),
            (Some(action), _) | (None, &[action]) => self.attempt(action)?,
            _ => self.is_asked = false,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Draws the board again, whether or not it is still on the screen.
    pub fn redraw(&mut self) {
        (self.drawn, self.is_asked) = (None, false);
    }

    fn ask(&mut self) -> CliResult {
        let (words, position) = (&self.words, &self.position());
        // That a throw is due, the prompt says well enough.
        let status = (position.stage() != Stage::Throw).then(|| wrap(&words.status(position), "", ""));
        let mut lines = Vec::from_iter(status);
        if let Some(clause) = position.asked_by() {
            let quoted = words.quote(words.game.rulebook().clauses[clause].paragraph, false);
            lines.extend(quoted.iter().map(|text| wrap(text, "  ", "  ")));
        }
        if matches!(position.stage(), Stage::Choose | Stage::Answer) {
            let mut listed = choices::listed(words, position, None);
            if listed.len() > LISTED_LINES {
                listed.truncate(LISTED_LINES - 1);
                listed.push(format!(" … {}", tr!(words.language, "play-more-moves")));
            }
            lines.extend(listed);
        }
        let (board, question) = (self.board.draw(position), lines.join("\n"));
        let is_on_screen =
            |(drawn, below): &(String, usize)| *drawn == board && below + question.lines().count() < HEIGHT;
        if !self.drawn.as_ref().is_some_and(is_on_screen) {
            if board.lines().count() + question.lines().count() <= HEIGHT / 2 {
                self.print("")?;
            }
            self.drawn = Some((board.clone(), 0));
            self.print(&board)?;
        }
        lines.iter().try_for_each(|line| self.print(line))
    }

    /// Plain, and in colour.
    fn prompt(&self, position: &Position) -> (String, String) {
        let (words, count) = (&self.words, position.legal().len());
        let wanted = match position.stage() {
            Stage::Over => tr!(words.language, "play-prompt-over"),
            Stage::Throw if self.shared.session().typed_dice => {
                tr!(words.language, "play-prompt-typed-throw")
            }
            Stage::Throw => tr!(words.language, "play-prompt-throw"),
            _ => tr!(words.language, "play-prompt-choice", count = count),
        };
        let prompt =
            |who: Option<String>| format!("{}({wanted})> ", who.map_or(String::new(), |who| who + " "));
        let player = position.to_act();
        (prompt(player.map(|it| words.player(it))), prompt(player.map(|it| self.board.player(it))))
    }

    /// Nothing at the end of the input.
    fn read_line(&mut self) -> CliResult<Option<String>> {
        let (position, typed_dice) = (self.position(), self.shared.session().typed_dice);
        let completions = || Completions::new(&self.words, &position, typed_dice);
        let line = match self.input.read(self.prompt(&position), completions)? {
            Typed::Line(line) => Some(line),
            Typed::End => None,
            Typed::Interrupt => exit_interrupted(&self.shared, || {}),
        };
        // A terminal has shown what was typed; a pipe has not.
        if input::is_interactive() {
            self.drawn.iter_mut().for_each(|(_, below)| *below += 1);
        } else {
            let typed = line.as_deref().unwrap_or_default().trim();
            self.print(&printable(&typed.chars().take(render::WIDTH).collect::<String>()))?;
        }
        Ok(line)
    }

    /// Prints a text in lines that fit.
    pub fn say(&mut self, text: &str) -> CliResult {
        self.print(&wrap(text, "", ""))
    }

    pub fn print(&mut self, lines: &str) -> CliResult {
        self.drawn.iter_mut().for_each(|(_, below)| *below += lines.split('\n').count());
        Ok(writeln!(io::stdout(), "{lines}")?)
    }
}
