//! Follows a way to move across the board.

use core_board::{Bits, Cell, CellSet, Colour, Heading, Register};
use game_state::{Bindings, Equipment, limits};
use rules_ir::{Directions, Leg, SetExpr};

use crate::Evaluator;

/// Where a path has got to.
#[derive(Clone, Copy)]
struct Path<const W: usize> {
    at: Cell,
    heading: Heading,
    visited: CellSet<W>,
}

impl<const W: usize> Path<W> {
    fn to(self, cell: Cell, heading: Heading) -> Self {
        Path { at: cell, heading, visited: self.visited | Bits::only(cell) }
    }
}

/// The headings that some directions mean for a colour, after a leg that went by `last`.
pub fn headings(
    directions: Directions,
    colour: Option<Colour>,
    last: Heading,
    equipment: &Equipment,
) -> impl Iterator<Item = Heading> + use<> {
    let facing = colour.map_or(Heading::UP, |colour| equipment.facing[colour.index()]);
    let among = |turns: u8, from: Heading, heading| {
        (0..8).any(|turn| turns >> turn & 1 == 1 && from.turned(turn) == heading)
    };
    Heading::all().filter(move |&heading| {
        among(directions.from_facing, facing, heading) || among(directions.from_last, last, heading)
    })
}

impl<const W: usize> Evaluator<'_, W> {
    /// Calls `arrive` with the end of each path and the cells that it passes. No path ends where it began.
    pub(crate) fn walk(
        &self,
        legs: &[Leg],
        origin: Cell,
        colour: Option<Colour>,
        bindings: &Bindings<W>,
        arrive: &mut dyn FnMut(Cell, CellSet<W>),
    ) {
        let start = Path { at: origin, heading: Heading::UP, visited: Bits::EMPTY };
        self.follow(legs, start, colour, bindings, &mut |Path { at, visited, .. }| {
            if at != origin {
                arrive(at, visited - Bits::only(at) - Bits::only(origin));
            }
        });
    }

    fn follow(
        &self,
        legs: &[Leg],
        path: Path<W>,
        colour: Option<Colour>,
        bindings: &Bindings<W>,
        arrive: &mut dyn FnMut(Path<W>),
    ) {
        if !self.fuel.spend(2) {
            return;
        }
        let Some((leg, later)) = legs.split_first() else { return arrive(path) };
        let mut go_on = |path| self.follow(later, path, colour, bindings, arrive);
        let (geometry, number) = (&self.equipment.geometry, |expr| self.value(expr, bindings));
        let headings = |directions: &Directions| headings(*directions, colour, path.heading, self.equipment);
        let open = |over: &Option<SetExpr>| match over {
            Some(over) => self.set(over, bindings).cast(),
            None => !self.board().cells(Register::OCCUPIED),
        };
        // Only the last leg may end on a cell that it could not pass.
        let stops = |open| open | Bits::all_if(later.is_empty());
        match leg {
            Leg::Jump(length, directions) => {
                let length = number(length).min(limits::CELLS as i32);
                headings(directions).filter_map(|heading| self.jump(path, length, heading)).for_each(go_on);
            }
            Leg::Leap(one, other) => {
                let (a, b) = (number(one).saturating_abs(), number(other).saturating_abs());
                let offsets = [(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)];
                let cells: CellSet<W> =
                    offsets.into_iter().filter_map(|by| geometry.offset(path.at, by)).collect();
                cells.into_iter().for_each(|cell| go_on(path.to(cell, path.heading)));
            }
            Leg::Slide(directions, over) => {
                let open = open(over);
                headings(directions)
                    .for_each(|heading| self.slide(path, heading, open, stops(open), &mut go_on));
            }
            Leg::Seek(directions) => {
                let open = open(&None);
                headings(directions).for_each(|heading| self.slide(path, heading, open, !open, &mut go_on));
            }
            Leg::Roam(directions, over) => {
                let (open, headings) = (open(over), headings(directions).collect::<Vec<_>>());
                let reached = self.roam(path.at, &headings, open) & stops(open);
                reached.into_iter().for_each(|cell| go_on(path.to(cell, path.heading)));
            }
            Leg::Advance(length, backwards) => {
                let length = if *backwards { number(length).saturating_neg() } else { number(length) };
                colour.and_then(|colour| self.advance(path, length, colour)).into_iter().for_each(go_on);
            }
        }
    }

    /// A jump clears holes, as it clears pieces.
    fn jump(&self, path: Path<W>, length: i32, heading: Heading) -> Option<Path<W>> {
        let (files, ranks) = heading.delta();
        let along = |steps: i32| self.equipment.geometry.offset(path.at, (files * steps, ranks * steps));
        let lands = length >= 1 && along(length).is_some();
        lands.then(|| (1..=length).filter_map(along).fold(path, |path, cell| path.to(cell, heading)))
    }

    /// Goes straight on over `open` cells, and may stop on any of `stops`.
    fn slide(
        &self,
        mut path: Path<W>,
        heading: Heading,
        open: CellSet<W>,
        stops: CellSet<W>,
        stop: &mut dyn FnMut(Path<W>),
    ) {
        for cell in self.equipment.geometry.ray(path.at, heading) {
            path = path.to(cell, heading);
            if stops.contains(cell) {
                stop(path);
            }
            if !open.contains(cell) || !self.fuel.spend(1) {
                break;
            }
        }
    }

    fn roam(&self, from: Cell, headings: &[Heading], open: CellSet<W>) -> CellSet<W> {
        let around = |cell| {
            headings.iter().filter_map(move |heading| self.equipment.geometry.offset(cell, heading.delta()))
        };
        let (mut reached, mut edge) = (Bits::EMPTY, CellSet::<W>::only(from));
        while !edge.is_empty() && self.fuel.spend(8 * edge.len() as u32) {
            let next = edge.into_iter().flat_map(around).collect::<CellSet<W>>() - reached;
            reached |= next;
            edge = next & open;
        }
        reached
    }

    fn advance(&self, path: Path<W>, length: i32, colour: Colour) -> Option<Path<W>> {
        let from = self.equipment.progress(colour, path.at);
        let along = |steps: i32| self.equipment.route_at(colour, from.saturating_add(steps));
        let lands = from != 0 && along(length).is_some() && self.fuel.spend(length.unsigned_abs());
        let cells = || (1..=length.abs()).filter_map(|steps| along(steps * length.signum()));
        lands.then(|| cells().fold(path, |path, cell| path.to(cell, path.heading)))
    }
}
