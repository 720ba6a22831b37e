//! What a phrase can come to in any position. The answers err only towards "it may".

mod pieces;
mod values;

use rules_check::{Effect, Event, Law, Node, Property, Seen, Set, Slot, Value, Verb};

pub(crate) use pieces::{colours_of, kinds_of};
pub(crate) use values::Values;

use crate::subject::Subject;

#[derive(Clone)]
pub(crate) struct Bounds {
    pub options: Vec<Values>,
    pub throw: Values,
    pub files: i32,
    pub ranks: i32,
    pub route: i32,
    /// The cells or the pieces, whichever are more.
    members: i32,
    /// By zone.
    is_empty: Vec<bool>,
    events: Vec<Event>,
}

impl Bounds {
    /// What holds in every layout of a game.
    pub fn of(subject: &Subject) -> Bounds {
        let layouts = || subject.layouts.iter();
        let most = |of: &dyn Fn(&interpreter::Equipment) -> i32| layouts().map(of).max().unwrap_or(0);
        let outcomes = layouts().flat_map(|it| &it.dice).flat_map(|dice| &dice.outcomes);
        let is_thrown_only = subject.book.equipment.dice.is_some()
            && !subject.effects().any(|it| matches!(it, Effect::SetThrow(_)));
        let zones = 0..subject.book.equipment.zones.len();
        Bounds {
            options: subject
                .book
                .options
                .iter()
                .map(|option| match &option.values {
                    &rules_check::OptionValues::Range(min, max) => Values::between(min, max),
                    rules_check::OptionValues::Listed(values) => {
                        Values::among(values.iter().map(|&(_, value)| value))
                    }
                })
                .collect(),
            throw: if is_thrown_only {
                Values::among(outcomes.map(|outcome| outcome.sum))
            } else {
                Values::ANY
            },
            files: most(&|it| it.geometry.grid().map_or(0, |grid| grid.files)),
            ranks: most(&|it| it.geometry.grid().map_or(0, |grid| grid.ranks)),
            route: most(&|it| it.routes.iter().map(Vec::len).max().unwrap_or(0) as i32),
            members: most(&|it| it.pieces.len().max(it.geometry.extent()) as i32),
            is_empty: zones
                .map(|zone| layouts().flat_map(|it| &it.zones[zone]).all(|cells| cells.is_empty()))
                .collect(),
            events: events(subject),
        }
    }

    pub fn may_happen(&self, event: Event) -> bool {
        !matches!(event, Event::After(_) | Event::AfterCapture) || self.events.contains(&event)
    }

    /// Each throw is tried by itself, so that `throw is 5 and throw is 6` cannot hold.
    pub fn may_hold(&self, condition: &Value) -> bool {
        match self.throw.listed() {
            Some(throws) => {
                throws.iter().any(|&throw| self.value(condition, &Values::one(throw)).may_be_true())
            }
            None => self.value(condition, &self.throw).may_be_true(),
        }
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

    pub fn value(&self, value: &Value, throw: &Values) -> Values {
        let of = |inner: &Value| self.value(inner, throw);
        let side = self.files.max(self.ranks);
        match value {
            Value::Const(number) => Values::one(*number),
            Value::Option(option) => self.options[*option].clone(),
            Value::Slot(Slot::THROW) => throw.clone(),
            Value::Not(inner) => {
                let inner = of(inner);
                Values::truth(inner.may_be(0), inner.may_be_true())
            }
            Value::And(parts) => {
                let each: Vec<_> = parts.iter().map(of).collect();
                let may_hold = each.iter().all(Values::may_be_true) && !pieces::contradict(parts);
                Values::truth(may_hold, each.iter().any(|part| part.may_be(0)))
            }
            Value::Or(parts) => {
                let each: Vec<_> = parts.iter().map(of).collect();
                Values::truth(each.iter().any(Values::may_be_true), each.iter().all(|part| part.may_be(0)))
            }
            Value::Compare(comparison, left, right) => of(left).compare(*comparison, &of(right)),
            Value::Arithmetic(sign, left, right) => of(left).combine(*sign, &of(right)),
            Value::If(_, yes, no) => of(yes).or(&of(no)),
            Value::Member(_, set) | Value::Exists(set) => Values::truth(!self.is_empty(set, throw), true),
            Value::Count(_) => Values::between(0, self.members),
            Value::Property(Property::File, _) => Values::between(0, self.files),
            Value::Property(Property::Rank, _) => Values::between(0, self.ranks),
            Value::Property(Property::Height, _) => Values::between(0, self.members),
            Value::Property(Property::Line, _) => Values::between(0, side.max(1)),
            Value::Seen(Seen::Row | Seen::Column, ..) => Values::between(0, side),
            Value::Seen(Seen::Progress, ..) => Values::between(0, self.route),
            _ => Values::ANY,
        }
    }

    fn is_empty(&self, set: &Set, throw: &Values) -> bool {
        let is_empty = |inner: &Set| self.is_empty(inner, throw);
        match set {
            Set::Zone(zone, _) | Set::InOwnZone(zone) => self.is_empty[*zone],
            Set::Union(parts) => parts.iter().all(is_empty),
            Set::Intersection(parts) => {
                parts.iter().any(is_empty) || kinds_of(set).is_none() || colours_of(set).is_none()
            }
            Set::Except(all, _) | Set::Holding(all) | Set::CellsOf(all) | Set::StandingIn(all) => {
                is_empty(all)
            }
            Set::Where(all, _, condition) => is_empty(all) || !self.value(condition, throw).may_be_true(),
            _ => false,
        }
    }

    /// A sentence about the first number in a condition whose range is the likely surprise.
    pub fn hint(&self, condition: &Value, subject: &Subject) -> Option<String> {
        let Value::Compare(_, left, _) = condition else {
            let mut hint = None;
            Node::Value(condition).each_child(&mut |child| {
                if let Node::Value(child) = child {
                    hint = hint.take().or_else(|| self.hint(child, subject));
                }
            });
            return hint;
        };
        match **left {
            Value::Slot(Slot::THROW) if self.throw != Values::ANY => {
                Some(format!("a throw is {}", self.throw))
            }
            Value::Option(option) => {
                let option = &subject.book.options[option];
                Some(format!("the values of `{}` are {}", option.name, option.allowed()))
            }
            Value::Property(Property::File | Property::Rank | Property::Line, _)
            | Value::Seen(Seen::Row | Seen::Column, ..) => {
                Some(format!("the board is {} by {} squares", self.files, self.ranks))
            }
            Value::Seen(Seen::Progress, ..) => Some(format!("the route has {} cells", self.route)),
            _ => None,
        }
    }
}

fn events(subject: &Subject) -> Vec<Event> {
    let mut events: Vec<_> = subject.offers().map(|offer| Event::After(offer.verb)).collect();
    if subject.offers().any(|offer| matches!(offer.verb, Verb::Move | Verb::Place)) {
        events.push(Event::After(Verb::Play));
    }
    events.extend(subject.effects().filter_map(|effect| match effect {
        Effect::Capture(..) => Some(Event::AfterCapture),
        Effect::Ask(ask) if ask.may_pass != Value::FALSE => Some(Event::After(Verb::Pass)),
        _ => None,
    }));
    events.dedup();
    events
}
