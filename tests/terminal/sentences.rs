use notation::Notation;
use render::{Language, Words};

use super::{RACE, load};
use crate::support::game;

const LANGUAGES: [Language; 2] = [Language::English, Language::Slovak];

#[test]
fn each_refusal_is_put_into_words() {
    let loaded = load(RACE);
    let (game, mut text) = (loaded.game(&[]).unwrap(), String::new());
    let cases = [
        ("turn=red r1=red.runner throw=2", "r1-r3", "allowed"),
        ("turn=red", "r1-r2", "throw-first"),
        ("turn=red r1=red.runner throw=2", "roll:1", "no-throw-due"),
        ("turn=red r1=red.runner throw=2", "r1-r5", "unproposed"),
        ("turn=red r2=red.runner throw=2", "runner@r1", "unproposed"),
        ("turn=red r2=red.runner throw=2", "pass", "unproposed"),
        ("turn=red r1=red.runner throw=2", "r2-r4", "empty-cell"),
        ("turn=red r1=red.runner r2=blue.runner throw=2", "r2-r4", "not-own"),
        ("turn=red r1=red.runner r3=red.runner throw=2", "r1-r3", "forbidden"),
        ("turn=red r2=red.runner r3=red.runner throw=3", "runner@r1", "none-waiting"),
        ("turn=red r1=red.runner r2=red.runner r3=blue.runner throw=2", "r2-r4", "displaced"),
        ("turn=red places=red:1,blue:2", "r2-r4", "game-over"),
    ];
    for (position, action, reason) in cases {
        let (position, action) = (game.read_position(position).unwrap(), game.read_action(action).unwrap());
        for words in LANGUAGES.map(|language| Words::new(&game, language)) {
            let why = words.explain(&position, action, &loaded.sources);
            assert_eq!((why.reason, why.legal), (reason, position.legal().contains(&action)));
            text += &(words.verdict(action, &why) + "\n");
        }
        text += "\n";
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_refusal_looks_behind_names_questions_and_stacks() {
    let said = |game: &str, overlays: &[String], position: &str, action: &str| {
        let loaded = loader::Loaded::new(&loader::Shipped, game, overlays).unwrap();
        let game = loaded.game(&[]).unwrap();
        let (position, action) = (game.read_position(position).unwrap(), game.read_action(action).unwrap());
        Words::new(&game, Language::English).explain(&position, action, &loaded.sources).sentences.join(" ")
    };
    assert_eq!(
        said("clovece", &["enter-on-one".into()], "turn=red t5=red.pawn throw=3", "pawn@t0"),
        "§2 entering allows it only when `(throw is 6) or (throw is 1)`, and that is not so."
    );
    assert_eq!(
        said("animal-chess", &[], "turn=red e1=red.man d8=blue.man reserve=red.horse", "horse@d1"),
        "Such an action is played only when asked for by §11 own-corner."
    );
    assert_eq!(
        said("clovece", &[], "turn=red t5=red.pawn/blue.pawn t9=red.pawn throw=3", "t5-t8"),
        "The blue pawn is on top, and only the top piece of a stack can be played."
    );
}

/// Each event after some actions, as the name of its paragraph and its sentence in both languages.
fn narrated(game: &interpreter::Game, position: &str, actions: &str) -> Vec<String> {
    let actions = actions.split(' ').map(|action| game.read_action(action).unwrap());
    let position =
        actions.fold(game.read_position(position).unwrap(), |at, action| at.after(action).unwrap());
    let [english, slovak] = LANGUAGES.map(|language| Words::new(game, language).narrate(&position));
    let name = |paragraph: usize| &game.rulebook().ruleset.paragraphs[paragraph].name.value;
    let both = english.iter().zip(&slovak);
    both.map(|(english, slovak)| {
        format!("{}: {} {}", name(english.paragraph), english.sentence, slovak.sentence)
    })
    .collect()
}

#[test]
fn what_happens_by_itself_is_told_with_its_paragraph() {
    let race = load(RACE).game(&[]).unwrap();
    assert_eq!(
        narrated(&race, "turn=red", "1"),
        ["moving: Red has no move, and the throw is lost. Červený nemá ťah a hod prepadá."]
    );
    assert_eq!(
        narrated(&race, "turn=red r1=blue.runner", "3 runner@r1"),
        [
            "meeting: The blue runner on r1 is captured, and goes back to the reserve. Modrý na r1 sa vracia do zásoby.",
            "threes: Red throws again. Červený hádže znova."
        ]
    );
}

#[test]
fn a_question_with_no_possible_answer_is_told_with_its_reason() {
    let animals = |pieces: &str, action| {
        narrated(&game("animal-chess"), &format!("turn=red d8=blue.man {pieces}"), action)
    };
    assert_eq!(
        animals("b2=red.man d1=red.dog reserve=red.horse", "b2-a1"),
        [
            "own-corner: Red cannot place a piece, because the red dog stands on d1. \
             Červený nemôže nasadiť figúrku, lebo na d1 stojí pes (červený).",
            "return: The red man on a1 goes to e1. Panáčik (červený) na a1 sa presúva na e1."
        ]
    );
    assert_eq!(
        animals("b2=red.man reserve=", "b2-a1")[0],
        "own-corner: Red has no piece left to place. Červený už nemá čo nasadiť."
    );
}

#[test]
fn a_question_that_was_not_due_is_not_told() {
    let told = |law: &str| {
        let text = format!(
            "format: 1
equipment: {{colours: [red, blue], grid: {{files: 3, ranks: 3}}, pieces: {{man: {{count: 2}}}}}}
rules:
  - {{name: moving, text: Step., law: allow move man by step orthogonal}}
  - {{name: middle, text: Not there., law: forbid place when target is b2}}
  - {{name: extra, text: More., law: '{law}'}}"
        );
        let game = load(&text).game(&[]).unwrap();
        narrated(&game, "turn=red a1=red.man c3=blue.man reserve=red.man", "a1-a2").concat()
    };
    let due = "after move when target is a2 do ask player to place man on";
    assert!(told(&format!("{due} c3 when target is empty")).contains("because the blue man stands on c3."));
    assert!(told(&format!("{due} b2")).contains("because §2 middle forbids it."));
    assert!(told(&format!("{due} empty [a2, c3]")).contains("Red has nowhere to place a piece."));
    assert_eq!(told(&format!("{due} b1 when count of enemy standing is 2")), "");
    assert_eq!(told("after move do ask player to place man on c3 when target is empty"), "");
}

#[test]
fn a_throw_that_the_end_of_the_game_cancels_is_not_promised() {
    let race = load(RACE).game(&[]).unwrap();
    assert_eq!(narrated(&race, "turn=red r5=red.runner", "3 r5-r8"), ["winning: Red wins. Červený vyhráva."]);
}

#[test]
fn a_result_names_winners_draws_and_places() {
    let words = Words::new(&game("clovece"), Language::English);
    assert_eq!(words.result(&[1, 1, 1, 1]), "The game is over: a draw.");
    assert_eq!(words.result(&[2, 1, 2, 2]), "The game is over: blue wins.");
    assert_eq!(words.result(&[1, 2, 1, 2]), "The game is over: red and green win.");
    assert_eq!(words.result(&[3, 1, 2, 4]), "The game is over: 1. blue, 2. green, 3. red, 4. yellow.");
}
