//! A small game for the tests of the passes.

use bytecode::{Instruction, Unit};
use core_board::Player;
use diagnostics::Sources;
use game_state::ActiveRules;
use rules_format::MemoryLibrary;

use crate::{CompileOptions, Pass, Task, compile};

fn rules(law: &str) -> ActiveRules {
    let text = format!(
        "format: 1
equipment: {{colours: [red, blue], grid: {{files: 5, ranks: 5}}, route: a1 to e1, pieces: {{king: {{}}, rook: {{}}, pawn: {{count: 2}}}}}}
setup: {{king: {{red: c1, blue: c5}}, rook: {{red: a1, blue: a5}}, pawn: {{red: b2, blue: b4}}}}
rules: [{{name: all, text: All., law: {law:?}}}]"
    );
    let library = MemoryLibrary::new([("game.yaml", text)]);
    let ruleset = rules_format::load(&library, "game.yaml", &[], &mut Sources::default()).unwrap();
    let book = rules_check::check(ruleset).rulebook.unwrap();
    game_setup::activate(book.into(), &[], None).unwrap()
}

/// Red's unit for a task under a law, compiled with all passes but one.
pub fn unit(law: &str, task: Task, without: Option<Pass>) -> Unit<1> {
    let passes = Pass::ALL.into_iter().filter(|&pass| Some(pass) != without).collect();
    compile(&rules(law), task, Player::new(0), None, &CompileOptions { passes, is_profiled: false }).unwrap()
}

/// The names of a unit's instructions, with spaces between.
pub fn names(unit: &Unit<1>) -> String {
    let name = |it: &Instruction| format!("{it:?}").chars().take_while(char::is_ascii_alphabetic).collect();
    unit.code.iter().map(name).collect::<Vec<String>>().join(" ")
}

/// The instructions that test a condition.
pub fn condition(phrase: &str, without: Option<Pass>) -> String {
    let law = format!("remember spot as cell\nallow move rook by slide orthogonal\ndraw when {phrase}");
    names(&unit(&law, Task::Draws, without)).replace(" Return Return", "")
}

/// The instructions that find the choices, without their checks and reactions.
pub fn choices(law: &str, without: Option<Pass>) -> String {
    let all = names(&unit(law, Task::Choices, without));
    all.split(' ').take_while(|&name| name != "Return").collect::<Vec<_>>().join(" ")
}
