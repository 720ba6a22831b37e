"""Nine men's morris, kalah and go by the package `open-spiel`."""

from random import Random
from typing import Any

import pyspiel

from record import Board, Record, going_on, over, places

# In OpenSpiel's order.
MORRIS_POINTS = [
    file + str(rank)
    for rank, files in zip(range(7, 0, -1), ["adg", "bdf", "cde", "abcefg", "cde", "bdf", "adg"], strict=True)
    for file in files
]
MORRIS_QUIET_MOVES = 100
KALAH_CELLS = ["store2", *(f"{file}1" for file in "abcdef"), "store1", *(f"{file}2" for file in "fedcba")]
GO_POINTS = [f"{file}{rank}" for rank in range(1, 10) for file in "abcdefghi"]
# OpenSpiel's own cap of 162 would stop many games before they are counted.
GO_MOVES = 1000


def morris_board(state: Any) -> Board:
    drawn = [sign for sign in str(state).split("\n\n")[0] if sign in ".WB"]
    men = {"W": "white.man", "B": "black.man"}
    return {point: [men[sign]] for point, sign in zip(MORRIS_POINTS, drawn, strict=True) if sign in men}


def morris_action(number: int, board: Board) -> str:
    if number < len(MORRIS_POINTS):
        point = MORRIS_POINTS[number]
        return f"remove:{point}" if point in board else f"man@{point}"
    origin, target = divmod(number - len(MORRIS_POINTS), len(MORRIS_POINTS))
    return f"{MORRIS_POINTS[origin]}-{MORRIS_POINTS[target]}"


def play_morris(random: Random) -> Record:
    colours, record, quiet = ["white", "black"], Record(["morris"]), 0
    state = pyspiel.load_game("nine_mens_morris").new_initial_state()
    while not state.is_terminal() and quiet < MORRIS_QUIET_MOVES:
        board = morris_board(state)
        legal = {morris_action(number, board): number for number in state.legal_actions()}
        record.states.append(going_on(board, colours[state.current_player()], list(legal)))
        action = random.choice(list(legal))
        record.actions.append(action)
        state.apply_action(legal[action])
        quiet = quiet + 1 if "-" in action else 0
    if any(state.returns()):
        record.states.append(over(morris_board(state), places(colours, state.returns())))
        record.ending = "won"
    else:
        record.states.append({"board": morris_board(state)})
        record.ending = "cut at the peer's cap" if state.is_terminal() else "cut at our fifty moves"
    return record


def kalah_board(state: Any) -> Board:
    seeds = [int(count) for count in state.observation_tensor(0)[: len(KALAH_CELLS)]]
    if state.is_terminal():
        # OpenSpiel counts the seeds that are left, and does not move them to the stores.
        seeds = [seeds[0] + sum(seeds[8:]), *[0] * 6, sum(seeds[1:8]), *[0] * 6]
    return {cell: ["brown.seed"] * count for cell, count in zip(KALAH_CELLS, seeds, strict=True) if count}


def play_kalah(random: Random) -> Record:
    colours, record = ["south", "north"], Record(["kalah"])
    state = pyspiel.load_game("mancala").new_initial_state()
    while not state.is_terminal():
        legal = {f"choose:{KALAH_CELLS[number]}": number for number in state.legal_actions()}
        record.states.append(going_on(kalah_board(state), colours[state.current_player()], list(legal)))
        record.actions.append(random.choice(list(legal)))
        state.apply_action(legal[record.actions[-1]])
    record.states.append(over(kalah_board(state), places(colours, state.returns())))
    record.ending = "won" if any(state.returns()) else "drawn"
    return record


def go_board(state: Any) -> Board:
    drawn = "".join(line.split()[1] for line in reversed(str(state).splitlines()[2:11]))
    stones = {"X": "black.stone", "O": "white.stone"}
    return {point: [stones[sign]] for point, sign in zip(GO_POINTS, drawn, strict=True) if sign in stones}


def play_go(random: Random) -> Record:
    colours, record = ["black", "white"], Record(["go"])
    actions = [*(f"stone@{point}" for point in GO_POINTS), "pass"]
    state = pyspiel.load_game("go", {"board_size": 9, "max_game_length": GO_MOVES}).new_initial_state()
    while not state.is_terminal():
        legal = {actions[number]: number for number in state.legal_actions()}
        record.states.append(going_on(go_board(state), colours[state.current_player()], list(legal)))
        record.actions.append(random.choice(list(legal)))
        state.apply_action(legal[record.actions[-1]])
    if record.actions[-2:] == ["pass", "pass"]:
        record.states.append(over(go_board(state), places(colours, state.returns())))
        record.ending = "counted"
    else:
        record.states.append({"board": go_board(state)})
        record.ending = "cut at the peer's " + ("cap" if len(record.actions) == GO_MOVES else "superko")
    return record
