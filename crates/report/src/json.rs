//! The report for scripts. It has the same shape for one variant as for many.

use playtest::{Difference, Distribution, Estimate, Lead, Quantity, Results};
use rules_check::{GameOption, Sort};
use serde_json::{Map, Value, json};

use crate::Report;
use crate::variant::{Variant, overlays};

/// An option's value as a truth, a number or a word.
pub fn option_as_json(option: &GameOption, value: i32) -> Value {
    match option.sort {
        Sort::Truth => json!(value != 0),
        Sort::Number => json!(value),
        _ => json!(option.show(value)),
    }
}

fn estimate(estimate: Estimate) -> Value {
    let (low, high) = estimate.interval.unzip();
    json!({"value": estimate.value, "low": low, "high": high})
}

fn counted(games: u64, among: u64) -> Value {
    json!({"games": games, "share": estimate(Estimate::share(games, among))})
}

fn spread(values: &Distribution) -> Value {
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
    let seat = |player: usize| {
        let places: Vec<_> =
            results.places[player].iter().map(|&games| counted(games, results.games())).collect();
        json!({"bot": results.plan.seats[player].name(), "places": places})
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
            "turns": spread(&results.turns),
            "throws": spread(&results.throws),
            "actions": spread(&results.actions),
        },
        "seats": keyed(variant.players().map(|(player, name)| (name, seat(player)))),
        "draws": counted(results.draws, results.games()),
        "capped": counted(results.capped, results.games()),
        "real_choices": spread(&results.real_choices),
        "real_choice_share": results.real_choice_share().map(estimate),
        "measures": keyed(variant.measures().map(|(name, values)| (name, spread(values)))),
        "sample": results.effects.games,
        "paragraphs": keyed(paragraphs),
    })
}

impl Report<'_> {
    /// `seconds` is how long the games took.
    pub fn json(&self, seconds: f64) -> Value {
        let all = || self.variants.iter().map(|variant| variant.results);
        json!({
            "games": all().map(Results::games).sum::<u64>(),
            "actions": all().map(|results| results.actions.total()).sum::<u64>(),
            "seconds": seconds,
            "interrupted": all().any(Results::was_interrupted),
            "variants": self.variants.iter().map(variant).collect::<Vec<_>>(),
            "differences": self.findings.differences.iter().map(|each| self.difference(each)).collect::<Vec<_>>(),
            "leads": self.findings.leads.iter().map(|each| self.lead_json(each)).collect::<Vec<_>>(),
        })
    }

    fn difference(&self, difference: &Difference) -> Value {
        let first = &self.variants[0];
        let (quantity, subject) = match difference.quantity {
            Quantity::Turns => ("turns", None),
            Quantity::Throws => ("throws", None),
            Quantity::RealChoices => ("real_choice_share", None),
            Quantity::Draws => ("draws", None),
            Quantity::Capped => ("capped", None),
            Quantity::Wins(player) => ("wins", Some(first.game().player_name(player))),
            Quantity::Measure(measure) => {
                ("measure", Some(first.game().rulebook().measures[measure].as_str()))
            }
        };
        json!({
            "variant": self.variants[difference.variant].letter,
            "against": first.letter,
            "quantity": quantity,
            "subject": subject,
            "gap": estimate(difference.gap),
            "p": difference.chance,
            "real": difference.is_real,
        })
    }

    fn lead_json(&self, lead: &Lead) -> Value {
        let variant = &self.variants[lead.variant];
        json!({
            "variant": variant.letter,
            "most": variant.game().player_name(lead.most),
            "least": variant.game().player_name(lead.least),
            "p": lead.chance,
            "real": lead.is_real,
        })
    }
}
