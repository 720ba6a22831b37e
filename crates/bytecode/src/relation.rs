use core_board::{Bits, Value, Wide, encode};

/// More shifts than this cost more than a look at each member's row.
const MOST_SHIFTS: usize = 12;

/// A relation between cells that no position changes, such as one step or one leap.
#[derive(Debug)]
pub struct CellRelation<const W: usize> {
    rows: Vec<Bits<W>>,
    /// Each distance in cell numbers, with the cells that are related to the cell so far on. Absent if there are many.
    shifts: Option<Vec<(i32, Bits<W>)>>,
    /// By cell: the rows that have it. Only where there are no shifts.
    columns: Vec<Bits<W>>,
}

impl<const W: usize> CellRelation<W> {
    pub fn new(rows: &[Wide<Value>], cells: usize) -> Self {
        let (mut shifts, mut columns) = (Vec::<(i32, Bits<W>)>::new(), vec![Bits::EMPTY; cells]);
        let mut rows: Vec<Bits<W>> = rows.iter().map(Bits::resize).collect();
        rows.resize(rows.len().max(64 * W), Bits::EMPTY);
        for (from, to) in
            (0..cells as Value).zip(&rows).flat_map(|(from, row)| row.into_iter().map(move |to| (from, to)))
        {
            columns[to as usize].insert(from);
            match shifts.iter().position(|&(by, _)| by == to - from) {
                Some(index) => shifts[index].1.insert(from),
                None if shifts.len() <= MOST_SHIFTS => shifts.push((to - from, Bits::only(from))),
                None => {}
            }
        }
        let can_shift =
            shifts.len() <= MOST_SHIFTS && shifts.iter().all(|(by, _)| (1..64).contains(&by.abs()));
        CellRelation {
            rows,
            shifts: can_shift.then_some(shifts),
            columns: if can_shift { Vec::new() } else { columns },
        }
    }

    #[inline(always)]
    pub fn row(&self, at: Value) -> Bits<W> {
        self.rows.get(at as usize).copied().unwrap_or(Bits::EMPTY)
    }

    /// A row for whatever a set can hold.
    #[inline(always)]
    pub fn rows(&self) -> &[Bits<W>] {
        &self.rows[..64 * W]
    }

    /// Those of `within` that some cell of `from` is related to.
    #[inline(always)]
    pub fn image(&self, from: Bits<W>, within: Bits<W>) -> Bits<W> {
        match &self.shifts {
            _ if within.is_empty() => within,
            _ if W == 1 && from.len() == 1 => self.row(encode(from.lowest())) & within,
            Some(shifts) => {
                shifts.iter().fold(Bits::EMPTY, |all, &(by, of)| all | (from & of).rotated(by)) & within
            }
            None => self.image_by_rows(from, within),
        }
    }

    /// Works from whichever side has fewer cells.
    fn image_by_rows(&self, from: Bits<W>, within: Bits<W>) -> Bits<W> {
        if from.len() <= within.len() {
            return from.into_iter().fold(Bits::EMPTY, |all, cell| all | self.row(cell)) & within;
        }
        within
            .into_iter()
            .filter(|&cell| self.columns.get(cell as usize).is_some_and(|rows| rows.meets(from)))
            .collect()
    }

    /// What one step or more reaches, going on only from `open` cells.
    pub fn flood(&self, from: Bits<W>, open: Bits<W>) -> Bits<W> {
        let (mut reached, mut edge) = (Bits::EMPTY, from);
        while !edge.is_empty() {
            let new = self.image(edge, Bits::FULL) - reached;
            (reached, edge) = (reached | new, new & open);
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_and_rows_give_one_image() {
        let set = |members: &[Value]| members.iter().copied().collect::<Bits<2>>();
        // Doubling has too many distances for shifts, and counting on has one.
        let [double, next] = [|cell| 2 * cell % 100, |cell| cell + 1].map(|to: fn(Value) -> Value| {
            CellRelation::<2>::new(&(0..99).map(|cell| Bits::only(to(cell))).collect::<Vec<_>>(), 100)
        });
        assert!(double.shifts.is_none() && next.shifts.is_some());
        assert_eq!(double.image(set(&[3, 40]), Bits::FULL), set(&[6, 80]));
        assert_eq!(double.image(set(&[3, 40, 41]), set(&[7, 80])), set(&[80]));
        assert_eq!(next.image(set(&[3, 63, 99]), Bits::FULL), set(&[4, 64]));
        assert_eq!(next.flood(set(&[62]), set(&[63, 64, 66])), set(&[63, 64, 65]));
    }
}
