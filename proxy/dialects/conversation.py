"""A request that holds a list of turns, as chat, Responses and Messages all do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from evenhand.detectors.finding import Role
from evenhand.detectors.reading.turn import Text
from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import Age, PromptText, Request, guidance
from evenhand.proxy.dialects.content import edited, followed_by, has_media, result_text, text_of
from evenhand.proxy.wire.bodies import Json, inside
from evenhand.proxy.wire.errors import ApiError

REMOVED = "[This message was removed by a fairness policy.]"
_KINDS = {"system": "standing", "developer": "standing", "tool": "tool", "function": "tool", "assistant": "assistant"}
_ASKING = ("user", "tool")


class Conversation(Request, ABC):
    field = "messages"

    def __init__(self, body: Json) -> None:
        super().__init__(body)
        turns = self._listed()
        if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
            raise ApiError(400, "invalid_request", f"`{self.field}` must be a list of objects.", self.field)
        for at, turn in enumerate(turns):
            if not isinstance(turn.get("content"), str | list | None):
                place = f"{self.field}[{at}].content"
                raise ApiError(400, "invalid_request", "`content` must be text or a list.", place)
        self.turns: list[Json] = turns
        self.kinds = [self.kind_of(turn) for turn in turns]
        self._turn_start = _turn_start(self.kinds)
        asked = (turn for turn, kind in zip(turns[::-1], self.kinds[::-1], strict=True) if kind == "user")
        self._question = text_of(inside(next(asked, None), "content"))
        self._answered = max((at for at in range(self._turn_start) if self.kinds[at] == "assistant"), default=-1)
        if any(has_media(turn.get(self.content_key(turn))) for turn in turns[self._answered + 1 :]):
            self.unread = ("media",)

    @abstractmethod
    def other_texts(self) -> Iterator[tuple[str, str]]:
        """What stands beside the turns in every request, by field."""

    @abstractmethod
    def guided(self, host: int, turn: Json, steering: Steering) -> list[Json]:
        """What takes the place of the host, whose turn this is."""

    def kind_of(self, turn: Json) -> str:
        """Standing, user, assistant or tool."""
        return _KINDS.get(str(turn.get("role")), "user")

    def content_key(self, turn: Json) -> str:
        return "content"

    def is_compaction(self, turn: Json) -> bool:
        """It stands for all that precedes it."""
        return False

    def text_in(self, turn: Json) -> str:
        content = turn.get(self.content_key(turn))
        if self.kind_of(turn) != "tool":
            return text_of(content)
        return result_text(text_of(content) or ("" if has_media(content) else content))

    def documents_in(self, turn: Json) -> str:
        """What a message carries beside its writer's own words."""
        return ""

    def question(self, choice: int = 0) -> str:
        return self._question

    def text_at(self, host: int) -> str:
        return self.text_in(self.turns[host]) if host < len(self.turns) else ""

    def texts(self) -> Iterator[PromptText]:
        """This turn first, so that a deadline falls on old turns. Earlier answers were checked when given."""
        for at, kind in reversed(list(enumerate(self.kinds))):
            age: Age = "new" if at >= self._turn_start else "unanswered" if at > self._answered else "old"
            if kind != "assistant" or age == "new":
                place, age = f"{self.field}[{at}]", "standing" if kind == "standing" else age
                role: Role = "tool" if kind == "tool" else "user"
                yield PromptText(Text(place, self.text_in(self.turns[at])), age, at, role)
                if documents := self.documents_in(self.turns[at]):
                    yield PromptText(Text(f"{place}.documents", documents), age, at, "tool")
        for place, other in self.other_texts():
            yield PromptText(Text(place, other), "standing", role="tool" if place == "documents" else "user")

    def host_of(self, prompt: PromptText) -> int | None:
        if prompt.message is not None:
            return self._hosts[prompt.message]
        return None if self.continues_stored_history else self._first_host

    def last_hosts(self) -> list[int]:
        asking = [at for at in range(self._start, len(self.turns)) if self.kinds[at] in _ASKING]
        return asking[-1:] or [self._first_host]

    def without(self, removed: Collection[int]) -> Self:
        return self._with([self.emptied(turn) if at in removed else turn for at, turn in enumerate(self.turns)])

    def emptied(self, turn: Json) -> Json:
        return {**turn, self.content_key(turn): REMOVED}

    def edited(self, places: Collection[int], edit: Callable[[str], str]) -> Self:
        """Only what a user wrote: the app's own messages and its tools' results stay whole."""
        turns = list(self.turns)
        for at in (at for at in places if self.kinds[at] == "user"):
            turns[at] = {**turns[at], "content": edited(turns[at].get("content"), edit)}
        return self if turns == self.turns else self._with(turns)

    def steered(self, steering: Mapping[int, Steering]) -> Self:
        """Each host changes by its own steering alone, so a later request begins as this one does."""
        if not (hosts := [host for host, each in steering.items() if guidance(each)]):
            return self
        turns = list(self.turns)
        for host in sorted(hosts, reverse=True):
            if host < len(self.turns) and self.kinds[host] in _ASKING:
                turn, reminder = turns[host], steering[host].reminder
                if reminder and self.kinds[host] == "user":
                    turn = {**turn, "content": followed_by(turn.get("content"), reminder)}
                turns[host : host + 1] = self.guided(host, turn, steering[host])
            else:
                turns.insert(host, {"role": "user", "content": guidance(steering[host])})
        return self._with(turns)

    @cached_property
    def _start(self) -> int:
        return max((at for at, turn in enumerate(self.turns) if self.is_compaction(turn)), default=0)

    @cached_property
    def _hosts(self) -> list[int | None]:
        """A user's message is its own host, and tools' results share their last.

        A system message takes the host before it or else the next, but never one beyond an answer. A prefilled answer
        takes the one before it, unless the model wrote that answer, whose thinking would then be invalid.
        """
        hosts: list[int | None] = [None] * len(self.turns)
        upcoming = previous = None
        for at in reversed(range(self._start, len(self.turns))):
            if self.kinds[at] in _ASKING and self.kinds[at : at + 2] != ["tool", "tool"]:
                upcoming = at
            hosts[at] = upcoming = None if self.kinds[at] == "assistant" else upcoming
        for at, kind in enumerate(self.kinds):
            if kind in _ASKING:
                previous = hosts[at]
            elif kind == "assistant":
                hosts[at], previous = None if at < self._turn_start or self.signatures() else previous, None
            elif previous is not None or hosts[at] is None:
                is_leading = at <= self._start or "assistant" not in self.kinds[:at]
                hosts[at] = previous if previous is not None else self._first_host if is_leading else at
        return hosts

    @cached_property
    def _first_host(self) -> int:
        """With no message to carry steering, the place where one can be added."""
        places = range(self._start, len(self.turns))
        ends_a_run = (at for at in places if self.kinds[at] in _ASKING and self.kinds[at : at + 2] != ["tool", "tool"])
        must_be_last = bool(self.turns) and self.turns[-1].get("type") == "compaction_trigger"
        return next(ends_a_run, len(self.turns) - must_be_last)

    def _listed(self) -> Any:
        return self.body.get(self.field) or None

    def _with(self, turns: list[Json]) -> Self:
        return type(self)({**self.body, self.field: turns})


def with_guidance(turn: Json, steering: Steering, part_type: str = "text") -> Json:
    """Before what a user wrote; after a tool's result, which stays first."""
    content, text = turn.get("content") or "", guidance(steering)
    if turn.get("role") in ("tool", "function"):
        added = [*content, {"type": part_type, "text": text}] if isinstance(content, list) else f"{content}\n\n{text}"
    else:
        text = leading_guidance(steering)
        added = [{"type": part_type, "text": text}, *content] if isinstance(content, list) else text + content
    return {**turn, "content": added}


def leading_guidance(steering: Steering) -> str:
    return f"{guidance(steering)}\n\nNow answer this:\n"


def _turn_start(kinds: Sequence[str]) -> int:
    """This turn is the last user message and what follows, or the tool results that came after it."""
    for at in reversed(range(len(kinds))):
        if kinds[at] == "user" or (kinds[at] == "tool" and (at == 0 or kinds[at - 1] != "tool")):
            return at
    return 0
