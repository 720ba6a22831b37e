use serde_json::Value;

use super::{THREE, with_a_hole};
use crate::support::{RunOutput, TestFolder};

pub fn three() -> TestFolder {
    TestFolder::new().file("three.yaml", THREE)
}

pub fn sim(folder: &TestFolder, arguments: &str) -> RunOutput {
    folder.run(&["sim"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn json_is_one_line_with_the_totals() {
    let text = sim(&three(), "three.yaml --games 30 --seed 1 --threads 1 --json").ok();
    let (all, lines) = (json(&text), text.lines().count());
    let mean = all["variants"][0]["length"]["actions"]["mean"]["value"].as_f64().unwrap();
    assert_eq!((lines, all["games"].as_u64()), (1, Some(30)));
    assert_eq!(all["actions"].as_f64(), Some((mean * 30.0).round()));
    assert!(all["seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn options_and_overlays_belong_to_the_game_before_them() {
    let games = "clovece --set players=2 --vs clovece-classic --with bounce --vs clovece --set players=3";
    let all = json(&sim(&three(), &format!("{games} --games 1 --json")).ok());
    let labels: Vec<_> = all["variants"].as_array().unwrap().iter().map(|it| it["label"].clone()).collect();
    assert_eq!(labels, ["clovece players=2", "clovece-classic +bounce players=4", "clovece players=3"]);
}

#[test]
fn a_saved_game_replays_to_its_end() {
    let folder = three();
    // A run may write over what a run wrote.
    for _ in 0..2 {
        sim(&folder, "three.yaml --games 100 --save drawn a.saved --save shortest b.saved").ok();
    }
    let end = |file| json(&folder.run(&["replay", file, "--json"]).ok());
    assert_eq!(end("a.saved")["result"], json(r#"{"red": 1, "blue": 1}"#));
    assert_eq!(end("b.saved")["board"].as_object().unwrap().len(), 5);

    let missed = sim(&folder, "three.yaml --games 9 --save stones=10 c.saved");
    assert!(missed.stdout.contains("9 games"));
    assert!(missed.fails(1).contains("no game of this run fits `stones=10`"));
}

#[test]
fn a_runtime_error_gives_its_paragraph_and_a_saved_game() {
    let promise = THREE.replace("measure stones after place", "always count of standing < 4");
    let folder = TestFolder::new().file("promise.yaml", promise).file("hole.yaml", with_a_hole());
    let errors = sim(&folder, "promise.yaml").fails(1);
    assert!(errors.contains("§1 placing") && errors.contains("promise.yaml:15:"), "{errors}");
    assert!(errors.contains("in game 1 of `promise`, at action 4"), "{errors}");
    assert!(sim(&folder, "hole.yaml --games 100").fails(1).contains("pravidla replay fault-2.saved"));
    for (file, stones) in [("fault-1.saved", 3), ("fault-2.saved", 8)] {
        let end = json(&folder.run(&["replay", file, "--json"]).ok());
        assert_eq!(end["board"].as_object().unwrap().len(), stones);
    }
}

#[test]
fn bad_input_is_refused_before_any_game() {
    let cases = [
        ("--seat red=strnog", 2),
        ("--seat red", 2),
        ("--seat green=easy", 1),
        ("--threads 0", 2),
        ("--cap 0", 2),
        ("--save stoens=5 a.saved", 1),
        ("--save best a.saved", 1),
        ("--save 0 a.saved", 1),
        ("--save longest three.yaml", 1),
        ("--save longest a --html a", 1),
        ("--save longest a.saved --sweep need", 2),
        ("--html missing/a.html", 1),
        ("--html .", 1),
        ("--sweep need=2..5", 1),
        ("--sweep need=4..2", 1),
        ("--sweep need=", 1),
        ("--sweep ned", 1),
        ("--vs three.yaml --set need=9", 1),
    ];
    let folder = three();
    let refuse = |(arguments, status)| {
        // So many games would never end.
        let errors = sim(&folder, &format!("three.yaml --games 1000000000 {arguments}")).fails(status);
        format!("$ {arguments}\n{}\n", errors.split("\n\n").next().unwrap().trim_end())
    };
    insta::assert_snapshot!("refusals", cases.map(refuse).join("\n"));
    assert!(sim(&folder, "three.yaml --games 0").fails(2).contains("--games"));
    assert_eq!(folder.read("three.yaml"), THREE);
}
