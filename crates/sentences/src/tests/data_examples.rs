//! The examples that the sentences carry.

use std::collections::BTreeMap;

use interpreter::Game;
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

/// The examples for one game, by their blanks, so that each overlay is loaded once.
fn by_blanks(pattern: &Pattern, game: &String) -> BTreeMap<BTreeMap<String, Vec<String>>, Vec<Mapping>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for mut example in pattern.examples.iter().cloned() {
        let blanks = example.remove("blanks").and_then(|it| it.as_mapping().cloned()).unwrap_or_default();
        let blanks = blanks.iter().map(|(name, values)| (words(name).concat(), words(values))).collect();
        if example.get("on").is_none_or(|on| words(on).contains(game)) {
            groups.entry(blanks).or_default().push(example);
        }
    }
    groups
}

/// All must hold with the rule. Says whether one fails without it.
fn try_examples(game: &Game, recipe: &Recipe, examples: Vec<Mapping>) -> Result<bool, String> {
    let mut overlay = Overlay::new(game, "mine", recipe).map_err(|error| error.to_string())?;
    overlay.file.add[0].examples = examples;
    let book = load(&game.rulebook().ruleset.name, &[("mine".into(), overlay.yaml())], &[])?.rulebook;
    let examples = &book.ruleset.paragraphs.iter().find(|it| it.name.value == "mine").unwrap().examples;
    match examples.iter().flat_map(|it| examples::try_example(&book, it, &[]).problems).next() {
        Some(problem) => Err(format!("{} {:?}", problem.message, problem.help)),
        None => Ok(examples.iter().any(|it| !examples::try_example(game.rulebook(), it, &[]).holds())),
    }
}

#[test]
fn each_sentence_takes_effect_on_each_of_its_games() {
    let (mut failures, mut games) = (Vec::new(), BTreeMap::new());
    for collection in COLLECTIONS.iter() {
        for pattern in collection.groups.iter().flat_map(|group| &group.sentences) {
            let names = games_of(pattern, collection.games.keys().cloned().collect());
            assert!(!names.is_empty(), "`{}` is tried on no game", pattern.id);
            for name in names {
                let (game, mut takes_effect) =
                    (games.entry(name.clone()).or_insert_with(|| game(&name)), false);
                for (blanks, examples) in by_blanks(pattern, &name) {
                    let recipe = Recipe { sentence: pattern.id.clone(), blanks, ..Recipe::default() };
                    match try_examples(game, &recipe, examples) {
                        Ok(needs_rule) => takes_effect |= needs_rule,
                        Err(why) => {
                            failures.push(format!("{} on {name}, {:?}: {why}", pattern.id, recipe.blanks))
                        }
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
