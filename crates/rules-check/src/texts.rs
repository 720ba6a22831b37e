//! The placeholders in the texts of files that have `placeholders: true`.

use diagnostics::{Code, Diagnostic, Span, Text};
use rules_format::{Localised, Ruleset};
use rules_ir::{Dependencies, Expr, PhraseId, Slot, TextPart, TextPhrase, Type};
use rules_syntax::{ConditionNode, ExprNode, TemplateNode};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};
use crate::coerce::Typed;
use crate::scope::Scope;

/// The texts that are only shown once the options are set.
fn variable_texts(rules: &Ruleset) -> impl Iterator<Item = &Localised> {
    let paragraphs = rules.paragraphs.iter().flat_map(|paragraph| {
        let examples = paragraph.examples.iter().flat_map(|example| &example.text);
        [&paragraph.text].into_iter().chain(&paragraph.ruling).chain(examples)
    });
    paragraphs.chain(rules.options.iter().flat_map(|(_, option)| &option.text))
}

fn fixed_texts(rules: &Ruleset) -> impl Iterator<Item = &Localised> {
    let headers =
        rules.layers.iter().flat_map(|it| [&it.title].into_iter().chain(&it.about).chain(&it.credit));
    let reasons = rules.requires.iter().flat_map(|requirement| &requirement.because);
    headers.chain(reasons).chain(rules.words.iter().map(|(_, word)| word))
}

/// Each translation that has a brace and whose file has placeholders, with that file's layer.
fn with_braces<'a>(
    rules: &'a Ruleset,
    texts: impl Iterator<Item = &'a Localised>,
) -> impl Iterator<Item = (&'a Text, usize)> {
    let braced = texts.flat_map(Localised::texts).filter(|it| it.value.contains(['{', '}']));
    let layered = braced.filter_map(|text| Some((text, rules.layer_at(text.span)?)));
    layered.filter(|&(_, layer)| rules.layers[layer].has_placeholders)
}

/// Whether the game has a file that the author of `layer` did not write for.
fn has_unforeseen_layer(rules: &Ruleset, layer: usize) -> bool {
    let (own, first_overlay) = (&rules.layers[layer], rules.layers.partition_point(|it| !it.is_overlay));
    let is_fitted = || own.fits.is_empty() || own.fits.contains(&rules.layers[first_overlay - 1].name);
    layer + 1 < rules.layers.len() || own.is_overlay && (layer > first_overlay || !is_fitted())
}

/// Whether an error is about a name that none of the game's files has ever had.
fn is_misspelling(rules: &Ruleset, error: &Diagnostic) -> bool {
    let name = error.message.split('`').nth(1).unwrap_or("");
    let was_declared = || {
        rules.changes.iter().any(|change| change.path.iter().chain(&change.removed).any(|key| key == name))
            || rules.superseded.iter().any(|old| old.law.value.split_whitespace().any(|word| word == name))
    };
    let may_be_cell = name.ends_with(|sign: char| sign.is_ascii_digit());
    error.code == Code::UnknownName && rules_syntax::is_name(name) && !may_be_cell && !was_declared()
}

impl Checker<'_> {
    pub(crate) fn texts(&mut self) {
        let rules = self.rules;
        for (text, _) in with_braces(rules, fixed_texts(rules)) {
            let error = Diagnostic::error(Code::BadPlaceholder, text.span, "this text cannot have braces");
            self.report(error.help("placeholders belong in a `text` or a `ruling`"));
        }
        let uses: Vec<_> = self.symbols.iter().map(|symbol| symbol.uses.len()).collect();
        for (text, layer) in with_braces(rules, variable_texts(rules)) {
            if self.has_stopped() {
                break;
            }
            match rules_syntax::parse_template(text) {
                Ok(nodes) => {
                    let parts = self.text_parts(nodes, layer);
                    self.book.templates.parts.insert(text.span, parts);
                }
                Err(error) => _ = self.report(error),
            }
        }
        // An option that only a text names still changes nothing in play.
        for (symbol, before) in self.symbols.iter_mut().zip(uses).filter(|it| it.0.kind == SymbolKind::Option)
        {
            symbol.uses.truncate(before);
        }
    }

    fn text_parts(&mut self, nodes: Vec<TemplateNode>, layer: usize) -> Vec<TextPart> {
        let part = |node| match node {
            TemplateNode::Literal(text) => TextPart::Literal(text),
            TemplateNode::Value { source, phrase, forms } => {
                let ty = (!forms.is_empty()).then_some(Type::Number);
                TextPart::Value { phrase: self.text_phrase(&phrase, ty, layer), source, forms }
            }
            TemplateNode::Branches(branches) => TextPart::Branches(self.text_branches(branches, layer)),
        };
        nodes.into_iter().map(part).collect()
    }

    /// A branch for another game is left out unchecked, since it may use that game's names.
    fn text_branches(
        &mut self,
        branches: Vec<(ConditionNode, Vec<TemplateNode>)>,
        layer: usize,
    ) -> Vec<(PhraseId, Vec<TextPart>)> {
        let mut checked = Vec::new();
        for (condition, nodes) in branches {
            match condition {
                ConditionNode::Phrase(phrase) => checked.push((
                    self.text_phrase(&phrase, Some(Type::Truth), layer),
                    self.text_parts(nodes, layer),
                )),
                ConditionNode::On(game) if !self.is_on(&game, layer) => {}
                ConditionNode::On(_) | ConditionNode::Otherwise => {
                    let always = self.add_phrase(TextPhrase::Values(vec![(Type::Truth, Expr::TRUE)]));
                    checked.push((always, self.text_parts(nodes, layer)));
                    break;
                }
            }
        }
        checked
    }

    fn is_on(&mut self, game: &Text, layer: usize) -> bool {
        let fits = &self.rules.layers[layer].fits;
        if !fits.contains(&game.value) {
            let message = format!("`{}` is not among the games that this file `fits`", game.value);
            let error = Diagnostic::error(Code::BadPlaceholder, game.span, message);
            self.report(error.suggest(&game.value, fits.iter().map(String::as_str)));
        }
        self.rules.layers.iter().any(|layer| !layer.is_overlay && layer.name == game.value)
    }

    fn add_phrase(&mut self, phrase: TextPhrase) -> PhraseId {
        self.book.templates.phrases.push(phrase);
        self.book.templates.phrases.len() - 1
    }

    /// A variant may take away what an inherited text speaks of, and must still open.
    fn text_phrase(&mut self, phrase: &ExprNode, ty: Option<Type>, layer: usize) -> PhraseId {
        let rules = self.rules;
        let is_reported =
            |error: &Diagnostic| !has_unforeseen_layer(rules, layer) || is_misspelling(rules, error);
        let checked = self.reporting_only(is_reported, |checker| checker.constant_phrase(phrase, ty));
        self.add_phrase(checked.unwrap_or(TextPhrase::Unknown))
    }

    fn constant_phrase(&mut self, phrase: &ExprNode, ty: Option<Type>) -> CheckResult<TextPhrase> {
        let (scope, span) = (Scope::in_text(), phrase.span);
        let typed = match ty {
            Some(ty) => Typed::One(ty, self.value(phrase, ty, &scope)?),
            None => match self.infer(phrase, &scope)? {
                Typed::One(Type::Truth, _) => {
                    let help = "say what it means in words: `{if CONDITION}…{else}…{end}`";
                    return self.fail_with(Code::WrongType, span, "a condition cannot be printed", help);
                }
                typed => typed,
            },
        };
        let (checked, reads) = if typed.member_type() == Some(Type::Cell) {
            let cells = self.as_set(typed, Type::Cell, span, &scope)?;
            let reads = cells.reads();
            (TextPhrase::Cells(cells), reads)
        } else {
            let values = self.printed_values(typed, span)?;
            let reads = values.iter().fold(Dependencies::NONE, |reads, (_, value)| reads | value.reads());
            (TextPhrase::Values(values), reads)
        };
        if !reads.within(Dependencies::OPTIONS | Dependencies::slot(Slot::COLOUR)) {
            let help = "a text can use options, cells, zones, and what is worked out from them";
            return self.fail_with(Code::OutOfPlace, span, "this changes in play, and a text does not", help);
        }
        Ok(checked)
    }

    fn printed_values(&mut self, typed: Typed, span: Span) -> CheckResult<Vec<(Type, Expr)>> {
        match typed {
            Typed::One(ty, value) if !matches!(ty, Type::Piece) => Ok(vec![(ty, value)]),
            Typed::Players(players) => {
                let player = |(index, plays): (i32, Expr)| plays.branch(Expr::Const(index), Expr::NOTHING);
                Ok((0..).zip(players).map(|it| (Type::Player, player(it))).collect())
            }
            Typed::List(items) => {
                Ok(collect_all(items.into_iter().map(|(span, item)| self.printed_values(item, span)))?
                    .concat())
            }
            other => self.mismatch(span, "a number, a name or some cells", &other),
        }
    }
}
