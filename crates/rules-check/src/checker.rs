use std::collections::{HashMap, HashSet};

use diagnostics::{Code, Diagnostic, Span, Text};
use rules_format::Ruleset;
use rules_ir::Rulebook;
use rules_syntax::ExprNode;

use crate::coerce::Typed;
use crate::{Checked, SourceMap, Symbol, SymbolKind, limits};

/// Something was wrong, and has been reported.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reported;

pub(crate) type CheckResult<T> = Result<T, Reported>;

pub(crate) struct Definition {
    pub parameter: Option<String>,
    pub meaning: ExprNode,
    pub additions: Vec<ExprNode>,
    pub being_expanded: bool,
}

/// What a declared name stands for.
#[derive(Clone, Copy)]
pub(crate) struct Declared {
    pub symbol: usize,
    /// Its index among the others of its kind.
    pub index: usize,
}

pub(crate) struct Checker<'a> {
    pub rules: &'a Ruleset,
    pub book: Rulebook,
    pub symbols: Vec<Symbol>,
    pub declared: HashMap<String, Declared>,
    pub definitions: Vec<Definition>,
    /// For each of the equipment's `numbers`, the kinds that have it.
    pub numbers: Vec<Vec<(usize, rules_ir::Expr)>>,
    /// Names whose declaration is wrong. Their uses fail with no further error.
    pub poisoned: HashSet<String>,
    /// Where the definitions that are being written out are used, from the outermost.
    pub expanding: Vec<Span>,
    pub zones_used: Vec<usize>,
    pub depth: usize,
    pub phrases: usize,
    pub remembers_positions: bool,
    /// The clause that is being read.
    pub clause: Option<Span>,
    pub source_map: &'a mut Option<SourceMap>,
    law_bytes: usize,
    /// Grows with each error. At the limit of errors, checking stops.
    error_budget_used: usize,
    errors: Vec<Diagnostic>,
    seen: HashSet<(Code, Option<Span>)>,
}

pub(crate) fn check(ruleset: Ruleset, source_map: &mut Option<SourceMap>) -> Checked {
    let mut checker = Checker {
        rules: &ruleset,
        book: Rulebook::default(),
        symbols: Vec::new(),
        declared: HashMap::new(),
        definitions: Vec::new(),
        numbers: Vec::new(),
        poisoned: HashSet::new(),
        expanding: Vec::new(),
        zones_used: Vec::new(),
        depth: 0,
        phrases: 0,
        remembers_positions: false,
        clause: None,
        source_map,
        law_bytes: 0,
        error_budget_used: 0,
        errors: Vec::new(),
        seen: HashSet::new(),
    };
    let mut clauses = Vec::new();
    // Without colours, pieces and a board, every clause would only repeat that they are missing.
    if checker.declare_equipment().is_ok() {
        checker.declare_options();
        clauses = checker.declare_law();
        let kept = checker.declare_superseded();
        checker.widen_definitions(&clauses);
        checker.equipment();
        checker.initialise_superseded(&kept);
        checker.clauses(&clauses);
        checker.fen();
        checker.texts();
    }
    let has_stopped = checker.has_stopped();
    let Checker { book, mut symbols, mut errors, .. } = checker;
    for symbol in &mut symbols {
        symbol.uses.sort();
        symbol.uses.dedup();
    }
    // Joined clauses also fail to declare their names, so the other errors may all follow from them.
    let folded = folded_laws(&ruleset, &errors);
    if !folded.is_empty() {
        errors = folded;
    }
    errors.sort_by_key(|error| error.span);
    errors.iter_mut().for_each(|error| crate::inherited::label_redeclaration(error, &ruleset, &symbols));
    let mut errors = ruleset.attribute_errors(errors);
    if let Some(last) = errors.last_mut().filter(|_| has_stopped) {
        last.help.push(rules_format::limits::STOPPED.into());
    }
    if !errors.is_empty() {
        return Checked { rulebook: Err(errors), symbols };
    }
    let amendments = crate::amendments::find(&ruleset, &book, &symbols, &clauses);
    Checked { rulebook: Ok(Rulebook { ruleset, amendments, ..book }), symbols }
}

/// An error for each law that has some, and whose clauses YAML has joined into one line.
fn folded_laws(rules: &Ruleset, errors: &[Diagnostic]) -> Vec<Diagnostic> {
    let has_error = |law: &&Text| {
        let mut places = errors.iter().filter_map(|error| error.span);
        places.any(|it| it.file == law.span.file && (law.span.start..=law.span.end).contains(&it.start))
    };
    let laws = rules.paragraphs.iter().filter_map(|paragraph| paragraph.law.as_ref());
    laws.filter(has_error).filter_map(rules_syntax::folded_clause).collect()
}

/// Like collecting results, but every item gets to report its own error.
pub(crate) fn collect_all<T>(results: impl IntoIterator<Item = CheckResult<T>>) -> CheckResult<Vec<T>> {
    results.into_iter().collect::<Vec<_>>().into_iter().collect()
}

impl Checker<'_> {
    pub fn report(&mut self, mut error: Diagnostic) -> Reported {
        if let Some(&used) = self.expanding.first() {
            error = error.label(used, "in the definition that is used here");
        }
        if !self.has_stopped() && self.seen.insert((error.code, error.span)) {
            // This error is slow to find, so fewer of it are reported.
            self.error_budget_used += if error.code == Code::LawTooLarge { limits::ERRORS / 5 } else { 1 };
            self.errors.push(error);
        }
        Reported
    }

    /// Runs `check`, and takes back those of its errors that `is_reported` refuses.
    pub fn reporting_only<T>(
        &mut self,
        is_reported: impl Fn(&Diagnostic) -> bool,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (earlier, budget) = (self.errors.len(), self.error_budget_used);
        let checked = check(self);
        let found = self.errors.split_off(earlier);
        self.error_budget_used = budget;
        for error in found {
            self.seen.remove(&(error.code, error.span));
            if is_reported(&error) {
                self.report(error);
            }
        }
        checked
    }

    pub fn has_stopped(&self) -> bool {
        self.error_budget_used >= limits::ERRORS
    }

    /// Counts a text that is about to be parsed against the size of the law.
    pub fn count_law_bytes(&mut self, text: &Text) -> CheckResult<()> {
        self.law_bytes += text.value.len();
        if self.law_bytes > limits::LAW_BYTES {
            let message = format!("the law of a game may have {} KiB at most", limits::LAW_BYTES >> 10);
            self.report(Diagnostic::error(Code::LawTooLarge, text.span, message));
            self.error_budget_used = limits::ERRORS;
        }
        if self.has_stopped() { Err(Reported) } else { Ok(()) }
    }

    pub fn error_count(&self) -> usize {
        self.errors.len()
    }

    pub fn fail<T>(&mut self, code: Code, span: Span, message: impl Into<String>) -> CheckResult<T> {
        Err(self.report(Diagnostic::error(code, span, message)))
    }

    pub fn fail_with<T>(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> CheckResult<T> {
        Err(self.report(Diagnostic::error(code, span, message).help(help)))
    }

    pub fn mismatch<T>(&mut self, span: Span, wanted: &str, found: &Typed) -> CheckResult<T> {
        let message = format!("this should be {wanted}, but it is {}", found.describe());
        if matches!(found, Typed::One(rules_ir::Type::Number, _)) && matches!(wanted, "a cell" | "some cells")
        {
            let help = "a cell's name begins with letters, as in `t5` or `e5`; see it in `pravidla moves`";
            return self.fail_with(Code::WrongType, span, message, help);
        }
        self.fail(Code::WrongType, span, message)
    }

    /// The index of `name` if it is declared as `kind`. The use is noted.
    pub fn find(&mut self, name: &str, kind: SymbolKind, used: Span) -> Option<usize> {
        let found = *self.declared.get(name)?;
        let symbol = &mut self.symbols[found.symbol];
        (symbol.kind == kind).then(|| {
            symbol.uses.push(used);
            found.index
        })
    }

    /// Like [`Self::find`], but anything else is an error.
    pub fn expect(&mut self, name: &str, kind: SymbolKind, used: Span) -> CheckResult<usize> {
        if self.poisoned.contains(name) || self.has_stopped() {
            return Err(Reported);
        }
        self.find(name, kind, used).ok_or_else(|| {
            let known =
                self.symbols.iter().filter(|symbol| symbol.kind == kind).map(|symbol| symbol.name.as_str());
            let message = format!("`{name}` is not {} in this game", kind.describe());
            let error = Diagnostic::error(Code::UnknownName, used, message).suggest(name, known);
            self.report(error)
        })
    }
}
