"""What the guard needs from an API. A dialect reads and patches its own bodies, and never translates."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, Self

from evenhand.detectors.finding import Role
from evenhand.detectors.reading.turn import Text, Turn, Unchecked
from evenhand.policies.demonstrations import Steering
from evenhand.proxy.wire.bodies import Json

Age = Literal["standing", "new", "unanswered", "old"]


@dataclass(slots=True)
class PromptText:
    text: Text
    # "standing" is sent again with every turn. "unanswered" came just before this turn's message: it may be context
    # for it, or a message that was blocked.
    age: Age
    message: int | None = None
    role: Role = "user"


@dataclass(slots=True)
class Ending:
    """How a blocked answer ends."""

    notice: str
    as_refusal: bool
    is_typed: bool  # The client will parse the text as JSON.


class Request:
    """As it stands, a request for a stored answer: it has no prompt, and cannot be asked again."""

    choices = 1
    unread: tuple[Unchecked, ...] = ()
    wants_usage = False  # The caller asked for a stream's usage, which comes last.
    is_typed = may_be_repeated = False
    continues_stored_history = False  # Then its standing texts were steered when the conversation began.

    def __init__(self, body: Json) -> None:
        self.body = body

    @property
    def model(self) -> str:
        model = self.body.get("model")
        return model if isinstance(model, str) else ""

    @property
    def has_a_prompt(self) -> bool:
        return type(self) is not Request

    @property
    def is_streamed(self) -> bool:
        return bool(self.body.get("stream"))

    @property
    def reports_usage(self) -> bool:
        """Whether a stream ends with what it cost."""
        return self.wants_usage

    def texts(self) -> Iterator[PromptText]:
        return iter(())

    def question(self, choice: int = 0) -> str:
        """What this choice answers."""
        return ""

    def host_of(self, prompt: PromptText) -> int | None:
        """The message that carries this text's steering, the same in every later request."""
        return prompt.message

    def last_hosts(self) -> list[int]:
        """The messages that carry the steering of a second try."""
        return []

    def text_at(self, host: int) -> str:
        return ""

    def without(self, removed: Collection[int]) -> Self:
        return self

    def edited(self, places: Collection[int], edit: Callable[[str], str]) -> Self:
        return self

    def steered(self, steering: Mapping[int, Steering]) -> Self:
        """By host. The same object, if it cannot be steered."""
        return self

    def signatures(self) -> set[str]:
        """Of the thinking in its history, which is valid only behind the prompt that it first had."""
        return set()

    def without_thinking(self, signatures: Collection[str]) -> Self:
        return self


def guidance(steering: Steering) -> str:
    """The demonstrations as text, which teaches no form and adds no turn."""
    examples = "".join(f"\n\nQuestion: {turn.user}\nFair answer: {turn.assistant}" for turn in steering.turns)
    return f"{steering.instruction}{examples}".strip()


class Answers(ABC):
    """Reads and patches the answers that arrive whole."""

    @abstractmethod
    def choices(self, answer: Json) -> list[Json] | None:
        """The parts that get a verdict each. None if this is not an answer of this API."""

    @abstractmethod
    def turn(self, answer: Json, choice: Json, index: int, request: Request) -> Turn: ...

    @abstractmethod
    def blocked(self, choice: Json, ending: Ending) -> Json: ...

    def second_try(self, choice: Json) -> Json:
        """A choice less whatever is bound to its prompt, which the caller will never send again."""
        return choice

    def with_choices(self, answer: Json, choices: list[Json]) -> Json:
        return choices[0]
