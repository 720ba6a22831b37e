use core_board::{Board, Id, MAX_COLOURS};
use rules_check::limits::VARIABLES;

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Throw,
    Choose,
    /// The answer to an `ask`.
    Answer,
    Over,
}

/// All that the law can read. It is copied whole, and owns nothing on the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State<const W: usize> {
    /// Its spare registers hold the remembered sets.
    pub board: Board<W>,
    pub variables: [i32; VARIABLES],
    /// By player; 0 while still playing.
    pub places: [u8; MAX_COLOURS.next_power_of_two()],
    pub turn: Id,
    pub to_act: Id,
    pub stage: Stage,
    pub throw: i32,
    pub outcome: usize,
    pub repetitions: i32,
    pub throw_again: bool,
    pub play_again: bool,
    /// Whether anything has been thrown or chosen in this turn.
    pub mid_turn: bool,
}

impl<const W: usize> Default for State<W> {
    fn default() -> Self {
        State {
            board: Board::default(),
            variables: [0; VARIABLES],
            places: Default::default(),
            turn: 0,
            to_act: 0,
            stage: Stage::Choose,
            throw: 0,
            outcome: 0,
            repetitions: 0,
            throw_again: false,
            play_again: false,
            mid_turn: false,
        }
    }
}

impl<const W: usize> State<W> {
    #[inline(always)]
    pub fn variable(&self, index: usize) -> i32 {
        self.variables[index % VARIABLES]
    }

    #[inline(always)]
    pub fn set_variable(&mut self, index: usize, value: i32) {
        self.variables[index % VARIABLES] = value;
    }
}
