use core_board::{Id, Wide};
use diagnostics::{Code, Diagnostic};
use rules_check::{Node, Rulebook, Set, Slot, Spanned, Value};
use rules_format::Language;

use super::Equipment;
use crate::fold::{Folder, Known, unfit};
use crate::judge::Work;

pub(super) type Laid<T> = Result<T, Diagnostic>;

/// Works phrases out against as much of the equipment as is laid out so far.
pub(super) struct Builder<'a> {
    pub book: &'a Rulebook,
    options: &'a [i32],
    pub equipment: Equipment,
    work: Work,
}

pub(crate) fn lay_out(book: &Rulebook, options: &[i32]) -> Result<Equipment, Diagnostic> {
    let mut builder = Builder { book, options, equipment: Equipment::default(), work: Work::default() };
    builder.equipment.kinds = book.kinds.len();
    builder.requirements()?;
    builder.players()?;
    builder.equipment.dice = book.equipment.dice.as_ref().map(|dice| builder.dice(dice)).transpose()?;
    builder.geometry()?;
    builder.zones()?;
    builder.routes()?;
    builder.pieces()?;
    Ok(builder.equipment)
}

impl Builder<'_> {
    fn requirements(&self) -> Laid<()> {
        for (condition, written) in self.book.requirements.iter().zip(&self.book.ruleset.requires) {
            if self.value(condition, 0)? == 0 {
                let error = Diagnostic::error(
                    Code::UnmetRequirement,
                    written.that.span,
                    "these options do not meet what the rules require",
                );
                return Err(written
                    .because
                    .iter()
                    .fold(error, |error, because| error.help(because.get(Language::English))));
            }
        }
        Ok(())
    }

    fn folder(&self, colour: Id) -> Folder<'_> {
        Folder::new(&self.equipment, self.options, &self.work, Known::default().with(Slot::COLOUR, colour))
    }

    fn settled(&self, node: Node) -> Laid<()> {
        if self.work.is_spent() {
            let span = self.book.ruleset.equipment_span;
            return Err(Diagnostic::error(
                Code::TooMuchWork,
                span,
                "the equipment takes too much work to lay out",
            ));
        }
        unfit(node, &self.equipment).map_or(Ok(()), Err)
    }

    pub fn value(&self, value: &Value, colour: Id) -> Laid<i32> {
        let folded = self.folder(colour).value(value);
        self.settled(Node::Value(&folded))?;
        folded.constant().ok_or_else(|| self.needs_play())
    }

    pub fn cells(&self, set: &Set, colour: Id) -> Laid<Wide> {
        let folded = self.folder(colour).set(set);
        self.settled(Node::Set(&folded))?;
        if let Set::Fixed(cells) = folded { Ok(*cells) } else { Err(self.needs_play()) }
    }

    fn needs_play(&self) -> Diagnostic {
        Diagnostic::error(
            Code::BadEquipment,
            self.book.ruleset.equipment_span,
            "the equipment speaks of pieces, and there are none until it is laid out",
        )
    }

    /// A number that must lie in a range.
    pub fn amount(
        &self,
        amount: &Spanned<Value>,
        colour: Id,
        range: std::ops::RangeInclusive<i32>,
        what: &str,
    ) -> Laid<i32> {
        match self.value(&amount.value, colour)? {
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
