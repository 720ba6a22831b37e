use lint::{CheckRequest, DeepOptions};
use loader::{SHIPPED, Shipped};
use serde_json::{Value, json};

use crate::explain::arguments;
use crate::support::{TestFolder, run};

const SOUND: &str = "format: 1\nextends: breakthrough\n";
const UNUSED: &str = "format: 1\nextends: breakthrough\noptions: {hard: {default: true}}\n";
const WRONG: &str = "format: 1\nextends: breakthrough\ntitel: Mine\n";

/// The usual budget takes a release build; this small one finds only the defects that are easy to reach.
#[test]
fn every_shipped_file_passes_a_deep_check() {
    for (name, _) in crate::support::cases(SHIPPED) {
        let request =
            CheckRequest { deep: Some(DeepOptions { seed: 1, budget: 10_000 }), ..CheckRequest::new(*name) };
        assert_eq!(lint::check(&Shipped, &request).render(false), "", "{name}");
    }
}

#[test]
fn a_folder_is_checked_file_by_file() {
    let folder = TestFolder::new()
        .file("games/a.yaml", WRONG)
        .file("games/more/b.yml", SOUND)
        .file("games/.old/c.yaml", WRONG)
        .file("notes/c.txt", "");
    let ran = folder.run(&["check", "games", "chess"]);
    assert_eq!(ran.stdout, "games/a.yaml: 1 error\ngames/more/b.yml: ok\nchess: ok\n");
    assert!(ran.fails(1).contains("games/a.yaml:3:1"));
    assert!(folder.run(&["check", "notes"]).fails(1).contains("no `.yaml` file"));
    assert!(folder.run(&["check", "--seed", "2", "chess"]).fails(2).contains("--deep"));
}

#[test]
fn a_warning_fails_only_on_request() {
    let folder = TestFolder::new().file("my.yaml", UNUSED);
    assert_eq!(folder.run(&["check", "my.yaml"]).ok(), "my.yaml: 1 warning\n");
    assert!(folder.run(&["check", "my.yaml", "--deny-warnings"]).fails(1).contains("warning[unused]"));
}

#[test]
fn json_has_the_place_and_the_fix() {
    let ran = TestFolder::new().file("my.yaml", WRONG).run(&["check", "--json", "my.yaml"]);
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    let found = &report["files"][0]["diagnostics"][0];
    assert_eq!(
        json!([
            ran.status,
            report["errors"],
            found["code"],
            found["line"],
            found["column"],
            found["help"][0]
        ]),
        json!([1, 1, "unknown-key", 3, 1, "did you mean `title`?"])
    );
}

#[test]
fn the_command_in_a_finding_shows_the_error() {
    let overlay = "format: 1\noverlay: harsh\nfits: royal-ur\nadd:\n  - {name: few, text: Few., law: always count of waiting > 2}\n";
    let folder = TestFolder::new()
        .file("no skipping.yaml", "format: 1\nextends: royal-ur\nremove: throwing\n")
        .file("harsh.yaml", overlay);
    for (file, code) in [("no skipping.yaml", "error[stuck]"), ("harsh.yaml", "error[broken-always]")] {
        let message = folder.run(&["check", "--deep", "--budget", "200000", file]).fails(1);
        let command = message.lines().find_map(|line| Some(&line[line.find("pravidla moves")?..])).unwrap();
        assert!(
            message.contains(code) && folder.run(&arguments(command)).fails(1).contains(code),
            "{message}"
        );
    }
}

#[test]
fn a_setting_is_checked_too() {
    assert!(run(&["check", "clovece", "--set", "playres=2"]).fails(1).contains("did you mean `players`?"));
}

#[test]
fn a_file_that_an_editor_has_renamed_is_pointed_out() {
    let folder = TestFolder::new().file("mine.yaml.txt", SOUND);
    for name in ["mine", "mine.yaml"] {
        assert!(folder.run(&["check", name]).fails(1).contains("there is `mine.yaml.txt`"));
    }
}

#[test]
fn the_owner_of_a_piece_can_be_asked_with_no_brackets() {
    let law = "after capture do ask owner of captured to remove own pawn";
    let folder = TestFolder::new()
        .file("mine.yaml", format!("{SOUND}add: [{{name: toll, text: A toll., law: {law}}}]"));
    let from = "turn=white a4=white.pawn b5=black.pawn h7=black.pawn";
    let shown = folder.run(&["moves", "mine.yaml", "--from", from, "a4-b5"]).ok();
    assert!(shown.contains("Black to choose"), "{shown}");
}
