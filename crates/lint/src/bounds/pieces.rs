//! Which kinds and owners a description of pieces can take in.

use rules_check::{Relation, Set, Slot, Value, Whose};

/// Each condition is compared with each before it, so a very long list is cut.
const COMPARED: usize = 64;

/// Kinds, or relations to the player, as bits.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mask(u128);

impl Mask {
    const ALL: Mask = Mask(u128::MAX);

    fn only(index: usize) -> Mask {
        1u128.checked_shl(index as u32).map_or(Mask::ALL, Mask)
    }

    pub fn has(self, index: usize) -> bool {
        self.0 & Mask::only(index).0 != 0
    }

    pub fn is_only(self, relation: Relation) -> bool {
        self == Mask::only(relation as usize)
    }

    pub fn is_none(self) -> bool {
        self.0 == 0
    }

    fn misses(self, other: Mask) -> bool {
        self.0 & other.0 == 0
    }
}

pub(crate) fn kinds_of(set: &Set) -> Mask {
    mask(set, &|set| match set {
        Set::OfKind(kind) => Some(Mask::only(kind.constant()? as usize)),
        _ => None,
    })
}

pub(crate) fn colours_of(set: &Set) -> Mask {
    mask(set, &|set| match set {
        Set::OfColour(Whose::Related(relation, to)) if **to == Value::Slot(Slot::PLAYER) => {
            Some(Mask::only(*relation as usize))
        }
        _ => None,
    })
}

/// `exactly` answers for a description that takes in all of some bits, and nothing else.
fn mask(set: &Set, exactly: &dyn Fn(&Set) -> Option<Mask>) -> Mask {
    let of = |inner: &Set| mask(inner, exactly).0;
    Mask(match set {
        Set::Union(parts) => parts.iter().map(of).fold(0, |a, b| a | b),
        Set::Intersection(parts) => parts.iter().map(of).fold(u128::MAX, |a, b| a & b),
        Set::Except(all, but) => {
            of(all) & !exactly(but).filter(|&but| but != Mask::ALL).map_or(0, |but| but.0)
        }
        Set::Where(all, ..) => of(all),
        Set::If(_, yes, no) => of(yes) | of(no),
        _ => exactly(set).unwrap_or(Mask::ALL).0,
    })
}

/// Whether two of the conditions say of one piece or cell what cannot both be so.
pub(super) fn contradict(conditions: &[Value]) -> bool {
    let mut said = Vec::new();
    memberships(conditions, &mut said);
    let clash = |index: usize| {
        let (member, set) = said[index];
        said[..index]
            .iter()
            .any(|&(other, its)| other == member && (excludes(set, its) || excludes(its, set)))
    };
    (0..said.len().min(COMPARED)).any(clash)
}

fn memberships<'a>(conditions: &'a [Value], said: &mut Vec<(&'a Value, &'a Set)>) {
    for condition in conditions {
        match condition {
            Value::Member(member, set) => said.push((member, set)),
            Value::And(parts) => memberships(parts, said),
            _ => {}
        }
    }
}

fn excludes(one: &Set, other: &Set) -> bool {
    match (one, other) {
        (Set::Holding(one), Set::Holding(other)) => excludes(one, other),
        (Set::Holding(_), Set::Except(_, but)) => **but == Set::Occupied,
        _ => kinds_of(one).misses(kinds_of(other)) || colours_of(one).misses(colours_of(other)),
    }
}
