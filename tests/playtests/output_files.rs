//! The files that `sim` writes, and those that it must leave alone.

use super::THREE;
use super::command::{sim, three};
use crate::support::TestFolder;

const FLAGS: [&str; 3] = ["--html", "--excel-csv", "--save 1"];

/// So many games would never end, so the refusal must come before them.
#[track_caller]
fn refusal(folder: &TestFolder, flags: &str) -> String {
    sim(folder, &format!("three.yaml --games 1000000000 {flags}")).fails(1)
}

#[test]
fn a_flag_replaces_only_its_own_kind_of_file() {
    let folder = three();
    for (flag, file) in FLAGS.iter().zip(["a", "b", "c"]) {
        sim(&folder, &format!("three.yaml --games 3 {flag} {file}")).ok();
    }
    folder.type_into(&["play", "three.yaml", "--save", "ours"], "1\n").ok();
    let own = ["a", "b", "c"].map(|file| folder.read(file));
    let others = [
        "notes\n".into(),
        THREE.into(),
        folder.read("ours"),
        folder.run(&["rules", "three.yaml", "--format", "html"]).ok(),
        own[0].clone() + "<p>My notes</p>\n",
        own[1].replace("\r\n", ";my column\r\n"),
        own[2].replace("saved_format: 1", "saved_format: 2"),
        own[2].replace("end: true", ""),
    ];
    for (flag, own_kind) in FLAGS.iter().zip(&own) {
        for contents in others.iter().chain(&own).filter(|&contents| contents != own_kind) {
            let folder = three().file("out", contents);
            assert!(refusal(&folder, &format!("{flag} out")).contains("choose another name"));
            assert_eq!(folder.read("out"), *contents);
        }
        for contents in [own_kind, ""] {
            let folder = three().file("out", contents);
            sim(&folder, &format!("three.yaml --games 4 --seed 2 {flag} out")).ok();
            assert_ne!(folder.read("out"), contents);
        }
    }
    assert!(refusal(&folder, "--excel-csv a.xlsx").contains("`.csv`"));
}

#[cfg(unix)]
#[test]
fn a_link_counts_as_the_file_that_it_leads_to() {
    let folder = three().file("page", "").file("locked", "");
    for (link, target) in [("to-rules", "three.yaml"), ("to-page", "page"), ("to-nothing", "gone")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    std::fs::set_permissions(
        folder.path().join("locked"),
        std::os::unix::fs::PermissionsExt::from_mode(0o444),
    )
    .unwrap();
    for (flags, reason) in [
        ("--html to-rules", "not a report"),
        ("--html to-nothing", "leads to no file"),
        ("--html to-page --save 1 page", "named twice"),
        ("--html locked", "read-only"),
    ] {
        assert!(refusal(&folder, flags).contains(reason), "{flags}");
    }
    sim(&folder, "three.yaml --games 3 --html to-page").ok();
    assert!(folder.path().join("to-page").is_symlink() && report::is_html_report(&folder.read("page")));
}

#[test]
fn man_pages_replace_only_man_pages() {
    let folder = TestFolder::new();
    for _ in 0..2 {
        folder.run(&["man", "pages"]).ok();
    }
    let folder = folder.file("pages/pravidla-sim.1", "notes");
    assert!(folder.run(&["man", "pages"]).fails(1).contains("not a man page"));
    assert_eq!(folder.read("pages/pravidla-sim.1"), "notes");
}

/// A game with no end, in which an action takes over 200 bytes.
fn long_winded() -> TestFolder {
    let kind = "stone".repeat(40);
    let rules = THREE
        .replace("on empty", "on empty do send piece to reserve")
        .replace("place stone", &format!("place {kind}"));
    let rules =
        rules.replace("stone: {", &format!("{kind}: {{")).replace("line of target >= need", "need > 4");
    TestFolder::new().file("three.yaml", rules)
}

#[test]
fn slow_a_long_game_is_saved_only_if_it_can_be_loaded() {
    let folder = long_winded();
    sim(&folder, "three.yaml --games 1 --sample 0 --cap 21000 --save 1 long").ok();
    assert!(folder.read("long").len() > rules_format::limits::EXPANDED_BYTES);
    folder.run(&["replay", "long", "--json"]).ok();

    assert!(
        sim(&folder, "three.yaml --games 1 --sample 0 --cap 42000 --save 1 longer")
            .fails(1)
            .contains("8 MiB")
    );
    assert!(!folder.path().join("longer").exists());
}

#[cfg(unix)]
#[test]
fn rules_that_no_saved_game_can_hold_are_refused_at_once() {
    let folder = TestFolder::new().file("a\u{1b}.yaml", THREE);
    let errors = sim(&folder, "a\u{1b}.yaml --games 1000000000 --save 1 out").fails(1);
    assert!(errors.contains("could not be loaded again"), "{errors}");
}

#[test]
fn the_csv_for_excel_has_the_same_cells_in_slovak_form() {
    let folder = TestFolder::new().file("-žaba;1,=2.yaml", THREE).file("1-2.yaml", THREE);
    let plain = sim(&folder, "./-žaba;1,=2.yaml --vs 1-2.yaml --games 8 --csv --excel-csv out.csv").ok();
    let text = folder.read("out.csv");
    let lines: Vec<_> = text.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n").collect();
    assert_eq!(lines.len(), plain.lines().count());
    assert_eq!(lines[0], "variant;label;section;subject;figure;value;low;high;games");
    for (line, plain) in lines.iter().zip(plain.lines()).skip(1) {
        assert!(line.starts_with("A;\"'-žaba;1,'=2\";") || line.starts_with("B;'1-2;"), "{line}");
        let numbers = plain.rsplit(',').take(4).map(|number| number.replace('.', ","));
        assert!(line.rsplit(';').take(4).eq(numbers), "{line}");
    }
    assert!(!text.contains('.') && plain.contains('.'));
}
