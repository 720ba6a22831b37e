//! The pipeline, one action at a time: propose, forbid, prefer, and offer a pass.

use core_board::{Bits, Id, NOTHING, Register};
use diagnostics::Span;
use rules_check::{Ask, ClauseId, Offer, Reach, Slot, Verb};

use super::{Judge, Scene, Walk};
use crate::Action;
use crate::action::{Form, Group, Source};
use crate::fault::{Cause, Trouble};
use crate::rules::{Filter, Rules};

/// What became of a proposed action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Legal,
    /// This part of the proposing clause's own condition fails.
    Unmet(Span),
    Forbidden(ClauseId),
    Displaced(ClauseId),
}

#[derive(Clone, Debug)]
pub(crate) struct Proposal<const W: usize> {
    pub action: Action,
    pub group: Group<W>,
    pub clause: ClauseId,
    pub promoted_by: Option<ClauseId>,
    pub standing: Standing,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Proposals<const W: usize> {
    /// Sorted by action.
    pub all: Vec<Proposal<W>>,
    /// The waivers that lifted something.
    pub waivers: Vec<ClauseId>,
    /// The clause that was being read when the work ran out.
    pub exhausted_by: Option<ClauseId>,
}

impl<const W: usize> Proposals<W> {
    pub fn legal(&self) -> impl Iterator<Item = &Proposal<W>> {
        self.all.iter().filter(|proposal| proposal.standing == Standing::Legal)
    }
}

impl<const W: usize> Judge<'_, W> {
    /// Calls `visit` for each action of `pieces` that an offer reaches, before its condition is read.
    pub fn each_reached(
        &self,
        offer: &Offer,
        pieces: Bits<W>,
        scene: &Scene<W>,
        visit: &mut dyn FnMut(&mut Scene<W>, Group<W>),
    ) {
        let (board, form) = (self.board(), Form::of(offer));
        let mut left = pieces
            & if form == Form::Place {
                board.get(Register::WAITING)
            } else {
                board.get(Register::STANDING) - board.get(Register::COVERED)
            };
        while !left.is_empty() && self.work.spend(4) {
            let (piece, scene) = (left.lowest(), &mut { *scene });
            // Waiting pieces that look alike are one choice.
            left = left
                - if form == Form::Place {
                    board.alike(board.colour(piece), board.kind(piece))
                } else {
                    Bits::only(piece)
                };
            scene.pick(piece, board);
            let origin = scene[Slot::ORIGIN];
            let mut arrive = |scene: &mut Scene<W>, member: Id, passed| {
                let group = Group {
                    targets: Bits::only(member),
                    passed,
                    piece: piece as i16,
                    origin: origin as i16,
                    form,
                    ..Group::NONE
                };
                let scene = &mut { *scene };
                scene.enter(&group, member, board);
                visit(scene, group);
            };
            match &offer.reach {
                Reach::By(legs) => {
                    self.walk(Walk::new(legs, origin, board.colour(piece)), scene, &mut arrive)
                }
                Reach::To(cells) => {
                    let targets = self.set(cells, scene) - Bits::only(origin);
                    targets
                        .into_iter()
                        .take_while(|_| self.work.spend(4))
                        .for_each(|target| arrive(scene, target, Bits::EMPTY));
                }
                Reach::Nowhere => arrive(scene, origin, Bits::EMPTY),
            }
        }
    }

    /// Whether a `forbid` or `prefer` speaks of the action in `scene`; the waiver, if one lifts it.
    pub fn applies(&self, filter: &Filter, form: Form, scene: &mut Scene<W>) -> Result<bool, ClauseId> {
        if !form.is(filter.verb) || !self.holds(&filter.when, scene) {
            return Ok(false);
        }
        filter
            .waivers
            .iter()
            .find(|(_, when)| self.holds(when, scene))
            .map_or(Ok(true), |(waiver, _)| Err(*waiver))
    }

    /// What the `allow` clauses propose to the player whose turn it is.
    pub fn proposals(&self, rules: &Rules<W>) -> Proposals<W> {
        let (mut found, scene) = (Proposals::default(), Scene::new(self.state.turn, self.state.throw));
        let (passes, others) =
            (rules.allows.iter().filter(|allow| allow.offer.verb == Verb::Pass), rules.allows.iter());
        for allow in others.filter(|allow| allow.offer.verb != Verb::Pass) {
            self.propose(
                rules,
                &allow.offer,
                (allow.clause, Source::clause(allow.clause)),
                self.state.turn,
                &scene,
                &mut found,
            );
        }
        self.prefer(rules, &mut found);
        let left: Vec<_> =
            passes.clone().take(1).flat_map(|_| found.legal().map(|proposal| proposal.group)).collect();
        for allow in passes {
            let group = Group {
                targets: Bits::only(0),
                source: Source::clause(allow.clause),
                actor: self.state.turn as u8,
                ..Group::NONE
            };
            Judge { choices: &left, ..*self }.weigh(
                rules,
                &allow.offer.conditions,
                allow.clause,
                group,
                &mut { scene },
                &mut found,
            );
        }
        found.all.sort_by_key(|proposal| proposal.action);
        found
    }

    /// The answers to an `ask` that is read in `scene`, and who gives them.
    pub fn answers(
        &self,
        rules: &Rules<W>,
        ask: &Ask,
        clause: ClauseId,
        scene: &Scene<W>,
    ) -> (Id, Proposals<W>) {
        let (mut found, who) = (Proposals::default(), self.value(&ask.who, &mut { *scene }));
        if who == NOTHING {
            return (who, found);
        }
        self.propose(rules, &ask.offer, (clause, Source::Answer), who, scene, &mut found);
        self.prefer(rules, &mut found);
        if found.legal().next().is_some() && self.holds(&ask.may_pass, &mut { *scene }) {
            let group = Group { targets: Bits::only(0), actor: who as u8, ..Group::NONE };
            self.weigh(rules, &[], clause, group, &mut Scene::new(who, self.state.throw), &mut found);
        }
        found.all.sort_by_key(|proposal| proposal.action);
        (who, found)
    }

    fn propose(
        &self,
        rules: &Rules<W>,
        offer: &Offer,
        (clause, source): (ClauseId, Source),
        actor: Id,
        scene: &Scene<W>,
        found: &mut Proposals<W>,
    ) {
        let pieces = self.set(&offer.subject, &mut { *scene });
        self.each_reached(offer, pieces, scene, &mut |scene, group| {
            let group = Group { source, actor: actor as u8, ..group };
            let promotion = rules.promotions.iter().find(|promotion| {
                group.form == Form::Move && self.holds(&promotion.when, &mut self.scene_of(&group))
            });
            let Some(promotion) = promotion else {
                return self.weigh(rules, &offer.conditions, clause, group, scene, found);
            };
            let kinds: Bits<1> =
                promotion.kinds.iter().map(|kind| self.value(kind, &mut self.scene_of(&group))).collect();
            for kind in kinds {
                let group =
                    Group { promotion: if kind == scene[Slot::KIND] { -1 } else { kind as i8 }, ..group };
                self.weigh(rules, &offer.conditions, clause, group, scene, found);
                found
                    .all
                    .last_mut()
                    .into_iter()
                    .for_each(|proposal| proposal.promoted_by = Some(promotion.clause));
            }
        });
        self.note_exhaustion(clause, found);
    }

    /// The scene of a group of one, from the side of the player who would play it.
    fn scene_of(&self, group: &Group<W>) -> Scene<W> {
        let mut scene = Scene::new(group.actor.into(), self.state.throw);
        scene.enter(group, group.targets.lowest(), self.board());
        scene
    }

    fn note_exhaustion(&self, clause: ClauseId, found: &mut Proposals<W>) {
        if self.work.is_spent() {
            found.exhausted_by.get_or_insert(clause);
        }
    }

    /// Whether a filter applies to a group of one. A waiver that lifts it is noted.
    fn filters(&self, filter: &Filter, group: &Group<W>, found: &mut Proposals<W>) -> bool {
        let applies =
            Judge { trying: Some(group), ..*self }.applies(filter, group.form, &mut self.scene_of(group));
        found.waivers.extend(applies.err().filter(|waiver| !found.waivers.contains(waiver)));
        self.note_exhaustion(filter.clause, found);
        applies == Ok(true)
    }

    fn weigh(
        &self,
        rules: &Rules<W>,
        conditions: &[rules_check::Spanned<rules_check::Value>],
        clause: ClauseId,
        group: Group<W>,
        scene: &mut Scene<W>,
        found: &mut Proposals<W>,
    ) {
        self.work.spend(4 * W as u32);
        let unmet = conditions
            .iter()
            .find(|condition| !Judge { trying: Some(&group), ..*self }.holds(&condition.value, scene));
        self.note_exhaustion(clause, found);
        let standing = match unmet {
            Some(condition) => Standing::Unmet(condition.span),
            None => rules
                .forbids
                .iter()
                .find(|forbid| self.filters(forbid, &group, found))
                .map_or(Standing::Legal, |forbid| Standing::Forbidden(forbid.clause)),
        };
        found.all.push(Proposal {
            action: group.action(group.targets.lowest(), self.board()),
            group,
            clause,
            promoted_by: None,
            standing,
        });
    }

    fn prefer(&self, rules: &Rules<W>, found: &mut Proposals<W>) {
        for prefer in &rules.prefers {
            let legal: Vec<usize> =
                (0..found.all.len()).filter(|&index| found.all[index].standing == Standing::Legal).collect();
            let others: Vec<usize> = legal
                .iter()
                .copied()
                .filter(|&index| !self.filters(prefer, &{ found.all[index].group }, found))
                .collect();
            if others.len() < legal.len() {
                others
                    .into_iter()
                    .for_each(|index| found.all[index].standing = Standing::Displaced(prefer.clause));
            }
        }
    }

    /// One group for each legal action. Two proposals with one text must have one effect.
    pub fn distinct(
        &self,
        rules: &Rules<W>,
        found: &Proposals<W>,
        groups: &mut Vec<Group<W>>,
    ) -> Result<(), Box<Trouble>> {
        groups.clear();
        let mut first: Option<&Proposal<W>> = None;
        for proposal in found.legal() {
            match first.filter(|first| first.action == proposal.action) {
                Some(first)
                    if !self.hypothetical && !self.same_effect(rules, &first.group, &proposal.group) =>
                {
                    return Err(Trouble::new(
                        Cause::Ambiguous(first.action),
                        [first.clause, proposal.clause],
                    ));
                }
                Some(_) => {}
                None => {
                    first = Some(proposal);
                    groups.push(proposal.group);
                }
            }
        }
        if self.work.is_spent() { Err(Trouble::new(Cause::TooMuchWork, found.exhausted_by)) } else { Ok(()) }
    }
}
