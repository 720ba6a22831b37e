//! A verdict in words.

mod unproposed;

use diagnostics::Sources;
use i18n::tr;
use interpreter::{Action, Position, Refusal, Verdict};
use rules_ir::ClauseId;

use crate::cells::Role;
use crate::words::sentence;
use crate::{Words, wrap};

/// Why an action is legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub legal: bool,
    /// A stable name for the sort of verdict, such as `forbidden`.
    pub reason: &'static str,
    /// The paragraphs that allow or refuse it, as indices into the rule set's.
    pub paragraphs: Vec<usize>,
    /// Never empty. Law stands in backticks; in plain words there is none.
    pub sentences: Vec<String>,
    /// Legal actions that come close: where the piece may go, or what is preferred.
    pub instead: Vec<Action>,
}

impl Explanation {
    /// The sentences and then the text of each paragraph, in lines for a terminal.
    pub fn to_text(&self, words: &Words) -> String {
        let quotes = self.paragraphs.iter().flat_map(|&paragraph| words.quote(paragraph, true));
        let lines = quotes.map(|quote| wrap(&quote, "  ", "  "));
        [wrap(&self.sentences.join(" "), "", "")].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }
}

impl Words {
    /// `sources` are the files that the game was read from.
    pub fn explain(&self, position: &Position, action: Action, sources: &Sources) -> Explanation {
        let refusal = match position.why(action) {
            Verdict::Refused(refusal) => refusal,
            Verdict::Allowed(clauses) => return self.allowed(&clauses),
        };
        let (reason, sentences) = self.refused(position, action, &refusal, sources);
        let instead = match &refusal {
            Refusal::Displaced { preferred: instead, .. }
            | Refusal::Promotion { instead, .. }
            | Refusal::WhichWay(instead) => instead.clone(),
            Refusal::Unproposed(near) => unproposed::instead(near),
            Refusal::NotAnAnswer(_) => position.legal(),
            _ => Vec::new(),
        };
        let clauses = match &refusal {
            Refusal::Unproposed(near) if near.is_empty() => self.asking_clauses(action),
            _ => refusal.clauses(),
        };
        let mut sentences: Vec<_> = sentences.iter().map(|text| sentence(text)).collect();
        sentences.dedup();
        Explanation { legal: false, reason, paragraphs: self.paragraphs(&clauses), sentences, instead }
    }

    /// An explanation in lines for a terminal, beginning with the action and whether it is legal.
    pub fn verdict(&self, action: Action, why: &Explanation) -> String {
        let action = self.actions(&[action]);
        let verdict = match why.legal {
            true => tr!(self.language, "verdict-legal", action = action),
            false => tr!(self.language, "verdict-refused", action = action),
        };
        let mut whole = why.clone();
        whole.sentences.insert(0, if self.is_plain { sentence(&verdict) } else { verdict });
        whole.to_text(self)
    }

    fn allowed(&self, clauses: &[ClauseId]) -> Explanation {
        let text = match clauses {
            [] => tr!(self.language, "verdict-throw"),
            _ => tr!(self.language, "verdict-allowed", paragraphs = self.cite_all(clauses)),
        };
        let (paragraphs, sentences) = (self.paragraphs(clauses), vec![sentence(&text)]);
        Explanation { legal: true, reason: "allowed", paragraphs, sentences, instead: Vec::new() }
    }

    fn refused(
        &self,
        position: &Position,
        action: Action,
        refusal: &Refusal,
        sources: &Sources,
    ) -> (&'static str, Vec<String>) {
        let (language, player) = (self.language, self.player(position.to_act().unwrap_or_default()));
        let cited = self.cite_all(&refusal.clauses());
        let list = |actions: &[Action]| self.list_actions(Some(position), actions);
        let (reason, text) = match refusal {
            Refusal::GameOver => ("game-over", tr!(language, "refusal-game-over")),
            Refusal::ThrowFirst => ("throw-first", tr!(language, "refusal-throw-first", player = player)),
            Refusal::NoThrowDue => ("no-throw-due", tr!(language, "refusal-no-throw-due", player = player)),
            Refusal::NotAnAnswer(_) => {
                let actions = list(&position.legal());
                (
                    "not-an-answer",
                    tr!(
                        language,
                        "refusal-not-an-answer",
                        paragraphs = cited,
                        player = player,
                        actions = actions
                    ),
                )
            }
            Refusal::Forbidden(_) => ("forbidden", tr!(language, "refusal-forbidden", paragraphs = cited)),
            Refusal::Displaced { preferred, .. } => (
                "displaced",
                tr!(language, "refusal-displaced", paragraphs = cited, actions = list(preferred)),
            ),
            Refusal::Waived { allowed_by, waiver } => {
                let [allowing, waiving] = [allowed_by, waiver].map(|&clause| self.cite_all(&[clause]));
                ("waived", tr!(language, "refusal-waived", allowing = allowing, waiving = waiving))
            }
            Refusal::Promotion { instead, .. } => {
                ("promotion", tr!(language, "refusal-other-way", actions = list(instead)))
            }
            Refusal::WhichWay(ways) => {
                ("which-way", tr!(language, "refusal-other-way", actions = list(ways)))
            }
            Refusal::EmptyCell(cell) => {
                ("empty-cell", tr!(language, "refusal-empty-cell", cell = self.cell_as(*cell, Role::On)))
            }
            Refusal::NoneWaiting { kind } => (
                "none-waiting",
                tr!(language, "refusal-none-waiting", player = player, kind = self.kind(*kind)),
            ),
            Refusal::NotOwn(piece) if has_own_below(position, action) => {
                ("not-own", tr!(language, "refusal-covered", piece = self.piece(*piece)))
            }
            Refusal::NotOwn(piece) => {
                ("not-own", tr!(language, "refusal-not-own", piece = self.piece(*piece), player = player))
            }
            Refusal::Unproposed(near) => {
                return ("unproposed", self.unproposed(position, action, near, sources));
            }
        };
        (reason, vec![text])
    }

    /// The paragraphs of some clauses, each once.
    fn paragraphs(&self, clauses: &[ClauseId]) -> Vec<usize> {
        let book = self.game.rulebook();
        let has_one =
            |&paragraph: &usize| clauses.iter().any(|&clause| book.clauses[clause].paragraph == paragraph);
        book.ruleset.reading_order().into_iter().filter(has_one).collect()
    }

    fn cite_all(&self, clauses: &[ClauseId]) -> String {
        self.joined(self.paragraphs(clauses).into_iter().map(|paragraph| self.cite(paragraph)).collect())
    }
}

fn has_own_below(position: &Position, action: Action) -> bool {
    let (Action::Move { from, .. } | Action::BearOff { from } | Action::Remove { cell: from }) = action
    else {
        return false;
    };
    let owner = |piece: &interpreter::Piece| position.game().equipment().owner(piece.colour);
    position.stack(from).iter().filter_map(owner).any(|owner| Some(owner) == position.to_act())
}
