//! What a phrase depends on. Every rewrite rests on this.

use rules_check::{Leg, Node, Property, Set, Slot, Value};

/// A set of things that can vary: slots, the cells passed, and the state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Needs(u32);

impl Needs {
    pub const NONE: Needs = Needs(0);
    pub const PASSED: Needs = Needs(1 << 29);
    pub const STATE: Needs = Needs(1 << 30);
    /// A name that has no value yet.
    const UNRESOLVED: Needs = Needs(1 << 31);
    pub const PIECE: Needs = Needs::slot(Slot::PIECE).with(Needs::slot(Slot::KIND));
    pub const ORIGIN: Needs = Needs::slot(Slot::ORIGIN);
    pub const TARGET: Needs = Needs::slot(Slot::TARGET);
    pub const OCCUPANT: Needs = Needs::slot(Slot::OCCUPANT);
    pub const PATH: Needs = Needs::ORIGIN.with(Needs::TARGET).with(Needs::PASSED);
    pub const ACTION: Needs = Needs::PATH.with(Needs::PIECE).with(Needs::OCCUPANT);

    pub const fn slot(slot: Slot) -> Needs {
        Needs(1 << slot.0)
    }

    pub const fn with(self, other: Needs) -> Needs {
        Needs(self.0 | other.0)
    }

    fn without(self, other: Needs) -> Needs {
        Needs(self.0 & !other.0)
    }

    pub fn meets(self, other: Needs) -> bool {
        self.0 & other.0 != 0
    }

    pub fn within(self, other: Needs) -> bool {
        self.without(other) == Needs::NONE
    }

    pub fn value(value: &Value) -> Needs {
        Needs::of(Node::Value(value))
    }

    pub fn set(set: &Set) -> Needs {
        Needs::of(Node::Set(set))
    }

    pub fn leg(leg: &Leg) -> Needs {
        let mut needs = Needs::of_way(leg);
        Node::each_in_leg(leg, &mut |child| needs = needs.with(Needs::of(child)));
        needs
    }

    fn of_way(leg: &Leg) -> Needs {
        if matches!(leg, Leg::Slide(_, None) | Leg::Roam(_, None) | Leg::Seek(_)) {
            Needs::STATE
        } else {
            Needs::NONE
        }
    }

    pub fn of(node: Node) -> Needs {
        use Property::*;
        let mut needs = match node {
            Node::Set(Set::Where(members, slot, condition)) => {
                return Needs::set(members).with(Needs::value(condition).without(Needs::slot(*slot)));
            }
            Node::Value(Value::AnyChoice(condition)) => {
                return Needs::STATE.with(Needs::value(condition).without(Needs::ACTION));
            }
            Node::Value(Value::Can(can)) => {
                let tried =
                    Needs::value(&can.condition).without(Needs::ACTION.with(Needs::slot(Slot::THROW)));
                let outer = Needs::set(&can.who)
                    .with(Needs::value(&can.throw))
                    .with(can.to.as_ref().map_or(Needs::NONE, Needs::set));
                return Needs::STATE.with(tried).with(outer);
            }
            Node::Value(Value::Afterwards(_)) => Needs::STATE.with(Needs::ACTION),
            Node::Value(Value::Slot(slot)) => Needs::slot(*slot),
            Node::Value(Value::Option(_) | Value::CellNamed(..)) => Needs::UNRESOLVED,
            Node::Value(
                Value::Variable(_)
                | Value::FirstPiece(_)
                | Value::PlayerVariable(..)
                | Value::Repetitions
                | Value::Supposing(..),
            )
            | Node::Value(Value::Property(
                Cell | Below | Above | Colour | Kind | Top | Height | Line | Die,
                _,
            ))
            | Node::Set(
                Set::Variable(_)
                | Set::Occupied
                | Set::Holding(_)
                | Set::CellsOf(_)
                | Set::Anything
                | Set::InGame,
            )
            | Node::Set(Set::Standing | Set::Waiting | Set::Covered | Set::OfKind(_) | Set::OfColour(_))
            | Node::Set(Set::StandingIn(_) | Set::InOwnZone(_)) => Needs::STATE,
            Node::Set(Set::Passed) => Needs::PASSED,
            Node::Set(Set::Walk(legs, ..)) => legs.iter().map(Needs::of_way).fold(Needs::NONE, Needs::with),
            // No wildcard: a new phrase that reads the state must not be taken for a constant.
            Node::Value(
                Value::Const(_) | Value::Not(_) | Value::And(_) | Value::Or(_) | Value::Compare(..),
            )
            | Node::Value(Value::Arithmetic(..) | Value::If(..) | Value::Member(..) | Value::Exists(_))
            | Node::Value(
                Value::Count(_) | Value::First(..) | Value::At(..) | Value::RouteAt(..) | Value::Seen(..),
            )
            | Node::Value(Value::Property(File | Rank | Owner | NameColour | Opponent, _))
            | Node::Set(
                Set::Fixed(_) | Set::Only(_) | Set::Union(_) | Set::Intersection(_) | Set::Except(..),
            )
            | Node::Set(Set::If(..) | Set::Cells | Set::Zone(..) | Set::Route(_) | Set::Between(..)) => {
                Needs::NONE
            }
        };
        node.each_child(&mut |child| needs = needs.with(Needs::of(child)));
        needs
    }
}
