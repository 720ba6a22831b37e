//! Finds the paragraphs whose text another file makes untrue, or incomplete.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use diagnostics::Span;
use rules_format::{ParagraphSpec, Ruleset, SettingChange};
use rules_ir::{
    Amendment, ClauseId, Expr, Law, Leg, Node, Offer, Reach, Rulebook, SetExpr, Slot, TextPart, TextPhrase,
    Verb,
};
use rules_syntax::{ClauseKind, ClauseNode};

use crate::Symbol;

/// Kept for one paragraph and one file. A note names fewer.
const MAX_CLAUSES: usize = 16;

struct Finder<'a> {
    rules: &'a Ruleset,
    book: &'a Rulebook,
    symbols: HashMap<&'a str, &'a Symbol>,
    /// By paragraph: the layer that wrote its text.
    authors: Vec<usize>,
    /// By paragraph and amending layer: the clauses that do it.
    found: BTreeMap<(usize, usize), Vec<Option<ClauseId>>>,
}

/// `clauses` are those of `book`, as they were written.
pub(crate) fn find(
    rules: &Ruleset,
    book: &Rulebook,
    symbols: &[Symbol],
    clauses: &[(usize, ClauseNode)],
) -> Vec<Amendment> {
    if rules.layers.len() == 1 {
        return Vec::new();
    }
    let author = |it: &ParagraphSpec| {
        it.text.texts().find_map(|text| rules.layer_at(text.span)).unwrap_or(it.added_by)
    };
    let mut finder = Finder {
        rules,
        book,
        symbols: symbols.iter().map(|symbol| (symbol.name.as_str(), symbol)).collect(),
        authors: rules.paragraphs.iter().map(author).collect(),
        found: BTreeMap::new(),
    };
    finder.by_keys();
    finder.by_waive_and_widen(clauses);
    finder.by_actions();
    finder.by_settings();
    let amendments = finder.found.into_iter().flat_map(|((paragraph, layer), clauses)| {
        clauses.into_iter().map(move |clause| Amendment { paragraph, layer, clause })
    });
    amendments.collect()
}

impl Finder<'_> {
    /// A text already takes account of its own file, and of those that its file builds on.
    fn add(&mut self, paragraph: usize, layer: usize, clause: Option<ClauseId>) {
        let author = self.authors[paragraph];
        if layer > author || layer != author && self.rules.layers[layer].is_overlay {
            let clauses = self.found.entry((paragraph, layer)).or_default();
            if clauses.len() < MAX_CLAUSES && !clauses.contains(&clause) {
                clauses.push(clause);
            }
        }
    }

    /// For what is only likely to be an amendment. A file that has `amends` knows better.
    fn infer(&mut self, paragraph: usize, layer: usize, clause: Option<ClauseId>) {
        if !self.rules.layers[layer].lists_amendments {
            self.add(paragraph, layer, clause);
        }
    }

    fn by_keys(&mut self) {
        for (index, paragraph) in self.rules.paragraphs.iter().enumerate() {
            paragraph.amended_by.iter().for_each(|&layer| self.add(index, layer, None));
            if paragraph.law_by > self.authors[index] {
                self.add(index, paragraph.law_by, None);
            }
            // `overturns: all` says nothing of any one paragraph.
            for &(layer, _) in &paragraph.overturned_by {
                if !self.rules.layers[layer].overturns_all {
                    self.infer(index, layer, None);
                }
            }
        }
    }

    fn by_waive_and_widen(&mut self, clauses: &[(usize, ClauseNode)]) {
        for (id, (clause, (_, written))) in self.book.clauses.iter().zip(clauses).enumerate() {
            let amended = match (&clause.law, &written.kind) {
                (Law::Waive { paragraphs, .. }, _) => paragraphs.clone(),
                (_, ClauseKind::Widen { name, .. }) => self.paragraphs_naming(&name.word),
                _ => continue,
            };
            let layer = self.rules.paragraphs[clause.paragraph].law_by;
            amended.into_iter().for_each(|paragraph| self.add(paragraph, layer, Some(id)));
        }
    }

    /// A later `allow` or `forbid` about a kind of piece amends the paragraphs that let that kind do the same.
    fn by_actions(&mut self) {
        let actions = self.book.clauses.iter().enumerate().filter_map(|(id, clause)| {
            let (verb, kinds, allows) = match &clause.law {
                Law::Allow(offer, _) => (offer.verb, kinds_among(&offer.subject), true),
                Law::Forbid(filter) => (filter.verb, kinds_acting(&filter.when), false),
                _ => return None,
            };
            let layer = self.rules.paragraphs[clause.paragraph].law_by;
            (!kinds.is_empty()).then_some((id, clause.paragraph, layer, verb, kinds, allows))
        });
        let actions: Vec<(_, _, _, Verb, _, _)> = actions.collect();
        for (_, paragraph, earlier, allowed, kinds, _) in actions.iter().filter(|it| it.5) {
            for (id, later, layer, verb, others, _) in &actions {
                // A law that replaces another has a text of its own to amend.
                let is_added = self.rules.paragraphs[*later].added_by == *layer;
                let builds_on = is_added && earlier < layer && !self.rules.layers[*earlier].is_overlay;
                if builds_on && verb.covers(*allowed) && !kinds.is_disjoint(others) {
                    self.infer(*paragraph, *layer, Some(*id));
                }
            }
        }
    }

    fn by_settings(&mut self) {
        for change in &self.rules.changes {
            let Some(layer) = self.rules.layer_at(change.at).filter(|&layer| layer > 0) else { continue };
            self.paragraphs_depending_on(change).into_iter().for_each(|it| self.infer(it, layer, None));
        }
    }

    fn paragraphs_depending_on(&self, change: &SettingChange) -> Vec<usize> {
        let allowing = |test: &dyn Fn(&Offer) -> bool| {
            let clauses = self.book.clauses.iter();
            let allows = clauses.filter(|it| matches!(&it.law, Law::Allow(offer, _) if test(offer)));
            allows.map(|clause| clause.paragraph).collect()
        };
        let is_along_route = |leg: &Leg| matches!(leg, Leg::Advance(..) | Leg::AdvanceTo(..));
        match change.path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["options", name, "default"] => {
                let option = self.book.options.iter().position(|option| option.name == name);
                let mut naming = self.paragraphs_naming(name);
                naming.retain(|&paragraph| !option.is_some_and(|option| self.varies_with(paragraph, option)));
                naming
            }
            ["equipment", "zones" | "links" | "numbers", name, ..] => self.paragraphs_naming(name),
            ["equipment", "route" | "route_end" | "forks", ..] => {
                allowing(&|offer| matches!(&offer.reach, Reach::By(legs) if legs.iter().any(is_along_route)))
            }
            _ => Vec::new(),
        }
    }

    /// Those whose law declares or uses a name.
    fn paragraphs_naming(&self, name: &str) -> Vec<usize> {
        let Some(symbol) = self.symbols.get(name) else { return Vec::new() };
        let is_named_in = |law: Span| {
            let next = symbol.uses.get(symbol.uses.partition_point(|used| *used < law));
            next.into_iter()
                .chain([&symbol.span])
                .any(|it| it.file == law.file && (law.start..law.end).contains(&it.start))
        };
        let clauses = self.book.clauses.iter().filter(|clause| is_named_in(clause.span));
        clauses.map(|clause| clause.paragraph).collect()
    }

    /// Whether a placeholder of the paragraph reads an option.
    fn varies_with(&self, paragraph: usize, option: usize) -> bool {
        let (written, templates) = (&self.rules.paragraphs[paragraph], &self.book.templates);
        let texts = [&written.text].into_iter().chain(&written.ruling).flat_map(|it| it.texts());
        let mut parts: Vec<_> = texts.filter_map(|text| templates.parts.get(&text.span)).flatten().collect();
        let mut phrases = Vec::new();
        while let Some(part) = parts.pop() {
            match part {
                TextPart::Literal(_) => {}
                TextPart::Value { phrase, .. } => phrases.push(*phrase),
                TextPart::Branches(branches) => {
                    phrases.extend(branches.iter().map(|(condition, _)| condition));
                    parts.extend(branches.iter().flat_map(|(_, parts)| parts));
                }
            }
        }
        let is_option = |node: &Node| matches!(node, Node::Expr(Expr::Option(it)) if *it == option);
        phrases.into_iter().any(|phrase| match &templates.phrases[phrase] {
            TextPhrase::Values(values) => values.iter().any(|(_, it)| Node::Expr(it).contains(&is_option)),
            TextPhrase::Cells(cells) => Node::Set(cells).contains(&is_option),
            TextPhrase::Unknown => false,
        })
    }
}

/// The kinds that a set of pieces is said to be of. Empty if it names none.
fn kinds_among(pieces: &SetExpr) -> BTreeSet<i32> {
    match pieces {
        SetExpr::OfKind(kind) => kind.constant().into_iter().collect(),
        SetExpr::Union(parts) | SetExpr::Intersection(parts) => parts.iter().flat_map(kinds_among).collect(),
        SetExpr::Except(kept, _) | SetExpr::Where(kept, ..) => kinds_among(kept),
        _ => BTreeSet::new(),
    }
}

/// The kinds that a condition asks `piece` to be of.
fn kinds_acting(condition: &Expr) -> BTreeSet<i32> {
    match condition {
        Expr::Member(piece, pieces) if **piece == Expr::Slot(Slot::PIECE) => kinds_among(pieces),
        Expr::And(parts) => parts.iter().flat_map(kinds_acting).collect(),
        _ => BTreeSet::new(),
    }
}
