use std::sync::Arc;

use core_board::{Value, Wide};
use diagnostics::Span;
use rules_ir::{
    ClauseId, Dependencies, Effect, Event, Expr, Law, Lifted, Node, Offer, Rulebook, Spanned, Verb,
};

use crate::Equipment;

/// The events that can happen. `after play` is about two of them, and `after arrival` about three.
pub const EVENTS: [Event; 12] = [
    Event::BeforeGame,
    Event::BeforeTurn,
    Event::AfterThrow,
    Event::Stuck,
    Event::AfterCapture,
    Event::AfterArrival,
    Event::AfterTurn,
    Event::After(Verb::Move),
    Event::After(Verb::Place),
    Event::After(Verb::Remove),
    Event::After(Verb::Choose),
    Event::After(Verb::Pass),
];

/// Its place in [`EVENTS`].
#[inline(always)]
pub fn event_index(event: Event) -> usize {
    match event {
        Event::BeforeGame => 0,
        Event::BeforeTurn => 1,
        Event::AfterThrow => 2,
        Event::Stuck => 3,
        Event::AfterCapture => 4,
        Event::AfterArrival => 5,
        Event::AfterTurn => 6,
        Event::After(Verb::Move | Verb::Play) => 7,
        Event::After(Verb::Place) => 8,
        Event::After(Verb::Remove) => 9,
        Event::After(Verb::Choose) => 10,
        Event::After(Verb::Pass) => 11,
    }
}

/// A rulebook under one choice of options, with its clauses sorted by what they do.
pub struct ActiveRules {
    pub book: Arc<Rulebook>,
    pub options: Vec<Value>,
    pub equipment: Equipment,
    pub variables: Variables,
    /// Each clause's law, with the options folded in. An `allow` or an `after` has its waivers among its conditions.
    pub laws: Vec<Law>,
    /// By clause: the waivers that lift it, each with its condition.
    pub waivers: Vec<Vec<(ClauseId, Expr)>>,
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
    pub throws_each_turn: bool,
    pub spends_dice: bool,
    /// Whether dice are spent, or thrown for an `ask`.
    pub has_special_throws: bool,
    /// Whether two moves with the same ends can be told apart by a [`crate::Detail`].
    pub has_details: bool,
    /// One bit for each variable that only counts the turns, or counts towards a draw.
    pub clocks: u64,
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
    pub most: Option<Expr>,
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
    /// How many of the first sets are named reserves.
    pub reserves: usize,
}

impl ActiveRules {
    pub fn new(
        book: Arc<Rulebook>,
        options: Vec<Value>,
        equipment: Equipment,
        variables: Variables,
        mut laws: Vec<Law>,
    ) -> Self {
        let waivers = waivers_by_clause(&book, &laws);
        laws.iter_mut().zip(&waivers).for_each(|(law, waivers)| waive(law, waivers, &book));
        let (mut allows, mut forbids, mut prefers, mut promotions) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut draws, mut history, mut reactions) = (Vec::new(), None, EVENTS.map(|_| Vec::new()));
        for (clause, (law, waivers)) in laws.iter().zip(&waivers).enumerate() {
            let looks_ahead =
                looks_ahead(&book, clause) || waivers.iter().any(|&(waiver, _)| looks_ahead(&book, waiver));
            let restriction = |rules_ir::Filter { verb, when, most }: &_| Restriction {
                clause,
                verb: *verb,
                when: when.clone(),
                most: most.clone(),
                waivers: waivers.clone(),
                looks_ahead,
            };
            match law {
                // Even an idle one is kept, so that a refusal can point at its condition.
                Law::Allow(offer, _) => allows.push(Allow { clause, offer: offer.clone(), looks_ahead }),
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
        let spends_dice = equipment.dice.as_ref().is_some_and(|dice| dice.hands.len() > 1);
        ActiveRules {
            clocks: crate::clocks::clocks(&laws),
            reacts_to_paths: laws.iter().any(reacts_to_path),
            throws_each_turn: equipment.dice_of_turn().is_some(),
            spends_dice,
            has_special_throws: spends_dice
                || laws.iter().flat_map(Law::effects).any(|it| matches!(it, Effect::AskThrow(_))),
            has_details: equipment.has_forks()
                || laws.iter().flat_map(offers).any(|it| it.from_below || it.repeats_over().is_some()),
            counts_before_choices: equipment.dice_of_turn().is_none()
                && laws.iter().any(offers_by_repetitions),
            book,
            options,
            equipment,
            variables,
            laws,
            waivers,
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

    /// The effects of all the clauses that one can set off, however indirectly.
    pub fn set_off_by(&self, effect: &Effect) -> impl Iterator<Item = &Effect> + use<'_> {
        let effects_of = |event| self.reactions(event).iter().flat_map(|&clause| self.laws[clause].effects());
        let first = effect.sets_off();
        let second =
            first.and_then(|first| effects_of(first).filter_map(Effect::sets_off).find(|&it| it != first));
        first.into_iter().chain(second).flat_map(effects_of)
    }

    /// Whether the later effects may have to wait for a player.
    pub fn may_ask(&self, effect: &Effect) -> bool {
        effect.asks() || self.set_off_by(effect).any(Effect::asks)
    }

    /// The waiver that a condition of an `allow` stands for, if it is not the clause's own.
    pub fn waiver_at(&self, allow: ClauseId, condition: Span) -> Option<ClauseId> {
        self.waivers[allow]
            .iter()
            .map(|&(waiver, _)| waiver)
            .find(|&waiver| self.book.clauses[waiver].span == condition)
    }

    /// Whether any action is a `choose`.
    pub fn offers_choices(&self) -> bool {
        self.laws.iter().flat_map(offers).any(|offer| offer.verb == Verb::Choose)
    }

    pub fn has_effect(&self, test: impl Fn(&Effect) -> bool) -> bool {
        self.laws.iter().filter(|law| !law.is_idle()).flat_map(Law::effects).any(test)
    }
}

fn waivers_by_clause(book: &Rulebook, laws: &[Law]) -> Vec<Vec<(ClauseId, Expr)>> {
    let mut by_paragraph = vec![Vec::new(); book.ruleset.paragraphs.len()];
    for (clause, law) in laws.iter().enumerate() {
        if let Law::Waive { lifted, paragraphs, when } = law {
            paragraphs.iter().for_each(|&paragraph| by_paragraph[paragraph].push((clause, *lifted, when)));
        }
    }
    let own = |(law, clause): (&Law, &rules_ir::Clause)| {
        let lifting = by_paragraph[clause.paragraph]
            .iter()
            .filter(|(_, lifted, _): &&(_, Lifted, _)| lifted.covers(law));
        lifting.map(|&(waiver, _, when)| (waiver, when.clone())).collect()
    };
    laws.iter().zip(&book.clauses).map(own).collect()
}

fn waive(law: &mut Law, waivers: &[(ClauseId, Expr)], book: &Rulebook) {
    for (waiver, when) in waivers.iter().filter(|(_, when)| *when != Expr::FALSE) {
        let stands = if when.constant().is_some() { Expr::FALSE } else { when.clone().negated() };
        match law {
            Law::Allow(offer, _) => {
                offer.conditions.push(Spanned { span: book.clauses[*waiver].span, value: stands })
            }
            Law::React { when, .. } if stands == Expr::FALSE => *when = stands,
            Law::React { when: Expr::And(parts), .. } => parts.push(stands),
            Law::React { when, .. } if *when != Expr::FALSE => *when = Expr::And(vec![when.clone(), stands]),
            _ => {}
        }
    }
}

fn offers(law: &Law) -> impl Iterator<Item = &Offer> {
    let asked =
        law.effects().iter().filter_map(|it| if let Effect::Ask(ask) = it { Some(&ask.offer) } else { None });
    (if let Law::Allow(offer, _) = law { Some(offer) } else { None }).into_iter().chain(asked)
}

/// Read from the clause as it is written: whether `can` leaves a clause out must not depend on the options.
fn looks_ahead(book: &Rulebook, clause: ClauseId) -> bool {
    book.clauses[clause].law.looks_ahead()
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

#[cfg(test)]
mod tests {
    #[test]
    fn each_event_has_its_own_place() {
        assert!(super::EVENTS.map(super::event_index).into_iter().eq(0..super::EVENTS.len()));
    }
}
