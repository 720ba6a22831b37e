"""Chess by the package `chess`; its relatives and breakthrough by `pyffish`."""

from random import Random

import chess
import pyffish

from record import Record, State

KINDS = {
    "k": "king",
    "q": "queen",
    "r": "rook",
    "b": "bishop",
    "n": "knight",
    "p": "pawn",
    "m": "commoner",
    "g": "grasshopper",
}
# Our names, and those of Fairy-Stockfish.
FAIRY_NAMES = {
    "los-alamos": "losalamos",
    "knightmate": "knightmate",
    "grasshopper-chess": "grasshopper",
    "breakthrough": "breakthrough",
}
# Fairy-Stockfish has draws of its own, so its games stop before our 75-move rule could apply.
FAIRY_MOVES = 149


def action(uci: str) -> str:
    return f"{uci[:2]}-{uci[2:4]}" + (f"={KINDS[uci[4]]}" if uci[4:] else "")


def board_of(fen: str) -> dict[str, list[str]]:
    board = {}
    for rank, row in enumerate(reversed(fen.split()[0].split("/")), 1):
        squares = "".join(" " * int(letter) if letter.isdigit() else letter for letter in row)
        for file, letter in zip("abcdefgh", squares, strict=False):
            if letter != " ":
                board[f"{file}{rank}"] = [
                    f"{'white' if letter.isupper() else 'black'}.{KINDS[letter.lower()]}"
                ]
    return board


def going_on(fen: str, moves: list[str]) -> State:
    to_act = "white" if fen.split()[1] == "w" else "black"
    return {"board": board_of(fen), "legal": sorted(map(action, moves)), "to_act": to_act, "result": None}


def over(fen: str, white_wins: bool | None) -> State:
    result = {"white": 2 if white_wins is False else 1, "black": 2 if white_wins else 1}
    return {"board": board_of(fen), "legal": [], "to_act": None, "result": result}


def choose(board: chess.Board, random: Random, dithers: bool) -> chess.Move:
    """Leans towards what uniform play seldom reaches: castling, en passant and repetition."""
    moves = list(board.legal_moves)
    rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
    if dithers and board.ply() >= 2:
        last = board.move_stack[-2]
        rare += [
            move for move in moves if (move.from_square, move.to_square) == (last.to_square, last.from_square)
        ]
    return random.choice(rare if rare and random.random() < 0.6 else moves)


def play_chess(random: Random) -> Record:
    board, record, dithers = chess.Board(), Record(["chess"]), random.random() < 0.2
    while (outcome := board.outcome()) is None:
        record.states.append(going_on(board.fen(), [move.uci() for move in board.legal_moves]))
        move = choose(board, random, dithers)
        record.actions.append(action(move.uci()))
        board.push(move)
    record.states.append(over(board.fen(), outcome.winner))
    record.ending = outcome.termination.name.lower().replace("_", " ")
    return record


def kings_are_bare(fen: str) -> bool:
    return all(piece.endswith(".king") for [piece] in board_of(fen).values())


def play_fairy(game: str, random: Random) -> Record:
    """Every call of pyffish is slow, so only the last state has a board."""
    variant, record = FAIRY_NAMES[game], Record([game], ending="cut short")
    start: str = pyffish.start_fen(variant)
    played: list[str] = []
    while True:
        moves: list[str] = sorted(pyffish.legal_moves(variant, start, played))
        record.states.append({"legal": sorted(map(action, moves))})
        if not moves or len(played) == FAIRY_MOVES:
            break
        played.append(random.choice(moves))
    # Fairy-Stockfish still lists moves after our draw.
    while kings_are_bare(fen := pyffish.get_fen(variant, start, played)):
        played.pop()
        record.states.pop()
    record.actions = [action(move) for move in played]
    record.states[-1]["board"] = board_of(fen)
    if not record.states[-1]["legal"]:
        score_of_mover: int = pyffish.game_result(variant, start, played)
        white_wins = None if score_of_mover == 0 else (score_of_mover > 0) == (len(played) % 2 == 0)
        record.states[-1] = over(fen, white_wins)
        record.ending = "stalemate" if white_wins is None else "won"
    return record
