//! The features of pieces that stand on others.

use core_board::{Board, CellSet, Player, Register};

use super::{Extractor, Sink, Teams};
use crate::feature::Common;
use crate::survey::slot;
use crate::view::team_of;

impl<S: Sink> Extractor<'_, S> {
    pub(super) fn stacks<const W: usize>(&mut self, board: &Board<W>, teams: &Teams<W>) {
        let (set, equipment) = (self.set, self.equipment());
        let (mut stacked, mut held_for) = (CellSet::<W>::EMPTY, [0.0_f32; Player::LIMIT]);
        for id in board.pieces(Register::COVERED) {
            let (piece, Some(cell)) = (board.piece(id), board.cell(id)) else { continue };
            let above = board.top(cell).map_or(piece, |top| board.piece(top));
            let (Some(team), Some(holder)) = (team_of(equipment, piece), team_of(equipment, above)) else {
                continue;
            };
            if team == holder {
                stacked.insert(cell);
                continue;
            }
            let [below, above] =
                [piece, above].map(|it| set.facts[slot(equipment, it, Some(cell))].remaining);
            held_for[team] = held_for[team].max(teams[holder].slack);
            self.sink.add_common(team, Common::Covered, 1.0);
            self.sink.add_common(team, Common::CoveredRemaining, below);
            self.sink.add_common(holder, Common::Covering, 1.0);
            self.sink.add_common(holder, Common::CoveringRemaining, above);
            self.sink.add_common(
                holder,
                Common::KeepsIdleFor,
                (teams[holder].slack - teams[team].slack).max(0.0),
            );
        }
        for (team, own) in teams.iter().enumerate().take(equipment.teams) {
            self.sink.add_common(team, Common::Stacks, (stacked & own.tops).len() as f32);
            self.sink.add_common(team, Common::HeldFor, held_for[team]);
            self.sink.add_common(team, Common::IdleFor, (held_for[team] - own.slack).max(0.0));
        }
    }
}
