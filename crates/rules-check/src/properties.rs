//! `NAME of THING`, and `row 2` with its like.

use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{Expr, Node, Property, Relation, Seen, SetExpr, Type, Whose};
use rules_syntax::{Arithmetic, ExprKind, ExprNode, Name};

use crate::aggregates::Domain;
use crate::checker::{CheckResult, Checker, Reported};
use crate::coerce::Typed;
use crate::scope::{Scope, SetupPhase};
use crate::{PROPERTY_WORDS, SymbolKind};

impl Checker<'_> {
    pub fn property(&mut self, name: &Name, of: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (word, span) = (name.word.as_str(), name.span);
        let has_parameter = |index: usize| self.definitions[index].parameter.is_some();
        match self.kind_of(word) {
            Some(SymbolKind::Zone | SymbolKind::Variable | SymbolKind::KindNumber) => {
                return self.declared_property(name, of, scope);
            }
            Some(SymbolKind::Definition) if has_parameter(self.declared[word].index) => {
                return self.declared_property(name, of, scope);
            }
            _ => {}
        }
        let plain = match word {
            "cell" => Some((Type::Piece, Property::Cell, Type::Cell)),
            "below" => Some((Type::Piece, Property::Below, Type::Piece)),
            "above" => Some((Type::Piece, Property::Above, Type::Piece)),
            "kind" => Some((Type::Piece, Property::Kind, Type::Kind)),
            "top" => Some((Type::Cell, Property::Top, Type::Piece)),
            "height" => Some((Type::Cell, Property::Height, Type::Number)),
            "line" => self
                .require_neighbours(word, span)
                .map(|()| Some((Type::Cell, Property::Line, Type::Number)))?,
            _ => None,
        };
        if let Some((from, property, to)) = plain {
            self.require_phase(SetupPhase::Play, word, span, scope)?;
            return Ok(Typed::One(to, self.value(of, from, scope)?.property(property)));
        }
        match word {
            "one" => self.domain(of, scope).map(Domain::first),
            "neighbours" => {
                self.require_neighbours(word, span)?;
                Ok(Typed::Cells(SetExpr::Neighbours(Box::new(self.places(of, scope)?))))
            }
            "group" => self.group(of, span, scope).map(Typed::Cells),
            "stack" => {
                self.require_phase(SetupPhase::Play, word, span, scope)?;
                Ok(Typed::Pieces(SetExpr::StandingIn(Box::new(SetExpr::Only(Box::new(self.value(
                    of,
                    Type::Cell,
                    scope,
                )?))))))
            }
            "colour" => Ok(Typed::One(Type::Colour, self.colour_of(of, scope)?)),
            "owner" => Ok(Typed::One(Type::Player, self.colour_of(of, scope)?.property(Property::Owner))),
            "number" => {
                let colour = Box::new(self.colour_of(of, scope)?);
                Ok(Typed::One(
                    Type::Number,
                    Expr::Arithmetic(Arithmetic::Add, colour, Box::new(Expr::Const(1))),
                ))
            }
            "route" => {
                self.require_route(word, span, scope)?;
                Ok(Typed::Route(Whose::Colour(Box::new(self.colour_of(of, scope)?))))
            }
            "file" | "rank" | "row" | "column" | "progress" => {
                let typed = self.infer(of, scope)?;
                let colour = match &typed {
                    Typed::One(Type::Piece, piece) => piece.clone().property(Property::Colour),
                    _ => scope.colour(),
                };
                self.count_phrases(Node::Expr(&colour).size(), 1, of.span)?;
                let cell = self.as_value(typed, Type::Cell, of.span, scope)?;
                Ok(Typed::One(Type::Number, self.coordinate(name, cell, colour, scope)?))
            }
            _ => self.declared_property(name, of, scope),
        }
    }

    fn group(&mut self, of: &ExprNode, span: Span, scope: &Scope) -> CheckResult<SetExpr> {
        self.require_neighbours("group", span)?;
        self.require_phase(SetupPhase::Play, "group", span, scope)?;
        let (from, colours) = (self.places(of, scope)?, self.book.colours.len());
        self.count_phrases(Node::Set(&from).size() + 4, colours, span)?;
        let of_colour = |colour| SetExpr::OfColour(Whose::Colour(Box::new(Expr::Const(colour))));
        let alike = (0..colours as i32).map(|colour| SetExpr::Holding(Box::new(of_colour(colour))));
        let alike = alike.chain([SetExpr::Cells.except(SetExpr::Occupied)]);
        Ok(SetExpr::Union(alike.map(|it| SetExpr::Connected(Box::new(from.clone()), Box::new(it))).collect()))
    }

    /// A kind that the number does not list has 0.
    fn number_of_kind(&mut self, number: usize, of: &ExprNode, scope: &Scope) -> CheckResult<Expr> {
        let kind = match self.infer(of, scope)? {
            Typed::One(Type::Kind, kind) => kind,
            typed => self.as_value(typed, Type::Piece, of.span, scope)?.property(Property::Kind),
        };
        let listed = self.numbers.get(number).cloned().unwrap_or_default();
        self.count_phrases(Node::Expr(&kind).size() + 4, listed.len(), of.span)?;
        Ok(listed.into_iter().rfold(Expr::Const(0), |others, (its, number)| {
            kind.clone().equals(Expr::Const(its as i32)).branch(number, others)
        }))
    }

    fn colour_of(&mut self, of: &ExprNode, scope: &Scope) -> CheckResult<Expr> {
        match self.infer(of, scope)? {
            Typed::One(Type::Piece, piece) => Ok(piece.property(Property::Colour)),
            typed @ Typed::One(Type::Colour | Type::Player, _) => {
                self.as_value(typed, Type::Colour, of.span, scope)
            }
            typed => self.mismatch(of.span, "a piece, a colour or a player", &typed),
        }
    }

    fn coordinate(&mut self, name: &Name, cell: Expr, colour: Expr, scope: &Scope) -> CheckResult<Expr> {
        let word = name.word.as_str();
        if word == "progress" {
            self.require_route(word, name.span, scope)
        } else {
            self.require_grid(word, name.span)
        }?;
        let seen = match word {
            "file" => return Ok(cell.property(Property::File)),
            "rank" => return Ok(cell.property(Property::Rank)),
            "row" => Seen::Row,
            "column" => Seen::Column,
            _ => Seen::Progress,
        };
        Ok(Expr::Seen(seen, Box::new(cell), Box::new(colour)))
    }

    fn declared_property(&mut self, name: &Name, of: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (word, span) = (name.word.as_str(), name.span);
        if self.poisoned.contains(word) {
            return Err(Reported);
        }
        if let Some(zone) = self.find(word, SymbolKind::Zone, span) {
            self.use_zone(zone, word, span, scope)?;
            if self.is_all_colours(of) {
                let of_colour = |colour| SetExpr::Zone(zone, Whose::Colour(Box::new(Expr::Const(colour))));
                let colours = 0..self.book.playable_colours as i32;
                self.count_phrases(2, colours.len(), span)?;
                return Ok(Typed::Cells(SetExpr::Union(colours.map(of_colour).collect())));
            }
            let whose = match self.infer(of, scope)? {
                Typed::One(Type::Player, player) => Whose::Related(Relation::Own, Box::new(player)),
                Typed::One(Type::Piece, piece) => Whose::Colour(Box::new(piece.property(Property::Colour))),
                Typed::One(Type::Colour, colour) => Whose::Colour(Box::new(colour)),
                typed => return self.mismatch(of.span, "a piece, a colour or a player", &typed),
            };
            return Ok(Typed::Cells(SetExpr::Zone(zone, whose)));
        }
        if let Some(variable) = self.find(word, SymbolKind::Variable, span) {
            return self.read_variable(name, variable, Some(of), scope);
        }
        if let Some(number) = self.find(word, SymbolKind::KindNumber, span) {
            return Ok(Typed::One(Type::Number, self.number_of_kind(number, of, scope)?));
        }
        if let Some(definition) = self.find(word, SymbolKind::Definition, span) {
            return self.definition(name, definition, Some(of), scope);
        }
        if word == "sum" {
            let help = "as in `sum of height of it over home`";
            return self.fail_with(
                Code::LawSyntax,
                span,
                "this does not say `over` what the sum is taken",
                help,
            );
        }
        let declared = self.symbols.iter().filter(|symbol| {
            matches!(
                symbol.kind,
                SymbolKind::Zone | SymbolKind::Variable | SymbolKind::KindNumber | SymbolKind::Definition
            )
        });
        let known =
            PROPERTY_WORDS.iter().map(|&(word, _)| word).chain(declared.map(|symbol| symbol.name.as_str()));
        let error =
            Diagnostic::error(Code::UnknownName, span, format!("`{word} of` means nothing in this game"))
                .suggest(word, known);
        Err(self.report(error))
    }

    /// The word `colours`, as in `count of colours` and `start of colours`: all of them, in play or not.
    pub fn is_all_colours(&self, phrase: &ExprNode) -> bool {
        matches!(&*phrase.kind, ExprKind::Name(word) if word == "colours" && !self.declared.contains_key(word))
    }

    pub fn takes_number(&self, word: &str) -> bool {
        ["row", "column", "rank", "file", "die"].contains(&word) && !self.declared.contains_key(word)
    }

    pub fn numbered(&mut self, name: &Name, number: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (inner, slot) = self.bind(Some(""), Type::Cell, name.span, scope)?;
        let typed = self.infer(number, &inner)?;
        if name.word == "die" {
            let apart = self
                .rules
                .equipment
                .dice
                .as_ref()
                .is_some_and(|dice| dice.apart == Some(true) || dice.spend.is_some());
            self.require_equipment(apart, "dice: {apart: true}", "die", name.span)?;
            self.name("throw", name.span, scope)?;
            return Ok(Typed::One(
                Type::Number,
                self.as_value(typed, Type::Number, number.span, scope)?.property(Property::Die),
            ));
        }
        self.require_phase(SetupPhase::Cells, &name.word, name.span, scope)?;
        let numbers = self.as_values(typed, Type::Number, number.span, scope)?;
        let coordinate = self.coordinate(name, Expr::Slot(slot), scope.colour(), scope)?;
        let is_one = Expr::Or(numbers.into_iter().map(|number| coordinate.clone().equals(number)).collect());
        Ok(Typed::Cells(SetExpr::Where(Box::new(SetExpr::Cells), slot, Box::new(is_one))))
    }
}
