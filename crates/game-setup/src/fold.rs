//! Replaces each option by its value, and works out what then depends on nothing.

use std::sync::LazyLock;

use core_board::{Colour, Id, NOTHING, Player, Value, WIDE, Wide};
use diagnostics::{Code, Diagnostic, PlayerMessage};
use evaluator::Evaluator;
use game_state::{Bindings, Equipment, Fuel, State, Variables};
use rules_ir::{Dependencies, Expr, Node, NodeMut, SetExpr, Slot};

pub(crate) struct Folder<'a> {
    pub equipment: &'a Equipment,
    pub options: &'a [Value],
    pub fuel: &'a Fuel,
    /// What `colour` means.
    pub colour: Colour,
}

impl Folder<'_> {
    pub fn expr(&self, expr: &Expr) -> Expr {
        let mut expr = expr.clone();
        self.fold(NodeMut::Expr(&mut expr));
        expr
    }

    pub fn set(&self, set: &SetExpr) -> SetExpr {
        let mut set = set.clone();
        self.fold(NodeMut::Set(&mut set));
        set
    }

    pub fn fold(&self, node: NodeMut) {
        static NO_STATE: LazyLock<State<WIDE>> =
            LazyLock::new(|| State::empty(&Variables::default(), Player::default()));
        let fuel = Fuel::default();
        let evaluator = || {
            fuel.copy_from(self.fuel);
            Evaluator::before_play(self.equipment, &NO_STATE, &fuel)
        };
        match node {
            NodeMut::Expr(expr) => {
                NodeMut::Expr(expr).each_child(&mut |child| self.fold(child));
                *expr = self.simpler(std::mem::replace(expr, Expr::FALSE));
                // Several cells where one is meant are left for `misfit` to find.
                if expr.constant().is_none()
                    && expr.reads() == Dependencies::NONE
                    && self.misfit(Node::Expr(expr)).is_none()
                {
                    let value = evaluator().value(expr, &Bindings::NONE);
                    if self.is_exact(&fuel) {
                        *expr = Expr::Const(value);
                    }
                }
            }
            NodeMut::Set(set) => {
                NodeMut::Set(set).each_child(&mut |child| self.fold(child));
                *set = simpler_set(std::mem::replace(set, SetExpr::Cells));
                if !matches!(set, SetExpr::Fixed(_))
                    && set.reads() == Dependencies::NONE
                    && self.misfit(Node::Set(set)).is_none()
                {
                    let members = evaluator().set(set, &Bindings::NONE);
                    if self.is_exact(&fuel) {
                        *set = SetExpr::fixed(members.cast());
                    }
                }
            }
        }
    }

    /// Takes over the work that was `used` on a phrase, unless a number overflowed. That phrase stays as it is, to
    /// be an error if play comes to it.
    fn is_exact(&self, used: &Fuel) -> bool {
        let is_exact = used.overflowed().is_none();
        if is_exact {
            self.fuel.copy_from(used);
        }
        is_exact
    }

    fn simpler(&self, expr: Expr) -> Expr {
        match expr {
            Expr::Option(option) => Expr::Const(self.options[option]),
            Expr::CellNamed(ref name, _) => {
                self.equipment.geometry.named(name).map_or(expr, |cell| Expr::Const(cell.value()))
            }
            Expr::Slot(Slot::COLOUR) => Expr::Const(self.colour.value()),
            Expr::PlayerVariable(first, player) if player.constant() > Some(NOTHING) => {
                Expr::Variable(first + player.constant().unwrap_or(0) as usize)
            }
            Expr::Let(slot, _, inner) if !inner.reads().meets(Dependencies::slot(slot)) => *inner,
            Expr::Not(inner) => negation(*inner),
            Expr::And(parts) => junction(parts, true),
            Expr::Or(parts) => junction(parts, false),
            Expr::If(condition, _, no) if *condition == Expr::FALSE => *no,
            Expr::If(condition, yes, _) if condition.constant().is_some() => *yes,
            Expr::Member(member, set) if *member == Expr::NOTHING || is_empty(&set) => Expr::FALSE,
            Expr::Exists(set) if is_empty(&set) => Expr::FALSE,
            other => other,
        }
    }

    /// The first thing in a folded phrase that does not fit this board.
    pub fn misfit(&self, node: Node) -> Option<Diagnostic> {
        let is_several = |cells: &SetExpr| match cells {
            SetExpr::Fixed(cells) => cells.len() > 1,
            SetExpr::Zone(zone, _) => self.equipment.zones[*zone].iter().any(|cells| cells.len() > 1),
            _ => false,
        };
        match node {
            Node::Expr(Expr::CellNamed(name, span)) => Some(
                Diagnostic::error(Code::OffTheBoard, *span, format!("this board has no cell `{name}`"))
                    .help(self.equipment.describe_cells())
                    .tell(PlayerMessage::new("problem-missing-cell").with("cell", name.to_string())),
            ),
            Node::Expr(Expr::First(cells, span)) if is_several(cells) => Some(
                Diagnostic::error(Code::WrongType, *span, "this should be one cell, but it is several")
                    .help("write `any` or `every` before it in a condition, or `one of` to take the first"),
            ),
            _ => {
                let mut found = None;
                node.each_child(&mut |child| found = found.take().or_else(|| self.misfit(child)));
                found
            }
        }
    }
}

fn is_empty(set: &SetExpr) -> bool {
    matches!(set, SetExpr::Fixed(members) if members.is_empty())
}

fn simpler_set(set: SetExpr) -> SetExpr {
    match set {
        SetExpr::If(condition, _, no) if *condition == Expr::FALSE => *no,
        SetExpr::If(condition, yes, _) if condition.constant().is_some() => *yes,
        SetExpr::Union(mut parts) | SetExpr::Intersection(mut parts) if parts.len() == 1 => parts.remove(0),
        SetExpr::Intersection(parts) if parts.iter().any(is_empty) => SetExpr::fixed(Wide::EMPTY),
        SetExpr::Where(members, _, condition) if is_empty(&members) || *condition == Expr::FALSE => {
            SetExpr::fixed(Wide::EMPTY)
        }
        SetExpr::Where(members, _, condition) if *condition == Expr::TRUE => *members,
        other => other,
    }
}

/// The opposite of a folded condition, with `not` pushed inside `and` and `or`.
fn negation(condition: Expr) -> Expr {
    match condition {
        Expr::Const(holds) => Expr::Const((holds == 0).into()),
        Expr::Not(inner) => *inner,
        Expr::And(parts) => Expr::Or(parts.into_iter().map(negation).collect()),
        Expr::Or(parts) => Expr::And(parts.into_iter().map(negation).collect()),
        other => other.negated(),
    }
}

/// `and` of the parts if `all`, or else `or`, flattened and without the parts that decide nothing.
fn junction(parts: Vec<Expr>, all: bool) -> Expr {
    let mut kept = Vec::new();
    for part in parts {
        match part {
            Expr::Const(holds) if (holds != 0) == all => {}
            Expr::Const(_) => return Expr::Const((!all).into()),
            Expr::And(inner) if all => kept.extend(inner),
            Expr::Or(inner) if !all => kept.extend(inner),
            other => kept.push(other),
        }
    }
    match kept.len() {
        0 => Expr::Const(all.into()),
        1 => kept.remove(0),
        _ if all => Expr::And(kept),
        _ => Expr::Or(kept),
    }
}

/// The error for a folded phrase that reads nothing and still has no value.
pub(crate) fn overflow(span: diagnostics::Span) -> Diagnostic {
    Diagnostic::error(Code::OutOfRange, span, "this works out a number that is too large")
        .help(game_state::limits::NUMBER_RANGE)
}
