use serde_json::{Value, json};

use crate::support::TestFolder;

fn json_of(folder: &TestFolder, command: &str) -> Value {
    let words = shlex::split(command).unwrap();
    let arguments: Vec<_> = words.iter().map(String::as_str).skip(1).chain(["--json"]).collect();
    serde_json::from_str(&folder.run(&arguments).ok()).unwrap()
}

/// Runs the two commands that `diff` gives. They must differ at their end, and nowhere before.
fn divergence(folder: &TestFolder, arguments: &str) -> Value {
    let divergence =
        json_of(folder, &format!("pravidla diff {arguments} --actions 30000"))["parting"].clone();
    let commands = ["a", "b"].map(|side| divergence[side]["command"].as_str().expect("a line is found"));
    let seen = |command: &str| {
        let state = json_of(folder, command);
        ["board", "reserve", "to_act", "legal", "result"].map(|key| state[key].clone())
    };
    assert_ne!(seen(commands[0]), seen(commands[1]), "{divergence}");
    if divergence["actions"] != json!([]) {
        let [a, b] = commands.map(|command| seen(command.rsplit_once(' ').unwrap().0));
        assert_eq!(a, b, "{divergence}");
    }
    divergence
}

#[test]
fn a_near_difference_gets_the_shortest_line() {
    let found =
        divergence(&TestFolder::new(), "clovece-classic --with enter-on-one --from 'turn=red t5=red.pawn'");
    assert_eq!((&found["actions"], &found["shortest"]), (&json!(["roll:1"]), &json!(true)));
    assert_eq!(divergence(&TestFolder::new(), "chess knightmate")["actions"], json!([]));
}

#[test]
fn slow_a_far_difference_is_found_at_random_and_shortened() {
    let variant = "format: 1\nextends: breakthrough\nadd:\n  - {name: near, text: Near., law: after move when row of target is 7 do win}";
    let found = divergence(&TestFolder::new().file("near.yaml", variant), "breakthrough near.yaml");
    // Five moves of one piece, and four of the opponent's.
    assert!((9..=12).contains(&found["actions"].as_array().unwrap().len()), "{found}");
    divergence(
        &TestFolder::new(),
        "clovece-classic --set-a players=2 --set-b players=2 --with-b must-capture",
    );
}

#[test]
fn a_difference_on_the_board_alone_is_found() {
    let game = "format: 1\nequipment: {colours: [red, blue], grid: {files: 5, ranks: 5}, pieces: {stone: {count: 13}, gem: {count: 0}}}\n\
                rules:\n  - {name: a, text: A., law: allow place stone on empty}\n  - {name: b, text: B., law: when stuck do draw}";
    let variant = "format: 1\nextends: plain\nadd:\n  - {name: c, text: C., law: after place when line of target is 3 do change piece to gem}";
    let folder = TestFolder::new().file("plain.yaml", game).file("gems.yaml", variant);
    assert_eq!(divergence(&folder, "plain.yaml gems.yaml")["differs"], "pieces");
}

#[test]
fn slow_finding_nothing_is_not_called_proof() {
    let reworded = "format: 1\nextends: breakthrough\nreplace:\n  - {name: winning, text: Get across.}";
    let folder = TestFolder::new().file("same.yaml", reworded);
    let said = folder.run(&["diff", "breakthrough", "same.yaml", "--actions", "2000"]).ok();
    assert!(said.contains("differs in text") && said.contains("does not prove"), "{said}");
    let near_the_end = "--from 'turn=white a7=white.pawn h5=black.pawn'";
    let report = json_of(&folder, &format!("pravidla diff breakthrough same.yaml {near_the_end}"));
    assert_eq!((&report["parting"], &report["searched"]["exhaustive"]), (&Value::Null, &json!(true)));
}

#[test]
fn options_equipment_and_clauses_in_force_are_compared() {
    let sides = "animal-chess --set-a size=6 --set-b captured_return=true";
    let report = json_of(&TestFolder::new(), &format!("pravidla diff {sides}"));
    assert_eq!(report["options"][0], json!({"name": "size", "a": "6", "b": "8"}));
    let names: Vec<_> = report["paragraphs"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["board", "set-up", "capturing", "other-corner"]);
    let paragraph = &report["paragraphs"][2];
    assert_eq!(
        (&paragraph["differs"], &paragraph["a"]["own_clauses"]),
        (&json!(["ruling", "law"]), &json!([]))
    );
    assert!(paragraph["b"]["own_clauses"][0].as_str().unwrap().contains("captured_return"));
    let report = json_of(&TestFolder::new(), "pravidla diff chess los-alamos");
    let grid = json!({"name": "grid", "a": "{files: 8, ranks: 8}", "b": "{files: 6, ranks: 6}"});
    assert_eq!(report["equipment"][0], grid);
}
