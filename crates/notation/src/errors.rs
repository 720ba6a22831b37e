//! Puts a hole in the rules into words.

use diagnostics::{Argument, Code, Diagnostic, PlayerMessage};
use interpreter::{Cause, PlayError, RuntimeError, limits};

use crate::Notation;

pub trait Diagnose {
    fn diagnostic(&self) -> Diagnostic;

    /// The diagnostic's headline, without its places and help.
    fn message(&self) -> String {
        self.diagnostic().message
    }
}

impl Diagnose for PlayError {
    fn diagnostic(&self) -> Diagnostic {
        match self {
            PlayError::Illegal => {
                Diagnostic::error(Code::IllegalAction, None, "the action is not legal here")
            }
            PlayError::Runtime(error) => error.diagnostic(),
        }
    }
}

impl Diagnose for RuntimeError {
    fn diagnostic(&self) -> Diagnostic {
        let game = &self.game;
        let (book, player) = (game.rulebook(), |player| game.player_name(player));
        let mut cited: Vec<_> =
            self.clauses.iter().map(|&clause| game.cite(book.clauses[clause].paragraph)).collect();
        cited.dedup();
        let cited = if cited.is_empty() { "the law".into() } else { cited.join(", ") };
        let (code, message, help) = match self.cause {
            Cause::Stuck(who) => (
                Code::Stuck,
                format!("{} has no action, and no paragraph says what happens then", player(who)),
                "add a clause such as `when stuck do end turn`, `when stuck do lose` or `when stuck do draw`",
            ),
            Cause::EndlessEffects => (
                Code::EndlessEffects,
                format!("the effects of {cited} set each other off more than {} times", limits::CHAIN),
                "give one of these clauses a `when` that stops the chain",
            ),
            Cause::IdleTurns => (
                Code::EndlessEffects,
                format!(
                    "by {cited}, play goes round {} times with nobody throwing or choosing",
                    limits::IDLE_TURNS
                ),
                "say how the game ends when nobody can act",
            ),
            Cause::TooMuchWork => (
                Code::TooMuchWork,
                format!("one action takes {cited} more than {} steps of work", limits::WORK),
                "put fewer of `any`, `every`, `where`, `can` and loops inside each other, and let each loop end",
            ),
            Cause::Overflow => (
                Code::OutOfRange,
                format!("{cited} works out a number that is too large"),
                limits::NUMBER_RANGE,
            ),
            Cause::Ambiguous(action) => (
                Code::AmbiguousAction,
                format!("by {cited}, `{}` is two actions with different effects", game.show_action(action)),
                "a player could not say which is meant; narrow one of them with `when`",
            ),
            Cause::OutOfRange(number) => (
                Code::OutOfRange,
                format!("{cited} would remember {number} for a piece"),
                "a number that is kept per piece runs from 0 to 255",
            ),
            Cause::TooFewOutcomes(cells) => (
                Code::OutOfRange,
                format!(
                    "{cited} asks for a throw to pick one of {cells} cells, and the dice fall in fewer ways"
                ),
                "give the dice more faces, or pick among fewer cells",
            ),
            Cause::BrokenAlways(who) => (
                Code::BrokenAlways,
                format!("what {cited} says is always so does not hold for {}", player(who)),
                "either some clause lets too much happen, or this one promises too much",
            ),
        };
        let mut spans = self.clauses.iter().map(|&clause| book.clauses[clause].span);
        let first = spans
            .next()
            .or(book.ruleset.paragraphs.last().map(|last| last.name.span))
            .unwrap_or(book.ruleset.equipment_span);
        let error = Diagnostic::error(code, first, message).help(help);
        spans.fold(error.tell(cannot_go_on(self)).tell(PlayerMessage::headline(code)), |all, span| {
            all.label(span, "and this clause")
        })
    }
}

fn cannot_go_on(error: &RuntimeError) -> PlayerMessage {
    let book = error.game.rulebook();
    let mut labels = Vec::new();
    for &clause in &error.clauses {
        let label =
            Argument::from(format!("§{}", book.ruleset.paragraphs[book.clauses[clause].paragraph].id.value));
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    let told = match labels.is_empty() {
        true => PlayerMessage::new("problem-runtime"),
        false => PlayerMessage::new("problem-runtime-in").with("paragraphs", Argument::List(labels)),
    };
    told.with("game", &book.ruleset.title)
}
