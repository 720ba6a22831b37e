use std::collections::BTreeMap;

use core_board::{Id, Register};
use rules_check::ClauseId;

use crate::flow::Play;
use crate::rules::Rules;
use crate::width::{AnyPlay, with_play};
use crate::{Action, Fault, Game, Happening, Piece, Playout, Stage, Tally, Told};

/// A state of a game on the plain path, which can say what each clause did.
#[derive(Clone)]
pub struct Position {
    pub(crate) game: Game,
    pub(crate) play: AnyPlay,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum PlayError {
    /// [`Position::why`] says more.
    #[error("the action is not legal here")]
    Illegal,
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl<const W: usize> Play<W> {
    pub(crate) fn legal(&self, rules: &Rules<W>, actions: &mut Vec<Action>) {
        actions.clear();
        match (self.state.stage, &rules.equipment.dice) {
            (Stage::Throw, Some(dice)) => actions.extend((0..dice.outcomes.len()).map(Action::Roll)),
            _ => self.choices.iter().for_each(|group| {
                actions
                    .extend(group.targets.into_iter().map(|member| group.action(member, &self.state.board)))
            }),
        }
    }

    /// Plays an action if it is legal.
    pub(crate) fn act(&mut self, rules: &Rules<W>, action: Action) -> bool {
        let outcomes = rules.equipment.dice.as_ref().map_or(0, |dice| dice.outcomes.len());
        match (action, self.find(action)) {
            (Action::Roll(outcome), _) if self.state.stage == Stage::Throw && outcome < outcomes => {
                self.throw(rules, outcome)
            }
            (_, Some((group, member))) => {
                self.tally.count_choice(self.count_choices() > 1);
                self.choose(rules, &group, member);
            }
            _ => return false,
        }
        true
    }

    #[inline(always)]
    pub(crate) fn count_choices(&self) -> usize {
        self.choices.iter().map(|group| group.targets.len()).sum()
    }

    pub(crate) fn places(&self, rules: &Rules<W>) -> Vec<u8> {
        self.state.places[..rules.equipment.players.len()].to_vec()
    }
}

impl Position {
    /// Takes a play that has come to rest, unless it met trouble or breaks an `always`.
    pub(crate) fn settle(game: Game, mut play: AnyPlay) -> Result<Position, Fault> {
        match with_play!(&mut play, |rules, play| play.trouble.take().or_else(|| play.broken_always(rules))) {
            Some(trouble) => Err(trouble.into_fault(&game)),
            None => Ok(Position { game, play }),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        with_play!(&self.play, |_, play| play.state.stage)
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Id {
        with_play!(&self.play, |_, play| play.state.turn)
    }

    /// Who throws or chooses now; nobody once the game is over.
    pub fn to_act(&self) -> Option<Id> {
        with_play!(&self.play, |_, play| (play.state.stage != Stage::Over).then_some(play.state.to_act))
    }

    /// The throw that is to be played.
    pub fn throw(&self) -> Option<i32> {
        let is_thrown =
            self.game.equipment().dice.is_some() && matches!(self.stage(), Stage::Choose | Stage::Answer);
        with_play!(&self.play, |_, play| is_thrown.then_some(play.state.throw))
    }

    /// The clause whose `ask` is being answered.
    pub fn asked_by(&self) -> Option<ClauseId> {
        with_play!(&self.play, |_, play| play.chain.last()?.at.map(|(clause, _)| clause))
    }

    /// Each player's place so far; 0 for one who is still playing.
    pub fn places(&self) -> Vec<u8> {
        with_play!(&self.play, |rules, play| play.places(rules))
    }

    /// Each player's place, once the game is over.
    pub fn result(&self) -> Option<Vec<u8>> {
        (self.stage() == Stage::Over).then(|| self.places())
    }

    /// Sorted.
    pub fn legal(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        with_play!(&self.play, |rules, play| play.legal(rules, &mut actions));
        actions
    }

    /// The piece that a legal action moves, places or removes.
    pub fn piece_of(&self, action: Action) -> Option<Piece> {
        with_play!(&self.play, |_, play| play
            .find(action)
            .filter(|(group, _)| group.piece >= 0)
            .map(|(group, _)| Piece::of(group.piece.into(), &play.state.board)))
    }

    /// The cells that a legal action passes, in no particular order.
    pub fn passed_by(&self, action: Action) -> Vec<Id> {
        with_play!(&self.play, |_, play| play
            .find(action)
            .into_iter()
            .flat_map(|(group, _)| group.passed)
            .collect())
    }

    /// The pieces of a cell, from the bottom up.
    pub fn stack(&self, cell: Id) -> Vec<Piece> {
        let mut stack: Vec<_> = with_play!(&self.play, |_, play| play
            .state
            .board
            .stack(cell)
            .map(|piece| Piece::of(piece, &play.state.board))
            .collect());
        stack.reverse();
        stack
    }

    /// Each cell that is not empty, with its stack.
    pub fn stacks(&self) -> Vec<(Id, Vec<Piece>)> {
        with_play!(&self.play, |_, play| play
            .state
            .board
            .get(Register::OCCUPIED)
            .into_iter()
            .map(|cell| (cell, self.stack(cell)))
            .collect())
    }

    /// How many of each piece are waiting, where there are any.
    pub fn reserve(&self) -> BTreeMap<Piece, usize> {
        let mut reserve = BTreeMap::new();
        with_play!(&self.play, |_, play| for piece in play.state.board.get(Register::WAITING) {
            *reserve.entry(Piece::of(piece, &play.state.board)).or_insert(0) += 1;
        });
        reserve
    }

    /// What has been counted since this game began or was read.
    pub fn tally(&self) -> &Tally {
        with_play!(&self.play, |_, play| &play.tally)
    }

    /// What the clauses did on the way here from the last action, or from the start.
    pub fn told(&self) -> &[Told] {
        with_play!(&self.play, |_, play| &play.told)
    }

    /// The position after an action and all that follows by itself.
    pub fn after(&self, action: Action) -> Result<Position, PlayError> {
        let mut next = self.play.clone();
        let (player, crate::Verdict::Allowed(credited)) = (self.to_act().unwrap_or(0), self.why(action))
        else {
            return Err(PlayError::Illegal);
        };
        with_play!(&mut next, |rules, play| {
            play.told = credited
                .into_iter()
                .map(|clause| Told { clause, player, what: Happening::Allowed })
                .collect();
            play.act(rules, action)
        });
        Ok(Position::settle(self.game.clone(), next)?)
    }

    /// The same state on the fast path.
    pub fn playout(&self) -> Playout {
        Playout::new(self.game.clone(), self.play.clone())
    }
}
