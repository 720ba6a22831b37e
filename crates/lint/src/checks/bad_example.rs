//! An example whose options, position or actions cannot be read. Whether it holds is for `test` to say.

use diagnostics::{Code, Diagnostic};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let is_unreadable = |problem: &&Diagnostic| {
        matches!(problem.code, Code::BadExample | Code::BadSetting)
            && problem.span.is_some_and(|span| context.owns(span))
    };
    context.examples().problems().filter(is_unreadable).cloned().collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_quiet, findings};

    #[test]
    fn each_part_of_an_example_is_read() {
        for (right, wrong, code, marked) in [
            ("t5=blue.pawn", "t5=blue.pown", "bad-example", "pown"),
            ("only: t1-t3", "only: t1-t33", "bad-example", "t33"),
            ("play: roll:2", "set: {speed: 2}", "bad-setting", "speed"),
        ] {
            findings(&[("game", &RACE.replace(right, wrong))]).assert_has(code, marked, marked);
        }
    }

    #[test]
    fn a_failing_example_is_left_to_the_test() {
        assert_quiet(&[("game", &RACE.replace("only: t1-t3", "only: t1-t4"))]);
    }
}
