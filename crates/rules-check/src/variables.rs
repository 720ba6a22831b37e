//! What the law remembers: declaring it, reading it and setting it.

use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{Arithmetic, AskThrow, Effect, Expr, Node, PieceNumber, SetExpr, Slot, Type, Variable};
use rules_syntax::{ExprKind, ExprNode, Lifetime, Name};

use crate::checker::{CheckResult, Checker, Reported};
use crate::coerce::Typed;
use crate::scope::{Scope, SetupPhase};
use crate::{SymbolKind, limits};

const TYPES: &[(&str, Type, bool)] = &[
    ("number", Type::Number, false),
    ("truth", Type::Truth, false),
    ("cell", Type::Cell, false),
    ("cells", Type::Cell, true),
    ("piece", Type::Piece, false),
    ("pieces", Type::Piece, true),
    ("kind", Type::Kind, false),
    ("colour", Type::Colour, false),
    ("player", Type::Player, false),
];

fn piece_number(variable: &Variable) -> PieceNumber {
    PieceNumber {
        first: variable.index,
        bits: variable.sets(),
        initial: variable.initial.constant().unwrap_or(0),
    }
}

impl Checker<'_> {
    pub fn variable(
        &mut self,
        name: &Name,
        ty: &Name,
        lifetime: Lifetime,
        initial: Option<&ExprNode>,
    ) -> CheckResult<Variable> {
        let Some(&(_, found, is_set)) = TYPES.iter().find(|(word, ..)| *word == ty.word) else {
            let words: Vec<_> = TYPES.iter().map(|&(word, ..)| word).collect();
            let error = Diagnostic::error(
                Code::UnknownName,
                ty.span,
                format!("nothing can be remembered as `{}`", ty.word),
            );
            return Err(self.report(
                error.suggest(&ty.word, words.clone()).help(format!("choose one of: {}", words.join(", "))),
            ));
        };
        if self.looks_like_cell(&name.word) {
            let message = format!("`{}` reads as the name of a cell", name.word);
            return self.fail_with(Code::BadName, name.span, message, "choose another name");
        }
        let is_plain = matches!(found, Type::Number | Type::Truth);
        let initial = match lifetime {
            Lifetime::PerPlayer if is_set => {
                let help = "remember one set for all, and pick from it with `own`";
                return self.fail_with(
                    Code::OutOfPlace,
                    ty.span,
                    "a set cannot be remembered per player",
                    help,
                );
            }
            Lifetime::PerPiece if !is_plain => {
                return self.fail(
                    Code::OutOfPlace,
                    ty.span,
                    "only a number or a truth can be remembered per piece",
                );
            }
            Lifetime::PerPiece => {
                initial.map_or(Ok(Expr::Const(0)), |it| self.initial_of_pieces(it, found))?
            }
            _ if is_plain => Expr::Const(0),
            _ => Expr::NOTHING,
        };
        let mut variable = Variable {
            name: name.word.clone(),
            span: name.span,
            ty: found,
            is_set,
            lifetime,
            index: 0,
            initial,
            initial_members: None,
        };
        let takes_sets = variable.sets() > 0;
        let width = |it: &Variable| match it.lifetime {
            _ if takes_sets || it.sets() > 0 => it.sets() * usize::from(takes_sets),
            Lifetime::PerPlayer => self.book.playable_colours,
            _ => 1,
        };
        let (first, limit, what) = match takes_sets {
            true => (self.rules.equipment.reserves.len(), limits::SET_VARIABLES, "sets"),
            false => (0, limits::VARIABLES, "single values"),
        };
        variable.index = first + self.book.variables.iter().map(width).sum::<usize>();
        if variable.index + width(&variable) > limit {
            let error = Diagnostic::error(
                Code::GameTooLarge,
                name.span,
                format!("a game can remember at most {limit} {what}"),
            );
            let help = format!("a number that is kept per piece counts as {}", limits::PIECE_NUMBER_BITS);
            return Err(self.report(if lifetime == Lifetime::PerPiece { error.help(help) } else { error }));
        }
        Ok(variable)
    }

    fn initial_of_pieces(&mut self, initial: &ExprNode, ty: Type) -> CheckResult<Expr> {
        let most = (1 << limits::PIECE_NUMBER_BITS) - 1;
        match (&*initial.kind, ty) {
            (&ExprKind::Number(number), Type::Number) if number <= most => Ok(Expr::Const(number)),
            (ExprKind::Name(word), Type::Truth) if word == "true" || word == "false" => {
                Ok(Expr::Const((word == "true").into()))
            }
            (_, Type::Number) => self.fail(
                Code::WrongType,
                initial.span,
                format!("this should be a number from 0 to {most}, in digits"),
            ),
            _ => self.fail(Code::WrongType, initial.span, "this should be `true` or `false`"),
        }
    }

    pub fn initial(&mut self, name: &Name, initial: &ExprNode) -> CheckResult<()> {
        let found = self
            .declared
            .get(&name.word)
            .filter(|found| self.symbols[found.symbol].kind == SymbolKind::Variable);
        let (index, scope) = (found.ok_or(Reported)?.index, Scope::at(SetupPhase::Routes));
        match self.book.variables[index] {
            Variable { lifetime: Lifetime::PerPiece, .. } => {}
            Variable { ty: Type::Piece, .. } => {
                let (message, help) =
                    ("remembered pieces begin as `nothing`", "set them in a `before turn` clause");
                return self.fail_with(Code::OutOfPlace, initial.span, message, help);
            }
            Variable { ty, is_set: true, .. } => {
                self.book.variables[index].initial_members = Some(self.set(initial, ty, &scope)?)
            }
            Variable { ty, .. } => self.book.variables[index].initial = self.value(initial, ty, &scope)?,
        }
        Ok(())
    }

    /// A variable, as the player or the piece after its `of` has it.
    pub fn read_variable(
        &mut self,
        name: &Name,
        index: usize,
        keeper: Option<&ExprNode>,
        scope: &Scope,
    ) -> CheckResult<Typed> {
        self.require_phase(SetupPhase::Play, &name.word, name.span, scope)?;
        let variable = self.book.variables[index].clone();
        if variable.lifetime != Lifetime::PerPiece {
            let player = self.keeping_player(&variable, keeper, scope)?;
            return Ok(match variable.lifetime {
                _ if variable.is_set => Typed::set(variable.ty, SetExpr::Variable(variable.index)),
                Lifetime::PerPlayer => {
                    Typed::One(variable.ty, Expr::PlayerVariable(variable.index, Box::new(player)))
                }
                _ => Typed::One(variable.ty, Expr::Variable(variable.index)),
            });
        }
        let piece = keeper.map_or(Ok(None), |it| self.value(it, Type::Piece, scope).map(Some))?;
        let (piece, number) =
            (piece.map_or_else(|| self.acting_piece(name, scope), Ok)?, piece_number(&variable));
        self.count_phrases(Node::Expr(&piece).size() + 5, number.bits, name.span)?;
        let differs = |bit: usize| piece.clone().among(SetExpr::Variable(number.first + bit));
        let is_set =
            |bit: usize| if number.initial >> bit & 1 == 1 { differs(bit).negated() } else { differs(bit) };
        let worth = |bit| {
            Expr::Arithmetic(Arithmetic::Multiply, Box::new(is_set(bit)), Box::new(Expr::Const(1 << bit)))
        };
        Ok(Typed::One(variable.ty, (1..number.bits).map(worth).fold(is_set(0), Expr::plus)))
    }

    fn acting_piece(&mut self, name: &Name, scope: &Scope) -> CheckResult<Expr> {
        if scope.action == crate::scope::ActionScope::None {
            let message = format!("`{}` is kept per piece, and no piece acts here", name.word);
            return self.fail_with(
                Code::OutOfPlace,
                name.span,
                message,
                format!("write `{} of` a piece", name.word),
            );
        }
        Ok(Expr::Slot(Slot::PIECE))
    }

    /// The player whose copy of a variable is meant, or 0 if there is one copy.
    fn keeping_player(
        &mut self,
        variable: &Variable,
        player: Option<&ExprNode>,
        scope: &Scope,
    ) -> CheckResult<Expr> {
        match (player, variable.lifetime) {
            (Some(player), Lifetime::PerPlayer) => self.value(player, Type::Player, scope),
            (Some(player), _) => {
                let message = format!("`{}` is the same for all players", variable.name);
                let help = "to keep one for each, add `per player` or `per piece` to its `remember`";
                self.fail_with(Code::WrongType, player.span, message, help)
            }
            (None, Lifetime::PerPlayer) => Ok(Expr::Slot(Slot::PLAYER)),
            (None, _) => Ok(Expr::Const(0)),
        }
    }

    fn written_variable(&mut self, name: &Name) -> CheckResult<Variable> {
        if !self.declared.contains_key(&name.word)
            && !self.poisoned.contains(&name.word)
            && self.book.variables.is_empty()
        {
            let help = format!("declare it first, as in `remember {} as number`", name.word);
            return self.fail_with(
                Code::UnknownName,
                name.span,
                format!("nothing is remembered as `{}`", name.word),
                help,
            );
        }
        self.expect(&name.word, SymbolKind::Variable, name.span)
            .map(|found| self.book.variables[found].clone())
    }

    pub fn assignment(
        &mut self,
        name: &Name,
        keeper: Option<&ExprNode>,
        value: &ExprNode,
        scope: &Scope,
    ) -> CheckResult<Effect> {
        let variable = self.written_variable(name)?;
        if variable.lifetime == Lifetime::PerPiece {
            let pieces = match keeper {
                Some(pieces) => self.pieces(pieces, scope)?,
                None => SetExpr::Only(Box::new(self.acting_piece(name, scope)?)),
            };
            return Ok(Effect::SetOfPieces(
                piece_number(&variable),
                pieces,
                self.value(value, variable.ty, scope)?,
            ));
        }
        let player = self.keeping_player(&variable, keeper, scope)?;
        Ok(match variable.is_set {
            true => Effect::SetMembers(variable.index, self.set(value, variable.ty, scope)?),
            false => Effect::Set(variable.index, player, self.value(value, variable.ty, scope)?),
        })
    }

    pub fn ask_throw(
        &mut self,
        who: &ExprNode,
        name: &Name,
        among: Option<&ExprNode>,
        span: Span,
        scope: &Scope,
    ) -> CheckResult<Effect> {
        self.require_equipment(self.rules.equipment.dice.is_some(), "dice", "ask … to throw", span)?;
        let (who, variable) = (self.value(who, Type::Player, scope), self.written_variable(name)?);
        let (ty, word) = if among.is_some() { (Type::Cell, "cell") } else { (Type::Number, "number") };
        if variable.ty != ty || variable.sets() > 0 {
            return self.fail(
                Code::WrongType,
                name.span,
                format!("`{}` should be remembered as a `{word}`", name.word),
            );
        }
        let among = among.map(|cells| self.places(cells, scope)).transpose()?;
        let is_per_player = variable.lifetime == Lifetime::PerPlayer;
        Ok(Effect::AskThrow(Box::new(AskThrow { who: who?, first: variable.index, is_per_player, among })))
    }
}
