use heuristic::Scores;
use interpreter::{Action, Playout};

/// How a bot has looked ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    None,
    OneAction,
    AlphaBeta,
    /// Each action is followed by some turns of greedy play, with the same dice.
    Expectation,
    /// Monte Carlo tree search, with random games to the end.
    Tree,
}

impl Search {
    /// Its name in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Search::None => "none",
            Search::OneAction => "one-action",
            Search::AlphaBeta => "alpha-beta",
            Search::Expectation => "expectation",
            Search::Tree => "tree",
        }
    }
}

/// A result that no play and no throw can prevent, with the number of turns that the winner needs for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    Win(u32),
    Loss(u32),
}

/// What a bot makes of a choice, for the player who has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The bot's action, and then those that it expects. It ends before the first throw.
    pub line: Vec<Action>,
    /// The score that it expects, from 0 for the last place to 1 for the first. A draw is a half. A random player has none.
    pub score: Option<f32>,
    pub forced: Option<Forced>,
    pub search: Search,
}

impl Analysis {
    pub(crate) fn new(action: Action, score: f32, search: Search) -> Analysis {
        Analysis { line: vec![action], score: Some(score), forced: None, search }
    }

    pub fn action(&self) -> Action {
        self.line[0]
    }
}

impl Forced {
    /// Plays a line, and gives its result if that is a win or a loss for the player who begins it.
    pub(crate) fn at_end_of(root: &Playout, line: &[Action]) -> Option<Forced> {
        let (player, equipment, mut state) = (root.to_act()?, root.game().equipment(), root.clone());
        // The turns of the player's team, and those of the others.
        let mut turns = [0, 0];
        for (index, &action) in line.iter().enumerate() {
            let is_other = equipment.side(state.to_act()?).team != equipment.side(player).team;
            turns[usize::from(is_other)] += u32::from(index == 0 || !state.is_mid_turn());
            state.play(action).ok()?;
        }
        match Scores::of(&state).get(player) {
            Scores::BEST => Some(Forced::Win(turns[0])),
            0.0 => Some(Forced::Loss(turns[1].max(1))),
            _ => None,
        }
    }
}
