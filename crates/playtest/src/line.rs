//! One game of a run.

use std::sync::atomic::{AtomicBool, Ordering};

use interpreter::{Action, PlayError, Playout, Position, Rng, Stage};

use crate::{Error, Playtest};

/// Random actions between two looks at the stop flag.
const STRIDE: u32 = 1_024;

/// The finaliser of SplitMix64, so that neighbouring numbers give unrelated games.
fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

/// What one thread plays its games on.
pub(crate) struct Table<'a> {
    plan: &'a Playtest,
    start: &'a Position,
    fresh: Playout,
    stop: &'a AtomicBool,
    is_all_random: bool,
    /// Where the last game ended.
    pub state: Playout,
    /// The last game's actions, if they were noted.
    line: Vec<Action>,
}

impl<'a> Table<'a> {
    pub fn new(plan: &'a Playtest, start: &'a Position, stop: &'a AtomicBool) -> Self {
        let (fresh, is_all_random) = (start.playout(), plan.is_all_random());
        Table { plan, start, state: fresh.clone(), fresh, stop, is_all_random, line: Vec::new() }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Plays a game to its end or its cap, unless it is stopped.
    pub fn play(&mut self, number: u64, is_noted: bool) -> Result<(), Error> {
        let mut rng = Rng::with_seed(scramble(scramble(self.plan.seed).wrapping_add(number)));
        self.state.reset(&self.fresh);
        self.line.clear();
        loop {
            let left = self.plan.cap.saturating_sub(self.state.tally().actions());
            if left == 0 || self.state.stage() == Stage::Over || self.is_stopped() {
                return Ok(());
            }
            let played = match (self.is_all_random, is_noted) {
                (true, false) => self.state.play_out(&mut rng, left.min(STRIDE)),
                (true, true) => self.state.play_out_noting(&mut rng, left.min(STRIDE), &mut self.line),
                (false, _) => self.ask(number, &mut rng)?,
            };
            match played {
                Ok(()) => {}
                // The way to the fault was not noted, so go there again.
                Err(_) if self.is_all_random && !is_noted => return self.play(number, true),
                // The plain path may meet a broken `always` sooner, and a saved game must stop there.
                Err(fault) => {
                    return self.replay(number, |_| {}).and(Err(Error::after(number, fault, &self.line)));
                }
            }
        }
    }

    /// Plays the action of whoever is to act.
    fn ask(&mut self, number: u64, rng: &mut Rng) -> Result<Result<(), interpreter::Fault>, Error> {
        let chooser = &*self.plan.seats[self.state.to_act().unwrap_or(0) as usize];
        let action = players::next_action(chooser, &self.state, rng, self.stop);
        self.line.extend(action);
        match action.map(|action| self.state.play(action)) {
            Some(Ok(())) => Ok(Ok(())),
            Some(Err(PlayError::Fault(fault))) => Ok(Err(fault)),
            _ => Err(Error::IllegalChoice { game: number, chooser: chooser.name().into() }),
        }
    }

    /// Shows each position of the noted game on the plain path, which checks `always`.
    pub fn replay(&self, number: u64, mut visit: impl FnMut(&Position)) -> Result<(), Error> {
        let mut position = self.start.clone();
        visit(&position);
        for (index, &action) in self.line.iter().enumerate().take_while(|_| !self.is_stopped()) {
            position = position.after(action).map_err(|error| match error {
                PlayError::Fault(fault) => Error::after(number, fault, &self.line[..=index]),
                PlayError::Illegal => {
                    Error::PathsDiffer { game: number, action: self.plan.game.show_action(action) }
                }
            })?;
            visit(&position);
        }
        Ok(())
    }
}

impl Playtest {
    pub(crate) fn start(&self) -> Result<Position, Error> {
        self.check()?;
        self.game.start().map_err(|fault| Error::after(1, fault, &[]))
    }

    /// The actions of the game with this number, which is played again to find them.
    pub fn line(&self, number: u64) -> Result<Vec<Action>, Error> {
        let (start, never) = (self.start()?, AtomicBool::new(false));
        let mut table = Table::new(self, &start, &never);
        table.play(number, true)?;
        table.replay(number, |_| {})?;
        Ok(table.line)
    }
}
