//! Lays out the equipment for one choice of options.

mod board;
mod dice;
mod links;
mod players;

use core_board::{Colour, Value, Wide};
use diagnostics::{Code, Diagnostic, PlayerMessage};
use game_state::{Equipment, Fuel};
use rules_ir::{Dependencies, Expr, Node, Rulebook, SetExpr, Spanned};
use rules_model::Language;

use crate::fold::{Folder, overflow};

type Built<T> = Result<T, Diagnostic>;

/// Works phrases out against as much of the equipment as is laid out so far.
struct Builder<'a> {
    book: &'a Rulebook,
    options: &'a [Value],
    equipment: Equipment,
    fuel: Fuel,
}

pub(crate) fn lay_out(book: &Rulebook, options: &[Value]) -> Result<Equipment, Diagnostic> {
    let mut builder = Builder { book, options, equipment: Equipment::default(), fuel: Fuel::default() };
    builder.equipment.kinds = book.kinds.len();
    builder.requirements()?;
    builder.players()?;
    builder.equipment.dice = book.equipment.dice.as_ref().map(|dice| builder.dice(dice)).transpose()?;
    builder.geometry()?;
    builder.lines()?;
    builder.zones()?;
    builder.routes()?;
    builder.links()?;
    builder.pieces()?;
    Ok(builder.equipment)
}

impl Builder<'_> {
    fn requirements(&self) -> Built<()> {
        for (condition, written) in self.book.requirements.iter().zip(&self.book.ruleset.requires) {
            if self.value(condition, None)? == 0 {
                let error = Diagnostic::error(
                    Code::UnmetRequirement,
                    written.that.span,
                    "these options do not meet what the rules require",
                );
                return Err(match &written.because {
                    Some(because) => error
                        .help(because.get(Language::English))
                        .tell(PlayerMessage::new("problem-requirement-because").with("reason", because)),
                    None => error.tell(PlayerMessage::new("problem-requirement")),
                });
            }
        }
        Ok(())
    }

    fn folder(&self, colour: Option<Colour>) -> Folder<'_> {
        Folder {
            equipment: &self.equipment,
            options: self.options,
            fuel: &self.fuel,
            colour: colour.unwrap_or_default(),
        }
    }

    fn check_fit(&self, node: Node) -> Built<()> {
        if self.fuel.is_spent() {
            let span = self.book.ruleset.equipment_span;
            return Err(Diagnostic::error(
                Code::TooMuchWork,
                span,
                "the equipment takes too much work to lay out",
            ));
        }
        self.folder(None).misfit(node).map_or(Ok(()), Err)
    }

    fn value(&self, value: &Expr, colour: Option<Colour>) -> Built<Value> {
        let folded = self.folder(colour).expr(value);
        self.check_fit(Node::Expr(&folded))?;
        folded.constant().ok_or_else(|| self.has_no_value(folded.reads()))
    }

    fn cells(&self, set: &SetExpr, colour: Option<Colour>) -> Built<Wide> {
        let folded = self.folder(colour).set(set);
        self.check_fit(Node::Set(&folded))?;
        if let SetExpr::Fixed(cells) = folded { Ok(*cells) } else { Err(self.has_no_value(folded.reads())) }
    }

    fn has_no_value(&self, reads: Dependencies) -> Diagnostic {
        if reads == Dependencies::NONE {
            return overflow(self.book.ruleset.equipment_span);
        }
        Diagnostic::error(
            Code::BadEquipment,
            self.book.ruleset.equipment_span,
            "the equipment speaks of pieces, and there are none until it is laid out",
        )
    }

    /// A number that must lie in a range.
    fn amount(
        &self,
        amount: &Spanned<Expr>,
        colour: Option<Colour>,
        range: std::ops::RangeInclusive<i32>,
        what: &str,
    ) -> Built<i32> {
        let locate =
            |error: Diagnostic| if error.code == Code::OutOfRange { overflow(amount.span) } else { error };
        match self.value(&amount.value, colour).map_err(locate)? {
            number if range.contains(&number) => Ok(number),
            number => {
                let code = if number > *range.end() { Code::GameTooLarge } else { Code::BadEquipment };
                let message = format!(
                    "this makes {number} {what}, and there can be {} to {}",
                    range.start(),
                    range.end()
                );
                Err(Diagnostic::error(code, amount.span, message))
            }
        }
    }
}
