//! Texts in other languages than the program's.

use loader::Loaded;
use rules_format::{Language, MemoryLibrary};
use serde_json::Value;

use crate::support::{TestFolder, run};

const WALK: &str = "format: 1
placeholders: true
title: {en: Walk, de: Spaziergang}
options: {size: {default: 3, min: 2, max: 6}}
equipment: {colours: [red, blue], grid: {files: size, ranks: 4}, pieces: {dog: {}}}
setup: {dog: row 1}
rules:
  - name: moving
    text:
      de: Das Brett hat {size|Linie|Linien}.
      cs: Deska má {size|sloupec|sloupce|sloupců}.
      en: A dog steps forward.
    law: |
      allow move dog by step forward
      when stuck do draw
";

fn load(text: &str) -> Result<Loaded, loader::Problems> {
    Loaded::new(&MemoryLibrary::new([("walk.yaml", text)]), "walk.yaml", &[])
}

fn with_title(title: &str) -> String {
    WALK.replace("{en: Walk, de: Spaziergang}", title)
}

#[test]
fn a_text_falls_back_to_english_then_slovak_then_its_first() {
    let shown = |title: &str, code: &str| {
        load(&with_title(title)).unwrap().rulebook.ruleset.title.get(code.parse().unwrap()).to_owned()
    };
    assert_eq!(shown("{de: D, sk: S, en: E}", "de"), "D");
    assert_eq!(shown("{de: D, sk: S, en: E}", "fr"), "E");
    assert_eq!(shown("{de: D, sk: S}", "fr"), "S");
    assert_eq!(shown("{hu: H, de: D}", "en"), "H");
}

#[test]
fn a_game_has_the_languages_of_its_paragraphs() {
    let languages = load(&with_title("{fr: Promenade}")).unwrap().rulebook.ruleset.languages();
    assert_eq!(Vec::from_iter(languages.iter().map(Language::code)), ["en", "cs", "de"]);
}

#[test]
fn a_slip_is_not_taken_for_a_language() {
    for (title, told) in [
        ("{en: Red, then blue}", "`then blue` is read as a key of its own"),
        ("{en: Yes, no}", "`no` is read as a key of its own"),
        ("{eng: Walk}", "did you mean `en`?"),
        ("{svk: Chôdza}", "did you mean `sk`?"),
        ("{cz: Chůze}", "such as `cs` and `de`"),
        ("{en: Walk, id: 4a}", "there is no key `id` here"),
        ("{en: Walk, de: }", "nothing follows `de`"),
        ("{de: [a, b]}", "`de` must be one text"),
    ] {
        let problems = load(&with_title(title)).err().expect(title).to_string();
        assert!(problems.contains(told), "{problems}");
    }
}

#[test]
fn a_placeholder_is_checked_in_every_language() {
    let problems = load(&WALK.replace("{size|Linie", "{sise|Linie")).err().unwrap().to_string();
    assert!(problems.contains("walk.yaml:10:26") && problems.contains("did you mean `size`?"), "{problems}");
}

#[test]
fn a_placeholder_in_any_language_spares_the_note_of_an_amendment() {
    let amendments = |game: &str| {
        let game = game.replace("step forward", "step forward when size > 1");
        let wide = "format: 1\noverlay: wide\noptions: {size: {default: 5}}";
        let library = MemoryLibrary::new([("walk.yaml", game.as_str()), ("wide.yaml", wide)]);
        Loaded::new(&library, "walk.yaml", &["wide.yaml".into()]).unwrap().rulebook.amendments.len()
    };
    assert_eq!([amendments(WALK), amendments(&WALK.replace("{size|", "{3|"))], [0, 1]);
}

#[test]
fn the_rules_are_in_german_and_the_messages_in_english() {
    let folder = TestFolder::new().file("walk.yaml", WALK);
    let shown = folder.type_into(&["play", "walk.yaml", "--lang", "de"], "rule 1\nsave\n").ok();
    for part in ["Spaziergang", "Das Brett hat 3 Linien.", "Type `help`", "--resume walk.saved --lang de"] {
        assert!(shown.contains(part), "{shown}");
    }
    assert!(folder.run(&["list", "--lang", "de"]).ok().contains("Spaziergang"));
}

#[test]
fn a_language_that_nothing_is_written_in_is_refused() {
    let folder = TestFolder::new().file("walk.yaml", WALK);
    for command in ["play", "list", "moves", "rules", "best", "solve", "train", "sim"] {
        assert_eq!(
            folder.run(&[command, "walk.yaml", "--lang", "fr"]).fails(1),
            "error: these rules have no texts in `fr`; `--lang` can be one of en, sk, cs, de\n"
        );
    }
    assert!(run(&["list", "--lang", "de"]).fails(1).contains("no texts in `de`"));
    assert!(run(&["list", "--lang", "svk"]).fails(2).contains("`sk` for Slovak"));
}

#[test]
fn slow_diff_sees_a_change_in_any_language() {
    let folder = TestFolder::new().file("a.yaml", WALK).file("b.yaml", WALK.replace("Brett", "Feld"));
    let found = |other| folder.run(&["diff", "a.yaml", other]).stdout.contains("moving");
    assert_eq!([found("a.yaml"), found("b.yaml")], [false, true]);
}

#[test]
fn the_schema_takes_the_same_codes() {
    let schema: Value = rules_format::schema();
    let patterns = schema["properties"]["title"].to_string();
    assert!(patterns.contains("patternProperties") && patterns.contains("|cs|"), "{patterns}");
    assert!(!patterns.contains("|cz|") && patterns.contains("\"additionalProperties\":false"), "{patterns}");
}
