//! The flags of `--skill`, and the games that it adds to a run.

use std::sync::Arc;

use bots::BuiltInBot;
use clap::value_parser;
use playtest::{PlaytestPlan, PlaytestRun, SkillComparison, SkillPlan, limits};

use super::SimVariant;
use super::progress::Supervisor;
use crate::error::CliResult;

const DEFAULT_SKILLED: BuiltInBot = BuiltInBot::Easy;

#[derive(clap::Args)]
pub struct SkillArgs {
    #[arg(long, value_name = "BOT", require_equals = true, help = format!(
        "Also report how often the better player wins, and length and fairness under skilled play \
         [default BOT: {}]",
        DEFAULT_SKILLED.word()
    ))]
    skill: Option<Option<BuiltInBot>>,
    /// The weaker player of --skill [default: random]
    #[arg(long, value_name = "BOT", requires = "skill")]
    opponent: Option<BuiltInBot>,
    /// How many games --skill plays with the better player in each seat, and in all [default: 1000, or --games
    /// if that is less]
    #[arg(long, value_name = "N", requires = "skill", value_parser = value_parser!(u64).range(1..=limits::GAMES))]
    skill_games: Option<u64>,
}

impl SkillArgs {
    /// Nothing without `--skill`. `cap` is the one that the user gave.
    pub fn play(
        &self,
        variants: &[SimVariant],
        cap: Option<u32>,
        supervisor: &Supervisor,
    ) -> CliResult<Option<SkillComparison>> {
        let Some(skilled) = self.skill else { return Ok(None) };
        let bots = [skilled.unwrap_or(DEFAULT_SKILLED), self.opponent.unwrap_or(BuiltInBot::Random)];
        let plans: Vec<_> = variants.iter().map(|variant| self.plan(&variant.plan, bots, cap)).collect();
        let run = Arc::new(PlaytestRun::of_skill(&plans));
        supervisor.play(&run);
        run.results().map(Some).map_err(|failed| {
            // The saved game names those who played it, and not the bots of `--seat`.
            let bots = failed.seats.iter().map(|name| bots[usize::from(name != bots[0].word())]).collect();
            SimVariant { bots, ..variants[failed.variant].clone() }.failure(supervisor, failed.error)
        })
    }

    fn plan(&self, plain: &PlaytestPlan, [skilled, weaker]: [BuiltInBot; 2], cap: Option<u32>) -> SkillPlan {
        SkillPlan {
            rounds: self.skill_games.unwrap_or(plain.games.min(limits::SKILL_GAMES)),
            seed: plain.seed,
            threads: plain.threads,
            cap: cap.unwrap_or(limits::SKILL_CAP),
            ..SkillPlan::new(&plain.game, Arc::new(skilled), Arc::new(weaker))
        }
    }
}
