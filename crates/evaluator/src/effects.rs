//! What each effect does.

use core_board::{
    Bits, Cell, Colour, Id, Kind, Location, NOTHING, Piece, PieceId, PieceSet, Player, Register,
};
use game_state::{Bindings, Cause, Flow, Frame, Stage, TraceEvent, limits};
use rules_ir::{Ask, ClauseId, Destination, Effect, Event, Fate, Order, Slot};

use crate::Executor;

/// The clause that is running, and the player from whose side it is read.
type Source = (ClauseId, Player);

impl<const W: usize> Executor<'_, W> {
    pub fn run_effect(&mut self, effect: &Effect, clause: ClauseId, bindings: &mut Bindings<W>) -> Flow {
        if !matches!(effect, Effect::Set(..) | Effect::Order(_) | Effect::Measure(..))
            && !self.play.fuel.spend(1)
        {
            return self.play.fail(Cause::TooMuchWork, None);
        }
        let (rules, player, evaluator) = (self.rules, bindings.player(), self.evaluator());
        let (value, pieces) =
            (|expr| evaluator.value(expr, bindings), |set| evaluator.set(set, bindings).cast());
        let (source, standing) = ((clause, player), self.play.state.board.get(Register::STANDING));
        match effect {
            Effect::Set(first, keeper, to) => {
                // Only a piece on the board can be remembered.
                let (keeper, to) = (Player::decode(value(keeper)), value(to));
                let is_off_board = rules.variables.of_pieces.contains(first) && !standing.contains(to);
                if let Some(keeper) = keeper {
                    self.play.state.variables[first + keeper.index()] =
                        if is_off_board { NOTHING } else { to };
                }
                self.trace(clause, player, TraceEvent::Remembered);
            }
            Effect::SetMembers(index, members) => {
                let allowed = standing | Bits::all_if(!rules.variables.sets_of_pieces.contains(index));
                let members = evaluator.set(members, bindings) & allowed;
                self.play.state.board.set_spare(*index, members);
                self.trace(clause, player, TraceEvent::Remembered);
            }
            Effect::SetThrow(to) => {
                let throw = value(to);
                (self.play.state.throw, bindings[Slot::THROW]) = (throw, throw);
                self.trace(clause, player, TraceEvent::ThrowSet(throw));
            }
            Effect::Capture(these, fate) => return self.capture(pieces(these), *fate, clause, bindings),
            Effect::Send(these, Destination::Cell(cell)) => {
                if let (these, Some(cell)) = (pieces(these), Cell::decode(value(cell))) {
                    self.send(these, Location::On(cell), source);
                }
            }
            Effect::Send(these, Destination::Reserve) => self.send(pieces(these), Location::Waiting, source),
            Effect::Send(these, Destination::Out) => self.send(pieces(these), Location::Out, source),
            Effect::Send(these, Destination::Top) => self.raise(pieces(these), source),
            Effect::ChangeKind(these, kind) => {
                let kind = Kind::decode(value(kind));
                self.change(pieces(these), |was| Piece { kind: kind.unwrap_or(was.kind), ..was }, source);
            }
            Effect::ChangeColour(these, colour) => {
                let colour =
                    Colour::decode(value(colour)).filter(|colour| rules.equipment.colours.contains(colour));
                self.change(
                    pieces(these),
                    |was| Piece { colour: colour.unwrap_or(was.colour), ..was },
                    source,
                );
            }
            Effect::Ask(ask) => return self.ask(ask, clause, bindings),
            Effect::RankBy(score) => {
                let score_of = |player| evaluator.value(score, &Bindings::new(player, self.play.state.throw));
                let scores: Vec<_> = rules.equipment.each_player().map(score_of).collect();
                self.trace(clause, player, TraceEvent::Ranked);
                self.play.state.rank(&rules.equipment, &scores);
                return Flow::Stopped;
            }
            Effect::Measure(index, highest) => {
                let highest = highest.as_ref().map(value);
                if let Some(measure) = self.play.tally.measures.get_mut(*index) {
                    *measure = highest.map_or(measure.saturating_add(1), |value| value.max(*measure));
                }
                self.trace(clause, player, TraceEvent::Measured);
            }
            Effect::Order(order) => return self.order(*order, source),
        }
        Flow::Done
    }

    pub fn order(&mut self, order: Order, (clause, player): Source) -> Flow {
        // Whoever has answered a question, the turn is still the same player's.
        let is_about_turn = matches!(order, Order::ThrowAgain | Order::PlayAgain | Order::EndTurn);
        self.trace(
            clause,
            if is_about_turn { self.play.state.turn } else { player },
            TraceEvent::Ordered(order),
        );
        let (state, equipment) = (&mut self.play.state, &self.rules.equipment);
        match order {
            Order::ThrowAgain => state.throw_again = true,
            Order::PlayAgain => state.play_again = true,
            Order::ForgetPositions => {
                self.play.history.clear();
                state.repetitions = 0;
            }
            Order::CancelThrow => return Flow::ThrowCancelled,
            Order::EndTurn => return Flow::TurnEnded,
            Order::Win | Order::Draw | Order::Finish | Order::Lose => {
                if order != Order::Draw {
                    state.retire(equipment, player, order != Order::Lose);
                }
                if matches!(order, Order::Win | Order::Draw) {
                    state.end_game(equipment);
                }
                return Flow::Stopped;
            }
        }
        Flow::Done
    }

    /// By cell and from the bottom up, so that a stack that is sent keeps its order.
    pub fn in_order(&self, pieces: PieceSet<W>) -> Vec<PieceId> {
        let mut pieces = Vec::from_iter(pieces);
        self.play.fuel.spend(8 * pieces.len().saturating_sub(1) as u32);
        pieces.sort_by_key(|&piece| self.play.state.board.sort_key(piece));
        pieces
    }

    pub fn send(&mut self, pieces: PieceSet<W>, to: Location, (clause, player): Source) {
        for piece in self.in_order(pieces) {
            let board = &self.play.state.board;
            let from = board.location(piece);
            if from != to {
                self.trace(clause, player, TraceEvent::Sent { piece: board.piece(piece), from, to });
                self.play.state.send(&self.rules.variables, piece, to);
            }
        }
    }

    /// Only a stack in which one of the pieces lies under some other piece is touched.
    pub fn raise(&mut self, pieces: PieceSet<W>, (clause, player): Source) {
        let board = &self.play.state.board;
        let is_buried =
            |cell| board.stack(cell).skip_while(|&it| pieces.contains(it)).any(|it| pieces.contains(it));
        let raised = pieces.into_iter().filter(|&piece| board.cell(piece).is_some_and(is_buried)).collect();
        for piece in self.in_order(raised) {
            let (at, looks) = (self.play.state.board.location(piece), self.play.state.board.piece(piece));
            self.trace(clause, player, TraceEvent::Sent { piece: looks, from: at, to: at });
            self.play.state.board.send(piece, at);
        }
    }

    fn change(&mut self, pieces: PieceSet<W>, changed: impl Fn(Piece) -> Piece, (clause, player): Source) {
        for piece in pieces {
            let (was, at) = (self.play.state.board.piece(piece), self.play.state.board.location(piece));
            if changed(was) != was {
                self.play.state.board.change(piece, changed(was));
                self.trace(clause, player, TraceEvent::Changed { piece: was, at, into: changed(was) });
            }
        }
    }

    /// All the pieces go at once; then `after capture` runs for each.
    fn capture(&mut self, pieces: PieceSet<W>, fate: Fate, clause: ClauseId, outer: &Bindings<W>) -> Flow {
        let captives = self.in_order(pieces);
        for piece in pieces {
            let (looks, from) = (self.play.state.board.piece(piece), self.play.state.board.location(piece));
            self.trace(clause, outer.player(), TraceEvent::Captured { piece: looks, from, fate });
            match fate {
                Fate::Out => self.play.state.send(&self.rules.variables, piece, Location::Out),
                Fate::Reserve => self.play.state.send(&self.rules.variables, piece, Location::Waiting),
                Fate::InPlace => {}
            }
        }
        let clauses = self.rules.reactions(Event::AfterCapture);
        if clauses.is_empty() || pieces.is_empty() {
            return Flow::Done;
        }
        if !self.play.fuel.spend(1) {
            return self.play.fail(Cause::TooMuchWork, None);
        } else if self.play.capture_depth >= limits::CHAIN {
            return self.play.fail(Cause::EndlessEffects, None);
        }
        let mut frames = captives.into_iter().map(|piece| {
            let mut bindings = *outer;
            bindings[Slot::CAPTURED] = piece.value();
            Frame { event: Event::AfterCapture, at: None, bindings }
        });
        self.play.capture_depth += 1;
        let mut flows = frames.by_ref().map(|frame| {
            self.play.fuel.spend(clauses.len() as u32);
            self.resume(frame)
        });
        let flow = flows.find(|&flow| flow != Flow::Done).unwrap_or(Flow::Done);
        self.play.capture_depth -= 1;
        if flow == Flow::Asked {
            self.play.suspended.extend(frames);
        }
        flow
    }

    /// With no answer possible, nobody is asked.
    fn ask(&mut self, ask: &Ask, clause: ClauseId, bindings: &Bindings<W>) -> Flow {
        let Some((who, found)) = self.evaluator().answers(self.rules, ask, clause, bindings) else {
            return Flow::Done;
        };
        self.adopt(&found, who);
        if self.play.halt.is_some() {
            return Flow::Stopped;
        } else if self.choices.is_empty() {
            return Flow::Done;
        }
        (self.play.state.stage, self.play.state.to_act) = (Stage::Answer, who);
        self.trace(clause, bindings.player(), TraceEvent::Asked { who });
        Flow::Asked
    }
}
