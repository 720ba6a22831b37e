//! The words of a legend, for text and for pictures.

use interpreter::{Cell, Kind};
use layout::{LabelStyle, Layout, LegendEntry};
use notation::Notation;

use crate::Words;
use crate::cells::Role;

/// With more links of one name than this, the rest are left to the picture.
const MAX_LINKS: usize = 24;

impl Words {
    /// As in `lion (strength 7)`: a kind with those of its numbers that have an entry in `words`.
    pub fn kind_with_numbers(&self, kind: Kind) -> String {
        let rules = &self.game.rulebook().ruleset;
        let shown = rules.equipment.numbers.iter().filter(|(name, _)| rules.words.get(&name.value).is_some());
        let numbers = shown.filter_map(|(name, by_kind)| {
            let number: i32 = by_kind.get(self.game.kind_name(kind))?.value.parse().ok()?;
            Some(format!("{} {number}", self.word(&name.value)))
        });
        match numbers.collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => self.kind(kind),
            numbers => format!("{} ({numbers})", self.kind(kind)),
        }
    }

    /// The name of a zone or of some links, and then where each link leads, as `4→14`.
    pub fn legend(&self, layout: &Layout, entry: &LegendEntry) -> Vec<String> {
        let name = |cell: Cell| {
            let is_numbered = layout.spot(cell).is_some_and(|spot| spot.labels == LabelStyle::Numbers);
            let number = Layout::number(self.game.equipment(), cell).filter(|_| is_numbered);
            number.unwrap_or_else(|| self.cell_as(cell, Role::Name))
        };
        let links = entry.links.iter().take(MAX_LINKS).enumerate().map(|(index, link)| {
            match (name(link.from), name(link.to)) {
                (from, to) if !from.contains(' ') && !to.contains(' ') => format!("{from}→{to}"),
                // A space no longer sets one link apart from the next.
                (from, to) if index + 1 < entry.links.len() => format!("{from} → {to};"),
                (from, to) => format!("{from} → {to}"),
            }
        });
        let label = self.word(&entry.name) + if entry.links.is_empty() { "" } else { ":" };
        [label].into_iter().chain(links).chain((entry.links.len() > MAX_LINKS).then(|| "…".into())).collect()
    }
}
