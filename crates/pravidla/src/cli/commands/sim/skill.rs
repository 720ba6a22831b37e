//! The flags of `--skill`, and the games that it adds to a run.

use std::sync::Arc;

use bots::{Bot, BuiltInBot};
use clap::value_parser;
use playtest::{PlaytestPlan, PlaytestRun, SkillComparison, SkillPlan, limits};

use super::SimVariant;
use super::progress::Supervisor;
use crate::error::CliResult;

const DEFAULT_SKILLED: BuiltInBot = BuiltInBot::Quick;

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
    /// The better bot and the weaker one. Nothing without `--skill`.
    fn bots(&self) -> Option<[BuiltInBot; 2]> {
        Some([self.skill?.unwrap_or(DEFAULT_SKILLED), self.opponent.unwrap_or(BuiltInBot::Random)])
    }

    pub fn play(
        &self,
        variants: &[SimVariant],
        supervisor: &Supervisor,
    ) -> CliResult<Option<SkillComparison>> {
        let Some(bots) = self.bots() else { return Ok(None) };
        let plans: Vec<_> = variants.iter().filter_map(|variant| variant.skill.clone()).collect();
        let run = Arc::new(PlaytestRun::of_skill(&plans));
        supervisor.play(&run);
        run.results().map(Some).map_err(|failed| {
            // The saved game names those who played it, and not the bots of `--seat`.
            let bots = failed.seats.iter().map(|name| bots[usize::from(name != bots[0].word())]).collect();
            SimVariant { bots, ..variants[failed.variant].clone() }.failure(supervisor, failed.error)
        })
    }

    /// `cap` is the one that the user gave.
    pub fn plan(
        &self,
        plain: &PlaytestPlan,
        cap: Option<u32>,
        seat: impl Fn(BuiltInBot) -> Bot,
    ) -> Option<SkillPlan> {
        let [skilled, weaker] = self.bots()?.map(seat);
        Some(SkillPlan {
            rounds: self.skill_games.unwrap_or(plain.games.min(limits::SKILL_GAMES)),
            seed: plain.seed,
            threads: plain.threads,
            cap: cap.unwrap_or(limits::SKILL_CAP),
            ..SkillPlan::new(&plain.game, Arc::new(skilled), Arc::new(weaker))
        })
    }
}
