//! Instructions that offer the actions of tables, and mark the doubted ones.

use bytecode::{Instruction, MoveTable, Operand, Scalar};
use core_board::{Cell, Id, Piece, Player, Register};
use game_state::ActionKind;
use rules_ir::Arithmetic;
use terms::{Mask, Op, Term, TermType};
use translator::{Inputs, Offered};

use super::{Emitter, JumpLabel, index_in};
use crate::passes::TablePlan;

/// Whether a table's moves are likely to take a single instruction, which then needs no test for having no piece.
fn is_one_instruction(plan: &TablePlan) -> bool {
    plan.members.cost <= 7
}

impl<'a> Emitter<'_, 'a> {
    pub(super) fn tier(&mut self, tables: &[(TablePlan<'a>, bool)], actor: Player) {
        // A tier can be entered anew once checks have used the registers, so it takes nothing over from the one before.
        self.begin_routine();
        let mut roots: Vec<_> = tables.iter().map(|(plan, _)| plan.sources).collect();
        roots.dedup();
        let runs = || tables.chunk_by(|(one, _), (other, _)| one.doubted == other.doubted);
        roots.extend(
            tables.iter().map(|(plan, _)| plan.members).chain(runs().flat_map(|run| run[0].0.doubted)),
        );
        self.share(&roots, Inputs::SOURCE.bit());
        for run in runs() {
            let first = self.tables.len() as u16;
            self.offers(run, actor);
            // Finding the doubted actions is work done for the check.
            self.terms.clause.set(run[0].0.costliest_clause());
            self.is_mixed = false;
            self.doubt(first, run[0].0.doubted);
            self.is_mixed = true;
        }
    }

    fn doubt(&mut self, first: u16, doubted: [Term<'a>; 2]) {
        for (index, doubted) in doubted.into_iter().enumerate().filter(|(_, it)| *it != self.terms.empty()) {
            self.skippable(|it, end| {
                if doubted.cost > 0 {
                    it.push(Instruction::IfOffered(first, false, end));
                }
                let cells = it.narrowed(doubted, end);
                let (origins, members) =
                    if index == 0 { (cells, Operand::EMPTY) } else { (Operand::EMPTY, cells) };
                it.push(Instruction::Doubt { first, origins, members });
            });
        }
    }

    fn offers(&mut self, tables: &[(TablePlan<'a>, bool)], actor: Player) {
        let tables = self.offer_kinds(tables, actor);
        // Tables with the same pieces share the test for whether there are any.
        for group in tables.chunk_by(|(one, _), (other, _)| {
            one.sources == other.sources && one.offered.kind == ActionKind::Move
        }) {
            self.skippable(|it, end| {
                let first = &group[0].0;
                it.terms.clause.set(first.offered.clause);
                let origins =
                    (first.offered.kind == ActionKind::Move).then(|| it.narrowed(first.sources, end));
                if let Some(origins) = origins.filter(|_| group.len() > 1 || !is_one_instruction(first)) {
                    it.push(Instruction::IfAny(origins, false, end));
                }
                for (plan, may_repeat) in group {
                    it.add_table(plan, actor);
                    it.skippable(|it, end| it.offer(plan, origins, *may_repeat, end));
                }
            });
        }
    }

    fn add_table(&mut self, plan: &TablePlan<'a>, actor: Player) -> u16 {
        let (Offered { kind, piece, clause, .. }, promotion) = (&plan.offered, plan.promotion);
        let quiet = index_in(&mut self.sets, plan.quiet) as u8;
        self.table = Scalar::constant(self.tables.len() as i32);
        self.tables.push(MoveTable {
            quiet,
            kind: *kind,
            piece: *piece,
            promotion,
            actor,
            spend: plan.offered.env.spend.map(|spend| spend.index),
            check: 0,
            reactions: 0,
        });
        self.terms.clause.set(*clause);
        self.table.constant as u16
    }

    /// One instruction serves the first tables, as far as they differ only in their kinds and their rows. Gives the rest.
    fn offer_kinds<'p>(
        &mut self,
        tables: &'p [(TablePlan<'a>, bool)],
        actor: Player,
    ) -> &'p [(TablePlan<'a>, bool)] {
        let (t, mut shared, mut kinds) = (self.terms, None, 0);
        let parts: Vec<_> = tables
            .iter()
            .map_while(|(plan, may_repeat)| {
                let (origins, rows, targets) = plan.as_rows(t).filter(|_| !may_repeat)?;
                let (Piece { colour, kind }, before) = (plan.offered.piece, kinds);
                kinds |= 1u64 << kind.index();
                (kinds != before && *shared.get_or_insert((colour, targets)) == (colour, targets))
                    .then_some((plan, origins, rows))
            })
            .collect();
        // A profile should tell the clauses apart.
        let Some((colour, targets)) = shared.filter(|_| parts.len() > 2 && self.marks.is_none()) else {
            return tables;
        };
        let parts: Vec<_> = parts
            .into_iter()
            .map(|(plan, origins, rows)| (self.add_table(plan, actor), origins, rows))
            .collect();
        let (origins, targets) = (Register::of_colour(colour).tops().into(), self.operand(targets));
        self.push(Instruction::OfferKinds { by_kind: self.kind_rows.len() as u16, origins, targets });
        let rest = &tables[parts.len()..];
        self.kind_rows.push(parts);
        rest
    }

    fn offer(&mut self, plan: &TablePlan<'a>, origins: Option<Operand>, may_repeat: bool, end: JumpLabel) {
        let table = self.table.constant as u16;
        match (plan.offered.kind, origins) {
            (_, Some(origins)) => self.offer_moves(plan, origins, end),
            (kind, _) if kind.is_single() => {
                self.jump_if(plan.members, false, end);
                let members = self.fixed(Mask::only(0));
                self.push(Instruction::Offer { table, source: Scalar::constant(0), members });
            }
            (kind, _) => {
                let members = self.narrowed(plan.members, end);
                let source =
                    if kind == ActionKind::Place { self.scalar(plan.sources) } else { Scalar::constant(0) };
                self.push(Instruction::Offer { table, source, members });
            }
        }
        if may_repeat {
            self.push(Instruction::MayRepeat { table });
        }
    }

    /// One instruction serves all pieces if they only look up a row and slide.
    fn offer_moves(&mut self, plan: &TablePlan<'a>, origins: Operand, end: JumpLabel) {
        let (t, table, source) = (self.terms, self.table.constant as u16, plan.offered.source);
        let (own, general): (Vec<_>, Vec<_>) =
            t.split(Op::Intersection, plan.members).partition(|it| it.mentions(Inputs::SOURCE));
        let general = t.intersection(general);
        let targets = if general == t.everything(TermType::Cells) && !own.is_empty() {
            Operand::FULL
        } else {
            self.narrowed(general, end)
        };
        let row = own.iter().find_map(|it| {
            if let (Op::Row(rows), &[at]) = it.parts() { (at == source).then_some(rows) } else { None }
        });
        let slide = own.iter().find_map(|it| match it.parts() {
            (Op::Slide(headings), &[from, open])
                if from == t.single(source) && !open.mentions(Inputs::SOURCE) =>
            {
                Some((headings, open))
            }
            _ => None,
        });
        if let Some(instruction) = self.offer_ahead(&own, source, [origins, targets]) {
            return self.push(instruction);
        }
        if let (Some(rows), Some((headings, open)), 2) = (row, slide, own.len())
            && rows.iter().all(|row| row.len() <= 1)
        {
            // With one target for each origin, the cells on the way are known, and all origins are tested at once.
            let rays = t.tables.rays(headings);
            let reached = |cell: Cell| rows[cell.index()] & rays.all(cell.value());
            let passed = t.tables.relation(|cell| rays.between(cell.value(), reached(cell)));
            let blocked = t.make(Op::Image(t.tables.inverse(passed)), &[t.other_cells(open)]);
            let (free, relation) = (self.operand(t.other_cells(blocked)), t.tables.relation(reached));
            let (origins, relation) = (self.and(origins, free), index_in(&mut self.relations, relation));
            return self.push(Instruction::OfferRows { table, relation, origins, targets });
        }
        let relation = row.map(|rows| index_in(&mut self.relations, rows));
        let instruction = match (relation, slide, own.len() - usize::from(row.is_some())) {
            (Some(relation), None, 0) => Instruction::OfferRows { table, relation, origins, targets },
            (_, Some((headings, open)), 1) => Instruction::OfferSlides {
                table,
                relation,
                rays: index_in(&mut self.rays, headings),
                origins,
                open: self.operand(open),
                targets,
            },
            _ => {
                let own = t.intersection(own);
                self.share_in(&[own], Inputs::SOURCE.bit(), true);
                return self.each_of(origins, Inputs::SOURCE, own, |it, source, next| {
                    let own = it.narrowed(own, next);
                    let members = it.and(own, targets);
                    it.push(Instruction::Offer { table, source, members });
                });
            }
        };
        self.push(instruction);
    }

    /// The instruction for targets that are counted off from the origin, where the count is known only in play.
    fn offer_ahead(
        &mut self,
        factors: &[Term<'a>],
        source: Term<'a>,
        [origins, targets]: [Operand; 2],
    ) -> Option<Instruction> {
        let t = self.terms;
        let (fixed, varying): (Vec<Term>, Vec<Term>) =
            factors.iter().partition(|it| it.is_static() && it.free == source.free);
        let (&[only], mut given) = (varying.as_array()?, Vec::new());
        let (Op::Single, &[target]) = only.parts() else { return None };
        let (Op::Lookup(cells), &[sum]) = target.parts() else { return None };
        let (Op::Arithmetic(Arithmetic::Add), &[start, by]) = sum.parts() else { return None };
        let (Op::Lookup(numbers), &[at]) = start.parts() else { return None };
        (at == source && !by.mentions(Inputs::SOURCE)).then(|| {
            let fixed = t.intersection(fixed);
            let rows = t.tables.relation(|cell| {
                given.splice(.., [(source, cell.value())]);
                t.static_set(fixed, &mut given)
            });
            let (table, relation) = (self.table.constant as u16, index_in(&mut self.relations, rows));
            let lookups = [numbers, cells].map(|it| index_in(&mut self.lookups, it));
            Instruction::OfferAhead { table, relation, lookups, by: self.scalar(by), origins, targets }
        })
    }
}
