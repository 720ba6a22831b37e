//! Adds, replaces and removes paragraphs.

use std::collections::HashMap;
use std::ops::Range;

use diagnostics::{Code, Diagnostic, PlayerMessage, Span, Text};

use super::external::ExternalParagraphs;
use super::{Layers, numbering, order, overlays};
use crate::document::ParagraphEntry;
use crate::errors::ErrorList;
use crate::{ParagraphSpec, SupersededLaw};

/// A paragraph that was written. One that is removed keeps its place, as others may run `before` it.
pub(super) struct MergedParagraph {
    pub paragraph: ParagraphSpec,
    pub removed_at: Option<Span>,
}

struct ParagraphMerger<'a> {
    layers: &'a Layers,
    errors: &'a mut ErrorList,
    merged: Vec<MergedParagraph>,
    superseded: Vec<SupersededLaw>,
    /// The index of the latest paragraph of each name.
    by_name: HashMap<&'a str, usize>,
}

pub(super) fn merge(
    layers: &Layers,
    external: &mut ExternalParagraphs,
    errors: &mut ErrorList,
) -> (Vec<ParagraphSpec>, Vec<SupersededLaw>) {
    let mut merger = ParagraphMerger {
        layers,
        errors,
        merged: Vec::new(),
        superseded: Vec::new(),
        by_name: HashMap::new(),
    };
    for layer in 0..layers.first_overlay {
        merger.merge(layer..layer + 1, external);
    }
    // The game is numbered first, so that no overlay changes its numbers.
    numbering::number(&mut merger.merged, layers, merger.errors);
    merger.merge(layers.first_overlay..layers.files.len(), external);
    numbering::number(&mut merger.merged, layers, merger.errors);

    let targets: Vec<Option<usize>> =
        (0..merger.merged.len()).map(|index| merger.target(index, external)).collect();
    (order::arrange(merger.merged, &targets, merger.errors), merger.superseded)
}

impl<'a> ParagraphMerger<'a> {
    /// Merges files of equal rank: each can change only what was there before any of them.
    fn merge(&mut self, peers: Range<usize>, external: &mut ExternalParagraphs) {
        let layers = self.layers;
        let mut claims: HashMap<usize, Span> = HashMap::new();
        let mut not_inherited = Vec::new();
        for layer in peers.clone() {
            not_inherited.extend(self.overturn(layer).into_iter().map(|name| (layer, name)));
        }
        for layer in peers.clone() {
            let document = &layers.files[layer].document;
            for entry in &document.replace {
                if let Some(index) = self.claim(&entry.name, layer, &mut claims) {
                    if entry.law.is_some() || entry.removes("law") {
                        self.supersede(index, entry.name.span);
                    }
                    replace(&mut self.merged[index].paragraph, entry, layer, peers.start);
                }
            }
            for name in &document.remove {
                if let Some(index) = self.claim(name, layer, &mut claims) {
                    self.supersede(index, name.span);
                    self.merged[index].removed_at = Some(name.span);
                }
            }
        }
        for layer in peers.clone() {
            layers.files[layer].new_paragraphs().for_each(|entry| self.add(entry, layer));
        }
        peers.for_each(|layer| self.amend(layer, external));
        for (layer, name) in not_inherited {
            let is_overlay = layer >= layers.first_overlay;
            match self.in_force(&name.value).map(|index| &mut self.merged[index].paragraph) {
                Some(paragraph) if paragraph.added_by != layer => {
                    paragraph.overturned_by.push((layer, name.span))
                }
                None if is_overlay && external.has(&name.value, &layers.files[layer]) => {}
                None => self.unknown(name, layer),
                Some(_) => self.not_inherited(name),
            }
        }
    }

    /// Marks the paragraphs that `layer` names in `amends`.
    fn amend(&mut self, layer: usize, external: &mut ExternalParagraphs) {
        let parsed = &self.layers.files[layer];
        for entry in parsed.document.amends.iter().flatten() {
            let Some(name) = &self.amended_here(entry, layer) else { continue };
            match self.by_name.get(name.value.as_str()).map(|&index| &mut self.merged[index].paragraph) {
                Some(paragraph) if paragraph.added_by != layer => paragraph.amended_by.push(layer),
                Some(_) => self.not_inherited(name),
                None if layer >= self.layers.first_overlay && external.has(&name.value, parsed) => {}
                None => self.unknown(name, layer),
            }
        }
    }

    /// The paragraph that an entry of `amends` names. `NAME on GAME` names none in another game.
    fn amended_here(&mut self, entry: &Text, layer: usize) -> Option<Text> {
        let words: Vec<_> = entry.words().take(4).collect();
        let (name, game) = match &words[..] {
            [name, on, game] if on.value == "on" => (name, game),
            _ => return Some(entry.clone()),
        };
        let fits = || self.layers.files[layer].document.fits.iter().map(|fit| fit.value.as_str());
        if !fits().any(|fit| fit == game.value) {
            let message = format!("`{}` is not among the games that this file `fits`", game.value);
            self.errors
                .push(Diagnostic::error(Code::UnknownName, game.span, message).suggest(&game.value, fits()));
        }
        self.layers.family().iter().any(|parsed| parsed.name == game.value).then(|| name.clone())
    }

    fn not_inherited(&mut self, name: &Text) {
        let message = format!("`{}` is this file's own paragraph, not an inherited one", name.value);
        self.errors.push(Diagnostic::error(Code::UnknownParagraph, name.span, message));
    }

    fn supersede(&mut self, index: usize, at: Span) {
        let ParagraphSpec { name, law, .. } = &self.merged[index].paragraph;
        self.superseded.extend(law.clone().map(|law| SupersededLaw {
            paragraph: name.value.clone(),
            law,
            at,
        }));
    }

    fn add(&mut self, entry: &'a ParagraphEntry, layer: usize) {
        if let Some(first) = self.in_force(&entry.name.value).map(|index| &self.merged[index].paragraph) {
            let message = format!("there are two paragraphs named `{}`", entry.name.value);
            let is_inherited = first.added_by < layer.min(self.layers.first_overlay);
            let help = if is_inherited {
                "rename this one, or move it under `replace` to change the other"
            } else {
                "rename one of them"
            };
            let diagnostic = Diagnostic::error(Code::DuplicateName, entry.name.span, message);
            self.errors.push(diagnostic.label(first.name.span, "the first one").help(help));
            return;
        }
        let mut paragraph = ParagraphSpec {
            name: entry.name.clone(),
            added_by: layer,
            law_by: layer,
            examples_by: layer,
            ..ParagraphSpec::default()
        };
        write(&mut paragraph, entry, layer);
        self.by_name.insert(&entry.name.value, self.merged.len());
        self.merged.push(MergedParagraph { paragraph, removed_at: None });
    }

    fn in_force(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied().filter(|&index| self.merged[index].removed_at.is_none())
    }

    /// The paragraph that `layer` replaces or removes, unless it is missing or another file already changes it.
    fn claim(&mut self, name: &Text, layer: usize, claims: &mut HashMap<usize, Span>) -> Option<usize> {
        if let Some(&first) = self.by_name.get(name.value.as_str()).and_then(|index| claims.get(index)) {
            let other = self.layers.layer_at(first);
            let [one, two] = [other, layer].map(|layer| &self.layers.files[layer].name);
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
            let mut diagnostic = Diagnostic::error(Code::Contradiction, name.span, who);
            if other != layer {
                let paragraph = &self.merged[self.by_name[name.value.as_str()]].paragraph;
                let told = PlayerMessage::new("problem-same-paragraph")
                    .with("one", &self.layers.files[other].title())
                    .with("other", &self.layers.files[layer].title())
                    .with("paragraph", format!("§{}", paragraph.id.value));
                diagnostic = diagnostic.tell(told);
            }
            self.errors.push(diagnostic.label(first, "also changed here").help(help));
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
        let parsed = &self.layers.files[layer];
        let all = parsed.document.overturns.iter().find(|name| name.value == "all");
        if let Some(all) = all {
            self.merged.iter_mut().for_each(|item| item.paragraph.overturned_by.push((layer, all.span)));
        }
        for name in parsed.document.overturns.iter().filter(|name| name.value != "all") {
            match self.by_name.get(name.value.as_str()) {
                Some(&index) if all.is_none() => {
                    self.merged[index].paragraph.overturned_by.push((layer, name.span))
                }
                Some(_) => {}
                None => unmatched.push(name),
            }
        }
        unmatched
    }

    /// The paragraph that this one names in `before`.
    fn target(&mut self, index: usize, external: &mut ExternalParagraphs) -> Option<usize> {
        let item = &self.merged[index];
        let before = item.paragraph.before.clone().filter(|_| item.removed_at.is_none())?;
        let layer = self.layers.layer_at(before.span);
        let is_overlay = layer >= self.layers.first_overlay;
        let target = self.by_name.get(before.value.as_str()).copied();
        if target.is_none() && !(is_overlay && external.has(&before.value, &self.layers.files[layer])) {
            self.unknown(&before, layer);
        }
        target
    }

    fn unknown(&mut self, name: &Text, layer: usize) {
        if self.errors.is_full() {
            return;
        }
        let message = if layer >= self.layers.first_overlay {
            let (overlay, game) = (&self.layers.files[layer].name, &self.layers.game().name);
            format!("the overlay `{overlay}` needs a paragraph named `{}`, and `{game}` has none", name.value)
        } else {
            format!("there is no paragraph named `{}`", name.value)
        };
        let mut diagnostic = Diagnostic::error(Code::UnknownParagraph, name.span, message);
        // An overlay that names no games fits those that have what it needs.
        if layer >= self.layers.first_overlay && self.layers.files[layer].document.fits.is_empty() {
            diagnostic = diagnostic.tell(overlays::does_not_fit(&self.layers.files[layer], self.layers));
        }
        let in_force =
            || self.merged.iter().filter(|item| item.removed_at.is_none()).map(|item| &item.paragraph);
        if let Some(removed_at) =
            self.by_name.get(name.value.as_str()).and_then(|&index| self.merged[index].removed_at)
        {
            diagnostic = diagnostic.label(removed_at, "it was removed here");
        } else if let Some(numbered) = in_force().find(|paragraph| paragraph.id.value == name.value) {
            diagnostic = diagnostic
                .help(format!("paragraphs are found by name, and this one's is `{}`", numbered.name.value));
        } else {
            diagnostic =
                diagnostic.suggest(&name.value, in_force().map(|paragraph| paragraph.name.value.as_str()));
        }
        self.errors.push(diagnostic);
    }
}

fn replace(paragraph: &mut ParagraphSpec, entry: &ParagraphEntry, layer: usize, first_peer: usize) {
    paragraph.replaced_by.push((layer, entry.name.span));
    if entry.examples.is_some() {
        // What this file and its ancestors overturned were the old examples.
        paragraph.overturned_by.retain(|&(by, _)| by != layer && by >= first_peer);
    }
    write(paragraph, entry, layer);
}

/// Sets the keys that `entry` gives, and clears those that it sets to `null`.
fn write(paragraph: &mut ParagraphSpec, entry: &ParagraphEntry, layer: usize) {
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
