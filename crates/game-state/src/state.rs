use core_board::{Bits, Board, Id, Location, NOTHING, PieceId, Player, Register, Value};
use rules_ir::Fate;
use rules_ir::limits::VARIABLES;

use crate::{ActiveRules, Spend, Variables};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stage {
    Throw,
    #[default]
    Choose,
    /// The answer to an `ask`.
    Answer,
    Over,
}

/// All that the law can read. It is copied whole, and owns nothing on the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State<const W: usize> {
    /// Its spare registers hold the remembered sets.
    pub board: Board<W>,
    pub variables: [Value; VARIABLES],
    /// By player; 0 while still playing.
    pub places: [u8; Player::LIMIT],
    pub turn: Player,
    pub to_act: Player,
    pub stage: Stage,
    pub throw: i32,
    /// An index into the outcomes of the dice.
    pub outcome: usize,
    /// An index into the hands of the dice: those that are still to be played.
    pub hand: u16,
    pub repetitions: i32,
    pub throw_again: bool,
    pub play_again: bool,
    /// Whether anything has been thrown or chosen in this turn.
    pub mid_turn: bool,
}

impl<const W: usize> State<W> {
    /// No piece, and the variables at their initial values.
    pub fn empty(variables: &Variables, turn: Player) -> Self {
        let mut board = Board::default();
        for (index, members) in variables.initial_sets.iter().enumerate() {
            board.set_spare(index, members.resize());
        }
        State {
            board,
            variables: std::array::from_fn(|index| variables.initial.get(index).copied().unwrap_or(0)),
            places: Default::default(),
            turn,
            to_act: turn,
            stage: Stage::Choose,
            throw: 0,
            outcome: 0,
            hand: 0,
            repetitions: 0,
            throw_again: false,
            play_again: false,
            mid_turn: false,
        }
    }

    pub fn set_up(rules: &ActiveRules) -> Self {
        let mut state = State::empty(&rules.variables, rules.equipment.first);
        rules.equipment.pieces.iter().for_each(|&(piece, at)| _ = state.board.create(piece, at));
        state
    }

    /// Moves a piece. Whatever remembers it forgets it when it leaves the board.
    pub fn send(&mut self, variables: &Variables, piece: PieceId, to: Location) {
        self.board.send(piece, to);
        (0..variables.reserves).for_each(|reserve| self.take_out_of(reserve, piece));
        if matches!(to, Location::On(_)) {
            return;
        }
        for &index in &variables.of_pieces {
            if self.variables[index] == piece.value() {
                self.variables[index] = NOTHING;
            }
        }
        variables.sets_of_pieces.iter().for_each(|&set| self.take_out_of(set, piece));
    }

    fn take_out_of(&mut self, set: usize, piece: PieceId) {
        self.board.set_spare(set, self.board.get(Register::spare(set)) - Bits::only(piece.value()));
    }

    /// Takes a captured or a sent piece off the board, unless its fate is to stay.
    #[inline]
    pub fn take_off(&mut self, variables: &Variables, piece: PieceId, fate: Fate) {
        if fate != Fate::InPlace {
            self.send(variables, piece, if fate == Fate::Out { Location::Out } else { Location::Waiting });
        }
        if let Fate::NamedReserve(set) = fate {
            self.board.set_spare(set, self.board.get(Register::spare(set)) | Bits::only(piece.value()));
        }
    }

    /// The named reserve that a piece is in.
    pub fn reserve_of(&self, variables: &Variables, piece: PieceId) -> Option<usize> {
        (0..variables.reserves).find(|&set| self.board.pieces(Register::spare(set)).contains(piece))
    }

    /// Makes it a player's turn, and forgets what lasts only for one.
    #[inline(always)]
    pub fn pass_turn_to(&mut self, variables: &Variables, player: Player) {
        self.turn = player;
        (self.throw, self.outcome, self.hand, self.mid_turn, self.throw_again, self.play_again) =
            (0, 0, 0, false, false, false);
        variables.per_turn.iter().for_each(|&(index, initial)| self.variables[index] = initial);
        for &index in &variables.sets_per_turn {
            self.board.set_spare(index, variables.initial_sets[index].resize());
        }
    }

    /// Pays for an action. The turn goes on while dice are left.
    pub fn spend(&mut self, spend: Spend) {
        (self.throw, self.hand) = (spend.throw, spend.rest);
        self.play_again |= spend.rest != 0;
    }

    /// The same state in another width, which must hold its cells and pieces.
    pub fn resize<const V: usize>(&self) -> State<V> {
        let State { variables, places, turn, to_act, stage, throw, outcome, repetitions, .. } = *self;
        let State { hand, throw_again, play_again, mid_turn, .. } = *self;
        let board = self.board.resize();
        State {
            board,
            variables,
            places,
            turn,
            to_act,
            stage,
            throw,
            outcome,
            hand,
            repetitions,
            throw_again,
            play_again,
            mid_turn,
        }
    }
}
