use bytecode::{IntRegister, Operand, Scalar, SetRegister, Unit};
use core_board::{Bits, Board, Cell, Id, NOTHING, Player, Value};
use evaluator::{Choice, Executor};
use game_state::{Action, ActionKind, Bindings, Play, PositionHash, State, Tally};
use rules_ir::{Chosen, Slot};

use crate::Program;
use crate::move_list::{MoveList, Pick};

/// The slots that a routine finds in registers.
pub(crate) const INPUTS: std::ops::RangeInclusive<usize> = Slot::PIECE.0 as usize..=Slot::CAPTURED.0 as usize;

/// A game in progress, with all that running a [`Program`] on it needs.
#[derive(Clone)]
pub struct Machine<const W: usize> {
    pub play: Play<W>,
    /// Grows with the work done to find and check choices.
    pub effort: u64,
    pub(crate) registers: Registers<W>,
    /// What the last routine returned.
    pub(crate) returned: Value,
    pub(crate) is_offering_pass: bool,
    pub(crate) moves: MoveList<W>,
    /// The number of the unit whose tables `moves` refers to.
    pub(crate) unit: usize,
    /// The choices, if the evaluator found them. Then `moves` is empty.
    pub(crate) listed: Vec<Choice<W>>,
    pub(crate) hash: PositionHash,
    pub(crate) scores: [i32; Player::LIMIT],
    /// The open loops of effects.
    pub(crate) loops: Vec<Value>,
    /// The boards that `supposing` has set aside.
    pub(crate) saved_boards: Vec<Board<W>>,
    /// Where `afterwards` plays its action.
    pub(crate) copy: Option<Box<Machine<W>>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Registers<const W: usize> {
    pub ints: [Value; IntRegister::COUNT],
    pub sets: [Bits<W>; SetRegister::COUNT],
}

/// A machine with its program.
pub struct Vm<'a, const W: usize> {
    pub program: &'a Program<W>,
    pub machine: &'a mut Machine<W>,
}

impl<const W: usize> Machine<W> {
    /// `listed` are the choices of that position.
    pub fn new(play: Play<W>, listed: Vec<Choice<W>>) -> Self {
        let registers = Registers { ints: [0; _], sets: [Bits::FULL; _] };
        let (effort, returned, is_offering_pass, moves, unit, hash, scores, saved_boards, copy) =
            Default::default();
        Machine {
            play,
            effort,
            registers,
            returned,
            is_offering_pass,
            moves,
            unit,
            listed,
            hash,
            scores,
            loops: Vec::new(),
            saved_boards,
            copy,
        }
    }

    /// Kept out of line, since a machine is large and would weigh on the stack frame of its caller.
    #[cold]
    #[inline(never)]
    pub(crate) fn hypothetical(state: &State<W>) -> Box<Self> {
        Box::new(Machine::new(Play::hypothetical(state), Vec::new()))
    }

    /// Takes the position of `other`, to play one of its picks.
    #[inline]
    pub fn follow(&mut self, other: &Self) {
        self.play.follow(&other.play);
        self.listed.clone_from(&other.listed);
        self.unit = other.unit;
    }

    /// Becomes `other`, with no allocation once the buffers have grown.
    pub fn reset(&mut self, other: &Self) {
        self.follow(other);
        self.moves.copy_from(&other.moves);
        let mut measures = std::mem::take(&mut self.play.tally.measures);
        measures.clone_from(&other.play.tally.measures);
        self.play.tally = Tally { measures, ..other.play.tally };
    }

    /// This and the next two need [`Vm::list_choices`] to have run.
    #[inline]
    pub fn count_choices(&self) -> usize {
        self.moves.total + self.listed.len()
    }

    /// The cells at which the choices aim.
    #[inline]
    pub fn targets(&self) -> Bits<W> {
        let listed = self.listed.iter().filter_map(|choice| Some(Bits::only(choice.target?.value())));
        self.moves.sets().iter().map(|set| set.members).chain(listed).fold(Bits::EMPTY, |all, it| all | it)
    }

    pub fn picks(&self) -> impl Iterator<Item = Pick> {
        let compiled =
            self.moves.sets().iter().flat_map(|set| set.members.into_iter().map(|member| set.pick(member)));
        compiled.chain((0..self.listed.len()).map(Pick::listed))
    }

    pub fn find(&self, program: &Program<W>, action: Action) -> Option<Pick> {
        let member = match action {
            Action::Move { to: cell, .. }
            | Action::Place { to: cell, .. }
            | Action::BearOff { from: cell }
            | Action::Remove { cell }
            | Action::Choose(Chosen::Cell(cell)) => cell.value(),
            Action::Choose(_) | Action::Pass | Action::Roll(_) => 0,
        };
        let compiled =
            self.moves.sets().iter().filter(|set| set.members.contains(member)).map(|set| set.pick(member));
        compiled
            .chain((0..self.listed.len()).map(Pick::listed))
            .find(|&pick| self.action(program, pick) == action)
    }

    pub fn action(&self, program: &Program<W>, pick: Pick) -> Action {
        let (table, source, member) = pick.parts();
        if table == Pick::LISTED {
            return self.listed[member as usize].action(&self.play.state.board);
        }
        let (table, cell) = (&program.numbered(self.unit).tables[table], Cell::from_value(member));
        match table.kind {
            ActionKind::Move => Action::Move {
                from: Cell::from_value(source),
                to: cell,
                promotion: table.promotion,
                detail: Default::default(),
            },
            ActionKind::BearOff => Action::BearOff { from: cell },
            ActionKind::Place => Action::Place { kind: table.piece.kind, to: cell },
            ActionKind::Remove => Action::Remove { cell },
            ActionKind::ChooseCell => Action::Choose(Chosen::Cell(cell)),
            ActionKind::Choose(chosen) => Action::Choose(chosen),
            ActionKind::Pass => Action::Pass,
        }
    }

    /// The evaluator, for what is not compiled.
    pub(crate) fn executor<'a>(&'a mut self, program: &'a Program<W>) -> Executor<'a, W> {
        Executor {
            rules: &program.rules,
            play: &mut self.play,
            choices: &mut self.listed,
            trace: None,
            observer: None,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn int(&mut self, register: IntRegister) -> &mut Value {
        &mut self.registers.ints[usize::from(register.0)]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn set(&mut self, register: SetRegister) -> &mut Bits<W> {
        &mut self.registers.sets[usize::from(register.0)]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn scalar(&mut self, scalar: &Scalar) -> Value {
        self.int(scalar.register).wrapping_add(scalar.constant)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn operand(
        &mut self,
        unit: &Unit<W>,
        Operand { board: [one, other], less, register, constant }: &Operand,
    ) -> Bits<W> {
        let (computed, board) = (*self.set(*register), &self.play.state.board);
        (board.get(*one) & board.get(*other) & computed & unit.sets[usize::from(*constant)])
            - board.get(*less)
    }

    /// The words that the running routine was given.
    pub(crate) fn bindings(&mut self, program: &Program<W>, player: Player) -> Bindings<W> {
        let mut bindings = Bindings::new(player, self.play.state.throw);
        bindings.slots[INPUTS].copy_from_slice(&self.registers.ints[INPUTS]);
        bindings.passed =
            (*self.set(SetRegister::PASSED) & Bits::all_if(program.rules.reacts_to_paths)).cast();
        bindings
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn bind(&mut self, bindings: &Bindings<W>) {
        self.registers.ints[INPUTS].copy_from_slice(&bindings.slots[INPUTS]);
        *self.set(SetRegister::PASSED) = bindings.passed.cast();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn unbind(&mut self) {
        self.registers.ints[INPUTS].fill(NOTHING);
        *self.set(SetRegister::PASSED) = Bits::EMPTY;
    }
}
