//! Moves and positions as chess players paste them. The values for chess itself are those of python-chess.

use interpreter::{Action, Game, Position};
use loader::Loaded;
use notation::{ActionList, Diagnose, Notation, NotationError, PositionText};
use rules_format::MemoryLibrary;

use crate::support::{TestFolder, game, run};

const OPERA: &str = r#"[Event "A night [at] the \"opera\""]
[Result "1-0"]
% an escaped line

1. e4 e5 2.Nf3 d6 3. d4 Bg4?! $6 {Weak (see the note); 3... exd4 is usual} 4. dxe5 4...Bxf3
(4... dxe5 5. Qxd8+ (5. Be2 {a :) smile}) 5... Kxd8) 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 ; to the end: Ke2
8. Nc3 c6 9. Bg5 b5 10. Nxb5! +- cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6
15. Bxd7+ Nxd7 16. Qb8+!! Nxb8 17. Rd8# 1-0
"#;
const DROPS: &str = include_str!("compatibility/format-1-fen/rules/house.yaml");
const WIDE: &str = "format: 1
extends: chess
equipment:
  grid: {files: 10, ranks: 10}
  zones: {last_row: row 10}
  pieces: {archbishop: {letter: A, count: 1}}
add: [{name: archbishop, text: It leaps., law: allow move archbishop by leap 1 2}]
";

fn variant(text: &str) -> Game {
    let mut library = MemoryLibrary::new(loader::SHIPPED.iter().copied());
    library.insert("my.yaml", text.to_owned());
    Loaded::new(&library, "my.yaml", &[]).unwrap_or_else(|it| panic!("{it}")).game(&[]).unwrap()
}

fn at(game: &Game, from: &str) -> Position {
    if from.is_empty() { game.start().unwrap() } else { game.read_position(from).unwrap() }
}

/// The actions that a list stands for, as far as the first refused one, and the position that they reach.
fn follow(start: &Position, parts: &[&str]) -> Result<(String, Position), NotationError> {
    let (game, mut shown) = (start.game(), Vec::new());
    let mut list = ActionList::new(game, parts)?;
    let mut position = list.start(game).map_or(Ok(start.clone()), |(_, tagged)| tagged)?;
    while let Some(listed) = list.read_next(&position) {
        let action = listed.action?;
        shown.push(game.show_action(action));
        let Ok(after) = position.after(action) else { return Ok((shown.join(" ") + " refused", position)) };
        position = after;
    }
    Ok((shown.join(" "), position))
}

#[test]
fn a_pgn_is_followed_to_its_end() {
    let chess = game("chess");
    let (actions, end) = follow(&at(&chess, ""), &[OPERA]).unwrap();
    assert_eq!(end.stacks(), at(&chess, "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b k - 1 17").stacks());
    assert_eq!((actions.split(' ').count(), end.result()), (33, Some(vec![1, 2])));

    let without_line_comments = OPERA.replace("; to the end: Ke2", "").replace("% an escaped line", "");
    let words: Vec<_> = without_line_comments.split_whitespace().collect();
    assert_eq!(follow(&at(&chess, ""), &words).unwrap().0, actions);
}

#[test]
fn each_spelling_names_its_move() {
    let (chess, small, wide, drops) = (game("chess"), game("los-alamos"), variant(WIDE), variant(DROPS));
    let (corners, seventh) = ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", "3r4/4P3/8/7k/8/8/8/K7 w");
    let bishops = "6k1/8/8/8/3B4/2n5/1P1B4/K7 w";
    for (game, from, text, meant) in [
        (&chess, "", "e4 e5", "e2-e4 e7-e5"),
        (&chess, "", "e2 e4", "e2-e4"),
        (&chess, "", "b2b4 Ng8-f6 ♘c3 nc6 e2e4!?", "b2-b4 g8-f6 b1-c3 b8-c6 e2-e4"),
        (&chess, "", "1 e4 1 ... a6 2.e5 2…d5 3. exd6 e.p. *", "e2-e4 a7-a6 e4-e5 d7-d5 e5-d6"),
        (&chess, "", "e4 a6 e5 d5 d6", "e2-e4 a7-a6 e4-e5 d7-d5 d2-d6 refused"),
        (&chess, "", "Nd2", "b1-d2 refused"),
        (&chess, "", "O-O", "e1-g1 refused"),
        (&chess, corners, "0-0 O-O-O+", "e1-g1 e8-c8"),
        (&chess, seventh, "e8=Q+", "e7-e8=queen"),
        (&chess, seventh, "exd8N", "e7-d8=knight"),
        (&chess, seventh, "1. e8(R)", "e7-e8=rook"),
        (&chess, seventh, "e8", "e7-e8 refused"),
        (&chess, "4r2k/8/8/8/8/8/4N3/1N2K3 w", "Nc3", "b1-c3"),
        (&chess, bishops, "B2xc3", "b2-c3"),
        (&chess, bishops, "1. B2xc3", "d2-c3"),
        (&chess, bishops, "B4xc3", "d4-c3"),
        (&chess, "", "[FEN \"7k/8/8/8/8/8/p7/7K b - - 0 9\"] 9... a1=Q+", "a2-a1=queen"),
        (&small, "", "1. d3 Nc4", "d2-d3 b6-c4"),
        (&wide, "k9/9P/10/10/10/10/10/10/10/K7A1 w", "Aj3 Kb10 j10=Q+", "i1-j3 a10-b10 j9-j10=queen"),
        (&drops, "4k3/8/8/8/8/8/8/4K3[Np] w", "N@f6+ Kd8 Kd1 @e4", "knight@f6 e8-d8 e1-d1 pawn@e4"),
        (&game("jungle"), "", "Rg4", "g3-g4"),
    ] {
        assert_eq!(follow(&at(game, from), &[text]).unwrap().0, meant, "{text}");
    }
}

#[test]
fn a_list_that_cannot_be_read_points_at_the_cause() {
    let start = at(&game("chess"), "");
    for (text, marked, message) in [
        ("Nf3 a6 d3 a5 Nd2", "Nd2", "`Nd2` is ambiguous: it could be `b1-d2` or `f3-d2`"),
        ("Nce4", "Nce4", "white has no knight that could play `Nce4`"),
        ("1. Jf3", "Jf3", "no piece of this game has the letter `J`"),
        ("Nf9", "Nf9", "this board has no cell `f9`"),
        ("e4 {a (b) c", "{", "this `{` is never closed"),
        ("e4 (d4 (c4) e5", "(", "this `(` is never closed"),
        ("e4 e5) Nf3", ")", "this `)` closes nothing"),
        ("e4 1-0 [Event \"b\"] d4", "[Event \"b\"]", "another game begins here"),
    ] {
        let error = follow(&start, &[text]).err().unwrap();
        assert_eq!((&text[error.range], &*error.message), (marked, message));
    }
    let leopard = follow(&at(&game("jungle"), ""), &["c4"]).err().unwrap();
    assert_eq!(leopard.message, "`c4` is not an action");
}

#[test]
fn damaged_text_gets_an_answer_or_a_located_error() {
    let (start, mut rng) = (at(&variant(DROPS), ""), fastrand::Rng::with_seed(1));
    let signs: Vec<_> = "[]{}()\"\\;$.…~/@=x-+♘é O0e8\n".chars().collect();
    let fen = "3Q~k3/8/8/8/8/8/8/4K2R[Np] b K - c0 \"a;b\"; hmvc 3;";
    for round in 0..600 {
        let mut text: Vec<_> = [fen, &OPERA[..140]][round % 2].chars().collect();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..text.len());
            text[at] = signs[rng.usize(..signs.len())];
        }
        let text = String::from_iter(text);
        let parts: Vec<_> = text.split(' ').collect();
        let errors = [start.game().read_position(&text).err(), follow(&start, &parts).err()];
        assert!(errors.into_iter().flatten().all(|error| text.get(error.range).is_some()), "{text}");
    }
}

#[test]
fn epd_pockets_and_marks_are_read() {
    let (chess, drops) = (game("chess"), variant(DROPS));
    let plain = at(&chess, "4k3/8/8/8/8/8/8/4K2R w K - 7 30").text();
    for rest in
        [" w K - bm e8=Q; c0 \"a; hmvc 1\"; hmvc 7; fmvn 30;", " w H - 7 30 ;D1 15 ;D2 66", "[] w K - 7 30"]
    {
        assert_eq!(at(&chess, &format!("4k3/8/8/8/8/8/8/4K2R{rest}")).text(), plain, "{rest}");
    }
    assert!(chess.read_position("4k3/8/8/8/8/8/8/4K2R w K - x 1").is_err());
    for pockets in ["[Qn]", "/Qn"] {
        let text = at(&drops, &format!("4k3/8/8/8/8/8/8/R~3K3{pockets} w - - 0 1")).text();
        assert!(text.contains("hand=white.queen,black.knight") && text.contains("raised=a1"), "{text}");
    }
}

#[test]
fn an_impossible_fen_is_refused_with_its_cause() {
    let chess = game("chess");
    for (fen, cause) in [
        ("8/8/8/8/8/8/8/4K3 w", "exactly one king"),
        ("k6k/8/8/8/8/8/8/4K3 w", "exactly one king"),
        ("4k3/8/8/8/8/8/8/4K3[Q] w", "no pieces in hand"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "more than eight pawns"),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w", "white has more promoted pieces"),
        ("qq2k3/pppppppp/8/8/8/8/8/4K3 w", "black has more promoted pieces"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "the first or the last rank"),
        ("4k3/8/8/8/8/8/8/P3K3 b", "the first or the last rank"),
        ("4k3/8/8/8/8/8/8/1K5R w K", "its king is not on its starting square"),
        ("k7/8/8/8/8/8/8/4K1R1 w K", "the rook is not in that corner"),
        ("4k3/8/8/8/8/8/PP6/4K3 w - a3", "en passant square"),
        ("4k3/3p4/8/3pP3/8/8/8/4K3 w - d6", "en passant square"),
        ("4k3/4R3/8/8/8/8/8/4K3 w", "not to move is in check"),
        ("k3r3/8/8/b7/8/5n2/8/4K3 w", "three pieces"),
        ("k7/8/8/8/8/3n1n2/8/4K3 w", "two pawns or knights"),
        ("k7/8/8/8/8/8/8/r3K2r w", "opposite sides"),
        ("k7/8/8/3pP3/8/8/8/r3K3 w - d6", "double step"),
    ] {
        let message = chess.read_position(fen).err().unwrap_or_else(|| panic!("{fen}")).message;
        assert!(message.contains(cause), "{fen}: {message}");
    }
    for discovered in ["k1b5/8/8/3pP3/6K1/8/8/8 w - d6", "k7/8/8/3pP3/4K3/8/8/8 w - d6"] {
        assert!(chess.read_position(discovered).is_ok(), "{discovered}");
    }
    assert!(game("los-alamos").read_position("3k2/3R2/6/6/6/3K2 w").is_err());
}

#[test]
fn slow_play_reaches_nothing_that_is_called_impossible() {
    let mut rng = fastrand::Rng::with_seed(1);
    for game in ["chess", "los-alamos", "knightmate", "grasshopper-chess"].map(game) {
        assert!(!game.rulebook().equipment.impossible.is_empty());
        for _ in 0..4 {
            let mut position = game.start().unwrap();
            while let Some(action) = rng.choice::<Vec<Action>>(position.legal()) {
                let found = game.impossibility(&position.setup()).map_err(|error| error.message()).unwrap();
                assert!(found.is_none(), "{found:?} at {}", position.text());
                position = position.after(action).unwrap();
            }
        }
    }
}

#[test]
fn a_variant_that_changes_play_keeps_only_the_impossibilities_that_it_names() {
    let refuses =
        |rest: &str, fen| variant(&format!("format: 1\nextends: chess\n{rest}")).read_position(fen).is_err();
    let (exposed, horde) = ("4k3/4R3/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/8/P3K3 w");
    assert!(refuses("title: Mine\nreplace: [{name: king, text: Other words.}]", exposed));
    assert!(!refuses("add: [{name: twice, text: Twice., law: after move rook do play again}]", exposed));
    assert!(!refuses("setup: {pawn: 'row 1 file 1', rook: 'row 2 file 1'}", horde));
    assert!(!refuses("equipment: {impossible: {stray_pawn: null}}", horde));
    let keeping = "remove: castling\nequipment: {still_impossible: exposed_king}";
    assert!(refuses(keeping, exposed) && !refuses(keeping, horde));

    let folder =
        TestFolder::new().file("my.yaml", "format: 1\nextends: chess\nequipment: {still_impossible: king}");
    assert!(folder.run(&["check", "my.yaml"]).fails(1).contains("`impossible` has no entry `king`"));
}

#[test]
fn the_commands_and_the_library_take_algebraic_moves() {
    assert!(run(&["why", "chess", "Ke2"]).ok().contains("forbidden by §1 capturing"));
    assert!(run(&["moves", "chess", "--json", OPERA]).ok().contains("d8=white.rook"));
    assert!(run(&["why", "chess", "1-0"]).fails(1).contains("no action to ask about"));
    assert!(
        run(&["why", "chess", "--lang", "sk", "Nf3 a6 d3 a5 Nd2"]).fails(1).contains("nie je jednoznačné")
    );
    let tagged = ["moves", "chess", "--from", "k7/8/8/8/8/8/8/KR6 w", "[FEN \"k7/8/8/8/8/8/8/K1R5 w\"]"];
    assert!(run(&tagged).fails(1).contains("not the position that `--from` gives"));

    let typed = "[Event \"x\"]\ne4\n1... e5 {so} 2. Nf3\nb8\n";
    let said = TestFolder::new().type_into(&["play", "chess", "--seat", "all=person"], typed).ok();
    assert!(["white: e2-e4", "black: e7-e5", "white: g1-f3"].iter().all(|it| said.contains(it)), "{said}");
    assert!(!said.contains("Not understood") && !said.contains("refused"), "{said}");
    let seats = ["play", "chess", "--seat", "white=person", "--seat", "black=random"];
    assert!(TestFolder::new().type_into(&seats, "e4 e5\n").ok().contains("Not played: e5"));

    let mut position = pravidla::Rules::named("chess").load().unwrap().start().unwrap();
    position.play("Nf3").unwrap();
    assert_eq!(position.board()["f3"], ["white.knight"]);
}

#[test]
fn a_hole_in_the_rules_is_not_blamed_on_the_position() {
    let rules = "format: 1
equipment: {colours: [red, blue], grid: {files: 3, ranks: 3}, pieces: {man: {}}}
setup: {man: {red: a1, blue: c3}}
rules: [{name: going, text: A man goes forward., law: allow move man by step forward}]
";
    let folder = TestFolder::new().file("my.yaml", rules);
    let said = folder.run(&["moves", "my.yaml", "--from", "turn=red a3=red.man"]).fails(1);
    assert!(
        said.contains("error[stuck]") && said.contains("my.yaml:4") && !said.contains("impossible"),
        "{said}"
    );
}
