//! Going along a route, with its forks and its end, and along named links.

use core_board::{Cell, Colour, Wide};
use rules_ir::RouteEnd;

use crate::{Equipment, Fuel};

/// A named link or a fork.
#[derive(Clone, Debug)]
pub struct Link {
    pub name: String,
    /// The zone that has the cells from which it leads.
    pub zone: usize,
    pub is_fork: bool,
    /// By colour: each cell with one that it leads to, sorted.
    pub by_colour: Vec<Vec<(Cell, Cell)>>,
}

impl Link {
    pub fn targets(&self, colour: Colour, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        let pairs = &self.by_colour[colour.index()];
        let first = pairs.partition_point(|&(cell, _)| cell < from);
        pairs[first..].iter().take_while(move |&&(cell, _)| cell == from).map(|&(_, to)| to)
    }
}

impl Equipment {
    /// Empty for a colour that has none.
    pub fn route(&self, colour: Colour) -> &[Cell] {
        self.routes.get(colour.index()).map_or(&[], Vec::as_slice)
    }

    /// A cell's number on a colour's route from 1, or 0.
    pub fn progress(&self, colour: Colour, cell: Cell) -> i32 {
        self.route_numbers.get(colour.index()).map_or(0, |numbers| numbers[cell.index()])
    }

    pub fn route_at(&self, colour: Colour, number: i32) -> Option<Cell> {
        self.route(colour).get(usize::try_from(number).ok()?.checked_sub(1)?).copied()
    }

    pub fn has_forks(&self) -> bool {
        self.links.iter().any(|link| link.is_fork)
    }

    /// Whether advancing is only adding to a cell's number.
    pub fn has_plain_route(&self) -> bool {
        self.route_end == RouteEnd::Stop && !self.has_forks()
    }

    /// The cell after or before another on the route itself.
    pub fn next_on_route(&self, colour: Colour, cell: Cell, backwards: bool) -> Option<Cell> {
        let (from, length) = (self.progress(colour, cell), self.route(colour).len() as i32);
        let number = if backwards { from - 1 } else { from + 1 };
        match self.route_end {
            _ if from == 0 => None,
            RouteEnd::Loop => self.route_at(colour, (number - 1).rem_euclid(length) + 1),
            RouteEnd::Stop | RouteEnd::Bounce => self.route_at(colour, number),
        }
    }

    /// Where some named links lead from a cell. Their indices are the bits of `links`.
    pub fn linked(&self, links: u16, colour: Option<Colour>, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        let named = self.links.iter().enumerate().filter(move |(index, _)| links >> index & 1 == 1);
        named.flat_map(move |(_, link)| link.targets(colour.unwrap_or_default(), from))
    }

    /// Each way to go so many steps, backwards if that is below 0: its end, and the cells that it steps on.
    /// Only a step forwards can take a fork.
    pub fn advances(&self, colour: Colour, from: Cell, steps: i32, fuel: &Fuel) -> Vec<(Cell, Wide)> {
        let forks = || self.links.iter().filter(|link| link.is_fork);
        let is_on_way =
            self.progress(colour, from) != 0 || forks().any(|it| it.targets(colour, from).next().is_some());
        let mut paths = Vec::from_iter(is_on_way.then_some((from, steps < 0, Wide::EMPTY)));
        for _ in 0..steps.unsigned_abs() {
            if paths.is_empty() || !fuel.spend(paths.len().saturating_mul(paths.len()).min(1 << 30) as u32) {
                return Vec::new();
            }
            for (at, backwards, visited) in std::mem::take(&mut paths) {
                let backwards =
                    backwards || self.route_end == RouteEnd::Bounce && self.route(colour).last() == Some(&at);
                let turnings = forks().filter(|_| !backwards).flat_map(|fork| fork.targets(colour, at));
                for next in self.next_on_route(colour, at, backwards).into_iter().chain(turnings) {
                    let path = (next, backwards, visited | Wide::only(next));
                    paths.extend((!paths.contains(&path) && fuel.spend(paths.len() as u32)).then_some(path));
                }
            }
        }
        paths.into_iter().map(|(end, _, visited)| (end, visited)).collect()
    }
}
