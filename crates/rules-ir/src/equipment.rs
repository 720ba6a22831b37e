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
    pub routes: PerColour<RoutePart>,
    /// By kind.
    pub setup: Vec<PerColour<Placement>>,
    pub unlisted_wait: bool,
    pub marks: Vec<Mark>,
    /// By colour, where the file gives one.
    pub paints: Vec<Option<[u8; 3]>>,
    pub fen: FenFields,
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
}

#[derive(Clone, Debug)]
pub struct GridDecl {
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
    /// Empty for a track.
    pub cells: PerColour<SetExpr>,
}

#[derive(Clone, Debug)]
pub enum RoutePart {
    /// In their order; from one of them and round to the one before it, if that is given.
    Cells(SetExpr, Option<Expr>),
    /// A straight line, both ends included.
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
}

/// Indices into the rulebook's variables.
#[derive(Clone, Debug, Default)]
pub struct FenFields {
    pub castling: Option<usize>,
    pub letters: Vec<(char, Expr)>,
    pub en_passant: Option<usize>,
    pub halfmoves: Option<usize>,
    pub fullmoves: Option<usize>,
}
