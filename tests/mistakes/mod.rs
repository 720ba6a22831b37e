//! Sound files with wordy texts, and copies of them with one beginner's mistake each. A model wrote them, and
//! `index.tsv` has the lines at which it expects a warning.

use std::fs;

use serde_json::Value;

use crate::support::{repository, run};

/// The findings about the law, each as its place and those of its labels.
fn findings(file: &str, flags: &[&str]) -> Vec<Vec<Value>> {
    let path = repository().join("tests/mistakes").join(file);
    let report = run(&[&["check", "--json", path.to_str().unwrap()], flags].concat()).stdout;
    let report: Value = serde_json::from_str(&report).unwrap();
    let all = report["files"][0]["diagnostics"].as_array().unwrap().iter();
    all.filter(|it| it["code"] != "no-example" && it["code"] != "missing-translation")
        .map(|it| [std::slice::from_ref(it), &it["labels"].as_array().unwrap()[..]].concat())
        .collect()
}

/// Asserts that the sound files are quiet, and gives the mistakes that are not found at their lines.
fn missed(flags: &[&str]) -> Vec<String> {
    let folder = repository().join("tests/mistakes");
    for entry in fs::read_dir(folder.join("sound")).unwrap() {
        let file = format!("sound/{}", entry.unwrap().file_name().to_str().unwrap());
        assert_eq!(findings(&file, flags), Vec::<Vec<Value>>::new(), "{file}");
    }
    let index = fs::read_to_string(folder.join("index.tsv")).unwrap();
    let is_missed = |row: &Vec<&str>| {
        let is_there = |place: &Value| {
            let lines = place["line"].as_u64()..=place["end_line"].as_u64();
            place["file"].as_str().is_some_and(|it| it.ends_with(row[0]))
                && row[1].split(',').any(|line| lines.contains(&line.parse().ok()))
        };
        !findings(&format!("wrong/{}", row[0]), flags).iter().flatten().any(is_there)
    };
    index.lines().map(|row| row.split('\t').collect()).filter(is_missed).map(|row| row[0].into()).collect()
}

#[test]
fn slow_reading_finds_most_and_leaves_the_sound_files_alone() {
    insta::assert_snapshot!(missed(&[]).join("\n"));
}

#[test]
#[ignore = "plays 64 files in full, which takes minutes"]
fn playing_finds_more() {
    insta::assert_snapshot!(missed(&["--deep"]).join("\n"));
}
