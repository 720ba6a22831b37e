//! Variants and overlays that take their parents apart.

use crate::support::{RunOutput, TestFolder};

/// Runs a command in a folder in which `my.yaml` has these keys. Words are parted by `|` if there is one.
fn run(keys: &str, command: &str) -> RunOutput {
    let words: Vec<_> = command.split(if command.contains('|') { '|' } else { ' ' }).collect();
    TestFolder::new().file("my.yaml", format!("format: 1\n{keys}\n")).run(&words)
}

fn chess(keys: &str) -> String {
    format!("extends: chess\n{keys}")
}

/// A variant with one more paragraph, whose law has `;` between its clauses.
fn adding(parent: &str, law: &str) -> String {
    let law = law.replace("; ", "\n      ");
    format!("extends: {parent}\nadd:\n  - name: new\n    text: New.\n    law: |\n      {law}\n")
}

fn perft(keys: &str, from: &str) -> String {
    run(keys, &format!("perft|my.yaml|1|--from|{from}")).ok().trim().to_owned()
}

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";
const IN_PASSING: &str = "7k/8/8/3pP3/8/8/8/K7 w - d6";

#[test]
fn one_line_removes_a_paragraph_whose_names_others_use() {
    assert_eq!([perft(&chess(""), CASTLES), perft(&chess("remove: castling"), CASTLES)], ["26", "24"]);
    assert_eq!([perft(&chess(""), IN_PASSING), perft(&chess("remove: en-passant"), IN_PASSING)], ["5", "4"]);
    for paragraph in ["castling", "en-passant", "seventy-five", "check"] {
        let found = run(&chess(&format!("remove: {paragraph}")), "check --deny-warnings my.yaml").ok();
        assert!(found.contains("ok"), "{found}");
    }
}

#[test]
fn a_variable_that_outlives_its_paragraph_need_not_fit_the_board() {
    let narrow = "remove: castling\nequipment: {grid: {files: 6}}";
    assert_eq!(perft(&chess(narrow), "5k/6/6/6/6/6/P5/K5 w - -"), "4");
}

#[test]
fn a_removed_name_is_free_for_the_variant_and_kept_only_for_what_is_inherited() {
    let own = adding("chess", "remember rights as cells from [e4]") + "remove: castling";
    run(&own, "moves|my.yaml|--from|turn=white a1=white.king a2=white.pawn h8=black.king rights=d4").ok();
    let user = adding("chess", "forbid move when way_is_clear") + "remove: castling";
    assert!(run(&user, "check my.yaml").fails(1).contains("nothing called `way_is_clear`"));
}

#[test]
fn a_kept_definition_keeps_those_that_it_uses() {
    let parent = adding("chess", "forbid move when hemmed")
        + "  - {name: words, text: Words., law: \"define edge as file 1\\ndefine hemmed as origin is in edge\"}";
    let folder = TestFolder::new()
        .file("parent.yaml", format!("format: 1\n{parent}"))
        .file("my.yaml", "format: 1\nextends: parent\nremove: words");
    assert_eq!(folder.run(&["perft", "my.yaml", "1"]).ok().trim(), "18");
}

#[test]
fn null_removes_one_entry_of_a_map_that_is_otherwise_replaced_whole() {
    let no_square = chess("equipment: {fen: {en_passant: null}}");
    assert_eq!(perft(&no_square, CASTLES), "26");
    assert!(
        run(&no_square, &format!("perft|my.yaml|1|--from|{IN_PASSING}")).fails(1).contains("no such square")
    );
    let no_letter = chess("equipment: {fen: {letters: {Q: null}}}");
    assert_eq!(perft(&no_letter, &CASTLES.replace("KQ", "K")), "25");
    for keys in [no_letter, chess("equipment: {fen: {halfmoves: clock}}")] {
        assert!(run(&keys, &format!("perft|my.yaml|1|--from|{CASTLES}")).fails(1).contains("names a right"));
    }
    let folder = TestFolder::new()
        .file("parent.yaml", "format: 1\nextends: chess\nsetup: {queen: {white: d4, black: d5}}")
        .file("my.yaml", "format: 1\nextends: parent\nsetup: {queen: {white: null}}");
    let shown = folder.run(&["moves", "my.yaml", "--json"]).ok();
    assert!(shown.contains("d5=black.queen") && !shown.contains("white.queen"), "{shown}");
}

#[test]
fn chess_takes_a_die_and_still_draws_by_repetition() {
    let with_die = chess("equipment: {dice: {faces: 1 to 6}}");
    assert_eq!(run(&with_die, "perft my.yaml 2").ok().trim(), "120");
    let round = " 1 g1-f3 2 g8-f6 3 f3-g1 4 f6-g8";
    let result = |rounds| run(&with_die, &format!("moves my.yaml --json{}", round.repeat(rounds))).ok();
    assert!(result(3).contains(r#""result":null"#) && !result(4).contains(r#""result":null"#));
    let own = "equipment: {dice: {faces: 1 to 6}}\nreplace:\n  - {name: repetition, law: remember positions with any choice}";
    assert!(run(&chess(own), "perft my.yaml 1").fails(1).contains("not yet known"));
}

const HILL: &str = "after move king when target is in [d4, e4, d5, e5] do win";
const DROPS: &str = "after capture do send captured to reserve; allow place anything on empty";
const TWO_MOVES: &str =
    "remember moved as truth per turn; after move when not moved do set moved to true, play again";

/// What `check` says of a file that has no errors.
fn warnings(keys: &str) -> String {
    let RunOutput { status, stderr, .. } = run(keys, "check my.yaml");
    assert_eq!(status, 0, "{stderr}");
    stderr
}

fn conflict(keys: &str) -> Option<String> {
    let found = warnings(keys);
    found.contains("warning[inherited-conflict]").then_some(found)
}

#[test]
fn a_variant_is_told_of_an_inherited_paragraph_that_works_against_it() {
    for (parent, law, words) in [
        ("chess", HILL, "`dead-position` draws the game for too few pieces, while it could still be won"),
        ("los-alamos", "after move king when rank of target is 3 do win", "could still be won"),
        ("chess", DROPS, "a piece could still be brought in"),
        ("chess", TWO_MOVES, "`en-passant` remembers `skipped`"),
    ] {
        let found = conflict(&adding(parent, law)).expect(law);
        assert!(found.contains(words) && found.contains("--> my.yaml"), "{found}");
    }
}

#[test]
fn a_variant_that_heeds_its_parent_is_left_alone() {
    for keys in [
        adding("chess", HILL) + "remove: dead-position",
        adding("chess", HILL) + "    accepts: inherited-conflict\n    ruling: Bare kings do not race.",
        adding("chess", "after move pawn when target is in last_row do win"),
        adding("chess", "after capture when captured is queen do win"),
        adding("chess", &format!("{DROPS}; widen force with waiting")),
        adding("chess", TWO_MOVES) + "remove: en-passant",
        adding("chess", &format!("{TWO_MOVES}; forbid move pawn when moved and target is skipped")),
        adding("chess", "after move knight when occupant is pawn do play again"),
        adding("animal-chess", "after move man when row of target is size do win"),
        adding("chess", "after move when no enemy except king do win"),
    ] {
        assert_eq!(conflict(&keys), None, "{keys}");
    }
}

#[test]
fn a_pawn_that_is_sent_home_counts_for_its_owner() {
    for parent in ["clovece", "clovece-classic"] {
        for (colour, sent) in [("red", "piece"), ("blue", "blue pawn in ring")] {
            let keys = adding(parent, &format!("after move when target is t5 do send {sent} to {colour}1"));
            let home = format!("{colour}2={colour}.pawn {colour}3={colour}.pawn {colour}4={colour}.pawn");
            let other = if colour == "blue" { " t20=blue.pawn" } else { "" };
            let command = format!("moves|my.yaml|--json|--from|turn=red t3=red.pawn {home}{other}|2|t3-t5");
            let shown = run(&keys, &command).ok();
            assert!(shown.contains(&format!("places={colour}:1")), "{shown}");
        }
    }
}

#[test]
fn an_error_that_a_variant_causes_points_at_the_variant_first() {
    for (parent, line, words) in [
        ("chess", "equipment: {pieces: {bishop: null}}", "`bishop`"),
        ("chess", "equipment: {zones: {last_row: null}}", "`last_row`"),
        ("chess", "equipment: {grid: {files: 6, ranks: 6}}", "`h1`"),
        ("chess", "equipment: {colours: [white, red]}", "`black`"),
        ("chess", "equipment: {zones: {force: a1}}", "`force` is already"),
        ("chess", "replace: [{name: castling, text: No., law: remember rights as number}]", "`rights`"),
        ("clovece-classic", "equipment: {dice: null}", "needs `dice`"),
        ("clovece-classic", "equipment: {route: null}", "needs `route`"),
        ("clovece-classic", "setup: {pawn: 5 on start}", "the set-up places 5"),
    ] {
        for (head, game) in [
            (format!("extends: {parent}"), "my.yaml".into()),
            ("overlay: my".into(), format!("{parent} --with my.yaml")),
        ] {
            let errors = run(&format!("{head}\n{line}"), &format!("moves {game}")).fails(1);
            let mut places = errors.lines().filter(|it| it.contains("--> "));
            assert!(places.all(|it| it.contains("my.yaml:3:")), "{errors}");
            assert!(
                errors.contains(words) && errors.contains("::: ") && errors.contains("no longer fits"),
                "{errors}"
            );
        }
    }
}

#[test]
fn a_parent_keeps_its_own_errors() {
    let folder = TestFolder::new()
        .file("parent.yaml", format!("format: 1\n{}", adding("chess", "forbid move qeen")))
        .file("my.yaml", "format: 1\nextends: parent\nremove: castling\nequipment: {grid: {files: 9}}");
    let errors = folder.run(&["moves", "my.yaml"]).fails(1);
    assert!(errors.contains("--> parent.yaml") && errors.contains("mean `queen`?"), "{errors}");
}

#[test]
fn a_neutral_colour_among_the_colours_has_a_route_a_home_and_pieces() {
    let law = adding("clovece-classic", "allow move neutral by advance throw");
    let keys = law.clone() + "equipment: {neutral: yellow, seats: [{players: [red, blue, green]}]}";
    let start = run(&keys, "moves my.yaml --json").ok();
    assert!(start.contains("t30=yellow.pawn") && start.contains(r#""yellow.pawn":3"#), "{start}");
    run(&keys, "moves|my.yaml|--from|turn=red t28=yellow.pawn|3|t28-yellow2").ok();
    assert!(!warnings(&keys).contains("broken-route"));
    let routeless = law + "equipment: {neutral: black, pieces: {dog: {}}}\nsetup: {dog: {black: t5}}";
    assert!(warnings(&routeless).contains("`black` has no route"));
}

#[test]
fn own_route_at_and_cell_of_mean_what_they_say() {
    let keys = adding("clovece-classic", "allow move pawn to own route at 35");
    run(&keys, "moves|my.yaml|--from|turn=blue t12=blue.pawn|1|t12-t4").ok();
    let keys = adding("chess", "allow move knight to step forward from cell of own king");
    run(&keys, "moves my.yaml e2-e4 e7-e5 b1-e2 b8-e7").ok();
}
