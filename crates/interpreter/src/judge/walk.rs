//! Follows a way to move across the board.

use core_board::{Bits, Heading, Id, NOTHING, Register};
use rules_check::{Directions, Leg, Set};

use super::{Judge, Scene};
use crate::equipment::item;

/// A way to move, partly walked.
#[derive(Clone, Copy)]
pub(crate) struct Walk<'a, const W: usize> {
    legs: &'a [Leg],
    origin: Id,
    colour: Id,
    at: Id,
    heading: Heading,
    trodden: Bits<W>,
    /// Whether to find every path that some position would allow, and not those of this one.
    any_position: bool,
}

type Arrive<'a, const W: usize> = dyn FnMut(&mut Scene<W>, Id, Bits<W>) + 'a;

impl<'a, const W: usize> Walk<'a, W> {
    pub fn new(legs: &'a [Leg], origin: Id, colour: Id) -> Self {
        Walk {
            legs,
            origin,
            colour,
            at: origin,
            heading: Heading::UP,
            trodden: Bits::EMPTY,
            any_position: false,
        }
    }

    pub fn in_any_position(self) -> Self {
        Walk { any_position: true, ..self }
    }

    fn to(self, cell: Id, heading: Heading) -> Self {
        Walk { at: cell, heading, trodden: self.trodden | Bits::only(cell), ..self }
    }
}

impl<const W: usize> Judge<'_, W> {
    /// Calls `arrive` with the end of each path and the cells that it passes.
    pub fn walk(&self, walk: Walk<W>, scene: &mut Scene<W>, arrive: &mut Arrive<W>) {
        if walk.at == NOTHING || !self.work.spend(2) {
            return;
        }
        let Some((leg, legs)) = walk.legs.split_first() else {
            if walk.at != walk.origin {
                arrive(scene, walk.at, walk.trodden - Bits::only(walk.at) - Bits::only(walk.origin));
            }
            return;
        };
        let walk = Walk { legs, ..walk };
        match leg {
            Leg::Jump(length, directions) => {
                let Ok(length @ 1..) = usize::try_from(self.value(length, scene)) else { return };
                for heading in self.headings(*directions, &walk) {
                    self.jump(walk, length, heading, scene, arrive);
                }
            }
            Leg::Leap(one, other) => {
                let (a, b) =
                    (self.value(one, scene).saturating_abs(), self.value(other, scene).saturating_abs());
                let offsets = [(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)];
                let cells: Bits<W> = offsets
                    .into_iter()
                    .map(|offset| self.equipment.geometry.offset(walk.at, offset))
                    .collect();
                cells.into_iter().for_each(|cell| self.walk(walk.to(cell, walk.heading), scene, arrive));
            }
            Leg::Slide(directions, over) => {
                let open = self.open(over.as_ref(), &walk, scene);
                let stops = if legs.is_empty() { Bits::FULL } else { open };
                self.run(walk, *directions, open, stops, scene, arrive);
            }
            Leg::Seek(directions) => {
                let open = self.open(None, &walk, scene);
                self.run(
                    walk,
                    *directions,
                    open,
                    if walk.any_position { Bits::FULL } else { !open },
                    scene,
                    arrive,
                );
            }
            Leg::Roam(directions, over) => {
                let open = self.open(over.as_ref(), &walk, scene);
                let reached =
                    self.roam(&walk, *directions, open) & if legs.is_empty() { Bits::FULL } else { open };
                reached.into_iter().for_each(|cell| self.walk(walk.to(cell, walk.heading), scene, arrive));
            }
            Leg::Advance(length, backwards) => {
                let length = self.value(length, scene);
                self.advance(walk, if *backwards { length.saturating_neg() } else { length }, scene, arrive);
            }
        }
    }

    pub fn headings(&self, directions: Directions, walk: &Walk<W>) -> impl Iterator<Item = Heading> + use<W> {
        let (facing, last) =
            (item(&self.equipment.facing, walk.colour).copied().unwrap_or_default(), walk.heading);
        let among = |turns: u8, from: Heading, heading| {
            (0..8).any(|turn| turns >> turn & 1 == 1 && from.turned(turn) == heading)
        };
        Heading::all().filter(move |&heading| {
            among(directions.from_facing, facing, heading) || among(directions.from_last, last, heading)
        })
    }

    fn open(&self, over: Option<&Set>, walk: &Walk<W>, scene: &mut Scene<W>) -> Bits<W> {
        match over {
            _ if walk.any_position => Bits::FULL,
            Some(over) => self.set(over, scene),
            None => !self.board().get(Register::OCCUPIED),
        }
    }

    /// A jump clears holes, as it clears pieces.
    fn jump(
        &self,
        walk: Walk<W>,
        length: usize,
        heading: Heading,
        scene: &mut Scene<W>,
        arrive: &mut Arrive<W>,
    ) {
        let ((files, ranks), length) = (heading.delta(), length.min(crate::limits::CELLS) as i32);
        let along = |steps: i32| self.equipment.geometry.offset(walk.at, (files * steps, ranks * steps));
        if along(length) != NOTHING {
            self.walk((1..=length).fold(walk, |walk, steps| walk.to(along(steps), heading)), scene, arrive);
        }
    }

    /// Goes straight on over `open` cells, and may stop on any of `stops`.
    fn run(
        &self,
        start: Walk<W>,
        directions: Directions,
        open: Bits<W>,
        stops: Bits<W>,
        scene: &mut Scene<W>,
        arrive: &mut Arrive<W>,
    ) {
        for heading in self.headings(directions, &start) {
            let mut walk = start;
            for cell in self.equipment.geometry.ray(start.at, heading) {
                walk = walk.to(cell, heading);
                if stops.contains(cell) {
                    self.walk(walk, scene, arrive);
                }
                if !open.contains(cell) || !self.work.spend(1) {
                    break;
                }
            }
        }
    }

    fn roam(&self, walk: &Walk<W>, directions: Directions, open: Bits<W>) -> Bits<W> {
        let (mut reached, mut edge) = (Bits::EMPTY, Bits::<W>::only(walk.at));
        while !edge.is_empty() && self.work.spend(8 * edge.len() as u32) {
            let around = |cell| {
                self.headings(directions, walk)
                    .map(move |heading| self.equipment.geometry.offset(cell, heading.delta()))
            };
            let next = edge.into_iter().flat_map(around).collect::<Bits<W>>() - reached;
            reached |= next;
            edge = next & open;
        }
        reached
    }

    fn advance(&self, walk: Walk<W>, length: i32, scene: &mut Scene<W>, arrive: &mut Arrive<W>) {
        let from = self.equipment.progress(walk.colour, walk.at);
        let along = |steps: i32| self.equipment.route_at(walk.colour, from.saturating_add(steps));
        if from != 0 && along(length) != NOTHING && self.work.spend(length.unsigned_abs()) {
            let end = (1..=length.abs())
                .fold(walk, |walk, steps| walk.to(along(steps * length.signum()), walk.heading));
            self.walk(end, scene, arrive);
        }
    }
}
