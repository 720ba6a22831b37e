use std::collections::BTreeMap;

use core_board::{Cell, Piece, Player, Register};
use evaluator::{Choice, Evaluator, Executor, Proposals};
use game_state::{Action, ActiveRules, Bindings, Cause, Play, Stage, Tally, TraceEntry};
use rules_ir::{ClauseId, Law};

use crate::turn::Turn;
use crate::width::{any_width, with_width};
use crate::{Game, RuntimeError};

/// A state of a game on the evaluator, which can say what each clause did.
#[derive(Clone)]
pub struct Position {
    pub(crate) game: Game,
    pub(crate) inner: any_width!(Box<Traced>),
}

#[derive(Clone)]
pub(crate) struct Traced<const W: usize> {
    pub play: Play<W>,
    pub choices: Vec<Choice<W>>,
    pub trace: Vec<TraceEntry>,
}

impl<const W: usize> Traced<W> {
    pub fn new(play: Play<W>) -> Box<Self> {
        Box::new(Traced { play, choices: Vec::new(), trace: Vec::new() })
    }

    pub fn turn<'a>(&'a mut self, rules: &'a ActiveRules) -> Turn<'a, W, Executor<'a, W>> {
        let Traced { play, choices, trace } = self;
        Turn { rules, backend: Executor { rules, play, choices, trace: Some(trace), observer: None } }
    }

    /// The proposals behind the present choices, with those that were struck out, and who is to choose.
    pub fn proposals(&self, rules: &ActiveRules) -> Option<(Player, Proposals<W>)> {
        self.play.fuel.refill();
        let evaluator = Evaluator::new(rules, &self.play, &[]);
        match self.play.state.stage {
            Stage::Choose => Some((self.play.state.turn, evaluator.proposals(rules))),
            Stage::Answer => evaluator.open_question(rules, self.play.suspended.last()?),
            Stage::Throw | Stage::Over => None,
        }
    }

    pub fn find(&self, action: Action) -> Option<Choice<W>> {
        self.choices.iter().copied().find(|choice| choice.action(&self.play.state.board) == action)
    }

    pub fn drop_old_choices(&mut self) {
        if matches!(self.play.state.stage, Stage::Throw | Stage::Over) {
            self.choices.clear();
        }
    }
}

/// Stops play at the first `always` that does not hold.
pub(crate) fn check_always<const W: usize>(play: &mut Play<W>, rules: &ActiveRules) {
    if play.state.stage == Stage::Over || !play.suspended.is_empty() {
        return;
    }
    for (clause, law) in rules.laws.iter().enumerate() {
        let Law::Always(condition) = law else { continue };
        let holds = |&player: &Player| {
            Evaluator::new(rules, play, &[]).holds_in(clause, condition, &Bindings::new(player, 0))
        };
        let broken = rules.equipment.each_player().find(|player| !holds(player)).map(Cause::BrokenAlways);
        if let Some(cause) = if play.fuel.is_spent() { Some(Cause::TooMuchWork) } else { broken } {
            play.fail(cause, [clause]);
        }
    }
}

impl Position {
    /// Takes a game that waits for a throw or a choice, or is over, unless it has met a hole in the rules.
    pub(crate) fn new(game: &Game, mut inner: any_width!(Box<Traced>)) -> Result<Position, RuntimeError> {
        with_width!(&mut inner, |it| {
            it.drop_old_choices();
            check_always(&mut it.play, game.rules());
        });
        match with_width!(&mut inner, |it| it.play.halt.take()) {
            Some(halt) => Err(RuntimeError::new(game, *halt)),
            None => Ok(Position { game: game.clone(), inner }),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        with_width!(&self.inner, |it| it.play.state.stage)
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Player {
        with_width!(&self.inner, |it| it.play.state.turn)
    }

    /// Who throws or chooses now; nobody once the game is over.
    pub fn to_act(&self) -> Option<Player> {
        (self.stage() != Stage::Over).then_some(with_width!(&self.inner, |it| it.play.state.to_act))
    }

    /// The throw that is to be played.
    pub fn throw(&self) -> Option<i32> {
        let is_thrown =
            self.game.rules().throws_each_turn && matches!(self.stage(), Stage::Choose | Stage::Answer);
        is_thrown.then_some(with_width!(&self.inner, |it| it.play.state.throw))
    }

    /// The faces of the throw that is being played, each with whether it is still to be played. If the dice do not
    /// count apart, there is only their sum.
    pub fn dice(&self) -> Vec<(i32, bool)> {
        let Some((dice, throw)) = self.game.equipment().dice.as_ref().zip(self.throw()) else {
            return Vec::new();
        };
        let (outcome, hand) =
            with_width!(&self.inner, |it| (&dice.outcomes[it.play.state.outcome], it.play.state.hand));
        if !self.game.rules().spends_dice {
            return if dice.apart {
                outcome.faces.iter().map(|&face| (face, true)).collect()
            } else {
                vec![(throw, true)]
            };
        }
        let mut left = dice.hands[usize::from(hand)].faces.iter().peekable();
        dice.hands[usize::from(outcome.hand)]
            .faces
            .iter()
            .map(|face| (*face, left.next_if_eq(&face).is_some()))
            .collect()
    }

    /// The clause whose `ask` is being answered.
    pub fn asked_by(&self) -> Option<ClauseId> {
        with_width!(&self.inner, |it| Some(it.play.suspended.last()?.at?.clause))
    }

    /// Each player's place so far; 0 for one who is still playing.
    pub fn places(&self) -> Vec<u8> {
        with_width!(&self.inner, |it| it.play.state.places)[..self.game.equipment().players.len()].to_vec()
    }

    /// Each player's place, once the game is over.
    pub fn result(&self) -> Option<Vec<u8>> {
        (self.stage() == Stage::Over).then(|| self.places())
    }

    /// Sorted.
    pub fn legal(&self) -> Vec<Action> {
        match (self.stage(), &self.game.equipment().dice) {
            (Stage::Throw, Some(dice)) => (0..dice.outcomes.len()).map(Action::Roll).collect(),
            _ => with_width!(&self.inner, |it| it
                .choices
                .iter()
                .map(|one| one.action(&it.play.state.board))
                .collect()),
        }
    }

    /// The piece that a legal action moves, places or removes.
    pub fn piece_of(&self, action: Action) -> Option<Piece> {
        with_width!(&self.inner, |it| Some(it.play.state.board.piece(it.find(action)?.piece?)))
    }

    /// The cells that a legal action passes, in no particular order.
    pub fn passed_by(&self, action: Action) -> Vec<Cell> {
        with_width!(&self.inner, |it| it.find(action).into_iter().flat_map(|choice| choice.passed).collect())
    }

    /// The pieces of a cell, from the bottom up.
    pub fn stack(&self, cell: Cell) -> Vec<Piece> {
        let mut stack: Vec<_> = with_width!(&self.inner, |it| {
            it.play.state.board.stack(cell).map(|piece| it.play.state.board.piece(piece)).collect()
        });
        stack.reverse();
        stack
    }

    /// Each cell that is not empty, with its stack.
    pub fn stacks(&self) -> Vec<(Cell, Vec<Piece>)> {
        let cells =
            with_width!(&self.inner, |it| Vec::from_iter(it.play.state.board.cells(Register::OCCUPIED)));
        cells.into_iter().map(|cell| (cell, self.stack(cell))).collect()
    }

    /// How many of each piece are waiting in the common reserve, where there are any.
    pub fn reserve(&self) -> BTreeMap<Piece, usize> {
        self.waiting_in(None)
    }

    /// The same for each named reserve.
    pub fn named_reserves(&self) -> Vec<(String, BTreeMap<Piece, usize>)> {
        let names = self.game.rulebook().equipment.reserves.iter().enumerate();
        names.map(|(index, name)| (name.clone(), self.waiting_in(Some(index)))).collect()
    }

    fn waiting_in(&self, reserve: Option<usize>) -> BTreeMap<Piece, usize> {
        let mut counts = BTreeMap::new();
        with_width!(&self.inner, |it| for piece in it.play.state.board.pieces(Register::WAITING) {
            if it.play.state.reserve_of(&self.game.rules().variables, piece) == reserve {
                *counts.entry(it.play.state.board.piece(piece)).or_insert(0) += 1;
            }
        });
        counts
    }

    /// What has been counted since this game began or was read.
    pub fn tally(&self) -> &Tally {
        with_width!(&self.inner, |it| &it.play.tally)
    }

    /// What the clauses did on the way here from the last action, or from the start.
    pub fn trace(&self) -> &[TraceEntry] {
        with_width!(&self.inner, |it| &it.trace)
    }
}
