//! The operations that follow the fourth field in an EPD line, as in `bm Nf3; id "one";`.

use game_setup::is_gap;

use crate::Read;
use crate::word::Word;

/// The operands of `hmvc` and `fmvn`, which stand for the last two fields of a FEN. No other operation bears on play.
pub(crate) fn counters(operations: Word) -> Read<[Option<Word>; 2]> {
    let (mut counters, mut is_quoted, mut is_escaped) = ([None, None], false, false);
    let ends_operation = |sign| {
        is_quoted ^= sign == '"' && !is_escaped;
        is_escaped = sign == '\\' && !is_escaped;
        sign == ';' && !is_quoted
    };
    for operation in operations.text.split(ends_operation) {
        let operation = operation.trim_matches(is_gap);
        let (opcode, operand) = operation.split_at(operation.find(is_gap).unwrap_or(operation.len()));
        let operand = operations.part(operand.trim_start_matches(is_gap));
        match opcode {
            "hmvc" => counters[0] = Some(operand),
            "fmvn" => counters[1] = Some(operand),
            _ if opcode.is_empty() || is_opcode(opcode) => {}
            _ => {
                let opcode = operations.part(opcode);
                return Err(opcode
                    .error(format!("`{}` is no field of a FEN, and no operation of an EPD", opcode.shown()))
                    .help("a FEN has at most six fields, and the last two are numbers"));
            }
        }
    }
    Ok(counters)
}

fn is_opcode(word: &str) -> bool {
    word.len() > 1
        && word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
