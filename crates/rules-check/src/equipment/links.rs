//! Lines, named links and forks.

use diagnostics::{Code, Text};
use rules_ir::{LineDecl, LinkDecl, LinkPart, PathPart, Spanned, Type};
use rules_syntax::{EntryNode, ExprKind, ExprNode, Joint};

use crate::checker::{CheckResult, Checker, collect_all};
use crate::coerce::Typed;
use crate::scope::{Scope, SetupPhase};
use crate::{DIRECTION_WORDS, SymbolKind};

impl Checker<'_> {
    /// The zones of the links follow those of the tracks and the written ones.
    pub(crate) fn first_link(&self) -> usize {
        self.rules.equipment.tracks.0.len() + self.rules.equipment.zones.0.len()
    }

    pub(super) fn line(&mut self, text: &Text) -> CheckResult<Spanned<LineDecl>> {
        let (entry, scope) = (self.entry(text, &[Joint::To])?, Scope::at(SetupPhase::Cells));
        let is_it = |word: &str| ["orthogonal", "diagonal"].contains(&word) && word == text.value;
        let value = match (DIRECTION_WORDS.iter().find(|(word, ..)| is_it(word)), &entry.second) {
            (Some(&(word, headings, _)), _) => {
                self.require_grid(word, text.span).map(|()| LineDecl::Grid(headings))?
            }
            (None, Some((_, end))) => LineDecl::Range(
                self.value(&entry.first, Type::Cell, &scope)?,
                self.value(end, Type::Cell, &scope)?,
            ),
            (None, None) => LineDecl::Path(self.path(&entry.first, &scope)?),
        };
        Ok(Spanned { span: text.span, value })
    }

    /// Cells and tracks, side by side.
    fn path(&mut self, words: &ExprNode, scope: &Scope) -> CheckResult<Vec<PathPart>> {
        let words =
            if let ExprKind::Phrase(words) = &*words.kind { words } else { std::slice::from_ref(words) };
        collect_all(words.iter().map(|word| {
            if let ExprKind::Name(name) = &*word.kind
                && self.rules.equipment.tracks.get(name).is_some()
            {
                return self.expect(name, SymbolKind::Zone, word.span).map(PathPart::Track);
            }
            match self.infer(word, scope)? {
                Typed::List(_) => {
                    let help = "write the cells of one line with spaces between them, as in `a1 d1 g1`";
                    self.fail_with(
                        Code::WrongType,
                        word.span,
                        "this should be a cell, but it is a list",
                        help,
                    )
                }
                typed => {
                    let value = self.as_value(typed, Type::Cell, word.span, scope)?;
                    Ok(PathPart::Cell(Spanned { span: word.span, value }))
                }
            }
        }))
    }

    pub(super) fn links(&mut self) {
        let written = &self.rules.equipment;
        let all = written.links.iter().map(|it| (it, false)).chain(written.forks.iter().map(|it| (it, true)));
        for (zone, ((name, parts), is_fork)) in (self.first_link()..).zip(all) {
            if is_fork {
                self.require_equipment(written.route.is_some(), "route", "forks", name.span).ok();
            }
            let parts = self.per_colour(parts, &[Joint::To], Self::link_part).unwrap_or_default();
            self.book.equipment.links.push(LinkDecl { zone, is_fork, parts });
        }
    }

    fn link_part(&mut self, EntryNode { first, second }: EntryNode) -> CheckResult<LinkPart> {
        let scope = Scope::for_each_colour(SetupPhase::Routes);
        self.zones_used.clear();
        let part = match &second {
            Some((_, to)) => {
                LinkPart::Join(self.set(&first, Type::Cell, &scope)?, self.set(to, Type::Cell, &scope)?)
            }
            None => LinkPart::Path(self.path(&first, &scope)?),
        };
        if self.zones_used.iter().any(|&zone| zone >= self.first_link()) {
            return self.fail(Code::CircularDefinition, first.span, "a link cannot be made from a link");
        }
        Ok(part)
    }
}
