//! What was learnt is kept, and nothing that happens to it changes how a bot plays.

use std::fs;
use std::path::{Path, PathBuf};

use super::path;
use crate::support::TestFolder;

/// The score of `quick` shows the weights, so equal answers mean equal models.
fn best(folder: &TestFolder, cache: &str, game: &str, more: &[&str]) -> String {
    let mut command = folder.command(&[&["best", game, "--bot", "quick", "--json"], more].concat());
    let output = command.env("PRAVIDLA_CACHE", folder.path().join(cache)).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn slow_a_missing_damaged_stale_or_unwritable_cache_changes_no_answer() {
    let (folder, three) =
        (TestFolder::new().file("taken", "a file, where a folder should be"), path("solving/three"));
    let cold = best(&folder, "cache", &three, &[]);
    let [file] = &files(&folder.path().join("cache"))[..] else { panic!("one model should be kept") };
    let (kept, written) = (fs::read(file).unwrap(), fs::metadata(file).unwrap().modified().unwrap());
    assert_eq!(best(&folder, "cache", &three, &[]), cold);
    assert_eq!(fs::metadata(file).unwrap().modified().unwrap(), written, "it was learnt again");
    let flipped = |index: usize| [&kept[..index], &[!kept[index]], &kept[index + 1..]].concat();
    for damaged in [flipped(0), flipped(kept.len() / 2), kept[..kept.len() - 8].to_vec()] {
        fs::write(file, damaged).unwrap();
        assert_eq!(best(&folder, "cache", &three, &[]), cold);
        assert_eq!(fs::read(file).unwrap(), kept);
    }
    assert_eq!(best(&folder, "taken", &three, &[]), cold);
}

#[test]
fn a_change_of_the_law_or_an_option_is_learnt_anew() {
    let rules = "format: 1
options: {need: {default: 2, min: 2, max: 3}}
equipment: {colours: [red, blue], grid: {files: 3, ranks: 1}, pieces: {stone: {count: 2}}}
rules:
  - name: all
    law: |
      allow place stone on empty
      when stuck do draw
      after place when line of target >= need do win
    text: A line wins.
";
    let (mut folder, mut counts) = (TestFolder::new(), Vec::new());
    let edits = [("", "", "2"), ("wins.", "of stones wins.", "2"), ("", "", "3"), ("do win", "do lose", "2")];
    for (old, new, need) in edits {
        folder = folder.file("row.yaml", rules.replacen(old, new, 1));
        best(&folder, "cache", "row.yaml", &["--set", &format!("need={need}")]);
        counts.push(files(&folder.path().join("cache")).len());
    }
    assert_eq!(counts, [1, 1, 2, 3]);
}
