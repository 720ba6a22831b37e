//! Instructions for values and for conditions.

use bytecode::{Instruction, IntRegister, Operand, PhraseCall, Scalar, SetRegister};
use rules_ir::{Arithmetic, Property, Slot};
use terms::{Headings, Op, Term, Var};

use super::{Emitter, Home, JumpLabel, index_in};

/// A longer list of conditions does not keep the results of one for the next, so that the registers last.
const FEW: usize = 8;

impl<'a> Emitter<'_, 'a> {
    pub(super) fn compute(&mut self, term: Term<'a>) -> Scalar {
        use Instruction as I;
        match term.parts() {
            (Op::Const(value), _) => return Scalar::constant(value),
            (Op::Var(input), _) => return IntRegister(input.index).into(),
            (Op::Known(_), &[piece]) => return self.scalar(piece),
            _ => {}
        }
        let to = self.int();
        let instruction = match term.parts() {
            (Op::Variable(index, _), _) => I::Variable(to, index as u8),
            (Op::Load(field), _) => I::Load(to, field),
            (Op::Current(level, _), _) => I::Current(to, self.loops.saturating_sub(level + 1)),
            (Op::Property(Property::Cell), &[piece]) => I::CellOf(to, self.scalar(piece)),
            (Op::Property(Property::Line), &[cell])
                if self.terms.rules.equipment.geometry.headings().all(|it| it.is_on_grid()) =>
            {
                let all = Headings::of(self.terms.rules.equipment.geometry.headings());
                I::Line { to, rays: index_in(&mut self.rays, all), cell: self.scalar(cell) }
            }
            (Op::Property(property), &[of]) => I::Property(to, property, self.scalar(of)),
            (Op::Lookup(table), &[at]) => I::Lookup(to, index_in(&mut self.lookups, table), self.scalar(at)),
            (Op::Arithmetic(operator), &[left, right]) => {
                I::Arithmetic(to, operator, self.scalar(left), self.scalar(right))
            }
            (Op::Count, &[set]) => I::Count(to, self.operand(set)),
            (Op::Nth, &[set, number]) => I::Nth(to, self.operand(set), self.scalar(number)),
            (Op::FirstPiece, &[pieces]) => I::FirstPiece(to, self.operand(pieces)),
            (Op::Evaluate(phrase, _), words) => self.evaluate(to, SetRegister::FULL, phrase, words),
            _ => return (self.compute_in_blocks(term, to), to.into()).1,
        };
        self.push(instruction);
        to.into()
    }

    /// The values that take more than one instruction.
    fn compute_in_blocks(&mut self, term: Term<'a>, to: IntRegister) {
        let copy = |it: &mut Self, term| {
            let value = it.scalar(term);
            it.push(Instruction::Copy(to, value));
        };
        match term.parts() {
            (Op::If, &[condition, yes, no]) => self.either(condition, [yes, no], copy),
            (Op::Sum(var), &[members, number]) => {
                self.push(Instruction::Copy(to, Scalar::constant(0)));
                self.each_member(members, var, number, |it, _, _| {
                    let number = it.scalar(number);
                    it.push(Instruction::Arithmetic(to, Arithmetic::Add, to.into(), number));
                });
            }
            (Op::Let(var), &[value, body]) => self.scoped(|it| {
                let value = it.scalar(value);
                it.bind(var, value);
                copy(it, body);
            }),
            (Op::Afterwards, &[source, member, condition]) => self.skippable(|it, end| {
                let (source, member) = (it.scalar(source), it.scalar(member));
                let live = it.live.registers.map(|count| count as u8);
                it.push(Instruction::Afterwards { to, table: it.table, source, member, live, end });
                it.forget_state(condition);
                it.return_whether(condition);
            }),
            (Op::Supposing, &[piece, cell, condition]) => self.scoped(|it| {
                let suppose = Instruction::Suppose(it.scalar(piece), it.scalar(cell));
                it.push(suppose);
                it.forget_state(condition);
                copy(it, condition);
                it.push(Instruction::Restore);
            }),
            (Op::AnyChoice(var), &[targets, condition]) => self.skippable(|it, end| {
                let words = var.of_choice().map(|var| (var, it.int()));
                let targets = it.operand(targets);
                it.push(Instruction::AnyChoice { to, targets, end });
                words.into_iter().for_each(|(var, register)| it.bind(var, register.into()));
                it.return_whether(condition);
            }),
            _ => {
                self.push(Instruction::Copy(to, Scalar::constant(0)));
                self.skippable(|it, end| {
                    it.test(term, false, end);
                    it.push(Instruction::Copy(to, Scalar::constant(1)));
                });
            }
        }
    }

    /// Begins the code of a condition that is read in another position.
    fn forget_state(&mut self, condition: Term<'a>) {
        self.live.available.retain(|it| it.term.is_static());
        self.share(&[condition], 0);
    }

    pub(super) fn return_whether(&mut self, condition: Term<'a>) {
        self.skippable(|it, fails| {
            it.jump_if(condition, false, fails);
            it.push(Instruction::Return(1));
        });
        self.push(Instruction::Return(0));
    }

    pub(super) fn either(
        &mut self,
        condition: Term<'a>,
        [yes, no]: [Term<'a>; 2],
        emit: impl Fn(&mut Self, Term<'a>),
    ) {
        self.skippable(|it, end| {
            it.skippable(|it, otherwise| {
                it.jump_if(condition, false, otherwise);
                emit(it, yes);
                it.push(Instruction::Jump(end));
            });
            emit(it, no);
        });
    }

    pub(super) fn evaluate(
        &mut self,
        int: IntRegister,
        set: SetRegister,
        phrase: usize,
        words: &[Term<'a>],
    ) -> Instruction {
        let (phrase, fallback) = self.terms.phrases.borrow()[phrase].clone();
        let slots = (0..)
            .map(Slot)
            .zip(&words[..Slot::COUNT])
            .map(|(slot, &word)| (slot, self.scalar(word)))
            .collect();
        let passed = self.operand(words[Slot::COUNT]);
        self.phrases.push(PhraseCall { phrase, slots, passed, fallback });
        Instruction::Evaluate(int, set, self.phrases.len() as u16 - 1)
    }

    /// Jumps if a condition comes out as `sense`. Whoever places the label must not keep what is computed here.
    pub(super) fn jump_if(&mut self, condition: Term<'a>, sense: bool, label: JumpLabel) {
        if self.is_available(condition) {
            self.jump_by_value(condition, sense, label)
        } else {
            self.test(condition, sense, label)
        }
    }

    fn jump_by_value(&mut self, condition: Term<'a>, sense: bool, label: JumpLabel) {
        let value = self.scalar(condition);
        self.push(Instruction::IfEqual(value, Scalar::constant(0), !sense, label));
    }

    fn test(&mut self, condition: Term<'a>, sense: bool, label: JumpLabel) {
        use Instruction as I;
        self.credited(condition, |it| {
            let instruction = match condition.parts() {
                _ if it.terms.is_exhausted() => return,
                (Op::Const(value), _) if (value != 0) == sense => I::Jump(label),
                (Op::Const(_), _) => return,
                (Op::Not, &[inner]) => return it.jump_if(inner, !sense, label),
                (op @ (Op::And | Op::Or), parts) if (op == Op::Or) == sense => {
                    return it.jump_if_one(parts, sense, label);
                }
                (Op::And | Op::Or, [parts @ .., last]) => {
                    return it.skippable(|it, end| {
                        it.jump_if_one(parts, !sense, end);
                        it.jump_if(*last, sense, label);
                    });
                }
                (Op::Equal, &[left, right])
                    if let (Op::Variable(index, _), Some(value)) = (left.op, right.constant()) =>
                {
                    I::IfVariable(index as u8, value, sense, label)
                }
                (Op::Equal, &[left, right]) => I::IfEqual(it.scalar(left), it.scalar(right), sense, label),
                (Op::Less, &[left, right]) => I::IfLess(it.scalar(left), it.scalar(right), sense, label),
                (Op::Member, &[value, set]) => I::IfMember(it.scalar(value), it.operand(set), sense, label),
                (Op::Any, &[set]) => return it.jump_if_any(set, sense, label),
                _ => return it.jump_by_value(condition, sense, label),
            };
            it.push(instruction);
        });
    }

    fn jump_if_one(&mut self, parts: &[Term<'a>], sense: bool, label: JumpLabel) {
        for &part in parts {
            if parts.len() <= FEW {
                self.jump_if(part, sense, label)
            } else {
                self.scoped(|it| it.jump_if(part, sense, label))
            }
        }
    }

    /// The search stops at the first member.
    fn jump_if_any(&mut self, set: Term<'a>, sense: bool, label: JumpLabel) {
        if !matches!(set.op, Op::Filter(_)) && !self.can_end_early(set) && !self.is_available(set) {
            let start = self.code.len();
            let members = self.credited(set, |it| it.compute_set(set));
            return self.jump_unless_empty(members, start, sense, label);
        }
        self.skippable(|it, end| {
            let (found, not_found) = if sense { (label, end) } else { (end, label) };
            match set.parts() {
                (Op::Filter(var), &[members, condition]) if !it.is_available(set) => {
                    it.each_member(members, var, condition, |it, _, _| it.jump_if(condition, true, found));
                    if !sense {
                        it.push(Instruction::Jump(not_found));
                    }
                }
                _ => {
                    let members = it.narrowed(set, not_found);
                    it.push(Instruction::IfAny(members, sense, label));
                }
            }
        });
    }

    /// If the last instruction since `start` computes a set only for this test, the two become one.
    fn jump_unless_empty(&mut self, members: Operand, start: usize, sense: bool, label: JumpLabel) {
        use Instruction as I;
        let is_kept = self
            .live
            .available
            .iter()
            .any(|it| matches!(it.home, Home::Set(set) if set.register == members.register));
        match self.code[start..].last_mut().filter(|_| !is_kept) {
            Some(last @ &mut I::Image { to, relation, from, within }) if members == to.into() => {
                *last = I::IfImage(relation, [from, within], sense, label)
            }
            Some(last @ &mut I::Slide { to, rays, from, open, within }) if members == to.into() => {
                *last = I::IfSlide(rays, [from, open, within], sense, label)
            }
            _ => self.push(I::IfAny(members, sense, label)),
        }
    }

    /// A loop. `emit` gets the member, and the label that goes on to the next.
    pub(super) fn each_member(
        &mut self,
        members: Term<'a>,
        var: Var,
        body: Term<'a>,
        emit: impl FnOnce(&mut Self, Scalar, JumpLabel),
    ) {
        self.skippable(|it, end| {
            let members = it.narrowed(members, end);
            it.each_of(members, var, body, emit);
        });
    }

    pub(super) fn each_of(
        &mut self,
        members: Operand,
        var: Var,
        body: Term<'a>,
        emit: impl FnOnce(&mut Self, Scalar, JumpLabel),
    ) {
        self.each_of_growing(members, var, body, |it, _, member, next| emit(it, member, next));
    }

    /// `emit` also gets the register of the members that are left, to which it may add.
    pub(super) fn each_of_growing(
        &mut self,
        members: Operand,
        var: Var,
        body: Term<'a>,
        emit: impl FnOnce(&mut Self, SetRegister, Scalar, JumpLabel),
    ) {
        let (rest, member, start) = (self.set(), self.int(), self.label());
        self.push(Instruction::And(rest, members, Operand::FULL));
        self.skippable(|it, next| {
            it.push(Instruction::Jump(next));
            it.place(start);
            it.bind(var, member.into());
            it.share(&[body], 0);
            emit(it, rest, member.into(), next);
        });
        self.push(Instruction::Next { member, rest, body: start });
    }
}
