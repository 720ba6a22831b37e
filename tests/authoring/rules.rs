use notation::Notation;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::support::{TestFolder, run};

const RACE: &str = "format: 1
title: {en: Race, sk: Preteky}
options:
  bite: {text: Dogs capture., default: false}
equipment: {colours: [red, blue], grid: {files: 3, ranks: 4}, pieces: {dog: {letter: D}}}
setup: {dog: row 1}
words: {dog: {sk: pes}}
rules:
  - name: moving
    text: {en: A dog steps forward., sk: Pes ide dopredu.}
    ruling: Never sideways.
    law: allow move dog by step forward when target is empty
    examples:
      - {text: One step., play: a1-a2, legal: b4-b3, refused: b4-a3}
      - {refused: a1-a3}
  - name: biting
    text: It may bite diagonally.
    law: allow move dog by step forward diagonal when bite and target holds enemy do capture occupant
    examples:
      - {set: {bite: true}, from: turn=red a2=red.dog b3=blue.dog, legal: a2-b3}
  - {name: end, text: Who is stuck wins., law: when stuck do win}
";
const LEAP: &str = "format: 1
overlay: leap
overturns: [moving]
add: [{name: leap, text: A dog may leap., law: allow move dog by jump 2 forward when target is empty}]
replace: [{name: end, text: Who is stuck loses., law: when stuck do lose}]
";

#[test]
fn the_rules_in_force_say_where_they_came_from() {
    let folder = TestFolder::new().file("race.yaml", RACE).file("leap.yaml", LEAP);
    let rules =
        |more: &[&str]| folder.run(&[&["rules", "race.yaml", "--with", "leap.yaml"], more].concat()).ok();
    insta::assert_snapshot!("text", rules(&[]));
    insta::assert_snapshot!(
        "markdown",
        rules(&["--format", "markdown", "--lang", "sk", "--set", "bite=true"])
    );
    let bare = rules(&["--no-law", "--no-examples"]);
    assert!(bare.contains("A dog may leap.") && !bare.contains("allow move") && !bare.contains("One step."));
}

#[test]
fn every_shipped_game_has_a_page_with_all_its_texts_and_diagrams() {
    for name in crate::support::cases(super::shipped_games()) {
        let html = run(&["rules", name, "--format", "html", "--lang", "sk"]).ok();
        let game = crate::support::game(name);
        for paragraph in &game.rulebook().ruleset.paragraphs {
            let text = render::Words::new(&game, render::Language::Slovak).text(&paragraph.text);
            assert!(html.contains(&text.replace('"', "&#34;").replace('\'', "&#39;")), "{name}: {text}");
        }
        // Stones that are only placed, and seeds that are sown, have no move to show.
        if game.rules().allows.iter().any(|allow| allow.offer.verb == rules_ir::Verb::Move) {
            let diagrams = html.split_once("class=\"diagrams\"").unwrap().1.split("<h2>").next().unwrap();
            assert!(diagrams.matches("<svg").count() >= game.rulebook().kinds.len(), "{name}");
        }
        assert!(html.contains("class=\"examples\"") && !html.contains("neplatné ("), "{name}");
    }
}

#[test]
fn a_book_without_the_law_has_none_of_its_names() {
    let is_family_game = |choice: &str| choice.starts_with("clovece") || choice.starts_with("animal-chess");
    for (choice, game) in
        crate::support::cases(crate::support::shipped_games()).filter(|it| is_family_game(&it.0))
    {
        let (book, mut words) = (game.rulebook(), choice.split(' '));
        let mut arguments = vec!["rules", words.next().unwrap(), "--no-law"];
        arguments.extend(words.flat_map(|word| [if word.contains('=') { "--set" } else { "--with" }, word]));
        let printed = run(&arguments).ok();
        let values = book.options.iter().flat_map(|option| option.listed()).map(|(name, _)| name);
        let names = book.options.iter().map(|option| &option.name).chain(values);
        let files = book.ruleset.layers.iter().filter(|layer| !layer.is_overlay).map(|layer| &layer.name);
        for name in names.filter(|name| name.contains('_')).chain(files.filter(|name| name.contains('-'))) {
            assert!(!printed.contains(name), "{choice}: {name}");
        }
        assert!(!printed.contains("Examples not shown") && !printed.contains("{if"), "{choice}");
    }
}

#[test]
fn a_book_without_the_law_tells_cells_and_actions_in_words() {
    let book =
        |more: &[&str]| run(&[&["rules", "clovece-classic", "--no-law", "--lang", "sk"], more].concat()).ok();
    let page = book(&["--format", "html"]);
    let captions =
        page.split("<figcaption>").skip(1).filter_map(|it| Some(it.split_once("</figcaption>")?.0));
    let captions: Vec<_> = captions.collect();
    insta::assert_snapshot!("captions", captions[1..3].join("\n"));
    assert!(
        captions.iter().any(|it| it.contains("Červený: hod 3; figúrka o 3 políčka ďalej.")),
        "{captions:?}"
    );
    let game = crate::support::game("clovece-classic");
    let cells: Vec<_> =
        game.equipment().geometry.cells().into_iter().map(|cell| game.cell_name(cell)).collect();
    for word in captions.iter().flat_map(|it| it.split(|sign: char| !sign.is_alphanumeric())) {
        assert!(!cells.contains(&word), "{word}");
    }
    // With no picture, the words must say where the piece goes.
    assert!(
        book(&["--format", "markdown", "--no-examples"]).contains("Kam ide: ") && !page.contains("Kam ide: ")
    );
}

#[test]
fn the_set_up_names_the_players_from_the_one_who_begins() {
    let printed = run(&["rules", "animal-chess", "--set", "first=blue", "--no-examples"]).ok();
    assert!(printed.contains("Players, in order: blue, red."), "{printed}");
}

#[test]
fn a_diagram_follows_set_throw() {
    let law =
        "after throw when throw is 0 do set throw to 5\nallow move pawn by advance throw\nwhen stuck do draw";
    let equipment =
        "{colours: [red], tracks: {t: {cells: 10}}, route: t, dice: {faces: 0 to 1}, pieces: {pawn: {}}}";
    let file = format!(
        "format: 1\nequipment: {equipment}\nsetup: {{pawn: t1}}\nrules: [{{name: a, text: a, law: {law:?}}}]"
    );
    let printed = TestFolder::new().file("g.yaml", file).run(&["rules", "g.yaml"]).ok();
    assert!(printed.contains("Goes to t8 (0), t4 (1)"), "{printed}");
}

#[test]
fn text_from_a_rule_file_stays_text() {
    let markup = r#""1. <script>x</script> [a](b) ![c](d) **e** `f` | ``` \n# g""#;
    let texts = ["Race", "Dogs capture.", "A dog steps forward.", "Never sideways.", "One step."];
    let file = texts.iter().fold(RACE.replace("{sk: pes}", markup), |file, text| file.replace(text, markup));
    let folder = TestFolder::new().file("race.yaml", file);
    let [text, markdown, html] = ["text", "markdown", "html"]
        .map(|format| folder.run(&["rules", "race.yaml", "--format", format]).ok());
    for written in [&text, &markdown, &html] {
        assert!(written.contains("script") && !written.contains("\n# g"));
    }
    assert!(!html.contains("<script") && !html.contains(" src=") && !html.contains("href="));
    for event in Parser::new_ext(&markdown, Options::all()) {
        let is_tag = matches!(event, Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::List(_)));
        assert!(
            !is_tag && !matches!(event, Event::Html(_) | Event::InlineHtml(_) | Event::Code(_)),
            "{event:?}"
        );
    }
}
