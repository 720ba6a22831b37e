//! The flow of a game: turns, events and effects. The plain and the fast path both run on it.

mod chain;
mod effects;
mod history;
mod places;
mod sprint;
mod turn;

use core_board::Id;
use rules_check::ClauseId;

pub(crate) use chain::Frame;

use crate::action::Group;
use crate::fast::Program;
use crate::fault::Trouble;
use crate::judge::{Judge, Work};
use crate::rules::Rules;
use crate::state::State;
use crate::{Happening, Tally, Told};

/// A game in progress.
#[derive(Clone, Debug)]
pub(crate) struct Play<const W: usize> {
    pub state: State<W>,
    /// What an `ask` has suspended, outermost first.
    pub chain: Vec<Frame<W>>,
    /// The positions remembered, as hashes.
    pub history: Vec<u64>,
    /// The legal actions, unless the dice are to be thrown.
    pub choices: Vec<Group<W>>,
    pub tally: Tally,
    pub trouble: Option<Box<Trouble>>,
    /// Kept only on the plain path.
    pub told: Vec<Told>,
    pub work: Work,
    /// The steps that random play has spent on choices that it had to list.
    pub listing: u64,
    pub fast: bool,
    /// Whether this is a copy made for `afterwards`.
    pub hypothetical: bool,
    /// Whether the last chain of effects was cut short by the end of the turn.
    pub ended_turn: bool,
    depth: usize,
}

/// How a chain of effects came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Done,
    Asked,
    ThrowCancelled,
    /// The turn or the game is over, or there is trouble.
    Halted,
}

impl<const W: usize> Play<W> {
    pub fn new(rules: &Rules<W>, state: &State<W>) -> Self {
        let tally = Tally { measures: vec![0; rules.measures], ..Tally::default() };
        Play { tally, hypothetical: false, ..Play::hypothetical(state, false) }
    }

    #[inline(always)]
    pub fn hypothetical(state: &State<W>, fast: bool) -> Self {
        Play {
            state: *state,
            chain: Vec::new(),
            history: Vec::new(),
            choices: Vec::new(),
            tally: Tally::default(),
            trouble: None,
            told: Vec::new(),
            work: Work::default(),
            listing: 0,
            fast,
            hypothetical: true,
            ended_turn: false,
            depth: 0,
        }
    }

    /// Becomes `other` but for its choices, with no allocation once the buffers have grown.
    #[inline]
    pub fn follow(&mut self, other: &Self) {
        self.state = other.state;
        self.chain.clone_from(&other.chain);
        self.history.clone_from(&other.history);
        self.trouble = None;
    }

    #[inline(always)]
    pub fn judge<'a>(&'a self, rules: &'a Rules<W>) -> Judge<'a, W> {
        Judge {
            equipment: &rules.equipment,
            rules: Some(rules),
            state: &self.state,
            work: &self.work,
            choices: &self.choices,
            trying: None,
            hypothetical: self.hypothetical,
        }
    }

    #[inline(always)]
    fn program<'a>(&self, rules: &'a Rules<W>, player: Id) -> &'a Program<W> {
        let plan = if self.fast { rules.plan(player, self.state.throw) } else { None };
        plan.map_or(&rules.plain, |plan| &*plan.program)
    }

    #[inline(always)]
    fn tell(&mut self, clause: ClauseId, player: Id, what: impl FnOnce(&Self) -> Happening) {
        // Telling counts as work, or effects in a loop could fill the memory.
        if !self.fast && !self.hypothetical && self.work.spend(8) {
            self.told.push(Told { clause, player, what: what(self) });
        }
    }

    #[cold]
    fn fail(&mut self, trouble: Box<Trouble>) -> Flow {
        self.trouble.get_or_insert(trouble);
        Flow::Halted
    }
}
