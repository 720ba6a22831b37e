//! Works out ahead of play whatever does not depend on it.

use core_board::{Id, NOTHING, WIDE, Wide};
use diagnostics::{Code, Diagnostic};
use rules_check::{Node, NodeMut, Property, Set, Slot, Value, Whose};

use crate::equipment::Equipment;
use crate::judge::{Judge, Scene, Work};
use crate::needs::Needs;
use crate::state::State;

/// What is fixed for the phrases being folded, beyond the options.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Known {
    slots: [Option<i32>; Slot::COUNT],
    /// The colour and kind of `piece`.
    pub piece: Option<(Id, Id)>,
    /// That `piece` is still on top of `origin`, or still waiting.
    pub unplayed: Option<Unplayed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unplayed {
    Standing,
    Waiting,
}

impl Known {
    pub fn with(mut self, slot: Slot, value: i32) -> Known {
        self.slots[usize::from(slot.0)] = Some(value);
        self
    }

    pub fn without(mut self, slot: Slot) -> Known {
        self.slots[usize::from(slot.0)] = None;
        self
    }

    /// For a phrase that speaks of another action.
    pub fn of_another_action(self) -> Known {
        let known = Known { piece: None, unplayed: None, ..self };
        [Slot::PIECE, Slot::KIND, Slot::ORIGIN, Slot::TARGET, Slot::OCCUPANT]
            .into_iter()
            .fold(known, Known::without)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Folder<'a> {
    judge: Judge<'a, WIDE>,
    options: &'a [i32],
    pub known: Known,
}

static NO_STATE: std::sync::LazyLock<State<WIDE>> = std::sync::LazyLock::new(State::default);

impl<'a> Folder<'a> {
    pub fn new(equipment: &'a Equipment, options: &'a [i32], work: &'a Work, known: Known) -> Self {
        Folder { judge: Judge::before_play(equipment, &NO_STATE, work), options, known }
    }

    pub fn knowing(self, known: Known) -> Self {
        Folder { known, ..self }
    }

    pub fn value(&self, value: &Value) -> Value {
        let mut value = value.clone();
        self.fold(NodeMut::Value(&mut value));
        value
    }

    pub fn set(&self, set: &Set) -> Set {
        let mut set = set.clone();
        self.fold(NodeMut::Set(&mut set));
        set
    }

    pub fn fold(&self, node: NodeMut) {
        match node {
            NodeMut::Value(value) => {
                self.fold_inside(value);
                *value = self.simpler_value(std::mem::replace(value, Value::FALSE));
                // Several cells where one is meant are left for `unfit` to find.
                let is_several = |node: &Node| matches!(node, Node::Value(Value::First(cells, _)) if matches!(&**cells, Set::Fixed(cells) if cells.len() > 1));
                if value.constant().is_none()
                    && Needs::value(value) == Needs::NONE
                    && !Node::Value(value).contains(&is_several)
                {
                    *value = Value::Const(self.judge.value(value, &mut Scene::new(NOTHING, 0)));
                }
            }
            NodeMut::Set(set) => {
                NodeMut::Set(set).each_child(&mut |child| self.fold(child));
                *set = simpler_set(std::mem::replace(set, Set::Cells));
                if !matches!(set, Set::Fixed(_))
                    && Needs::set(set) == Needs::NONE
                    && unfit(Node::Set(set), self.judge.equipment).is_none()
                {
                    *set = Set::fixed(self.judge.set(set, &mut Scene::new(NOTHING, 0)));
                }
            }
        }
    }

    fn fold_inside(&self, value: &mut Value) {
        let inner = match value {
            Value::Can(can) => {
                let outer = [NodeMut::Set(&mut can.who), NodeMut::Value(&mut can.throw)];
                outer.into_iter().chain(can.to.as_mut().map(NodeMut::Set)).for_each(|child| self.fold(child));
                return self
                    .knowing(self.known.of_another_action().without(Slot::THROW))
                    .fold(NodeMut::Value(&mut can.condition));
            }
            Value::AnyChoice(_) => self.known.of_another_action(),
            Value::Afterwards(_) => Known { piece: None, unplayed: None, ..self.known },
            Value::Supposing(..) => Known { unplayed: None, ..self.known },
            _ => self.known,
        };
        NodeMut::Value(value).each_child(&mut |child| self.knowing(inner).fold(child));
    }

    fn simpler_value(&self, value: Value) -> Value {
        let is_piece = |value: &Value| *value == Value::Slot(Slot::PIECE);
        match value {
            Value::Option(option) => Value::Const(self.options[option]),
            Value::CellNamed(ref name, _) => {
                self.judge.equipment.geometry.named(name).map_or(value, Value::Const)
            }
            Value::Slot(slot) => self.known.slots[usize::from(slot.0)].map_or(value, Value::Const),
            Value::PlayerVariable(first, player) if player.constant() > Some(NOTHING) => {
                Value::Variable(first + player.constant().unwrap_or(0) as usize)
            }
            Value::Not(inner) => negation(*inner),
            Value::And(parts) => junction(parts, true),
            Value::Or(parts) => junction(parts, false),
            Value::If(condition, yes, no) => match condition.constant() {
                Some(0) => *no,
                Some(_) => *yes,
                None => Value::If(condition, yes, no),
            },
            Value::Property(property, ref of) if is_piece(of) => match (property, self.known.piece) {
                (Property::Colour, Some((colour, _))) => Value::Const(colour),
                (Property::Kind, Some((_, kind))) => Value::Const(kind),
                (Property::Cell, _) if self.known.unplayed.is_some() => {
                    self.value(&Value::Slot(Slot::ORIGIN))
                }
                _ => value,
            },
            Value::Member(member, set) if is_piece(&member) && self.known.piece.is_some() => {
                self.piece_among(*set)
            }
            Value::Member(member, set) if *member == Value::NOTHING || is_empty(&set) => Value::FALSE,
            Value::Exists(set) if is_empty(&set) => Value::FALSE,
            other => other,
        }
    }

    /// Takes a description apart, so that what it says of colour and kind can be settled now.
    fn piece_among(&self, set: Set) -> Value {
        let (piece, (colour, kind)) = (Value::Slot(Slot::PIECE), self.known.piece.unwrap_or_default());
        let (truth, each) = (
            |holds: bool| Value::Const(holds.into()),
            |parts: Vec<Set>| parts.into_iter().map(|part| self.piece_among(part)).collect(),
        );
        let stands_in = |cells| self.value(&piece.clone().property(Property::Cell).among(cells));
        match (set, self.known.unplayed) {
            (Set::Intersection(parts), _) => junction(each(parts), true),
            (Set::Union(parts), _) => junction(each(parts), false),
            (Set::Except(all, but), _) => {
                junction(vec![self.piece_among(*all), negation(self.piece_among(*but))], true)
            }
            (Set::OfKind(other), _) if other.constant().is_some() => truth(other.constant() == Some(kind)),
            (Set::OfColour(whose), _) if self.colours(&whose).is_some() => {
                truth(self.colours(&whose).unwrap_or(0) >> colour & 1 == 1)
            }
            (Set::InOwnZone(zone), _) => {
                stands_in(Set::fixed(self.judge.equipment.zones[zone][colour as usize]))
            }
            (Set::StandingIn(cells), _) => stands_in(*cells),
            (Set::Anything, _) | (Set::InGame, Some(_)) => Value::TRUE,
            (Set::Covered, Some(_)) => Value::FALSE,
            (Set::Standing, Some(place)) => truth(place == Unplayed::Standing),
            (Set::Waiting, Some(place)) => truth(place == Unplayed::Waiting),
            (set, _) if is_empty(&set) => Value::FALSE,
            (set, _) => piece.among(set),
        }
    }

    /// The colours meant, as bits, if that is settled.
    pub fn colours(&self, whose: &Whose) -> Option<u32> {
        let (Whose::Colour(of) | Whose::Related(_, of)) = whose;
        of.constant().map(|_| self.judge.colours(whose, &mut Scene::new(NOTHING, 0)))
    }
}

fn is_empty(set: &Set) -> bool {
    matches!(set, Set::Fixed(members) if members.is_empty())
}

fn simpler_set(set: Set) -> Set {
    match set {
        Set::If(condition, yes, no) => match condition.constant() {
            Some(0) => *no,
            Some(_) => *yes,
            None => Set::If(condition, yes, no),
        },
        Set::Union(mut parts) | Set::Intersection(mut parts) if parts.len() == 1 => parts.remove(0),
        Set::Intersection(parts) if parts.iter().any(is_empty) => Set::fixed(Wide::EMPTY),
        Set::Where(members, _, condition) if is_empty(&members) || *condition == Value::FALSE => {
            Set::fixed(Wide::EMPTY)
        }
        Set::Where(members, _, condition) if *condition == Value::TRUE => *members,
        other => other,
    }
}

/// The opposite of a folded condition, with `not` pushed inside `and` and `or`.
pub(crate) fn negation(condition: Value) -> Value {
    match condition {
        Value::Const(holds) => Value::Const((holds == 0).into()),
        Value::Not(inner) => *inner,
        Value::And(parts) => Value::Or(parts.into_iter().map(negation).collect()),
        Value::Or(parts) => Value::And(parts.into_iter().map(negation).collect()),
        other => other.negated(),
    }
}

/// `and` of the parts if `all`, or else `or`, flattened and without the parts that decide nothing.
pub(crate) fn junction(parts: Vec<Value>, all: bool) -> Value {
    let mut kept = Vec::new();
    for part in parts {
        match part {
            Value::Const(holds) if (holds != 0) == all => {}
            Value::Const(_) => return Value::Const((!all).into()),
            Value::And(inner) if all => kept.extend(inner),
            Value::Or(inner) if !all => kept.extend(inner),
            other => kept.push(other),
        }
    }
    match kept.len() {
        0 => Value::Const(all.into()),
        1 => kept.remove(0),
        _ if all => Value::And(kept),
        _ => Value::Or(kept),
    }
}

/// The conditions that must all hold for a folded one to hold.
pub(crate) fn conjuncts(condition: Value) -> Vec<Value> {
    match condition {
        Value::And(parts) => parts,
        Value::Const(1) => Vec::new(),
        other => vec![other],
    }
}

/// The first thing in a folded phrase that does not fit this board.
pub(crate) fn unfit(node: Node, equipment: &Equipment) -> Option<Diagnostic> {
    let is_several = |cells: &Set| match cells {
        Set::Fixed(cells) => cells.len() > 1,
        Set::Zone(zone, _) => equipment.zones[*zone].iter().any(|cells| cells.len() > 1),
        _ => false,
    };
    match node {
        Node::Value(Value::CellNamed(name, span)) => Some(
            Diagnostic::error(Code::OffTheBoard, *span, format!("this board has no cell `{name}`"))
                .help(equipment.describe_cells()),
        ),
        Node::Value(Value::First(cells, span)) if is_several(cells) => Some(
            Diagnostic::error(Code::WrongType, *span, "this should be one cell, but it is several")
                .help("write `any` or `every` before it in a condition, or `one of` to take the first"),
        ),
        _ => {
            let mut found = None;
            node.each_child(&mut |child| found = found.take().or_else(|| unfit(child, equipment)));
            found
        }
    }
}
