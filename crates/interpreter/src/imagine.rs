//! What a piece could do in a made-up position, for diagrams.

use core_board::{Id, NOTHING, Whereabouts};

use crate::flow::Play;
use crate::judge::Standing;
use crate::rules::Rules;
use crate::width::AnyRules;
use crate::{Action, Game, Happening, Piece};

/// An action in a made-up position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imagined {
    pub action: Action,
    /// The cells on its way, with its target, from which it captures.
    pub takes: Vec<Id>,
}

impl Game {
    /// What `allow` and `forbid` let the first of `pieces` do after an outcome of the dice, with no other pieces
    /// in the game. One with no cell waits. `prefer`, `always` and the contents of the box are ignored.
    /// There is no answer if the law runs out of work.
    pub fn imagine(&self, pieces: &[(Piece, Option<Id>)], outcome: usize) -> Option<Vec<Imagined>> {
        match &self.rules {
            AnyRules::Narrow(rules) => imagine(rules, pieces, outcome),
            AnyRules::Medium(rules) => imagine(rules, pieces, outcome),
            AnyRules::Wide(rules) => imagine(rules, pieces, outcome),
        }
    }
}

fn imagine<const W: usize>(
    rules: &Rules<W>,
    pieces: &[(Piece, Option<Id>)],
    outcome: usize,
) -> Option<Vec<Imagined>> {
    let (equipment, mut play) = (&rules.equipment, Play::new(rules, &rules.blank));
    for &(piece, cell) in pieces.iter().take(core_board::Bits::<W>::CAPACITY) {
        let created = play.state.board.create(piece.colour, piece.kind);
        play.state.board.send(created, cell.map_or(Whereabouts::Waiting, Whereabouts::On));
    }
    let owner = equipment.owner(pieces.first()?.0.colour);
    let player = if owner == NOTHING { equipment.first } else { owner };
    (play.state.turn, play.state.to_act) = (player, player);
    if let Some(dice) = &equipment.dice {
        (play.state.outcome, play.state.throw) = (outcome, dice.outcomes.get(outcome)?.sum);
    }
    let found = play.proposals(rules);
    let possible = found.all.iter().filter(|proposal| {
        proposal.group.piece == 0 && matches!(proposal.standing, Standing::Legal | Standing::Displaced(_))
    });
    let imagined = possible.map(|proposal| {
        let (group, mut after) = (&proposal.group, play.clone());
        after.perform(rules, group, group.targets.lowest());
        play.work.catch_up(&after.work);
        let takes = after.told.iter().filter_map(|told| match told.what {
            Happening::Captured { from: Whereabouts::On(cell), .. } => Some(cell),
            _ => None,
        });
        let takes = takes.filter(|&cell| (group.targets | group.passed).contains(cell)).collect();
        Imagined { action: proposal.action, takes }
    });
    let imagined = imagined.collect();
    (!play.work.is_spent()).then_some(imagined)
}
