//! Sorts the conditions of an action by what they depend on, so that each is tried as seldom as it can be: once for
//! the table, once for each piece, once for all targets together, or last of all for one action.

use bytecode::Command;
use core_board::{Kind, NOTHING};
use game_state::ActionKind;
use rules_ir::{ClauseId, Dependencies, Event};
use terms::{Bound, Class, Mask, Op, Places, Rows, Term, TermType, Terms};
use translator::{EffectStep, Inputs, Offered, Reaction, Translator};

use super::lookahead::CheckFilter;
use super::vectorise::given_class;
use super::{Optimiser, Pass, Solver};

/// Where some actions need a check anyway, a condition that costs more than this waits for it.
const CHEAP: u32 = 3;

/// How to find the actions of one table.
pub(crate) struct TablePlan<'a> {
    pub offered: Offered<'a>,
    pub promotion: Option<Kind>,
    /// The origins of the moves, or the piece to place.
    pub sources: Term<'a>,
    /// The candidates of one source.
    pub members: Term<'a>,
    /// What a candidate must still meet.
    pub check: Term<'a>,
    /// The origins and the members of the candidates that may fail the check.
    pub doubted: [Term<'a>; 2],
    pub reactions: Vec<Reaction<'a>>,
    /// See [`bytecode::MoveTable::quiet`].
    pub quiet: Mask,
}

impl<'a> TablePlan<'a> {
    /// The clause that the costliest part of the check comes from.
    pub fn costliest_clause(&self) -> ClauseId {
        let mut term = self.check;
        while let (Op::Not | Op::And | Op::Or, parts) = term.parts()
            && let Some(&part) = parts.iter().max_by_key(|part| part.cost)
        {
            term = part;
        }
        term.clause
    }

    /// Whether both offer the same actions with the same effects.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let key = |it: &Self| {
            (
                it.offered.env.spend,
                it.offered.kind,
                it.offered.piece,
                it.promotion,
                it.sources,
                it.members,
                it.check,
            )
        };
        key(self) == key(other) && self.reactions == other.reactions
    }

    /// If each piece on some fixed cells just goes to its row of a relation: those cells, the relation, and what
    /// narrows the targets.
    pub fn as_rows(&self, t: &Terms<'a>) -> Option<(Mask, Rows<'a>, Term<'a>)> {
        let (pieces, source) = (t.tops(Class::of(self.offered.piece, Places::TOP)), self.offered.source);
        let fixed = |part: Term| if let Op::Fixed(cells) = part.op { Some(*cells) } else { None };
        let origins = self.sources.args.iter().copied().find_map(fixed).unwrap_or(t.tables.cells());
        let (own, general): (Vec<_>, Vec<_>) =
            t.split(Op::Intersection, self.members).partition(|it| it.mentions(Inputs::SOURCE));
        let is_plain = self.offered.kind == ActionKind::Move
            && self.sources == t.intersection([pieces, t.fixed(origins)]);
        match own[..] {
            [only]
                if let (Op::Row(rows), &[at]) = only.parts()
                    && at == source
                    && is_plain =>
            {
                Some((origins, rows, t.intersection(general)))
            }
            _ => None,
        }
    }
}

impl<'a> Optimiser<'_, 'a> {
    /// There is none if no action can meet the condition.
    pub fn plan(
        &self,
        translator: &Translator<'_, 'a>,
        offered: &Offered<'a>,
        promotion: Option<Kind>,
        condition: Term<'a>,
        is_answer: bool,
    ) -> Option<TablePlan<'a>> {
        let (t, is_move) = (self.terms, offered.kind == ActionKind::Move);
        t.clause.set(offered.clause);
        let own = t.tops(Class::of(offered.piece, Places::TOP));
        let condition = if is_move { given_class(t, condition, Inputs::SOURCE, own) } else { condition };
        let plays = |part: &Term| part.reads.meets(Dependencies::TRIED) && !offered.needs_path(*part);
        let (mut late, early): (Vec<_>, Vec<_>) = t.split(Op::And, condition).partition(plays);
        let mut members = self.optimise(translator.members(offered, t.and(early)));
        if let (Op::Filter(var), &[domain, unsolved]) = members.parts() {
            late.push(t.substitute(unsolved, var, t.var(Inputs::MEMBER)));
            members = domain;
        }
        let (gates, factors): (Vec<_>, Vec<_>) =
            t.split(Op::Intersection, members).partition(|factor| matches!(factor.op, Op::When(_)));
        let mut gates: Vec<_> = gates.iter().flat_map(|gate| t.split(Op::And, gate.args[0])).collect();
        if !late.is_empty() {
            late.extend(gates.extract_if(.., |gate| gate.cost > CHEAP));
        }
        let gate = t.and(gates);
        let (sources, members) = if is_move {
            // A piece needs a row that is not empty, and that has the target if there is only one.
            let only =
                factors.iter().find(|factor| factor.op == Op::Single && !factor.mentions(Inputs::SOURCE));
            let has_row = |factor: &Term<'a>| match (factor.parts(), only) {
                ((Op::Row(rows), &[at]), None) if at == offered.source => {
                    Some(t.fixed(t.tables.domain(rows)))
                }
                ((Op::Row(rows), &[at]), Some(&only)) if at == offered.source => {
                    Some(t.make(Op::Image(t.tables.inverse(rows)), &[only]))
                }
                _ => None,
            };
            let origins = t.intersection(factors.iter().filter_map(has_row).chain([own]));
            (self.optimise(t.filter(origins, Inputs::SOURCE, gate)), t.intersection(factors))
        } else {
            (self.optimise(offered.source), t.provided(gate, t.intersection(factors)))
        };
        let check = self.optimise(t.and(late));
        if sources == t.empty() || members == t.empty() || check == t.truth(false) {
            return None;
        }
        let reactions = self.reactions_to(translator, offered, promotion, is_answer);
        let filter = CheckFilter::new(t, offered.kind, offered.piece, promotion.is_some(), &reactions);
        let is_sure = if self.runs(Pass::Lookahead) {
            self.cheap_part(check, &filter)
        } else {
            t.truth(check == t.truth(true))
        };
        let (of_member, of_origin): (Vec<_>, Vec<_>) =
            t.split(Op::And, is_sure).partition(|part| !is_move || part.mentions(Inputs::MEMBER));
        let of_member = t.estimate(t.and(of_member), Bound::Lower, &|term, _| {
            (!term.mentions(Inputs::SOURCE)).then_some(term)
        });
        let sure_members = self.solver().surely(of_member);
        let candidates = t.intersection(t.split(Op::Intersection, members).filter(|it| it.cost == 0));
        // Any cells that have the doubted origins among them will do. These are the same for many tables.
        let (solver, may_fail) = (Solver { var: Inputs::SOURCE, ..self.solver() }, t.not(t.and(of_origin)));
        let origins = solver.solve(may_fail).or_else(|| solver.candidates(may_fail)).unwrap_or(solver.domain);
        let doubted = match [origins, t.except(candidates, sure_members)].map(|set| self.optimise(set)) {
            [origins, members] if origins == solver.domain || members == candidates => {
                [t.empty(), solver.domain]
            }
            doubted => doubted,
        };
        let reactions: Vec<_> = reactions.iter().map(|reaction| self.finish_reaction(reaction)).collect();
        let can_be_quiet = self.runs(Pass::Lookahead) && !is_answer && is_move;
        let quiet = if can_be_quiet { self.quiet_targets(&reactions) } else { Mask::EMPTY };
        Some(TablePlan {
            offered: offered.clone(),
            promotion,
            sources,
            members,
            check: self.finish(check),
            doubted,
            reactions,
            quiet,
        })
    }

    pub fn reactions_to(
        &self,
        translator: &Translator<'_, 'a>,
        offered: &Offered<'a>,
        promotion: Option<Kind>,
        is_answer: bool,
    ) -> Vec<Reaction<'a>> {
        let reactions = translator.reactions_to(offered, promotion, is_answer);
        self.terms.clause.set(offered.clause);
        reactions.unwrap_or_else(|| {
            (self.terms.give_up("an effect reads `passed`, and its way can bend"), Vec::new()).1
        })
    }

    fn quiet_targets(&self, reactions: &[Reaction<'a>]) -> Mask {
        let (t, rules) = (self.terms, self.terms.rules);
        let on_empty = |term| t.substitute(term, Inputs::OCCUPANT, t.constant(NOTHING));
        let is_unread = rules.reactions(Event::AfterTurn).is_empty();
        let lasts = |step: &EffectStep<'a>| match step.command {
            Command::Set(index) => {
                !is_unread || rules.variables.per_turn.iter().all(|&(other, _)| other != index)
            }
            Command::SetMembers(index) => !is_unread || !rules.variables.sets_per_turn.contains(&index),
            Command::Capture(_) => on_empty(step.set) != t.empty(),
            _ => true,
        };
        let may_run =
            t.or(reactions.iter().filter(|it| it.steps.iter().any(lasts)).map(|it| on_empty(it.when)));
        let may_run =
            t.estimate_upper(may_run, &|term| term.is_static() && term.free & !Inputs::TARGET.bit() == 0);
        t.static_set(t.filter(t.everything(TermType::Cells), Inputs::TARGET, t.not(may_run)), &mut Vec::new())
    }

    fn solver(&self) -> Solver<'_, 'a> {
        Solver { terms: self.terms, var: Inputs::MEMBER, domain: self.terms.everything(TermType::Cells) }
    }

    /// A condition that is enough for `check` to hold, and that can be asked of all members at once.
    fn cheap_part(&self, check: Term<'a>, filter: &CheckFilter<'_, 'a>) -> Term<'a> {
        let t = self.terms;
        t.estimate(check, Bound::Lower, &|term, bound| match term.parts() {
            (Op::Afterwards, &[.., condition]) => Some(self.optimise(filter.estimate(condition, bound))),
            _ if !term.reads.meets(Dependencies::TRIED)
                && (!term.mentions(Inputs::MEMBER) || term.ty != TermType::Truth) =>
            {
                Some(term)
            }
            (Op::And | Op::Or | Op::Not | Op::Let(_), _) => None,
            _ if !term.reads.meets(Dependencies::TRIED) && self.solver().solve(term).is_some() => Some(term),
            _ => Some(t.truth(bound == Bound::Upper)),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::choices;

    #[test]
    fn a_condition_that_reads_no_cell_comes_first() {
        let law = "remember resting as truth\nallow move rook by slide orthogonal when target is empty and not resting";
        assert_eq!(choices(law, None), "IfVariable OfferSlides");
    }

    #[test]
    fn conditions_on_one_end_cost_no_instruction() {
        let law =
            "allow move pawn by step forward when origin is in rank 2\nforbid move when target holds own";
        assert_eq!(choices(law, None), "OfferRows");
    }

    #[test]
    fn a_condition_that_cannot_be_solved_waits_for_the_check() {
        let law =
            "allow move king by step orthogonal when count of (empty in slide diagonal from target) is 3";
        assert_eq!(choices(law, None), "OfferRows Doubt");
    }

    #[test]
    fn an_action_that_is_always_forbidden_has_no_table() {
        assert_eq!(choices("allow move rook by slide orthogonal\nforbid move rook", None), "");
    }
}
