//! From terms to instructions: registers, labels, and the lists that instructions point into.

mod offers;
mod routines;
mod sets;
mod share;
mod values;

use bytecode::{
    Address, CellRelation, CommandSite, Fallback, Instruction, IntRegister, KindRows, MoveTable, Operand,
    PhraseCall, Rays, Scalar, SetRegister, Unit,
};
use core_board::{Bits, Value};
use rules_ir::ClauseId;
use terms::{Headings, Interned, Mask, Op, Rows, Term, Terms, Var};

use crate::passes::Optimiser;

/// The instructions of a routine that the bots count as no extra work.
const SHORT: usize = 16;

/// Stands for an address until that is known.
type JumpLabel = Address;

/// Where the value of a term is.
#[derive(Clone, Copy)]
enum Home {
    Int(Scalar),
    Set(Operand),
}

/// A term that is computed, or that a deferred block will compute.
#[derive(Clone, Copy)]
struct Available<'a> {
    term: Term<'a>,
    home: Home,
    deferred: Option<(IntRegister, JumpLabel)>,
}

/// What holds on every way to the present instruction.
#[derive(Clone)]
struct Live<'a> {
    /// The first free register for values, and for sets.
    registers: [usize; 2],
    available: Vec<Available<'a>>,
}

impl Default for Live<'_> {
    fn default() -> Self {
        Live {
            registers: [IntRegister::FIRST_FREE, SetRegister::FIRST_FREE].map(usize::from),
            available: Vec::new(),
        }
    }
}

pub(crate) struct Emitter<'t, 'a> {
    terms: &'t Terms<'a>,
    optimiser: &'t Optimiser<'t, 'a>,
    live: Live<'a>,
    /// The most registers that have been in use.
    peak: [usize; 2],
    /// The table whose action `afterwards` plays.
    table: Scalar,
    /// Whether to tell the profiler which clause is running, and which it was told last.
    marks: Option<Option<Option<ClauseId>>>,
    /// Whether this code mixes the conditions of several clauses, so that each term must say whose it is.
    is_mixed: bool,
    labels: Vec<Address>,
    code: Vec<Instruction>,
    clauses: Vec<ClauseId>,
    sets: Vec<Mask>,
    relations: Vec<Rows<'a>>,
    rays: Vec<Headings>,
    lookups: Vec<Interned<'a, [Value]>>,
    commands: Vec<CommandSite>,
    phrases: Vec<PhraseCall>,
    hand_overs: Vec<Fallback>,
    /// How many loops that keep something between rounds are open.
    loops: u8,
    tables: Vec<MoveTable>,
    /// For each `OfferKinds`: its tables, each with its origins and its relation.
    kind_rows: Vec<Vec<(u16, Mask, Rows<'a>)>>,
    pass: Option<JumpLabel>,
}

/// The index of an item in one of the unit's lists, to which it is added if it is new.
fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> u16 {
    let index = list.iter().position(|other| *other == item).unwrap_or(list.len());
    list.extend((index == list.len()).then_some(item));
    index as u16
}

impl<'t, 'a> Emitter<'t, 'a> {
    pub fn new(optimiser: &'t Optimiser<'t, 'a>, is_profiled: bool) -> Self {
        let table = Scalar::constant(0);
        let (live, peak, labels, code, clauses, relations, rays, lookups) = Default::default();
        let (commands, phrases, tables, kind_rows, pass) = Default::default();
        let (terms, marks, sets) = (optimiser.terms, is_profiled.then_some(None), vec![Mask::FULL]);
        Emitter {
            terms,
            optimiser,
            live,
            peak,
            table,
            marks,
            is_mixed: false,
            labels,
            code,
            clauses,
            sets,
            relations,
            rays,
            lookups,
            commands,
            phrases,
            hand_overs: Vec::new(),
            loops: 0,
            tables,
            kind_rows,
            pass,
        }
    }

    pub fn finish<const W: usize>(mut self) -> Unit<W> {
        let (geometry, at) =
            (&self.terms.rules.equipment.geometry, |label: JumpLabel| self.labels[label as usize]);
        self.code.iter_mut().filter_map(Instruction::address_mut).for_each(|to| *to = at(*to));
        let by_kind = |tables: &Vec<(u16, Mask, Rows)>| {
            let mut all =
                vec![KindRows { table: 0, rows: [[Bits::EMPTY; 64]; W] }; self.terms.rules.equipment.kinds];
            for &(table, origins, rows) in tables {
                let entry = &mut all[self.tables[usize::from(table)].piece.kind.index()];
                entry.table = table;
                origins
                    .into_iter()
                    .for_each(|at| entry.rows.as_flattened_mut()[at as usize] = rows[at as usize].resize());
            }
            all
        };
        Unit {
            effort: self
                .code
                .iter()
                .take_while(|it| !matches!(it, Instruction::Return(_)))
                .skip(SHORT)
                .count() as u32
                / 2,
            kind_rows: self.kind_rows.iter().map(by_kind).collect(),
            sets: Box::new(std::array::from_fn(|index| {
                self.sets.get(index).map_or(Bits::EMPTY, Mask::resize)
            })),
            relations: self.relations.iter().map(|rows| CellRelation::new(rows, geometry.extent())).collect(),
            rays: self.rays.iter().map(|it| Rays::new(geometry, it.each(), it.crosses_holes)).collect(),
            lookups: self.lookups.iter().map(|table| table.to_vec()).collect(),
            tables: self
                .tables
                .iter()
                .map(|&it| MoveTable { check: at(it.check), reactions: at(it.reactions), ..it })
                .collect(),
            pass: self.pass.map(at),
            code: self.code,
            clauses: self.clauses,
            commands: self.commands,
            phrases: self.phrases,
            hand_overs: self.hand_overs,
        }
    }

    fn push(&mut self, instruction: Instruction) {
        let clause = self.terms.clause.get();
        let leaves = matches!(
            instruction,
            Instruction::Return(_)
                | Instruction::ReturnIfOffered
                | Instruction::HandOver
                | Instruction::EndTurn
        );
        let running = (!leaves).then_some(clause);
        if self.marks.as_mut().is_some_and(|last| last.replace(running) != Some(running)) {
            self.code.push(Instruction::Mark(running.map(|clause| clause as u32)));
            self.clauses.push(clause);
        }
        // These run other code, which leaves its own marks.
        if matches!(instruction, Instruction::Do(..) | Instruction::Force(..)) {
            self.marks = self.marks.and(Some(None));
        }
        self.code.push(instruction);
        self.clauses.push(clause);
        // Every index into a list is smaller than the code is long, and must fit in 16 bits.
        if self.code.len() > usize::from(u16::MAX / 4) || self.sets.len() > 256 {
            self.terms.exhaust();
        }
    }

    fn label(&mut self) -> JumpLabel {
        self.labels.push(0);
        self.labels.len() as JumpLabel - 1
    }

    fn place(&mut self, label: JumpLabel) {
        self.labels[label as usize] = self.code.len() as Address;
        self.marks = self.marks.and(Some(None));
    }

    fn register(&mut self, sort: usize, count: usize) -> u8 {
        let index = self.live.registers[sort];
        (self.live.registers[sort], self.peak[sort]) = (index + 1, self.peak[sort].max(index + 1));
        if index + 1 >= count {
            self.terms.exhaust();
        }
        index as u8
    }

    fn int(&mut self) -> IntRegister {
        IntRegister(self.register(0, IntRegister::COUNT))
    }

    fn set(&mut self) -> SetRegister {
        SetRegister(self.register(1, SetRegister::COUNT))
    }

    /// Emits code whose registers and results are not kept.
    fn scoped<T>(&mut self, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.live.clone();
        let result = emit(self);
        self.live = outer;
        result
    }

    /// Emits code that can jump to its own end.
    fn skippable<T>(&mut self, emit: impl FnOnce(&mut Self, JumpLabel) -> T) -> T {
        let end = self.label();
        let result = self.scoped(|it| emit(it, end));
        self.place(end);
        result
    }

    /// Credits the instructions of a term to its clause.
    fn credited<T>(&mut self, term: Term<'a>, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.terms.clause.replace(if term.args.is_empty() || !self.is_mixed {
            self.terms.clause.get()
        } else {
            term.clause
        });
        let result = emit(self);
        self.terms.clause.set(outer);
        result
    }

    fn bind(&mut self, var: Var, value: Scalar) {
        self.live.available.retain(|it| !it.term.mentions(var));
        self.live.available.push(Available {
            term: self.terms.var(var),
            home: Home::Int(value),
            deferred: None,
        });
    }

    fn is_available(&self, term: Term<'a>) -> bool {
        self.live.available.iter().any(|it| it.term == term)
    }

    /// Where a term is, once the code that computes it has been emitted.
    fn home(&mut self, term: Term<'a>) -> Home {
        let is_it = |it: &&mut Available<'a>| {
            it.term == term
                || matches!(term.op, Op::Var(_)) && it.term.args.is_empty() && it.term.free == term.free
        };
        if let Some(found) = self.live.available.iter_mut().find(is_it) {
            let (home, deferred) = (found.home, found.deferred.take());
            if let Some((register, block)) = deferred {
                self.push(Instruction::Force(register, block));
            }
            return home;
        }
        let home = self.credited(term, |it| match term.ty.is_set() {
            _ if it.terms.is_exhausted() => Home::Set(Operand::EMPTY),
            true => Home::Set(it.compute_set(term)),
            false => Home::Int(it.compute(term)),
        });
        self.live.available.push(Available { term, home, deferred: None });
        home
    }

    fn scalar(&mut self, term: Term<'a>) -> Scalar {
        if let Home::Int(scalar) = self.home(term) { scalar } else { Scalar::constant(0) }
    }

    fn operand(&mut self, term: Term<'a>) -> Operand {
        if let Home::Set(operand) = self.home(term) { operand } else { Operand::EMPTY }
    }
}
