//! Plays the game, to find what the static checks cannot.

mod command;
mod explore;
mod idle;
mod idle_effect;
mod ignored_prefer;
mod instant_end;
mod landings;
mod late_ending;
mod observed;
mod probe;
mod profile;
mod reason_text;
mod reasons;
mod scramble;
mod search;
mod shorten;
mod skipped_number;
#[cfg(test)]
mod slow_meaning_tests;
#[cfg(test)]
mod tests;
mod turns;

use std::fmt;

use diagnostics::{Code, Diagnostic};
use interpreter::{Game, Rng};
use serde::Serialize;

use crate::DeepOptions;
use crate::checks::ends_game;
use crate::context::LintContext;
use crate::sweep::OptionDomains;
use crate::wording::counted;
use command::ReproCommand;
use observed::ObservedPlay;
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

    game: &str,
    overlays: &[String],
    deep: DeepOptions,
    known: &[Diagnostic],
) -> (Vec<Diagnostic>, DeepStats) {
    let played = DeepStats { seed: deep.seed, ..DeepStats::default() };
    let (games, are_all) = variations(context);
    let Some(first) = games.first() else { return (Vec::new(), played) };
    let mut observed = ObservedPlay::new(context, first, known);
    observed.coverage.is_exhaustive = are_all;
    observe_examples(context, &mut observed);
    let mut search =
        DeepSearch { rng: Rng::with_seed(deep.seed), observed, counterexamples: Vec::new(), played };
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
    let DeepSearch { observed, mut counterexamples, played, mut rng } = search;
    let cannot_end = known.iter().any(|found| matches!(found.code, Code::CannotEnd | Code::NeverEnds));
    counterexamples
        .retain(|counterexample| !cannot_end || matches!(counterexample.defect, Defect::RuntimeError(_)));
    let mut found = observed.findings(context, known);
    if let Some((finding, line)) = instant_end::check(context, first, &mut rng) {
        // A condition that holds from the start has held before each action, too.
        found.retain(|it| it.0.code != Code::LateEnd);
        found.push((finding, Some(line)));
    }
    for counterexample in counterexamples {
        let counterexample = shorten::shorten(counterexample, deep.budget / 4);
        found.push((describe(context, &counterexample), Some(counterexample.line)));
    }
    // Any other fault may be what keeps a sound clause idle.
    let is_about_texts = |code| matches!(code, Code::NoExample | Code::MissingTranslation | Code::StaleText);
    if known.iter().any(|it| !is_about_texts(it.code)) || found.iter().any(|it| it.0.code != Code::IdleClause)
    {
        found.retain(|it| it.0.code != Code::IdleClause);
    }
    let command = ReproCommand { game, overlays };
    let shown = found
        .into_iter()
        .map(|(finding, line)| line.iter().fold(finding, |it, line| command.attach(it, line)));
    (shown.collect(), played)
}

fn observe_examples(context: &LintContext, observed: &mut ObservedPlay) {
    let mut options = None;
    for playthrough in context.examples().results.iter().map(|result| &result.playthrough) {
        let Some(before) = &playthrough.before else { continue };
        if options.replace(before.game().options()) != Some(before.game().options()) {
            observed.prepare(before.game());
        }
        observed.play_example(before, &playthrough.played);
    }
}

/// The choices of options that are played, and whether they are all that there are.
fn variations(context: &LintContext) -> (Vec<Game>, bool) {
    let options: Vec<_> = (0..context.book.options.len()).collect();
    let combinations =
        OptionDomains::new(context.book, &context.request.settings).combine(&options, VARIATIONS);
    let game = |values: &Vec<i32>| Game::with_values(context.loaded.rulebook.clone(), values, None).ok();
    let mut games: Vec<_> = combinations.list.iter().take(4 * VARIATIONS).filter_map(game).collect();
    if games.is_empty() {
        // These are known to meet the requirements, which the defaults need not.
        games.extend(context.layout_options.first().and_then(game));
    }
    (games, combinations.total <= combinations.list.len().min(4 * VARIATIONS) as u64)
}

fn describe(context: &LintContext, counterexample: &Counterexample) -> Diagnostic {
    let states = match &counterexample.defect {
        Defect::RuntimeError(error) => return context.describe(error),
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
