//! What each effect does.

use core_board::{Bits, Cell, Colour, Kind, NOTHING, Piece, Player, Register};
use game_state::{Bindings, Cause, Flow, Stage, TraceEvent};
use rules_ir::{Ask, AskThrow, ClauseId, Destination, Effect, Fate, Order, Slot};

use crate::Executor;

/// The clause that is running, and the player from whose side it is read.
pub(crate) type Source = (ClauseId, Player);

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
            Effect::SetOfPieces(number, these, to) => {
                let (these, to) = (pieces(these), value(to));
                self.trace(clause, player, TraceEvent::Remembered);
                return self.set_of_pieces(*number, these, to, clause);
            }
            Effect::AskThrow(ask) => return self.ask_throw(ask, clause, bindings),
            Effect::Loop(_) => unreachable!("a loop is run with the effects that follow it"),
            Effect::GiveTurn(to) => return self.give_turn(Player::decode(value(to)), source),
            Effect::SetThrow(to) => {
                let throw = value(to);
                (self.play.state.throw, bindings[Slot::THROW]) = (throw, throw);
                self.trace(clause, player, TraceEvent::ThrowSet(throw));
            }
            Effect::Capture(these, fate) => return self.capture(pieces(these), *fate, clause, bindings),
            Effect::Send(these, Destination::Cell(cell)) => {
                if let (these, Some(cell)) = (pieces(these), Cell::decode(value(cell))) {
                    let arrivals = self.send_to_cell(these, cell, source);
                    return self.run_chain(arrivals.into_iter());
                }
            }
            Effect::Send(these, Destination::Reserve) => {
                self.send_off_board(pieces(these), Fate::Reserve, source)
            }
            Effect::Send(these, Destination::NamedReserve(index)) => {
                self.send_off_board(pieces(these), Fate::NamedReserve(*index), source)
            }
            Effect::Send(these, Destination::Out) => self.send_off_board(pieces(these), Fate::Out, source),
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

    /// The turn ends as if it had been that of the player before.
    pub fn give_turn(&mut self, to: Option<Player>, (clause, player): Source) -> Flow {
        let (Some(to), players) = (to, self.rules.equipment.players.len()) else { return Flow::Done };
        self.trace(clause, player, TraceEvent::TurnGiven(to));
        self.play.state.turn = Player::new((to.index() + players - 1) % players);
        Flow::TurnEnded
    }

    fn ask_throw(&mut self, ask: &AskThrow, clause: ClauseId, bindings: &Bindings<W>) -> Flow {
        let Some((who, variable, among)) = self.evaluator().asked_throw(ask, bindings) else {
            return Flow::Done;
        };
        let outcomes = self.rules.equipment.dice.as_ref().map_or(0, |dice| dice.outcomes.len());
        match among.map(|cells| cells.len()) {
            Some(0) => (self.play.state.variables[variable] = NOTHING, Flow::Done).1,
            Some(cells) if cells > outcomes => self.play.fail(Cause::TooFewOutcomes(cells), [clause]),
            _ => {
                (self.play.state.stage, self.play.state.to_act) = (Stage::Throw, who);
                self.trace(clause, bindings.player(), TraceEvent::AskedToThrow { who });
                Flow::Asked
            }
        }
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
            if self.trace.is_some() {
                let (verb, obstacle) =
                    (ask.offer.verb, self.evaluator().obstacle(&ask.offer, &found, bindings));
                self.trace(clause, bindings.player(), TraceEvent::Unasked { who, verb, obstacle });
            }
            return Flow::Done;
        }
        (self.play.state.stage, self.play.state.to_act) = (Stage::Answer, who);
        self.trace(clause, bindings.player(), TraceEvent::Asked { who });
        Flow::Asked
    }
}
