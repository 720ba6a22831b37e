use std::io::Write;
use std::sync::atomic::AtomicBool;

use interpreter::{PlayError, Rng};
use players::{Bot, Seat};

use crate::choice::GameChoice;
use crate::failure::{Failure, Outcome};

const MOST_ACTIONS: u32 = 100_000;

/// Play many games, and count what happens
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla sim clovece --games 1000")]
pub struct Sim {
    #[command(flatten)]
    game: GameChoice,
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    threads: Option<usize>,
    #[arg(long = "seat", value_name = "PLAYER=BOT")]
    seats: Vec<Seat<Bot>>,
    #[arg(long)]
    json: bool,
}

impl Sim {
    pub fn run(self) -> Outcome {
        let (chosen, began) = (self.game.load()?, std::time::Instant::now());
        let bots = players::seat(&chosen.game, &self.seats, Bot::Random)
            .map_err(|error| Failure::Input(error.to_string()))?;
        let (start, stop) = (chosen.position(None)?.playout(), AtomicBool::new(false));
        let (mut state, mut rng) = (start.clone(), Rng::with_seed(self.seed));
        let (mut actions, mut firsts) = (0, vec![0u64; bots.len()]);
        for _ in 0..self.games {
            state.reset(&start);
            if bots.iter().all(|&bot| bot == Bot::Random) {
                state.play_out(&mut rng, MOST_ACTIONS).map_err(|fault| chosen.fault(fault))?;
            }
            while let Some(player) = state.to_act().filter(|_| state.tally().actions() < MOST_ACTIONS)
                && let Some(action) = players::next_action(&bots[player as usize], &state, &mut rng, &stop)
            {
                if let Err(PlayError::Fault(fault)) = state.play(action) {
                    return Err(chosen.fault(fault));
                }
            }
            actions += u64::from(state.tally().actions());
            firsts.iter_mut().zip(state.places()).for_each(|(count, &place)| *count += u64::from(place == 1));
        }
        let seconds = began.elapsed().as_secs_f64();
        let counted = serde_json::json!({"games": self.games, "actions": actions, "seconds": seconds, "firsts": firsts});
        Ok(writeln!(std::io::stdout(), "{counted}")?)
    }
}
