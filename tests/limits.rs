//! What happens at the limits. `cargo xtask limits` measures what it costs.

use diagnostics::Code;
use fuzz::{FuzzTarget, Input, guarded, load_in_place_of};
use notation::Diagnose;
use rules_check::limits::{ERRORS, LAW_BYTES, PHRASE_DEPTH};
use rules_syntax::limits::{BRACKET_DEPTH, NESTING_WORDS};

use crate::fuzzing::with_law;

/// Reads and plays a law on a small stack, and says whether it was accepted.
fn survives(law: String) -> bool {
    let input = Input { game: "small".into(), text: with_law(&law) };
    guarded(law.chars().take(60).collect(), move || FuzzTarget::Law.check(&input, 0)).unwrap()
}

fn errors(law: &str) -> Vec<diagnostics::Diagnostic> {
    load_in_place_of("small", &with_law(law)).err().unwrap().diagnostics
}

#[test]
fn the_deepest_phrases_fit_a_small_stack() {
    let (open, close) = ("(".repeat(BRACKET_DEPTH), ")".repeat(BRACKET_DEPTH));
    for (word, core) in [
        ("not ", "true"),
        ("if true then true else ", "true"),
        ("supposing one of own on a1 then ", "true"),
        ("any own where ", "true"),
        ("count of own where ", "true"),
        ("1 + ", "1 > 0"),
        ("below ", "nothing is nothing"),
        ("cells at ", "1 is a1"),
        ("advance ", "1"),
        ("slide left over ", "a1"),
    ] {
        for depth in [6, NESTING_WORDS / 2, NESTING_WORDS, 480] {
            let accepted = survives(format!(
                "allow pass when {open}{}{core}{close}\nwhen stuck do draw",
                word.repeat(depth)
            ));
            assert!(!accepted || depth <= NESTING_WORDS, "{word}");
        }
    }
    let chain = |length: usize| {
        let links: String = (0..length).map(|n| format!("define d_{n} as d_{}\n", n + 1)).collect();
        format!("{links}define d_{length} as true\nallow pass when d_0")
    };
    assert!(survives(chain(PHRASE_DEPTH - 3)) && !survives(chain(PHRASE_DEPTH)));
}

#[test]
fn the_longest_chain_of_effects_fits_a_small_stack() {
    let law = "allow move pawn to empty when afterwards true\nafter move do capture piece in place\n\
        after capture do capture captured in place";
    assert!(survives(law.into()));
}

#[test]
fn a_phrase_is_not_read_twice_at_each_level() {
    for phrase in ["advance ".repeat(30) + "1", "count of ".repeat(30) + "("] {
        assert_eq!(errors(&format!("allow pass when {phrase}"))[0].code, Code::LawSyntax, "{phrase}");
    }
}

#[test]
fn errors_stop_at_a_limit_and_say_so() {
    let found = errors(&"allow pass when nonsense\n".repeat(3 * ERRORS));
    assert_eq!(found.len(), ERRORS);
    assert_eq!(found[ERRORS - 1].help.last().unwrap(), rules_format::limits::STOPPED);
}

#[test]
fn the_size_of_the_law_counts_its_text_and_its_copies() {
    for law in ["allow pass\n".repeat(LAW_BYTES / 10), "forbid pass\nwaive all\n".repeat(450)] {
        assert_eq!(errors(&law).iter().map(|error| error.code).collect::<Vec<_>>(), [Code::LawTooLarge]);
    }
}

#[test]
fn effects_count_as_work() {
    let law =
        "before turn do send anything to a1, send anything to b1\n".repeat(100) + "before turn do end turn";
    let game = load_in_place_of("small", &with_law(&law)).unwrap().game(&[]).unwrap();
    assert_eq!(game.start().err().unwrap().diagnostic().code, Code::TooMuchWork);
}
