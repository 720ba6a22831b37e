use core_board::{Colour, Value};
use diagnostics::Diagnostic;
use game_state::{Equipment, Fuel};
use rules_ir::{Expr, Law, Node, Rulebook};

use crate::equipment::lay_out;
use crate::fold::Folder;
use crate::for_players::misfits;

/// Tries whether a rulebook fits its board under many choices of options, for a fraction of what playing costs.
pub struct FitCheck<'a> {
    book: &'a Rulebook,
    /// The clauses that name a cell, or take one of several. No other can fail to fit a board.
    pub particular: Vec<&'a Law>,
}

impl<'a> FitCheck<'a> {
    pub fn new(book: &'a Rulebook) -> Self {
        let is_particular = |node: &Node| matches!(node, Node::Expr(Expr::CellNamed(..) | Expr::First(..)));
        let laws = book.clauses.iter().map(|clause| &clause.law).filter(|law| law.contains(&is_particular));
        FitCheck { book, particular: laws.collect() }
    }

    /// Fails as [`crate::activate`] does, unless that is for too much work in the law.
    pub fn lay_out(&self, options: &[Value]) -> Result<Equipment, Vec<Diagnostic>> {
        let attributed = |errors| misfits(self.book, errors);
        let equipment = lay_out(self.book, options).map_err(|error| attributed(vec![error]))?;
        let mut errors = Vec::new();
        let folder =
            Folder { equipment: &equipment, options, fuel: &Fuel::default(), colour: Colour::default() };
        self.particular.iter().for_each(|law| _ = folder.law(law, &mut errors));
        folder.variables(self.book, &mut errors);
        errors.extend(folder.misfit_impossibilities(self.book));
        errors.extend(layout::check(self.book, &equipment));
        if errors.is_empty() { Ok(equipment) } else { Err(attributed(errors)) }
    }
}
