//! Rule files that are not shipped, in other words than the manual's.

use interpreter::{Game, Rng};
use loader::{Disk, Loaded};

use crate::support::{TestFolder, repository};

fn wording(name: &str) -> Game {
    let path = repository().join("tests/wordings").join(name).display().to_string();
    let is_overlay = std::fs::read_to_string(&path).unwrap().contains("\noverlay:");
    let loaded = if is_overlay {
        Loaded::new(&Disk, "clovece-classic", &[path])
    } else {
        Loaded::new(&Disk, &path, &[])
    };
    loaded.unwrap().game(&[]).unwrap()
}

#[test]
fn slow_each_is_compiled_whole_and_plays_as_on_the_evaluator() {
    for entry in std::fs::read_dir(repository().join("tests/wordings")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let game = wording(&name);
        assert_eq!(game.fallbacks(), [].into(), "{name}");
        assert_plays_as_on_the_evaluator(&name, &game);
    }
}

#[test]
fn the_constructs_of_the_games_box_play_as_on_the_evaluator() {
    for entry in std::fs::read_dir(repository().join("tests/compatibility/format-1-box/rules")).unwrap() {
        let path = entry.unwrap().path().display().to_string();
        assert_plays_as_on_the_evaluator(&path, &Loaded::new(&Disk, &path, &[]).unwrap().game(&[]).unwrap());
    }
}

fn assert_plays_as_on_the_evaluator(name: &str, game: &Game) {
    let (mut playout, rng) = (game.start().unwrap().playout(), &mut Rng::with_seed(1));
    for skipped in [0, 25, 25] {
        playout.play_out(rng, skipped).unwrap();
        let compared = fuzz::compare_backends(playout.position().unwrap(), 6, rng);
        compared.unwrap_or_else(|failure| panic!("{name}: {failure}"));
    }
}

/// Only the pieces that may be pinned have their moves checked one by one.
#[test]
fn check_in_any_words_spares_most_moves_the_look_ahead() {
    for phrase in [
        "any enemy where it can move to own king",
        "not every enemy standing cannot move to cell of one of (own king)",
        "any enemy can move where occupant is own king",
        "any own king as royal where any enemy can move to cell of royal",
        "count of (enemy where it can move to own king) > 0",
        "any cells as spot where spot holds own king and any enemy can move to spot",
    ] {
        let law = format!("define in_check as {phrase}\nforbid move when afterwards in_check");
        let folder = TestFolder::new()
            .file("c.yaml", format!("format: 1\nextends: chess\nreplace: [{{name: check, law: {law:?}}}]"));
        let program = folder.run(&["profile", "c.yaml", "--program"]).ok();
        let doubts: Vec<_> = program.lines().filter(|line| line.contains("Doubt { first: 0,")).collect();
        assert!(
            !doubts.is_empty() && doubts.iter().all(|line| line.contains("members: none")),
            "{phrase}: {doubts:?}"
        );
        assert_eq!(folder.run(&["perft", "c.yaml", "4"]).ok(), "197281\n", "{phrase}");
    }
}
