//! The loop that runs a routine.

use bytecode::{Instruction, Unit, look_up};
use core_board::{Bits, PieceId, Value, encode};
use game_state::{ActionKind, Flow};

use crate::{Machine, Program};

impl<const W: usize> Machine<W> {
    /// Runs a routine until it returns, or an effect ends it.
    #[inline(never)]
    pub(crate) fn run(&mut self, program: &Program<W>, unit: &Unit<W>, address: usize) -> Flow {
        self.execute::<false>(program, unit, address)
    }

    /// The same with no call, as far as the instructions are simple. Many routines are shorter than a call.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn run_inline(&mut self, program: &Program<W>, unit: &Unit<W>, address: usize) -> Flow {
        if W == 1 { self.execute::<true>(program, unit, address) } else { self.run(program, unit, address) }
    }

    /// The instruction before `next` has overflowed. Code that finds choices computes more than the law says,
    /// so there the evaluator gets the last word, as it does whenever the fuel is spent.
    #[cold]
    fn overflow(&mut self, unit: &Unit<W>, next: u32) -> Value {
        let stand_in = self.play.fuel.overflow();
        self.play.fuel.attribute_to(unit.clauses[next as usize - 1]);
        stand_in
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn execute<const IS_INLINE: bool>(
        &mut self,
        program: &Program<W>,
        unit: &Unit<W>,
        address: usize,
    ) -> Flow {
        use Instruction::*;
        let mut code = unit.code[address..].iter();
        let next = |code: &std::slice::Iter<Instruction>| (unit.code.len() - code.len()) as u32;
        while let Some(instruction) = code.next() {
            let mut jump_if = |is_taken: bool, to: &u32| {
                if is_taken {
                    code = unit.code[*to as usize..].iter();
                }
            };
            match instruction {
                Variable(to, index) => *self.int(*to) = self.play.state.variables[usize::from(*index)],
                Lookup(to, table, at) => {
                    *self.int(*to) = look_up(&unit.lookups[usize::from(*table)], self.scalar(at))
                }
                Arithmetic(to, operator, left, right) => {
                    let result = operator.apply(self.scalar(left), self.scalar(right));
                    *self.int(*to) = result.unwrap_or_else(|| self.overflow(unit, next(&code)));
                }
                Jump(to) => jump_if(true, to),
                IfVariable(index, value, sense, to) => {
                    jump_if((self.play.state.variables[usize::from(*index)] == *value) == *sense, to)
                }
                IfEqual(left, right, sense, to) => {
                    jump_if((self.scalar(left) == self.scalar(right)) == *sense, to)
                }
                IfLess(left, right, sense, to) => {
                    jump_if((self.scalar(left) < self.scalar(right)) == *sense, to)
                }
                IfMember(member, set, sense, to) => {
                    jump_if(self.operand(unit, set).contains(self.scalar(member)) == *sense, to)
                }
                IfAny(set, sense, to) => jump_if(self.operand(unit, set).is_empty() != *sense, to),
                Return(value) => {
                    self.returned = *value;
                    break;
                }
                ReturnIfOffered => {
                    if self.moves.total > 0 {
                        self.returned = next(&code) as Value;
                        break;
                    }
                }
                OfferRows { table, relation, origins, targets } => {
                    let origins = self.operand(unit, origins);
                    if !origins.is_empty() {
                        let (targets, rows) =
                            (self.operand(unit, targets), unit.relations[usize::from(*relation)].rows());
                        self.moves.extend(origins, |origin| (*table, rows[origin as usize] & targets));
                    }
                    // After a loop of varying length, a test is predicted better than the jump to the next instruction.
                    if let [Return(value), ..] = code.as_slice() {
                        self.returned = *value;
                        break;
                    }
                }
                Store(index, value) => self.play.state.variables[usize::from(*index)] = self.scalar(value),
                Increase(index, more) => {
                    let sum = self.play.state.variables[usize::from(*index)].checked_add(*more);
                    self.play.state.variables[usize::from(*index)] =
                        sum.unwrap_or_else(|| self.overflow(unit, next(&code)));
                }
                ThrowAgain => self.play.state.throw_again = true,
                PlayAgain => self.play.state.play_again = true,
                EndTurn => return Flow::TurnEnded,
                OfferKinds { by_kind, origins, targets } => {
                    self.offer_kinds(unit, *by_kind, origins, targets)
                }
                OfferSlides { origins, .. } if self.operand(unit, origins).is_empty() => {}
                IfImage(relation, [from, within], sense, to) => {
                    jump_if(self.image(unit, *relation, from, within).is_empty() != *sense, to)
                }
                Nth(to, set, number) => self.nth(unit, *to, set, number),
                Offer { table, source, members } => self.offer(unit, *table, source, members),
                OfferAhead { .. } => self.offer_ahead(unit, instruction),
                MayRepeat { table } => {
                    self.moves.note_repeats(*table, unit.tables[usize::from(*table)].kind == ActionKind::Move)
                }
                _ if IS_INLINE => return self.run(program, unit, next(&code) as usize - 1),

                Copy(to, value) => *self.int(*to) = self.scalar(value),
                Current(to, inner) => *self.int(*to) = self.current(*inner),
                NextRound(only_counts, body) => jump_if(self.next_round(*only_counts), body),
                Send(piece, cell) => {
                    let (piece, cell) = (self.scalar(piece), self.scalar(cell));
                    self.send(program, piece, cell);
                }
                Sow(index, table) => {
                    self.sow(program, usize::from(*index), &unit.lookups[usize::from(*table)])
                }
                HandOver => {
                    (self.returned, self.moves.is_edited) = (-1, true);
                    break;
                }
                Load(to, field) => *self.int(*to) = self.field(*field),
                HashValue(index, value) => {
                    let value = self.scalar(value);
                    self.hash.add_value(usize::from(*index), value);
                }
                HashSet(index, members) => {
                    let members = self.operand(unit, members);
                    self.hash.add_set(usize::from(*index), members);
                }
                CellOf(to, piece) => {
                    *self.int(*to) = encode(
                        PieceId::decode(self.scalar(piece)).and_then(|it| self.play.state.board.cell(it)),
                    )
                }
                Count(to, set) => *self.int(*to) = self.operand(unit, set).len() as Value,
                And(to, one, other) => *self.set(*to) = self.operand(unit, one) & self.operand(unit, other),
                AndNot(to, one, other) => {
                    *self.set(*to) = self.operand(unit, one) - self.operand(unit, other)
                }
                Or(to, one, other) => *self.set(*to) = self.operand(unit, one) | self.operand(unit, other),
                With(to, set, member) => {
                    *self.set(*to) = self.operand(unit, set) | Bits::only(self.scalar(member))
                }
                Without(to, set, member) => {
                    *self.set(*to) = self.operand(unit, set) - Bits::only(self.scalar(member))
                }
                IfSlide(rays, [from, open, within], sense, to) => {
                    jump_if(self.slide(unit, rays, from, open, within).is_empty() != *sense, to)
                }
                IfOffered(first, sense, to) => jump_if(self.moves.has_from(*first) == *sense, to),
                Next { member, rest, body } => {
                    if let Some(found) = self.set(*rest).pop_lowest()
                        && self.play.fuel.spend((next(&code) - body) / 4 + 1)
                    {
                        (*self.int(*member), code) = (found, unit.code[*body as usize..].iter());
                    }
                }
                Defer(link, end) => {
                    *self.int(*link) = 0;
                    jump_if(true, end);
                }
                Force(link, block) => {
                    if *self.int(*link) == 0 {
                        (*self.int(*link), code) =
                            (next(&code) as Value, unit.code[*block as usize..].iter());
                    }
                }
                EndDeferred(link) => jump_if(true, &(*self.int(*link) as u32)),
                StoreSet(index, members) => {
                    let members = self.operand(unit, members);
                    self.play.state.board.set_spare(usize::from(*index), members);
                }
                Do(command, set, value, other) => {
                    match self.do_command(program, unit, *command, set, [value, other]) {
                        Flow::Done => {}
                        flow => return flow,
                    }
                }
                Afterwards { end, .. } | AnyChoice { end, .. } => {
                    self.run_block(program, unit, instruction, next(&code) as usize);
                    code = unit.code[*end as usize..].iter();
                }
                Row { to, relation, at } => {
                    *self.set(*to) = unit.relations[usize::from(*relation)].row(self.scalar(at))
                }
                OfferSlides { table, relation, rays, origins, open, targets } => {
                    let origins = self.operand(unit, origins);
                    self.offer_slides(unit, *table, *relation, *rays, origins, [open, targets]);
                }
                Doubt { first, origins, members } => self.doubt(unit, *first, origins, members),
                Image { to, relation, from, within } => {
                    *self.set(*to) = self.image(unit, *relation, from, within)
                }
                Slide { to, rays, from, open, within } => {
                    *self.set(*to) = self.slide(unit, rays, from, open, within)
                }
                Property(..)
                | Line { .. }
                | FirstPiece(..)
                | Flood { .. }
                | Between { .. }
                | CellsOf(..)
                | StandingIn(..)
                | Suppose(..)
                | Restore
                | Evaluate(..)
                | Mark(_) => self.run_larger(program, unit, instruction),
            }
        }
        Flow::Done
    }
}
