//! Chooses what to count as a part of a position, and runs the enumerations.
//!
//! A clock multiplies the positions by its limit, and a history by far more. So a large game is first solved without
//! them. Only the positions whose values they put in doubt are then listed again, with them.

use interpreter::{Omitted, Playout};

use crate::counts::Counts;
use crate::draw_bounds::DrawBounds;
use crate::enumerate::{Enumeration, Reached, Visitor, children};
use crate::sides::Sides;
use crate::solution::Refinement;
use crate::table::Table;
use crate::{Limits, Solution, SolveError, Value, limits, sampling};

/// How far the work has got.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    Listing {
        found: usize,
        expanded: usize,
    },
    /// `sweep` counts the passes of value iteration, and is 0 with no dice.
    Valuing {
        positions: usize,
        sweep: u64,
    },
}

struct Solver<'a> {
    start: &'a Playout,
    sides: Sides,
    counts: Counts,
    limits: Limits,
    progress: &'a mut dyn FnMut(Progress),
}

/// Values every position that can be reached from `start`. `progress` is called often.
pub fn solve(
    start: &Playout,
    limits: Limits,
    progress: &mut dyn FnMut(Progress),
) -> Result<Solution, SolveError> {
    let (sides, mut counts) = (Sides::new(start)?, Counts::of(start.game().rules()));
    counts.clocks.retain(|clock| start.variable(clock.variable) >= 0);
    // With dice a draw by count changes the chances, and one who plays alone takes the first place by a draw.
    let may_omit = start.game().equipment().dice.is_none() && sides.are_two();
    let (has_clocks, has_history) = (!counts.clocks.is_empty(), counts.repetitions.is_some());
    let mut solver = Solver { start, sides, counts, limits, progress };
    if !may_omit || !has_clocks && !has_history {
        return solver.with_counts(limits);
    }
    if !has_history {
        let positions = limits.positions.min(limits::POSITIONS_WITH_CLOCKS);
        match solver.with_counts(Limits { positions, ..limits }) {
            Err(error) if error.is_size() => {}
            done => return done,
        }
    }
    solver.without_counts()
}

impl Solver<'_> {
    fn table(
        &mut self,
        omitted: Omitted,
        limits: Limits,
        visitor: &mut impl Visitor,
    ) -> Result<Table, SolveError> {
        let mut enumeration = Enumeration::new(self.start, omitted, &self.sides, limits);
        enumeration.run(visitor, self.progress)?;
        Table::new(enumeration, self.progress)
    }

    fn check_sample(&mut self, omitted: Omitted, limits: Limits) -> Result<(), SolveError> {
        let limit = limits.positions.min(limits::POSITIONS);
        let is_too_large = sampling::shows_more_than(limit, self.start, omitted, self.progress)?;
        if is_too_large { Err(SolveError::TooManyPositions) } else { Ok(()) }
    }

    fn with_counts(&mut self, limits: Limits) -> Result<Solution, SolveError> {
        self.check_sample(self.counts.unread, limits)?;
        let table = self.table(self.counts.unread, limits, &mut ())?;
        Ok(Solution { sides: self.sides.clone(), table, bounds: None, refinement: None })
    }

    fn without_counts(&mut self) -> Result<Solution, SolveError> {
        let (omitted, mut bounds) = (self.counts.omitting(true, true), DrawBounds::new(&self.counts));
        self.check_sample(omitted, self.limits)?;
        let mut enumeration = Enumeration::new(self.start, omitted, &self.sides, self.limits);
        match enumeration.run(&mut bounds, self.progress) {
            // A draw by count may be what keeps play from the hole.
            Err(SolveError::Rules(_)) if !is_hole(&enumeration.reached, enumeration.current) => {
                drop((enumeration, bounds));
                return self.with_counts(self.limits);
            }
            done => done?,
        }
        let table = Table::new(enumeration, self.progress)?;
        bounds.finish(&table);
        if self.is_in_doubt(&table, &bounds) {
            bounds.find_advancing_clocks(&table, self.progress)?;
        }
        let refinement = if self.is_in_doubt(&table, &bounds) { self.refine(&table, &bounds)? } else { None };
        let solution = Solution { sides: self.sides.clone(), table, bounds: Some(bounds), refinement };
        if solution.value(self.start).is_some() { Ok(solution) } else { Err(SolveError::TooLargeWithCounts) }
    }

    /// The start, and the states one action later, with their numbers. Those that are over are left out.
    fn first_states(&self, table: &Table) -> impl Iterator<Item = (u32, Playout)> {
        let states = children(self.start).filter_map(|(_, child)| child.ok()).chain([self.start.clone()]);
        states.filter(|it| it.to_act().is_some()).filter_map(|it| Some((table.reached.find(&it)?, it)))
    }

    fn is_in_doubt(&self, table: &Table, bounds: &DrawBounds) -> bool {
        self.first_states(table).any(|(number, state)| bounds.value(table, number, &state, true).is_none())
    }

    /// Lists the positions in doubt again, with their counts. Nothing if they are too many.
    fn refine(&mut self, table: &Table, bounds: &DrawBounds) -> Result<Option<Refinement>, SolveError> {
        // A quickest win returns to a position only if a clock has been reset since.
        let omits_history = self.counts.resets_forget
            && self
                .first_states(table)
                .all(|(number, state)| bounds.cannot_repeat(&state, |it| it != number));
        let memory = self.limits.memory.saturating_sub(table.reached.memory() + bounds.memory());
        let leaves = &mut KnownValues { table, bounds, checks_history: !omits_history };
        match self.table(self.counts.omitting(false, omits_history), Limits { memory, ..self.limits }, leaves)
        {
            Err(error) if error.is_size() => Ok(None),
            done => Ok(Some(Refinement { table: done?, omits_history })),
        }
    }
}

/// Whether real play can reach the position with this number, and fails there.
fn is_hole(reached: &Reached, number: u32) -> bool {
    reached.replay(number).is_some_and(|(_, mut playout)| {
        playout.check_always().is_err() || children(&playout).any(|(_, child)| child.is_err())
    })
}

struct KnownValues<'a> {
    table: &'a Table,
    bounds: &'a DrawBounds,
    checks_history: bool,
}

impl Visitor for KnownValues<'_> {
    fn known(&mut self, playout: &Playout) -> Option<Value> {
        self.bounds.value(self.table, self.table.reached.find(playout)?, playout, self.checks_history)
    }
}
