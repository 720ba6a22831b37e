use core_board::{Bits, Kind, Piece, Player, Value};
use game_state::{ActionKind, Site};
use rules_ir::{ClauseId, Event, Fate, Order, Phrase, PieceNumber, Slot};

use crate::{Address, CellRelation, Instruction, Operand, Rays, Scalar};

/// One part of the law, compiled for one player and perhaps one throw. It begins at address 0.
#[derive(Debug)]
pub struct Unit<const W: usize> {
    pub code: Vec<Instruction>,
    /// The work that its first routine takes beyond a short one, apart from its loops. It is in steps of fuel.
    pub effort: u32,
    /// As many as an [`Operand`] can name, so that none needs a bounds check.
    pub sets: Box<[Bits<W>; 256]>,
    pub relations: Vec<CellRelation<W>>,
    pub tables: Vec<MoveTable>,
    /// Each has an entry for every kind.
    pub kind_rows: Vec<Vec<KindRows<W>>>,
    /// In a unit that finds choices: the routine that offers a pass, once the others are known.
    pub pass: Option<Address>,
    pub rays: Vec<Rays<W>>,
    pub lookups: Vec<Vec<Value>>,
    pub commands: Vec<CommandSite>,
    pub phrases: Vec<PhraseCall>,
    /// Why it may come to an [`Instruction::HandOver`].
    pub hand_overs: Vec<Fallback>,
    /// By address: the clause that the instruction comes from.
    pub clauses: Vec<ClauseId>,
}

/// The actions that one clause offers to one sort of piece.
///
/// An action is a *source* and a *member*. They are a move's origin and target, a placed piece and its target, and
/// 0 and the cell that is chosen, or from which a piece is removed or borne off.
#[derive(Clone, Copy, Debug)]
pub struct MoveTable {
    pub kind: ActionKind,
    pub piece: Piece,
    pub promotion: Option<Kind>,
    pub actor: Player,
    /// If it spends dice: which of the ways to spend the present hand.
    pub spend: Option<u8>,
    /// The routine that says whether a doubted action is legal.
    pub check: Address,
    /// The routine that runs once the piece has moved. Tables with equal effects share one.
    pub reactions: Address,
    /// An index into [`Unit::sets`]. If the target is one of these and is empty, the reactions set only what is
    /// remembered for one turn, so they need not run if the turn then ends.
    pub quiet: u8,
}

/// The table of one kind, and its targets from each cell.
#[derive(Clone, Debug)]
pub struct KindRows<const W: usize> {
    pub table: u16,
    pub rows: [[Bits<W>; 64]; W],
}

/// An effect, or a step towards one. Its comment names the operands of [`Instruction::Do`] that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// A value, and the player whose copy of the variable gets it.
    Set(usize),
    /// The members.
    SetMembers(usize),
    /// Pieces, and a value.
    SetOfPieces(PieceNumber),
    /// A value.
    SetThrow,
    /// The cells that an event passes on to later ones as `passed`.
    SetPassed,
    /// Pieces.
    Capture(Fate),
    /// Pieces, and a cell.
    SendTo,
    /// Pieces.
    SendOff(Fate),
    Raise,
    /// Pieces, and a kind or a colour.
    ChangeKind,
    ChangeColour,
    /// A player.
    Ask,
    AskThrow,
    /// A player.
    GiveTurn,
    /// What it goes through, and how many loops of its clause it lies in. The later commands are its body.
    Loop(LoopKind),
    /// A value, which [`Command::Rank`] then ranks by.
    Score(Player),
    Rank,
    Count(usize),
    /// A value.
    Highest(usize),
    Order(Order),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoopKind {
    Cells,
    Pieces,
    /// Those of some pieces that stand on one cell.
    Stack,
    /// The bits of a value.
    Players,
    Times,
    /// It keeps nothing between rounds, and its command only counts one as work.
    While,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CommandSite {
    pub command: Command,
    pub event: Event,
    pub site: Site,
    /// From whose side the clause is read.
    pub player: Player,
}

/// A phrase that is left to the evaluator, and where to find the words that it reads.
#[derive(Clone, Debug)]
pub struct PhraseCall {
    pub phrase: Phrase,
    pub slots: Vec<(Slot, Scalar)>,
    pub passed: Operand,
    pub fallback: Fallback,
}

impl<const W: usize> Unit<W> {
    /// Checking an action from inside that routine is slow, so one legal action is best found before it runs.
    pub fn pass_reads_choices(&self) -> bool {
        let routine = self.pass.into_iter().flat_map(|pass| &self.code[pass as usize..]);
        let mut routine = routine.take_while(|it| !matches!(it, Instruction::Return(_)));
        routine.any(|it| matches!(it, Instruction::AnyChoice { .. }))
    }
}

/// A clause that is not compiled, in whole or in part, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fallback {
    pub clause: ClauseId,
    pub reason: &'static str,
}

/// The first entry of a table is for `nothing` and all below it, and the last for all that is too large.
#[inline(always)]
pub fn look_up(table: &[Value], at: Value) -> Value {
    table[(at.saturating_add(1).max(0) as usize).min(table.len() - 1)]
}
