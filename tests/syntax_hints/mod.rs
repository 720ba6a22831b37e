//! What a newcomer is told about the usual mistakes in a law.

use lint::CheckRequest;
use rules_format::MemoryLibrary;

#[test]
fn each_mistake_gets_one_error() {
    let mut report = String::new();
    for mistake in include_str!("mistakes.txt").lines() {
        let law = mistake.replace(" ⏎ ", "\n      ");
        let file = format!(
            "format: 1\nextends: royal-ur\nreplace:\n  - name: refuge\n    text: Mine.\n    law: |\n      {law}\n"
        );
        let mut library = MemoryLibrary::new(loader::SHIPPED.iter().copied());
        library.insert("my.yaml", file);
        let found = lint::check(&library, &CheckRequest::new("my.yaml"));
        let [error] = &found.diagnostics[..] else { panic!("{mistake}\n{}", found.render(false)) };
        let marked = found.sources.slice(error.span.unwrap());
        report += &format!("{mistake}\n  at `{marked}`: {}\n", error.message);
        report.extend(error.help.iter().map(|help| format!("  {help}\n")));
    }
    insta::assert_snapshot!(report);
}

fn errors_of(file: &str) -> Vec<(String, String)> {
    let mut library = MemoryLibrary::new(loader::SHIPPED.iter().copied());
    library.insert("my.yaml", file.to_owned());
    let found = lint::check(&library, &CheckRequest::new("my.yaml"));
    let errors = found.diagnostics.iter().filter(|it| it.is_error());
    errors.map(|it| (found.sources.slice(it.span.unwrap()).to_owned(), it.help.join("; "))).collect()
}

#[test]
fn clauses_that_yaml_joins_are_told_to_use_a_bar() {
    let errors = |law: &str| {
        let law = law.replace(" ⏎ ", "\n      ");
        errors_of(&format!("format: 1\nextends: chess\nadd:\n  - name: a\n    text: A.\n    law: {law}\n"))
    };
    for (law, word) in [
        ("> ⏎ allow pass ⏎ when stuck do draw", "when"),
        (
            ">- ⏎ define far as row 8 ⏎ define near as row 1 ⏎ forbid move when target is in [far, near]",
            "define",
        ),
        ("forbid move rook ⏎ forbid move queen", "forbid"),
        (" ⏎ remember n as number ⏎ after move do set n to 1", "after"),
        ("\"allow pass ⏎ draw when clock > 9\"", "draw"),
    ] {
        let [(marked, help)] = &errors(law)[..] else { panic!("{law}: {:?}", errors(law)) };
        assert!(marked == word && help.contains("`law: |`"), "{law}: {marked}, {help}");
    }
    assert_eq!(errors("> ⏎ forbid move rook ⏎ when target is empty"), []);
    assert_eq!(errors("> ⏎ forbid move rook ⏎ when target is emty")[0].0, "emty");
}

#[test]
fn several_lines_with_the_wrong_separator_are_mended_one_by_one() {
    for (file, line, mended) in [
        ("format = 1\ntitle = Mine\nextends = chess\n", "format = 1", "format: 1"),
        ("format:1\nextends:chess\n", "format:1", "format: 1"),
        (
            "format: 1\nextends: chess\nequipment:\n  grid:\n    files = 9\n    ranks = 9\n",
            "files = 9",
            "files: 9",
        ),
    ] {
        let help = format!("write `{mended}`; mend the lines below it in the same way");
        assert_eq!(errors_of(file), [(line.into(), help)]);
    }
}
