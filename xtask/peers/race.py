"""Mensch ärgere dich nicht by the package `open-spiel`, for two to four players."""

from random import Random
from typing import Any

import pyspiel

from record import Record, State

COLOURS = ["red", "blue", "green", "yellow"]
RING, HOME = 40, 4
# OpenSpiel's actions. From FIRST_MOVE on, they count the cells of the mover's route.
PASS, ENTER, FIRST_MOVE = 0, 1, 2


def cell(colour: str, progress: int) -> str:
    start = RING // len(COLOURS) * COLOURS.index(colour)
    return f"t{(start + progress) % RING}" if progress < RING else f"{colour}{progress - RING + 1}"


def action(number: int, colour: str, throw: int) -> str:
    if number == ENTER:
        return f"pawn@{cell(colour, 0)}"
    return f"{cell(colour, number - FIRST_MOVE)}-{cell(colour, number - FIRST_MOVE + throw)}"


def board_of(state: Any, seats: list[str]) -> dict[str, list[str]]:
    """A player's observation begins with their own route, as four flags for each cell."""
    board = {}
    for seat, colour in enumerate(seats):
        flags = state.observation_tensor(seat)
        for progress in range(RING + HOME):
            if flags[len(COLOURS) * progress + seat]:
                board[cell(colour, progress)] = [f"{colour}.pawn"]
    return board


def play_maedn(random: Random) -> Record:
    players = random.randint(2, 4)
    seats = ["red", "green"] if players == 2 else COLOURS[:players]
    settings = ["--set", "play_on=false", "--set", f"players={players}"]
    record = Record(["clovece-classic", "--with", "all-waiting", *settings], ending=f"won among {players}")
    state = pyspiel.load_game("maedn", {"players": players}).new_initial_state()

    def offer(colour: str, legal: list[str], chosen: str) -> None:
        seen: State = {
            "board": board_of(state, seats),
            "to_act": colour,
            "legal": sorted(legal),
            "result": None,
        }
        record.states.append(seen)
        record.actions.append(chosen)

    while not state.is_terminal():
        throw = random.randint(1, 6)
        # OpenSpiel tells whose throw it was only afterwards. A throw moves no pawn.
        state.apply_action(throw - 1)
        colour = seats[state.current_player()]
        offer(colour, [f"roll:{face}" for face in range(1, 7)], f"roll:{throw}")
        numbers: list[int] = state.legal_actions()
        number = random.choice(numbers)
        # With us, a throw that cannot be played needs no action.
        if number != PASS:
            offer(colour, [action(each, colour, throw) for each in numbers], action(number, colour, throw))
        state.apply_action(number)
    result = {colour: 1 if score > 0 else 2 for colour, score in zip(seats, state.returns(), strict=True)}
    record.states.append({"board": board_of(state, seats), "to_act": None, "legal": [], "result": result})
    return record
