use playtest::{PlaytestPlan, SignificanceTests, SkillPlan, SkillTests, SkillVerdict};

use super::super::compare;
use super::{CLAIMS, Claims, play, tests};

const ROUNDS: u64 = 500;

/// Of the second against the first, and then the other way round.
fn verdicts(first: SkillPlan, other: SkillPlan) -> [SkillVerdict; 2] {
    [[first.clone(), other.clone()], [other, first]].map(|plans| tests(&play(&plans)).differences[0].verdict)
}

#[test]
fn more_faces_to_claim_are_more_thought() {
    let both = verdicts(CLAIMS.plan(ROUNDS), Claims { claimed: 12, ..CLAIMS }.plan(ROUNDS));
    assert_eq!(both, [SkillVerdict::MoreThought, SkillVerdict::MoreLuck]);
}

#[test]
fn a_game_does_not_differ_from_itself() {
    let difference = tests(&play(&[CLAIMS.plan(ROUNDS), CLAIMS.plan(ROUNDS)])).differences.remove(0);
    assert_eq!(
        (difference.gap.value, difference.p_value, difference.verdict),
        (0.0, 1.0, SkillVerdict::Noise)
    );
}

#[test]
fn more_players_alone_are_not_more_luck() {
    let luck = |players| Claims { players, claimed: 0, ..CLAIMS }.plan(ROUNDS);
    let difference = tests(&play(&[luck(2), luck(4)])).differences.remove(0);
    // The share of wins falls by a quarter of all games.
    assert!(difference.gap.value.abs() < 0.1 && difference.p_value > 0.001, "{difference:?}");
}

#[test]
fn an_opponent_that_never_wins_is_too_weak() {
    let sure = |claimed| Claims { lucky: 0, claimed, ..CLAIMS }.plan(50);
    assert_eq!(verdicts(sure(4), sure(8)), [SkillVerdict::OpponentTooWeak; 2]);
}

#[test]
fn draws_are_not_called_luck() {
    let sure = Claims { lucky: 0, ..CLAIMS };
    let drawish = Claims { clause: "after throw when throw > 16 do draw", ..sure };
    assert_eq!(
        verdicts(sure.plan(100), drawish.plan(100)),
        [SkillVerdict::MoreDraws, SkillVerdict::FewerDraws]
    );
}

#[test]
fn a_game_that_the_cap_cuts_short_is_neither_more_luck_nor_shorter() {
    let capped = |claimed| SkillPlan { cap: 8, ..Claims { lucky: 0, claimed, ..CLAIMS }.plan(ROUNDS) };
    assert_eq!(verdicts(capped(1), capped(6)), [SkillVerdict::TooManyCapped; 2]);
    let tests = tests(&play(&[capped(1), capped(6)]));
    let turns = &tests.skilled_play.differences[0];
    assert!(turns.p_value < 1e-6 && !turns.is_significant && tests.capped_lengths == [1], "{tests:?}");
}

#[test]
fn a_better_player_who_is_worse_gives_no_verdict() {
    let swapped = |claimed| {
        let plan = Claims { claimed, ..CLAIMS }.plan(ROUNDS);
        SkillPlan { skilled: plan.weaker.clone(), weaker: plan.skilled.clone(), ..plan }
    };
    assert_eq!(verdicts(swapped(4), swapped(12)), [SkillVerdict::NoBetterPlayer; 2]);
}

#[test]
fn the_plain_tests_are_judged_together_with_those_of_skill() {
    let plain = |seed| compare([PlaytestPlan { seed, ..PlaytestPlan::new(&CLAIMS.game(), 100) }]);
    let is_marginal = |it: &_| (0.03..0.05).contains(&SignificanceTests::new(it).advantages[0].p_value);
    let plain = (1..500).map(plain).find(is_marginal).unwrap();
    assert!(SignificanceTests::new(&plain).advantages[0].is_significant);
    // Too few games for either of its two tests to be significant.
    let skill = play(&[CLAIMS.plan(2)]);
    assert!(!SkillTests::with_plain(&plain, &skill).0.advantages[0].is_significant);
}
