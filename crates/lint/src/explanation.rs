//! What each code means, with a wrong and a mended case.
//!
//! `explanations/CODE.txt` has a summary, a paragraph, and then the case. There `--- NAME` begins a file
//! and `$ ` the command. A line that begins with `<` is only in the wrong case, and with `>` only in the mended.

use std::fmt;

use diagnostics::Code;

const TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/explanations.rs"));

pub struct CodeExplanation {
    pub code: Code,
    pub summary: &'static str,
    pub text: &'static str,
    case: &'static str,
}

/// Some files, and a command to run beside them.
#[derive(Default)]
pub struct SampleCase {
    pub files: Vec<(&'static str, String)>,
    pub command: &'static str,
}

impl CodeExplanation {
    pub fn of(code: Code) -> Option<CodeExplanation> {
        let (_, whole) = TEXTS.iter().find(|(name, _)| *name == code.name())?;
        let mut parts = whole.splitn(3, "\n\n");
        Some(CodeExplanation { code, summary: parts.next()?, text: parts.next()?, case: parts.next()? })
    }

    pub fn wrong(&self) -> SampleCase {
        self.side('<', '>', |line, _| line.into())
    }

    pub fn mended(&self) -> SampleCase {
        self.side('>', '<', |line, _| line.into())
    }

    /// `show` is told whether a line is on this side alone.
    fn side(&self, own: char, other: char, show: impl Fn(&str, bool) -> String) -> SampleCase {
        let mut case = SampleCase::default();
        for marked in self.case.lines().filter(|line| !line.starts_with(other)) {
            let line = marked.strip_prefix(own).unwrap_or(marked);
            if let Some(name) = line.strip_prefix("--- ") {
                case.files.push((name, String::new()));
            } else if let Some(command) = line.strip_prefix("$ ") {
                case.command = command;
            } else if let Some((_, text)) = case.files.last_mut() {
                *text += &(show(line, line != marked) + "\n");
            }
        }
        case
    }
}

impl fmt::Display for CodeExplanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}\n\n{}\n", self.code.name(), self.summary, self.text)?;
        let show = |line: &str, differs| format!("  {} {line}", if differs { '>' } else { ' ' });
        for (heading, case) in [("Wrong", self.side('<', '>', show)), ("Mended", self.side('>', '<', show))] {
            write!(f, "\n{heading}:\n\n")?;
            case.files.iter().try_for_each(|(name, text)| write!(f, "    # {name}\n{text}\n"))?;
            writeln!(f, "    $ {}", case.command)?;
        }
        Ok(())
    }
}
