use bots::BuiltInBot::{Easy, Normal, Quick, Random};
use bots::{BuiltInBot, Forced, Search};
use interpreter::{Game, Player, Stage};
use notation::Notation;
use playtest::{PlaytestPlan, RunControl};

use super::{analyse, answer, at, file};
use crate::support::{bot, game};

const QUEEN_HANGS: &str = "rnbqkb1r/pppp1ppp/5n2/4p2Q/4P3/2N5/PPPP1PPP/R1B1KBNR b KQkq - 3 3";
const FORK: &str = "r3k3/pp3ppp/8/1N6/8/8/PP3PPP/4K3 w - - 0 1";

#[test]
fn slow_every_level_takes_a_hanging_queen_and_normal_sees_a_fork() {
    let chess = game("chess");
    assert_eq!([Quick, Easy, Normal].map(|level| answer(level, &at(&chess, QUEEN_HANGS, ""))), ["f6-h5"; 3]);
    assert_eq!(answer(Normal, &at(&chess, FORK, "")), "b5-c7");
}

#[test]
fn slow_a_forced_result_is_counted_in_turns_and_its_line_ends_the_game() {
    let chess = game("chess");
    let ladder = "turn=white a1=white.king a6=white.rook b5=white.rook h7=black.king";
    let analysis = analyse(Normal, &at(&chess, ladder, "").playout(), &[], 1);
    assert_eq!((analysis.forced, analysis.line.len()), (Some(Forced::Win(2)), 3));
    let doomed = at(&chess, ladder, "").after(analysis.action()).unwrap();
    assert_eq!(analyse(Normal, &doomed.playout(), &[], 1).forced, Some(Forced::Loss(1)));
}

#[test]
fn slow_a_won_ending_is_pressed_home() {
    let (mut state, mut past) =
        (at(&game("chess"), "8/8/8/3k4/8/8/8/Q5K1 w - - 0 1", "").playout(), Vec::new());
    while state.stage() != Stage::Over && past.len() < 40 {
        let action = analyse([Normal, Easy][past.len() % 2], &state, &past, 1).action();
        past.push(state.key());
        state.play(action).unwrap();
    }
    assert_eq!(state.places(), [1, 2]);
}

#[test]
fn slow_a_bot_that_is_ahead_does_not_go_back_to_an_earlier_position() {
    let state =
        at(&game("animal-chess"), "turn=red e1=red.man d1=red.horse c1=red.camel d8=blue.man", "").playout();
    for level in [Quick, Easy] {
        let liked = analyse(level, &state, &[], 1).action();
        let mut reached = state.clone();
        reached.play(liked).unwrap();
        assert_ne!(analyse(level, &state, &[reached.key()], 1).action(), liked, "{level:?}");
    }
}

#[test]
fn slow_a_question_is_answered_for_the_player_who_is_asked() {
    let from = "turn=red e1=red.man g2=red.dog c3=red.horse d8=blue.man";
    let asked = at(&game("animal-chess"), from, "g2-h1");
    assert_eq!((asked.to_act(), answer(Normal, &asked).as_str()), (Some(Player::new(1)), "remove:c3"));
}

#[test]
fn with_dice_it_covers_the_opponent_who_is_about_to_win() {
    let from =
        "turn=red t5=red.pawn t26=red.pawn t9=blue.pawn blue2=blue.pawn blue3=blue.pawn blue4=blue.pawn";
    let position = at(&game("clovece"), from, "roll:4");
    assert_eq!([Quick, Normal].map(|level| answer(level, &position)), ["t5-t9"; 2]);
}

#[test]
fn slow_the_search_suits_the_game() {
    let search = |game: Game| {
        let mut state = game.start().unwrap().playout();
        while state.count_choices() == 0 {
            state.play_out(&mut interpreter::Rng::with_seed(state.tally().actions().into()), 1).unwrap();
        }
        analyse(Normal, &state, &[], 1).search
    };
    assert_eq!(search(game("animal-chess")), Search::AlphaBeta);
    assert_eq!(search(game("clovece")), Search::Expectation);
    assert_eq!(search(file("wordings/hex")), Search::Tree);
}

/// The wins of the first level and of the second, which take turns to begin.
fn wins(game: &Game, levels: [BuiltInBot; 2], games: u64) -> [u64; 2] {
    let mut wins = [0, 0];
    for seats in [[0, 1], [1, 0]] {
        let plan = PlaytestPlan { cap: 200, sample: Some(0), ..PlaytestPlan::new(game, games) };
        let results =
            plan.with_bots(seats.map(|it| bot(levels[it], game))).run(&RunControl::default()).unwrap();
        (0..2).for_each(|seat| wins[seats[seat]] += results.wins(Player::new(seat)));
    }
    wins
}

#[test]
fn slow_each_level_beats_the_one_below() {
    let kalah = game("kalah seeds=3");
    assert!(wins(&kalah, [Quick, Random], 20)[0] >= 32);
    assert!(wins(&kalah, [Easy, Random], 20)[0] >= 32);
    assert_eq!(wins(&kalah, [Normal, Easy], 1), [2, 0]);
}

#[test]
fn slow_easy_varies_its_play_but_never_leaves_its_man_to_be_taken() {
    let game = game("animal-chess");
    let state = at(&game, "turn=red e1=red.man a3=red.dog d3=blue.horse d8=blue.man", "").playout();
    let mut answers =
        Vec::from_iter((0..20).map(|seed| game.show_action(analyse(Easy, &state, &[], seed).action())));
    answers.sort();
    answers.dedup();
    assert!(
        answers.len() > 1 && answers.iter().all(|it| it.starts_with("e1-") && it != "e1-f2"),
        "{answers:?}"
    );
}
