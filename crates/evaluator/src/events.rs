//! Plays an action, and runs the clauses that react to an event.

use core_board::{CellSet, Location, Piece, Player};
use game_state::{
    ActionKind, ActiveRules, Bindings, Flow, Frame, Play, PositionHash, Site, TraceEntry, TraceEvent,
};
use rules_ir::{ClauseId, Effect, Event, Law, Slot};

use crate::{Choice, Evaluator, Observer, Proposals, Status};

/// Runs effects on a game in progress.
pub struct Executor<'a, const W: usize> {
    pub rules: &'a ActiveRules,
    pub play: &'a mut Play<W>,
    /// The legal actions, sorted. [`Self::find_choices`] and an `ask` fill them in.
    pub choices: &'a mut Vec<Choice<W>>,
    /// Where to write what each clause did, if anywhere.
    pub trace: Option<&'a mut Vec<TraceEntry>>,
    pub observer: Option<&'a dyn Observer>,
}

impl<const W: usize> Executor<'_, W> {
    pub fn evaluator(&self) -> Evaluator<'_, W> {
        Evaluator::new(self.rules, self.play, self.choices)
    }

    pub fn trace(&mut self, clause: ClauseId, player: Player, event: TraceEvent) {
        // Tracing costs fuel, or effects in a loop could fill the memory.
        if let Some(trace) = self.trace.as_mut().filter(|_| self.play.fuel.spend(8)) {
            trace.push(TraceEntry { clause, player, event });
        }
    }

    /// Fills in the choices of the player whose turn it is.
    pub fn find_choices(&mut self) {
        self.adopt(&self.evaluator().proposals(self.rules), self.play.state.turn);
    }

    /// Makes the legal ones among some proposals the choices.
    pub fn adopt(&mut self, found: &Proposals<W>, player: Player) {
        *self.choices = self.evaluator().distinct(self.rules, found).unwrap_or_else(|halt| {
            self.play.fail(halt.cause, halt.clauses);
            Vec::new()
        });
        self.observe_proposals(found);
        let rules = self.rules;
        let struck = found.all.iter().filter_map(|proposal| match proposal.status {
            Status::Forbidden(clause) | Status::Displaced(clause) => Some((clause, TraceEvent::Struck)),
            Status::Unmet(span) => Some((rules.waiver_at(proposal.choice.clause, span)?, TraceEvent::Waived)),
            Status::Legal => None,
        });
        let mut traced = Vec::new();
        for entry in struck.chain(found.waivers.iter().map(|&waiver| (waiver, TraceEvent::Waived))) {
            if self.trace.is_some() && !traced.contains(&entry) {
                traced.push(entry);
                self.trace(entry.0, player, entry.1);
            }
        }
    }

    /// Does what an action says, then the effects of its `allow`, and then the `after` clauses.
    pub fn perform(&mut self, choice: &Choice<W>) -> Flow {
        let (event, mut bindings) =
            (Event::After(choice.kind.verb()), self.evaluator().bindings_of_actor(choice));
        self.observe(&bindings, &mut |observer, moment| observer.chosen(choice.kind, choice.clause, moment));
        if choice.spend.count > 0 {
            self.play.state.spend(choice.spend);
            bindings[Slot::SPENT] = 0;
        }
        bindings.passed &= CellSet::all_if(self.rules.reacts_to_paths);
        if let Some(piece) = choice.piece {
            let (state, stays) =
                (&mut self.play.state, choice.target.filter(|_| choice.kind != ActionKind::Remove));
            state.send(&self.rules.variables, piece, stays.map_or(Location::Out, Location::On));
            if let Some(kind) = choice.promotion {
                state.board.change(piece, Piece { kind, ..state.board.piece(piece) });
            }
        }
        match choice.is_answer {
            true => self.react(event, self.rules.reactions(event), &mut bindings),
            false => self.run_from(event, Site { clause: choice.clause, effect: 0 }, &mut bindings),
        }
    }

    /// Runs the clauses of a frame's event that have not run yet.
    pub fn resume(&mut self, Frame { event, at, mut bindings, rest }: Frame<W>) -> Flow {
        match at {
            Some(site) => {
                let effects = self.rules.laws[site.clause].effects();
                let flow = match &effects[site.effect] {
                    Effect::Loop(kind) => self.run_loop(event, site, kind, rest, &mut bindings),
                    _ => self.run_effects(event, Site { effect: site.effect + 1, ..site }, &mut bindings),
                };
                // What follows a round of a loop waits in the loop's own frame.
                if flow != Flow::Done || effects[..site.effect].iter().any(|it| matches!(it, Effect::Loop(_)))
                {
                    return flow;
                }
                self.react(event, self.rules.reactions_after(event, site.clause), &mut bindings)
            }
            None if event == Event::Stuck => Flow::Done,
            None => self.react(event, self.rules.reactions(event), &mut bindings),
        }
    }

    /// Runs a clause's effects from one of them on, and then the later clauses of the event.
    fn run_from(&mut self, event: Event, site: Site, bindings: &mut Bindings<W>) -> Flow {
        match self.run_effects(event, site, bindings) {
            Flow::Done => self.react(event, self.rules.reactions_after(event, site.clause), bindings),
            flow => flow,
        }
    }

    /// Runs each of some clauses whose condition holds when its turn comes.
    pub(crate) fn react(&mut self, event: Event, clauses: &[ClauseId], bindings: &mut Bindings<W>) -> Flow {
        for (index, &clause) in clauses.iter().enumerate() {
            if self.fits(clause, bindings) {
                match self.run_effects(event, Site { clause, effect: 0 }, bindings) {
                    Flow::Done => {}
                    flow if flow != Flow::Asked => {
                        self.observe_skipped(&clauses[index + 1..], clause, bindings);
                        return flow;
                    }
                    flow => return flow,
                }
            } else if self.trace.is_some() {
                let lifting = self.rules.waivers[clause]
                    .iter()
                    .find(|(_, when)| self.evaluator().holds(when, bindings));
                lifting
                    .into_iter()
                    .for_each(|&(waiver, _)| self.trace(waiver, bindings.player(), TraceEvent::Waived));
            }
        }
        Flow::Done
    }

    pub(crate) fn run_effects(&mut self, event: Event, first: Site, bindings: &mut Bindings<W>) -> Flow {
        for (index, effect) in self.rules.laws[first.clause].effects().iter().enumerate().skip(first.effect) {
            let (site, mut is_observed) = (Site { effect: index, ..first }, false);
            self.observe(bindings, &mut |observer, moment| is_observed = observer.effect(site, moment));
            if let Effect::Loop(kind) = effect {
                return self.begin_loop(event, site, kind, bindings);
            }
            let before = is_observed.then(|| Box::new(self.play.state));
            let flow = self.run_effect(effect, first.clause, bindings);
            self.play.fuel.attribute_to(first.clause);
            if let Some((observer, before)) = self.observer.zip(before) {
                observer.effect_done(site, *before != self.play.state);
            }
            if flow != Flow::Done {
                return self.play.interrupt(flow, event, site, *bindings);
            }
        }
        Flow::Done
    }

    fn fits(&self, clause: ClauseId, bindings: &Bindings<W>) -> bool {
        let (Law::React { when, .. } | Law::DrawWhen(when)) = &self.rules.laws[clause] else { return false };
        self.observe(bindings, &mut |observer, moment| observer.event(clause, None, moment));
        self.evaluator().holds_in(clause, when, bindings)
    }

    /// The first of some `when stuck` or `draw when` clauses whose condition holds.
    pub fn first_that_fits(&self, clauses: &[ClauseId]) -> Option<ClauseId> {
        let bindings = Bindings::new(self.play.state.turn, self.play.state.throw);
        let first = clauses.iter().position(|&clause| self.fits(clause, &bindings))?;
        self.observe_skipped(&clauses[first + 1..], clauses[first], &bindings);
        Some(clauses[first])
    }

    /// Runs the first `when stuck` that fits, if there is one.
    pub fn run_stuck(&mut self) -> Option<Flow> {
        let (clause, state) = (self.first_that_fits(self.rules.reactions(Event::Stuck))?, &self.play.state);
        let bindings = &mut Bindings::new(state.turn, state.throw);
        self.trace(clause, bindings.player(), TraceEvent::Stuck);
        Some(self.run_effects(Event::Stuck, Site { clause, effect: 0 }, bindings))
    }

    /// The hash of the phrases that `remember positions` lists.
    pub fn hash_remembered(&self) -> PositionHash {
        let (mut hash, bindings) = (PositionHash::default(), Bindings::new(self.play.state.turn, 0));
        if let Some(Law::RememberPositions { values, sets }) =
            self.rules.history.map(|clause| &self.rules.laws[clause])
        {
            (0..)
                .zip(values)
                .for_each(|(index, value)| hash.add_value(index, self.evaluator().value(value, &bindings)));
            (0..)
                .zip(sets)
                .for_each(|(index, set)| hash.add_set(index, self.evaluator().set(set, &bindings)));
        }
        self.rules.history.into_iter().for_each(|clause| self.play.fuel.attribute_to(clause));
        hash
    }
}
