//! The key `layout`, marks and legends, and what is shown beside a board.

use interpreter::Game;
use layout::{BoardShape, CellStyle, Layout, PileStyle, point};
use notation::Notation;
use render::{Language, TextBoard, width};
use rules_ir::TrackShape;

use super::load;
use crate::support::{TestFolder, game};

fn file(equipment: &str, more: &str) -> String {
    let rules = "rules: [{name: a, text: a, law: allow pass}]";
    let equipment = equipment.replace('\n', "\n  ");
    format!(
        "format: 1\nequipment:\n  colours: [red, blue]\n  pieces: {{stone: {{}}}}\n  {equipment}\n{more}\n{rules}"
    )
}

fn written(equipment: &str, more: &str) -> Game {
    load(&file(equipment, more)).game(&[]).unwrap()
}

fn drawn(game: &Game) -> String {
    TextBoard::new(game, Language::English, false).draw(&game.start().unwrap())
}

fn place(game: &Game, name: &str) -> layout::Point {
    Layout::new(game.rules()).spot(game.equipment().geometry.named(name).unwrap()).unwrap().at
}

#[test]
fn each_shape_of_track() {
    let one = "setup: {stone: {red: t2, blue: t5}}";
    let boards = [
        ("tracks: {t: {cells: 20}}\nlayout: {shape: spiral}", one),
        ("tracks: {t: {cells: 12}}\nlayout: {shape: winding, width: 4, start: top_left}", one),
        ("tracks: {t: {cells: 10, numbered_from: 0}}\nlayout: {shape: winding}", one),
        ("tracks: {t: {cells: 12}}\nlayout: {shape: rows, width: 5}", one),
        ("tracks: {t: {cells: 24, loop: true}, c: {cells: 1}}\nlayout: {shape: cross}", one),
        (
            "tracks: {t: {cells: 8}, bar: {cells: 1, each_colour: true}}\nlayout: {shape: two_rows, cells: triangles}",
            "setup: {stone: {red: [7 on t1, red1], blue: 2 on t6}}",
        ),
        (
            "neutral: brown\ntracks: {t: {cells: 8}}\nzones: {store: [t4, t8]}\n\
             layout: {shape: two_rows, cells: pits, ends: store}",
            "setup: {stone: {brown: [3 on t1, 12 on t4, t6]}}",
        ),
    ];
    insta::assert_snapshot!(boards.map(|(equipment, more)| drawn(&written(equipment, more))).join("\n\n"));
}

#[test]
fn lines_hexagons_and_cells_placed_one_by_one() {
    let boards = [
        ("grid: {files: 3, ranks: 3}\nlines: [orthogonal, a1 to c3, a3 to c1]", "a1", "b2"),
        ("grid: {files: 4, ranks: 3}\nlines: orthogonal", "a1", "b2"),
        ("grid: {shape: rhombus, side: 3}", "a1", "b2"),
        ("grid: {shape: hexagon, side: 2}", "b1", "b2"),
        (
            "tracks: {p: {cells: 5}}\nlines: [p1 p2 p3 p4 p1, p2 p5 p4]\n\
             layout: {places: {p1 to p4: [0 0, 4 0, 4 2, 0 2], p5: 2 1}}",
            "p1",
            "p5",
        ),
    ];
    let each = boards.map(|(equipment, red, blue)| {
        drawn(&written(equipment, &format!("setup: {{stone: {{red: {red}, blue: {blue}}}}}")))
    });
    insta::assert_snapshot!(each.join("\n\n"));
}

#[test]
fn every_mark_and_link_is_in_the_legend_and_an_emoji_keeps_the_columns() {
    let game = written(
        "tracks: {t: {cells: 12}}\nlayout: {shape: winding, width: 4}\n\
         zones: {inn: t10, mud: t3, sand: t8, well: t12}\n\
         links: {rope: t2 to t7, slope: t11 to t1}\n\
         marks: {inn: {sign: 🏠}, well: {sign: 🕳️}, mud: {paint: \"#553311\"}, sand: {paint: \"#eedd99\"}, rope: {line: ladder}}",
        "setup: {stone: t5}\nwords: {inn: {en: inn, sk: hostinec}}",
    );
    let text = drawn(&game);
    let column =
        |line: usize, label: &str| width(text.lines().nth(line).unwrap().split(label).next().unwrap());
    assert_eq!(column(0, "(R)"), column(1, "(B)"), "{text}");
    insta::assert_snapshot!(text);
    assert!(TextBoard::new(&game, Language::Slovak, true).draw(&game.start().unwrap()).contains(" hostinec"));
    let legend = pictures::legend(&render::Words::new(&game, Language::Slovak));
    let texts: Vec<_> = legend.iter().map(|item| item.text.as_str()).collect();
    assert_eq!(texts, ["hostinec", "well", "mud", "sand", "rope: 2→7", "slope: 11→1"]);
}

#[test]
fn a_file_with_no_layout_gets_one_that_suits_its_set_up() {
    let style = |equipment, setup| {
        let layout = Layout::new(written(equipment, setup).rules());
        (layout.shape, layout.spots[0].style, layout.spots[0].pile)
    };
    let two_rows = BoardShape::Track(TrackShape::TwoRows);
    assert_eq!(
        style("tracks: {t: {cells: 24}}", "setup: {stone: {red: [5 on t1, 3 on t9], blue: 5 on t24}}"),
        (two_rows, CellStyle::Triangle, PileStyle::Row)
    );
    assert_eq!(
        style("neutral: brown\ntracks: {t: {cells: 12, loop: true}}", "setup: {stone: {brown: 4 on t}}"),
        (two_rows, CellStyle::Pit, PileStyle::Heap)
    );
    assert_eq!(
        style("tracks: {t: {cells: 30}}", "setup: {stone: t1}"),
        (BoardShape::Track(TrackShape::Winding), CellStyle::Square, PileStyle::Stack)
    );
    assert_eq!(Layout::new(game("snakes-and-ladders").rules()).spots[0].pile, PileStyle::Spread);
}

#[test]
fn a_store_lies_at_the_end_from_which_it_is_entered() {
    for (route, is_right) in [("a1 to c1, s1, c2 to a2, s2", true), ("c1 to a1, s1, a2 to c2, s2", false)] {
        let board = "grid: {files: 3, ranks: 2}\ntracks: {s: {cells: 2}}\nlayout: {cells: pits}";
        let game = written(&format!("{board}\nroute: [{route}]"), "");
        assert_eq!(place(&game, "s1").x > place(&game, "s2").x, is_right, "{route}");
    }
}

#[test]
fn more_tracks_keep_the_cross_and_the_circle() {
    let overlay =
        "format: 1\noverlay: more\nequipment: {tracks: {centre: {cells: 1, prefix: c}, jail: {cells: 3}}}";
    let folder = TestFolder::new().file("more.yaml", overlay);
    let path = folder.path().join("more.yaml").display().to_string();
    for (others, shape) in [(vec![], TrackShape::Cross), (vec!["six-players".to_owned()], TrackShape::Circle)]
    {
        let overlays = [others, vec![path.clone()]].concat();
        let game = loader::Loaded::new(&loader::Disk, "clovece", &overlays).unwrap().game(&[]).unwrap();
        assert_eq!(Layout::new(game.rules()).shape, BoardShape::Track(shape));
        let opposite = format!("t{}", game.equipment().geometry.tracks()[0].cells.len() / 2);
        let middle = (place(&game, "t0") + place(&game, &opposite)) * 0.5;
        assert!((place(&game, "c1") - middle).length() < 0.01);
        assert!(place(&game, "jail1").y > 2.0 * middle.y);
    }
}

#[test]
fn a_variant_changes_a_layout_key_by_key() {
    let parent =
        file("tracks: {t: {cells: 6}}\nlayout: {shape: winding, width: 3, places: {t6: 9 9, t5: 7 7}}", "");
    let child = "format: 1\nextends: parent\nequipment: {layout: {cells: hexagons, places: {t6: null}}}";
    let library = rules_format::MemoryLibrary::new([("parent.yaml", parent.as_str()), ("child.yaml", child)]);
    let game = loader::Loaded::new(&library, "child.yaml", &[]).unwrap().game(&[]).unwrap();
    assert_eq!([place(&game, "t5"), place(&game, "t6")], [point(7.0, 7.0), point(0.0, 0.0)]);
    assert_eq!(Layout::new(game.rules()).spots[0].style, CellStyle::Hexagon);
}

#[test]
fn cells_are_spaced_evenly_along_a_path() {
    let game = written(
        "tracks: {t: {cells: 8}, u: {cells: 3}}\nlayout: {places: {t: [0 0, 2 0, 2 2, 0 2, 0 0], u3 to u1: [4 0, 4 3]}}",
        "",
    );
    let places = ["t2", "t5", "t8", "u1", "u2"].map(|name| place(&game, name));
    assert_eq!(places, [point(1.0, 0.0), point(2.0, 2.0), point(0.0, 1.0), point(4.0, 3.0), point(4.0, 1.5)]);
}

#[test]
fn each_mistake_in_a_layout_is_located() {
    let mistakes = [
        "layout: {shape: spirl}",
        "layout: {track: inn}",
        "layout: {width: 0}",
        "layout: {zones: {in: {cells: pits}}}",
        "layout: {zones: {inn: {size: 1 50}}}",
        "layout: {zones: {inn: {size: 3 3}}}",
        "layout: {ends: inn}",
        "layout: {places: {t1: [3, 4]}}",
        "layout: {places: {t1: 1e9 0}}",
        "layout: {places: {t1: NaN 0}}",
        "layout: {places: {t9: 0 3}}",
        "layout: {places: {t1 until t3: 0 3}}",
        "layout: {places: {t1 to u1: [0 3, 4 3]}}",
        "layout: {places: {t: 0 3}}",
        "layout: {places: {t1: 5 5, t2: 5.5 5}}",
        "layout: {places: {u1: 1 0}}",
        "marks: {inn: {line: ladder}}",
    ];
    let each = mistakes.map(|mistake| {
        let text =
            file(&format!("tracks: {{t: {{cells: 4}}, u: {{cells: 1}}}}\nzones: {{inn: t2}}\n{mistake}"), "");
        let run = TestFolder::new().file("game.yaml", text).run_interleaved(&["check", "game.yaml"]);
        assert_eq!(run.status, 1, "{mistake}");
        run.stdout.split("\n\n").next().unwrap().to_owned() + "\n"
    });
    insta::assert_snapshot!(each.join("\n"));
}

#[test]
fn dice_scores_and_pieces_off_the_board_stand_beside_it() {
    let text = "format: 1\n\
        equipment:\n  colours: [red, blue]\n  tracks: {t: {cells: 6}}\n  route: t\n  reserves: jail\n  \
        pieces: {stone: {count: 3}}\n  \
        dice: {count: 2, faces: 1 to 6, spend: singly, named: {star: {face: 3, sign: ★}}}\n\
        setup: {stone: {red: [t1, t6], blue: t2}}\nwords: {points: points}\n\
        rules:\n  - name: a\n    text: a\n    law: |\n      remember points as number per player\n      \
        remember hidden as number\n      allow move stone by advance throw\n      \
        allow move stone off when throw is 5 do set points to points + 10, send enemy standing to jail\n";
    let game = load(text).game(&[]).unwrap();
    let play =
        |position: interpreter::Position, action| position.after(game.read_action(action).unwrap()).unwrap();
    let position = ["roll:3+5", "t6-off"].into_iter().fold(game.start().unwrap(), play);
    insta::assert_snapshot!(TextBoard::new(&game, Language::English, false).draw(&position));
}

#[test]
fn dice_that_count_only_as_a_sum_are_all_shown() {
    let game = game("royal-ur");
    for sum in 1..=4 {
        let position =
            game.start().unwrap().after(game.read_action(&format!("roll:{sum}")).unwrap()).unwrap();
        let faces: Vec<_> = render::dice(&position).iter().map(|die| die.face).collect();
        assert_eq!((faces.len(), faces.iter().sum()), (4, sum));
    }
}

#[test]
fn a_game_with_no_board_is_played_by_the_names_of_its_choices() {
    let folder = TestFolder::new().file("dare.yaml", include_str!("../browser/dare.yaml"));
    let call =
        ["play", "dare.yaml", "--seat", "all=person", "--dice", "typed", "--lang", "sk", "--seed", "1"];
    insta::assert_snapshot!(folder.type_into(&call, "4\nešte\n5\nhold\n").ok());
}
