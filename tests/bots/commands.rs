//! `best` and `train`, as a user and a script see them.

use serde_json::{Value, json};

use super::path;
use crate::support::{TestFolder, run};

fn best(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[&["best", "--json"], arguments].concat()).stdout).unwrap()
}

#[test]
fn best_gives_the_action_its_reason_and_the_line() {
    let (three, played) = (path("solving/three"), "stone@b2 stone@b1 stone@a1 stone@c3");
    let answer = best(&[&three, played]);
    assert_eq!(answer["forced"], json!({"outcome": "win", "turns": 2}));
    assert_eq!(
        (&answer["line"][0], &answer["score"], &answer["player"]),
        (&answer["action"], &json!(1.0), &json!("red"))
    );
    let text = |arguments: &[&str]| run(&[&["best", &three], arguments].concat()).stdout;
    let threat = "stone@b2 stone@a1 stone@b1";
    insta::assert_snapshot!([text(&[played]), text(&[threat]), text(&[threat, "--lang", "sk"])].join("\n"));
}

#[test]
fn best_throws_where_a_throw_is_due_and_refuses_a_game_that_is_over() {
    let thrown = best(&["clovece", "--seed", "3"]);
    assert!(thrown["action"].as_str().unwrap().starts_with("roll:") && thrown["score"].is_null(), "{thrown}");
    let over = run(&["best", "chess", "f3 e5 g4 Qh4"]);
    assert!(over.status == 1 && over.stderr.contains("black wins"), "{over:?}");
    assert_eq!(run(&["best", "chess", "--bot", "wise"]).status, 2);
}

#[test]
fn the_seed_decides_between_equal_actions() {
    let answers = |seeds: [&str; 6]| {
        seeds.map(|it| best(&[&path("solving/three"), "stone@b2", "--seed", it])["action"].clone())
    };
    let first = answers(["1", "2", "3", "4", "5", "1"]);
    assert!(first[0] == first[5] && first.iter().any(|it| *it != first[0]), "{first:?}");
    assert!(
        first.iter().all(|it| ["a1", "a3", "c1", "c3"].iter().any(|corner| *it == format!("stone@{corner}")))
    );
}

#[test]
fn train_says_what_each_piece_is_worth() {
    let train = |more: &[&str]| run(&[&["train", &path("bots/duel"), "--short"], more].concat()).stdout;
    let found: Value = serde_json::from_str(&train(&["--json"])).unwrap();
    assert_eq!((&found["unit"], &found["royal"]), (&json!("page"), &json!(["king"])));
    assert!(found["pieces"]["tower"]["units"].as_f64().unwrap() > 1.0, "{found}");
    insta::assert_snapshot!([train(&[]), train(&["--lang", "sk"])].join("\n"));
}

#[test]
fn slow_trained_bots_use_what_train_has_kept() {
    let rules = "format: 1
equipment: {colours: [red, blue], choices: [heads, tails]}
rules:
  - name: all
    text: Red calls, and heads wins.
    law: |
      allow choose heads do win
      allow choose tails do lose
";
    let folder = TestFolder::new().file("call.yaml", rules);
    let run = |arguments: &[&str]| {
        let output =
            folder.command(arguments).env("PRAVIDLA_CACHE", folder.path().join("cache")).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        (
            String::from_utf8(output.stdout).unwrap(),
            std::fs::read_dir(folder.path().join("cache")).unwrap().count(),
        )
    };
    assert!(matches!(run(&["train", "call.yaml"]), (text, 1) if text.contains("--trained")));
    assert!(matches!(run(&["best", "call.yaml", "--trained"]), (text, 1) if text.contains("heads")));
    assert_eq!(run(&["best", "call.yaml"]).1, 2);
}
