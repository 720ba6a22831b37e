use interpreter::Setting;
use loader::{Disk, Loaded};
use playtest::{PlaytestPlan, PlaytestRun};
use render::Language;
use report::PlaytestReport;

use super::{THREE, compare, endless, written};
use crate::support::{TestFolder, run};

/// Every stone is forced, so the figures do not hang on which game a seed gives.
fn forced() -> TestFolder {
    let rules =
        THREE.replace("on empty", "on one of empty").replace("default: 3, min: 2", "default: 3, min: 1");
    TestFolder::new().file("three.yaml", rules)
}

#[test]
fn a_comparison_in_words_and_figures() {
    let compare = |more: &[&str]| {
        forced().run(&[&["sim", "three.yaml", "--games", "50", "--sample", "20"], more].concat()).ok()
    };
    insta::assert_snapshot!("english", compare(&["--sweep", "need=3..4"]));
    insta::assert_snapshot!("slovak", compare(&["--sweep", "need=3,4", "--lang", "sk", "--cap", "8"]));
    insta::assert_snapshot!("csv", compare(&["--csv"]));
}

#[test]
fn a_wide_comparison_fits_a_terminal() {
    let text = run(&["sim", "clovece", "--games", "20", "--sweep", "pieces=1..4", "--lang", "sk"]).ok();
    assert!(text.contains("D (clovece pieces=4) oproti A"), "{text}");
    assert!(text.lines().all(|line| render::width(line) <= render::WIDTH), "{text}");
}

#[test]
fn a_run_with_few_games_or_none_has_no_broken_number() {
    let capped =
        |games| PlaytestPlan { cap: 1, sample: Some(1), ..PlaytestPlan::new(&written(&endless()), games) };
    let plans = |games| vec![PlaytestPlan::new(&written(THREE), games), capped(games)];
    let none = PlaytestRun::new(plans(9)).results().unwrap();
    for shown in [&none, &compare(plans(1)), &compare(plans(2)), &compare([capped(1)]), &compare([])] {
        let report = PlaytestReport::new(shown, Language::English);
        let all = report.text() + &report.html() + &report.csv();
        assert!(!all.contains("NaN") && !all.contains("inf"), "{all}");
    }
    assert!(PlaytestReport::new(&none, Language::English).text().contains("Interrupted after 0 of 9 games."));
}

#[test]
fn names_stay_text() {
    let words = "words:\n  red: \"<b>&\"\n  stones: '\"><img src=x>'\nrules:";
    let rules = THREE.replace("Three in a row", "</title><script>").replace("rules:", words);
    let folder = TestFolder::new().file("=1,\"<i>\";@2\u{1b}.yaml", rules);
    let sim = |more: &[&str]| {
        folder.run(&[&["sim", "=1,\"<i>\";@2\u{1b}.yaml", "--games", "9"], more].concat()).ok()
    };

    let csv = sim(&["--csv"]);
    assert!(csv.lines().skip(1).all(|line| line.starts_with("A,\"'=1,\"\"<i>\"\";'@2\u{fffd}\",")), "{csv}");
    let (text, page) = (sim(&["--html", "page.html"]), folder.read("page.html"));
    assert!(text.contains("<b>& wins") && text.contains("@2\u{fffd}: 9 games"), "{text}");
    for markup in ["<script", "<img", "<i>", "<b>&", "\u{1b}", "http"] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert!(
        page.contains("&#60;/title&#62;&#60;script&#62;") && page.contains("&#34;&#62;&#60;img src=x&#62;")
    );
    assert_eq!(page.matches("<figure>").count(), 3);
}

#[test]
fn the_part_for_the_page_has_words_and_no_ids() {
    let game = |overlays: &[String], settings: &[Setting]| {
        Loaded::new(&Disk, "clovece", overlays).unwrap().game(settings).unwrap()
    };
    let settings = [Setting::new("switch_piece", "as_listed"), Setting::new("home_jumping", "false")];
    let games = [game(&[], &[]), game(&["enter-on-one".into()], &settings)];
    let results =
        compare(games.each_ref().map(|it| PlaytestPlan { sample: Some(1), ..PlaytestPlan::new(it, 3) }));
    let report = PlaytestReport::new(&results, Language::Slovak);
    let fragment = report.fragment();
    let parts = fragment.split('<').filter_map(|it| it.split_once('>')).map(|(_, text)| text.trim());
    let texts: Vec<_> = parts.filter(|text| text.contains(char::is_alphabetic)).collect();
    let is_name = |text: &&str| {
        text.starts_with(['Č', '§']) || text.starts_with("Veličina") || text.starts_with("B oproti")
    };
    insta::assert_snapshot!(texts.iter().copied().filter(is_name).collect::<Vec<_>>().join("\n"));
    for typed in ["_", "=", "--", "true", "false", "random", "clovece", "enter-on-one", "entering"] {
        assert!(texts.iter().all(|text| !text.contains(typed)), "{typed}");
    }
    assert!(report.html().contains("clovece +enter-on-one home_jumping=false switch_piece=as_listed"));
}
