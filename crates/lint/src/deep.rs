//! Plays the game, to find what the static checks cannot.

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
use notation::Diagnose;
use serde::Serialize;

use crate::DeepOptions;
use crate::checks::ends_game;
use crate::context::LintContext;
use crate::sweep::OptionDomains;
use crate::wording::counted;
use command::ReproCommand;
use idle::IdleClauses;
use search::{Counterexample, DeepSearch, Defect};

/// How many choices of options share the budget. A game with many options gets a few times more.
const VARIATIONS: usize = 24;

/// How much of a game was played.
#[derive(Clone, Debug, Default, Serialize)]
pub struct DeepStats {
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

impl fmt::Display for DeepStats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.exhausted == self.variations {
            true => write!(f, "visited every position that can be reached")?,
            false => write!(f, "played {} at random", counted(self.games, "game"))?,
        }
        if self.variations > 1 {
            write!(f, ", under {} choices of options", self.variations)?;
        }
        if self.unfinished > 0 {
            let (count, length) = (self.unfinished, search::MAX_GAME_ACTIONS);
            write!(
                f,
                "; {count} had not ended after {length} actions, which does not prove that they cannot"
            )?;
        }
        Ok(())
    }
}

/// `game` is how the user would name it. `known` is what the static checks have found.
pub(crate) fn run(
    context: &LintContext,
    first_options: &[i32],
    game: &str,
    overlays: &[String],
    deep: DeepOptions,
    known: &[Diagnostic],
) -> (Vec<Diagnostic>, DeepStats) {
    let played = DeepStats { seed: deep.seed, ..DeepStats::default() };
    let mut search = DeepSearch {
        rng: Rng::with_seed(deep.seed),
        idle: IdleClauses::new(context, known),
        counterexamples: Vec::new(),
        played,
    };
    let games = variations(context, first_options);
    for (index, game) in games.iter().enumerate() {
        // The default options get a third of the budget, as they are what most people play.
        let shares = if games.len() == 1 {
            1
        } else if index == 0 {
            3
        } else {
            (games.len() as u64 - 1) * 3 / 2
        };
        search.play(game, deep.budget / shares);
    }
    // An accepted defect may be too rare for random play, so also search from its paragraph's examples.
    let accepts =
        |result: &&examples::ExampleResult| !context.examples().paragraph(result).accepts.is_empty();
    for start in
        context.examples().results.iter().filter(accepts).filter_map(|it| it.playthrough.before.as_ref())
    {
        search.play_on_from(start, deep.budget / 10);
    }
    let DeepSearch { idle, mut counterexamples, played, .. } = search;
    let cannot_end = known.iter().any(|found| found.code == Code::CannotEnd);
    counterexamples
        .retain(|counterexample| !cannot_end || matches!(counterexample.defect, Defect::RuntimeError(_)));
    // A defect cuts games short, so a sound clause could then look idle.
    let mut found =
        if counterexamples.is_empty() || context.rules.paragraphs.iter().any(|it| !it.accepts.is_empty()) {
            idle.warnings(context)
        } else {
            Vec::new()
        };
    for counterexample in counterexamples {
        let counterexample = shorten::shorten(counterexample, deep.budget / 4);
        found.push(
            ReproCommand { game, overlays }.attach(describe(context, &counterexample), &counterexample),
        );
    }
    (found, played)
}

/// `first_options` are known to meet the requirements, which the defaults need not.
fn variations(context: &LintContext, first_options: &[i32]) -> Vec<Game> {
    let options: Vec<_> = (0..context.book.options.len()).collect();
    let combinations =
        OptionDomains::new(context.book, &context.request.settings).combine(&options, VARIATIONS);
    let games = combinations
        .list
        .iter()
        .map(|values| Game::with_values(context.loaded.rulebook.clone(), values, None));
    let games: Vec<_> = games.take(4 * VARIATIONS).flatten().collect();
    if games.is_empty() {
        Game::with_values(context.loaded.rulebook.clone(), first_options, None).into_iter().collect()
    } else {
        games
    }
}

fn describe(context: &LintContext, counterexample: &Counterexample) -> Diagnostic {
    let states = match &counterexample.defect {
        Defect::RuntimeError(error) if error.clauses.is_empty() => {
            let (span, whole) = (context.anchor(), error.diagnostic());
            return Diagnostic { span: Some(span), ..whole }
                .label(span, "a rule is missing somewhere in this file");
        }
        Defect::RuntimeError(error) => return error.diagnostic(),
        Defect::Trap { states } => *states,
    };
    let ending = context.own_clauses().find(|clause| ends_game(&clause.law)).map(|clause| clause.span);
    Diagnostic::warning(
        Code::NeverEnds,
        ending.unwrap_or(context.anchor()),
        "play can reach a position from which the game never ends",
    )
    .help(format!(
        "whatever is thrown or chosen from there, play stays among {}; each was tried",
        counted(states, "position")
    ))
    .help("say what happens then, with a clause such as `draw when …`")
}
