//! A thousand typos in the shipped files. With `--nocapture`, those that leave a valid file are listed.

use diagnostics::Diagnostic;
use fuzz::{Corruption, corrupt, guarded, load_in_place_of};
use loader::{Problems, SHIPPED};

use crate::fuzzing::with_law;

#[derive(Debug, PartialEq)]
enum Located {
    Valid,
    /// Refused on the damaged line, or on the one before or after it.
    Near,
    /// Refused further off in the same paragraph, or under the same key of the file.
    Around,
    /// Refused where what the line declared is needed: by its name, or in another file that is merged with this one.
    Missed,
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).filter(|word| !word.is_empty()).collect()
}

fn classify(name: &str, clean: &str, corruption: &Corruption, problems: &Problems) -> Option<Located> {
    let (errors, lines) = (&problems.diagnostics, corruption.text.lines().collect::<Vec<_>>());
    let spans = errors.iter().flat_map(|error| error.labels.iter().map(|label| label.span).chain(error.span));
    let places: Vec<_> = spans.filter_map(|span| problems.sources.place(span)).collect();
    let own = places.iter().filter(|place| place.file == format!("{name}.yaml"));
    let gaps: Vec<Vec<&str>> = own
        .map(|place| (place.line.min(corruption.line), place.line.max(corruption.line)))
        .map(|(first, last)| lines.iter().copied().take(last - 1).skip(first).collect())
        .collect();
    let begins_block = |line: &&str| line.starts_with("  - ") || line.starts_with(char::is_alphabetic);
    let old = words(clean.lines().nth(corruption.line - 1)?);
    let names_it = |error: &Diagnostic| {
        let said = format!("{} {}", error.message, error.help.concat());
        said.split('`').skip(1).step_by(2).flat_map(words).any(|word| old.contains(&word))
    };
    if gaps.iter().any(|gap| gap.concat().trim().is_empty()) {
        Some(Located::Near)
    } else if gaps.iter().any(|gap| !gap.iter().any(begins_block)) {
        Some(Located::Around)
    } else {
        (errors.iter().any(names_it) || gaps.len() < places.len()).then_some(Located::Missed)
    }
}

fn check_typos(seeds: std::ops::Range<u64>) {
    let (mut outcomes, mut far) = (Vec::new(), Vec::new());
    for seed in seeds {
        let (name, clean) = SHIPPED[seed as usize % SHIPPED.len()];
        let outcome = guarded(format!("corruption {seed}"), move || {
            let corruption = corrupt(clean, &mut fastrand::Rng::with_seed(seed));
            let [old, new] =
                [clean, &corruption.text].map(|text| text.lines().nth(corruption.line - 1).unwrap_or(""));
            let typo = format!("{name}:{} {}\n  - {old}\n  + {new}", corruption.line, corruption.what);
            match load_in_place_of(name, &corruption.text).and_then(|loaded| loaded.game(&[])) {
                Ok(_) => Ok((Located::Valid, typo)),
                Err(problems) => classify(name, clean, &corruption, &problems)
                    .map(|outcome| (outcome, String::new()))
                    .ok_or(format!("{typo}\n{problems}")),
            }
        });
        match outcome {
            Ok((outcome, typo)) => {
                if outcome == Located::Valid {
                    println!("valid: {typo}");
                }
                outcomes.push(outcome);
            }
            Err(message) => far.push(format!("seed {seed}: {message}")),
        }
    }
    let [valid, near, around, missed] = [Located::Valid, Located::Near, Located::Around, Located::Missed]
        .map(|kind| outcomes.iter().filter(|&outcome| *outcome == kind).count());
    println!("{valid} valid; refused: {near} near, {around} around, {missed} where it is missed");
    assert!(far.is_empty(), "{} are refused far from the damage:\n{}", far.len(), far.join("\n\n"));
    assert!(near > 20 * (around + missed));
}

#[test]
fn the_first_hundred() {
    check_typos(0..100);
}

#[test]
fn slow_the_next_nine_hundred() {
    check_typos(100..1000);
}

#[test]
fn typos_that_once_left_a_valid_file() {
    let clean = with_law("define open as empty\nallow place pawn on open")
        + "  - {name: b, text: x, law: forbid play when target is open}\n";
    for (old, new, line) in
        [("    law: |\n", "", 11), ("name: all", "name: -all", 9), ("name: b", "id: 7 7, name: b", 14)]
    {
        let problems = load_in_place_of("small", &clean.replace(old, new)).err().unwrap();
        let lines =
            problems.diagnostics.iter().map(|error| problems.sources.line_column(error.span.unwrap()).0);
        assert_eq!(lines.collect::<Vec<_>>(), [line], "{problems}");
    }
}
