//! Plays the game, to find what reading cannot.

mod command;
mod explore;
mod idle;
mod search;
mod shorten;
#[cfg(test)]
mod tests;

use std::fmt;

use diagnostics::{Code, Diagnostic};
use interpreter::{Game, Rng};
use serde::Serialize;

use crate::Deep;
use crate::checks::ends_game;
use crate::subject::Subject;
use crate::sweep::Choices;
use crate::wording::counted;
use command::Command;
use idle::Idle;
use search::{Flaw, Hole, Search};

/// How many choices of options share the budget. A game with many options gets a few times more.
const VARIATIONS: usize = 24;

/// How much of a game was played.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Played {
    pub seed: u64,
    /// The choices of options under which it was played.
    pub variations: usize,
    /// Those of them under which every state that can be reached was visited.
    pub exhausted: usize,
    pub games: u64,
    pub actions: u64,
    /// Games that went on and on, with no proof that they could not have ended.
    pub unfinished: u64,
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.exhausted == self.variations {
            true => write!(f, "visited every position that can be reached")?,
            false => write!(f, "played {} at random", counted(self.games, "game"))?,
        }
        if self.variations > 1 {
            write!(f, ", under {} choices of options", self.variations)?;
        }
        if self.unfinished > 0 {
            let (count, length) = (self.unfinished, search::LONGEST_GAME);
            write!(
                f,
                "; {count} had not ended after {length} actions, which does not prove that they cannot"
            )?;
        }
        Ok(())
    }
}

/// `game` is how the user would name it. `known` is what reading has found.
pub(crate) fn run(
    subject: &Subject,
    first_options: &[i32],
    game: &str,
    overlays: &[String],
    deep: Deep,
    known: &[Diagnostic],
) -> (Vec<Diagnostic>, Played) {
    let played = Played { seed: deep.seed, ..Played::default() };
    let mut search =
        Search { rng: Rng::with_seed(deep.seed), idle: Idle::new(subject, known), holes: Vec::new(), played };
    let games = variations(subject, first_options);
    for (index, game) in games.iter().enumerate() {
        // The usual options get a third of the budget, as they are what most people play.
        let shares = if games.len() == 1 {
            1
        } else if index == 0 {
            3
        } else {
            (games.len() as u64 - 1) * 3 / 2
        };
        search.play(game, deep.budget / shares);
    }
    // A hole that is known may be too rare for chance, so its paragraph's examples lead the way.
    let accepts = |outcome: &&examples::Outcome| !subject.examples().paragraph(outcome).accepts.is_empty();
    for scene in subject.examples().outcomes.iter().filter(accepts).filter_map(|it| it.trial.before.as_ref())
    {
        search.play_on_from(scene, deep.budget / 10);
    }
    let Search { idle, mut holes, played, .. } = search;
    let never_can = known.iter().any(|found| found.code == Code::CannotEnd);
    holes.retain(|hole| !never_can || matches!(hole.flaw, Flaw::Fault(_)));
    // Where play breaks off, clauses stay idle through no fault of their own.
    let mut found = if holes.is_empty() || subject.rules.paragraphs.iter().any(|it| !it.accepts.is_empty()) {
        idle.warnings(subject)
    } else {
        Vec::new()
    };
    for hole in holes {
        let hole = shorten::shorten(hole, deep.budget / 4);
        found.push(Command { game, overlays }.attach(describe(subject, &hole), &hole));
    }
    (found, played)
}

/// `first_options` are known to meet the requirements, which the defaults need not.
fn variations(subject: &Subject, first_options: &[i32]) -> Vec<Game> {
    let options: Vec<_> = (0..subject.book.options.len()).collect();
    let combinations = Choices::new(subject.book, &subject.request.settings).combine(&options, VARIATIONS);
    let games = combinations
        .list
        .iter()
        .map(|values| Game::with_values(subject.loaded.rulebook.clone(), values, None));
    let games: Vec<_> = games.take(4 * VARIATIONS).flatten().collect();
    if games.is_empty() {
        Game::with_values(subject.loaded.rulebook.clone(), first_options, None).into_iter().collect()
    } else {
        games
    }
}

fn describe(subject: &Subject, hole: &Hole) -> Diagnostic {
    let states = match &hole.flaw {
        Flaw::Fault(fault) if fault.clauses.is_empty() => {
            let (span, whole) = (subject.anchor(), *fault.diagnostic.clone());
            return Diagnostic { span: Some(span), ..whole }
                .label(span, "a rule is missing somewhere in this file");
        }
        Flaw::Fault(fault) => return *fault.diagnostic.clone(),
        Flaw::Trap { states } => *states,
    };
    let ending = subject.own_clauses().find(|clause| ends_game(&clause.law)).map(|clause| clause.span);
    Diagnostic::warning(
        Code::NeverEnds,
        ending.unwrap_or(subject.anchor()),
        "play can reach a position from which the game never ends",
    )
    .help(format!(
        "whatever is thrown or chosen from there, play stays among {}; each was tried",
        counted(states, "position")
    ))
    .help("say what happens then, with a clause such as `draw when …`")
}
