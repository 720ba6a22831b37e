//! `pravidla solve`.

use serde_json::{Value, json};

use super::path;
use crate::support::{TestFolder, run};

fn as_json(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[&["solve", "--json"], arguments].concat()).ok()).unwrap()
}

#[test]
fn the_outcome_is_for_the_player_to_act() {
    let three = path("three");
    let whole = as_json(&[&three]);
    assert_eq!((&whole["positions"], &whole["outcome"]), (&json!(5478), &json!("draw")));
    let won = as_json(&[&three, "stone@b2", "stone@a2"]);
    assert_eq!((&won["player"], &won["outcome"], &won["turns"]), (&json!("red"), &json!("win"), &json!(5)));
    let lost = as_json(&[&three, "stone@b2 stone@a2 stone@a1"]);
    assert_eq!(
        (&lost["player"], &lost["outcome"], &lost["distance"]),
        (&json!("blue"), &json!("loss"), &json!(4))
    );
    let over = as_json(&[&three, "stone@a1 stone@b1 stone@a2 stone@b2 stone@a3"]);
    assert_eq!(
        (&over["positions"], &over["player"], &over["outcome"]),
        (&json!(1), &json!("red"), &json!("win"))
    );
}

#[test]
fn with_dice_each_player_has_a_chance() {
    let answer = as_json(&[&path("first-to-throw")]);
    assert_eq!(answer["chances"], json!({"red": 0.545454545, "blue": 0.454545455}));
}

#[test]
fn the_text_is_in_both_languages() {
    let cases: [&[&str]; 5] = [
        &[&path("three"), "stone@b2", "stone@a2"],
        &[&path("questions")],
        &[&path("teams")],
        &[&path("pegs")],
        &[&path("gamble")],
    ];
    for language in ["en", "sk"] {
        let texts = cases.map(|arguments| run(&[&["solve", "--lang", language], arguments].concat()).ok());
        insta::assert_snapshot!(language, texts.join("\n--------\n"));
    }
}

#[test]
fn the_limits_are_exact_and_named() {
    let three = path("three");
    run(&["solve", &three, "--max-positions", "5478"]).ok();
    let refusal = run(&["solve", &three, "--max-positions", "5477"]).fails(1);
    assert!(refusal.contains("5,477 positions") && refusal.contains("--max-positions"), "{refusal}");
    let refusal = run(&["solve", "animal-chess", "--max-memory", "1", "--max-positions", "9999"]).fails(1);
    assert!(refusal.contains("1 MiB") && refusal.contains("--max-memory"), "{refusal}");
    run(&["solve", &three, "--max-positions", "0"]).fails(2);
}

#[test]
fn slow_a_sample_shows_that_a_game_is_far_too_large() {
    let (start, mut most_found) = (crate::support::game("breakthrough").start().unwrap().playout(), 0);
    let result = solver::solve(&start, solver::Limits::default(), &mut |progress| {
        if let solver::Progress::Listing { found, .. } = progress {
            most_found = most_found.max(found);
        }
    });
    assert!(matches!(result, Err(solver::SolveError::TooManyPositions)));
    assert!(most_found < 100_000, "{most_found}");
}

#[test]
fn three_sides_are_refused() {
    let refusal = run(&["solve", "clovece", "--set", "players=3"]).fails(1);
    assert!(refusal.contains("one or two sides can be solved, and this has 3"), "{refusal}");
}

#[test]
fn a_hole_in_the_rules_is_located() {
    let rules = std::fs::read_to_string(path("three"))
        .unwrap()
        .replace("when stuck do draw", "always count of empty > 2\n      when stuck do draw");
    let error = TestFolder::new().file("hole.yaml", rules).run(&["solve", "hole.yaml"]).fails(1);
    assert!(error.contains("hole.yaml:13:7"), "{error}");
}
