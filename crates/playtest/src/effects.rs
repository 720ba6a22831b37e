//! How often each paragraph takes effect.

use std::sync::Arc;

use interpreter::{Game, Happening, Position};
use rules_check::{Effect, Law};

use crate::Distribution;

/// What a paragraph's clauses can do, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// It only defines, promises or measures, or the options switch it off.
    Passive,
    Remembers,
    Acts,
}

/// For each paragraph, at how many moments of each sampled game it allowed the action played, struck out
/// another, or changed something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effects {
    /// How many games were replayed.
    pub games: u64,
    roles: Arc<[Role]>,
    by_paragraph: Vec<Distribution>,
}

/// The counts of one game.
pub(crate) struct Counter {
    roles: Arc<[Role]>,
    moments: Vec<u32>,
}

fn role(law: &Law) -> Role {
    let of_effect = |effect: &Effect| match effect {
        Effect::Measure(..) => Role::Passive,
        Effect::Set(..) | Effect::SetMembers(..) => Role::Remembers,
        _ => Role::Acts,
    };
    match law {
        Law::Declaration | Law::Always(_) | Law::RememberPositions { .. } => Role::Passive,
        Law::React { effects, .. } => effects.iter().map(of_effect).max().unwrap_or(Role::Acts),
        _ => Role::Acts,
    }
}

impl Effects {
    pub(crate) fn new(game: &Game) -> Effects {
        let book = game.rulebook();
        let mut roles = vec![Role::Passive; book.ruleset.paragraphs.len()];
        for (id, clause) in book.clauses.iter().enumerate().filter(|&(id, _)| !game.is_idle(id)) {
            roles[clause.paragraph] = roles[clause.paragraph].max(role(game.law(id)));
        }
        Effects { games: 0, by_paragraph: vec![Distribution::default(); roles.len()], roles: roles.into() }
    }

    /// Nothing if no game was replayed, or if the paragraph has no clause that could take effect.
    pub fn of(&self, paragraph: usize) -> Option<&Distribution> {
        (self.games > 0 && self.roles[paragraph] != Role::Passive).then(|| &self.by_paragraph[paragraph])
    }

    pub(crate) fn counter(&self) -> Counter {
        Counter { roles: self.roles.clone(), moments: vec![0; self.roles.len()] }
    }

    pub(crate) fn add(&mut self, game: Counter) {
        self.games += 1;
        self.by_paragraph.iter_mut().zip(game.moments).for_each(|(all, moments)| all.add(moments));
    }

    pub(crate) fn merge(&mut self, other: &Effects) {
        self.games += other.games;
        self.by_paragraph.iter_mut().zip(&other.by_paragraph).for_each(|(ours, theirs)| ours.merge(theirs));
    }
}

impl Counter {
    /// Counts each paragraph at most once for all that followed one action.
    pub fn note(&mut self, position: &Position) {
        let clauses = &position.game().rulebook().clauses;
        let counts = |paragraph: usize, what: Happening| match what {
            Happening::Measured => false,
            // Bookkeeping at every move would drown the moments at which the rule itself bites.
            Happening::Remembered => self.roles[paragraph] == Role::Remembers,
            _ => true,
        };
        let told = position.told().iter().map(|told| (clauses[told.clause].paragraph, told.what));
        let mut paragraphs: Vec<_> =
            told.filter(|&(paragraph, what)| counts(paragraph, what)).map(|told| told.0).collect();
        paragraphs.sort_unstable();
        paragraphs.dedup();
        paragraphs.into_iter().for_each(|paragraph| self.moments[paragraph] += 1);
    }
}
