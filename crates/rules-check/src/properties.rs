//! `NAME of THING`, and `row 2` with its like.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Expr, Node, Property, Relation, Seen, SetExpr, Type, Whose};
use rules_syntax::{Arithmetic, ExprNode, Lifetime, Name};

use crate::checker::{CheckResult, Checker, Reported};
use crate::coerce::Typed;
use crate::scope::{Scope, SetupPhase};
use crate::{PROPERTY_WORDS, SymbolKind};

impl Checker<'_> {
    pub fn property(&mut self, name: &Name, of: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (word, span) = (name.word.as_str(), name.span);
        let declared = self.declared.get(word).map(|found| self.symbols[found.symbol].kind);
        if matches!(declared, Some(SymbolKind::Zone | SymbolKind::Variable)) {
            return self.declared_property(name, of, scope);
        }
        let plain = match word {
            "cell" => Some((Type::Piece, Property::Cell, Type::Cell)),
            "below" => Some((Type::Piece, Property::Below, Type::Piece)),
            "above" => Some((Type::Piece, Property::Above, Type::Piece)),
            "kind" => Some((Type::Piece, Property::Kind, Type::Kind)),
            "top" => Some((Type::Cell, Property::Top, Type::Piece)),
            "height" => Some((Type::Cell, Property::Height, Type::Number)),
            "line" => {
                self.require_grid(word, span).map(|()| Some((Type::Cell, Property::Line, Type::Number)))?
            }
            _ => None,
        };
        if let Some((from, property, to)) = plain {
            self.require_phase(SetupPhase::Play, word, span, scope)?;
            return Ok(Typed::One(to, self.value(of, from, scope)?.property(property)));
        }
        match word {
            "one" => self.members(of, scope).map(|(ty, set)| match ty {
                Type::Piece => Typed::One(ty, Expr::FirstPiece(Box::new(set))),
                _ => Typed::One(ty, Expr::At(Box::new(set), Box::new(Expr::Const(1)))),
            }),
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
            self.require_phase(SetupPhase::Zones, word, span, scope)?;
            self.zones_used.push(zone);
            let whose = match self.infer(of, scope)? {
                Typed::One(Type::Player, player) => Whose::Related(Relation::Own, Box::new(player)),
                Typed::One(Type::Piece, piece) => Whose::Colour(Box::new(piece.property(Property::Colour))),
                Typed::One(Type::Colour, colour) => Whose::Colour(Box::new(colour)),
                typed => return self.mismatch(of.span, "a piece, a colour or a player", &typed),
            };
            return Ok(Typed::Cells(SetExpr::Zone(zone, whose)));
        }
        if let Some(variable) = self.find(word, SymbolKind::Variable, span) {
            self.require_phase(SetupPhase::Play, word, span, scope)?;
            let player = self.variable_owner(variable, of, scope)?;
            let variable = &self.book.variables[variable];
            return Ok(Typed::One(variable.ty, Expr::PlayerVariable(variable.index, Box::new(player))));
        }
        let declared = self
            .symbols
            .iter()
            .filter(|symbol| matches!(symbol.kind, SymbolKind::Zone | SymbolKind::Variable));
        let known =
            PROPERTY_WORDS.iter().map(|&(word, _)| word).chain(declared.map(|symbol| symbol.name.as_str()));
        let error =
            Diagnostic::error(Code::UnknownName, span, format!("`{word} of` means nothing in this game"))
                .suggest(word, known);
        Err(self.report(error))
    }

    /// The player whose copy of a variable is meant.
    pub fn variable_owner(&mut self, variable: usize, player: &ExprNode, scope: &Scope) -> CheckResult<Expr> {
        let variable = &self.book.variables[variable];
        if variable.lifetime != Lifetime::PerPlayer {
            let message = format!("`{}` is the same for all players", variable.name);
            return self.fail_with(
                Code::WrongType,
                player.span,
                message,
                "to keep one for each, add `per player` to its `remember`",
            );
        }
        self.value(player, Type::Player, scope)
    }

    pub fn takes_number(&self, word: &str) -> bool {
        ["row", "column", "rank", "file", "die"].contains(&word) && !self.declared.contains_key(word)
    }

    pub fn numbered(&mut self, name: &Name, number: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (inner, slot) = self.bind(Some(""), Type::Cell, name.span, scope)?;
        let typed = self.infer(number, &inner)?;
        if name.word == "die" {
            let apart = self.rules.equipment.dice.as_ref().is_some_and(|dice| dice.apart == Some(true));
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
