"""Backgammon by the package `open-spiel`, in which one action plays two dice.

Each turn is written out as a tree of single moves. Every branching and every position at which
the turn can end becomes an example, so both programs reach the same positions and no others.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import pyspiel

from record import Board, Example, Record, going_on, over, places

# OpenSpiel's first player goes up the points, as our black does, so the board is turned round.
COLOURS = ["white", "black"]
POINTS, BAR, PASS = 24, 100, -1
THROWS = [f"roll:{low}+{high}" for low in range(1, 7) for high in range(low, 7)]


@dataclass
class Turn:
    moves: tuple[str, ...]
    # OpenSpiel's state after them.
    state: Any


def point(index: int) -> str:
    return f"p{POINTS - index}" if 0 <= index < POINTS else "off"


def board_of(state: Any) -> Board:
    return {
        point(index): [f"{colour}.man"] * count
        for player, colour in enumerate(COLOURS)
        for index in range(POINTS)
        if (count := state.board(player, index))
    }


def bar_of(state: Any) -> list[str]:
    drawn = str(state).split("Bar:")[1].splitlines()[0]
    return ["white.man"] * drawn.count("x") + ["black.man"] * drawn.count("o")


def words_of(state: Any) -> dict[str, str]:
    return {cell: "/".join(men) for cell, men in board_of(state).items()} | {
        "reserve": ",".join(bar_of(state))
    }


def text_of(words: dict[str, str]) -> str:
    return " ".join(f"{key}={value}" for key, value in words.items())


def single_moves(state: Any, number: int) -> Iterator[str]:
    player: int = state.current_player()
    way, entry = (1, -1) if player == 0 else (-1, POINTS)
    for move in state.spiel_move_to_checker_moves(player, number):
        if move.pos == BAR:
            yield f"man@{point(entry + way * move.num)}"
        elif move.pos != PASS:
            yield f"{point(move.pos)}-{point(move.pos + way * move.num)}"


def turns(state: Any) -> Iterator[Turn]:
    """Doubles are two of OpenSpiel's actions in a row."""
    for number in state.legal_actions():
        moves, after = tuple(single_moves(state, number)), state.child(number)
        if after.current_player() == state.current_player():
            yield from (Turn(moves + rest.moves, rest.state) for rest in turns(after))
        else:
            yield Turn(moves, after)


def examples_of(state: Any, throw: str, all_turns: list[Turn]) -> Iterator[Example]:
    colour, before = COLOURS[state.current_player()], words_of(state)
    start = f"turn={colour} {text_of(before)}"
    branches: dict[tuple[str, ...], set[str]] = {}
    for turn in all_turns:
        for played, move in enumerate(turn.moves):
            branches.setdefault(turn.moves[:played], set()).add(move)
    for moves, legal in branches.items():
        yield {"from": start, "play": " ".join([throw, *moves]), "only": " ".join(sorted(legal))}
    # The order of the same moves changes nothing.
    for turn in {tuple(sorted(turn.moves)): turn for turn in all_turns}.values():
        after = dict.fromkeys(before, "") | words_of(turn.state)
        end: Example = {"from": start, "play": " ".join([throw, *turn.moves]), "then": text_of(after)}
        if turn.state.is_terminal():
            yield end | {"result": places(COLOURS, turn.state.returns())}
        else:
            yield end | {"to_act": COLOURS[1 - state.current_player()]}


def throw_dice(state: Any, random: Random) -> str:
    """The first throw also says who begins, and with us white does."""
    texts = {number: state.action_to_string(number) for number in state.legal_actions()}
    outcomes = [
        (number, chance) for number, chance in state.chance_outcomes() if "O starts" not in texts[number]
    ]
    [(number, _)] = random.choices(outcomes, [chance for _, chance in outcomes])
    state.apply_action(number)
    return "roll:" + "+".join(sorted(texts[number][-3:-1]))


def play_backgammon(random: Random) -> Record:
    record, state = Record(["backgammon"]), pyspiel.load_game("backgammon").new_initial_state()
    while not state.is_terminal():
        throw = throw_dice(state, random)
        colour, all_turns = COLOURS[state.current_player()], list(turns(state))
        record.examples += examples_of(state, throw, all_turns)
        turn = random.choice(all_turns)
        record.states.append(going_on(board_of(state), colour, THROWS))
        record.states += [{"to_act": colour} for _ in turn.moves]
        record.actions += [throw, *turn.moves]
        state = turn.state
    if any(state.returns()):
        record.states.append(over(board_of(state), places(COLOURS, state.returns())))
        record.ending = "won"
    else:
        record.states.append({"board": board_of(state)})
        record.ending = "cut at the peer's cap"
    return record
