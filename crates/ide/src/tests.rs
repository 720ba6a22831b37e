use loader::SHIPPED;
use rules_format::{Language, MemoryLibrary};

use crate::{Completions, Hover, complete, hover};

const OVERLAY: &str = "format: 1
overlay: mine
title: Moje pravidlo
fits: [clovece]
add:
  - name: mine
    text: Šťastie.
    law: |
      remember lucky as truth
";

fn library() -> MemoryLibrary {
    let shipped = SHIPPED.iter().map(|&(name, text)| (format!("rules/{name}.yaml"), text));
    MemoryLibrary::new(shipped.chain([("mine.yaml".to_owned(), "an older text")]))
}

/// The text without the `‸` that marks the cursor, and the offset of that.
fn unmarked(marked: &str) -> (String, usize) {
    (marked.replace('‸', ""), marked.find('‸').unwrap())
}

fn completed(path: &str, marked: &str) -> Completions {
    let (text, offset) = unmarked(marked);
    complete(&library(), path, &text, offset).unwrap()
}

fn hovered(marked: &str, language: Language) -> Hover {
    let (text, offset) = unmarked(marked);
    hover(&library(), "mine.yaml", &text, offset, language).unwrap()
}

fn offers(completions: &Completions, insert: &str) -> bool {
    completions.items.iter().any(|item| item.insert == insert)
}

#[test]
fn a_half_typed_line_gets_the_names_of_the_document_and_its_parent() {
    for path in ["mine.yaml", "not-in-the-library.yaml"] {
        for rest in
            ["      forbid move when (lu‸", "    examples:\n      - {from: \"lu‸\"", "setup: {pawn: [‸"]
        {
            let found = completed(path, &format!("{OVERLAY}{rest}\n"));
            assert!(offers(&found, "lucky") && offers(&found, "pawn"), "{path}: {rest}");
        }
    }
}

#[test]
fn a_document_beyond_repair_gets_the_names_of_its_parent() {
    let found = completed("mine.yaml", &format!("{OVERLAY}      forbid move ‸\n").replace("format: 1\n", ""));
    assert!(offers(&found, "pawn") && !offers(&found, "lucky"));
}

#[test]
fn keys_and_files_are_offered() {
    assert!(offers(&completed("mine.yaml", &format!("{OVERLAY}    exa‸\n")), "examples: "));
    assert!(offers(&completed("mine.yaml", "format: 1\nextends: ch‸\n"), "chess"));
}

#[test]
fn offsets_are_those_of_the_text_as_typed() {
    let marked = format!("\u{feff}{OVERLAY}      forbid move pa‸wn\n");
    let marked = marked.replace('\n', "\r\n").replace('Š', "S\u{30c}");
    let (text, _) = unmarked(&marked);
    let (found, help) = (completed("mine.yaml", &marked), hovered(&marked, Language::English));
    assert_eq!([&text[found.start..found.end], &text[help.start..help.end]], ["pawn", "pawn"]);
}

#[test]
fn any_offset_gets_a_range_inside_the_text() {
    let library = MemoryLibrary::default();
    for text in ["", "rules:\r\n- law: allow z\u{30c}🎲 \u{200b}ž\r\n", "a\0b: ž", "ž: ž\r\n\0"] {
        for offset in (0..text.len() + 3).chain([usize::MAX]) {
            let found = complete(&library, "a.yaml", text, offset).map(|it| it.start..it.end);
            let help = hover(&library, "a.yaml", text, offset, Language::Slovak).map(|it| it.start..it.end);
            assert!(
                found.into_iter().chain(help).all(|range| text.get(range).is_some()),
                "{text:?} {offset}"
            );
        }
    }
}

#[test]
fn the_language_chooses_the_texts_of_the_rule_file_only() {
    let option = format!("{OVERLAY}      forbid move when si‸de is 7\n");
    assert!(hovered(&option, Language::English).text.ends_with("Cells from one start to the next."));
    let slovak = hovered(&option, Language::Slovak);
    assert!(slovak.text.ends_with("Počet políčok od jedného štartu po ďalší."), "{slovak:?}");
    assert!(slovak.title == "side" && slovak.code.unwrap().starts_with("side:\n  default: 10"));
    let keyword = hovered(&format!("{OVERLAY}      for‸bid move\n"), Language::Slovak);
    assert_eq!(keyword.text, "`forbid ACTION [PIECES] [when …]` strikes actions out");
}
