//! Spares `afterwards` from playing an action that cannot change its answer.
//!
//! A *quiet* action empties its origin, fills its target, and at most captures pieces of other colours. The condition is
//! estimated for all quiet actions at once: any piece like the mover may have left, and any that can be captured may
//! be gone. For check this finds that only a piece in line with its king can be pinned, however the rule is worded.

use bytecode::Command;
use core_board::{Piece, Value};
use game_state::ActionKind;
use rules_ir::{Dependencies, Destination, Effect, Event, Expr, Fate, SetExpr, Slot};
use terms::{Bound, Class, Op, Places, Term, TermType, Terms};

use translator::{EffectStep, Inputs, Reaction};

/// What the quiet actions of one table can change.
pub(crate) struct CheckFilter<'t, 'a> {
    terms: &'t Terms<'a>,
    mover: Class,
    is_move: bool,
    /// The colours that are captured when they are landed on, as bits.
    captured: u64,
    /// The colours that may be captured wherever they stand.
    removed: u64,
    writes: Dependencies,
    /// Holds for each action that may not be quiet.
    is_loud: Term<'a>,
}

impl<'t, 'a> CheckFilter<'t, 'a> {
    /// `reactions` follow the action of `piece`.
    pub fn new(
        terms: &'t Terms<'a>,
        kind: ActionKind,
        piece: Piece,
        promotes: bool,
        reactions: &[Reaction<'a>],
    ) -> Self {
        let (t, rules) = (terms, terms.rules);
        let on_capture =
            || rules.reactions(Event::AfterCapture).iter().flat_map(|&clause| rules.laws[clause].effects());
        let is_captive = |pieces: &SetExpr| *pieces == SetExpr::Only(Box::new(Expr::Slot(Slot::CAPTURED)));
        let captures_are_quiet = on_capture().all(|effect| match effect {
            Effect::Send(pieces, Destination::Reserve | Destination::NamedReserve(_) | Destination::Out) => {
                is_captive(pieces)
            }
            other => !other.writes().meets(Dependencies::BOARD),
        });
        let mut filter = CheckFilter {
            terms,
            mover: Class::of(piece, Places::TOP),
            is_move: kind == ActionKind::Move,
            captured: 0,
            removed: 0,
            writes: if rules.spends_dice {
                Dependencies::TURN | Dependencies::DICE
            } else {
                Dependencies::TURN
            },
            is_loud: t.truth(promotes || !matches!(kind, ActionKind::Move | ActionKind::Place)),
        };
        let mut may_stop = t.truth(false);
        for Reaction { when, steps, .. } in reactions {
            let ends = Inputs::ORIGIN.bit() | Inputs::TARGET.bit();
            let may_run = t.estimate_upper(*when, &|term| term.is_static() && term.free & !ends == 0);
            for step in steps {
                filter.writes |= step.writes - Dependencies::BOARD;
                match filter.occupants_captured(step, *when).filter(|_| captures_are_quiet) {
                    Some([maybe, surely]) => {
                        // A capture that may fail to happen leaves a stack, and one that may happen leaves none.
                        let unsure = t.tops(Class { colours: maybe & !surely, ..t.anything() });
                        filter.is_loud =
                            t.or([filter.is_loud, may_stop, t.member(t.var(Inputs::TARGET), unsure)]);
                        filter.captured |= surely;
                    }
                    None if captures_are_quiet && filter.captures_only_others(step) => {
                        filter.removed |= t.class_of(step.set).colours
                    }
                    None if step.writes.meets(Dependencies::BOARD) => {
                        filter.is_loud = t.or([filter.is_loud, may_run])
                    }
                    None => {}
                }
                if step.may_stop
                    && step.command != Command::Capture(Fate::Out)
                    && step.command != Command::Capture(Fate::Reserve)
                {
                    may_stop = t.or([may_stop, may_run]);
                }
            }
        }
        let stacks = t.member(
            t.var(Inputs::TARGET),
            t.tops(Class { colours: t.anything().colours & !filter.captured, ..t.anything() }),
        );
        filter.is_loud = t.or([filter.is_loud, stacks, t.any(t.pieces_at(filter.unusual_places()))]);
        for (event, candidate) in [(Inputs::ORIGIN, Inputs::SOURCE), (Inputs::TARGET, Inputs::MEMBER)] {
            filter.is_loud = t.substitute(filter.is_loud, event, t.var(candidate));
        }
        filter
    }

    fn captures_only_others(&self, step: &EffectStep<'a>) -> bool {
        matches!(step.command, Command::Capture(Fate::Out | Fate::Reserve))
            && self.terms.class_of(step.set).colours & self.mover.colours == 0
    }

    /// The condition, given that the placed piece is on top of its cell.
    fn with_piece_placed(&self, condition: Term<'a>) -> Term<'a> {
        let (t, target) = (self.terms, self.terms.single(self.terms.var(Inputs::MEMBER)));
        let settled = |part: Term<'a>| match part.parts() {
            (Op::Tops(class), _) => Some(self.mover.within(class)),
            (Op::Complement(_), [inner]) if let Op::Tops(class) = inner.op => Some(!self.mover.within(class)),
            _ => None,
        };
        t.rewrite(condition, &|term, recur| match term.parts() {
            (op, _) if op.changes_position() || op.binds() & Inputs::MEMBER.bit() != 0 => term,
            (Op::Intersection, parts) if parts.contains(&target) => t.map(term, &mut |part| {
                settled(part).map_or_else(|| recur(part), |holds| if holds { target } else { t.empty() })
            }),
            _ => t.map(term, recur),
        })
    }

    /// If a step captures nothing but the occupant: the colours that it may capture, and those that it surely does.
    fn occupants_captured(&self, step: &EffectStep<'a>, when: Term<'a>) -> Option<[u64; 2]> {
        let (t, occupant) = (self.terms, self.terms.var(Inputs::OCCUPANT));
        let on_target = t.standing_in(t.single(t.var(Inputs::TARGET)));
        let class = t.class_of(step.set).at(Places::STANDING);
        let colours = match step.command {
            Command::Capture(Fate::Out | Fate::Reserve) if step.set == t.single(occupant) => {
                t.anything().colours
            }
            Command::Capture(Fate::Out | Fate::Reserve)
                if step.set == t.intersection([on_target, t.pieces(class)])
                    && class.kinds == t.anything().kinds
                    && class.colours & self.mover.colours == 0
                    && class.places == Places::STANDING =>
            {
                class.colours
            }
            _ => return None,
        };
        let holds_for = |colour: Value| {
            let known = t.known(Class { colours: 1 << colour, ..t.anything() }, occupant);
            t.substitute(when, Inputs::OCCUPANT, known).constant()
        };
        let those = |test: &dyn Fn(Option<Value>) -> bool| {
            (0..64)
                .filter(|&colour| colours >> colour & 1 == 1 && test(holds_for(colour)))
                .map(|colour| 1 << colour)
                .sum()
        };
        Some([those(&|holds| holds != Some(0)), those(&|holds| holds == Some(1))])
    }

    /// The places that are empty before and after a quiet action, in any position for which the estimate is used.
    fn unusual_places(&self) -> u64 {
        let rules = self.terms.rules;
        let fills = |effect: &Effect| {
            matches!(effect, Effect::Capture(_, Fate::Reserve) | Effect::Send(_, Destination::Reserve))
        };
        let has_reserve = rules.has_effect(fills)
            || rules.variables.reserves > 0
            || rules.equipment.pieces.iter().any(|(_, at)| *at == core_board::Location::Waiting);
        Places::COVERED | if has_reserve || !self.is_move { 0 } else { Places::WAITING }
    }

    /// A bound on whether a condition holds after the table's action from [`Inputs::SOURCE`] to [`Inputs::MEMBER`].
    pub fn estimate(&self, condition: Term<'a>, bound: Bound) -> Term<'a> {
        let (t, condition) =
            (self.terms, super::stacks::assume_none(self.terms, condition, self.unusual_places()));
        let condition = if self.is_move { condition } else { self.with_piece_placed(condition) };
        // Kinds that the condition does not tell apart get one estimate, which their tables then share.
        let mut alike = Class { kinds: t.anything().kinds, ..self.mover };
        let mut is_singled_out = false;
        t.each_subterm(&[condition], &mut |term| match term.op {
            Op::Tops(class) if class.colours & alike.colours != 0 => {
                is_singled_out |= self.mover.within(class) && class.kinds != t.anything().kinds;
                alike.kinds &= if self.mover.within(class) { class.kinds } else { !class.kinds };
            }
            _ => {}
        });
        if is_singled_out {
            return t.truth(bound == Bound::Upper);
        }
        let origins = [t.tops(alike), t.single(t.var(Inputs::SOURCE))]
            .map(|cells| if self.is_move { cells } else { t.empty() });
        let bounds = origins
            .map(|origins| t.estimate(condition, bound, &|term, bound| self.leaf(term, bound, origins)));
        match bound {
            Bound::Upper => t.or([self.is_loud, t.and(bounds)]),
            Bound::Lower => t.and([t.not(self.is_loud), t.or(bounds)]),
        }
    }

    fn leaf(&self, term: Term<'a>, bound: Bound, origins: Term<'a>) -> Option<Term<'a>> {
        let t = self.terms;
        match (term.op, bound) {
            _ if self.is_unchanged(term) => Some(term),
            (Op::Tops(class), Bound::Upper) if self.mover.within(class) => Some(match self.is_move {
                true => t.everything(TermType::Cells),
                false => t.union([term, t.single(t.var(Inputs::MEMBER))]),
            }),
            (Op::Tops(class), Bound::Lower) if self.mover.within(class) => {
                Some(t.except(t.tops(Class { colours: class.colours & !self.removed, ..class }), origins))
            }
            (Op::Tops(_), Bound::Upper) => Some(term),
            (Op::Tops(class), Bound::Lower) => {
                Some(t.tops(Class { colours: class.colours & !(self.captured | self.removed), ..class }))
            }
            _ => None,
        }
    }

    fn is_unchanged(&self, term: Term<'a>) -> bool {
        let changes = self.writes | Dependencies::BOARD;
        match term.parts() {
            _ if !term.reads.meets(changes) => true,
            (Op::Tops(class), _) => {
                !self.mover.within(class) && class.colours & (self.captured | self.removed) == 0
            }
            (op, args) => {
                term.cost < 200
                    && !self.terms.describe(op, args).1.meets(changes)
                    && args.iter().all(|&arg| self.is_unchanged(arg))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bytecode::{Instruction, Operand};

    use crate::fixture::unit;
    use crate::{Pass, Task};

    /// Whether some of the rook's moves are spared the check.
    fn spares_moves(condition: &str, without: Option<Pass>) -> bool {
        let law = format!(
            "allow move rook by slide orthogonal\nforbid move when target holds own\n\
         after move when occupant is enemy do capture occupant\nforbid move when {condition}"
        );
        let is_by_origin =
            |it: &Instruction| matches!(it, Instruction::Doubt { members, .. } if *members == Operand::EMPTY);
        unit(&law, Task::Choices, without).code.iter().any(is_by_origin)
    }

    #[test]
    fn only_pieces_that_may_be_pinned_are_doubted() {
        for condition in [
            "afterwards any enemy can move to own king",
            "not afterwards every enemy standing cannot move to own king",
            "afterwards any own king as royal where any enemy can move to cell of royal",
        ] {
            assert!(spares_moves(condition, None), "{condition}");
            assert!(!spares_moves(condition, Some(Pass::Lookahead)), "{condition}");
        }
    }

    #[test]
    fn a_piece_placed_beside_an_empty_cell_is_not_doubted() {
        let law = "allow place pawn on empty\nafter place do capture enemy standing where no empty neighbours of it\n\
                   forbid place when afterwards no empty neighbours of group of target";
        let before_doubt = |without| crate::fixture::choices(law, without).contains("Image");
        assert!(before_doubt(None) && !before_doubt(Some(Pass::Lookahead)));
    }

    #[test]
    fn a_condition_on_the_moving_piece_is_always_checked() {
        assert!(!spares_moves("afterwards any enemy can move to own rook", None));
    }
}
