//! A line on each word that begins a clause, an effect or a way to move.

#[rustfmt::skip]
const CLAUSES: &[(&str, &str)] = &[
    ("allow", "`allow move PIECES by WAY [when …] [do …]` proposes actions; also `place`, `remove`, `choose` and `pass`"),
    ("forbid", "`forbid ACTION [PIECES] [when …]` strikes actions out"),
    ("prefer", "`prefer ACTION [PIECES] [by most NUMBER] [when …]` makes an action a duty whenever it is possible"),
    ("promote", "`promote PIECES to KINDS [when …]` makes a move name one of the kinds"),
    ("after", "`after EVENT [when …] do …` runs effects after an action, a capture, an arrival, a throw or a turn"),
    ("before", "`before turn [when …] do …` runs effects as a turn begins, and `before game` once on the set-up"),
    ("when", "`when CONDITION` narrows a clause; `when stuck do …` covers a player with no action"),
    ("draw", "`draw when …` is a draw by count; as an effect, `draw` ends the game at once"),
    ("define", "`define NAME [of PARAMETER] as PHRASE` names a phrase"),
    ("widen", "`widen NAME with PHRASE` adds to a definition"),
    ("waive", "`waive PARAGRAPH [when …]` lifts that paragraph's `forbid` and `prefer` clauses; also `waive allow in …` and `waive after move in …`"),
    ("remember", "`remember NAME as SORT [per turn | per player | per piece] [from VALUE]` declares a variable"),
    ("always", "`always CONDITION` must hold in every position"),
    ("measure", "`measure NAME EVENT [when …] [as NUMBER]` is counted in playtests"),
];

#[rustfmt::skip]
const OTHERS: &[(&str, &str)] = &[
    ("set", "`set NAME [of PLAYER | of PIECES] to VALUE` changes what is remembered"),
    ("capture", "`capture PIECES [to reserve | in place]` takes them, and then `after capture` runs"),
    ("send", "`send PIECES to CELL`, `… to reserve`, `… off` or `send PIECE by WAY`; on a cell, `after arrival` runs"),
    ("raise", "`raise PIECES` brings them to the top of their stacks"),
    ("rank", "`rank by NUMBER` ends the game, and the highest wins; `rank 8` is a line of the grid"),
    ("again", "`throw again` and `play again` prolong the turn"),
    ("change", "`change PIECES to KIND` or `… to COLOUR`"),
    ("ask", "`ask PLAYER to OFFER [when …] [or pass]` waits for a further choice; `ask PLAYER to throw for NAME` for a throw"),
    ("for", "`for each X do …` runs the rest of the clause for each cell, piece or player, as `it`"),
    ("repeat", "`repeat N times do …` runs the rest of the clause so often"),
    ("while", "`while CONDITION do …` runs the rest of the clause as long as it holds; after `repeated`, each round must meet it"),
    ("give", "`give turn to PLAYER` says who is next, in `before game` or `after turn`"),
    ("choose", "`allow choose X` offers cells, players or named choices, and moves no piece"),
    ("arrival", "`after arrival` runs when a piece comes to a cell, whether it was moved, placed or sent"),
    ("repeated", "`WAY repeated [onward] [N times | up to N times | to end] [over PIECES] [while …]` is one action"),
    ("most", "`X with most NUMBER` keeps those with the highest; `prefer … by most NUMBER` does so for actions"),
    ("least", "`X with least NUMBER` keeps those with the lowest; `prefer … by least NUMBER` does so for actions"),
    ("legally", "`PIECE can legally ACTION` also heeds `prefer`, and the clauses that look ahead"),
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
    ("advance", "`advance N` goes N cells along the colour's route, and `advance to CELLS` to the next of them"),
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
