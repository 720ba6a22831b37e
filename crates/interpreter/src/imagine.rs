//! What a piece could do in a made-up position, for diagrams.

use core_board::{Bits, Cell, Location, Piece, PieceId};
use evaluator::{Proposal, Status};
use game_state::{Action, Bindings, Frame, Play, State, TraceEvent};
use rules_ir::Event;
use vm::Program;

use crate::Game;
use crate::position::Traced;
use crate::width::with_width;

/// An action in a made-up position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imagined {
    pub action: Action,
    /// The cells on its way, with its target, from which it captures.
    pub takes: Vec<Cell>,
}

impl Game {
    /// What `allow` and `forbid` let the first of `pieces` do after an outcome of the dice, with no other pieces
    /// in the game. One with no cell waits. `prefer`, `always` and the contents of the box are ignored.
    /// There is no answer if the law runs out of fuel.
    pub fn imagine(&self, pieces: &[(Piece, Option<Cell>)], outcome: usize) -> Option<Vec<Imagined>> {
        with_width!(&self.program, |program| imagine(program, pieces, outcome))
    }
}

fn imagine<const W: usize>(
    Program { rules, .. }: &Program<W>,
    pieces: &[(Piece, Option<Cell>)],
    outcome: usize,
) -> Option<Vec<Imagined>> {
    let player = rules.equipment.owner(pieces.first()?.0.colour).unwrap_or(rules.equipment.first);
    let mut state = State::<W>::empty(&rules.variables, player);
    for &(piece, cell) in pieces.iter().take(Bits::<W>::CAPACITY) {
        state.board.create(piece, cell.map_or(Location::Waiting, Location::On));
    }
    if let Some(dice) = rules.equipment.dice_of_turn() {
        let thrown = dice.outcomes.get(outcome)?;
        (state.outcome, state.throw, state.hand) = (outcome, thrown.sum, thrown.hand);
        // Of all that follows a throw, only `set throw` counts here.
        let mut thrown = Traced::new(Play::new(rules, &state));
        thrown.turn(rules).backend.resume(Frame::new(Event::AfterThrow, Bindings::new(player, state.throw)));
        state.throw = thrown.play.state.throw;
    }
    let before = Traced::new(Play::new(rules, &state));
    let is_possible = |it: &&Proposal<W>| {
        it.choice.piece == Some(PieceId::new(0)) && matches!(it.status, Status::Legal | Status::Displaced(_))
    };
    let imagined = |Proposal { action, choice, .. }: &Proposal<W>| {
        let mut after = before.clone();
        after.turn(rules).backend.perform(choice);
        before.play.fuel.copy_from(&after.play.fuel);
        let takes = after.trace.iter().filter_map(|entry| match entry.event {
            TraceEvent::Captured { from: Location::On(cell), .. } => Some(cell),
            _ => None,
        });
        let end = choice.target.or(pieces[0].1);
        Imagined {
            action: *action,
            takes: takes.filter(|&cell| Some(cell) == end || choice.passed.contains(cell)).collect(),
        }
    };
    let all = before.proposals(rules)?.1.all.iter().filter(is_possible).map(imagined).collect();
    (!before.play.fuel.is_spent()).then_some(all)
}
