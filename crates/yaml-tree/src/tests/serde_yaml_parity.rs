//! This crate and `serde_yaml` must read the same tree.

use serde_yaml::Value;

use super::{generate, project_files};
use crate::{SourceText, YamlKind, YamlNode, decode, parse};

fn is_same(ours: &YamlNode, theirs: &Value) -> bool {
    // All our scalars are texts, while `serde_yaml` turns some into numbers and truths.
    let is_same_scalar = |ours: &str, theirs: &Value| match theirs {
        Value::String(theirs) => ours == theirs,
        Value::Number(_) | Value::Bool(_) => {
            serde_yaml::from_str::<Value>(ours).is_ok_and(|ours| ours == *theirs)
        }
        _ => false,
    };
    match (&ours.kind, theirs) {
        (YamlKind::Empty | YamlKind::Null, Value::Null) => true,
        (YamlKind::Scalar(ours), theirs) => is_same_scalar(&ours.value, theirs),
        (YamlKind::List(ours), Value::Sequence(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| is_same(ours, theirs))
        }
        (YamlKind::Map(ours), Value::Mapping(theirs)) => {
            let mut pairs = ours.iter().zip(theirs);
            ours.len() == theirs.len()
                && pairs.all(|(a, b)| is_same_scalar(&a.0.value, b.0) && is_same(&a.1, b.1))
        }
        _ => false,
    }
}

fn assert_same(name: &str, text: &str) {
    let ours = parse(SourceText::detached(&decode(text.as_bytes()).unwrap()));
    let theirs: Value = serde_yaml::from_str(text).unwrap_or_else(|error| panic!("{name}: {error}\n{text}"));
    assert!(ours.errors.is_empty() && !ours.is_recovered, "{name}: {:?}\n{text}", ours.errors);
    assert!(is_same(&ours.root, &theirs), "{name}:\n{text}\n{:?}\n{theirs:?}", ours.root);
}

#[test]
fn on_rule_files_and_saved_games() {
    for (path, text) in project_files(&["yaml", "saved"]) {
        assert_same(&path.to_string_lossy(), &text);
        assert_same(&path.to_string_lossy(), &text.replace('\n', "\r\n"));
    }
}

#[test]
fn on_json_lines() {
    for (path, text) in project_files(&["jsonl"]) {
        text.lines().for_each(|line| assert_same(&path.to_string_lossy(), line));
    }
}

#[test]
fn on_random_documents() {
    for seed in 0..2000 {
        assert_same(&format!("seed {seed}"), &generate::document(seed));
    }
}
