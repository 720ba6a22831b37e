//! What a skill test found, in sentences.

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
            (self.pick("Does skill pay?", "Oplatí sa rozmýšľať?").into(), rewards.collect()),
            (
                self.pick("More luck or more thought?", "Viac šťastia, alebo viac rozmýšľania?").into(),
                self.tests.differences.iter().map(|each| self.reward_difference(each)).collect(),
            ),
        ];
        passages.extend((1..self.play.variants.len()).map(|variant| self.skilled_play(variant)));
        passages.push((
            self.pick(
                "Under skilled play, do the seats win equally?",
                "Vyhrávajú dobrí hráči všetci rovnako?",
            )
            .into(),
            self.play.tests.advantages.iter().map(|each| self.play.advantage(each)).collect(),
        ));
        passages.retain(|(_, sentences)| !sentences.is_empty());
        passages
    }

    fn reward(&self, results: &MatchResults, test: Option<&RewardTest>) -> String {
        let (Some(test), Some(reward)) = (test, results.reward()) else {
            let sentence = self.pick(
                "These games cannot tell: the weaker player wins every one.",
                "Z týchto hier sa to nedá povedať: slabší hráč vyhráva každú.",
            );
            return sentence.into();
        };
        let Some(wins) = results.decided_share() else {
            let sentence = self.pick(
                "These games cannot tell: none had a single winner.",
                "Z týchto hier sa to nedá povedať: žiadna nemala jediného víťaza.",
            );
            return sentence.into();
        };
        let answer = match (test.is_significant, reward.value > 0.0) {
            (true, true) => self.pick("Yes.", "Áno."),
            (true, false) => {
                self.pick("No, this bot does worse than luck.", "Nie, tento bot je horší než šťastie.")
            }
            (false, _) => self.pick("Not as far as these games can tell.", "Tieto hry to nepreukázali."),
        };
        let [wins, luck] =
            [wins, results.luck()].map(|it| self.play.numbers.estimate(it, FigureUnit::Share).0);
        let games = match results.decided() < results.games() {
            true => self.pick("the decided games", "rozhodnutých hier"),
            false => self.pick("the games", "hier"),
        };
        self.pick(
            format!("{answer} The better player wins {wins} of {games}, where luck alone would win {luck}."),
            format!("{answer} Lepší hráč vyhráva {wins} {games}, len šťastím by vyhral {luck}."),
        )
    }

    fn reward_difference(&self, difference: &RewardDifference) -> String {
        let (a, b) = (&self.play.variants[0].letter, &self.play.variants[difference.variant].letter);
        let label = &self.play.variants[difference.variant].label;
        let is_solo = [0, difference.variant].iter().all(|&it| self.results.matches[it].plan.is_solo());
        let cannot_tell = |english, slovak| {
            self.pick(
                format!("These games cannot tell whether {b} ({label}) rewards skill more or less than {a}. {english}"),
                format!("Z týchto hier sa nedá povedať, či {b} ({label}) odmeňuje um viac alebo menej než {a}. {slovak}"),
            )
        };
        let claim = match difference.verdict {
            SkillVerdict::MoreThought => self.pick(
                format!("More thought: skill counts for more in {b} ({label}) than in {a}."),
                format!("Viac rozmýšľania: v {b} ({label}) záleží na ume viac než v {a}."),
            ),
            SkillVerdict::MoreLuck => self.pick(
                format!("More luck: skill counts for less in {b} ({label}) than in {a}."),
                format!("Viac šťastia: v {b} ({label}) záleží na ume menej než v {a}."),
            ),
            SkillVerdict::FewerDraws => self.pick(
                format!(
                    "Fewer draws: mostly for that reason, skill counts for more in {b} ({label}) than in {a}."
                ),
                format!("Menej remíz: najmä preto v {b} ({label}) záleží na ume viac než v {a}."),
            ),
            SkillVerdict::MoreDraws => self.pick(
                format!(
                    "More draws: mostly for that reason, skill counts for less in {b} ({label}) than in {a}."
                ),
                format!("Viac remíz: najmä preto v {b} ({label}) záleží na ume menej než v {a}."),
            ),
            SkillVerdict::Noise => cannot_tell(
                "The gap could be noise; --skill-games plays more.",
                "Rozdiel môže byť náhoda; viac hier zahrá --skill-games.",
            ),
            SkillVerdict::OpponentTooWeak if is_solo => cannot_tell(
                "The better player wins nearly all games in both.",
                "Lepší hráč vyhráva v oboch takmer všetky hry.",
            ),
            SkillVerdict::OpponentTooWeak => cannot_tell(
                "The better player wins nearly all games in both, so this opponent is too weak. Name a stronger \
                 one with --opponent BOT.",
                "Lepší hráč vyhráva v oboch takmer všetky hry, takže tento súper je príliš slabý. Silnejšieho \
                 určí --opponent BOT.",
            ),
            SkillVerdict::TooManyCapped => cannot_tell(
                "Too many were stopped at the cap; --cap raises it.",
                "Priveľa hier sa zastavilo na limite; zvýši ho --cap.",
            ),
            SkillVerdict::NoBetterPlayer => cannot_tell(
                "This bot beats luck in neither; name a stronger one with --skill=BOT.",
                "Tento bot nie je ani v jednom lepší než šťastie; silnejšieho určí --skill=BOT.",
            ),
        };
        let rounded =
            |value| self.play.numbers.rounded_for_gap(value, difference.gap.value, FigureUnit::Share);
        let [was, is] = difference.values.map(rounded);
        self.pick(
            format!("{claim} The reward of skill is {is} against {was}."),
            format!("{claim} Prínos umu je {is} oproti {was}."),
        )
    }

    fn skilled_play(&self, variant: usize) -> Passage {
        let (heading, mut sentences) = self.play.against_first(variant, |metric| {
            metric != Metric::Turns || !self.tests.capped_lengths.contains(&variant)
        });
        if self.tests.capped_lengths.contains(&variant) {
            let sentence = self.pick(
                "The lengths cannot be compared, because too many games were stopped at the cap.",
                "Dĺžky sa nedajú porovnať, lebo priveľa hier sa zastavilo na limite.",
            );
            sentences.push(sentence.into());
        }
        (self.pick(format!("Under skilled play, {heading}"), format!("Dobrí hráči: {heading}")), sentences)
    }
}
