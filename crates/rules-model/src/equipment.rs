use diagnostics::Text;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{OrderedMap, PerColourSpec};

/// What is in the box. Numbers and cells may be phrases of law that use the options.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EquipmentSpec {
    /// The colours that players can take, in the order of play.
    pub colours: Vec<Text>,
    /// Colours whose pieces belong to nobody.
    pub neutral: Vec<Text>,
    /// Who plays which colours. The first entry whose `when` holds counts; with none, each colour is a player.
    pub seats: Vec<SeatingSpec>,
    /// Players who win together, such as `[[red, green], [blue, yellow]]`.
    pub teams: Vec<Vec<Text>>,
    /// The player who begins. Left out, it is the first seat.
    pub first: Option<Text>,
    /// Where forward is for a colour: `up`, `down`, `left` or `right`. By default the second colour faces down.
    pub facing: OrderedMap<Text>,
    /// The dice that are thrown before each choice.
    pub dice: Option<DiceSpec>,
    /// A board of squares, named from `a1`.
    pub grid: Option<GridSpec>,
    /// Rows of numbered cells, by name.
    pub tracks: OrderedMap<TrackSpec>,
    /// Named cells. Each colour may have its own.
    pub zones: OrderedMap<PerColourSpec>,
    /// The cells that a colour's pieces travel, in order, such as `[ring from start, home]`.
    pub route: Option<PerColourSpec>,
    /// The kinds of piece, by name.
    pub pieces: OrderedMap<PieceSpec>,
    /// Where the pieces are that a position does not list: `out` (the default) or `waiting`.
    pub unlisted: Option<Text>,
    /// How zones are drawn, by the zone's name.
    pub marks: OrderedMap<MarkSpec>,
    /// The paint of a colour, as `"#rrggbb"`. Common colour names need none.
    pub paints: OrderedMap<Text>,
    /// Which variables the last four fields of a FEN reach.
    pub fen: Option<FenSpec>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SeatingSpec {
    /// A condition on the options.
    pub when: Option<Text>,
    /// Each player's colour, or list of colours. A player is named after the first.
    pub players: Vec<Vec<Text>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DiceSpec {
    /// How many dice are thrown together. Left out, one.
    pub count: Option<Text>,
    /// The numbers on one die. A number may repeat, and `1 to 6` is six faces.
    pub faces: Vec<Text>,
    /// Whether each die counts by itself (`roll:3+5`), and not only their sum.
    pub apart: Option<bool>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GridSpec {
    /// The width, lettered from `a`.
    pub files: Option<Text>,
    /// The height, numbered from 1.
    pub ranks: Option<Text>,
    /// Squares that are not part of the board.
    pub holes: Vec<Text>,
    /// Whether the squares are drawn dark and light in turn. Left out, they are.
    pub chequered: Option<bool>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TrackSpec {
    /// How many cells it has.
    pub cells: Option<Text>,
    /// What its cells' names begin with. Left out, the track's name.
    pub prefix: Option<Text>,
    /// The number of its first cell. Left out, 1.
    pub numbered_from: Option<Text>,
    /// Whether its last cell leads to its first.
    #[serde(rename = "loop")]
    pub is_loop: Option<bool>,
    /// Whether each colour has a track of its own, with cells such as `red1`.
    pub each_colour: Option<bool>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PieceSpec {
    /// How many each colour has. Those that the set-up does not place wait in the reserve.
    pub count: Option<Text>,
    /// Its letter in a FEN and on a board in the terminal.
    pub letter: Option<Text>,
    /// A character that stands for it in a picture, such as an emoji.
    pub icon: Option<Text>,
    /// Its picture, as the data of an SVG path in a box of 100 by 100.
    pub outline: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MarkSpec {
    /// `owner` for the colour whose zone it is, or `"#rrggbb"`.
    pub paint: Option<Text>,
    /// A character drawn on its cells.
    pub sign: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FenSpec {
    /// The variable, remembered as cells, that the castling field fills.
    pub castling: Option<Text>,
    /// The cell that each letter of the castling field stands for.
    pub letters: OrderedMap<Text>,
    /// The variable, remembered as a cell, that the en passant field fills.
    pub en_passant: Option<Text>,
    /// The variable, remembered as a number, that the halfmove clock fills.
    pub halfmoves: Option<Text>,
    /// The variable, remembered as a number, that the move number fills.
    pub fullmoves: Option<Text>,
}
