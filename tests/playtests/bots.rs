use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bots::{BuiltInBot, Chooser, Decision, Seat};
use interpreter::{Action, Game, Player, Position, Rng};
use notation::{Notation, PositionText};
use playtest::{PlaytestError, PlaytestPlan, RunControl};

use super::{THREE, endless, play, with_a_hole, written};
use crate::support::{bot, game};

fn act(level: BuiltInBot, position: &Position, seed: u64, stop: bool) -> Action {
    let (bot, stop) = (bot(level, position.game()), AtomicBool::new(stop));
    bots::next_action(&bot, &position.playout(), &[], &mut Rng::with_seed(seed), &stop).unwrap()
}

fn answers(game: &Game, from: &str) -> Vec<String> {
    let position = game.read_position(from).unwrap();
    let answer = |seed| game.show_action(act(BuiltInBot::Normal, &position, seed, false));
    let mut answers: Vec<_> = (0..4).map(answer).collect();
    answers.dedup();
    answers
}

#[test]
fn the_search_takes_a_win_and_blocks_a_loss() {
    let (three, reserve) =
        (written(THREE), "reserve=red.stone,red.stone,red.stone,blue.stone,blue.stone,blue.stone");
    let both_threaten = format!("turn=red a1=red.stone a2=red.stone c1=blue.stone c2=blue.stone {reserve}");
    assert_eq!(answers(&three, &both_threaten), ["stone@a3"]);
    let red_threatens = format!("turn=blue a1=red.stone a2=red.stone b2=blue.stone {reserve}");
    assert_eq!(answers(&three, &red_threatens), ["stone@a3"]);
}

#[test]
fn slow_the_search_mates_in_two() {
    let ladder = "turn=white a1=white.king a6=white.rook b5=white.rook h7=black.king";
    let chess = game("chess");
    let mut position = chess.read_position(ladder).unwrap();
    for bot in [BuiltInBot::Normal, BuiltInBot::Random, BuiltInBot::Easy] {
        position = position.after(act(bot, &position, 1, false)).unwrap();
    }
    assert_eq!(position.result(), Some(vec![1, 2]));
}

#[test]
fn the_search_weighs_the_dice_and_plays_for_its_team() {
    // The safe square wins for a team on five throws in six, and the other on one.
    let rules = "format: 1
title: Wager
equipment:
  colours: [red, blue, green, yellow]
  teams: [[red, green], [blue, yellow]]
  dice: {faces: 1 to 6}
  grid: {files: 2, ranks: 1}
  pieces:
    stone: {count: 1}
rules:
  - name: wager
    text: Red places a stone, blue waits, and green throws for the game.
    law: |
      allow place stone on empty when no standing
      when stuck and no green where owner of it is player do end turn
      when stuck and a1 holds stone and throw > 1 do win
      when stuck and b1 holds stone and throw is 1 do win
      when stuck do lose
";
    let wager = written(rules);
    let position = wager.start().unwrap().after(Action::Roll(0)).unwrap();
    assert_eq!(answers(&wager, &position.text()), ["stone@a1"]);
}

#[test]
fn slow_the_search_never_loses_three_in_a_row() {
    let three = written(THREE);
    let seats = [BuiltInBot::Normal, BuiltInBot::Random].map(|level| bot(level, &three));
    let results = play(PlaytestPlan::new(&three, 10).with_bots(seats));
    assert_eq!(results.wins(Player::new(1)), 0);
    assert!(results.wins(Player::new(0)) >= 9);
}

#[test]
fn slow_the_search_answers_in_an_endless_game_past_a_hole_and_when_stopped() {
    for (rules, bot, stop) in [
        (endless(), BuiltInBot::Easy, false),
        (with_a_hole(), BuiltInBot::Easy, false),
        (endless(), BuiltInBot::Strong, true),
    ] {
        let start = written(&rules).start().unwrap();
        assert!(start.legal().contains(&act(bot, &start, 1, stop)));
    }
}

struct Scripted(fn(&[Action]) -> Action);

impl Chooser for Scripted {
    fn name(&self) -> &str {
        "scripted"
    }

    fn choose(&self, decision: Decision) -> Action {
        assert!(decision.legal.len() > 1, "a forced action needs no chooser");
        self.0(decision.legal)
    }
}

#[test]
fn a_bot_of_ones_own_takes_a_seat() {
    let seated = |game: &Game, choose| {
        let bot: Arc<dyn Chooser> = Arc::new(Scripted(choose));
        PlaytestPlan { seats: vec![bot; 2], sample: Some(0), ..PlaytestPlan::new(game, 3) }
            .run(&RunControl::default())
    };
    // Squares taken in order give red a diagonal on the seventh turn.
    let results = seated(&written(THREE), |legal| legal[0]).unwrap();
    assert_eq!((results.wins(Player::new(0)), results.turns.max()), (3, 7));
    assert_eq!(seated(&game("clovece players=2"), |legal| legal[0]).unwrap().games(), 3);
    let cheated = seated(&written(THREE), |_| Action::Pass);
    assert!(matches!(cheated, Err(PlaytestError::IllegalChoice { game: 1, .. })));
}

#[test]
fn a_named_seat_comes_before_all() {
    let seats: Vec<Seat<BuiltInBot>> = ["Blue=strong", "all=easy"].map(|seat| seat.parse().unwrap()).into();
    assert_eq!(
        bots::assign_seats(&written(THREE), &seats, BuiltInBot::Random).unwrap(),
        [BuiltInBot::Easy, BuiltInBot::Strong]
    );
}

/// The bots count this against their budget, so that they answer about as soon in a slow game as in a fast one.
#[test]
fn effort_grows_with_the_work_for_an_action() {
    let effort = |game: Game| {
        let mut playout = game.start().unwrap().playout();
        playout.play_out(&mut Rng::with_seed(1), 12).unwrap();
        playout.effort() / 12
    };
    let looping = "format: 1
equipment: {colours: [red, blue], grid: {files: 8, ranks: 8}, pieces: {stone: {count: 9}}}
rules:
  - name: all
    text: A stone is placed, and the roomy squares are counted.
    law: |
      remember roomy as number
      allow place stone on empty do set roomy to count of (empty where count of (slide diagonal from it) > 7)";
    assert!(effort(game("breakthrough")) < 4);
    assert!(effort(game("chess")) > 32);
    assert!(effort(written(looping)) > 64);
}
