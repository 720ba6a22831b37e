//! Runs the compiled program, and draws random actions from it. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod choices;
mod commands;
mod events;
mod execute;
mod loops;
mod machine;
mod move_list;
mod operations;
mod program;

pub use bytecode::Fallback;
pub use compiler::{CompileOptions, Pass, Task};
pub use machine::{Machine, Vm};
pub use move_list::Pick;
pub use program::{CompiledUnit, Program};
