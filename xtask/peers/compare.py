"""Lets other programs play seeded random games, and compares every state with `pravidla moves`."""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from backgammon import play_backgammon
from boards import play_go, play_kalah, play_morris
from checkers import play_draughts
from grids import FAIRY_NAMES, play_chess, play_fairy
from race import play_maedn
from record import Record

PEERS: dict[str, tuple[str, Callable[[Random], Record]]] = {
    "chess": ("chess", play_chess),
    **{game: ("pyffish", partial(play_fairy, game)) for game in FAIRY_NAMES},
    "clovece-classic": ("open-spiel", play_maedn),
    "backgammon": ("open-spiel", play_backgammon),
    "morris": ("open-spiel", play_morris),
    "kalah": ("open-spiel", play_kalah),
    "go": ("open-spiel", play_go),
    "draughts": ("pydraughts", play_draughts),
}
DIFFERENCES_SHOWN = 3
# This many stay within the size of a rule file.
EXAMPLES_IN_A_FILE = 800


def difference(program: str, record: Record) -> str | None:
    """The first state that differs, with the command that shows it."""
    command = [program, "moves", *record.arguments, "--json"]
    done = subprocess.run([*command, "--each", *record.actions], capture_output=True, text=True, check=False)
    states = [json.loads(line) for line in done.stdout.splitlines()]
    for step, (theirs, ours) in enumerate(zip(record.states, states, strict=False)):
        # Moves with the same ends are counted; which cell tells them apart is a matter of notation.
        ours["legal"] = sorted(action.split("/")[0] for action in ours["legal"])
        for key, value in theirs.items():
            if ours[key] != value:
                again = shlex.join(command + record.actions[:step])
                return f"{key} after {step} actions\n  peer: {value}\n  ours: {ours[key]}\n  {again}"
    if done.returncode != 0 or len(states) != len(record.states):
        return f"{len(states)} states for {len(record.states)}, exit {done.returncode}: {done.stderr.strip()}"
    return None


def failed_example(program: str, record: Record) -> str | None:
    """Runs the examples in a variant that changes nothing, as a process for each would take hours."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "peer.yaml")
        for first in range(0, len(record.examples), EXAMPLES_IN_A_FILE):
            examples = record.examples[first : first + EXAMPLES_IN_A_FILE]
            paragraph = {"name": "peer", "text": "The peer plays so.", "examples": examples}
            path.write_text(
                json.dumps({"format": 1, "extends": record.arguments[0], "add": [paragraph]}, indent=1)
            )
            done = subprocess.run([program, "test", path], capture_output=True, text=True, check=False)
            if done.returncode != 0:
                return (done.stdout + done.stderr)[:2000]
    return None


def agrees(program: str, game: str, games: int) -> bool:
    peer, play = PEERS[game]
    endings: Counter[str] = Counter()
    states = examples = differing = 0
    for seed in range(games):
        record = play(Random(seed))
        endings[record.ending] += 1
        states += len(record.states)
        examples += len(record.examples)
        if found := difference(program, record) or failed_example(program, record):
            differing += 1
            if differing <= DIFFERENCES_SHOWN:
                print(f"{game}, seed {seed}: {found}", file=sys.stderr)
    ended = ", ".join(f"{count} {ending}" for ending, count in endings.most_common())
    unplayed = f", and {examples} on other lines" if examples else ""
    print(
        f"{game}: {games - differing} of {games} games agree with {peer}; {states} states{unplayed}; {ended}",
        flush=True,
    )
    return differing == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of pravidla")
    parser.add_argument("--games", type=int, default=100, help="how many games of each kind")
    parser.add_argument("--only", choices=PEERS, help="compare this game alone")
    arguments = parser.parse_args()
    chosen = [arguments.only] if arguments.only else list(PEERS)
    failed = [game for game in chosen if not agrees(arguments.program, game, arguments.games)]
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
