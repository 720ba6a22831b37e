//! What the sentences say. The snapshots also hold the ids and values, which users' files rely on.

use super::{game, recipe};
use crate::{Language, Part, Sentence, filled, offered};

fn line(sentence: &Sentence, shows_values: bool) -> String {
    let show = |part: &Part| match part {
        Part::Words { text } => text.clone(),
        Part::Cells { name, label, most, .. } => format!("[{name}: {label}, {most}]"),
        Part::Choice { name, value, choices } => {
            let choices = choices.iter().map(|it| {
                let star = if it.value == *value { "*" } else { "" };
                match shows_values && it.value != it.label.to_lowercase() {
                    true => format!("{star}{}={}", it.value, it.label),
                    false => format!("{star}{}", it.label),
                }
            });
            format!("[{name}: {}]", choices.collect::<Vec<_>>().join(" | "))
        }
    };
    sentence.parts.iter().map(show).collect()
}

#[test]
fn all_sentences() {
    let (mut all, mut seen) = (String::new(), std::collections::BTreeSet::new());
    for name in ["clovece-classic", "clovece", "ludo", "animal-chess", "royal-ur", "breakthrough"] {
        let game = game(name);
        let (english, slovak) = (offered(&game, Language::English), offered(&game, Language::Slovak));
        all += &format!("== {name}: {} sentences\n", english.len());
        for (en, sk) in english.iter().zip(&slovak) {
            let entry = format!(
                "{} ({}, {})\n  {}\n  {}\n",
                en.id,
                en.group,
                sk.group,
                line(en, true),
                line(sk, false)
            );
            if seen.insert(entry.clone()) {
                all += &entry;
            }
        }
    }
    insta::assert_snapshot!(all);
}

#[test]
fn words_agree_with_numbers() {
    let game = game("clovece");
    for (count, word) in
        [(1, " políčko "), (2, " políčka "), (4, " políčka "), (5, " políčok "), (12, " políčok ")]
    {
        let sentence = filled(&game, &recipe("landing-moves", &format!("count={count}")), Language::Slovak);
        assert_eq!(sentence.unwrap().parts[4], Part::Words { text: word.into() });
    }
}
