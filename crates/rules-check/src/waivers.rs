//! `waive`, and the paragraphs that it names.

use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{Event, Law, Lifted, Node};
use rules_syntax::{ClauseKind, ClauseNode, ExprNode, Name};

use crate::checker::{CheckResult, Checker, Reported, collect_all};
use crate::clauses::event_of;
use crate::scope::{ActionScope, Scope};

fn lifts(lifted: Lifted, clause: &ClauseNode) -> bool {
    match (lifted, &clause.kind) {
        (Lifted::Restrictions, ClauseKind::Forbid { .. } | ClauseKind::Prefer { .. })
        | (Lifted::Allows, ClauseKind::Allow { .. }) => true,
        (Lifted::Reactions(lifted), ClauseKind::React { event, .. } | ClauseKind::Measure { event, .. }) => {
            lifted.covers(event_of(event))
        }
        _ => false,
    }
}

impl Checker<'_> {
    pub fn waiver(
        &mut self,
        lifted: Lifted,
        names: &[Name],
        when: Option<&ExprNode>,
        span: Span,
        clauses: &[(usize, ClauseNode)],
    ) -> CheckResult<Law> {
        let scope = match lifted {
            Lifted::Reactions(event) => Scope::of_event(event),
            Lifted::Restrictions | Lifted::Allows => Scope::in_turn(ActionScope::Proposed),
        };
        let count =
            |paragraph| clauses.iter().filter(|(its, it)| *its == paragraph && lifts(lifted, it)).count();
        let paragraphs = collect_all(names.iter().map(|name| self.waived(name, lifted, &count)));
        let (when, paragraphs) = (self.truth(when, &scope)?, paragraphs?);
        // Each clause that it lifts gets a copy.
        self.count_phrases(Node::Expr(&when).size(), paragraphs.iter().map(|&it| count(it)).sum(), span)?;
        Ok(Law::Waive { lifted, paragraphs, when })
    }

    fn waived(&mut self, name: &Name, lifted: Lifted, count: &dyn Fn(usize) -> usize) -> CheckResult<usize> {
        let (paragraphs, word) = (&self.rules.paragraphs, &name.word);
        let error = match paragraphs.iter().position(|paragraph| paragraph.name.value == *word) {
            Some(index) if count(index) > 0 => return Ok(index),
            Some(_) if self.error_count() > 0 => return Err(Reported),
            Some(index) => {
                let lack = match lifted {
                    Lifted::Restrictions => "neither forbids nor prefers anything",
                    Lifted::Allows => "allows nothing",
                    Lifted::Reactions(Event::After(_)) => "has no `after` clause about that action",
                    Lifted::Reactions(_) => "has no such `after` clause",
                };
                Diagnostic::error(Code::NothingToWaive, name.span, format!("`{word}` {lack}"))
                    .label(paragraphs[index].name.span, "this paragraph")
                    .help("`waive allow in …` and `waive after move in …` lift other clauses; to change what it does, `replace` it")
            }
            None => Diagnostic::error(
                Code::UnknownParagraph,
                name.span,
                format!("this game has no paragraph called `{word}`"),
            )
            .suggest(word, paragraphs.iter().map(|paragraph| paragraph.name.value.as_str())),
        };
        Err(self.report(error))
    }
}
