use diagnostics::{Code, Text};
use rules_ir::{
    Expr, GridDecl, GridShape, PerColour, Placement, RouteEnd, RoutePart, SetExpr, Spanned, TrackDecl, Type,
    Zone,
};
use rules_syntax::{EntryNode, Joint};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::{Scope, SetupPhase};

impl Checker<'_> {
    pub(super) fn board(&mut self) {
        let written = &self.rules.equipment;
        self.book.equipment.grid = written.grid.as_ref().and_then(|grid| self.grid(grid).ok());
        self.book.equipment.tracks =
            collect_all(written.tracks.iter().map(|(name, track)| self.track(name, track)))
                .unwrap_or_default();
        if let Some(line) = written.lines.get(crate::limits::LINES) {
            self.fail::<()>(
                Code::GameTooLarge,
                line.span,
                format!("a board can have at most {} lines", crate::limits::LINES),
            )
            .ok();
        } else {
            self.book.equipment.lines =
                collect_all(written.lines.iter().map(|it| self.line(it))).unwrap_or_default();
        }
        self.zones();
        self.links();
        if let Some(end) = &written.route_end
            && self.require_equipment(written.route.is_some(), "route", "route_end", end.span).is_ok()
            && let Ok(index) = self.one_of(end, &["stop", "bounce", "loop"])
        {
            self.book.equipment.route_end = [RouteEnd::Stop, RouteEnd::Bounce, RouteEnd::Loop][index];
        }
        if let Some(route) = &written.route {
            self.book.equipment.routes =
                self.per_colour(route, &[Joint::From, Joint::To], Self::route_part).unwrap_or_default();
        }
        self.book.equipment.setup = vec![Vec::new(); self.book.kinds.len()];
        for (kind, cells) in self.rules.setup.iter() {
            let kind = self.expect(&kind.value, SymbolKind::Kind, kind.span);
            if let (Ok(kind), Ok(placements)) = (kind, self.per_colour(cells, &[Joint::On], Self::placement))
            {
                self.book.equipment.setup[kind] = placements;
            }
        }
    }

    fn grid(&mut self, grid: &rules_format::GridSpec) -> CheckResult<GridDecl> {
        use GridShape::*;
        let shape =
            grid.shape.as_ref().map(|it| self.one_of(it, &["rhombus", "hexagon", "triangle", "star"]));
        let shape = shape.transpose()?.map(|index| [Rhombus, Hexagon, Triangle, Star][index]);
        let (files, ranks) = match (shape, &grid.side, &grid.files, &grid.ranks) {
            (Some(_), Some(side), None, None) => (side, side),
            (None | Some(Rhombus), None, Some(files), Some(ranks)) => (files, ranks),
            (_, side, files, ranks) => {
                let span = [side, files, ranks, &grid.shape].into_iter().flatten().next();
                let message = match (shape, side) {
                    (None, None) => "a grid needs both `files` and `ranks`",
                    (None, Some(_)) => "`side` is for hexagons, and this grid has no `shape`",
                    _ => "a grid of this `shape` needs a `side`, and neither `files` nor `ranks`",
                };
                return self.fail(
                    Code::BadEquipment,
                    span.map_or(self.rules.equipment_span, |it| it.span),
                    message,
                );
            }
        };
        let scope = Scope::at(SetupPhase::Options);
        let (files, ranks) =
            (self.entry_value(files, Type::Number, &scope), self.entry_value(ranks, Type::Number, &scope));
        let holes = collect_all(grid.holes.iter().map(|text| {
            let entry = self.entry(text, &[])?;
            self.set(&entry.first, Type::Cell, &Scope::at(SetupPhase::Cells))
        }));
        Ok(GridDecl { shape, files: files?, ranks: ranks?, holes: SetExpr::Union(holes?) })
    }

    fn track(&mut self, name: &Text, track: &rules_format::TrackSpec) -> CheckResult<TrackDecl> {
        let Some(cells) = &track.cells else {
            return self.fail(
                Code::BadEquipment,
                name.span,
                format!("the track `{}` does not say how many `cells` it has", name.value),
            );
        };
        let each_colour = track.each_colour == Some(true);
        if let Some(prefix) =
            track.prefix.as_ref().filter(|prefix| !rules_syntax::is_name(&format!("{}1", prefix.value)))
        {
            return self.fail_with(
                Code::BadName,
                prefix.span,
                "a cell's name cannot begin like this",
                "use letters, digits and `_`, and begin with a letter",
            );
        }
        let numbered_from =
            track.numbered_from.as_ref().map_or(Ok(1), |number| match self.whole_number(number)? {
                ..0 => self.fail(Code::BadEquipment, number.span, "a cell's number cannot be below 0"),
                first => Ok(first),
            });
        Ok(TrackDecl {
            cells: self.entry_value(cells, Type::Number, &Scope::at(SetupPhase::Options))?,
            prefix: track
                .prefix
                .as_ref()
                .or((!each_colour).then_some(name))
                .map_or(String::new(), |text| text.value.clone()),
            numbered_from: numbered_from?,
            is_loop: track.is_loop == Some(true),
            each_colour,
        })
    }

    fn zones(&mut self) {
        let written = &self.rules.equipment;
        let mut zones: Vec<_> = written
            .tracks
            .iter()
            .map(|(name, _)| Zone { name: name.value.clone(), cells: Vec::new() })
            .collect();
        let mut needs = vec![Vec::new(); zones.len()];
        for (name, cells) in written.zones.iter() {
            self.zones_used.clear();
            let scope = Scope::for_each_colour(SetupPhase::Zones);
            let cells =
                self.per_colour(cells, &[Joint::To], |checker, entry| checker.zone_part(entry, &scope));
            zones.push(Zone { name: name.value.clone(), cells: cells.unwrap_or_default() });
            needs.push(std::mem::take(&mut self.zones_used));
        }
        for (name, _) in written.links.iter().chain(written.forks.iter()) {
            zones.push(Zone { name: name.value.clone(), cells: Vec::new() });
            needs.push(Vec::new());
        }
        let (mut order, mut done) = (Vec::new(), vec![false; zones.len()]);
        while let Some(next) =
            (0..zones.len()).find(|&zone| !done[zone] && needs[zone].iter().all(|&other| done[other]))
        {
            done[next] = true;
            order.push(next);
        }
        if let Some(mut zone) = done.iter().position(|done| !done) {
            // After this many steps along unresolved dependencies, `zone` is on the cycle itself.
            for _ in 0..zones.len() {
                zone = needs[zone].iter().copied().find(|&other| !done[other]).unwrap_or(zone);
            }
            let name = &written.zones.0[zone - written.tracks.0.len()].0;
            self.fail::<()>(
                Code::CircularDefinition,
                name.span,
                format!("the zone `{}` is made from itself", name.value),
            )
            .ok();
        }
        (self.book.equipment.zones, self.book.equipment.zone_order) = (zones, order);
    }

    fn zone_part(&mut self, EntryNode { first, second }: EntryNode, scope: &Scope) -> CheckResult<SetExpr> {
        let Some((_, last)) = second else { return self.set(&first, Type::Cell, scope) };
        let (first, last) = (self.value(&first, Type::Cell, scope), self.value(&last, Type::Cell, scope));
        Ok(SetExpr::Range(Box::new(first?), Box::new(last?)))
    }

    pub(super) fn per_colour<T: Clone>(
        &mut self,
        written: &rules_format::PerColourSpec,
        joints: &[Joint],
        read: impl Fn(&mut Self, EntryNode) -> CheckResult<T>,
    ) -> CheckResult<PerColour<T>> {
        let list = |checker: &mut Self, texts: &[Text]| {
            collect_all(texts.iter().map(|text| {
                let entry = checker.entry(text, joints)?;
                Ok(Spanned { span: text.span, value: read(checker, entry)? })
            }))
        };
        let mut each = vec![Vec::new(); self.book.colours.len()];
        match written {
            rules_format::PerColourSpec::Same(texts) => each.fill(list(self, texts)?),
            rules_format::PerColourSpec::Each(colours) => {
                let named = colours.iter().map(|(name, texts)| {
                    let (colour, parts) =
                        (self.expect(&name.value, SymbolKind::Colour, name.span), list(self, texts));
                    each[colour?] = parts?;
                    Ok(())
                });
                collect_all(named)?;
            }
        }
        Ok(each)
    }

    fn route_part(&mut self, entry: EntryNode) -> CheckResult<RoutePart> {
        let scope = Scope::for_each_colour(SetupPhase::Zones);
        let second = entry.second.as_ref().map(|(_, cell)| self.value(cell, Type::Cell, &scope)).transpose();
        Ok(match (entry.second, second?) {
            (Some((Joint::To, _)), Some(end)) => {
                RoutePart::Line(self.value(&entry.first, Type::Cell, &scope)?, end)
            }
            (_, from) => RoutePart::Cells(self.set(&entry.first, Type::Cell, &scope)?, from),
        })
    }

    fn placement(&mut self, entry: EntryNode) -> CheckResult<Placement> {
        let scope = Scope::for_each_colour(SetupPhase::Routes);
        Ok(match &entry.second {
            Some((_, cells)) => Placement {
                count: self.value(&entry.first, Type::Number, &scope)?,
                cells: self.set(cells, Type::Cell, &scope)?,
            },
            None => Placement { count: Expr::Const(1), cells: self.set(&entry.first, Type::Cell, &scope)? },
        })
    }
}
