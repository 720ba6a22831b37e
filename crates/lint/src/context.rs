use std::cell::OnceCell;
use std::collections::HashMap;

use diagnostics::{Diagnostic, FileId, Span};
use interpreter::{Cause, Equipment, RuntimeError};
use loader::Loaded;
use notation::Diagnose;
use rules_check::{SourceMap, WrittenPhrase};
use rules_format::{FileKind, Header, Ruleset};
use rules_ir::{Clause, ClauseId, Effect, Law, Node, Offer, Rulebook};
use rules_syntax::{ClauseKind, ExprNode};

use crate::CheckRequest;

/// A game that has no errors, as each check sees it.
pub(crate) struct LintContext<'a> {
    pub loaded: &'a Loaded,
    pub book: &'a Rulebook,
    pub rules: &'a Ruleset,
    pub request: &'a CheckRequest,
    /// The game, laid out for each combination of options that was tried.
    pub layouts: &'a [Equipment],
    /// The options of each of those layouts.
    pub layout_options: &'a [Vec<i32>],
    /// The layer of the file that is being checked.
    pub layer: usize,
    /// Whether other files are meant to complete the game.
    pub is_base: bool,
    /// The file's own clauses as they were written.
    written: HashMap<Span, ClauseKind>,
    examples: OnceCell<examples::Run>,
    source_map: OnceCell<SourceMap>,
}

impl<'a> LintContext<'a> {
    pub fn new(
        loaded: &'a Loaded,
        header: &Header,
        request: &'a CheckRequest,
        (layouts, layout_options): (&'a [Equipment], &'a [Vec<i32>]),
        is_base: bool,
    ) -> Self {
        let (book, rules) = (&*loaded.rulebook, &loaded.rulebook.ruleset);
        let is_overlay = header.kind == FileKind::Overlay;
        let layer = rules
            .layers
            .iter()
            .rposition(|it| it.is_overlay == is_overlay && it.name == header.name)
            .unwrap_or(0);
        let laws = rules.paragraphs.iter().filter(|it| it.law_by == layer).filter_map(|it| it.law.as_ref());
        let written = laws.flat_map(rules_syntax::parse_law).flatten().map(|it| (it.span, it.kind)).collect();
        LintContext {
            loaded,
            book,
            rules,
            request,
            layouts,
            layout_options,
            layer,
            is_base,
            written,
            examples: OnceCell::new(),
            source_map: OnceCell::new(),
        }
    }

    /// Every example of the game, played out.
    pub fn examples(&self) -> &examples::Run {
        self.examples.get_or_init(|| examples::run(self.loaded, &[]))
    }

    /// The file's phrases, and those that its clauses use, each with its place.
    pub fn phrases(&self) -> &[WrittenPhrase] {
        &self.source_map.get_or_init(|| rules_check::source_map(self.rules.clone(), self.file())).phrases
    }

    /// Where a phrase of one of the file's clauses is written: in the clause if it is there, or else in a definition.
    pub fn find_phrase(&self, clause: ClauseId, node: Node) -> Option<&WrittenPhrase> {
        let same =
            || self.phrases().iter().filter(|it| it.clause == Some(clause) && it.phrase.node() == node);
        same().find(|it| it.span.starts_in(self.book.clauses[clause].span)).or_else(|| same().next())
    }

    /// The least part of a clause's own text that has a phrase in it.
    pub fn span_in_clause(&self, clause: ClauseId, node: Node) -> Span {
        let whole = self.book.clauses[clause].span;
        let mut own =
            self.phrases().iter().filter(|it| it.clause == Some(clause) && it.span.starts_in(whole));
        own.find(|it| it.phrase.node().contains(&|inner| *inner == node)).map_or(whole, |it| it.span)
    }

    /// What is written at a place, on one line.
    pub fn source(&self, span: Span) -> String {
        self.loaded.sources.slice(span).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// One of the file's own clauses as it was written.
    pub fn written(&self, clause: &Clause) -> Option<&ClauseKind> {
        self.written.get(&clause.span)
    }

    /// The place of an effect of one of the file's own clauses.
    pub fn effect_span(&self, clause: &Clause, effect: usize) -> Span {
        self.written(clause).and_then(|it| it.effects().get(effect)).map_or(clause.span, |it| it.span)
    }

    /// A hole that play has met. One that is no clause's fault is put at the anchor.
    pub fn describe(&self, error: &RuntimeError) -> Diagnostic {
        match error.clauses.is_empty() {
            true if let Some(allow) = self
                .own_clauses()
                .filter(|it| matches!(it.law, Law::Allow(..)))
                .last()
                .filter(|_| matches!(error.cause, Cause::Stuck(_))) =>
            {
                Diagnostic { span: Some(allow.span), ..error.diagnostic() }
                    .label(allow.span, "neither this nor any other clause allows an action")
            }
            true => Diagnostic { span: Some(self.anchor()), ..error.diagnostic() }
                .label(self.anchor(), "a rule is missing somewhere in this file"),
            false => error.diagnostic(),
        }
    }

    /// Whether some `waive` names its paragraph.
    pub fn may_be_waived(&self, clause: &Clause) -> bool {
        self.book.clauses.iter().any(|it| match &it.law {
            Law::Waive { paragraphs, .. } => paragraphs.contains(&clause.paragraph),
            _ => false,
        })
    }

    pub fn paragraph_name(&self, clause: &Clause) -> &'a str {
        &self.rules.paragraphs[clause.paragraph].name.value
    }

    pub fn file(&self) -> FileId {
        self.rules.layers[self.layer].file
    }

    pub fn owns(&self, span: Span) -> bool {
        span.file == self.file()
    }

    /// Whether the game is seen whole, with no option held and no overlay of the user's.
    pub fn is_unrestricted(&self) -> bool {
        !self.is_base && self.request.settings.is_empty() && self.request.overlays.is_empty()
    }

    pub fn own_clauses(&self) -> impl Iterator<Item = &'a Clause> {
        self.book.clauses.iter().filter(|clause| self.owns(clause.span))
    }

    pub fn own_clauses_by_id(&self) -> impl Iterator<Item = (ClauseId, &'a Clause)> {
        self.book.clauses.iter().enumerate().filter(|(_, clause)| self.owns(clause.span))
    }

    /// Where a finding about the whole game goes: the file's last paragraph, or else its start.
    pub fn anchor(&self) -> Span {
        let names = self
            .rules
            .paragraphs
            .iter()
            .flat_map(|it| it.replaced_by.iter().map(|by| by.1).chain([it.name.span]));
        names.filter(|&span| self.owns(span)).max().unwrap_or(Span { file: self.file(), start: 0, end: 0 })
    }

    /// The `when` of one of the file's own clauses.
    pub fn condition(&self, clause: &Clause) -> Option<&ExprNode> {
        match self.written.get(&clause.span)? {
            ClauseKind::Allow { when, .. }
            | ClauseKind::Forbid { when, .. }
            | ClauseKind::Prefer { when, .. }
            | ClauseKind::Promote { when, .. }
            | ClauseKind::React { when, .. }
            | ClauseKind::Waive { when, .. }
            | ClauseKind::Measure { when, .. } => when.as_ref(),
            ClauseKind::DrawWhen(when) => Some(when),
            _ => None,
        }
    }

    pub fn effects(&self) -> impl Iterator<Item = &'a Effect> + use<'a> {
        self.book.clauses.iter().flat_map(|clause| clause.law.effects())
    }

    /// All that `allow` and `ask` can propose.
    pub fn offers(&self) -> impl Iterator<Item = &'a Offer> + use<'a> {
        let allowed = self.book.clauses.iter().filter_map(|clause| match &clause.law {
            Law::Allow(offer, _) => Some(offer),
            _ => None,
        });
        allowed.chain(self.effects().filter_map(|effect| match effect {
            Effect::Ask(ask) => Some(&ask.offer),
            _ => None,
        }))
    }

    /// Whether any phrase of the law, however deep, passes `test`.
    pub fn mentions(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        self.book.clauses.iter().any(|clause| clause.law.contains(test))
    }
}

/// Whether a clause allows, forbids, prefers or acts, and so can show in an example.
pub(crate) fn acts(law: &Law) -> bool {
    !matches!(law, Law::Declaration | Law::Always(_) | Law::RememberPositions { .. })
        && !matches!(law.effects(), [Effect::Measure(..)])
}

/// Whether each player has every kind that the box holds.
pub(crate) fn has_like_armies(layout: &Equipment) -> bool {
    layout.pieces.iter().all(|&(piece, _)| {
        layout
            .players
            .iter()
            .all(|side| layout.supply(interpreter::Piece { colour: side.colours[0], ..piece }) > 0)
    })
}
