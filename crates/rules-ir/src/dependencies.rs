//! What each phrase reads and each effect writes. Every rewrite and every analysis rests on this.
//!
//! No `match` here has a wildcard, so a new construct does not build until it is listed.

use std::ops::{BitOr, BitOrAssign, Sub};

use crate::{Effect, Expr, Law, Leg, Node, Order, Property, SetExpr, Slot, limits};

/// A set of things that can vary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dependencies(u128);

const FIRST_SET_VARIABLE: usize = 32;
const FIRST_VARIABLE: usize = 128 - limits::VARIABLES;

impl Dependencies {
    pub const NONE: Self = Self(0);
    /// An option or the name of a cell, which has no value until the options are set.
    pub const OPTIONS: Self = Self(1 << 20);
    pub const PASSED: Self = Self(1 << 21);
    /// Where the pieces are and what they look like. A remembered piece is forgotten when it leaves the board, so
    /// whatever writes this may write those variables too.
    pub const BOARD: Self = Self(1 << 22);
    /// The throw and the faces of the dice.
    pub const DICE: Self = Self(1 << 23);
    pub const HISTORY: Self = Self(1 << 24);
    /// Whose turn it is, what is to be done again, and the places won.
    pub const TURN: Self = Self(1 << 25);
    /// The legal actions.
    pub const CHOICES: Self = Self(1 << 26);
    /// The clause and the promotion of the action that `afterwards` plays.
    pub const TRIED: Self = Self(1 << 27);
    pub const VARIABLES: Self = Self(u128::MAX << FIRST_SET_VARIABLE);
    pub const STATE: Self =
        Self(Self::BOARD.0 | Self::DICE.0 | Self::HISTORY.0 | Self::TURN.0 | Self::VARIABLES.0);

    pub const fn slot(slot: Slot) -> Self {
        Self(1 << slot.0)
    }

    /// The words that describe an action.
    pub fn action() -> Self {
        Slot::OF_ACTION.into_iter().map(Self::slot).fold(Self::PASSED, Self::bitor)
    }

    pub const fn variable(index: usize) -> Self {
        Self(1 << (FIRST_VARIABLE + index))
    }

    /// A variable that is kept per player, whichever player's it is.
    pub const fn variable_of_any_player(first: usize) -> Self {
        Self(((1 << core_board::Player::LIMIT) - 1) << (FIRST_VARIABLE + first))
    }

    pub const fn set_variable(index: usize) -> Self {
        Self(1 << (FIRST_SET_VARIABLE + index))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn within(self, other: Self) -> bool {
        self - other == Self::NONE
    }
}

impl BitOr for Dependencies {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Dependencies {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Dependencies {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Expr {
    pub fn reads(&self) -> Dependencies {
        Node::Expr(self).reads()
    }
}

impl SetExpr {
    pub fn reads(&self) -> Dependencies {
        Node::Set(self).reads()
    }
}

impl Law {
    /// What its conditions and its effects read.
    pub fn reads(&self) -> Dependencies {
        let mut reads = Dependencies::NONE;
        self.each_phrase(&mut |phrase| reads |= phrase.reads());
        reads
    }
}

impl Node<'_> {
    /// What the phrase reads, with all the phrases inside it.
    pub fn reads(self) -> Dependencies {
        use Dependencies as D;
        use Node::{Expr as E, Set as S};
        let mut reads = match self {
            // These give a meaning to some words inside them, which are then not read from outside.
            E(Expr::Let(slot, value, inner)) => return value.reads() | (inner.reads() - D::slot(*slot)),
            S(SetExpr::Let(slot, value, inner)) => return value.reads() | (inner.reads() - D::slot(*slot)),
            S(SetExpr::Where(members, slot, condition)) | E(Expr::Sum(members, slot, condition)) => {
                return members.reads() | (condition.reads() - D::slot(*slot));
            }
            E(Expr::AnyChoice(condition)) => return D::CHOICES | (condition.reads() - D::action()),
            E(Expr::Can(can)) => {
                let tried = can.condition.reads() - D::action() - D::slot(Slot::THROW) - D::slot(Slot::SPENT);
                let to = can.to.as_ref().map_or(D::NONE, SetExpr::reads);
                return D::STATE | can.who.reads() | can.throw.reads() | to | tried;
            }

            E(Expr::Afterwards(_)) => D::STATE | D::TRIED | D::action(),
            E(Expr::Slot(slot)) => D::slot(*slot),
            E(Expr::Option(_) | Expr::CellNamed(..)) => D::OPTIONS,
            E(Expr::Variable(index)) => D::variable(*index),
            E(Expr::PlayerVariable(first, _)) => D::variable_of_any_player(*first),
            E(Expr::Repetitions) => D::HISTORY,
            E(Expr::Unspent) => D::DICE,
            E(Expr::Property(property, _)) => property.reads(),
            E(Expr::FirstPiece(_) | Expr::Supposing(..)) => D::BOARD,
            E(Expr::Const(_) | Expr::Not(_) | Expr::And(_) | Expr::Or(_) | Expr::Compare(..))
            | E(Expr::Arithmetic(..) | Expr::If(..) | Expr::Member(..) | Expr::Exists(_) | Expr::Count(_))
            | E(Expr::First(..) | Expr::At(..) | Expr::RouteAt(..) | Expr::Seen(..)) => D::NONE,

            S(SetExpr::Passed) => D::PASSED,
            S(SetExpr::Variable(index)) => D::set_variable(*index),
            S(SetExpr::Walk(legs, ..)) => legs.iter().map(Leg::reads_itself).fold(D::NONE, D::bitor),
            S(SetExpr::Occupied | SetExpr::Holding(_) | SetExpr::CellsOf(_) | SetExpr::Anything)
            | S(
                SetExpr::InGame
                | SetExpr::Standing
                | SetExpr::Waiting
                | SetExpr::Covered
                | SetExpr::OfKind(_),
            )
            | S(SetExpr::OfColour(_) | SetExpr::StandingIn(_) | SetExpr::InOwnZone(_)) => D::BOARD,
            S(SetExpr::Fixed(_) | SetExpr::Only(_) | SetExpr::Union(_) | SetExpr::Intersection(_))
            | S(
                SetExpr::Except(..)
                | SetExpr::If(..)
                | SetExpr::Cells
                | SetExpr::Zone(..)
                | SetExpr::Route(_),
            )
            | S(
                SetExpr::Between(..) | SetExpr::Range(..) | SetExpr::Neighbours(_) | SetExpr::Connected(..),
            ) => D::NONE,
        };
        self.each_child(&mut |child| reads |= child.reads());
        reads
    }
}

impl Property {
    pub fn reads(self) -> Dependencies {
        use Property::*;
        match self {
            Cell | Below | Above | Colour | Kind | Top | Height | Line => Dependencies::BOARD,
            Die => Dependencies::DICE,
            File | Rank | Owner | NameColour | Opponent => Dependencies::NONE,
        }
    }
}

impl Leg {
    /// What the leg reads, apart from the phrases inside it.
    fn reads_itself(&self) -> Dependencies {
        match self {
            Leg::Slide(_, None) | Leg::Roam(_, None) | Leg::Seek(_) | Leg::Repeat(_) => Dependencies::BOARD,
            Leg::Slide(_, Some(_))
            | Leg::Roam(_, Some(_))
            | Leg::Jump(..)
            | Leg::Leap(..)
            | Leg::Advance(..)
            | Leg::AdvanceTo(..) => Dependencies::NONE,
        }
    }
}

impl Effect {
    /// What the effect changes by itself. The clauses that it sets off have their own writes.
    pub fn writes(&self) -> Dependencies {
        use Dependencies as D;
        match self {
            Effect::Set(first, Expr::Const(player), _) => D::variable(first + (*player).max(0) as usize),
            Effect::Set(first, ..) => D::variable_of_any_player(*first),
            Effect::SetMembers(index, _) => D::set_variable(*index),
            Effect::SetOfPieces(number, ..) => {
                (0..number.bits).map(|bit| D::set_variable(number.first + bit)).fold(D::NONE, D::bitor)
            }
            Effect::AskThrow(ask) if ask.is_per_player => D::TURN | D::variable_of_any_player(ask.first),
            Effect::AskThrow(ask) => D::TURN | D::variable(ask.first),
            Effect::SetThrow(_) => D::DICE,
            Effect::Capture(..) | Effect::Send(..) | Effect::ChangeKind(..) | Effect::ChangeColour(..) => {
                D::BOARD
            }
            Effect::Ask(_) | Effect::RankBy(_) | Effect::GiveTurn(_) => D::TURN,
            Effect::Measure(..) | Effect::Loop(_) => D::NONE,
            Effect::Order(Order::ForgetPositions) => D::HISTORY,
            Effect::Order(Order::ThrowAgain | Order::PlayAgain | Order::CancelThrow | Order::EndTurn)
            | Effect::Order(Order::Win | Order::Lose | Order::Draw | Order::Finish) => D::TURN,
        }
    }

    /// The event that it may set off.
    pub fn sets_off(&self) -> Option<crate::Event> {
        match self {
            Effect::Capture(..) => Some(crate::Event::AfterCapture),
            Effect::Send(_, crate::Destination::Cell(_)) => Some(crate::Event::AfterArrival),
            _ => None,
        }
    }

    /// Whether it waits for a player.
    pub fn asks(&self) -> bool {
        matches!(self, Effect::Ask(_) | Effect::AskThrow(_))
    }

    /// Whether it gives some player a place.
    pub fn awards_places(&self) -> bool {
        matches!(
            self,
            Effect::RankBy(_) | Effect::Order(Order::Win | Order::Lose | Order::Draw | Order::Finish)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_where_hides_its_own_word_and_no_other() {
        let (it, target) = (Expr::Slot(Slot::binder(0)), Expr::Slot(Slot::TARGET));
        let condition = it.property(Property::Top).equals(target);
        let phrase = SetExpr::Where(Box::new(SetExpr::Cells), Slot::binder(0), Box::new(condition));
        assert_eq!(phrase.reads(), Dependencies::BOARD | Dependencies::slot(Slot::TARGET));
    }

    #[test]
    fn setting_a_variable_meets_only_its_readers() {
        let writes = |player| Effect::Set(62, player, Expr::TRUE).writes();
        assert!(writes(Expr::Const(0)).meets(Expr::Variable(62).reads()));
        assert!(!writes(Expr::Const(0)).meets(Expr::Variable(63).reads()));
        assert!(writes(Expr::Slot(Slot::PLAYER)).meets(Expr::Variable(63).reads()));
    }
}
