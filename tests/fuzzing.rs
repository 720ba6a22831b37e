//! A quick slice of `cargo xtask fuzz`, and what the whole of it has found.

use std::collections::BTreeSet;

use fuzz::{FuzzTarget, Input};
use notation::Notation;
use rules_check::{BUILT_IN_WORDS, DIRECTION_WORDS, PROPERTY_WORDS};

fn slice(target: FuzzTarget, cases: u64) {
    let results = (0..cases).map(|seed| target.run_case(seed).unwrap_or_else(|finding| panic!("{finding}")));
    let accepted = results.filter(|&is_accepted| is_accepted).count();
    assert!(0 < accepted && accepted < cases as usize, "{accepted} of {cases} were accepted");
}

#[test]
fn slow_rule_files() {
    slice(FuzzTarget::File, 60);
}

#[test]
fn slow_laws() {
    slice(FuzzTarget::Law, 60);
}

#[test]
fn slow_positions_and_actions() {
    slice(FuzzTarget::Position, 150);
    slice(FuzzTarget::Action, 300);
}

#[test]
fn slow_saved_games() {
    slice(FuzzTarget::Saved, 40);
}

/// A small game for three with this law.
pub fn with_law(law: &str) -> String {
    format!(
        "format: 1\nequipment:\n  colours: [red, blue, green]\n  grid: {{files: 4, ranks: 4}}\n  route: a1 to a4\n  \
         pieces: {{pawn: {{count: 3}}}}\nsetup: {{pawn: {{red: [a1, b1], blue: d4, green: c4}}}}\n\
         rules:\n  - name: all\n    text: x\n    law: |\n      {}\n",
        law.replace('\n', "\n      ")
    )
}

#[test]
fn edge_cases_play_alike_on_the_evaluator_and_the_compiled_program() {
    for law in [
        "allow move pawn by roam diagonal over (row 2)\nallow pass",
        "allow move pawn by slide orthogonal over (row 2)\nallow pass",
        "allow move pawn to empty\nafter move do send one of own standing to a4",
        "allow pass\nremember positions with repetitions\nafter pass do forget positions, ask player to remove own",
        "allow move pawn to empty when line of (cells at 99) is 0 and top of (cells at 99) is nothing\nallow pass",
        "allow pass do lose\nafter turn do ask opponent to remove anything",
    ] {
        let input = Input { game: "small".into(), text: with_law(law) };
        for seed in 0..3 {
            assert_eq!(FuzzTarget::Law.check(&input, seed), Ok(true), "{law}");
        }
    }
}

#[test]
fn one_of_some_pieces_is_the_first_on_the_board() {
    let text = with_law("allow remove one of own standing\nallow pass");
    let game = fuzz::load_in_place_of("small", &text).unwrap().game(&[]).unwrap();
    let position = game.read_position("turn=red d3=red.pawn b2=red.pawn").unwrap();
    assert_eq!(game.show_action(position.legal()[0]), "remove:b2");
}

#[test]
fn the_random_laws_use_every_word_of_the_language() {
    let laws = (0..1_500)
        .map(|seed| FuzzTarget::Law.input(seed).unwrap().text.replace("\\n", " "))
        .collect::<String>();
    let used: BTreeSet<_> = laws.split(|letter: char| !letter.is_alphabetic()).collect();
    let keywords = include_str!("../crates/rules-syntax/src/law.pest")
        .lines()
        .filter_map(|line| line.strip_suffix("\" ~ !letter }")?.split_once("= @{ \"").map(|(_, word)| word));
    let names = BUILT_IN_WORDS.iter().chain(PROPERTY_WORDS).map(|entry| entry.0);
    let words: Vec<_> = keywords.chain(names).chain(DIRECTION_WORDS.iter().map(|entry| entry.0)).collect();
    assert!(words.contains(&"raise"));
    let missing: Vec<_> = words
        .into_iter()
        .filter(|word| word.chars().all(char::is_alphabetic) && !used.contains(word))
        .collect();
    assert!(missing.is_empty(), "crates/fuzz/src/laws.txt has no pattern with {missing:?}");
}
