//! Made-up positions, in which a rare case is common. The pieces are scattered over the cells that they
//! can get to.

use std::collections::{BTreeMap, BTreeSet};

use core_board::{Cell, Colour, Kind, Location, Piece, Player, Register, Wide};
use interpreter::{ActionKind, Game, Moment, Position, Proposed, Rng, Setup, Stage, TraceEvent};
use rules_ir::{ClauseId, Destination, Effect, Expr, Fate, Law, Node, Offer, Property, Reach, Slot, Verb};

use crate::conditions::is_local;

/// How many positions of real play are kept to scramble.
const MAX_BASES: usize = 24;

/// What all the play so far has covered, under any options.
#[derive(Default)]
pub(super) struct Coverage {
    pub scrambled_positions: u32,
    /// The kinds that were on the board, and those that began in the reserve.
    pub standing: BTreeSet<Kind>,
    pub waiting: BTreeSet<Kind>,
    /// Whether an effect puts pieces in a reserve.
    pub can_wait: bool,
    pub alike_sides: BTreeSet<(Colour, Colour)>,
    /// Whether every position of every choice of options was observed.
    pub is_exhaustive: bool,
}

pub(super) struct Scrambler {
    game: Game,
    bases: Vec<Setup>,
    /// The cells on which each sort of piece has stood, or to which an action of it was proposed.
    reach: BTreeMap<Piece, Wide>,
    /// The clauses that can put a piece where no proposal shows, and have not been seen to.
    unseen: BTreeSet<ClauseId>,
    has_piles: bool,
    /// Where a piece can go when it leaves the board.
    exits: Vec<Location>,
    can_enter: bool,
    can_change: bool,
}

impl Scrambler {
    pub fn new(game: &Game) -> Scrambler {
        let rules = game.rules();
        let laws = || rules.laws.iter().enumerate().filter(|(_, law)| !law.is_idle());
        let is_offered = |test: &dyn Fn(&Offer) -> bool| {
            laws().any(|(_, law)| matches!(law, Law::Allow(offer, _) if test(offer)))
                || rules.has_effect(|it| matches!(it, Effect::Ask(ask) if test(&ask.offer)))
        };
        let can_wait = rules.has_effect(|it| {
            matches!(
                it,
                Effect::Capture(_, Fate::Reserve | Fate::NamedReserve(_))
                    | Effect::Send(_, Destination::Reserve | Destination::NamedReserve(_))
            )
        });
        let can_go_out = rules
            .has_effect(|it| matches!(it, Effect::Capture(_, Fate::Out) | Effect::Send(_, Destination::Out)))
            || is_offered(&|it| {
                it.verb == Verb::Remove || it.verb == Verb::Move && it.reach == Reach::Nowhere
            });
        let is_indirect = |law: &Law| match law {
            Law::Allow(Offer { reach: Reach::To(cells), .. }, _) if !is_local(Node::Set(cells)) => true,
            Law::Promote { .. } => true,
            _ => law.effects().iter().any(|it| {
                matches!(
                    it,
                    Effect::Send(_, Destination::Cell(_))
                        | Effect::ChangeKind(..)
                        | Effect::ChangeColour(..)
                        | Effect::Ask(_)
                )
            }),
        };
        let mut reach: BTreeMap<_, Wide> = BTreeMap::new();
        for &(piece, at) in &game.equipment().pieces {
            if let Location::On(cell) = at {
                reach.entry(piece).or_default().insert(cell);
            }
        }
        Scrambler {
            game: game.clone(),
            bases: Vec::new(),
            reach,
            unseen: laws().filter(|(_, law)| is_indirect(law)).map(|(clause, _)| clause).collect(),
            has_piles: false,
            exits: [(can_wait, Location::Waiting), (can_go_out, Location::Out)]
                .into_iter()
                .filter(|it| it.0)
                .map(|it| it.1)
                .collect(),
            can_enter: is_offered(&|it| it.verb == Verb::Place)
                || rules.has_effect(|it| matches!(it, Effect::Send(_, Destination::Cell(_)))),
            can_change: !rules.promotions.is_empty()
                || rules.has_effect(|it| matches!(it, Effect::ChangeKind(..))),
        }
    }

    pub fn add_to(&self, coverage: &mut Coverage) {
        let waiting = self.game.equipment().pieces.iter().filter(|it| it.1 == Location::Waiting);
        coverage.waiting.extend(waiting.map(|it| it.0.kind));
        coverage.standing.extend(self.reach.keys().map(|piece| piece.kind));
        coverage.can_wait |= self.exits.contains(&Location::Waiting);
    }

    pub fn proposed(&mut self, action: Proposed, moment: &dyn Moment) {
        let (ActionKind::Move | ActionKind::Place) = action.kind else { return };
        let colour = Colour::decode(moment.value(&Expr::Slot(Slot::PIECE).property(Property::Colour)));
        let kind = action.promotion.or(Kind::decode(moment.value(&Expr::Slot(Slot::KIND))));
        if let (Some(colour), Some(kind), Some(cell)) =
            (colour, kind, Cell::decode(moment.value(&Expr::Slot(Slot::TARGET))))
        {
            self.reach.entry(Piece { colour, kind }).or_default().insert(cell);
            action.promoted_by.into_iter().for_each(|clause| _ = self.unseen.remove(&clause));
        }
    }

    pub fn reached(&mut self, position: &Position) {
        for entry in position.trace() {
            match entry.event {
                TraceEvent::Sent { piece, to: Location::On(cell), .. }
                | TraceEvent::Changed { into: piece, at: Location::On(cell), .. } => {
                    self.reach.entry(piece).or_default().insert(cell)
                }
                TraceEvent::Changed { .. } | TraceEvent::Asked { .. } => {}
                _ => continue,
            }
            self.unseen.remove(&entry.clause);
        }
    }

    /// Keeps some positions of real play, for their variables and for the pieces that are in them.
    pub fn offer_base(&mut self, position: &Position, rng: &mut Rng) {
        if position.stage() == Stage::Over || !self.bases.is_empty() && rng.u32(..16) != 0 {
            return;
        }
        let setup = position.setup();
        self.has_piles |= !setup.state.board.pieces(Register::COVERED).is_empty();
        match self.bases.len() {
            _ if setup.state.mid_turn || !setup.suspended.is_empty() => {}
            MAX_BASES => self.bases[rng.usize(1..MAX_BASES)] = setup,
            _ => self.bases.push(setup),
        }
    }

    /// The start of some player's turn.
    pub fn scramble(&self, rng: &mut Rng) -> Option<Setup> {
        let (mut setup, rules) = (rng.choice(&self.bases)?.clone(), self.game.rules());
        let state = &mut setup.state;
        // Some keep all their pieces and some very few, since both crowds and endings have their rules.
        let (kept, moved) = (rng.choice([1.0, 1.0, 0.6, 0.25, 0.08])?, rng.choice([0.3, 1.0])?);
        let mut pieces: Vec<_> = state.board.pieces(Register::IN_GAME).into_iter().collect();
        rng.shuffle(&mut pieces);
        for id in pieces {
            let is_standing = state.board.cell(id).is_some();
            if rng.f32() > kept
                && let Some(&exit) = rng.choice(&self.exits)
            {
                state.send(&rules.variables, id, exit);
            } else if rng.f32() < moved && (is_standing || self.can_enter && rng.f32() < kept * 0.6) {
                if self.can_change && rng.u32(..12) == 0 {
                    let looks = Piece {
                        kind: Kind::new(rng.usize(..rules.equipment.kinds)),
                        ..state.board.piece(id)
                    };
                    if !self.cells_of(looks).is_empty() {
                        state.board.change(id, looks);
                    }
                }
                let (cells, may_pile) =
                    (self.cells_of(state.board.piece(id)), self.has_piles && rng.u32(..4) == 0);
                let free = if may_pile { cells } else { cells - state.board.cells(Register::OCCUPIED) };
                if let Some(cell) = free.select(rng.usize(..free.len().max(1))) {
                    state.send(&rules.variables, id, Location::On(cell));
                }
            }
        }
        state.turn = Player::new(rng.usize(..rules.equipment.players.len()));
        (state.to_act, state.places) = (state.turn, Default::default());
        Some(setup)
    }

    fn cells_of(&self, piece: Piece) -> Wide {
        match self.unseen.is_empty() {
            true => self.reach.get(&piece).copied().unwrap_or_default(),
            false => *self.game.equipment().geometry.cells(),
        }
    }
}
