//! The house rules of the Človeče games, alone and in pairs.

use diagnostics::Code;
use interpreter::{Action, Rng, Stage};
use loader::{Loaded, Problems, SHIPPED_HEADERS, Shipped};
use notation::{Diagnose, Notation};

use crate::support::game;

const CLASSIC_ONLY: [&str; 6] =
    ["all-waiting", "barriers", "free-entry", "summed-sixes", "third-six", "three-tries"];
const CONFLICTS: [([&str; 2], &str); 2] =
    [(["six-players", "teams"], "four colours"), (["summed-sixes", "third-six"], "a third 6")];

/// Far more than the longest game takes.
const MAX_ACTIONS: u32 = 200_000;

fn house_rules() -> Vec<&'static str> {
    let fitting =
        SHIPPED_HEADERS.iter().filter(|header| header.fits.iter().any(|fit| fit.value == "clovece-classic"));
    let names: Vec<_> = fitting.map(|header| header.name.as_str()).collect();
    assert_eq!(names.len(), 15);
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
    for (index, &second) in rules.iter().enumerate() {
        for &first in &rules[..index] {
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
    every_pair_plays_alike_in_either_order("clovece-classic", &house_rules());
}

#[test]
fn every_pair_that_fits_plays_on_the_stacking_game() {
    let fitting: Vec<_> = house_rules().into_iter().filter(|name| !CLASSIC_ONLY.contains(name)).collect();
    every_pair_plays_alike_in_either_order("clovece", &fitting);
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
    ];
    for (choice, from, play, expected) in cases {
        let game = game(choice);
        let from = game.read_position(from).unwrap();
        let reached =
            play.split(' ').fold(from, |at, text| at.after(game.read_action(text).unwrap()).unwrap());
        let legal: Vec<_> = reached.legal().into_iter().map(|action| game.show_action(action)).collect();
        assert_eq!(legal.join(" "), expected, "{choice}");
    }
}
