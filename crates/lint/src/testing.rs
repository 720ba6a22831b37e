//! Two small games with nothing wrong, for the tests to spoil.

use rules_format::MemoryLibrary;

use crate::{CheckRequest, Findings};

pub const RACE: &str = "format: 1
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 6}
  tracks: {t: {cells: 12}}
  route: t
  layout: {piles: stack}
  pieces: {pawn: {count: 1}}
setup: {pawn: t1}
rules:
  - name: moving
    text: Move by the throw.
    law: |
      allow move pawn by advance throw
      when stuck do end turn
    examples: [{from: turn=red t1=red.pawn t5=blue.pawn, play: roll:2, only: t1-t3}]
  - name: winning
    text: The first at the end wins.
    law: after move when target is t12 do win
    examples: [{from: turn=red t11=red.pawn, play: roll:1 t11-t12, result: {red: 1}}]
";

pub const DUEL: &str = "format: 1
equipment:
  colours: [red, blue]
  grid: {files: 3, ranks: 3}
  pieces: {king: {count: 1}}
setup: {king: row 1 file 2}
rules:
  - name: moving
    text: A king takes one step.
    law: allow move king by step [orthogonal, diagonal]
    examples: [{legal: b1-b2}]
  - name: winning
    text: Catch the other king.
    law: after move when occupant is enemy do win
    examples: [{play: b1-b2 b3-b2, result: {blue: 1}}]
";

pub fn check_files(files: &[(&str, &str)], request: CheckRequest) -> Findings {
    let library = MemoryLibrary::new(files.iter().map(|&(name, text)| (format!("{name}.yaml"), text)));
    crate::check(&library, &CheckRequest { file: format!("{}.yaml", files[0].0), ..request })
}

/// Checks the first file.
pub fn findings(files: &[(&str, &str)]) -> Findings {
    check_files(files, CheckRequest::default())
}

impl Findings {
    /// That there is one finding, with this code, and that it says `words`.
    #[track_caller]
    pub(crate) fn assert_only(&self, code: &str, words: &str) {
        let (codes, shown) = (self.diagnostics.iter().map(|it| it.code.name()), self.render(false));
        assert_eq!(codes.collect::<Vec<_>>(), [code], "{shown}");
        assert!(shown.contains(words), "no `{words}` in:\n{shown}");
    }

    /// That the first finding with this code marks `source` and says `words`.
    #[track_caller]
    pub(crate) fn assert_has(&self, code: &str, source: &str, words: &str) {
        let found = self.diagnostics.iter().find(|it| it.code.name() == code);
        let found = found.unwrap_or_else(|| panic!("no `{code}` in:\n{}", self.render(false)));
        let shown = self.sources.render(found, false);
        assert_eq!(self.sources.slice(found.span.unwrap()), source, "{shown}");
        assert!(shown.contains(words), "no `{words}` in:\n{shown}");
    }
}

#[track_caller]
pub fn assert_finds(files: &[(&str, &str)], code: &str, words: &str) {
    findings(files).assert_only(code, words);
}

#[track_caller]
pub fn assert_quiet(files: &[(&str, &str)]) {
    assert_eq!(findings(files).render(false), "");
}

/// A game with more clauses in its first paragraph.
pub fn with_law(game: &str, clauses: &str) -> String {
    let clauses = clauses.replace('\n', "\n      ");
    game.replacen("law: allow", "law: |\n      allow", 1).replacen(
        "\n    examples",
        &format!("\n      {clauses}\n    examples"),
        1,
    )
}
