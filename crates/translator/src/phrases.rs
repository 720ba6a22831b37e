//! The term for each phrase. No `match` here has a wildcard: a new phrase must get a term, or be handed to
//! [`Translator::fall_back`].

use bytecode::{Fallback, Field};
use core_board::{Cell, Colour, Id, Kind, NOTHING, Player, Value, encode};
use game_state::{ColourSet, State};
use rules_ir::{Comparison, Dependencies, Expr, Phrase, Property, SetExpr, Slot, Whose};
use terms::{Class, Headings, Mask, Op, Places, Term, TermType, Var};

use crate::{Environment, Translator};

impl<'a> Translator<'_, 'a> {
    pub fn condition(&self, expr: &Expr, env: &Environment<'a>) -> Term<'a> {
        let (t, value) = (self.terms, self.value(expr, env));
        match value.parts() {
            (Op::If, &[condition, yes, no]) => {
                t.either(condition, self.as_condition(yes), self.as_condition(no))
            }
            _ => self.as_condition(value),
        }
    }

    fn as_condition(&self, value: Term<'a>) -> Term<'a> {
        let t = self.terms;
        if value.ty == TermType::Truth && value.op != Op::If {
            value
        } else {
            t.not(t.equal(value, t.constant(0)))
        }
    }

    /// All of some conditions. Those after one that never holds are not even translated.
    pub fn all(&self, conditions: impl IntoIterator<Item = Term<'a>>) -> Term<'a> {
        let never = self.terms.truth(false);
        let parts: Option<Vec<_>> =
            conditions.into_iter().map(|part| (part != never).then_some(part)).collect();
        parts.map_or(never, |parts| self.terms.and(parts))
    }

    pub fn value(&self, expr: &Expr, env: &Environment<'a>) -> Term<'a> {
        let (t, equipment) = (self.terms, &self.terms.rules.equipment);
        let (value, holds, set) =
            (|it| self.value(it, env), |it| self.condition(it, env), |it| self.set(it, env));
        let variable = |index| t.make(Op::Variable(index, self.type_of_variable(index, false)), &[]);
        match expr {
            _ if t.is_exhausted() => t.truth(false),
            Expr::Const(value) => t.constant(*value),
            Expr::Option(_) | Expr::CellNamed(..) => t.constant(NOTHING),
            Expr::Slot(slot) => env[*slot],
            Expr::Variable(index) => variable(*index),
            Expr::PlayerVariable(first, player) => {
                self.cases(value(player), equipment.each_player(), &|player| {
                    player.map_or(t.constant(0), |player| variable(first + player.index()))
                })
            }
            Expr::Repetitions => t.make(Op::Load(Field::Repetitions), &[]),
            Expr::Unspent => self.of_hand(&|hand| hand.faces.len() as Value),
            Expr::Let(slot, given, inner) => self.value(inner, &env.with(*slot, value(given))),
            Expr::Sum(members, slot, number) => {
                let members = set(members);
                let (var, inner) = self.each_of(members, *slot, env);
                t.make(Op::Sum(var), &[members, self.value(number, &inner)])
            }
            Expr::Not(inner) => t.not(holds(inner)),
            Expr::And(parts) => self.all(parts.iter().map(holds)),
            Expr::Or(parts) => t.not(self.all(parts.iter().map(|part| t.not(holds(part))))),
            Expr::Compare(Comparison::Equal, left, right) => t.equal(value(left), value(right)),
            Expr::Compare(Comparison::Less, left, right)
            | Expr::Compare(Comparison::Greater, right, left) => t.less(value(left), value(right)),
            Expr::Compare(Comparison::AtLeast, left, right)
            | Expr::Compare(Comparison::AtMost, right, left) => t.not(t.less(value(left), value(right))),
            Expr::Arithmetic(operator, left, right) => {
                t.make(Op::Arithmetic(*operator), &[value(left), value(right)])
            }
            Expr::If(condition, yes, no) => t.branch(holds(condition), value(yes), value(no)),
            Expr::Member(member, of) => self.contains(of, value(member), env),
            Expr::Exists(members) => t.any(set(members)),
            Expr::Count(members) => t.make(Op::Count, &[set(members)]),
            Expr::First(cells, _) => t.make(Op::Nth, &[set(cells), t.constant(1)]),
            Expr::FirstPiece(pieces) => t.make(Op::FirstPiece, &[set(pieces)]),
            Expr::At(cells, number) => t.make(Op::Nth, &[set(cells), value(number)]),
            Expr::RouteAt(colour, number) => {
                let number = value(number);
                self.by_colour(value(colour), &|colour| {
                    colour.map_or(t.constant(NOTHING), |it| self.route_at(it, number))
                })
            }
            Expr::Property(property, of) => self.property(*property, value(of)),
            Expr::Seen(seen, cell, colour) => {
                let cell = value(cell);
                self.by_colour(value(colour), &|colour| match colour {
                    Some(colour) => {
                        self.of_cell(cell, |cell| evaluator::seen(*seen, cell, colour, equipment))
                    }
                    None => t.constant(0),
                })
            }
            Expr::Can(can) => self
                .can(can, env)
                .unwrap_or_else(|why| self.fall_back(Phrase::Expr(expr.clone()), TermType::Truth, why, env)),
            Expr::Afterwards(condition) => env.tried.map_or(t.truth(false), |action| {
                let is_hypothetical = t.make(Op::Load(Field::IsHypothetical), &[]);
                let is_real = if self.may_be_hypothetical {
                    t.equal(is_hypothetical, t.constant(0))
                } else {
                    t.truth(true)
                };
                t.and([is_real, self.elsewhere(Op::Afterwards, action, condition, env)])
            }),
            Expr::Supposing(piece, cell, condition) => {
                let [piece, cell] = [piece, cell].map(|it| value(it));
                t.and([
                    t.is_something(piece),
                    t.is_something(cell),
                    self.elsewhere(Op::Supposing, [piece, cell], condition, env),
                ])
            }
            Expr::AnyChoice(condition) => self.any_choice(condition, env),
        }
    }

    pub fn set(&self, expr: &SetExpr, env: &Environment<'a>) -> Term<'a> {
        let (t, equipment, anything) = (self.terms, &self.terms.rules.equipment, self.terms.anything());
        let (value, set) = (|it| self.value(it, env), |it| self.set(it, env));
        let cells_of = |colours: ColourSet, of: &dyn Fn(Colour) -> Mask| {
            t.fixed(colours.into_iter().fold(Mask::EMPTY, |all, it| all | of(it)))
        };
        let touching = || t.tables.steps(Headings::of(equipment.geometry.edges()), 1);
        let of_colours =
            |colours: ColourSet| t.pieces(Class { colours: anything.colours & colours.0[0], ..anything });
        match expr {
            _ if t.is_exhausted() => t.empty(),
            SetExpr::Fixed(cells) => t.fixed(cells.cast()),
            SetExpr::Only(member) => t.single(value(member)),
            SetExpr::Variable(index) => {
                t.make(Op::SetVariable(*index, self.type_of_variable(*index, true)), &[])
            }
            SetExpr::Union(parts) => t.union(parts.iter().map(set)),
            SetExpr::Intersection(parts) => t.intersection(parts.iter().map(set)),
            SetExpr::Except(all, but) => t.except(set(all), set(but)),
            SetExpr::If(condition, yes, no) => t.branch(self.condition(condition, env), set(yes), set(no)),
            SetExpr::Where(members, slot, condition) => {
                let members = set(members);
                let (var, inner) = self.each_of(members, *slot, env);
                if members == t.empty() {
                    members
                } else {
                    t.filter(members, var, self.condition(condition, &inner))
                }
            }
            SetExpr::Let(slot, given, inner) => self.set(inner, &env.with(*slot, value(given))),

            SetExpr::Cells => t.everything(TermType::Cells),
            SetExpr::Occupied => t.occupied(),
            SetExpr::Passed => env.passed,
            SetExpr::Zone(zone, whose) => self.by_owner(whose, env, &|colours| {
                cells_of(colours, &|it| equipment.zones[*zone][it.index()].cast())
            }),
            SetExpr::Route(whose) => self.by_owner(whose, env, &|colours| {
                cells_of(colours, &|it| equipment.route(it).iter().map(|cell| cell.value()).collect())
            }),
            SetExpr::Holding(pieces) => t.holding(set(pieces)),
            SetExpr::CellsOf(pieces) => t.make(Op::CellsOf, &[set(pieces)]),
            SetExpr::Walk(legs, from, colour) => self
                .walk(legs, value(from), value(colour), env)
                .unwrap_or_else(|why| self.fall_back(Phrase::Set(expr.clone()), TermType::Cells, why, env)),
            SetExpr::Between(from, ends) => {
                t.make(Op::Between(Headings::of(equipment.geometry.headings())), &[value(from), set(ends)])
            }
            SetExpr::Range(..) => {
                self.fall_back(Phrase::Set(expr.clone()), TermType::Cells, "it is a range", env)
            }
            SetExpr::Neighbours(cells) => t.make(Op::Image(touching()), &[set(cells)]),
            SetExpr::Connected(from, within) => {
                let within = set(within);
                let from = t.intersection([set(from), within]);
                t.union([from, t.intersection([t.make(Op::Flood(touching()), &[from, within]), within])])
            }

            SetExpr::Anything => t.pieces(anything),
            SetExpr::InGame => t.pieces_at(Places::STANDING | Places::WAITING),
            SetExpr::Standing => t.pieces_at(Places::STANDING),
            SetExpr::Waiting => t.pieces_at(Places::WAITING),
            SetExpr::Covered => t.pieces_at(Places::COVERED),
            SetExpr::OfKind(kind) => self.cases(value(kind), Kind::first_n(equipment.kinds), &|kind| {
                t.pieces(Class { kinds: kind.map_or(0, |kind| 1 << kind.index()), ..anything })
            }),
            SetExpr::OfColour(whose) => self.by_owner(whose, env, &of_colours),
            SetExpr::StandingIn(cells) => t.standing_in(set(cells)),
            SetExpr::InOwnZone(zone) => t.union(equipment.colours.iter().map(|&colour| {
                let cells = t.fixed(equipment.zones[*zone][colour.index()].cast());
                t.intersection([of_colours(ColourSet::only(colour)), t.standing_in(cells)])
            })),
        }
    }

    /// A variable for the members of a set, and the words in which `slot` stands for it.
    fn each_of(&self, members: Term<'a>, slot: Slot, env: &Environment<'a>) -> (Var, Environment<'a>) {
        let (t, mut inner, are_pieces) = (self.terms, *env, members.ty == TermType::Pieces);
        let var = self.new_var(&mut inner, if are_pieces { TermType::Piece } else { TermType::Cell }, false);
        (
            var,
            inner.with(slot, if are_pieces { t.known(t.class_of(members), t.var(var)) } else { t.var(var) }),
        )
    }

    /// A `where` is translated for the one member, so that all that is known of it counts.
    fn contains(&self, expr: &SetExpr, member: Term<'a>, env: &Environment<'a>) -> Term<'a> {
        let (t, contains) = (self.terms, |it| self.contains(it, member, env));
        match expr {
            SetExpr::Union(parts) => t.or(parts.iter().map(contains)),
            SetExpr::Intersection(parts) => self.all(parts.iter().map(contains)),
            SetExpr::Where(members, slot, condition) if !member.may_be_nothing() => self.all(
                [contains(members)]
                    .into_iter()
                    .chain(std::iter::once_with(|| self.condition(condition, &env.with(*slot, member)))),
            ),
            _ => t.member(member, self.set(expr, env)),
        }
    }

    /// Leaves a phrase to the evaluator, which is some tens of times slower. `profile` shows the reason.
    pub fn fall_back(
        &self,
        phrase: Phrase,
        ty: TermType,
        reason: &'static str,
        env: &Environment<'a>,
    ) -> Term<'a> {
        let (t, reads) = (self.terms, phrase.node().reads());
        if reads.meets(Dependencies::TRIED | Dependencies::CHOICES) {
            t.give_up(reason);
        }
        let word = |slot| if reads.meets(Dependencies::slot(slot)) { env[slot] } else { t.constant(NOTHING) };
        let passed = if reads.meets(Dependencies::PASSED) { env.passed } else { t.empty() };
        let args: Vec<_> = (0..Slot::COUNT as u8).map(Slot).map(word).chain([passed]).collect();
        let index = t.phrases.borrow().len();
        t.phrases.borrow_mut().push((phrase, Fallback { clause: t.clause.get(), reason }));
        t.make(Op::Evaluate(index, ty), &args)
    }

    /// One term for each value that an id may have, and for `nothing`.
    pub fn cases<T: Id>(
        &self,
        id: Term<'a>,
        all: impl Iterator<Item = T>,
        term: &dyn Fn(Option<T>) -> Term<'a>,
    ) -> Term<'a> {
        let t = self.terms;
        if let Some(value) = id.constant() {
            return term((value != NOTHING).then(|| T::from_value(value)));
        }
        let cases = all.map(Some).chain([None]).map(|it| (t.equal(id, t.constant(encode(it))), it));
        let mut possible = cases
            .filter(|(is_it, _)| *is_it != t.truth(false))
            .map(|(is_it, it)| (is_it, term(it)))
            .collect::<Vec<_>>();
        let (_, last) = possible.pop().unwrap_or_else(|| (id, term(None)));
        possible.into_iter().rfold(last, |others, (is_it, term)| t.branch(is_it, term, others))
    }

    pub fn by_colour(&self, colour: Term<'a>, term: &dyn Fn(Option<Colour>) -> Term<'a>) -> Term<'a> {
        self.cases(colour, Colour::first_n(self.terms.rules.book.colours.len()), term)
    }

    fn by_owner(
        &self,
        whose: &Whose,
        env: &Environment<'a>,
        term: &dyn Fn(ColourSet) -> Term<'a>,
    ) -> Term<'a> {
        let equipment = &self.terms.rules.equipment;
        match whose {
            Whose::Colour(colour) => {
                self.by_colour(self.value(colour, env), &|colour| term(colour.into_iter().collect()))
            }
            Whose::Related(relation, player) => {
                self.cases(self.value(player, env), equipment.each_player(), &|player| {
                    term(player.map_or(ColourSet::EMPTY, |player| equipment.related(*relation, player)))
                })
            }
        }
    }

    /// A number that each cell has, and that is 0 for `nothing`.
    pub fn of_cell(&self, cell: Term<'a>, number: impl Fn(Cell) -> Value) -> Term<'a> {
        let cells = Cell::first_n(self.terms.rules.equipment.geometry.extent());
        self.terms
            .make(Op::Lookup(self.terms.tables.lookup([0].into_iter().chain(cells.map(number)))), &[cell])
    }

    pub fn route_at(&self, colour: Colour, number: Term<'a>) -> Term<'a> {
        let equipment = &self.terms.rules.equipment;
        let numbers = NOTHING..=equipment.route(colour).len() as Value + 1;
        self.terms.make(
            Op::Lookup(self.terms.tables.lookup(numbers.map(|it| encode(equipment.route_at(colour, it))))),
            &[number],
        )
    }

    fn property(&self, property: Property, of: Term<'a>) -> Term<'a> {
        let (t, equipment) = (self.terms, &self.terms.rules.equipment);
        let table = |ids: usize| {
            let state = State::<1> {
                outcome: self.outcome.unwrap_or(0),
                ..State::empty(&Default::default(), Player::default())
            };
            let entries =
                (NOTHING..ids as Value).map(|id| evaluator::property(property, id, equipment, &state));
            t.make(Op::Lookup(t.tables.lookup(entries)), &[of])
        };
        match property {
            Property::File | Property::Rank => table(equipment.geometry.extent()),
            Property::Owner => table(t.rules.book.colours.len()),
            Property::NameColour | Property::Opponent => table(equipment.players.len() + 1),
            Property::Die if self.outcome.is_some() => table(game_state::limits::DICE as usize + 2),
            Property::Die
            | Property::Cell
            | Property::Below
            | Property::Above
            | Property::Colour
            | Property::Kind
            | Property::Top
            | Property::Height
            | Property::Line => t.make(Op::Property(property), &[of]),
        }
    }

    /// A condition that is read in another position. The words keep the values that they have in this one.
    fn elsewhere(
        &self,
        op: Op<'a>,
        [first, second]: [Term<'a>; 2],
        condition: &Expr,
        env: &Environment<'a>,
    ) -> Term<'a> {
        let (t, mut inner, mut carried) = (self.terms, Environment { tried: None, ..*env }, Vec::new());
        inner = if op == Op::Afterwards { inner.paid() } else { inner };
        let reads = condition.reads();
        for slot in (0..Slot::COUNT as u8)
            .map(Slot)
            .filter(|&slot| reads.meets(Dependencies::slot(slot)) && !env[slot].is_static())
        {
            let var = self.new_var(&mut inner, env[slot].ty, env[slot].may_be_nothing());
            inner = inner.with(
                slot,
                match env[slot].op {
                    Op::Known(class) => t.known(self.lasting(class, self.looks_change), t.var(var)),
                    _ => t.var(var),
                },
            );
            carried.push((var, env[slot]));
        }
        let term = t.make(op, &[first, second, self.condition(condition, &inner)]);
        carried.into_iter().fold(term, |term, (var, value)| t.substitute(term, var, value))
    }

    /// What is still known of a piece once it may have moved, and perhaps changed its colour or its kind.
    pub fn lasting(&self, class: Class, [colours, kinds]: [bool; 2]) -> Class {
        let anything = self.terms.anything();
        let (colours, kinds) =
            (if colours { anything } else { class }.colours, if kinds { anything } else { class }.kinds);
        Class { colours, kinds, places: Places::ANY }
    }

    fn any_choice(&self, condition: &Expr, env: &Environment<'a>) -> Term<'a> {
        let (t, mut inner) = (self.terms, *env);
        if condition.reads().meets(Dependencies::PASSED) {
            t.give_up("it asks which cells each choice passes");
        }
        let [first, ..] = [(); 3].map(|()| self.new_var(&mut inner, TermType::Piece, true));
        let [piece, origin, target] = first.of_choice().map(|var| t.var(var));
        let words = [piece, origin, target, t.top(target), t.make(Op::Property(Property::Kind), &[piece])];
        let inner =
            Slot::OF_ACTION.into_iter().zip(words).fold(inner, |inner, (slot, term)| inner.with(slot, term));
        let condition = self.condition(condition, &inner);
        let (var, others) = (first.of_choice()[2], piece.free | origin.free);
        let of_target = t.split(Op::And, condition).filter(|part| part.free & others == 0 && part.cost < 8);
        t.make(
            Op::AnyChoice(first),
            &[t.filter(t.everything(TermType::Cells), var, t.and(of_target)), condition],
        )
    }
}
