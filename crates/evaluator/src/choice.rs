use core_board::{Board, Cell, CellSet, Kind, PieceId, Player};
use game_state::{Action, ActionKind, Bindings};
use rules_ir::ClauseId;

/// One action, with what its text leaves unsaid: the piece, the path, and the clause that offers it.
#[derive(Clone, Copy, Debug)]
pub struct Choice<const W: usize> {
    pub kind: ActionKind,
    pub piece: Option<PieceId>,
    pub target: Option<Cell>,
    pub passed: CellSet<W>,
    pub promotion: Option<Kind>,
    pub actor: Player,
    /// An `allow`, or the clause that asks.
    pub clause: ClauseId,
    pub is_answer: bool,
}

impl<const W: usize> Choice<W> {
    pub(crate) fn pass(actor: Player, clause: ClauseId, is_answer: bool) -> Self {
        let (kind, passed) = (ActionKind::Pass, CellSet::EMPTY);
        Choice { kind, piece: None, target: None, passed, promotion: None, actor, clause, is_answer }
    }

    /// `board` is the one on which it is offered.
    pub fn action(&self, board: &Board<W>) -> Action {
        let Some(piece) = self.piece else { return Action::Pass };
        match (board.cell(piece), self.target) {
            (Some(cell), _) if self.kind == ActionKind::Remove => Action::Remove { cell },
            (Some(from), Some(to)) => Action::Move { from, to, promotion: self.promotion },
            (Some(from), None) => Action::BearOff { from },
            (None, Some(to)) => Action::Place { kind: board.piece(piece).kind, to },
            (None, None) => Action::Pass,
        }
    }

    /// `outer`, with the words of an action speaking of this one.
    pub fn bind(&self, mut outer: Bindings<W>, board: &Board<W>) -> Bindings<W> {
        outer.bind_piece(self.piece, board);
        outer.bind_target(self.target, self.passed, board);
        outer
    }
}
