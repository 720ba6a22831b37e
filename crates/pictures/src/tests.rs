use interpreter::{Cell, Game, Setting};
use loader::{Loaded, Shipped};
use notation::Notation;
use roxmltree::Document;
use rules_format::{FileKind, MemoryLibrary};

use crate::{AnnotationStyle, Picture};

fn shipped(name: &str, overlays: &[&str], settings: &[(&str, String)]) -> Game {
    let overlays: Vec<_> = overlays.iter().map(|&name| name.into()).collect();
    let settings: Vec<_> = settings.iter().map(|(name, value)| Setting::new(*name, value)).collect();
    Loaded::new(&Shipped, name, &overlays).unwrap().game(&settings).unwrap()
}

fn written(equipment: &str) -> Game {
    let rules = "rules: [{name: pass, text: Pass., law: allow pass}]";
    let text = format!("format: 1\n{rules}\nequipment:\n  colours: [red, blue]\n{equipment}");
    Loaded::new(&MemoryLibrary::new([("game.yaml", text)]), "game.yaml", &[]).unwrap().game(&[]).unwrap()
}

fn values(svg: &str, attribute: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    document.descendants().filter_map(|node| node.attribute(attribute)).map(String::from).collect()
}

/// Every cell and piece is drawn, inside the picture and clear of the others.
fn assert_whole(game: &Game) {
    let picture = Picture::of(&game.start().unwrap());
    let (layout, svg, name) = (picture.layout(), picture.svg(), &game.rulebook().ruleset.name);
    assert_eq!(values(&svg, "data-cell").len(), game.equipment().geometry.cells().len(), "{name}");
    let hidden: usize = layout.slots.iter().map(|slot| slot.count.saturating_sub(1)).sum();
    assert_eq!(values(&svg, "data-piece").len() + hidden, game.equipment().pieces.len(), "{name}");
    let slots = layout.slots.iter().map(|slot| (slot.centre, 44.0 * slot.scale));
    let discs: Vec<_> = layout.cells().map(|(_, rect)| (rect.middle(), 44.0)).chain(slots).collect();
    for (index, &(at, radius)) in discs.iter().enumerate() {
        let to_edge = at.x.min(at.y).min(layout.size.x - at.x).min(layout.size.y - at.y);
        let is_clear = discs[..index].iter().all(|&(other, its)| (at - other).length() >= radius + its);
        assert!(to_edge >= radius && is_clear, "{name} {:?} at {at}", game.settings());
    }
}

#[test]
fn every_shipped_game_is_drawn_whole() {
    for header in loader::SHIPPED_HEADERS.iter().filter(|header| header.kind == FileKind::Game) {
        assert_whole(&shipped(&header.name, &[], &[]));
    }
}

#[test]
fn every_size_of_loop_is_drawn_whole() {
    for (side, pieces) in [7, 8, 9, 10, 13, 16].into_iter().flat_map(|side| [1, 4, 6].map(|it| (side, it))) {
        assert_whole(&shipped("clovece", &[], &[("side", side.to_string()), ("pieces", pieces.to_string())]));
    }
    let six = shipped("clovece-classic", &["six-players"], &[]);
    assert_whole(&six);
    assert!(Picture::empty(&six).layout().board_layout.is_round);
}

#[test]
fn boards_that_no_shipped_game_has_are_drawn_whole() {
    for board in [
        "tracks: {lane: {cells: 31, prefix: l}}",
        "tracks: {ring: {cells: 5, prefix: r, loop: true}}",
        "tracks: {ring: {cells: 24, prefix: r, loop: true}, jail: {cells: 2, prefix: j}}",
        "tracks: {lane: {cells: 1}}\n  layout: {shape: spiral}",
        "tracks: {lane: {cells: 200}}\n  layout: {shape: spiral, cells: circles}",
        "tracks: {lane: {cells: 7}}\n  layout: {shape: two_rows, cells: triangles}",
        "tracks: {lane: {cells: 3}, end: {cells: 1}}\n  layout: {shape: cross}",
        "grid: {shape: triangle, side: 5}",
        "grid: {files: 1, ranks: 1}",
        "grid: {files: 4, ranks: 4}\n  tracks: {score: {cells: 3, each_colour: true}}",
    ] {
        assert_whole(&written(&format!("  {board}\n  pieces: {{stone: {{count: 20}}, boss: {{count: 1}}}}")));
    }
}

#[test]
fn a_stack_shows_each_piece_from_the_bottom_up_and_its_height() {
    let position = shipped("clovece", &[], &[]).read_position("turn=red t4=green.pawn/red.pawn/blue.pawn");
    let svg = Picture::of(&position.unwrap()).without_reserve().svg();
    assert_eq!(values(&svg, "data-piece"), ["green.pawn", "red.pawn", "blue.pawn"]);
    assert!(svg.contains(">3</text>"));
}

#[test]
fn the_height_of_a_stack_is_drawn_last_and_between_the_middle_and_the_rim_of_its_cell() {
    let game = shipped("clovece", &[], &[]);
    let position = game.read_position("turn=red t0=green.pawn/red.pawn t39=blue.pawn").unwrap();
    let picture = Picture::of(&position).without_reserve();
    let picture = picture.arrow(Cell::new(39), Cell::new(0), AnnotationStyle::Refused);
    let svg = picture.svg();
    let document = Document::parse(&svg).unwrap();
    let last = document.root_element().last_child().unwrap();
    assert_eq!((last.attribute("class"), last.last_child().unwrap().text()), (Some("count"), Some("2")));
    let [x, y] = ["cx", "cy"].map(|it| last.first_child().unwrap().attribute(it).unwrap().parse().unwrap());
    let distance = (crate::Point { x, y } - picture.layout().centre(Cell::new(0)).unwrap()).length();
    assert!((25.0..32.0).contains(&distance), "{distance}");
}

#[test]
fn a_white_cell_is_shaded_behind_a_white_piece() {
    let game = shipped("clovece", &["six-players"], &[("players", "6".into())]);
    let shades = |piece: &str| {
        let svg = Picture::of(&game.read_position(&format!("turn=red t3={piece}")).unwrap()).svg();
        values(&svg, "fill").iter().filter(|fill| *fill == "#a8a49c").count()
    };
    assert_eq!([shades("white.pawn"), shades("red.pawn")], [1, 0]);
}

#[test]
fn in_plain_words_the_cells_of_a_track_show_their_numbers_from_one() {
    let picture = Picture::empty(&shipped("clovece", &[], &[]));
    let (typed, plain) = (picture.svg(), picture.in_plain_words().svg());
    assert!(typed.contains(">t39<") && !plain.contains(">t39<") && plain.contains(">40<"));
}

#[test]
fn a_kind_is_its_outline_or_else_its_icon_or_else_its_letter() {
    let kinds = "{a: {count: 1, outline: M1 2 3 4, icon: X}, b: {count: 1, icon: 🐸}, czar: {count: 1}}";
    let svg =
        Picture::of(&written(&format!("  grid: {{files: 5, ranks: 1}}\n  pieces: {kinds}")).start().unwrap())
            .svg();
    assert!(svg.contains(r#"d="M1 2 3 4""#) && !svg.contains(">X<"));
    assert!(svg.contains(">🐸<") && svg.contains(">C<"));
}

#[test]
fn markup_stays_text() {
    let game = written(concat!(
        "  grid: {files: 2, ranks: 2}\n  zones: {corner: a1}\n",
        "  marks: {corner: {sign: \"<\"}}\n  pieces: {stone: {count: 1, icon: \"&\"}}",
    ));
    let label = "\"><script>alert(1)</script>";
    let svg = Picture::of(&game.start().unwrap())
        .label(label)
        .arrow(Cell::new(0), Cell::new(3), AnnotationStyle::Refused)
        .svg();
    assert_eq!(values(&svg, "aria-label"), [label]);
    assert!(svg.contains(">&lt;</text>") && svg.contains(">&amp;</text>") && !svg.contains("<script"));
}
