//! What stands beside a board: the colours and their reserves, the stacks, and a key.

use interpreter::{Colour, Kind, Piece, Position};
use notation::Notation;

use super::{TextBoard, waiting};
use crate::pack_lines;

impl TextBoard {
    /// In lines of at most `columns`.
    pub(super) fn notes(&self, position: &Position, columns: usize) -> Vec<String> {
        let hanging = |items: Vec<String>| {
            let lines = pack_lines(items, " ", columns - 2).into_iter().enumerate();
            lines.map(|(index, line)| if index == 0 { line } else { format!("  {line}") })
        };
        let colours = self.words.game.equipment().colours.iter();
        let mut lines: Vec<_> =
            colours.flat_map(|&colour| hanging(self.about_colour(position, colour))).collect();
        if !self.symbols.are_colours() {
            let kinds = Kind::first_n(self.words.game.rulebook().kinds.len());
            let key = kinds.map(|kind| format!("{} {}", self.symbols.kind(kind), self.words.kind(kind)));
            lines.extend(pack_lines(key, "  ", columns));
        }
        lines.extend(pack_lines(self.cell_names(), "  ", columns));
        let stacks: Vec<_> = position.stacks().into_iter().filter(|(_, stack)| stack.len() > 1).collect();
        if !stacks.is_empty() {
            lines.push(self.words.pick("Stacks, top first:", "Veže, zhora nadol:").into());
            let each = stacks.iter().flat_map(|(cell, stack)| {
                let name = format!("{}:", self.words.game.cell_name(*cell));
                hanging(
                    [name].into_iter().chain(stack.iter().rev().map(|&piece| self.symbol(piece))).collect(),
                )
            });
            lines.extend(pack_lines(each, "   ", columns));
        }
        lines
    }

    fn symbol(&self, piece: Piece) -> String {
        self.painted(&self.symbols.piece(piece), self.layout.paint(piece.colour).as_background().bold())
    }

    /// What its pieces look like, its name, its place if it has one, and what it has waiting.
    fn about_colour(&self, position: &Position, colour: Colour) -> Vec<String> {
        let (words, equipment) = (&self.words, self.words.game.equipment());
        let mut items =
            vec![self.pieces(&[Piece { colour, kind: Kind::new(0) }], None), words.colour(colour)];
        if let Some(owner) = equipment.owner(colour) {
            if equipment.side(owner).colours[0] != colour {
                items.push(format!("({})", words.player(owner)));
            }
            if let place @ 1.. = position.places()[owner.index()] {
                items.push(words.pick(format!("[place {place}]"), format!("[{place}. miesto]")));
            }
        }
        let reserve: Vec<_> = waiting(position, colour).collect();
        if !reserve.is_empty() && !self.has_corner(colour) {
            items.push(words.pick("- waiting:", "- v zásobe:").into());
            items.extend(reserve.into_iter().map(|(piece, count)| match count {
                _ if self.symbols.are_colours() => count.to_string(),
                1 => self.symbol(piece),
                _ => format!("{count}×{}", self.symbol(piece)),
            }));
        }
        items
    }

    /// How the labels of a track's cells are typed, as in `12 = t12`.
    fn cell_names(&self) -> Vec<String> {
        let game = &self.words.game;
        let tracks = game.equipment().geometry.tracks().iter();
        let examples = tracks
            .filter(|track| track.colour.is_none_or(|colour| colour == Colour::new(0)))
            .filter_map(|track| {
                let spots = track.cells.iter().filter_map(|&cell| self.layout.spot(cell));
                let spot = spots.min_by_key(|spot| spot.paint.is_some())?;
                Some(format!("{} = {}", self.track_label(spot, None).trim(), game.cell_name(spot.cell)))
            });
        examples.collect()
    }
}
