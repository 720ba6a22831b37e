use std::sync::Arc;

use core_board::{Colour, NOTHING, Value, Wide};
use diagnostics::{Code, Diagnostic};
use game_state::{ActiveRules, Equipment, Fuel, Variables};
use rules_ir::{
    Clause, ClauseId, Dependencies, Expr, Law, Lifetime, Node, NodeMut, Rulebook, SetExpr, Type, limits,
};

use crate::equipment::lay_out;
use crate::fold::{Folder, overflow};
use crate::for_players::{changed_options, misfits};

/// The rules with a value for each option, and perhaps with one clause switched off.
pub fn activate(
    book: Arc<Rulebook>,
    options: &[Value],
    disabled: Option<ClauseId>,
) -> Result<ActiveRules, Vec<Diagnostic>> {
    if !book.ruleset.playable {
        let message =
            format!("`{}` is a base for other games, and cannot be played by itself", book.ruleset.name);
        return Err(vec![Diagnostic::error(Code::NotPlayable, None, message)]);
    }
    let refusal = |errors| {
        let (mut errors, changed) = (misfits(&book, errors), changed_options(&book, options));
        errors.iter_mut().for_each(|error| error.for_players.extend(changed.clone()));
        errors
    };
    let (equipment, fuel) = (lay_out(&book, options).map_err(|error| refusal(vec![error]))?, Fuel::default());
    let folder = Folder { equipment: &equipment, options, fuel: &fuel, colour: Colour::default() };
    let (mut laws, mut errors) = (Vec::new(), Vec::new());
    for (id, Clause { law, span, .. }) in book.clauses.iter().enumerate() {
        laws.push(if disabled == Some(id) { Law::Declaration } else { folder.law(law, &mut errors) });
        if fuel.is_spent() {
            return Err(vec![Diagnostic::error(
                Code::TooMuchWork,
                *span,
                "this clause takes too much work to prepare",
            )]);
        }
    }
    let variables = folder.variables(&book, &mut errors);
    errors.extend(folder.misfit_impossibilities(&book));
    errors.extend(layout::check(&book, &equipment));
    match errors.is_empty() {
        true => Ok(ActiveRules::new(book, options.to_vec(), equipment, variables, laws)),
        false => Err(refusal(errors)),
    }
}

/// A phrase of the equipment, with the options folded in.
pub fn folded(rules: &ActiveRules, expr: &Expr) -> Expr {
    let ActiveRules { equipment, options, .. } = rules;
    Folder { equipment, options, fuel: &Fuel::default(), colour: Colour::default() }.expr(expr)
}

/// The value of a phrase of the equipment, if this board has it.
pub fn constant(rules: &ActiveRules, expr: &Expr) -> Option<Value> {
    folded(rules, expr).constant()
}

/// Folds options into a phrase as it is written, where `colour` means this colour.
pub fn fold(equipment: &Equipment, options: &[Value], colour: Colour, phrase: NodeMut) {
    Folder { equipment, options, fuel: &Fuel::default(), colour }.fold(phrase)
}

impl Folder<'_> {
    pub(crate) fn misfit_impossibilities(&self, book: &Rulebook) -> impl Iterator<Item = Diagnostic> {
        book.equipment.impossible.iter().filter_map(|it| self.misfit(Node::Expr(&self.expr(&it.when))))
    }

    /// A clause that the options switch off need not fit the board.
    pub(crate) fn law(&self, law: &Law, errors: &mut Vec<Diagnostic>) -> Law {
        let mut law = law.clone();
        law.each_phrase_mut(&mut |phrase| self.fold(phrase));
        if !law.is_idle() && errors.len() < limits::ERRORS {
            law.each_phrase(&mut |phrase| {
                errors.extend(self.misfit(phrase).filter(|error| !errors.contains(error)))
            });
        }
        law
    }

    pub(crate) fn variables(&self, book: &Rulebook, errors: &mut Vec<Diagnostic>) -> Variables {
        let reserves = book.equipment.reserves.len();
        let mut all =
            Variables { reserves, initial_sets: vec![Wide::EMPTY; reserves], ..Variables::default() };
        // A variable that has outlived its paragraph begins empty if its first value is not on this board.
        let is_superseded = |span| book.ruleset.superseded.iter().any(|law| law.contains(span));
        let misfit =
            |phrase: Node| self.misfit(phrase).filter(|error| !error.span.is_some_and(is_superseded));
        for variable in &book.variables {
            let (index, is_per_turn) = (variable.index, variable.lifetime == Lifetime::PerTurn);
            if variable.lifetime == Lifetime::PerPiece {
                all.initial_sets.resize(index + variable.sets(), Wide::EMPTY);
                all.sets_of_pieces.extend(index..index + variable.sets());
            } else if variable.is_set {
                let members = variable.initial_members.as_ref().map(|members| self.set(members));
                errors.extend(members.iter().filter_map(|members| misfit(Node::Set(members))));
                all.initial_sets.resize(index, Wide::EMPTY);
                all.initial_sets.push(if let Some(SetExpr::Fixed(cells)) = members {
                    cells.cast()
                } else {
                    Wide::EMPTY
                });
                all.sets_per_turn.extend(is_per_turn.then_some(index));
                all.sets_of_pieces.extend((variable.ty == Type::Piece).then_some(index));
            } else {
                let initial = self.expr(&variable.initial);
                errors.extend(misfit(Node::Expr(&initial)));
                if initial.constant().is_none() && initial.reads() == Dependencies::NONE && errors.is_empty()
                {
                    errors.push(overflow(variable.span));
                }
                let initial = initial.constant().unwrap_or(NOTHING);
                let copies =
                    if variable.lifetime == Lifetime::PerPlayer { self.equipment.players.len() } else { 1 };
                all.initial.resize(index, 0);
                all.initial.resize(index + copies, initial);
                all.per_turn.extend(is_per_turn.then_some((index, initial)));
                all.of_pieces.extend((index..index + copies).filter(|_| variable.ty == Type::Piece));
            }
        }
        all
    }
}
