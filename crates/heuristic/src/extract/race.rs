//! The features of a game along a route.

use core_board::{Bits, Board, CellSet, Player, Register};

use super::{Extractor, Sink, Teams, tops};
use crate::feature::Common;
use crate::survey::slot;
use crate::view::{each_piece, team_of};

impl<S: Sink> Extractor<'_, S> {
    /// Who is free to move, and who may land on whom, in a game along a route.
    pub(super) fn race<const W: usize>(&mut self, board: &Board<W>, teams: &mut Teams<W>) {
        let (set, equipment) = (self.set, self.equipment());
        let owned = teams[..equipment.teams].iter().fold(Bits::EMPTY, |all, team| all | team.tops);
        let mut pursued = [0; Player::LIMIT];
        for team in 0..equipment.teams {
            let own = teams[team];
            let (mut hindmost, mut free, mut pursuing) = (f32::from(own.has_waiting), 0, 0);
            for (cell, piece) in tops(board, own.tops) {
                let slot = slot(equipment, piece, Some(cell));
                let facts = &set.facts[slot];
                free += u32::from(facts.is_free);
                hindmost = hindmost.max(facts.remaining);
                let below = board.top(cell).and_then(|top| board.below(top));
                if facts.is_free && below.is_none_or(|below| board.piece(below).colour == piece.colour) {
                    teams[team].slack += facts.remaining;
                }
                let ahead = (Self::row::<W>(&set.ahead, slot) & owned) - own.tops;
                pursuing += ahead.len();
                (0..equipment.teams).for_each(|other| pursued[other] += (ahead & teams[other].tops).len());
            }
            self.sink.add_common(team, Common::Hindmost, hindmost);
            self.sink.add_common(team, Common::Pursuing, pursuing as f32);
            match free {
                0 if own.has_waiting => self.sink.add_common(team, Common::NoneFreeButWaiting, 1.0),
                0 => self.sink.add_common(team, Common::NoneFree, 1.0),
                1 => self.sink.add_common(team, Common::OneFree, 1.0),
                2 => self.sink.add_common(team, Common::TwoFree, 1.0),
                _ => {}
            }
        }
        for (team, own) in teams.iter().enumerate().take(equipment.teams) {
            self.sink.add_common(team, Common::Pursued, pursued[team] as f32);
            for (cell, piece) in tops(board, own.tops) {
                self.hits(board, teams, team, slot(equipment, piece, Some(cell)), owned);
            }
        }
        for piece in
            each_piece(equipment).filter(|&it| board.alike(it).meets(board.pieces(Register::WAITING)))
        {
            if let Some(team) = team_of(equipment, piece) {
                self.hits(board, teams, team, slot(equipment, piece, None), owned);
            }
        }
        if set.survey.has_stacks {
            self.stacks(board, teams);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hits<const W: usize>(
        &mut self,
        board: &Board<W>,
        teams: &Teams<W>,
        team: usize,
        from: usize,
        owned: CellSet<W>,
    ) {
        let (set, equipment) = (self.set, self.equipment());
        for (cell, victim) in tops(board, (self.reach(from) & owned) - teams[team].tops) {
            let chance = set.survey.moves[from].iter().find(|&&(to, _)| to == cell).map_or(0.0, |it| it.1);
            let other = team_of(equipment, victim).unwrap_or(team);
            if board.height(cell) > 1 {
                self.sink.add_common(other, Common::ExposureOfStack, chance);
                continue;
            }
            let remaining = set.facts[slot(equipment, victim, Some(cell))].remaining;
            let idle =
                ((teams[team].slack - set.facts[from].remaining) - (teams[other].slack - remaining)).max(0.0);
            self.sink.add_common(other, Common::Exposure, chance);
            self.sink.add_common(other, Common::ExposureOfProgress, chance * (1.0 - remaining));
            self.sink.add_common(other, Common::ExposureToIdling, chance * idle);
            self.sink.add_common(team, Common::Hits, chance);
            self.sink.add_common(team, Common::HitsToIdle, chance * idle);
        }
    }
}
