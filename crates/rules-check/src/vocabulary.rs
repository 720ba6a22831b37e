//! The names that every game has, each with a line for an editor to show.

pub const BUILT_IN_WORDS: &[(&str, &str)] = &[
    ("piece", "the piece that is moved, placed or removed"),
    ("origin", "the cell that the piece leaves"),
    ("target", "the cell that the piece goes to"),
    ("passed", "the cells on the piece's way, without the two ends"),
    ("occupant", "the piece that was on top of the target when the action was chosen"),
    ("captured", "the piece that has just been captured"),
    ("throw", "the sum of the dice"),
    ("player", "the player who acts"),
    ("opponent", "the next player who is no partner"),
    ("it", "each member in turn, after `where`"),
    ("colour", "in the equipment, each colour in turn"),
    ("own", "the player's pieces"),
    ("partner", "the pieces of the others in the player's team"),
    ("enemy", "the pieces of the other teams"),
    ("neutral", "the pieces that belong to nobody"),
    ("anything", "all pieces"),
    ("standing", "the pieces on the board"),
    ("waiting", "the pieces in the reserve"),
    ("covered", "the pieces with another on top"),
    ("cells", "all cells"),
    ("empty", "the cells with no piece"),
    ("route", "the cells that a colour travels"),
    ("choice", "the actions that are open, as in `no choice`"),
    ("repetitions", "how often this position has stood, this time included"),
    ("nothing", "no piece, no cell"),
    ("reserve", "where waiting pieces are"),
    ("true", "what always holds"),
    ("false", "what never holds"),
    ("distance", "how many steps the move takes: one more than the cells that it passes"),
    ("spent", "how many dice the action spends"),
    ("unspent", "how many dice are still to be played"),
    ("chosen", "the player who is chosen"),
    ("everybody", "all the players"),
];

/// How many of the first [`BUILT_IN_WORDS`] no file may declare. A file's own name hides any later one.
pub(crate) const RESERVED_BUILT_INS: usize = 28;

/// The words before `of`.
pub const PROPERTY_WORDS: &[(&str, &str)] = &[
    ("count", "how many cells or pieces"),
    ("one", "one of some cells or pieces: the first"),
    ("cell", "where a piece stands"),
    ("top", "the top piece of a cell"),
    ("stack", "all the pieces on a cell"),
    ("height", "how many pieces stand on a cell"),
    ("line", "the longest straight line of one colour through a cell"),
    ("colour", "the colour of a piece"),
    ("kind", "the kind of a piece"),
    ("owner", "the player of a piece or colour"),
    ("number", "a colour's place in the list of colours, from 1"),
    ("file", "a square's distance from the left edge, from 1"),
    ("rank", "a square's distance from the bottom edge, from 1"),
    ("column", "the file, counted from the colour's own left"),
    ("row", "the rank, counted from the colour's own side"),
    ("progress", "a cell's number along the colour's route, from 1"),
    ("route", "the cells that a colour travels"),
    ("neighbours", "the cells that touch some cells"),
    ("group", "the cells of one colour, or the empty ones, that are joined to some cells"),
    ("sum", "a number added up over some members, as in `sum of height of it over home`"),
];

/// The properties whose names no zone or variable may take. Adding to this list would break files of format 1.
pub(crate) const RESERVED_PROPERTIES: &str =
    "count one cell top stack height line colour kind owner number file rank column row progress route";

/// Each direction by itself, as eighths of a clockwise turn in bits, and whether it turns from the leg before.
pub const DIRECTION_WORDS: &[(&str, u8, bool)] = &[
    ("forward", 0b0000_0001, false),
    ("backward", 0b0001_0000, false),
    ("right", 0b0000_0100, false),
    ("left", 0b0100_0000, false),
    ("sideways", 0b0100_0100, false),
    ("orthogonal", 0b0101_0101, false),
    ("diagonal", 0b1010_1010, false),
    ("around", 0b1111_1111, false),
    ("onward", 0b0000_0001, true),
    ("outward", 0b1000_0010, true),
    ("across", 0b0100_0100, true),
];

/// The words of a position that are not cells or variables.
pub(crate) const POSITION_WORDS: &[&str] = &["turn", "stage", "dice", "again", "places", "seen", "pending"];
