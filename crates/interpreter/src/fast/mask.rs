//! Sets as a few operations on the board's registers.

use core_board::{Bits, Board, Register};
use rules_check::{Set, Slot};

use super::nodes::{Number, Test};
use super::quick::{Quick, Within};
use super::sifter::{Sifter, sift};
use crate::judge::{Judge, Scene};

/// What is in `fixed` and in each of `within`, and in none of `outside`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Product<const W: usize> {
    fixed: Bits<W>,
    within: [Register; 3],
    outside: [Register; 2],
}

impl<const W: usize> Product<W> {
    const FULL: Self =
        Product { fixed: Bits::FULL, within: [Register::FULL; 3], outside: [Register::EMPTY; 2] };

    pub fn among(self, candidates: Bits<W>) -> Self {
        Product { fixed: self.fixed & candidates, ..self }
    }

    #[inline(always)]
    pub fn members(&self, board: &Board<W>) -> Bits<W> {
        let ([a, b, c], [x, y]) = (self.within, self.outside);
        (self.fixed & board.get(a) & board.get(b) & board.get(c)) - (board.get(x) | board.get(y))
    }
}

/// What is in the product, and in `rest` if there is more to it.
#[derive(Debug)]
pub(crate) struct Mask<const W: usize> {
    product: Product<W>,
    rest: Option<Box<Rest<W>>>,
}

#[derive(Debug)]
pub(crate) enum Rest<const W: usize> {
    Only(Number<W>),
    Passed,
    AllIf(Test<W>),
    Union(Mask<W>, Mask<W>),
    Both(Mask<W>, Mask<W>),
    Not(Mask<W>),
    CellsOf(Mask<W>),
    Where(Mask<W>, Slot, Test<W>),
    /// Those that each sifter keeps, or with `false`, leaves out.
    Sifted(Vec<(Sifter<W>, bool)>),
    Plain(Set),
}

/// The registers of two lists in one, if they fit.
fn merged<const N: usize>(
    one: [Register; N],
    other: [Register; N],
    unused: Register,
) -> Option<[Register; N]> {
    let mut used: Vec<_> = one.into_iter().chain(other).filter(|&register| register != unused).collect();
    used.sort();
    used.dedup();
    (used.len() <= N).then(|| std::array::from_fn(|index| used.get(index).copied().unwrap_or(unused)))
}

impl<const W: usize> Mask<W> {
    pub fn fixed(fixed: Bits<W>) -> Self {
        Mask { product: Product { fixed, ..Product::FULL }, rest: None }
    }

    pub fn full() -> Self {
        Mask::fixed(Bits::FULL)
    }

    pub fn register(register: Register) -> Self {
        Mask {
            product: Product { within: [register, Register::FULL, Register::FULL], ..Product::FULL },
            rest: None,
        }
    }

    pub fn sifted(sifter: Sifter<W>) -> Self {
        Mask::of(Rest::Sifted(vec![(sifter, true)]))
    }

    pub fn of(rest: Rest<W>) -> Self {
        Mask { rest: Some(Box::new(rest)), ..Mask::full() }
    }

    fn registers(&self) -> impl Iterator<Item = (Register, bool)> {
        let within = self
            .product
            .within
            .into_iter()
            .filter(|&register| register != Register::FULL)
            .map(|register| (register, true));
        within.chain(
            self.product
                .outside
                .into_iter()
                .filter(|&register| register != Register::EMPTY)
                .map(|register| (register, false)),
        )
    }

    pub fn constant(&self) -> Option<Bits<W>> {
        (self.product.fixed.is_empty() || self.rest.is_none() && self.registers().next().is_none())
            .then_some(self.product.fixed)
    }

    pub fn as_product(&self) -> Option<Product<W>> {
        self.rest.is_none().then_some(self.product)
    }

    /// The product, if one variable decides between that and nothing.
    pub fn as_gated_product(&self) -> Option<(Product<W>, Within)> {
        match self.rest.as_deref() {
            None => Some((self.product, Within::ALWAYS)),
            Some(Rest::AllIf(Test { quick, checks })) => match (&quick[..], &checks[..]) {
                ([Quick::Variable(gate)], []) => Some((self.product, *gate)),
                _ => None,
            },
            Some(_) => None,
        }
    }

    /// No member is ever outside this.
    pub fn bound(&self) -> Bits<W> {
        self.product.fixed
    }

    pub fn and(self, other: Self) -> Self {
        let fixed = self.product.fixed & other.product.fixed;
        match (
            merged(self.product.within, other.product.within, Register::FULL),
            merged(self.product.outside, other.product.outside, Register::EMPTY),
        ) {
            _ if fixed.is_empty() => Mask::fixed(fixed),
            (Some(within), Some(outside)) => {
                let rest = match (self.rest, other.rest) {
                    (Some(one), Some(other)) => Some(Box::new(match (*one, *other) {
                        (Rest::Sifted(first), Rest::Sifted(later)) => {
                            Rest::Sifted(first.into_iter().chain(later).collect())
                        }
                        (one, other) => Rest::Both(Mask::of(one), Mask::of(other)),
                    })),
                    (one, other) => one.or(other),
                };
                Mask { product: Product { fixed, within, outside }, rest }
            }
            _ => Mask::fixed(fixed).and(Mask::of(Rest::Both(self, other))),
        }
    }

    pub fn or(self, other: Self) -> Self {
        match (self.constant(), other.constant()) {
            (Some(one), Some(other)) => Mask::fixed(one | other),
            (Some(one), _) if one.is_empty() => other,
            (_, Some(other)) if other.is_empty() => self,
            _ => Mask::fixed(self.bound() | other.bound()).and(Mask::of(Rest::Union(self, other))),
        }
    }

    pub fn not(self) -> Self {
        if let Some(members) = self.constant() {
            return Mask::fixed(!members);
        }
        match self.registers().collect::<Vec<_>>()[..] {
            [(register, false)] if self.rest.is_none() && self.product.fixed == Bits::FULL => {
                Mask::register(register)
            }
            [(register, true)] if self.rest.is_none() && self.product.fixed == Bits::FULL => Mask {
                product: Product { outside: [register, Register::EMPTY], ..Product::FULL },
                rest: None,
            },
            [] if self.product.fixed == Bits::FULL => match self.rest.map(|rest| *rest) {
                Some(Rest::Not(inner)) => inner,
                Some(Rest::Union(one, other)) => one.not().and(other.not()),
                Some(Rest::Sifted(mut sifters)) if sifters.len() == 1 => {
                    sifters[0].1 ^= true;
                    Mask::of(Rest::Sifted(sifters))
                }
                rest => Mask::of(Rest::Not(rest.map_or(Mask::full(), Mask::of))),
            },
            _ => Mask::of(Rest::Not(self)),
        }
    }

    pub fn is_within(&self, register: Register) -> bool {
        self.product.within.contains(&register)
    }

    /// The same among candidates that are in, or with `false` outside, some registers. Nothing is tested twice.
    pub fn given(self, known: &[(Register, bool)]) -> Self {
        let mut known = known.to_vec();
        let mut product = Mask::fixed(self.product.fixed);
        for (register, is_within) in self.registers() {
            if known.contains(&(register, !is_within)) {
                return Mask::fixed(Bits::EMPTY);
            } else if !known.contains(&(register, is_within)) {
                product = product.and(if is_within {
                    Mask::register(register)
                } else {
                    Mask::register(register).not()
                });
                known.push((register, is_within));
            }
        }
        product.and(match self.rest.map(|rest| *rest) {
            Some(Rest::Union(one, other)) => one.given(&known).or(other.given(&known)),
            Some(Rest::Both(one, other)) => one.given(&known).and(other.given(&known)),
            Some(Rest::Not(inner)) => inner.given(&known).not(),
            rest => rest.map_or(Mask::full(), Mask::of),
        })
    }

    /// Whether a cell's being in it depends on nothing but what is on top of that cell.
    pub fn is_local(&self) -> bool {
        self.registers().all(|(register, _)| !register.is_spare())
            && self.rest.as_deref().is_none_or(|rest| match rest {
                Rest::Union(one, other) | Rest::Both(one, other) => one.is_local() && other.is_local(),
                Rest::Not(inner) => inner.is_local(),
                _ => false,
            })
    }

    /// Whether working it all out costs about as much as asking about one member.
    pub fn is_cheap(&self) -> bool {
        self.rest.as_deref().is_none_or(|rest| match rest {
            Rest::Union(one, other) | Rest::Both(one, other) => one.is_cheap() && other.is_cheap(),
            Rest::Not(inner) | Rest::CellsOf(inner) => inner.is_cheap(),
            Rest::Where(..) | Rest::Sifted(_) | Rest::Plain(_) => false,
            Rest::Only(_) | Rest::Passed | Rest::AllIf(_) => true,
        })
    }

    /// Whether asking about a few members costs in proportion to their number.
    pub fn can_sift(&self) -> bool {
        self.rest.as_deref().is_none_or(|rest| match rest {
            Rest::Union(one, other) | Rest::Both(one, other) => one.can_sift() && other.can_sift(),
            Rest::Not(inner) | Rest::Where(inner, ..) => inner.can_sift(),
            Rest::CellsOf(inner) => inner.is_cheap(),
            Rest::Plain(_) => false,
            Rest::Only(_) | Rest::Passed | Rest::AllIf(_) | Rest::Sifted(_) => true,
        })
    }

    #[inline(always)]
    pub fn members(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> Bits<W> {
        self.among(Bits::FULL, judge, scene)
    }

    /// Those of some candidates that are members.
    #[inline(always)]
    fn among(&self, candidates: Bits<W>, judge: &Judge<W>, scene: &mut Scene<W>) -> Bits<W> {
        let product = candidates & self.product.members(judge.board());
        match &self.rest {
            Some(rest) if !product.is_empty() => product & rest.among(product, judge, scene),
            _ => product,
        }
    }
}

impl<const W: usize> Rest<W> {
    /// What it says of anything but the candidates has no meaning.
    #[inline(always)]
    fn among(&self, candidates: Bits<W>, judge: &Judge<W>, scene: &mut Scene<W>) -> Bits<W> {
        match self {
            Rest::Sifted(sifters) => sift(sifters, candidates, judge, scene),
            _ => self.larger_among(candidates, judge, scene),
        }
    }

    #[inline(never)]
    fn larger_among(&self, candidates: Bits<W>, judge: &Judge<W>, scene: &mut Scene<W>) -> Bits<W> {
        match self {
            Rest::Only(member) => Bits::only(member.value(judge, scene)),
            Rest::Passed => scene.passed,
            Rest::AllIf(test) => Bits::all_if(test.holds(judge, scene)),
            Rest::Union(one, other) => {
                let found = one.among(candidates, judge, scene);
                found | other.among(candidates - found, judge, scene)
            }
            Rest::Both(one, other) => other.among(one.among(candidates, judge, scene), judge, scene),
            Rest::Not(inner) => !inner.among(candidates, judge, scene),
            Rest::CellsOf(pieces) => {
                pieces.members(judge, scene).into_iter().map(|piece| judge.board().cell(piece)).collect()
            }
            Rest::Where(members, slot, test) => {
                test.sift(*slot, members.among(candidates, judge, scene), judge, scene)
            }
            Rest::Sifted(sifters) => sift(sifters, candidates, judge, scene),
            Rest::Plain(set) => judge.set(set, scene),
        }
    }
}
