mod combinations;
mod data_examples;
mod files;
mod recipes;
mod wording;

use std::collections::BTreeMap;

use interpreter::{Game, Setting};
use loader::{Loaded, SHIPPED};
use rules_format::MemoryLibrary;

use crate::overlay::Overlay;
use crate::{Language, Part, Recipe, Sentence, offered};

/// One game for each file of sentences, and for each set of terms in it.
const GAMES: [&str; 6] = ["clovece", "clovece-classic", "ludo", "animal-chess", "royal-ur", "breakthrough"];

/// The shipped files, and some more by name.
fn library(files: &[(String, String)]) -> MemoryLibrary {
    let shipped = SHIPPED.iter().map(|&(name, text)| (name.to_owned(), text.to_owned()));
    MemoryLibrary::new(shipped.chain(files.iter().cloned()).map(|(name, text)| (name + ".yaml", text)))
}

/// `files` are laid on the game, and so are the `shipped` overlays.
fn load(game: &str, files: &[(String, String)], shipped: &[&str]) -> Result<Loaded, String> {
    let overlays = files.iter().map(|(name, _)| name.as_str()).chain(shipped.iter().copied());
    let overlays: Vec<_> = overlays.map(String::from).collect();
    Loaded::new(&library(files), game, &overlays).map_err(|problems| {
        let describe = |it: &diagnostics::Diagnostic| {
            format!("{} at `{}`", it.message, it.span.map_or("", |span| problems.sources.slice(span)))
        };
        format!("{game}: {:?}", problems.diagnostics.iter().map(describe).collect::<Vec<_>>())
    })
}

fn settings(text: &str) -> Vec<Setting> {
    text.split(' ')
        .filter_map(|it| it.split_once('='))
        .map(|(name, value)| Setting::new(name, value))
        .collect()
}

fn game(name: &str) -> Game {
    game_with(name, "")
}

fn game_with(name: &str, set: &str) -> Game {
    load(name, &[], &[]).unwrap().game(&settings(set)).ok().unwrap()
}

/// `blanks` are as in `cells=t5,t7 count=2`.
fn recipe(sentence: &str, blanks: &str) -> Recipe {
    let blanks = blanks.split(' ').filter_map(|it| it.split_once('='));
    let blanks = blanks.map(|(name, values)| (name.into(), values.split(',').map(String::from).collect()));
    Recipe { sentence: sentence.into(), blanks: blanks.collect(), ..Recipe::default() }
}

/// The defaults, with one cell for each blank of cells. Another `shift` gives other cells.
fn default_recipe(sentence: &Sentence, shift: usize) -> Recipe {
    let mut blanks = BTreeMap::new();
    for part in &sentence.parts {
        if let Part::Cells { name, allowed, .. } = part {
            let cell = &allowed[(allowed.len() / 3 + shift + 2 * blanks.len()) % allowed.len()];
            blanks.insert(name.clone(), vec![cell.clone()]);
        }
    }
    Recipe { sentence: sentence.id.clone(), blanks, ..Recipe::default() }
}

/// Each sentence with its defaults, and with each other choice of each blank.
fn each_recipe(game: &Game) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for sentence in offered(game, Language::English) {
        let usual = default_recipe(&sentence, 0);
        recipes.push(usual.clone());
        for part in sentence.parts {
            let Part::Choice { name, value, choices } = part else { continue };
            for choice in choices.into_iter().filter(|choice| choice.value != value) {
                let mut recipe = usual.clone();
                recipe.blanks.insert(name.clone(), vec![choice.value]);
                recipes.push(recipe);
            }
        }
    }
    recipes
}

/// Overlays with no `overturns`, which spares loading a game for each.
fn drafts(game: &Game, recipes: &[Recipe]) -> Vec<(String, String)> {
    let draft = |(number, recipe): (usize, &Recipe)| {
        let name = format!("{}-{number}", recipe.sentence);
        let text = Overlay::new(game, &name, recipe).unwrap_or_else(|it| panic!("{recipe:?}: {it}")).yaml();
        (name, text)
    };
    recipes.iter().enumerate().map(draft).collect()
}

fn assert_none(failures: &[String]) {
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
