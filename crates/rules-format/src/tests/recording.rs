use diagnostics::Sources;

use super::{RACE, run_order};
use crate::{Library, MemoryLibrary, Recording, RuleFile, load_recorded};

/// A user's files, apart from the shipped ones.
struct FakeDisk {
    own: MemoryLibrary,
    shipped: MemoryLibrary,
}

impl Library for FakeDisk {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        self.own.open(path, from)
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        self.shipped.shipped(name)
    }

    fn names(&self, from: Option<&RuleFile>) -> Vec<String> {
        self.shipped.names(from)
    }
}

fn disk() -> FakeDisk {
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
    FakeDisk { own: MemoryLibrary::new(own), shipped: MemoryLibrary::new(shipped) }
}

#[test]
fn a_recording_loads_the_same_rules_with_no_folders() {
    let overlays = ["/folder/late.yaml".to_owned()];
    let (game, recording) =
        load_recorded(&disk(), "/folder/deep/far.yaml", &overlays, &mut Sources::default()).unwrap();
    assert_eq!(run_order(&game), ["enter", "move", "win", "own", "late"]);
    let paths: Vec<&str> = recording.library.files().map(|(path, _)| path).collect();
    assert_eq!(paths, ["2/race.yaml", "early.yaml", "far.yaml", "late.yaml", "near.yaml", "race.yaml"]);

    let saved = serde_json::to_string(&recording).unwrap();
    assert!(!saved.contains("folder"), "{saved}");
    let mut recording: Recording = serde_json::from_str(&saved).unwrap();
    assert_eq!(format!("{:?}", recording.load(&mut Sources::default()).unwrap()), format!("{game:?}"));

    recording.library.insert("near.yaml", "format: 1\nextends: race\nremove: move");
    assert_eq!(run_order(&recording.load(&mut Sources::default()).unwrap()), ["enter", "win", "own", "late"]);
}

#[test]
fn a_shipped_game_ignores_the_files_of_the_user() {
    let mut disk = disk();
    disk.own.insert("race.yaml", "format: 1");
    let (game, _) = load_recorded(&disk, "variant", &[], &mut Sources::default()).unwrap();
    assert_eq!(run_order(&game), ["enter", "move", "win"]);
}
