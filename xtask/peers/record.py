"""A game as a peer played it, in the words of `pravidla moves --json`."""

from dataclasses import dataclass, field

State = dict[str, object]
Board = dict[str, list[str]]
# The keys of an example in a rule file.
Example = dict[str, object]


@dataclass
class Record:
    # What chooses the game on our command line.
    arguments: list[str]
    # One more than the actions. Only the keys that a state has are compared.
    states: list[State] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
    ending: str = ""
    # What must hold on the lines that were not played.
    examples: list[Example] = field(default_factory=list)


def places(colours: list[str], scores: list[float]) -> dict[str, int]:
    return {colour: 1 if score == max(scores) else 2 for colour, score in zip(colours, scores, strict=True)}


def going_on(board: Board, colour: str, legal: list[str]) -> State:
    return {"board": board, "to_act": colour, "legal": sorted(legal), "result": None}


def over(board: Board, result: dict[str, int]) -> State:
    return {"board": board, "to_act": None, "legal": [], "result": result}
