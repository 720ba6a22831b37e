//! Finds the variables that only count towards a draw, such as the moves since the last capture.

use rules_ir::limits::VARIABLES;
use rules_ir::{Effect, Expr, Law, Node};

/// One bit for each variable that is read, but only by a `draw when` or by the effects that set it.
pub(crate) fn clocks(laws: &[Law]) -> u64 {
    let (mut all, mut harmless) = ([0; VARIABLES], [0; VARIABLES]);
    for law in laws.iter().filter(|law| !law.is_idle()) {
        law.each_phrase(&mut |phrase| each_read(phrase, &mut |index| all[index] += 1));
        if let Law::DrawWhen(when) = law {
            each_read(Node::Expr(when), &mut |index| harmless[index] += 1);
        }
        for effect in law.effects() {
            if let Effect::Set(own, _, value) = effect {
                each_read(Node::Expr(value), &mut |index| harmless[index] += u32::from(index == *own));
            }
        }
    }
    (0..VARIABLES).filter(|&index| all[index] > 0 && all[index] == harmless[index]).map(|it| 1 << it).sum()
}

fn each_read(phrase: Node, visit: &mut dyn FnMut(usize)) {
    phrase.each_descendant(&mut |node| {
        if let Node::Expr(Expr::Variable(index)) = node {
            visit(*index);
        }
    });
}
