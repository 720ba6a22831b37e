//! Makes a lane: sorts its conditions by what they depend on, and tabulates those that play cannot change.

use core_board::{Bits, Id, NOTHING, Register, WIDE};
use rules_check::{Effect, Event, Fate, Law, Leg, Node, NodeMut, Reach, Set, Slot, Value};

use super::lane::{Lane, Sieve, Way};
use super::lower::{Lower, all_of, any_of};
use super::program::{Quiet, Reaction, folded, reacts_to};
use super::threat::{Threat, is_quiet};
use crate::action::{Form, Group};
use crate::fold::{Folder, Known, Unplayed, conjuncts};
use crate::judge::{Judge, Scene, Walk};
use crate::needs::Needs;
use crate::rules::{Allow, Filter, Rules, is_idle};

/// The tables cannot stand for this clause.
pub(super) struct Unsupported;

pub(super) struct LaneBuilder<'a, const W: usize> {
    pub rules: &'a Rules<W>,
    /// Knows the player and the throw.
    pub folder: Folder<'a>,
    pub judge: Judge<'a, W>,
    pub allow: &'a Allow,
    pub player: Id,
    pub colour: Id,
    pub kind: Id,
}

/// The paths from one origin.
type Paths<const W: usize> = Vec<(Id, Bits<W>)>;

fn applies(filter: &Filter) -> Value {
    Value::And(
        [filter.when.clone()]
            .into_iter()
            .chain(filter.waivers.iter().map(|(_, when)| when.clone().negated()))
            .collect(),
    )
}

fn needs_of(conditions: &[Value]) -> Needs {
    conditions.iter().map(Needs::value).fold(Needs::NONE, Needs::with)
}

fn extract(conditions: &mut Vec<Value>, test: impl Fn(&Value) -> bool) -> Vec<Value> {
    conditions.extract_if(.., |condition| test(condition)).collect()
}

impl<'a, const W: usize> LaneBuilder<'a, W> {
    fn form(&self) -> Form {
        Form::of(&self.allow.offer)
    }

    fn lower(&self) -> Lower<'a> {
        Lower(Some((self.folder.knowing(self.known()), &self.rules.equipment)))
    }

    fn known(&self) -> Known {
        let mut known = self.folder.known.with(Slot::KIND, self.kind);
        known.piece = Some((self.colour, self.kind));
        match self.form() {
            Form::Place => known.with(Slot::ORIGIN, NOTHING),
            Form::BearOff => known.with(Slot::TARGET, NOTHING).with(Slot::OCCUPANT, NOTHING),
            _ => known,
        }
    }

    /// For what is said of an action before it is played.
    fn before(&self) -> Folder<'a> {
        let mut known = self.known();
        known.unplayed =
            Some(if self.form() == Form::Place { Unplayed::Waiting } else { Unplayed::Standing });
        self.folder.knowing(known)
    }

    /// `None` if the clause offers this piece nothing.
    pub fn build(&self, threat: &mut Option<Threat<W>>) -> Result<Option<Lane<W>>, Unsupported> {
        let (offer, form, before) = (&self.allow.offer, self.form(), self.before());
        let subject = before.value(&Value::Slot(Slot::PIECE).among(offer.subject.clone()));
        if subject == Value::FALSE {
            return Ok(None);
        }
        let forbids = |late: bool| {
            let those = self
                .rules
                .forbids
                .iter()
                .filter(move |forbid| form.is(forbid.verb) && forbid.looks_ahead == late);
            those.map(|forbid| applies(forbid).negated())
        };
        let own =
            [subject].into_iter().chain(offer.conditions.iter().map(|condition| condition.value.clone()));
        let mut early = conjuncts(before.value(&Value::And(own.chain(forbids(false)).collect())));
        if early == [Value::FALSE] {
            return Ok(None);
        }
        let mut late = extract(&mut early, |condition| Node::Value(condition).looks_ahead());
        late.extend(conjuncts(before.value(&Value::And(forbids(true).collect()))));
        let guarded = Threat::take_from(&mut late, threat, self.lower());
        let promotions = self.promotions()?;
        let prefer = |prefer: &Filter| {
            Some(before.value(&applies(prefer))).filter(|when| form.is(prefer.verb) && *when != Value::FALSE)
        };
        let prefers: Vec<_> = self.rules.prefers.iter().map(prefer).collect();
        if prefers
            .iter()
            .flatten()
            .any(|when| Node::Value(when).contains(&|node| matches!(node, Node::Value(Value::Afterwards(_)))))
        {
            return Err(Unsupported);
        }
        let reactions = self.reactions(!promotions.is_empty());
        let mut lane = self.reach(early)?;
        lane.late = (!late.is_empty()).then(|| Sieve {
            each: self.lower().all(&late),
            needs_path: needs_of(&late).meets(Needs::PASSED),
            ..self.sieve(Vec::new())
        });
        lane.promotions =
            promotions.into_iter().map(|(when, kinds)| (self.sieve(conjuncts(when)), kinds)).collect();
        lane.prefers = prefers.into_iter().map(|when| when.map(|when| self.sieve(conjuncts(when)))).collect();
        self.react(&mut lane, &reactions, threat.as_ref().filter(|_| guarded));
        let promoted = lane.promotions.iter().fold(Bits::EMPTY, |all, (when, _)| all | when.mask.bound());
        lane.special = promoted | lane.loud.unwrap_or_default() | Bits::all_if(lane.late.is_some());
        self.keep_paths(&mut lane)?;
        Ok((!lane.origins.is_empty()).then_some(lane))
    }

    fn promotions(&self) -> Result<Vec<(Value, Vec<Id>)>, Unsupported> {
        let before = self.before();
        let possible =
            self.rules.promotions.iter().map(|promotion| (before.value(&promotion.when), promotion));
        let fixed = |(when, promotion): (Value, &crate::rules::Promotion)| {
            let kinds: Option<Bits<1>> =
                promotion.kinds.iter().map(|kind| before.value(kind).constant()).collect();
            Ok((when, kinds.ok_or(Unsupported)?.into_iter().collect()))
        };
        possible.filter(|(when, _)| self.form() == Form::Move && *when != Value::FALSE).map(fixed).collect()
    }

    fn sieve(&self, mut conditions: Vec<Value>) -> Sieve<W> {
        let (lower, varying) = (self.lower(), Needs::TARGET.with(Needs::PASSED).with(Needs::OCCUPANT));
        let gate = lower.all(&extract(&mut conditions, |condition| !Needs::value(condition).meets(varying)));
        let mut masks = Vec::new();
        conditions.retain(|condition| {
            lower.satisfying(condition, Slot::TARGET, varying).map(|mask| masks.push(mask)).is_none()
        });
        Sieve {
            gate,
            is_gate_alone: masks.is_empty() && conditions.is_empty(),
            mask: all_of(masks),
            each: lower.all(&conditions),
            needs_path: needs_of(&conditions).meets(Needs::PASSED),
        }
    }

    fn legs(&self) -> Vec<Leg> {
        let mut legs = if let Reach::By(legs) = &self.allow.offer.reach { legs.clone() } else { Vec::new() };
        legs.iter_mut().for_each(|leg| NodeMut::each_in_leg(leg, &mut |phrase| self.before().fold(phrase)));
        legs
    }

    /// Every path from `origin` that some position allows, unless their lengths hang on the position.
    fn paths(&self, legs: &[Leg], origin: Id) -> Option<Paths<W>> {
        let is_known = |leg: &Leg| {
            matches!(leg, Leg::Slide(..) | Leg::Seek(_) | Leg::Roam(..))
                || Needs::leg(leg).within(Needs::ORIGIN)
        };
        let (mut paths, scene) = (Vec::new(), &mut self.scene(origin));
        legs.iter().all(is_known).then(|| {
            self.judge.walk(
                Walk::new(legs, origin, self.colour).in_any_position(),
                scene,
                &mut |_, target, passed| paths.push((target, passed)),
            );
            paths.sort_by_key(|&(target, passed): &(Id, Bits<W>)| (target, passed.0));
            paths.dedup();
            paths
        })
    }

    fn scene(&self, origin: Id) -> Scene<W> {
        let mut scene = Scene::new(NOTHING, 0);
        scene[Slot::ORIGIN] = origin;
        scene
    }

    /// The lane with its tables and its early conditions, and nothing else.
    fn reach(&self, mut conditions: Vec<Value>) -> Result<Lane<W>, Unsupported> {
        let (lower, legs, form) = (self.lower(), self.legs(), self.form());
        let geometry = &self.rules.equipment.geometry;
        let mut destination = Set::Cells;
        if let Reach::To(cells) = &self.allow.offer.reach {
            match self.before().set(cells) {
                cells if Needs::set(&cells).within(Needs::ORIGIN) => destination = cells,
                cells => conditions.push(Value::Slot(Slot::TARGET).among(cells)),
            }
        }
        // The table takes every cell as open, so a leg that goes `over` fixed cells must still be walked.
        let is_rigid = legs.iter().all(|leg| {
            !matches!(leg, Leg::Slide(..) | Leg::Roam(..)) && Needs::leg(leg).within(Needs::ORIGIN)
        });
        let fixed = extract(&mut conditions, |condition| {
            Needs::value(condition).within(if is_rigid {
                Needs::PATH
            } else {
                Needs::ORIGIN.with(Needs::TARGET)
            })
        });
        let on_path = if legs.is_empty() {
            Vec::new()
        } else {
            extract(&mut conditions, |condition| Needs::value(condition).meets(Needs::PASSED))
        };
        let mut open = Vec::new();
        conditions.retain(|condition| {
            let is_shared =
                !Needs::value(condition).meets(Needs::PIECE.with(Needs::ORIGIN).with(Needs::PASSED));
            is_shared
                .then(|| lower.satisfying(condition, Slot::TARGET, Needs::TARGET))
                .flatten()
                .map(|mask| open.push(mask))
                .is_none()
        });
        let blockers: Option<Vec<_>> = on_path.iter().map(|condition| lower.blockers(condition)).collect();
        let way = match (&legs[..], blockers) {
            _ if is_rigid && on_path.is_empty() => Way::Clear,
            (_, Some(blockers)) if is_rigid => Way::Blockable(any_of(blockers)),
            ([Leg::Slide(directions, None)], _) if on_path.is_empty() => {
                let rays = |heading: core_board::Heading| {
                    let (files, ranks) = heading.delta();
                    (
                        (0..geometry.extent() as Id)
                            .map(|cell| geometry.ray(cell, heading).collect())
                            .collect(),
                        (ranks, files) > (0, 0),
                    )
                };
                Way::Slide(
                    self.judge
                        .headings(*directions, &Walk::new(&legs, NOTHING, self.colour))
                        .map(rays)
                        .collect(),
                )
            }
            _ => Way::Walk(lower.all(&on_path)),
        };
        let open = all_of(open);
        let way_is_local = match &way {
            Way::Blockable(blockers) => blockers.is_local(),
            Way::Walk(test) => {
                test.is_trivial()
                    && legs.iter().all(|leg| {
                        matches!(leg, Leg::Slide(_, None) | Leg::Seek(_))
                            || Needs::leg(leg).within(Needs::ORIGIN)
                    })
            }
            Way::Clear | Way::Slide(_) => true,
        };
        let blank = vec![Bits::EMPTY; geometry.extent()];
        let mut lane = Lane {
            form,
            colour: self.colour,
            kind: self.kind,
            legs,
            origins: Bits::EMPTY,
            table: blank.clone(),
            support: if matches!(way, Way::Blockable(_) | Way::Walk(_)) { blank.clone() } else { Vec::new() },
            inverse: blank,
            paths: Vec::new(),
            volatile: !(way_is_local && open.is_local() && conditions.is_empty()),
            quick_open: open.as_product().filter(|_| conditions.is_empty() && form != Form::Place),
            open,
            way,
            sieve: (!conditions.is_empty()).then(|| self.sieve(conditions)),
            looks_ahead: self.allow.looks_ahead,
            late: None,
            loud: None,
            promotions: Vec::new(),
            prefers: Vec::new(),
            reactions: [].into(),
            quiet: Quiet::default(),
            reacts_to_path: false,
            overlaps: false,
            blank: Group::NONE,
            special: Bits::EMPTY,
            registers: [Register::pieces_of_colour(self.colour), Register::pieces_of_kind(self.kind)]
                .map(Register::tops),
            interchangeable: false,
        };
        self.tabulate(&mut lane, &destination, &fixed);
        if self.judge.work.is_spent() { Err(Unsupported) } else { Ok(lane) }
    }

    fn tabulate(&self, lane: &mut Lane<W>, destination: &Set, fixed: &[Value]) {
        let cells: Bits<W> = self.rules.equipment.geometry.cells().resize();
        let origins = if lane.form == Form::Place { vec![NOTHING] } else { cells.into_iter().collect() };
        let keeps_paths = W < WIDE || matches!(lane.way, Way::Blockable(_));
        lane.paths =
            vec![Vec::new(); if keeps_paths && !lane.legs.is_empty() { lane.table.len() } else { 0 }];
        for origin in origins.into_iter().take_while(|_| !self.judge.work.is_spent()) {
            let scene = &mut self.scene(origin);
            let anywhere =
                |targets: Bits<W>| targets.into_iter().map(|target| (target, Bits::EMPTY)).collect();
            let mut paths: Paths<W> = match &self.allow.offer.reach {
                Reach::Nowhere => anywhere(Bits::only(origin)),
                Reach::To(_) => anywhere(self.judge.set(destination, scene) - Bits::only(origin)),
                Reach::By(_) => self.paths(&lane.legs, origin).unwrap_or_else(|| {
                    lane.paths.clear();
                    anywhere(cells - Bits::only(origin))
                }),
            };
            paths.retain(|&(member, passed)| {
                (scene[Slot::TARGET], scene.passed) = (lane.form.target(member), passed);
                lane.open.bound().contains(member)
                    && fixed.iter().all(|condition| self.judge.holds(condition, scene))
            });
            for &(target, passed) in &paths {
                lane.table[origin.max(0) as usize] |= Bits::only(target);
                lane.inverse[target as usize] |= Bits::only(origin);
                lane.support.get_mut(target as usize).into_iter().for_each(|support| *support |= passed);
                lane.origins |= Bits::only(origin.max(0));
            }
            lane.paths
                .get_mut(origin as usize)
                .into_iter()
                .for_each(|kept| *kept = std::mem::take(&mut paths));
        }
    }

    /// What asks which cells an action passed needs there to be one answer.
    fn keep_paths(&self, lane: &mut Lane<W>) -> Result<(), Unsupported> {
        let sieves = lane
            .late
            .iter()
            .chain(lane.promotions.iter().map(|(sieve, _)| sieve))
            .chain(lane.prefers.iter().flatten());
        let is_asked = lane.reacts_to_path || sieves.into_iter().any(|sieve| sieve.needs_path);
        let may_fork = match &lane.paths[..] {
            [] => lane.legs.len() > 1,
            paths => paths.iter().any(|paths| paths.windows(2).any(|pair| pair[0].0 == pair[1].0)),
        };
        if !is_asked && !matches!(lane.way, Way::Blockable(_)) {
            lane.paths = Vec::new();
        }
        lane.interchangeable &= !is_asked;
        if is_asked && may_fork { Err(Unsupported) } else { Ok(()) }
    }

    /// The clauses that may run after one of the lane's actions, the lane's own effects first.
    fn reactions(&self, promotes: bool) -> Vec<(usize, Law)> {
        let mut known = self.known();
        if promotes
            || self
                .rules
                .has_effect(|effect| matches!(effect, Effect::ChangeKind(..) | Effect::ChangeColour(..)))
        {
            known.piece = None;
        }
        let (laws, event) = (&self.rules.laws, Event::After(self.form().verb()));
        let later = (0..laws.len()).filter(
            |&clause| matches!(laws[clause], Law::React { event: about, .. } if reacts_to(about, event)),
        );
        let specialised = |clause: usize| {
            (clause, folded(&laws[clause], &|phrase| self.folder.knowing(known).fold(phrase)))
        };
        [self.allow.clause]
            .into_iter()
            .chain(later)
            .map(specialised)
            .filter(|(_, law)| !is_idle(law) && !law.effects().is_empty())
            .collect()
    }

    fn react(&self, lane: &mut Lane<W>, reactions: &[(usize, Law)], threat: Option<&Threat<W>>) {
        let on_capture: Vec<_> = self
            .rules
            .laws
            .iter()
            .filter(|law| matches!(law, Law::React { event: Event::AfterCapture, .. }) && !is_idle(law))
            .collect();
        for law in reactions.iter().map(|(_, law)| law).chain(on_capture.iter().copied()) {
            law.each_phrase(&mut |phrase| {
                lane.reacts_to_path |= !lane.legs.is_empty() && Needs::of(phrase).meets(Needs::PASSED)
            });
        }
        // A question keeps the path, to be printed with the position.
        let asks = |law: &Law| law.effects().iter().any(|effect| matches!(effect, Effect::Ask(_)));
        lane.reacts_to_path |=
            !lane.legs.is_empty() && self.rules.reacts_to_paths && self.rules.laws.iter().any(asks);
        let mut loud = Bits::all_if(threat.is_some_and(|threat| threat.involves(&self.before())));
        let mut joined = Vec::new();
        for (clause, law) in reactions {
            let Law::React { when, effects, .. } = law else { continue };
            let reaction = Reaction::new(
                *clause,
                when,
                effects,
                lane.form != Form::BearOff,
                self.lower(),
                &self.rules.upkeep,
            );
            loud |=
                !reaction.not_for & Bits::all_if(!effects.iter().all(|effect| is_quiet(effect, &on_capture)));
            let is_moot = |effect: &Effect| {
                matches!(effect, Effect::Capture(_, Fate::InPlace)) && on_capture.is_empty()
            };
            if !effects.iter().all(is_moot) {
                reaction.join(&mut joined);
            }
        }
        lane.reactions = joined.into();
        if self.rules.has_dice && !self.judge.work.is_spent() {
            let (clauses, laws): (Vec<_>, _) = reactions.iter().cloned().unzip();
            let place = ([self.player, self.colour, self.kind, self.allow.clause as Id], clauses);
            let shared = self.rules.reactions.get(place, laws, |_| Some(lane.reactions.clone()));
            lane.reactions = shared.unwrap_or_else(|| lane.reactions.clone());
        }
        if lane.form != Form::BearOff {
            lane.quiet = Quiet::of(&lane.reactions, self.rules);
        }
        lane.loud = threat.map(|_| loud);
        lane.interchangeable = self.rules.laws[self.allow.clause].effects().is_empty();
    }
}
