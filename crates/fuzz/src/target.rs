use fastrand::Rng;
use interpreter::{CompileOptions, Game, Pass};
use loader::{Loaded, Problems, SHIPPED};
use notation::{Diagnose, Notation, PositionText};
use session::Session;

use crate::games::{GAMES, load_in_place_of, random_position};
use crate::mutation::mutate;
use crate::{FailureMessage, laws, pick, play};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FuzzTarget {
    /// A shipped rule file, damaged
    File,
    /// A game with a random law
    Law,
    Position,
    Action,
    /// A saved game, damaged
    Saved,
}

#[derive(Clone, Debug)]
pub struct Input {
    /// The shipped file that the text replaces, or the game to which it belongs.
    pub game: String,
    pub text: String,
}

const FEN: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3 0 1";
const ACTIONS: &str = "roll:6 roll:3+5 e7-e8=queen e7e8q g1-off pawn@t0 remove:c3 pass E1xE2 6";

impl FuzzTarget {
    pub fn input(self, seed: u64) -> Result<Input, FailureMessage> {
        let rng = &mut Rng::with_seed(seed);
        let (game, text) = match self {
            FuzzTarget::File => {
                let ((name, text), (_, donor)) = (pick(rng, SHIPPED), pick(rng, SHIPPED));
                ((*name).to_owned(), mutate(text, donor, rng))
            }
            FuzzTarget::Law => {
                let text = laws::game(rng);
                ("random".into(), if rng.u8(..8) == 0 { mutate(&text, &laws::game(rng), rng) } else { text })
            }
            FuzzTarget::Saved => {
                let (loaded, game) = pick(rng, &GAMES);
                let start = game.start().map_err(|error| error.message())?;
                let (mut session, mut line) =
                    (Session::new(loaded.clone(), random_position(&start, rng)), Vec::new());
                session.seed = Some(seed);
                session.start().playout().play_out_noting(rng, 6, &mut line).ok();
                line.into_iter().try_for_each(|action| session.play(action).map(drop)).ok();
                // The rules are most of the text, and have a target of their own.
                let text = session.to_saved();
                let (head, rules) =
                    text.split_at(text.find("\nrules:").filter(|_| rng.bool()).unwrap_or(text.len()));
                ("saved".into(), mutate(head, head, rng) + rules)
            }
            FuzzTarget::Position | FuzzTarget::Action => {
                let (_, game) = pick(rng, &GAMES);
                (game.rulebook().ruleset.name.clone(), self.mutated_text(game, rng)?)
            }
        };
        Ok(Input { game, text })
    }

    /// A damaged position or action.
    fn mutated_text(self, game: &Game, rng: &mut Rng) -> Result<String, FailureMessage> {
        let start = game.start().map_err(|error| error.message())?;
        let (position, other) = (random_position(&start, rng), random_position(&start, rng));
        let words: Vec<_> = other.words().iter().map(|word| format!("{}={}", word.key, word.value)).collect();
        Ok(match (self, rng.choice(position.legal())) {
            (FuzzTarget::Action, Some(action)) if rng.bool() => {
                mutate(&game.show_action(action), &words.join(" "), rng)
            }
            (FuzzTarget::Action, action) => {
                let text = action.map_or("pass".into(), |action| game.show_action(action));
                if rng.bool() { mutate(&text, ACTIONS, rng) } else { text }
            }
            _ if game.rulebook().ruleset.equipment.fen.is_some() && rng.bool() => mutate(FEN, FEN, rng),
            _ => mutate(&position.text(), &words.join(" "), rng),
        })
    }

    /// Whether the input is accepted.
    pub fn check(self, Input { game, text }: &Input, seed: u64) -> Result<bool, FailureMessage> {
        let rng = &mut Rng::with_seed(!seed);
        let shipped = || GAMES.iter().find(|(loaded, _)| loaded.rulebook.ruleset.name == *game);
        match (self, shipped()) {
            (FuzzTarget::Position, Some((_, game))) => play::read_position(game, text, rng),
            (FuzzTarget::Action, Some((_, game))) => {
                play::read_action(&game.start().map_err(|error| error.message())?, text)
            }
            (FuzzTarget::Saved, _) => saved_game(text, rng),
            _ => rules(load_in_place_of(game, text), if self == FuzzTarget::Law { 30 } else { 8 }, rng),
        }
    }
}

fn rules(loaded: Result<Loaded, Problems>, actions: usize, rng: &mut Rng) -> Result<bool, FailureMessage> {
    let start = loaded.and_then(|loaded| loaded.game(&[])?.start().map_err(|error| loaded.diagnose(&error)));
    let start = match start {
        Ok(start) => start,
        Err(problems) => return check_refusal(&problems),
    };
    play::compare_backends(start.clone(), actions, rng)?;
    let options = CompileOptions {
        passes: Pass::ALL.into_iter().filter(|_| rng.bool()).collect(),
        is_profiled: rng.bool(),
    };
    let other = start.game().recompiled(&options).start().map_err(|error| error.message())?;
    play::compare_backends(other, actions, rng).map_err(|message| format!("{message}\nwith {options:?}"))?;
    for target in [FuzzTarget::Position, FuzzTarget::Position, FuzzTarget::Action, FuzzTarget::Action] {
        let text = target.mutated_text(start.game(), rng)?;
        let read = match target {
            FuzzTarget::Position => play::read_position(start.game(), &text, rng),
            _ => play::read_action(&random_position(&start, rng), &text),
        };
        read.map_err(|message| format!("{message}\ntyped as {text:?}"))?;
    }
    Ok(true)
}

fn saved_game(text: &str, rng: &mut Rng) -> Result<bool, FailureMessage> {
    let saved = match Session::from_saved("game.saved", text.as_bytes()) {
        Ok(saved) => saved,
        Err(problems) => return check_refusal(&problems),
    };
    let again = Session::from_saved("again.saved", saved.to_saved().as_bytes())
        .map_err(|problems| format!("a game that was saved again is refused\n{problems}"))?;
    if again.to_saved() != saved.to_saved() || again.position().text() != saved.position().text() {
        return Err("a game that was saved again reads back as another".into());
    }
    play::compare_backends(saved.position().clone(), 2, rng).map(|()| true)
}

fn check_refusal(problems: &Problems) -> Result<bool, FailureMessage> {
    let shown = problems.render(false);
    let mut spans = problems.diagnostics.iter().filter_map(|problem| problem.span);
    let is_inside = |span: diagnostics::Span| {
        problems
            .sources
            .get(span.file)
            .is_some_and(|file| span.start <= span.end && span.start as usize <= file.text.len())
    };
    if shown.is_empty() || shown.contains(|c: char| c.is_control() && c != '\n') || !spans.all(is_inside) {
        return Err(format!("a refusal is empty, or has a wrong place or a control character\n{shown:?}"));
    }
    Ok(false)
}
