//! The house rules of the Človeče games and the animal chess, alone and in pairs.

use diagnostics::Code;
use interpreter::{Action, Rng, Stage};
use loader::{Loaded, Problems, SHIPPED_HEADERS, Shipped};
use notation::{Diagnose, Notation};

use crate::support::game;

const CLASSIC_ONLY: [&str; 9] = [
    "all-waiting",
    "barriers",
    "free-entry",
    "missed-capture",
    "star-and-globe",
    "summed-sixes",
    "third-six",
    "three-tries",
    "two-dice",
];
const CONFLICTS: [([&str; 2], &str); 10] = [
    (["corners-once", "river"], "could never end"),
    (["missed-capture", "two-dice"], "the second move"),
    (["six-players", "teams"], "four colours"),
    (["slide-on", "star-and-globe"], "counts no cells"),
    (["star-and-globe", "summed-sixes"], "added to a 6"),
    (["star-and-globe", "two-dice"], "the other die"),
    (["summed-sixes", "third-six"], "a third 6"),
    (["summed-sixes", "two-dice"], "earns no throw"),
    (["third-six", "two-dice"], "earns no throw"),
    (["three-tries", "two-dice"], "for one die"),
];

/// Far more than the longest game takes.
const MAX_ACTIONS: u32 = 200_000;

/// The house rules that fit a game, of which there must be `count`.
fn house_rules(game: &str, count: usize) -> Vec<&'static str> {
    let fitting = SHIPPED_HEADERS.iter().filter(|header| header.fits.iter().any(|fit| fit.value == game));
    let mut names: Vec<_> = fitting.map(|header| header.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names.len(), count, "{names:?}");
    names
}

fn load(game: &str, overlays: &[&str]) -> Result<Loaded, Problems> {
    Loaded::new(&Shipped, game, &overlays.iter().map(|&name| name.into()).collect::<Vec<_>>())
}

/// The actions of some seeded games, each of which must end.
fn played_out(game: &interpreter::Game, what: &str) -> Vec<Action> {
    let (start, mut rng, mut line) = (game.start().unwrap().playout(), Rng::with_seed(7), Vec::new());
    for _ in 0..3 {
        let mut playout = start.clone();
        playout
            .play_out_noting(&mut rng, MAX_ACTIONS, &mut line)
            .unwrap_or_else(|error| panic!("{what}: {}", error.message()));
        assert_eq!(playout.stage(), Stage::Over, "{what}");
    }
    line
}

fn every_pair_plays_alike_in_either_order(game: &str, rules: &[&str]) {
    for (index, &second) in crate::support::cases(rules.iter().enumerate().rev()) {
        for &first in crate::support::cases(&rules[..index]) {
            let what = format!("{game} with {first} and {second}");
            let both = [load(game, &[first, second]), load(game, &[second, first])];
            if let Some((_, reason)) = CONFLICTS.iter().find(|(pair, _)| *pair == [first, second]) {
                for refusal in both.map(|loaded| loaded.err().expect(&what)) {
                    assert_eq!(refusal.diagnostics[0].code, Code::Contradiction);
                    assert!(refusal.diagnostics[0].message.contains(reason), "{refusal}");
                }
            } else {
                let [one, other] = both.map(|loaded| played_out(&loaded.unwrap().game(&[]).unwrap(), &what));
                assert!(one == other, "{what}");
            }
        }
    }
}

#[test]
fn every_pair_plays_on_the_classic_game() {
    every_pair_plays_alike_in_either_order("clovece-classic", &house_rules("clovece-classic", 23));
}

#[test]
fn every_pair_that_fits_plays_on_the_stacking_game() {
    every_pair_plays_alike_in_either_order("clovece", &house_rules("clovece", 15));
}

#[test]
fn every_pair_plays_on_the_animal_chess() {
    every_pair_plays_alike_in_either_order("animal-chess", &house_rules("animal-chess", 3));
}

#[test]
fn signs_and_corners_follow_the_board_whoever_plays() {
    let cases = [
        ("clovece-classic star-and-globe players=2", "t6=red.pawn", "3", "t6-t15"),
        ("clovece-classic star-and-globe six-players", "t37=red.pawn", "3", "t37-t44"),
        ("clovece-classic star-and-globe six-players side=10", "t51=red.pawn", "5", "t51-t58"),
        ("clovece shortcut six-players", "c1=red.pawn", "1", "c1-t3 c1-t11 c1-t19 c1-t27 c1-t35 c1-t43"),
        ("clovece hunters-only six-players side=7", "t41=red.pawn", "2", "t41-t1"),
    ];
    cases.into_iter().for_each(assert_legal);
}

#[test]
fn the_stacking_game_refuses_the_others_with_a_reason() {
    for name in CLASSIC_ONLY {
        let refusal = &load("clovece", &[name]).err().unwrap().diagnostics[0];
        assert_eq!(refusal.code, Code::UnfitOverlay);
        assert!(refusal.message.contains("Človeče trošku inak"), "{}", refusal.message);
    }
}

#[test]
fn the_large_board_heeds_the_options_of_the_stacking_game() {
    let largest = game("clovece six-players side=16 pieces=6");
    assert_eq!(largest.equipment().geometry.cells().len(), 6 * (16 + 6));
    played_out(&largest, "the largest board");
    for (choice, sets) in [("players=2", 1), ("players=2 two_sets=true", 2), ("players=5", 1)] {
        let game = game(&format!("clovece six-players {choice}"));
        assert!(game.equipment().players.iter().all(|player| player.colours.len() == sets), "{choice}");
        played_out(&game, choice);
    }
}

/// What the rulings say about two house rules together.
#[test]
fn pairs_follow_their_rulings() {
    let rethrow = "clovece-classic summed-sixes capture-rethrow";
    let cases = [
        (rethrow, "t0=red.pawn t9=blue.pawn", "6 3 t0-t9 2", "t9-t11"),
        ("clovece-classic summed-sixes bounce", "t0=red.pawn t37=red.pawn", "6 1", "t0-t7"),
        ("clovece-classic summed-sixes bounce", "t37=red.pawn t2=red.pawn reserve=", "6 1", "t2-t9 t37-red3"),
        ("clovece-classic summed-sixes enter-on-one", "t0=red.pawn", "6 1", "t0-t7"),
        ("clovece-classic three-tries barriers", "t0=blue.pawn/blue.pawn", "6 2 3 4 1", "t0-t1"),
        (
            "clovece-classic barriers backward-capture",
            "t7=red.pawn t5=green.pawn/green.pawn t4=blue.pawn",
            "3",
            "t7-t10",
        ),
        (
            "clovece-classic barriers teams",
            "t3=red.pawn t15=red.pawn t5=green.pawn/green.pawn",
            "4",
            "t15-t19",
        ),
        ("clovece-classic bounce no-home-jumping", "t3=red.pawn t39=red.pawn red4=red.pawn", "5", "t3-t8"),
        ("clovece-classic free-entry must-capture", "t5=red.pawn t11=blue.pawn", "6", "t5-t11"),
        ("clovece safe-start teams", "t8=red.pawn t10=blue.pawn/yellow.pawn", "2", "t8-t10"),
        ("clovece enter-on-one capture-rethrow", "t0=blue.pawn t5=red.pawn", "1 pawn@t0 1", "t0-t1 t5-t6"),
        ("clovece-classic bonus-steps hunters-only", "t17=red.pawn t20=blue.pawn", "3 t17-t20", "t20-red1"),
        ("clovece-classic hunters-only bounce", "t39=red.pawn", "5", "t39-t4"),
        ("clovece-classic slide-on barriers", "t3=red.pawn t5=red.pawn", "2", "t3-t5 t3-t6 t5-t7"),
        ("clovece-classic two-dice enter-on-one", "t5=red.pawn", "1+3", "pawn@t0"),
        (
            "clovece-classic missed-capture summed-sixes players=2",
            "t2=red.pawn t22=red.pawn t9=green.pawn reserve=",
            "6 1 t22-t29 1 t9-t10 1",
            "t29-t30",
        ),
        (
            "clovece-classic missed-capture bonus-steps players=2",
            "t2=red.pawn t12=red.pawn t5=green.pawn t15=green.pawn",
            "3 t2-t5 t5-t25 1 t15-t16 1",
            "t12-t13 t25-t26",
        ),
        (
            "animal-chess-check turncoats",
            "a1=red.man a2=blue.camel a3=blue.man turncoats=red.dog",
            "",
            "a1-b1",
        ),
    ];
    cases.into_iter().for_each(assert_legal);
}

/// That in a game, from a position and after some actions, just the expected actions are legal.
fn assert_legal((choice, from, play, expected): (&str, &str, &str, &str)) {
    let game = game(choice);
    let from = game.read_position(from).unwrap();
    let reached =
        play.split_whitespace().fold(from, |at, text| at.after(game.read_action(text).unwrap()).unwrap());
    let legal: Vec<_> = reached.legal().into_iter().map(|action| game.show_action(action)).collect();
    assert_eq!(legal.join(" "), expected, "{choice}");
}
