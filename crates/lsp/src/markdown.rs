//! The description of a word, as an editor shows it on hover.

use ide::Description;

pub fn markdown(description: &Description) -> String {
    let title = description.title.as_deref().map(|title| format!("**{}**", as_text(title)));
    let heading: Vec<&str> = title.as_deref().into_iter().chain(description.summary).collect();
    let (text, code) = (description.text.as_deref().map(as_text), description.code.as_deref().map(as_code));
    [heading.join(": ")].into_iter().chain(text).chain(code).collect::<Vec<_>>().join("\n\n")
}

/// Words from a rule file must not become links or pictures.
fn as_text(text: &str) -> String {
    let escape = |c: char| "\\`*[]<>&".contains(c).then_some('\\').into_iter().chain([c]);
    diagnostics::printable(text).chars().flat_map(escape).collect()
}

fn as_code(code: &str) -> String {
    format!("```\n{}\n```", diagnostics::printable(code.trim_end()).replace('`', "'"))
}
