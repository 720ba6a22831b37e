//! What must hold at every step of seeded random games, for each shipped game and house rule.

use std::collections::BTreeMap;

use interpreter::{Action, Colour, Kind, Location, Position, Rng, Stage, TraceEvent, Verdict};
use loader::{Loaded, SHIPPED};
use notation::{Diagnose, Notation, PositionText};
use rules_ir::Fate;

use crate::support::{cases, shipped_games};

/// Calls `check` with each position of some random games, the action chosen, and the position after it.
fn each_step(seed: u64, steps: usize, mut check: impl FnMut(&str, &Position, Action, &Position)) {
    for (name, game) in cases(shipped_games()) {
        let (mut rng, mut position) = (Rng::with_seed(seed), game.start().unwrap());
        for step in 0..steps {
            // Skipping ahead on the compiled program reaches the late game too.
            if step % 25 == 24 {
                let mut playout = position.playout();
                playout.play_out(&mut rng, 60).unwrap();
                position = playout.position().unwrap();
            }
            if position.stage() == Stage::Over {
                position = game.start().unwrap();
            }
            let action = rng.choice(position.legal()).unwrap();
            let next = position
                .after(action)
                .unwrap_or_else(|error| panic!("{name}: {}: {}", position.text(), error.message()));
            check(
                &format!("{name}: {}: {}", position.text(), game.show_action(action)),
                &position,
                action,
                &next,
            );
            position = next;
        }
    }
}

#[test]
fn the_compiled_program_agrees_with_the_evaluator() {
    each_step(1, 400, |context, before, action, after| {
        let (mut playout, mut legal) = (before.playout(), Vec::new());
        playout.play(action).unwrap();
        playout.legal(&mut legal);
        legal.sort();
        assert_eq!(legal, after.legal(), "{context}");
        assert_eq!(playout.tally(), after.tally(), "{context}");
        assert_eq!(playout.position().unwrap().text(), after.text(), "{context}");
    });
}

#[test]
fn a_rollout_is_the_same_game_on_the_evaluator() {
    for (name, game) in cases(shipped_games()) {
        let (mut position, mut rng) = (game.start().unwrap(), Rng::with_seed(5));
        let (mut recorded, mut unrecorded) = (position.playout(), position.playout());
        for most in [1, 2, 97, 200] {
            let mut line = Vec::new();
            unrecorded.play_out(&mut rng.clone(), most).unwrap();
            recorded.play_out_noting(&mut rng, most, &mut line).unwrap();
            for action in line {
                position = position
                    .after(action)
                    .unwrap_or_else(|error| panic!("{name}: {}: {}", position.text(), error.message()));
            }
            for playout in [&recorded, &unrecorded] {
                assert_eq!(playout.position().unwrap().text(), position.text(), "{name}");
                assert_eq!(playout.tally(), position.tally(), "{name}");
            }
        }
    }
}

#[test]
fn each_legal_choice_is_drawn_as_often_as_the_others() {
    const EACH: usize = 100;
    let mut rng = Rng::with_seed(6);
    each_step(6, 30, |context, before, _, _| {
        let legal = before.legal();
        if before.stage() == Stage::Throw || !(2..=16).contains(&legal.len()) {
            return;
        }
        let (start, mut playout, mut drawn) = (before.playout(), before.playout(), Vec::new());
        for _ in 0..EACH * legal.len() {
            playout.reset(&start);
            playout.play_out_noting(&mut rng, 1, &mut drawn).unwrap();
        }
        let counts: Vec<_> =
            legal.iter().map(|action| drawn.iter().filter(|&it| it == action).count()).collect();
        assert_eq!(counts.iter().sum::<usize>(), drawn.len(), "{context}: an illegal action was drawn");
        // Five standard deviations.
        assert!(counts.iter().all(|count| count.abs_diff(EACH) <= 50), "{context}: {counts:?}");
    });
}

#[test]
fn a_position_prints_and_reads_back_whole() {
    each_step(2, 200, |context, before, action, after| {
        let read =
            before.game().read_position(&before.text()).unwrap_or_else(|error| panic!("{context}: {error}"));
        assert_eq!(
            (read.text(), read.legal(), read.to_act()),
            (before.text(), before.legal(), before.to_act()),
            "{context}"
        );
        assert_eq!(read.after(action).unwrap().text(), after.text(), "{context}");
        assert_eq!(
            before.game().read_action(&before.game().show_action(action)).unwrap(),
            action,
            "{context}"
        );
    });
}

#[test]
fn no_piece_appears_and_none_goes_without_a_reason() {
    let count = |position: &Position| {
        let mut by_colour = BTreeMap::new();
        let standing = position.stacks().into_iter().flat_map(|(_, stack)| stack).map(|piece| (piece, 1));
        standing
            .chain(position.reserve())
            .chain(position.named_reserves().into_iter().flat_map(|(_, pieces)| pieces))
            .for_each(|(piece, count)| *by_colour.entry(piece.colour).or_insert(0) += count);
        by_colour.retain(|_, count| *count > 0);
        by_colour
    };
    each_step(3, 200, |context, before, action, after| {
        let mut expected = count(before);
        let mut change = |colour: Colour, by: isize| {
            let count = expected.entry(colour).or_insert(0);
            *count = count.checked_add_signed(by).unwrap();
        };
        if let Action::BearOff { .. } | Action::Remove { .. } = action {
            change(before.piece_of(action).unwrap().colour, -1);
        }
        let in_game = |place| isize::from(place != Location::Out);
        let mut last_out = None;
        for entry in after.trace() {
            match entry.event {
                TraceEvent::Captured { piece, from, fate: Fate::Out } => {
                    last_out = Some(piece);
                    change(piece.colour, -in_game(from))
                }
                // The event does not say where the piece was.
                TraceEvent::SentToNamedReserve { piece, .. } => {
                    change(piece.colour, isize::from(last_out.take() == Some(piece)))
                }
                TraceEvent::Changed { piece, at, into } => {
                    change(piece.colour, -in_game(at));
                    change(into.colour, in_game(at));
                }
                TraceEvent::Captured { piece, from, fate: Fate::Reserve | Fate::NamedReserve(_) } => {
                    change(piece.colour, 1 - in_game(from))
                }
                TraceEvent::Sent { piece, from, to } => change(piece.colour, in_game(to) - in_game(from)),
                _ => {}
            }
        }
        expected.retain(|_, count| *count > 0);
        assert_eq!(count(after), expected, "{context}");
    });
}

#[test]
fn why_agrees_with_the_legal_list() {
    let mut rng = Rng::with_seed(4);
    each_step(4, 50, |context, before, action, _| {
        let (legal, cells) =
            (before.legal(), before.game().equipment().geometry.cells().into_iter().collect::<Vec<_>>());
        let to = *rng.choice(&cells).unwrap();
        let from = rng.choice(before.stacks()).map_or(to, |(cell, _)| cell);
        let others = [
            Action::Move { from, to, promotion: None, detail: Default::default() },
            Action::Place { kind: Kind::new(0), to },
            Action::Remove { cell: from },
            Action::BearOff { from },
        ];
        for tried in others.into_iter().chain([action, Action::Pass, Action::Roll(0)]) {
            let verdict = before.why(tried);
            assert_eq!(
                matches!(verdict, Verdict::Allowed(_)),
                legal.contains(&tried),
                "{context}: {tried:?}"
            );
            assert!(
                verdict != Verdict::Allowed(Vec::new()) || matches!(tried, Action::Roll(_)),
                "{context}: no clause is credited"
            );
        }
    });
}

#[test]
fn the_choices_count_the_position_in_which_they_are_made() {
    let rules = "format: 1
extends: chess
add: [{name: fresh, text: No knight moves in an old position., law: forbid move knight when repetitions > 1}]";
    let mut library = rules_format::MemoryLibrary::new(SHIPPED.iter().copied());
    library.insert("fresh.yaml", rules);
    let game = Loaded::new(&library, "fresh.yaml", &[]).unwrap().game(&[]).unwrap();
    let play = |position: Position, action| position.after(game.read_action(action).unwrap()).unwrap();
    let again = ["g1-f3", "g8-f6", "f3-g1", "f6-g8"].into_iter().fold(game.start().unwrap(), play);
    assert_eq!(again.legal().len(), 16);
    assert_eq!(play(again, "e2-e4").legal().len(), 20);
}
