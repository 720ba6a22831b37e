//! Why an `ask` has no answer. It only explains, and changes nothing in play.

use core_board::{Bits, Cell, Register};
use game_state::{Bindings, Fuel, Obstacle, limits};
use rules_ir::{Expr, Offer, Reach, SetExpr, Slot, Verb};

use crate::{Evaluator, Proposal, Proposals, Status};

/// The search has fuel of its own, so that it cannot stop the game.
const MAX_WORK: u32 = 2_000;

impl<const W: usize> Evaluator<'_, W> {
    /// `found` are the proposals of `offer`, of which none is legal.
    pub(crate) fn obstacle(&self, offer: &Offer, found: &Proposals<W>, bindings: &Bindings<W>) -> Obstacle {
        let fuel = Fuel::default();
        fuel.spend(limits::WORK - MAX_WORK);
        let obstacle = Evaluator { fuel: &fuel, ..*self }.find_obstacle(offer, found, bindings);
        if fuel.is_spent() { Obstacle::Unknown } else { obstacle }
    }

    fn find_obstacle(&self, offer: &Offer, found: &Proposals<W>, bindings: &Bindings<W>) -> Obstacle {
        let forbid = |it: &Proposal<W>| if let Status::Forbidden(by) = it.status { Some(by) } else { None };
        if let Some(clause) = found.all.iter().find_map(forbid) {
            return Obstacle::Forbidden(clause);
        }
        if !found.all.is_empty() {
            let cells: Option<Bits<W, Cell>> =
                found.all.iter().map(|it| self.taken_target(offer, it)).collect();
            return cells.map_or(Obstacle::Condition, |cells| self.occupied(cells));
        }
        let usable = if offer.verb == Verb::Place { Register::WAITING } else { Register::STANDING };
        let has_piece = || self.board().pieces(usable).meets(self.set(&offer.subject, bindings).cast());
        match &offer.reach {
            _ if offer.verb != Verb::Choose && !has_piece() => Obstacle::NoPiece,
            Reach::To(cells) => self.occupied(self.if_all_were_empty(cells, bindings)),
            _ => Obstacle::Unknown,
        }
    }

    /// The target of a proposal that fails at `target is empty`.
    fn taken_target(&self, offer: &Offer, proposal: &Proposal<W>) -> Option<Cell> {
        let unmet = offer.conditions.iter().find(|it| proposal.status == Status::Unmet(it.span))?;
        let Expr::Member(cell, cells) = &unmet.value else { return None };
        let wants_empty = matches!(&**cells, SetExpr::Except(_, less) if **less == SetExpr::Occupied);
        proposal.choice.target.filter(|_| wants_empty && **cell == Expr::Slot(Slot::TARGET))
    }

    /// Of several cells, no one piece is the cause.
    fn occupied(&self, cells: Bits<W, Cell>) -> Obstacle {
        let only = cells.lowest().filter(|_| cells.len() == 1);
        match only.and_then(|cell| Some((cell, self.board().top(cell)?))) {
            Some((cell, piece)) => Obstacle::Occupied { cell, piece: self.board().piece(piece) },
            None => Obstacle::Unknown,
        }
    }

    /// Some cells, read as if `empty` were every cell.
    fn if_all_were_empty(&self, cells: &SetExpr, bindings: &Bindings<W>) -> Bits<W, Cell> {
        let read = |part| self.if_all_were_empty(part, bindings);
        match cells {
            SetExpr::Occupied => Bits::EMPTY,
            SetExpr::Except(all, less) if **less == SetExpr::Occupied => read(all),
            SetExpr::Except(all, less) => read(all) - self.set(less, bindings).cast(),
            SetExpr::Intersection(parts) => parts.iter().map(read).fold(Bits::FULL, |all, part| all & part),
            SetExpr::Union(parts) => parts.iter().map(read).fold(Bits::EMPTY, |all, part| all | part),
            _ => self.set(cells, bindings).cast(),
        }
    }
}
