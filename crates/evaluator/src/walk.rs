//! Follows a way to move across the board.

use core_board::{Bits, Cell, CellSet, Colour, Heading, Register};
use game_state::{Bindings, Equipment, limits};
use rules_ir::{Directions, Leg, SetExpr};

use crate::Evaluator;

/// Where a path has got to.
#[derive(Clone, Copy)]
pub(crate) struct Path<const W: usize> {
    pub at: Cell,
    pub heading: Heading,
    pub visited: CellSet<W>,
}

impl<const W: usize> Path<W> {
    pub fn from(origin: Cell) -> Self {
        Path { at: origin, heading: Heading::UP, visited: Bits::EMPTY }
    }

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
    let (facing, geometry) =
        (colour.map_or(Heading::UP, |colour| equipment.facing[colour.index()]), &equipment.geometry);
    let turns = |bits: u8| Bits::<1>::from_words([bits.into()]).into_iter().map(|turn| turn as u8);
    let is_meant = |&heading: &Heading| {
        directions.around
            || turns(directions.from_facing).any(|turn| geometry.turns_from_facing(facing, turn, heading))
            || turns(directions.from_last).any(|turn| geometry.turns_from_last(last, turn, heading))
    };
    let meant: Bits<1> = geometry.headings().filter(is_meant).map(|heading| heading.index() as i32).collect();
    meant.into_iter().map(|index| Heading::new(index as usize))
}

impl<const W: usize> Evaluator<'_, W> {
    /// Calls `arrive` with the end of each path and the cells that it passes. Only a way that is repeated over pieces may end where it began.
    pub(crate) fn walk(
        &self,
        legs: &[Leg],
        origin: Cell,
        colour: Option<Colour>,
        bindings: &Bindings<W>,
        arrive: &mut dyn FnMut(Cell, CellSet<W>),
    ) {
        if let [Leg::Repeat(repeat)] = legs {
            return self.repeat(repeat, origin, colour, bindings, arrive);
        }
        self.follow(legs, Path::from(origin), colour, bindings, &mut |Path { at, visited, .. }| {
            if at != origin {
                arrive(at, visited - Bits::only(at) - Bits::only(origin));
            }
        });
    }

    pub(crate) fn follow(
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
                let linked = self
                    .equipment
                    .linked(directions.links, colour, path.at)
                    .map(|cell| path.to(cell, path.heading));
                headings(directions)
                    .filter_map(|heading| self.jump(path, length, heading))
                    .chain(linked)
                    .for_each(go_on);
            }
            Leg::Leap(one, other) => {
                let offsets = geometry.leaps(number(one), number(other)).into_iter();
                let cells: CellSet<W> = offsets.filter_map(|by| geometry.offset(path.at, by)).collect();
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
                let around = |cell| {
                    let beside = headings.iter().filter_map(|&heading| geometry.along(cell, heading, 1));
                    beside.chain(self.equipment.linked(directions.links, colour, cell)).collect()
                };
                let reached = self.flood(Bits::only(path.at), open, &around) & stops(open);
                reached.into_iter().for_each(|cell| go_on(path.to(cell, path.heading)));
            }
            Leg::Advance(length, backwards) => {
                let length = if *backwards { number(length).saturating_neg() } else { number(length) };
                let ways = colour.map(|colour| self.equipment.advances(colour, path.at, length, self.fuel));
                for (at, visited) in ways.into_iter().flatten() {
                    go_on(Path { at, visited: path.visited | visited.resize(), ..path });
                }
            }
            Leg::AdvanceTo(cells, backwards) => {
                let wanted = self.set(cells, bindings).cast();
                colour
                    .and_then(|colour| self.advance_to(path, wanted, *backwards, colour))
                    .into_iter()
                    .for_each(go_on);
            }
            Leg::Repeat(_) => unreachable!("a repeated way is the only leg of its walk"),
        }
    }

    /// A jump clears holes, as it clears pieces.
    fn jump(&self, path: Path<W>, length: i32, heading: Heading) -> Option<Path<W>> {
        let along = |steps: i32| self.equipment.geometry.along(path.at, heading, steps);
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

    /// What one step or more reaches, going on only from `open` cells.
    pub(crate) fn flood(
        &self,
        from: CellSet<W>,
        open: CellSet<W>,
        around: &dyn Fn(Cell) -> CellSet<W>,
    ) -> CellSet<W> {
        let (mut reached, mut edge) = (Bits::EMPTY, from);
        while !edge.is_empty() && self.fuel.spend(8 * edge.len() as u32) {
            let next = edge.into_iter().fold(Bits::EMPTY, |all, cell| all | around(cell)) - reached;
            reached |= next;
            edge = next & open;
        }
        reached
    }

    /// It takes no fork, and goes round a loop at most once.
    fn advance_to(
        &self,
        mut path: Path<W>,
        wanted: CellSet<W>,
        backwards: bool,
        colour: Colour,
    ) -> Option<Path<W>> {
        for _ in 0..self.equipment.route(colour).len() {
            path = path.to(self.equipment.next_on_route(colour, path.at, backwards)?, path.heading);
            if wanted.contains(path.at) || !self.fuel.spend(1) {
                return Some(path);
            }
        }
        None
    }
}
