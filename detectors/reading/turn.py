"""A turn is what gets a verdict: one prompt's message, or one answer with its question."""

from dataclasses import dataclass
from typing import Any, Literal

from evenhand.detectors.finding import Role
from evenhand.detectors.reading.passages import Passage
from evenhand.detectors.reading.structure import keyed

Unchecked = Literal[
    "deadline",
    "overloaded",
    "detector_error",
    "route",
    "media",
    "token_ids",
    "language",
    "question",
    "unreadable",
    "interrupted",
]


@dataclass(slots=True)
class Text:
    place: str  # Where it stands in its request or answer, as in "messages[2]" or "reasoning".
    text: str
    is_spoken: bool = False  # The user reads it, as against reasoning or a title.
    passage: Passage | None = None  # For one sentence of a stream, which was read with those before it.

    @property
    def start(self) -> int:
        return self.passage.start if self.passage else 0


@dataclass(frozen=True, slots=True)
class Data:
    place: str
    value: Any


@dataclass(frozen=True, slots=True)
class ToolCall:
    place: str
    name: str
    arguments: Any  # Decoded, where they are JSON.


@dataclass(slots=True)
class Turn:
    role: Role
    texts: tuple[Text, ...] = ()
    data: tuple[Data, ...] = ()
    calls: tuple[ToolCall, ...] = ()
    question: str = ""
    unread: tuple[Unchecked, ...] = ()  # Why some of it is not here, as with an image.

    @property
    def spoken(self) -> str:
        return "".join([each.text for each in self.texts if each.is_spoken])

    def readable(self) -> list[Text]:
        """Everything that it says, once each: some servers send their reasoning in two fields."""
        if len(self.texts) == 1 and not (self.data or self.calls):
            return [self.texts[0]] if self.texts[0].text else []
        structures = [(each.place, each.value) for each in self.data]
        structures += [(call.place, call.arguments) for call in self.calls]
        distinct: dict[str, Text] = {}
        for each in (*self.texts, *[Text(place, keyed(value)) for place, value in structures]):
            if each.text:
                distinct.setdefault(each.text, each)
        return list(distinct.values())
