//! `NAME of THING`, and `row 2` with its like.

use diagnostics::{Code, Diagnostic};
use rules_syntax::{Arithmetic, Expr, Lifetime, Name};

use crate::checker::{Check, Checker, Reported};
use crate::coerce::Term;
use crate::scope::{Scope, Stage};
use crate::{Node, PROPERTY_WORDS, Property, Relation, Seen, Set, Sort, SymbolKind, Value, Whose};

impl Checker<'_> {
    pub fn property(&mut self, name: &Name, of: &Expr, scope: &Scope) -> Check<Term> {
        let (word, span) = (name.word.as_str(), name.span);
        let plain = match word {
            "cell" => Some((Sort::Piece, Property::Cell, Sort::Cell)),
            "below" => Some((Sort::Piece, Property::Below, Sort::Piece)),
            "above" => Some((Sort::Piece, Property::Above, Sort::Piece)),
            "kind" => Some((Sort::Piece, Property::Kind, Sort::Kind)),
            "top" => Some((Sort::Cell, Property::Top, Sort::Piece)),
            "height" => Some((Sort::Cell, Property::Height, Sort::Number)),
            "line" => {
                self.needs_grid(word, span).map(|()| Some((Sort::Cell, Property::Line, Sort::Number)))?
            }
            _ => None,
        };
        if let Some((from, property, to)) = plain {
            self.needs(Stage::Play, word, span, scope)?;
            return Ok(Term::One(to, self.value(of, from, scope)?.property(property)));
        }
        match word {
            "one" => self.members(of, scope).map(|(sort, set)| match sort {
                Sort::Piece => Term::One(sort, Value::FirstPiece(Box::new(set))),
                _ => Term::One(sort, Value::At(Box::new(set), Box::new(Value::Const(1)))),
            }),
            "stack" => {
                self.needs(Stage::Play, word, span, scope)?;
                Ok(Term::Pieces(Set::StandingIn(Box::new(Set::Only(Box::new(self.value(
                    of,
                    Sort::Cell,
                    scope,
                )?))))))
            }
            "colour" => Ok(Term::One(Sort::Colour, self.colour_of(of, scope)?)),
            "owner" => Ok(Term::One(Sort::Player, self.colour_of(of, scope)?.property(Property::Owner))),
            "number" => {
                let colour = Box::new(self.colour_of(of, scope)?);
                Ok(Term::One(
                    Sort::Number,
                    Value::Arithmetic(Arithmetic::Add, colour, Box::new(Value::Const(1))),
                ))
            }
            "route" => {
                self.needs_route(word, span, scope)?;
                Ok(Term::Route(Whose::Colour(Box::new(self.colour_of(of, scope)?))))
            }
            "file" | "rank" | "row" | "column" | "progress" => {
                let term = self.term(of, scope)?;
                let colour = match &term {
                    Term::One(Sort::Piece, piece) => piece.clone().property(Property::Colour),
                    _ => scope.colour(),
                };
                self.copies(Node::Value(&colour).size(), 1, of.span)?;
                let cell = self.as_value(term, Sort::Cell, of.span, scope)?;
                Ok(Term::One(Sort::Number, self.coordinate(name, cell, colour, scope)?))
            }
            _ => self.declared_property(name, of, scope),
        }
    }

    fn colour_of(&mut self, of: &Expr, scope: &Scope) -> Check<Value> {
        match self.term(of, scope)? {
            Term::One(Sort::Piece, piece) => Ok(piece.property(Property::Colour)),
            term @ Term::One(Sort::Colour | Sort::Player, _) => {
                self.as_value(term, Sort::Colour, of.span, scope)
            }
            term => self.mismatch(of.span, "a piece, a colour or a player", &term),
        }
    }

    fn coordinate(&mut self, name: &Name, cell: Value, colour: Value, scope: &Scope) -> Check<Value> {
        let word = name.word.as_str();
        if word == "progress" {
            self.needs_route(word, name.span, scope)
        } else {
            self.needs_grid(word, name.span)
        }?;
        let seen = match word {
            "file" => return Ok(cell.property(Property::File)),
            "rank" => return Ok(cell.property(Property::Rank)),
            "row" => Seen::Row,
            "column" => Seen::Column,
            _ => Seen::Progress,
        };
        Ok(Value::Seen(seen, Box::new(cell), Box::new(colour)))
    }

    fn declared_property(&mut self, name: &Name, of: &Expr, scope: &Scope) -> Check<Term> {
        let (word, span) = (name.word.as_str(), name.span);
        if self.spoiled.contains(word) {
            return Err(Reported);
        }
        if let Some(zone) = self.find(word, SymbolKind::Zone, span) {
            self.needs(Stage::Zones, word, span, scope)?;
            self.zones_used.push(zone);
            let whose = match self.term(of, scope)? {
                Term::One(Sort::Player, player) => Whose::Related(Relation::Own, Box::new(player)),
                Term::One(Sort::Piece, piece) => Whose::Colour(Box::new(piece.property(Property::Colour))),
                Term::One(Sort::Colour, colour) => Whose::Colour(Box::new(colour)),
                term => return self.mismatch(of.span, "a piece, a colour or a player", &term),
            };
            return Ok(Term::Cells(Set::Zone(zone, whose)));
        }
        if let Some(variable) = self.find(word, SymbolKind::Variable, span) {
            self.needs(Stage::Play, word, span, scope)?;
            let player = self.keeper(variable, of, scope)?;
            let variable = &self.book.variables[variable];
            return Ok(Term::One(variable.sort, Value::PlayerVariable(variable.index, Box::new(player))));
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
    pub fn keeper(&mut self, variable: usize, player: &Expr, scope: &Scope) -> Check<Value> {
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
        self.value(player, Sort::Player, scope)
    }

    pub fn takes_number(&self, word: &str) -> bool {
        ["row", "column", "rank", "file", "die"].contains(&word) && !self.declared.contains_key(word)
    }

    pub fn numbered(&mut self, name: &Name, number: &Expr, scope: &Scope) -> Check<Term> {
        let (inner, slot) = self.bind(Some(""), Sort::Cell, name.span, scope)?;
        let term = self.term(number, &inner)?;
        if name.word == "die" {
            let apart = self.rules.equipment.dice.as_ref().is_some_and(|dice| dice.apart == Some(true));
            self.needs_equipment(apart, "dice: {apart: true}", "die", name.span)?;
            self.name("throw", name.span, scope)?;
            return Ok(Term::One(
                Sort::Number,
                self.as_value(term, Sort::Number, number.span, scope)?.property(Property::Die),
            ));
        }
        self.needs(Stage::Cells, &name.word, name.span, scope)?;
        let numbers = self.as_values(term, Sort::Number, number.span, scope)?;
        let coordinate = self.coordinate(name, Value::Slot(slot), scope.colour(), scope)?;
        let is_one = Value::Or(numbers.into_iter().map(|number| coordinate.clone().equals(number)).collect());
        Ok(Term::Cells(Set::Where(Box::new(Set::Cells), slot, Box::new(is_one))))
    }
}
