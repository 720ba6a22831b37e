use diagnostics::Code;

use super::{rendered, try_merge};
use crate::limits;

/// The files, the command, and then its errors.
fn refusal(files: &[(&str, &str)], game: &str, with: &[&str]) -> String {
    let (result, sources) = try_merge(files, game, with);
    let errors = result.err().unwrap_or_else(|| panic!("these files were accepted: {files:?}"));
    let files: String =
        files.iter().map(|(name, text)| format!("──── {name}.yaml\nformat: 1\n{text}\n")).collect();
    format!("{files}──── load {game} with {with:?}\n{}\n", rendered(&errors, &sources))
}

#[test]
fn parents() {
    let refusals = [
        refusal(&[], "rcae", &["games/race.yaml"]),
        refusal(&[("a", "extends: racer")], "a", &[]),
        refusal(&[("a", "extends: b"), ("b", "extends: ./a.yaml")], "a", &[]),
        refusal(&[("a", "extends: b"), ("b", "overlay: b")], "a", &[]),
        refusal(&[("a", "extends: race\nrules: []")], "a", &[]),
    ];
    insta::assert_snapshot!(refusals.concat());
}

#[test]
fn a_line_of_ancestors_has_a_limit() {
    let mut files: Vec<_> =
        (1..=limits::EXTENDS_DEPTH + 1).map(|n| (format!("g{n}"), format!("extends: g{}", n - 1))).collect();
    files.push(("g0".into(), String::new()));
    let files: Vec<(&str, &str)> = files.iter().map(|(name, text)| (&**name, &**text)).collect();
    let load = |depth: usize| try_merge(&files, &format!("g{depth}"), &[]).0;
    assert_eq!(load(limits::EXTENDS_DEPTH).unwrap().layers.len(), limits::EXTENDS_DEPTH + 1);
    assert_eq!(load(limits::EXTENDS_DEPTH + 1).unwrap_err()[0].code, Code::FileTooLarge);
}

#[test]
fn paragraphs() {
    let child = "extends: race
equipment: {tracks: {rnig: null}}
replace: [{name: entre}, {name: win}]
remove: [2, win]
add:
  - {name: move, text: x}
  - {id: 1, name: a, text: x, before: b}
  - {name: b, text: x, before: a}";
    insta::assert_snapshot!(refusal(&[("child", child)], "child", &[]));
}

#[test]
fn overlays() {
    let plain = ("a", "overlay: a");
    let refusals = [
        refusal(&[plain], "a", &["race"]),
        refusal(&[plain], "race", &["a", "a.yaml"]),
        refusal(&[plain, ("b", "overlay: a")], "race", &["a", "b"]),
        refusal(&[("a", "overlay: a\nfits: [duel]\nunfit: It needs a grid.")], "race", &["a"]),
        refusal(&[plain, ("b", "overlay: b\nconflicts: {a: Both count sixes.}")], "race", &["b", "a"]),
        refusal(
            &[("a", "overlay: a\nremove: jump\noverturns: wni\nadd: [{name: x, text: x, before: y}]")],
            "race",
            &["a"],
        ),
        refusal(
            &[
                ("a", "overlay: a\nremove: win\nequipment: {dice: {count: 2}, tracks: {home: ~}}"),
                (
                    "b",
                    "overlay: b\nreplace: [{name: win}]\nequipment: {dice: {count: 3}, tracks: {home: {cells: 5}}}",
                ),
            ],
            "race",
            &["b", "a"],
        ),
    ];
    insta::assert_snapshot!(refusals.concat());
}
