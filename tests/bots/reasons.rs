//! Each reason that a hint can give, for an action that has it.

use bots::{Analysis, Search};
use interpreter::Game;
use notation::Notation;
use render::{Language, Words};

use super::{at, file};
use crate::support::game;

#[test]
fn a_hint_says_why_in_both_languages() {
    let (animals, clovece, men) = (game("animal-chess"), game("clovece"), "turn=red e1=red.man d8=blue.man");
    let start = |game: &Game| notation::PositionText::text(&game.start().unwrap());
    let (reversi, kalah) = (file("wordings/reversi"), game("kalah"));
    let cases = [
        (&animals, format!("{men} c3=red.horse d5=blue.dog"), "", "c3-d5"),
        (&animals, format!("{men} c3=red.horse d4=blue.dog"), "", "c3-a4"),
        (&animals, format!("{men} c3=red.horse d4=blue.dog"), "", "e1-f1"),
        (&animals, format!("{men} d3=blue.horse"), "", "e1-e2"),
        (&animals, format!("{men} b2=red.dog reserve=red.camel"), "", "b2-a1 camel@d1"),
        (&clovece, "turn=red t5=red.pawn t26=red.pawn t9=blue.pawn".into(), "roll:4", "t5-t9"),
        (&game("chess"), "7k/P7/8/8/8/8/8/K7 w - - 0 1".into(), "", "a7-a8=queen"),
        (&reversi, start(&reversi), "", "disc@d3"),
        (&kalah, start(&kalah), "", "choose:c1"),
    ];
    let mut shown = String::new();
    for (game, from, before, line) in cases {
        let actions = line.split(' ').map(|text| game.read_action(text).unwrap()).collect();
        let analysis = Analysis { line: actions, score: None, forced: None, search: Search::None };
        let reasons = analysis.reasons(&at(game, &from, before));
        let [english, slovak] =
            [Language::English, Language::Slovak].map(|it| Words::new(game, it).reasons(&reasons));
        shown += &format!("{line}: [{english}] [{slovak}]\n");
    }
    insta::assert_snapshot!(shown);
}
