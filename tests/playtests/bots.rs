use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use interpreter::{Action, Game, Rng};
use players::{Bot, Chooser, Decision, Seat};
use playtest::{Error, Playtest, Watch};

use super::{THREE, endless, play, with_a_hole, written};
use crate::support::game;

fn answers(game: &Game, from: &str) -> Vec<String> {
    let position = game.read_position(from).unwrap();
    let answer = |seed| game.show_action(Bot::Easy.act(&position, &mut Rng::with_seed(seed)).unwrap());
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
fn the_search_mates_in_two() {
    let ladder = "turn=white a1=white.king a6=white.rook b5=white.rook h7=black.king";
    let chess = game("chess");
    let mut position = chess.read_position(ladder).unwrap();
    for bot in [Bot::Normal, Bot::Random, Bot::Easy] {
        position = position.after(bot.act(&position, &mut Rng::with_seed(1)).unwrap()).unwrap();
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
    assert_eq!(answers(&wager, &position.to_string()), ["stone@a1"]);
}

#[test]
fn the_search_never_loses_three_in_a_row() {
    let results = play(Playtest::new(&written(THREE), 10).with_bots(&[Bot::Easy, Bot::Random]));
    assert_eq!(results.wins(1), 0);
    assert!(results.wins(0) >= 9);
}

#[test]
fn the_search_answers_in_an_endless_game_past_a_hole_and_when_stopped() {
    for (rules, bot, stop) in
        [(endless(), Bot::Easy, false), (with_a_hole(), Bot::Easy, false), (endless(), Bot::Strong, true)]
    {
        let start = written(&rules).start().unwrap();
        let action = bot.act_until(&start, &mut Rng::with_seed(1), &AtomicBool::new(stop));
        assert!(start.legal().contains(&action.unwrap()));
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
        Playtest { seats: vec![bot; 2], sample: Some(0), ..Playtest::new(game, 3) }.run(&Watch::default())
    };
    // Squares taken in order give red a diagonal on the seventh turn.
    let results = seated(&written(THREE), |legal| legal[0]).unwrap();
    assert_eq!((results.wins(0), results.turns.max()), (3, 7));
    assert_eq!(seated(&game("clovece players=2"), |legal| legal[0]).unwrap().games(), 3);
    let cheated = seated(&written(THREE), |_| Action::Pass);
    assert!(matches!(cheated, Err(Error::IllegalChoice { game: 1, .. })));
}

#[test]
fn a_named_seat_comes_before_all() {
    let seats: Vec<Seat<Bot>> = ["Blue=strong", "all=easy"].map(|seat| seat.parse().unwrap()).into();
    assert_eq!(players::seat(&written(THREE), &seats, Bot::Random).unwrap(), [Bot::Easy, Bot::Strong]);
}
