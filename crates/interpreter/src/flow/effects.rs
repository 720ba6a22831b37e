//! What each effect does.

use core_board::{Bits, Id, NOTHING, Register, Whereabouts};
use rules_check::{ClauseId, Effect, Event, Fate, Order, Slot};

use super::{Flow, Frame, Play};
use crate::fast::Step;
use crate::fault::{Cause, Trouble};
use crate::judge::Scene;
use crate::rules::Rules;
use crate::{Happening, Piece, Stage, limits};

impl<const W: usize> Play<W> {
    #[inline(never)]
    pub(super) fn step(
        &mut self,
        rules: &Rules<W>,
        step: &Step<W>,
        clause: ClauseId,
        index: usize,
        scene: &mut Scene<W>,
    ) -> Flow {
        let player = scene[Slot::PLAYER];
        match step {
            Step::Set { variable, keeper, value, is_piece } => {
                let judge = self.judge(rules);
                let (keeper, value) = (keeper.value(&judge, scene), value.value(&judge, scene));
                let is_off_board = *is_piece && self.state.board.cell(value) == NOTHING;
                if keeper != NOTHING {
                    self.state
                        .set_variable(variable + keeper as usize, if is_off_board { NOTHING } else { value });
                }
                self.tell(clause, player, |_| Happening::Remembered);
                Flow::Done
            }
            Step::Order(order) => self.order(rules, *order, clause, player),
            Step::Measure(measure, value) => {
                let value = value.as_ref().map(|value| value.value(&self.judge(rules), scene));
                if let Some(measured) = self.tally.measures.get_mut(*measure) {
                    *measured = value.map_or(measured.saturating_add(1), |value| value.max(*measured));
                }
                self.tell(clause, player, |_| Happening::Measured);
                Flow::Done
            }
            Step::CaptureOne(piece, fate) => match piece.value(&self.judge(rules), scene) {
                NOTHING => Flow::Done,
                piece => self.capture(rules, Bits::only(piece), std::iter::once(piece), *fate, clause, scene),
            },
            _ => self.larger_step(rules, step, clause, index, scene),
        }
    }

    #[inline(never)]
    fn larger_step(
        &mut self,
        rules: &Rules<W>,
        step: &Step<W>,
        clause: ClauseId,
        index: usize,
        scene: &mut Scene<W>,
    ) -> Flow {
        if !self.work.spend(1) {
            return self.fail(Trouble::new(Cause::TooMuchWork, None));
        }
        let (player, judge) = (scene[Slot::PLAYER], self.judge(rules));
        match step {
            Step::SetMembers { variable, members, are_pieces } => {
                let allowed =
                    self.state.board.get(if *are_pieces { Register::STANDING } else { Register::FULL });
                let members = members.members(&judge, scene) & allowed;
                self.state.board.set_spare(*variable, members);
                self.tell(clause, player, |_| Happening::Remembered);
            }
            Step::SetThrow(value) => {
                let throw = value.value(&judge, scene);
                (self.state.throw, scene[Slot::THROW]) = (throw, throw);
                self.tell(clause, player, |_| Happening::ThrowSet(throw));
            }
            Step::Capture(pieces, fate) => {
                let pieces = pieces.members(&judge, scene);
                return self.capture(rules, pieces, self.in_order(pieces), *fate, clause, scene);
            }
            Step::Send(pieces, cell, otherwise) => {
                let pieces = pieces.members(&judge, scene);
                let to = cell.as_ref().map_or(*otherwise, |cell| Whereabouts::On(cell.value(&judge, scene)));
                self.send_all(rules, pieces, to, clause, player);
            }
            Step::Raise(pieces) => self.raise(pieces.members(&judge, scene), clause, player),
            Step::Change { pieces, to, of_colour } => {
                let (pieces, to) = (pieces.members(&judge, scene), to.value(&judge, scene));
                if if *of_colour { rules.equipment.colours.contains(&to) } else { to != NOTHING } {
                    pieces.into_iter().for_each(|piece| self.change(piece, to, *of_colour, clause, player));
                }
            }
            Step::Ask => return self.ask(rules, clause, index, scene),
            Step::RankBy(score) => {
                let players = 0..rules.equipment.players.len() as Id;
                let scores: Vec<_> = players
                    .map(|player| judge.value(score, &mut Scene::new(player, self.state.throw)))
                    .collect();
                self.tell(clause, player, |_| Happening::Ranked);
                return self.rank(rules, &scores);
            }
            Step::Set { .. } | Step::Order(_) | Step::CaptureOne(..) | Step::Measure(..) => {}
        }
        Flow::Done
    }

    #[inline]
    fn order(&mut self, rules: &Rules<W>, order: Order, clause: ClauseId, player: Id) -> Flow {
        // Whoever has answered a question, the turn is still the same player's.
        let is_about_turn = matches!(order, Order::ThrowAgain | Order::PlayAgain | Order::EndTurn);
        self.tell(clause, if is_about_turn { self.state.turn } else { player }, |_| {
            Happening::Ordered(order)
        });
        match order {
            Order::ThrowAgain => self.state.throw_again = true,
            Order::PlayAgain => self.state.play_again = true,
            Order::ForgetPositions => {
                self.history.clear();
                self.state.repetitions = 0;
            }
            Order::CancelThrow => return Flow::ThrowCancelled,
            Order::EndTurn => {
                self.ended_turn = true;
                return Flow::Halted;
            }
            Order::Win | Order::Lose | Order::Draw | Order::Finish => {
                return self.settle(rules, order, player);
            }
        }
        Flow::Done
    }

    /// Moves a piece. Whatever remembers it lets go when it leaves the board.
    #[inline(never)]
    pub(super) fn send(&mut self, rules: &Rules<W>, piece: Id, to: Whereabouts) {
        self.state.board.send(piece, to);
        if matches!(to, Whereabouts::On(_)) {
            return;
        }
        for &variable in &rules.upkeep.pieces {
            if self.state.variable(variable) == piece {
                self.state.set_variable(variable, NOTHING);
            }
        }
        for &variable in &rules.upkeep.piece_sets {
            self.state
                .board
                .set_spare(variable, self.state.board.get(Register::spare(variable)) - Bits::only(piece));
        }
    }

    /// Pieces in an order that their numbers have no part in: by cell and from the bottom up, so that a stack that is sent stays in order.
    fn in_order(&self, pieces: Bits<W>) -> impl Iterator<Item = Id> + use<W> {
        let (board, mut several) = (&self.state.board, Vec::new());
        let first = pieces.lowest();
        if pieces != Bits::only(first) {
            self.work.spend(8 * pieces.len() as u32);
            several.extend(pieces);
            several.sort_by_cached_key(|&piece| {
                (board.cell(piece), board.level(piece), Piece::of(piece, board))
            });
        }
        (several.is_empty() && first != NOTHING).then_some(first).into_iter().chain(several)
    }

    fn send_all(&mut self, rules: &Rules<W>, pieces: Bits<W>, to: Whereabouts, clause: ClauseId, player: Id) {
        for piece in self.in_order(pieces) {
            let from = self.state.board.whereabouts(piece);
            if from != to && to != Whereabouts::On(NOTHING) {
                self.tell(clause, player, |play| Happening::Sent {
                    piece: Piece::of(piece, &play.state.board),
                    from,
                    to,
                });
                self.send(rules, piece, to);
            }
        }
    }

    /// Only a stack in which one of the pieces lies under some other piece is touched.
    fn raise(&mut self, pieces: Bits<W>, clause: ClauseId, player: Id) {
        let board = &self.state.board;
        let is_buried = |piece: &Id| {
            board
                .stack(board.cell(*piece))
                .take_while(|above| above != piece)
                .any(|above| !pieces.contains(above))
        };
        let covered = pieces & board.get(Register::COVERED);
        let cells: Bits<W> = covered.into_iter().filter(is_buried).map(|piece| board.cell(piece)).collect();
        let pieces = pieces.into_iter().filter(|&piece| cells.contains(board.cell(piece))).collect();
        for piece in self.in_order(pieces) {
            let at = self.state.board.whereabouts(piece);
            self.tell(clause, player, |play| Happening::Sent {
                piece: Piece::of(piece, &play.state.board),
                from: at,
                to: at,
            });
            self.state.board.send(piece, at);
        }
    }

    fn change(&mut self, piece: Id, to: Id, of_colour: bool, clause: ClauseId, player: Id) {
        let was = Piece::of(piece, &self.state.board);
        let into = if of_colour { Piece { colour: to, ..was } } else { Piece { kind: to, ..was } };
        if into != was {
            self.state.board.change(piece, into.colour, into.kind);
            self.tell(clause, player, |play| Happening::Changed {
                piece: was,
                at: play.state.board.whereabouts(piece),
                into,
            });
        }
    }

    /// All the pieces go at once; then `after capture` runs for each.
    fn capture(
        &mut self,
        rules: &Rules<W>,
        pieces: Bits<W>,
        mut captives: impl Iterator<Item = Id>,
        fate: Fate,
        clause: ClauseId,
        scene: &Scene<W>,
    ) -> Flow {
        let player = scene[Slot::PLAYER];
        for piece in pieces {
            self.tell(clause, player, |play| Happening::Captured {
                piece: Piece::of(piece, &play.state.board),
                from: play.state.board.whereabouts(piece),
                fate,
            });
            match fate {
                Fate::Out => self.send(rules, piece, Whereabouts::Out),
                Fate::Reserve => self.send(rules, piece, Whereabouts::Waiting),
                Fate::InPlace => {}
            }
        }
        let reactions = self.program(rules, player).reactions(Event::AfterCapture);
        if reactions.is_empty() || pieces.is_empty() {
            return Flow::Done;
        }
        if self.depth >= limits::CHAIN || !self.work.spend(1) {
            return self.fail(Trouble::new(
                if self.work.is_spent() { Cause::TooMuchWork } else { Cause::EndlessEffects },
                None,
            ));
        }
        let scene_of = |piece| {
            let mut scene = *scene;
            scene[Slot::CAPTURED] = piece;
            scene
        };
        self.depth += 1;
        let mut flows = captives.by_ref().map(|piece| {
            self.work.spend(reactions.len() as u32);
            self.react(rules, reactions, Event::AfterCapture, &mut scene_of(piece))
        });
        let flow = flows.find(|&flow| flow != Flow::Done).unwrap_or(Flow::Done);
        self.depth -= 1;
        if flow == Flow::Asked {
            self.chain.extend(captives.map(|piece| Frame {
                event: Event::AfterCapture,
                at: None,
                scene: scene_of(piece),
            }));
        }
        flow
    }

    fn ask(&mut self, rules: &Rules<W>, clause: ClauseId, index: usize, scene: &Scene<W>) -> Flow {
        let Some(Effect::Ask(ask)) = rules.laws[clause].effects().get(index) else { return Flow::Done };
        let (who, found) = self.judge(rules).answers(rules, ask, clause, scene);
        self.adopt(rules, &found, who);
        if self.trouble.is_some() {
            return Flow::Halted;
        }
        if self.choices.is_empty() {
            return Flow::Done;
        }
        (self.state.stage, self.state.to_act) = (Stage::Answer, who);
        self.tell(clause, scene[Slot::PLAYER], |_| Happening::Asked { who });
        Flow::Asked
    }
}
