//! What the equipment says about reading a FEN: which variables it fills, and which positions are refused.

use diagnostics::{Code, Diagnostic, Span, Text};
use rules_format::{FenSpec, Ruleset};
use rules_ir::{FenFields, Impossibility, Lifetime, Type, Variable};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::{Scope, SetupPhase};

/// The keys of the equipment that cannot change which positions play reaches.
const NOT_PLAY: [&str; 5] = ["impossible", "still_impossible", "layout", "marks", "paints"];

/// Each place where a file changes how the game is played.
fn changes_to_play(rules: &Ruleset) -> Vec<Span> {
    let settings = rules.changes.iter().filter(|change| match &change.path[..] {
        [root, key, ..] if root == "equipment" => !NOT_PLAY.contains(&key.as_str()),
        path => path[0] != "words",
    });
    let laws = rules.paragraphs.iter().flat_map(|it| it.law.iter().chain(&it.before)).map(|text| text.span);
    settings.map(|change| change.at).chain(laws).chain(rules.superseded.iter().map(|law| law.at)).collect()
}

fn holds_pieces(variable: &Variable) -> bool {
    match variable.lifetime {
        Lifetime::PerPiece => variable.ty == Type::Truth,
        _ => variable.is_set && variable.ty == Type::Piece,
    }
}

impl Checker<'_> {
    pub(crate) fn fen(&mut self) {
        let unwritten = FenSpec::default();
        let fields = self.fen_fields(self.rules.equipment.fen.as_ref().unwrap_or(&unwritten));
        self.book.equipment.fen = fields.unwrap_or_default();
        self.book.equipment.impossible = self.impossibilities().unwrap_or_default();
    }

    fn fen_fields(&mut self, fen: &FenSpec) -> CheckResult<FenFields> {
        let letters = collect_all(fen.letters.iter().map(|(letter, cell)| {
            Ok((
                self.character(letter)?,
                self.entry_value(cell, Type::Cell, &Scope::at(SetupPhase::Routes))?.value,
            ))
        }));
        let mut field = |name: &Option<Text>, fits: &dyn Fn(&Variable) -> bool, written: &str| {
            let Some(name) = name else { return Ok(None) };
            let index = self.expect(&name.value, SymbolKind::Variable, name.span)?;
            if !fits(&self.book.variables[index]) {
                let message = format!("`{}` should be remembered as `{written}`", name.value);
                return self.fail(Code::WrongType, name.span, message);
            }
            Ok(Some(index))
        };
        let is = |ty, is_set| {
            move |it: &Variable| (it.ty, it.is_set) == (ty, is_set) && it.lifetime != Lifetime::PerPlayer
        };
        let castling = field(&fen.castling, &is(Type::Cell, true), "cells");
        let en_passant = field(&fen.en_passant, &is(Type::Cell, false), "cell");
        let halfmoves = field(&fen.halfmoves, &is(Type::Number, false), "number");
        let fullmoves = field(&fen.fullmoves, &is(Type::Number, false), "number");
        let promoted = field(&fen.promoted, &holds_pieces, "pieces");
        let by_name = self.book.variables.iter().position(|it| it.name == "promoted" && holds_pieces(it));
        let reserves: Vec<_> = self.rules.equipment.reserves.iter().map(|it| it.value.as_str()).collect();
        let pockets = fen.pockets.as_ref().map(|name| {
            let found = reserves.iter().position(|&known| known == name.value);
            let message = format!("`{}` is not among the `reserves`", name.value);
            found.map_or_else(|| self.fail(Code::UnknownName, name.span, message), Ok)
        });
        Ok(FenFields {
            castling: castling?,
            letters: letters?,
            en_passant: en_passant?,
            halfmoves: halfmoves?,
            fullmoves: fullmoves?,
            promoted: promoted?.or(by_name),
            pockets: pockets.transpose()?,
        })
    }

    /// A file knows what is impossible only under its own rules. So an entry is left out, unchecked, once a later
    /// file changes play and does not name it under `still_impossible`.
    fn impossibilities(&mut self) -> CheckResult<Vec<Impossibility>> {
        let (rules, equipment) = (self.rules, &self.rules.equipment);
        let mut changes = changes_to_play(rules);
        changes.sort();
        changes.dedup_by_key(|change| change.file);
        let is_current = |name: &Text| {
            changes.iter().all(|&change| change.file == name.span.file || rules.builds_on(name.span, change))
        };
        let kept: Vec<_> = equipment.still_impossible.iter().filter(|name| is_current(name)).collect();
        for name in kept.iter().filter(|name| equipment.impossible.get(&name.value).is_none()) {
            if !rules.changes.iter().any(|change| change.removed.contains(&name.value)) {
                let known: Vec<_> = equipment.impossible.iter().map(|(key, _)| key.value.as_str()).collect();
                let message = format!("`impossible` has no entry `{}`", name.value);
                let help = (!known.is_empty()).then(|| format!("choose from: {}", known.join(", ")));
                let error = Diagnostic::error(Code::UnknownName, name.span, message);
                self.report(help.into_iter().fold(error, Diagnostic::help));
            }
        }
        let in_force = equipment.impossible.iter();
        let in_force =
            in_force.filter(|(name, _)| is_current(name) || kept.iter().any(|it| it.value == name.value));
        collect_all(in_force.map(|(_, spec)| {
            let when = self.entry_value(&spec.when, Type::Truth, &Scope::at(SetupPhase::Play))?;
            Ok(Impossibility { when: when.value, because: spec.because.clone() })
        }))
    }
}
