//! Lists the positions that can be reached, breadth first.

use interpreter::{Action, Omitted, Packer, Playout, RuntimeError, Stage};

use crate::graph::{Graph, Mover};
use crate::positions::Positions;
use crate::sides::{Side, Sides};
use crate::{Limits, Progress, SolveError, Value};

/// Positions to expand between two reports of progress.
const REPORT_EVERY: usize = 256;

/// What a caller adds to an enumeration.
pub(crate) trait Visitor {
    /// The value of a position that need not be expanded.
    fn known(&mut self, _: &Playout) -> Option<Value> {
        None
    }

    /// Is shown each action's result, with its number and how many turns the action began.
    fn reach(&mut self, _child: &Playout, _number: u32, _turns: u32) {}

    fn memory(&self) -> usize {
        0
    }
}

impl Visitor for () {}

/// The positions that can be reached from a start, which is number 0.
pub(crate) struct Reached {
    pub start: Playout,
    pub packer: Packer,
    pub positions: Positions,
    /// For each position, the one from which it was first reached.
    parents: Vec<u32>,
}

pub(crate) struct Enumeration<'a> {
    pub reached: Reached,
    pub graph: Graph,
    /// The position that is being expanded.
    pub current: u32,
    sides: &'a Sides,
    limits: Limits,
}

impl<'a> Enumeration<'a> {
    pub fn new(start: &Playout, omitted: Omitted, sides: &'a Sides, limits: Limits) -> Self {
        let (packer, (positions, parents)) = (Packer::new(start.game(), omitted), Default::default());
        let reached = Reached { start: start.clone(), packer, positions, parents };
        Enumeration { reached, graph: Graph::default(), current: 0, sides, limits }
    }

    /// The start is expanded even if the visitor knows its value.
    pub fn run(
        &mut self,
        visitor: &mut impl Visitor,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), SolveError> {
        let (mut parent, mut actions) = (self.reached.start.clone(), Vec::new());
        let mut child = parent.clone();
        self.number(&parent, &mut ())?;
        while (self.current as usize) < self.graph.movers.len() {
            let (expanded, found) = (self.current as usize, self.graph.movers.len());
            if expanded % REPORT_EVERY == 0 {
                progress(Progress::Listing { found, expanded });
            }
            if self.graph.movers[expanded] != Mover::Nobody {
                self.reached.unpack(self.current, 0, &mut parent)?;
                parent.check_always()?;
                parent.legal(&mut actions);
                for &action in &actions {
                    let turns_before = child.tally().turns;
                    child.play_from(&parent, action)?;
                    let number = self.number(&child, visitor)?;
                    self.graph.children.push(number);
                    visitor.reach(&child, number, child.tally().turns.wrapping_sub(turns_before));
                }
            }
            self.graph.children.close_list();
            if self.reached.memory() + self.graph.memory() + visitor.memory() > self.limits.memory {
                return Err(SolveError::TooMuchMemory);
            }
            self.current += 1;
        }
        Ok(())
    }

    fn number(&mut self, playout: &Playout, visitor: &mut impl Visitor) -> Result<u32, SolveError> {
        let Reached { packer, positions, parents, .. } = &mut self.reached;
        let packed = packer.pack(playout);
        if let Some(number) = positions.find(packed) {
            return Ok(number);
        }
        if positions.len() >= self.limits.positions.min(crate::limits::POSITIONS) {
            return Err(SolveError::TooManyPositions);
        }
        let number = positions.add(packed);
        parents.push(self.current);
        let known = self.sides.result(playout).or_else(|| visitor.known(playout));
        self.graph.leaves.extend(known.map(|value| (number, value)));
        self.graph.movers.push(match (known, playout.stage()) {
            (Some(_), _) => Mover::Nobody,
            (None, Stage::Throw) => Mover::Dice,
            (None, _) => Mover::Side(self.chooser(playout)?),
        });
        Ok(number)
    }

    /// A player who has a place and is still asked to choose is a third side.
    fn chooser(&self, playout: &Playout) -> Result<Side, SolveError> {
        playout.to_act().and_then(|player| self.sides.of(player)).ok_or(SolveError::TooManySides(3))
    }
}

impl Reached {
    pub fn unpack(&self, number: u32, fill: i32, playout: &mut Playout) -> Result<(), RuntimeError> {
        self.packer.unpack(self.positions.get(number), fill, playout)
    }

    pub fn find(&self, playout: &Playout) -> Option<u32> {
        self.positions.find(self.packer.clone().pack(playout))
    }

    pub fn memory(&self) -> usize {
        self.positions.memory() + size_of_val(&self.parents[..])
    }

    /// The first legal action that leads to the position with this number, and its result.
    pub fn action_to(&self, from: &Playout, number: u32) -> Option<(Action, Playout)> {
        children(from).find_map(|(action, child)| {
            Some((action, child.ok().filter(|it| self.find(it) == Some(number))?))
        })
    }

    /// Plays a shortest line to a position. Nothing if a count that was left out ends the game on the way.
    pub fn replay(&self, number: u32) -> Option<(Vec<Action>, Playout)> {
        let ancestors = std::iter::successors(Some(number), |&it| Some(self.parents[it as usize]));
        let (mut line, mut playout) = (Vec::new(), self.start.clone());
        for next in Vec::from_iter(ancestors.take_while(|&it| it != 0)).into_iter().rev() {
            let (action, child) = self.action_to(&playout, next)?;
            line.push(action);
            playout = child;
        }
        Some((line, playout))
    }
}

/// Each legal action, in sorted order, with the state after it.
pub(crate) fn children(parent: &Playout) -> impl Iterator<Item = (Action, Result<Playout, RuntimeError>)> {
    let mut actions = Vec::new();
    parent.legal(&mut actions);
    actions.sort_unstable();
    actions.into_iter().map(|action| {
        let mut child = parent.clone();
        (action, child.play_from(parent, action).map(|()| child))
    })
}
