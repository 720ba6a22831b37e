use std::collections::BTreeSet;

use diagnostics::Code;
use i18n::{LOCALES, Language};
use loader::headline;

use crate::support::{TestFolder, run};

const FLAWED: &str = "format: 1
extends: breakthrough
add:
  - name: resting
    text: A player may pass.
    law: allow pass
    examples: [{refused: pass}]
  - name: idling
    text: Nothing happens.
    law: forbid pass when 1 is 2
";

#[test]
fn every_code_has_its_own_headline_in_each_language_and_there_is_no_other() {
    let mut seen = BTreeSet::new();
    for (language, source) in LOCALES {
        let written = source.lines().filter_map(|line| line.strip_prefix("headline-")?.split(' ').next());
        assert_eq!(BTreeSet::from_iter(written), Code::ALL.iter().map(|code| code.name()).collect());
        for &code in Code::ALL {
            let headline = headline(code, language);
            assert!(headline.ends_with('.') && !headline.contains('`'), "{headline}");
            assert!(seen.insert(headline), "{code:?} in {language:?}");
        }
    }
}

#[test]
fn the_slovak_headline_stands_above_the_english_detail() {
    let expected = format!("chyba: {}\n", headline(Code::MissingFile, Language::Slovak));
    for command in ["play", "list", "moves", "best", "rules", "check", "test", "sim", "solve", "train"] {
        let [english, slovak] = ["en", "sk"].map(|code| run(&[command, "nowhere", "--lang", code]).fails(1));
        let detail = english.split("\n\n").next().unwrap();
        assert!(detail.starts_with("error[missing-file]"), "{english}");
        assert!(slovak.starts_with(&expected) && slovak.contains(detail), "{slovak}");
    }
}

#[test]
fn errors_in_slovak() {
    let folder = TestFolder::new().file("flawed.yaml", FLAWED);
    let calls = [
        "play clovece --with teams --set players=3",
        "play clovece --seat pink=easy",
        "play chess --from 8/8/8/8/8/8/8/X7",
        "replay lost.saved",
        "replay flawed.yaml",
        "check flawed.yaml --deny-warnings",
        "test flawed.yaml",
    ];
    let shown = calls.map(|call| {
        let ran = folder.run_interleaved(&Vec::from_iter(call.split(' ').chain(["--lang", "sk"])));
        assert_eq!(ran.status, 1, "{call}");
        format!("$ {call}\n{}", ran.stdout)
    });
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn json_is_the_same_in_both_languages() {
    let folder = TestFolder::new().file("flawed.yaml", FLAWED);
    for command in ["check", "test"] {
        let json = |code| folder.run(&[command, "flawed.yaml", "--json", "--lang", code]).stdout;
        assert!(json("en").contains("\"code\""));
        assert_eq!(json("en"), json("sk"));
    }
    assert!(folder.run(&["check", "flawed.yaml", "--lang", "de"]).fails(2).contains("`sk` for Slovak"));
}
