use render::{Language, Words};

use crate::support::{TestFolder, run, shipped_games};

/// The labels of the paragraphs that have a note, when a house rule with these keys is laid on a game.
fn amended(game: &str, keys: &str) -> String {
    let folder = TestFolder::new().file("mine.yaml", format!("format: 1\noverlay: mine\n{keys}"));
    let book = folder.run(&["rules", game, "--with", "mine.yaml", "--no-law", "--no-examples"]).ok();
    let sections = book.split("\n§").skip(1).filter(|section| section.contains("! Amended by"));
    sections.map(|section| section.split(' ').next().unwrap()).collect::<Vec<_>>().join(" ")
}

fn adding(law: &str) -> String {
    format!("add: [{{name: mine, text: Mine., law: {law:?}}}]\n")
}

#[test]
fn amendments_are_worked_out_from_a_house_rule_that_lists_none() {
    let harmless = adding("measure moves after move");
    for (game, keys, expected) in [
        ("clovece", adding("waive own-piece"), "6"),
        ("clovece", adding("waive own-piece when hold_block"), ""),
        ("clovece", adding("widen blocked with pawn in start"), "3 4"),
        ("animal-chess", adding("allow move dog by step forward"), "3"),
        ("animal-chess", adding("forbid move [horse, camel] when target is in corners"), "4 5"),
        ("animal-chess", "replace: [{name: dog, law: allow move dog by step around}]".into(), "3"),
        (
            "animal-chess",
            "replace: [{name: dog, text: Any way., law: allow move dog by step around}]".into(),
            "",
        ),
        ("animal-chess", "equipment: {zones: {dog_start: row 2 file 1}}".into(), "11"),
        ("animal-chess", "options: {captured_return: {default: true}}".into(), ""),
        ("clovece", "equipment: {route_end: bounce}".into(), "5"),
        ("clovece", harmless.clone() + "overturns: [tries, sixes]", "3 8"),
        ("clovece", harmless + "overturns: all", ""),
    ] {
        assert_eq!(amended(game, &keys), expected, "{keys}");
    }
}

#[test]
fn amends_takes_the_place_of_what_is_only_likely() {
    let keys = adding("waive own-piece\nallow move pawn by retreat 1")
        + "fits: [clovece, clovece-classic]\noverturns: [winning]\namends: [entering, sixes on clovece]";
    assert_eq!(amended("clovece", &keys), "2 6 8");
    assert_eq!(amended("clovece-classic", &keys), "2b 4a");
}

#[test]
fn a_wrong_entry_of_amends_is_an_error() {
    for (entry, message) in [
        ("movng", "needs a paragraph named `movng`"),
        ("moving on clovce", "`clovce` is not among the games"),
        ("mine", "this file's own paragraph"),
    ] {
        let file =
            format!("format: 1\noverlay: mine\nfits: clovece\namends: {entry}\n{}", adding("allow pass"));
        let report = TestFolder::new().file("mine.yaml", file).run(&["check", "mine.yaml"]).fails(1);
        assert!(report.contains(message) && report.contains("mine.yaml:4:"), "{report}");
    }
}

#[test]
fn the_note_is_shown_wherever_the_text_is() {
    let choice = ["clovece", "--with", "bounce"];
    let asked = ["--from", "turn=red t3=red.pawn", "2", "t3-t5"];
    for (command, more) in [
        (&["rules"][..], &[][..]),
        (&["rules", "--format", "markdown"], &[]),
        (&["rules", "--format", "html"], &[]),
        (&["why"], &asked),
        (&["why", "--json"], &asked),
    ] {
        assert!(run(&[command, &choice, more].concat()).ok().contains("Amended by §12 (Bounce): A throw"));
    }
    let arguments = [&["play", "--lang", "sk", "--seat", "all=person"][..], &choice].concat();
    let played = TestFolder::new().type_into(&arguments, "rules 5\n").stdout;
    assert!(played.contains("Zmenené podľa §12 (Odraz): Privysoký hod"), "{played}");
}

#[test]
fn shipped_house_rules_and_variants_amend_these_paragraphs() {
    let lines = shipped_games().into_iter().filter_map(|(choice, game)| {
        let (rules, words) = (&game.rulebook().ruleset, Words::new(&game, Language::English));
        let amended =
            rules.reading_order().into_iter().filter(|&it| !words.paragraph(it).amendments.is_empty());
        let cited: Vec<_> = amended.map(|index| words.cite(index)).collect();
        (!cited.is_empty()).then(|| format!("{choice}: {}\n", cited.join(", ")))
    });
    insta::assert_snapshot!("shipped", lines.collect::<String>());
}
