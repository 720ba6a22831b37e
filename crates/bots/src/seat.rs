use std::fmt::Display;
use std::str::FromStr;

use diagnostics::printable;
use interpreter::Game;
use notation::Notation;

/// One `PLAYER=WHO`. The player `all` is every player whom no other seat names.
#[derive(Clone, Debug)]
pub struct Seat<T> {
    pub player: String,
    pub occupant: T,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("`{}` has no player `{}`; its players are {}", printable(game), printable(player), known.join(", "))]
pub struct UnknownPlayer {
    pub game: String,
    pub player: String,
    pub known: Vec<String>,
}

impl<T: FromStr<Err: Display>> FromStr for Seat<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (player, who) = text.split_once('=').ok_or("write it as PLAYER=BOT, such as all=normal")?;
        let occupant = who.parse().map_err(|error: T::Err| error.to_string())?;
        Ok(Seat { player: player.trim().into(), occupant })
    }
}

/// Who sits where, in the order of play. Of two seats for one player, the later counts.
pub fn assign_seats<T: Clone>(game: &Game, seats: &[Seat<T>], otherwise: T) -> Result<Vec<T>, UnknownPlayer> {
    let names: Vec<_> = game.equipment().each_player().map(|player| game.player_name(player)).collect();
    let (mut named, mut rest) = (vec![None; names.len()], &otherwise);
    for seat in seats {
        let wanted = seat.player.to_lowercase();
        match names.iter().position(|name| name.to_lowercase() == wanted) {
            Some(player) => named[player] = Some(&seat.occupant),
            None if wanted == "all" => rest = &seat.occupant,
            None => {
                return Err(UnknownPlayer {
                    game: game.rulebook().ruleset.name.clone(),
                    player: seat.player.clone(),
                    known: names.into_iter().map(String::from).collect(),
                });
            }
        }
    }
    Ok(named.into_iter().map(|occupant| occupant.unwrap_or(rest).clone()).collect())
}
