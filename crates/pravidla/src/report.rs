use interpreter::Player;
use playtest::{Distribution, Results};

use crate::Game;

/// What the games of a [`Playtest`](crate::Playtest) add up to.
pub struct Report {
    game: Game,
    results: Results,
}

/// A mean over the games played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub value: f64,
    /// Where the true mean lies with 95% confidence, unless the games are too few to tell.
    pub interval: Option<(f64, f64)>,
}

fn mean(distribution: &Distribution) -> Estimate {
    let mean = distribution.mean();
    Estimate { value: mean.value, interval: mean.interval }
}

impl Report {
    pub(crate) fn new(game: Game, results: Results) -> Report {
        Report { game, results }
    }

    /// How many games were played, the capped ones included.
    pub fn games(&self) -> u64 {
        self.results.games()
    }

    /// The games that ended with everyone first.
    pub fn draws(&self) -> u64 {
        self.results.draws
    }

    /// The games that were stopped at the cap. They are neither wins nor draws.
    pub fn capped(&self) -> u64 {
        self.results.capped
    }

    /// The games in which a player came first, and not by a draw. Nothing if there is no such player.
    pub fn wins(&self, player: &str) -> Option<u64> {
        self.game
            .players()
            .iter()
            .position(|&name| name == player)
            .map(|player| self.results.wins(Player::new(player)))
    }

    /// The length of a game in turns.
    pub fn turns(&self) -> Estimate {
        mean(&self.results.turns)
    }

    /// The length of a game in throws and choices.
    pub fn actions(&self) -> Estimate {
        mean(&self.results.actions)
    }

    /// A `measure` that the rule file declares. Nothing if it has none of that name.
    pub fn measure(&self, name: &str) -> Option<Estimate> {
        let index = self.game.loaded().rulebook.measures.iter().position(|known| known == name)?;
        Some(mean(&self.results.measures[index]))
    }
}

impl std::fmt::Debug for Report {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Report")
            .field("game", &self.game)
            .field("games", &self.games())
            .finish_non_exhaustive()
    }
}
