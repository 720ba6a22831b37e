use core_board::{Cell, Colour, Geometry, GridSize, Kind, Location, Piece, Wide};
use diagnostics::{Code, Diagnostic, Span};
use game_state::limits;
use rules_ir::{GridDecl, GridShape, RoutePart, SetExpr, Spanned};
use rules_model::PerColourSpec;

use super::{Builder, Built};

fn too_many(span: Span, what: &str) -> Diagnostic {
    Diagnostic::error(Code::GameTooLarge, span, format!("a game can have at most {} {what}", limits::CELLS))
}

impl Builder<'_> {
    pub fn geometry(&mut self) -> Built<()> {
        let book = self.book;
        if let Some(grid) = &book.equipment.grid {
            self.equipment.geometry = self.grid(grid)?;
            let holes = self.cells(&grid.holes, None)?;
            self.equipment.geometry.cut_holes(holes);
        }
        for (track, zone) in book.equipment.tracks.iter().zip(&book.equipment.zones) {
            let length = self.amount(&track.cells, None, 1..=limits::CELLS as i32, "cells")?;
            let owners: Vec<_> = if track.each_colour {
                Colour::first_n(book.playable_colours).map(Some).collect()
            } else {
                vec![None]
            };
            for colour in owners {
                if self.equipment.geometry.extent() + length as usize > limits::CELLS {
                    return Err(too_many(track.cells.span, "cells"));
                }
                let owner = colour.map_or("", |colour: Colour| &book.colours[colour.index()]);
                let names = (0..length)
                    .map(|index| format!("{owner}{}{}", track.prefix, track.numbered_from + index))
                    .collect();
                self.equipment.geometry.add_track(&zone.name, colour, track.is_loop, names).map_err(
                    |name| {
                        Diagnostic::error(
                            Code::BadEquipment,
                            track.cells.span,
                            format!("two cells would be called `{name}`"),
                        )
                        .help("give this track a `prefix` of its own")
                    },
                )?;
            }
        }
        Ok(())
    }

    fn grid(&self, grid: &GridDecl) -> Built<Geometry> {
        let (files, ranks, side) = match grid.shape {
            None | Some(GridShape::Rhombus) => {
                let files = self.amount(&grid.files, None, 1..=limits::FILES, "files")?;
                (files, self.amount(&grid.ranks, None, 1..=limits::RANKS, "ranks")?, 0)
            }
            Some(shape) => {
                let (per_cell, more) = match shape {
                    GridShape::Hexagon => (2, -1),
                    GridShape::Star => (4, 1),
                    GridShape::Triangle | GridShape::Rhombus => (1, 0),
                };
                let side =
                    self.amount(&grid.files, None, 1..=(limits::FILES - more) / per_cell, "cells to a side")?;
                (per_cell * side + more, per_cell * side + more, side)
            }
        };
        if (files * ranks) as usize > limits::CELLS {
            return Err(too_many(grid.ranks.span, "cells"));
        }
        let mut geometry = Geometry::with_grid(GridSize { files, ranks }, grid.shape.is_some());
        let is_inside = |(file, rank): (i32, i32)| match grid.shape {
            None | Some(GridShape::Rhombus) => true,
            Some(GridShape::Hexagon) => (side + 1..3 * side).contains(&(file + rank)),
            Some(GridShape::Triangle) => file + rank <= side + 1,
            // Two triangles, one with its point up and one with its point down.
            Some(GridShape::Star) => {
                file.min(rank) > side && file + rank <= 5 * side + 2
                    || file.max(rank) <= 3 * side + 1 && file + rank >= 3 * side + 2
            }
        };
        let outside = geometry
            .cells()
            .into_iter()
            .filter(|&it| !geometry.coordinates(it).is_some_and(is_inside))
            .collect();
        geometry.cut_holes(outside);
        Ok(geometry)
    }

    pub fn zones(&mut self) -> Built<()> {
        let book = self.book;
        self.equipment.zones = vec![vec![Wide::EMPTY; book.colours.len()]; book.equipment.zones.len()];
        for &index in &book.equipment.zone_order {
            let zone = &book.equipment.zones[index];
            for colour in Colour::first_n(book.colours.len()) {
                let tracks = self.equipment.geometry.tracks().iter();
                let own = tracks.filter(|track| {
                    track.name == zone.name && track.colour.is_none_or(|owner| owner == colour)
                });
                let mut cells: Wide = own.flat_map(|track| track.cells.clone()).collect();
                for part in zone.cells.get(colour.index()).into_iter().flatten() {
                    let more = self.cells(&part.value, Some(colour))?;
                    if more.is_empty()
                        && matches!(part.value, SetExpr::Range(..))
                        && colour.index() < book.playable_colours
                    {
                        return Err(super::links::no_range(part.span));
                    }
                    cells |= more;
                }
                self.equipment.zones[index][colour.index()] = cells;
            }
        }
        Ok(())
    }

    pub fn routes(&mut self) -> Built<()> {
        self.equipment.route_end = self.book.equipment.route_end;
        for (colour, parts) in Colour::first_n(Colour::LIMIT).zip(&self.book.equipment.routes) {
            let (mut route, mut progress) = (Vec::new(), vec![0; self.equipment.geometry.extent()]);
            // A colour that is only neutral has no track of its own, and needs no route.
            let parts = parts.iter().filter(|_| {
                colour.index() < self.book.playable_colours
                    || matches!(self.book.ruleset.equipment.route, Some(PerColourSpec::Each(_)))
            });
            for part in parts {
                for cell in self.route_part(part, colour)? {
                    route.push(cell);
                    if std::mem::replace(&mut progress[cell.index()], route.len() as i32) != 0 {
                        let name = self.equipment.geometry.name(cell);
                        return Err(self.broken_route(
                            part.span,
                            colour,
                            &format!("comes to `{name}` a second time"),
                        ));
                    }
                }
            }
            self.equipment.routes.push(route);
            self.equipment.route_numbers.push(progress);
        }
        Ok(())
    }

    fn broken_route(&self, span: Span, colour: Colour, how: &str) -> Diagnostic {
        Diagnostic::error(
            Code::BrokenRoute,
            span,
            format!("the route of {} {how}", self.book.colours[colour.index()]),
        )
    }

    fn route_part(&self, part: &Spanned<RoutePart>, colour: Colour) -> Built<Vec<Cell>> {
        let broken = |how| self.broken_route(part.span, colour, how);
        match &part.value {
            RoutePart::Line(from, to) => {
                let (from, to) = (self.value(from, Some(colour))?, self.value(to, Some(colour))?);
                let line = |(from, to)| self.equipment.geometry.range(from, to);
                let ends = Cell::decode(from).zip(Cell::decode(to));
                ends.and_then(line)
                    .ok_or_else(|| broken("has no track and no straight line between these two cells"))
            }
            RoutePart::Cells(cells, from) => {
                let mut cells: Vec<Cell> = self.cells(cells, Some(colour))?.into_iter().collect();
                if cells.is_empty() {
                    return Err(broken("has no cell here"));
                }
                if let Some(from) = from {
                    let from = self.value(from, Some(colour))?;
                    let start = cells
                        .iter()
                        .position(|&cell| Some(cell) == Cell::decode(from))
                        .ok_or_else(|| broken("should begin this part on a cell that is not in it"))?;
                    cells.rotate_left(start);
                }
                Ok(cells)
            }
        }
    }

    pub fn pieces(&mut self) -> Built<()> {
        for colour in self.equipment.colours.clone() {
            for (kind, declared) in self.book.kinds.iter().enumerate() {
                if !self.comes_in(&declared.name, colour) {
                    continue;
                }
                let mut cells = self.placed(kind, colour)?;
                if let Some(count) = &declared.count {
                    let number =
                        self.amount(count, Some(colour), 0..=limits::CELLS as i32, "pieces")? as usize;
                    if number < cells.len() {
                        let name = &self.book.colours[colour.index()];
                        let message = format!(
                            "{name} has {number} of `{}`, but the set-up places {}",
                            declared.name,
                            cells.len()
                        );
                        return Err(Diagnostic::error(Code::BadEquipment, count.span, message));
                    }
                    cells.resize(number, Location::Waiting);
                }
                self.equipment
                    .pieces
                    .extend(cells.into_iter().map(|cell| (Piece { colour, kind: Kind::new(kind) }, cell)));
                if self.equipment.pieces.len() > limits::CELLS {
                    return Err(too_many(declared.span, "pieces"));
                }
            }
        }
        Ok(())
    }

    /// A neutral colour has only the kinds whose set-up names it; if it names no other, the players have none.
    fn comes_in(&self, kind: &str, colour: Colour) -> bool {
        let named = match self.book.ruleset.setup.get(kind) {
            Some(PerColourSpec::Each(colours)) => colours.0.as_slice(),
            _ => &[],
        };
        let is_named = |colour: &String| named.iter().any(|(name, _)| name.value == *colour);
        let (playable, neutral) = self.book.colours.split_at(self.book.playable_colours);
        if colour.index() >= playable.len() {
            return is_named(&self.book.colours[colour.index()]);
        }
        playable.iter().any(is_named) || !neutral.iter().any(is_named)
    }

    fn placed(&self, kind: usize, colour: Colour) -> Built<Vec<Location>> {
        let mut cells = Vec::new();
        for Spanned { span, value: placement } in
            self.book.equipment.setup[kind].get(colour.index()).into_iter().flatten()
        {
            let count = self.amount(
                &Spanned { span: *span, value: placement.count.clone() },
                Some(colour),
                0..=limits::CELLS as i32,
                "pieces",
            )?;
            cells.extend(
                self.cells(&placement.cells, Some(colour))?
                    .into_iter()
                    .flat_map(|cell| std::iter::repeat_n(Location::On(cell), count as usize)),
            );
            if cells.len() > limits::CELLS {
                return Err(too_many(*span, "pieces"));
            }
        }
        Ok(cells)
    }
}
