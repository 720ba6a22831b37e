//! A paragraph as a reviewer wants to see it: its words, its law, and its examples played out.

use std::collections::HashSet;

use examples::{ExampleResult, ExampleStatus, Expectation, Run, Suite};
use interpreter::{Action, Position, Verdict};
use notation::Notation;
use render::{Language, TextBoard, Words, wrap};
use rules_format::{Localised, ParagraphSpec};

pub fn page(paragraph: &ParagraphSpec, suite: &Suite) -> String {
    let mut parts = vec![format!("§{} {}", paragraph.id.value, paragraph.name.value), both(&paragraph.text)];
    parts.extend(paragraph.ruling.iter().map(|ruling| format!("Ruling\n{}", both(ruling))));
    parts.extend(paragraph.law.iter().map(|law| format!("Law\n{}", indented(&law.value))));
    // An example that runs on several games is drawn once.
    let mut drawn = HashSet::new();
    for run in &suite.runs {
        for result in &run.results {
            let in_force = run.paragraph(result);
            if in_force.name.value != paragraph.name.value {
                continue;
            }
            parts.push(heading(run, result));
            let author = &run.rules().layers[in_force.examples_by].name;
            if result.status == ExampleStatus::Passed && drawn.insert((author, result.example)) {
                parts.push(indented(&played_out(run, result)));
            }
        }
    }
    assert!(!drawn.is_empty(), "`{}` in `{}` has no example that holds", paragraph.name.value, suite.name);
    parts.join("\n\n")
}

fn both(text: &Localised) -> String {
    let (english, slovak) = (text.get(Language::English), text.get(Language::Slovak));
    assert_ne!(english, slovak, "a shipped text needs both languages");
    format!("{}\n{}", wrap(english, "en  ", "    "), wrap(slovak, "sk  ", "    "))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

fn heading(run: &Run, result: &ExampleResult) -> String {
    let status = match &result.status {
        ExampleStatus::Passed => "holds".into(),
        ExampleStatus::Failed => panic!("{}", run.loaded.problems(result.playthrough.problems.clone())),
        ExampleStatus::Overturned(layer) => format!("overturned by {}", run.rules().layers[*layer].name),
        ExampleStatus::SetAside(reason) => format!("set aside, as {reason}"),
    };
    let set = run.example(result).set.iter().map(|(name, value)| format!(" {}={}", name.value, value.value));
    format!("Example {} on {}{}: {status}", result.example + 1, run.rules().name, set.collect::<String>())
}

fn played_out(run: &Run, result: &ExampleResult) -> String {
    let playthrough = &result.playthrough;
    let (before, after) = (playthrough.before.as_ref().unwrap(), playthrough.after.as_ref().unwrap());
    let game = before.game();
    let (board, words) = (
        TextBoard::new(game, Language::English, false).without_legend(),
        Words::new(game, Language::English),
    );
    let mut lines: Vec<_> = run.example(result).text.iter().map(|text| words.text(text)).collect();
    lines.extend([board.draw(before), words.status(before)]);
    if !playthrough.played.is_empty() {
        lines.push(wrap(&listed(before, &playthrough.played), "play     ", "         "));
        lines.extend((before.stacks() != after.stacks()).then(|| board.draw(after)));
        lines.push(words.status(after));
    }
    lines.extend(playthrough.checks.iter().filter_map(|check| match &check.expectation {
        Expectation::Legal(action) | Expectation::Refused(action) => Some(verdict(after, *action)),
        Expectation::Only(actions) => Some(format!("only     {}", listed(after, actions))),
        Expectation::Word { key, value } => Some(format!("then     {key}={value}")),
        // The status has said these.
        Expectation::ToAct(_) | Expectation::Result(_) => None,
    }));
    lines.join("\n")
}

fn listed(position: &Position, actions: &[Action]) -> String {
    actions.iter().map(|&action| position.game().show_action(action)).collect::<Vec<_>>().join(" ")
}

/// An action, with the paragraphs that decide it.
fn verdict(position: &Position, action: Action) -> String {
    let game = position.game();
    let (word, clauses) = match position.why(action) {
        Verdict::Allowed(clauses) => ("legal", clauses),
        Verdict::Refused(refusal) => ("refused", refusal.clauses()),
    };
    let mut cited: Vec<_> =
        clauses.iter().map(|&clause| game.cite(game.rulebook().clauses[clause].paragraph)).collect();
    cited.dedup();
    format!("{word:9}{}  {}", game.show_action(action), cited.join(", ")).trim_end().to_owned()
}
