//! All the examples of one game, and what a failure means for each.

use std::cell::LazyCell;

use diagnostics::{Code, Diagnostic, Span};
use interpreter::Setting;
use loader::Loaded;
use rules_format::{Example, ParagraphSpec, Recording, Ruleset};

use crate::expect::expects_nothing;
use crate::playthrough::{ExampleGames, Playthrough};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExampleStatus {
    Passed,
    /// The playthrough's problems say why.
    Failed,
    /// It no longer holds, as the layer with this index says that it may not.
    Overturned(usize),
    /// It was written for other options or house rules. The text says which.
    SetAside(String),
}

#[derive(Clone)]
pub struct ExampleResult {
    /// An index into the rule set's paragraphs.
    pub paragraph: usize,
    /// An index into that paragraph's examples.
    pub example: usize,
    pub status: ExampleStatus,
    pub playthrough: Playthrough,
}

#[derive(Clone)]
pub struct Run {
    pub loaded: Loaded,
    /// In the order of reading. An example that is `on` other games has none.
    pub results: Vec<ExampleResult>,
}

/// Runs a game's examples, its inherited ones and its overlays' too.
pub fn run(loaded: &Loaded, settings: &[Setting]) -> Run {
    let (book, rules) = (&loaded.rulebook, &loaded.rulebook.ruleset);
    let (mut games, mut unset) = (ExampleGames::new(book, settings), ExampleGames::new(book, &[]));
    let alone = LazyCell::new(|| each_overlay_alone(loaded));
    let mut results = Vec::new();
    for index in rules.reading_order() {
        let paragraph = &rules.paragraphs[index];
        for (number, example) in paragraph.examples.iter().enumerate().filter(|(_, it)| is_for(rules, it)) {
            let playthrough = games.try_example(example);
            let status = if playthrough.holds() {
                ExampleStatus::Passed
            } else if expects_nothing(example) {
                ExampleStatus::Failed
            } else if !settings.is_empty() && unset.try_example(example).holds() {
                let given: Vec<_> =
                    settings.iter().map(|it| format!("--set {}={}", it.name, it.value)).collect();
                ExampleStatus::SetAside(format!("it holds only without `{}`", given.join(" ")))
            } else if let Some(&(layer, _)) = paragraph.overturned_by.first() {
                ExampleStatus::Overturned(layer)
            } else if let Some(reason) = ruled_out(rules, paragraph, &playthrough) {
                ExampleStatus::SetAside(reason)
            } else if holds_with_each_overlay(&alone, rules, paragraph, number) {
                ExampleStatus::SetAside("it is not written for these house rules together".into())
            } else {
                ExampleStatus::Failed
            };
            results.push(ExampleResult { paragraph: index, example: number, status, playthrough });
        }
    }
    suggest_overturns(rules, &mut results);
    Run { loaded: loaded.clone(), results }
}

fn is_for(rules: &Ruleset, example: &Example) -> bool {
    let family = || rules.layers.iter().filter(|layer| !layer.is_overlay);
    example.on.is_empty() || example.on.iter().any(|game| family().any(|layer| layer.name == game.value))
}

/// The reason, if another file's `requires` refuses the example's options.
fn ruled_out(rules: &Ruleset, paragraph: &ParagraphSpec, playthrough: &Playthrough) -> Option<String> {
    let refusal = playthrough.problems.iter().find(|problem| problem.code == Code::UnmetRequirement)?;
    let condition = &rules.requires.iter().find(|it| Some(it.that.span) == refusal.span)?.that;
    let index = rules.layers.iter().position(|layer| layer.file == condition.span.file)?;
    let layer = &rules.layers[index];
    (index > paragraph.examples_by || layer.is_overlay && index != paragraph.examples_by)
        .then(|| format!("`{}` requires `{}`", layer.name, condition.value.trim()))
}

/// With two overlays or more, the runs of the game with each by itself.
fn each_overlay_alone(loaded: &Loaded) -> Vec<Run> {
    let overlays = &loaded.recording.overlays;
    let alone = overlays.iter().filter(|_| overlays.len() > 1).map(|overlay| {
        let recording = Recording { overlays: vec![overlay.clone()], ..Recording::clone(&loaded.recording) };
        Loaded::from_recording(recording).map(|loaded| run(&loaded, &[]))
    });
    // An overlay that needs another does not load alone, and is left out.
    alone.filter_map(Result::ok).collect()
}

fn holds_with_each_overlay(alone: &[Run], rules: &Ruleset, paragraph: &ParagraphSpec, number: usize) -> bool {
    let author = &rules.layers[paragraph.examples_by].name;
    let same: Vec<_> = (alone.iter())
        .flat_map(|run| {
            run.results.iter().filter(move |result| {
                let other = run.paragraph(result);
                let its_author = &run.rules().layers[other.examples_by].name;
                (&other.name.value, its_author, result.example) == (&paragraph.name.value, author, number)
            })
        })
        .collect();
    !same.is_empty() && same.iter().all(|result| result.status != ExampleStatus::Failed)
}

/// Puts one line under the last inherited example that fails, which names the paragraphs of them all.
fn suggest_overturns(rules: &Ruleset, results: &mut [ExampleResult]) {
    let (mut names, mut last) = (Vec::new(), None);
    for result in results.iter_mut().filter(|result| result.status == ExampleStatus::Failed) {
        let paragraph = &rules.paragraphs[result.paragraph];
        let later = &rules.layers[paragraph.examples_by + 1..];
        if !later.is_empty() && !expects_nothing(&paragraph.examples[result.example]) {
            names.push(paragraph.name.value.as_str());
            last = result.playthrough.problems.last_mut().zip(Some(later));
        }
    }
    names.dedup();
    let Some((problem, later @ [.., latest])) = last else { return };
    let who = match later.iter().filter(|layer| layer.is_overlay).count() {
        2.. => "one of the overlays".into(),
        _ => format!("`{}`", latest.name),
    };
    let (what, names) = (if names.len() > 1 { "all these" } else { "this" }, names.join(", "));
    problem
        .help
        .push(format!("if {who} is meant to change {what}, write in its file: `overturns: [{names}]`"));
}

impl Run {
    pub fn rules(&self) -> &Ruleset {
        &self.loaded.rulebook.ruleset
    }

    pub fn paragraph(&self, result: &ExampleResult) -> &ParagraphSpec {
        &self.rules().paragraphs[result.paragraph]
    }

    pub fn example(&self, result: &ExampleResult) -> &Example {
        &self.paragraph(result).examples[result.example]
    }

    /// The problems of the examples that failed.
    pub fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        let failed = self.results.iter().filter(|result| result.status == ExampleStatus::Failed);
        failed.flat_map(|result| &result.playthrough.problems)
    }

    /// Each place where a layer overturns a paragraph, and whether an example of it has stopped holding.
    pub(crate) fn overturns(&self, layer: usize) -> impl Iterator<Item = (Span, bool)> {
        self.rules().paragraphs.iter().enumerate().flat_map(move |(index, paragraph)| {
            let is_needed = (self.results.iter()).any(|result| {
                result.paragraph == index && matches!(result.status, ExampleStatus::Overturned(_))
            });
            paragraph.overturned_by.iter().filter(move |by| by.0 == layer).map(move |by| (by.1, is_needed))
        })
    }
}
