//! Adds, replaces and removes paragraphs.

use std::collections::HashMap;
use std::ops::Range;

use diagnostics::{Code, Diagnostic, Span, Text};

use super::elsewhere::Elsewhere;
use super::{Stack, numbering, order};
use crate::Paragraph;
use crate::document::Entry;
use crate::problems::Problems;

/// A paragraph that was written. One that is removed keeps its place, as others may run `before` it.
pub(super) struct Draft {
    pub paragraph: Paragraph,
    pub removed_at: Option<Span>,
}

struct Book<'a> {
    stack: &'a Stack,
    problems: &'a mut Problems,
    drafts: Vec<Draft>,
    /// The latest draft of each name.
    by_name: HashMap<&'a str, usize>,
}

pub(super) fn lay(stack: &Stack, elsewhere: &mut Elsewhere, problems: &mut Problems) -> Vec<Paragraph> {
    let mut book = Book { stack, problems, drafts: Vec::new(), by_name: HashMap::new() };
    for layer in 0..stack.first_overlay {
        book.lay(layer..layer + 1, elsewhere);
    }
    // The game is numbered first, so that no overlay changes its numbers.
    numbering::number(&mut book.drafts, stack, book.problems);
    book.lay(stack.first_overlay..stack.sheets.len(), elsewhere);
    numbering::number(&mut book.drafts, stack, book.problems);

    let targets: Vec<Option<usize>> =
        (0..book.drafts.len()).map(|index| book.target(index, elsewhere)).collect();
    order::arrange(book.drafts, &targets, book.problems)
}

impl<'a> Book<'a> {
    /// Lays files that are equals: each changes only what was there before all of them.
    fn lay(&mut self, layers: Range<usize>, elsewhere: &mut Elsewhere) {
        let stack = self.stack;
        let mut claims: HashMap<usize, Span> = HashMap::new();
        let mut not_inherited = Vec::new();
        for layer in layers.clone() {
            not_inherited.extend(self.overturn(layer).into_iter().map(|name| (layer, name)));
        }
        for layer in layers.clone() {
            let document = &stack.sheets[layer].document;
            for entry in &document.replace {
                if let Some(index) = self.claim(&entry.name, layer, &mut claims) {
                    replace(&mut self.drafts[index].paragraph, entry, layer, layers.start);
                }
            }
            for name in &document.remove {
                if let Some(index) = self.claim(name, layer, &mut claims) {
                    self.drafts[index].removed_at = Some(name.span);
                }
            }
        }
        for layer in layers {
            stack.sheets[layer].new_paragraphs().for_each(|entry| self.add(entry, layer));
        }
        for (layer, name) in not_inherited {
            let is_overlay = layer >= stack.first_overlay;
            match self.in_force(&name.value).map(|index| &mut self.drafts[index].paragraph) {
                Some(paragraph) if paragraph.added_by != layer => {
                    paragraph.overturned_by.push((layer, name.span))
                }
                None if is_overlay && elsewhere.has(&name.value, &stack.sheets[layer]) => {}
                None => self.unknown(name, layer),
                Some(_) => {
                    let message =
                        format!("`{}` is this file's own paragraph, not an inherited one", name.value);
                    self.problems.push(Diagnostic::error(Code::UnknownParagraph, name.span, message));
                }
            }
        }
    }

    fn add(&mut self, entry: &'a Entry, layer: usize) {
        if let Some(first) = self.in_force(&entry.name.value).map(|index| &self.drafts[index].paragraph) {
            let message = format!("there are two paragraphs named `{}`", entry.name.value);
            let is_inherited = first.added_by < layer.min(self.stack.first_overlay);
            let help = if is_inherited {
                "rename this one, or move it under `replace` to change the other"
            } else {
                "rename one of them"
            };
            let problem = Diagnostic::error(Code::DuplicateName, entry.name.span, message);
            self.problems.push(problem.label(first.name.span, "the first one").help(help));
            return;
        }
        let mut paragraph = Paragraph {
            name: entry.name.clone(),
            added_by: layer,
            law_by: layer,
            examples_by: layer,
            ..Paragraph::default()
        };
        write(&mut paragraph, entry, layer);
        self.by_name.insert(&entry.name.value, self.drafts.len());
        self.drafts.push(Draft { paragraph, removed_at: None });
    }

    fn in_force(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied().filter(|&index| self.drafts[index].removed_at.is_none())
    }

    /// The paragraph that `layer` replaces or removes, unless it is missing or another change has it.
    fn claim(&mut self, name: &Text, layer: usize, claims: &mut HashMap<usize, Span>) -> Option<usize> {
        if let Some(&first) = self.by_name.get(name.value.as_str()).and_then(|index| claims.get(index)) {
            let other = self.stack.layer_at(first);
            let [one, two] = [other, layer].map(|layer| &self.stack.sheets[layer].name);
            let (who, help) = if other == layer {
                (
                    format!("`{one}` changes the paragraph `{}` twice", name.value),
                    "replace it or remove it, once",
                )
            } else {
                (
                    format!("`{one}` and `{two}` both change the paragraph `{}`", name.value),
                    "use only one of the two",
                )
            };
            let problem = Diagnostic::error(Code::Contradiction, name.span, who);
            self.problems.push(problem.label(first, "also changed here").help(help));
            return None;
        }
        let index = self.in_force(&name.value);
        match index {
            Some(index) => _ = claims.insert(index, name.span),
            None => self.unknown(name, layer),
        }
        index
    }

    /// Marks what `layer` overturns, and returns the names that match nothing so far.
    fn overturn(&mut self, layer: usize) -> Vec<&'a Text> {
        let mut unmatched = Vec::new();
        let sheet = &self.stack.sheets[layer];
        let all = sheet.document.overturns.iter().find(|name| name.value == "all");
        if let Some(all) = all {
            self.drafts.iter_mut().for_each(|draft| draft.paragraph.overturned_by.push((layer, all.span)));
        }
        for name in sheet.document.overturns.iter().filter(|name| name.value != "all") {
            match self.by_name.get(name.value.as_str()) {
                Some(&index) if all.is_none() => {
                    self.drafts[index].paragraph.overturned_by.push((layer, name.span))
                }
                Some(_) => {}
                None => unmatched.push(name),
            }
        }
        unmatched
    }

    /// The draft before which this one runs.
    fn target(&mut self, index: usize, elsewhere: &mut Elsewhere) -> Option<usize> {
        let draft = &self.drafts[index];
        let before = draft.paragraph.before.clone().filter(|_| draft.removed_at.is_none())?;
        let layer = self.stack.layer_at(before.span);
        let is_overlay = layer >= self.stack.first_overlay;
        let target = self.by_name.get(before.value.as_str()).copied();
        if target.is_none() && !(is_overlay && elsewhere.has(&before.value, &self.stack.sheets[layer])) {
            self.unknown(&before, layer);
        }
        target
    }

    fn unknown(&mut self, name: &Text, layer: usize) {
        if self.problems.is_full() {
            return;
        }
        let message = if layer >= self.stack.first_overlay {
            let (overlay, game) = (&self.stack.sheets[layer].name, &self.stack.game().name);
            format!("the overlay `{overlay}` needs a paragraph named `{}`, and `{game}` has none", name.value)
        } else {
            format!("there is no paragraph named `{}`", name.value)
        };
        let mut problem = Diagnostic::error(Code::UnknownParagraph, name.span, message);
        let in_force =
            || self.drafts.iter().filter(|draft| draft.removed_at.is_none()).map(|draft| &draft.paragraph);
        if let Some(removed_at) =
            self.by_name.get(name.value.as_str()).and_then(|&index| self.drafts[index].removed_at)
        {
            problem = problem.label(removed_at, "it was removed here");
        } else if let Some(numbered) = in_force().find(|paragraph| paragraph.id.value == name.value) {
            problem = problem
                .help(format!("paragraphs are found by name, and this one's is `{}`", numbered.name.value));
        } else {
            problem = problem.suggest(&name.value, in_force().map(|paragraph| paragraph.name.value.as_str()));
        }
        self.problems.push(problem);
    }
}

fn replace(paragraph: &mut Paragraph, entry: &Entry, layer: usize, first_equal: usize) {
    paragraph.replaced_by.push((layer, entry.name.span));
    if entry.examples.is_some() {
        // What this file and its ancestors overturned were the old examples.
        paragraph.overturned_by.retain(|&(by, _)| by != layer && by >= first_equal);
    }
    write(paragraph, entry, layer);
}

/// Sets the keys that `entry` gives, and clears those that it sets to `null`.
fn write(paragraph: &mut Paragraph, entry: &Entry, layer: usize) {
    let changes = |key: &str, is_given: bool| is_given || entry.removes(key);
    if changes("id", entry.id.is_some()) {
        paragraph.id = entry.id.clone().unwrap_or_default();
    }
    if let Some(text) = &entry.text {
        paragraph.text = text.clone();
    }
    if changes("ruling", entry.ruling.is_some()) {
        paragraph.ruling = entry.ruling.clone();
    }
    if changes("before", entry.before.is_some()) {
        paragraph.before = entry.before.clone();
    }
    if changes("accepts", entry.accepts.is_some()) {
        paragraph.accepts = entry.accepts.clone().unwrap_or_default();
    }
    if changes("law", entry.law.is_some()) {
        (paragraph.law, paragraph.law_by) = (entry.law.clone(), layer);
    }
    if changes("examples", entry.examples.is_some()) {
        (paragraph.examples, paragraph.examples_by) = (entry.examples.clone().unwrap_or_default(), layer);
    }
}
