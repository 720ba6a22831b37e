//! The examples that the sentences carry.

use serde_yaml::{Mapping, Value};

use super::{assert_none, game, load};
use crate::Recipe;
use crate::data::{COLLECTIONS, Pattern};
use crate::overlay::Overlay;

fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Sequence(items) => items.iter().flat_map(words).collect(),
        Value::Number(number) => vec![number.to_string()],
        _ => value.as_str().unwrap().split(' ').map(String::from).collect(),
    }
}

/// A general sentence is tried on the games that its examples name.
fn games_of(pattern: &Pattern, all: Vec<String>) -> Vec<String> {
    let mut games = if pattern.only.is_empty() { all } else { pattern.only.clone() };
    games.extend(pattern.examples.iter().filter_map(|example| example.get("on")).flat_map(words));
    games.sort();
    games.dedup();
    games
}

/// Whether it fails without the rule.
fn try_example(game: &interpreter::Game, id: &str, example: &Mapping) -> Result<bool, String> {
    let mut example = example.clone();
    let blanks = example.remove("blanks").and_then(|it| it.as_mapping().cloned()).unwrap_or_default();
    let blanks = blanks.iter().map(|(name, values)| (words(name).concat(), words(values))).collect();
    let recipe = Recipe { sentence: id.into(), blanks, ..Recipe::default() };
    let mut overlay = Overlay::new(game, "mine", &recipe).map_err(|error| error.to_string())?;
    overlay.file.add[0].examples.push(example);
    let book = load(&game.rulebook().ruleset.name, &[("mine".into(), overlay.yaml())], &[])?.rulebook;
    let example = &book.ruleset.paragraphs.iter().find(|it| it.name.value == "mine").unwrap().examples[0];
    match examples::try_example(&book, example, &[]).problems.first() {
        Some(problem) => Err(format!("{} {:?}", problem.message, problem.help)),
        None => Ok(!examples::try_example(game.rulebook(), example, &[]).holds()),
    }
}

#[test]
fn each_sentence_takes_effect_on_each_of_its_games() {
    let (mut failures, mut games) = (Vec::new(), std::collections::BTreeMap::new());
    for collection in COLLECTIONS.iter() {
        for pattern in collection.groups.iter().flat_map(|group| &group.sentences) {
            let names = games_of(pattern, collection.games.keys().cloned().collect());
            assert!(!names.is_empty(), "`{}` is tried on no game", pattern.id);
            for name in names {
                let (game, mut takes_effect) = (games.entry(name.clone()).or_insert_with(|| game(&name)), false);
                let is_for = |example: &&Mapping| example.get("on").is_none_or(|on| words(on).contains(&name));
                for example in pattern.examples.iter().filter(is_for) {
                    match try_example(game, &pattern.id, example) {
                        Ok(needs_rule) => takes_effect |= needs_rule,
                        Err(why) => failures.push(format!("{} on {name}, {:?}: {why}", pattern.id, example.get("play"))),
                    }
                }
                if !takes_effect {
                    failures.push(format!("{} on {name}: no example needs the rule", pattern.id));
                }
            }
        }
    }
    assert_none(&failures);
}
