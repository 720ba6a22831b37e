//! The instructions that take more than a line, kept out of the loop so that it stays small.

use bytecode::{Field, Instruction, IntRegister, KindRows, Operand, PhraseCall, Scalar, Unit, look_up};
use core_board::{Bits, Cell, Id, Location, PieceId, Register, Value, encode};
use evaluator::Evaluator;
use game_state::{Bindings, Flow, Play};
use rules_ir::Phrase;

use crate::{Machine, Program};

/// About what a slide or the like takes, in steps of fuel.
const EFFORT_OF_OPERATION: u64 = 3;

impl<const W: usize> Machine<W> {
    #[inline(never)]
    pub(crate) fn do_command(
        &mut self,
        program: &Program<W>,
        unit: &Unit<W>,
        command: u16,
        set: &Operand,
        [value, other]: [&Scalar; 2],
    ) -> Flow {
        let (set, values) = (self.operand(unit, set), [self.scalar(value), self.scalar(other)]);
        self.command(program, &unit.commands[usize::from(command)], set, values)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn field(&self, field: Field) -> Value {
        let Play { state, is_hypothetical, .. } = &self.play;
        match field {
            Field::Throw => state.throw,
            Field::Hand => state.hand.into(),
            Field::Turn => state.turn.value(),
            Field::Repetitions => state.repetitions,
            Field::IsHypothetical => (*is_hypothetical).into(),
        }
    }

    #[inline(never)]
    pub(crate) fn nth(&mut self, unit: &Unit<W>, to: IntRegister, set: &Operand, number: &Scalar) {
        let (members, number) = (self.operand(unit, set), self.scalar(number));
        *self.int(to) = encode(if number == 1 {
            members.lowest()
        } else {
            members.select((number as usize).wrapping_sub(1))
        });
    }

    #[inline(never)]
    pub(crate) fn offer(&mut self, unit: &Unit<W>, table: u16, source: &Scalar, members: &Operand) {
        let (source, members) = (self.scalar(source), self.operand(unit, members));
        self.moves.extend(Bits::only(source), |_| (table, members));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn offer_kinds(&mut self, unit: &Unit<W>, by_kind: u16, origins: &Operand, targets: &Operand) {
        let (origins, targets) = (self.operand(unit, origins), self.operand(unit, targets));
        let (by_kind, board) = (&unit.kind_rows[usize::from(by_kind)][..], &self.play.state.board);
        self.moves.extend(origins, |origin| {
            let KindRows { table, rows } = &by_kind[board.top_kind(Cell::from_value(origin)).index()];
            (*table, rows.as_flattened()[origin as usize] & targets)
        });
    }

    #[inline(never)]
    pub(crate) fn offer_ahead(&mut self, unit: &Unit<W>, instruction: &Instruction) {
        let Instruction::OfferAhead { table, relation, lookups, by, origins, targets } = instruction else {
            return;
        };
        let (by, origins, targets) =
            (self.scalar(by), self.operand(unit, origins), self.operand(unit, targets));
        let [numbers, cells] = lookups.map(|index| &unit.lookups[usize::from(index)][..]);
        let rows = unit.relations[usize::from(*relation)].rows();
        self.moves.extend(origins, |origin| {
            let target = look_up(cells, look_up(numbers, origin).saturating_add(by));
            (*table, Bits::only(target) & rows[origin as usize] & targets)
        });
    }

    #[inline(never)]
    pub(crate) fn offer_slides(
        &mut self,
        unit: &Unit<W>,
        table: u16,
        relation: Option<u16>,
        rays: u16,
        origins: Bits<W>,
        [open, targets]: [&Operand; 2],
    ) {
        self.effort += EFFORT_OF_OPERATION;
        let (open, targets, rays) =
            (self.operand(unit, open), self.operand(unit, targets), &unit.rays[usize::from(rays)]);
        let relation = relation.map(|index| &unit.relations[usize::from(index)]);
        let row = |origin| relation.map_or(targets, |relation| relation.row(origin) & targets);
        self.moves.extend(origins, |origin| (table, rays.slide(origin, open) & row(origin)));
    }

    #[inline(never)]
    pub(crate) fn doubt(&mut self, unit: &Unit<W>, first: u16, origins: &Operand, members: &Operand) {
        let (origins, members) = (self.operand(unit, origins), self.operand(unit, members));
        self.moves.doubt(first, origins, members);
    }

    #[inline(never)]
    pub(crate) fn image(
        &mut self,
        unit: &Unit<W>,
        relation: u16,
        from: &Operand,
        within: &Operand,
    ) -> Bits<W> {
        self.effort += EFFORT_OF_OPERATION;
        unit.relations[usize::from(relation)]
            .image(self.costly_operand(unit, from), self.operand(unit, within))
    }

    #[inline(never)]
    pub(crate) fn slide(
        &mut self,
        unit: &Unit<W>,
        rays: &[u16; 2],
        from: &Operand,
        open: &Operand,
        within: &Operand,
    ) -> Bits<W> {
        self.effort += EFFORT_OF_OPERATION;
        let (from, within) = (self.costly_operand(unit, from), self.operand(unit, within));
        // It works from whichever side has fewer cells.
        if from.len() <= within.len() {
            let rays = &unit.rays[usize::from(rays[0])];
            let from = from.into_iter().filter(|&cell| rays.all(cell).meets(within));
            return from.fold(Bits::EMPTY, |all, cell| all | rays.slide(cell, self.operand(unit, open)))
                & within;
        }
        let back = &unit.rays[usize::from(rays[1])];
        let ends = within.into_iter().filter(|&cell| back.all(cell).meets(from));
        ends.filter(|&cell| back.slide(cell, self.operand(unit, open)).meets(from)).collect()
    }

    /// The rarer instructions.
    #[inline(never)]
    pub(crate) fn run_larger(&mut self, program: &Program<W>, unit: &Unit<W>, instruction: &Instruction) {
        self.effort += EFFORT_OF_OPERATION;
        use Instruction::*;
        let rays = |index: &u16| &unit.rays[usize::from(*index)];
        match instruction {
            Property(to, property, of) => {
                *self.int(*to) = evaluator::property(
                    *property,
                    self.scalar(of),
                    &program.rules.equipment,
                    &self.play.state,
                )
            }
            Line { to, rays: index, cell } => {
                let (cell, board) = (self.scalar(cell), &self.play.state.board);
                let alike = Cell::decode(cell)
                    .and_then(|cell| board.top(cell))
                    .map(|top| Register::of_colour(board.piece(top).colour).tops());
                *self.int(*to) = alike.map_or(0, |alike| rays(index).longest_line(cell, board.get(alike)));
            }
            FirstPiece(to, pieces) => {
                let pieces = self.costly_operand(unit, pieces).cast().into_iter();
                *self.int(*to) = encode(pieces.min_by_key(|&piece| self.play.state.board.sort_key(piece)));
            }
            Flood { to, relation, from, open } => {
                let reached = unit.relations[usize::from(*relation)]
                    .flood(self.operand(unit, from), self.operand(unit, open));
                self.play.fuel.spend(reached.len() as u32 / 4);
                *self.set(*to) = reached;
            }
            Between { to, rays: index, from, ends } => {
                *self.set(*to) = rays(index).between(self.scalar(from), self.operand(unit, ends))
            }
            CellsOf(to, pieces) => {
                let (pieces, board) = (self.costly_operand(unit, pieces).cast(), &self.play.state.board);
                *self.set(*to) = pieces.into_iter().map(|piece| encode(board.cell(piece))).collect();
            }
            StandingIn(to, pieces, cells) => {
                let (pieces, cells, board) =
                    (self.costly_operand(unit, pieces), self.operand(unit, cells), &self.play.state.board);
                let (pieces, cells) =
                    (pieces & board.get(Register::STANDING), cells & board.get(Register::OCCUPIED));
                *self.set(*to) = match pieces.len() <= 2 * cells.len() {
                    true => pieces.into_iter().fold(Bits::EMPTY, |all, piece| {
                        all | Bits::only(piece)
                            & Bits::all_if(cells.contains(encode(board.cell(Id::from_value(piece)))))
                    }),
                    false => {
                        pieces
                            & cells
                                .cast()
                                .into_iter()
                                .flat_map(|cell| board.stack(cell))
                                .map(Id::value)
                                .collect()
                    }
                };
            }
            Suppose(piece, cell) => {
                self.saved_boards.push(self.play.state.board);
                self.play.fuel.spend(8 * W as u32);
                if let (Some(piece), Some(cell)) =
                    (PieceId::decode(self.scalar(piece)), Cell::decode(self.scalar(cell)))
                {
                    self.play.state.send(&program.rules.variables, piece, Location::On(cell));
                }
            }
            Restore => self.saved_boards.pop().into_iter().for_each(|board| self.play.state.board = board),
            Evaluate(int, set, phrase) => {
                let PhraseCall { phrase, slots, passed, fallback } = &unit.phrases[usize::from(*phrase)];
                let mut bindings = Bindings { passed: self.operand(unit, passed).cast(), ..Bindings::NONE };
                slots.iter().for_each(|(slot, value)| bindings[*slot] = self.scalar(value));
                let evaluator = Evaluator::new(&program.rules, &self.play, &[]);
                match phrase {
                    Phrase::Expr(expr) => *self.int(*int) = evaluator.value(expr, &bindings),
                    Phrase::Set(expr) => *self.set(*set) = evaluator.set(expr, &bindings),
                }
                self.play.fuel.attribute_to(fallback.clause);
            }
            Mark(clause) => program.mark(clause.map(|clause| clause as usize)),
            _ => unreachable!("`run` carries out {instruction:?} itself"),
        }
    }

    /// An operand whose members are visited one by one. On a large board that costs fuel.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn costly_operand(&mut self, unit: &Unit<W>, operand: &bytecode::Operand) -> Bits<W> {
        let members = self.operand(unit, operand);
        if W > 2 {
            self.play.fuel.spend(members.len() as u32 / 4);
        }
        members
    }

    /// Runs the block that follows an instruction, in another position or for each choice.
    #[inline(never)]
    pub(crate) fn run_block(
        &mut self,
        program: &Program<W>,
        unit: &Unit<W>,
        instruction: &Instruction,
        block: usize,
    ) {
        match *instruction {
            Instruction::Afterwards { to, table, source, member, live, .. } => {
                let table = self.scalar(&table) as usize;
                let (source, member, [ints, sets]) =
                    (self.scalar(&source), self.scalar(&member), live.map(usize::from));
                // A guard that rules this out may not have been tried yet.
                let is_possible =
                    !self.play.is_hypothetical && self.is_playable(&unit.tables[table], source, member);
                if !is_possible || !self.play.fuel.spend(8 * W as u32) {
                    return *self.int(to) = 0;
                }
                let copy = self.copy.get_or_insert_with(|| Machine::hypothetical(&self.play.state));
                (copy.play.state, copy.play.halt) = (self.play.state, None);
                copy.play.suspended.clear();
                copy.play.fuel.copy_from(&self.play.fuel);
                copy.perform_compiled(program, unit, (table, source, member));
                copy.registers.ints[..ints].copy_from_slice(&self.registers.ints[..ints]);
                copy.registers.sets[..sets].copy_from_slice(&self.registers.sets[..sets]);
                copy.run(program, unit, block);
                self.play.fuel.copy_from(&copy.play.fuel);
                self.effort += std::mem::take(&mut copy.effort);
                *self.int(to) = copy.returned;
            }
            Instruction::AnyChoice { to, targets, .. } => {
                let (targets, words) = (self.operand(unit, &targets), usize::from(to.0) + 1);
                *self.int(to) = self
                    .any_choice(program, targets, &mut |machine, action| {
                        machine.registers.ints[words..words + 3].copy_from_slice(&action);
                        machine.run(program, unit, block);
                        machine.returned != 0
                    })
                    .into();
            }
            _ => unreachable!("only these two have a block"),
        }
    }
}
