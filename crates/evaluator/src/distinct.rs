//! Proposals that have the same text: they are one action, or get different texts, or are an error.

use core_board::{Bits, CellSet};
use game_state::{Action, ActiveRules, Cause, Detail, Halt};

use crate::{Choice, Evaluator, Proposal, Proposals, Status};

impl<const W: usize> Evaluator<'_, W> {
    /// Sorts the proposals. Of the ways to pay for one action only the first stays, and where a covered piece or a
    /// choice of path makes two moves of one text, each gets its [`Detail`].
    pub(crate) fn sort_out(&self, rules: &ActiveRules, found: &mut Proposals<W>) {
        let key = |it: &Proposal<W>| (it.action, it.status != Status::Legal);
        found.all.sort_by_key(|it| (key(it), it.choice.spend.index));
        if !rules.spends_dice && !rules.has_details {
            return;
        }
        let all = std::mem::take(&mut found.all);
        for alike in all.chunk_by(|one, other| key(one) == key(other)) {
            let start = found.all.len();
            let is_cheapest = |it: &&Proposal<W>| {
                let first = alike.iter().find(|other| other.choice.piece == it.choice.piece);
                it.status != Status::Legal || first.is_some_and(|first| first.choice.spend == it.choice.spend)
            };
            found.all.extend(alike.iter().filter(is_cheapest).cloned());
            if alike.len() > 1
                && alike[0].status == Status::Legal
                && rules.has_details
                && !self.is_hypothetical
            {
                self.tell_apart(rules, &mut found.all[start..]);
            }
        }
        found.all.sort_by_key(|it| it.action);
    }

    fn tell_apart(&self, rules: &ActiveRules, alike: &mut [Proposal<W>]) {
        let mut different: Vec<Choice<W>> = Vec::new();
        let mut first_like = |choice: Choice<W>| {
            let known = different
                .iter()
                .copied()
                .find(|it| self.fuel.is_spent() || self.have_same_effect(rules, it, &choice));
            known.unwrap_or_else(|| (different.push(choice), choice).1)
        };
        let firsts: Vec<_> = alike.iter().map(|it| first_like(it.choice)).collect();
        for (proposal, first) in alike.iter_mut().zip(firsts) {
            let mut telling = CellSet::EMPTY;
            for other in different.iter().filter(|other| other.piece == first.piece) {
                if (telling - other.passed).is_empty() {
                    telling |= (first.passed - other.passed).lowest().map_or(Bits::EMPTY, Bits::only);
                }
            }
            let covered = first.piece.filter(|&piece| self.board().above(piece).is_some());
            let level = covered.filter(|_| different.iter().any(|other| other.piece != first.piece));
            proposal.choice.detail =
                Detail::new(level.map(|piece| self.board().level(piece) + 1), telling.into_iter());
            proposal.action = proposal.choice.action(self.board());
        }
    }

    /// One choice for each legal action. Two proposals with one text must have one effect.
    pub(crate) fn distinct(&self, rules: &ActiveRules, found: &Proposals<W>) -> Result<Vec<Choice<W>>, Halt> {
        let (legal, mut choices) = (found.legal().collect::<Vec<_>>(), Vec::new());
        for alike in legal.chunk_by(|one, other| one.action == other.action) {
            let (action, first): (Action, _) = (alike[0].action, &alike[0].choice);
            let differs =
                |other: &&Choice<W>| !self.is_hypothetical && !self.have_same_effect(rules, first, other);
            if let Some(other) = alike[1..].iter().map(|other| &other.choice).find(differs) {
                return Err(Halt {
                    cause: Cause::Ambiguous(action),
                    clauses: vec![first.clause, other.clause],
                });
            }
            choices.push(*first);
        }
        match self.fuel.is_spent() {
            true => Err(Halt { cause: Cause::TooMuchWork, clauses: Vec::from_iter(found.exhausted_by) }),
            false => Ok(choices),
        }
    }
}
