//! Playing an action, and running the clauses of an event. What is not compiled goes to the evaluator.

use bytecode::{IntRegister, MoveTable, SetRegister, Unit};
use compiler::Task;
use core_board::{Bits, Cell, Id, Location, NOTHING, Piece, PieceId, Value, encode};
use game_state::{ActionKind, Bindings, Flow, Frame, Play, PositionHash};
use rules_ir::{ClauseId, Event, Slot};

use crate::machine::INPUTS;
use crate::{Machine, Pick, Program, Vm};

impl<const W: usize> Machine<W> {
    /// Whether there is a piece for an action of a table to move.
    pub(crate) fn is_playable(&self, table: &MoveTable, source: Value, member: Value) -> bool {
        let has_top = |cell| Cell::decode(cell).is_some_and(|cell| self.play.state.board.top(cell).is_some());
        match table.kind {
            ActionKind::Move => has_top(source) && member != NOTHING && member != source,
            ActionKind::Place => source != NOTHING && member != NOTHING,
            ActionKind::BearOff | ActionKind::Remove => has_top(member),
            ActionKind::ChooseCell => member != NOTHING,
            ActionKind::Choose(_) | ActionKind::Pass => true,
        }
    }

    /// Sets the words that the reactions to an action read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bind_action(&mut self, table: &MoveTable, [piece, origin, target, occupant]: [Value; 4]) {
        let kind = table.piece.kind.value();
        let words = [piece, origin, target, occupant, kind, NOTHING];
        self.registers.ints[INPUTS].iter_mut().zip(words).for_each(|(register, word)| *register = word);
        *self.set(SetRegister::PASSED) = Bits::EMPTY;
    }

    /// Plays an action that is no move, without its reactions.
    #[inline(never)]
    fn perform_other(&mut self, program: &Program<W>, table: &MoveTable, source: Value, member: Value) {
        let (cell, state) = (Cell::from_value(member), &mut self.play.state);
        let top = encode(state.board.top(cell));
        let (words, to) = match table.kind {
            ActionKind::ChooseCell | ActionKind::Choose(_) | ActionKind::Pass => {
                let (target, occupant) =
                    if table.kind.has_target() { (member, top) } else { (NOTHING, NOTHING) };
                self.bind_action(table, [NOTHING, NOTHING, target, occupant]);
                let code = if let ActionKind::Choose(chosen) = table.kind { chosen.code() } else { NOTHING };
                return *self.int(IntRegister::of(Slot::KIND)) = code;
            }
            ActionKind::Remove => ([top, member, member, top], Location::Out),
            ActionKind::BearOff => ([top, member, NOTHING, NOTHING], Location::Out),
            ActionKind::Place | ActionKind::Move => ([source, NOTHING, member, top], Location::On(cell)),
        };
        state.send(&program.rules.variables, PieceId::from_value(words[0]), to);
        self.bind_action(table, words);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn perform_compiled(
        &mut self,
        program: &Program<W>,
        unit: &Unit<W>,
        (table, source, member): (usize, Value, Value),
    ) -> Flow {
        let (table, Play { state, is_hypothetical, .. }) = (&unit.tables[table], &mut self.play);
        if let Some((index, dice)) = table.spend.zip(program.rules.equipment.dice.as_ref()) {
            state.spend(dice.hands[usize::from(state.hand)].spends[usize::from(index)]);
        }
        let (board, cell) = (&mut state.board, Cell::from_value(member));
        let occupant = board.top(cell);
        let is_quiet = unit.sets[usize::from(table.quiet)].contains(member)
            & !(occupant.is_some() | state.throw_again | state.play_again | *is_hypothetical);
        if table.kind == ActionKind::Move {
            let piece = board.move_top(table.piece, Cell::from_value(source), cell);
            if let Some(kind) = table.promotion {
                board.change(piece, Piece { kind, ..table.piece });
            }
            if is_quiet {
                return Flow::Done;
            }
            self.bind_action(table, [piece.value(), source, member, encode(occupant)]);
        } else {
            self.perform_other(program, table, source, member);
        }
        self.run_inline(program, unit, table.reactions as usize)
    }

    pub(crate) fn resume(&mut self, program: &Program<W>, frame: &Frame<W>) -> Flow {
        let task = frame.at.map_or(Task::React(frame.event), |site| Task::Resume(frame.event, site));
        let Some(unit) = program
            .unit(task, frame.bindings.player(), &self.play.state)
            .1
            .filter(|_| task != Task::React(Event::Stuck))
        else {
            return self.fall_back(program, |executor| executor.resume(*frame));
        };
        self.bind(&frame.bindings);
        self.run(program, unit, 0)
    }

    /// Runs effects on the evaluator. If they ask a question, it has listed the answers.
    #[cold]
    #[inline(never)]
    fn fall_back<T>(
        &mut self,
        program: &Program<W>,
        run: impl FnOnce(&mut evaluator::Executor<W>) -> T,
    ) -> T {
        self.moves.clear();
        run(&mut self.executor(program))
    }

    /// Asks the evaluator about the start of a turn. It needs the choices in its own form.
    #[cold]
    fn ask_evaluator<T>(
        &mut self,
        program: &Program<W>,
        ask: impl FnOnce(&evaluator::Executor<W>) -> T,
    ) -> T {
        let choices = &mut Vec::new();
        let mut executor = evaluator::Executor { choices, ..self.executor(program) };
        if !program.rules.throws_each_turn {
            executor.find_choices();
        }
        ask(&executor)
    }
}

impl<'a, const W: usize> Vm<'a, W> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play(&mut self) -> &mut Play<W> {
        &mut self.machine.play
    }

    /// The unit of the player whose turn it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unit(&self, task: Task) -> Option<&'a Unit<W>> {
        self.program.unit(task, self.machine.play.state.turn, &self.machine.play.state).1
    }

    fn frame(&self, event: Event) -> Frame<W> {
        Frame::new(event, Bindings::new(self.machine.play.state.turn, self.machine.play.state.throw))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn perform(&mut self, pick: Pick) -> Flow {
        let Vm { program, machine } = self;
        let parts @ (table, _, index) = pick.parts();
        if table == Pick::LISTED {
            return machine
                .fall_back(program, move |executor| executor.perform(&{ executor.choices[index as usize] }));
        }
        machine.perform_compiled(program, program.numbered(machine.unit), parts)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn fire(&mut self, event: Event) -> Flow {
        let Some(unit) = self.unit(Task::React(event)) else { return self.resume(self.frame(event)) };
        self.machine.unbind();
        self.machine.run(self.program, unit, 0)
    }

    pub fn resume(&mut self, frame: Frame<W>) -> Flow {
        self.machine.resume(self.program, &frame)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn run_stuck(&mut self) -> Option<Flow> {
        let Some(unit) = self.unit(Task::React(Event::Stuck)) else {
            return self.machine.fall_back(self.program, |executor| executor.run_stuck());
        };
        self.machine.unbind();
        let flow = self.machine.run_inline(self.program, unit, 0);
        (flow != Flow::Done || self.machine.returned != 0).then_some(flow)
    }

    /// Runs a unit that returns one more than a clause, or 0.
    fn first_that_fits(&mut self, task: Task, clauses: &[ClauseId]) -> Option<ClauseId> {
        let Some(unit) = self.unit(task) else {
            return self.machine.ask_evaluator(self.program, |it| it.first_that_fits(clauses));
        };
        self.machine.run(self.program, unit, 0);
        (self.machine.returned as usize).checked_sub(1)
    }

    pub fn stuck_clause(&mut self) -> Option<ClauseId> {
        self.first_that_fits(Task::StuckClause, self.program.rules.reactions(Event::Stuck))
    }

    pub fn draw_clause(&mut self) -> Option<ClauseId> {
        self.first_that_fits(Task::Draws, &self.program.rules.draws)
    }

    pub fn hash_remembered(&mut self) -> PositionHash {
        let Some(unit) = self.unit(Task::Hash) else {
            return self.machine.ask_evaluator(self.program, |it| it.hash_remembered());
        };
        self.machine.run(self.program, unit, 0);
        std::mem::take(&mut self.machine.hash)
    }
}
