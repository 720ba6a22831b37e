//! The report for scripts. It has the same shape for one variant as for many.

use interpreter::Player;
use notation::Notation;
use playtest::{Distribution, Metric, MetricDifference, Results, SeatAdvantage, SkillComparison, Statistic};
use rules_ir::{GameOption, Type};
use serde_json::{Map, Value, json};

use crate::PlaytestReport;
use crate::variant::{Variant, overlays};

/// An option's value as a truth, a number or a word.
pub fn option_as_json(option: &GameOption, value: i32) -> Value {
    match option.ty {
        Type::Truth => json!(value != 0),
        Type::Number => json!(value),
        _ => json!(option.show(value)),
    }
}

pub(crate) fn estimate(estimate: Statistic) -> Value {
    let (low, high) = estimate.interval.unzip();
    json!({"value": estimate.value, "low": low, "high": high})
}

pub(crate) fn counted(games: u64, among: u64) -> Value {
    json!({"games": games, "share": estimate(Statistic::share(games, among))})
}

fn summary(values: &Distribution) -> Value {
    if values.games() == 0 {
        return Value::Null;
    }
    json!({
        "mean": estimate(values.mean()),
        "median": estimate(values.quantile(0.5)),
        "p90": estimate(values.quantile(0.9)),
        "p99": estimate(values.quantile(0.99)),
        "min": values.min(),
        "max": values.max(),
        "histogram": values.counts().collect::<Vec<_>>(),
    })
}

fn keyed<K: Into<String>>(entries: impl Iterator<Item = (K, Value)>) -> Map<String, Value> {
    entries.map(|(key, value)| (key.into(), value)).collect()
}

fn variant(variant: &Variant) -> Value {
    let (results, game, book) = (variant.results, variant.game(), variant.game().rulebook());
    let options = book.options.iter().zip(game.options());
    let seat = |player: Player| {
        let places: Vec<_> =
            results.places[player.index()].iter().map(|&games| counted(games, results.games())).collect();
        json!({"bot": results.plan.seats[player.index()].name(), "places": places})
    };
    let paragraphs = variant.paragraphs().map(|(paragraph, moments)| {
        let (paragraph, seen) =
            (&book.ruleset.paragraphs[paragraph], counted(moments.reaching(1), moments.games()));
        (
            &paragraph.name.value,
            json!({"id": paragraph.id.value, "mean": estimate(moments.mean()), "seen": seen}),
        )
    });
    json!({
        "variant": variant.letter,
        "label": variant.label,
        "game": book.ruleset.name,
        "with": overlays(game).collect::<Vec<_>>(),
        "set": keyed(options.map(|(option, &value)| (&option.name, option_as_json(option, value)))),
        "seed": results.plan.seed,
        "cap": results.plan.cap,
        "games": results.games(),
        "length": {
            "turns": summary(&results.turns),
            "throws": summary(&results.throws),
            "actions": summary(&results.actions),
        },
        "seats": keyed(variant.players().map(|(player, name)| (name, seat(player)))),
        "draws": counted(results.draws, results.games()),
        "capped": counted(results.capped, results.games()),
        "real_choices": summary(&results.real_choices),
        "real_choice_share": results.real_choice_share().map(estimate),
        "measures": keyed(variant.measures().map(|(name, values)| (name, summary(values)))),
        "sample": results.paragraph_stats.games,
        "paragraphs": keyed(paragraphs),
    })
}

impl PlaytestReport<'_> {
    /// `seconds` is how long the games took.
    pub fn json(&self, seconds: f64) -> Value {
        let all = || self.variants.iter().map(|variant| variant.results);
        let skill = self.skill.as_ref().map(|skill| skill.results);
        let skilled_play = skill.iter().flat_map(|skill| &skill.skilled_play.variants);
        let mut report = json!({
            "games": all().map(Results::games).sum::<u64>() + skill.map_or(0, SkillComparison::games),
            "actions": all().map(|it| it.actions.total()).sum::<u64>() + skill.map_or(0, SkillComparison::actions),
            "seconds": seconds,
            "interrupted": all().chain(skilled_play).any(Results::was_interrupted),
        });
        for (key, value) in self.comparison_json() {
            report[key] = value;
        }
        if let Some(skill) = &self.skill {
            report["skill"] = skill.json();
        }
        report
    }

    /// The variants and their tests, each with its key.
    pub(crate) fn comparison_json(&self) -> [(&'static str, Value); 3] {
        [
            ("variants", self.variants.iter().map(variant).collect()),
            ("differences", self.tests.differences.iter().map(|each| self.difference(each)).collect()),
            ("leads", self.tests.advantages.iter().map(|each| self.advantage_json(each)).collect()),
        ]
    }

    fn difference(&self, difference: &MetricDifference) -> Value {
        let first = &self.variants[0];
        let (metric, subject) = match difference.metric {
            Metric::Turns => ("turns", None),
            Metric::Throws => ("throws", None),
            Metric::RealChoices => ("real_choice_share", None),
            Metric::Draws => ("draws", None),
            Metric::Capped => ("capped", None),
            Metric::Wins(player) => ("wins", Some(first.game().player_name(player))),
            Metric::Measure(measure) => ("measure", Some(first.game().rulebook().measures[measure].as_str())),
        };
        json!({
            "variant": self.variants[difference.variant].letter,
            "against": first.letter,
            "quantity": metric,
            "subject": subject,
            "gap": estimate(difference.gap),
            "p": difference.p_value,
            "real": difference.is_significant,
        })
    }

    fn advantage_json(&self, advantage: &SeatAdvantage) -> Value {
        let variant = &self.variants[advantage.variant];
        json!({
            "variant": variant.letter,
            "most": variant.game().player_name(advantage.most),
            "least": variant.game().player_name(advantage.least),
            "p": advantage.p_value,
            "real": advantage.is_significant,
        })
    }
}
