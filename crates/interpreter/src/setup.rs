//! From an unchecked description of a state to a position that the rules could be in, and back.

use core_board::WIDE;
use evaluator::Evaluator;
use game_state::{Bindings, Cause, Frame, Play, Stage, State};
use rules_ir::Impossibility;
use vm::Program;

use crate::position::Traced;
use crate::width::{map_width, with_width};
use crate::{Game, Position, RuntimeError};

/// All that a position's text says, in one width for every game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub state: Box<State<WIDE>>,
    /// Outermost first.
    pub suspended: Vec<Frame<WIDE>>,
    pub history: Vec<u64>,
}

#[derive(Clone, Debug)]
pub enum SetupError {
    /// It waits for an answer, and the last suspended effect is no question that has one.
    NoAnswer,
    /// It waits for a choice in the middle of a turn, and there is none.
    NoChoice,
    Runtime(RuntimeError),
}

fn resize<const W: usize, const V: usize>(frames: &[Frame<W>]) -> Vec<Frame<V>> {
    let resized = |&Frame { event, at, bindings: Bindings { slots, passed }, rest }: &Frame<W>| Frame {
        event,
        rest: rest.resize(),
        at,
        bindings: Bindings { slots, passed: passed.resize() },
    };
    frames.iter().map(resized).collect()
}

impl Game {
    pub fn start(&self) -> Result<Position, RuntimeError> {
        fn start<const W: usize>(program: &Program<W>) -> Box<Traced<W>> {
            let mut it = Traced::new(Play::new(&program.rules, &State::set_up(&program.rules)));
            it.turn(&program.rules).begin_game();
            it
        }
        Position::new(self, map_width!(&self.program, |program| start(program)))
    }

    /// A setup in which nothing of the turn has happened begins that turn.
    pub fn position(&self, setup: &Setup) -> Result<Position, SetupError> {
        let inner = map_width!(&self.program, |program| open(program, setup)?);
        Position::new(self, inner).map_err(SetupError::Runtime)
    }

    /// The first entry of the equipment's `impossible` that a setup meets, before its turn begins.
    pub fn impossibility(&self, setup: &Setup) -> Result<Option<&Impossibility>, RuntimeError> {
        let rules = self.rules();
        let play: Play<WIDE> = Play::new(rules, &setup.state);
        let found = self.rulebook().equipment.impossible.iter().find(|it| {
            let when = game_setup::folded(rules, &it.when);
            Evaluator::new(rules, &play, &[]).holds(&when, &Bindings::new(setup.state.turn, 0))
        });
        match play.fuel.is_spent() {
            true => Err(RuntimeError { game: self.clone(), cause: Cause::TooMuchWork, clauses: Vec::new() }),
            false => Ok(found),
        }
    }
}

fn open<const W: usize>(
    Program { rules, .. }: &Program<W>,
    setup: &Setup,
) -> Result<Box<Traced<W>>, SetupError> {
    let mut it = Traced::new(Play::new(rules, &setup.state.resize()));
    (it.play.suspended, it.play.history) = (resize(&setup.suspended), setup.history.clone());
    it.play.count_repetitions();
    match setup.state.stage {
        Stage::Throw | Stage::Choose if !setup.state.mid_turn && setup.history.is_empty() => {
            it.turn(rules).begin()
        }
        Stage::Throw if let Some(frame) = it.play.suspended.last() => {
            let asked = Evaluator::new(rules, &it.play, &[]).open_throw(rules, frame);
            let is_possible = |cells: usize| {
                rules.equipment.dice.iter().any(|dice| (1..=dice.outcomes.len()).contains(&cells))
            };
            let asked = asked.filter(|(.., among)| among.is_none_or(|cells| is_possible(cells.len())));
            it.play.state.to_act = asked.ok_or(SetupError::NoAnswer)?.0;
        }
        Stage::Throw | Stage::Over => {}
        stage @ (Stage::Choose | Stage::Answer) => {
            if let Some((who, found)) = it.proposals(rules) {
                it.play.state.to_act = who;
                it.turn(rules).backend.adopt(&found, who);
            }
            if it.choices.is_empty() && it.play.halt.is_none() {
                return Err(if stage == Stage::Answer { SetupError::NoAnswer } else { SetupError::NoChoice });
            }
        }
    }
    Ok(it)
}

impl Position {
    pub fn setup(&self) -> Setup {
        with_width!(&self.inner, |it| Setup {
            state: Box::new(it.play.state.resize()),
            suspended: resize(&it.play.suspended),
            history: it.play.history.clone(),
        })
    }
}
