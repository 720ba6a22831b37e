use core_board::{Board, Cell, CellSet, Id, NOTHING, PieceId, Player, Value, encode};
use rules_ir::Slot;

/// What `piece`, `target`, `it` and their like mean at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bindings<const W: usize> {
    pub slots: [Value; Slot::COUNT],
    pub passed: CellSet<W>,
}

impl<const W: usize> Bindings<W> {
    pub const NONE: Self = Bindings { slots: [NOTHING; Slot::COUNT], passed: CellSet::EMPTY };

    pub fn new(player: Player, throw: i32) -> Self {
        let mut bindings = Self::NONE;
        (bindings[Slot::PLAYER], bindings[Slot::THROW], bindings[Slot::SPENT]) = (player.value(), throw, 0);
        bindings
    }

    pub fn spending(player: Player, spend: crate::Spend) -> Self {
        let mut bindings = Self::new(player, spend.throw);
        bindings[Slot::SPENT] = spend.count.into();
        bindings
    }

    /// These words without those of any loop.
    pub fn outside_loops(mut self) -> Self {
        self.slots[usize::from(Slot::binder(0).0)..].fill(NOTHING);
        self
    }

    pub fn with(mut self, slot: Slot, value: Value) -> Self {
        self[slot] = value;
        self
    }

    /// Whose side the phrases are read from.
    pub fn player(&self) -> Player {
        Player::from_value(self[Slot::PLAYER])
    }

    /// Binds `piece`, with its `origin` and its kind.
    pub fn bind_piece(&mut self, piece: Option<PieceId>, board: &Board<W>) {
        self[Slot::PIECE] = encode(piece);
        self[Slot::ORIGIN] = encode(piece.and_then(|piece| board.cell(piece)));
        self[Slot::KIND] = encode(piece.map(|piece| board.piece(piece).kind));
    }

    /// Binds `target`, with its `occupant` and the way there.
    pub fn bind_target(&mut self, target: Option<Cell>, passed: CellSet<W>, board: &Board<W>) {
        self[Slot::TARGET] = encode(target);
        self[Slot::OCCUPANT] = encode(target.and_then(|target| board.top(target)));
        self.passed = passed;
    }
}

impl<const W: usize> std::ops::Index<Slot> for Bindings<W> {
    type Output = Value;

    fn index(&self, slot: Slot) -> &Value {
        &self.slots[usize::from(slot.0)]
    }
}

impl<const W: usize> std::ops::IndexMut<Slot> for Bindings<W> {
    fn index_mut(&mut self, slot: Slot) -> &mut Value {
        &mut self.slots[usize::from(slot.0)]
    }
}
