//! However a text was saved or typed, it means the same.

use fuzz::load_in_place_of;
use loader::{Loaded, SHIPPED};
use notation::{Notation, PositionText};
use rules_format::{Language, decode};
use unicode_normalization::UnicodeNormalization;

use crate::support::TestFolder;

const GAME: &str = "format: 1
title: {en: Horses, sk: Kone a žaby}
options:
  režim: {default: no, values: [no, áno]}
equipment:
  colours: [červený, modrý]
  grid: {files: 3, ranks: 3}
  pieces: {kôň: {count: 1}}
setup: {kôň: row 1 file 1}
rules:
  - id: 1.10
    name: no
    text: A horse leaps.
    law: |
      allow move kôň by leap 1 2
        when režim is no
      when stuck do draw
";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
}

fn forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("a byte order mark", format!("\u{feff}{text}").into()),
        ("UTF-16 LE with CRLF", utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(text, u16::to_be_bytes)),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("non-breaking spaces", text.replace(' ', "\u{a0}").into()),
        ("decomposed accents", text.nfd().collect::<String>().into()),
    ]
}

fn spacings(text: &str) -> [String; 2] {
    [text.trim_end().to_owned(), format!("\n\n{}\n", text.replace('\n', "\n\n"))]
}

/// The rulebook's words, and a seeded game.
fn fingerprint(loaded: &Loaded) -> (Vec<String>, String) {
    let texts = loaded.rulebook.ruleset.paragraphs.iter().flat_map(|paragraph| {
        [&*paragraph.id.value, paragraph.text.get(Language::English), paragraph.text.get(Language::Slovak)]
    });
    let mut playout = loaded.game(&[]).unwrap().start().unwrap().playout();
    playout.play_out(&mut fastrand::Rng::with_seed(1), 60).unwrap();
    (texts.flat_map(str::split_whitespace).map(String::from).collect(), playout.position().unwrap().text())
}

#[test]
fn every_shipped_file_is_the_same_game_in_every_form() {
    for (name, text) in crate::support::cases(SHIPPED) {
        for (form, bytes) in forms(text) {
            assert!(decode(&bytes).unwrap() == decode(text.as_bytes()).unwrap(), "{name} with {form}");
        }
        let clean = fingerprint(&load_in_place_of(name, text).unwrap());
        for spaced in spacings(text) {
            assert_eq!(fingerprint(&load_in_place_of(name, &spaced).unwrap()), clean, "{name}");
        }
    }
}

#[test]
fn the_program_reads_names_with_accents_in_every_form() {
    let moves =
        |bytes: &[u8]| TestFolder::new().file("a.yaml", bytes).run(&["moves", "a.yaml", "--json"]).ok();
    let clean = moves(GAME.as_bytes());
    assert!(clean.contains("a1=červený.kôň") && clean.contains("a1-b3"), "{clean}");
    for bytes in forms(GAME).into_iter().map(|(_, bytes)| bytes).chain(spacings(GAME).map(String::into_bytes))
    {
        assert_eq!(moves(&bytes), clean);
    }
}

#[test]
fn a_typed_position_is_the_same_in_every_form() {
    let game = load_in_place_of("horses", GAME).unwrap().game(&[]).unwrap();
    assert_eq!(game.cite(0), "§1.10 no");
    let clean = "turn=modrý a1=červený.kôň c3=modrý.kôň";
    for typed in [
        format!("\u{feff}{clean}\r\n"),
        format!("\n\n {}\n\n", clean.replace(' ', "\r\n")),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\t "),
        clean.nfd().collect(),
        clean.to_uppercase(),
    ] {
        assert_eq!(game.read_position(&typed).unwrap().text(), clean, "{typed:?}");
    }
}
