//! What a solved game can be asked.

use interpreter::{Action, Player, Playout};

use crate::Value;
use crate::draw_bounds::DrawBounds;
use crate::enumerate::children;
use crate::sides::Sides;
use crate::table::{Table, Values};

/// The values of all the positions that can be reached from a start. They are numbered from 0, nearest first.
/// Every [`Playout`] that it is given must be of the game that was solved.
pub struct Solution {
    pub(crate) sides: Sides,
    pub(crate) table: Table,
    /// Present if `table` leaves out draws by count.
    pub(crate) bounds: Option<DrawBounds>,
    pub(crate) refinement: Option<Refinement>,
}

/// The states near the start in which a draw by count may matter, with their clocks.
pub(crate) struct Refinement {
    pub table: Table,
    pub omits_history: bool,
}

impl Solution {
    /// How many can be reached, with the first and the ends.
    pub fn positions(&self) -> usize {
        self.table.movers.len()
    }

    pub fn start(&self) -> &Playout {
        &self.table.reached.start
    }

    /// The players of the two sides. The second is empty in a game for one.
    pub fn sides(&self) -> &[Vec<Player>; 2] {
        &self.sides.players
    }

    /// The clocks by name, and `repetitions`, if positions that differ only in these were counted as one.
    pub fn omitted_counts(&self) -> Vec<&str> {
        self.bounds.as_ref().map_or(Vec::new(), DrawBounds::names)
    }

    /// The player to act, or the one whose turn it was if the game is over or the other has a place.
    pub fn player(&self, playout: &Playout) -> Player {
        playout.to_act().filter(|&player| self.sides.of(player).is_some()).unwrap_or(playout.turn())
    }

    /// The exact value for [`Self::player`]. Nothing if the position was not reached, or if one of the
    /// [omitted counts](Self::omitted_counts) puts it in doubt; solving from there then gives it.
    pub fn value(&self, playout: &Playout) -> Option<Value> {
        self.value_for(playout, self.player(playout))
    }

    pub fn value_for(&self, playout: &Playout, player: Player) -> Option<Value> {
        Some(self.sides.of(player)?.view(self.look_up(playout, false)?))
    }

    /// Each legal action with its value for the player to act, the best first. Its distance counts the action itself.
    /// The outcomes of a throw stay in their order.
    pub fn action_values(&self, playout: &Playout) -> Vec<(Action, Option<Value>)> {
        let player = self.player(playout);
        let value = |child: Playout| self.value_for(&child, player).map(Value::one_action_earlier);
        let mut values =
            Vec::from_iter(children(playout).map(|(action, child)| (action, child.ok().and_then(value))));
        if playout.count_choices() > 0 {
            values.sort_by(|(_, one), (_, other)| match (one, other) {
                (Some(one), Some(other)) => other.compare(*one),
                _ => one.is_none().cmp(&other.is_none()),
            });
        }
        values
    }

    /// The position with this number, with its move number as at the set-up, and the omitted counts at 0. It does
    /// not know whether its turn has begun; the state after [`Self::line_to`] does.
    pub fn position(&self, number: usize) -> Option<Playout> {
        let (mut playout, number) = (self.start().clone(), self.checked(number)?);
        self.table.reached.unpack(number, 0, &mut playout).ok().map(|()| playout)
    }

    /// A shortest line from the start to the position with this number. Nothing if an omitted count draws the game
    /// on the way.
    pub fn line_to(&self, number: usize) -> Option<Vec<Action>> {
        self.table.reached.replay(self.checked(number)?).map(|(line, _)| line)
    }

    fn checked(&self, number: usize) -> Option<u32> {
        (number < self.positions()).then_some(number as u32)
    }

    /// The value for the first side. On a best line from the start, what was shown of repetitions there still holds.
    pub(crate) fn look_up(&self, playout: &Playout, is_on_best_line: bool) -> Option<Value> {
        if let (Some(result), Values::Certain(_)) = (self.sides.result(playout), &self.table.values) {
            return Some(result);
        }
        let number = self.table.reached.find(playout)?;
        let Some(bounds) = &self.bounds else { return Some(self.table.value(number)) };
        let Some(Refinement { table, omits_history }) = &self.refinement else {
            return bounds.value(&self.table, number, playout, true);
        };
        let checks_history = !(*omits_history && is_on_best_line);
        bounds.value(&self.table, number, playout, checks_history).or_else(|| {
            let value = table.value(table.reached.find(playout)?);
            let is_exact = value == Value::Draw
                || !(*omits_history && checks_history)
                || bounds.cannot_repeat(playout, |other| other != number);
            is_exact.then_some(value)
        })
    }
}
