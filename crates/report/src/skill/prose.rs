//! What a skill test played, and how to read it.

use super::SkillReport;
use crate::variant::one_line;

impl SkillReport<'_> {
    /// Who played, and how much. The variants of one run have this in common.
    pub fn describe(&self) -> String {
        let Some(first) = self.results.matches.first() else { return String::new() };
        let [skilled, weaker] = [&first.plan.skilled, &first.plan.weaker].map(|it| one_line(it.name()));
        let [games, cap] =
            [first.rounds(), first.plan.cap.into()].map(|number| self.play.numbers.whole(number));
        let noun = if first.rounds() == 1 { "game" } else { "games" };
        let seatings = match self.results.matches.iter().all(|it| it.plan.is_solo()) {
            true => self.pick(
                format!("{skilled} is the better player, and {weaker} the weaker one. Each plays {games} {noun} alone."),
                format!("lepší hráč je {skilled}, slabší je {weaker}. Každý hrá sám (počet hier: {games})."),
            ),
            false => self.pick(
                format!(
                    "{skilled} is the better player, and plays {games} {noun} on each side against {weaker}. \
                     Skilled play is {games} {noun} with {skilled} in every seat."
                ),
                format!(
                    "lepší hráč je {skilled} a hrá postupne za každú stranu, za ostatné hrá {weaker}. V časti \
                     „Dobrí hráči“ hrá {skilled} za všetkých. Počet hier v každom obsadení: {games}."
                ),
            ),
        };
        self.pick(
            format!("Skill: {seatings} The cap is {cap} actions."),
            format!("Um: {seatings} Limit akcií: {cap}."),
        )
    }

    /// What a reader must know before trusting the figures.
    pub fn warnings(&self) -> Vec<String> {
        let (mut warnings, whole) = (Vec::new(), |number| self.play.numbers.whole(number));
        if let Some(first) = self.results.matches.first().filter(|it| it.rounds() < it.plan.rounds) {
            let (games, planned) = (whole(first.rounds()), whole(first.plan.rounds));
            warnings.push(self.pick(
                format!("Interrupted after {games} of {planned} games on each side."),
                format!("Prerušené. Dohrané hry v každom obsadení: {games} z {planned}."),
            ));
        }
        for (variant, results) in self.matches() {
            let about = self.play.about(variant);
            let capped = results.capped + results.weaker_capped;
            if capped > 0 && results.plan.is_solo() {
                let (capped, games) = (whole(capped), whole(2 * results.games()));
                warnings.push(self.pick(
                    format!("{about}{capped} of the two players' {games} games had not ended at the cap. They count as not won."),
                    format!("{about}Hry oboch hráčov zastavené na limite: {capped} z {games}. Nerátajú sa ako výhry."),
                ));
            } else if capped > 0 {
                let (capped, games) = (whole(capped), whole(results.games()));
                warnings.push(self.pick(
                    format!(
                        "{about}{capped} of the better player's {games} games were undecided at the cap. In the \
                         reward of skill they count as draws."
                    ),
                    format!(
                        "{about}Hry lepšieho hráča, ktoré boli na limite nerozhodnuté: {capped} z {games}. V prínose \
                         umu sa rátajú ako remízy."
                    ),
                ));
            }
            let (capped, games) = (whole(variant.results.capped), whole(variant.results.games()));
            if variant.results.capped > 0 {
                warnings.push(self.pick(
                    format!(
                        "{about}Under skilled play, {capped} of {games} games had not ended at the cap, so the \
                         true lengths are greater."
                    ),
                    format!(
                        "{about}Hry dobrých hráčov zastavené na limite: {capped} z {games}. Skutočné dĺžky sú \
                         teda väčšie."
                    ),
                ));
            }
        }
        warnings
    }

    /// How to read the figures.
    pub fn notes(&self) -> Vec<String> {
        let matches = &self.results.matches;
        let reward = self.pick(
            "The reward of skill is 0% if the better player wins as often as luck alone would, and 100% if it \
             always wins. Other bots may give other figures.",
            "Prínos umu je 0\u{a0}%, ak lepší hráč vyhráva tak často, ako by vyhrával len šťastím, a 100\u{a0}%, ak \
             vyhráva vždy. S inými botmi môžu čísla vyjsť inak.",
        );
        let solo = matches.iter().any(|it| it.plan.is_solo()).then_some(self.pick(
            "In a game with no opponent, luck alone is how often the weaker player wins.",
            "V hre bez súpera sa za šťastie berie to, ako často vyhráva slabší hráč.",
        ));
        let sides = matches.iter().any(|it| it.plan.sides() != matches[0].plan.sides()).then_some(self.pick(
            "The variants have different numbers of sides, so compare their rewards and not their wins.",
            "Varianty majú rôzny počet strán, preto porovnávajte prínos umu, a nie výhry.",
        ));
        [reward].into_iter().chain(solo).chain(sides).map(String::from).collect()
    }
}
