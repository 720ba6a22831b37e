//! The effects that move or change pieces, and the events that they set off.

use core_board::{Bits, Cell, CellSet, Id, Location, Piece, PieceId, PieceSet, Register, Value};
use game_state::{Bindings, Cause, Flow, Frame, TraceEvent, limits};
use rules_ir::{ClauseId, Event, Fate, PieceNumber, Slot};

use crate::Executor;
use crate::effects::Source;

impl<const W: usize> Executor<'_, W> {
    /// By cell and from the bottom up, so that a stack that is sent keeps its order.
    pub fn in_order(&self, pieces: PieceSet<W>) -> Vec<PieceId> {
        let mut pieces = Vec::from_iter(pieces);
        let above = pieces.iter().map(|&piece| self.play.state.board.count_above(piece) / 4).sum::<u32>();
        self.play.fuel.spend(8 * pieces.len().saturating_sub(1) as u32 + above);
        pieces.sort_by_key(|&piece| self.play.state.board.sort_key(piece));
        pieces
    }

    /// All the pieces go at once. Gives the `after arrival` of each, which is read from the side of its owner.
    pub fn send_to_cell(
        &mut self,
        pieces: PieceSet<W>,
        cell: Cell,
        (clause, player): Source,
    ) -> Vec<Frame<W>> {
        let (to, mut arrivals) = (Location::On(cell), Vec::new());
        for piece in self.in_order(pieces) {
            let (board, rules) = (&self.play.state.board, self.rules);
            let (from, looks) = (board.location(piece), board.piece(piece));
            if from == to {
                continue;
            } else if !rules.reactions(Event::AfterArrival).is_empty() {
                let mut bindings = Bindings::new(
                    rules.equipment.owner(looks.colour).unwrap_or(player),
                    self.play.state.throw,
                );
                bindings.bind_piece(Some(piece), board);
                bindings.bind_target(Some(cell), CellSet::EMPTY, board);
                arrivals.push(Frame::new(Event::AfterArrival, bindings));
            }
            self.trace(clause, player, TraceEvent::Sent { piece: looks, from, to });
            self.play.state.send(&rules.variables, piece, to);
        }
        arrivals
    }

    pub(crate) fn send_off_board(&mut self, pieces: PieceSet<W>, fate: Fate, (clause, player): Source) {
        let variables = &self.rules.variables;
        for id in self.in_order(pieces) {
            let place =
                |state: &game_state::State<W>| (state.board.location(id), state.reserve_of(variables, id));
            let (piece, before) = (self.play.state.board.piece(id), place(&self.play.state));
            self.play.state.take_off(variables, id, fate);
            match place(&self.play.state) {
                after if after == before => {}
                (_, Some(reserve)) => {
                    self.trace(clause, player, TraceEvent::SentToNamedReserve { piece, reserve })
                }
                (to, None) => self.trace(clause, player, TraceEvent::Sent { piece, from: before.0, to }),
            }
        }
    }

    /// Only a stack in which one of the pieces lies under some other piece is touched.
    pub fn raise(&mut self, pieces: PieceSet<W>, (clause, player): Source) {
        let board = &self.play.state.board;
        let is_buried =
            |cell| board.stack(cell).skip_while(|&it| pieces.contains(it)).any(|it| pieces.contains(it));
        let heights = pieces.into_iter().filter_map(|piece| Some(board.height(board.cell(piece)?) as u32));
        self.play.fuel.spend(heights.sum());
        let raised = pieces.into_iter().filter(|&piece| board.cell(piece).is_some_and(is_buried)).collect();
        for piece in self.in_order(raised) {
            let (at, looks) = (self.play.state.board.location(piece), self.play.state.board.piece(piece));
            self.trace(clause, player, TraceEvent::Sent { piece: looks, from: at, to: at });
            self.play.state.board.send(piece, at);
        }
    }

    pub(crate) fn change(
        &mut self,
        pieces: PieceSet<W>,
        changed: impl Fn(Piece) -> Piece,
        (clause, player): Source,
    ) {
        for piece in pieces {
            let (was, at) = (self.play.state.board.piece(piece), self.play.state.board.location(piece));
            if changed(was) != was {
                self.play.state.board.change(piece, changed(was));
                self.trace(clause, player, TraceEvent::Changed { piece: was, at, into: changed(was) });
            }
        }
    }

    /// Only pieces on the board keep a value.
    pub fn set_of_pieces(
        &mut self,
        number: PieceNumber,
        pieces: PieceSet<W>,
        value: Value,
        clause: ClauseId,
    ) -> Flow {
        let pieces = pieces.cast() & self.play.state.board.get(Register::STANDING);
        if value >> number.bits != 0 && !pieces.is_empty() {
            return self.play.fail(Cause::OutOfRange(value), [clause]);
        }
        let board = &mut self.play.state.board;
        for (bit, set) in (0..number.bits).zip(number.first..) {
            let differing = pieces & Bits::all_if((value ^ number.initial) >> bit & 1 == 1);
            board.set_spare(set, (board.get(Register::spare(set)) - pieces) | differing);
        }
        Flow::Done
    }

    /// All the pieces go at once; then `after capture` runs for each.
    pub(crate) fn capture(
        &mut self,
        pieces: PieceSet<W>,
        fate: Fate,
        clause: ClauseId,
        outer: &Bindings<W>,
    ) -> Flow {
        let captives = self.in_order(pieces);
        for piece in pieces {
            let (looks, from) = (self.play.state.board.piece(piece), self.play.state.board.location(piece));
            self.trace(clause, outer.player(), TraceEvent::Captured { piece: looks, from, fate });
            self.play.state.take_off(&self.rules.variables, piece, fate);
        }
        let outer = outer.outside_loops();
        let has_clauses = !self.rules.reactions(Event::AfterCapture).is_empty();
        self.run_chain(captives.into_iter().filter(|_| has_clauses).map(|piece| {
            let mut bindings = outer;
            bindings[Slot::CAPTURED] = piece.value();
            Frame::new(Event::AfterCapture, bindings)
        }))
    }

    /// Runs the events that an effect has set off, one after another.
    pub(crate) fn run_chain(&mut self, frames: impl Iterator<Item = Frame<W>>) -> Flow {
        let mut frames = frames.peekable();
        if frames.peek().is_none() {
            return Flow::Done;
        } else if !self.play.fuel.spend(1) {
            return self.play.fail(Cause::TooMuchWork, None);
        } else if self.play.chain_depth >= limits::CHAIN {
            return self.play.fail(Cause::EndlessEffects, None);
        }
        self.play.chain_depth += 1;
        let mut flows = frames.by_ref().map(|frame| {
            self.play.fuel.spend(self.rules.reactions(frame.event).len() as u32);
            self.resume(frame)
        });
        let flow = flows.find(|&flow| flow != Flow::Done).unwrap_or(Flow::Done);
        self.play.chain_depth -= 1;
        if flow == Flow::Asked {
            self.play.suspended.extend(frames);
        }
        flow
    }
}
