use diagnostics::Sources;

use super::{RACE, run_order};
use crate::{Bundle, File, Library, Recording, load_recorded};

/// A user's files, apart from the shipped ones.
struct Disk {
    own: Bundle,
    shipped: Bundle,
}

impl Library for Disk {
    fn open(&self, path: &str, from: Option<&File>) -> Result<Option<File>, String> {
        self.own.open(path, from)
    }

    fn shipped(&self, name: &str) -> Option<File> {
        self.shipped.shipped(name)
    }

    fn names(&self, from: Option<&File>) -> Vec<String> {
        self.shipped.names(from)
    }
}

fn disk() -> Disk {
    let own = [
        ("/folder/race.yaml", "format: 1\nextends: race\nadd: [{name: own, text: x}]"),
        ("/folder/near.yaml", "format: 1\nextends: race"),
        ("/folder/deep/far.yaml", "format: 1\nextends: ../near.yaml"),
        ("/folder/late.yaml", "format: 1\noverlay: late\nadd: [{name: late, text: x, before: soon}]"),
    ];
    let shipped = [
        ("race.yaml", RACE),
        ("early.yaml", "format: 1\noverlay: early\nadd: [{name: soon, text: x}]"),
        ("broken.yaml", "["),
        ("variant.yaml", "format: 1\nextends: race"),
    ];
    Disk { own: Bundle::new(own), shipped: Bundle::new(shipped) }
}

#[test]
fn a_recording_loads_the_same_rules_with_no_folders() {
    let overlays = ["/folder/late.yaml".to_owned()];
    let (game, recording) =
        load_recorded(&disk(), "/folder/deep/far.yaml", &overlays, &mut Sources::default()).unwrap();
    assert_eq!(run_order(&game), ["enter", "move", "win", "own", "late"]);
    let paths: Vec<&str> = recording.bundle.files().map(|(path, _)| path).collect();
    assert_eq!(paths, ["2/race.yaml", "early.yaml", "far.yaml", "late.yaml", "near.yaml", "race.yaml"]);

    let saved = serde_json::to_string(&recording).unwrap();
    assert!(!saved.contains("folder"), "{saved}");
    let mut recording: Recording = serde_json::from_str(&saved).unwrap();
    assert_eq!(format!("{:?}", recording.load(&mut Sources::default()).unwrap()), format!("{game:?}"));

    recording.bundle.insert("near.yaml", "format: 1\nextends: race\nremove: move");
    assert_eq!(run_order(&recording.load(&mut Sources::default()).unwrap()), ["enter", "win", "own", "late"]);
}

#[test]
fn a_shipped_game_ignores_the_files_of_the_user() {
    let mut disk = disk();
    disk.own.insert("race.yaml", "format: 1");
    let (game, _) = load_recorded(&disk, "variant", &[], &mut Sources::default()).unwrap();
    assert_eq!(run_order(&game), ["enter", "move", "win"]);
}
