//! The round of a game: bots act, the board is shown, and a person is asked.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::ops::ControlFlow;

use diagnostics::printable;
use interpreter::{Action, PlayError, Position, Stage};
use players::Bot;
use render::{EventKind, TextBoard, Words, wrap};
use saved::Sitter;
use shelf::Loaded;

use super::choices;
use super::keeper::Keeper;
use super::log::Log;
use super::table::Table;
use crate::failure::{Failure, Outcome, wants_colour};

/// The lines of a small terminal.
const HEIGHT: usize = 24;
/// The list of actions may take so many lines, unless all of it is asked for.
const LISTED_LINES: usize = 8;
/// The rest of a longer line of input is dropped, which makes it no action or command.
const LINE_BYTES: u64 = 4096;
/// Bots that have played so many actions on their own are in a game that may never end.
const BOT_ACTIONS: usize = 50_000;
/// What a shell expects of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

pub struct Session {
    pub table: Table,
    pub words: Words,
    pub loaded: Loaded,
    pub board: TextBoard,
    /// The board as it was last drawn, and how many lines have been printed from its top.
    drawn: Option<(String, usize)>,
    /// Whether the status and the choices of this position have been shown.
    is_asked: bool,
}

impl Session {
    pub fn new(keeper: Keeper) -> Session {
        let (words, loaded) = (keeper.words.clone(), keeper.saved.loaded.clone());
        let board = TextBoard::new(&words.game, words.language, wants_colour(&io::stdout()));
        Session { table: Table::new(keeper), words, loaded, board, drawn: None, is_asked: false }
    }

    pub fn run(mut self) -> Outcome {
        let keeper = self.table.keeper.clone();
        let on_signal = move || {
            // The lock is kept to the end, so that no action is played after the last one saved.
            let mut keeper = keeper.lock();
            let told = keeper.leave().unwrap_or_else(Some);
            writeln!(io::stderr(), "\n{}", told.unwrap_or_default()).ok();
            std::process::exit(INTERRUPTED)
        };
        ctrlc::set_handler(on_signal).map_err(io::Error::other)?;
        let played = self.play();
        let left = self.table.keeper.lock().leave();
        match (&played, left) {
            (Ok(()), Err(error)) => return Err(Failure::Input(error)),
            (_, Ok(None)) => {}
            (_, Ok(Some(told)) | Err(told)) => _ = writeln!(io::stderr(), "{told}"),
        }
        played
    }

    fn play(&mut self) -> Outcome {
        self.greet()?;
        loop {
            self.let_bots_act()?;
            if !std::mem::replace(&mut self.is_asked, true) {
                self.ask()?;
            }
            if !self.table.seats.contains(&Sitter::Person) {
                return Ok(());
            }
            let Some(line) = self.read_line()? else { return Ok(()) };
            if self.answer(line.trim())?.is_break() {
                return Ok(());
            }
        }
    }

    fn greet(&mut self) -> Outcome {
        let (words, table) = (&self.words, &self.table);
        let seat = |(player, sitter): (_, &Sitter)| match sitter {
            Sitter::Person => format!("{}: {}", self.board.player(player), words.pick("person", "človek")),
            Sitter::Bot(bot) => {
                format!("{}: {} {}", self.board.player(player), words.pick("bot", "robot"), bot.word())
            }
        };
        let seats = render::flow((0..).zip(&table.seats).map(seat), ", ", render::WIDTH).join("\n");
        let help = words.pick("Type `help` for the commands.", "Príkazy vypíše `pomoc`.");
        self.say(&format!("{} (--seed {}). {help}", words.title(), table.seed))?;
        self.print(&seats)?;
        self.tell_events()
    }

    fn let_bots_act(&mut self) -> Outcome {
        let mut log = Log::default();
        for _ in 0..BOT_ACTIONS {
            let player = self.table.position.to_act();
            if !log.is_of(player) {
                log.take(&self.board).iter().try_for_each(|line| self.print(line))?;
            }
            let Some(Sitter::Bot(bot)) = self.table.sitter(&self.table.position) else { return Ok(()) };
            let Some(action) = self.table.action_of(bot) else { return Ok(()) };
            if let Err(failure) = self.advance(action) {
                log.take(&self.board).iter().try_for_each(|line| self.print(line))?;
                return Err(failure);
            }
            log.add(&self.words, player, action, &self.table.position);
        }
        Err(Failure::Input(format!(
            "the bots have played {BOT_ACTIONS} actions on their own, and the game has not ended"
        )))
    }

    /// Plays a legal action. A saved game keeps any hole in its rules, so a fault gives the position too.
    fn advance(&mut self, action: Action) -> Outcome {
        self.is_asked = false;
        self.table.play(action).map_err(|error| match error {
            PlayError::Illegal => Failure::Input(error.to_string()),
            PlayError::Fault(fault) => {
                let (action, position) = (self.words.game.show_action(action), &self.table.position);
                let help = format!(
                    "`{action}` led to this; once the rules are mended, go on with --from \"{position}\""
                );
                self.loaded.problems(vec![fault.diagnostic.help(help)]).into()
            }
        })
    }

    /// Plays what a person has chosen, or says what refuses it.
    pub fn attempt(&mut self, action: Action) -> Outcome {
        let why = self.words.explain(&self.table.position, action, &self.loaded.sources);
        if !why.legal {
            return self.print(&self.words.verdict(action, &why));
        }
        let who = self.board.player(self.table.position.to_act().unwrap_or(0));
        self.advance(action)?;
        self.print(&match action {
            Action::Roll(outcome) => format!(
                "{who}: {} {}",
                self.words.pick("throws", "hod"),
                self.words.game.show_outcome(outcome)
            ),
            _ => format!("{who}: {}", self.words.game.show_action(action)),
        })?;
        self.tell_events()
    }

    fn tell_events(&mut self) -> Outcome {
        let mut events = self.words.narrate(&self.table.position);
        // A person is about to be asked, with the paragraph's whole text.
        if self.table.sitter(&self.table.position) == Some(Sitter::Person) {
            events.retain(|event| event.kind != EventKind::Question);
        }
        events.iter().try_for_each(|event| self.print(&wrap(&self.words.tell(event), "  ", "  ")))
    }

    /// What Enter alone does: it throws, plays the only action, or leaves a game that is over.
    pub fn enter(&mut self) -> Outcome<ControlFlow<()>> {
        match (self.table.position.stage(), &self.table.position.legal()[..]) {
            (Stage::Over, _) => return Ok(ControlFlow::Break(())),
            (Stage::Throw, _) if !self.table.typed_dice => {
                self.table.action_of(Bot::Random).map_or(Ok(()), |throw| self.attempt(throw))?;
            }
            (_, &[only]) => self.attempt(only)?,
            _ => self.is_asked = false,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Draws the board again, whether or not it is still in sight.
    pub fn redraw(&mut self) {
        (self.drawn, self.is_asked) = (None, false);
    }

    fn ask(&mut self) -> Outcome {
        let (words, position) = (&self.words, &self.table.position);
        // That a throw is due, the prompt says well enough.
        let status = (position.stage() != Stage::Throw).then(|| wrap(&words.status(position), "", ""));
        let mut lines = Vec::from_iter(status);
        if let Some(clause) = position.asked_by() {
            lines.push(wrap(&words.quote(self.loaded.rulebook.clauses[clause].paragraph)[0], "  ", "  "));
        }
        if matches!(position.stage(), Stage::Choose | Stage::Answer) {
            let mut listed = choices::listed(words, position, None);
            if listed.len() > LISTED_LINES {
                listed.truncate(LISTED_LINES - 1);
                let more = words.pick(
                    " … `moves` lists them all, and a cell's name its own.",
                    " … všetky vypíše `ťahy`, názov políčka len tie jeho.",
                );
                listed.push(more.into());
            }
            lines.extend(listed);
        }
        let (board, question) = (self.board.draw(position), lines.join("\n"));
        let is_in_sight =
            |(drawn, below): &(String, usize)| *drawn == board && below + question.lines().count() < HEIGHT;
        if !self.drawn.as_ref().is_some_and(is_in_sight) {
            if board.lines().count() + question.lines().count() <= HEIGHT / 2 {
                self.print("")?;
            }
            self.drawn = Some((board.clone(), 0));
            self.print(&board)?;
        }
        lines.iter().try_for_each(|line| self.print(line))
    }

    fn prompt(&self, position: &Position) -> String {
        let (words, count) = (&self.words, position.legal().len());
        let wanted = match position.stage() {
            Stage::Over => {
                words.pick("Enter leaves; or `undo`, `save`", "Enter ukončí; alebo `späť`, `ulož`").into()
            }
            Stage::Throw if self.table.typed_dice => words.pick("what fell?", "koľko padlo?").into(),
            Stage::Throw => words.pick("Enter throws", "Enter hodí").into(),
            _ if count == 1 => words.pick("Enter plays it", "Enter ho zahrá").into(),
            _ => format!("1-{count} {}", words.pick("or a move", "alebo ťah")),
        };
        let who = position.to_act().map(|player| self.board.player(player) + " ");
        format!("{}({wanted})> ", who.unwrap_or_default())
    }

    /// Nothing at the end of the input.
    fn read_line(&mut self) -> Outcome<Option<String>> {
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        write!(io::stdout(), "{}", self.prompt(&self.table.position))?;
        io::stdout().flush()?;
        let length = input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if length as u64 == LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            bytes.splice(..0, "…".bytes());
        }
        let line =
            rules_format::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
        // A terminal has shown what was typed; a pipe has not.
        if input.is_terminal() && io::stdout().is_terminal() && length > 0 {
            self.drawn.iter_mut().for_each(|(_, below)| *below += 1);
        } else {
            self.print(&printable(&line.trim().chars().take(render::WIDTH).collect::<String>()))?;
        }
        Ok((length > 0).then_some(line))
    }

    /// Prints a text in lines that fit.
    pub fn say(&mut self, text: &str) -> Outcome {
        self.print(&wrap(text, "", ""))
    }

    pub fn print(&mut self, lines: &str) -> Outcome {
        self.drawn.iter_mut().for_each(|(_, below)| *below += lines.split('\n').count());
        Ok(writeln!(io::stdout(), "{lines}")?)
    }
}
