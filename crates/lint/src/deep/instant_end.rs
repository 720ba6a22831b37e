//! A game that is won with a player's first action, or that mostly ends in its first round.

use diagnostics::{Code, Diagnostic};
use interpreter::{Action, Game, Playout, Rng, Stage, TraceEvent};
use rules_ir::{Order, Verb};

use super::command::Line;
use crate::context::LintContext;

const GAMES: usize = 20;
/// Enough for the throws that it takes to enter a piece.
const MAX_ACTIONS: u32 = 200;
/// The first actions after which the second player is given a try.
const OPENINGS: usize = 12;

pub(super) fn check(context: &LintContext, game: &Game, rng: &mut Rng) -> Option<(Diagnostic, Line)> {
    // Reading has found a game that is over from the start.
    let start = game.start().ok().filter(|start| start.stage() != Stage::Over)?;
    if !context.offers().any(|it| Verb::Play.covers(it.verb)) || game.equipment().players.len() < 2 {
        return None;
    }
    let playout = start.playout();
    let (message, actions) = forced_win(&playout, rng)
        .map(|line| ("by this clause a player wins with their very first action", line))
        .or_else(|| Some(("by this clause most games end in the first round", short_game(&playout, rng)?)))?;
    let end = actions.iter().try_fold(start, |position, &action| position.after(action).ok())?;
    let is_ending = |event| {
        matches!(
            event,
            TraceEvent::Ranked | TraceEvent::Ordered(Order::Win | Order::Lose | Order::Draw | Order::Finish)
        )
    };
    let span = context.book.clauses[end.trace().iter().rfind(|it| is_ending(it.event))?.clause].span;
    let warning = Diagnostic::warning(Code::InstantEnd, span, message)
        .help("its condition may hold from the start: `every` and `no` hold where there are none, and a bare zone is the player's own");
    context.owns(span).then(|| (warning, Line { game: game.clone(), from: None, actions }))
}

fn after(playout: &Playout, action: Action) -> Option<Playout> {
    let mut next = playout.clone();
    next.play(action).ok().map(|()| next)
}

fn choices(playout: &Playout) -> Vec<Action> {
    let mut actions = Vec::new();
    if playout.stage() == Stage::Choose {
        playout.legal(&mut actions);
    }
    actions.sort_unstable();
    actions
}

fn winning_action(playout: &Playout) -> Option<Action> {
    let (player, mut next) = (playout.to_act()?, playout.clone());
    choices(playout).into_iter().find(|&action| {
        next.reset(playout);
        next.play(action).is_ok()
            && next.places()[player.index()] == 1
            && next.places().iter().any(|&place| place != 1)
    })
}

/// A win by the first action, or by the reply to whichever it is.
fn forced_win(start: &Playout, rng: &mut Rng) -> Option<Vec<Action>> {
    winning_action(start).map(|action| vec![action]).or_else(|| {
        let mut openings = choices(start);
        rng.shuffle(&mut openings);
        let reply = |&first: &Action| Some(vec![first, winning_action(&after(start, first)?)?]);
        openings.iter().take(OPENINGS).map(reply).collect::<Option<Vec<_>>>()?.into_iter().next()
    })
}

fn short_game(start: &Playout, rng: &mut Rng) -> Option<Vec<Action>> {
    let players = start.game().equipment().players.len() as u32;
    let play = |_| {
        let (mut playout, mut line) = (start.clone(), Vec::new());
        playout.play_out_noting(rng, MAX_ACTIONS, &mut line).ok()?;
        (playout.stage() == Stage::Over && playout.tally().choices <= players).then_some(line)
    };
    let short: Vec<_> = (0..GAMES).filter_map(play).collect();
    (2 * short.len() > GAMES).then(|| short.into_iter().min_by_key(Vec::len))?
}
