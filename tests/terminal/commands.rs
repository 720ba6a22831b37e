use serde_json::json;

use super::{json, race};
use crate::support::{TestFolder, run};

#[test]
fn moves_tells_the_actions_and_shows_the_board() {
    insta::assert_snapshot!(race().run(&["moves", "race.yaml", "1", "3", "runner@r1", "roll 2"]).ok());
}

#[test]
fn moves_gives_one_object_for_each_state() {
    let printed = race().run(&["moves", "race.yaml", "--json", "--each", "3 runner@r1"]).ok();
    let states: Vec<_> = printed.lines().map(json).collect();
    assert_eq!(
        (states.len(), &states[1]["legal"], &states[1]["throw"]),
        (3, &json!(["runner@r1"]), &json!(3))
    );
    let last = json!({
        "position": "turn=red r1=red.runner", "to_act": "red", "legal": ["roll:1", "roll:2", "roll:3"],
        "board": {"r1": ["red.runner"]}, "reserve": {"red.runner": 1, "blue.runner": 2}, "result": null,
        "turn": "red", "throw": null, "reserves": {}, "dice": [], "action": "runner@r1",
        "events": [{"id": "4", "name": "threes", "sentence": "Red throws again."}],
    });
    assert_eq!(states[2], last);
}

#[test]
fn moves_prints_an_example_that_may_end_in_a_refusal() {
    let example = race().run(&["moves", "race.yaml", "--example", "3", "runner@r1", "3", "runner@r1"]).ok();
    assert!(example.starts_with("- play: roll:3 runner@r1 roll:3\n  refused: runner@r1\n"), "{example}");
    race().run(&["moves", "race.yaml", "--example", "r1-r2", "3"]).fails(1);
}

#[test]
fn wrong_input_is_pointed_at() {
    let calls: [&[&str]; 4] = [
        &["moves", "race.yaml", "3", "runner@r1", "3", "runner@r1", "1"],
        &["moves", "race.yaml", "3", "runner@r9"],
        &["moves", "race.yaml", "--from", "turn=red r2=red.runer"],
        &["why", "race.yaml", "--lang", "sk", "r1-r2", "3"],
    ];
    insta::assert_snapshot!(calls.map(|call| race().run(call).fails(1)).join("\n"));
}

#[test]
fn why_ends_well_either_way() {
    let allowed = race().run(&["why", "race.yaml", "3", "runner@r1"]).ok();
    assert!(allowed.starts_with("runner@r1 is legal. It is allowed by §1 entering."), "{allowed}");
    let refused =
        race().run(&["why", "race.yaml", "--json", "--from", "turn=red r1=red.runner", "2", "r1-r2"]).ok();
    let expected = json!({
        "action": "r1-r2", "allowed": false, "reason": "unproposed",
        "sentences": ["By §2 moving, the piece does not go there.", "It may play: r1-r3."],
        "paragraphs": [{"id": "2", "name": "moving", "text": "A runner goes as far as the throw.", "ruling": "It may jump.", "amendments": []}],
        "instead": ["r1-r3"],
    });
    assert_eq!(json(&refused), expected);
    race().run(&["why", "race.yaml"]).fails(2);
}

#[test]
fn list_names_games_and_what_each_house_rule_fits() {
    let (text, all) = (run(&["list"]).ok(), json(&run(&["list", "--json"]).ok()));
    assert!(text.contains("\n  animal-chess ") && !text.contains("clovece-base"), "{text}");
    for overlay in all["overlays"].as_array().unwrap() {
        let (name, fits) = (overlay["name"].as_str().unwrap(), overlay["fits"].as_array().unwrap());
        assert!(text.contains(&format!("\n  {name} ")) && !fits.is_empty(), "{name}");
        for game in fits {
            loader::Loaded::new(&loader::Shipped, game.as_str().unwrap(), &[name.into()]).unwrap();
        }
    }
}

#[test]
fn list_shows_the_options_of_a_game() {
    let text = race().run(&["list", "race.yaml", "--lang", "sk"]).ok();
    assert!(text.contains("  length=8  (4 až 20)\n      Aká dlhá je cesta.\n"), "{text}");
    let listed = json(&race().run(&["list", "race.yaml", "--json", "--set", "length=5"]).ok());
    let length = json!({"name": "length", "text": "How long the road is.", "value": 5, "default": 8, "min": 4, "max": 20});
    assert_eq!(listed["options"], json!([length]));
    run(&["list", "--set", "length=5"]).fails(2);
}

#[test]
fn a_renamed_dragon_with_a_longer_jump_plays_the_new_rule() {
    let rules =
        std::fs::read_to_string(crate::support::repository().join("rules/animal-chess.yaml")).unwrap();
    let folder =
        TestFolder::new().file("mine.yaml", rules.replace("dragon", "griffin").replace("jump 2", "jump 3"));
    let call = [
        "play",
        "mine.yaml",
        "--seat",
        "all=person",
        "--from",
        "turn=red d4=red.griffin e1=red.man d8=blue.man",
    ];
    let screen = folder.type_into(&call, "d4-d6\nd4-d7\nposition\n").ok();
    assert!(screen.contains("d4-d6 is refused. By §6 griffin, the piece does not go there."), "{screen}");
    assert!(screen.contains("turn=blue e1=red.man d7=red.griffin d8=blue.man"), "{screen}");
}
