"""A game as a peer played it, in the words of `pravidla moves --json`."""

from dataclasses import dataclass, field

State = dict[str, object]


@dataclass
class Record:
    # What chooses the game on our command line.
    arguments: list[str]
    # One more than the actions. Only the keys that a state has are compared.
    states: list[State] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
    ending: str = ""
