//! Instructions for sets. Most descriptions need none, as an [`Operand`] says them whole.

use bytecode::{Instruction, IntRegister, Operand, SetRegister};
use core_board::{Bits, Colour, Kind, Register};
use terms::{Class, Mask, Op, Places, Term, TermType};

use super::{Emitter, JumpLabel, index_in};

/// Before a factor that costs this much, it pays to ask whether anything is left.
const COSTLY: u32 = 8;

impl<'a> Emitter<'_, 'a> {
    pub(super) fn compute_set(&mut self, term: Term<'a>) -> Operand {
        use Instruction as I;
        match term.parts() {
            (Op::Var(_), _) => SetRegister::PASSED.into(),
            (Op::Fixed(cells), _) => self.fixed(*cells),
            (Op::Tops(class), _) => self.class(class, true),
            (Op::Pieces(class), _) => self.class(class, false),
            (Op::SetVariable(index, _), _) => Register::spare(index).into(),
            (Op::Union, parts) if parts.iter().any(|&part| self.can_end_early(part)) => {
                self.compute_set_in_blocks(term)
            }
            (Op::Single | Op::Union, _) => {
                self.terms.split(Op::Union, term).fold(Operand::EMPTY, |all, part| match part.parts() {
                    (Op::Single, &[member]) => self.put(|it, to| I::With(to, all, it.scalar(member))),
                    _ if all == Operand::EMPTY => self.operand(part),
                    _ => self.put(|it, to| I::Or(to, all, it.operand(part))),
                })
            }
            (Op::Row(rows), &[at]) => self.put(|it, to| I::Row {
                to,
                relation: index_in(&mut it.relations, rows),
                at: it.scalar(at),
            }),
            (Op::Flood(rows), &[from, open]) => self.put(|it, to| I::Flood {
                to,
                relation: index_in(&mut it.relations, rows),
                from: it.operand(from),
                open: it.operand(open),
            }),
            (Op::Between(headings), &[from, ends]) => self.put(|it, to| I::Between {
                to,
                rays: index_in(&mut it.rays, headings),
                from: it.scalar(from),
                ends: it.operand(ends),
            }),
            (Op::CellsOf, &[pieces]) => self.put(|it, to| I::CellsOf(to, it.operand(pieces))),
            (Op::Evaluate(phrase, _), words) => {
                self.put(|it, to| it.evaluate(IntRegister::ZERO, to, phrase, words))
            }
            (Op::Image(_) | Op::Slide(_) | Op::StandingIn, _) => self.within(Operand::FULL, term),
            (Op::Intersection | Op::Complement(_), _) if !self.can_end_early(term) => self.intersect(term, 0),
            _ => self.compute_set_in_blocks(term),
        }
    }

    /// The sets that take a branch or a loop.
    fn compute_set_in_blocks(&mut self, term: Term<'a>) -> Operand {
        let to = self.set();
        let copy = |it: &mut Self, members| it.push(Instruction::And(to, members, Operand::FULL));
        if let (Op::If, &[condition, yes, no]) = term.parts() {
            self.either(condition, [yes, no], |it, set| {
                let members = it.operand(set);
                copy(it, members);
            });
            return to.into();
        }
        copy(self, Operand::EMPTY);
        match term.parts() {
            (Op::Filter(var), &[members, condition]) => {
                self.each_member(members, var, condition, |it, member, next| {
                    it.jump_if(condition, false, next);
                    it.push(Instruction::With(to, to.into(), member));
                })
            }
            (Op::FlatMap(var), &[members, each]) => self.each_member(members, var, each, |it, _, next| {
                let each = it.narrowed(each, next);
                it.push(Instruction::Or(to, to.into(), each));
            }),
            (Op::Closure(var), &[from, each]) => self.scoped(|it| {
                let from = it.operand(from);
                it.each_of_growing(from, var, each, |it, rest, _, next| {
                    let each = it.narrowed(each, next);
                    let new = it.put(|_, new| Instruction::AndNot(new, each, to.into()));
                    [to, rest].into_iter().for_each(|all| it.push(Instruction::Or(all, all.into(), new)));
                })
            }),
            (Op::Union | Op::Intersection | Op::When(_), _) => self.add_to(to, term),
            _ => self.terms.exhaust(),
        }
        to.into()
    }

    /// Adds the members of a set to a register, and skips each part as soon as it is known to be empty.
    fn add_to(&mut self, to: SetRegister, set: Term<'a>) {
        let t = self.terms;
        self.skippable(|it, end| {
            let (gates, rest): (Vec<_>, Vec<_>) =
                t.split(Op::Intersection, set).partition(|it| matches!(it.op, Op::When(_)));
            match rest[..] {
                [union] if union.op == Op::Union && !it.is_available(union) && !it.is_available(set) => {
                    gates.iter().for_each(|gate| it.jump_if(gate.args[0], false, end));
                    union.args.iter().for_each(|&part| it.credited(part, |it| it.add_to(to, part)));
                }
                _ => {
                    let members = it.narrowed(set, end);
                    it.push(Instruction::Or(to, to.into(), members));
                }
            }
        });
    }

    /// As [`Self::operand`], but it may jump to `if_empty` as soon as that is certain.
    pub(super) fn narrowed(&mut self, term: Term<'a>, if_empty: JumpLabel) -> Operand {
        match self.can_end_early(term) && !self.is_available(term) {
            true => self.credited(term, |it| it.intersect(term, if_empty)),
            false => self.operand(term),
        }
    }

    pub(super) fn can_end_early(&self, term: Term<'a>) -> bool {
        let is_test =
            |factor: Term| matches!(factor.op, Op::When(_)) || factor.cost >= COSTLY && factor != term;
        self.terms.split(Op::Intersection, term).any(is_test)
    }

    fn intersect(&mut self, term: Term<'a>, if_empty: JumpLabel) -> Operand {
        let t = self.terms;
        let apart = |factor: Term<'a>| match factor.parts() {
            (Op::When(_), &[all]) => t.split(Op::And, all).map(|it| t.make(factor.op, &[it])).collect(),
            _ => vec![factor],
        };
        let mut factors: Vec<_> = t.split(Op::Intersection, term).flat_map(apart).collect();
        factors.sort_by_key(|factor| (factor.cost, matches!(factor.op, Op::Complement(_))));
        let is_bounded = term.ty == TermType::Pieces
            || factors.iter().any(|it| !matches!(it.op, Op::When(_) | Op::Complement(_)));
        let mut all = if is_bounded { Operand::FULL } else { self.fixed(t.tables.cells()) };
        for factor in factors {
            if factor.cost >= COSTLY && factor != term && all != Operand::FULL {
                self.push(Instruction::IfAny(all, false, if_empty));
            }
            all = match factor.parts() {
                (Op::When(_), &[condition]) => (self.jump_if(condition, false, if_empty), all).1,
                (Op::Complement(_), &[inner]) if inner.op == Op::Single && !self.is_available(inner) => {
                    self.put(|it, to| Instruction::Without(to, all, it.scalar(inner.args[0])))
                }
                (Op::Complement(_), &[inner]) => {
                    let others = self.operand(inner);
                    self.and_not(all, others)
                }
                _ => self.credited(factor, |it| it.within(all, factor)),
            };
        }
        all
    }

    /// Those of `within` that are in a set. Some instructions do less work if they know what is wanted.
    fn within(&mut self, within: Operand, set: Term<'a>) -> Operand {
        use Instruction as I;
        match (set.parts(), self.is_available(set)) {
            ((Op::Image(rows), &[from]), false) => self.put(|it, to| I::Image {
                to,
                relation: index_in(&mut it.relations, rows),
                from: it.operand(from),
                within,
            }),
            ((Op::Slide(headings), &[from, open]), false) => {
                let rays = [headings, headings.opposite()].map(|headings| index_in(&mut self.rays, headings));
                self.put(|it, to| I::Slide {
                    to,
                    rays,
                    from: it.operand(from),
                    open: it.operand(open),
                    within,
                })
            }
            ((Op::StandingIn, &[cells]), false) => {
                self.put(|it, to| I::StandingIn(to, within, it.operand(cells)))
            }
            _ => {
                let members = self.operand(set);
                self.and(within, members)
            }
        }
    }

    fn put(&mut self, instruction: impl FnOnce(&mut Self, SetRegister) -> Instruction) -> Operand {
        let to = self.set();
        let instruction = instruction(self, to);
        self.push(instruction);
        to.into()
    }

    pub(super) fn fixed(&mut self, cells: Mask) -> Operand {
        if cells.is_empty() {
            Operand::EMPTY
        } else {
            Operand { constant: index_in(&mut self.sets, cells) as u8, ..Operand::FULL }
        }
    }

    pub(super) fn and(&mut self, one: Operand, other: Operand) -> Operand {
        fn merge<T: Copy + PartialEq, const N: usize>(all: &[T], unused: T) -> Option<[T; N]> {
            let mut used: Vec<T> = Vec::new();
            all.iter().for_each(|&it| used.extend((it != unused && !used.contains(&it)).then_some(it)));
            (used.len() <= N).then(|| std::array::from_fn(|index| used.get(index).copied().unwrap_or(unused)))
        }
        let board = merge(&[one.board, other.board].concat(), Register::FULL);
        match (
            board,
            merge(&[one.less, other.less], Register::EMPTY),
            merge(&[one.register, other.register], SetRegister::FULL),
        ) {
            (Some(board), Some([less]), Some([register])) => {
                let cells = self.sets[usize::from(one.constant)] & self.sets[usize::from(other.constant)];
                Operand { board, less, register, constant: index_in(&mut self.sets, cells) as u8 }
            }
            _ => self.put(|_, to| Instruction::And(to, one, other)),
        }
    }

    fn and_not(&mut self, all: Operand, but: Operand) -> Operand {
        match but == but.board[0].into() && all.less == Register::EMPTY {
            true => Operand { less: but.board[0], ..all },
            false => self.put(|_, to| Instruction::AndNot(to, all, but)),
        }
    }

    fn class(&mut self, class: Class, are_cells: bool) -> Operand {
        let (anything, of) =
            (self.terms.anything(), |register: Register| if are_cells { register.tops() } else { register });
        let all = if are_cells { Register::OCCUPIED.into() } else { self.places(class.places) };
        let all = self.one_of(all, class.colours, anything.colours, |index| {
            of(Register::of_colour(Colour::new(index)))
        });
        self.one_of(all, class.kinds, anything.kinds, |index| of(Register::of_kind(Kind::new(index))))
    }

    /// Those of `within` that are in one of some registers. Each of them is in exactly one of `all` the registers.
    fn one_of(
        &mut self,
        within: Operand,
        some: u64,
        all: u64,
        register: impl Fn(usize) -> Register,
    ) -> Operand {
        let each = |bits: u64| {
            Bits::<1>::from_words([bits]).into_iter().map(|index| Operand::from(register(index as usize)))
        };
        if some == all || (all & !some).count_ones() < some.count_ones() {
            return each(all & !some).fold(within, |all, but| self.and_not(all, but));
        }
        let any = each(some)
            .reduce(|all, one| self.put(|_, to| Instruction::Or(to, all, one)))
            .unwrap_or(Operand::EMPTY);
        if within == Register::OCCUPIED.into() { any } else { self.and(within, any) }
    }

    fn places(&mut self, places: u64) -> Operand {
        const TOP_OR_WAITING: u64 = Places::TOP | Places::WAITING;
        const IN_GAME: u64 = Places::STANDING | Places::WAITING;
        let uncovered = |register: Register| Operand { less: Register::COVERED, ..register.into() };
        match places {
            0 => Operand::EMPTY,
            Places::TOP => uncovered(Register::STANDING),
            Places::COVERED => Register::COVERED.into(),
            Places::STANDING => Register::STANDING.into(),
            Places::WAITING => Register::WAITING.into(),
            TOP_OR_WAITING => uncovered(Register::IN_GAME),
            IN_GAME => Register::IN_GAME.into(),
            _ if places == Places::COVERED | Places::WAITING => {
                self.put(|_, to| Instruction::Or(to, Register::COVERED.into(), Register::WAITING.into()))
            }
            Places::ANY => Operand::FULL,
            _ => {
                let others = self.places(Places::ANY - places);
                self.and_not(Operand::FULL, others)
            }
        }
    }
}
