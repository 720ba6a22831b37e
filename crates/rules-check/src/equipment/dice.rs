use diagnostics::{Code, Text};
use rules_format::{DiceSpec, FaceSpec};
use rules_ir::{DiceDecl, Expr, NamedFace, Spanned, Spending, Type};
use rules_syntax::Joint;

use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::{Scope, SetupPhase};

impl Checker<'_> {
    pub(super) fn dice(&mut self, dice: &DiceSpec) -> CheckResult<DiceDecl> {
        let scope = Scope::at(SetupPhase::Options);
        let faces = collect_all(dice.faces.iter().map(|text| {
            let entry = self.entry(text, &[Joint::To])?;
            let low = self.value(&entry.first, Type::Number, &scope)?;
            let high =
                entry.second.map_or(Ok(low.clone()), |(_, high)| self.value(&high, Type::Number, &scope))?;
            Ok(Spanned { span: text.span, value: (low, high) })
        }))?;
        let Some(span) = faces.first().map(|first| first.span) else {
            return self.fail_with(
                Code::BadEquipment,
                self.rules.equipment_span,
                "the dice have no `faces`",
                "write `dice: {faces: 1 to 6}`",
            );
        };
        let spending = dice.spend.as_ref().map(|word| self.one_of(word, &["singly", "singly_or_together"]));
        let spending =
            spending.transpose()?.map(|index| [Spending::Singly, Spending::SinglyOrTogether][index]);
        if let Some(doubles) = dice.doubles.as_ref().filter(|_| spending.is_none()) {
            let message = "`doubles` is for dice that are spent one at a time";
            return self.fail_with(Code::BadEquipment, doubles.span, message, "add `spend: singly`");
        } else if let Some(spend) = dice.spend.as_ref().filter(|_| dice.each_turn == Some(false)) {
            return self.fail(Code::BadEquipment, spend.span, "dice that no turn throws cannot be spent");
        }
        let mut number_or_one = |text: &Option<Text>| match text {
            Some(text) => self.entry_value(text, Type::Number, &scope),
            None => Ok(Spanned { span, value: Expr::Const(1) }),
        };
        let (count, doubles) = (number_or_one(&dice.count)?, number_or_one(&dice.doubles)?);
        Ok(DiceDecl {
            count,
            faces,
            apart: dice.apart == Some(true) || spending.is_some(),
            named: collect_all(dice.named.iter().map(|(name, face)| self.named_face(name, face)))?,
            spending,
            doubles,
            each_turn: dice.each_turn != Some(false),
        })
    }

    fn named_face(&mut self, name: &Text, spec: &FaceSpec) -> CheckResult<NamedFace> {
        let Some(face) = &spec.face else {
            let message = format!("`{}` does not say which `face` it is", name.value);
            return self.fail_with(Code::BadEquipment, name.span, message, "write for example `{face: 3}`");
        };
        Ok(NamedFace {
            name: name.value.clone(),
            face: Spanned { span: face.span, value: self.whole_number(face)? },
            sign: spec.sign.as_ref().map(|sign| self.character(sign)).transpose()?,
        })
    }
}
