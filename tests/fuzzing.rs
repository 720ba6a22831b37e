//! A quick slice of `cargo xtask fuzz`, and what the whole of it has found.

use fuzz::{Input, Target};

fn slice(target: Target, cases: u64) {
    let trials = (0..cases).map(|seed| target.trial(seed).unwrap_or_else(|finding| panic!("{finding}")));
    let accepted = trials.filter(|&is_accepted| is_accepted).count();
    assert!(0 < accepted && accepted < cases as usize, "{accepted} of {cases} were accepted");
}

#[test]
fn rule_files() {
    slice(Target::File, 60);
}

#[test]
fn laws() {
    slice(Target::Law, 60);
}

#[test]
fn positions_and_actions() {
    slice(Target::Position, 150);
    slice(Target::Action, 300);
}

#[test]
fn saved_games() {
    slice(Target::Saved, 40);
}

/// A small game for three with this law.
pub fn with_law(law: &str) -> String {
    format!(
        "format: 1\nequipment:\n  colours: [red, blue, green]\n  grid: {{files: 4, ranks: 4}}\n  route: a1 to a4\n  \
         pieces: {{pawn: {{count: 3}}}}\nsetup: {{pawn: {{red: [a1, b1], blue: d4, green: c4}}}}\n\
         rules:\n  - name: all\n    text: x\n    law: |\n      {}\n",
        law.replace('\n', "\n      ")
    )
}

#[test]
fn laws_that_once_went_wrong() {
    for law in [
        "allow move pawn by roam diagonal over (row 2)\nallow pass",
        "allow move pawn by slide orthogonal over (row 2)\nallow pass",
        "allow move pawn to empty\nafter move do send one of own standing to a4",
        "allow pass\nremember positions with repetitions\nafter pass do forget positions, ask player to remove own",
        "allow pass do lose\nafter turn do ask opponent to remove anything",
    ] {
        let input = Input { game: "small".into(), text: with_law(law) };
        for seed in 0..3 {
            assert_eq!(Target::Law.examine(&input, seed), Ok(true), "{law}");
        }
    }
}

#[test]
fn one_of_some_pieces_is_the_first_on_the_board() {
    let text = with_law("allow remove one of own standing\nallow pass");
    let game = fuzz::load_in_place_of("small", &text).unwrap().game(&[]).unwrap();
    let position = game.read_position("turn=red d3=red.pawn b2=red.pawn").unwrap();
    assert_eq!(game.show_action(position.legal()[0]), "remove:b2");
}
