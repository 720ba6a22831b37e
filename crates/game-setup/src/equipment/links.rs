//! Lines, named links and forks.

use core_board::{Cell, Colour, Heading, LineError, Wide};
use diagnostics::{Code, Diagnostic, Span};
use game_state::{Link, limits};
use rules_ir::{LineDecl, LinkDecl, LinkPart, PathPart, Spanned};

use super::{Builder, Built};

impl Builder<'_> {
    pub fn lines(&mut self) -> Built<()> {
        // All are found first, since the grid's own links are gone once it has a line.
        let mut all = Vec::new();
        for line in &self.book.equipment.lines {
            all.extend(self.cells_of_lines(line)?.into_iter().map(|cells| (line.span, cells)));
        }
        let geometry = &mut self.equipment.geometry;
        for (span, cells) in all {
            let message = match geometry.add_line(cells) {
                Ok(()) => continue,
                Err(LineError::TooShort) => "a line needs two cells or more".into(),
                Err(LineError::Repeats(cell)) => {
                    format!("this line comes to `{}` a second time", geometry.name(cell))
                }
                Err(LineError::Crowded) => {
                    let message = format!(
                        "too many lines meet here; {} can, beside those straight on a grid",
                        (Heading::LIMIT - 8) / 2
                    );
                    return Err(Diagnostic::error(Code::GameTooLarge, span, message));
                }
            };
            return Err(Diagnostic::error(Code::BadEquipment, span, message));
        }
        if !self.book.equipment.lines.is_empty() {
            geometry.finish_lines();
        }
        Ok(())
    }

    fn cells_of_lines(&self, line: &Spanned<LineDecl>) -> Built<Vec<Vec<Cell>>> {
        let geometry = &self.equipment.geometry;
        Ok(match &line.value {
            LineDecl::Path(parts) => vec![self.path(parts, Colour::default())?],
            LineDecl::Range(from, to) => {
                let ends = Cell::decode(self.value(from, None)?).zip(Cell::decode(self.value(to, None)?));
                vec![
                    ends.and_then(|(from, to)| geometry.range(from, to))
                        .ok_or_else(|| no_range(line.span))?,
                ]
            }
            LineDecl::Grid(turns) => {
                let is_listed = |&way: &Heading| {
                    (0..8).any(|turn| {
                        turns >> turn & 1 == 1 && geometry.turns_from_facing(Heading::UP, turn, way)
                    })
                };
                let lines =
                    geometry.headings().filter(|way| way.index() < 4).filter(is_listed).flat_map(|way| {
                        let starts = geometry
                            .cells()
                            .into_iter()
                            .filter(move |&it| geometry.ray(it, way.opposite()).next().is_none());
                        starts.map(move |start| {
                            Vec::from_iter([start].into_iter().chain(geometry.ray(start, way)))
                        })
                    });
                lines.filter(|cells| cells.len() > 1).collect()
            }
        })
    }

    /// A loop that stands alone is closed.
    fn path(&self, parts: &[PathPart], colour: Colour) -> Built<Vec<Cell>> {
        let mut cells = Vec::new();
        for part in parts {
            match part {
                PathPart::Cell(Spanned { span, value }) => {
                    cells.push(Cell::decode(self.value(value, Some(colour))?).ok_or_else(|| no_cell(*span))?)
                }
                PathPart::Track(zone) => {
                    let (name, tracks) =
                        (&self.book.equipment.zones[*zone].name, self.equipment.geometry.tracks());
                    for track in tracks
                        .iter()
                        .filter(|it| it.name == *name && it.colour.is_none_or(|owner| owner == colour))
                    {
                        cells.extend(
                            track
                                .cells
                                .iter()
                                .chain(track.cells.first().filter(|_| track.is_loop && parts.len() == 1)),
                        );
                    }
                }
            }
            self.fuel.spend(cells.len() as u32 / 16);
        }
        Ok(cells)
    }

    pub fn links(&mut self) -> Built<()> {
        for link in &self.book.equipment.links {
            let colours = Colour::first_n(self.book.colours.len());
            let by_colour: Vec<_> = colours.map(|colour| self.pairs(link, colour)).collect::<Built<_>>()?;
            self.equipment.zones[link.zone] =
                by_colour.iter().map(|pairs| pairs.iter().map(|&(from, _)| from).collect()).collect();
            let name = self.book.equipment.zones[link.zone].name.clone();
            self.equipment.links.push(Link { name, zone: link.zone, is_fork: link.is_fork, by_colour });
        }
        self.forks_can_be_reached()
    }

    fn pairs(&self, link: &LinkDecl, colour: Colour) -> Built<Vec<(Cell, Cell)>> {
        let mut pairs = Vec::new();
        // A colour that is only neutral has no tracks of its own, so a link that is written for all may miss it.
        let may_miss = colour.index() >= self.book.playable_colours;
        for Spanned { span, value: part } in link.parts.get(colour.index()).into_iter().flatten() {
            let before = pairs.len();
            match part {
                LinkPart::Join(from, to) => {
                    let (from, to) = (self.cells(from, Some(colour))?, self.cells(to, Some(colour))?);
                    let all = from.into_iter().flat_map(|from| to.into_iter().map(move |to| (from, to)));
                    pairs.extend(all.filter(|(from, to)| from != to).take(limits::LINKED_PAIRS + 1));
                }
                LinkPart::Path(parts) => match self.path(parts, colour) {
                    Err(_) if may_miss => {}
                    cells => pairs.extend(
                        cells?.windows(2).map(|pair| (pair[0], pair[1])).filter(|(from, to)| from != to),
                    ),
                },
            }
            if pairs.len() > limits::LINKED_PAIRS {
                let message = format!("a link can join at most {} pairs of cells", limits::LINKED_PAIRS);
                return Err(Diagnostic::error(Code::GameTooLarge, *span, message));
            } else if pairs.len() == before && !may_miss {
                let message =
                    format!("for {}, this leads from no cell to another", self.book.colours[colour.index()]);
                return Err(Diagnostic::error(Code::BadEquipment, *span, message)
                    .help("write a link as `FROM to TO`"));
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        Ok(pairs)
    }

    fn forks_can_be_reached(&self) -> Built<()> {
        let equipment = &self.equipment;
        let is_reached = |fork: &Link, colour: Colour| {
            let ends = equipment
                .links
                .iter()
                .filter(|it| it.zone != fork.zone)
                .flat_map(|it| &it.by_colour[colour.index()]);
            let known: Wide =
                ends.map(|&(_, to)| to).chain(equipment.route(colour).iter().copied()).collect();
            known.meets(equipment.zones[fork.zone][colour.index()])
        };
        for (fork, declared) in
            equipment.links.iter().zip(&self.book.equipment.links).filter(|(it, _)| it.is_fork)
        {
            if let Some(part) = declared.parts.iter().flatten().next()
                && !Colour::first_n(self.book.colours.len()).any(|colour| is_reached(fork, colour))
            {
                let message =
                    format!("the fork `{}` begins on no route, so no piece can follow it", fork.name);
                return Err(Diagnostic::error(Code::BrokenRoute, part.span, message));
            }
        }
        Ok(())
    }
}

pub(super) fn no_range(span: Span) -> Diagnostic {
    Diagnostic::error(Code::BadEquipment, span, "no track and no straight line joins these two cells")
}

fn no_cell(span: Span) -> Diagnostic {
    Diagnostic::error(Code::OffTheBoard, span, "this is no cell of the board")
}
