use crate::testing::{DUEL, RACE, check_files, with_law};
use crate::{CheckRequest, DeepOptions, Findings};

pub(super) fn deep(file: &str, budget: u64) -> Findings {
    check_files(
        &[("game", file)],
        CheckRequest { deep: Some(DeepOptions { seed: 1, budget }), ..CheckRequest::default() },
    )
}

fn played(found: &Findings) -> String {
    found.covered[0].played.as_ref().unwrap().to_string()
}

#[test]
fn a_small_sound_game_is_seen_whole() {
    for game in [RACE, DUEL] {
        let found = deep(game, 100_000);
        assert_eq!(
            (found.render(false), played(&found)),
            ("".into(), "visited every position that can be reached".into())
        );
    }
}

#[test]
fn each_runtime_error_comes_with_the_shortest_line() {
    for (file, code, line) in [
        (
            RACE.replace("      when stuck do end turn\n", "")
                .replace("pawn: t1}", "pawn: {red: t7, blue: t1}}"),
            "stuck",
            "game.yaml roll:6",
        ),
        (with_law(DUEL, "always no king is in a2"), "broken-always", "game.yaml b1-a2"),
        (
            with_law(DUEL, "allow move king to a1 when origin is a2 do draw"),
            "ambiguous-action",
            "game.yaml b1-a2 b3-",
        ),
        (
            with_law(
                DUEL,
                "after move when target is c1 do capture piece in place\nafter capture do capture piece in place",
            ),
            "endless-effects",
            "game.yaml b1-c1",
        ),
    ] {
        deep(&file, 100_000).assert_only(code, &format!("to see it: pravidla moves {line}"));
    }
}

#[test]
fn a_hole_under_one_option_names_it() {
    let file = format!(
        "options: {{kind_hearted: {{default: true}}}}\n{}",
        RACE.replace("when stuck", "when stuck and kind_hearted")
    );
    deep(&file, 100_000).assert_only("stuck", "game.yaml --set kind_hearted=false roll:");
}

/// A pawn on the last cell but one is stuck there for good.
fn trapping(cells: u32) -> String {
    let file = RACE.replace("cells: 12", &format!("cells: {cells}")).replace("t12", &format!("t{cells}"));
    let file = file
        .replace("t11=red.pawn, play: roll:1 t11-", &format!("t{0}=red.pawn, play: roll:2 t{0}-", cells - 2));
    file.replace("1 to 6", "2 to 6")
}

#[test]
fn a_trap_is_proved_near_the_start_and_far_from_it() {
    deep(&trapping(12), 100_000).assert_only("never-ends", "among 3 positions");
    let far = deep(&trapping(120), 100_000);
    far.assert_only("never-ends", "--from 'turn=");
    assert!(played(&far).starts_with("played "), "{}", played(&far));
}

#[test]
fn length_alone_proves_nothing() {
    let slow = with_law(
        DUEL,
        "remember moves as number\nafter move do set moves to moves + 1\nforbid move when target holds enemy and moves < 900000",
    );
    let found = deep(
        &slow.replace(
            "{play: b1-b2 b3-b2",
            "{from: turn=blue b2=red.king b3=blue.king moves=900000, play: b3-b2",
        ),
        50_000,
    );
    assert_eq!(found.render(false), "");
    assert!(
        played(&found).ends_with("had not ended after 10000 actions, which does not prove that they cannot")
    );
}

#[test]
fn in_a_small_game_a_clause_is_idle_unless_play_or_an_example_sets_it_off() {
    let clause = "after move when count of standing in t1 is 2 do throw again";
    let idle = with_law(RACE, clause);
    deep(&idle, 500_000).assert_has("idle-clause", clause, "every position that can be reached");
    let shown = idle.replace("{count: 1}", "{count: 3}").replace(
        "t1=red.pawn t5=blue.pawn, play: roll:2, only: t1-t3",
        "t1=blue.pawn/blue.pawn t5=red.pawn, play: roll:2 t5-t7, to_act: red",
    );
    assert_eq!(deep(&shown, 500_000).render(false), "");
}

#[test]
fn an_accepted_hole_is_listed_and_a_mended_one_is_stale() {
    let accepting = |file: &str| {
        file.replace("name: winning\n", "name: winning\n    ruling: So be it.\n    accepts: never-ends\n")
    };
    let found = deep(&accepting(&trapping(12)), 100_000);
    assert_eq!((found.render(false).as_str(), found.covered[0].accepted[0].code), ("", "never-ends"));
    deep(&accepting(RACE), DeepOptions::DEFAULT.budget).assert_only("stale-acceptance", "never-ends");
    assert_eq!(deep(&accepting(RACE), 1_000).render(false), "");
}

#[test]
fn one_seed_gives_one_answer() {
    assert_eq!(deep(&trapping(120), 50_000).render(false), deep(&trapping(120), 50_000).render(false));
}
