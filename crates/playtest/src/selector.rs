use diagnostics::{nearest, printable};
use interpreter::{Action, Playout, Stage};

use crate::results::is_draw;
use crate::{PlaytestError, PlaytestPlan};

/// One game of a run. Of several that fit, it is the one with the lowest number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameSelector {
    /// In turns.
    Longest,
    /// Of those that ended.
    Shortest,
    Drawn,
    Capped,
    Number(u64),
    /// One in which the measure of this name reached this value.
    Reaching(String, u32),
}

/// The game that fits a [`GameSelector`] best. Of two, the lesser is the better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FoundGame {
    pub(crate) rank: i64,
    pub number: u64,
    /// Its actions, if the run recorded them. It does with bots, whose games are slow to play again.
    pub line: Option<Vec<Action>>,
}

impl std::str::FromStr for GameSelector {
    type Err = String;

    fn from_str(text: &str) -> Result<GameSelector, String> {
        let wanted = match (text, text.split_once('=')) {
            ("longest", _) => Some(GameSelector::Longest),
            ("shortest", _) => Some(GameSelector::Shortest),
            ("drawn", _) => Some(GameSelector::Drawn),
            ("capped", _) => Some(GameSelector::Capped),
            (_, Some((name, value))) => {
                value.parse().ok().map(|value| GameSelector::Reaching(name.into(), value))
            }
            (_, None) => text.parse().ok().map(GameSelector::Number),
        };
        let choices = "longest, shortest, drawn, capped, a game's number, or MEASURE=NUMBER";
        wanted.ok_or_else(|| format!("`{}` names no game of a run; choose {choices}", printable(text)))
    }
}

impl GameSelector {
    pub(crate) fn check(&self, plan: &PlaytestPlan) -> Result<(), PlaytestError> {
        let book = plan.game.rulebook();
        let refusal = match self {
            GameSelector::Number(number) if !(1..=plan.games).contains(number) => {
                format!("there is no game {number}; the games are numbered from 1 to {}", plan.games)
            }
            GameSelector::Reaching(name, _) if !book.measures.contains(name) => {
                let help = match nearest(name, book.measures.iter().map(String::as_str)) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None if book.measures.is_empty() => "it has no `measure` clause".into(),
                    None => format!("its measures are {}", book.measures.join(", ")),
                };
                format!("`{}` has no measure `{name}`; {help}", book.ruleset.name)
            }
            _ => return Ok(()),
        };
        Err(PlaytestError::InvalidPlan(printable(&refusal)))
    }

    /// How well a game fits, the lowest best; nothing if it does not.
    pub(crate) fn rank(&self, number: u64, end: &Playout) -> Option<i64> {
        let fits = match self {
            GameSelector::Longest => return Some(-i64::from(end.tally().turns)),
            GameSelector::Shortest => return (end.stage() == Stage::Over).then(|| end.tally().turns.into()),
            GameSelector::Drawn => is_draw(end),
            GameSelector::Capped => end.stage() != Stage::Over,
            GameSelector::Number(wanted) => number == *wanted,
            GameSelector::Reaching(name, value) => {
                let measure = end.game().rulebook().measures.iter().position(|known| known == name)?;
                i64::from(end.tally().measures[measure]) >= i64::from(*value)
            }
        };
        fits.then_some(0)
    }
}
