use diagnostics::Text;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::OrderedMap;

/// How the board is drawn. It changes nothing in play.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LayoutSpec {
    /// How the main track runs: `cross`, `circle`, `spiral`, `winding`, `rows` or `two_rows`.
    pub shape: Option<Text>,
    /// The main track. Left out, the longest.
    pub track: Option<Text>,
    /// How many cells are in a row of `winding` or `rows`.
    pub width: Option<Text>,
    /// Where the main track begins: `bottom_left`, `bottom_right`, `top_left` or `top_right`.
    pub start: Option<Text>,
    /// A zone of two cells that are drawn large, at the ends of the rows.
    pub ends: Option<Text>,
    /// What cells look like: `squares`, `circles`, `points`, `holes`, `hexagons`, `pits` or `triangles`.
    pub cells: Option<Text>,
    /// How several pieces on a cell are shown: `stack`, `row`, `heap` or `spread`.
    pub piles: Option<Text>,
    /// What is written on cells: `names`, `numbers` or `none`.
    pub labels: Option<Text>,
    /// The paint of the board itself, as `"#rrggbb"`.
    pub paint: Option<Text>,
    /// Whether pieces that are out of the game are shown. Left out, they are if the law can bear them off.
    pub show_out: Option<bool>,
    /// Zones and tracks that look different from the rest.
    pub zones: OrderedMap<ZoneStyleSpec>,
    /// A cell's place, as `c1: 3 4` (across and down), or a path for several, as `t1 to t9: [0 0, 4 0, 4 4]`.
    pub places: OrderedMap<Vec<Text>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ZoneStyleSpec {
    /// What its cells look like: `squares`, `circles`, `points`, `holes`, `hexagons`, `pits` or `triangles`.
    pub cells: Option<Text>,
    /// How several pieces on one of its cells are shown: `stack`, `row`, `heap` or `spread`.
    pub piles: Option<Text>,
    /// What is written on its cells: `names`, `numbers` or `none`.
    pub labels: Option<Text>,
    /// The width and the height of each of its cells, as `1 2`. An ordinary cell is `1 1`.
    pub size: Option<Text>,
}
