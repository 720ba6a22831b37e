//! What a single word means where it stands.

use diagnostics::{Code, Diagnostic, Span, is_one_slip};
use rules_syntax::Lifetime;

use crate::checker::{Check, Checker, Reported};
use crate::coerce::Term;
use crate::scope::{Action, Scope, Stage};
use crate::{BUILT_IN_WORDS, DIRECTION_WORDS, Property, Relation, Set, Slot, Sort, SymbolKind, Value, Whose};

/// What people write from habit, and what the law says instead.
const HABITS: &[(&str, &str)] = &[
    ("the a an", "the law has no `the` or `a`: leave it out"),
    ("all each", "write `every`, as in `every own pawn is in home`"),
    ("some", "write `any`"),
    ("none", "write `no`, as in `no own pawn`, or `nothing`"),
    ("are equals", "write `is`"),
    ("contains", "a cell `holds` a piece"),
    ("my mine our friendly", "the player's pieces are `own`"),
    ("their opposing opponents", "the other side's pieces are `enemy`"),
    ("dice die roll", "what the dice show is the `throw`"),
    ("count", "write `count of`, as in `count of own pawn`"),
    ("square squares field fields cell", "write `cells` for all of them, and `target` for the one moved to"),
    ("zero two three four five six seven eight nine ten", "write a number in digits"),
];

impl Checker<'_> {
    pub fn name(&mut self, word: &str, span: Span, scope: &Scope) -> Check<Term> {
        if let Some(option) = scope.words_of
            && let Some((_, value)) =
                self.book.options[option].listed().iter().find(|(known, _)| known == word)
        {
            return Ok(Term::One(Sort::Word(option), Value::Const(*value)));
        }
        let mut binders = scope.binders.iter().enumerate().skip(scope.hidden_binders).rev();
        if let Some((depth, (_, sort))) =
            binders.find(|(_, (name, _))| name.as_deref().unwrap_or("it") == word)
        {
            return Ok(Term::One(*sort, Value::Slot(Slot::binder(depth))));
        }
        if self.spoiled.contains(word) {
            return Err(Reported);
        }
        if let Some(found) = self.declared.get(word).copied() {
            self.symbols[found.symbol].uses.push(span);
            return self.declared_name(word, self.symbols[found.symbol].kind, found.index, span, scope);
        }
        if BUILT_IN_WORDS.iter().any(|&(known, _)| known == word) {
            return self.built_in(word, span, scope);
        }
        if self.looks_like_cell(word) {
            self.needs(Stage::Cells, word, span, scope)?;
            return Ok(Term::One(Sort::Cell, Value::CellNamed(word.into(), span)));
        }
        Err(self.unknown(word, span, scope))
    }

    fn unknown(&mut self, word: &str, span: Span, scope: &Scope) -> Reported {
        if let Some(option) = scope.words_of {
            return self.report(self.book.options[option].refuse(Code::UnknownName, word, Some(span)));
        }
        let declared = self.symbols.iter().map(|symbol| symbol.name.as_str());
        // The law's own words are so short that anything more than one slip from them is another word.
        let reserved = rules_syntax::RESERVED_WORDS.iter().copied().filter(|known| is_one_slip(word, known));
        let fixed = BUILT_IN_WORDS.iter().map(|&(word, _)| word).chain(reserved);
        let error =
            Diagnostic::error(Code::UnknownName, span, format!("this game has nothing called `{word}`"));
        let error = match HABITS.iter().find(|(habits, _)| habits.split(' ').any(|habit| habit == word)) {
            Some((_, advice)) => error.help(*advice),
            None if DIRECTION_WORDS.iter().any(|&(direction, ..)| direction == word) => error.help(format!(
                "a direction belongs in a way to move, as in `allow move … by step {word}` or `target is in slide {word} from origin`"
            )),
            None => error.suggest(word, declared.chain(fixed)),
        };
        self.report(error)
    }

    pub fn needs(&mut self, stage: Stage, word: &str, span: Span, scope: &Scope) -> Check<()> {
        if scope.stage >= stage {
            return Ok(());
        }
        let help = match scope.stage {
            Stage::Options => "only numbers and options are known here",
            Stage::Cells => "only options and cells are known here",
            _ => "the equipment is laid out before play begins, from options, cells and zones",
        };
        self.fail_with(Code::OutOfPlace, span, format!("`{word}` has no meaning here"), help)
    }

    pub fn needs_equipment(&mut self, present: bool, key: &str, word: &str, span: Span) -> Check<()> {
        if present {
            return Ok(());
        }
        self.fail(
            Code::MissingEquipment,
            span,
            format!("`{word}` needs `{key}` in the equipment, and this game has none"),
        )
    }

    pub fn needs_grid(&mut self, word: &str, span: Span) -> Check<()> {
        self.needs_equipment(self.rules.equipment.grid.is_some(), "grid", word, span)
    }

    pub fn needs_dice(&mut self, word: &str, span: Span) -> Check<()> {
        self.needs_equipment(self.rules.equipment.dice.is_some(), "dice", word, span)
    }

    pub fn needs_route(&mut self, word: &str, span: Span, scope: &Scope) -> Check<()> {
        self.needs(Stage::Routes, word, span, scope)?;
        self.needs_equipment(self.rules.equipment.route.is_some(), "route", word, span)
    }

    pub fn needs_history(&mut self, word: &str, span: Span) -> Check<()> {
        if self.remembers_positions {
            return Ok(());
        }
        self.fail_with(
            Code::OutOfPlace,
            span,
            format!("`{word}` needs a history"),
            "add the clause `remember positions`",
        )
    }

    fn declared_name(
        &mut self,
        word: &str,
        kind: SymbolKind,
        index: usize,
        span: Span,
        scope: &Scope,
    ) -> Check<Term> {
        match kind {
            SymbolKind::Option => Ok(Term::One(self.book.options[index].sort, Value::Option(index))),
            SymbolKind::Colour => Ok(Term::One(Sort::Colour, Value::Const(index as i32))),
            SymbolKind::Kind => Ok(Term::One(Sort::Kind, Value::Const(index as i32))),
            SymbolKind::Zone => {
                self.needs(Stage::Zones, word, span, scope)?;
                self.zones_used.push(index);
                Ok(Term::Zone(index))
            }
            SymbolKind::Variable => {
                self.needs(Stage::Play, word, span, scope)?;
                let variable = &self.book.variables[index];
                Ok(match (variable.is_set, variable.lifetime) {
                    (true, _) => Term::set(variable.sort, Set::Variable(variable.index)),
                    (_, Lifetime::PerPlayer) => Term::One(
                        variable.sort,
                        Value::PlayerVariable(variable.index, Box::new(Value::Slot(Slot::PLAYER))),
                    ),
                    _ => Term::One(variable.sort, Value::Variable(variable.index)),
                })
            }
            SymbolKind::Definition => {
                self.needs(Stage::Play, word, span, scope)?;
                self.expanding.push(span);
                let term = self.expand(word, index, span, scope);
                self.expanding.pop();
                term
            }
            SymbolKind::Measure => {
                let help = "to use it in the law, `remember` it as a number";
                self.fail_with(
                    Code::OutOfPlace,
                    span,
                    format!("`{word}` is a measure, which only playtests read"),
                    help,
                )
            }
        }
    }

    /// Writes a definition out, so that `piece` and `target` in it mean what they mean where it is used.
    pub fn expand(&mut self, word: &str, index: usize, used: Span, scope: &Scope) -> Check<Term> {
        if self.definitions[index].being_expanded {
            self.spoiled.insert(word.into());
            return self.fail(
                Code::CircularDefinition,
                used,
                format!("`{word}` is defined by way of itself"),
            );
        }
        let scope = Scope { hidden_binders: scope.binders.len(), words_of: None, ..scope.clone() };
        let (meaning, additions) =
            (self.definitions[index].meaning.clone(), self.definitions[index].additions.clone());
        self.definitions[index].being_expanded = true;
        let terms: Vec<_> = [&meaning]
            .into_iter()
            .chain(&additions)
            .map(|expr| Ok((expr.span, self.term(expr, &scope)?)))
            .collect();
        self.definitions[index].being_expanded = false;
        let mut terms = crate::checker::all(terms)?;
        match &terms[..] {
            [_] => Ok(terms.remove(0).1),
            [(_, Term::One(Sort::Truth, _)), ..] => Ok(Term::One(
                Sort::Truth,
                Value::Or(self.as_values(Term::List(terms), Sort::Truth, used, &scope)?),
            )),
            _ => Ok(Term::List(terms)),
        }
    }

    fn built_in(&mut self, word: &str, span: Span, scope: &Scope) -> Check<Term> {
        let slot = |sort, slot| Term::One(sort, Value::Slot(slot));
        let aimed = matches!(scope.action, Action::Proposed | Action::Played);
        let about_action = "it belongs in a clause about a move, a placing or a removal";
        let (stage, here, help) = match word {
            "true" | "false" | "nothing" => (Stage::Options, true, ""),
            "cells" => (Stage::Cells, true, ""),
            "route" => (Stage::Routes, true, ""),
            "colour" => (Stage::Options, scope.each_colour, "in a law, write `colour of piece`"),
            "it" => (Stage::Options, false, "`it` belongs after `where`, as in `cells where row of it is 1`"),
            "piece" | "origin" => (Stage::Play, scope.action != Action::None, about_action),
            "target" | "passed" | "occupant" if scope.action == Action::Picked => {
                (Stage::Play, false, "it belongs after `when`")
            }
            "target" | "passed" | "occupant" => (Stage::Play, aimed, about_action),
            "captured" => (Stage::Play, scope.captured, "it belongs in `after capture`"),
            "throw" => (Stage::Play, scope.throw, "no throw lies on the table at this moment"),
            "choice" => (Stage::Play, false, "write `any choice`, `no choice` or `every choice has …`"),
            "reserve" => (Stage::Play, false, "the pieces in the reserve are called `waiting`"),
            _ => (Stage::Play, true, ""),
        };
        self.needs(stage, word, span, scope)?;
        if !here {
            return self.fail_with(Code::OutOfPlace, span, format!("`{word}` has no meaning here"), help);
        }
        Ok(match word {
            "true" => Term::One(Sort::Truth, Value::TRUE),
            "false" => Term::One(Sort::Truth, Value::FALSE),
            "cells" => Term::Cells(Set::Cells),
            "empty" => Term::Cells(Set::Cells.except(Set::Occupied)),
            "passed" => Term::Cells(Set::Passed),
            "route" => self
                .needs_route(word, span, scope)
                .map(|()| Term::Route(Whose::Colour(Box::new(scope.colour()))))?,
            "colour" => slot(Sort::Colour, Slot::COLOUR),
            "piece" => slot(Sort::Piece, Slot::PIECE),
            "origin" => slot(Sort::Cell, Slot::ORIGIN),
            "target" => slot(Sort::Cell, Slot::TARGET),
            "occupant" if scope.action == Action::Proposed => {
                Term::One(Sort::Piece, Value::Slot(Slot::TARGET).property(Property::Top))
            }
            "occupant" => slot(Sort::Piece, Slot::OCCUPANT),
            "captured" => slot(Sort::Piece, Slot::CAPTURED),
            "throw" => self.needs_dice(word, span).map(|()| slot(Sort::Number, Slot::THROW))?,
            "player" => slot(Sort::Player, Slot::PLAYER),
            "opponent" => Term::One(Sort::Player, Value::Slot(Slot::PLAYER).property(Property::Opponent)),
            "repetitions" => {
                self.needs_history(word, span).map(|()| Term::One(Sort::Number, Value::Repetitions))?
            }
            "own" => Term::Relation(Relation::Own),
            "partner" => Term::Relation(Relation::Partner),
            "enemy" => Term::Relation(Relation::Enemy),
            "neutral" => Term::Relation(Relation::Neutral),
            "anything" => Term::Pieces(Set::Anything),
            "standing" => Term::Pieces(Set::Standing),
            "waiting" => Term::Pieces(Set::Waiting),
            "covered" => Term::Pieces(Set::Covered),
            _ => Term::Nothing,
        })
    }
}
