use std::sync::Arc;

use core_board::{Value, Wide};
use rules_ir::{ClauseId, Dependencies, Effect, Event, Expr, Law, Node, Offer, Rulebook, Verb};

use crate::Equipment;

/// The events that can happen. `after play` is about two of them.
pub const EVENTS: [Event; 9] = [
    Event::BeforeTurn,
    Event::AfterThrow,
    Event::Stuck,
    Event::AfterCapture,
    Event::AfterTurn,
    Event::After(Verb::Move),
    Event::After(Verb::Place),
    Event::After(Verb::Remove),
    Event::After(Verb::Pass),
];

#[inline(always)]
pub fn event_index(event: Event) -> usize {
    EVENTS.iter().position(|&listed| event.covers(listed)).unwrap_or(0)
}

/// A rulebook under one choice of options, with its clauses sorted by what they do.
pub struct ActiveRules {
    pub book: Arc<Rulebook>,
    pub options: Vec<Value>,
    pub equipment: Equipment,
    pub variables: Variables,
    /// Each clause's law, with the options folded in.
    pub laws: Vec<Law>,
    pub allows: Vec<Allow>,
    pub forbids: Vec<Restriction>,
    pub prefers: Vec<Restriction>,
    pub promotions: Vec<Promotion>,
    pub draws: Vec<ClauseId>,
    /// The `remember positions` in force, which is the last.
    pub history: Option<ClauseId>,
    /// Whether any effect, or the condition for one, reads `passed`. If not, an open question does not keep it.
    pub reacts_to_paths: bool,
    /// Whether a turn's first choices read `repetitions`. What is remembered may read the choices in turn, so they
    /// are then found twice.
    pub counts_before_choices: bool,
    reactions: [Vec<ClauseId>; EVENTS.len()],
}

pub struct Allow {
    pub clause: ClauseId,
    pub offer: Offer,
    pub looks_ahead: bool,
}

/// A `forbid` or a `prefer`, with the conditions of the waivers that lift it.
pub struct Restriction {
    pub clause: ClauseId,
    pub verb: Verb,
    pub when: Expr,
    pub waivers: Vec<(ClauseId, Expr)>,
    pub looks_ahead: bool,
}

pub struct Promotion {
    pub clause: ClauseId,
    pub when: Expr,
    pub kinds: Vec<Expr>,
}

/// The initial values of what is remembered, and the indices of those that need upkeep.
#[derive(Debug, Default)]
pub struct Variables {
    pub initial: Vec<Value>,
    pub initial_sets: Vec<Wide<Value>>,
    pub per_turn: Vec<(usize, Value)>,
    pub sets_per_turn: Vec<usize>,
    pub of_pieces: Vec<usize>,
    pub sets_of_pieces: Vec<usize>,
}

impl ActiveRules {
    pub fn new(
        book: Arc<Rulebook>,
        options: Vec<Value>,
        equipment: Equipment,
        variables: Variables,
        laws: Vec<Law>,
    ) -> Self {
        let (mut allows, mut forbids, mut prefers, mut promotions) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut draws, mut history, mut reactions) = (Vec::new(), None, EVENTS.map(|_| Vec::new()));
        let waivers = laws.iter().enumerate().filter_map(|(clause, law)| match law {
            Law::Waive { paragraph, when } => Some((*paragraph, clause, when)),
            _ => None,
        });
        let waivers: Vec<_> = waivers.collect();
        for (clause, law) in laws.iter().enumerate() {
            let restriction = |rules_ir::Filter { verb, when }: &_| {
                let own =
                    waivers.iter().filter(|(paragraph, ..)| *paragraph == book.clauses[clause].paragraph);
                let waivers: Vec<_> = own.map(|&(_, waiver, when)| (waiver, when.clone())).collect();
                let looks_ahead = looks_ahead(&book, clause)
                    || waivers.iter().any(|&(waiver, _)| looks_ahead(&book, waiver));
                Restriction { clause, verb: *verb, when: when.clone(), waivers, looks_ahead }
            };
            match law {
                // Even an idle one is kept, so that a refusal can point at its condition.
                Law::Allow(offer, _) => allows.push(Allow {
                    clause,
                    offer: offer.clone(),
                    looks_ahead: looks_ahead(&book, clause),
                }),
                _ if law.is_idle() => {}
                Law::Forbid(filter) => forbids.push(restriction(filter)),
                Law::Prefer(filter) => prefers.push(restriction(filter)),
                Law::Promote { when, kinds } => {
                    promotions.push(Promotion { clause, when: when.clone(), kinds: kinds.clone() })
                }
                Law::React { event, .. } => {
                    let covered =
                        EVENTS.iter().zip(&mut reactions).filter(|(listed, _)| event.covers(**listed));
                    covered.for_each(|(_, clauses)| clauses.push(clause));
                }
                Law::DrawWhen(_) => draws.push(clause),
                Law::RememberPositions { .. } => history = Some(clause),
                Law::Waive { .. } | Law::Always(_) | Law::Declaration => {}
            }
        }
        ActiveRules {
            reacts_to_paths: laws.iter().any(reacts_to_path),
            counts_before_choices: equipment.dice.is_none() && laws.iter().any(offers_by_repetitions),
            book,
            options,
            equipment,
            variables,
            laws,
            allows,
            forbids,
            prefers,
            promotions,
            draws,
            history,
            reactions,
        }
    }

    /// The clauses that run on an event, in their order.
    #[inline(always)]
    pub fn reactions(&self, event: Event) -> &[ClauseId] {
        &self.reactions[event_index(event)]
    }

    /// The clauses of an event that are still to run once `clause` has. An `allow` runs before all of them.
    pub fn reactions_after(&self, event: Event, clause: ClauseId) -> &[ClauseId] {
        let all = self.reactions(event);
        match self.laws[clause] {
            _ if event == Event::Stuck => &[],
            Law::React { .. } => &all[all.partition_point(|&other| other <= clause)..],
            _ => all,
        }
    }

    pub fn has_effect(&self, test: impl Fn(&Effect) -> bool) -> bool {
        self.laws.iter().filter(|law| !law.is_idle()).flat_map(Law::effects).any(test)
    }
}

/// Read from the clause as it is written: whether `can` leaves a clause out must not depend on the options.
fn looks_ahead(book: &Rulebook, clause: ClauseId) -> bool {
    let mut found = false;
    match &book.clauses[clause].law {
        Law::Allow(offer, _) => offer.each_phrase(&mut |phrase| found |= phrase.looks_ahead()),
        other => other.each_phrase(&mut |phrase| found |= phrase.looks_ahead()),
    }
    found
}

fn offers_by_repetitions(law: &Law) -> bool {
    !matches!(law, Law::DrawWhen(_) | Law::Always(_) | Law::RememberPositions { .. })
        && law.contains(&|node| matches!(node, Node::Expr(Expr::Repetitions)))
}

fn reacts_to_path(law: &Law) -> bool {
    let mut reads = if let Law::React { when, .. } = law { when.reads() } else { Dependencies::NONE };
    law.effects().iter().for_each(|effect| effect.each_phrase(&mut |phrase| reads |= phrase.reads()));
    reads.meets(Dependencies::PASSED)
}
