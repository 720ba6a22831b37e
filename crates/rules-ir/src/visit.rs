//! Walks over the parts of a phrase.

use crate::{Can, Expr, Leg, Repeat, Rounds, SetExpr, Whose};

macro_rules! node {
    ($name:ident $(, $mutable:tt)?) => {
        /// A value or a set, for a walk over a whole phrase.
        #[derive(PartialEq)]
        pub enum $name<'a> {
            Expr(&'a $($mutable)? Expr),
            Set(&'a $($mutable)? SetExpr),
        }

        impl<'a> $name<'a> {
            /// Visits the phrases directly inside this one.
            pub fn each_child(self, visit: &mut dyn FnMut($name<'a>)) {
                use $name::{Set as S, Expr as V};
                match self {
                    V(Expr::Const(_) | Expr::Option(_) | Expr::CellNamed(..) | Expr::Slot(_))
                    | V(Expr::Variable(_) | Expr::Repetitions | Expr::Unspent)
                    | S(SetExpr::Fixed(_) | SetExpr::Variable(_) | SetExpr::Cells | SetExpr::Occupied | SetExpr::Passed | SetExpr::Anything)
                    | S(SetExpr::InGame | SetExpr::Standing | SetExpr::Waiting | SetExpr::Covered | SetExpr::InOwnZone(_)) => {}
                    V(Expr::PlayerVariable(_, a) | Expr::Not(a) | Expr::Property(_, a))
                    | V(Expr::Afterwards(a) | Expr::AnyChoice(a))
                    | S(SetExpr::Only(a) | SetExpr::OfKind(a)) => visit(V(a)),
                    S(SetExpr::Zone(_, whose) | SetExpr::Route(whose) | SetExpr::OfColour(whose)) => {
                        let (Whose::Colour(a) | Whose::Related(_, a)) = whose;
                        visit(V(a))
                    }
                    V(Expr::Exists(a) | Expr::Count(a) | Expr::First(a, _) | Expr::FirstPiece(a))
                    | S(SetExpr::Holding(a) | SetExpr::CellsOf(a) | SetExpr::StandingIn(a) | SetExpr::Neighbours(a)) => visit(S(a)),
                    V(Expr::And(all) | Expr::Or(all)) => all.into_iter().map(V).for_each(visit),
                    S(SetExpr::Union(all) | SetExpr::Intersection(all)) => all.into_iter().map(S).for_each(visit),
                    V(Expr::Compare(_, a, b) | Expr::Arithmetic(_, a, b) | Expr::RouteAt(a, b))
                    | V(Expr::Seen(_, a, b) | Expr::Let(_, a, b)) | S(SetExpr::Range(a, b)) => [V(a), V(b)].into_iter().for_each(visit),
                    V(Expr::If(a, b, c) | Expr::Supposing(a, b, c)) => [V(a), V(b), V(c)].into_iter().for_each(visit),
                    V(Expr::Member(a, b) | Expr::At(b, a) | Expr::Sum(b, _, a))
                    | S(SetExpr::Where(b, _, a) | SetExpr::Between(a, b) | SetExpr::Let(_, a, b)) => {
                        [V(a), S(b)].into_iter().for_each(visit)
                    }
                    S(SetExpr::Except(a, b) | SetExpr::Connected(a, b)) => [S(a), S(b)].into_iter().for_each(visit),
                    S(SetExpr::If(a, b, c)) => [V(a), S(b), S(c)].into_iter().for_each(visit),
                    V(Expr::Can(can)) => {
                        let Can { who, to, throw, condition, .. } = & $($mutable)? **can;
                        [S(who), V(throw), V(condition)].into_iter().for_each(&mut *visit);
                        if let Some(to) = to {
                            visit(S(to));
                        }
                    }
                    S(SetExpr::Walk(legs, from, colour)) => {
                        [V(from), V(colour)].into_iter().for_each(&mut *visit);
                        legs.into_iter().for_each(|leg| Self::each_in_leg(leg, visit));
                    }
                }
            }

            pub fn each_in_leg(leg: &'a $($mutable)? Leg, visit: &mut dyn FnMut($name<'a>)) {
                match leg {
                    Leg::Jump(a, _) | Leg::Advance(a, _) => visit($name::Expr(a)),
                    Leg::Leap(a, b) => [a, b].into_iter().map($name::Expr).for_each(visit),
                    Leg::Slide(_, Some(over)) | Leg::Roam(_, Some(over)) | Leg::AdvanceTo(over, _) => visit($name::Set(over)),
                    Leg::Repeat(repeat) => {
                        let Repeat { legs, rounds, over, condition, .. } = & $($mutable)? **repeat;
                        legs.into_iter().for_each(|leg| Self::each_in_leg(leg, visit));
                        over.into_iter().map($name::Set).chain(condition.into_iter().map($name::Expr)).for_each(&mut *visit);
                        if let Rounds::UpTo(count) | Rounds::Exactly(count) = rounds {
                            visit($name::Expr(count));
                        }
                    }
                    Leg::Slide(_, None) | Leg::Roam(_, None) | Leg::Seek(_) => {}
                }
            }
        }
    };
}

node!(Node);
node!(NodeMut, mut);

impl Copy for Node<'_> {}

impl Clone for Node<'_> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A value or a set that is kept by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Expr(Expr),
    Set(SetExpr),
}

impl Phrase {
    pub fn node(&self) -> Node<'_> {
        match self {
            Phrase::Expr(expr) => Node::Expr(expr),
            Phrase::Set(set) => Node::Set(set),
        }
    }

    pub fn node_mut(&mut self) -> NodeMut<'_> {
        match self {
            Phrase::Expr(expr) => NodeMut::Expr(expr),
            Phrase::Set(set) => NodeMut::Set(set),
        }
    }
}

impl<'a> Node<'a> {
    pub fn to_phrase(self) -> Phrase {
        match self {
            Node::Expr(expr) => Phrase::Expr(expr.clone()),
            Node::Set(set) => Phrase::Set(set.clone()),
        }
    }

    /// Visits this phrase, and then all those inside it.
    pub fn each_descendant(self, visit: &mut dyn FnMut(Node<'a>)) {
        visit(self);
        self.each_child(&mut |child| child.each_descendant(visit));
    }

    /// Whether this phrase, or one anywhere inside it, passes `test`.
    pub fn contains(self, test: &dyn Fn(&Node) -> bool) -> bool {
        let mut found = test(&self);
        self.each_child(&mut |child| found = found || child.contains(test));
        found
    }

    /// How many phrases it is made of.
    pub fn size(self) -> usize {
        let mut size = 1;
        self.each_child(&mut |child| size += child.size());
        size
    }

    /// Whether it tries other actions or positions.
    pub fn looks_ahead(self) -> bool {
        self.contains(&|node| {
            matches!(node, Node::Expr(Expr::Can(_) | Expr::Afterwards(_) | Expr::Supposing(..)))
        })
    }
}
