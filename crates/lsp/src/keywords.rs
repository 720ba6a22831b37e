//! A line on each word that begins a clause, an effect or a way to move.

#[rustfmt::skip]
const CLAUSES: &[(&str, &str)] = &[
    ("allow", "`allow move PIECES by WAY [when …] [do …]` proposes actions; also `place`, `remove` and `pass`"),
    ("forbid", "`forbid ACTION [PIECES] [when …]` strikes actions out"),
    ("prefer", "`prefer ACTION [PIECES] [when …]` makes an action a duty whenever it is possible"),
    ("promote", "`promote PIECES to KINDS [when …]` makes a move name one of the kinds"),
    ("after", "`after EVENT [when …] do …` runs effects after an action, a capture, a throw or a turn"),
    ("before", "`before turn [when …] do …` runs effects as a turn begins"),
    ("when", "`when CONDITION` narrows a clause; `when stuck do …` covers a player with no action"),
    ("draw", "`draw when …` is a draw by count; as an effect, `draw` ends the game at once"),
    ("define", "`define NAME as PHRASE` names a phrase"),
    ("widen", "`widen NAME with PHRASE` adds to a definition"),
    ("waive", "`waive PARAGRAPH [when …]` lifts that paragraph's `forbid` and `prefer` clauses"),
    ("remember", "`remember NAME as SORT [per turn | per player] [from VALUE]` declares a variable"),
    ("always", "`always CONDITION` must hold in every position"),
    ("measure", "`measure NAME EVENT [when …] [as NUMBER]` is counted in playtests"),
];

#[rustfmt::skip]
const OTHERS: &[(&str, &str)] = &[
    ("set", "`set NAME [of PLAYER] to VALUE` changes what is remembered"),
    ("capture", "`capture PIECES [to reserve | in place]` takes them, and then `after capture` runs"),
    ("send", "`send PIECES to CELL`, `… to reserve` or `… off` moves them with no event"),
    ("raise", "`raise PIECES` brings them to the top of their stacks"),
    ("rank", "`rank by NUMBER` ends the game, and the highest wins; `rank 8` is a line of the grid"),
    ("again", "`throw again` and `play again` prolong the turn"),
    ("change", "`change PIECES to KIND` or `… to COLOUR`"),
    ("ask", "`ask PLAYER to OFFER [when …] [or pass]` waits for a further choice"),
    ("play", "a move or a placing; `play again` gives the player another action"),
    ("cancel", "`cancel throw` leaves the throw unplayed"),
    ("end", "`end turn`, at once"),
    ("forget", "`forget positions` empties the history"),
    ("win", "ends the game, and the player's team wins"),
    ("lose", "the player's team takes the worst free place"),
    ("finish", "the player's team takes the best free place, and the others play on"),
    ("step", "`step DIRECTIONS` goes one square"),
    ("jump", "`jump N DIRECTIONS` goes exactly N squares, over anything"),
    ("leap", "`leap A B` goes A squares one way and B across"),
    ("slide", "`slide DIRECTIONS [over X]` goes any distance, as far as the first piece"),
    ("seek", "`seek DIRECTIONS` goes to the first piece in line"),
    ("roam", "`roam DIRECTIONS [over X]` is like `slide`, but may turn at every square"),
    ("advance", "`advance N` goes N cells along the colour's route"),
    ("retreat", "`retreat N` goes N cells back along the colour's route"),
    ("holds", "`CELL holds PIECES`: its top piece is one of them"),
    ("where", "`X where CONDITION` keeps those for which it holds; `it` is each in turn"),
    ("can", "`PIECE can ACTION [to CELLS]`: `allow` and `forbid` would let its owner do so"),
    ("afterwards", "`afterwards CONDITION` holds once the action and its effects are played"),
    ("supposing", "`supposing PIECE on CELL then CONDITION` holds with the piece put there"),
];

pub fn meaning(word: &str) -> Option<&'static str> {
    let mut all = CLAUSES.iter().chain(OTHERS).chain(rules_check::BUILT_IN_WORDS);
    all.find(|&&(known, _)| known == word).map(|&(_, meaning)| meaning)
}

/// What the word means before `of`.
pub fn property(word: &str) -> Option<&'static str> {
    rules_check::PROPERTY_WORDS.iter().find(|&&(known, _)| known == word).map(|&(_, meaning)| meaning)
}
