//! What the page tells a player: no notation, no ids, no law, and in Slovak no English.

use std::collections::BTreeSet;

use interpreter::{Action, Cell, Chosen, Detail, Game, Kind, Position, Rng};
use loader::{Loaded, SHIPPED, Shipped};
use notation::Notation;
use render::{Language, Words};

use super::load;
use crate::support::game;

/// A game is played until so many legal actions have been met, and every `STRIDE`th position is asked about.
const LEGAL_ACTIONS: usize = 400;
const STRIDE: usize = 11;

/// The words of the English messages and of the files' names that are Slovak too.
const ALSO_SLOVAK: &[&str] = &[
    "a", "by", "do", "had", "i", "most", "no", "o", "on", "s", "so", "to", "go", "komi", "leopard", "tiger",
    "zebra",
];

fn plain(game: &Game, language: Language) -> Words {
    Words::new(game, language).in_plain_words()
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

/// Each shipped game, and each house rule on the first game that it fits.
fn shipped() -> impl Iterator<Item = (&'static str, Loaded, Game)> {
    SHIPPED.iter().filter_map(|&(name, text)| {
        let load = |name: &str, overlays: &[String]| {
            let loaded = Loaded::new(&Shipped, name, overlays).ok()?;
            loaded.game(&[]).ok().map(|game| (loaded, game))
        };
        let hosts = ["clovece", "clovece-classic", "animal-chess"];
        let found = match text.contains("\noverlay:") {
            true => hosts.iter().find_map(|host| load(host, &[name.into()])),
            false => load(name, &[]),
        };
        assert!(found.is_some() || text.contains("\nbase: true"), "{name}");
        found.map(|(loaded, game)| (name, loaded, game))
    })
}

/// All that is said of the rules and the equipment.
fn said_of_rules(words: &Words) -> Vec<String> {
    let (book, mut said) = (words.game.rulebook(), vec![words.title()]);
    said.extend((0..book.ruleset.paragraphs.len()).flat_map(|index| words.quote(index, true)));
    for option in &book.options {
        said.extend(words.option_text(option));
        said.extend(option.listed().iter().map(|&(_, value)| words.option_value(option, value)));
    }
    let cells = || words.game.equipment().geometry.cells().into_iter();
    let names: Vec<_> = cells().map(|cell| words.cell(cell)).collect();
    assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{names:?}");
    said.extend(names.into_iter().chain(cells().map(|cell| words.cell_label(cell))));
    said.extend(pictures::legend(words).into_iter().map(|item| item.text));
    said.extend(Kind::first_n(book.kinds.len()).map(|kind| words.kind(kind)));
    said
}

/// Mostly refused, and for many reasons.
fn tries(position: &Position, rng: &mut Rng) -> Vec<Action> {
    let game = position.game();
    let cells: Vec<Cell> = game.equipment().geometry.cells().into_iter().collect();
    let standing = position.stacks().into_iter().map(|(cell, _)| cell).collect::<Vec<_>>();
    let [empty, to] = [(); 2].map(|()| *rng.choice(&cells).unwrap());
    let (from, kind) =
        (rng.choice(standing).unwrap_or(empty), Kind::new(rng.usize(..game.rulebook().kinds.len())));
    let step = |from, to| Action::Move { from, to, promotion: None, detail: Detail::default() };
    let mut tries = vec![step(from, to), step(empty, to), Action::Place { kind, to }, Action::Pass];
    tries.extend([Action::BearOff { from }, Action::Remove { cell: from }, Action::Choose(Chosen::Cell(to))]);
    let colour = game.equipment().side(position.turn()).colours[0];
    tries.extend(game.equipment().route(colour).first().map(|&to| Action::Place { kind, to }));
    tries.extend(game.equipment().dice.as_ref().map(|_| Action::Roll(0)));
    tries.extend(rng.choice(position.legal()));
    tries
}

/// All that is said in one random game.
fn said_in_play(words: &Words, loaded: &Loaded) -> Vec<String> {
    let (mut position, mut rng, mut said) = (words.game.start().unwrap(), Rng::with_seed(14), Vec::new());
    let layout = layout::Layout::new(words.game.rules());
    let mut met = 0;
    for played in 0.. {
        said.push(words.status(&position));
        said.extend(words.narrate(&position).iter().map(|event| words.tell(event)));
        let legal = position.legal();
        if played % STRIDE == 0 {
            let named: BTreeSet<_> = legal.iter().map(|&action| words.action(&position, action)).collect();
            assert_eq!(named.len(), legal.len(), "{named:?}");
            said.extend(
                named.into_iter().chain(legal.iter().filter_map(|&action| words.action_note(action))),
            );
            said.extend(words.scores(&position).into_iter().map(|score| score.label));
            said.extend(render::stores(&position, &layout).iter().map(|(store, _)| words.store(store)));
            for action in tries(&position, &mut rng) {
                said.extend(words.explain(&position, action, &loaded.sources).sentences);
                said.extend([words.action(&position, action), words.actions(&[action])]);
            }
        }
        met += legal.len();
        let Some(action) = rng.choice(legal).filter(|_| met < LEGAL_ACTIONS) else { break };
        position = position.after(action).unwrap();
    }
    said
}

/// The names that a file gives, and the cells that are not known by their coordinates.
fn ids(game: &Game) -> BTreeSet<String> {
    let (book, geometry) = (game.rulebook(), &game.equipment().geometry);
    let cells = geometry.tracks().iter().flat_map(|track| &track.cells).map(|&cell| game.cell_name(cell));
    let names = (book.ruleset.paragraphs.iter().map(|it| &it.name.value))
        .chain(book.kinds.iter().map(|it| &it.name))
        .chain(book.equipment.zones.iter().map(|it| &it.name))
        .chain(book.variables.iter().map(|it| &it.name))
        .chain(book.options.iter().flat_map(|it| it.listed().iter().map(|(word, _)| word).chain([&it.name])))
        .chain(book.colours.iter().chain(&book.equipment.choices).chain(&book.equipment.reserves));
    cells.chain(names.map(String::as_str)).flat_map(words_in).collect()
}

#[test]
fn slovak_play_shows_no_notation_no_ids_and_no_english() {
    let messages = i18n::LOCALES[0].1.lines();
    let english: BTreeSet<_> = messages.filter(|line| !line.starts_with('#')).flat_map(words_in).collect();
    let mut faults = BTreeSet::new();
    for (name, loaded, game) in crate::support::cases(shipped()) {
        let (words, ids) = (plain(&game, Language::Slovak), ids(&game));
        let said =
            BTreeSet::from_iter(said_of_rules(&words).into_iter().chain(said_in_play(&words, &loaded)));
        for text in said {
            let is_foreign = |word: &String| {
                (english.contains(word) || ids.contains(word) || word == "true")
                    && word.contains(char::is_alphabetic)
                    && !ALSO_SLOVAK.contains(&word.as_str())
            };
            let has_notation = text.split(' ').any(|word| {
                word.contains(['@', '`', '_', '{', '='])
                    || game.read_action(word).is_ok_and(|it| matches!(it, Action::Move { .. }))
            });
            let fault = words_in(&text).find(is_foreign).or(has_notation.then(|| "notation".into()));
            faults.extend(fault.map(|fault| format!("{name}: {fault} in: {text}")));
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn cells_actions_and_refusals_read_as_a_player_would_say_them() {
    let cases = [
        (
            "clovece",
            "turn=red t3=red.pawn t20=red.pawn t37=red.pawn throw=4",
            "t3-t9 pawn@t0 t5-t9 red2-red3",
        ),
        ("clovece players=2", "turn=red t3=red.pawn t25=green.pawn throw=6", "pawn@t10"),
        ("clovece shortcut", "turn=red t4=red.pawn throw=1", "c1-t14"),
        ("ludo", "turn=red red3=red.pawn throw=3", "t13-t16"),
        ("backgammon", "turn=white p3=white.man p5=white.man p20=black.man throw=2+5", "p5-p1"),
        ("chess", "7k/P7/8/8/8/8/8/K7 w - - 0 1", "a7-a8"),
    ];
    let mut shown = String::new();
    for (choice, position, tried) in cases {
        let (game, name) = (game(choice), choice.split(' ').next().unwrap());
        let (position, loaded) =
            (game.read_position(position).unwrap(), Loaded::new(&Shipped, name, &[]).unwrap());
        let both = [Language::English, Language::Slovak].map(|language| plain(&game, language));
        let mut show = |key: &str, say: &dyn Fn(&Words) -> String| {
            shown += &format!("{key}: {} | {}\n", say(&both[0]), say(&both[1]));
        };
        for action in position.legal() {
            show(&game.show_action(action), &|words| words.action(&position, action));
        }
        for text in tried.split(' ') {
            let action = game.read_action(text).unwrap();
            show(text, &|words| words.explain(&position, action, &loaded.sources).sentences.join(" "));
            if let Action::Move { from: cell, .. } | Action::Place { to: cell, .. } = action {
                show(game.cell_name(cell), &|words| words.cell(cell));
            }
        }
        shown += "\n";
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn a_name_with_no_word_in_the_language_is_the_english_word_or_else_itself() {
    let text = "format: 1
equipment:
  colours: [red, sky_blue]
  tracks: {main_road: {cells: 8, prefix: m, loop: true}, safe: {cells: 2, each_colour: true}}
  zones: {gate: {red: m1, sky_blue: m5}}
  route: [main_road from gate, safe]
  pieces: {p: {count: 1}}
words: {safe: {en: harbour}}
rules: [{name: moving, text: Step., law: allow pass}]";
    let game = load(text).game(&[]).unwrap();
    let cells = |code: &str| {
        let words = plain(&game, code.parse().unwrap());
        ["m3", "m5", "red2"].map(|name| words.cell(game.equipment().geometry.named(name).unwrap()))
    };
    assert_eq!(cells("sk"), ["main road, políčko 3", "štart (sky blue)", "harbour (červený), políčko 2"]);
    assert_eq!(cells("de"), ["main road, cell 3", "sky blue start", "red harbour, cell 2"]);
}
