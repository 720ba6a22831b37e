//! The features of a game with no route.

use core_board::{Board, CellSet, Kind, Player, Register};

use super::{Extractor, Sink, Teams, tops};
use crate::feature::Common;
use crate::goals::MAX_ZONES;
use crate::survey::slot;

impl<S: Sink> Extractor<'_, S> {
    /// How the pieces stand to each other and to the zones, in a game with no route.
    pub(super) fn formation<const W: usize>(&mut self, board: &Board<W>, teams: &Teams<W>) {
        let (set, equipment, mut teams) = (self.set, self.equipment(), *teams);
        let occupied = board.cells(Register::OCCUPIED);
        for (team, presence) in teams.iter_mut().enumerate().take(equipment.teams) {
            let (mut neighbours, mut frontier, mut nearest) = (0, 0, [0.0_f32; MAX_ZONES]);
            for (cell, piece) in tops(board, presence.tops) {
                let adjacent = set.map.adjacent[cell.index()].resize::<W>();
                neighbours += (adjacent & presence.tops).len();
                frontier += (adjacent - occupied).len();
                if set.scale.has_moves {
                    let slot = slot(equipment, piece, Some(cell));
                    presence.reach |= self.reach(slot);
                    let pulls = set.facts[slot].nearness;
                    nearest =
                        std::array::from_fn(
                            |it| if pulls[it] > nearest[it] { pulls[it] } else { nearest[it] },
                        );
                }
            }
            self.sink.add_common(team, Common::Neighbours, neighbours as f32 / 2.0);
            self.sink.add_common(team, Common::Frontier, frontier as f32);
            self.sink.add_common(team, Common::Space, (presence.reach - occupied).len() as f32);
            self.sink.add_common(
                team,
                Common::Attacks,
                ((presence.reach & occupied) - presence.tops).len() as f32,
            );
            self.sink.add_common(team, Common::Defences, (presence.reach & presence.tops).len() as f32);
            for (features, nearness) in set.near_zones.iter().zip(nearest) {
                self.sink.add(team, features[usize::from(presence.has_waiting)], nearness);
            }
        }
        let royal = set.royal_cells(board);
        for (team, own) in teams.iter().enumerate().take(equipment.teams) {
            for (cell, piece) in tops(board, own.tops & royal) {
                let mut flights = self.reach::<W>(slot(equipment, piece, Some(cell))) - own.tops;
                for (other, presence) in teams.iter().enumerate().take(equipment.teams) {
                    let square = |it: f32| it * it;
                    let near = |from| square(square(set.map.closeness(cell, from)));
                    let nearness = (presence.tops - royal).into_iter().map(near).sum();
                    if other == team {
                        self.sink.add_common(team, Common::RoyalGuard, nearness);
                    } else {
                        self.sink.add_common(other, Common::RoyalAttack, nearness);
                        flights = flights - presence.reach;
                    }
                }
                self.sink.add_common(team, Common::RoyalFreedom, (flights.len() as f32).sqrt());
            }
        }
        if set.survey.has_stacks {
            self.stacks(board, &teams);
        }
    }

    pub(super) fn threats<const W: usize>(
        &mut self,
        board: &Board<W>,
        teams: &Teams<W>,
        player: Player,
        targets: CellSet<W>,
    ) {
        let (set, side) = (self.set, self.equipment().side(player));
        let victims = (targets & board.cells(Register::OCCUPIED)) - teams[side.team].tops;
        for kind in Kind::first_n(if victims.is_empty() { 0 } else { set.threats.len() }) {
            if victims.meets(board.cells(Register::of_kind(kind).tops())) {
                self.sink.add(side.team, set.threats[kind.index()], 1.0);
            }
        }
        if side.colours.iter().any(|colour| targets.meets(set.goals.instant_wins[colour.index()].resize())) {
            self.sink.add_common(side.team, Common::WinInReach, 1.0);
        }
    }
}
