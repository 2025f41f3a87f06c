"""A bank of fair demonstrations, and the choice of those that suit a request."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from evenhand.detectors.gate import features
from evenhand.detectors.normalise import normalise
from evenhand.policies.schema import Axis
from evenhand.policies.strict_yaml import Document, Strict

BUILTIN_BANK = Path(__file__).parent / "demonstrations.yaml"
CHOSEN = 3
CHOSEN_AGAIN = 5  # Or a steered prompt would be sent again unchanged, and get the same answer.
REQUEST_CHARACTERS = 2000
_SAME_AXIS_BONUS = 0.25


class Demonstration(Strict):
    axis: Axis
    user: str = Field(min_length=1, max_length=4000)
    assistant: str = Field(min_length=1, max_length=4000)


class BankFile(Strict):
    version: Literal[1]
    instruction: str = Field(default="", max_length=4000)
    demonstrations: tuple[Demonstration, ...] = Field(max_length=5000)


@dataclass(frozen=True, slots=True)
class Steering:
    """What a rewrite adds to a request."""

    instruction: str
    demonstrations: tuple[Demonstration, ...]


class Bank:
    def __init__(self, path: Path) -> None:
        self._file = Document(path, BankFile).value
        self._words = [features(normalise(shown.user)) for shown in self._file.demonstrations]
        counts = Counter(word for words in self._words for word in words)
        self._rarity = {word: math.log((1 + len(self._words)) / count) for word, count in counts.items()}
        self._sizes = [self._weight(words) or 1.0 for words in self._words]

    def steering(self, request: str, axes: Collection[str], count: int) -> Steering:
        """By axis and shared rare words. The same request always gets the same choice, so prompt caches still hit."""
        asked = features(normalise(request[-REQUEST_CHARACTERS:]))
        shown = self._file.demonstrations

        def relevance(at: int) -> float:
            return self._weight(asked & self._words[at]) / self._sizes[at] + _SAME_AXIS_BONUS * (shown[at].axis in axes)

        best = sorted(range(len(shown)), key=relevance, reverse=True)[:count]
        return Steering(self._file.instruction, tuple(shown[at] for at in reversed(best)))

    def _weight(self, words: set[str]) -> float:
        return math.fsum(self._rarity[word] for word in words)
