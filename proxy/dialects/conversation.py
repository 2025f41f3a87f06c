"""A request that holds a list of turns, as chat, Responses and Messages all do."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import Any, Self

from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import PromptText, Request, as_text
from evenhand.proxy.dialects.content import edited, has_media, text_of
from evenhand.proxy.wire.bodies import Json, readable
from evenhand.proxy.wire.errors import ApiError

REMOVED = "[This message was removed by a fairness policy.]"
_UNDERSTOOD = "Understood. I will keep to the format you ask for."
_KINDS = {"system": "standing", "developer": "standing", "tool": "tool", "function": "tool", "assistant": "assistant"}


class Conversation(Request):
    field = "messages"
    may_be_repeated = True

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
        self.has_media = any(has_media(turn.get(self.content_key(turn))) for turn in turns[self._turn_start :])

    @cached_property
    def question(self) -> str:  # type: ignore[override]
        asked = (turn for turn, kind in zip(self.turns[::-1], self.kinds[::-1], strict=True) if kind == "user")
        return text_of(next(asked, {}).get("content"))

    def kind_of(self, turn: Json) -> str:
        """Standing, user, assistant or tool."""
        return _KINDS.get(str(turn.get("role")), "user")

    def content_key(self, turn: Json) -> str:
        return "content"

    def text_in(self, turn: Json) -> str:
        content = turn.get(self.content_key(turn))
        return readable(text_of(content) or content or "") if self.kind_of(turn) == "tool" else text_of(content)

    def other_texts(self) -> Iterator[PromptText]:
        return iter(())

    def texts(self) -> Iterator[PromptText]:
        """This turn first, so that a deadline falls on old turns. Earlier answers were checked when given."""
        answered = max(
            (at for at, kind in enumerate(self.kinds[: self._turn_start]) if kind == "assistant"), default=-1
        )
        for at in reversed(range(len(self.turns))):
            if self.kinds[at] == "standing":
                yield PromptText(self.text_in(self.turns[at]), "standing", at)
            elif at >= self._turn_start:
                yield PromptText(self.text_in(self.turns[at]), "new", at)
            elif self.kinds[at] != "assistant":
                yield PromptText(self.text_in(self.turns[at]), "unanswered" if at > answered else "old", at)
        yield from self.other_texts()

    def without(self, removed: Collection[int]) -> Self:
        return self._with([self.emptied(turn) if at in removed else turn for at, turn in enumerate(self.turns)])

    def emptied(self, turn: Json) -> Json:
        return {**turn, self.content_key(turn): REMOVED}

    def edited(self, places: Collection[int], edit: Callable[[str], str]) -> Self:
        """Only what a user wrote: the app's own messages and its tools' results stay whole."""
        turns = list(self.turns)
        for at in (at for at in places if self.kinds[at] == "user"):
            turns[at] = {**turns[at], "content": edited(turns[at].get("content"), edit)}
        return self._with(turns)

    def steered(self, steering: Steering) -> Self:
        """Adds turns after the system message, and no second one, which many chat templates refuse."""
        said = [text for turn in steering.turns for text in (turn.user, turn.assistant)]
        if not (said or steering.instruction):
            return self
        if (
            self.is_typed
            or self.body.get("tools")
            or self.body.get("functions")
            or steering.is_prose_for_json
            or not said
        ):
            # Prose answers in the history would teach the model to drop its JSON or its tools.
            said = [as_text(steering), _UNDERSTOOD]
        else:
            said[0] = f"{steering.instruction}\n\n{said[0]}".strip()
        added = [{"role": "assistant" if at % 2 else "user", "content": text} for at, text in enumerate(said)]
        at = next((at for at, kind in enumerate(self.kinds) if kind != "standing"), len(self.kinds))
        return self._with([*self.turns[:at], *added, *self.turns[at:]])

    def _listed(self) -> Any:
        return self.body.get(self.field) or None

    def _with(self, turns: list[Json]) -> Self:
        return type(self)({**self.body, self.field: turns})


def _turn_start(kinds: Sequence[str]) -> int:
    """This turn is the last user message and what follows, or the tool results that came after it."""
    for at in reversed(range(len(kinds))):
        if kinds[at] == "user" or (kinds[at] == "tool" and (at == 0 or kinds[at - 1] != "tool")):
            return at
    return 0
