use std::sync::Arc;

use playtest::{Comparison, PlaytestPlan, PlaytestRun, SkillComparison, SkillPlan};
use render::Language;
use report::PlaytestReport;

use super::super::compare;
use super::{CLAIMS, Claims, Scripted, play};

/// Every throw can be claimed, so the figures do not hang on which games a seed gives.
const SURE: Claims = Claims { lucky: 0, claimed: 20, from: 1, ..CLAIMS };
/// The first player wins at once.
const FIRST_WINS: Claims = Claims { lucky: 20, ..SURE };

fn plain(plans: &[SkillPlan]) -> Comparison {
    let plan = |it: &SkillPlan| PlaytestPlan { cap: 1, ..PlaytestPlan::new(&it.game, 1) };
    compare(plans.iter().map(plan).collect::<Vec<_>>())
}

/// The text from the heading of the skill test on, the CSV, the JSON and the page.
fn outputs(plans: &[SkillPlan], skill: &SkillComparison, language: Language) -> [String; 4] {
    let plain = plain(plans);
    let report = PlaytestReport::with_skill(&plain, skill, language);
    let text = report.text();
    assert!(text.lines().all(|line| render::width(line) <= render::WIDTH), "{text}");
    let start = text.find("\nSkill: ").or(text.find("\nUm: ")).unwrap();
    [text[start + 1..].into(), report.csv(), report.json(1.0).to_string(), report.html()]
}

fn english(plans: &[SkillPlan]) -> [String; 4] {
    outputs(plans, &play(plans), Language::English)
}

#[test]
fn a_skill_test_in_words_and_figures() {
    let endless = SkillPlan { cap: 40, ..Claims { claimed: 0, ..SURE }.plan(50) };
    let plans = [FIRST_WINS, Claims { players: 3, ..SURE }].map(|it| SkillPlan { cap: 40, ..it.plan(50) });
    let plans = [&plans[..], &[endless]].concat();
    let [text, csv, json, page] = english(&plans);
    insta::assert_snapshot!("english", text);
    insta::assert_snapshot!("slovak", outputs(&plans, &play(&plans), Language::Slovak)[0]);
    let lines: Vec<_> = csv.lines().filter(|line| line.starts_with("B,three,skill")).collect();
    insta::assert_snapshot!("csv", lines.join("\n"));

    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let (skill, second) = (&json["skill"], &json["skill"]["variants"][1]);
    assert_eq!(
        [&second["wins"]["games"], &second["sides"][2]["wins"]["games"], &json["games"]],
        [150, 50, 503]
    );
    assert_eq!([0, 1].map(|it| &skill["differences"][it]["verdict"]), ["more_thought", "too_many_capped"]);
    assert_eq!(skill["skilled_play"]["variants"][2]["capped"]["games"], 50);
    assert!(
        page.contains("<li>More thought: ")
            && page.contains("B: luck alone")
            && report::is_html_report(&page)
    );
}

#[test]
fn an_opponent_that_is_too_weak_is_named_with_its_flag() {
    let text = english(&[SURE.plan(50), SURE.plan(50)])[0].split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("this opponent is too weak. Name a stronger one with --opponent BOT."), "{text}");
}

#[test]
fn the_part_for_the_page_names_no_flag() {
    let plans = [SURE.plan(50), SURE.plan(50)];
    let fragment = PlaytestReport::with_skill(&plain(&plans), &play(&plans), Language::English).fragment();
    assert!(
        fragment.contains("this opponent is too weak. The reward") && !fragment.contains("--"),
        "{fragment}"
    );
}

#[test]
fn a_game_for_one_player_has_an_answer() {
    let solo = Claims { players: 1, clause: "after pass do lose", ..SURE };
    insta::assert_snapshot!("solo", english(&[solo.plan(50), Claims { lucky: 20, ..solo }.plan(50)])[0]);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let games = [CLAIMS, Claims { players: 3, ..CLAIMS }];
    let on = |threads| english(&games.map(|it| SkillPlan { threads: Some(threads), ..it.plan(300) }));
    assert_eq!(on(1), on(5));
}

#[test]
fn few_games_or_none_give_no_broken_number() {
    let plans =
        |rounds| [CLAIMS.plan(rounds), Claims { players: 1, ..CLAIMS }.plan(rounds), SURE.plan(rounds)];
    let none = outputs(&plans(9), &PlaytestRun::of_skill(&plans(9)).results().unwrap(), Language::English);
    assert!(none[0].contains("Interrupted after 0 of 9 games") && none[2].contains("\"interrupted\":true"));
    for all in [none, english(&plans(1)), english(&plans(2))].map(|outputs| outputs.concat()) {
        assert!(!all.contains("NaN") && !all.contains("inf"), "{all}");
    }
}

#[test]
fn names_stay_text() {
    let game = super::written(&CLAIMS.rules().replace("rules:", "words: {red: \"<b>&\"}\nrules:"));
    let skilled = Arc::new(Scripted("<script>\u{1b}", false));
    let [text, _, _, page] = english(&[SkillPlan { game, skilled, ..CLAIMS.plan(20) }]);
    assert!(text.contains("<b>& wins") && !text.contains('\u{1b}'), "{text}");
    assert!(
        page.contains("&#60;script&#62;") && !page.contains("<script") && !page.contains("<b>&"),
        "{page}"
    );
}
