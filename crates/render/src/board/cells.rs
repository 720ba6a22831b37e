//! The text of one cell.

use anstyle::Style;
use diagnostics::printable;
use interpreter::Piece;
use layout::{CellStyle, LabelStyle, Layout, LinkStyle, Paint, PileStyle, Spot};

use super::TextBoard;
use crate::paint::{as_background, for_terminal};
use crate::width;
use notation::Notation;

const LIGHT_SQUARE: Paint = Paint::hex(0xff_d7_af);
const DARK_SQUARE: Paint = Paint::hex(0xaf_87_5f);
const TRACK_CELL: Paint = Paint::hex(0xff_ff_d7);
/// With no colour, these stand for the paints of zones, in turn.
const TRACK_PAINT_SIGNS: &str = "*+#%&=~";
const GRID_PAINT_SIGNS: &str = "+#%&=~*";

impl TextBoard {
    fn is_on_grid(&self, spot: &Spot) -> bool {
        self.words.game.equipment().geometry.coordinates(spot.cell).is_some()
    }

    /// Whether an empty cell shows its label. Any other is named by the edges of the grid.
    pub(super) fn is_labelled(&self, spot: &Spot) -> bool {
        !self.is_on_grid(spot)
            || !self.layout.has_edges
            || spot.labels == LabelStyle::Numbers && !self.number(spot).is_empty()
    }

    fn number(&self, spot: &Spot) -> String {
        if self.is_on_grid(spot) && spot.labels != LabelStyle::Numbers {
            return self.words.game.equipment().geometry.name(spot.cell).into();
        }
        Layout::number(self.words.game.equipment(), spot.cell).unwrap_or_default()
    }

    /// The cell's number, after the letter of its colour, or on a lesser track the first letter of its name.
    pub(super) fn label(&self, spot: &Spot) -> String {
        self.track_letter(spot).unwrap_or_default() + &self.number(spot)
    }

    fn track_letter(&self, spot: &Spot) -> Option<String> {
        let geometry = &self.words.game.equipment().geometry;
        let track = geometry.tracks().iter().find(|track| track.cells.contains(&spot.cell))?;
        let owner = track.colour.map(|colour| self.symbols.colour(colour).to_lowercase());
        // Of the shared tracks, and of those of one colour, the longest needs no initial.
        let mut others =
            geometry.tracks().iter().filter(|it| it.colour == track.colour && it.name != track.name);
        let is_lesser = others.any(|other| other.cells.len() >= track.cells.len());
        let name = geometry.name(spot.cell);
        let prefix = track.colour.map_or(name, |colour| &name[self.words.game.colour_name(colour).len()..]);
        let initial = prefix.chars().next().filter(|letter| is_lesser && !letter.is_ascii_digit());
        Some(owner.into_iter().chain(initial.map(String::from)).collect::<String>())
            .filter(|it| !it.is_empty())
    }

    /// The sign of its mark, or that of a link which begins on it.
    fn sign(&self, spot: &Spot) -> Option<String> {
        let written = spot.sign.map(|sign| printable(&sign.to_string())).filter(|sign| width(sign) > 0);
        let link = self.layout.links.iter().find(|link| link.from == spot.cell);
        written.or_else(|| link.map(|link| link_sign(link.style).into()))
    }

    /// What tells a painted cell from others where there is no colour.
    fn paint_sign(&self, spot: &Spot) -> Option<String> {
        let entry = spot.painted_by.filter(|_| !self.colour && spot.pile != PileStyle::Heap)?;
        let is_plain_grid = self.is_on_grid(spot) && spot.style != CellStyle::Point;
        let signs = if is_plain_grid { GRID_PAINT_SIGNS } else { TRACK_PAINT_SIGNS }.chars();
        let marks = &self.words.game.rulebook().equipment.marks;
        let is_free = |sign: &char| {
            marks.iter().all(|mark| mark.sign != Some(*sign))
                && (*sign != '+' || spot.style != CellStyle::Point)
        };
        let earlier = self.layout.legend[..entry].iter().filter_map(|it| self.layout.spot(it.sample?));
        let needs_sign = |it: &&Spot| {
            it.sign.is_none()
                && self.track_letter(it).is_none()
                && (it.owner.is_none() || !self.is_on_grid(it))
        };
        signs.filter(is_free).cycle().nth(earlier.filter(needs_sign).count()).map(String::from)
    }

    /// What an empty cell shows, with no padding and no paint.
    pub(super) fn bare(&self, spot: &Spot) -> String {
        let owner =
            spot.owner.filter(|_| !self.colour).map(|owner| self.symbols.colour(owner).to_lowercase());
        if self.is_labelled(spot) {
            return match (self.sign(spot), self.track_letter(spot)) {
                (Some(sign), None) => sign + &self.number(spot),
                (Some(sign), Some(_)) => sign + &self.label(spot),
                (None, None) => self.paint_sign(spot).unwrap_or_default() + &self.number(spot),
                (None, Some(_)) => self.label(spot),
            };
        }
        let plain = match spot.style {
            CellStyle::Point => "+",
            CellStyle::Square if self.layout.chequered && self.colour => " ",
            CellStyle::Square if self.layout.chequered && spot.dark => ":",
            _ => ".",
        };
        let owner =
            owner.map(|letter| if spot.style == CellStyle::Square { format!("<{letter}>") } else { letter });
        self.sign(spot).or(owner).or_else(|| self.paint_sign(spot)).unwrap_or_else(|| plain.into())
    }

    /// Points and holes lie on the terminal's own background.
    fn background(&self, spot: &Spot) -> Option<Paint> {
        let bare = match spot.style {
            CellStyle::Point | CellStyle::Hole if !self.is_labelled(spot) => None,
            _ if !self.is_on_grid(spot) => Some(TRACK_CELL),
            CellStyle::Square if spot.dark && self.layout.chequered => Some(DARK_SQUARE),
            _ => Some(LIGHT_SQUARE),
        };
        spot.paint.map(Paint::tint).or(bare)
    }

    pub(super) fn on_background(&self, spot: &Spot, text: &str) -> String {
        self.painted(text, self.background(spot).map_or(Style::new(), as_background))
    }

    /// In the columns of a cell. Labels of one digit and of two end in the same column.
    pub(super) fn padded(&self, text: &str) -> String {
        let before = (self.scale.cell.saturating_sub(width(text))) / 2;
        format!(
            "{}{text}{}",
            " ".repeat(before),
            " ".repeat(self.scale.cell.saturating_sub(before + width(text)))
        )
    }

    pub(super) fn cell(&self, spot: &Spot, stack: &[Piece]) -> String {
        let is_uniform = stack.windows(2).all(|pair| pair[0] == pair[1]);
        let heap = |count: &str| {
            let text = if spot.paint.is_some() { format!("[{count:>2}]") } else { format!("({count:>2})") };
            self.on_background(spot, &self.padded(&text))
        };
        let is_neutral = |piece: &Piece| self.words.game.equipment().owner(piece.colour).is_none();
        match stack.first() {
            first if spot.pile == PileStyle::Heap && is_uniform => match first {
                Some(&piece) if !is_neutral(&piece) => self
                    .on_paint(piece, &self.padded(&format!("{}{}", stack.len(), self.symbols.piece(piece)))),
                Some(_) => heap(&stack.len().to_string()),
                None => heap(&spot.sign.and(self.sign(spot)).unwrap_or_default()),
            },
            Some(_) => self.pieces(stack, spot.pile, self.background(spot)),
            None => self.on_background(spot, &self.padded(&self.bare(spot))),
        }
    }

    pub(super) fn on_paint(&self, piece: Piece, text: &str) -> String {
        self.painted(text, as_background(self.layout.paint(piece.colour)).bold())
    }

    /// Whether [`Self::pieces`] has room for a letter for each piece.
    pub(super) fn shows_each(&self, stack: &[Piece]) -> bool {
        self.symbols.are_colours() && stack.len() <= self.scale.cell
    }

    /// A stack in the columns of one cell, with its top piece first.
    pub(super) fn pieces(&self, stack: &[Piece], pile: PileStyle, background: Option<Paint>) -> String {
        let Some((&top, below)) = stack.split_last() else { return self.padded("") };
        let symbol = self.symbols.piece(top);
        let text = match below {
            [] if width(&symbol) > 1 => self.on_paint(top, &symbol),
            [] if self.colour => {
                let rim = Style::new().fg_color(Some(for_terminal(self.layout.paint(top.colour))));
                let rim = rim.bg_color(background.map(for_terminal));
                self.painted("▐", rim) + &self.on_paint(top, &symbol) + &self.painted("▌", rim)
            }
            [] if self.symbols.are_colours() => format!("({symbol})"),
            [] => format!(" {symbol} "),
            _ if self.shows_each(stack) => {
                let lower = below.iter().rev().map(|&piece| {
                    let symbol = self.symbols.piece(piece);
                    self.on_paint(
                        piece,
                        &if pile == PileStyle::Stack { symbol.to_lowercase() } else { symbol },
                    )
                });
                self.on_paint(top, &symbol) + &lower.collect::<String>()
            }
            _ => {
                let counted =
                    Some(format!("{symbol}+{}", below.len())).filter(|it| width(it) <= self.scale.cell);
                self.on_paint(top, &counted.unwrap_or(format!("{symbol}+")))
            }
        };
        let rest = " ".repeat(self.scale.cell.saturating_sub(width(&text)));
        if rest.is_empty() {
            text
        } else {
            text + &self.painted(&rest, background.map_or(Style::new(), as_background))
        }
    }
}

pub(super) fn link_sign(style: LinkStyle) -> &'static str {
    match style {
        LinkStyle::Ladder => "↑",
        LinkStyle::Snake => "↓",
        LinkStyle::Arrow | LinkStyle::Hidden => "→",
    }
}
