//! Abstract interpretation: the values that a phrase can have in any position. The answers over-approximate.

mod number_set;
mod pieces;

use interpreter::Kind;
use rules_ir::{Effect, Event, Expr, Law, Node, Property, Relation, Seen, SetExpr, Slot, Verb};

pub(crate) use number_set::NumberSet;
pub(crate) use pieces::{colours_of, kinds_of};

use crate::context::LintContext;

#[derive(Clone)]
pub(crate) struct Bounds {
    pub options: Vec<NumberSet>,
    pub throw: NumberSet,
    /// What `die N` can be, which is 0 for a die that is not there.
    faces: NumberSet,
    pub files: i32,
    pub ranks: i32,
    pub route: i32,
    /// The cells or the pieces, whichever are more.
    members: i32,
    /// For each player of each layout, the pieces by kind. Empty if pieces can change.
    supplies: Vec<Vec<i32>>,
    /// Whether a line can be longer than a side of the grid.
    has_lines: bool,
    /// By zone.
    is_empty: Vec<bool>,
    events: Vec<Event>,
}

impl Bounds {
    /// What holds in every layout of a game.
    pub fn of(context: &LintContext) -> Bounds {
        let layouts = || context.layouts.iter();
        let most = |of: &dyn Fn(&interpreter::Equipment) -> i32| layouts().map(of).max().unwrap_or(0);
        let outcomes = layouts().flat_map(|it| &it.dice).flat_map(|dice| &dice.outcomes);
        let is_thrown_only = context.book.equipment.dice.is_some()
            && !context.effects().any(|it| matches!(it, Effect::SetThrow(_)));
        let zones = 0..context.book.equipment.zones.len();
        Bounds {
            options: context
                .book
                .options
                .iter()
                .map(|option| match &option.values {
                    &rules_ir::OptionValues::Range(min, max) => NumberSet::between(min, max),
                    rules_ir::OptionValues::Listed(values) => {
                        NumberSet::among(values.iter().map(|&(_, value)| value))
                    }
                })
                .collect(),
            throw: if is_thrown_only {
                NumberSet::among(outcomes.map(|outcome| outcome.sum))
            } else {
                NumberSet::ANY
            },
            faces: NumberSet::among(
                layouts().flat_map(|it| &it.dice).flat_map(|it| it.faces.clone()).chain([0]),
            ),
            files: most(&|it| it.geometry.grid().map_or(0, |grid| grid.files)),
            ranks: most(&|it| it.geometry.grid().map_or(0, |grid| grid.ranks)),
            route: most(&|it| it.routes.iter().map(Vec::len).max().unwrap_or(0) as i32),
            members: most(&|it| it.set_size() as i32),
            supplies: supplies(context),
            has_lines: !context.rules.equipment.lines.is_empty(),
            is_empty: zones
                .map(|zone| layouts().flat_map(|it| &it.zones[zone]).all(|cells| cells.is_empty()))
                .collect(),
            events: events(context),
        }
    }

    pub fn may_happen(&self, event: Event) -> bool {
        !matches!(event, Event::After(_) | Event::AfterCapture) || self.events.contains(&event)
    }

    /// Each throw is tried by itself, so that `throw is 5 and throw is 6` cannot hold.
    pub fn may_hold(&self, condition: &Expr) -> bool {
        match self.throw.listed() {
            Some(throws) => {
                throws.iter().any(|&throw| self.value(condition, &NumberSet::one(throw)).may_be_true())
            }
            None => self.value(condition, &self.throw).may_be_true(),
        }
    }

    pub fn may_fail(&self, condition: &Expr) -> bool {
        self.may_hold(&crate::conditions::opposite(condition))
    }

    /// Whether a clause may ever do something.
    pub fn may_apply(&self, law: &Law) -> bool {
        match law {
            Law::Allow(offer, _) => offer.conditions.iter().all(|condition| self.may_hold(&condition.value)),
            Law::React { event, when, .. } => self.may_happen(*event) && self.may_hold(when),
            Law::Forbid(filter) | Law::Prefer(filter) => self.may_hold(&filter.when),
            Law::Waive { when, .. } | Law::Promote { when, .. } | Law::DrawWhen(when) => self.may_hold(when),
            _ => true,
        }
    }

    pub fn value(&self, value: &Expr, throw: &NumberSet) -> NumberSet {
        let of = |inner: &Expr| self.value(inner, throw);
        let side = self.files.max(self.ranks);
        match value {
            Expr::Const(number) => NumberSet::one(*number),
            Expr::Option(option) => self.options[*option].clone(),
            Expr::Slot(Slot::THROW) => throw.clone(),
            Expr::Not(inner) => {
                let inner = of(inner);
                NumberSet::truth(inner.may_be(0), inner.may_be_true())
            }
            Expr::And(parts) => {
                let each: Vec<_> = parts.iter().map(of).collect();
                let may_hold = each.iter().all(NumberSet::may_be_true) && !pieces::contradict(parts);
                NumberSet::truth(may_hold, each.iter().any(|part| part.may_be(0)))
            }
            Expr::Or(parts) => {
                let each: Vec<_> = parts.iter().map(of).collect();
                NumberSet::truth(
                    each.iter().any(NumberSet::may_be_true),
                    each.iter().all(|part| part.may_be(0)),
                )
            }
            Expr::Compare(comparison, left, right) => of(left).compare(*comparison, &of(right)),
            Expr::Arithmetic(sign, left, right) => of(left).combine(*sign, &of(right)),
            Expr::If(_, yes, no) => of(yes).or(&of(no)),
            Expr::Member(_, set) | Expr::Exists(set) => NumberSet::truth(!self.is_empty(set, throw), true),
            Expr::Count(set) => NumberSet::between(0, self.most_members(set)),
            Expr::Property(Property::File, _) => NumberSet::between(0, self.files),
            Expr::Property(Property::Rank, _) => NumberSet::between(0, self.ranks),
            Expr::Property(Property::Die, _) => self.faces.clone(),
            Expr::Property(Property::Height, _) => NumberSet::between(0, self.members),
            Expr::Property(Property::Line, _) if self.has_lines => NumberSet::between(0, self.members),
            Expr::Property(Property::Line, _) => NumberSet::between(0, side.max(1)),
            Expr::Seen(Seen::Row | Seen::Column, ..) => NumberSet::between(0, side),
            Expr::Seen(Seen::Progress, ..) => NumberSet::between(0, self.route),
            _ => NumberSet::ANY,
        }
    }

    /// The player's own pieces are no more than the box holds.
    fn most_members(&self, set: &SetExpr) -> i32 {
        let (kinds, is_own) = (kinds_of(set), colours_of(set).is_only(Relation::Own));
        let of_player = |supply: &Vec<i32>| -> i32 {
            Kind::first_n(supply.len()).filter(|&kind| kinds.has(kind)).map(|kind| supply[kind.index()]).sum()
        };
        self.supplies.iter().filter(|_| is_own).map(of_player).max().unwrap_or(self.members)
    }

    fn is_empty(&self, set: &SetExpr, throw: &NumberSet) -> bool {
        let is_empty = |inner: &SetExpr| self.is_empty(inner, throw);
        match set {
            SetExpr::Zone(zone, _) | SetExpr::InOwnZone(zone) => self.is_empty[*zone],
            SetExpr::Union(parts) => parts.iter().all(is_empty),
            SetExpr::Intersection(parts) => {
                parts.iter().any(is_empty) || kinds_of(set).is_none() || colours_of(set).is_none()
            }
            SetExpr::Except(all, _)
            | SetExpr::Holding(all)
            | SetExpr::CellsOf(all)
            | SetExpr::StandingIn(all) => is_empty(all),
            SetExpr::Where(all, _, condition) => is_empty(all) || !self.value(condition, throw).may_be_true(),
            _ => false,
        }
    }

    /// A sentence about the first number in a condition whose range the author may have misjudged.
    pub fn hint(&self, condition: &Expr, context: &LintContext) -> Option<String> {
        let Expr::Compare(_, left, _) = condition else {
            let mut hint = None;
            Node::Expr(condition).each_child(&mut |child| {
                if let Node::Expr(child) = child {
                    hint = hint.take().or_else(|| self.hint(child, context));
                }
            });
            return hint;
        };
        match **left {
            Expr::Slot(Slot::THROW) if self.throw != NumberSet::ANY => {
                Some(format!("a throw is {}", self.throw))
            }
            Expr::Option(option) => {
                let option = &context.book.options[option];
                Some(format!("the values of `{}` are {}", option.name, option.allowed()))
            }
            Expr::Count(ref set) if colours_of(set).is_only(Relation::Own) && !self.supplies.is_empty() => {
                Some(format!("a player has no more than {} of these", self.most_members(set)))
            }
            Expr::Property(Property::Line, _) if self.has_lines => None,
            Expr::Property(Property::File | Property::Rank | Property::Line, _)
            | Expr::Seen(Seen::Row | Seen::Column, ..) => {
                Some(format!("the board is {} by {} squares", self.files, self.ranks))
            }
            Expr::Seen(Seen::Progress, ..) => Some(format!("the route has {} cells", self.route)),
            _ => None,
        }
    }
}

fn supplies(context: &LintContext) -> Vec<Vec<i32>> {
    let changes = context.effects().any(|it| matches!(it, Effect::ChangeKind(..) | Effect::ChangeColour(..)))
        || context.book.clauses.iter().any(|it| matches!(it.law, Law::Promote { .. }));
    let mut all = Vec::new();
    for layout in context.layouts.iter().filter(|_| !changes) {
        let mut supplies = vec![vec![0; layout.kinds]; layout.players.len()];
        for (piece, _) in &layout.pieces {
            layout
                .owner(piece.colour)
                .into_iter()
                .for_each(|it| supplies[it.index()][piece.kind.index()] += 1);
        }
        all.extend(supplies);
    }
    all.sort();
    all.dedup();
    all
}

fn events(context: &LintContext) -> Vec<Event> {
    let mut events: Vec<_> = context.offers().map(|offer| Event::After(offer.verb)).collect();
    if context.offers().any(|offer| matches!(offer.verb, Verb::Move | Verb::Place)) {
        events.push(Event::After(Verb::Play));
    }
    events.extend(context.effects().filter_map(|effect| match effect {
        Effect::Capture(..) => Some(Event::AfterCapture),
        Effect::Ask(ask) if ask.may_pass != Expr::FALSE => Some(Event::After(Verb::Pass)),
        _ => None,
    }));
    events.dedup();
    events
}
