//! All the examples of one game, and what a failure means for each.

use std::cell::LazyCell;

use diagnostics::{Code, Diagnostic, Span};
use interpreter::Setting;
use rules_format::{Example, Paragraph, Recording, Ruleset};
use shelf::Loaded;

use crate::expect::expects_nothing;
use crate::trial::{Games, Trial};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    /// The trial's problems say why.
    Failed,
    /// It no longer holds, as the layer with this index says that it may not.
    Overturned(usize),
    /// It was written for other options or house rules. The text says which.
    SetAside(String),
}

#[derive(Clone)]
pub struct Outcome {
    /// An index into the rule set's paragraphs.
    pub paragraph: usize,
    /// An index into that paragraph's examples.
    pub example: usize,
    pub status: Status,
    pub trial: Trial,
}

#[derive(Clone)]
pub struct Run {
    pub loaded: Loaded,
    /// In the order of reading. An example that is `on` other games has none.
    pub outcomes: Vec<Outcome>,
}

/// Runs a game's examples, its inherited ones and its overlays' too.
pub fn run(loaded: &Loaded, settings: &[Setting]) -> Run {
    let (book, rules) = (&loaded.rulebook, &loaded.rulebook.ruleset);
    let (mut games, mut unset) = (Games::new(book, settings), Games::new(book, &[]));
    let alone = LazyCell::new(|| each_overlay_alone(loaded));
    let mut outcomes = Vec::new();
    for index in rules.reading_order() {
        let paragraph = &rules.paragraphs[index];
        for (number, example) in paragraph.examples.iter().enumerate().filter(|(_, it)| is_for(rules, it)) {
            let trial = games.try_example(example);
            let status = if trial.holds() {
                Status::Passed
            } else if expects_nothing(example) {
                Status::Failed
            } else if !settings.is_empty() && unset.try_example(example).holds() {
                let given: Vec<_> =
                    settings.iter().map(|it| format!("--set {}={}", it.name, it.value)).collect();
                Status::SetAside(format!("it holds only without `{}`", given.join(" ")))
            } else if let Some(&(layer, _)) = paragraph.overturned_by.first() {
                Status::Overturned(layer)
            } else if let Some(reason) = ruled_out(rules, paragraph, &trial) {
                Status::SetAside(reason)
            } else if is_sound_in_each(&alone, rules, paragraph, number) {
                Status::SetAside("it is not written for these house rules together".into())
            } else {
                Status::Failed
            };
            outcomes.push(Outcome { paragraph: index, example: number, status, trial });
        }
    }
    advise_overturning(rules, &mut outcomes);
    Run { loaded: loaded.clone(), outcomes }
}

fn is_for(rules: &Ruleset, example: &Example) -> bool {
    let family = || rules.layers.iter().filter(|layer| !layer.is_overlay);
    example.on.is_empty() || example.on.iter().any(|game| family().any(|layer| layer.name == game.value))
}

/// The reason, if another file's `requires` refuses the example's options.
fn ruled_out(rules: &Ruleset, paragraph: &Paragraph, trial: &Trial) -> Option<String> {
    let refusal = trial.problems.iter().find(|problem| problem.code == Code::UnmetRequirement)?;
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
    // An overlay that needs another cannot be judged alone, and so excuses nothing.
    alone.filter_map(Result::ok).collect()
}

fn is_sound_in_each(alone: &[Run], rules: &Ruleset, paragraph: &Paragraph, number: usize) -> bool {
    let author = &rules.layers[paragraph.examples_by].name;
    let same: Vec<_> = (alone.iter())
        .flat_map(|run| {
            run.outcomes.iter().filter(move |outcome| {
                let other = run.paragraph(outcome);
                let its_author = &run.rules().layers[other.examples_by].name;
                (&other.name.value, its_author, outcome.example) == (&paragraph.name.value, author, number)
            })
        })
        .collect();
    !same.is_empty() && same.iter().all(|outcome| outcome.status != Status::Failed)
}

/// Puts one line under the last inherited example that fails, which names the paragraphs of them all.
fn advise_overturning(rules: &Ruleset, outcomes: &mut [Outcome]) {
    let (mut names, mut last) = (Vec::new(), None);
    for outcome in outcomes.iter_mut().filter(|outcome| outcome.status == Status::Failed) {
        let paragraph = &rules.paragraphs[outcome.paragraph];
        let later = &rules.layers[paragraph.examples_by + 1..];
        if !later.is_empty() && !expects_nothing(&paragraph.examples[outcome.example]) {
            names.push(paragraph.name.value.as_str());
            last = outcome.trial.problems.last_mut().zip(Some(later));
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

    pub fn paragraph(&self, outcome: &Outcome) -> &Paragraph {
        &self.rules().paragraphs[outcome.paragraph]
    }

    pub fn example(&self, outcome: &Outcome) -> &Example {
        &self.paragraph(outcome).examples[outcome.example]
    }

    /// The problems of the examples that failed.
    pub fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        let failed = self.outcomes.iter().filter(|outcome| outcome.status == Status::Failed);
        failed.flat_map(|outcome| &outcome.trial.problems)
    }

    /// Each place where a layer overturns a paragraph, and whether an example of it has stopped holding.
    pub(crate) fn overturns(&self, layer: usize) -> impl Iterator<Item = (Span, bool)> {
        self.rules().paragraphs.iter().enumerate().flat_map(move |(index, paragraph)| {
            let is_needed = (self.outcomes.iter())
                .any(|outcome| outcome.paragraph == index && matches!(outcome.status, Status::Overturned(_)));
            paragraph.overturned_by.iter().filter(move |by| by.0 == layer).map(move |by| (by.1, is_needed))
        })
    }
}
