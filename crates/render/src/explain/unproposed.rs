//! Words for an action that no `allow` proposes.

use diagnostics::{Sources, Span, printable};
use i18n::tr;
use interpreter::{Action, Position, Unproposed};
use rules_ir::{ClauseId, Effect, Law, Verb};

use crate::Words;

impl Words {
    /// The clauses that may ask for this sort of action.
    pub(super) fn asking_clauses(&self, action: Action) -> Vec<ClauseId> {
        let verb = match action {
            Action::Place { .. } => Verb::Place,
            Action::Remove { .. } => Verb::Remove,
            Action::Move { .. } | Action::BearOff { .. } => Verb::Move,
            Action::Choose(_) => Verb::Choose,
            Action::Pass | Action::Roll(_) => return Vec::new(),
        };
        let asks = |effect: &Effect| matches!(effect, Effect::Ask(ask) if ask.offer.verb == verb);
        let clauses =
            (0..self.game.rulebook().clauses.len()).filter(|&clause| !self.game.law(clause).is_idle());
        clauses.filter(|&clause| self.game.law(clause).effects().iter().any(asks)).collect()
    }

    pub(super) fn unproposed(
        &self,
        position: &Position,
        action: Action,
        near: &[Unproposed],
        sources: &Sources,
    ) -> Vec<String> {
        let language = self.language;
        if near.is_empty() {
            let cited = self.cite_all(&self.asking_clauses(action));
            return vec![match cited.is_empty() {
                true => tr!(language, "refusal-no-paragraph"),
                false => tr!(language, "refusal-only-when-asked", paragraphs = cited),
            }];
        }
        let unmet = |near: &Unproposed| {
            let (span, cited) = (near.unmet?, self.cite_all(&[near.clause]));
            Some(match self.is_plain {
                true => tr!(language, "refusal-unmet", paragraphs = cited),
                false => {
                    let condition = self.condition(span, sources);
                    tr!(language, "refusal-unmet-law", paragraphs = cited, condition = condition)
                }
            })
        };
        let mut sentences: Vec<_> = near.iter().filter_map(unmet).collect();
        let has_condition = !sentences.is_empty();
        if !has_condition {
            let cited = self.cite_all(&near.iter().map(|near| near.clause).collect::<Vec<_>>());
            sentences.push(match action {
                Action::Choose(_) => tr!(language, "refusal-not-a-choice", paragraphs = cited),
                _ => tr!(language, "refusal-out-of-reach", paragraphs = cited),
            });
        }
        let shown = self.list_actions(Some(position), &instead(near));
        if !shown.is_empty() && matches!(action, Action::Choose(_)) {
            sentences.push(tr!(language, "refusal-choices", actions = shown));
        } else if !shown.is_empty() && self.is_plain {
            sentences.push(tr!(language, "refusal-instead-in-words", actions = shown));
        } else if !shown.is_empty() {
            sentences.push(tr!(language, "refusal-instead", actions = shown));
        } else if !has_condition && matches!(action, Action::Move { .. } | Action::BearOff { .. }) {
            sentences.push(tr!(language, "refusal-no-move"));
        }
        sentences
    }

    /// A condition as it is written. A bare name tells a player little, so its definition stands in for it.
    fn condition(&self, span: Span, sources: &Sources) -> String {
        let in_one_line =
            |span| printable(&sources.slice(span).split_whitespace().collect::<Vec<_>>().join(" "));
        let written = in_one_line(span);
        let openings = [format!("define {written} as "), format!("widen {written} with ")];
        let declarations =
            self.game.rulebook().clauses.iter().filter(|clause| matches!(clause.law, Law::Declaration));
        let meanings = declarations.map(|clause| in_one_line(clause.span)).filter_map(|clause| {
            openings.iter().find_map(|opening| clause.strip_prefix(opening)).map(String::from)
        });
        meanings.reduce(|all, one| format!("({all}) or ({one})")).unwrap_or(written)
    }
}

/// What the clauses do allow the piece, sorted.
pub(super) fn instead(near: &[Unproposed]) -> Vec<Action> {
    let actions: std::collections::BTreeSet<_> = near.iter().flat_map(|near| &near.instead).collect();
    actions.into_iter().copied().collect()
}
