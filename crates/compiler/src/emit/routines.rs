//! Instructions for whole routines: finding the choices, checking one, and reacting to an event.

use bytecode::{Command, CommandSite, Fallback, Instruction, IntRegister, LoopKind, Scalar};
use core_board::Player;
use rules_ir::{Arithmetic, ClauseId, Event, Order};
use terms::{Op, Term, TermType};
use translator::{EffectStep, Reaction};

use super::{Available, Emitter, Home, JumpLabel, Live, index_in};
use crate::passes::TablePlan;

impl<'a> Emitter<'_, 'a> {
    /// The tiers of preference from the best, and then the passes, with the checks and the reactions of each table.
    /// Each table comes with whether it may repeat the text of an earlier action.
    pub fn choices(
        &mut self,
        tiers: &[Vec<(TablePlan<'a>, bool)>],
        passes: &[(TablePlan<'a>, bool)],
        actor: Player,
    ) {
        self.is_mixed = true;
        for (index, tier) in tiers.iter().enumerate() {
            let start = self.labels.len();
            self.tier(tier, actor);
            if index + 1 < tiers.len() {
                self.push(Instruction::ReturnIfOffered);
                self.skip_return_unless_offered(start as JumpLabel);
            }
        }
        self.push(Instruction::Return(0));
        if !passes.is_empty() {
            self.pass = Some(self.begin_routine());
            self.tier(passes, actor);
            self.push(Instruction::Return(0));
        }
        let plans: Vec<_> = tiers.iter().flatten().chain(passes).map(|(plan, _)| plan).collect();
        for (index, plan) in plans.iter().enumerate() {
            self.terms.clause.set(plan.offered.clause);
            if let Some(twin) = plans[..index].iter().position(|other| other.check == plan.check) {
                self.tables[index].check = self.tables[twin].check;
            } else if plan.check != self.terms.truth(true) {
                (self.table, self.tables[index].check) = (IntRegister::TABLE.into(), self.begin_routine());
                self.share(&[plan.check], 0);
                self.return_whether(plan.check);
            }
            let event = Event::After(plan.offered.kind.verb());
            let twin = plans[..index].iter().position(|other| {
                other.reactions == plan.reactions && other.offered.kind == plan.offered.kind
            });
            self.tables[index].reactions = twin
                .map(|twin| self.tables[twin].reactions)
                .unwrap_or_else(|| self.reactions(&plan.reactions, event, actor));
        }
    }

    /// Comes before [`Self::choices`].
    pub fn hand_over(&mut self, when: Term<'a>, why: Fallback) {
        self.terms.clause.set(why.clause);
        self.hand_overs.push(why);
        self.skippable(|it, end| {
            it.share(&[when], 0);
            it.jump_if(when, false, end);
            it.push(Instruction::HandOver);
        });
    }

    /// A jump from before the first offer of a tier to its end can go straight on to the next tier.
    fn skip_return_unless_offered(&mut self, tier: JumpLabel) {
        let (start, end, next) =
            (self.labels[tier as usize] as usize, self.code.len() as JumpLabel - 1, self.label());
        self.place(next);
        for to in
            self.code[start..].iter_mut().take_while(|it| !it.offers()).filter_map(Instruction::address_mut)
        {
            if self.labels[*to as usize] == end {
                *to = next;
            }
        }
    }

    pub(super) fn begin_routine(&mut self) -> JumpLabel {
        let label = self.label();
        self.place(label);
        self.live = Live::default();
        label
    }

    /// A routine that runs some clauses, each if its condition holds. Of `when stuck` only the first runs, and then
    /// the routine returns 1.
    pub fn reactions(&mut self, reactions: &[Reaction<'a>], event: Event, player: Player) -> JumpLabel {
        let (start, was_mixed) = (self.begin_routine(), std::mem::take(&mut self.is_mixed));
        for Reaction { clause, when, steps } in reactions {
            self.terms.clause.set(*clause);
            self.skippable(|it, end| {
                it.share(&[*when], 0);
                it.jump_if(*when, false, end);
                it.steps(steps, event, player);
                if event == Event::Stuck {
                    it.push(Instruction::Return(1));
                }
            });
        }
        self.push(Instruction::Return(0));
        self.is_mixed = was_mixed;
        start
    }

    /// The steps after a loop are its body. No register lasts from one round to the next.
    fn steps(&mut self, steps: &[EffectStep<'a>], event: Event, player: Player) {
        let first_loop = steps.iter().position(|step| matches!(step.command, Command::Loop(_)));
        let (plain, rest) = steps.split_at(first_loop.unwrap_or(steps.len()));
        plain.iter().for_each(|step| self.step(step, event, player));
        let Some((begin, body)) = rest.split_first() else { return };
        let end = self.label();
        if begin.command == Command::Loop(LoopKind::While) {
            let start = self.begin_routine();
            self.share(&[begin.values[0]], 0);
            self.jump_if(begin.values[0], false, end);
            self.step(&EffectStep { values: [begin.values[1]; 2], ..*begin }, event, player);
            self.steps(body, event, player);
            self.push(Instruction::Jump(start));
            return self.place(end);
        }
        self.step(&self.over_stack(begin).unwrap_or(*begin), event, player);
        self.push(Instruction::Jump(end));
        let start = self.begin_routine();
        self.loops += 1;
        self.steps(body, event, player);
        self.loops -= 1;
        self.fuse_sowing(self.labels[start as usize] as usize);
        self.place(end);
        self.push(Instruction::NextRound(begin.command == Command::Loop(LoopKind::Times), start));
    }

    /// Sowing is most of the work in its games, so a loop's body that does nothing else becomes one instruction.
    fn fuse_sowing(&mut self, body: usize) {
        use Instruction::{Current, Lookup, Send, Store, Variable};
        if let [
            Variable(old, index),
            Lookup(new, table, at),
            Store(stored, value),
            Current(piece, 0),
            Send(sent, to),
        ] = self.code[body..]
            && stored == index
            && [at, value, sent, to] == [old, new, piece, new].map(Scalar::from)
        {
            self.code.truncate(body);
            self.clauses.truncate(body);
            self.push(Instruction::Sow(index, table));
        }
    }

    /// The pieces of one cell are in order already.
    fn over_stack(&self, begin: &EffectStep<'a>) -> Option<EffectStep<'a>> {
        let (t, mut factors) = (self.terms, Vec::from_iter(self.terms.split(Op::Intersection, begin.set)));
        let stack = factors.iter().position(|it| it.op == Op::StandingIn && it.args[0].op == Op::Single)?;
        let cell = std::mem::replace(&mut factors[stack], t.everything(TermType::Pieces)).args[0].args[0];
        Some(EffectStep {
            command: Command::Loop(LoopKind::Stack),
            set: t.intersection(factors),
            values: [cell, begin.values[1]],
            ..*begin
        })
    }

    fn step(&mut self, step: &EffectStep<'a>, event: Event, player: Player) {
        let EffectStep { command, site, set, values: [value, other], writes, .. } = *step;
        let sets_off =
            command == Command::SendTo && !self.terms.rules.reactions(Event::AfterArrival).is_empty();
        self.share(&[set, value, other], 0);
        let instruction = match (command, other.constant()) {
            (Command::Set(first), Some(keeper @ 0..)) => {
                let index = first + keeper as usize;
                match value.parts() {
                    (Op::Arithmetic(Arithmetic::Add), [old, more])
                        if let (Op::Variable(its, _), Some(more)) = (old.op, more.constant())
                            && its == index =>
                    {
                        Instruction::Increase(index as u8, more)
                    }
                    _ => Instruction::Store(index as u8, self.scalar(value)),
                }
            }
            (Command::SetMembers(index), _) => Instruction::StoreSet(index as u8, self.operand(set)),
            (Command::SendTo, _) if set.op == Op::Single && !sets_off => {
                Instruction::Send(self.scalar(set.args[0]), self.scalar(value))
            }
            (Command::Order(Order::ThrowAgain), _) => Instruction::ThrowAgain,
            (Command::Order(Order::PlayAgain), _) => Instruction::PlayAgain,
            (Command::Order(Order::EndTurn), _) => Instruction::EndTurn,
            _ => {
                let command = index_in(&mut self.commands, CommandSite { command, event, site, player });
                Instruction::Do(command, self.operand(set), self.scalar(value), self.scalar(other))
            }
        };
        self.push(instruction);
        // These run other routines, which use the same registers.
        let runs_routines = sets_off || matches!(command, Command::Capture(_) | Command::Ask);
        self.live.available.retain(|it| !it.term.reads.meets(writes));
        if let Instruction::Store(index, stored) = instruction {
            // A variable that has just been set need not be read back.
            let types = [TermType::Number, TermType::Cell]
                .map(|ty| self.terms.make(Op::Variable(index.into(), ty), &[]));
            self.live.available.extend(types.map(|term| Available {
                term,
                home: Home::Int(stored),
                deferred: None,
            }));
        }
        if runs_routines || self.live.registers.iter().any(|&used| used > 64) {
            self.live = Live::default();
        }
    }

    /// A routine that adds some phrases to the hash of a position.
    pub fn hash(&mut self, values: &[Term<'a>], sets: &[Term<'a>]) {
        for (is_set, (index, &term)) in [(false, values), (true, sets)]
            .into_iter()
            .flat_map(|(is_set, all)| (0..).zip(all).map(move |it| (is_set, it)))
        {
            self.scoped(|it| {
                it.share(&[term], 0);
                let add = if is_set {
                    Instruction::HashSet(index, it.operand(term))
                } else {
                    Instruction::HashValue(index, it.scalar(term))
                };
                it.push(add);
            });
        }
        self.push(Instruction::Return(0));
    }

    /// A routine that returns one more than the first clause whose condition holds, or 0.
    pub fn first_that_fits(&mut self, clauses: &[(ClauseId, Term<'a>)]) {
        for &(clause, when) in clauses {
            self.terms.clause.set(clause);
            self.skippable(|it, end| {
                it.share(&[when], 0);
                it.jump_if(when, false, end);
                it.push(Instruction::Return(clause as i32 + 1));
            });
        }
        self.push(Instruction::Return(0));
    }
}
