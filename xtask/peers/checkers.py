"""International draughts by the package `pydraughts`."""

from collections import Counter
from random import Random
from typing import Any

import draughts

from record import Board, Record, going_on, over

COLOURS = {draughts.WHITE: "white", draughts.BLACK: "black"}
QUIET_MOVES = 50


def square(number: int) -> str:
    """The dark squares are numbered from 1, from the top left."""
    row, place = divmod(number - 1, 5)
    return f"{'abcdefghij'[2 * place + 1 - row % 2]}{10 - row}"


def rank_and_file(name: str) -> tuple[int, str]:
    return int(name[1:]), name[0]


def board_of(game: Any) -> Board:
    return {
        square(int(piece.lstrip("K"))): [
            f"{'white' if side[0] == 'W' else 'black'}.{'king' if piece[0] == 'K' else 'man'}"
        ]
        for side in game.fen.split(":")[1:]
        for piece in side[1:].split(",")
        if piece
    }


def moves_by_ends(game: Any) -> dict[str, dict[frozenset[str], Any]]:
    """Ways that have the same ends and take the same pieces are one move."""
    moves: dict[str, dict[frozenset[str], Any]] = {}
    for move in game.legal_moves():
        ends = f"{square(move.steps_move[0])}-{square(move.steps_move[-1])}"
        moves.setdefault(ends, {})[frozenset(map(square, move.captures))] = move
    return moves


def play_draughts(random: Random) -> Record:
    game, record, quiet = draughts.Board(), Record(["draughts"]), 0
    seen: Counter[str] = Counter()
    while not game.is_over():
        board, moves = board_of(game), moves_by_ends(game)
        legal = [ends for ends, ways in moves.items() for _ in ways]
        record.states.append(going_on(board, COLOURS[game.turn], legal))
        ends = random.choice(legal)
        if len(moves[ends]) > 2:
            record.ending = "cut at three ways with the same ends"
            return record
        taken = random.choice(list(moves[ends]))
        # Of two ways, each is named by the lowest square that it alone takes from.
        telling = [min(taken - other, key=rank_and_file) for other in moves[ends] if other != taken]
        record.actions.append("/".join([ends, *telling]))
        game.push(moves[ends][taken])
        quiet = 0 if taken or board[ends.split("-")[0]][0].endswith("man") else quiet + 1
        seen[game.fen] += 1
    if winner := game.winner():
        result = {colour: 1 if side == winner else 2 for side, colour in COLOURS.items()}
        record.states.append(over(board_of(game), result))
        record.ending = "won"
    elif quiet >= QUIET_MOVES or seen[game.fen] >= 3:
        record.states.append(over(board_of(game), {"white": 1, "black": 1}))
        record.ending = "drawn"
    else:
        record.states.append({"board": board_of(game)})
        record.ending = "cut at the peer's draw with few pieces"
    return record
