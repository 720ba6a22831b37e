//! Plays random games, while a second thread samples which clause is running.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use interpreter::{CompileOptions, Game, Rng, RuntimeError, Stage};

const SAMPLE_INTERVAL: Duration = Duration::from_micros(100);
/// The most actions between two looks at the clock.
const LONGEST_CHUNK: u32 = 1_024;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Paragraph(usize),
    /// The evaluator is finding the choices.
    Evaluator,
    /// No clause is running.
    Engine,
}

pub struct Timing {
    pub actions_per_second: f64,
    pub samples: BTreeMap<Activity, u32>,
}

/// Telling which clause is running slows a program down, so the speed is taken from one that does not.
pub fn measure(game: &Game, time: Duration) -> Result<Timing, RuntimeError> {
    let profiled = game.recompiled(&CompileOptions { is_profiled: true, ..CompileOptions::default() });
    [game, &profiled].into_iter().for_each(Game::compile);
    let (actions_per_second, mut samples) = (play(game, time / 4)?, BTreeMap::new());
    let activity = |clause| match game.rulebook().clauses.get::<usize>(clause) {
        Some(clause) => Activity::Paragraph(clause.paragraph),
        None => Activity::Evaluator,
    };
    std::thread::scope(|scope| {
        let games = scope.spawn(|| play(&profiled, time * 3 / 4));
        while !games.is_finished() {
            std::thread::sleep(SAMPLE_INTERVAL);
            *samples.entry(profiled.running_clause().map_or(Activity::Engine, activity)).or_default() += 1;
        }
        games.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    Ok(Timing { actions_per_second, samples })
}

/// Gives the actions played in a second.
fn play(game: &Game, time: Duration) -> Result<f64, RuntimeError> {
    let start = game.start()?.playout();
    let (mut playout, mut rng, began) = (start.clone(), Rng::with_seed(1), Instant::now());
    let (mut actions, mut chunk) = (0.0, 1);
    while began.elapsed() < time {
        let before = playout.tally().actions();
        playout.play_out(&mut rng, chunk)?;
        actions += f64::from(playout.tally().actions() - before);
        chunk = LONGEST_CHUNK.min(2 * chunk);
        if playout.stage() == Stage::Over || playout.tally().actions() >= playtest::limits::DEFAULT_CAP {
            playout.reset(&start);
        }
    }
    Ok(actions / began.elapsed().as_secs_f64())
}
