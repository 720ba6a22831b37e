//! What a single word means where it stands.

use diagnostics::{Code, Diagnostic, Span, is_one_slip};
use rules_ir::{Chosen, Expr, Property, Relation, SetExpr, Slot, Type, Whose};
use rules_syntax::Name;

use crate::checker::{CheckResult, Checker, Reported};
use crate::coerce::Typed;
use crate::scope::{ActionScope, Scope, SetupPhase};
use crate::{BUILT_IN_WORDS, DIRECTION_WORDS, SymbolKind};

/// What people write from habit, and what the law says instead.
const COMMON_MISTAKES: &[(&str, &str)] = &[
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
    pub fn name(&mut self, word: &str, span: Span, scope: &Scope) -> CheckResult<Typed> {
        if let Some(option) = scope.option_values
            && let Some((_, value)) =
                self.book.options[option].listed().iter().find(|(known, _)| known == word)
        {
            return Ok(Typed::One(Type::Word(option), Expr::Const(*value)));
        }
        let mut binders = scope.binders.iter().enumerate().skip(scope.hidden_binders).rev();
        if let Some((depth, (_, ty))) = binders.find(|(_, (name, _))| name.as_deref().unwrap_or("it") == word)
        {
            return Ok(Typed::One(*ty, Expr::Slot(Slot::binder(depth))));
        }
        if let Some((_, argument)) = scope.parameter.as_ref().filter(|(name, _)| name == word) {
            return self.count_phrases(argument.size(), 1, span).map(|()| argument.clone());
        }
        if self.poisoned.contains(word) {
            return Err(Reported);
        }
        if let Some(found) = self.declared.get(word).copied() {
            self.symbols[found.symbol].uses.push(span);
            return self.declared_name(word, self.symbols[found.symbol].kind, found.index, span, scope);
        }
        if BUILT_IN_WORDS.iter().any(|&(known, _)| known == word) {
            return self.built_in(word, span, scope);
        }
        if word == "off" && matches!(scope.action, ActionScope::Proposed | ActionScope::Played) {
            return Ok(Typed::Nothing);
        }
        if self.looks_like_cell(word) {
            self.require_phase(SetupPhase::Cells, word, span, scope)?;
            return Ok(Typed::One(Type::Cell, Expr::CellNamed(word.into(), span)));
        }
        Err(self.unknown(word, span, scope))
    }

    fn unknown(&mut self, word: &str, span: Span, scope: &Scope) -> Reported {
        if let Some(option) = scope.option_values {
            return self.report(self.book.options[option].refuse(Code::UnknownName, word, Some(span)));
        }
        let declared = self.symbols.iter().map(|symbol| symbol.name.as_str());
        // Reserved words are short, so they are suggested only at an edit distance of one.
        let reserved = rules_syntax::RESERVED_WORDS.iter().copied().filter(|known| is_one_slip(word, known));
        let fixed = BUILT_IN_WORDS.iter().map(|&(word, _)| word).chain(reserved);
        let error =
            Diagnostic::error(Code::UnknownName, span, format!("this game has nothing called `{word}`"));
        let error = match COMMON_MISTAKES.iter().find(|(mistakes, _)| mistakes.split(' ').any(|mistake| mistake == word)) {
            Some((_, advice)) => error.help(*advice),
            None if DIRECTION_WORDS.iter().any(|&(direction, ..)| direction == word) => error.help(format!(
                "a direction belongs in a way to move, as in `allow move … by step {word}` or `target is in slide {word} from origin`"
            )),
            None => error.suggest(word, declared.chain(fixed)),
        };
        self.report(error)
    }

    pub fn require_phase(
        &mut self,
        phase: SetupPhase,
        word: &str,
        span: Span,
        scope: &Scope,
    ) -> CheckResult<()> {
        if scope.phase >= phase {
            return Ok(());
        }
        let help = match scope.phase {
            _ if scope.in_text => "a text can use options, cells, zones, and what is worked out from them",
            SetupPhase::Options => "only numbers and options are known here",
            SetupPhase::Cells => "only options and cells are known here",
            _ => "the equipment is laid out before play begins, from options, cells and zones",
        };
        self.fail_with(Code::OutOfPlace, span, format!("`{word}` has no meaning here"), help)
    }

    pub fn require_equipment(&mut self, present: bool, key: &str, word: &str, span: Span) -> CheckResult<()> {
        if present {
            return Ok(());
        }
        self.fail(
            Code::MissingEquipment,
            span,
            format!("`{word}` needs `{key}` in the equipment, and this game has none"),
        )
    }

    pub fn require_grid(&mut self, word: &str, span: Span) -> CheckResult<()> {
        self.require_equipment(self.rules.equipment.grid.is_some(), "grid", word, span)
    }

    /// Cells have neighbours on a grid, and along lines.
    pub fn require_neighbours(&mut self, word: &str, span: Span) -> CheckResult<()> {
        let equipment = &self.rules.equipment;
        match equipment.tracks.iter().next() {
            _ if !equipment.lines.is_empty() => Ok(()),
            Some((track, _)) if equipment.grid.is_none() => self.fail_with(
                Code::MissingEquipment,
                span,
                format!("`{word}` needs `grid` or `lines` in the equipment, and this game has neither"),
                format!("`lines: [{}]` makes neighbours of the cells along that track", track.value),
            ),
            _ => self.require_grid(word, span),
        }
    }

    pub fn throws_each_turn(&self) -> bool {
        self.rules.equipment.dice.as_ref().is_some_and(|dice| dice.each_turn != Some(false))
    }

    pub fn spends_dice(&self) -> bool {
        self.rules.equipment.dice.as_ref().is_some_and(|dice| dice.spend.is_some())
    }

    pub fn require_dice(&mut self, word: &str, span: Span) -> CheckResult<()> {
        self.require_equipment(self.rules.equipment.dice.is_some(), "dice", word, span)?;
        if self.throws_each_turn() {
            return Ok(());
        }
        let message =
            format!("`{word}` is about the throw of a turn, and these dice have `each_turn: false`");
        self.fail(Code::MissingEquipment, span, message)
    }

    pub fn require_route(&mut self, word: &str, span: Span, scope: &Scope) -> CheckResult<()> {
        self.require_phase(SetupPhase::Routes, word, span, scope)?;
        self.require_equipment(self.rules.equipment.route.is_some(), "route", word, span)
    }

    pub fn require_history(&mut self, word: &str, span: Span) -> CheckResult<()> {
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
    ) -> CheckResult<Typed> {
        match kind {
            SymbolKind::Option => Ok(Typed::One(self.book.options[index].ty, Expr::Option(index))),
            SymbolKind::Colour => Ok(Typed::One(Type::Colour, Expr::Const(index as i32))),
            SymbolKind::Kind => Ok(Typed::One(Type::Kind, Expr::Const(index as i32))),
            SymbolKind::Zone => self.use_zone(index, word, span, scope).map(|()| Typed::Zone(index)),
            SymbolKind::Variable => self.read_variable(&Name { word: word.into(), span }, index, None, scope),
            SymbolKind::Definition => self.definition(&Name { word: word.into(), span }, index, None, scope),
            SymbolKind::Reserve => self
                .require_phase(SetupPhase::Play, word, span, scope)
                .map(|()| Typed::Pieces(SetExpr::Variable(index))),
            SymbolKind::Choice => {
                Ok(Typed::One(Type::Choice, Expr::Const(Chosen::Named(index as u16).code())))
            }
            SymbolKind::Face => {
                let named = self.rules.equipment.dice.iter().flat_map(|dice| dice.named.iter()).nth(index);
                let face = named.and_then(|(_, it)| it.face.as_ref()?.value.parse().ok());
                Ok(Typed::One(Type::Number, Expr::Const(face.unwrap_or(0))))
            }
            SymbolKind::KindNumber => self.fail(
                Code::WrongType,
                span,
                format!("`{word}` is said of a piece or a kind: `{word} of piece`"),
            ),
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

    /// The zone of a link is laid out after the routes.
    pub fn use_zone(&mut self, zone: usize, word: &str, span: Span, scope: &Scope) -> CheckResult<()> {
        let phase = if zone < self.first_link() { SetupPhase::Zones } else { SetupPhase::Routes };
        self.require_phase(phase, word, span, scope).map(|()| self.zones_used.push(zone))
    }

    fn built_in(&mut self, word: &str, span: Span, scope: &Scope) -> CheckResult<Typed> {
        let slot = |ty, slot| Typed::One(ty, Expr::Slot(slot));
        let has_target = matches!(scope.action, ActionScope::Proposed | ActionScope::Played);
        let about_action = "it belongs in a clause about a move, a placing or a removal";
        let (phase, here, help) = match word {
            "true" | "false" | "nothing" => (SetupPhase::Options, true, ""),
            "cells" => (SetupPhase::Cells, true, ""),
            "route" => (SetupPhase::Routes, true, ""),
            "everybody" if scope.in_text => (SetupPhase::Routes, true, ""),
            "colour" => (SetupPhase::Options, scope.each_colour, "in a law, write `colour of piece`"),
            "it" => {
                (SetupPhase::Options, false, "`it` belongs after `where`, as in `cells where row of it is 1`")
            }
            "origin" | "target" | "passed" | "occupant" | "distance" if scope.round => {
                (SetupPhase::Play, true, "")
            }
            "target" if scope.choosing => (SetupPhase::Play, true, ""),
            "chosen" => (SetupPhase::Play, scope.choosing, "it belongs in a clause about `choose`"),
            "spent" => {
                let is_weighed = !scope.reacting && (scope.choosing || scope.action != ActionScope::None);
                (
                    SetupPhase::Play,
                    is_weighed || scope.afterwards,
                    "it belongs in `allow`, `forbid` or `prefer`",
                )
            }
            "piece" | "origin" => (SetupPhase::Play, scope.action != ActionScope::None, about_action),
            "target" | "passed" | "occupant" | "distance" if scope.action == ActionScope::Picked => {
                (SetupPhase::Play, false, "it belongs after `when`")
            }
            "target" | "passed" | "occupant" | "distance" => (SetupPhase::Play, has_target, about_action),
            "captured" => (SetupPhase::Play, scope.captured, "it belongs in `after capture`"),
            "throw" => (SetupPhase::Play, scope.throw, "no throw lies on the table at this moment"),
            "choice" => (SetupPhase::Play, false, "write `any choice`, `no choice` or `every choice has …`"),
            "reserve" => (SetupPhase::Play, false, "the pieces in the reserve are called `waiting`"),
            _ => (SetupPhase::Play, true, ""),
        };
        self.require_phase(phase, word, span, scope)?;
        if !here {
            return self.fail_with(Code::OutOfPlace, span, format!("`{word}` has no meaning here"), help);
        }
        Ok(match word {
            "true" => Typed::One(Type::Truth, Expr::TRUE),
            "false" => Typed::One(Type::Truth, Expr::FALSE),
            "cells" => Typed::Cells(SetExpr::Cells),
            "empty" => Typed::Cells(SetExpr::Cells.except(SetExpr::Occupied)),
            "passed" => Typed::Cells(SetExpr::Passed),
            "route" => self
                .require_route(word, span, scope)
                .map(|()| Typed::Route(Whose::Colour(Box::new(scope.colour()))))?,
            "colour" => slot(Type::Colour, Slot::COLOUR),
            "piece" => slot(Type::Piece, Slot::PIECE),
            "origin" => slot(Type::Cell, Slot::ORIGIN),
            "target" => slot(Type::Cell, Slot::TARGET),
            "occupant" if scope.action == ActionScope::Proposed || scope.round => {
                Typed::One(Type::Piece, Expr::Slot(Slot::TARGET).property(Property::Top))
            }
            "occupant" => slot(Type::Piece, Slot::OCCUPANT),
            "captured" => slot(Type::Piece, Slot::CAPTURED),
            "throw" => self.require_dice(word, span).map(|()| slot(Type::Number, Slot::THROW))?,
            "player" => slot(Type::Player, Slot::PLAYER),
            "opponent" => Typed::One(Type::Player, Expr::Slot(Slot::PLAYER).property(Property::Opponent)),
            "repetitions" => {
                self.require_history(word, span).map(|()| Typed::One(Type::Number, Expr::Repetitions))?
            }
            "own" => Typed::Relation(Relation::Own),
            "partner" => Typed::Relation(Relation::Partner),
            "enemy" => Typed::Relation(Relation::Enemy),
            "neutral" => Typed::Relation(Relation::Neutral),
            "anything" => Typed::Pieces(SetExpr::Anything),
            "standing" => Typed::Pieces(SetExpr::Standing),
            "waiting" => Typed::Pieces(self.waiting()),
            "distance" => {
                Typed::One(Type::Number, Expr::Count(Box::new(SetExpr::Passed)).plus(Expr::Const(1)))
            }
            "spent" | "unspent" => {
                self.require_equipment(self.spends_dice(), "dice: {spend: singly}", word, span)?;
                if word == "spent" {
                    slot(Type::Number, Slot::SPENT)
                } else {
                    Typed::One(Type::Number, Expr::Unspent)
                }
            }
            "chosen" => {
                let is_player = crate::aggregates::is_among(&Expr::Slot(Slot::KIND), self.everybody());
                Typed::One(Type::Player, is_player.branch(Expr::Slot(Slot::KIND), Expr::NOTHING))
            }
            "everybody" => Typed::Players(self.everybody()),
            "covered" => Typed::Pieces(SetExpr::Covered),
            _ => Typed::Nothing,
        })
    }
}
