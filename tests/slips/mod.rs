//! What a newcomer is told about the usual slips in a law.

use lint::Request;
use rules_format::Bundle;

#[test]
fn each_slip_gets_one_error() {
    let mut told = String::new();
    for slip in include_str!("slips.txt").lines() {
        let law = slip.replace(" ⏎ ", "\n      ");
        let file = format!(
            "format: 1\nextends: royal-ur\nreplace:\n  - name: refuge\n    text: Mine.\n    law: |\n      {law}\n"
        );
        let mut library = Bundle::new(shelf::SHIPPED.iter().copied());
        library.insert("my.yaml", file);
        let found = lint::check(&library, &Request::new("my.yaml"));
        let [error] = &found.diagnostics[..] else { panic!("{slip}\n{}", found.render(false)) };
        let marked = found.sources.slice(error.span.unwrap());
        told += &format!("{slip}\n  at `{marked}`: {}\n", error.message);
        told.extend(error.help.iter().map(|help| format!("  {help}\n")));
    }
    insta::assert_snapshot!(told);
}
