//! Commands, and what they are said to print.

use super::page::CodeBlock;
use crate::support::{RunOutput, TestFolder};

const GAP: char = '…';

pub struct ConsoleStep {
    pub command: String,
    pub output: String,
}

pub fn steps(block: &CodeBlock) -> Vec<ConsoleStep> {
    let text = format!("\n{}", block.text.replace("\\\n", " "));
    let steps = text.split("\n$ ").skip(1).map(|step| step.split_once('\n').unwrap_or((step, "")));
    steps.map(|(command, output)| ConsoleStep { command: command.into(), output: output.into() }).collect()
}

pub fn run(block: &CodeBlock, folder: &TestFolder) -> Result<(), String> {
    if !block.text.starts_with("$ ") {
        return Err("a `console` block begins with a command after `$ `".into());
    }
    for ConsoleStep { command, output } in steps(block) {
        let ran = execute(&command, folder).ok_or_else(|| {
            format!("`{command}` cannot be run here; only `pravidla … [> FILE]` and `cat FILE` can")
        })?;
        let printed = ran.stdout + &ran.stderr;
        if ran.status != 0 && output.chars().all(|c| c == GAP || c.is_whitespace()) {
            return Err(format!("`{command}` fails, and the page does not show it:\n{printed}"));
        }
        if !fits(&output, &printed) {
            return Err(format!("`{command}` prints something else:\n{printed}"));
        }
    }
    Ok(())
}

fn execute(command: &str, folder: &TestFolder) -> Option<RunOutput> {
    let words = shlex::split(command)?;
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        words if words.iter().any(|word| ["|", "<", "&&", ";"].contains(word)) => None,
        ["pravidla", arguments @ .., ">", file] => {
            let ran = folder.run(arguments);
            std::fs::write(folder.path().join(file), &ran.stdout).ok()?;
            Some(RunOutput { stdout: String::new(), ..ran })
        }
        ["pravidla", arguments @ ..] => Some(folder.run_interleaved(arguments)),
        ["cat", file] => {
            let stdout = std::fs::read_to_string(folder.path().join(file)).ok()?;
            Some(RunOutput { status: 0, stdout, stderr: String::new() })
        }
        _ => None,
    }
}

/// A gap alone on a line stands for any lines, and one inside a line for any part of it.
fn fits(shown: &str, printed: &str) -> bool {
    fn lines(text: &str) -> Vec<&str> {
        text.trim_end().trim_start_matches('\n').lines().map(str::trim_end).collect()
    }
    let line_fits = |shown: &&str, printed: &&str| {
        let [shown, printed] = [shown, printed].map(|line| line.chars().collect::<Vec<_>>());
        matches(&shown, &printed, &|&c| c == GAP, &|a, b| a == b)
    };
    matches(&lines(shown), &lines(printed), &|line| line.trim().chars().eq([GAP]), &line_fits)
}

fn matches<T>(
    pattern: &[T],
    items: &[T],
    is_gap: &dyn Fn(&T) -> bool,
    same: &dyn Fn(&T, &T) -> bool,
) -> bool {
    match pattern.split_first() {
        None => items.is_empty(),
        Some((first, rest)) if is_gap(first) => {
            (0..=items.len()).any(|skipped| matches(rest, &items[skipped..], is_gap, same))
        }
        Some((first, rest)) => {
            items.first().is_some_and(|item| same(first, item)) && matches(rest, &items[1..], is_gap, same)
        }
    }
}

#[test]
fn only_a_gap_leaves_something_out() {
    let printed = "one\ntwo in 3 s\nthree\n";
    for shown in [printed, "…", "one\n…", "…\nthree", "one\ntwo in … s\n…\nthree"] {
        assert!(fits(shown, printed), "{shown}");
    }
    for shown in ["", "one", "one\nthree", "…\ntwo in 3 s", "one…three", "…\nthree\n…\none"] {
        assert!(!fits(shown, printed), "{shown}");
    }
}
