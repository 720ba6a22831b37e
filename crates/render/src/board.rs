//! A position as text.

mod notes;
mod symbols;

use anstyle::Style;
use interpreter::{Cell, Colour, Game, Piece, Player, Position};
use rules_format::Language;

use crate::{Area, BoardShape, Layout, Paint, Spot, WIDTH, Words, pack_lines, width};
use symbols::PieceSymbols;

const LIGHT_SQUARE: Paint = Paint::hex(0xff_d7_af);
const DARK_SQUARE: Paint = Paint::hex(0xaf_87_5f);
const TRACK_CELL: Paint = Paint::hex(0xff_ff_d7);
/// The columns of a cell.
const CELL: usize = 3;
/// Notes go below a board that leaves them fewer columns than this.
const MIN_NOTES_WIDTH: usize = 20;

/// Draws the positions of one game.
#[derive(Clone)]
pub struct TextBoard {
    words: Words,
    layout: Layout,
    symbols: PieceSymbols,
    colour: bool,
}

impl TextBoard {
    /// With `colour`, the text has a terminal's escape codes in it.
    pub fn new(game: &Game, language: Language, colour: bool) -> TextBoard {
        let words = Words::new(game, language);
        TextBoard { layout: Layout::new(game), symbols: PieceSymbols::new(&words), words, colour }
    }

    /// The board, with its reserves, its stacks and a key beside it. The last line has no line break.
    pub fn draw(&self, position: &Position) -> String {
        let mut lines = self.rows(position);
        let taken = lines.iter().map(|line| width(line)).max().unwrap_or(0) + 3;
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
        self.painted(&self.words.player(player), self.layout.paint(colour).as_background())
    }

    /// The cells of the tracks, each with the short label that the board shows for it.
    pub fn labels(&self) -> impl Iterator<Item = (String, Cell)> {
        let geometry = &self.words.game.equipment().geometry;
        let on_tracks = self.layout.spots.iter().filter(|spot| geometry.coordinates(spot.cell).is_none());
        on_tracks.map(|spot| (self.track_label(spot, None).trim_matches([' ', '*']).to_owned(), spot.cell))
    }

    fn painted(&self, text: &str, style: Style) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    fn rows(&self, position: &Position) -> Vec<String> {
        let (Area { width, height, .. }, grid) =
            (self.layout.board, self.words.game.equipment().geometry.grid());
        let mut canvas = vec![vec![" ".repeat(CELL); width as usize]; height as usize];
        for spot in &self.layout.spots {
            canvas[spot.y as usize][spot.x as usize] = self.cell(spot, &position.stack(spot.cell));
        }
        for &(colour, area) in self.layout.reserves.iter().filter(|&&(colour, _)| self.has_corner(colour)) {
            let waiting =
                waiting(position, colour).flat_map(|(piece, count)| std::iter::repeat_n(piece, count));
            let columns = if self.supply(colour) > 2 * 2 { area.width } else { area.width.min(2) };
            // Pieces gather in the outer corner.
            let from_edge = |start, size, index| if start == 0 { index } else { start + size - 1 - index };
            for (index, piece) in (0..).zip(waiting) {
                let (x, y) = (
                    from_edge(area.x, area.width, index % columns),
                    from_edge(area.y, area.height, index / columns),
                );
                canvas[y as usize][x as usize] = self.pieces(&[piece], None);
            }
        }
        let Some(grid) = grid else {
            return canvas.iter().map(|row| format!(" {}", row.join(" "))).collect();
        };
        let mut lines: Vec<String> = ((1..=grid.ranks).rev().zip(&canvas))
            .map(|(rank, row)| format!("{rank:>2} {}", row[..grid.files as usize].concat()))
            .collect();
        lines.push(
            ('a'..='z').take(grid.files as usize).fold("  ".into(), |line, file| format!("{line}  {file}")),
        );
        lines.extend(canvas.iter().skip(lines.len()).map(|row| format!("   {}", row.join(" "))));
        lines
    }

    fn supply(&self, colour: Colour) -> usize {
        self.words.game.equipment().pieces.iter().filter(|(piece, _)| piece.colour == colour).count()
    }

    /// Whether a colour's waiting pieces are drawn on the board, and not listed beside it.
    fn has_corner(&self, colour: Colour) -> bool {
        let fits = |area: &Area| {
            area.y < self.layout.board.height && self.supply(colour) <= (area.width * area.height) as usize
        };
        self.layout.shape == BoardShape::Cross
            && self.layout.reserves.iter().any(|(its, area)| *its == colour && fits(area))
    }

    fn cell(&self, spot: &Spot, stack: &[Piece]) -> String {
        let is_square = self.words.game.equipment().geometry.coordinates(spot.cell).is_some();
        let bare = match (is_square, spot.dark) {
            (false, _) => TRACK_CELL,
            (true, false) => LIGHT_SQUARE,
            (true, true) => DARK_SQUARE,
        };
        let background = spot.paint.map_or(bare, Paint::tint);
        if !stack.is_empty() {
            return self.pieces(stack, Some(background));
        }
        let sign =
            spot.sign.map(|sign| diagnostics::printable(&sign.to_string())).filter(|sign| width(sign) == 1);
        let owner =
            spot.owner.filter(|_| !self.colour).map(|owner| self.symbols.colour(owner).to_lowercase());
        let text = match (is_square, sign, owner) {
            (false, sign, _) => self.track_label(spot, sign),
            (true, Some(sign), _) => format!(" {sign} "),
            (true, None, Some(owner)) => format!("<{owner}>"),
            (true, None, None) if self.colour => " ".repeat(CELL),
            (true, None, None) if spot.paint.is_some() => " + ".into(),
            (true, None, None) => if spot.dark { " : " } else { " . " }.into(),
        };
        self.painted(&text, background.as_background())
    }

    /// The cell's number, after its sign, or the letter of its colour, or the first letter of its name.
    fn track_label(&self, spot: &Spot, sign: Option<String>) -> String {
        let geometry = &self.words.game.equipment().geometry;
        let name = geometry.name(spot.cell);
        let (prefix, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let own = geometry
            .tracks()
            .iter()
            .find(|track| track.cells.contains(&spot.cell))
            .and_then(|track| track.colour);
        let shared = geometry.tracks().iter().filter(|track| track.colour.is_none()).count();
        let initial =
            prefix.chars().next().map(String::from).filter(|letter| shared > 1 && width(letter) == 1);
        let letter = own.map(|colour| self.symbols.colour(colour).to_lowercase());
        let is_marked = spot.paint.is_some() && !self.colour;
        let lead = sign.or(letter).or(initial).or(is_marked.then(|| "*".into())).unwrap_or_default();
        let label =
            if 1 + number.len() > CELL { number[number.len() - CELL..].to_owned() } else { lead + number };
        format!("{:<CELL$}", format!("{label:>2}"))
    }

    /// A stack in the columns of one cell, with its top piece first.
    fn pieces(&self, stack: &[Piece], background: Option<Paint>) -> String {
        let on_paint = |piece: Piece, text: &str| {
            self.painted(text, self.layout.paint(piece.colour).as_background().bold())
        };
        let Some((&top, below)) = stack.split_last() else { return " ".repeat(CELL) };
        let symbol = self.symbols.piece(top);
        let fill = |text: String| {
            let rest = " ".repeat(CELL.saturating_sub(width(&text)));
            text + &self.painted(&rest, background.map_or(Style::new(), Paint::as_background))
        };
        match below {
            [] if width(&symbol) > 1 => fill(on_paint(top, &symbol)),
            [] if self.colour => {
                let rim = Style::new().fg_color(Some(self.layout.paint(top.colour).for_terminal()));
                let rim = rim.bg_color(background.map(Paint::for_terminal));
                self.painted("▐", rim) + &on_paint(top, &symbol) + &self.painted("▌", rim)
            }
            [] if self.symbols.are_colours() => format!("({symbol})"),
            [] => format!(" {symbol} "),
            _ if self.symbols.are_colours() && stack.len() <= CELL => {
                let lower = below
                    .iter()
                    .rev()
                    .map(|&piece| on_paint(piece, &self.symbols.piece(piece).to_lowercase()));
                fill(on_paint(top, &symbol) + &lower.collect::<String>())
            }
            _ if width(&symbol) == 1 && below.len() < 10 => {
                on_paint(top, &format!("{symbol}+{}", below.len()))
            }
            _ => fill(on_paint(top, &format!("{symbol}+"))),
        }
    }
}

/// A colour's waiting pieces, and how many of each.
fn waiting(position: &Position, colour: Colour) -> impl Iterator<Item = (Piece, usize)> {
    position.reserve().into_iter().filter(move |(piece, _)| piece.colour == colour)
}
