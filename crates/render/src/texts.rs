//! The texts of a rule file, as they read under the options and house rules in force.

use std::collections::{BTreeMap, BTreeSet};

use core_board::{Id, Value};
use diagnostics::printable;
use i18n::tr;
use notation::Notation;
use rules_format::Localised;
use rules_ir::{Chosen, GameOption, TextPart, TextPhrase, Type};

use crate::Words;
use crate::cells::Role;
use crate::words::capital;

/// A file with more paragraphs than this is pointed at by its title alone.
const MAX_LABELS: usize = 3;

const SENTENCE_ENDS: [char; 3] = ['.', '!', '?'];

/// What players read of a paragraph.
pub struct ParagraphText {
    pub text: String,
    pub ruling: Option<String>,
    /// A note for each file that changes what the text or the ruling says.
    pub amendments: Vec<String>,
}

impl Words {
    /// A text of the rule file with its placeholders filled in, as one line.
    pub fn text(&self, text: &Localised) -> String {
        let Some(written) = text.written(self.language) else { return String::new() };
        let (mut filled, mut gaps) = (String::new(), Vec::new());
        match self.game.rulebook().templates.parts.get(&written.span) {
            Some(parts) => self.fill(parts, &mut filled, &mut gaps),
            None => filled += &written.value,
        }
        let whole = complete_sentences(&filled, &gaps);
        let filled = if whole.trim().is_empty() { filled } else { whole };
        printable(&filled.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// `gaps` are the offsets of the placeholders that speak of something which a variant has removed.
    fn fill(&self, parts: &[TextPart], out: &mut String, gaps: &mut Vec<usize>) {
        for part in parts {
            match part {
                TextPart::Literal(text) => *out += &text.value,
                TextPart::Value { source, phrase, forms } => match self.game.text_values(*phrase) {
                    None => {
                        let is_removed =
                            matches!(self.game.rulebook().templates.phrases[*phrase], TextPhrase::Unknown);
                        gaps.extend(is_removed.then_some(out.len()));
                        *out += if self.is_plain { "…" } else { &source.value };
                    }
                    Some(&[(_, number)]) if !forms.is_empty() => {
                        *out += &format!("{number} {}", plural_form(number, forms));
                    }
                    Some(values) => {
                        let opens_sentence =
                            out.trim_end().chars().next_back().is_none_or(|it| SENTENCE_ENDS.contains(&it));
                        let listed = self.values(values);
                        let is_word = values.first().is_none_or(|&(ty, value)| {
                            ty != Type::Cell
                                || !listed.starts_with(self.game.cell_name(Id::from_value(value)))
                        });
                        *out += &if opens_sentence && is_word { capital(&listed) } else { listed };
                    }
                },
                TextPart::Branches(branches) => {
                    let holds = |condition| matches!(self.game.text_values(condition), Some(&[(_, truth)]) if truth != 0);
                    if let Some((_, parts)) = branches.iter().find(|(condition, _)| holds(*condition)) {
                        self.fill(parts, out, gaps);
                    }
                }
            }
        }
    }

    fn values(&self, values: &[(Type, Value)]) -> String {
        match values {
            [] => tr!(self.language, "value-nothing"),
            _ => self.joined(values.iter().map(|&(ty, value)| self.value(ty, value)).collect()),
        }
    }

    fn value(&self, ty: Type, value: Value) -> String {
        match ty {
            Type::Truth if value == 0 => tr!(self.language, "value-no"),
            Type::Truth => tr!(self.language, "value-yes"),
            Type::Number | Type::Piece => value.to_string(),
            Type::Cell => self.cell_as(Id::from_value(value), Role::To),
            Type::Colour => self.colour(Id::from_value(value)),
            Type::Kind => self.kind(Id::from_value(value)),
            Type::Player => self.player(Id::from_value(value)),
            Type::Choice => self.chosen(Chosen::decode(value)),
            Type::Word(option) => self.word(&self.game.rulebook().options[option].show(value)),
        }
    }

    /// What players call a value of an option.
    pub fn option_value(&self, option: &GameOption, value: Value) -> String {
        self.value(option.ty, value)
    }

    /// What an option means, if its file says so.
    pub fn option_text(&self, option: &GameOption) -> Option<String> {
        Some(self.text(self.game.rulebook().ruleset.options.get(&option.name)?.text.as_ref()?))
    }

    pub fn paragraph(&self, index: usize) -> ParagraphText {
        let written = &self.game.rulebook().ruleset.paragraphs[index];
        ParagraphText {
            text: self.text(&written.text),
            ruling: written.ruling.as_ref().map(|ruling| self.text(ruling)).filter(|it| !it.is_empty()),
            amendments: self.amendments(index),
        }
    }

    fn amendments(&self, index: usize) -> Vec<String> {
        let book = self.game.rulebook();
        let mut by_layer = BTreeMap::<usize, BTreeSet<usize>>::new();
        let own = book.amendments.iter().filter(|amendment| amendment.paragraph == index);
        for amendment in own.filter(|it| it.clause.is_none_or(|clause| !self.game.law(clause).is_idle())) {
            let paragraph = amendment.clause.map(|clause| book.clauses[clause].paragraph);
            by_layer.entry(amendment.layer).or_default().extend(paragraph);
        }
        by_layer.into_iter().map(|(layer, paragraphs)| self.amendment(layer, &paragraphs)).collect()
    }

    /// With no `paragraphs` known to do it, it points at all that the file adds.
    fn amendment(&self, layer: usize, paragraphs: &BTreeSet<usize>) -> String {
        let rules = &self.game.rulebook().ruleset;
        let mut meant = Vec::from_iter(paragraphs.iter().copied());
        if meant.is_empty() {
            meant.extend((0..rules.paragraphs.len()).filter(|&it| rules.paragraphs[it].added_by == layer));
        }
        let labels = || self.joined(meant.iter().map(|&it| self.label(it)).collect());
        let file = &rules.layers[layer];
        let title = self.text(&file.title);
        let paragraphs = match meant.len() {
            1..=MAX_LABELS if file.is_overlay => Some(format!("{} ({title})", labels())),
            1..=MAX_LABELS => Some(labels()),
            _ => None,
        };
        let about = file.about.as_ref().filter(|_| file.is_overlay).map(|about| self.text(about));
        let language = self.language;
        match (paragraphs, about) {
            (Some(by), None) => tr!(language, "paragraph-amended", paragraphs = by),
            (Some(by), Some(about)) => {
                tr!(language, "paragraph-amended-about", paragraphs = by, about = about)
            }
            (None, None) => tr!(language, "paragraph-amended-by-file", title = title),
            (None, Some(about)) => {
                tr!(language, "paragraph-amended-by-file-about", title = title, about = about)
            }
        }
    }

    /// A paragraph's citation and text, its ruling if it has one and that is wanted, and what amends them.
    pub fn quote(&self, paragraph: usize, with_ruling: bool) -> Vec<String> {
        let ParagraphText { text, ruling, amendments } = self.paragraph(paragraph);
        let ruling =
            ruling.filter(|_| with_ruling).map(|it| tr!(self.language, "paragraph-ruling", ruling = it));
        [format!("{}: {text}", self.cite(paragraph))].into_iter().chain(ruling).chain(amendments).collect()
    }
}

/// The sentences of `text` in which none of the ascending offsets `gaps` lies.
fn complete_sentences(text: &str, gaps: &[usize]) -> String {
    let mut end = 0;
    let is_complete = |sentence: &&str| {
        let next_gap = gaps.get(gaps.partition_point(|&gap| gap < end));
        end += sentence.len();
        next_gap.is_none_or(|&gap| gap >= end)
    };
    text.split_inclusive(SENTENCE_ENDS).filter(is_complete).collect()
}

/// The first form is for 1. Of three, the second is for 2 to 4, as in Slovak.
fn plural_form(number: Value, forms: &[String]) -> &str {
    match number.unsigned_abs() {
        1 => &forms[0],
        2..=4 => &forms[1],
        _ => &forms[forms.len() - 1],
    }
}
