//! Collects every name before any phrase is read, so that a law may use a name that comes later.

use core_board::Colour;
use diagnostics::{Code, Diagnostic, Span, Text};
use rules_ir::KindDecl;
use rules_syntax::{ClauseKind, ClauseNode};

use crate::checker::{CheckResult, Checker, Declared, Definition, Reported};
use crate::vocabulary::{POSITION_WORDS, RESERVED_BUILT_INS, RESERVED_PROPERTIES};
use crate::{BUILT_IN_WORDS, Symbol, SymbolKind, limits};

/// Without the line `law: |`, YAML joins the clauses to the text above them. Finds such clauses.
fn clause_in_text(text: &Text) -> Option<Text> {
    // Each later line of a text has an anchor. A sentence could begin a line with `always`.
    let lines = text.anchors.iter().map(|&(start, _)| start as usize).filter(|&start| start > 0);
    let opens_clause = |&start: &usize| {
        let word = text.value.get(start..).and_then(|rest| rest.split(' ').next()).unwrap_or("");
        word != "always" && rules_syntax::CLAUSE_WORDS.contains(&word)
    };
    let mut starts = lines.filter(opens_clause).filter(|_| !text.value.trim_end().ends_with('.'));
    let (first, last) = (starts.clone().next()?, starts.next_back()?);
    let is_clause = rules_syntax::parse_clauses(&text.part(last..text.value.len())).next()?.is_ok();
    is_clause.then(|| text.part(first..text.value.trim_end().len()))
}

fn declared_in(clauses: &str) -> impl Iterator<Item = String> {
    let pairs = clauses.split_whitespace().zip(clauses.split_whitespace().skip(1));
    pairs.filter(|(word, _)| ["define", "remember"].contains(word)).map(|(_, name)| name.to_owned())
}

impl Checker<'_> {
    pub fn declare(&mut self, name: &str, span: Span, kind: SymbolKind, index: usize) -> CheckResult<()> {
        let follows_of = matches!(kind, SymbolKind::Zone | SymbolKind::Variable | SymbolKind::KindNumber);
        let is_spending = self.rules.equipment.dice.as_ref().is_some_and(|dice| dice.spend.is_some());
        if BUILT_IN_WORDS[..RESERVED_BUILT_INS].iter().any(|&(word, _)| word == name)
            || rules_syntax::RESERVED_WORDS.contains(&name)
            || follows_of && RESERVED_PROPERTIES.split(' ').any(|word| word == name)
            || matches!(kind, SymbolKind::Variable | SymbolKind::Reserve)
                && (POSITION_WORDS.contains(&name) || is_spending && name == "to_play")
        {
            self.poisoned.insert(name.into());
            return self.fail_with(
                Code::BadName,
                span,
                format!("`{name}` is a word of the law"),
                "choose another name",
            );
        }
        if !rules_syntax::is_name(name) {
            let sanitised = name.replace(|c: char| !c.is_alphanumeric(), "_");
            self.poisoned.extend([name.into(), sanitised]);
            let help = "a name is one word of letters, digits and `_`, and begins with a letter";
            return self.fail_with(Code::BadName, span, format!("the law cannot say `{name}`"), help);
        }
        if let Some(first) = self.declared.get(name).map(|first| &self.symbols[first.symbol]) {
            let error = Diagnostic::error(
                Code::DuplicateName,
                span,
                format!("`{name}` is already {}", first.kind.describe()),
            )
            .label(first.span, "first declared here");
            let extends = kind == SymbolKind::Definition && first.kind == kind;
            self.poisoned.insert(name.into());
            return Err(self.report(if extends {
                error.help(format!("to add to it, write `widen {name} with …`"))
            } else {
                error
            }));
        }
        self.declared.insert(name.into(), Declared { symbol: self.symbols.len(), index });
        self.symbols.push(Symbol { name: name.into(), kind, span, uses: Vec::new() });
        Ok(())
    }

    fn within_limit(&mut self, names: &[&Text], limit: usize, what: &str) -> CheckResult<()> {
        match names.get(limit) {
            Some(name) => {
                self.fail(Code::GameTooLarge, name.span, format!("a game can have at most {limit} {what}"))
            }
            None => Ok(()),
        }
    }

    pub fn declare_equipment(&mut self) -> CheckResult<()> {
        let (equipment, span) = (&self.rules.equipment, self.rules.equipment_span);
        let has_board = equipment.grid.is_some() || !equipment.tracks.0.is_empty();
        let only_chooses = !equipment.choices.is_empty() && !has_board && equipment.pieces.0.is_empty();
        let missing = [
            (equipment.colours.is_empty(), "colours", "`colours: [red, blue]`"),
            (equipment.pieces.0.is_empty() && !only_chooses, "pieces", "`pieces: {stone: {count: 4}}`"),
            (!has_board && !only_chooses, "board", "`grid: {files: 8, ranks: 8}`, or `tracks`"),
        ];
        if let Some((_, what, example)) = missing.into_iter().find(|&(is_missing, ..)| is_missing) {
            let help = format!("under `equipment`, write for example {example}");
            return self.fail_with(Code::MissingEquipment, span, format!("this game has no {what}"), help);
        }
        let is_new = |name: &&Text| equipment.colours.iter().all(|other| other.value != name.value);
        let colours: Vec<_> =
            equipment.colours.iter().chain(equipment.neutral.iter().filter(is_new)).collect();
        let kinds: Vec<_> = equipment.pieces.iter().map(|(name, _)| name).collect();
        let tracks = equipment.tracks.iter().map(|(name, _)| name);
        let links: Vec<_> =
            equipment.links.iter().chain(equipment.forks.iter()).map(|(name, _)| name).collect();
        let zones: Vec<_> =
            tracks.chain(equipment.zones.iter().map(|(name, _)| name)).chain(links.clone()).collect();
        let (reserves, choices) = (Vec::from_iter(&equipment.reserves), Vec::from_iter(&equipment.choices));
        let numbers: Vec<_> = equipment.numbers.iter().map(|(name, _)| name).collect();
        let faces: Vec<_> =
            equipment.dice.iter().flat_map(|dice| dice.named.iter()).map(|(name, _)| name).collect();
        let options: Vec<_> = self.rules.options.iter().map(|(name, _)| name).collect();
        self.within_limit(&colours, limits::COLOURS, "colours")?;
        self.within_limit(&kinds, limits::KINDS, "kinds of piece")?;
        self.within_limit(&zones, limits::DECLARATIONS, "zones")?;
        self.within_limit(&options, limits::DECLARATIONS, "options")?;
        self.within_limit(&links, limits::LINKS, "named links and forks")?;
        self.within_limit(&reserves, limits::RESERVES, "named reserves")?;
        self.within_limit(&choices, limits::NAMES, "named choices")?;
        self.within_limit(&numbers, limits::NAMES, "numbers on kinds")?;
        self.within_limit(&faces, limits::NAMES, "named faces")?;
        if let Some(name) =
            equipment.choices.iter().chain(&equipment.reserves).find(|it| self.looks_like_cell(&it.value))
        {
            let message = format!("`{}` reads as the name of a cell", name.value);
            return self.fail_with(Code::BadName, name.span, message, "choose another name");
        }
        for (names, kind) in [
            (&colours, SymbolKind::Colour),
            (&kinds, SymbolKind::Kind),
            (&zones, SymbolKind::Zone),
            (&reserves, SymbolKind::Reserve),
            (&choices, SymbolKind::Choice),
            (&numbers, SymbolKind::KindNumber),
            (&faces, SymbolKind::Face),
        ] {
            for (index, name) in names.iter().enumerate() {
                self.declare(&name.value, name.span, kind, index).ok();
            }
        }
        self.book.colours = colours.iter().map(|name| name.value.clone()).collect();
        self.book.playable_colours = equipment.colours.len();
        let is_neutral =
            |colour: &Colour| equipment.neutral.iter().any(|it| it.value == colours[colour.index()].value);
        self.book.neutral = Colour::first_n(colours.len()).filter(is_neutral).collect();
        self.book.equipment.reserves = reserves.iter().map(|name| name.value.clone()).collect();
        self.book.equipment.choices = choices.iter().map(|name| name.value.clone()).collect();
        let kind =
            |name: &&Text| KindDecl { name: name.value.clone(), span: name.span, letter: None, count: None };
        self.book.kinds = kinds.iter().map(kind).collect();
        Ok(())
    }

    /// Parses every law, and gives each readable clause with the index of its paragraph.
    pub fn declare_law(&mut self) -> Vec<(usize, ClauseNode)> {
        let mut clauses = Vec::new();
        for law in self.rules.paragraphs.iter().filter_map(|paragraph| paragraph.law.as_ref()) {
            self.count_law_bytes(law).ok();
        }
        for (index, paragraph) in self.rules.paragraphs.iter().enumerate() {
            let texts = [&paragraph.text].into_iter().chain(&paragraph.ruling);
            for clause in texts.flat_map(|text| text.texts()).filter_map(clause_in_text) {
                self.poisoned.extend(declared_in(&clause.value));
                let help = "put a line `law: |` above the clauses, in line with `text`";
                let message = "this is a clause of law, but it is read as part of the text";
                self.report(Diagnostic::error(Code::MissingKey, clause.span, message).help(help));
            }
            let mut unread = paragraph.law.iter().flat_map(rules_syntax::parse_clauses);
            while !self.has_stopped()
                && let Some(clause) = unread.next()
            {
                match clause {
                    Ok(clause) => clauses.push((index, clause)),
                    Err(unreadable) => {
                        self.report(*unreadable.error);
                        self.remembers_positions |=
                            unreadable.declares.iter().any(|word| word == "positions");
                        self.poisoned.extend(unreadable.declares);
                    }
                }
            }
        }
        self.poisoned.retain(|name| !self.declared.contains_key(name));
        for (_, clause) in &clauses {
            self.declare_clause(clause).ok();
        }
        clauses
    }

    pub fn widen_definitions(&mut self, clauses: &[(usize, ClauseNode)]) {
        for (_, clause) in clauses {
            if let ClauseKind::Widen { name, addition } = &clause.kind
                && let Ok(index) = self.expect(&name.word, SymbolKind::Definition, name.span)
            {
                self.definitions[index].additions.push(addition.clone());
            }
        }
    }

    pub fn declare_clause(&mut self, clause: &ClauseNode) -> CheckResult<()> {
        match &clause.kind {
            ClauseKind::Define { name, parameter, meaning } => {
                if parameter.is_some() && RESERVED_PROPERTIES.split(' ').any(|word| word == name.word) {
                    self.poisoned.insert(name.word.clone());
                    let message = format!("`{} of` is a phrase of the law", name.word);
                    return self.fail_with(Code::BadName, name.span, message, "choose another name");
                }
                self.declare(&name.word, name.span, SymbolKind::Definition, self.definitions.len())?;
                self.definitions.push(Definition {
                    parameter: parameter.as_ref().map(|name| name.word.clone()),
                    meaning: meaning.clone(),
                    additions: Vec::new(),
                    being_expanded: false,
                });
            }
            ClauseKind::Measure { name, .. } => {
                self.declare(&name.word, name.span, SymbolKind::Measure, self.book.measures.len())?;
                self.book.measures.push(name.word.clone());
            }
            ClauseKind::Remember { name, sort: ty, lifetime, initial } => {
                let variable =
                    self.variable(name, ty, *lifetime, initial.as_ref()).inspect_err(|Reported| {
                        self.poisoned.insert(name.word.clone());
                    })?;
                self.declare(&name.word, name.span, SymbolKind::Variable, self.book.variables.len())?;
                self.book.variables.push(variable);
            }
            ClauseKind::RememberPositions(_) if self.remembers_positions => {
                return self.fail(
                    Code::DuplicateName,
                    clause.span,
                    "another clause already remembers the positions",
                );
            }
            ClauseKind::RememberPositions(_) => self.remembers_positions = true,
            _ => {}
        }
        Ok(())
    }

    /// Whether some board of this game could have a cell of this name.
    pub fn looks_like_cell(&self, name: &str) -> bool {
        let equipment = &self.rules.equipment;
        let numbered = |prefix: &str| {
            name.strip_prefix(prefix)
                .is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|b| b.is_ascii_digit()))
        };
        let on_grid = equipment.grid.is_some()
            && name.starts_with(|c: char| c.is_ascii_lowercase())
            && numbered(&name[..1]);
        on_grid
            || equipment.tracks.iter().any(|(track_name, track)| match (track.each_colour, &track.prefix) {
                (Some(true), prefix) => {
                    let prefix = prefix.as_ref().map_or("", |prefix| &prefix.value);
                    equipment.colours.iter().any(|colour| numbered(&format!("{}{prefix}", colour.value)))
                }
                (_, prefix) => numbered(&prefix.as_ref().unwrap_or(track_name).value),
            })
    }
}
