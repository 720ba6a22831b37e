use core_board::{Cell, Colour};
use diagnostics::Diagnostic;
use game_state::{ActiveRules, Equipment};
use rules_ir::{CellStyle, Rulebook, TrackShape};

use crate::marks::{self, DrawnLink, LegendEntry};
use crate::shapes::{self, Board};
use crate::spot::{DOWN, UP};
use crate::{Paint, Rect, Spot, defaults, paint, places};

/// A board, ready to be drawn.
#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: BoardShape,
    /// Every cell, in the order of their ids. A hole has none.
    pub spots: Vec<Spot>,
    /// Where colours wait on the board itself, whether or not they play. The others wait beside it.
    pub yards: Vec<Yard>,
    /// The strip between the two halves of a board of triangles.
    pub bar: Option<Rect>,
    pub is_round: bool,
    pub chequered: bool,
    /// Whether the lines are those of squared paper: they join each square of a full grid to its four neighbours.
    pub is_lattice: bool,
    /// Whether it is a grid whose cells still lie in their files and ranks, so that its edges can name them.
    pub has_edges: bool,
    /// The paint of the board itself, if the file gives one.
    pub ground: Option<Paint>,
    /// By colour.
    pub paints: Vec<Paint>,
    /// Whether pieces that are out of the game are shown.
    pub shows_out: bool,
    pub links: Vec<DrawnLink>,
    pub legend: Vec<LegendEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardShape {
    /// No cells at all.
    Empty,
    /// A grid, with any tracks in rows below it.
    Grid,
    /// The shape that the main track was given. One that fits no cross is a circle.
    Track(TrackShape),
}

#[derive(Clone, Copy, Debug)]
pub struct Yard {
    pub colour: Colour,
    pub rect: Rect,
}

/// All that a layout is made from.
pub(crate) struct Rules<'a> {
    pub book: &'a Rulebook,
    pub equipment: &'a Equipment,
}

/// The mistakes in `layout` that depend on the options. A shape by itself always fits.
pub fn check(book: &Rulebook, equipment: &Equipment) -> Vec<Diagnostic> {
    let (written, mut errors) = (&book.equipment.layout, Vec::new());
    if !written.places.is_empty() || !written.zones.is_empty() || written.ends.is_some() {
        Layout::build(&Rules { book, equipment }, &mut errors);
    }
    errors
}

impl Layout {
    /// `rules` have passed [`check`].
    pub fn new(rules: &ActiveRules) -> Layout {
        Layout::build(&Rules { book: &rules.book, equipment: &rules.equipment }, &mut Vec::new())
    }

    fn build(rules: &Rules, errors: &mut Vec<Diagnostic>) -> Layout {
        let written = &rules.book.equipment.layout;
        let Board { shape, mut spots, yards, bar, is_round } = shapes::lay_out(rules, errors);
        spots.sort_by_key(|spot| spot.cell);
        for (zone, style) in &written.zones {
            let cells = zone_cells(rules, *zone);
            spots.iter_mut().filter(|spot| cells.contains(spot.cell)).for_each(|spot| spot.restyle(style));
        }
        let grid = rules.book.ruleset.equipment.grid.as_ref();
        let mut layout = Layout {
            shape,
            spots,
            yards,
            bar,
            is_round: is_round && written.places.is_empty(),
            chequered: grid.is_some_and(|grid| grid.chequered != Some(false)),
            is_lattice: is_lattice(rules),
            has_edges: shape == BoardShape::Grid,
            ground: written.paint.map(Paint),
            paints: paint::paints(rules.book),
            shows_out: written.show_out.unwrap_or_else(|| defaults::bears_off(rules)),
            links: Vec::new(),
            legend: Vec::new(),
        };
        places::apply(&mut layout, rules, errors);
        layout.face_the_middle();
        marks::apply(&mut layout, rules);
        layout
    }

    fn face_the_middle(&mut self) {
        let middle = self.bounds().middle();
        for spot in
            self.spots.iter_mut().filter(|it| matches!(it.style, CellStyle::Triangle | CellStyle::Pit))
        {
            spot.facing = if spot.at.y > middle.y + 0.01 { UP } else { DOWN };
        }
    }

    /// What the cells and the yards cover.
    pub fn bounds(&self) -> Rect {
        let rects = self.spots.iter().map(Spot::rect).chain(self.yards.iter().map(|yard| yard.rect));
        let outlines = self.spots.iter().flat_map(|spot| spot.outline.iter().map(|&corner| spot.at + corner));
        Rect::enclosing(rects.flat_map(|rect| [rect.corner, rect.end()]).chain(outlines))
    }

    pub fn spot(&self, cell: Cell) -> Option<&Spot> {
        self.index(cell).map(|index| &self.spots[index])
    }

    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        self.spots.binary_search_by_key(&cell, |spot| spot.cell).ok()
    }

    pub fn paint(&self, colour: Colour) -> Paint {
        self.paints.get(colour.index()).copied().unwrap_or(Paint::WHITE)
    }

    pub fn is_cross(&self) -> bool {
        self.shape == BoardShape::Track(TrackShape::Cross)
    }

    /// A cell's number: the one in its name on a track, and on a grid its place on the first route that has it.
    pub fn number(equipment: &Equipment, cell: Cell) -> Option<String> {
        if equipment.geometry.coordinates(cell).is_some() {
            let mut numbers = equipment.colours.iter().map(|&colour| equipment.progress(colour, cell));
            return numbers.find(|&number| number > 0).map(|number| number.to_string());
        }
        let name = equipment.geometry.name(cell);
        Some(name[name.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].to_owned())
    }
}

/// The cells of a zone, of all colours together.
pub(crate) fn zone_cells(rules: &Rules, zone: usize) -> core_board::Wide {
    rules.equipment.zones[zone].iter().flat_map(|&cells| cells).collect()
}

fn is_lattice(rules: &Rules) -> bool {
    let geometry = &rules.equipment.geometry;
    let Some(grid) = geometry.grid().filter(|_| !geometry.is_hexagonal()) else {
        return false;
    };
    let lines = geometry.lines();
    let steps: usize = lines.iter().map(|line| line.len() - 1).sum();
    let is_straight = |line: &Vec<Cell>| {
        let ends = geometry.coordinates(line[0]).zip(geometry.coordinates(line[line.len() - 1]));
        ends.is_some_and(|(first, last)| first.0 == last.0 || first.1 == last.1)
    };
    steps as i32 == 2 * grid.files * grid.ranks - grid.files - grid.ranks && lines.iter().all(is_straight)
}
