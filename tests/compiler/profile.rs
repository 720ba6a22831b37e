//! The command `profile`. Shares of time are not asserted, since they depend on the machine.

use serde_json::Value;

use crate::support::{TestFolder, run};

const GROWING: &str = "format: 1
extends: breakthrough
add:
  - name: growing
    text: A pawn may leap one square further each turn.
    law: |
      remember reach as number
      after move do set reach to (reach + 1) mod 4
      allow move pawn by leap 1 reach when target is empty
";

#[test]
fn a_fallback_is_named_with_its_reason() {
    let folder = TestFolder::new().file("growing.yaml", GROWING);
    let report = folder.run(&["profile", "growing.yaml", "--seconds", "0.05"]).ok();
    insta::assert_snapshot!(report.rsplit("\n\n").next().unwrap());
    let json = folder.run(&["profile", "growing.yaml", "--seconds", "0.05", "--json"]).ok();
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["fallbacks"][0]["name"], "growing");
    assert_eq!(json["fallbacks"][0]["clause"], "allow move pawn by leap 1 reach when target is empty");
    let program = folder.run(&["profile", "growing.yaml", "--program"]).ok();
    assert!(program.contains("left to the evaluator for §"), "{program}");
}

#[test]
fn the_shares_add_up() {
    let json: Value =
        serde_json::from_str(&run(&["profile", "clovece", "--seconds", "0.05", "--json"]).ok()).unwrap();
    let paragraphs = json["paragraphs"].as_array().unwrap().iter().map(|it| &it["share"]);
    let total: f64 =
        paragraphs.chain([&json["engine"], &json["evaluator"]]).map(|it| it.as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 1e-9 && json["fallbacks"] == Value::Array(Vec::new()), "{json}");
}

#[test]
fn wrong_arguments_are_refused() {
    assert!(run(&["profile", "chess", "--seconds", "NaN"]).fails(2).contains("from 0.01 to 3600"));
    assert!(run(&["profile", "chess", "--program", "--player", "red"]).fails(1).contains("white, black"));
    assert!(run(&["profile", "breakthrough", "--program", "--player", "black"]).ok().starts_with("black: "));
}
