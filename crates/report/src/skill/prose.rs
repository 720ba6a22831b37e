//! What a skill test played, and how to read it.

use i18n::tr;

use super::SkillReport;

impl SkillReport<'_> {
    /// Who played, and how much. The variants of one run have this in common.
    pub fn describe(&self) -> String {
        let Some(first) = self.results.matches.first() else { return String::new() };
        let [skilled, weaker] =
            [&first.plan.skilled, &first.plan.weaker].map(|it| self.play.bot_name(it.name()));
        let (count, cap, whole) = (first.rounds(), first.plan.cap, |number| self.play.numbers.whole(number));
        let is_solo = self.results.matches.iter().all(|it| it.plan.is_solo());
        let id = if is_solo { "skill-played-alone" } else { "skill-played" };
        let played =
            tr!(self.language, id, skilled = skilled, weaker = weaker, count = count, games = whole(count));
        [played, tr!(self.language, "skill-cap", count = cap, cap = whole(cap.into()))].join(" ")
    }

    /// What a reader must know before trusting the figures.
    pub fn warnings(&self) -> Vec<String> {
        let (mut warnings, whole) = (Vec::new(), |number| self.play.numbers.whole(number));
        if let Some(first) = self.results.matches.first().filter(|it| it.rounds() < it.plan.rounds) {
            let (games, count) = (whole(first.rounds()), first.plan.rounds);
            warnings.push(tr!(
                self.language,
                "skill-interrupted",
                games = games,
                planned = whole(count),
                count = count
            ));
        }
        for (variant, results) in self.matches() {
            let mut warn = |id, capped, games| {
                if capped > 0 {
                    let warning =
                        tr!(self.language, id, capped = whole(capped), games = whole(games), count = games);
                    warnings.push(self.play.about(variant) + &warning);
                }
            };
            let capped = results.capped + results.weaker_capped;
            match results.plan.is_solo() {
                true => warn("skill-capped-alone", capped, 2 * results.games()),
                false => warn("skill-capped-matches", capped, results.games()),
            }
            warn("skill-capped-play", variant.results.capped, variant.results.games());
        }
        warnings
    }

    /// How to read the figures.
    pub fn notes(&self) -> Vec<String> {
        let matches = &self.results.matches;
        let solo = matches.iter().any(|it| it.plan.is_solo()).then_some("skill-note-alone");
        let sides =
            matches.iter().any(|it| it.plan.sides() != matches[0].plan.sides()).then_some("skill-note-sides");
        ["skill-note-reward"].into_iter().chain(solo).chain(sides).map(|id| tr!(self.language, id)).collect()
    }
}
