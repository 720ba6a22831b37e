//! Finds what the law only counts: move numbers, clocks and repetitions.
//!
//! A *counter* is a number that nothing reads but its own `set` and the measures. A *clock* is a number that is only
//! increased or reset by constants, and otherwise read only as `CLOCK >= LIMIT` in a `draw when`. So a higher clock
//! can only add draws. `repetitions` is treated likewise if it is read only in that way.

use game_state::ActiveRules;
use interpreter::Omitted;
use rules_ir::{Arithmetic, Comparison, Effect, Event, Expr, Law, Lifetime, Node, Order, Type, Variable};

/// A count that can only draw the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DrawCount {
    /// Below this it draws no game.
    pub limit: i32,
    /// From this on it draws the game at the start of any turn.
    pub certain_limit: Option<i32>,
    /// Whether it can be reset in a turn in which nobody acts.
    pub resets_in_idle_turns: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    pub name: String,
    pub variable: usize,
    pub count: DrawCount,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Counts {
    /// What cannot change play at all.
    pub unread: Omitted,
    pub clocks: Vec<Clock>,
    pub repetitions: Option<DrawCount>,
    /// Whether each clause that resets a clock also forgets the positions.
    pub resets_forget: bool,
}

impl Counts {
    pub fn of(rules: &ActiveRules) -> Counts {
        let is_repetitions = |expr: &Expr| *expr == Expr::Repetitions;
        let forgets = |law: &Law| law.effects().contains(&Effect::Order(Order::ForgetPositions));
        let repetition_reads = laws(rules).map(|law| reads_in_law(law, &is_repetitions)).sum();
        let mut counts = Counts {
            unread: Omitted { counters: 0, clocks: 0, history: repetition_reads == 0 },
            clocks: Vec::new(),
            repetitions: draw_count(rules, &is_repetitions, repetition_reads, &forgets),
            resets_forget: true,
        };
        let is_number = |it: &&Variable| it.ty == Type::Number && it.sets() == 0;
        for declared in rules.book.variables.iter().filter(is_number) {
            let indices = indices(rules, declared);
            let is_read = |expr: &Expr| matches!(expr, Expr::Variable(it) | Expr::PlayerVariable(it, _) if indices.contains(it));
            let is_harmless = |effect: &&Effect| match effect {
                Effect::Set(index, ..) => indices.contains(index),
                other => matches!(other, Effect::Measure(..)),
            };
            let mut reads: usize = laws(rules).map(|law| reads_in_law(law, &is_read)).sum();
            for effect in laws(rules).flat_map(Law::effects).filter(is_harmless) {
                effect.each_phrase(&mut |phrase| reads -= reads_in(phrase, &is_read));
            }
            let index = declared.index;
            let resets = |law: &Law| {
                law.effects()
                    .iter()
                    .any(|it| matches!(it, Effect::Set(own, _, Expr::Const(_)) if *own == index))
            };
            if reads == 0 {
                indices.for_each(|index| counts.unread.counters |= 1 << index);
            } else if declared.lifetime == Lifetime::Game
                && laws(rules).flat_map(Law::effects).all(|effect| keeps_a_clock(effect, index))
                && let Some(count) = draw_count(rules, &is_read, reads, &resets)
            {
                counts.resets_forget &= laws(rules).all(|law| !resets(law) || forgets_at_once(law));
                counts.clocks.push(Clock { name: declared.name.clone(), variable: index, count });
            }
        }
        counts
    }

    /// Leaves out what is unread, and perhaps the clocks and the positions that are remembered for a draw.
    pub fn omitting(&self, clocks: bool, history: bool) -> Omitted {
        let bits = self.clocks.iter().filter(|_| clocks).map(|clock| 1_u64 << clock.variable);
        Omitted {
            counters: self.unread.counters,
            clocks: bits.sum(),
            history: self.unread.history || history && self.repetitions.is_some(),
        }
    }
}

fn laws(rules: &ActiveRules) -> impl Iterator<Item = &Law> {
    rules.laws.iter().filter(|law| !law.is_idle())
}

/// A variable that is kept per player has all the indices up to that of the next variable.
fn indices(rules: &ActiveRules, declared: &Variable) -> std::ops::Range<usize> {
    let starts = rules.book.variables.iter().filter(|it| it.sets() == 0).map(|it| it.index);
    let next = starts.filter(|&start| start > declared.index).min();
    declared.index..next.unwrap_or(rules.variables.initial.len())
}

fn reads_in(phrase: Node, is_read: &dyn Fn(&Expr) -> bool) -> usize {
    let mut reads = 0;
    phrase.each_descendant(&mut |node| reads += usize::from(matches!(node, Node::Expr(it) if is_read(it))));
    reads
}

fn reads_in_law(law: &Law, is_read: &dyn Fn(&Expr) -> bool) -> usize {
    let mut reads = 0;
    law.each_phrase(&mut |phrase| reads += reads_in(phrase, is_read));
    reads
}

/// Whether an effect leaves a variable alone, or increases or resets it by a constant that is not negative.
fn keeps_a_clock(effect: &Effect, variable: usize) -> bool {
    let adds = |own: &Expr, step: &Expr| *own == Expr::Variable(variable) && step.constant() >= Some(0);
    match effect {
        Effect::Set(index, _, value) if *index == variable => match value {
            Expr::Arithmetic(Arithmetic::Add, left, right) => adds(left, right) || adds(right, left),
            other => other.constant() >= Some(0),
        },
        Effect::AskThrow(ask) => ask.first != variable,
        _ => true,
    }
}

/// Whether `forget positions` comes with no effect before it that could end or suspend the clause.
fn forgets_at_once(law: &Law) -> bool {
    let first_other = law.effects().iter().find(|effect| !matches!(effect, Effect::Set(..)));
    first_other == Some(&Effect::Order(Order::ForgetPositions))
}

/// Nothing unless each of the `reads` of a count is a lower bound on it in a `draw when`.
fn draw_count(
    rules: &ActiveRules,
    is_read: &dyn Fn(&Expr) -> bool,
    reads: usize,
    resets: &dyn Fn(&Law) -> bool,
) -> Option<DrawCount> {
    let mut limits = Vec::new();
    for law in laws(rules) {
        if let Law::DrawWhen(condition) = law {
            lower_bounds(condition, true, is_read, &mut limits);
        }
    }
    Some(DrawCount {
        limit: limits.iter().map(|&(limit, _)| limit).min().filter(|_| limits.len() == reads)?,
        certain_limit: limits.iter().filter(|&&(_, suffices)| suffices).map(|&(limit, _)| limit).min(),
        resets_in_idle_turns: laws(rules).any(|law| resets(law) && runs_in_idle_turns(rules, law)),
    })
}

/// Lists each `COUNT >= LIMIT` that only `and` and `or` lie above, with whether it `suffices` for the whole.
fn lower_bounds(
    condition: &Expr,
    suffices: bool,
    is_read: &dyn Fn(&Expr) -> bool,
    limits: &mut Vec<(i32, bool)>,
) {
    let (count, limit, margin) = match condition {
        Expr::And(parts) | Expr::Or(parts) => {
            let suffices = suffices && matches!(condition, Expr::Or(_));
            return parts.iter().for_each(|part| lower_bounds(part, suffices, is_read, limits));
        }
        Expr::Compare(Comparison::AtLeast, count, limit)
        | Expr::Compare(Comparison::AtMost, limit, count) => (count, limit, 0),
        Expr::Compare(Comparison::Greater, count, limit) | Expr::Compare(Comparison::Less, limit, count) => {
            (count, limit, 1)
        }
        _ => return,
    };
    let limit = limit.constant().filter(|_| is_read(count));
    limits.extend(limit.map(|limit| (limit.saturating_add(margin), suffices)));
}

fn runs_in_idle_turns(rules: &ActiveRules, law: &Law) -> bool {
    let needs_no_action = |law: &Law| {
        matches!(law, Law::React { event: Event::Stuck | Event::BeforeTurn | Event::AfterTurn, .. })
    };
    let idle_effects = || laws(rules).filter(|law| needs_no_action(law)).flat_map(Law::effects);
    needs_no_action(law)
        || matches!(law, Law::React { event: Event::AfterCapture | Event::AfterArrival, .. })
            && idle_effects().any(|effect| effect.sets_off().is_some())
}
