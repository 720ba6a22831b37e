//! What a skill test found, in sentences.

use i18n::tr;
use playtest::{MatchResults, Metric, RewardDifference, RewardTest, SkillVerdict};

use super::SkillReport;
use crate::numbers::FigureUnit;
use crate::prose::Passage;

impl SkillReport<'_> {
    pub fn verdicts(&self) -> Vec<Passage> {
        let played = self.matches().zip(&self.tests.rewards).filter(|((_, results), _)| results.games() > 0);
        let rewards =
            played.map(|((it, results), test)| self.play.about(it) + &self.reward(results, test.as_ref()));
        let mut passages = vec![
            (tr!(self.language, "skill-pays"), rewards.collect()),
            (
                tr!(self.language, "skill-luck-or-thought"),
                self.tests.differences.iter().map(|each| self.reward_difference(each)).collect(),
            ),
        ];
        passages.extend((1..self.play.variants.len()).map(|variant| self.skilled_play(variant)));
        passages.push((
            tr!(self.language, "skill-seats"),
            self.play.tests.advantages.iter().map(|each| self.play.advantage(each)).collect(),
        ));
        passages.retain(|(_, sentences)| !sentences.is_empty());
        passages
    }

    fn reward(&self, results: &MatchResults, test: Option<&RewardTest>) -> String {
        let (Some(test), Some(reward)) = (test, results.reward()) else {
            return tr!(self.language, "skill-weaker-always-wins");
        };
        let Some(wins) = results.decided_share() else { return tr!(self.language, "skill-none-decided") };
        let answer = match (test.is_significant, reward.value > 0.0) {
            (true, true) => "skill-pays-yes",
            (true, false) => "skill-pays-no",
            (false, _) => "skill-pays-unproven",
        };
        let [wins, luck] =
            [wins, results.luck()].map(|it| self.play.numbers.estimate(it, FigureUnit::Share).0);
        let id = if results.decided() < results.games() { "skill-wins-of-decided" } else { "skill-wins" };
        [tr!(self.language, answer), tr!(self.language, id, wins = wins, luck = luck)].join(" ")
    }

    fn reward_difference(&self, difference: &RewardDifference) -> String {
        let is_solo = [0, difference.variant].iter().all(|&it| self.results.matches[it].plan.is_solo());
        let claim = |id| self.play.about_pair(id, difference.variant);
        let cannot_tell = |reason| {
            [claim("skill-cannot-tell"), tr!(self.language, reason, reader = self.play.reader.selector())]
                .join(" ")
        };
        let verdict = match difference.verdict {
            SkillVerdict::MoreThought => claim("skill-more-thought"),
            SkillVerdict::MoreLuck => claim("skill-more-luck"),
            SkillVerdict::FewerDraws => claim("skill-fewer-draws"),
            SkillVerdict::MoreDraws => claim("skill-more-draws"),
            SkillVerdict::Noise => cannot_tell("skill-noise"),
            SkillVerdict::OpponentTooWeak if is_solo => cannot_tell("skill-too-easy"),
            SkillVerdict::OpponentTooWeak => cannot_tell("skill-opponent-too-weak"),
            SkillVerdict::TooManyCapped => cannot_tell("skill-too-many-capped"),
            SkillVerdict::NoBetterPlayer => cannot_tell("skill-no-better-player"),
        };
        let rounded =
            |value| self.play.numbers.rounded_for_gap(value, difference.gap.value, FigureUnit::Share);
        let [was, is] = difference.values.map(rounded);
        [verdict, tr!(self.language, "skill-rewards", is = is, was = was)].join(" ")
    }

    fn skilled_play(&self, variant: usize) -> Passage {
        let is_capped = self.tests.capped_lengths.contains(&variant);
        let mut sentences = self.play.against_first(variant, |metric| metric != Metric::Turns || !is_capped);
        sentences.extend(is_capped.then(|| tr!(self.language, "skill-lengths-capped")));
        (self.play.about_pair("skill-against", variant), sentences)
    }
}
