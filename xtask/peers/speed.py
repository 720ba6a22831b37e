"""Prints how many random games a second OpenSpiel's C++ plays, on one thread."""

import sys
import time

import pyspiel


def games_a_second(name: str, games: int) -> float:
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    start = time.perf_counter()
    for seed in range(games):
        # A whole game is one call, so no Python runs between two actions.
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games / (time.perf_counter() - start)


if __name__ == "__main__":
    print(games_a_second(sys.argv[1], int(sys.argv[2])))
