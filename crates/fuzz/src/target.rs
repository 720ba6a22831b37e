use fastrand::Rng;
use interpreter::Game;
use saved::SavedGame;
use shelf::{Loaded, Problems, SHIPPED};

use crate::damage::mutate;
use crate::games::{GAMES, load_in_place_of, wander};
use crate::{Complaint, laws, pick, play};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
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

impl Target {
    pub fn input(self, seed: u64) -> Result<Input, Complaint> {
        let rng = &mut Rng::with_seed(seed);
        let (game, text) = match self {
            Target::File => {
                let ((name, text), (_, donor)) = (pick(rng, SHIPPED), pick(rng, SHIPPED));
                ((*name).to_owned(), mutate(text, donor, rng))
            }
            Target::Law => {
                let text = laws::game(rng);
                ("random".into(), if rng.u8(..8) == 0 { mutate(&text, &laws::game(rng), rng) } else { text })
            }
            Target::Saved => {
                let (loaded, game) = pick(rng, &GAMES);
                let start = game.start().map_err(|fault| fault.to_string())?;
                let mut saved = SavedGame::new(loaded.clone(), wander(&start, rng));
                saved.seed = Some(seed);
                saved.start.playout().play_out_noting(rng, 6, &mut saved.actions).ok();
                // The rules are most of the text, and have a target of their own.
                let text = saved.to_text();
                let (head, rules) =
                    text.split_at(text.find("\nrules:").filter(|_| rng.bool()).unwrap_or(text.len()));
                ("saved".into(), mutate(head, head, rng) + rules)
            }
            Target::Position | Target::Action => {
                let (_, game) = pick(rng, &GAMES);
                (game.rulebook().ruleset.name.clone(), self.typed(game, rng)?)
            }
        };
        Ok(Input { game, text })
    }

    /// A damaged position or action.
    fn typed(self, game: &Game, rng: &mut Rng) -> Result<String, Complaint> {
        let start = game.start().map_err(|fault| fault.to_string())?;
        let (position, other) = (wander(&start, rng), wander(&start, rng));
        let words: Vec<_> = other.words().iter().map(|word| format!("{}={}", word.key, word.value)).collect();
        Ok(match (self, rng.choice(position.legal())) {
            (Target::Action, Some(action)) if rng.bool() => {
                mutate(&game.show_action(action), &words.join(" "), rng)
            }
            (Target::Action, action) => {
                let text = action.map_or("pass".into(), |action| game.show_action(action));
                if rng.bool() { mutate(&text, ACTIONS, rng) } else { text }
            }
            _ if game.rulebook().ruleset.equipment.fen.is_some() && rng.bool() => mutate(FEN, FEN, rng),
            _ => mutate(&position.to_string(), &words.join(" "), rng),
        })
    }

    /// Whether the input is accepted.
    pub fn examine(self, Input { game, text }: &Input, seed: u64) -> Result<bool, Complaint> {
        let rng = &mut Rng::with_seed(!seed);
        let shipped = || GAMES.iter().find(|(loaded, _)| loaded.rulebook.ruleset.name == *game);
        match (self, shipped()) {
            (Target::Position, Some((_, game))) => play::read_position(game, text, rng),
            (Target::Action, Some((_, game))) => {
                play::read_action(&game.start().map_err(|fault| fault.to_string())?, text)
            }
            (Target::Saved, _) => saved_game(text, rng),
            _ => rules(load_in_place_of(game, text), if self == Target::Law { 30 } else { 8 }, rng),
        }
    }
}

fn rules(loaded: Result<Loaded, Problems>, actions: usize, rng: &mut Rng) -> Result<bool, Complaint> {
    let start = loaded.and_then(|loaded| {
        loaded.game(&[])?.start().map_err(|fault| loaded.problems(vec![*fault.diagnostic]))
    });
    let start = match start {
        Ok(start) => start,
        Err(problems) => return refused(&problems),
    };
    play::play_on(start.clone(), actions, rng)?;
    for target in [Target::Position, Target::Position, Target::Action, Target::Action] {
        let text = target.typed(start.game(), rng)?;
        let read = match target {
            Target::Position => play::read_position(start.game(), &text, rng),
            _ => play::read_action(&wander(&start, rng), &text),
        };
        read.map_err(|complaint| format!("{complaint}\ntyped as {text:?}"))?;
    }
    Ok(true)
}

fn saved_game(text: &str, rng: &mut Rng) -> Result<bool, Complaint> {
    let saved = match SavedGame::read("game.saved", text.as_bytes()) {
        Ok(saved) => saved,
        Err(problems) => return refused(&problems),
    };
    let again = SavedGame::read("again.saved", saved.to_text().as_bytes())
        .map_err(|problems| format!("a game that was saved again is refused\n{problems}"))?;
    if again.to_text() != saved.to_text() || again.position().to_string() != saved.position().to_string() {
        return Err("a game that was saved again reads back as another".into());
    }
    play::play_on(saved.position(), 2, rng).map(|()| true)
}

fn refused(problems: &Problems) -> Result<bool, Complaint> {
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
