/// What a single value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Truth,
    Number,
    Cell,
    Piece,
    Colour,
    Kind,
    Player,
    /// One of the equipment's `choices`.
    Choice,
    /// A value of the option with this index.
    Word(usize),
}

impl Type {
    pub fn describe(self) -> &'static str {
        match self {
            Type::Truth => "a condition",
            Type::Number => "a number",
            Type::Cell => "a cell",
            Type::Piece => "a piece",
            Type::Colour => "a colour",
            Type::Kind => "a kind of piece",
            Type::Player => "a player",
            Type::Choice => "a named choice",
            Type::Word(_) => "an option's value",
        }
    }
}
