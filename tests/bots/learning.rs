//! What self-play finds out, in games whose lessons are known.

use bots::{BuiltInBot, Findings, Influence};
use interpreter::{Game, Player};
use notation::Notation;
use playtest::{PlaytestPlan, RunControl};

use super::file;
use crate::support::{bot, game, model};

fn findings(game: &Game) -> Findings {
    model(game).findings(&game.start().unwrap().playout())
}

#[test]
fn slow_the_pieces_of_chess_come_in_their_known_order() {
    let chess = game("chess");
    let Findings { worth, royal, .. } = findings(&chess);
    let names: Vec<_> = worth.iter().map(|&(kind, _)| chess.kind_name(kind)).collect();
    assert!(matches!(names[..], ["queen", "rook", _, _, "pawn"]), "{worth:?}");
    assert!((2.0..4.0).contains(&(worth[2].1 / worth[4].1)), "{worth:?}");
    assert_eq!(Vec::from_iter(royal.iter().map(|&kind| chess.kind_name(kind))), ["king"]);
}

#[test]
fn slow_the_corners_are_the_best_cells_in_reversi() {
    let reversi = file("wordings/reversi");
    let mut best =
        Vec::from_iter(findings(&reversi).cells[..4].iter().map(|&(cell, _)| reversi.cell_name(cell)));
    best.sort_unstable();
    assert_eq!(best, ["a1", "a8", "h1", "h8"]);
}

#[test]
fn slow_a_piece_is_a_burden_where_one_wins_by_losing_them_all() {
    let worth = findings(&file("bots/giveaway")).worth;
    assert!(matches!(worth[..], [(_, ..0.0)]), "{worth:?}");
}

#[test]
fn slow_being_held_down_counts_against_a_player_and_quick_profits_by_it() {
    let clovece = game("clovece");
    assert!(findings(&clovece).influences.iter().any(|it| matches!(it, (Influence::BeingHeld, ..0.0))));
    let seats = [BuiltInBot::Quick, BuiltInBot::Random, BuiltInBot::Random, BuiltInBot::Random];
    let plan = PlaytestPlan { sample: Some(0), ..PlaytestPlan::new(&clovece, 1_000) };
    let results =
        plan.with_bots(seats.map(|level| bot(level, &clovece))).run(&RunControl::default()).unwrap();
    // A random player in that seat wins 27%.
    assert!(results.wins(Player::new(0)) > 330, "{}", results.wins(Player::new(0)));
}
