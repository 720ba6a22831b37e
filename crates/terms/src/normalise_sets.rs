//! The normal form of sets. Descriptions by colour, kind and place merge into one class, and a `where` takes in
//! all that narrows it, so that it tries as few members as it can.

use core_board::NOTHING;
use rules_ir::Property;

use crate::{Class, Mask, Op, Places, Term, TermType, Terms, Var};

impl<'a> Terms<'a> {
    pub(crate) fn normalise_set(&self, op: Op<'a>, args: &[Term<'a>]) -> Option<Term<'a>> {
        match (op, args) {
            (Op::Tops(class) | Op::Pieces(class), _) => class.is_empty().then(|| self.empty()),
            (Op::Single, [member]) => (member.constant() == Some(NOTHING)).then(|| self.empty()),
            (Op::When(ty), [condition]) => {
                condition.constant().map(|holds| if holds == 0 { self.empty() } else { self.everything(ty) })
            }
            (Op::Complement(ty), &[inner]) => self.complement(ty, inner),
            (Op::Union, _) => self.unite(args),
            (Op::Intersection, _) => self.intersect(args),
            (Op::Row(rows) | Op::Image(rows), _) if rows.iter().all(Mask::is_empty) => Some(self.empty()),
            (Op::Between(_), &[from, ends]) => {
                (ends == self.empty() || from.constant() == Some(NOTHING)).then(|| self.empty())
            }
            (
                Op::Filter(_) | Op::FlatMap(_) | Op::Closure(_) | Op::Image(_) | Op::Flood(_) | Op::Slide(_),
                &[from, ..],
            )
            | (Op::Holding | Op::CellsOf | Op::StandingIn, &[from])
                if from == self.empty() =>
            {
                Some(from)
            }
            (Op::Filter(var), &[members, condition]) => self.narrow(members, var, condition),
            (Op::FlatMap(var), &[members, each]) if !each.mentions(var) => {
                Some(self.provided(self.any(members), each))
            }
            (Op::FlatMap(var), &[members, each]) if members.op == Op::Single => {
                Some(self.provided(self.any(members), self.substitute(each, var, members.args[0])))
            }
            (Op::Image(rows), [from]) if from.op == Op::Single => Some(self.make(Op::Row(rows), from.args)),
            (Op::Holding, &[pieces]) => Some(self.cells_topped_by(pieces)),
            (Op::CellsOf, &[pieces]) if self.class_of(pieces).at(Places::STANDING).is_empty() => {
                Some(self.empty())
            }
            (Op::CellsOf, [pieces]) if pieces.op == Op::Single => {
                Some(self.single(self.cell_of(pieces.args[0])))
            }
            _ => None,
        }
    }

    fn complement(&self, ty: TermType, inner: Term<'a>) -> Option<Term<'a>> {
        match inner.parts() {
            _ if inner == self.empty() => Some(self.everything(ty)),
            (Op::Complement(_), &[twice]) => Some(twice),
            (Op::When(_), &[condition]) => Some(self.make(inner.op, &[self.not(condition)])),
            (Op::Union, parts) => {
                Some(self.intersection(parts.iter().map(|&part| self.make(Op::Complement(ty), &[part]))))
            }
            (Op::Pieces(class), _) => self.anything().difference(class).map(|others| self.pieces(others)),
            _ => None,
        }
    }

    fn unite(&self, args: &[Term<'a>]) -> Option<Term<'a>> {
        let mut parts: Vec<Term> = Vec::new();
        for mut part in
            args.iter().flat_map(|&arg| self.split(Op::Union, arg)).filter(|&part| part != self.empty())
        {
            let merge = |one: Term<'a>, other: Term<'a>| match (one.op, other.op) {
                (Op::Fixed(a), Op::Fixed(b)) => Some(self.fixed(*a | *b)),
                (Op::Tops(a), Op::Tops(b)) => a.union(b).map(|both| self.tops(both)),
                (Op::Pieces(a), Op::Pieces(b)) => a.union(b).map(|both| self.pieces(both)),
                (Op::When(_), Op::When(_)) => {
                    Some(self.make(one.op, &[self.or([one.args[0], other.args[0]])]))
                }
                _ => None,
            };
            while let Some((index, merged)) =
                (0..).zip(&parts).find_map(|(index, &other)| Some((index, merge(part, other)?)))
            {
                part = merged;
                parts.remove(index);
            }
            if part == self.everything(part.ty) {
                return Some(part);
            }
            parts.push(part);
        }
        self.sorted(Op::Union, args, &mut parts, self.empty())
    }

    fn intersect(&self, args: &[Term<'a>]) -> Option<Term<'a>> {
        let ty = self.describe(Op::Intersection, args).0;
        let mut parts: Vec<_> = args.iter().flat_map(|&arg| self.split(Op::Intersection, arg)).collect();
        if let Some(index) = parts.iter().position(|part| matches!(part.op, Op::Filter(_))) {
            let filter = parts.swap_remove(index);
            parts.push(filter.args[0]);
            let Op::Filter(var) = filter.op else { return None };
            return Some(self.filter(self.intersection(parts), var, filter.args[1]));
        }
        let (mut cells, mut class, mut conditions) = (self.tables.cells(), None, Vec::new());
        parts.retain(|part| {
            match part.op {
                Op::Fixed(mask) => cells &= *mask,
                Op::Tops(other) | Op::Pieces(other) => class = Some(other.meet(class.unwrap_or(other))),
                Op::When(_) => conditions.push(part.args[0]),
                _ => return true,
            }
            false
        });
        let excluded: Vec<_> = parts
            .extract_if(.., |part| {
                part.op == Op::Complement(TermType::Cells) && matches!(part.args[0].op, Op::Tops(_))
            })
            .collect();
        let excluded = self.split(Op::Union, self.union(excluded.iter().map(|part| part.args[0])));
        parts.extend(excluded.filter(|&it| it != self.empty()).map(|it| self.other_cells(it)));
        if let Some(class) = &mut class {
            self.narrow_by_class(class, &mut parts);
        }
        let implied = parts.iter().fold(self.anything(), |all, &part| all.meet(self.class_of(part)));
        let is_opposed = |part: &Term| matches!(part.op, Op::Complement(_)) && parts.contains(&part.args[0]);
        if cells.is_empty()
            || class.unwrap_or(implied).meet(implied).is_empty()
            || parts.iter().any(is_opposed)
        {
            return Some(self.empty());
        }
        match ty {
            TermType::Pieces => parts.extend(
                class
                    .filter(|&class| !implied.within(class))
                    .map(|class| self.pieces(class.at(implied.places))),
            ),
            _ => parts.extend(class.map(|class| self.tops(class)).into_iter().chain([self.fixed(cells)])),
        }
        parts.push(self.make(Op::When(ty), &[self.and(conditions)]));
        parts.retain(|&part| part != self.everything(ty));
        if parts.contains(&self.empty()) {
            Some(self.empty())
        } else {
            self.sorted(Op::Intersection, args, &mut parts, self.everything(ty))
        }
    }

    /// Takes other classes out of `class` where that leaves one, and drops the parts of unions that it rules out.
    fn narrow_by_class(&self, class: &mut Class, parts: &mut Vec<Term<'a>>) {
        parts.retain_mut(|part| match part.parts() {
            (Op::Complement(_), [inner]) => match inner.op {
                Op::Tops(other) | Op::Pieces(other) => {
                    class.difference(other).map(|left| *class = left).is_none()
                }
                _ => !self.class_of(*inner).meet(*class).is_empty(),
            },
            (Op::Union, options) => {
                *part = self.union(
                    options.iter().copied().filter(|&option| !self.class_of(option).meet(*class).is_empty()),
                );
                true
            }
            _ => true,
        });
    }

    fn narrow(&self, members: Term<'a>, var: Var, condition: Term<'a>) -> Option<Term<'a>> {
        if let (Op::Filter(other), &[inner, first]) = members.parts() {
            let shared = if first.mentions(var) && other.index != var.index {
                self.fresh(var, first.free | condition.free, 1)
            } else {
                var
            };
            let both = [(first, other), (condition, var)]
                .map(|(part, old)| self.substitute(part, old, self.var(shared)));
            return Some(self.filter(inner, shared, self.and(both)));
        }
        let (own, general): (Vec<_>, Vec<_>) =
            self.split(Op::And, condition).partition(|part| part.mentions(var));
        (!general.is_empty()).then(|| match self.provided(self.and(general), members) {
            members if own.is_empty() => members,
            members => self.filter(members, var, self.and(own)),
        })
    }

    fn cells_topped_by(&self, pieces: Term<'a>) -> Term<'a> {
        match pieces.parts() {
            (Op::Pieces(class), _) => self.tops(class),
            (Op::Union | Op::Intersection, _) => self.map(pieces, &mut |part| self.holding(part)),
            (Op::Complement(_), &[inner]) => self.except(self.occupied(), self.holding(inner)),
            (Op::When(_), &[condition]) => self.provided(condition, self.occupied()),
            (Op::If, &[condition, yes, no]) => self.branch(condition, self.holding(yes), self.holding(no)),
            (Op::StandingIn, &[cells]) => self.intersection([cells, self.occupied()]),
            (Op::Single, [piece]) if piece.op == Op::Property(Property::Top) => {
                self.intersection([self.single(piece.args[0]), self.occupied()])
            }
            (Op::Single, &[piece]) => self.provided(
                self.and([self.is_something(piece), self.member(piece, self.pieces_at(Places::TOP))]),
                self.single(self.cell_of(piece)),
            ),
            (Op::Filter(var), &[members, condition]) => {
                let cell = Var { ty: TermType::Cell, ..var };
                let piece = self.known(self.class_of(members).at(Places::TOP), self.top(self.var(cell)));
                self.filter(self.holding(members), cell, self.substitute(condition, var, piece))
            }
            _ => self.make(Op::CellsOf, &[self.intersection([pieces, self.pieces_at(Places::TOP)])]),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{CELL, colour, unknown, with_terms};

    #[test]
    fn classes_merge() {
        with_terms(|t| {
            let [red, blue] = [0, 1].map(|index| colour(t, index));
            assert_eq!(t.union([red, blue]), t.occupied());
            assert_eq!(t.except(t.occupied(), red), blue);
            assert_eq!(t.intersection([red, blue]), t.empty());
        });
    }

    #[test]
    fn a_filter_takes_in_what_narrows_it_and_gives_up_what_is_general() {
        with_terms(|t| {
            let (own, general) = (t.member(t.var(CELL), unknown(t, 1)), t.any(unknown(t, 2)));
            let filtered = t.filter(unknown(t, 0), CELL, t.and([own, general]));
            let narrowed = t.provided(general, t.intersection([unknown(t, 0), colour(t, 0)]));
            assert_eq!(t.intersection([filtered, colour(t, 0)]), t.filter(narrowed, CELL, own));
        });
    }
}
