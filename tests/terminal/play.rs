use std::io::Read;

use super::{RACE, json, race};
use crate::support::{TestFolder, wait_until};

const TYPED: [&str; 8] = ["play", "race.yaml", "--seat", "all=person", "--dice", "typed", "--seed", "1"];

fn positions(screen: &str) -> Vec<&str> {
    screen.lines().filter(|line| line.starts_with("turn=")).collect()
}

pub fn saved_position(folder: &TestFolder, file: &str) -> String {
    json(&folder.run(&["replay", file, "--json"]).ok())["position"].as_str().unwrap().into()
}

#[test]
fn a_whole_game_with_mistakes_in_it() {
    let input = "7\nudno\n1\n3\n\n3\nrunner@r1\n9\nr1\nwhy 1\n§2\nhint\nr1r4\n3\nexample 2\n2\n1\n1\n\n";
    let folder = race();
    let ran = folder.type_into(&TYPED, input);
    assert_eq!((ran.stderr.as_str(), folder.path().read_dir().unwrap().count()), ("", 1));
    insta::assert_snapshot!(ran.ok());
}

#[test]
fn slovak_has_its_own_commands_with_or_without_accents() {
    let input = "pomoc\n3\nblbosť\n\nSPAT\nprečo r1-r2\npravidlo\nkoniec\n";
    let ran = race().type_into(&[&TYPED[..], &["--lang", "sk"]].concat(), input);
    assert_eq!(ran.stderr, "Uložené. Pokračovanie: pravidla play --resume race.saved --lang sk\n");
    insta::assert_snapshot!(ran.ok());
}

#[test]
fn what_the_screen_shows_can_be_typed() {
    let after = |game: &str, from: &str, typed: &str| {
        let arguments = ["play", game, "--seat", "all=person", "--lang", "sk", "--from", from];
        positions(&TestFolder::new().type_into(&arguments, &format!("{typed}\nposition\n")).ok()).concat()
    };
    assert!(after("clovece", "turn=red t38=red.pawn throw=3", "38-č2").contains("red2=red.pawn"));
    let corner = "turn=red b2=red.man d8=blue.man reserve=red.horse,red.camel";
    assert!(after("animal-chess", corner, "b2-a1\nKon@d1").contains("d1=red.horse"));
}

#[test]
fn a_turn_that_an_answer_prolongs_is_still_the_askers() {
    let rule = "format: 1\noverlay: more\nadd: [{name: more, text: More., law: after capture do play again}]";
    let from = "turn=red e3=red.man d8=blue.man g2=red.dog c3=red.horse";
    let arguments = ["moves", "animal-chess", "--with", "more.yaml", "--from", from, "g2-h1", "remove:c3"];
    let shown = TestFolder::new().file("more.yaml", rule).run(&arguments).ok();
    assert!(shown.contains("Red plays again") && shown.contains("Red to play"), "{shown}");
}

#[test]
fn undo_restores_each_earlier_position() {
    for seed in ["1", "2", "3"] {
        let input = "position\n1\n".repeat(4) + &"undo\nposition\n".repeat(4) + "undo\n";
        let screen = TestFolder::new()
            .type_into(&["play", "chess", "--seat", "black=random", "--seed", seed], &input)
            .ok();
        let mut seen = positions(&screen);
        let mut back = seen.split_off(4);
        back.reverse();
        assert_eq!(seen, back);
        assert!(seen[0] != seen[1] && screen.contains("There is no choice to take back."));
    }
}

#[test]
fn undo_does_not_change_the_dice() {
    let input = "\n1\n\n1\n\n1\nposition\nundo\nundo\n1\n\n1\nposition\n";
    let from = "turn=red r1=red.runner r20=red.runner r11=blue.runner r19=blue.runner";
    let call =
        ["play", "race.yaml", "--set", "length=20", "--from", from, "--seed", "2", "--seat", "all=person"];
    let screen = race().type_into(&call, input).ok();
    let seen = positions(&screen);
    assert!(screen.matches("Taken back").count() == 2 && seen[0] == seen[1], "{screen}");
}

#[test]
fn slow_resuming_changes_neither_the_dice_nor_the_bots() {
    let (whole, halves, turns) = (TestFolder::new(), TestFolder::new(), "\n1\n".repeat(15));
    let call = ["play", "clovece", "--seed", "5", "--seat", "all=random", "--seat", "red=person"];
    whole.type_into(&call, &turns.repeat(2)).ok();
    halves.type_into(&call, &turns).ok();
    halves.type_into(&["play", "--resume", "clovece.saved"], &turns).ok();
    assert_eq!(whole.read("clovece.saved"), halves.read("clovece.saved"));
    assert!(saved_position(&whole, "clovece.saved").contains("red.pawn"));
}

#[test]
fn both_family_games_are_played_to_their_end_within_the_width() {
    for (game, lang, end) in
        [("clovece", "en", "The game is over: 1. "), ("animal-chess", "sk", "Koniec hry: ")]
    {
        let screen = TestFolder::new()
            .run(&["play", game, "--seed", "1", "--seat", "all=random", "--lang", lang])
            .ok();
        assert!(screen.lines().last().unwrap().starts_with(end), "{screen}");
        assert!(screen.lines().all(|line| line.chars().count() < 80 && !line.contains('\x1b')), "{screen}");
    }
}

#[test]
fn the_first_open_seat_is_a_persons() {
    let seats = |more: &[&str]| {
        race().run(&[&["play", "race.yaml"], more].concat()).ok().lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(seats(&[]), "red: person, blue: bot normal");
    assert_eq!(seats(&["--seat", "red=random"]), "red: bot random, blue: person");
    assert!(race().run(&["play", "race.yaml", "--seat", "pink=random"]).fails(1).contains("red, blue"));
    assert!(race().run(&["play", "race.yaml", "--seat", "red=clever"]).fails(2).contains("`person`"));
}

#[test]
fn the_end_of_input_saves_beside_other_files() {
    let folder = race().file("race.saved", "a shopping list");
    let ran = folder.type_into(&TYPED, "3\n1\nsave race.yaml\n");
    assert_eq!(ran.stderr, "Saved. To go on: pravidla play --resume race-2.saved\n");
    assert!(ran.ok().contains("Not saved: `race.yaml` is already there"));
    assert_eq!(
        (folder.read("race.saved").as_str(), folder.read("race.yaml").as_str()),
        ("a shopping list", RACE)
    );
    assert_eq!(saved_position(&folder, "race-2.saved"), "turn=red r1=red.runner");
    folder.run(&["play", "race.yaml", "--save", "race.saved"]).fails(1);
}

/// Starts a game, types a throw and a move, and waits until they have been played.
fn under_way(folder: &TestFolder, more: &[&str]) -> std::process::Child {
    let mut child = folder.command(&[&TYPED[..], more].concat()).spawn().unwrap();
    std::io::Write::write_all(child.stdin.as_mut().unwrap(), b"3\n1\n").unwrap();
    let mut screen = Vec::new();
    while !screen.ends_with(b"throws again") {
        let mut byte = [0];
        child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        screen.extend(byte);
    }
    child
}

#[cfg(unix)]
#[test]
fn a_signal_does_not_lose_the_game() {
    for signal in ["INT", "TERM", "HUP"] {
        let folder = race();
        let mut child = under_way(&folder, &[]);
        let _open = child.stdin.take();
        crate::support::send_signal(&child, signal);
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130));
        assert!(String::from_utf8(ended.stderr).unwrap().contains("--resume race.saved"));
        assert_eq!(saved_position(&folder, "race.saved"), "turn=red r1=red.runner");
    }
}

#[test]
fn a_killed_game_has_its_last_action() {
    for (more, file) in [(&[][..], "race.saved"), (&["--save", "ours.saved"], "ours.saved")] {
        let folder = race();
        let mut child = under_way(&folder, more);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(saved_position(&folder, file), "turn=red r1=red.runner");
    }
}

#[test]
fn a_game_between_bots_is_saved_as_it_goes() {
    let folder = TestFolder::new();
    let mut child = folder
        .command(&["play", "chess", "--seat", "white=random", "--seat", "black=strong"])
        .spawn()
        .unwrap();
    wait_until(|| folder.path().join("chess.saved").exists());
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(folder.run(&["replay", "chess.saved"]).ok().starts_with("  1. white "));
}

#[test]
fn a_name_that_is_typed_replaces_the_one_that_the_program_chose() {
    let folder = race();
    folder.type_into(&TYPED, "3\nsave ours.saved\n1\n").ok();
    assert!(!folder.path().join("race.saved").exists());
    assert_eq!(saved_position(&folder, "ours.saved"), "turn=red r1=red.runner");
}

#[test]
fn sittings_that_move_together_in_one_file_all_survive() {
    let folder = race();
    folder.type_into(&TYPED, "3\n1\n").ok();
    let resume = |_| {
        let mut child = folder.command(&["play", "--resume", "race.saved"]).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child
    };
    let mut sittings = [1, 2, 3].map(resume);
    for (child, throw) in sittings.iter_mut().zip(["1\n", "2\n", "3\n"]) {
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), throw.as_bytes()).unwrap();
    }
    for (child, throw) in sittings.into_iter().zip(1..) {
        let told = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        let file = told.split_whitespace().last().unwrap();
        assert_eq!(saved_position(&folder, file), format!("turn=red r1=red.runner throw={throw}"));
        assert_eq!(told.contains("changed by something else"), file != "race.saved", "{told}");
    }
}

#[test]
fn a_file_that_changed_during_the_game_is_left_alone() {
    let folder = race();
    let child = under_way(&folder, &["--save", "ours.saved"]);
    let folder = folder.file("ours.saved", "another game");
    assert!(child.wait_with_output().unwrap().status.success());
    assert_eq!(folder.read("ours.saved"), "another game");
    assert_eq!(saved_position(&folder, "race.saved"), "turn=red r1=red.runner");
}

#[test]
fn a_runtime_error_does_not_lose_the_game() {
    let folder = TestFolder::new().file("race.yaml", RACE.replace("      when stuck do end turn\n", ""));
    let errors = folder.type_into(&TYPED, "3\n1\n1\n1\n1\n").fails(1);
    assert!(
        errors.contains("error[stuck]") && errors.contains("--from \"turn=blue r2=red.runner\""),
        "{errors}"
    );
    assert_eq!(saved_position(&folder, "race.saved"), "turn=blue r2=red.runner");
}

#[test]
fn odd_input_is_only_asked_about() {
    let input =
        format!("\x1b[2J\n{}\n99999999999999999999999\n\u{feff}3\r\n0\n1\r\nposition\n", "3 ".repeat(5000));
    let screen = race().type_into(&TYPED, &input).ok();
    assert_eq!(positions(&screen), ["turn=red r1=red.runner"]);
    assert!(!screen.contains('\x1b'));
}
