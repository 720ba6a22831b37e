//! The equipment, with its phrases checked and its options still open.

mod appearance;
mod board;
mod players;

use diagnostics::{Code, Text};
use rules_ir::{DiceDecl, Expr, Spanned, Type};
use rules_syntax::{EntryNode, Joint};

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
        self.players();
        self.board();
        self.appearance();
        self.book.equipment.dice = self.rules.equipment.dice.as_ref().and_then(|dice| self.dice(dice).ok());
        for (index, (_, spec)) in self.rules.equipment.pieces.iter().enumerate() {
            let scope = Scope::for_each_colour(SetupPhase::Routes);
            self.book.kinds[index].count =
                spec.count.as_ref().and_then(|count| self.entry_value(count, Type::Number, &scope).ok());
        }
        if let Some(unlisted) = &self.rules.equipment.unlisted {
            self.book.equipment.unlisted_wait =
                self.one_of(unlisted, &["out", "waiting"]).is_ok_and(|index| index == 1);
        }
    }

    fn dice(&mut self, dice: &rules_format::DiceSpec) -> CheckResult<DiceDecl> {
        let scope = Scope::at(SetupPhase::Options);
        let faces = collect_all(dice.faces.iter().map(|text| {
            let entry = self.entry(text, &[Joint::To])?;
            let low = self.value(&entry.first, Type::Number, &scope)?;
            let high =
                entry.second.map_or(Ok(low.clone()), |(_, high)| self.value(&high, Type::Number, &scope))?;
            Ok(Spanned { span: text.span, value: (low, high) })
        }))?;
        let Some(first) = faces.first() else {
            return self.fail_with(
                Code::BadEquipment,
                self.rules.equipment_span,
                "the dice have no `faces`",
                "write `dice: {faces: 1 to 6}`",
            );
        };
        let count = match &dice.count {
            Some(count) => self.entry_value(count, Type::Number, &scope)?,
            None => Spanned { span: first.span, value: Expr::Const(1) },
        };
        Ok(DiceDecl { count, faces, apart: dice.apart == Some(true) })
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
