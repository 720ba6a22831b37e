//! A unit as text.

use std::fmt::{Debug, Formatter, Result};

use core_board::{Piece, Register};
use rules_ir::ClauseId;

use crate::{Instruction, IntRegister, MoveTable, Operand, Scalar, SetRegister, Unit};

impl<const W: usize> Unit<W> {
    /// The tables, and then one line for each instruction, under the name of its routine. `cite` of each new clause
    /// stands beside it.
    pub fn listing(&self, cite: &dyn Fn(ClauseId) -> String, name: &dyn Fn(Piece) -> String) -> String {
        let table = |(index, it): (usize, &MoveTable)| {
            let piece = if it.kind.has_piece() { format!(" {}", name(it.piece)) } else { String::new() };
            let promoted = it.promotion.map(|kind| format!(" as {}", name(Piece { kind, ..it.piece })));
            format!("  table {index}: {:?}{piece}{}", it.kind, promoted.unwrap_or_default())
        };
        let mut lines: Vec<_> = self.tables.iter().enumerate().map(table).collect();
        for (address, instruction) in (0..).zip(&self.code) {
            let tables = |entry: fn(&MoveTable) -> u32| -> Vec<_> {
                (0..self.tables.len())
                    .filter(|&table| address > 0 && entry(&self.tables[table]) == address)
                    .collect()
            };
            for (what, tables) in
                [("check", tables(|table| table.check)), ("reactions", tables(|table| table.reactions))]
            {
                lines.extend((!tables.is_empty()).then(|| format!("  {what} of tables {tables:?}:")));
            }
            lines.extend((self.pass == Some(address)).then(|| "  pass:".into()));
            let text = match instruction {
                Instruction::Do(index, set, a, b) => {
                    format!("{:?}({set:?}, {a:?}, {b:?})", self.commands[*index as usize].command)
                }
                other => format!("{other:?}"),
            };
            let (index, line) = (address as usize, format!("{address:6}  {text}"));
            let is_new = index == 0 || self.clauses[index - 1] != self.clauses[index];
            lines.push(if is_new { format!("{line:88}  {}", cite(self.clauses[index])) } else { line });
        }
        lines.join("\n")
    }
}

impl Debug for IntRegister {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let names = [
            "0", "", "piece", "origin", "target", "occupant", "kind", "captured", "table", "source", "member",
        ];
        match names.get(usize::from(self.0)) {
            Some(name) => f.write_str(name),
            None => write!(f, "r{}", self.0),
        }
    }
}

impl Debug for SetRegister {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if *self == SetRegister::PASSED { f.write_str("passed") } else { write!(f, "s{}", self.0) }
    }
}

impl Debug for Scalar {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if self.register == IntRegister::ZERO { self.constant.fmt(f) } else { self.register.fmt(f) }
    }
}

impl Debug for Operand {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut parts: Vec<_> =
            self.board.iter().filter(|&&it| it != Register::FULL).map(|it| format!("{it:?}")).collect();
        parts.extend((self.register != SetRegister::FULL).then(|| format!("{:?}", self.register)));
        parts.extend((self.constant != 0).then(|| format!("k{}", self.constant)));
        parts.extend((self.less != Register::EMPTY).then(|| format!("!{:?}", self.less)));
        f.write_str(&if *self == Operand::EMPTY {
            "none".into()
        } else if parts.is_empty() {
            "all".into()
        } else {
            parts.join("&")
        })
    }
}
