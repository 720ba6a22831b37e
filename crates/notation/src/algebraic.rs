//! Algebraic moves such as `Nf3`, `exd5` and `O-O`, which name an action only together with a position.

use diagnostics::{Argument, PlayerMessage};
use std::collections::HashSet;

use core_board::{Cell, Kind, Piece};
use interpreter::{Action, Detail, Game, Position, Refusal, Verdict};

use crate::names::{kind_with_letter, unknown_letter};
use crate::word::Word;
use crate::{Notation, NotationError, Read};

/// What may follow a move, or stand between two, and says nothing about which move it is. Longer ones come first.
const ANNOTATIONS: [&str; 24] = [
    "e.p.", "e.p", "ep", "+/-", "-/+", "+/=", "=/+", "+-", "-+", "+−", "−+", "+=", "=+", "+", "#", "!", "?",
    "†", "‡", "±", "∓", "⩲", "⩱", "∞",
];
const FIGURINES: [(&str, char); 6] =
    [("♔♚", 'K'), ("♕♛", 'Q'), ("♖♜", 'R'), ("♗♝", 'B'), ("♘♞", 'N'), ("♙♟", 'P')];
const DASHES: [char; 4] = ['-', '–', '—', '‑'];
const CAPTURE_SIGNS: [char; 3] = ['x', '×', ':'];

enum Algebraic {
    Move(MovePattern),
    /// Towards the last file if `side` is 1, and the first if it is -1.
    Castle {
        king: Kind,
        side: i32,
    },
    Complete(Action),
}

struct MovePattern {
    kind: Kind,
    has_letter: bool,
    /// The origin's file and rank, as far as they are given.
    file: Option<char>,
    rank: Option<i32>,
    to: Cell,
    promotion: Option<Kind>,
}

pub(crate) fn is_used_in(game: &Game) -> bool {
    game.equipment().geometry.grid().is_some() && game.rulebook().kinds.iter().any(|it| it.letter.is_some())
}

pub(crate) fn without_annotations(mut text: &str) -> &str {
    while let Some(rest) = ANNOTATIONS.iter().find_map(|sign| text.strip_suffix(sign)) {
        text = rest.trim_end();
    }
    text
}

/// Reads an action, legal or not, in the game's own notation or in algebraic.
///
/// `B2c3` is both b2-c3 and a bishop's move, and `e4` may be both a choice and a pawn's move. The game's own notation
/// comes first, unless the text stands `among_algebraic` moves.
pub(crate) fn read(position: &Position, word: Word, among_algebraic: bool) -> Read<Action> {
    let game = position.game();
    let own = word.action(game);
    if !is_used_in(game) {
        return own;
    }
    let word = word.part(word.text.trim());
    let bare = word.part(without_annotations(word.text.trim_end_matches(',')));
    let own = own.or_else(|error| bare.action(game).map_err(|_| error));
    let Some(algebraic) = parse(game, bare) else { return own };
    let algebraic = algebraic.and_then(|algebraic| algebraic.resolve(position, word));
    let (Ok(own), legal) = (own, position.legal()) else { return algebraic };
    let gives_way = match own {
        Action::Move { .. } => among_algebraic || !legal.contains(&own),
        _ => among_algebraic && !legal.contains(&own),
    };
    Ok(algebraic.ok().filter(|action| gives_way && legal.contains(action)).unwrap_or(own))
}

/// The kind whose moves have no letter. A `P` that is one animal among others is not it.
fn pawn(game: &Game) -> Option<Kind> {
    let has_king = kind_with_letter(game, 'K').is_some();
    let pieces = &game.equipment().pieces;
    let is_commonest =
        |kind| 2 * pieces.iter().filter(|(piece, _)| piece.kind == kind).count() >= pieces.len();
    kind_with_letter(game, 'P').filter(|&kind| has_king || is_commonest(kind))
}

/// Nothing if the text does not have the shape of an algebraic move.
fn parse(game: &Game, word: Word) -> Option<Read<Algebraic>> {
    let letter_of = |sign| FIGURINES.iter().find(|(signs, _)| signs.contains(sign)).map_or(sign, |it| it.1);
    let text: String = word.text.chars().map(letter_of).collect();
    let kind_of = |letter| kind_with_letter(game, letter).ok_or_else(|| unknown_letter(game, letter, word));
    let cell_of = |name: &str| {
        let cell = Word::whole(name)?.cell(game);
        cell.map_err(|error| NotationError { range: word.range(), ..error })
    };
    let side = match text.replace(['0', 'o'], "O").replace(DASHES, "-").as_str() {
        "O-O" | "OO" => Some(1),
        "O-O-O" | "OOO" => Some(-1),
        "--" => return Some(Ok(Algebraic::Complete(Action::Pass))),
        _ => None,
    };
    if let Some(side) = side {
        return Some(Ok(Algebraic::Castle { king: kind_with_letter(game, 'K')?, side }));
    }
    if let Some((letter, cell)) = text.split_once('@') {
        let kind = if letter.is_empty() { pawn(game) } else { kind_with_letter(game, letter.parse().ok()?) }?;
        return Some(cell_of(cell).map(|to| Algebraic::Complete(Action::Place { kind, to })));
    }

    let (way, promotion) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let before_rank = way.trim_end_matches(|c: char| c.is_ascii_digit());
    let (start, target) = way.split_at(before_rank.strip_suffix(|c: char| c.is_ascii_alphabetic())?.len());
    let start = start.strip_suffix(CAPTURE_SIGNS).or(start.strip_suffix(DASHES)).unwrap_or(start);
    if !start.is_empty() && target.starts_with(char::is_uppercase) {
        return None;
    }
    let files = game.equipment().geometry.grid()?.files;
    let is_file = |sign: &char| ('a'..='z').take(files as usize).any(|file| file == *sign);
    let mut signs = start.chars().peekable();
    let letter = signs.next_if(|sign| sign.is_ascii_alphabetic() && !is_file(sign));
    let (file, rank) = (signs.next_if(is_file), signs.collect::<String>());
    let rank = if rank.is_empty() { None } else { Some(rank.parse::<u8>().ok()?.into()) };
    let is_known = letter.is_some_and(|letter| kind_of(letter).is_ok());
    // `e2-e4` and a slip such as `z2-e4` belong to the game's own notation.
    if rank.is_some() && !is_known {
        return None;
    }
    let promotion = match promotion.trim_start_matches(['=', '/', '(']).trim_end_matches(')') {
        "" if promotion.is_empty() => None,
        name => Some(Word::whole(name).ok()?.kind_or_letter(game).ok()?),
    };
    let kind = match letter {
        Some(letter) => kind_of(letter),
        None => Ok(pawn(game)?),
    };
    Some(kind.and_then(|kind| {
        let (to, has_letter) = (cell_of(target)?, letter.is_some());
        Ok(Algebraic::Move(MovePattern { kind, has_letter, file, rank, to, promotion }))
    }))
}

impl Algebraic {
    /// The legal action that is meant, or else the refused one that comes closest, so that `why` can explain it.
    fn resolve(self, position: &Position, word: Word) -> Read<Action> {
        let (kind, legal, refused) = match self {
            Algebraic::Complete(action) => return Ok(action),
            Algebraic::Move(pattern) => (pattern.kind, pattern.legal(position), pattern.imaginable(position)),
            Algebraic::Castle { king, side } => {
                let moves = along_rank(position, king, side);
                let legal = position.legal().into_iter().filter(|it| moves.contains(it));
                let legal = legal.filter(|&action| involves_own_piece(position, action)).collect();
                let is_far = |action: &Action| length(position.game(), *action) > 1;
                (king, legal, moves.into_iter().filter(is_far).collect())
            }
        };
        match legal[..] {
            [only] => Ok(only),
            [] => closest(position, refused).ok_or_else(|| no_piece(position, kind, word)),
            _ => Err(ambiguous(position.game(), &legal, word)),
        }
    }
}

impl MovePattern {
    fn may_leave(&self, game: &Game, from: Cell) -> bool {
        let rank = game.equipment().geometry.coordinates(from).map(|(_, rank)| rank);
        self.file.is_none_or(|file| game.cell_name(from).starts_with(file))
            && self.rank.is_none_or(|wanted| rank == Some(wanted))
    }

    /// A pawn that captures names its file, so one that does not is taken to stay on it.
    fn needs_file(&self, game: &Game, from: Cell) -> bool {
        let file = |cell| game.equipment().geometry.coordinates(cell).map(|(file, _)| file);
        !self.has_letter && self.file.is_none() && file(from) != file(self.to)
    }

    fn legal(&self, position: &Position) -> Vec<Action> {
        let game = position.game();
        let fits = |action: &Action| {
            matches!(*action, Action::Move { from, to, promotion, .. }
                if (to, promotion) == (self.to, self.promotion) && self.may_leave(game, from))
                && position.piece_of(*action).is_some_and(|piece| piece.kind == self.kind)
        };
        let (aside, straight): (Vec<_>, Vec<_>) =
            position.legal().into_iter().filter(fits).partition(
                |action| matches!(*action, Action::Move { from, .. } if self.needs_file(game, from)),
            );
        if straight.is_empty() {
            aside.into_iter().filter(|&it| !captures(position, it)).collect()
        } else {
            straight
        }
    }

    /// The move by each piece that fits, whatever the rules say of it.
    fn imaginable(&self, position: &Position) -> Vec<Action> {
        let game = position.game();
        own_cells(position, self.kind)
            .filter(|&from| self.may_leave(game, from) && !self.needs_file(game, from))
            .map(|from| Action::Move {
                from,
                to: self.to,
                promotion: self.promotion,
                detail: Detail::default(),
            })
            .collect()
    }
}

fn is_own(position: &Position, piece: Piece) -> bool {
    position.game().equipment().owner(piece.colour) == Some(position.to_act().unwrap_or(position.turn()))
}

fn own_cells(position: &Position, kind: Kind) -> impl Iterator<Item = Cell> {
    let is_wanted = move |piece: &Piece| piece.kind == kind && is_own(position, *piece);
    position.stacks().into_iter().filter(move |(_, stack)| stack.iter().any(is_wanted)).map(|(cell, _)| cell)
}

/// Whether a legal move takes a piece of another side off the board.
fn captures(position: &Position, action: Action) -> bool {
    let others = |at: &Position| {
        at.stacks().into_iter().flat_map(|(_, stack)| stack).filter(|&it| !is_own(position, it)).count()
    };
    position.after(action).is_ok_and(|after| others(&after) < others(position))
}

/// Every move of a kind along its rank to one side.
fn along_rank(position: &Position, kind: Kind, side: i32) -> Vec<Action> {
    let geometry = &position.game().equipment().geometry;
    let moves = |from| {
        let targets = (1..).map_while(move |steps| geometry.offset(from, (side * steps, 0)));
        targets.map(move |to| Action::Move { from, to, promotion: None, detail: Detail::default() })
    };
    own_cells(position, kind).flat_map(moves).collect()
}

/// Whether a legal move lands on another piece of its side, or moves one. That tells castling from a plain move.
fn involves_own_piece(position: &Position, action: Action) -> bool {
    let Action::Move { from, to, .. } = action else { return false };
    let held = |at: &Position| -> HashSet<Cell> {
        let stacks = at.stacks().into_iter();
        stacks.filter(|(_, stack)| stack.iter().any(|&it| is_own(position, it))).map(|it| it.0).collect()
    };
    let before = held(position);
    before.contains(&to)
        || position.after(action).is_ok_and(|after| before.difference(&held(&after)).any(|&it| it != from))
}

fn length(game: &Game, action: Action) -> i32 {
    let Action::Move { from, to, .. } = action else { return 0 };
    let [from, to] = [from, to].map(|cell| game.equipment().geometry.coordinates(cell).unwrap_or_default());
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}

/// The refused move that gets furthest through the rules, and of those the shortest.
fn closest(position: &Position, moves: Vec<Action>) -> Option<Action> {
    let ranked = moves.into_iter().filter_map(|action| {
        let remoteness = match position.why(action) {
            Verdict::Allowed(_) => return None,
            Verdict::Refused(Refusal::Unproposed(near)) => {
                1 + u8::from(near.iter().all(|it| it.unmet.is_none()))
            }
            Verdict::Refused(_) => 0,
        };
        Some((remoteness, length(position.game(), action), action))
    });
    ranked.min().map(|(.., action)| action)
}

fn no_piece(position: &Position, kind: Kind, word: Word) -> NotationError {
    let (game, text) = (position.game(), word.shown());
    let player = game.player_name(position.to_act().unwrap_or(position.turn()));
    let kind = game.kind_name(kind);
    let error = word.error(format!("{player} has no {kind} that could play `{text}`"));
    error.tell(
        PlayerMessage::new("notation-no-piece")
            .with("player", player)
            .with("kind", kind)
            .with("action", text),
    )
}

fn ambiguous(game: &Game, candidates: &[Action], word: Word) -> NotationError {
    let listed: Vec<_> = candidates.iter().map(|&action| format!("`{}`", game.show_action(action))).collect();
    let either =
        |one, other| PlayerMessage::new("notation-either").with("one", one).with("other", other).into();
    let choices = listed.iter().map(|it| Argument::from(it.as_str())).reduce(either).unwrap_or("".into());
    word.error(format!("`{}` is ambiguous: it could be {}", word.shown(), listed.join(" or ")))
        .tell(PlayerMessage::new("notation-ambiguous").with("action", word.shown()).with("choices", choices))
}
