use diagnostics::Code;
use lint::{CodeExplanation, SampleCase};

use crate::support::{RunOutput, TestFolder, run};

/// Splits a command as a shell would, if it has no quotes but single ones.
pub fn arguments(command: &str) -> Vec<&str> {
    let parts = command.split('\'').zip([false, true].into_iter().cycle());
    let words = parts
        .flat_map(|(part, is_quoted)| if is_quoted { vec![part] } else { part.split_whitespace().collect() });
    words.skip(1).collect()
}

fn try_case(case: &SampleCase) -> RunOutput {
    // An explanation cannot hold a control character, so it shows the picture of one.
    let folder = case
        .files
        .iter()
        .fold(TestFolder::new(), |folder, (name, text)| folder.file(name, text.replace('␌', "\x0c")));
    folder.run(&arguments(case.command))
}

fn explanations() -> impl Iterator<Item = CodeExplanation> {
    let missing = |code: Code| panic!("write crates/lint/explanations/{}.txt", code.name());
    Code::ALL.iter().map(move |&code| CodeExplanation::of(code).unwrap_or_else(|| missing(code)))
}

#[test]
fn each_wrong_case_gets_its_code() {
    for explanation in crate::support::cases(explanations()) {
        let (name, case) = (explanation.code.name(), explanation.wrong());
        let message = try_case(&case).stderr;
        assert!(message.contains(&format!("[{name}]")), "{name}:\n{message}");
        let files: String = case.files.iter().map(|(name, text)| format!("# {name}\n{text}\n")).collect();
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, format!("{files}$ {}\n{message}", case.command));
        });
    }
}

#[test]
fn each_mended_case_passes_without_a_word() {
    for explanation in crate::support::cases(explanations()) {
        let ran = try_case(&explanation.mended());
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{}", explanation.code.name());
    }
}

#[test]
fn an_explanation_shows_both_cases() {
    let shown = run(&["explain", "error[Unknown-Key]:"]).ok();
    let (wrong, mended) = shown.split_once("Mended:").unwrap();
    assert!(wrong.starts_with("unknown-key: ") && wrong.contains("  > titel: My game\n"), "{shown}");
    assert!(mended.contains("  > title: My game\n") && !mended.contains("titel"), "{shown}");
}

#[test]
fn all_are_listed_and_a_typo_is_caught() {
    assert_eq!(run(&["explain"]).ok().lines().count(), Code::ALL.len());
    assert!(run(&["explain", "stuk"]).fails(1).contains("did you mean `stuck`?"));
}
