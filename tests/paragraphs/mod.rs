//! One snapshot for each paragraph, under the name of each shipped file that wrote or changed it.

mod page;

use std::collections::{BTreeMap, BTreeSet};

use examples::{Suite, SuiteRequest};
use loader::{Loaded, SHIPPED, Shipped};
use rules_format::FileKind;

use crate::support::repository;

/// The page of each paragraph that `file` has a hand in, by the name of its snapshot.
fn pages(file: &str) -> BTreeMap<String, String> {
    let suite = Suite::run(&Shipped, &SuiteRequest { file, ..SuiteRequest::default() }).unwrap();
    // The games that test a base may have reworded it.
    let books: Vec<_> = match suite.kind {
        FileKind::Base => vec![Loaded::new(&Shipped, file, &[]).unwrap().rulebook],
        _ => suite.runs.iter().map(|run| run.loaded.rulebook.clone()).collect(),
    };
    let mut pages = BTreeMap::new();
    for rules in books.iter().map(|book| &book.ruleset) {
        let layer = rules.layers.iter().position(|layer| layer.name == file).unwrap();
        for paragraph in &rules.paragraphs {
            if paragraph.added_by == layer || paragraph.replaced_by.iter().any(|&(by, _)| by == layer) {
                let name = format!("{file}__{}", paragraph.name.value);
                pages.entry(name).or_insert_with(|| page::page(paragraph, &suite));
            }
        }
    }
    assert!(!pages.is_empty(), "`{file}` has no paragraph of its own");
    pages
}

#[test]
fn paragraphs_and_snapshots_match_one_to_one() {
    let pages: BTreeMap<_, _> = SHIPPED.iter().flat_map(|(file, _)| pages(file)).collect();
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        for (name, page) in &pages {
            insta::assert_snapshot!(name.as_str(), page);
        }
    });
    let folder = std::fs::read_dir(repository().join("tests/paragraphs/snapshots")).unwrap();
    let files = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let kept: BTreeSet<_> = files.filter_map(|file| Some(file.strip_suffix(".snap")?.to_owned())).collect();
    let written: BTreeSet<_> = pages.into_keys().collect();
    let unpaired: Vec<_> = kept.symmetric_difference(&written).collect();
    assert!(unpaired.is_empty(), "a paragraph with no snapshot, or the other way round: {unpaired:?}");
}
