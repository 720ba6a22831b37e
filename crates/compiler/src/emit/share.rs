//! Computes a costly term at most once: one that stands in several places, or in a loop that cannot change it.
//!
//! Its code becomes a deferred block, which runs when its value is first needed, and perhaps never.

use bytecode::Instruction;
use rustc_hash::{FxHashMap, FxHashSet};
use terms::{Op, Term};

use super::{Available, Emitter};
use crate::Pass;

/// A term that costs less is computed again, since asking for a deferred one has a cost too.
const WORTH_SHARING: u32 = 12;
/// The same for a term in a loop.
const WORTH_HOISTING: u32 = 3;

#[derive(Default)]
struct Uses<'a> {
    /// The inner terms first.
    order: Vec<Term<'a>>,
    counts: FxHashMap<Term<'a>, usize>,
    seen: FxHashSet<(Term<'a>, u64)>,
}

impl<'a> Emitter<'_, 'a> {
    /// `varying` has the variables that are not bound yet.
    pub(super) fn share(&mut self, roots: &[Term<'a>], varying: u64) {
        self.share_in(roots, varying, false);
    }

    pub(super) fn share_in(&mut self, roots: &[Term<'a>], varying: u64, is_loop: bool) {
        let mut uses = Uses::default();
        roots
            .iter()
            .filter(|_| self.optimiser.runs(Pass::Share))
            .for_each(|&root| self.count(root, varying, is_loop, &mut uses));
        for term in uses.order.into_iter().filter(|term| uses.counts.get(term) > Some(&1)) {
            self.credited(term, |it| it.defer(term));
        }
    }

    fn count(&self, term: Term<'a>, varying: u64, is_repeated: bool, uses: &mut Uses<'a>) {
        if term.cost < WORTH_HOISTING || self.is_available(term) {
            return;
        }
        if let (Op::Not | Op::When(_) | Op::Complement(_), &[inner]) = term.parts() {
            return self.count(inner, varying, is_repeated, uses);
        }
        let is_fixed = term.free & varying == 0 && !term.reads.meets(rules_ir::Dependencies::TRIED);
        let varying = if is_fixed { 0 } else { varying };
        if uses.seen.insert((term, varying)) {
            for (index, &arg) in term.args.iter().enumerate() {
                match index + 1 == term.args.len() {
                    true if term.op.changes_position() => {}
                    true if term.op.binds() != 0 => {
                        self.count(arg, varying | term.op.binds(), !matches!(term.op, Op::Let(_)), uses)
                    }
                    _ => self.count(arg, varying, is_repeated && !is_fixed, uses),
                }
            }
            uses.order.extend(is_fixed.then_some(term));
        }
        if is_fixed && (is_repeated || term.cost >= WORTH_SHARING) {
            *uses.counts.entry(term).or_default() += 1 + usize::from(is_repeated);
        }
    }

    fn defer(&mut self, term: Term<'a>) {
        let (link, block) = (self.int(), self.label());
        let outer = std::mem::replace(&mut self.peak, self.live.registers);
        let home = self.skippable(|it, end| {
            it.push(Instruction::Defer(link, end));
            it.place(block);
            (it.home(term), it.push(Instruction::EndDeferred(link))).0
        });
        // The block can run at any later time, so its registers stay taken.
        self.live.registers = self.peak;
        self.peak = [0, 1].map(|sort| self.peak[sort].max(outer[sort]));
        self.live.available.push(Available { term, home, deferred: Some((link, block)) });
    }
}

#[cfg(test)]
mod tests {
    use crate::Pass;
    use crate::fixture::condition;

    #[test]
    fn a_costly_term_in_two_places_is_computed_once() {
        let reach = "roam orthogonal from spot";
        let phrase = format!("count of (own in {reach}) > 1 or count of (empty in {reach}) is 3");
        assert_eq!(condition(&phrase, None).matches("Flood").count(), 1);
        assert!(condition(&phrase, Some(Pass::Share)).matches("Flood").count() > 1);
    }

    #[test]
    fn a_term_that_a_loop_cannot_change_stands_before_it() {
        let phrase =
            "any empty where count of (slide diagonal from it) is count of (roam orthogonal from spot)";
        let first =
            |code: String| code.split(' ').find(|name| ["Flood", "Jump"].contains(name)).map(String::from);
        assert_eq!(first(condition(phrase, None)).unwrap(), "Flood");
        assert_eq!(first(condition(phrase, Some(Pass::Share))).unwrap(), "Jump");
    }
}
