use core_board::Player;
use fastrand::Rng;
use game_state::{Action, ActiveRules, DiceStreams, Halt, Stage, Tally, limits};
use vm::{Machine, Program, Vm};

use crate::position::{Traced, check_always};
use crate::turn::Turn;
use crate::width::{Width, any_width, map_width, with_width};
use crate::{Game, PlayError, Position, RuntimeError};

/// A state of a game on the compiled program, for playtests and searches. It explains nothing, and checks
/// `always` only when asked. After an error it must be [reset](Self::reset) before it is used again.
#[derive(Clone)]
pub struct Playout {
    game: Game,
    pub(crate) machine: any_width!(Box<Machine>),
}

/// Evaluates `$body` with a game's program, and with what `$any` holds, which is of the same width.
macro_rules! with_program {
    ($game:expr, $any:expr, |$program:ident, $it:ident| $body:expr) => {
        match (&$game.program, $any) {
            (Width::Narrow($program), Width::Narrow($it)) => $body,
            (Width::Small($program), Width::Small($it)) => $body,
            (Width::Medium($program), Width::Medium($it)) => $body,
            (Width::Large($program), Width::Large($it)) => $body,
            (Width::Wide($program), Width::Wide($it)) => $body,
            _ => unreachable!("a playout has the width of its game"),
        }
    };
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn turn<'a, const W: usize>(program: &'a Program<W>, machine: &'a mut Machine<W>) -> Turn<'a, W, Vm<'a, W>> {
    Turn { rules: &program.rules, backend: Vm { program, machine } }
}

/// The sums of the outcomes that can be thrown now.
fn throws<'a, const W: usize>(
    program: &'a Program<W>,
    machine: &Machine<W>,
) -> impl ExactSizeIterator<Item = i32> + use<'a, W> {
    let dice = program.rules.equipment.dice.as_ref().filter(|_| machine.play.state.stage == Stage::Throw);
    dice.map_or(&[][..], |dice| &dice.outcomes).iter().map(|outcome| outcome.sum)
}

/// A legal action, as [`step`] takes it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn find<const W: usize>(
    program: &Program<W>,
    machine: &Machine<W>,
    action: Action,
) -> Option<Result<vm::Pick, (usize, i32)>> {
    match action {
        Action::Roll(outcome) => throws(program, machine).enumerate().nth(outcome).map(Err),
        _ => machine.find(program, action).map(Ok),
    }
}

/// Plays an outcome of the dice or a choice, and lists the choices that follow.
pub(crate) fn step<const W: usize>(
    program: &Program<W>,
    machine: &mut Machine<W>,
    action: Result<vm::Pick, (usize, i32)>,
    is_real: bool,
) {
    let mut turn = turn(program, machine);
    match action {
        Ok(pick) => turn.choose(pick, is_real),
        Err((outcome, throw)) => turn.apply_roll(outcome, throw),
    }
    turn.backend.list_choices();
}

/// Plays up to `most` random actions. Only the one that is drawn has to be tested for legality.
#[inline(never)]
fn rollout<const W: usize>(
    program: &Program<W>,
    machine: &mut Machine<W>,
    streams: &mut DiceStreams,
    rng: &mut Rng,
    most: u32,
    mut note: Option<&mut dyn FnMut(Action, Player)>,
) {
    let mut turn = turn(program, machine);
    for _ in 0..most {
        let play = &turn.backend.machine.play;
        match (play.state.stage, &turn.rules.equipment.dice) {
            _ if play.halt.is_some() => break,
            (Stage::Throw, Some(dice)) => {
                let outcome = streams.throw(dice, play.state.to_act);
                note.iter_mut().for_each(|note| note(Action::Roll(outcome), play.state.to_act));
                turn.apply_roll(outcome, dice.outcomes[outcome].sum);
            }
            (Stage::Choose | Stage::Answer, _) => {
                let Some((pick, is_real)) = turn.backend.sample(rng) else { break };
                if let Some(note) = &mut note {
                    let machine = &turn.backend.machine;
                    note(machine.action(program, pick), machine.play.state.to_act);
                }
                turn.choose(pick, is_real);
            }
            (Stage::Throw | Stage::Over, _) => break,
        }
    }
    turn.backend.list_choices();
}

/// `spare` holds a machine for each further level, so that nothing is allocated on the way.
fn perft<const W: usize>(
    program: &Program<W>,
    machine: &Machine<W>,
    spare: &mut [Machine<W>],
) -> Result<u64, Box<Halt>> {
    let Some((next, spare)) = spare.split_first_mut() else {
        return Ok((throws(program, machine).len() + machine.count_choices()) as u64);
    };
    let mut actions = throws(program, machine).enumerate().map(Err).chain(machine.picks().map(Ok));
    actions.try_fold(0, |leaves, action| {
        next.follow(machine);
        step(program, next, action, true);
        Ok(leaves + next.play.halt.take().map_or_else(|| perft(program, next, spare), Err)?)
    })
}

impl Position {
    /// The same state on the compiled program.
    pub fn playout(&self) -> Playout {
        let machine =
            map_width!(&self.inner, |it| Box::new(Machine::new(it.play.clone(), it.choices.clone())));
        let mut playout = Playout { game: self.game.clone(), machine };
        if self.stage() == Stage::Choose {
            with_program!(playout.game, &mut playout.machine, |program, machine| {
                let mut vm = Vm { program, machine };
                vm.play().fuel.refill();
                vm.find_choices();
                vm.list_choices();
            });
        }
        playout
    }
}

impl Playout {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Becomes `to` again, with no allocation if both are of one game.
    pub fn reset(&mut self, to: &Playout) {
        match (&mut self.machine, &to.machine) {
            _ if !self.game.shares_program_with(&to.game) => self.clone_from(to),
            (Width::Narrow(machine), Width::Narrow(to)) => machine.reset(to),
            (Width::Small(machine), Width::Small(to)) => machine.reset(to),
            (Width::Medium(machine), Width::Medium(to)) => machine.reset(to),
            (Width::Large(machine), Width::Large(to)) => machine.reset(to),
            (Width::Wide(machine), Width::Wide(to)) => machine.reset(to),
            _ => self.clone_from(to),
        }
    }

    /// Lets `replace` put another state in the machine, and lists the choices of that state.
    pub(crate) fn replace_play(
        &mut self,
        replace: impl FnOnce(&ActiveRules, &mut any_width!(Box<Machine>)),
    ) -> Result<(), RuntimeError> {
        replace(self.game.rules(), &mut self.machine);
        with_width!(&mut self.machine, |it| it.play.halt = None);
        if self.stage() == Stage::Answer {
            // Only the evaluator can find the answers to a question without running the effect that asked it.
            *self = self.position()?.playout();
            return Ok(());
        }
        with_program!(self.game, &mut self.machine, |program, machine| {
            let mut vm = Vm { program, machine };
            vm.play().fuel.refill();
            if vm.play().state.stage == Stage::Choose {
                vm.find_choices();
            }
            vm.list_choices();
        });
        self.outcome()
    }

    pub fn stage(&self) -> Stage {
        with_width!(&self.machine, |it| it.play.state.stage)
    }

    pub fn to_act(&self) -> Option<Player> {
        (self.stage() != Stage::Over).then_some(with_width!(&self.machine, |it| it.play.state.to_act))
    }

    /// Each player's place so far; 0 for one who is still playing.
    pub fn places(&self) -> &[u8] {
        &with_width!(&self.machine, |it| &it.play.state.places)[..self.game.equipment().players.len()]
    }

    pub fn tally(&self) -> &Tally {
        with_width!(&self.machine, |it| &it.play.tally)
    }

    /// Grows with the time that play takes beyond the least for an action, but is the same on any computer.
    pub fn effort(&self) -> u64 {
        with_width!(&self.machine, |it| it.effort)
    }

    /// Replaces the contents of `actions` by the legal actions, in no particular order.
    pub fn legal(&self, actions: &mut Vec<Action>) {
        actions.clear();
        with_program!(self.game, &self.machine, |program, machine| {
            actions.extend((0..throws(program, machine).len()).map(Action::Roll));
            actions.extend(machine.picks().map(|pick| machine.action(program, pick)));
        });
    }

    pub(crate) fn outcome(&self) -> Result<(), RuntimeError> {
        let halt = with_width!(&self.machine, |it| it.play.halt.clone());
        halt.map_or(Ok(()), |halt| Err(RuntimeError::new(&self.game, *halt)))
    }

    /// Reads each `always`, for much less than [`Self::position`] costs.
    pub fn check_always(&mut self) -> Result<(), RuntimeError> {
        with_width!(&mut self.machine, |it| check_always(&mut it.play, self.game.rules()));
        self.outcome()
    }

    pub fn play(&mut self, action: Action) -> Result<(), PlayError> {
        with_program!(self.game, &mut self.machine, |program, machine| {
            let (found, is_real) = (find(program, machine, action), machine.count_choices() > 1);
            step(program, machine, found.ok_or(PlayError::Illegal)?, is_real);
        });
        Ok(self.outcome()?)
    }

    /// Plays random actions until the game is over, but no more than `most`.
    pub fn play_out(&mut self, rng: &mut Rng, most: u32) -> Result<(), RuntimeError> {
        self.rollout(&mut DiceStreams::new(self.game.equipment(), rng), rng, most, None)
    }

    /// The same game as [`Self::play_out`] plays from the same generator, with its actions added to `line`.
    pub fn play_out_noting(
        &mut self,
        rng: &mut Rng,
        most: u32,
        line: &mut Vec<Action>,
    ) -> Result<(), RuntimeError> {
        self.rollout(
            &mut DiceStreams::new(self.game.equipment(), rng),
            rng,
            most,
            Some(&mut |action, _| line.push(action)),
        )
    }

    /// As [`Self::play_out`], with the throws taken from `streams`, and perhaps with `note` told of each action
    /// and its player.
    pub fn rollout(
        &mut self,
        streams: &mut DiceStreams,
        rng: &mut Rng,
        most: u32,
        note: Option<&mut dyn FnMut(Action, Player)>,
    ) -> Result<(), RuntimeError> {
        with_program!(self.game, &mut self.machine, |program, machine| rollout(
            program, machine, streams, rng, most, note
        ));
        self.outcome()
    }

    /// Counts the sequences of `depth` actions, each outcome of the dice once. The depth is cut to [`limits::PERFT_DEPTH`].
    pub fn perft(&self, depth: usize) -> Result<u64, RuntimeError> {
        let Some(levels) = depth.min(limits::PERFT_DEPTH).checked_sub(1) else { return Ok(1) };
        let leaves = with_program!(self.game, &self.machine, |program, machine| perft(
            program,
            machine,
            &mut vec![(**machine).clone(); levels]
        ));
        leaves.map_err(|halt| RuntimeError::new(&self.game, *halt))
    }

    /// The same state on the evaluator.
    pub fn position(&self) -> Result<Position, RuntimeError> {
        let mut inner = map_width!(&self.machine, |machine| Traced::new(machine.play.clone()));
        with_width!(&mut inner, |it| if let Some((who, found)) = it.proposals(self.game.rules()) {
            it.turn(self.game.rules()).backend.adopt(&found, who);
        });
        Position::new(&self.game, inner)
    }
}
