//! Holds the product to the folders of `compatibility/`, which are never edited.
//!
//! Each line of their lists of calls has a `call`, perhaps its `input`, and the exit `status`. It may also have:
//!
//! - `state`: the state that the last line of output must describe;
//! - `json`: a pattern for that line, which [`fits`] explains;
//! - `begins`, `last_line`: text of the output;
//! - `errors`: codes and places that the errors must name.

// Frozen, so later fashions in formatting and lints do not apply.
#[rustfmt::skip]
#[allow(clippy::all, deprecated)]
#[path = "compatibility/format-1/program.rs"]
mod program;

use std::collections::BTreeSet;
use std::path::PathBuf;

use diagnostics::Code;
use lint::CodeExplanation;
use loader::{Loaded, Shipped};
use serde_json::{Value, json};

use crate::support::{TestFolder, repository};

const CORPORA: [&str; 5] =
    ["format-1", "format-1-box", "format-1-texts", "format-1-fen", "format-1-languages"];

fn path(corpus: &str, name: &str) -> PathBuf {
    repository().join("tests/compatibility").join(corpus).join(name)
}

fn lines(corpus: &str, name: &str) -> Vec<String> {
    let lines: Vec<_> =
        std::fs::read_to_string(path(corpus, name)).unwrap().lines().map(String::from).collect();
    assert!(!lines.is_empty(), "{corpus}/{name} is empty");
    lines
}

fn rows(corpus: &str, name: &str) -> Vec<Value> {
    lines(corpus, name).iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap())
}

fn copy_of(corpus: &str, parts: &[&str]) -> TestFolder {
    let files = parts.iter().flat_map(|part| path(corpus, part).read_dir().unwrap()).map(Result::unwrap);
    files.fold(TestFolder::new(), |folder, file| {
        folder.file(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap())
    })
}

/// An object may have more keys than its pattern, and a list more items, in any order. A text such as
/// `<number|null>` stands for any value of those types.
fn fits(pattern: &Value, found: &Value) -> bool {
    match (pattern, found) {
        (Value::Object(keys), Value::Object(found)) => {
            keys.iter().all(|(key, pattern)| found.get(key).is_some_and(|found| fits(pattern, found)))
        }
        (Value::Array(items), Value::Array(found)) => {
            items.iter().all(|pattern| found.iter().any(|found| fits(pattern, found)))
        }
        (Value::String(types), _) if types.starts_with('<') => {
            types.trim_matches(['<', '>']).split('|').any(|name| name == type_of(found))
        }
        _ => pattern == found,
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

/// The order of a position's words is not promised, and nor is that of the legal actions.
fn unordered(key: &str, value: &Value) -> Value {
    match key {
        "position" => json!(value.as_str().unwrap().split(' ').collect::<BTreeSet<_>>()),
        "legal" => json!(texts(value).collect::<BTreeSet<_>>()),
        _ => value.clone(),
    }
}

/// The calls of a corpus share a copy of some `parts` of it, so one may read what an earlier one wrote.
fn make_calls(list: &str, parts: &[&str]) {
    CORPORA.iter().for_each(|corpus| make_calls_in(corpus, list, &copy_of(corpus, parts)));
}

fn make_calls_in(corpus: &str, list: &str, folder: &TestFolder) {
    for row in rows(corpus, list) {
        let call = row["call"].as_str().unwrap();
        let words = shlex::split(call).unwrap();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let ran = folder.type_into(&words, row["input"].as_str().unwrap_or(""));
        let context = format!("{corpus}/{list}: pravidla {call}\n{}{}", ran.stdout, ran.stderr);
        let last_line = ran.stdout.lines().last().unwrap_or("");
        let printed = || serde_json::from_str::<Value>(last_line).expect(&context);

        assert_eq!(row["status"], ran.status, "{context}");
        assert!(ran.stdout.starts_with(row["begins"].as_str().unwrap_or("")), "{context}");
        assert!(texts(&row["errors"]).all(|part| ran.stderr.contains(part)), "{context}");
        if let Some(expected) = row["last_line"].as_str() {
            assert_eq!(last_line, expected, "{context}");
        }
        if let Some(pattern) = row.get("json") {
            assert!(fits(pattern, &printed()), "{context}does not fit\n{pattern}");
        }
        for (key, expected) in row["state"].as_object().into_iter().flatten() {
            let found = printed().get(key).map(|found| unordered(key, found));
            assert_eq!(found, Some(unordered(key, expected)), "`{key}` in {context}");
        }
    }
}

#[test]
fn the_examples_of_the_rule_files_end_as_they_did() {
    make_calls("examples.jsonl", &["rules"]);
}

#[test]
fn the_rule_files_play_the_same_games() {
    make_calls("lines.jsonl", &["rules"]);
}

#[test]
fn saved_games_reach_their_states_with_no_other_file() {
    make_calls("saved.jsonl", &["saved"]);
}

#[test]
fn commands_keep_their_statuses_keys_and_columns() {
    make_calls("calls.jsonl", &["rules", "saved"]);
}

/// Each call ends in `--help`, which is reached only if all before it is understood.
#[test]
fn every_flag_is_still_taken() {
    make_calls_in("format-1", "flags.jsonl", &TestFolder::new());
}

#[test]
fn every_code_is_still_explained() {
    for code in CORPORA.iter().flat_map(|corpus| lines(corpus, "codes.txt")) {
        assert!(Code::named(&code).and_then(CodeExplanation::of).is_some(), "{code}");
    }
}

#[test]
fn shipped_files_keep_their_names() {
    for row in CORPORA.iter().flat_map(|corpus| rows(corpus, "shipped.jsonl")) {
        let game = row["game"].as_str().unwrap();
        let overlays: Vec<_> = texts(&row["with"]).map(String::from).collect();
        let loaded = Loaded::new(&Shipped, game, &overlays).unwrap_or_else(|problems| panic!("{problems}"));
        let paragraphs = &loaded.rulebook.ruleset.paragraphs;
        for name in texts(&row["paragraphs"]) {
            assert!(
                paragraphs.iter().any(|it| it.name.value == name),
                "{game} {overlays:?} has lost §{name}"
            );
        }
        for name in texts(&row["names"]) {
            assert!(loaded.symbols.iter().any(|it| it.name == name), "{game} {overlays:?} has lost `{name}`");
        }
    }
}

#[test]
fn a_program_written_against_the_library_still_works() {
    program::run(&path("format-1", "rules"));
}

#[test]
fn a_pattern_allows_more_but_never_less() {
    let pattern = json!({"games": "<number>", "runs": [{"ok": true}]});
    assert!(fits(&pattern, &json!({"games": 2, "new": 1, "runs": [{"ok": false}, {"ok": true, "new": 1}]})));
    assert!(!fits(&pattern, &json!({"games": "2", "runs": [{"ok": true}]})));
    assert!(!fits(&pattern, &json!({"games": 2, "runs": [{"ok": false}]})));
    assert!(!fits(&pattern, &json!({"runs": [{"ok": true}]})));
}
