//! What a report says in words. The Slovak keeps names in the nominative and numbers after a colon, where
//! neither needs an ending.

use playtest::{Metric, MetricDifference, SeatAdvantage};

use crate::PlaytestReport;
use crate::numbers::FigureUnit;
use crate::variant::{Variant, one_line};

/// A heading, and its sentences.
pub(crate) type Passage = (String, Vec<String>);

impl PlaytestReport<'_> {
    /// What was played, and by whom.
    pub(crate) fn describe(&self, variant: &Variant) -> String {
        let (plan, label) = (&variant.results.plan, &variant.label);
        let names: Vec<_> = plan.seats.iter().map(|seat| one_line(seat.name())).collect();
        let seats = if names.iter().all(|name| *name == names[0]) {
            format!("all={}", names[0])
        } else {
            let seats = variant.players().map(|(player, name)| format!("{name}={}", names[player.index()]));
            seats.collect::<Vec<_>>().join(" ")
        };
        let (games, seed) = (self.numbers.whole(variant.results.games()), plan.seed);
        let noun = if variant.results.games() == 1 { "game" } else { "games" };
        self.pick(
            format!("{label}: {games} {noun}, seed {seed}, seats {seats}"),
            format!("{label}: počet hier {games}, --seed {seed}, hráči {seats}"),
        )
    }

    /// What a reader must know before trusting the figures.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for variant in &self.variants {
            let (results, whole) = (variant.results, |number| self.numbers.whole(number));
            let about = self.about(variant);
            let (games, planned) = (whole(results.games()), whole(results.plan.games));
            if results.was_interrupted() {
                warnings.push(self.pick(
                    format!("{about}Interrupted after {games} of {planned} games."),
                    format!("{about}Prerušené. Dohrané hry: {games} z {planned}."),
                ));
            }
            let (capped, cap) = (whole(results.capped), whole(results.plan.cap.into()));
            if results.capped > 0 {
                warnings.push(self.pick(
                    format!(
                        "{about}{capped} of {games} games had not ended at the cap of {cap} actions. They count \
                         as they stood then, so the true lengths are greater."
                    ),
                    format!(
                        "{about}Hry zastavené na limite akcií ({cap}): {capped} z {games}. Rátajú sa tak, ako \
                         vtedy stáli, takže skutočné dĺžky sú väčšie."
                    ),
                ));
            }
        }
        warnings
    }

    /// How to read the figures.
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut samples: Vec<_> = self.variants.iter().map(|it| it.results.paragraph_stats.games).collect();
        if samples.iter().all(|games| *games == samples[0]) {
            samples.truncate(1);
        }
        let sample = samples.iter().map(|&games| self.numbers.whole(games)).collect::<Vec<_>>().join(", ");
        let method = self.pick(
            "Brackets hold 95% confidence intervals. Luck alone makes at most one report in 20 call anything real.",
            "V zátvorkách sú 95 % intervaly spoľahlivosti. Náhodu označí za skutočný rozdiel najviac jedna správa z 20.",
        );
        let paragraphs = match samples[..] {
            [0] => self
                .pick(
                    "No game was replayed to count paragraphs.",
                    "Ako často sa uplatnili paragrafy, sa nezisťovalo.",
                )
                .into(),
            _ => self.pick(
                format!("Paragraphs were counted in the first {sample} of the games."),
                format!("Uplatnenie paragrafov sa zisťovalo na vzorke hier ({sample})."),
            ),
        };
        let pairs = self.is_comparison().then_some(self.pick(
            "Variants are compared game by game, so a difference can be real where brackets overlap.",
            "Varianty sa porovnávajú hru po hre, takže rozdiel môže byť skutočný, aj keď sa intervaly prekrývajú.",
        ));
        [method].into_iter().chain(pairs).map(String::from).chain([paragraphs]).collect()
    }

    /// Which differences are real, and which are noise.
    pub(crate) fn verdicts(&self) -> Vec<Passage> {
        let mut passages: Vec<_> =
            (1..self.variants.len()).map(|it| self.against_first(it, |_| true)).collect();
        let advantages = self.tests.advantages.iter().map(|advantage| self.advantage(advantage)).collect();
        passages
            .push((self.pick("Do the seats win equally?", "Vyhrávajú všetci rovnako?").into(), advantages));
        passages.retain(|(_, sentences)| !sentences.is_empty());
        passages
    }

    /// How a later variant differs from the first, in the metrics that are shown.
    pub(crate) fn against_first(&self, index: usize, is_shown: impl Fn(Metric) -> bool) -> Passage {
        let differences =
            self.tests.differences.iter().filter(|each| each.variant == index && is_shown(each.metric));
        let (real, noise): (Vec<_>, Vec<_>) = differences.partition(|each| each.is_significant);
        let mut sentences: Vec<_> = real.iter().map(|each| self.significant(each)).collect();
        if !noise.is_empty() {
            let noise = noise.iter().map(|each| self.metric(each.metric)).collect::<Vec<_>>().join(", ");
            sentences.push(self.pick(
                format!("Noise, as far as these games can tell: {noise}."),
                format!("Podľa týchto hier môže ísť len o náhodu: {noise}."),
            ));
        }
        let (first, variant, against) =
            (&self.variants[0], &self.variants[index], self.pick("against", "oproti"));
        (format!("{} ({}) {against} {}", variant.letter, variant.label, first.letter), sentences)
    }

    fn metric(&self, metric: Metric) -> String {
        let words = &self.variants[0].words;
        match metric {
            Metric::Turns => self.pick("length in turns", "dĺžka v ťahoch").into(),
            Metric::Throws => self.pick("length in throws", "dĺžka v hodoch").into(),
            Metric::RealChoices => self.pick("moves not forced", "nevynútené ťahy").into(),
            Metric::Draws => self.pick("draws", "remízy").into(),
            Metric::Capped => self.pick("capped games", "zastavené hry").into(),
            Metric::Wins(player) => {
                let player = words.player(player);
                self.pick(format!("wins of {player}"), format!("výhry ({player})"))
            }
            Metric::Measure(measure) => words.word(&words.game.rulebook().measures[measure]),
        }
    }

    fn significant(&self, difference: &MetricDifference) -> String {
        let MetricDifference { metric, values: [old, new], gap, .. } = *difference;
        let unit = if metric.is_share() { FigureUnit::Share } else { FigureUnit::Mean };
        let [was, is] = [old, new].map(|value| self.numbers.rounded_for_gap(value, gap.value, unit));
        let way = |more, less| if new > old { more } else { less };
        let change = (gap.value / old).abs();
        let change = self.numbers.percent(change, usize::from(change < 0.1));
        let (name, often) =
            (self.metric(metric), self.pick(way("more", "less"), way("častejšie", "zriedkavejšie")));
        let claim = match metric {
            Metric::Turns | Metric::Throws => {
                let units = match metric {
                    Metric::Turns => self.pick("turns", "ťahoch"),
                    _ => self.pick("throws", "hodoch"),
                };
                self.pick(
                    format!("games are {change} {} in {units}", way("longer", "shorter")),
                    format!("hry sú v {units} o {change} {}", way("dlhšie", "kratšie")),
                )
            }
            Metric::RealChoices => self
                .pick(format!("a move is a real choice {often} often"), format!("hráč má {often} na výber")),
            Metric::Draws | Metric::Capped => {
                self.pick(format!("{name} are {often} common"), format!("{name} sú {often}"))
            }
            Metric::Wins(player) => {
                let player = self.variants[0].words.player(player);
                self.pick(format!("{player} wins {often} often"), format!("{player} vyhráva {often}"))
            }
            Metric::Measure(_) => self.pick(
                format!("the mean of “{name}” is {}", way("higher", "lower")),
                format!("veličina „{name}“ je v priemere {}", way("vyššia", "nižšia")),
            ),
        };
        self.pick(
            format!("Real: {claim}, {is} against {was}."),
            format!("Skutočný rozdiel: {claim}, {is} oproti {was}."),
        )
    }

    pub(crate) fn advantage(&self, advantage: &SeatAdvantage) -> String {
        let variant = &self.variants[advantage.variant];
        let shares = [advantage.most, advantage.least]
            .map(|player| variant.results.share(variant.results.wins(player)));
        let [high, low] = shares.map(|share| self.numbers.estimate(share, FigureUnit::Share).0);
        let [most, least] = [advantage.most, advantage.least].map(|player| variant.words.player(player));
        let about = self.about(variant);
        let sentence = match advantage.is_significant {
            true => self.pick(
                format!("No. The lead of {most} over {least} is real: {high} against {low}."),
                format!("Nie. Rozdiel je skutočný: {most} {high}, {least} {low}."),
            ),
            false => self.pick(
                format!("They may. The widest gap could be noise: {most} {high}, {least} {low}."),
                format!("Možno áno. Aj najväčší rozdiel môže byť náhoda: {most} {high}, {least} {low}."),
            ),
        };
        about + &sentence
    }
}
