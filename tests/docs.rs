//! Runs the README and every page of the docs as a reader would.
//!
//! - A `yaml` block with `format:` is a whole rule file. It must pass `check` and `test`, and play alike on
//!   the evaluator and the compiled program, unless a command on its page shows what is wrong with it.
//! - A `yaml` block whose first line is `# NAME.yaml` is saved under that name for later commands.
//! - Any other `yaml` block must be an excerpt of a shipped file, or of a file that the page has made.
//! - A `console` block is commands and their output, in which `…` stands for what is left out.

mod console;
mod links;
mod page;
mod rule_files;

use crate::support::{TestFolder, repository};
use page::{CodeBlock, Page};

fn pages() -> Vec<Page> {
    let docs = std::fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths
        .chain([repository().join("README.md")])
        .map(|path| Page::new(&path, &std::fs::read_to_string(&path).unwrap()))
        .collect()
}

/// Blocks in these languages are only shown. One in a language that is not known here is a mistake.
const SHOWN: [&str; 10] = ["sh", "text", "json", "csv", "toml", "lua", "vim", "lisp", "rust", "mermaid"];

fn problems_of(page: &Page) -> Vec<String> {
    let (folder, mut problems) = (TestFolder::new(), Vec::new());
    for (index, block) in page.blocks.iter().enumerate() {
        let outcome = match block.language.as_str() {
            "yaml" => rule_files::run(block, &page.blocks[index + 1..], &folder),
            "console" => console::run(block, &folder),
            language if SHOWN.contains(&language) => shown(block),
            language => Err(format!("`{language}` is not `yaml`, `console` or one of {SHOWN:?}")),
        };
        problems.extend(outcome.err().map(|problem| format!("{}:{}: {problem}", page.name(), block.line)));
    }
    problems
}

fn shown(block: &CodeBlock) -> Result<(), String> {
    match block.text.lines().find(|line| line.starts_with("$ pravidla")) {
        Some(line) => Err(format!("`{line}` belongs in a `console` block, where it is run")),
        None => Ok(()),
    }
}

#[test]
fn every_block_of_the_readme_does_what_it_shows() {
    assert_eq!(problems_of(pages().last().unwrap()), [""; 0]);
}

#[test]
fn slow_every_block_does_what_it_shows() {
    let pages = pages();
    let problems: Vec<_> = std::thread::scope(|scope| {
        let runs: Vec<_> = pages.iter().map(|page| scope.spawn(|| problems_of(page))).collect();
        runs.into_iter().flat_map(|run| run.join().unwrap()).collect()
    });
    assert!(problems.is_empty(), "\n{}", problems.join("\n\n"));
}

#[test]
fn every_relative_link_leads_somewhere() {
    let broken: Vec<_> = pages().iter().flat_map(links::broken).collect();
    assert!(broken.is_empty(), "\n{}", broken.join("\n"));
}

#[test]
fn a_wrong_page_is_caught() {
    let game = "format: 1\nextends: breakthrough\nadd:\n  - name: extra\n    text: Extra.\n";
    let cases = [
        (format!("```yaml\n{game}    law: allow mvoe pawn\n```"), "`pravidla check"),
        (format!("```yaml\n{game}    examples: [{{legal: a2-a5}}]\n```"), "`pravidla test"),
        ("```yaml\nlaw: allow move unicorn by step forward\n```".into(), "no excerpt"),
        ("```console\n$ pravidla perft chess 1\n21\n```".into(), "prints something else"),
        ("```console\n$ pravidla perft chest 1\n…\n```".into(), "fails"),
        ("```console\n$ ls\n```".into(), "cannot be run"),
        ("```text\n$ pravidla list\n```".into(), "belongs in a `console` block"),
        ("```yml\nformat: 1\n```".into(), "is not `yaml`"),
    ];
    for (text, expected) in cases {
        let problems = problems_of(&Page::new("page.md".as_ref(), &text));
        assert!(problems.len() == 1 && problems[0].contains(expected), "{text}\n{problems:?}");
    }
    let links = "# Top\n[a](#top) [b](#end) [c](language.md#a-turn) [d](language.md#none) ![e](none.svg)";
    assert_eq!(links::broken(&Page::new(&repository().join("docs/page.md"), links)).len(), 3);
}
