//! Runs the clauses that react to an event, and suspends and resumes them around an `ask`.

use core_board::{Bits, Id, Whereabouts};
use rules_check::{ClauseId, Effect, Event, Law, Slot};

use super::{Flow, Play};
use crate::action::{Form, Group, Source};
use crate::fast::{Notes, Reaction};
use crate::fault::{Cause, Trouble};
use crate::judge::{Proposals, Scene};
use crate::limits;
use crate::rules::Rules;

/// An event whose clauses have not all run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame<const W: usize> {
    pub event: Event,
    /// The clause and the effect that are under way; none if the event's turn has not come.
    pub at: Option<(ClauseId, usize)>,
    pub scene: Scene<W>,
}

impl<const W: usize> Play<W> {
    /// Does what an action says, and runs the clauses that follow from it.
    #[inline(never)]
    pub fn perform(&mut self, rules: &Rules<W>, group: &Group<W>, member: Id) -> Flow {
        let (piece, actor) = (Id::from(group.piece), Id::from(group.actor));
        let (event, scene) = (Event::After(group.form.verb()), &mut Scene::new(actor, self.state.throw));
        scene.enter(group, member, &self.state.board);
        let lane = match group.source {
            Source::Lane(lane) => rules.plan(actor, self.state.throw).map(|plan| &plan.lanes[lane as usize]),
            _ => None,
        };
        if let Some(lane) = lane.filter(|lane| lane.reacts_to_path) {
            scene.passed = lane.passed(&self.judge(rules), scene);
        }
        if group.form != Form::Move || group.promotion >= 0 || !self.state.board.shift(piece, member) {
            self.carry_out(rules, group, member);
        }
        let base = self.chain.len();
        let flow = match lane {
            Some(lane) => self.react(rules, &lane.reactions, event, scene),
            None => self.react_with_no_lane(rules, group.source, event, scene),
        };
        self.order_frames(flow, base)
    }

    #[inline(never)]
    fn carry_out(&mut self, rules: &Rules<W>, group: &Group<W>, member: Id) {
        let piece = Id::from(group.piece);
        match group.form {
            Form::Move | Form::Place => self.state.board.send(piece, Whereabouts::On(member)),
            Form::BearOff | Form::Remove => self.send(rules, piece, Whereabouts::Out),
            Form::Pass => {}
        }
        if group.promotion >= 0 {
            self.state.board.change(piece, self.state.board.colour(piece), group.promotion.into());
        }
    }

    #[inline(never)]
    fn react_with_no_lane(
        &mut self,
        rules: &Rules<W>,
        source: Source,
        event: Event,
        scene: &mut Scene<W>,
    ) -> Flow {
        let program = self.program(rules, scene[Slot::PLAYER]);
        scene.passed &= Bits::all_if(rules.reacts_to_paths);
        let own =
            if let Source::Clause(clause) = source { program.effects_of(clause as usize) } else { None };
        match own.map_or(Flow::Done, |own| self.run(rules, own, 0, event, scene)) {
            Flow::Done => self.react(rules, program.reactions(event), event, scene),
            flow => flow,
        }
    }

    #[inline(never)]
    pub(super) fn start_chain(
        &mut self,
        rules: &Rules<W>,
        reactions: &[Reaction<W>],
        event: Event,
        scene: &mut Scene<W>,
    ) -> Flow {
        let base = self.chain.len();
        let flow = self.react(rules, reactions, event, scene);
        self.order_frames(flow, base)
    }

    /// An `ask` leaves its frames from `base` on innermost first; the chain keeps them outermost first.
    #[inline(always)]
    pub(super) fn order_frames(&mut self, flow: Flow, base: usize) -> Flow {
        if flow == Flow::Asked {
            self.chain[base..].reverse();
        }
        flow
    }

    #[inline(always)]
    pub(super) fn react(
        &mut self,
        rules: &Rules<W>,
        reactions: &[Reaction<W>],
        event: Event,
        scene: &mut Scene<W>,
    ) -> Flow {
        let target = Bits::only(scene[Slot::TARGET]);
        for reaction in reactions {
            if reaction.not_for.meets(target) || !reaction.when.may_hold(&self.state, scene) {
                continue;
            }
            let flow = match &reaction.notes {
                Some(notes) if reaction.when.checks.is_empty() => self.take(notes, scene),
                _ => self.run_if_it_holds(rules, reaction, event, scene),
            };
            if flow != Flow::Done {
                return flow;
            }
        }
        Flow::Done
    }

    #[inline(always)]
    pub(super) fn take(&mut self, notes: &Notes, scene: &Scene<W>) -> Flow {
        notes.take(&mut self.state, scene);
        if notes.ends_turn { Flow::Halted } else { Flow::Done }
    }

    #[inline(never)]
    fn run_if_it_holds(
        &mut self,
        rules: &Rules<W>,
        reaction: &Reaction<W>,
        event: Event,
        scene: &mut Scene<W>,
    ) -> Flow {
        if !reaction.when.checks.is_empty() && !reaction.when.checks_hold(&self.judge(rules), scene) {
            return Flow::Done;
        }
        self.run(rules, reaction, 0, event, scene)
    }

    /// Runs a clause's effects from the one at `first`.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        rules: &Rules<W>,
        reaction: &Reaction<W>,
        first: usize,
        event: Event,
        scene: &mut Scene<W>,
    ) -> Flow {
        if let (Some(notes), 0) = (&reaction.notes, first) {
            return self.take(notes, scene);
        }
        for index in first..reaction.steps.len() {
            let flow = self.step(rules, &reaction.steps[index], reaction.clause, index, scene);
            if flow != Flow::Done {
                return self
                    .interrupt(flow, Frame { event, at: Some((reaction.clause, index)), scene: *scene });
            }
        }
        Flow::Done
    }

    #[inline(never)]
    fn interrupt(&mut self, flow: Flow, frame: Frame<W>) -> Flow {
        let clause = frame.at.map(|(clause, _)| clause);
        if flow == Flow::Asked {
            self.chain.push(frame);
            if self.chain.len() > limits::CHAIN + limits::CELLS
                || self.chain.iter().filter(|frame| frame.at.is_some()).count() > limits::CHAIN
            {
                let clauses = self.chain.iter().filter_map(|frame| frame.at).map(|(clause, _)| clause);
                return self.fail(Trouble::new(Cause::EndlessEffects, clauses));
            }
        } else if let (Some(trouble), Some(clause)) = (&mut self.trouble, clause)
            && matches!(trouble.cause, Cause::EndlessEffects | Cause::TooMuchWork)
        {
            trouble.blame(clause);
        }
        flow
    }

    /// Goes on with what was suspended, now that the answer has been played.
    #[inline(never)]
    pub(super) fn resume(&mut self, rules: &Rules<W>) -> Flow {
        while let Some(Frame { event, at, mut scene }) = self.chain.pop() {
            let (program, base) = (self.program(rules, scene[Slot::PLAYER]), self.chain.len());
            let mut later = if event == Event::Stuck { &[] } else { program.reactions(event) };
            let mut flow = Flow::Done;
            if let Some((clause, effect)) = at {
                if let Some(reaction) = program.effects_of(clause).or(rules.plain.effects_of(clause)) {
                    flow = self.run(rules, reaction, effect + 1, event, &mut scene);
                }
                if matches!(rules.laws[clause], Law::React { .. }) {
                    later = &later[later.partition_point(|reaction| reaction.clause <= clause)..];
                }
            }
            if flow == Flow::Done {
                flow = self.react(rules, later, event, &mut scene);
            }
            if self.order_frames(flow, base) != Flow::Done {
                return flow;
            }
        }
        Flow::Done
    }

    /// Who is being asked, and the answers, if the innermost frame is at an `ask`.
    pub fn open_question(&self, rules: &Rules<W>) -> Option<(Id, Proposals<W>)> {
        let Frame { at: Some((clause, effect)), scene, .. } = self.chain.last()? else { return None };
        let Effect::Ask(ask) = rules.laws[*clause].effects().get(*effect)? else { return None };
        Some(self.judge(rules).answers(rules, ask, *clause, scene))
    }
}
