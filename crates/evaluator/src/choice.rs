use core_board::{Board, Cell, CellSet, Kind, PieceId, Player};
use game_state::{Action, ActionKind, Bindings, Detail, Spend};
use rules_ir::{Chosen, ClauseId, Slot};

/// One action, with what its text leaves unsaid: the piece, the path, and the clause that offers it.
#[derive(Clone, Copy, Debug)]
pub struct Choice<const W: usize> {
    pub kind: ActionKind,
    pub piece: Option<PieceId>,
    pub target: Option<Cell>,
    pub passed: CellSet<W>,
    pub promotion: Option<Kind>,
    pub detail: Detail,
    pub spend: Spend,
    pub actor: Player,
    /// An `allow`, or the clause that asks.
    pub clause: ClauseId,
    pub is_answer: bool,
}

impl<const W: usize> Choice<W> {
    pub(crate) fn pass(actor: Player, spend: Spend, clause: ClauseId, is_answer: bool) -> Self {
        let (kind, passed) = (ActionKind::Pass, CellSet::EMPTY);
        Choice {
            kind,
            piece: None,
            target: None,
            passed,
            promotion: None,
            detail: Detail::default(),
            spend,
            actor,
            clause,
            is_answer,
        }
    }

    /// `board` is the one on which it is offered.
    pub fn action(&self, board: &Board<W>) -> Action {
        let Some(piece) = self.piece else {
            return match (self.kind, self.target) {
                (ActionKind::Choose(chosen), _) => Action::Choose(chosen),
                (_, Some(cell)) => Action::Choose(Chosen::Cell(cell)),
                (_, None) => Action::Pass,
            };
        };
        match (board.cell(piece), self.target) {
            (Some(cell), _) if self.kind == ActionKind::Remove => Action::Remove { cell },
            (Some(from), Some(to)) => {
                Action::Move { from, to, promotion: self.promotion, detail: self.detail }
            }
            (Some(from), None) => Action::BearOff { from },
            (None, Some(to)) => Action::Place { kind: board.piece(piece).kind, to },
            (None, None) => Action::Pass,
        }
    }

    /// `outer`, with the words of an action speaking of this one.
    pub fn bind(&self, mut outer: Bindings<W>, board: &Board<W>) -> Bindings<W> {
        outer.bind_piece(self.piece, board);
        outer.bind_target(self.target, self.passed, board);
        if let ActionKind::Choose(chosen) = self.kind {
            outer[Slot::KIND] = chosen.code();
        }
        outer
    }
}
