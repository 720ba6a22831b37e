use serde_json::Value;

use super::super::command::{sim, three};
use super::super::with_a_hole;

fn json(flags: &str) -> Value {
    serde_json::from_str(&sim(&three(), &format!("three.yaml --json {flags}")).ok()).unwrap()
}

#[test]
fn the_plain_games_stay_as_they_are() {
    let (plain, both) = (json("--games 40"), json("--games 40 --skill=random"));
    assert_eq!((&plain["variants"], plain.get("skill")), (&both["variants"], None));
    assert_eq!([&plain["games"], &both["games"]], [40, 160]);
}

#[test]
fn its_games_are_fewer_and_shorter_unless_flags_say_otherwise() {
    for (flags, games_and_cap) in [
        ("--games 1500", [2_000, 4_000]),
        ("--games 7", [14, 4_000]),
        ("--games 7 --skill-games 9 --cap 5000", [18, 5_000]),
    ] {
        let variant = &json(&format!("--skill=random {flags}"))["skill"]["variants"][0];
        assert_eq!([&variant["games"], &variant["cap"]], games_and_cap, "{flags}");
    }
}

#[test]
fn slow_seat_is_for_the_plain_games_and_opponent_for_the_others() {
    let all = json("--games 1 --seat red=easy --skill=random --opponent easy --sweep need=2,3");
    let (skill, second) = (&all["skill"], &all["skill"]["variants"][1]);
    assert_eq!([&second["bot"], &second["opponent"]], ["random", "easy"]);
    assert_eq!(
        [&all, &skill["skilled_play"]].map(|it| &it["variants"][0]["seats"]["red"]["bot"]),
        ["easy", "random"]
    );
    assert_ne!(json("--games 1 --skill")["skill"]["variants"][0]["bot"].as_str().unwrap(), "random");
}

#[test]
fn files_are_written_beside_it() {
    let folder = three();
    // A run may write over what a run wrote.
    for _ in 0..2 {
        sim(&folder, "three.yaml --games 9 --skill=random --save 3 a.saved --html a.html --excel-csv a.csv")
            .ok();
    }
    sim(&folder, "three.yaml --games 9 --save 3 b.saved").ok();
    assert_eq!(folder.read("a.saved"), folder.read("b.saved"));
    assert!(folder.read("a.csv").contains("A;three;skill;;luck;0,5;;;18\r\n"));
    assert!(folder.read("a.html").contains("<h2>Luck or thought?</h2>"));
}

#[test]
fn only_a_report_of_random_games_points_to_it() {
    let points =
        |flags| sim(&three(), &format!("three.yaml --games 1{flags}")).ok().ends_with("add --skill.\n");
    assert_eq!(["", " --skill=random", " --seat red=easy"].map(points), [true, false, false]);
}

#[test]
fn a_hole_that_only_its_games_meet_is_saved() {
    let folder = three().file("hole.yaml", with_a_hole());
    sim(&folder, "three.yaml --vs hole.yaml --games 1").ok();
    let errors = sim(&folder, "three.yaml --vs hole.yaml --games 1 --skill=random --skill-games 99").fails(1);
    assert!(errors.contains("of `hole`") && errors.contains("pravidla replay fault-1.saved"), "{errors}");
    folder.run(&["replay", "fault-1.saved"]).ok();
}

#[test]
fn wrong_flags_are_refused() {
    for (flags, message) in [
        ("--skill=esy", "did you mean `easy`?"),
        ("--opponent easy", "--skill"),
        ("--skill-games 5", "--skill"),
        ("--skill --skill-games 0", "0 is not in 1.."),
    ] {
        let errors = sim(&three(), &format!("three.yaml {flags}")).fails(2);
        assert!(errors.contains(message), "{errors}");
    }
}
