use core_board::Id;
use diagnostics::{Code, Diagnostic};
use rules_check::ClauseId;

use crate::{Action, Game, limits};

/// A hole in the rules that showed in play.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", diagnostic.message)]
pub struct Fault {
    pub diagnostic: Box<Diagnostic>,
    /// The clauses to blame, if any.
    pub clauses: Vec<ClauseId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Stuck(Id),
    EndlessEffects,
    IdleTurns,
    TooMuchWork,
    Ambiguous(Action),
    BrokenAlways(Id),
}

/// A fault before it is put into words.
#[derive(Clone, Debug)]
pub(crate) struct Trouble {
    pub cause: Cause,
    pub clauses: Vec<ClauseId>,
}

impl Trouble {
    pub fn new(cause: Cause, clauses: impl IntoIterator<Item = ClauseId>) -> Box<Trouble> {
        let mut trouble = Box::new(Trouble { cause, clauses: Vec::new() });
        clauses.into_iter().for_each(|clause| trouble.blame(clause));
        trouble
    }

    pub fn blame(&mut self, clause: ClauseId) {
        if !self.clauses.contains(&clause) {
            self.clauses.push(clause);
        }
    }

    pub fn into_fault(self, game: &Game) -> Fault {
        let (book, player) = (game.rulebook(), |player: Id| game.player_name(player));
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
                "put fewer of `any`, `every`, `where` and `can` inside each other",
            ),
            Cause::Ambiguous(action) => (
                Code::AmbiguousAction,
                format!("by {cited}, `{}` is two actions with different effects", game.show_action(action)),
                "a player could not say which is meant; narrow one of them with `when`",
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
        let diagnostic = spans.fold(Diagnostic::error(code, first, message).help(help), |all, span| {
            all.label(span, "and this clause")
        });
        Fault { diagnostic: Box::new(diagnostic), clauses: self.clauses }
    }
}
