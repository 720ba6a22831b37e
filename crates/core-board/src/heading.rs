/// A way across a board. The first eight are those of a grid, clockwise from up. Each later pair goes forth and back
/// along lines that are not straight on a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Heading(u8);

impl Heading {
    pub const UP: Heading = Heading(0);
    pub const RIGHT: Heading = Heading(2);
    pub const DOWN: Heading = Heading(4);
    pub const LEFT: Heading = Heading(6);
    pub const LIMIT: usize = 32;

    /// Hexagons are kept as a sheared grid, on which these lead to the six neighbours, clockwise from up and right.
    pub(crate) const HEXAGONAL: [Heading; 6] =
        [Heading(0), Heading(2), Heading(3), Heading(4), Heading(6), Heading(7)];

    pub fn new(index: usize) -> Heading {
        debug_assert!(index < Self::LIMIT);
        Heading(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The eight of a grid.
    pub fn all() -> impl Iterator<Item = Heading> {
        (0..8).map(Heading)
    }

    pub fn is_on_grid(self) -> bool {
        self.0 < 8
    }

    /// A heading of a grid, turned clockwise by so many eighths of a circle.
    pub fn turned(self, eighths: u8) -> Heading {
        Heading((self.0 + eighths) % 8)
    }

    pub fn opposite(self) -> Heading {
        if self.is_on_grid() { self.turned(4) } else { Heading(self.0 ^ 1) }
    }

    /// One step's change of file and rank, for a heading of a grid.
    pub fn delta(self) -> (i32, i32) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][usize::from(self.0 % 8)]
    }
}
