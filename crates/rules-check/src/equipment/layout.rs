//! The words and numbers of `layout`. Whether its cells exist and fit depends on the options, and is checked later.

use std::ops::RangeInclusive;

use diagnostics::{Code, Text};
use rules_format::{LayoutSpec, ZoneStyleSpec};
use rules_ir::{
    CellStyle, Corner, LabelStyle, LayoutDecl, PileStyle, PlaceDecl, PlacedCells, Spanned, StyleDecl,
    TrackShape,
};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};
use crate::limits::{COORDINATES, POINTS, SIZES, WIDTHS};

impl Checker<'_> {
    pub(super) fn layout(&mut self, spec: &LayoutSpec) -> CheckResult<LayoutDecl> {
        let (shape, start) =
            (self.keyword(&spec.shape, TrackShape::WORDS), self.keyword(&spec.start, Corner::WORDS));
        let track = spec.track.as_ref().map(|name| self.main_track(name)).transpose();
        let width = spec.width.as_ref().map(|width| self.row_width(width)).transpose();
        let ends = spec.ends.as_ref().map(|name| {
            Ok(Spanned { span: name.span, value: self.expect(&name.value, SymbolKind::Zone, name.span)? })
        });
        let (cells, piles, labels) = (spec.cells.clone(), spec.piles.clone(), spec.labels.clone());
        let style = self.style(&ZoneStyleSpec { cells, piles, labels, size: None });
        let paint = spec.paint.as_ref().map(|paint| self.paint(paint)).transpose();
        let zones = collect_all(spec.zones.iter().map(|(name, style)| {
            let (zone, style) = (self.expect(&name.value, SymbolKind::Zone, name.span), self.style(style));
            Ok((zone?, style?))
        }));
        let mut points = spec.places.iter().flat_map(|(_, path)| path);
        if let Some(extra) = points.nth(POINTS) {
            return self.fail(
                Code::GameTooLarge,
                extra.span,
                format!("a layout can give at most {POINTS} places"),
            );
        }
        let places = collect_all(spec.places.iter().map(|(cells, path)| self.place(cells, path)));
        if let Some(shape) = spec.shape.as_ref().filter(|_| self.rules.equipment.tracks.0.is_empty()) {
            let help = "a grid has its own `shape`, under `grid`";
            return self.fail_with(
                Code::BadEquipment,
                shape.span,
                "there is no track to give this shape",
                help,
            );
        }
        Ok(LayoutDecl {
            shape: shape?,
            track: track?,
            width: width?,
            start: start?,
            ends: ends.transpose()?,
            style: style?,
            paint: paint?,
            show_out: spec.show_out,
            zones: zones?,
            places: places?,
        })
    }

    pub(super) fn keyword<T: Copy>(
        &mut self,
        text: &Option<Text>,
        words: &[(&str, T)],
    ) -> CheckResult<Option<T>> {
        let Some(text) = text else { return Ok(None) };
        let names: Vec<_> = words.iter().map(|&(word, _)| word).collect();
        Ok(Some(words[self.one_of(text, &names)?].1))
    }

    fn main_track(&mut self, name: &Text) -> CheckResult<usize> {
        let zone = self.expect(&name.value, SymbolKind::Zone, name.span)?;
        match self.rules.equipment.tracks.get(&name.value) {
            Some(_) => Ok(zone),
            None => self.fail(Code::BadEquipment, name.span, format!("`{}` is not a track", name.value)),
        }
    }

    fn row_width(&mut self, text: &Text) -> CheckResult<usize> {
        match text.value.parse() {
            Ok(width) if WIDTHS.contains(&width) => Ok(width),
            _ => {
                let message = format!("this should be a number from {} to {}", WIDTHS.start(), WIDTHS.end());
                self.fail(Code::BadEquipment, text.span, message)
            }
        }
    }

    fn style(&mut self, spec: &ZoneStyleSpec) -> CheckResult<StyleDecl> {
        let cells = self.keyword(&spec.cells, CellStyle::WORDS);
        let piles = self.keyword(&spec.piles, PileStyle::WORDS);
        let labels = self.keyword(&spec.labels, LabelStyle::WORDS);
        let size = spec.size.as_ref().map(|size| {
            let value = self.number_pair(size, SIZES, "write the width and the height, as `1 2`")?;
            Ok(Spanned { span: size.span, value })
        });
        Ok(StyleDecl { cells: cells?, piles: piles?, labels: labels?, size: size.transpose()? })
    }

    fn place(&mut self, key: &Text, path: &[Text]) -> CheckResult<PlaceDecl> {
        let cells = match &key.words().collect::<Vec<_>>()[..] {
            [name] => match self.find(&name.value, SymbolKind::Zone, name.span) {
                Some(zone) => PlacedCells::Zone(zone),
                None => PlacedCells::Range(name.clone(), name.clone()),
            },
            [first, to, last] if to.value == "to" => PlacedCells::Range(first.clone(), last.clone()),
            _ => {
                let help = "name a cell, a track or a zone, or some cells in a row, as `t1 to t9`";
                return self.fail_with(Code::BadEquipment, key.span, "this names no cells", help);
            }
        };
        if path.is_empty() {
            return self.fail(Code::BadEquipment, key.span, "this is given no place");
        }
        let help = "write how far across and how far down, with no comma: `3 4`";
        let path = path.iter().map(|point| self.number_pair(point, COORDINATES, help));
        Ok(PlaceDecl { cells, path: path.collect::<CheckResult<_>>()?, span: key.span })
    }

    fn number_pair(&mut self, text: &Text, range: RangeInclusive<f32>, help: &str) -> CheckResult<[f32; 2]> {
        let [one, other] = &text.words().collect::<Vec<_>>()[..] else {
            return self.fail_with(Code::BadEquipment, text.span, "this should be two numbers", help);
        };
        let mut number = |word: &Text| match word.value.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let message = format!("this should be a number from {} to {}", range.start(), range.end());
                self.fail(Code::BadEquipment, word.span, message)
            }
        };
        Ok([number(one)?, number(other)?])
    }
}
