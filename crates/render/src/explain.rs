//! A verdict in words.

mod unproposed;

use diagnostics::Sources;
use interpreter::{Action, Position, Refusal, Verdict};
use notation::Notation;
use rules_ir::ClauseId;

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
    /// Never empty. Law and conditions stand in backticks.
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
        let verdict = match why.legal {
            true => self.pick("is legal", "sa smie zahrať"),
            false => self.pick("is refused", "sa zahrať nesmie"),
        };
        let mut whole = why.clone();
        whole.sentences.insert(0, format!("{} {verdict}.", self.game.show_action(action)));
        whole.to_text(self)
    }

    fn allowed(&self, clauses: &[ClauseId]) -> Explanation {
        let cited = self.cite_all(clauses);
        let text = match clauses {
            [] => self.pick("the dice may fall so", "taký hod môže padnúť").to_owned(),
            _ => self.pick(format!("it is allowed by {cited}"), format!("dovoľuje to {cited}")),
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
        let (who, cited) =
            (self.player(position.to_act().unwrap_or_default()), self.cite_all(&refusal.clauses()));
        let (reason, english, slovak) = match refusal {
            Refusal::GameOver => ("game-over", "the game is over".into(), "hra sa už skončila".into()),
            Refusal::ThrowFirst => {
                ("throw-first", format!("{who} must throw first"), format!("{who} musí najprv hodiť"))
            }
            Refusal::NoThrowDue => (
                "no-throw-due",
                format!("{who} must choose now, not throw"),
                format!("{who} teraz nehádže, ale vyberá ťah"),
            ),
            Refusal::NotAnAnswer(_) => {
                let answers = self.actions(&position.legal());
                (
                    "not-an-answer",
                    format!("{cited} asks {who} to choose one of: {answers}"),
                    format!("podľa {cited} si teraz {who} vyberá z možností: {answers}"),
                )
            }
            Refusal::Forbidden(_) => {
                ("forbidden", format!("it is forbidden by {cited}"), format!("zakazuje to {cited}"))
            }
            Refusal::Displaced { preferred, .. } => {
                let preferred = self.actions(preferred);
                (
                    "displaced",
                    format!("by {cited}, another action comes first: {preferred}"),
                    format!("podľa {cited} má prednosť iný ťah: {preferred}"),
                )
            }
            Refusal::Waived { allowed_by, waiver } => {
                let [allowing, waiving] = [allowed_by, waiver].map(|&clause| self.cite_all(&[clause]));
                (
                    "waived",
                    format!("{allowing} would allow it, but {waiving} sets that aside here"),
                    format!("dovolil by to {allowing}, no tu má prednosť {waiving}"),
                )
            }
            Refusal::Promotion { instead, .. } | Refusal::WhichWay(instead) => {
                let instead = self.actions(instead);
                (
                    if matches!(refusal, Refusal::WhichWay(_)) { "which-way" } else { "promotion" },
                    format!("this move can only be played as: {instead}"),
                    format!("tento ťah sa dá zahrať len takto: {instead}"),
                )
            }
            Refusal::EmptyCell(cell) => {
                let cell = self.game.cell_name(*cell);
                ("empty-cell", format!("there is no piece on {cell}"), format!("na {cell} nič nestojí"))
            }
            Refusal::NoneWaiting { kind } => {
                let kind = self.kind(*kind);
                (
                    "none-waiting",
                    format!("{who} has no {kind} waiting"),
                    format!("v zásobe, ktorú má {who}, nie je {kind}"),
                )
            }
            Refusal::NotOwn(piece) if has_own_below(position, action) => {
                let piece = self.piece(*piece);
                (
                    "not-own",
                    format!("the {piece} is on top, and only the top piece of a stack can be played"),
                    format!("navrchu stojí {piece} a hrať sa dá len vrchnou figúrkou veže"),
                )
            }
            Refusal::NotOwn(piece) => {
                let piece = self.piece(*piece);
                (
                    "not-own",
                    format!("that is the {piece}, and {who} is to play"),
                    format!("tam stojí {piece}, no na ťahu je {who}"),
                )
            }
            Refusal::Unproposed(near) => return ("unproposed", self.unproposed(action, near, sources)),
        };
        (reason, vec![self.pick(english, slovak)])
    }

    /// The paragraphs of some clauses, each once.
    fn paragraphs(&self, clauses: &[ClauseId]) -> Vec<usize> {
        let book = self.game.rulebook();
        let has_one =
            |&paragraph: &usize| clauses.iter().any(|&clause| book.clauses[clause].paragraph == paragraph);
        book.ruleset.reading_order().into_iter().filter(has_one).collect()
    }

    fn cite_all(&self, clauses: &[ClauseId]) -> String {
        let cited: Vec<_> =
            self.paragraphs(clauses).into_iter().map(|paragraph| self.cite(paragraph)).collect();
        match cited.split_last() {
            Some((last, others @ [_, ..])) => {
                format!("{} {} {last}", others.join(", "), self.pick("and", "a"))
            }
            _ => cited.concat(),
        }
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
