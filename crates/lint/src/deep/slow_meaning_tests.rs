//! Laws that do not do what they seem to, and sound ones that look like them.

use super::tests::deep;
use crate::Findings;

const PAWNS: &str = "format: 1
equipment:
  colours: [white, black]
  grid: {files: 4, ranks: 5}
  pieces: {pawn: {}}
setup: {pawn: row 1}
rules:
  - name: racing
    text: Race across.
    law: |
      allow move pawn by step [forward, forward diagonal]
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
      after move when row of target is 5 do win
      when stuck do lose
";

const LUDO: &str = "format: 1
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 6}
  tracks: {t: {cells: 16}}
  route: t
  pieces: {pawn: {count: 2}}
rules:
  - name: racing
    text: Race to the end.
    law: |
      allow place pawn on t1 when throw > 4
      allow move pawn by advance throw
      forbid play when target holds own
      after play when occupant is enemy do capture occupant to reserve
      after move when target is t16 do win
      when stuck do end turn
";

fn check(file: &str) -> Findings {
    let mut found = deep(file, 600_000);
    found.diagnostics.retain(|it| it.code.name() != "no-example");
    found
}

fn with(game: &str, clauses: &str) -> String {
    format!("{game}      {}\n", clauses.replace('\n', "\n      "))
}

#[track_caller]
fn assert_finds(file: &str, code: &str, marked: &str, words: &str) {
    let found = check(file);
    assert!(!found.diagnostics.is_empty(), "nothing is found at `{marked}`");
    found.assert_has(code, marked, words);
    found.assert_only(code, words);
}

#[test]
fn what_is_rare_and_right_is_quiet() {
    let rare = "remember moves as number
after move do set moves to moves + 1
draw when moves > 500
draw when count of standing is 2 and every standing is in file 1
after move when every own pawn is in row 4 and count of own is 4 do win";
    let by_rank =
        "after move when rank of target is 5 do win\n      after move when rank of target is 1 do win";
    for file in
        [with(PAWNS, rare), PAWNS.replace("after move when row of target is 5 do win", by_rank), LUDO.into()]
    {
        assert_eq!(check(&file).render(false), "");
    }
}

#[test]
fn an_idle_clause_comes_with_the_part_that_stops_it() {
    let score = "remember score as number per turn\nafter move do set score to score + throw\n";
    for (file, marked, words) in [
        (
            with(PAWNS, "after move when row of target is 1 do play again"),
            "row of target is 1",
            "row 1 is the nearest",
        ),
        (with(PAWNS, "after move when occupant is own do draw"), "occupant is own", "may keep the piece off"),
        (
            with(PAWNS, "forbid move when row of origin is 3 and row of target is 2"),
            "row of origin is 3 and row of target is 2",
            "never all at once",
        ),
        (with(LUDO, "after capture when no enemy do win"), "enemy", "pieces in the reserve count too"),
        (with(LUDO, &format!("{score}after move when score >= 30 do win")), "score", "never got above 6"),
        (with(LUDO, &format!("{score}forbid place when score > 0")), "score", "begins afresh"),
    ] {
        assert_finds(&file, "never-holds", marked, words);
    }
}

#[test]
fn so_does_an_allow_that_allows_nothing() {
    let forbidden = with(PAWNS, "allow move pawn by step sideways when target holds own");
    assert_finds(
        &forbidden,
        "no-effect",
        "allow move pawn by step sideways when target holds own",
        "is forbidden",
    );
    let duty = "allow move pawn by step forward diagonal when target holds enemy";
    assert_finds(&with(PAWNS, duty), "no-effect", duty, "for a duty write `prefer`");
    assert_finds(
        &with(PAWNS, "allow place pawn on empty"),
        "no-effect",
        "allow place pawn on empty",
        "needs a `count`",
    );
}

#[test]
fn an_effect_that_changes_nothing_says_why() {
    let prisoners =
        "remember prisoners as pieces\nallow place pawn on t2 when piece is in prisoners\nafter capture do";
    for (game, clause, effect, words) in [
        (PAWNS, "after move do", "capture top of origin", "has left its origin"),
        (PAWNS, "after capture do", "change piece to player", "that colour already"),
        (LUDO, "after move when target is t7 do", "send piece to route at 70", "past the end of the route"),
        (LUDO, prisoners, "set prisoners to [prisoners, captured]", "off the board by now"),
    ] {
        assert_finds(&with(game, &format!("{clause} {effect}")), "no-effect", effect, words);
    }
}

#[test]
fn a_rule_by_rank_works_for_one_side() {
    assert_finds(
        &PAWNS.replace("row of target is 5", "target is in [a5, b5]"),
        "one-sided",
        "target is in [a5, b5]",
        "black can never win",
    );
    let double = with(PAWNS, "allow move pawn by jump 2 forward when origin is in rank 1");
    assert_finds(&double, "one-sided", "origin is in rank 1", "never takes effect for black");
}

#[test]
fn a_pile_is_found_unless_a_clause_or_a_text_knows_of_it() {
    let piling = PAWNS.replace("      forbid move when target holds own\n", "");
    assert_finds(
        &piling,
        "unruled-pile",
        "allow move pawn by step [forward, forward diagonal]",
        "one of its own side",
    );
    let entering = LUDO.replace("after play", "after move");
    assert_finds(
        &entering,
        "unruled-pile",
        "allow place pawn on t1 when throw > 4",
        "to see it: pravidla moves game.yaml roll:",
    );
    assert_eq!(check(&piling.replace("Race across.", "Own pawns may stack.")).render(false), "");
    assert_eq!(check(&LUDO.replace("holds own", "holds own and target is not t9")).render(false), "");
}

#[test]
fn an_earned_throw_must_be_made_and_the_turn_must_pass() {
    let earning = with(LUDO, "after throw when throw is 1 do throw again");
    assert_finds(&earning, "lost-throw", "throw again", "to see it: pravidla moves game.yaml roll:1");
    let kept =
        earning.replace("when stuck do", "when stuck and throw is 1 do throw again\n      when stuck do");
    assert_eq!(check(&kept).render(false), "");
    assert_finds(
        &with(LUDO, "after play do throw again"),
        "endless-turn",
        "throw again",
        "hardly ever passes",
    );
    assert_finds(
        &with(LUDO, "after play when throw is 5 do play again"),
        "endless-turn",
        "play again",
        "the same throw",
    );
}

#[test]
fn an_ending_may_come_too_soon_too_late_or_be_skipped() {
    assert_finds(
        &with(PAWNS, "after move when count of own < 3 do lose"),
        "late-end",
        "count of own < 3",
        "held already",
    );
    assert_eq!(check(&with(PAWNS, "after move when count of enemy < 3 do win")).render(false), "");
    assert_finds(
        &with(PAWNS, "after move when no enemy waiting do win"),
        "instant-end",
        "after move when no enemy waiting do win",
        "very first action",
    );
    let exact = with(
        LUDO,
        "remember score as number per player\nafter move do set score to score + throw\nafter move when score is 9 do win",
    );
    assert_finds(&exact, "skipped-number", "score is 9", "`score >= 9`");
    assert_eq!(check(&exact.replace("to the end.", "to the end, or score exactly nine.")).render(false), "");
}

#[test]
fn a_can_that_a_duty_would_change_is_found() {
    let huffing =
        with(LUDO, "prefer place\nafter throw when any own can move to enemy do send own in t9 to reserve");
    check(&huffing).assert_has("partial-look-ahead", "any own can move to enemy", "`can legally`");
    assert!(
        !check(&huffing.replace("can move", "can legally move")).render(false).contains("partial-look-ahead")
    );
}

#[test]
fn always_is_read_all_through_the_quick_games() {
    let late =
        with(LUDO, "remember moves as number\nafter move do set moves to moves + 1\nalways moves is not 18");
    deep(&late, 20_000).assert_has("broken-always", "always moves is not 18", "to see it");
}
