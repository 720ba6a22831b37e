//! Who finishes where. Places go to teams, and a player with no partner is a team.

use core_board::Id;
use rules_check::Order;

use super::{Flow, Play};
use crate::Stage;
use crate::rules::Rules;

impl<const W: usize> Play<W> {
    fn free_places(&self, rules: &Rules<W>) -> impl DoubleEndedIterator<Item = u8> + use<W> {
        // One who plays alone can still come second, by losing.
        let (taken, last) = (self.state.places, rules.equipment.teams.max(2) as u8);
        (1..=last).filter(move |place| !taken.contains(place))
    }

    /// Gives a place to each unplaced player whose team passes `test`.
    fn award(&mut self, rules: &Rules<W>, place: Option<u8>, test: impl Fn(usize) -> bool) {
        for (player, held) in rules.equipment.players.iter().zip(&mut self.state.places) {
            if *held == 0 && test(player.team) {
                *held = place.unwrap_or(rules.equipment.teams as u8);
            }
        }
    }

    fn teams_left<'a>(&'a self, rules: &'a Rules<W>) -> impl Iterator<Item = usize> + 'a {
        let is_left = |team: &usize| {
            rules
                .equipment
                .players
                .iter()
                .zip(self.state.places)
                .any(|(player, place)| player.team == *team && place == 0)
        };
        (0..rules.equipment.teams).filter(is_left)
    }

    pub(super) fn share_next_place(&mut self, rules: &Rules<W>) {
        self.award(rules, self.free_places(rules).next(), |_| true);
        (self.state.stage, self.state.throw_again, self.state.play_again) = (Stage::Over, false, false);
        self.choices.clear();
    }

    pub(super) fn settle(&mut self, rules: &Rules<W>, order: Order, player: Id) -> Flow {
        let own = rules.equipment.players[player as usize].team;
        match order {
            Order::Lose => self.award(rules, self.free_places(rules).next_back(), |team| team == own),
            Order::Win | Order::Finish => {
                self.award(rules, self.free_places(rules).next(), |team| team == own)
            }
            _ => {}
        }
        if matches!(order, Order::Win | Order::Draw) || self.teams_left(rules).count() <= 1 {
            self.share_next_place(rules);
        }
        Flow::Halted
    }

    /// Ends the game. A team scores what its players score together, and equal scores share a place.
    pub(super) fn rank(&mut self, rules: &Rules<W>, scores: &[i32]) -> Flow {
        let players = || rules.equipment.players.iter().zip(scores);
        let score = |team: usize| {
            players()
                .filter(|(player, _)| player.team == team)
                .map(|(_, &score)| i64::from(score))
                .sum::<i64>()
        };
        while let Some(best) = self.teams_left(rules).map(score).max() {
            self.award(rules, self.free_places(rules).next(), |team| score(team) == best);
        }
        self.share_next_place(rules);
        Flow::Halted
    }
}
