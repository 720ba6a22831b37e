//! How each kind of piece moves, found by asking the interpreter about made-up positions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use interpreter::{Action, Cell, Colour, Game, Imagined, Kind, Piece};
use layout::Layout;

/// Diagrams of one kind on an open board: the usual one, and those of squares where it can do more.
const MAX_ORIGINS: usize = 3;
/// With more outcomes of the dice than this, only the first are tried.
const MAX_THROWS: usize = 20;
const DIRECTIONS: [(i32, i32); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// What one piece can do from one cell.
#[derive(Clone, Debug)]
pub struct Movement {
    pub piece: Piece,
    pub origin: Cell,
    /// Opponents that stand in its way.
    pub hurdles: Vec<(Piece, Cell)>,
    /// The empty cells to which it may go, each with the outcomes of the dice that take it there.
    pub moves: BTreeMap<Cell, BTreeSet<usize>>,
    /// The cells on which it could capture a piece by landing there, and the hurdles that it captures.
    pub captures: BTreeSet<Cell>,
}

/// For each kind that can move by itself, in the first colour that has it.
pub fn movements(game: &Game) -> Vec<Movement> {
    let mut all = Vec::new();
    for kind in Kind::first_n(game.rulebook().kinds.len()) {
        // A law that runs out of work once would do so at every probe.
        let Some(found) = Probe::new(game, kind).movements() else { break };
        all.extend(found.into_iter().filter(|it| !it.moves.is_empty() || !it.captures.is_empty()));
    }
    all
}

/// The outcomes of the dice that diagrams show. Dice that count apart have too many for one picture.
pub(crate) fn outcomes(game: &Game) -> Vec<usize> {
    match &game.equipment().dice {
        Some(dice) if dice.apart => vec![dice.outcomes.len() * 2 / 5],
        Some(dice) => (0..dice.outcomes.len().min(MAX_THROWS)).collect(),
        None => vec![0],
    }
}

struct Probe<'a> {
    game: &'a Game,
    piece: Piece,
    /// An opponent and a neutral piece, where the game has them.
    victims: Vec<Piece>,
    outcomes: Vec<usize>,
}

impl<'a> Probe<'a> {
    fn new(game: &'a Game, kind: Kind) -> Self {
        let equipment = game.equipment();
        let pieces = || equipment.pieces.iter().map(|&(piece, _)| piece);
        // A kind that exists only by promotion is not among the equipment's pieces.
        let piece =
            pieces().find(|it| it.kind == kind).unwrap_or(Piece { colour: equipment.colours[0], kind });
        let owner = |piece: &Piece| equipment.owner(piece.colour).map(|player| equipment.side(player));
        let team = owner(&piece).map(|player| player.team);
        let enemies = pieces().filter(|it| owner(it).is_some_and(|player| Some(player.team) != team));
        let enemy = enemies.max_by_key(|&it| (equipment.supply(it), Reverse(it.colour), it.kind));
        let neutral = pieces().find(|it| owner(it).is_none() && *it != piece);
        Probe { game, piece, victims: enemy.into_iter().chain(neutral).collect(), outcomes: outcomes(game) }
    }

    fn movements(&self) -> Option<Vec<Movement>> {
        let route = self.game.equipment().route(self.piece.colour);
        if !route.is_empty() {
            return Some(vec![self.movement(route[route.len() / 5], Vec::new())?]);
        }
        let origins = self.origins()?;
        let mut found =
            origins.iter().map(|&it| self.movement(it, Vec::new())).collect::<Option<Vec<_>>>()?;
        if let Some(usual) = found.first() {
            let hurdles = self.hurdles(usual)?;
            if !hurdles.is_empty() {
                found.push(self.movement(usual.origin, hurdles)?);
            }
        }
        Some(found)
    }

    fn actions(&self, origin: Cell, others: &[(Piece, Cell)]) -> Option<Vec<(usize, Cell, Vec<Cell>)>> {
        let setup: Vec<_> =
            [(self.piece, origin)].iter().chain(others).map(|&(it, at)| (it, Some(at))).collect();
        let mut actions = Vec::new();
        for &outcome in &self.outcomes {
            for Imagined { action, takes } in self.game.imagine(&setup, outcome)? {
                if let Action::Move { to, .. } = action {
                    actions.push((outcome, to, takes));
                }
            }
        }
        Some(actions)
    }

    fn movement(&self, origin: Cell, hurdles: Vec<(Piece, Cell)>) -> Option<Movement> {
        let cells: Vec<_> = self.game.equipment().geometry.cells().into_iter().collect();
        self.movement_among(origin, hurdles, &cells)
    }

    /// Tries a victim on each of `cells` in turn.
    fn movement_among(&self, origin: Cell, hurdles: Vec<(Piece, Cell)>, cells: &[Cell]) -> Option<Movement> {
        let is_free = |cell: Cell| cell != origin && hurdles.iter().all(|&(_, taken)| taken != cell);
        let (mut moves, mut captures) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeSet::new());
        for (outcome, to, takes) in self.actions(origin, &hurdles)? {
            captures.extend(takes);
            if is_free(to) {
                moves.entry(to).or_default().insert(outcome);
            }
        }
        for &cell in cells.iter().filter(|&&cell| is_free(cell)) {
            for &victim in self.victims.iter().filter(|victim| self.may_reach(victim.colour, cell)) {
                let actions = self.actions(origin, &[&hurdles[..], &[(victim, cell)]].concat())?;
                let lands = actions.iter().any(|(_, to, takes)| *to == cell && takes.contains(&cell));
                captures.extend(lands.then_some(cell));
            }
        }
        Some(Movement { piece: self.piece, origin, hurdles, moves, captures })
    }

    /// A piece whose colour has a route is only tried on that route.
    fn may_reach(&self, colour: Colour, cell: Cell) -> bool {
        let route = self.game.equipment().route(colour);
        route.is_empty() || route.contains(&cell)
    }

    /// The most central cell from which it moves, and then those that give it a move that would fit there too.
    fn origins(&self) -> Option<Vec<Cell>> {
        let geometry = &self.game.equipment().geometry;
        let mut cells: Vec<Cell> = geometry.cells().into_iter().collect();
        cells.sort_by_key(|&cell| match geometry.coordinates(cell).zip(geometry.grid()) {
            Some(((file, rank), size)) => {
                (2 * file - size.files - 1).abs() + (2 * rank - size.ranks - 1).abs()
            }
            None => i32::MAX,
        });
        // A painted cell is likely to have rules of its own, so the usual move is shown away from it.
        let layout = Layout::new(self.game.rules());
        let is_painted = |cell| layout.spot(cell).is_some_and(|spot| spot.paint.is_some());
        cells.sort_by_key(|&cell| {
            let mut beside = DIRECTIONS.iter().step_by(2).filter_map(|&offset| geometry.offset(cell, offset));
            (is_painted(cell), beside.any(is_painted))
        });
        let (mut origins, mut shown) = (Vec::new(), BTreeSet::new());
        for &cell in &cells {
            let targets: Vec<_> = self.actions(cell, &[])?.into_iter().map(|(_, to, _)| to).collect();
            let offsets = targets.iter().filter_map(|&to| {
                let ((file, rank), to) = (geometry.coordinates(cell)?, geometry.coordinates(to)?);
                Some((to.0 - file, to.1 - rank))
            });
            let is_wanted = origins.first().map_or(!targets.is_empty(), |&first| {
                let fits = |offset| geometry.offset(first, offset).is_some();
                offsets.clone().any(|offset| fits(offset) && !shown.contains(&offset))
            });
            if is_wanted && origins.len() < MAX_ORIGINS {
                origins.push(cell);
                shown.extend(offsets);
            }
        }
        Some(if origins.is_empty() { cells.into_iter().take(1).collect() } else { origins })
    }

    /// In each direction, an opponent whose presence lets it do something new, if there is a place for one.
    fn hurdles(&self, usual: &Movement) -> Option<Vec<(Piece, Cell)>> {
        let (geometry, mut hurdles) = (&self.game.equipment().geometry, Vec::new());
        for (&hurdle, (files, ranks)) in self.victims.first().into_iter().cycle().zip(DIRECTIONS) {
            let ray = (1..).map_while(|steps| geometry.offset(usual.origin, (files * steps, ranks * steps)));
            let ray: Vec<_> = ray.collect();
            for &cell in ray.iter().take(2).rev() {
                let with = self.movement_among(usual.origin, vec![(hurdle, cell)], &ray)?;
                if with.moves.keys().any(|to| !usual.moves.contains_key(to))
                    || !with.captures.is_subset(&usual.captures)
                {
                    hurdles.push((hurdle, cell));
                    break;
                }
            }
        }
        Some(hurdles)
    }
}
