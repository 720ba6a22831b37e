//! The families in `list`, and a user's own files beside the shipped ones.

use super::json;
use crate::support::{TestFolder, run};

const OWN: &str = "format: 1\ntitle: My own\nequipment: {colours: [red, blue], grid: {files: 1, ranks: 1}, \
                   pieces: {stone: {count: 1}}}\nrules: [{name: a, text: a, law: allow place stone on empty}]";

#[test]
fn games_are_listed_by_family_with_the_familys_own_first() {
    let all = json(&run(&["list", "--json"]).ok());
    let games = all["games"].as_array().unwrap();
    assert_eq!([&games[0]["name"], &games[1]["name"]], ["clovece", "animal-chess"]);
    let mut families: Vec<_> = games.iter().map(|game| game["family"].as_str().unwrap()).collect();
    families.dedup();
    assert_eq!(families, ["The family's games", "Race games", "Chess and its relatives", "Strategy games"]);
    assert!(run(&["list", "--lang", "sk"]).ok().starts_with("Rodinné hry\n  clovece "));
}

#[test]
fn the_rule_files_of_this_folder_are_listed_too() {
    let folder = TestFolder::new()
        .file("mine.yaml", "format: 1\ntitle: My chess\nextends: chess")
        .file("round.yaml", "format: 1\nextends: about")
        .file("about.yaml", "format: 1\nextends: round")
        .file("twist.yml", "format: 1\noverlay: twist\nfits: [chess]")
        .file("broken.yaml", "format: 1\nrulez: []")
        .file("other.yaml", "services: {}")
        .file("folder.yaml/inner.yaml", OWN);
    let text = folder.run(&["list"]).ok();
    insta::assert_snapshot!(text.split_once("In this folder\n").unwrap().1);
    let local = &json(&folder.run(&["list", "--json"]).ok())["local"];
    assert_eq!([&local[1]["kind"], &local[2]["family"]], ["broken", "Chess and its relatives"]);
    assert!(!run(&["list"]).ok().contains("In this folder"));
}

#[test]
fn a_game_shipped_after_the_first_release_yields_to_a_users_own_file() {
    let title =
        |folder: &TestFolder, name| json(&folder.run(&["list", name, "--json"]).ok())["title"].clone();
    let folder = TestFolder::new()
        .file("morris.yaml", OWN)
        .file("chess.yaml", OWN)
        .file("child.yaml", "format: 1\nextends: morris")
        .file("go/notes.txt", "");
    assert_eq!(title(&folder, "morris"), "My own");
    assert_eq!(title(&folder, "chess"), "Chess");
    assert_eq!(title(&folder, "go"), title(&TestFolder::new(), "go"));
    assert_eq!(folder.run(&["perft", "child", "1"]).ok().trim(), "1");
    assert_ne!(title(&TestFolder::new(), "morris"), "My own");
}

#[test]
fn an_overlay_has_no_family_and_an_order_is_a_number() {
    let errors = |text| TestFolder::new().file("a.yaml", text).run_interleaved(&["check", "a.yaml"]).stdout;
    assert!(errors("format: 1\noverlay: a\nfamily: Mine").contains("an overlay cannot have `family`"));
    assert!(errors("format: 1\nextends: chess\norder: first").contains("should be a whole number"));
}
