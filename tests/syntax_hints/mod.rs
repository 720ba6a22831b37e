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
