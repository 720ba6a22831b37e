use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// One unit from the origin, clockwise from the right.
    pub fn at_angle(radians: f32) -> Point {
        point(radians.cos(), radians.sin())
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn degrees(self) -> f32 {
        self.y.atan2(self.x).to_degrees()
    }

    /// Turned clockwise about the origin by a right angle.
    pub fn turned(self) -> Point {
        point(-self.y, self.x)
    }

    /// Each coordinate times that of `factors`.
    pub fn scaled(self, factors: Point) -> Point {
        point(self.x * factors.x, self.y * factors.y)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// In whole numbers, as an SVG path takes it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.x.round() as i32, self.y.round() as i32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left one.
    pub corner: Point,
    pub size: Point,
}

impl Rect {
    pub fn around(middle: Point, size: Point) -> Rect {
        Rect { corner: middle - size * 0.5, size }
    }

    /// The smallest that holds all the points. With none, it is empty.
    pub fn enclosing(points: impl IntoIterator<Item = Point>) -> Rect {
        let extremes = points.into_iter().map(|at| (at, at)).reduce(|(low, high), (at, _)| {
            (point(low.x.min(at.x), low.y.min(at.y)), point(high.x.max(at.x), high.y.max(at.y)))
        });
        extremes.map_or(Rect::default(), |(low, high)| Rect { corner: low, size: high - low })
    }

    pub fn middle(self) -> Point {
        self.corner + self.size * 0.5
    }

    /// The bottom right corner.
    pub fn end(self) -> Point {
        self.corner + self.size
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Rect {
        Rect::around(self.middle(), self.size + point(margin, margin) * 2.0)
    }
}
