//! One game of a run.

use std::sync::atomic::{AtomicBool, Ordering};

use interpreter::{Action, PlayError, Playout, Position, Rng, Stage};

use crate::paragraph_stats::ParagraphCounter;
use crate::{ParagraphStats, PlaytestError, PlaytestPlan};

/// Random actions between two checks of the stop flag.
const ROLLOUT_CHUNK: u32 = 1_024;

/// The finaliser of SplitMix64, so that neighbouring numbers give unrelated games.
fn split_mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

/// Plays one thread's games, reusing its buffers.
pub(crate) struct GameRunner<'a> {
    plan: &'a PlaytestPlan,
    start: Position,
    initial: Playout,
    stop: &'a AtomicBool,
    is_all_random: bool,
    /// How many of the first games are replayed.
    sample: u64,
    /// Only its roles are used, to make a counter for each sampled game.
    paragraphs: ParagraphStats,
    /// Where the last game ended.
    pub state: Playout,
    /// How often each paragraph took effect in the last game, if that was sampled.
    pub effects: Option<ParagraphCounter>,
    /// The last game's actions, if they were recorded.
    line: Vec<Action>,
    /// The keys of its positions so far, if bots play it.
    past: Vec<u64>,
}

impl<'a> GameRunner<'a> {
    pub fn new(plan: &'a PlaytestPlan, stop: &'a AtomicBool) -> Result<Self, PlaytestError> {
        plan.check()?;
        let start = plan.game.start().map_err(|error| PlaytestError::after(1, error, &[]))?;
        let initial = start.playout();
        Ok(GameRunner {
            plan,
            start,
            state: initial.clone(),
            initial,
            stop,
            is_all_random: plan.is_all_random(),
            sample: plan.sample_size(),
            paragraphs: ParagraphStats::new(&plan.game),
            effects: None,
            line: Vec::new(),
            past: Vec::new(),
        })
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Whether the game with this number is over in a moment: it has no bot, and is not replayed.
    pub fn is_quick(&self, number: u64) -> bool {
        self.is_all_random && number > self.sample
    }

    pub fn recorded_line(&self) -> Option<Vec<Action>> {
        (!self.line.is_empty()).then(|| self.line.clone())
    }

    /// Plays a game, and replays it if it is in the sample.
    pub fn run(&mut self, number: u64) -> Result<(), PlaytestError> {
        let mut effects = (number <= self.sample).then(|| self.paragraphs.counter());
        self.play(number, effects.is_some())?;
        if let Some(effects) = &mut effects {
            self.replay(number, |position| effects.record(position))?;
        }
        self.effects = effects;
        Ok(())
    }

    /// Plays a game to its end or its cap, unless it is stopped.
    fn play(&mut self, number: u64, is_recorded: bool) -> Result<(), PlaytestError> {
        let mut rng = Rng::with_seed(split_mix(split_mix(self.plan.seed).wrapping_add(number)));
        self.state.reset(&self.initial);
        self.line.clear();
        self.past.clear();
        loop {
            let left = self.plan.cap.saturating_sub(self.state.tally().actions());
            if left == 0 || self.state.stage() == Stage::Over || self.is_stopped() {
                return Ok(());
            }
            let played = match (self.is_all_random, is_recorded) {
                (true, false) => self.state.play_out(&mut rng, left.min(ROLLOUT_CHUNK)),
                (true, true) => self.state.play_out_noting(&mut rng, left.min(ROLLOUT_CHUNK), &mut self.line),
                (false, _) => self.play_one(number, &mut rng)?,
            };
            match played {
                Ok(()) => {}
                // The actions were not recorded, so play the same game again and record them.
                Err(_) if self.is_all_random && !is_recorded => return self.play(number, true),
                // The evaluator may meet a broken `always` sooner, and a saved game must stop there.
                Err(error) => {
                    return self
                        .replay(number, |_| {})
                        .and(Err(PlaytestError::after(number, error, &self.line)));
                }
            }
        }
    }

    /// Plays the action of whoever is to act.
    fn play_one(
        &mut self,
        number: u64,
        rng: &mut Rng,
    ) -> Result<Result<(), interpreter::RuntimeError>, PlaytestError> {
        let chooser = &*self.plan.seats[self.state.to_act().unwrap_or_default().index()];
        let action = bots::next_action(chooser, &self.state, &self.past, rng, self.stop);
        self.past.push(self.state.key());
        self.line.extend(action);
        match action.map(|action| self.state.play(action)) {
            Some(Ok(())) => Ok(Ok(())),
            Some(Err(PlayError::Runtime(error))) => Ok(Err(error)),
            _ => Err(PlaytestError::IllegalChoice { game: number, chooser: chooser.name().into() }),
        }
    }

    /// Shows each position of the recorded game on the evaluator, which checks `always`.
    fn replay(&self, number: u64, mut visit: impl FnMut(&Position)) -> Result<(), PlaytestError> {
        let mut position = self.start.clone();
        visit(&position);
        for (index, &action) in self.line.iter().enumerate().take_while(|_| !self.is_stopped()) {
            position = position
                .after(action)
                .map_err(|error| PlaytestError::on_replay(self.plan, number, error, &self.line[..=index]))?;
            visit(&position);
        }
        Ok(())
    }
}

impl PlaytestPlan {
    /// The actions of the game with this number, which is played again to find them.
    pub fn line(&self, number: u64) -> Result<Vec<Action>, PlaytestError> {
        let never = AtomicBool::new(false);
        let mut runner = GameRunner::new(self, &never)?;
        runner.play(number, true)?;
        Ok(runner.line)
    }
}
