//! Where a piece can move with any of several throws, as one table.

use core_board::{Bits, Board, Id};
use rules_check::Verb;

use super::lane::Way;
use super::mask::Product;
use crate::action::Form;
use crate::judge::Judge;

/// Words in one table. Past it, asking throw by throw is no great loss.
const WORDS: usize = 1 << 13;

#[derive(Debug)]
pub(crate) struct Range<const W: usize> {
    kinds: usize,
    /// By colour and kind: the cells that are open, and the targets by origin.
    tables: Vec<Option<(Product<W>, Vec<Bits<W>>)>>,
}

impl<const W: usize> Range<W> {
    /// `None` unless the lanes of one piece differ in nothing but their tables.
    #[cold]
    pub fn new(judge: &Judge<W>, verb: Verb, throws: &[i32]) -> Option<Self> {
        let (rules, colours) = (judge.rules?, &judge.equipment.colours);
        let size = (*colours.iter().max()? as usize + 1) * rules.equipment.kinds;
        let mut tables = vec![None; size];
        // Whoever asks moves a neutral piece, so the answer is not the piece's alone.
        let is_owned = colours.iter().all(|&colour| judge.equipment.owner(colour) >= 0);
        if verb != Verb::Move || !is_owned || size * judge.equipment.geometry.extent() * W > WORDS {
            return None;
        }
        for (&colour, &throw) in colours.iter().flat_map(|colour| throws.iter().map(move |it| (colour, it))) {
            let plan = rules.plan(judge.equipment.owner(colour), throw).filter(|plan| plan.is_whole)?;
            for lane in plan.lanes.iter().filter(|lane| lane.colour == colour && lane.counts_for(verb, false))
            {
                let open =
                    lane.quick_open.filter(|_| lane.form == Form::Move && matches!(lane.way, Way::Clear))?;
                let place = &mut tables[colour as usize * rules.equipment.kinds + lane.kind as usize];
                let (known, table) = place.get_or_insert_with(|| (open, lane.table.clone()));
                (*known == open).then_some(())?;
                table.iter_mut().zip(&lane.table).for_each(|(all, &targets)| *all |= targets);
            }
        }
        Some(Range { kinds: rules.equipment.kinds, tables })
    }

    #[inline(always)]
    pub fn can_move(&self, piece: Id, board: &Board<W>) -> bool {
        let (origin, index) =
            (board.cell(piece), board.colour(piece) as usize * self.kinds + board.kind(piece) as usize);
        let Some(Some((open, table))) = self.tables.get(index) else { return false };
        table.get(origin as usize).is_some_and(|targets| targets.meets(open.members(board)))
            & (board.top(origin) == piece)
    }
}
