/// One of the eight ways across a grid, counted clockwise from up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Heading(u8);

impl Heading {
    pub const UP: Heading = Heading(0);
    pub const RIGHT: Heading = Heading(2);
    pub const DOWN: Heading = Heading(4);
    pub const LEFT: Heading = Heading(6);

    pub fn all() -> impl Iterator<Item = Heading> {
        (0..8).map(Heading)
    }

    /// Turned clockwise by so many eighths of a circle.
    pub fn turned(self, eighths: u8) -> Heading {
        Heading((self.0 + eighths) % 8)
    }

    /// One step's change of file and rank.
    pub fn delta(self) -> (i32, i32) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][usize::from(self.0 % 8)]
    }
}
