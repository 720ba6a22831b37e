//! Finds the choices, and draws one. A doubted candidate is checked only once something depends on it.

use bytecode::{IntRegister, Unit};
use compiler::Task;
use core_board::{Bits, Cell, Id, NOTHING, Value, encode};
use fastrand::Rng;
use game_state::{ActionKind, Cause, Stage, random_below};

use crate::{Machine, Pick, Program, Vm};

/// About what a check takes apart from its loops, in steps of fuel.
const EFFORT_OF_CHECK: u64 = 8;

#[cfg_attr(not(debug_assertions), inline(always))]
fn random_index(rng: &mut Rng, count: usize) -> usize {
    random_below(rng, count as u64) as usize
}

impl<const W: usize> Machine<W> {
    /// Runs a unit that finds choices. It fails if only the evaluator can say what they are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn find_compiled(
        &mut self,
        program: &Program<W>,
        number: usize,
        unit: &Unit<W>,
        is_answer: bool,
    ) -> bool {
        self.unit = number;
        self.listed.clear();
        self.moves.clear();
        self.run_inline(program, unit, 0);
        if self.moves.is_edited | unit.pass.is_some() && !self.finish_choices(program, unit, is_answer) {
            return false;
        }
        self.effort += u64::from(self.play.fuel.used()) + u64::from(unit.effort);
        !self.play.fuel.is_spent()
    }

    /// Goes on to later tiers until one has a legal action, and then offers a pass. It fails if the unit has handed
    /// over, which it says by returning less than 0.
    #[inline(never)]
    fn finish_choices(&mut self, program: &Program<W>, unit: &Unit<W>, is_answer: bool) -> bool {
        loop {
            let Ok(next_tier) = usize::try_from(self.returned) else { return false };
            if !self.drop_repeats(program, unit) {
                return false;
            }
            // The check of an answer reads the words of the question, which do not last.
            if is_answer || next_tier != 0 || unit.pass_reads_choices() {
                self.confirm(program, unit, if is_answer { usize::MAX } else { 1 });
            }
            if self.moves.total > 0 || next_tier == 0 {
                break;
            }
            self.moves.clear();
            self.run(program, unit, next_tier);
        }
        if let Some(pass) = unit.pass.filter(|_| !is_answer || self.moves.total > 0) {
            self.is_offering_pass = true;
            self.run(program, unit, pass as usize);
            self.is_offering_pass = false;
        }
        if !self.drop_repeats(program, unit) {
            return false;
        }
        // A pass spares the check that some action is legal.
        self.confirm(program, unit, 1);
        true
    }

    /// Whether a candidate is legal. One that is not is taken out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check(&mut self, program: &Program<W>, unit: &Unit<W>, index: usize, member: Value) -> bool {
        let set = &self.moves.sets()[index];
        if !set.doubted.contains(member) {
            return true;
        }
        let (table, source, check) = (set.table(), set.source(), unit.tables[set.table()].check);
        *self.int(IntRegister::TABLE) = table as Value;
        (*self.int(IntRegister::SOURCE), *self.int(IntRegister::MEMBER)) = (source, member);
        self.run(program, unit, check as usize);
        self.effort += EFFORT_OF_CHECK;
        let is_legal = self.returned != 0;
        self.moves.decide(index, member, is_legal);
        is_legal
    }

    /// Checks candidates until `wanted` are known to be legal, or all are checked. Gives how many are known.
    fn confirm(&mut self, program: &Program<W>, unit: &Unit<W>, wanted: usize) -> usize {
        let mut legal = self.moves.total - self.moves.doubted;
        // The last sets are those of the tables that are always doubted, and so the likeliest to be legal.
        for index in (0..self.moves.sets().len()).rev() {
            if legal >= wanted || legal == self.moves.total {
                break;
            }
            for member in self.moves.sets()[index].doubted {
                legal += usize::from(legal < wanted && self.check(program, unit, index, member));
            }
        }
        legal
    }

    /// Keeps one of each two legal actions with the same text. It fails if their effects may differ.
    fn drop_repeats(&mut self, program: &Program<W>, unit: &Unit<W>) -> bool {
        while let Some([earlier, later]) = self.moves.repeats.pop() {
            let [one, other] = [earlier, later].map(|index| self.moves.sets()[index]);
            let [a, b] = [one, other].map(|set| &unit.tables[set.table()]);
            let has_one_text = (a.kind, a.piece.kind, a.promotion) == (b.kind, b.piece.kind, b.promotion);
            for member in one.members & other.members & Bits::all_if(has_one_text) {
                if self.check(program, unit, earlier, member) && self.check(program, unit, later, member) {
                    if one.source() != other.source() || a.spend == b.spend && a.reactions != b.reactions {
                        self.moves.repeats.clear();
                        return false;
                    }
                    self.moves.decide(if b.spend < a.spend { earlier } else { later }, member, false);
                }
            }
        }
        true
    }

    /// Whether a legal choice passes a test of its piece, origin and target.
    pub(crate) fn any_choice(
        &mut self,
        program: &Program<W>,
        targets: Bits<W>,
        test: &mut dyn FnMut(&mut Self, [Value; 3]) -> bool,
    ) -> bool {
        let count = self.moves.sets().len();
        for (index, unit) in
            (0..count).zip((count > 0).then(|| program.numbered(self.unit)).into_iter().cycle())
        {
            let set = self.moves.sets()[index];
            let kind = unit.tables[set.table()].kind;
            if kind.has_target() && !set.members.meets(targets) {
                continue;
            }
            // In `allow pass`, the passes of earlier clauses are no choices yet.
            let is_hidden = kind == ActionKind::Pass && self.is_offering_pass;
            for member in
                set.members & (targets | Bits::all_if(!kind.has_target())) & Bits::all_if(!is_hidden)
            {
                let top = |cell| encode(self.play.state.board.top(Cell::from_value(cell)));
                let words = match (kind, set.source()) {
                    (ActionKind::Move, origin) => [top(origin), origin, member],
                    (ActionKind::Place, piece) => [piece, NOTHING, member],
                    (ActionKind::Remove, _) => [top(member), member, member],
                    (ActionKind::BearOff, _) => [top(member), member, NOTHING],
                    (ActionKind::ChooseCell, _) => [NOTHING, NOTHING, member],
                    (ActionKind::Choose(_) | ActionKind::Pass, _) => [NOTHING; 3],
                };
                if self.play.fuel.spend(1)
                    && test(self, words)
                    && self.check_aside(program, unit, index, member)
                {
                    return true;
                }
            }
        }
        (0..self.listed.len()).any(|index| {
            let (choice, board) = (self.listed[index], &self.play.state.board);
            test(
                self,
                [
                    encode(choice.piece),
                    encode(choice.piece.and_then(|it| board.cell(it))),
                    encode(choice.target),
                ],
            )
        })
    }

    /// A check in the middle of a routine, whose registers it leaves as they were.
    #[inline(never)]
    fn check_aside(&mut self, program: &Program<W>, unit: &Unit<W>, index: usize, member: Value) -> bool {
        !self.moves.sets()[index].doubted.contains(member) || {
            let registers = self.registers;
            (self.check(program, unit, index, member), self.registers = registers).0
        }
    }

    #[inline(never)]
    fn sample_with_checks(&mut self, program: &Program<W>, rng: &mut Rng) -> Option<(Pick, bool)> {
        if !self.listed.is_empty() {
            return Some((Pick::listed(random_index(rng, self.listed.len())), self.listed.len() > 1));
        }
        let used = self.play.fuel.used();
        while self.moves.total > 0 {
            let (unit, (index, _, member)) =
                (program.numbered(self.unit), self.moves.nth(random_index(rng, self.moves.total)));
            if self.check(program, unit, index, member) {
                let is_real = self.confirm(program, unit, 2) > 1;
                self.effort += u64::from(self.play.fuel.used() - used) + self.moves.sets().len() as u64;
                return self.has_fuel().then(|| (self.moves.sets()[index].pick(member), is_real));
            }
        }
        self.play.fail(Cause::TooMuchWork, None);
        None
    }

    /// Once the fuel is spent, checks give wrong answers, so play must stop.
    fn has_fuel(&mut self) -> bool {
        !self.play.fuel.is_spent() || (self.play.fail(Cause::TooMuchWork, None), false).1
    }

    /// The evaluator also names the clauses to blame, if two actions clash or the fuel runs out.
    #[cold]
    fn find_with_evaluator(&mut self, program: &Program<W>) {
        self.moves.clear();
        if self.play.fuel.is_spent() {
            self.play.fuel.refill();
        }
        program.mark(Some(program.rules.laws.len()));
        self.executor(program).find_choices();
        self.effort += u64::from(self.play.fuel.used());
        program.mark(None);
    }
}

impl<const W: usize> Vm<'_, W> {
    /// Whether the player whose turn it is has a choice.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn find_choices(&mut self) -> bool {
        let Vm { program, machine } = self;
        let (number, unit) = program.unit(Task::Choices, machine.play.state.turn, &machine.play.state);
        match unit {
            Some(unit) if machine.find_compiled(program, number, unit, false) => {}
            _ => machine.find_with_evaluator(program),
        }
        machine.count_choices() > 0
    }

    /// Checks every candidate, so that exactly the legal choices are left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn list_choices(&mut self) {
        let Vm { program, machine } = self;
        if matches!(machine.play.state.stage, Stage::Throw | Stage::Over) || machine.play.halt.is_some() {
            machine.moves.clear();
            machine.listed.clear();
        } else if machine.moves.is_edited {
            machine.confirm(program, program.numbered(machine.unit), usize::MAX);
            machine.has_fuel();
        }
    }

    /// A legal choice, each as likely as any other, and whether there is a second.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn sample(&mut self, rng: &mut Rng) -> Option<(Pick, bool)> {
        let moves = &self.machine.moves;
        if moves.is_edited | (moves.total == 0) {
            return self.machine.sample_with_checks(self.program, rng);
        }
        let (_, set, member) = moves.nth(random_index(rng, moves.total));
        Some((set.pick(member), moves.total > 1))
    }
}
