//! What the equipment says about drawing a game and naming its parts.

use std::collections::HashSet;

use diagnostics::{Code, Diagnostic, Text};
use rules_ir::{LinkStyle, Mark};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};

impl Checker<'_> {
    pub(super) fn appearance(&mut self) {
        let written = &self.rules.equipment;
        self.book.equipment.marks =
            collect_all(written.marks.iter().map(|(zone, mark)| self.mark(zone, mark))).unwrap_or_default();
        self.book.equipment.layout =
            written.layout.as_ref().and_then(|layout| self.layout(layout).ok()).unwrap_or_default();
        self.book.equipment.paints = vec![None; self.book.colours.len()];
        for (colour, paint) in written.paints.iter() {
            if let (Ok(colour), Ok(paint)) =
                (self.expect(&colour.value, SymbolKind::Colour, colour.span), self.paint(paint))
            {
                self.book.equipment.paints[colour] = Some(paint);
            }
        }
        for (kind, (_, spec)) in written.pieces.iter().enumerate() {
            self.book.kinds[kind].letter = spec.letter.as_ref().and_then(|letter| self.letter(letter).ok());
            let is_path_data =
                |c: char| c.is_ascii_digit() || c.is_whitespace() || "MmLlHhVvCcSsQqTtAaZz+-.,eE".contains(c);
            if let Some(outline) = &spec.outline
                && let Some((at, odd)) = outline.value.char_indices().find(|&(_, c)| !is_path_data(c))
            {
                let span = outline.span_of(at..at + odd.len_utf8());
                self.fail::<()>(
                    Code::BadEquipment,
                    span,
                    format!("`{odd}` has no meaning in the data of an SVG path"),
                )
                .ok();
            }
        }
        // An inherited entry of `words` may name something that this game has removed.
        let rules = self.rules;
        let earlier = || rules.layers.iter().rev().skip(1).filter(|layer| !layer.is_overlay);
        let is_inherited = |name: &Text| earlier().any(|layer| layer.file == name.span.file);
        let values: HashSet<_> =
            rules.options.iter().flat_map(|(_, option)| &option.values).map(|it| &it.value).collect();
        for (name, _) in rules.words.iter().filter(|(name, _)| !is_inherited(name)) {
            let is_value = values.contains(&name.value);
            if !self.declared.contains_key(&name.value) && !self.poisoned.contains(&name.value) && !is_value {
                let error = Diagnostic::error(
                    Code::UnknownName,
                    name.span,
                    format!("this game has nothing called `{}`", name.value),
                );
                self.report(error.suggest(
                    &name.value,
                    self.symbols.iter().take(1_000).map(|symbol| symbol.name.as_str()),
                ));
            }
        }
    }

    fn mark(&mut self, zone: &Text, mark: &rules_format::MarkSpec) -> CheckResult<Mark> {
        let written = &self.rules.equipment;
        let is_link = written.links.get(&zone.value).or(written.forks.get(&zone.value)).is_some();
        if let Some(line) = mark.line.as_ref().filter(|_| !is_link && self.declared.contains_key(&zone.value))
        {
            return self.fail(
                Code::BadEquipment,
                line.span,
                format!("`{}` is no link or fork, so it has no line", zone.value),
            );
        }
        let zone = self.expect(&zone.value, SymbolKind::Zone, zone.span);
        let owner_paint = mark.paint.as_ref().is_some_and(|paint| paint.value == "owner");
        let paint = mark.paint.as_ref().filter(|_| !owner_paint).map(|paint| self.paint(paint)).transpose();
        let sign = mark.sign.as_ref().map(|sign| self.character(sign)).transpose();
        let line = self.keyword(&mark.line, LinkStyle::WORDS);
        Ok(Mark { zone: zone?, paint: paint?, owner_paint, sign: sign?, line: line? })
    }

    pub(super) fn paint(&mut self, paint: &Text) -> CheckResult<[u8; 3]> {
        let digits = paint
            .value
            .strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes) {
            Some([_, red, green, blue]) => Ok([red, green, blue]),
            None => {
                let help = "write it in quotes as \"#rrggbb\"; a mark may also have the paint `owner`";
                self.fail_with(
                    Code::BadEquipment,
                    paint.span,
                    format!("`{}` is not a paint", paint.value),
                    help,
                )
            }
        }
    }

    pub(super) fn character(&mut self, text: &Text) -> CheckResult<char> {
        // Keyboards add a variation selector to many emoji.
        match text.value.trim_end_matches('\u{fe0f}').parse::<char>() {
            Ok(character) if !character.is_control() && !character.is_whitespace() => Ok(character),
            _ => self.fail(Code::BadEquipment, text.span, "this should be one character"),
        }
    }

    fn letter(&mut self, text: &Text) -> CheckResult<char> {
        let letter = self.character(text)?.to_ascii_uppercase();
        if !letter.is_ascii_uppercase() {
            return self.fail(Code::BadEquipment, text.span, "this should be a letter from A to Z");
        }
        match self.book.kinds.iter().find(|kind| kind.letter == Some(letter)) {
            Some(other) => {
                let error = Diagnostic::error(
                    Code::DuplicateName,
                    text.span,
                    format!("`{letter}` is already the letter of `{}`", other.name),
                );
                Err(self.report(error.label(other.span, "that kind")))
            }
            None => Ok(letter),
        }
    }
}
