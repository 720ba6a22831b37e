//! How often each paragraph takes effect.

use std::sync::Arc;

use interpreter::{Game, Position, TraceEvent};
use rules_ir::{Effect, Law};

use crate::Distribution;

/// What a paragraph's clauses can do, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ParagraphRole {
    /// It has only declarations, `always` or `measure`, or the options switch it off.
    Passive,
    Remembers,
    Acts,
}

/// For each paragraph, at how many moments of each sampled game it allowed the action played, struck out
/// another, or changed something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParagraphStats {
    /// How many games were replayed.
    pub games: u64,
    roles: Arc<[ParagraphRole]>,
    by_paragraph: Vec<Distribution>,
}

/// The counts of one game.
pub(crate) struct ParagraphCounter {
    roles: Arc<[ParagraphRole]>,
    moments: Vec<u32>,
}

fn role(law: &Law) -> ParagraphRole {
    let of_effect = |effect: &Effect| match effect {
        Effect::Measure(..) => ParagraphRole::Passive,
        Effect::Set(..) | Effect::SetMembers(..) => ParagraphRole::Remembers,
        _ => ParagraphRole::Acts,
    };
    match law {
        Law::Declaration | Law::Always(_) | Law::RememberPositions { .. } => ParagraphRole::Passive,
        Law::React { effects, .. } => effects.iter().map(of_effect).max().unwrap_or(ParagraphRole::Acts),
        _ => ParagraphRole::Acts,
    }
}

impl ParagraphStats {
    pub(crate) fn new(game: &Game) -> ParagraphStats {
        let book = game.rulebook();
        let mut roles = vec![ParagraphRole::Passive; book.ruleset.paragraphs.len()];
        for (id, clause) in book.clauses.iter().enumerate().filter(|&(id, _)| !game.law(id).is_idle()) {
            roles[clause.paragraph] = roles[clause.paragraph].max(role(game.law(id)));
        }
        ParagraphStats {
            games: 0,
            by_paragraph: vec![Distribution::default(); roles.len()],
            roles: roles.into(),
        }
    }

    /// Nothing if no game was replayed, or if the paragraph has no clause that could take effect.
    pub fn of(&self, paragraph: usize) -> Option<&Distribution> {
        (self.games > 0 && self.roles[paragraph] != ParagraphRole::Passive)
            .then(|| &self.by_paragraph[paragraph])
    }

    pub(crate) fn counter(&self) -> ParagraphCounter {
        ParagraphCounter { roles: self.roles.clone(), moments: vec![0; self.roles.len()] }
    }

    pub(crate) fn add(&mut self, game: &ParagraphCounter) {
        self.games += 1;
        self.by_paragraph.iter_mut().zip(&game.moments).for_each(|(all, &moments)| all.add(moments));
    }

    pub(crate) fn merge(&mut self, other: &ParagraphStats) {
        self.games += other.games;
        self.by_paragraph.iter_mut().zip(&other.by_paragraph).for_each(|(ours, theirs)| ours.merge(theirs));
    }
}

impl ParagraphCounter {
    /// Counts each paragraph at most once for all that followed one action.
    pub fn record(&mut self, position: &Position) {
        let clauses = &position.game().rulebook().clauses;
        let counts = |paragraph: usize, what: TraceEvent| match what {
            TraceEvent::Measured | TraceEvent::Unasked { .. } => false,
            // A `set` may run at every move, so it counts only in a paragraph that does nothing else.
            TraceEvent::Remembered => self.roles[paragraph] == ParagraphRole::Remembers,
            _ => true,
        };
        let entry = position.trace().iter().map(|entry| (clauses[entry.clause].paragraph, entry.event));
        let mut paragraphs: Vec<_> =
            entry.filter(|&(paragraph, what)| counts(paragraph, what)).map(|entry| entry.0).collect();
        paragraphs.sort_unstable();
        paragraphs.dedup();
        paragraphs.into_iter().for_each(|paragraph| self.moments[paragraph] += 1);
    }
}
