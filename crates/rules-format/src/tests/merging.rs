use diagnostics::Text;

use super::{merge, run_order};
use crate::{Language, PerColourSpec, Ruleset};

fn value(text: &Option<Text>) -> Option<&str> {
    text.as_ref().map(|text| text.value.as_str())
}

fn numbered(ruleset: &Ruleset) -> String {
    let paragraphs = ruleset.reading_order().into_iter().map(|index| &ruleset.paragraphs[index]);
    paragraphs
        .map(|paragraph| format!("{}={}", paragraph.id.value, paragraph.name.value))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_child_says_only_what_differs() {
    let child = "extends: race
replace: [{name: enter, id: 7, text: Come in., ruling: null}, {name: win, law: allow pass}]
remove: move
add: [{name: hop, text: Hop.}]";
    let game = merge(&[("child", child)], "child", &[]);
    assert_eq!(numbered(&game), "7=enter 8=win 9=hop");
    let [enter, win, hop] = &game.paragraphs[..] else { panic!("{:?}", run_order(&game)) };
    assert_eq!((enter.text.get(Language::Slovak), enter.ruling.is_none()), ("Come in.", true));
    assert_eq!(value(&enter.law), Some("allow place pawn on start when throw is 6"));
    assert_eq!((enter.added_by, enter.law_by, enter.examples_by, enter.examples.len()), (0, 0, 0, 1));
    assert_eq!((enter.replaced_by[0].0, win.law_by, hop.added_by), (1, 1, 1));
}

#[test]
fn being_a_base_is_not_inherited() {
    let files = [("root", "base: true"), ("child", "extends: root")];
    assert_eq!([merge(&files, "root", &[]).playable, merge(&files, "child", &[]).playable], [false, true]);
}

#[test]
fn settings_merge_key_by_key() {
    let child = "extends: race
options: {players: {default: 4, min: ~}}
requires: [{that: players is 4}]
equipment:
  colours: [black]
  dice: {count: 2}
  tracks: {ring: {cells: 48}, home: null, lane: {cells: 3}}
  zones: {start: {black: t1}}
setup: null
words: {pawn: man}";
    let game = merge(&[("child", child)], "child", &[]);
    let players = game.options.get("players").unwrap();
    assert_eq!(
        [value(&players.default), value(&players.min), value(&players.max)],
        [Some("4"), None, Some("4")]
    );
    assert_eq!(game.requires.len(), 2);
    let equipment = &game.equipment;
    assert_eq!(equipment.colours.len(), 1);
    let dice = equipment.dice.as_ref().unwrap();
    assert_eq!((value(&dice.count), dice.faces.len()), (Some("2"), 1));
    let tracks: Vec<_> = equipment
        .tracks
        .iter()
        .map(|(name, track)| (&*name.value, value(&track.cells), track.is_loop))
        .collect();
    assert_eq!(tracks, [("ring", Some("48"), Some(true)), ("lane", Some("3"), None)]);
    assert!(matches!(equipment.zones.get("start"), Some(PerColourSpec::Each(each)) if each.0.len() == 1));
    assert!(game.setup.0.is_empty());
    assert_eq!(game.words.get("pawn").unwrap().get(Language::Slovak), "man");
    assert_eq!(game.equipment_span.file, game.layers[1].file);
}

#[test]
fn the_order_of_overlays_does_not_matter() {
    let files = [
        ("z", "overlay: a\nequipment: {dice: {count: 2}, first: red}\nadd: [{id: 9, name: one, text: x}]"),
        ("y", "overlay: b\nequipment: {dice: {apart: true}, first: red}\nadd: [{id: 9, name: two, text: x}]"),
    ];
    let game = merge(&files, "race", &["y", "z"]);
    assert_eq!(format!("{game:?}"), format!("{:?}", merge(&files, "race", &["z", "y"])));
    assert_eq!(numbered(&game), "1=enter 2=move 3=win 9=one 10=two");
    let dice = game.equipment.dice.unwrap();
    assert_eq!((value(&dice.count), dice.apart), (Some("2"), Some(true)));
}

#[test]
fn before_moves_a_paragraph_with_those_before_it() {
    let child = "extends: race
add:
  - {name: a, text: x, before: move}
  - {name: b, text: x, before: move}
  - {name: c, text: x, before: a}";
    let files = [("child", child), ("cut", "overlay: cut\nremove: move")];
    assert_eq!(run_order(&merge(&files, "child", &[])), ["enter", "c", "a", "b", "move", "win"]);
    assert_eq!(run_order(&merge(&files, "child", &["cut"])), ["enter", "c", "a", "b", "win"]);
}

#[test]
fn before_may_name_another_overlay() {
    let files = [
        ("a", "overlay: a\nadd: [{name: one, text: x}]"),
        ("b", "overlay: b\nadd: [{name: two, text: x, before: one}]"),
    ];
    assert_eq!(run_order(&merge(&files, "race", &["a", "b"]))[3..], ["two", "one"]);
    assert_eq!(run_order(&merge(&files, "race", &["b"]))[3..], ["two"]);
}

#[test]
fn ids_are_read_in_natural_order() {
    let rules = ["10", "2a", "A", "1.10", "2", "1.9"]
        .map(|id| format!("{{id: {id}, name: n{}, text: x}}", id.replace('.', "")));
    let game = merge(&[("g", &format!("rules: [{}]", rules.join(",")))], "g", &[]);
    assert_eq!(numbered(&game), "1.9=n19 1.10=n110 2=n2 2a=n2a 10=n10 A=nA");
}

#[test]
fn overturned_examples_name_the_layer() {
    let files = [
        (
            "child",
            "extends: race\noverturns: all\nreplace: [{name: win, examples: [{legal: pass}]}]\nadd: [{name: hop, text: x}]",
        ),
        ("both", "overlay: both\nfits: race\noverturns: [enter, hop]"),
    ];
    let overturned = |game| {
        let paragraphs = merge(&files, game, &["both"]).paragraphs;
        paragraphs
            .iter()
            .map(|p| p.overturned_by.iter().map(|&(by, _)| by).collect())
            .collect::<Vec<Vec<_>>>()
    };
    assert_eq!(overturned("child"), [vec![1, 2], vec![1], vec![], vec![2]]);
    assert_eq!(overturned("race"), [vec![1], vec![], vec![]]);
}

#[test]
fn an_overlay_may_overturn_the_examples_of_another() {
    let files = [("a", "overlay: a\noverturns: two"), ("b", "overlay: b\nadd: [{name: two, text: x}]")];
    assert_eq!(merge(&files, "race", &["a", "b"]).paragraphs[3].overturned_by[0].0, 1);
    assert_eq!(run_order(&merge(&files, "race", &["a"])), ["enter", "move", "win"]);
}
