"""The part of a game that sets its puzzles and sorts its mistakes."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar

import msgspec

from domain.engine.contracts import OwnRules, Part
from domain.engine.players import Level
from domain.message import Message, Names, verbatim


class Solution(msgspec.Struct, frozen=True):
    answers: Sequence[Any]
    """Every right command, the most telling first."""
    reasons: Mapping[Any, Message]
    """For each answer, and for any other command that there is a word on."""


class Trainer(Part[OwnRules], ABC):
    """It works from views, so no answer rests on what a seat cannot know."""

    themes: ClassVar[Mapping[str, Message]]
    """The question that each kind of exact puzzle asks, by its code.

    The quickest to find comes first, for a player who is waiting.
    """
    phases: ClassVar[Mapping[str, Message]] = {}
    """By the codes that `phase_of` gives."""
    dealt_to: ClassVar[Level] = "medium"
    """The bots whose games are searched for exact puzzles."""
    moves_searched: ClassVar[int]
    """How far into such a game it is worth looking."""
    has_exact_coach: ClassVar[bool] = False
    """Then a review is quick, and needs no second opinion."""

    @abstractmethod
    def solve(self, view: Any, theme: str) -> Solution | None:
        """None unless the position makes a fair puzzle of that theme."""

    def clues(self, view: Any, names: Names) -> Sequence[Message]:
        """What the seat would remember, had it just played up to here."""
        return ()

    def check_answer(self, view: Any, command: Any) -> None:
        """Refuses a legal move that makes no sense as an answer."""
        return

    def essence(self, command: Any, view: Any) -> Hashable:
        """The same for two spellings of one move."""
        return str(command)

    def phase_of(self, view: Any) -> str | None:
        return None

    def error_of(self, view: Any, chosen: Any, best: Any) -> str | None:
        """A code for what went wrong, which `name_error` puts into words."""
        return None

    @classmethod
    def name_error(cls, code: str) -> Message:
        """Errors that have the same name are counted together."""
        return verbatim(code)

    def best_return(self, view: Any) -> float | None:
        """Against the house: what faultless play gets back from a stake."""
        return None
