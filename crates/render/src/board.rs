//! A position as text.

mod canvas;
mod cells;
mod notes;
mod scale;
mod symbols;

use anstyle::Style;
use interpreter::{Cell, Colour, Game, Piece, Player, Position};
use layout::{CellStyle, Layout, PileStyle, Spot, Yard, point};
use rules_format::Language;

use crate::paint::as_background;
use crate::{WIDTH, Words, pack_lines, width};
use canvas::Canvas;
use scale::{Scale, has_label_outside};
use symbols::PieceSymbols;

/// The fewest columns of a cell, and of one that shows a count.
const CELL: usize = 3;
const HEAP: usize = 4;
/// Notes go below a board that leaves them fewer columns than this.
const MIN_NOTES_WIDTH: usize = 20;
/// The most cells along a side of a yard.
const YARD: i32 = 3;

/// Draws the positions of one game.
#[derive(Clone)]
pub struct TextBoard {
    words: Words,
    layout: Layout,
    symbols: PieceSymbols,
    scale: Scale,
    colour: bool,
    has_legend: bool,
}

impl TextBoard {
    /// With `colour`, the text has a terminal's escape codes in it.
    pub fn new(game: &Game, language: Language, colour: bool) -> TextBoard {
        let (words, layout) = (Words::new(game, language), Layout::new(game.rules()));
        let symbols = PieceSymbols::new(&words);
        let mut board =
            TextBoard { words, layout, symbols, scale: Scale::default(), colour, has_legend: true };
        let needed = |spot: &Spot| {
            width(&board.bare(spot)).max(if spot.pile == PileStyle::Heap { HEAP } else { CELL })
        };
        let cell = board.layout.spots.iter().map(needed).max().unwrap_or(CELL);
        board.scale = Scale::new(game, &board.layout, cell);
        board
    }

    /// For a page with many boards, which needs the legend only once.
    pub fn without_legend(self) -> TextBoard {
        TextBoard { has_legend: false, ..self }
    }

    /// The board, with its reserves, its stacks and a key beside it. The last line has no line break.
    pub fn draw(&self, position: &Position) -> String {
        let mut lines = self.rows(position);
        let taken = lines.iter().map(|line| width(line)).max().map_or(1, |widest| widest + 3);
        if taken + MIN_NOTES_WIDTH > WIDTH {
            lines.extend(pack_lines(self.notes(position, WIDTH), "   ", WIDTH));
        } else {
            let notes = self.notes(position, WIDTH - taken);
            lines.resize(lines.len().max(notes.len()), String::new());
            for (line, note) in lines.iter_mut().zip(notes) {
                *line += &(" ".repeat(taken - width(line)) + &note);
            }
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    /// A player's name, on their paint if there is colour.
    pub fn player(&self, player: Player) -> String {
        let colour = self.words.game.equipment().side(player).colours[0];
        self.painted(&self.words.player(player), as_background(self.layout.paint(colour)))
    }

    /// The cells that the board shows by a short label, each with that label.
    pub fn labels(&self) -> impl Iterator<Item = (String, Cell)> {
        let labelled = self.layout.spots.iter().filter(|spot| self.is_labelled(spot));
        labelled.map(|spot| (self.label(spot), spot.cell))
    }

    fn painted(&self, text: &str, style: Style) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    fn rows(&self, position: &Position) -> Vec<String> {
        let (geometry, mut canvas) = (&self.words.game.equipment().geometry, Canvas::default());
        let middle = |cell| self.layout.spot(cell).map(|spot| self.scale.middle(spot.text_at));
        for pair in geometry.lines().iter().flat_map(|line| line.windows(2)) {
            middle(pair[0]).zip(middle(pair[1])).into_iter().for_each(|(from, to)| canvas.join(from, to));
        }
        if let Some(bar) = self.layout.bar {
            let reach = point(0.0, bar.size.y / 2.0 + 0.5);
            canvas.join(self.scale.middle(bar.middle() - reach), self.scale.middle(bar.middle() + reach));
        }
        for spot in self.layout.spots.iter().filter(|spot| has_label_outside(&self.words.game, spot)) {
            let (column, row) = self.scale.place(spot.text_at);
            let mut put = |row, text: &str| {
                canvas.put(
                    (column + (self.scale.cell as i32 - width(text) as i32).div_euclid(2), row),
                    text.into(),
                )
            };
            // A large heap stands at the end of the rows, where there is room to say which it is and whose.
            if spot.size.y >= 2.0 {
                put(row - 1, geometry.name(spot.cell));
                spot.owner.into_iter().for_each(|owner| put(row + 1, &self.words.colour(owner)));
            } else {
                put(row - spot.facing.y as i32, &self.bare(spot));
            }
        }
        let has_edges = self.edge_labels(&mut canvas);
        for spot in &self.layout.spots {
            self.put_cell(&mut canvas, spot, &position.stack(spot.cell));
        }
        for yard in self.layout.yards.iter().filter(|yard| self.has_corner(yard.colour)) {
            self.put_yard(&mut canvas, yard, position);
        }
        canvas.lines(i32::from(!has_edges))
    }

    fn put_cell(&self, canvas: &mut Canvas, spot: &Spot, stack: &[Piece]) {
        let (column, row) = self.scale.place(spot.text_at);
        let Some(depth) = row_depth(spot) else {
            // A point is as narrow as it can be, so that its lines reach it.
            let bare = self.bare(spot);
            if stack.is_empty() && spot.style == CellStyle::Point && width(&bare) == 1 {
                return canvas.put(self.scale.middle(spot.text_at), self.on_background(spot, &bare));
            }
            return canvas.put((column, row), self.cell(spot, stack));
        };
        let at = |index: i32| (column, row + (index - depth as i32 / 2) * spot.facing.y as i32);
        canvas.put(at(-1), self.on_background(spot, &self.padded(&self.bare(spot))));
        for index in 0..depth {
            let text = match stack.get(index) {
                Some(&piece) if index + 1 == depth && stack.len() > depth => {
                    self.on_paint(piece, &self.padded(&stack.len().to_string()))
                }
                Some(&piece) => self.pieces(&[piece], PileStyle::Row, None),
                None if spot.style != CellStyle::Triangle => self.padded("|"),
                None => self.padded(if spot.dark { ":" } else { "." }),
            };
            canvas.put(at(index as i32), text);
        }
    }

    /// Pieces gather in the outer corner.
    fn put_yard(&self, canvas: &mut Canvas, yard: &Yard, position: &Position) {
        let (side, outwards) = (yard.rect.size.x, yard.rect.middle() - self.layout.bounds().middle());
        let outwards = point(outwards.x.signum(), outwards.y.signum());
        let corner = yard.rect.middle() + outwards * ((side - 1.0) / 2.0);
        let columns = (side as i32).min(if self.supply(yard.colour) > 2 * 2 { YARD } else { 2 });
        let waiting = position.reserve().into_iter().filter(|(piece, _)| piece.colour == yard.colour);
        for (index, piece) in (0..).zip(waiting.flat_map(|(piece, count)| std::iter::repeat_n(piece, count)))
        {
            let at = corner - point((index % columns) as f32, (index / columns) as f32).scaled(outwards);
            canvas.put(self.scale.place(at), self.pieces(&[piece], PileStyle::Stack, None));
        }
    }

    /// Names the ranks and the files of a grid, unless the file has moved its cells. Says whether it did.
    fn edge_labels(&self, canvas: &mut Canvas) -> bool {
        let geometry = &self.words.game.equipment().geometry;
        let Some(grid) = geometry.grid().filter(|_| self.layout.has_edges) else { return false };
        let letter = |file: i32| char::from(b'a' + file as u8 - 1).to_string();
        let is_hexagonal = geometry.is_hexagonal();
        let spot = |file, rank| self.layout.spot(geometry.square(file, rank)?);
        let is_full = (1..=grid.ranks).all(|rank| spot(1, rank).and(spot(grid.files, rank)).is_some());
        let leftmost = self.layout.spots.iter().map(|it| self.scale.place(it.text_at).0).fold(0, i32::min);
        let mut bottom = 0;
        for rank in 1..=grid.ranks {
            let mut row = (1..=grid.files).filter_map(|file| Some((file, spot(file, rank)?)));
            let Some((first_file, first)) = row.next() else { continue };
            let (left, line) = self.scale.place(first.text_at);
            let above = row_depth(first).map_or(0, |depth| depth as i32 / 2 + 1);
            bottom = bottom.max(line + above);
            let column = match (is_hexagonal, is_full) {
                (false, _) => leftmost - if leftmost < 0 { 5 } else { 3 },
                (true, true) => left - 3,
                (true, false) => leftmost - 7,
            };
            canvas.put((column, line), format!("{rank:>2}"));
            // The files of hexagons slant, so each row says where it begins and ends.
            if is_hexagonal && !is_full {
                let last = row.next_back().map_or(String::new(), |(file, _)| format!("-{}", letter(file)));
                canvas.put((column + 3, line), letter(first_file) + &last);
            }
        }
        for file in (1..=grid.files).filter(|_| is_full || !is_hexagonal) {
            let x = file as f32 - if is_hexagonal { 1.5 } else { 1.0 };
            canvas.put((self.scale.middle(point(x, 0.0)).0, bottom + 1), letter(file));
        }
        true
    }

    fn supply(&self, colour: Colour) -> usize {
        self.words.game.equipment().pieces.iter().filter(|(piece, _)| piece.colour == colour).count()
    }

    /// Whether a colour's waiting pieces are drawn on the board, and not listed beside it.
    fn has_corner(&self, colour: Colour) -> bool {
        let fits = |yard: &Yard| self.supply(colour) as i32 <= (yard.rect.size.x as i32).min(YARD).pow(2);
        self.layout.is_cross() && self.layout.yards.iter().any(|yard| yard.colour == colour && fits(yard))
    }
}

/// How many pieces a tall cell shows one above another.
fn row_depth(spot: &Spot) -> Option<usize> {
    (spot.pile == PileStyle::Row && spot.size.y >= 3.0)
        .then(|| (spot.size.y as usize - 1) | 1)
        .map(|it| it.min(5))
}
