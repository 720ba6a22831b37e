//! What stands beside a board: the colours and their reserves, the dice, the stacks, and a legend.

use i18n::tr;
use interpreter::{Colour, Kind, Piece, Position};
use layout::{LegendEntry, PileStyle};
use notation::Notation;

use super::cells::link_sign;
use super::{TextBoard, row_depth};
use crate::{Die, PieceCounts, Score, Store, dice, pack_lines, stores};

/// Items with spaces between them, in lines of which all but the first are indented.
fn hanging(items: Vec<String>, columns: usize) -> impl Iterator<Item = String> {
    let lines = pack_lines(items, " ", columns - 2).into_iter().enumerate();
    lines.map(|(index, line)| if index == 0 { line } else { format!("  {line}") })
}

impl TextBoard {
    /// In lines of at most `columns`.
    pub(super) fn notes(&self, position: &Position, columns: usize) -> Vec<String> {
        let (stores, scores) = (stores(position, &self.layout), self.words.scores(position));
        let colours = self.words.game.equipment().colours.iter();
        let about = colours.map(|&colour| self.about_colour(position, colour, &stores, &scores));
        let mut lines: Vec<_> = about.flat_map(|items| hanging(items, columns)).collect();
        let shared = scores.iter().filter(|score| score.player.is_none());
        lines.extend(pack_lines(shared.map(|it| format!("{}: {}", it.label, it.value)), "  ", columns));
        lines.extend(hanging(self.dice(position), columns));
        if !self.symbols.are_colours() {
            let kinds = Kind::first_n(self.words.game.rulebook().kinds.len());
            let key = kinds
                .map(|kind| format!("{} {}", self.symbols.kind(kind), self.words.kind_with_numbers(kind)));
            lines.extend(pack_lines(key, "  ", columns));
        }
        lines.extend(pack_lines(self.cell_names(), "  ", columns));
        if self.has_legend {
            let (plain, links): (Vec<_>, Vec<_>) =
                self.layout.legend.iter().partition(|it| it.links.is_empty());
            let plain =
                plain.into_iter().map(|entry| self.legend(entry).join(" ")).filter(|it| !it.is_empty());
            lines.extend(pack_lines(plain, "  ", columns));
            lines.extend(links.into_iter().flat_map(|entry| hanging(self.legend(entry), columns)));
        }
        lines.extend(self.stacks(position, columns));
        lines
    }

    fn symbol(&self, piece: Piece) -> String {
        self.on_paint(piece, &self.symbols.piece(piece))
    }

    /// What its pieces look like, its name, its place and scores, and what it has off the board.
    fn about_colour(
        &self,
        position: &Position,
        colour: Colour,
        stores: &[(Store, PieceCounts)],
        scores: &[Score],
    ) -> Vec<String> {
        let (words, equipment) = (&self.words, self.words.game.equipment());
        let own = equipment.pieces.iter().filter(|(piece, _)| piece.colour == colour);
        let kind = own.map(|(piece, _)| piece.kind).min().unwrap_or(Kind::new(0));
        let sample = (self.supply(colour) > 0
            || !words.game.rulebook().kinds.is_empty() && equipment.pieces.is_empty())
        .then(|| self.pieces(&[Piece { colour, kind }], PileStyle::Stack, None));
        let mut items: Vec<_> = sample.into_iter().chain([words.colour(colour)]).collect();
        let mut facts = Vec::new();
        if let Some(owner) = equipment.owner(colour) {
            let is_first = equipment.side(owner).colours[0] == colour;
            if !is_first {
                items.push(format!("({})", words.player(owner)));
            }
            if let place @ 1.. = position.places()[owner.index()] {
                items.push(tr!(words.language, "board-place", place = place));
            }
            let own = scores.iter().filter(|score| is_first && score.player == Some(owner));
            facts.extend(own.map(|score| (score.label.clone(), vec![score.value.to_string()])));
        }
        for (store, pieces) in
            stores.iter().filter(|(it, _)| *it != Store::Waiting || !self.has_corner(colour))
        {
            let own = pieces.iter().filter(|(piece, _)| piece.colour == colour);
            let own = own.map(|(&piece, &count)| match count {
                _ if self.symbols.are_colours() => count.to_string(),
                1 => self.symbol(piece),
                _ => format!("{count}×{}", self.symbol(piece)),
            });
            facts.push((words.store(store), own.collect()));
        }
        for (label, values) in facts.into_iter().filter(|(_, values)| !values.is_empty()) {
            items.push(format!("- {label}: {}", values[0]));
            items.extend(values.into_iter().skip(1));
        }
        // Pieces that are only ever counted in heaps need no key.
        let is_only_counted = equipment.owner(colour).is_none()
            && items.len() <= 2
            && self.layout.spots.iter().all(|spot| spot.pile == PileStyle::Heap);
        if is_only_counted { Vec::new() } else { items }
    }

    /// A single plain die needs no line, since the status gives the throw.
    fn dice(&self, position: &Position) -> Vec<String> {
        let (words, dice) = (&self.words, dice(position));
        if dice.len() <= 1 && dice.iter().all(|die| words.face(die.face) == die.face.to_string()) {
            return Vec::new();
        }
        let (spent, left): (Vec<&Die>, Vec<_>) = dice.iter().partition(|die| die.is_spent);
        let mut items = vec![tr!(words.language, "board-dice")];
        items.extend(left.iter().map(|die| format!("[{}]", words.face(die.face))));
        if !spent.is_empty() {
            let faces: Vec<_> = spent.iter().map(|die| words.face(die.face)).collect();
            items.push(tr!(words.language, "board-dice-played", dice = faces.join(" ")));
        }
        items
    }

    /// How the labels of cells are typed, as in `12 = t12`.
    fn cell_names(&self) -> Vec<String> {
        let game = &self.words.game;
        let tracks = game.equipment().geometry.tracks().iter();
        let tracks = tracks.filter(|track| track.colour.is_none_or(|colour| colour == Colour::new(0)));
        let examples = tracks.filter_map(|track| {
            let spots = track.cells.iter().filter_map(|&cell| self.layout.spot(cell));
            let spot = spots.min_by_key(|spot| spot.paint.is_some())?;
            let (label, name) = (self.label(spot), game.cell_name(spot.cell));
            (label != name && !(spot.pile == PileStyle::Heap && spot.size.y >= 2.0))
                .then(|| format!("{label} = {name}"))
        });
        examples.collect()
    }

    /// A cell that shows the mark, and then its words. Nothing for a mark that no cell shows.
    fn legend(&self, entry: &LegendEntry) -> Vec<String> {
        // With no colour, a paint under the sign of another mark does not show.
        let shows = |spot: &&layout::Spot| self.colour || entry.sign.is_some() || spot.sign.is_none();
        let sample = entry.sample.and_then(|cell| self.layout.spot(cell)).filter(shows).map(|spot| {
            if spot.pile == PileStyle::Heap {
                return self.cell(spot, &[]);
            }
            let bare = self.bare(spot);
            let sign =
                bare.strip_suffix(&self.label(spot)).filter(|it| self.is_labelled(spot) && !it.is_empty());
            // A sign that another mark has put there would mislead by itself.
            let sign = sign.filter(|_| spot.sign == entry.sign).unwrap_or(&bare);
            if self.colour { self.on_background(spot, &self.padded(sign)) } else { sign.to_owned() }
        });
        let Some(sample) = sample.or_else(|| Some(link_sign(entry.links.first()?.style).into())) else {
            return Vec::new();
        };
        [sample].into_iter().chain(self.words.legend(&self.layout, entry)).collect()
    }

    /// The stacks of which the board may not say all.
    fn stacks(&self, position: &Position, columns: usize) -> Vec<String> {
        let mut stacks = position.stacks();
        stacks.retain(|(cell, stack)| {
            let Some(spot) = self.layout.spot(*cell) else { return false };
            let is_uniform = stack.windows(2).all(|pair| pair[0] == pair[1]);
            let is_shown = match (spot.pile, row_depth(spot)) {
                (_, Some(depth)) => is_uniform || stack.len() <= depth,
                (PileStyle::Heap, _) => is_uniform,
                (PileStyle::Spread, _) => self.shows_each(stack),
                _ => false,
            };
            stack.len() > 1 && !is_shown
        });
        let heading = (!stacks.is_empty()).then(|| tr!(self.words.language, "board-stacks"));
        let each = stacks.iter().flat_map(|(cell, stack)| {
            let name = format!("{}:", self.words.game.cell_name(*cell));
            let pieces = stack.iter().rev().map(|&piece| self.symbol(piece));
            hanging([name].into_iter().chain(pieces).collect(), columns)
        });
        heading.into_iter().chain(pack_lines(each, "   ", columns)).collect()
    }
}
