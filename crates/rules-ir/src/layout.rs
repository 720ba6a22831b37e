//! What a rule file says about drawing its board. Whatever is `None` gets a default that suits the board.

use diagnostics::{Span, Text};

use crate::Spanned;

macro_rules! keyword_enum {
    ($(#[$doc:meta])* $name:ident { $($case:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($case),* }

        impl $name {
            pub const WORDS: &[(&str, $name)] = &[$(($word, $name::$case)),*];
        }
    };
}

keyword_enum! {
    /// How the main track runs.
    TrackShape {
        Cross = "cross", Circle = "circle", Spiral = "spiral", Winding = "winding", Rows = "rows",
        TwoRows = "two_rows",
    }
}
keyword_enum! {
    Corner {
        BottomLeft = "bottom_left", BottomRight = "bottom_right", TopLeft = "top_left", TopRight = "top_right",
    }
}
keyword_enum! {
    CellStyle {
        Square = "squares", Circle = "circles", Point = "points", Hole = "holes", Hexagon = "hexagons",
        Pit = "pits", Triangle = "triangles",
    }
}
keyword_enum! { PileStyle { Stack = "stack", Row = "row", Heap = "heap", Spread = "spread" } }
keyword_enum! { LabelStyle { Names = "names", Numbers = "numbers", Unlabelled = "none" } }
keyword_enum! { LinkStyle { Arrow = "arrow", Ladder = "ladder", Snake = "snake", Hidden = "hidden" } }

#[derive(Clone, Debug, Default)]
pub struct LayoutDecl {
    pub shape: Option<TrackShape>,
    /// The zone of the main track.
    pub track: Option<usize>,
    pub width: Option<usize>,
    pub start: Option<Corner>,
    /// A zone.
    pub ends: Option<Spanned<usize>>,
    pub style: StyleDecl,
    pub paint: Option<[u8; 3]>,
    pub show_out: Option<bool>,
    /// By zone. A later one overrides an earlier one.
    pub zones: Vec<(usize, StyleDecl)>,
    pub places: Vec<PlaceDecl>,
}

#[derive(Clone, Debug, Default)]
pub struct StyleDecl {
    pub cells: Option<CellStyle>,
    pub piles: Option<PileStyle>,
    pub labels: Option<LabelStyle>,
    pub size: Option<Spanned<[f32; 2]>>,
}

/// Cells that are spaced evenly along a path.
#[derive(Clone, Debug)]
pub struct PlaceDecl {
    pub cells: PlacedCells,
    /// It has at least one point.
    pub path: Vec<[f32; 2]>,
    pub span: Span,
}

/// Cells stay names, because the options decide which of them exist.
#[derive(Clone, Debug)]
pub enum PlacedCells {
    Zone(usize),
    /// From one cell to another, which may be the same.
    Range(Text, Text),
}
