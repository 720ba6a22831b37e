//! The equipment as a file declares it, with its phrases checked and its options still open.

use core_board::{Colour, Heading};
use diagnostics::Span;

use crate::{Expr, SetExpr};

#[derive(Clone, Debug, PartialEq)]
pub struct Spanned<T> {
    pub span: Span,
    pub value: T,
}

/// What each colour gets, by the colour's index.
pub type PerColour<T> = Vec<Vec<Spanned<T>>>;

#[derive(Clone, Debug, Default)]
pub struct EquipmentDecl {
    pub seats: Vec<Seating>,
    pub teams: Vec<Vec<Colour>>,
    pub first: Option<Spanned<Expr>>,
    pub facing: Vec<Heading>,
    pub dice: Option<DiceDecl>,
    pub grid: Option<GridDecl>,
    /// Each track is also a zone, with the same index.
    pub tracks: Vec<TrackDecl>,
    pub zones: Vec<Zone>,
    /// The indices of the zones, each after those that it is made from.
    pub zone_order: Vec<usize>,
    pub lines: Vec<Spanned<LineDecl>>,
    pub links: Vec<LinkDecl>,
    pub routes: PerColour<RoutePart>,
    pub route_end: RouteEnd,
    /// The named reserves. The first remembered sets hold their pieces, in this order.
    pub reserves: Vec<String>,
    pub choices: Vec<String>,
    /// By kind.
    pub setup: Vec<PerColour<Placement>>,
    pub unlisted_wait: bool,
    pub marks: Vec<Mark>,
    pub layout: crate::LayoutDecl,
    /// By colour, where the file gives one.
    pub paints: Vec<Option<[u8; 3]>>,
    pub fen: FenFields,
    /// Only those that are in force.
    pub impossible: Vec<Impossibility>,
}

#[derive(Clone, Debug)]
pub struct Seating {
    pub when: Expr,
    pub players: Vec<Vec<Colour>>,
}

#[derive(Clone, Debug)]
pub struct DiceDecl {
    pub count: Spanned<Expr>,
    /// Runs of faces, both ends included.
    pub faces: Vec<Spanned<(Expr, Expr)>>,
    pub apart: bool,
    pub named: Vec<NamedFace>,
    pub spending: Option<Spending>,
    /// How often each die is played when all show the same.
    pub doubles: Spanned<Expr>,
    pub each_turn: bool,
}

#[derive(Clone, Debug)]
pub struct NamedFace {
    pub name: String,
    pub face: Spanned<i32>,
    pub sign: Option<char>,
}

/// How actions use up the dice of a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spending {
    Singly,
    SinglyOrTogether,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RouteEnd {
    #[default]
    Stop,
    Bounce,
    Loop,
}

/// The outline of a board of hexagons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridShape {
    Rhombus,
    Hexagon,
    Triangle,
    Star,
}

#[derive(Clone, Debug)]
pub enum LineDecl {
    Path(Vec<PathPart>),
    /// Both ends, and all that lies between.
    Range(Expr, Expr),
    /// Every line of the grid in these headings, as bits.
    Grid(u8),
}

#[derive(Clone, Debug)]
pub enum PathPart {
    Cell(Spanned<Expr>),
    /// The cells of the track with this index, in their order.
    Track(usize),
}

#[derive(Clone, Debug)]
pub struct LinkDecl {
    /// The zone of the same name, which has the cells that it leads from.
    pub zone: usize,
    pub is_fork: bool,
    pub parts: PerColour<LinkPart>,
}

#[derive(Clone, Debug)]
pub enum LinkPart {
    /// From each of some cells to each of some others.
    Join(SetExpr, SetExpr),
    /// From each cell to the next.
    Path(Vec<PathPart>),
}

#[derive(Clone, Debug)]
pub struct GridDecl {
    /// With any but a rhombus, `files` and `ranks` are both the length of a side.
    pub shape: Option<GridShape>,
    pub files: Spanned<Expr>,
    pub ranks: Spanned<Expr>,
    pub holes: SetExpr,
}

#[derive(Clone, Debug)]
pub struct TrackDecl {
    pub cells: Spanned<Expr>,
    pub prefix: String,
    pub numbered_from: i32,
    pub is_loop: bool,
    pub each_colour: bool,
}

#[derive(Clone, Debug)]
pub struct Zone {
    pub name: String,
    /// Empty for a track or a link.
    pub cells: PerColour<SetExpr>,
}

#[derive(Clone, Debug)]
pub enum RoutePart {
    /// In their order; from one of them and round to the one before it, if that is given.
    Cells(SetExpr, Option<Expr>),
    /// A straight line or a part of a track, both ends included.
    Line(Expr, Expr),
}

#[derive(Clone, Debug)]
pub struct Placement {
    pub count: Expr,
    pub cells: SetExpr,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub zone: usize,
    pub paint: Option<[u8; 3]>,
    pub owner_paint: bool,
    pub sign: Option<char>,
    pub line: Option<crate::LinkStyle>,
}

/// Indices into the rulebook's variables.
#[derive(Clone, Debug, Default)]
pub struct FenFields {
    pub castling: Option<usize>,
    pub letters: Vec<(char, Expr)>,
    pub en_passant: Option<usize>,
    pub halfmoves: Option<usize>,
    pub fullmoves: Option<usize>,
    pub promoted: Option<usize>,
    /// An index into the named reserves.
    pub pockets: Option<usize>,
}

/// A condition that no position of the game meets, for the player to move.
#[derive(Clone, Debug)]
pub struct Impossibility {
    pub when: Expr,
    pub because: rules_model::Localised,
}
