//! Sentences with each choice, with each other, and with the shipped house rules.

use interpreter::{Game, Rng, Stage};

use super::{assert_none, default_recipe, drafts, each_recipe, game, game_with, load, settings};
use crate::{Language, Recipe, offered};

/// Few enough for the limit on remembered values.
const AT_ONCE: usize = 24;

#[test]
fn each_choice_of_each_blank_loads_beside_others_of_its_sentence() {
    let mut failures = Vec::new();
    for name in ["clovece", "ludo", "animal-chess-zoo", "royal-ur", "breakthrough"] {
        let game = game(name);
        for files in drafts(&game, &each_recipe(&game)).chunks(AT_ONCE) {
            assert!(!files.iter().any(|(_, text)| text.contains('$')), "an unknown name in {files:?}");
            match load(name, files, &[]) {
                Ok(loaded) => assert!(loaded.game(&[]).is_ok()),
                Err(why) => failures.push(why),
            }
        }
    }
    assert_none(&failures);
}

/// How many of some random games come to an end. None may run into an error.
fn ended(game: &Game, games: usize) -> usize {
    let mut rng = Rng::with_seed(1);
    let play = |_: &usize| {
        let mut playout = game.start().unwrap().playout();
        playout.play_out(&mut rng, 30_000).unwrap();
        playout.stage() == Stage::Over
    };
    (0..games).filter(play).count()
}

fn all_defaults(game: &Game, left_out: &[&str]) -> Vec<Recipe> {
    let sentences = offered(game, Language::English);
    let kept = sentences.iter().filter(|sentence| !left_out.contains(&sentence.id.as_str()));
    kept.enumerate().map(|(index, sentence)| default_recipe(sentence, 3 * index)).collect()
}

#[test]
fn random_games_end_with_all_the_sentences_at_once() {
    // Those that end the game early would hide one that keeps it from ending.
    let early = ["win-early", "turn-limit", "reach-cells", "reach-far-row", "capture-wins"];
    for (name, set, shipped, left_out) in [
        ("clovece", "", &[][..], &early[..]),
        ("clovece", "players=2 side=7 hold_block=true switch_piece=as_listed", &[], &early),
        (
            "clovece",
            "players=3",
            &["six-players", "bounce", "bonus-steps", "wriggle-free", "safe-start"],
            &[],
        ),
        ("clovece-classic", "players=2", &[], &early),
        (
            "clovece-classic",
            "",
            &["teams", "barriers", "three-tries", "third-six", "shortcut", "slide-on"],
            &[],
        ),
        ("ludo", "players=2", &[], &early),
        ("animal-chess", "size=6", &[], &early),
        ("animal-chess-check", "", &["turncoats", "corners-once"], &[]),
        ("snakes-and-ladders", "", &[], &early),
        ("breakthrough", "", &[], &early),
    ] {
        let game = game_with(name, set);
        let loaded = load(name, &drafts(&game, &all_defaults(&game, left_out)), shipped).unwrap();
        assert_eq!(ended(&loaded.game(&settings(set)).ok().unwrap(), 2), 2, "{name} {set} {shipped:?}");
    }
}

#[test]
fn two_rules_do_not_pass_a_pawn_to_and_fro_for_ever() {
    let recipes = [super::recipe("jump", "cells=t5 to=t7"), super::recipe("jump", "cells=t7 to=t5")];
    let loaded = load("clovece", &drafts(&game("clovece"), &recipes), &[]).unwrap();
    assert_eq!(ended(&loaded.game(&[]).ok().unwrap(), 2), 2);
}
