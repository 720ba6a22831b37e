//! The equipment, with its phrases checked and its options still open.

mod appearance;
mod board;
mod dice;
mod fen;
mod layout;
mod links;
mod players;

use diagnostics::{Code, Span, Text};
use rules_format::CountSpec;
use rules_ir::{Expr, Slot, Spanned, Type};
use rules_syntax::{EntryNode, Joint};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::{Scope, SetupPhase};

/// Each part reports its own errors, and a rulebook with errors is never handed out.
impl Checker<'_> {
    pub(crate) fn equipment(&mut self) {
        let options = Scope::at(SetupPhase::Options);
        let requirements = self
            .rules
            .requires
            .iter()
            .map(|requirement| Ok(self.entry_value(&requirement.that, Type::Truth, &options)?.value));
        self.book.requirements = collect_all(requirements).unwrap_or_default();
        self.numbers = self
            .rules
            .equipment
            .numbers
            .iter()
            .map(|(_, kinds)| self.number_on_kinds(kinds).unwrap_or_default())
            .collect();
        self.players();
        self.board();
        self.appearance();
        self.book.equipment.dice = self.rules.equipment.dice.as_ref().and_then(|dice| self.dice(dice).ok());
        for (index, (_, spec)) in self.rules.equipment.pieces.iter().enumerate() {
            self.book.kinds[index].count = spec.count.as_ref().and_then(|it| self.count(it).ok().flatten());
        }
        if let Some(unlisted) = &self.rules.equipment.unlisted {
            self.book.equipment.unlisted_wait =
                self.one_of(unlisted, &["out", "waiting"]).is_ok_and(|index| index == 1);
        }
    }

    fn count(&mut self, written: &CountSpec) -> CheckResult<Option<Spanned<Expr>>> {
        let scope = Scope::for_each_colour(SetupPhase::Routes);
        let colours = match written {
            CountSpec::Same(count) => return self.entry_value(count, Type::Number, &scope).map(Some),
            CountSpec::Each(colours) => colours,
        };
        let counts = collect_all(colours.iter().map(|(name, count)| {
            let colour = self.expect(&name.value, SymbolKind::Colour, name.span);
            Ok((colour?, self.entry_value(count, Type::Number, &scope)?))
        }))?;
        let span = counts.iter().map(|(_, count)| count.span).reduce(Span::to);
        let value = counts.into_iter().fold(Expr::Const(0), |others, (colour, count)| {
            Expr::Slot(Slot::COLOUR).equals(Expr::Const(colour as i32)).branch(count.value, others)
        });
        Ok(span.map(|span| Spanned { span, value }))
    }

    fn number_on_kinds(&mut self, kinds: &rules_format::OrderedMap<Text>) -> CheckResult<Vec<(usize, Expr)>> {
        collect_all(kinds.iter().map(|(kind, number)| {
            let kind = self.expect(&kind.value, SymbolKind::Kind, kind.span);
            let number = self.entry_value(number, Type::Number, &Scope::at(SetupPhase::Options))?;
            Ok((kind?, number.value))
        }))
    }

    fn entry(&mut self, text: &Text, joints: &[Joint]) -> CheckResult<EntryNode> {
        self.count_law_bytes(text)?;
        match rules_syntax::parse_entry(text).map_err(|error| self.report(error))? {
            EntryNode { second: Some((joint, second)), .. } if !joints.contains(&joint) => self.fail_with(
                Code::LawSyntax,
                second.span,
                "this second part does not fit here",
                "list several things as `[one, other]`",
            ),
            entry => Ok(entry),
        }
    }

    fn entry_value(&mut self, text: &Text, ty: Type, scope: &Scope) -> CheckResult<Spanned<Expr>> {
        let entry = self.entry(text, &[])?;
        Ok(Spanned { span: text.span, value: self.value(&entry.first, ty, scope)? })
    }

    /// The index of `text` among some fixed words.
    fn one_of(&mut self, text: &Text, words: &[&str]) -> CheckResult<usize> {
        words.iter().position(|&word| word == text.value).ok_or_else(|| {
            let error = diagnostics::Diagnostic::error(
                Code::BadEquipment,
                text.span,
                format!("`{}` does not fit here", text.value),
            );
            self.report(
                error
                    .suggest(&text.value, words.iter().copied())
                    .help(format!("choose one of: {}", words.join(", "))),
            )
        })
    }
}
