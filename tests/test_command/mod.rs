//! `pravidla test`, and the examples of the shipped files.

use examples::{Suite, SuiteRequest, as_example};
use interpreter::Rng;
use loader::{Loaded, SHIPPED, Shipped};
use notation::Notation;
use rules_format::MemoryLibrary;

use crate::support::{TestFolder, game};

const RACE: &str = include_str!("race.yaml");

/// Runners may share a cell, which breaks an example of `running`.
const SHARING: &str = "format: 1
overlay: sharing
fits: race
add:
  - name: sharing
    text: Runners may share a cell.
    law: waive running
    examples:
      - from: turn=red r1=red.runner r3=blue.runner
        play: roll:2 r1-r3
        to_act: blue
";

fn race() -> TestFolder {
    TestFolder::new().file("race.yaml", RACE)
}

fn variant_with(examples: &str) -> String {
    format!("format: 1\nextends: race\nadd:\n  - name: more\n    text: More.\n    examples:\n{examples}")
}

#[test]
fn every_shipped_file_passes_its_examples_and_covers_its_clauses() {
    for (file, _) in SHIPPED {
        let suite = Suite::run(&Shipped, &SuiteRequest { file, ..SuiteRequest::default() }).unwrap();
        for run in &suite.runs {
            let problems = run.loaded.problems(run.problems().cloned().collect());
            assert!(problems.diagnostics.is_empty(), "{file}\n{problems}");
            assert!(!run.results.is_empty(), "{file} has no examples");
        }
        assert!(suite.problems.is_empty(), "{:?}", suite.problems);
        let untested = suite.coverage().untested;
        assert!(untested.is_empty(), "{untested:?}");
    }
}

#[test]
fn a_sound_file_passes_and_a_measure_is_no_clause_to_cover() {
    let report = race().run(&["test", "race.yaml", "--coverage"]).ok();
    assert_eq!(report, "race: 6 passed\nrace: coverage 100% (5 of 5 clauses)\n");
}

#[test]
fn each_wrong_expectation_is_located_and_explained() {
    let examples = "      - {from: r1=red.runner, play: roll:2, legal: r1-r4, refused: r1-r3}
      - {from: r1=red.runner r3=blue.runner r5=red.runner, to_act: red}
      - {from: r1=red.runner, play: roll:1, only: [], to_act: blue}
      - {play: roll:1 runner@r1, then: r1=blue.runner, result: {red: 1}}
      - {from: r5=red.runner, play: roll:1 r5-r6, result: {blue: 1}}
      - {play: runner@r1, to_act: red}
";
    let ran = race().file("wrong.yaml", variant_with(examples)).run(&["test", "wrong.yaml"]);
    assert_eq!(ran.stdout, "wrong: 6 passed, 6 failed\n  §4 more, examples 1, 2, 3, 4, 5, 6: failed\n");
    insta::assert_snapshot!(ran.fails(1));
}

#[test]
fn a_typo_in_an_example_never_passes_for_a_refusal_or_an_empty_cell() {
    let examples = "      - {refused: r1-r77}
      - {then: r77= stpes=0 r1}
      - {to_act: green, result: {red: first}}
      - {set: {lenght: 5}, to_act: red}
      - {play: roll:1}
      - {on: rase, to_act: red}
";
    let ran = race().file("slips.yaml", variant_with(examples)).run(&["test", "slips.yaml"]);
    insta::assert_snapshot!(ran.fails(1));
}

#[test]
fn an_inherited_example_fails_until_it_is_overturned() {
    let folder = race().file("sharing.yaml", SHARING);
    let errors = folder.run(&["test", "sharing.yaml"]).fails(1);
    assert!(
        errors.contains("if `sharing` is meant to change this, write in its file: `overturns: [running]`")
    );

    let folder = folder.file("sharing.yaml", format!("{SHARING}overturns: [running]\n"));
    let expected =
        "race --with sharing: 6 passed, 1 overturned\n  §2 running, example 2: overturned by sharing\n";
    assert_eq!(folder.run(&["test", "sharing.yaml"]).ok(), expected);
    assert_eq!(folder.run(&["test", "race.yaml", "--with", "sharing.yaml"]).ok(), expected);
}

#[test]
fn a_needless_overturn_is_a_warning() {
    let folder = race().file("sharing.yaml", format!("{SHARING}overturns: [running, winning]\n"));
    let ran = folder.run(&["test", "sharing.yaml"]);
    assert_eq!(ran.status, 0);
    insta::assert_snapshot!(ran.stderr);
}

#[test]
fn an_example_for_other_options_is_set_aside_and_its_own_set_wins() {
    let expected = "race: 5 passed, 1 set aside
  §3 winning, example 1: set aside, as it holds only without `--set length=8`\n";
    assert_eq!(race().run(&["test", "race.yaml", "--set", "length=8"]).ok(), expected);
    assert!(race().run(&["test", "race.yaml", "--set", "length=80"]).fails(1).contains("cannot be `80`"));
}

#[test]
fn a_setting_does_not_excuse_an_example_that_is_wrong_anyway() {
    let folder = race().file("wrong.yaml", variant_with("      - to_act: blue\n"));
    assert!(
        folder.run(&["test", "wrong.yaml", "--set", "length=8"]).fails(1).contains("blue should be to act")
    );
}

#[test]
fn an_example_that_an_overlay_s_requirement_rules_out_is_set_aside() {
    let folder =
        race().file("long.yaml", "format: 1\noverlay: long\nfits: race\nrequires: [{that: length > 5}]\n");
    let report = folder.run(&["test", "long.yaml"]).ok();
    assert!(report.contains("§3 winning, example 2: set aside, as `long` requires `length > 5`"), "{report}");
}

#[test]
fn an_overlay_s_example_is_set_aside_only_if_it_holds_with_that_overlay_alone() {
    let again = "format: 1\noverlay: again\nfits: race
add: [{name: again, text: Again., law: after move when occupant is enemy do throw again}]\n";
    let sharing = format!("{SHARING}overturns: running\n");
    let folder = race().file("again.yaml", again).file("sharing.yaml", &sharing);
    let both = ["test", "race.yaml", "--with", "again.yaml", "--with", "sharing.yaml"];
    let report = folder.run(&both).ok();
    assert!(
        report.contains("sharing, example 1: set aside, as it is not written for these house rules together")
    );

    let folder = folder.file("sharing.yaml", sharing.replace("to_act: blue", "then: r3="));
    assert!(folder.run(&both).fails(1).contains("should have `r3=`"));
}

#[test]
fn coverage_names_the_clause_that_no_example_needs() {
    let law = "forbid move when target holds enemy\n";
    let folder = TestFolder::new()
        .file("race.yaml", RACE.replace(law, &format!("{law}      forbid move when throw is 3\n")));
    let ran = folder.run(&["test", "race.yaml", "--coverage"]);
    assert!(ran.stdout.contains("race: coverage 83% (5 of 6 clauses)"));
    insta::assert_snapshot!(ran.fails(1));
}

#[test]
fn a_folder_means_its_files_and_a_base_is_tested_through_its_children() {
    let base = RACE.replace("title: Race", "base: true");
    let folder = TestFolder::new().file("mine/base.yaml", base).file("mine/notes.txt", "not a rule file");
    assert!(folder.run(&["test", "mine"]).fails(1).contains("there is no game on which to test `base`"));

    let folder = folder.file("mine/child.yaml", "format: 1\nextends: base\n");
    let expected = "child: 6 passed\nbase: coverage 100% (5 of 5 clauses)\nchild: 6 passed\nchild: no clause to switch off\n";
    assert_eq!(folder.run(&["test", "mine", "--coverage"]).ok(), expected);
    assert!(TestFolder::new().run(&["test", "."]).fails(1).contains("has no rule file"));
}

#[test]
fn json_has_a_line_for_each_file_even_one_that_cannot_be_read() {
    let folder = race().file("sharing.yaml", SHARING);
    let ran = folder.run(&["test", "--json", "--coverage", "absent.yaml", "sharing.yaml"]);
    assert_eq!(ran.status, 1);
    let lines: Vec<serde_json::Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    insta::assert_snapshot!(serde_json::to_string_pretty(&lines).unwrap());
}

#[test]
fn a_moment_of_play_becomes_an_example() {
    let game = game("clovece players=3");
    let position = game.read_position("turn=red t4=red.pawn t7=blue.pawn").unwrap();
    let actions = ["roll:3", "t4-t7", "t7-t8"].map(|text| game.read_action(text).unwrap());
    let expected = "- set:\n    players: 3\n  from: turn=red t4=red.pawn t7=blue.pawn\n  play: roll:3 t4-t7
  refused: t7-t8\n  then: t4= t7=blue.pawn/red.pawn\n  to_act: blue\n";
    assert_eq!(as_example(&position, &actions), expected);
}

#[test]
fn slow_any_moment_of_any_shipped_game_pastes_as_an_example_that_passes() {
    let is_playable =
        |name: &&str| Loaded::new(&Shipped, name, &[]).is_ok_and(|it| it.rulebook.ruleset.playable);
    for name in SHIPPED.iter().map(|&(name, _)| name).filter(is_playable) {
        let (mut playout, mut rng) = (game(name).start().unwrap().playout(), Rng::with_seed(1));
        let mut pasted = String::new();
        for skipped in [0, 10, 30] {
            playout.play_out(&mut rng, skipped).unwrap();
            let (position, mut actions) = (playout.position().unwrap(), Vec::new());
            playout.play_out_noting(&mut rng, 3, &mut actions).unwrap();
            pasted.extend(as_example(&position, &actions).lines().map(|line| format!("      {line}\n")));
        }
        let text = variant_with(&pasted).replace("extends: race", &format!("extends: {name}"));
        let files = MemoryLibrary::new(SHIPPED.iter().copied().chain([("pasted", text.as_str())]));
        let loaded = Loaded::new(&files, "pasted", &[]).unwrap();
        let paragraph = loaded.rulebook.ruleset.paragraphs.last().unwrap();
        assert_eq!(paragraph.examples.len(), 3);
        for example in &paragraph.examples {
            let playthrough = examples::try_example(&loaded.rulebook, example, &[]);
            assert!(playthrough.holds(), "{}", loaded.problems(playthrough.problems));
        }
    }
}
