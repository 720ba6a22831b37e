//! The actions that a clause offers to one sort of piece. Finding the choices and answering `can` both begin here.

use core_board::{Kind, NOTHING, Piece};
use game_state::{ActionKind, Restriction};
use rules_ir::{ClauseId, Offer, Reach, Slot};
use terms::{Class, Op, Places, Term, TermType, Var};

use crate::ways::{PathFamily, Way};
use crate::{Environment, Inputs, Translator};

/// All that is known of an action before the state is.
#[derive(Clone)]
pub struct Offered<'a> {
    pub clause: ClauseId,
    pub kind: ActionKind,
    pub piece: Piece,
    /// The origin of a move as a variable, or the piece to place.
    pub source: Term<'a>,
    /// The offer's own conditions.
    pub condition: Term<'a>,
    /// The action from the side of the player who would play it.
    pub env: Environment<'a>,
    pub member: Var,
    /// Stands for `passed` where that depends on which path is taken.
    pub passed: Var,
    pub paths: Vec<PathFamily<'a>>,
}

impl<'a> Offered<'a> {
    /// Whether a condition can only be asked of each path, and not of each action.
    pub fn needs_path(&self, condition: Term) -> bool {
        condition.mentions(self.passed)
    }

    /// The cells that the action passes, if its ends decide that.
    pub fn passed(&self) -> Option<Term<'a>> {
        Some(self.env.passed).filter(|passed| !self.needs_path(*passed))
    }
}

impl<'a> Translator<'_, 'a> {
    /// The sorts of piece in a class that this game can have.
    pub fn sorts(&self, class: Class) -> Vec<Piece> {
        let (equipment, [any_colour, any_kind]) = (&self.terms.rules.equipment, self.looks_change);
        let all =
            class.each_colour().flat_map(|colour| class.each_kind().map(move |kind| Piece { colour, kind }));
        let can_become = |from: &Piece, to: &Piece| {
            (any_colour || from.colour == to.colour) && (any_kind || from.kind == to.kind)
        };
        all.filter(|piece| equipment.pieces.iter().any(|(other, _)| can_become(other, piece))).collect()
    }

    /// What an offer that is read in `outer` gives to each sort of piece among `who`. The action is
    /// [`Inputs::SOURCE`] and [`Inputs::MEMBER`], unless it is only `tried` by a `can`.
    pub fn offers(
        &self,
        (clause, offer): (ClauseId, &Offer),
        who: Term<'a>,
        outer: &Environment<'a>,
        actor: &Environment<'a>,
        is_tried: bool,
    ) -> Result<Vec<Offered<'a>>, &'static str> {
        let (t, kind, mut outer) = (self.terms, ActionKind::of(offer), *outer);
        if !kind.has_piece() {
            return Ok(self.options((clause, offer), &outer, actor, is_tried));
        }
        let places = if kind == ActionKind::Place { Places::WAITING } else { Places::TOP };
        let pieces = t.intersection([who, self.set(&offer.subject, &outer)]);
        let [source, member] = [Inputs::SOURCE, Inputs::MEMBER]
            .map(|var| if is_tried { self.new_var(&mut outer, TermType::Cell, false) } else { var });
        let (passed, nothing) = (self.new_var(&mut outer, TermType::Cells, false), t.constant(NOTHING));
        let origin = match kind {
            ActionKind::Move => t.var(source),
            ActionKind::BearOff | ActionKind::Remove => t.var(member),
            _ => nothing,
        };
        let target = if kind.has_target() { t.var(member) } else { nothing };
        let offered = |looks: Piece| {
            let class = Class::of(looks, places);
            let waiting = t.intersection([pieces, t.pieces(class)]);
            let piece = t.known(
                class,
                if origin == nothing { t.make(Op::Nth, &[waiting, t.constant(1)]) } else { t.top(origin) },
            );
            let picked = outer
                .with(Slot::PIECE, piece)
                .with(Slot::ORIGIN, origin)
                .with(Slot::KIND, t.constant(looks.kind));
            let direct = |ends| vec![PathFamily { turns: Vec::new(), ends, passed: t.empty() }];
            let paths = match &offer.reach {
                Reach::By(legs) => {
                    self.paths(legs, &Way { origin, target, colour: Some(looks.colour), env: &picked })?
                }
                Reach::To(cells) => direct(t.except(self.set(cells, &picked), t.single(origin))),
                Reach::Nowhere | Reach::Options(_) => direct(t.tops(class)),
            };
            let turns = paths.iter().flat_map(|path| &path.turns).fold(0, |all, (var, _)| all | var.bit());
            let common = paths
                .first()
                .map(|path| path.passed)
                .filter(|&it| it.free & turns == 0 && paths.iter().all(|path| path.passed == it));
            let source = if origin == nothing { piece } else { origin };
            let env = Environment {
                passed: common.unwrap_or(t.var(passed)),
                tried: (!is_tried).then_some([source, t.var(member)]),
                ..picked
            };
            let env = env.with(Slot::TARGET, target).with(Slot::OCCUPANT, t.top(target));
            let is_there = if origin == nothing { t.any(waiting) } else { t.member(piece, pieces) };
            let condition = self.all(
                [is_there]
                    .into_iter()
                    .chain(offer.conditions.iter().map(|part| self.condition(&part.value, &env))),
            );
            Ok(Offered {
                clause,
                kind,
                piece: looks,
                source,
                condition,
                env: actor.with_action_of(&env),
                member,
                passed,
                paths,
            })
        };
        self.sorts(t.class_of(pieces).at(places))
            .into_iter()
            .filter(|_| pieces != t.empty() && !t.class_of(pieces).at(places).is_empty())
            .map(offered)
            .collect()
    }

    /// What a `choose` offers.
    fn options(
        &self,
        (clause, offer): (ClauseId, &Offer),
        outer: &Environment<'a>,
        actor: &Environment<'a>,
        is_tried: bool,
    ) -> Vec<Offered<'a>> {
        let (t, mut blank, nothing) = (self.terms, *outer, self.terms.constant(NOTHING));
        let member = if is_tried { self.new_var(&mut blank, TermType::Cell, false) } else { Inputs::MEMBER };
        let passed = self.new_var(&mut blank, TermType::Cells, false);
        let blank = Slot::OF_ACTION
            .into_iter()
            .fold(Environment { passed: t.empty(), ..blank }, |env, slot| env.with(slot, nothing));
        let offered = |kind, env: Environment<'a>, is_offered, cells: Option<Term<'a>>| {
            let action = [t.constant(0), cells.map_or(t.constant(0), |_| t.var(member))];
            let env = Environment { tried: (!is_tried).then_some(action), ..env };
            let conditions = offer.conditions.iter().map(|part| self.condition(&part.value, &env));
            let paths =
                Vec::from_iter(cells.map(|ends| PathFamily { turns: Vec::new(), ends, passed: t.empty() }));
            let condition = self.all([is_offered].into_iter().chain(conditions));
            Offered {
                kind,
                condition,
                env: actor.with_action_of(&env),
                member,
                passed,
                paths,
                ..self.pass(clause, actor)
            }
        };
        match &offer.reach {
            Reach::To(cells) => {
                let env = blank.with(Slot::TARGET, t.var(member)).with(Slot::OCCUPANT, t.top(t.var(member)));
                vec![offered(ActionKind::ChooseCell, env, t.truth(true), Some(self.set(cells, outer)))]
            }
            Reach::Options(options) => Vec::from_iter(options.iter().map(|(chosen, when)| {
                let env = blank.with(Slot::KIND, t.constant(chosen.code()));
                offered(ActionKind::Choose(*chosen), env, self.condition(when, outer), None)
            })),
            Reach::By(_) | Reach::Nowhere => Vec::new(),
        }
    }

    /// A pass, with no condition yet.
    pub fn pass(&self, clause: ClauseId, actor: &Environment<'a>) -> Offered<'a> {
        let (source, condition) = (self.terms.constant(0), self.terms.truth(true));
        let (env, member) = (Environment { tried: Some([source; 2]), ..*actor }, Inputs::MEMBER);
        Offered {
            clause,
            kind: ActionKind::Pass,
            piece: Piece::default(),
            source,
            condition,
            env,
            member,
            passed: member,
            paths: Vec::new(),
        }
    }

    /// The members that meet a condition, for one source.
    pub fn members(&self, offered: &Offered<'a>, condition: Term<'a>) -> Term<'a> {
        let t = self.terms;
        let (by_path, general): (Vec<_>, Vec<_>) =
            t.split(Op::And, condition).partition(|&part| offered.needs_path(part));
        let along = |path: &PathFamily<'a>| {
            let condition = t.substitute(t.and(by_path.iter().copied()), offered.passed, path.passed);
            self.over_turns(path, t.filter(path.ends, offered.member, condition))
        };
        t.filter(t.union(offered.paths.iter().map(along)), offered.member, t.and(general))
    }

    /// Whether a `forbid` or a `prefer` speaks of an action, and no waiver lifts it.
    pub fn applies(&self, restriction: &Restriction, offered: &Offered<'a>) -> Term<'a> {
        let (t, outer) = (self.terms, self.terms.clause.replace(restriction.clause));
        let when = std::iter::once_with(|| self.condition(&restriction.when, &offered.env));
        let not_waived =
            restriction.waivers.iter().map(|(_, when)| t.not(self.condition(when, &offered.env)));
        let applies = self.all(
            [t.truth(restriction.verb.covers(offered.kind.verb()))].into_iter().chain(when).chain(not_waived),
        );
        t.clause.set(outer);
        applies
    }

    /// The offer's own conditions, and that no `forbid` applies.
    pub fn is_legal(&self, offered: &Offered<'a>, may_look_ahead: bool) -> Term<'a> {
        let forbids = self.terms.rules.forbids.iter().filter(|forbid| may_look_ahead || !forbid.looks_ahead);
        self.all(
            [offered.condition]
                .into_iter()
                .chain(forbids.map(|forbid| self.terms.not(self.applies(forbid, offered)))),
        )
    }

    /// Each promotion that an action may come with, and when it does.
    pub fn promotions(&self, offered: &Offered<'a>) -> Vec<(Option<Kind>, Term<'a>)> {
        let (t, mut variants, mut none_fits) = (self.terms, Vec::new(), self.terms.truth(true));
        let env = Environment { tried: None, ..offered.env };
        for promotion in t.rules.promotions.iter().filter(|_| offered.kind == ActionKind::Move) {
            t.clause.set(promotion.clause);
            let fits = self.condition(&promotion.when, &env);
            for kind in Kind::first_n(t.rules.equipment.kinds).filter(|_| fits != t.truth(false)) {
                let is_listed = t.or(promotion
                    .kinds
                    .iter()
                    .map(|listed| t.equal(self.value(listed, &env), t.constant(kind))));
                variants.push((
                    (kind != offered.piece.kind).then_some(kind),
                    t.and([none_fits, fits, is_listed]),
                ));
            }
            none_fits = t.and([none_fits, t.not(fits)]);
        }
        t.clause.set(offered.clause);
        variants.insert(0, (None, none_fits));
        variants
    }
}
