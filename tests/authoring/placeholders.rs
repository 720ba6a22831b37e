use render::{Language, Words};
use rules_ir::TextPhrase;

use crate::support::{TestFolder, game, run, shipped_games};

const GAME: &str = "format: 1
placeholders: true
options:
  size: {default: 4, min: 1, max: 9}
  bite: {default: false, text: 'Dogs bite on all {size * size} squares.'}
  first: {default: red, values: [red, blue]}
  pace: {default: very_slow, values: [very_slow, fast]}
equipment:
  colours: [red, blue]
  grid: {files: size, ranks: 4}
  zones: {den: row 1 file 1}
  pieces: {dog: {}}
setup: {dog: den}
words: {dog: {sk: pes}, very_slow: {sk: pomaly}}
rules:
  - name: moving
    text: TEXT
    law: |
      define twice as 2 * size
      define ahead as step forward from origin
      allow move dog by step forward when target is ahead
      when stuck do draw
";

fn folder(text: &str) -> TestFolder {
    TestFolder::new().file("g.yaml", GAME.replace("TEXT", &format!("{text:?}")))
}

fn shown(folder: &TestFolder, arguments: &str) -> String {
    let arguments: Vec<_> =
        ["why", "--json"].into_iter().chain(arguments.split(' ')).chain(["a1-a2"]).collect();
    let answer: serde_json::Value = serde_json::from_str(&folder.run(&arguments).ok()).unwrap();
    answer["paragraphs"][0]["text"].as_str().unwrap().into()
}

#[test]
fn a_text_takes_values_and_varies_with_conditions() {
    let branches = "A{if size > 5} big{if bite} wild{end}{else if pace is fast} fast{else} small{end} game.";
    for (text, arguments, expected) in [
        ("{size} by { size + 1 }, {twice}, {0 - size}.", "--set size=6", "6 by 7, 12, -6."),
        ("{first} begins. {dog}, {pace}, {first}.", "--set first=blue", "Blue begins. Dog, very slow, blue."),
        ("Ide {dog} {pace}: {everybody}.", "--lang sk", "Ide pes pomaly: červený a modrý."),
        ("{den}, {blue den}; {rank 2}; {rank 7}.", "--set size=3", "a1, a4; a2, b2 and c2; nothing."),
        ("{if bite then 1 else 2} {[red, blue]}", "--set bite=true", "1 red and blue"),
        ("{{red: 1}} {{{size}}}", "--set size=2", "{red: 1} {2}"),
        (branches, "--set size=6 --set bite=true", "A big wild game."),
        (branches, "--set pace=fast", "A fast game."),
        (branches, "--set bite=true", "A small game."),
    ] {
        assert_eq!(shown(&folder(text), &format!("g.yaml {arguments}")), expected);
    }
}

#[test]
fn a_number_picks_the_form_of_its_word() {
    let folder = folder("{size - 1|try|tries}, {size - 1|pokus|pokusy|pokusov}");
    for (size, expected) in [
        (1, "0 tries, 0 pokusov"),
        (2, "1 try, 1 pokus"),
        (3, "2 tries, 2 pokusy"),
        (5, "4 tries, 4 pokusy"),
        (6, "5 tries, 5 pokusov"),
    ] {
        assert_eq!(shown(&folder, &format!("g.yaml --set size={size}")), expected);
    }
}

#[test]
fn braces_are_plain_text_in_a_file_that_does_not_ask_for_placeholders() {
    let text = "{size} {red: 1} {{x}} } {if bite} {";
    let plain = GAME.replace("placeholders: true\n", "").replace("TEXT", &format!("{text:?}"));
    assert_eq!(shown(&TestFolder::new().file("g.yaml", plain), "g.yaml"), text);
    let variant = format!("format: 1\nextends: g\nreplace: [{{name: moving, text: {text:?}}}]");
    assert_eq!(shown(&folder("{size}").file("v.yaml", variant), "v.yaml"), text);
}

#[test]
fn a_mistake_in_a_placeholder_is_an_error_at_its_place() {
    let deep = "{if bite}".repeat(9);
    let mistakes = [
        "By {sise}.",
        "By {size.",
        "By size}.",
        "By { }.",
        "{if}x{end}",
        "{if bite}x",
        "x{end}",
        "{if bite}x{else}y{else}z{end}",
        "{if size}x{end}",
        "{if pace is fats}x{end}",
        "{if on chess}x{end}",
        "{bite}",
        "{size|try}",
        "{first|a|b}",
        "{red: 1}",
        "{a1 to a3}",
        "{throw}",
        "{ahead}",
        "{count of red dog}",
        &deep,
    ];
    let reports = mistakes.map(|text| folder(text).run(&["check", "g.yaml"]).fails(1));
    insta::assert_snapshot!("mistakes", reports.join("\n"));
    let about = GAME.replace("TEXT", "Go.") + "about: On {size} files.\n";
    let report = TestFolder::new().file("g.yaml", about).run(&["check", "g.yaml"]).fails(1);
    assert!(report.contains("placeholders belong in a `text`"), "{report}");
}

#[test]
fn a_variant_may_take_away_what_an_inherited_text_names() {
    let variant = "format: 1
extends: g
options: {bite: null}
replace: [{name: moving, law: allow move dog by step forward}]";
    let with = |text| folder(text).file("v.yaml", variant);
    assert_eq!(shown(&with("Go{if bite} and bite{end}. Go {twice} far. Stop."), "v.yaml"), "Go. Stop.");
    assert_eq!(shown(&with("Go {twice} far."), "v.yaml"), "Go {twice} far.");
    assert!(with("Go{if byte} and bite{end}.").run(&["rules", "v.yaml"]).fails(1).contains("`byte`"));
}

#[test]
fn list_and_diff_show_texts_as_players_read_them() {
    let folder = folder("On {size} files.");
    assert!(folder.run(&["list", "g.yaml", "--set", "size=3"]).ok().contains("Dogs bite on all 9 squares."));
    let folder = folder.file("v.yaml", "format: 1\nextends: g\noptions: {size: {default: 5}}");
    for more in [&[][..], &["--json"]] {
        let printed = folder.run(&[&["diff", "g.yaml", "v.yaml"], more].concat()).stdout;
        assert!(printed.contains("On 4 files.") && printed.contains("On 5 files."), "{printed}");
    }
}

#[test]
fn every_shipped_placeholder_is_understood_under_every_house_rule() {
    for (choice, game) in shipped_games() {
        let phrases = &game.rulebook().templates.phrases;
        assert!(!phrases.iter().any(|phrase| matches!(phrase, TextPhrase::Unknown)), "{choice}");
        assert!((0..phrases.len()).all(|phrase| game.text_values(phrase).is_some()), "{choice}");
    }
}

#[test]
fn the_family_games_say_the_options_in_force() {
    for (choice, name, english, slovak) in [
        ("animal-chess size=6", "board", "is 6 by 6", "rohy a1 a f6 má červený"),
        ("animal-chess size=6", "set-up", "c1 and d1, and blue's d6 and c6", "na c1 a d1"),
        ("animal-chess first=blue", "turns", "Blue begins", "Začína modrý"),
        ("animal-chess captured_return=true", "capturing", "goes back", "sa vracia"),
        ("clovece tries=5", "tries", "has 5 tries", "má 5 pokusov"),
        ("clovece players=2 pieces=3", "two-sets", "all 6 pawns", "má aj zelené"),
        ("clovece six-players players=2", "set-up", "are red and yellow,", "červený a žltý,"),
        ("clovece must-capture", "must-capture", "The bound pawn", "viazaná figúrka"),
        ("clovece-classic must-capture", "must-capture", "The duties to enter", "povinnosť nasadiť"),
    ] {
        let game = game(choice);
        let index = game.rulebook().ruleset.paragraphs.iter().position(|it| it.name.value == name).unwrap();
        for (language, expected) in [(Language::English, english), (Language::Slovak, slovak)] {
            let quoted = Words::new(&game, language).quote(index, true).join(" ");
            assert!(quoted.contains(expected), "{choice}: {quoted}");
        }
    }
    let book = run(&["rules", "animal-chess", "--set", "size=6", "--set", "captured_return=true"]).ok();
    assert!(["8 by 8", "e8", "h8", "out for good"].iter().all(|it| !book.contains(it)), "{book}");
}
