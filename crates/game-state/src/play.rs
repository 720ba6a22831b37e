use core_board::{Bits, Player};
use rules_ir::{ClauseId, Event};

use crate::{Action, ActiveRules, Bindings, Fuel, State, limits};

/// A game in progress: its state, and all else that effects change.
#[derive(Clone, Debug)]
pub struct Play<const W: usize> {
    pub state: State<W>,
    /// The events that an `ask` has suspended, outermost first.
    pub suspended: Vec<Frame<W>>,
    /// The positions remembered, as hashes.
    pub history: Vec<u64>,
    pub tally: Tally,
    pub halt: Option<Box<Halt>>,
    pub fuel: Fuel,
    /// Whether this is a copy made for `afterwards`.
    pub is_hypothetical: bool,
    /// How many captures and arrivals have caused each other to get here.
    pub chain_depth: usize,
}

/// An effect of a clause, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub clause: ClauseId,
    pub effect: usize,
}

/// An event whose clauses have not all run.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Frame<const W: usize> {
    pub event: Event,
    /// The effect that is waiting; none if no clause of the event has run yet.
    pub at: Option<Site>,
    pub bindings: Bindings<W>,
    /// If that effect is a `for each`, the members that it has not come to.
    pub rest: Bits<W>,
}

impl<const W: usize> Frame<W> {
    pub fn new(event: Event, bindings: Bindings<W>) -> Self {
        Frame { event, at: None, bindings, rest: Bits::EMPTY }
    }
}

/// How a run of effects came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Done,
    /// The frames that wait for the answer were added to [`Play::suspended`], innermost first.
    Asked,
    ThrowCancelled,
    /// By `end turn`.
    TurnEnded,
    /// A player has taken a place, or [`Play::halt`] is set.
    Stopped,
}

/// What is counted in every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Turns begun.
    pub turns: u32,
    pub throws: u32,
    pub choices: u32,
    /// The choices among two actions or more.
    pub real_choices: u32,
    /// One for each of the rulebook's measures.
    pub measures: Vec<i32>,
}

/// A hole in the rules that play has run into, and the clauses to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halt {
    pub cause: Cause,
    pub clauses: Vec<ClauseId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Stuck(Player),
    EndlessEffects,
    IdleTurns,
    TooMuchWork,
    /// A number does not fit in a [`core_board::Value`].
    Overflow,
    Ambiguous(Action),
    BrokenAlways(Player),
    /// A number that cannot be remembered per piece.
    OutOfRange(i32),
    /// A throw should pick one of so many cells, and the dice have fewer outcomes.
    TooFewOutcomes(usize),
}

impl Tally {
    pub fn actions(&self) -> u32 {
        self.throws + self.choices
    }
}

impl Halt {
    fn blame(&mut self, clause: ClauseId) {
        if !self.clauses.contains(&clause) {
            self.clauses.push(clause);
        }
    }
}

impl<const W: usize> Play<W> {
    pub fn new(rules: &ActiveRules, state: &State<W>) -> Self {
        let tally = Tally { measures: vec![0; rules.book.measures.len()], ..Tally::default() };
        Play { tally, is_hypothetical: false, ..Play::hypothetical(state) }
    }

    pub fn hypothetical(state: &State<W>) -> Self {
        Play {
            state: *state,
            suspended: Vec::new(),
            history: Vec::new(),
            tally: Tally::default(),
            halt: None,
            fuel: Fuel::default(),
            is_hypothetical: true,
            chain_depth: 0,
        }
    }

    /// Takes the position of `other` but not its tally, with no allocation once the buffers have grown.
    #[inline]
    pub fn follow(&mut self, other: &Self) {
        self.state = other.state;
        self.suspended.clone_from(&other.suspended);
        self.history.clone_from(&other.history);
        self.halt = None;
    }

    /// Stops play. Of several causes the first is kept.
    #[cold]
    pub fn fail(&mut self, cause: Cause, clauses: impl IntoIterator<Item = ClauseId>) -> Flow {
        if self.halt.is_none() {
            // Whatever goes wrong after an overflow does so for the want of that number.
            let overflow = self.fuel.overflowed();
            let cause = if overflow.is_some() { Cause::Overflow } else { cause };
            let halt =
                self.halt.insert(Box::new(Halt { cause, clauses: Vec::from_iter(overflow.flatten()) }));
            clauses
                .into_iter()
                .filter(|_| overflow.flatten().is_none())
                .for_each(|clause| halt.blame(clause));
        }
        Flow::Stopped
    }

    /// Notes that the effect at `site` has ended its event's clauses with `flow`, for now or for good.
    pub fn interrupt(&mut self, flow: Flow, event: Event, site: Site, bindings: Bindings<W>) -> Flow {
        if flow == Flow::Asked {
            self.suspended.push(Frame { at: Some(site), ..Frame::new(event, bindings) });
            let waiting = || self.suspended.iter().filter_map(|frame| Some(frame.at?.clause));
            if self.suspended.len() > limits::CHAIN + limits::CELLS || waiting().count() > limits::CHAIN {
                return self.fail(Cause::EndlessEffects, waiting().collect::<Vec<_>>());
            }
        } else if let Some(halt) = &mut self.halt
            && (matches!(halt.cause, Cause::EndlessEffects | Cause::TooMuchWork)
                || halt.cause == Cause::Overflow && halt.clauses.is_empty())
        {
            halt.blame(site.clause);
        }
        flow
    }
}
