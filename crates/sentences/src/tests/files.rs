//! Whole files, as `check` and `test` find them.

use examples::{Suite, SuiteRequest};
use lint::CheckRequest;
use loader::Loaded;

use super::{GAMES, assert_none, each_recipe, game, game_with, library, recipe};
use crate::{Language, Recipe, RecipeExample, offered, write};

/// All that `check` and `test` say, but that the file has no example.
fn findings(files: &[(String, String)]) -> Vec<String> {
    let (library, file) = (library(files), files[0].0.as_str());
    let mut found = lint::check(&library, &CheckRequest::new(file)).diagnostics;
    match Suite::run(&library, &SuiteRequest { file, ..SuiteRequest::default() }) {
        Ok(suite) => {
            found.extend(suite.runs.iter().flat_map(|run| run.problems()).cloned());
            found.extend(suite.problems.into_iter().flat_map(|it| it.diagnostics));
        }
        Err(problems) => found.extend(problems.diagnostics),
    }
    found.retain(|it| it.code != diagnostics::Code::NoExample);
    found.iter().map(|it| format!("{:?}: {} {:?}", it.code, it.message, it.help)).collect()
}

#[test]
#[ignore = "checks each sentence under every option, which takes two minutes"]
fn each_sentence_passes_check_and_test() {
    let (mut failures, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
    // The numbers above 2 are all alike to the checks.
    let is_telling = |value: &String| value.parse::<u32>().ok().is_none_or(|number| number <= 2);
    for name in GAMES {
        let game = game(name);
        for recipe in each_recipe(&game).iter().filter(|it| it.blanks.values().flatten().all(is_telling)) {
            let text = write(&game, "my-rule-1", recipe).unwrap();
            if seen.insert(text.clone()) {
                let found = findings(&[("my-rule-1".into(), text)]);
                failures.extend(
                    found.iter().map(|it| format!("{name} {} {:?}: {it}", recipe.sentence, recipe.blanks)),
                );
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn some_whole_files() {
    let shown = RecipeExample {
        set: [("players".into(), "2".into())].into(),
        from: "turn=red t3=red.pawn".into(),
        play: ["roll:2", "t3-t5", "t5-t37"].map(String::from).into(),
        then: Some("t37=red.pawn turn=blue".into()),
        refused: None,
    };
    let jump = Recipe {
        title: "Babkin skok".into(),
        examples: vec![shown],
        ..recipe("jump", "cells=t5,t15 to=t37")
    };
    let mut all = String::new();
    for (name, recipe) in [
        ("clovece", jump),
        ("clovece-classic", recipe("throw-again", "")),
        ("animal-chess", recipe("closed-cells", "cells=d4,g7")),
        ("animal-chess-zoo", recipe("jumps", "kind=zebra")),
        ("royal-ur", recipe("throw-again", "face=1")),
    ] {
        let text = write(&game(name), "my-rule-3", &recipe).unwrap();
        all += &format!("--- {name}\n{text}\n");
        // Človeče has too many options to check in a quick test.
        if !name.starts_with("clovece") {
            assert_none(&findings(&[("my-rule-3".into(), text)]));
        }
    }
    insta::assert_snapshot!(all);
}

#[test]
fn fits_leaves_out_a_game_with_another_law_or_without_the_cell() {
    let fits = |set, recipe| {
        let text = write(&game_with("clovece", set), "mine", &recipe).unwrap();
        serde_yaml::from_value::<Vec<String>>(
            serde_yaml::from_str::<serde_yaml::Value>(&text).unwrap()["fits"].clone(),
        )
    };
    assert_eq!(fits("", recipe("landing", "cells=t5 effect=enter")).unwrap(), ["clovece"]);
    assert_eq!(fits("side=16", recipe("closed-cells", "cells=t45")).unwrap(), ["clovece", "ludo"]);
}

#[test]
fn a_users_game_gets_the_sentences_that_it_has_the_parts_for() {
    let variant = "format: 1\nextends: animal-chess\nremove: return\noverturns: all\n";
    let other = "format: 1\nextends: royal-ur\n";
    let own = [("ours".to_owned(), variant.to_owned()), ("theirs".to_owned(), other.to_owned())];
    let game = |name| Loaded::new(&library(&own), name, &[]).ok().unwrap().game(&[]).ok().unwrap();
    let has = |id| offered(&game("ours"), Language::English).iter().any(|sentence| sentence.id == id);
    assert_eq!((has("jumps"), has("cannot-capture")), (true, false));
    for (name, recipe) in [("ours", recipe("jumps", "")), ("theirs", recipe("throw-again", "face=0"))] {
        let file = ("mine".to_owned(), write(&game(name), "mine", &recipe).unwrap());
        let files = [&[file][..], &own].concat();
        assert!(Loaded::new(&library(&files), name, &["mine".into()]).is_ok());
        assert_none(&findings(&files));
    }
}

#[test]
fn only_a_game_with_no_rule_for_being_stuck_gets_one() {
    let open = "format: 1\nextends: breakthrough\nremove: winning\n";
    let open = Loaded::new(&library(&[("open".into(), open.into())]), "open", &[]).ok().unwrap();
    let gets_one =
        |game| write(&game, "mine", &recipe("closed-cells", "cells=d4")).unwrap().contains("when stuck");
    assert_eq!([game("breakthrough"), open.game(&[]).ok().unwrap()].map(gets_one), [false, true]);
}
