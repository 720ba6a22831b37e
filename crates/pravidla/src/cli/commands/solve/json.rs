//! A solved game as JSON.

use interpreter::{Game, Player};
use notation::Notation;
use serde_json::{Map, Value as Json, json};
use solver::{Outcome, SideSummary, Value};

use super::{Answer, position_text};

pub fn show(answer: &Answer) -> Json {
    let Answer { solution, player, value, line, action_values } = answer;
    let game = solution.start().game();
    let first_action = |&(action, value): &(_, Option<Value>)| {
        merged(json!({"action": game.show_action(action)}), show_value(value, answer, game))
    };
    let side = |(players, summary): (&Vec<Player>, SideSummary)| {
        let longest = summary.longest_win;
        json!({
            "players": players.iter().map(|&player| game.player_name(player)).collect::<Json>(),
            "won": summary.won,
            "drawn": summary.drawn,
            "lost": summary.lost,
            "longest_win": longest.map(|it| json!({"distance": it.distance, "position": position_text(solution, it.position)})),
        })
    };
    let sides = |summary| solution.sides().iter().zip(summary).filter(|(players, _)| !players.is_empty());
    let head = json!({"positions": solution.positions(), "player": game.player_name(*player)});
    let tail = json!({
        "turns": value.distance().map(|_| line.turns.len()),
        "line": line.actions().map(|action| game.show_action(action)).collect::<Json>(),
        "actions": action_values.iter().map(first_action).collect::<Json>(),
        "summary": solution.summary().map(|summary| sides(summary).map(side).collect::<Json>()),
        "omitted_counts": solution.omitted_counts(),
    });
    merged(merged(head, show_value(Some(*value), answer, game)), tail)
}

fn show_value(value: Option<Value>, Answer { solution, player, .. }: &Answer, game: &Game) -> Json {
    let outcome = value.map(|value| match value.outcome() {
        Outcome::Win => "win",
        Outcome::Loss => "loss",
        Outcome::Draw => "draw",
    });
    let certain = json!({"outcome": outcome, "distance": value.and_then(Value::distance)});
    let Some(Value::Chances(chances)) = value else { return certain };
    let mut by_player = Map::new();
    for side in solution.sides() {
        let chance = rounded(if side.contains(player) { chances.win } else { chances.loss });
        by_player.extend(side.iter().map(|&member| (game.player_name(member).into(), chance.into())));
    }
    let [win, loss, draw] = [chances.win, chances.loss, chances.draw()].map(rounded);
    merged(
        certain,
        json!({"chances": by_player, "win_chance": win, "loss_chance": loss, "draw_chance": draw}),
    )
}

/// To nine decimals, since the later ones are the error of the iteration.
fn rounded(chance: f64) -> f64 {
    (chance * 1e9).round() / 1e9
}

fn merged(mut object: Json, more: Json) -> Json {
    if let (Json::Object(object), Json::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}
