//! The summary for a player, on games whose answer is known.

use playtest::{PlaytestPlan, PlaytestRun};
use render::Language;
use report::PlaytestReport;

use super::{THREE, compare, endless, written};

/// Whoever first throws a winning face wins. A player can do nothing but pass.
fn race(colours: &str, law: &str) -> String {
    let equipment = format!(
        "{{colours: [{colours}], grid: {{files: 1, ranks: 1}}, dice: {{faces: 1 to 20}}, pieces: {{stone: {{}}}}}}"
    );
    let law = format!("allow pass\n{law}");
    format!("format: 1\nequipment: {equipment}\nrules: [{{name: racing, text: Throw., law: {law:?}}}]")
}

/// With a chance of p = `faces` / 20, a game takes 1 / p turns, and red wins 1 / (2 - p) of them.
fn duel(faces: u32) -> String {
    race("red, blue", &format!("after pass when throw <= {faces} do win"))
}

fn summary_in(language: Language, games: u64, variants: &[&str]) -> Vec<String> {
    let plan = |rules: &&str| PlaytestPlan {
        cap: 600,
        sample: Some(0),
        ..PlaytestPlan::new(&written(rules), games)
    };
    PlaytestReport::new(&compare(variants.iter().map(plan).collect::<Vec<_>>()), language).summary()
}

fn summary(games: u64, variants: &[&str]) -> Vec<String> {
    summary_in(Language::English, games, variants)
}

/// Each `#` of the pattern stands for a number, which may be a tenth away from the true one.
#[track_caller]
fn assert_says(sentence: &str, pattern: &str, truths: &[f64]) {
    let (mut parts, mut truths) = (pattern.split('#'), truths.iter());
    let mut rest = sentence.strip_prefix(parts.next().unwrap()).expect(sentence);
    for part in parts {
        let (figure, after) =
            rest.rsplit_once(part).filter(|_| part == ".").or(rest.split_once(part)).expect(sentence);
        let ratio = figure.parse::<f64>().expect(sentence) / truths.next().unwrap();
        assert!((ratio - 1.0).abs() <= 0.1, "{sentence}");
        rest = after;
    }
    assert!(rest.is_empty() && truths.next().is_none(), "{sentence}");
}

#[test]
fn a_rarer_win_is_longer_and_fairer_and_a_commoner_one_the_opposite() {
    let [length, fairness] = &summary(2_000, &[&duel(10), &duel(2)])[..] else { panic!() };
    assert_says(length, "With the change the game is longer: about # turns instead of #.", &[10.0, 2.0]);
    assert_says(
        fairness,
        "It is fairer: the first player (red) wins #% of the games instead of #%.",
        &[52.6, 66.7],
    );

    let [length, fairness] = &summary(2_000, &[&duel(2), &duel(10)])[..] else { panic!() };
    assert_says(length, "With the change the game is shorter: about # turns instead of #.", &[2.0, 10.0]);
    assert_says(
        fairness,
        "It is less fair: the first player (red) wins #% of the games instead of #%.",
        &[66.7, 52.6],
    );
}

#[test]
fn other_faces_with_the_same_odds_show_no_difference() {
    let high = race("red, blue", "after pass when throw > 10 do win");
    let [length, fairness, advantage] = &summary(1_000, &[&duel(10), &high])[..] else { panic!() };
    assert_eq!(length, "No difference in length showed in 1,000 games: a game takes about 2 turns.");
    assert_eq!(fairness, "No difference in who wins showed in 1,000 games.");
    assert_says(
        advantage,
        "The chances are not equal: the first player (red) has an advantage, and wins #% of the games.",
        &[66.7],
    );
}

#[test]
fn a_true_difference_is_not_claimed_from_too_few_games() {
    let [length, fairness] = &summary(5, &[&duel(2), &duel(10)])[..] else { panic!() };
    assert!(length.starts_with("No difference in length showed in 5 games"), "{length}");
    assert_eq!(fairness, "It seems as fair as before: in 5 games no seat had a clear advantage.");
}

#[test]
fn an_advantage_that_passes_to_the_other_player_is_not_fairer() {
    let reversed = race("red, blue", "after pass when throw <= 8 do lose");
    let fairness = &summary(2_000, &[&duel(10), &reversed])[1];
    assert_says(
        fairness,
        "The chances change: the first player (red) wins #% of the games instead of #%.",
        &[37.5, 66.7],
    );
}

#[test]
fn draws_that_take_wins_from_both_are_not_fairer() {
    // Red has two thirds of the decided games in both.
    for (low, high) in [(1, 5), (3, 7), (6, 10)] {
        let law = format!(
            "define drawn as throw >= {low} and throw <= {high}\nafter pass when drawn do draw\nafter pass when throw <= 10 and not drawn do win"
        );
        let fairness = &summary(1_000, &[&duel(10), &race("red, blue", &law)])[1];
        assert!(fairness.starts_with("The chances change: the first player (red)"), "{fairness}");
    }
}

#[test]
fn throwing_again_saves_turns_but_is_not_shorter() {
    let again =
        race("red, blue", "after pass when throw <= 2 do win\nafter pass when throw > 10 do throw again");
    let pattern = "With the change a game has fewer turns, about # instead of #, but no difference showed in the number of throws.";
    assert_says(&summary(2_000, &[&duel(2), &again])[0], pattern, &[5.0, 10.0]);
}

#[test]
fn games_that_no_longer_end_are_told_and_their_length_is_not() {
    let [length, _, stopped] = &summary(50, &[THREE, &endless()])[..] else { panic!() };
    assert_eq!(length, "With the change the game is longer.");
    assert_eq!(stopped, "More games do not end: 100% had to be stopped, instead of 0%.");
    let stopped = "Many games do not end: 100% went on so long that they were stopped.";
    assert_eq!(summary(20, &[&endless()]), [stopped, "Nobody won a game."]);
    assert!(summary(20, &[&endless(), &endless()])[0].starts_with("The lengths cannot be compared"));
}

#[test]
fn one_variant_has_its_length_and_its_fairness() {
    let [length, fairness] = &summary(2_000, &[THREE])[..] else { panic!() };
    assert_eq!(length, "A game takes about 8 turns.");
    let pattern =
        "The chances are not equal: the first player (red) has an advantage, and wins #% of the games.";
    assert_says(fairness, pattern, &[58.5]);
    let alone = race("red", "after pass do win");
    assert_eq!(summary(9, &[&alone]), ["A game takes about 1 turn.", "100% of the games are won."]);
    let none = PlaytestRun::new(vec![PlaytestPlan::new(&written(THREE), 9)]).results().unwrap();
    assert_eq!(PlaytestReport::new(&none, Language::English).summary(), ["No game has been played yet."]);
}

#[test]
fn with_another_number_of_players_the_wins_are_not_compared() {
    let three = race("red, blue, green", "after pass when throw <= 10 do win");
    let fairness = &summary(1_000, &[&duel(10), &three])[1];
    assert_says(
        fairness,
        "The chances are not equal: the first player (red) has an advantage, and wins #% of the games.",
        &[57.1],
    );
}

#[test]
fn slovak_declines_its_counts() {
    let slovak = |variants: &[&str]| summary_in(Language::Slovak, 1_000, variants);
    for (faces, length) in [(20, "1 ťah"), (10, "2 ťahy"), (4, "5 ťahov")] {
        assert_eq!(slovak(&[&duel(faces)])[0], format!("Hra trvá približne {length}."));
    }
    let [length, fairness] = &slovak(&[&duel(10), &duel(20)])[..] else { panic!() };
    assert!(length.starts_with("So zmenou je hra kratšia: trvá približne 1,0 ťahu namiesto "), "{length}");
    assert!(
        fairness.starts_with("Hra je menej spravodlivá: prvý hráč (červený) vyhráva 100\u{a0}% hier"),
        "{fairness}"
    );
    assert_eq!(summary_in("de".parse().unwrap(), 9, &[&duel(20)])[0], "A game takes about 1 turn.");
}
