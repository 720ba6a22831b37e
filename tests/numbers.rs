//! Numbers are exact, or an error names the paragraph.

use crate::support::TestFolder;

fn with_law(law: &str) -> TestFolder {
    let law = law.replace('\n', "\n      ");
    let paragraph = format!(
        "  - name: sums\n    text: Sums.\n    law: |\n      remember n as number from 70000\n      {law}"
    );
    TestFolder::new().file("my.yaml", format!("format: 1\nextends: breakthrough\nadd:\n{paragraph}"))
}

#[test]
fn division_rounds_down_whatever_the_signs() {
    for (sum, value) in [
        ("7 / -2", -4),
        ("-7 / 2", -4),
        ("-7 / -2", 3),
        ("7 mod -2", -1),
        ("-7 mod 2", 1),
        ("n / -3", -23334),
    ] {
        let shown = with_law(&format!("after move do set n to {sum}"))
            .run(&["moves", "my.yaml", "a2-a3", "--json"])
            .ok();
        assert!(shown.contains(&format!(" n={value}")), "{sum}: {shown}");
    }
}

#[test]
fn an_overflow_names_its_paragraph_on_both_back_ends() {
    for law in [
        "after move do set n to n * n",
        "after move do set n to 2147 * 1000000\nafter move do set n to n + 500000",
        "after move do set n to 70000 * 70000",
        "after move do rank by (count of own + n) * n",
        "after move when n * n * row of target < 0 do win",
        "after move do set n to sum of n * 20000 over own",
        "after move do repeat (n * n) times do set n to 1",
        "after move do set n to n + 1\nforbid move when n > 70000 and n * n > 5",
        "after move do set n to n + 1\ndraw when n > 70000 and n * n / 7 is 5",
    ] {
        for command in [
            &["moves", "my.yaml", "a2-a3"][..],
            &["perft", "my.yaml", "3"],
            &["sim", "my.yaml", "--games", "2", "--sample", "0"],
        ] {
            let error = with_law(law).run(command).fails(1);
            assert!(
                error.contains("sums works out a number that is too large") && error.contains("my.yaml:"),
                "{law}, {command:?}: {error}"
            );
        }
    }
}

#[test]
fn an_overflow_that_play_never_comes_to_is_no_error() {
    let guarded =
        with_law("forbid move when n < 5 and n * n > 5\nafter move when n < 5 do set n to 70000 * 70000");
    assert!(guarded.run(&["perft", "my.yaml", "2"]).ok().ends_with("484\n"));
}

#[test]
fn one_in_the_equipment_is_found_before_play() {
    for (keys, line) in [
        ("equipment:\n  grid:\n    files: 65536 * 65536 + 8", 5),
        ("equipment:\n  dice: {count: 2, faces: [1, 2000 * 1000000]}", 4),
        ("add:\n  - {name: x, text: X., law: remember n as number from 65536 * 65536}", 4),
    ] {
        let folder = TestFolder::new().file("my.yaml", format!("format: 1\nextends: breakthrough\n{keys}"));
        let error = folder.run(&["check", "my.yaml"]).fails(1);
        assert!(error.contains("[out-of-range]") && error.contains(&format!("my.yaml:{line}:")), "{error}");
    }
}
