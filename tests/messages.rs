//! The Fluent files against each other, and against the code that names their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::support::repository;

fn is_in_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-' || letter == '_'
}

/// Each message of a file, with the variables that it reads.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(is_in_id) {
            id = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(|it| !is_in_id(it)).next());
        all.entry(id).or_default().extend(variables);
    }
    // A term is a part of other messages, and each language has those that it needs.
    all.retain(|id, _| !id.starts_with('-'));
    all
}

fn read_sources(folder: &Path, all: &mut String) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("vendor") {
            read_sources(&path, all);
        } else if path
            .extension()
            .is_some_and(|it| ["rs", "js", "html", "svg"].iter().any(|known| it == *known))
        {
            *all += &std::fs::read_to_string(path).unwrap();
        }
    }
}

fn all_sources() -> String {
    let mut all = String::new();
    read_sources(&repository().join("crates"), &mut all);
    all
}

#[test]
fn every_language_has_every_message() {
    let english = messages(i18n::LOCALES[0].1);
    for (language, source) in &i18n::LOCALES[1..] {
        let other = messages(source);
        let differing = BTreeSet::from_iter(english.keys())
            .symmetric_difference(&other.keys().collect())
            .copied()
            .collect::<Vec<_>>();
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn every_message_that_the_page_names_exists_with_the_same_variables_in_each_language() {
    let (sources, [english, slovak]) = (all_sources(), i18n::LOCALES.map(|(_, source)| messages(source)));
    let mut count = 0;
    for opening in ["say(\"", "data-say=\"", "data-label=\""] {
        for rest in sources.split(opening).skip(1) {
            let id = format!("page-{}", rest.split('"').next().unwrap());
            assert!(english.contains_key(&*id) && english[&*id] == slovak[&*id], "{id}");
            count += 1;
        }
    }
    assert!(count > 100);
}

#[test]
fn no_message_is_unused() {
    let (sources, english) = (all_sources(), i18n::LOCALES[0].1);
    let quoted: BTreeSet<_> =
        sources.split(['"', '`']).filter_map(|it| it.split_inclusive('{').next()).collect();
    // An id may be put together, from a beginning that stands in the code and the name of a case.
    let is_named = |id: &str| {
        let mut beginnings = id.match_indices('-').map(|(at, _)| &id[..=at]).filter(|&it| it != "page-");
        quoted.contains(id)
            || beginnings.any(|it| ["{", "${"].iter().any(|brace| quoted.contains(&*format!("{it}{brace}"))))
    };
    let is_used = |id: &&str| {
        is_named(id)
            || id.strip_prefix("page-").is_some_and(is_named)
            || english.contains(&format!("{{ {id} }}"))
    };
    let unused: Vec<_> = messages(english).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
