//! A line of best play.

use interpreter::{Action, Player, Playout, Stage};

use crate::enumerate::children;
use crate::table::Values;
use crate::{Solution, Value, limits};

#[derive(Clone, Debug)]
pub struct Line {
    /// The actions of each turn in which somebody acts, each with its player.
    pub turns: Vec<Vec<(Player, Action)>>,
    pub end: LineEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnd {
    GameOver,
    /// The dice decide what follows.
    Throw,
    /// It has come back to one of its positions.
    Repeats,
    /// A line that wins for neither side is not followed for long.
    CutShort,
}

impl Line {
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.turns.iter().flatten().map(|&(_, action)| action)
    }
}

impl Solution {
    /// Best play by both sides from the start.
    pub fn best_line(&self) -> Line {
        let (mut playout, mut turns) = (self.start().clone(), Vec::<Vec<_>>::new());
        let is_won = self.look_up(&playout, true).and_then(Value::distance).is_some();
        let (mut visited, mut begins_turn) = (Vec::new(), true);
        let end = loop {
            let Some(player) = playout.to_act() else { break LineEnd::GameOver };
            if playout.stage() == Stage::Throw {
                break LineEnd::Throw;
            }
            if !is_won {
                let number = self.table.reached.find(&playout);
                if visited.contains(&number) {
                    break LineEnd::Repeats;
                }
                visited.push(number);
            }
            let next = self.best_child(&playout).filter(|_| visited.len() <= limits::DRAWN_LINE);
            let Some((action, child)) = next else { break LineEnd::CutShort };
            match turns.last_mut().filter(|_| !begins_turn) {
                Some(turn) => turn.push((player, action)),
                None => turns.push(vec![(player, action)]),
            }
            (begins_turn, playout) = (child.tally().turns != playout.tally().turns, child);
        };
        Line { turns, end }
    }

    fn best_child(&self, playout: &Playout) -> Option<(Action, Playout)> {
        let reached = &self.table.reached;
        if let Values::WithDice(strategy) = &self.table.values {
            return reached.action_to(playout, strategy.best[reached.find(playout)? as usize]);
        }
        let value = self.look_up(playout, true)?;
        let keeps_value =
            |child: &Playout| self.look_up(child, true).map(Value::one_action_earlier) == Some(value);
        children(playout).find_map(|(action, child)| Some((action, child.ok().filter(keeps_value)?)))
    }
}
