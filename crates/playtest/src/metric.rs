//! The figures in which two variants are compared.

use interpreter::{Game, Player, Playout, Stage};
use notation::Notation;

use crate::Results;
use crate::results::is_draw;

/// Something in which two variants can differ. Players and measures are those of the first variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Turns,
    Throws,
    RealChoices,
    Draws,
    Capped,
    Wins(Player),
    Measure(usize),
}

impl Metric {
    /// Whether it is a part of a whole, and not a mean.
    pub fn is_share(self) -> bool {
        !matches!(self, Metric::Turns | Metric::Throws | Metric::Measure(_))
    }

    /// What two games both have, as each of them numbers it. Players and measures are matched by name.
    pub(crate) fn common(first: &Game, other: &Game) -> Vec<[Metric; 2]> {
        let mut all = vec![[Metric::Turns; 2]];
        if first.equipment().dice.is_some() && other.equipment().dice.is_some() {
            all.push([Metric::Throws; 2]);
        }
        all.extend([Metric::RealChoices, Metric::Draws, Metric::Capped].map(|metric| [metric; 2]));
        // With more or fewer rivals, a change in wins says nothing.
        if first.equipment().teams == other.equipment().teams {
            all.extend(first.equipment().each_player().filter_map(|player| {
                let name = first.player_name(player);
                let same = other.equipment().each_player().find(|&its| other.player_name(its) == name)?;
                Some([player, same].map(Metric::Wins))
            }));
        }
        all.extend(first.rulebook().measures.iter().enumerate().filter_map(|(measure, name)| {
            let same = other.rulebook().measures.iter().position(|its| its == name)?;
            Some([measure, same].map(Metric::Measure))
        }));
        all
    }

    /// What one game adds to it.
    pub(crate) fn of_game(self, end: &Playout) -> u32 {
        match self {
            Metric::Turns => end.tally().turns,
            Metric::Throws => end.tally().throws,
            Metric::RealChoices => end.tally().real_choices,
            Metric::Draws => is_draw(end).into(),
            Metric::Capped => (end.stage() != Stage::Over).into(),
            Metric::Wins(player) => (end.places()[player.index()] == 1 && !is_draw(end)).into(),
            Metric::Measure(measure) => end.tally().measures[measure].max(0) as u32,
        }
    }

    /// Its mean or share over a run. Nothing for the share of real choices if nobody ever chose.
    pub(crate) fn of_run(self, results: &Results) -> Option<f64> {
        let figure = match self {
            Metric::Turns => results.turns.mean(),
            Metric::Throws => results.throws.mean(),
            Metric::RealChoices => results.real_choice_share()?,
            Metric::Draws => results.share(results.draws),
            Metric::Capped => results.share(results.capped),
            Metric::Wins(player) => results.share(results.wins(player)),
            Metric::Measure(measure) => results.measures[measure].mean(),
        };
        Some(figure.value)
    }
}
