use diagnostics::Text;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{CountSpec, Localised, OrderedMap, PerColourSpec};

/// What is in the box. Numbers and cells may be phrases of law that use the options.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EquipmentSpec {
    /// The colours that players can take, in the order of play.
    pub colours: Vec<Text>,
    /// Colours whose pieces belong to nobody. One that is also in `colours` keeps its pieces, route and zones.
    pub neutral: Vec<Text>,
    /// Who plays which colours. The first entry whose `when` holds counts; with none, each colour is a player.
    pub seats: Vec<SeatingSpec>,
    /// Players who win together, such as `[[red, green], [blue, yellow]]`.
    pub teams: Vec<Vec<Text>>,
    /// The player who begins. Left out, it is the first seat.
    pub first: Option<Text>,
    /// Where forward is for a colour: `up`, `down`, `left` or `right`, and on hexagons `up left` and its like.
    /// By default the second colour faces down.
    pub facing: OrderedMap<Text>,
    /// The dice that are thrown before each choice.
    pub dice: Option<DiceSpec>,
    /// A board of squares or hexagons, named from `a1`.
    pub grid: Option<GridSpec>,
    /// Rows of numbered cells, by name.
    pub tracks: OrderedMap<TrackSpec>,
    /// The lines along which pieces go, each as its cells in order: `a1 d1 g1`, or `a1 to g1`.
    pub lines: Vec<Text>,
    /// One-way links between cells, by name, such as `ladder: [s4 to s14]`. The name is a direction.
    pub links: OrderedMap<PerColourSpec>,
    /// Links that a piece may also take when it advances along its route.
    pub forks: OrderedMap<PerColourSpec>,
    /// Named cells. Each colour may have its own.
    pub zones: OrderedMap<PerColourSpec>,
    /// The cells that a colour's pieces travel, in order, such as `[ring from start, home]`.
    pub route: Option<PerColourSpec>,
    /// What a piece does at the end of its route: `stop` (the default), `bounce` or `loop`.
    pub route_end: Option<Text>,
    /// The kinds of piece, by name.
    pub pieces: OrderedMap<PieceSpec>,
    /// Numbers that kinds have, by name, such as `strength: {rat: 1, cat: 2}`.
    pub numbers: OrderedMap<OrderedMap<Text>>,
    /// The names of further reserves, such as `prisoners`.
    pub reserves: Vec<Text>,
    /// The names of choices that are no move, such as `hold`.
    pub choices: Vec<Text>,
    /// Where the pieces are that a position does not list: `out` (the default) or `waiting`.
    pub unlisted: Option<Text>,
    /// How zones are drawn, by the zone's name.
    pub marks: OrderedMap<MarkSpec>,
    /// How the board is drawn.
    pub layout: Option<crate::LayoutSpec>,
    /// The paint of a colour, as `"#rrggbb"`. Common colour names need none.
    pub paints: OrderedMap<Text>,
    /// Which variables the last four fields of a FEN reach.
    pub fen: Option<FenSpec>,
    /// Positions that play never reaches, by name. A FEN of one is refused.
    pub impossible: OrderedMap<ImpossibleSpec>,
    /// The entries of an inherited `impossible` that still hold, although this file changes play.
    pub still_impossible: Vec<Text>,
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
    /// Faces that have a name, such as `star: {face: 3, sign: "★"}`.
    pub named: OrderedMap<FaceSpec>,
    /// `singly` if each action spends one die, or `singly_or_together` if it may also spend several as their sum.
    pub spend: Option<Text>,
    /// Where dice are spent: how often each is played when all show the same. Left out, once.
    pub doubles: Option<Text>,
    /// Whether each turn begins with a throw. If not, the dice are thrown only when the law asks.
    pub each_turn: Option<bool>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FaceSpec {
    /// The number that it stands for.
    pub face: Option<Text>,
    /// A character that the die shows in place of the number.
    pub sign: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GridSpec {
    /// For hexagons, the shape of the board: `rhombus`, `hexagon`, `triangle` or `star`. Left out, it has squares.
    pub shape: Option<Text>,
    /// With a `shape`: the cells along one side, or along one side of a star's point.
    pub side: Option<Text>,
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
    /// How many each colour has, or a number for each colour by name. Those that the set-up does not place wait in
    /// the reserve.
    pub count: Option<CountSpec>,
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
    /// How a link or a fork is drawn: `arrow` (the default), `ladder`, `snake` or `hidden`.
    pub line: Option<Text>,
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
    /// The variable, remembered as pieces, that holds those marked with `~`. Left out, one named `promoted`.
    pub promoted: Option<Text>,
    /// The named reserve that the pockets fill. Left out, the common one.
    pub pockets: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ImpossibleSpec {
    /// The condition, as the player to move sees it.
    pub when: Text,
    /// The cause that is shown.
    pub because: Localised,
}
