use bots::BuiltInBot;
use interpreter::{Rng, Setting};
use loader::{Loaded, Shipped};
use notation::{Notation, PositionText};
use session::{Controller, Session, saved};

use super::{RACE, json, load, race};

fn played(loaded: Loaded, settings: &[Setting], length: usize) -> Session {
    let (start, rng) = (loaded.game(settings).unwrap().start().unwrap(), &mut Rng::with_seed(7));
    let mut session = Session::new(loaded, start);
    while let Some(action) =
        bots::next_action(&bots::RandomChooser, &session.position().playout(), &[], rng, &Default::default())
            .filter(|_| session.actions().len() < length)
    {
        session.play(action).unwrap();
    }
    session
}

fn saved_race() -> String {
    let loaded = load(RACE);
    let game = loaded.game(&[Setting::new("length", "9")]).unwrap();
    let mut session = Session::new(loaded, game.read_position("turn=red r1=red.runner").unwrap());
    session.seats = vec![Controller::Person, Controller::Bot(BuiltInBot::Easy)];
    (session.seed, session.typed_dice) = (Some(u64::MAX), true);
    for action in ["2", "r1-r3", "1"] {
        session.play_text(action).unwrap();
    }
    session.to_saved()
}

fn error(text: impl AsRef<[u8]>) -> String {
    Session::from_saved("race.saved", text.as_ref()).err().expect("it should be refused").to_string()
}

#[test]
fn the_format() {
    insta::assert_snapshot!(saved_race());
}

#[test]
fn a_saved_game_reads_back_whole() {
    let shipped = |game, overlays: &[String]| Loaded::new(&Shipped, game, overlays).unwrap();
    let games = [
        played(shipped("clovece-classic", &["barriers".into()]), &[Setting::new("players", "3")], 200),
        played(shipped("animal-chess", &[]), &[], 60),
        played(shipped("chess", &[]), &[], 0),
        played(load(&format!("\n{RACE}# 🐉 \t \"ends\" in spaces  \n\n")), &[], 1000),
    ];
    for saved in games {
        let read = Session::from_saved("game.saved", saved.to_saved().as_bytes()).unwrap();
        assert_eq!((read.actions(), &read.loaded().recording), (saved.actions(), &saved.loaded().recording));
        assert_eq!(read.position().text(), saved.position().text());
    }
    let text = saved_race();
    let from_windows = format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    assert_eq!(Session::from_saved("race.saved", from_windows.as_bytes()).unwrap().to_saved(), text);
}

#[test]
fn every_cut_is_refused() {
    let text = saved_race();
    for length in 0..text.trim_end().len() {
        let error = error(&text.as_bytes()[..length]);
        let is_named = error.contains("cut off") || !text.is_char_boundary(length);
        assert!(is_named && error.contains("race.saved:"), "{length}: {error}");
    }
}

#[test]
fn damage_is_located() {
    let text = saved_race();
    let changes = [
        ("saved_format: 1", "saved_format: 2\nnew: !thing ["),
        ("r1-r3", "r1-r4"),
        ("r1-r3", "r1-r33"),
        ("length: '9'", "length: 99"),
        ("blue: easy", "blue: clever"),
        ("blue: easy", "pink: easy"),
        ("seed: 1", "seed: -1"),
        ("typed_dice", "typed_die"),
        ("r1=red.runner", "r1=red.walker"),
        ("game: game.yaml", "game: other.yaml"),
        ("advance throw", "advance thrown"),
    ];
    let errors = changes.map(|(old, new)| error(text.replacen(old, new, 1)));
    insta::assert_snapshot!(errors.join("\n\n") + "\n\n" + &error(RACE));
}

#[test]
fn yaml_that_would_exhaust_a_reader_is_refused() {
    let levels = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
    let bomb = format!("a0: &a0 [x]\n{}", levels.collect::<String>());
    for body in [bomb, format!("set: {}\n", "[".repeat(100_000)), "#".repeat(saved::FILE_BYTES)] {
        let error = error(format!("saved_format: 1\n{body}end: true\n"));
        assert!(error.contains("error[file-too-large]"), "{error}");
    }
}

#[test]
fn a_game_goes_on_under_its_own_rules_after_the_file_is_edited() {
    let folder = race();
    folder.type_into(&["play", "race.yaml", "--seat", "all=person", "--dice", "typed"], "3\n1\nquit\n").ok();
    let folder = folder.file("race.yaml", RACE.replace("advance throw", "advance 1"));
    folder.type_into(&["play", "--resume", "race.saved"], "2\n1\n").ok();
    let states: Vec<_> =
        folder.run(&["replay", "race.saved", "--json", "--each"]).ok().lines().map(json).collect();
    assert_eq!((states.len(), states[4]["position"].as_str()), (5, Some("turn=blue r3=red.runner")));
    assert!(folder.run(&["replay", "race.saved"]).ok().contains("  4. red r1-r3\n"));
    assert!(folder.run(&["replay", "lost.saved"]).fails(1).contains("`lost.saved` cannot be read"));
}
