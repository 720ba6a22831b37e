//! Problems in the reader's language: headlines on the command line, and sentences for players.

mod for_players;
mod headlines;
