//! The numbers of a paragraph's law.

use std::collections::{BTreeSet, HashMap};

use diagnostics::Span;
use rules_format::ParagraphSpec;
use rules_ir::{Comparison, OptionValues};
use rules_syntax::{ClauseKind, EffectKind, ExprKind, ExprNode, LegKind, Predicate, RoundsNode, Written};

use crate::context::LintContext;

fn parsed(paragraph: &ParagraphSpec) -> Vec<ClauseKind> {
    paragraph.law.iter().flat_map(rules_syntax::parse_law).flatten().map(|it| it.kind).collect()
}

/// What each definition means, and what each variable begins as.
pub(super) fn declarations(context: &LintContext) -> HashMap<String, Vec<ExprNode>> {
    let mut all: HashMap<_, Vec<_>> = HashMap::new();
    for clause in context.rules.paragraphs.iter().flat_map(parsed) {
        if let ClauseKind::Define { name, meaning, .. }
        | ClauseKind::Widen { name, addition: meaning }
        | ClauseKind::Remember { name, initial: Some(meaning), .. } = clause
        {
            all.entry(name.word).or_default().push(meaning);
        }
    }
    all
}

/// A number on which a rule turns, and which its text would therefore give.
pub(super) struct Stated {
    pub span: Span,
    /// The number, and the others by which a text may say the same: `< 3` is "two or fewer".
    pub readings: Vec<i32>,
    /// A 0 or a 1 is rarely spelt out, so it is set only against a number that the text uses in the same way.
    pub is_faint: bool,
    pub is_length: bool,
    pub is_throw: bool,
    /// Where it is a limit that a text would give as it stands: the comparison, and whether it cuts above the number.
    pub cut: Option<(Span, bool)>,
}

pub(super) struct LawNumbers<'a> {
    pub context: &'a LintContext<'a>,
    declarations: &'a HashMap<String, Vec<ExprNode>>,
    pub stated: Vec<Stated>,
    /// Every number that the law has or uses in any way.
    pub implied: BTreeSet<i32>,
    /// The names that have been followed.
    read: BTreeSet<String>,
}

fn is_about_placing(clause: &ClauseKind) -> bool {
    let looks_ahead = clause
        .descendants()
        .iter()
        .any(|it| matches!(it, Written::Expr(it) if matches!(*it.kind, ExprKind::Afterwards(_))));
    !looks_ahead
        && match clause {
            ClauseKind::Allow { offer, .. } => matches!(offer, rules_syntax::OfferNode::Place(..)),
            ClauseKind::Forbid { pattern, .. } => pattern.verb == rules_ir::Verb::Place,
            _ => false,
        }
}

fn literal(expr: &ExprNode) -> Option<i32> {
    if let ExprKind::Number(number) = *expr.kind { Some(number) } else { None }
}

impl<'a> LawNumbers<'a> {
    pub fn of(
        context: &'a LintContext<'a>,
        declarations: &'a HashMap<String, Vec<ExprNode>>,
        paragraph: &ParagraphSpec,
    ) -> Self {
        let (stated, implied, read) = Default::default();
        let mut numbers = LawNumbers { context, declarations, stated, implied, read };
        parsed(paragraph).iter().for_each(|clause| numbers.read_clause(clause));
        numbers
    }

    fn read_clause(&mut self, clause: &ClauseKind) {
        if matches!(clause, ClauseKind::Measure { .. } | ClauseKind::Always(_)) {
            return;
        }
        let parts = clause.descendants();
        let lengths = parts.iter().filter_map(|part| match part {
            Written::Leg(leg) => match &leg.kind {
                LegKind::Step(_) => Some(1),
                LegKind::Jump(length, _) | LegKind::Advance(length) => literal(length),
                LegKind::Leap(one, other) => literal(one)?.checked_add(literal(other)?),
                _ => None,
            },
            Written::Expr(_) => None,
        });
        self.implied.insert(lengths.fold(0, i32::saturating_add));
        for part in parts {
            self.imply(part);
            self.state(part, clause);
        }
        for effect in clause.effects() {
            match &effect.kind {
                EffectKind::Repeat(times) => self.note(times, &[0], false),
                EffectKind::SendTo(_, cell) => self.note(cell, &[0], false),
                EffectKind::Set { value, .. } => match &*value.kind {
                    ExprKind::Arithmetic(_, _, amount) => self.note(amount, &[0], false),
                    _ => self.note(value, &[0], false),
                },
                _ => {}
            }
        }
        if let ClauseKind::Define { meaning: value, .. } | ClauseKind::Remember { initial: Some(value), .. } =
            clause
        {
            self.note(value, &[0], false);
        }
    }

    fn imply(&mut self, part: Written) {
        let Written::Expr(expr) = part else { return };
        match &*expr.kind {
            ExprKind::Number(number) => _ = self.implied.insert(*number),
            ExprKind::List(items) => _ = self.implied.insert(items.len() as i32),
            ExprKind::Name(word) | ExprKind::Property(rules_syntax::Name { word, .. }, _)
                if self.read.insert(word.clone()) =>
            {
                self.imply_name(word)
            }
            _ => {}
        }
    }

    fn imply_name(&mut self, word: &str) {
        let (book, layouts) = (self.context.book, self.context.layouts);
        for meaning in self.declarations.get(word).into_iter().flatten() {
            Written::Expr(meaning).descendants().into_iter().for_each(|part| self.imply(part));
        }
        for option in book.options.iter().filter(|it| it.name == word) {
            self.implied.extend(option.listed().iter().map(|it| it.1).chain([option.default]));
            if let OptionValues::Range(min, max) = option.values {
                self.implied.extend([min, max]);
            }
        }
        let zone = book.equipment.zones.iter().position(|it| it.name == word);
        for (layout, cells) in layouts
            .iter()
            .take(1)
            .flat_map(|it| zone.iter().flat_map(|&zone| &it.zones[zone]).map(move |cells| (it, cells)))
        {
            self.implied.insert(cells.len() as i32);
            self.implied.extend(cells.into_iter().filter_map(|cell| cell_number(layout.geometry.name(cell))));
        }
        let faces = book.equipment.dice.iter().flat_map(|dice| &dice.named);
        self.implied.extend(faces.filter(|it| it.name == word).map(|it| it.face.value));
        self.implied.extend(self.cell_number(word));
    }

    fn cell_number(&self, word: &str) -> Option<i32> {
        self.context.layouts.first()?.geometry.named(word).and(cell_number(word))
    }

    fn state(&mut self, part: Written, clause: &ClauseKind) {
        match part {
            Written::Leg(leg) => match &leg.kind {
                LegKind::Step(_) => self.stated.push(Stated {
                    span: leg.span,
                    readings: vec![1],
                    is_faint: true,
                    is_length: true,
                    is_throw: false,
                    cut: None,
                }),
                // A jump of 2 goes over one.
                LegKind::Jump(length, _) => self.note(length, &[0, -1], true),
                LegKind::Advance(length) | LegKind::Retreat(length) => self.note(length, &[0], true),
                LegKind::Leap(one, other) => {
                    [one, other].into_iter().for_each(|it| self.note(it, &[0], true))
                }
                LegKind::Repeat(repeat) => {
                    if let RoundsNode::UpTo(count) | RoundsNode::Exactly(count) = &repeat.rounds {
                        self.note(count, &[0], true);
                    }
                }
                _ => {}
            },
            Written::Expr(expr) => match &*expr.kind {
                ExprKind::Statement { subject, predicate: Some(predicate), .. } => {
                    self.state_bound(subject, predicate, clause)
                }
                ExprKind::At(_, number) => self.note(number, &[0], false),
                ExprKind::Phrase(words) => {
                    for pair in words.windows(2).filter(|pair| self.context.source(pair[0].span) != "die") {
                        literal(&pair[1]).into_iter().for_each(|_| self.note(&pair[1], &[0], false));
                    }
                }
                _ => {}
            },
        }
    }

    fn state_bound(&mut self, subject: &ExprNode, predicate: &Predicate, clause: &ClauseKind) {
        let (value, mut offsets) = match predicate {
            // A number that is worked out may be on any scale.
            _ if matches!(*subject.kind, ExprKind::Arithmetic(..)) => return,
            Predicate::Is { object, .. } => (object, vec![0]),
            Predicate::Compare(Comparison::Greater | Comparison::AtMost, bound) => (bound, vec![0, 1]),
            Predicate::Compare(Comparison::Less, bound) => (bound, vec![0, -1]),
            Predicate::Compare(_, bound) => (bound, vec![0]),
            _ => return,
        };
        // A counter may be read before the event that it counts, and a count may leave out the piece that moves.
        let is_one_short = Written::Expr(subject).descendants().iter().any(|part| match part {
            Written::Leg(_) => true,
            Written::Expr(expr) => match &*expr.kind {
                ExprKind::Name(word) | ExprKind::Property(rules_syntax::Name { word, .. }, _) => {
                    word == "neighbours"
                        || self.declarations.contains_key(word)
                        || self.context.book.variables.iter().any(|it| it.name == *word)
                }
                kind => matches!(kind, ExprKind::Between(..) | ExprKind::Except(..)),
            },
        });
        offsets.extend(is_one_short.then_some(1));
        // The law may count the pieces that are left where the text counts those that are gone.
        if let (ExprKind::Count(_), Some(left)) = (&*subject.kind, literal(value)) {
            let gone = |count: i32| {
                offsets.iter().map(move |offset| {
                    count.saturating_sub(left).saturating_sub(left).saturating_sub(*offset)
                })
            };
            offsets = offsets.iter().copied().chain(self.piece_counts().flat_map(gone)).collect();
        }
        let (before, is_throw) = (self.stated.len(), self.context.source(subject.span) == "throw");
        self.note(value, &offsets, false);
        if let (Predicate::Compare(comparison, _), [stated]) = (predicate, &mut self.stated[before..]) {
            let is_above = matches!(comparison, Comparison::Greater | Comparison::AtMost);
            // A count that is read before a piece is placed does not have that piece yet.
            let is_early = matches!(*subject.kind, ExprKind::Count(_)) && is_about_placing(clause);
            let is_proposal = matches!(clause, ClauseKind::Allow { .. } | ClauseKind::Forbid { .. });
            let is_plain = !(is_one_short
                || is_proposal && matches!(*subject.kind, ExprKind::Count(_) | ExprKind::Property(..)));
            stated.cut = (is_plain || is_early && is_above)
                .then_some((subject.span.to(value.span), is_above != is_early));
        }
        for stated in self.stated[before..].iter_mut().filter(|_| is_throw) {
            (stated.is_throw, stated.is_faint) = (true, stated.readings[0] == 0);
        }
    }

    /// How many there are of each piece, and of each colour.
    pub fn piece_counts(&self) -> impl Iterator<Item = i32> {
        let counts = self.context.layouts.iter().take(1).flat_map(|layout| {
            let army = |colour| layout.pieces.iter().filter(|it| it.0.colour == colour).count();
            let sorts: BTreeSet<_> = layout.pieces.iter().map(|it| it.0).collect();
            sorts.into_iter().flat_map(move |piece| [layout.supply(piece), army(piece.colour)])
        });
        counts.map(|count| count as i32)
    }

    /// Notes a number, a list of them, or a track's cell. A text may be off from it by any of `offsets`.
    fn note(&mut self, value: &ExprNode, offsets: &[i32], is_length: bool) {
        let on_track = |word: &str| {
            let geometry = &self.context.layouts.first()?.geometry;
            self.cell_number(word)
                .filter(|_| geometry.named(word).is_some_and(|it| geometry.coordinates(it).is_none()))
        };
        let number = match &*value.kind {
            ExprKind::List(items) => {
                return items.iter().for_each(|item| self.note(item, offsets, is_length));
            }
            ExprKind::Name(word) => on_track(word),
            _ => literal(value),
        };
        if let Some(number) = number {
            let readings: Vec<_> = offsets.iter().map(|&offset| number.saturating_add(offset)).collect();
            self.implied.extend(&readings);
            self.stated.push(Stated {
                span: value.span,
                readings,
                is_faint: number <= 1,
                is_length,
                is_throw: false,
                cut: None,
            });
        }
    }
}

fn cell_number(name: &str) -> Option<i32> {
    name.trim_start_matches(|it: char| !it.is_ascii_digit()).parse().ok()
}
