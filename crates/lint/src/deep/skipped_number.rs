//! An ending that asks for one number exactly, which play can go past: `score is 100`, `line of target is 4`.

use core_board::Value;
use diagnostics::{Code, Diagnostic};
use interpreter::{Game, Moment};
use rules_ir::{Clause, ClauseId, Comparison, Dependencies, Effect, Expr, Node, Property, Slot};

use super::probe::{Folded, is_fixed};
use crate::checks::ends_game;
use crate::conditions::{condition_of, conjuncts, counter_of};
use crate::context::LintContext;
use crate::texts::says;

pub(super) struct ExactEnding {
    pub clause: ClauseId,
    number: Folded,
    wanted: Folded,
    is_rising: bool,
    /// A value past the wanted one.
    seen: Option<Value>,
}

impl ExactEnding {
    pub fn of(context: &LintContext, id: ClauseId, clause: &Clause) -> Option<ExactEnding> {
        let is_exact = says(&context.rules.paragraphs[clause.paragraph], "exact*|precise*|presn*|práve");
        let condition = condition_of(&clause.law).filter(|_| ends_game(&clause.law) && !is_exact)?;
        let subject = Dependencies::slot(Slot::PIECE) | Dependencies::slot(Slot::KIND);
        let is_subject = |part: &&Expr| part.reads().meets(subject);
        let parts: Vec<_> = conjuncts(&condition).into_iter().filter(|it| !is_subject(it)).collect();
        let [Expr::Compare(Comparison::Equal, number, wanted)] = parts[..] else { return None };
        let is_rising = match **number {
            Expr::Property(Property::Line, _) => true,
            Expr::Variable(index) | Expr::PlayerVariable(index, _) => direction(context, index)?,
            _ => return None,
        };
        let [number, wanted] = [number, wanted].map(|it| Folded::new(Node::Expr(it)));
        is_fixed(wanted.written.node()).then_some(ExactEnding {
            clause: id,
            number,
            wanted,
            is_rising,
            seen: None,
        })
    }

    pub fn prepare(&mut self, game: &Game) {
        self.number.prepare(game);
        self.wanted.prepare(game);
    }

    pub fn event(&mut self, moment: &dyn Moment) {
        let (number, wanted) = (self.number.read(moment), self.wanted.read(moment));
        self.seen = self.seen.or((number != wanted && (number > wanted) == self.is_rising).then_some(number));
    }

    pub fn finding(&self, context: &LintContext) -> Option<Diagnostic> {
        let text = |it: &Folded| context.source(context.span_in_clause(self.clause, it.written.node()));
        let (seen, number, wanted) = (self.seen?, text(&self.number), text(&self.wanted));
        let span = context.condition(&context.book.clauses[self.clause])?.span;
        Some(
            Diagnostic::warning(
                Code::SkippedNumber,
                span,
                format!("`{number}` can go past {wanted}, and the game then goes on"),
            )
            .help(format!(
                "in play it came to {seen}; you may have meant `{number} {} {wanted}`",
                if self.is_rising { ">=" } else { "<=" }
            ))
            .help("if it must be met exactly, say so in the text"),
        )
    }
}

/// Whether a variable counts up or down, if it is a counter at all.
fn direction(context: &LintContext, variable: usize) -> Option<bool> {
    let mut signs = Vec::new();
    for effect in context.effects() {
        match (effect, counter_of(effect)) {
            (_, Some((index, is_up))) if index == variable => signs.push(is_up),
            (Effect::Set(index, _, value), _) if *index == variable => _ = value.constant()?,
            _ => {}
        }
    }
    signs.first().copied().filter(|first| signs.iter().all(|sign| sign == first))
}
