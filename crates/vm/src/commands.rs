//! What each command does. The rarer ones use the evaluator's code.

use bytecode::{Command, CommandSite};
use compiler::Task;
use core_board::{Bits, Cell, Colour, Id, Kind, Location, Piece, PieceId, PieceSet, Player, Value};
use game_state::{Cause, Flow, Frame, Site, Stage, limits};
use rules_ir::{Event, Fate, Slot};

use crate::{Machine, Program};

impl<const W: usize> Machine<W> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn command(
        &mut self,
        program: &Program<W>,
        at: &CommandSite,
        set: Bits<W>,
        [value, other]: [Value; 2],
    ) -> Flow {
        let (rules, state, pieces, source) =
            (&*program.rules, &mut self.play.state, set.cast(), (at.site.clause, at.player));
        let mut flow = Flow::Done;
        match at.command {
            Command::Set(first) => Player::decode(other)
                .into_iter()
                .for_each(|keeper| state.variables[first + keeper.index()] = value),
            Command::SetMembers(_) => unreachable!("it has an instruction of its own"),
            Command::SetOfPieces(number) => {
                flow = self.executor(program).set_of_pieces(number, pieces, value, at.site.clause)
            }
            Command::SetThrow => state.throw = value,
            Command::SetPassed => *self.set(bytecode::SetRegister::PASSED) = set,
            Command::Capture(fate) => flow = self.capture(program, pieces, fate, at.player),
            Command::SendTo => {
                let arrivals = Cell::decode(value)
                    .filter(|_| !pieces.is_empty())
                    .map(|to| self.executor(program).send_to_cell(pieces, to, source));
                if let Some(arrivals) = arrivals.filter(|it| !it.is_empty()) {
                    flow = self.run_chain(program, arrivals.into_iter(), at.player);
                }
            }
            Command::SendOff(fate) => {
                pieces.into_iter().for_each(|piece| state.take_off(&rules.variables, piece, fate))
            }
            Command::Loop(kind) => self.begin_loop(kind, set, [value, other]),
            Command::GiveTurn => flow = self.executor(program).give_turn(Player::decode(value), source),
            Command::AskThrow => flow = self.evaluate_effect(program, at.site, at.player),
            Command::Raise if pieces.meets(state.board.pieces(core_board::Register::COVERED)) => {
                self.executor(program).raise(pieces, source)
            }
            Command::Raise => {}
            Command::ChangeKind => {
                for (piece, kind) in pieces.into_iter().zip(Kind::decode(value).into_iter().cycle()) {
                    state.board.change(piece, Piece { kind, ..state.board.piece(piece) });
                }
            }
            Command::ChangeColour => {
                let colour = Colour::decode(value).filter(|colour| rules.equipment.colours.contains(colour));
                for (piece, colour) in pieces.into_iter().zip(colour.into_iter().cycle()) {
                    state.board.change(piece, Piece { colour, ..state.board.piece(piece) });
                }
            }
            Command::Ask => {
                flow =
                    Player::decode(value).map_or(Flow::Done, |who| self.ask(program, at.site, at.player, who))
            }
            Command::Score(player) => self.scores[player.index()] = value,
            Command::Rank => flow = (state.rank(&rules.equipment, &self.scores), Flow::Stopped).1,
            Command::Count(index) => {
                self.play.tally.measures.get_mut(index).into_iter().for_each(|it| *it = it.saturating_add(1))
            }
            Command::Highest(index) => {
                self.play.tally.measures.get_mut(index).into_iter().for_each(|it| *it = value.max(*it))
            }
            Command::Order(order) => flow = self.executor(program).order(order, source),
        }
        if flow == Flow::Done && !self.play.fuel.spend(1 + if W > 2 { set.len() as u32 } else { 0 }) {
            flow = self.play.fail(Cause::TooMuchWork, None);
        }
        if flow != Flow::Done {
            program.mark(None);
            let bindings = self.bindings(program, at.player);
            return self.play.interrupt(flow, at.event, at.site, bindings);
        }
        flow
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn send(&mut self, program: &Program<W>, piece: Value, cell: Value) {
        if let (Some(piece), Some(cell)) = (PieceId::decode(piece), Cell::decode(cell))
            && self.play.state.board.cell(piece) != Some(cell)
        {
            // Only a wide game can have a stack that is high enough to matter.
            if W > 2 {
                self.play.fuel.spend(self.play.state.board.count_above(piece) / 4);
            }
            self.play.state.send(&program.rules.variables, piece, Location::On(cell));
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capture(&mut self, program: &Program<W>, pieces: PieceSet<W>, fate: Fate, player: Player) -> Flow {
        let (rules, has_clauses) =
            (&*program.rules, !program.rules.reactions(Event::AfterCapture).is_empty());
        let several = if has_clauses && pieces.len() > 1 {
            self.executor(program).in_order(pieces)
        } else {
            Vec::new()
        };
        pieces.into_iter().for_each(|piece| self.play.state.take_off(&rules.variables, piece, fate));
        match pieces.lowest().filter(|_| has_clauses) {
            Some(only) if several.is_empty() => self.after_capture(program, &[only], player),
            Some(_) => self.after_capture(program, &several, player),
            None => Flow::Done,
        }
    }

    fn after_capture(&mut self, program: &Program<W>, captives: &[PieceId], player: Player) -> Flow {
        let outer = self.bindings(program, player);
        let frame =
            |piece: &PieceId| Frame::new(Event::AfterCapture, outer.with(Slot::CAPTURED, piece.value()));
        self.run_chain(program, captives.iter().map(frame), player)
    }

    /// Runs the events that a command has set off, and then gives the running routine its words back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run_chain(
        &mut self,
        program: &Program<W>,
        mut frames: impl Iterator<Item = Frame<W>>,
        player: Player,
    ) -> Flow {
        if self.play.chain_depth >= limits::CHAIN {
            return self.play.fail(Cause::EndlessEffects, None);
        }
        let (outer, mut flow) = (self.bindings(program, player), Flow::Done);
        self.play.chain_depth += 1;
        while flow == Flow::Done
            && let Some(frame) = frames.next()
        {
            self.play.fuel.spend(program.rules.reactions(frame.event).len() as u32);
            flow = self.resume(program, &frame);
        }
        self.play.chain_depth -= 1;
        if flow == Flow::Asked {
            self.play.suspended.extend(frames);
        }
        self.bind(&outer);
        flow
    }

    fn evaluate_effect(&mut self, program: &Program<W>, site: Site, player: Player) -> Flow {
        self.moves.clear();
        let (effect, bindings) =
            (&program.rules.laws[site.clause].effects()[site.effect], &mut self.bindings(program, player));
        self.executor(program).run_effect(effect, site.clause, bindings)
    }

    fn ask(&mut self, program: &Program<W>, site: Site, asker: Player, who: Player) -> Flow {
        let is_found = match program.unit(Task::Answers(site, who), asker, &self.play.state) {
            (number, Some(unit)) => self.find_compiled(program, number, unit, true),
            (_, None) => false,
        };
        if !is_found {
            return self.evaluate_effect(program, site, asker);
        } else if self.moves.total == 0 {
            return Flow::Done;
        }
        (self.play.state.stage, self.play.state.to_act) = (Stage::Answer, who);
        Flow::Asked
    }
}
