//! Which kinds and owners a description of pieces can take in.

use interpreter::Kind;
use rules_ir::{Expr, Relation, SetExpr, Slot, Whose};

/// Each condition is compared with each before it, so a very long list is cut.
const MAX_COMPARED: usize = 64;

/// Kinds, or relations to the player, as bits.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PieceMask(u128);

impl PieceMask {
    const ALL: PieceMask = PieceMask(u128::MAX);

    fn only(index: usize) -> PieceMask {
        1u128.checked_shl(index as u32).map_or(PieceMask::ALL, PieceMask)
    }

    pub fn has(self, kind: Kind) -> bool {
        self.0 & PieceMask::only(kind.index()).0 != 0
    }

    pub fn is_only(self, relation: Relation) -> bool {
        self == PieceMask::only(relation as usize)
    }

    pub fn is_none(self) -> bool {
        self.0 == 0
    }

    pub fn is_all(self) -> bool {
        self == PieceMask::ALL
    }

    pub fn is_disjoint(self, other: PieceMask) -> bool {
        self.0 & other.0 == 0
    }
}

pub(crate) fn kinds_of(set: &SetExpr) -> PieceMask {
    mask(set, &|set| match set {
        SetExpr::OfKind(kind) => Some(PieceMask::only(kind.constant()? as usize)),
        _ => None,
    })
}

pub(crate) fn colours_of(set: &SetExpr) -> PieceMask {
    mask(set, &|set| match set {
        SetExpr::OfColour(Whose::Related(relation, to)) if **to == Expr::Slot(Slot::PLAYER) => {
            Some(PieceMask::only(*relation as usize))
        }
        _ => None,
    })
}

/// `exactly` answers for a description that takes in all of some bits, and nothing else.
fn mask(set: &SetExpr, exactly: &dyn Fn(&SetExpr) -> Option<PieceMask>) -> PieceMask {
    let of = |inner: &SetExpr| mask(inner, exactly).0;
    PieceMask(match set {
        SetExpr::Union(parts) => parts.iter().map(of).fold(0, |a, b| a | b),
        SetExpr::Intersection(parts) => parts.iter().map(of).fold(u128::MAX, |a, b| a & b),
        SetExpr::Except(all, but) => {
            of(all) & !exactly(but).filter(|&but| but != PieceMask::ALL).map_or(0, |but| but.0)
        }
        SetExpr::Where(all, ..) => of(all),
        SetExpr::If(_, yes, no) => of(yes) | of(no),
        _ => exactly(set).unwrap_or(PieceMask::ALL).0,
    })
}

/// Whether two of the conditions say of one piece or cell what cannot both be so.
pub(super) fn contradict(conditions: &[Expr]) -> bool {
    let mut said = Vec::new();
    memberships(conditions, &mut said);
    let clash = |index: usize| {
        let (member, set) = said[index];
        said[..index]
            .iter()
            .any(|&(other, its)| other == member && (excludes(set, its) || excludes(its, set)))
    };
    (0..said.len().min(MAX_COMPARED)).any(clash)
}

fn memberships<'a>(conditions: &'a [Expr], said: &mut Vec<(&'a Expr, &'a SetExpr)>) {
    for condition in conditions {
        match condition {
            Expr::Member(member, set) => said.push((member, set)),
            Expr::And(parts) => memberships(parts, said),
            _ => {}
        }
    }
}

fn excludes(one: &SetExpr, other: &SetExpr) -> bool {
    match (one, other) {
        (SetExpr::Holding(one), SetExpr::Holding(other)) => excludes(one, other),
        (SetExpr::Holding(_), SetExpr::Except(_, but)) => **but == SetExpr::Occupied,
        _ => kinds_of(one).is_disjoint(kinds_of(other)) || colours_of(one).is_disjoint(colours_of(other)),
    }
}
