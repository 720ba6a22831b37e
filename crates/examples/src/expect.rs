//! What an example says must be so, and whether it is.

use diagnostics::{Code, Diagnostic, Span, Text};
use interpreter::{Action, Player, Position};
use notation::{Notation, PositionText, PositionWord};
use rules_format::{Example, OrderedMap};

use crate::playthrough::notation_error;
use crate::verdict::unexpected_verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expectation {
    Legal(Action),
    Refused(Action),
    Only(Vec<Action>),
    /// One `key=value` of `then`.
    Word {
        key: String,
        value: String,
    },
    ToAct(Player),
    /// Players with their places.
    Result(Vec<(Player, u8)>),
}

#[derive(Clone, Debug)]
pub struct CheckedExpectation {
    pub expectation: Expectation,
    pub span: Span,
    pub held: bool,
}

pub(crate) fn expects_nothing(example: &Example) -> bool {
    example.legal.is_empty()
        && example.refused.is_empty()
        && example.only.is_none()
        && example.then.iter().flat_map(Text::words).next().is_none()
        && example.to_act.is_none()
        && example.result.0.is_empty()
}

pub(crate) fn check(position: &Position, example: &Example) -> (Vec<CheckedExpectation>, Vec<Diagnostic>) {
    let mut checker =
        ExpectationChecker { position, legal: position.legal(), checks: Vec::new(), problems: Vec::new() };
    example.legal.iter().for_each(|text| checker.verdict(text, true));
    example.only.iter().for_each(|texts| checker.only(texts, example.span));
    example.refused.iter().for_each(|text| checker.verdict(text, false));
    let words = checkable_words(position);
    example.then.iter().flat_map(Text::words).for_each(|word| checker.word(&word, &words));
    example.to_act.iter().for_each(|name| checker.actor(name));
    checker.result(&example.result);
    if let Some(last) = checker.problems.last_mut().filter(|last| last.code == Code::FailedExample) {
        last.help.push(format!("the position is `{}`", position.text()));
    }
    if expects_nothing(example) {
        let problem = Diagnostic::error(Code::BadExample, example.span, "this example expects nothing");
        let help = "say what must be so, with `legal`, `refused`, `only`, `then`, `to_act` or `result`";
        checker.problems.push(problem.help(help));
    }
    (checker.checks, checker.problems)
}

/// The words of a position, and the measures as they stand since the example began.
fn checkable_words(position: &Position) -> Vec<PositionWord> {
    let measures = position.game().rulebook().measures.iter().zip(&position.tally().measures);
    let measures = measures.map(|(name, value)| PositionWord {
        key: name.clone(),
        value: value.to_string(),
        is_implied: true,
    });
    position.words().into_iter().chain(measures).collect()
}

struct ExpectationChecker<'a> {
    position: &'a Position,
    legal: Vec<Action>,
    checks: Vec<CheckedExpectation>,
    problems: Vec<Diagnostic>,
}

fn failed(span: Span, message: String) -> Diagnostic {
    Diagnostic::error(Code::FailedExample, span, message)
}

impl ExpectationChecker<'_> {
    fn record(
        &mut self,
        expectation: Expectation,
        span: Span,
        problems: impl IntoIterator<Item = Diagnostic>,
    ) {
        let earlier = self.problems.len();
        self.problems.extend(problems);
        self.checks.push(CheckedExpectation { expectation, span, held: self.problems.len() == earlier });
    }

    fn action(&mut self, text: &Text) -> Option<Action> {
        let read = notation::read_action_at(self.position, &text.value);
        read.map_err(|error| self.problems.push(notation_error(text, error))).ok()
    }

    fn player(&mut self, name: &Text) -> Option<Player> {
        let game = self.position.game();
        let names: Vec<_> = game.equipment().each_player().map(|player| game.player_name(player)).collect();
        let found = names.iter().position(|known| known.to_lowercase() == name.value.to_lowercase());
        if found.is_none() {
            let message = format!("`{}` is not a player in this game", name.value);
            let help = format!("the players are {}", names.join(", "));
            self.problems.push(Diagnostic::error(Code::BadExample, name.span, message).help(help));
        }
        found.map(Player::new)
    }

    fn verdict(&mut self, text: &Text, is_legal: bool) {
        let Some(action) = self.action(text) else { return };
        let (expectation, expected) = match is_legal {
            true => (Expectation::Legal(action), "should be legal"),
            false => (Expectation::Refused(action), "should be refused"),
        };
        let is_wrong = self.legal.contains(&action) != is_legal;
        self.record(
            expectation,
            text.span,
            is_wrong.then(|| unexpected_verdict(self.position, action, text.span, expected)),
        );
    }

    fn only(&mut self, texts: &[Text], example: Span) {
        let read: Vec<_> = texts.iter().map(|text| self.action(text)).collect();
        let Some(actions) = read.into_iter().collect::<Option<Vec<_>>>() else { return };
        let span = texts.iter().map(|text| text.span).reduce(Span::to).unwrap_or(example);
        let missing = actions.iter().zip(texts).filter(|(action, _)| !self.legal.contains(action));
        let mut problems: Vec<_> = missing
            .map(|(&action, text)| unexpected_verdict(self.position, action, text.span, "should be legal"))
            .collect();
        let extra: Vec<_> = self.legal.iter().filter(|action| !actions.contains(action)).collect();
        if let Some((first, others)) = extra.split_first() {
            let problem = unexpected_verdict(self.position, **first, span, "is missing from `only`");
            let others: Vec<_> =
                others.iter().map(|&&other| self.position.game().show_action(other)).collect();
            let more = (!others.is_empty()).then(|| format!("also missing: {}", others.join(" ")));
            problems.push(more.into_iter().fold(problem, Diagnostic::help));
        }
        self.record(Expectation::Only(actions), span, problems);
    }

    fn word(&mut self, word: &Text, words: &[PositionWord]) {
        let game = self.position.game();
        let Some((key, value)) = word.value.split_once('=').filter(|(key, _)| !key.is_empty()) else {
            let message = format!("`{}` should be a name, a `=` and a value", word.value);
            let help = "put no spaces around `=` or after a comma";
            return self.problems.push(Diagnostic::error(Code::BadExample, word.span, message).help(help));
        };
        let geometry = &game.equipment().geometry;
        let cell = geometry.named(key).or_else(|| geometry.named(&key.to_lowercase()));
        let key = cell.map_or(key, |cell| game.cell_name(cell));
        let actual = match words.iter().find(|known| known.key == key) {
            Some(known) => known.value.as_str(),
            None if cell.is_some() || key == "dice" => "",
            None => {
                let message = format!("this game has no cell or word `{key}`");
                let problem = Diagnostic::error(Code::BadExample, word.span_of(0..key.len()), message);
                let names = words.iter().map(|known| known.key.as_str());
                let names = names.filter(|name| geometry.named(name).is_none());
                return self.problems.push(problem.suggest(key, names));
            }
        };
        let problem = (members(actual, cell.is_some()) != members(value, cell.is_some())).then(|| {
            failed(
                word.span,
                format!("the position should have `{key}={value}`, but it has `{key}={actual}`"),
            )
        });
        self.record(Expectation::Word { key: key.into(), value: value.into() }, word.span, problem);
    }

    fn actor(&mut self, name: &Text) {
        let Some(player) = self.player(name) else { return };
        let instead = match self.position.to_act() {
            Some(other) if other == player => None,
            Some(other) => Some(format!("{} is", self.position.game().player_name(other))),
            None => Some("the game is over".into()),
        };
        let problem =
            instead.map(|it| failed(name.span, format!("{} should be to act, but {it}", name.value)));
        self.record(Expectation::ToAct(player), name.span, problem);
    }

    fn place(&mut self, text: &Text) -> Option<u8> {
        let place = text.value.parse().ok().filter(|&place| place > 0);
        if place.is_none() {
            let problem =
                Diagnostic::error(Code::BadExample, text.span, format!("`{}` is not a place", text.value));
            self.problems
                .push(problem.help("the winner's place is 1, the next is 2, and a draw is 1 for both"));
        }
        place
    }

    fn result(&mut self, result: &OrderedMap<Text>) {
        let spans = result.iter().map(|(name, place)| name.span.to(place.span));
        let Some(span) = spans.reduce(Span::to) else { return };
        let read: Vec<_> =
            result.iter().map(|(name, place)| self.player(name).zip(self.place(place))).collect();
        let Some(expected) = read.into_iter().collect::<Option<Vec<_>>>() else { return };
        let message = match self.position.result() {
            Some(places) if expected.iter().all(|&(player, place)| places[player.index()] == place) => None,
            Some(places) => {
                let name = |player| self.position.game().player_name(player);
                let each: Vec<_> = Player::first_n(places.len())
                    .zip(places)
                    .map(|(who, place)| format!("{}: {place}", name(who)))
                    .collect();
                Some(format!("the game ends with other places: `{{{}}}`", each.join(", ")))
            }
            None => Some("the game should be over, but it goes on".into()),
        };
        self.record(Expectation::Result(expected), span, message.map(|message| failed(span, message)));
    }
}

/// A value with no regard to case, or to the order of a list. A stack keeps its order.
fn members(value: &str, is_stack: bool) -> Vec<String> {
    let listed = value.split(if is_stack { '/' } else { ',' }).flat_map(written_out);
    let mut members: Vec<_> =
        listed.filter(|it| !["", "nothing"].contains(it)).map(str::to_lowercase).collect();
    if !is_stack {
        members.sort();
    }
    members
}

/// `3*red.pawn` as three items. A count that no game can reach is left as it is written.
fn written_out(item: &str) -> impl Iterator<Item = &str> {
    let counted = item.split_once('*').and_then(|(count, piece)| Some((piece, count.parse().ok()?)));
    let (item, count) =
        counted.filter(|&(_, count)| count <= interpreter::limits::CELLS).unwrap_or((item, 1));
    std::iter::repeat_n(item, count)
}
