//! What stands beside a board: the colours and their reserves, the stacks, and a key.

use core_board::Id;
use interpreter::{Piece, Position};

use super::{TextBoard, waiting};
use crate::flow;

impl TextBoard {
    /// In lines of at most `columns`.
    pub(super) fn notes(&self, position: &Position, columns: usize) -> Vec<String> {
        let hanging = |items: Vec<String>| {
            let lines = flow(items, " ", columns - 2).into_iter().enumerate();
            lines.map(|(index, line)| if index == 0 { line } else { format!("  {line}") })
        };
        let colours = self.words.game.equipment().colours.iter();
        let mut lines: Vec<_> =
            colours.flat_map(|&colour| hanging(self.about_colour(position, colour))).collect();
        if !self.tokens.are_colours() {
            let kinds = 0..self.words.game.rulebook().kinds.len() as Id;
            let key = kinds.map(|kind| format!("{} {}", self.tokens.kind(kind), self.words.kind(kind)));
            lines.extend(flow(key, "  ", columns));
        }
        lines.extend(flow(self.cell_names(), "  ", columns));
        let stacks: Vec<_> = position.stacks().into_iter().filter(|(_, stack)| stack.len() > 1).collect();
        if !stacks.is_empty() {
            lines.push(self.words.pick("Stacks, top first:", "Veže, zhora nadol:").into());
            let each = stacks.iter().flat_map(|(cell, stack)| {
                let name = format!("{}:", self.words.game.cell_name(*cell));
                hanging(
                    [name].into_iter().chain(stack.iter().rev().map(|&piece| self.token(piece))).collect(),
                )
            });
            lines.extend(flow(each, "   ", columns));
        }
        lines
    }

    fn token(&self, piece: Piece) -> String {
        self.painted(&self.tokens.piece(piece), self.layout.paint(piece.colour).as_ground().bold())
    }

    /// What its pieces look like, its name, its place if it has one, and what it has waiting.
    fn about_colour(&self, position: &Position, colour: Id) -> Vec<String> {
        let (words, equipment) = (&self.words, self.words.game.equipment());
        let mut items = vec![self.pieces(&[Piece { colour, kind: 0 }], None), words.colour(colour)];
        let owner = equipment.owner(colour);
        if equipment.players.get(owner as usize).is_some_and(|player| player.colours[0] != colour) {
            items.push(format!("({})", words.player(owner)));
        }
        if let Some(place @ 1..) = position.places().get(owner as usize) {
            items.push(words.pick(format!("[place {place}]"), format!("[{place}. miesto]")));
        }
        let reserve: Vec<_> = waiting(position, colour).collect();
        if !reserve.is_empty() && !self.has_corner(colour) {
            items.push(words.pick("- waiting:", "- v zásobe:").into());
            items.extend(reserve.into_iter().map(|(piece, count)| match count {
                _ if self.tokens.are_colours() => count.to_string(),
                1 => self.token(piece),
                _ => format!("{count}×{}", self.token(piece)),
            }));
        }
        items
    }

    /// How the labels of a track's cells are typed, as in `12 = t12`.
    fn cell_names(&self) -> Vec<String> {
        let game = &self.words.game;
        let tracks = game.equipment().geometry.tracks().iter();
        let examples =
            tracks.filter(|track| track.colour.is_none_or(|colour| colour == 0)).filter_map(|track| {
                let spots = track.cells.clone().filter_map(|cell| self.layout.spot(cell));
                let spot = spots.min_by_key(|spot| spot.paint.is_some())?;
                Some(format!("{} = {}", self.track_label(spot, None).trim(), game.cell_name(spot.cell)))
            });
        examples.collect()
    }
}
