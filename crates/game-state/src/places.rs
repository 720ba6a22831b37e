//! Who finishes where. Places go to teams, and a player with no partner is a team.

use core_board::Player;

use crate::{Equipment, Stage, State};

impl<const W: usize> State<W> {
    fn free_places(&self, equipment: &Equipment) -> impl DoubleEndedIterator<Item = u8> + use<W> {
        // One who plays alone can still come second, by losing.
        let (taken, last) = (self.places, equipment.teams.max(2) as u8);
        (1..=last).filter(move |place| !taken.contains(place))
    }

    /// Gives a place to each unplaced player whose team passes `test`.
    fn award(&mut self, equipment: &Equipment, place: Option<u8>, test: impl Fn(usize) -> bool) {
        for (side, held) in equipment.players.iter().zip(&mut self.places) {
            if *held == 0 && test(side.team) {
                *held = place.unwrap_or(equipment.teams as u8);
            }
        }
    }

    fn teams_left<'a>(&'a self, equipment: &'a Equipment) -> impl Iterator<Item = usize> + 'a {
        let sides = || equipment.players.iter().zip(self.places);
        (0..equipment.teams).filter(move |&team| sides().any(|(side, place)| side.team == team && place == 0))
    }

    /// Those with no place yet share the next.
    pub fn end_game(&mut self, equipment: &Equipment) {
        self.award(equipment, self.free_places(equipment).next(), |_| true);
        (self.stage, self.throw_again, self.play_again) = (Stage::Over, false, false);
    }

    /// The player's team takes the best or the worst free place. The others play on while two teams are left.
    pub fn retire(&mut self, equipment: &Equipment, player: Player, takes_best: bool) {
        let mut free = self.free_places(equipment);
        let place = if takes_best { free.next() } else { free.next_back() };
        self.award(equipment, place, |team| team == equipment.side(player).team);
        if self.teams_left(equipment).count() <= 1 {
            self.end_game(equipment);
        }
    }

    /// Ends the game. A team scores what its players score together, and equal scores share a place.
    pub fn rank(&mut self, equipment: &Equipment, scores: &[i32]) {
        let score = |team: usize| -> i64 {
            let own = equipment.players.iter().zip(scores).filter(|(side, _)| side.team == team);
            own.map(|(_, &score)| i64::from(score)).sum()
        };
        while let Some(best) = self.teams_left(equipment).map(score).max() {
            self.award(equipment, self.free_places(equipment).next(), |team| score(team) == best);
        }
        self.end_game(equipment);
    }
}
