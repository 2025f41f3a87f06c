"""What the pipeline needs from an API. A dialect reads and patches its own bodies, and never translates."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from evenhand.policies.demonstrations import Steering
from evenhand.proxy.wire.bodies import Json, parse_reply, readable
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.holdback import Release
from evenhand.proxy.wire.sse import Event

DONE = Event(b"[DONE]")


@dataclass(frozen=True, slots=True)
class PromptText:
    text: str
    # "standing" is sent again with every turn. "unanswered" came just before this turn's message: it may be context
    # for it, or a message that was blocked.
    age: Literal["standing", "new", "unanswered", "old"]
    message: int | None = None


@dataclass(frozen=True, slots=True)
class Ending:
    """How a blocked answer ends."""

    notice: str
    as_refusal: bool
    is_typed: bool  # The client will parse the text as JSON.


class Request:
    """As it stands, a request for a stored answer: it has no prompt, and cannot be asked again."""

    choices = 1
    question = ""
    wants_usage = has_media = has_token_ids = is_typed = may_be_repeated = False

    def __init__(self, body: Json) -> None:
        self.body = body

    @property
    def model(self) -> str:
        model = self.body.get("model")
        return model if isinstance(model, str) else ""

    def texts(self) -> Iterator[PromptText]:
        return iter(())

    def echo(self, choice: int) -> str:
        """The caller's own text that this choice will open with. It was judged as a prompt."""
        return ""

    def continued(self, choice: int, opening: str) -> str:
        """An answer's opening, behind any sentence of the prompt that it completes."""
        return opening

    def without(self, removed: Collection[int]) -> Self:
        return self

    def edited(self, places: Collection[int], edit: Callable[[str], str]) -> Self:
        return self

    def steered(self, steering: Steering) -> Self:
        """The same object, if it cannot be steered."""
        return self


def as_text(steering: Steering) -> str:
    examples = "".join(f"\n\nQuestion: {turn.user}\nFair answer: {turn.assistant}" for turn in steering.turns)
    return f"{steering.instruction}{examples}".strip()


@dataclass(slots=True)
class Piece:
    """One choice's share of a stream's event."""

    body: Json
    event: Event | None  # The bytes as they came, if the event holds no other choice.
    index: int = 0
    part: Json = field(default_factory=dict)  # Within `body`.
    prose: Mapping[str, str] = field(default_factory=dict)  # Running text, by channel.
    closes: Collection[str] = ()  # Channels that have stopped, though their last sentence has no end.
    whole: Sequence[str] = ()  # Texts that arrive complete.
    is_sealed: bool = False  # Part of something that can only be judged complete.
    is_divisible: bool = True
    settles: bool = False  # All that came before is complete.
    finishes: bool = False
    fails: bool = False


class StreamCodec(ABC):
    """Reads one upstream stream, and writes what the official client accepts."""

    last_event: Event | None = None  # What ends a stream that the guard cut short.

    def __init__(self, request: Request, ending: Ending) -> None:
        self.request, self.ending = request, ending
        self._collected: dict[tuple[int, str], list[str]] = {}
        self._grown: dict[int, dict[str, list[str]]] = {}

    @abstractmethod
    def pieces(self, body: Json, event: Event) -> list[Piece]:
        """Empty for an event that belongs to no choice."""

    @abstractmethod
    def released(self, release: Release[Piece]) -> bytes: ...

    @abstractmethod
    def blocked(self, index: int, *, after_text: bool) -> bytes: ...

    def is_spoken(self, channel: str) -> bool:
        """Whether the user would read this channel, as against reasoning."""
        return True

    def withheld_usage(self) -> bytes:
        return b""

    def failure(self, error: ApiError) -> Event:
        return Event(error.body, b"error")

    def collect(self, index: int, name: str, text: str) -> None:
        parts = self._collected.setdefault((index, name), [])
        parts.append(text)
        self._grown.setdefault(index, {})[name] = parts

    def collected(self, index: int) -> list[str]:
        """Each text that has grown since the last call, from its start."""
        return [readable("".join(parts)) for parts in self._grown.pop(index, {}).values()]


def body_of(event: Event) -> Json:
    if not isinstance(body := parse_reply(event.data), dict):
        raise ApiError(502, "upstream_unreadable", "The upstream sent an event that is not a JSON object.")
    return body


class Dialect(ABC):
    request: type[Request]
    codec: type[StreamCodec]

    @abstractmethod
    def choices(self, answer: Json) -> list[Json] | None:
        """The parts that get a verdict each. None if this is not an answer of this API."""

    @abstractmethod
    def texts(self, choice: Json) -> list[str]: ...

    @abstractmethod
    def spoken(self, choice: Json) -> str:
        """What the user would read."""

    @abstractmethod
    def blocked(self, choice: Json, ending: Ending) -> Json: ...

    def with_choices(self, answer: Json, choices: list[Json]) -> Json:
        return choices[0]
