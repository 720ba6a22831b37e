use interpreter::{Cell, Game};
use loader::Loaded;
use notation::Notation;
use rules_format::MemoryLibrary;

use crate::support::game;

/// Each diagram of a kind as `origin | hurdles | moves | captures`.
fn diagrams(game: &Game, kind: &str) -> Vec<String> {
    let names =
        |cells: Vec<Cell>| cells.iter().map(|&cell| game.cell_name(cell)).collect::<Vec<_>>().join(" ");
    let of_kind = booklet::movements(game).into_iter().filter(|it| game.kind_name(it.piece.kind) == kind);
    let shown = of_kind.map(|it| {
        let hurdles = it.hurdles.iter().map(|hurdle| hurdle.1).collect();
        [vec![it.origin], hurdles, it.moves.into_keys().collect(), it.captures.into_iter().collect()]
            .map(names)
            .join(" | ")
    });
    shown.collect()
}

#[test]
fn moves_and_captures_are_told_apart() {
    assert_eq!(diagrams(&game("chess"), "pawn"), ["d4 |  | d5 | c5 e5", "d2 |  | d3 d4 | c3 e3"]);
    assert_eq!(diagrams(&game("animal-chess"), "dragon"), ["d4 |  | d2 b4 f4 d6 | d2 b4 f4 d6"]);
}

#[test]
fn a_route_is_followed_for_each_throw_and_house_rule() {
    let ahead = "t9 t10 t11 t12 t13 t14";
    assert_eq!(diagrams(&game("clovece-classic"), "pawn"), [format!("t8 |  | {ahead} | {ahead}")]);
    assert_eq!(
        diagrams(&game("clovece-classic backward-capture"), "pawn"),
        [format!("t8 |  | {ahead} | t2 t3 t4 t5 t6 t7 {ahead}")]
    );
}

#[test]
fn a_piece_that_needs_a_hurdle_gets_one() {
    let file = "format: 1
equipment: {colours: [red, blue], grid: {files: 7, ranks: 1}, pieces: {cannon: {count: 1}, frog: {count: 1}}}
rules:
  - name: all
    text: All.
    law: |
      allow move cannon by seek right then seek onward do capture occupant
      allow move frog by jump 2 left when any passed holds enemy and target is empty do capture top of passed
";
    let game = Loaded::new(&MemoryLibrary::new([("hop", file)]), "hop", &[]).unwrap().game(&[]).unwrap();
    assert_eq!(diagrams(&game, "cannon"), ["d1 | f1 |  | g1"]);
    assert_eq!(diagrams(&game, "frog"), ["d1 | c1 | b1 | c1"]);
}
