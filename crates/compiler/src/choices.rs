//! Plans how a player's choices are found: which tables there are, and in which order they are tried.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use bytecode::Fallback;
use core_board::{Kind, Player};
use game_state::{ActionKind, Restriction, Site};
use rules_ir::{ClauseId, Dependencies, Effect, Offer, Verb};
use terms::{Mask, Op, Term};
use translator::{Environment, Inputs, Offered, Translator};

use crate::emit::Emitter;
use crate::passes::{Optimiser, TablePlan};

/// When the evaluator must find the choices, and why.
type HandOver<'a> = (Term<'a>, Fallback);

/// Each `prefer` can double the tiers.
const MOST_TIERS: usize = 32;

/// The actions of one sort of piece under one clause, with one promotion.
struct TableVariant<'a> {
    offered: Offered<'a>,
    promotion: Option<Kind>,
    /// For each `prefer`, whether it applies, and the number of which it wants the most.
    preferred: Vec<(Term<'a>, i32)>,
}

pub(crate) struct ChoicePlanner<'t, 'a> {
    pub translator: &'t Translator<'t, 'a>,
    pub optimiser: &'t Optimiser<'t, 'a>,
    pub actor: Player,
    /// The dice that are left, if actions spend them.
    pub hand: Option<u16>,
    /// The `ask` that is answered, and the player from whose side it is read.
    pub question: Option<(Site, Player)>,
}

impl<'a> ChoicePlanner<'_, 'a> {
    pub fn emit(&self, emitter: &mut Emitter<'_, 'a>) {
        let (translator, t) = (self.translator, self.translator.terms);
        let actor = translator.environment(self.actor);
        let (mut offers, mut passes, mut asking) = (Vec::new(), Vec::new(), None);
        if let Some((site, asker)) = self.question
            && let Effect::Ask(ask) = &t.rules.laws[site.clause].effects()[site.effect]
        {
            let outer = *asking.insert(translator.environment_of_event(asker));
            t.clause.set(site.clause);
            offers.push((site.clause, &ask.offer));
            passes.push(Offered {
                condition: translator.condition(&ask.may_pass, &outer),
                ..translator.pass(site.clause, &actor)
            });
        }
        for allow in t
            .rules
            .allows
            .iter()
            .filter(|allow| self.question.is_none() && !t.rules.laws[allow.clause].is_idle())
        {
            t.clause.set(allow.clause);
            let pass = translator.pass(allow.clause, &actor);
            let condition = || {
                translator.all(
                    allow.offer.conditions.iter().map(|part| translator.condition(&part.value, &pass.env)),
                )
            };
            match allow.offer.verb {
                Verb::Pass => passes.push(Offered { condition: condition(), ..pass.clone() }),
                _ => offers.push((allow.clause, &allow.offer)),
            }
        }
        let (mut variants, mut legal, mut hand_overs) = (Vec::new(), Vec::new(), Vec::new());
        let actors = translator.environments(self.actor, self.hand);
        for (offer, actor) in
            offers.into_iter().flat_map(|offer| actors.iter().map(move |actor| (offer, actor)))
        {
            t.clause.set(offer.0);
            for offered in self.offered(offer, asking.as_ref().unwrap_or(actor), actor, &mut hand_overs) {
                let is_legal = translator.is_legal(&offered, true);
                for (promotion, when) in
                    translator.promotions(&offered).into_iter().filter(|(_, when)| *when != t.truth(false))
                {
                    let preferred = t
                        .rules
                        .prefers
                        .iter()
                        .map(|it| self.preference(it, &offered, &mut hand_overs))
                        .collect();
                    legal.push((variants.len(), t.and([is_legal, when])));
                    variants.push(TableVariant { offered: offered.clone(), promotion, preferred });
                }
            }
        }
        let hand_overs = hand_overs.into_iter().map(|(when, why)| (self.optimiser.finish(when), why));
        hand_overs
            .filter(|&(when, _)| when != t.truth(false))
            .for_each(|(when, why)| emitter.hand_over(when, why));
        let mut tiers = Vec::new();
        self.add_tiers(&variants, legal, 0, &mut tiers);
        let passes: Vec<_> = passes
            .into_iter()
            .filter_map(|pass| self.plan_single(&pass, translator.is_legal(&pass, true)))
            .enumerate()
            .map(|(index, plan)| (plan, index > 0))
            .collect();
        emitter.choices(&tiers, &passes, self.actor);
    }

    /// A table knows a move by its ends, so the positions in which that is not enough are handed over.
    fn offered(
        &self,
        (clause, offer): (ClauseId, &Offer),
        outer: &Environment<'a>,
        actor: &Environment<'a>,
        hand_overs: &mut Vec<HandOver<'a>>,
    ) -> Vec<Offered<'a>> {
        let (translator, t) = (self.translator, self.translator.terms);
        let anything = t.pieces(t.anything());
        if let Some(repeat) = offer.repeats_over() {
            let reason = "the evaluator finds the choices whenever a piece can go over another";
            hand_overs
                .push((translator.may_go_over((clause, offer), repeat, outer), Fallback { clause, reason }));
            return Vec::new();
        } else if offer.from_below {
            let reason = "the evaluator finds the choices whenever a covered piece may move";
            hand_overs
                .push((translator.may_move_covered(offer, anything, outer), Fallback { clause, reason }));
        }
        translator
            .offers((clause, offer), anything, outer, actor, false)
            .unwrap_or_else(|why| (t.give_up(why), Vec::new()).1)
    }

    /// Tiers need a number that is the same for a whole table. Any other is taken as 0, and the positions in which
    /// it is not are handed over.
    fn preference(
        &self,
        prefer: &Restriction,
        offered: &Offered<'a>,
        hand_overs: &mut Vec<HandOver<'a>>,
    ) -> (Term<'a>, i32) {
        let (translator, t) = (self.translator, self.translator.terms);
        let applies = translator.applies(prefer, offered);
        let number = prefer.most.as_ref().map_or(t.constant(0), |it| translator.value(it, &offered.env));
        if number.constant().is_none() {
            let needed = t.and([offered.condition, applies, t.not(t.equal(number, t.constant(0)))]);
            let known = t.and(t.split(Op::And, needed).filter(|it| !it.reads.meets(Dependencies::TRIED)));
            let reason = "the evaluator finds the choices whenever its number is not 0 for all";
            hand_overs.push((translator.exists(offered, known), Fallback { clause: prefer.clause, reason }));
        }
        (applies, number.constant().unwrap_or(0))
    }

    /// The choices are the legal actions of the first tier that has any. Each `prefer` splits a tier in two: the
    /// actions that it applies to, and then the rest. `tables` has each variant that is left, with its condition.
    fn add_tiers(
        &self,
        variants: &[TableVariant<'a>],
        mut tables: Vec<(usize, Term<'a>)>,
        first: usize,
        tiers: &mut Vec<Vec<(TablePlan<'a>, bool)>>,
    ) {
        let t = self.translator.terms;
        for prefer in first..t.rules.prefers.len() {
            let numbers: BTreeSet<_> =
                tables.iter().map(|&(index, _)| variants[index].preferred[prefer].1).collect();
            for number in numbers.into_iter().rev() {
                let narrowed = tables.iter().filter_map(|&(index, condition)| {
                    let (applies, its) = variants[index].preferred[prefer];
                    Some((index, t.and([condition, applies])))
                        .filter(|&(_, both)| its == number && both != t.truth(false))
                });
                let narrowed: Vec<_> = narrowed.collect();
                tables.retain(|table| !narrowed.contains(table));
                if tiers.len() >= MOST_TIERS || prefer - first > 8 * MOST_TIERS {
                    t.clause.set(t.rules.prefers[prefer].clause);
                    t.give_up("too many `prefer` clauses can apply at once");
                }
                if !narrowed.is_empty() && !t.is_exhausted() {
                    self.add_tiers(variants, narrowed, prefer + 1, tiers);
                }
            }
        }
        let plan = |(index, condition): (usize, Term<'a>)| match &variants[index] {
            TableVariant { offered, .. } if offered.kind.is_single() => self.plan_single(offered, condition),
            TableVariant { offered, promotion, .. } => {
                self.optimiser.plan(self.translator, offered, *promotion, condition, self.question.is_some())
            }
        };
        let mut plans: Vec<_> =
            tables.into_iter().take_while(|_| !t.is_exhausted()).filter_map(plan).collect();
        plans.dedup_by(|one, other| one.is_twin_of(other));
        // Neighbours with the same doubts share one instruction for them.
        plans.sort_by_key(|plan| plan.doubted.map(|cells| (Reverse(cells.cost), cells.id)));
        let repeats: Vec<_> = (0..plans.len())
            .map(|index| plans[..index].iter().any(|other| self.may_meet(other, &plans[index])))
            .collect();
        tiers.extend((!plans.is_empty()).then(|| plans.into_iter().zip(repeats).collect()));
    }

    /// A pass or a named choice has no members, so its condition stands in their place.
    fn plan_single(&self, offered: &Offered<'a>, condition: Term<'a>) -> Option<TablePlan<'a>> {
        let t = self.translator.terms;
        let members = Some(self.optimiser.finish(condition)).filter(|&it| it != t.truth(false))?;
        let reactions = self.optimiser.reactions_to(self.translator, offered, None, self.question.is_some());
        let reactions = reactions.iter().map(|reaction| self.optimiser.finish_reaction(reaction)).collect();
        Some(TablePlan {
            sources: offered.source,
            offered: offered.clone(),
            promotion: None,
            members,
            check: t.truth(true),
            doubted: [t.empty(); 2],
            reactions,
            quiet: Mask::EMPTY,
        })
    }

    /// Whether two tables can have actions with the same text.
    fn may_meet(&self, one: &TablePlan<'a>, other: &TablePlan<'a>) -> bool {
        let t = self.translator.terms;
        let text = |plan: &TablePlan| {
            let Offered { kind, piece, .. } = plan.offered;
            (kind, piece.kind, (kind != ActionKind::Place).then_some(piece.colour), plan.promotion)
        };
        let is_known = |term: Term| term.is_static() && term.free & !Inputs::SOURCE.bit() == 0;
        let shared = || t.estimate_upper(t.intersection([one.members, other.members]), &is_known);
        let meet_from =
            |shared, origin| t.static_set(shared, &mut vec![(t.var(Inputs::SOURCE), origin)]) != Mask::EMPTY;
        if text(one) != text(other) || one.offered.kind.is_single() {
            return text(one) == text(other);
        }
        Some(shared()).is_some_and(|shared| {
            shared.free & !Inputs::SOURCE.bit() != 0
                || t.tables.cells().into_iter().any(|origin| !t.spend_static() || meet_from(shared, origin))
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::choices;

    #[test]
    fn a_preference_makes_a_tier() {
        let law = "allow move rook by slide orthogonal\nprefer move when target holds enemy";
        assert_eq!(choices(law, None), "OfferSlides ReturnIfOffered OfferSlides");
    }

    #[test]
    fn only_tables_that_can_meet_look_for_repeats() {
        let both = |other| {
            choices(&format!("allow move rook by slide orthogonal\nallow move rook by {other}"), None)
        };
        assert!(both("step forward").contains("MayRepeat"));
        assert!(!both("step diagonal").contains("MayRepeat"));
    }
}
