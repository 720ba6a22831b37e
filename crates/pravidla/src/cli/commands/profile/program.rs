//! One player's compiled program as text.

use std::io::Write;

use diagnostics::printable;
use interpreter::{CompiledUnit, Game, Task};
use notation::Notation;
use render::{Language, Words};

use crate::error::{CliError, CliResult};

pub fn print(out: &mut impl Write, game: &Game, player: Option<&str>) -> CliResult {
    let (equipment, words) = (game.equipment(), Words::new(game, Language::English));
    let named = |name: &str| {
        equipment.each_player().find(|&it| game.player_name(it) == name).ok_or_else(|| {
            let names: Vec<_> = equipment.each_player().map(|it| game.player_name(it)).collect();
            CliError::Input(format!(
                "there is no player `{}`; choose one of {}",
                printable(name),
                names.join(", ")
            ))
        })
    };
    let player = player.map_or(Ok(equipment.first), named)?;
    let cite = |clause: usize| words.cite(game.rulebook().clauses[clause].paragraph);
    for CompiledUnit { task, dice, listing } in game.listing(player, &cite, &|piece| game.piece_name(piece)) {
        let task = match task {
            Task::Choices => "choices".into(),
            Task::Answers(site, who) => {
                format!("answers of {} to {}", game.player_name(who), cite(site.clause))
            }
            Task::React(event) => format!("{event:?}"),
            Task::Resume(event, site) => format!("{event:?}, once {} is answered", cite(site.clause)),
            Task::StuckClause => "the first `when stuck` that fits".into(),
            Task::Draws => "the first `draw when` that fits".into(),
            Task::Hash => "the hash of a position".into(),
        };
        let faces = |dice: Vec<i32>| Vec::from_iter(dice.iter().map(i32::to_string)).join("+");
        let throw = dice.map_or(String::new(), |dice| format!(" after roll:{}", faces(dice)));
        writeln!(out, "{}{throw}: {task}", game.player_name(player))?;
        match listing {
            Ok(listing) => writeln!(out, "{listing}\n")?,
            Err(it) => {
                writeln!(out, "  left to the evaluator for {}, because {}\n", cite(it.clause), it.reason)?
            }
        }
    }
    Ok(())
}
