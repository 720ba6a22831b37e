//! A number in a paragraph's text that its law contradicts.
//!
//! A text says much that its law does not, and the other way round. So it takes a number on each side that nothing
//! on the other side accounts for.

use std::collections::{BTreeSet, HashMap};

use diagnostics::{Code, Diagnostic, Span};
use rules_format::ParagraphSpec;
use rules_ir::{Comparison, OptionValues};
use rules_syntax::{ClauseKind, EffectKind, ExprKind, ExprNode, LegKind, Predicate, RoundsNode, Written};

use crate::context::LintContext;
use crate::number_words::{Mention, mentions};
use crate::texts::{fits, texts_of};

const THINGS: &[&str] = &[
    "all", "piece*", "men", "counter*", "stone*", "token*", "dice", "stick*", "player*", "všetk*", "figúr*",
    "kame*", "pešia*", "kock*", "hráč*",
];

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let is_own = |it: &&ParagraphSpec| {
        it.law
            .as_ref()
            .is_some_and(|law| context.owns(law.span) || texts_of(it).any(|text| context.owns(text.span)))
    };
    let has_numbers = |it: &&ParagraphSpec| mentions(&it.text).any(|said| !said.is_empty());
    let paragraphs: Vec<_> = context.rules.paragraphs.iter().filter(is_own).filter(has_numbers).collect();
    let declarations = if paragraphs.is_empty() { HashMap::new() } else { declarations(context) };
    let each = |paragraph: &ParagraphSpec| {
        let mut law = LawNumbers {
            context,
            declarations: &declarations,
            stated: Vec::new(),
            implied: BTreeSet::new(),
            read: BTreeSet::new(),
        };
        parsed(paragraph).iter().for_each(|clause| law.read_clause(clause));
        let in_ruling = paragraph.ruling.iter().flat_map(mentions).flatten().collect::<Vec<_>>();
        mentions(&paragraph.text).find_map(|said| law.contradiction(&said, &in_ruling))
    };
    paragraphs.into_iter().filter_map(each).collect()
}

fn parsed(paragraph: &ParagraphSpec) -> Vec<ClauseKind> {
    paragraph.law.iter().flat_map(rules_syntax::parse_law).flatten().map(|it| it.kind).collect()
}

/// What each definition means, and what each variable begins as.
fn declarations(context: &LintContext) -> HashMap<String, Vec<ExprNode>> {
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
struct Stated {
    span: Span,
    /// The number, and the others by which a text may say the same: `< 3` is "two or fewer".
    readings: Vec<i32>,
    /// A 0 or a 1 is rarely spelt out, so it is set only against a number that the text uses in the same way.
    is_faint: bool,
    is_length: bool,
    is_throw: bool,
}

struct LawNumbers<'a> {
    context: &'a LintContext<'a>,
    declarations: &'a HashMap<String, Vec<ExprNode>>,
    stated: Vec<Stated>,
    /// Every number that the law has or uses in any way.
    implied: BTreeSet<i32>,
    /// The names that have been followed.
    read: BTreeSet<String>,
}

fn literal(expr: &ExprNode) -> Option<i32> {
    if let ExprKind::Number(number) = *expr.kind { Some(number) } else { None }
}

impl LawNumbers<'_> {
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
            self.state(part);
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

    fn state(&mut self, part: Written) {
        match part {
            Written::Leg(leg) => match &leg.kind {
                LegKind::Step(_) => self.stated.push(Stated {
                    span: leg.span,
                    readings: vec![1],
                    is_faint: true,
                    is_length: true,
                    is_throw: false,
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
                    self.state_bound(subject, predicate)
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

    fn state_bound(&mut self, subject: &ExprNode, predicate: &Predicate) {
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
        for stated in self.stated[before..].iter_mut().filter(|_| is_throw) {
            (stated.is_throw, stated.is_faint) = (true, stated.readings[0] == 0);
        }
    }

    /// How many there are of each piece, and of each colour.
    fn piece_counts(&self) -> impl Iterator<Item = i32> {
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
            });
        }
    }

    fn contradiction(&self, said: &[Mention], in_ruling: &[Mention]) -> Option<Diagnostic> {
        let is_said =
            |it: &Stated| said.iter().chain(in_ruling).any(|mention| mention.accounts_for(&it.readings));
        let is_unexplained = |it: &&Mention| {
            it.is_firm
                && !it.values().any(|value| self.implied.contains(&value))
                && !self.is_about_equipment(it)
        };
        let (mention, stated) = said.iter().filter(is_unexplained).find_map(|mention| {
            let is_opposed = |it: &&Stated| {
                !(is_said(it) || it.is_throw && mention.is_length)
                    && (!it.is_faint || it.is_length && mention.is_length && self.has_only_steps())
            };
            Some((
                mention,
                self.stated.iter().filter(is_opposed).min_by_key(|it| it.is_length != mention.is_length)?,
            ))
        })?;
        let message = format!(
            "the text says `{}`, and the law says `{}`",
            self.context.source(mention.span),
            self.context.source(stated.span)
        );
        let (span, other, note) = match self.context.owns(stated.span) {
            true => (stated.span, mention.span, "the text has this"),
            false => (mention.span, stated.span, "the law has this"),
        };
        let help = "players read the text, and the game follows the law; change the one that is wrong";
        self.context.owns(span).then(|| {
            Diagnostic::warning(Code::TextContradictsLaw, span, message).label(other, note).help(help)
        })
    }

    fn has_only_steps(&self) -> bool {
        self.stated.iter().all(|it| !it.is_length || it.is_faint)
    }

    /// As "four pawns" or "two dice" may be, if the box has so many.
    fn is_about_equipment(&self, mention: &Mention) -> bool {
        let kinds = self.context.book.kinds.iter().flat_map(|kind| {
            let words = self
                .context
                .rules
                .words
                .get(&kind.name)
                .into_iter()
                .flat_map(|it| it.en.iter().chain(&it.sk));
            words.map(|it| it.value.as_str()).chain([kind.name.as_str()])
        });
        // The first letters, so that plurals and cases fit.
        let stems: Vec<String> = kinds.map(|name| name.to_lowercase().chars().take(3).collect()).collect();
        let is_thing = |word: &String| fits(word, THINGS) || stems.iter().any(|stem| word.starts_with(stem));
        let others = self
            .context
            .layouts
            .iter()
            .flat_map(|it| [it.players.len(), it.dice.as_ref().map_or(0, |dice| dice.count)]);
        mention.counted.iter().any(is_thing)
            && self.piece_counts().chain(others.map(|it| it as i32)).any(|count| count == mention.value)
    }
}

fn cell_number(name: &str) -> Option<i32> {
    name.trim_start_matches(|it: char| !it.is_ascii_digit()).parse().ok()
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, findings, with_law};

    fn shown(game: &str, text: &str, law: &str) -> String {
        let game = game.replace("Move by the throw.", text).replace("A king takes one step.", text);
        let found = findings(&[("game", &with_law(&game, law))]);
        let own = found.diagnostics.iter().filter(|it| it.code.name() == "text-contradicts-law");
        own.map(|it| it.message.clone()).collect()
    }

    #[test]
    fn digits_and_words_of_both_languages_are_read() {
        let (again, jump) =
            ("after move when throw is 6 do throw again", "allow move king by jump 2 forward");
        for (game, text, law, said, written) in [
            (RACE, "A 5 earns another throw.", again, "5", "6"),
            (RACE, "Fives earn another throw.", again, "Fives", "6"),
            (RACE, "A one earns another throw.", again, "one", "6"),
            (RACE, "{sk: Kto hodí päťku hádže znova.}", again, "päťku", "6"),
            (RACE, "{en: A six earns a throw., sk: Po štvorke sa hádže znova.}", again, "štvorke", "6"),
            (
                RACE,
                "From square 7 go back to 2.",
                "after move when target is t7 do send piece to t3",
                "2",
                "t3",
            ),
            (
                RACE,
                "Twenty-five points win.",
                "remember n as number\nafter move do set n to n + throw\ndraw when n >= 30",
                "Twenty-five",
                "30",
            ),
            (DUEL, "A king may go three squares.", jump, "three", "2"),
            (DUEL, "{sk: Kráľ smie ísť o tri polia.}", jump, "tri", "2"),
            (DUEL, "A king goes two squares.", "when stuck do lose", "two", "step [orthogonal, diagonal]"),
        ] {
            assert_eq!(
                shown(game, text, law),
                format!("the text says `{said}`, and the law says `{written}`")
            );
        }
    }

    #[test]
    fn a_number_that_is_accounted_for_is_no_contradiction() {
        for (game, text, law) in [
            (RACE, "A six earns a second throw, as §4 says.", "after move when throw is 6 do throw again"),
            (
                RACE,
                "The highest throw gives one of the two players another.",
                "after move when throw is 6 do throw again",
            ),
            (RACE, "Throws of 4 or more give another.", "after move when throw > 3 do throw again"),
            (RACE, "A 5 moves five squares.", "forbid move when target holds own"),
            (DUEL, "A king may jump over one piece.", "allow move king by jump 2 forward"),
            (DUEL, "A king may go two squares.", "allow move king by step forward then step forward"),
        ] {
            assert_eq!(shown(game, text, law), "", "{text}");
        }
    }
}
