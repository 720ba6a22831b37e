use diagnostics::{Code, Sources, Text};
use serde_json::json;

use super::{RACE, merge, rendered, try_read};
use crate::{FileKind, Language, MemoryLibrary, PerColourSpec, decode, limits, read_header, schema};

fn values(texts: &[Text]) -> Vec<&str> {
    texts.iter().map(|text| text.value.as_str()).collect()
}

#[test]
fn a_whole_file_is_read() {
    let race = merge(&[], "race", &[]);
    assert_eq!(
        (race.name.as_str(), race.title.get(Language::Slovak), race.playable),
        ("race", "Preteky", true)
    );
    let equipment = &race.equipment;
    let players: Vec<_> = equipment.seats[0].players.iter().map(|colours| values(colours)).collect();
    assert_eq!(players, [vec!["red", "green"], vec!["blue"]]);
    assert_eq!(values(&equipment.dice.as_ref().unwrap().faces), ["1 to 6"]);
    assert_eq!(equipment.tracks.get("ring").unwrap().is_loop, Some(true));
    assert!(equipment.grid.is_none() && equipment.route.is_none());
    assert!(
        matches!(equipment.zones.get("start"), Some(PerColourSpec::Each(each)) if values(each.get("red").unwrap()) == ["t0"])
    );
    assert!(matches!(race.setup.get("pawn"), Some(PerColourSpec::Same(cells)) if values(cells) == ["start"]));
    assert_eq!(race.paragraphs[1].text.get(Language::Slovak), "A pawn moves by the throw.");
}

#[test]
fn actions_are_split_with_their_places() {
    let (result, sources) = try_read(RACE);
    let example = &result.unwrap().paragraphs[0].examples[0];
    assert_eq!(values(&example.play), ["roll:6", "pawn@t0"]);
    assert_eq!(values(&example.legal), ["roll:1", "roll:2", "roll:3"]);
    assert_eq!(example.only.as_ref().map(Vec::len), Some(0));
    for action in example.play.iter().chain(&example.legal) {
        assert_eq!(sources.slice(action.span), action.value);
        assert_eq!(sources.slice(action.span_of(1..3)), &action.value[1..3]);
    }
    let written = sources.slice(example.span);
    assert!(written.starts_with("from:") && written.ends_with("only: []"), "{written:?}");
}

#[test]
fn every_scalar_is_a_text() {
    let game = merge(&[("g", "words: {null: 'null'}\nrules: [{id: 1.10, name: no, text: true}]")], "g", &[]);
    let paragraph = &game.paragraphs[0];
    assert_eq!([&paragraph.id.value, &paragraph.name.value], ["1.10", "no"]);
    assert_eq!(game.words.get("null").unwrap().get(Language::English), "null");
}

#[test]
fn every_style_of_scalar_knows_its_columns() {
    let styles = [
        ("kôň one  two # one", "kôň one  two"),
        ("kôň\n      one\n\n      two", "kôň\n      one\n\n      two"),
        ("&a kôň one two", "kôň one two"),
        ("&a # one\n      |\n      kôň one two", "kôň one two"),
        ("&a 'kôň one two'", "'kôň one two'"),
        ("'it''s kôň\n      one two '  # two", "'it''s kôň\n      one two '"),
        (r#""\" \t kôň\n\u00e1\x20one \"#, ""),
        ("| # one ž\n\n      kôň\n        one\n\n      two\n", "kôň\n        one\n\n      two"),
        ("|2-\n        kôň one\n      two", "kôň one\n      two"),
        (">+\n      kôň\n      one\n\n       two\n\n", "kôň\n      one\n\n       two"),
    ];
    for (style, whole) in styles {
        let continued = format!("{style}\n      two\"");
        let (style, whole) = if whole.is_empty() { (&*continued, &*continued) } else { (style, whole) };
        let (result, sources) =
            try_read(&format!("format: 1 # žľ🐉\nrules:\n  - name: a\n    law: {style}\n    text: b"));
        let game = result.unwrap_or_else(|errors| panic!("{}", rendered(&errors, &sources)));
        let law = game.paragraphs[0].law.as_ref().unwrap();
        assert_eq!(sources.slice(law.span), whole);
        for (word, written) in [("kôň", "kôň"), ("one", "one"), ("two", "two"), ("á", "\\u00e1")] {
            let Some(at) = law.value.find(word).or_else(|| (word != "á").then(|| panic!("{law:?}"))) else {
                continue;
            };
            assert_eq!(sources.slice(law.span_of(at..at + word.len())), written, "{style}");
        }
        assert_eq!(sources.slice(game.paragraphs[0].text.en.as_ref().unwrap().span), "b");
    }
}

#[test]
fn files_as_people_save_them_decode_alike() {
    let utf16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{RACE}");
    let variants = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(RACE, u16::to_le_bytes),
        utf16(RACE, u16::to_be_bytes),
        RACE.replace('\n', "\r\n").into_bytes(),
        RACE.replace('\n', "\r").into_bytes(),
        RACE.replace(' ', "\u{a0}").into_bytes(),
        RACE.replace('ú', "u\u{301}").into_bytes(),
    ];
    for bytes in variants {
        assert_eq!(decode(&bytes).unwrap(), RACE);
    }
}

#[test]
fn other_encodings_are_refused_with_cause_and_place() {
    let cases: [(&[u8], _, _); 5] = [
        (b"format: 1\r\ntitle: \xc8love\xe8e\r\n", "Windows-1250", (2, 8)),
        (b"k\xc3\xb4\xc5", "middle of a letter", (1, 3)),
        (b"\xff\xfea\0b", "UTF-16", (1, 2)),
        (b"\xff\xfea\0\0\xd8b\0", "UTF-16", (1, 2)),
        (b"ab\n\0c", "not plain text", (2, 1)),
    ];
    for (bytes, cause, place) in cases {
        let error = decode(bytes).unwrap_err();
        assert!(error.cause.contains(cause), "{error}");
        assert_eq!((error.line, error.column), place);
        let mut sources = Sources::default();
        let span = error.diagnostic("a.yaml", &mut sources).span.unwrap();
        assert_eq!(sources.line_column(span), place);
    }
}

#[test]
fn files_past_a_limit_are_refused() {
    let doubling: String = (0..20).map(|n| format!("a{}: &a{} [*a{n}, *a{n}]\n", n + 1, n + 1)).collect();
    let deepening: String = (0..40).map(|n| format!("a{}: &a{} [*a{n}]\n", n + 1, n + 1)).collect();
    let cases = [
        ("#".repeat(limits::FILE_BYTES + 1), "KiB at most"),
        ("[".repeat(10_000), "deep"),
        ("- ".repeat(10_000), "deep"),
        (format!("a0: &a0 x\n{deepening}"), "deep"),
        (format!("a0: &a0 x\n{doubling}"), "values"),
        (format!("a: &a x\nb: [{}]", "*a,".repeat(limits::ALIASES + 1)), "aliases"),
        (format!("a: &a {}\nb: [{}]", "x".repeat(10_000), "*a,".repeat(500)), "KiB of text"),
    ];
    for (text, cause) in cases {
        let errors = try_read(&text).0.unwrap_err();
        assert_eq!((errors.len(), errors[0].code), (1, Code::FileTooLarge), "{cause}");
        assert!(errors[0].message.contains(cause), "{}", errors[0].message);
    }
    let unknown_keys: String = (0..1000).map(|n| format!("k{n}: x\n")).collect();
    let errors = try_read(&unknown_keys).0.unwrap_err();
    assert_eq!(errors.len(), limits::ERRORS);
    let notes = errors.iter().flat_map(|error| &error.help).filter(|help| *help == limits::STOPPED);
    assert_eq!(notes.count(), 1);
}

#[test]
fn a_header_needs_no_other_file() {
    let library = MemoryLibrary::new([
        ("file.yaml", "format: 1\noverlay: quick\nfits: nowhere\nabout: Short."),
        ("root.yaml", "format: 1\nbase: true\nextends: nowhere"),
    ]);
    let header = |name| read_header(&library, name, &mut Sources::default()).unwrap();
    let quick = header("file");
    assert_eq!((quick.kind, quick.title.get(Language::English)), (FileKind::Overlay, "quick"));
    assert_eq!(values(&quick.fits), ["nowhere"]);
    assert_eq!(header("root").kind, FileKind::Base);
}

#[test]
fn the_schema_agrees_with_the_reader() {
    let schema = schema();
    let at = |path: &str| schema.pointer(&path.replace('.', "/properties/")).unwrap();
    let takes = |path: &str, kind: &str| {
        let shapes = at(path)["anyOf"].as_array().into_iter().flatten().chain([at(path)]);
        shapes
            .into_iter()
            .any(|shape| shape.get("type").is_some_and(|types| types.to_string().contains(kind)))
    };
    assert_eq!(schema["required"], json!(["format"]));
    assert_eq!(schema["additionalProperties"], json!(false));
    assert_eq!(at(".replace/items/required"), &json!(["name"]));
    assert!(at(".equipment.tracks/additionalProperties.loop/description").is_string());
    assert!(takes(".equipment.seats/items.players/items", "string"));
    assert!(takes(".rules/items.examples/items.play", "string") && !takes(".rules", "string"));
    assert!(!schema.to_string().contains("$span") && !schema.to_string().contains("$removed"));
    for (path, written, allowed) in [
        (".title", "title: null", false),
        (".add", "add: null", false),
        (".add/items.law", "add: [{name: a, text: b, law: null}]", false),
        (".replace/items.text", "replace: [{name: moving, text: null}]", false),
        (".replace/items.law", "replace: [{name: moving, law: null}]", true),
        (".equipment.dice", "equipment: {dice: null}", true),
        (".equipment.route", "equipment: {route: null}", true),
        (".equipment.seats/items.when", "equipment: {seats: [{when: null}]}", false),
        (".setup/additionalProperties", "setup: {pawn: null}", true),
    ] {
        let library = MemoryLibrary::new([("a", format!("format: 1\nextends: race\n{written}"))]);
        assert_eq!(read_header(&library, "a", &mut Sources::default()).is_ok(), allowed, "{written}");
        assert_eq!(takes(path, "null"), allowed, "{path}");
    }
}

#[test]
fn a_fence_that_was_pasted_along_is_named() {
    let (result, sources) = try_read(&format!("```yaml\n{RACE}```\n"));
    assert!(rendered(&result.unwrap_err(), &sources).contains("three backticks"));
}
