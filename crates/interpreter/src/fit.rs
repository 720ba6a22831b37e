//! Whether a rulebook fits its board under some options, without preparing it for play.

use diagnostics::Diagnostic;
use rules_check::{Law, Node, Rulebook, Slot, Value};

use crate::equipment::{Equipment, lay_out};
use crate::fold::{Folder, Known, unfit};
use crate::judge::Work;
use crate::rules::is_idle;

/// Tries many choices of options for a fraction of what a [`crate::Game`] costs.
pub struct Fitting<'a> {
    book: &'a Rulebook,
    /// The clauses that name a cell, or take one of several. No other can fail to fit a board.
    pub particular: Vec<&'a Law>,
}

impl<'a> Fitting<'a> {
    pub fn new(book: &'a Rulebook) -> Self {
        let is_particular =
            |node: &Node| matches!(node, Node::Value(Value::CellNamed(..) | Value::First(..)));
        let laws = book.clauses.iter().map(|clause| &clause.law).filter(|law| law.contains(&is_particular));
        Fitting { book, particular: laws.collect() }
    }

    /// Fails as [`crate::Game::with_values`] does, unless that is for too much work in the law.
    pub fn lay_out(&self, options: &[i32]) -> Result<Equipment, Vec<Diagnostic>> {
        let (equipment, work) = (lay_out(self.book, options).map_err(|error| vec![error])?, Work::default());
        let folder = Folder::new(&equipment, options, &work, Known::default().with(Slot::COLOUR, 0));
        let mut errors = Vec::new();
        for mut law in self.particular.iter().map(|&law| law.clone()) {
            law.each_phrase_mut(&mut |phrase| folder.fold(phrase));
            if !is_idle(&law) && errors.len() < rules_check::limits::ERRORS {
                law.each_phrase(&mut |phrase| errors.extend(unfit(phrase, &equipment)));
            }
        }
        for variable in &self.book.variables {
            errors.extend(unfit(Node::Value(&folder.value(&variable.initial)), &equipment));
            let members = variable.initial_members.iter().map(|members| folder.set(members));
            errors.extend(members.filter_map(|members| unfit(Node::Set(&members), &equipment)));
        }
        if errors.is_empty() { Ok(equipment) } else { Err(errors) }
    }
}
