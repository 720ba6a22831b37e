use super::{rendered, try_read};

/// Each file, and then its errors.
fn refusals(files: &[&str]) -> String {
    let refusal = |text: &&str| {
        let (result, sources) = try_read(text);
        let errors = result.err().unwrap_or_else(|| panic!("this file was accepted:\n{text}"));
        format!("──── game.yaml\n{}\n────\n{}\n", diagnostics::printable(text), rendered(&errors, &sources))
    };
    files.iter().map(refusal).collect()
}

#[test]
fn punctuation() {
    insta::assert_snapshot!(refusals(&[
        "format = 1\ntitle: Race",
        "format: 1\nrules:\n  - name = six\n    text: A six.\n    law:allow pass",
        "format: 1\nequipment:\n  grid: {files = 8}\n  dice:\n    faces = 6",
        "format: 1\ntitle: Race: the game\nabout:\n  en: One line,\n    and then this: another.",
        "format: 1\ntitle: {en: Race: the game}",
        "format: 1\ntitle: {en: Ready, set, sk: Pozor}",
        "format: 1\ntitle: “Race”",
        "format: 1\ntitle: „Preteky: hra“",
        "format: 1\nequipment:\n  paints:\n    red: #ff0000",
        "format: 1\nequipment:\n  paints: {red: #ff0000}\n  first: red",
        "format: 1\ntitle: !!str Race",
        "format: 1\ntitle: Go!\nwords: !set\n  a: b!",
        "format: 1\ntitle: Race #2",
        "format: 1\ntitle: @home",
        "format: 1\ntitle: *star",
        "format: 1\ntitle: \"a \\d\"",
        "format: 1\nabout: | Race",
    ]));
}

#[test]
fn indents() {
    insta::assert_snapshot!(refusals(&[
        "format: 1\nrules:\n\t- name: six",
        "format: 1\nrules:\n  - name: six\n    law: |\n\t\tallow pass",
        "format: 1\nrules:\n  - name: six\n     text: A six.",
        "format: 1\nrules:\n  - name: six\n   text: A six.",
        "format: 1\nrules:\n  - name: six\n  text: A six.",
        "format: 1\nrules:\n  - name: six\n    law: |\n       allow pass\n      forbid pass",
        "format: 1\nrules:\n  - name: six\n    law: |\n    allow pass\n    text: A six.",
        "format: 1\nrules:\n  name: six\n    text: A six.",
        "format: 1\nrules:\n  – name: six\n    text: A six.",
        "format: 1\nrules:\n  - name: six\nlaw: allow pass\n    text: A six.",
    ]));
}

#[test]
fn unclosed() {
    insta::assert_snapshot!(refusals(&[
        "format: 1\ntitle: \"Race\nabout: A race.\ncredit: \"Nobody\"",
        "format: 1\ntitle: 'It's a race'",
        "format: 1\nequipment:\n  colours: [red, green\n  first: red\n  neutral: [grey]",
        "format: 1\ntitle: {en: Race]",
        "format: 1\nfits: [a, b]]",
    ]));
}

#[test]
fn whole_files() {
    insta::assert_snapshot!(refusals(&[
        "# Nothing.",
        "Shopping list",
        "title: Race",
        "format: one",
        "format: 2\ntitle: !new [Race\nmoves: 1",
        "{format: 3, moves: 1}",
        "format: 1\n---\nformat: 1",
        "format: 1\ntitle: a\x1b[2J",
        "format: 1\ntitle: \"a\\e[2J\"",
        "format: 1\nwords: {<<: {a: b}}",
        "format: 1\noverlay: a\nconflicts: {b: ~}\nreplace: [{name: c, text: null, examples: [{to_act: null}]}]",
    ]));
}

#[test]
fn all_independent_errors_come_in_one_run() {
    insta::assert_snapshot!(refusals(&["\
format: 1
title: Race
title: Chase
fits: race
options:
  players:
equipment:
  colors: [red]
  grid: 8
  tracks: {ring: {loop: yes}}
  seats: {players: red}
requires:
  - because: No reason.
rules:
  - nmae: six
    text: A six.
  - name: two words
    txt: Two.
    remarks: None.
  - name: silent
    law: [allow pass]
  - name: ~
  -
add: []"]));
}
