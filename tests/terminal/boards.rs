use interpreter::{Game, Setting};
use layout::{BoardShape, Layout, point};
use notation::Notation;
use render::{Language, TextBoard, WIDTH, width};
use rules_format::FileKind;
use rules_ir::TrackShape;

use super::load;
use crate::support::game;

fn drawn(game: &Game, position: &str) -> String {
    let position =
        if position.is_empty() { game.start().unwrap() } else { game.read_position(position).unwrap() };
    TextBoard::new(game, Language::English, false).draw(&position)
}

fn with_equipment(equipment: &str) -> Game {
    let rules = "rules: [{name: a, text: a, law: allow place stone on empty}]";
    load(&format!("format: 1\nequipment: {{pieces: {{stone: {{count: 2}}}}, {equipment}}}\n{rules}"))
        .game(&[])
        .unwrap()
}

#[test]
fn the_cross_shows_every_piece_of_a_stack() {
    let position = "turn=red t0=red.pawn t12=green.pawn/red.pawn blue2=blue.pawn \
                    t25=red.pawn/blue.pawn/yellow.pawn/blue.pawn/green.pawn";
    insta::assert_snapshot!(drawn(&game("clovece"), position));
}

#[test]
fn a_grid_shows_its_marks_and_reserves() {
    let position = "turn=red e1=red.man d8=blue.man c3=blue.dog reserve=red.horse,red.camel,blue.camel";
    insta::assert_snapshot!(drawn(&game("animal-chess"), position));
}

#[test]
fn other_boards_get_a_plain_drawing() {
    let boards = [
        (
            "colours: [red, mauve], tracks: {ring: {cells: 11, prefix: t, loop: true}}",
            BoardShape::Track(TrackShape::Circle),
        ),
        (
            "colours: [red, blue], tracks: {road: {cells: 24, prefix: r}}",
            BoardShape::Track(TrackShape::Winding),
        ),
        (
            "colours: [red, blue, black], grid: {files: 3, ranks: 3, holes: b2}, tracks: {bar: {cells: 2, each_colour: true}}",
            BoardShape::Grid,
        ),
    ];
    let each = boards.map(|(equipment, shape)| {
        let game = with_equipment(equipment);
        assert_eq!(Layout::new(game.rules()).shape, shape);
        drawn(&game, "")
    });
    insta::assert_snapshot!(each.join("\n\n"));
}

#[test]
fn every_size_of_the_cross_keeps_its_routes_unbroken() {
    let loaded = loader::Loaded::new(&loader::Shipped, "clovece", &[]).unwrap();
    for (side, pieces) in (7..=16).flat_map(|side| (1..=6).map(move |pieces| (side, pieces))) {
        let settings = [Setting::new("side", side.to_string()), Setting::new("pieces", pieces.to_string())];
        let game = loaded.game(&settings).unwrap();
        let layout = Layout::new(game.rules());
        assert_eq!(layout.shape, BoardShape::Track(TrackShape::Cross), "side {side}, {pieces} pieces");
        check_places(&game);
        for step in game.equipment().routes.iter().flat_map(|route| route.windows(2)) {
            let [from, to] = [step[0], step[1]].map(|cell| layout.spot(cell).unwrap().at);
            assert_eq!((from.x - to.x).abs().max((from.y - to.y).abs()), 1.0, "side {side}, {pieces} pieces");
        }
    }
    let usual = Layout::new(game("clovece").rules()).bounds();
    assert_eq!(usual.size, point(11.0, 11.0));
}

/// Each cell has a place of its own, no yard lies on one, and the text fits a small terminal.
fn check_places(game: &Game) {
    let (layout, name) = (Layout::new(game.rules()), &game.rulebook().ruleset.name);
    assert_eq!(layout.spots.len(), game.equipment().geometry.cells().len(), "{name}");
    for (index, spot) in layout.spots.iter().enumerate() {
        for other in &layout.spots[..index] {
            assert!((spot.at - other.at).length() > 0.95 && spot.text_at != other.text_at, "{name}");
        }
        for yard in &layout.yards {
            let (apart, half) = (spot.at - yard.rect.middle(), yard.rect.size * 0.5);
            assert!(apart.x.abs() > half.x || apart.y.abs() > half.y, "{name}");
        }
    }
    for language in [Language::English, Language::Slovak] {
        let text = TextBoard::new(game, language, true).draw(&game.start().unwrap());
        assert!(
            text.lines().count() <= 20 && text.lines().all(|line| width(line) <= WIDTH),
            "{name}\n{text}"
        );
    }
}

#[test]
fn every_shipped_board_fits_a_small_terminal() {
    for header in loader::SHIPPED_HEADERS.iter().filter(|header| header.kind == FileKind::Game) {
        check_places(&game(&header.name));
    }
    let six = game("clovece-classic six-players");
    assert_eq!(Layout::new(six.rules()).shape, BoardShape::Track(TrackShape::Circle));
    check_places(&six);
}

#[test]
fn a_paint_comes_from_the_file_or_the_name_or_is_a_free_one() {
    let game =
        with_equipment("colours: [odd, red, sea], paints: {sea: \"#004080\"}, grid: {files: 2, ranks: 2}");
    let paints: Vec<_> = Layout::new(game.rules()).paints.iter().map(ToString::to_string).collect();
    assert_eq!(paints, ["#1f5fd7", "#d72626", "#004080"]);
}
