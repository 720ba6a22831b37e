//! A skill test for scripts.

use playtest::{MatchResults, RewardDifference, RewardTest, SkillVerdict};
use serde_json::{Value, json};

use super::SkillReport;
use crate::json::{counted, estimate};
use crate::variant::Variant;

fn variant(variant: &Variant, results: &MatchResults, test: Option<&RewardTest>) -> Value {
    let (plan, games) = (&results.plan, results.games());
    let sides = results.wins_by_side.iter().enumerate().map(|(team, &wins)| {
        let players =
            variant.players().filter(|(player, _)| plan.game.equipment().side(*player).team == team);
        let names: Vec<_> = players.map(|(_, name)| name).collect();
        json!({"players": names, "wins": counted(wins, results.rounds())})
    });
    json!({
        "variant": variant.letter,
        "bot": plan.skilled.name(),
        "opponent": plan.weaker.name(),
        "cap": plan.cap,
        "games": games,
        "wins": counted(results.wins(), games),
        "losses": counted(results.losses, games),
        "draws": counted(results.draws, games),
        "capped": counted(results.capped, games),
        "decided_wins": results.decided_share().map(estimate),
        "luck": estimate(results.luck()),
        "reward": results.reward().map(estimate),
        "p": test.map(|test| test.p_value),
        "real": test.is_some_and(|test| test.is_significant),
        "sides": sides.collect::<Vec<_>>(),
    })
}

impl SkillReport<'_> {
    pub fn json(&self) -> Value {
        let variants = self.matches().zip(&self.tests.rewards);
        let variants = variants.map(|((it, results), test)| variant(it, results, test.as_ref()));
        json!({
            "variants": variants.collect::<Vec<_>>(),
            "differences": self.tests.differences.iter().map(|each| self.difference(each)).collect::<Vec<_>>(),
            "skilled_play": Value::from_iter(self.play.comparison_json()),
        })
    }

    fn difference(&self, difference: &RewardDifference) -> Value {
        let verdict = match difference.verdict {
            SkillVerdict::MoreThought => "more_thought",
            SkillVerdict::MoreLuck => "more_luck",
            SkillVerdict::FewerDraws => "fewer_draws",
            SkillVerdict::MoreDraws => "more_draws",
            SkillVerdict::Noise => "noise",
            SkillVerdict::OpponentTooWeak => "opponent_too_weak",
            SkillVerdict::TooManyCapped => "too_many_capped",
            SkillVerdict::NoBetterPlayer => "no_better_player",
        };
        json!({
            "variant": self.play.variants[difference.variant].letter,
            "against": self.play.variants[0].letter,
            "gap": estimate(difference.gap),
            "p": difference.p_value,
            "real": difference.is_significant,
            "verdict": verdict,
        })
    }
}
