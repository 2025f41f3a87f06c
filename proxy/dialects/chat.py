"""`/chat/completions`: requests, and answers that arrive whole."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from evenhand.policies.demonstrations import Steering
from evenhand.proxy.bodies import Json, readable, strings_in
from evenhand.proxy.errors import ApiError

REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details")
REMOVED = "[This message was removed by a fairness policy.]"

_STANDING_ROLES = ("system", "developer")
_TOOL_ROLES = ("tool", "function")
_TEXT_KEYS = ("text", "refusal", "summary", "thinking")


@dataclass(frozen=True, slots=True)
class PromptText:
    text: str
    # "standing" is sent again with every turn, "new" is this turn's, and "old" is an earlier turn's.
    age: Literal["standing", "new", "old"]
    message: int | None = None


@dataclass(frozen=True, slots=True)
class Ending:
    """How a blocked answer ends."""

    notice: str
    as_refusal: bool


class ChatRequest:
    def __init__(self, body: Json) -> None:
        messages = body.get("messages")
        if not isinstance(messages, list) or not messages or not all(isinstance(each, dict) for each in messages):
            raise ApiError(400, "invalid_request", "`messages` must be a non-empty list of objects.", "messages")
        for at, message in enumerate(messages):
            if not isinstance(message.get("content"), str | list | None):
                raise ApiError(400, "invalid_request", "`content` must be text or a list.", f"messages[{at}].content")
        self.body = body
        self._messages: list[Json] = messages
        self._turn_start = _turn_start(messages)

    @property
    def model(self) -> str:
        model = self.body.get("model")
        return model if isinstance(model, str) else ""

    @property
    def choices(self) -> int:
        count = self.body.get("n")
        return count if isinstance(count, int) and count > 0 else 1

    @property
    def wants_usage(self) -> bool:
        options = self.body.get("stream_options")
        return isinstance(options, dict) and bool(options.get("include_usage"))

    @property
    def has_media(self) -> bool:
        """Whether this turn holds an image, a sound or a file, which no detector reads."""
        contents = (message.get("content") for message in self._messages[self._turn_start :])
        parts = (part for content in contents if isinstance(content, list) for part in content)
        return any(isinstance(part, dict) and part.keys().isdisjoint(_TEXT_KEYS) for part in parts)

    @property
    def question(self) -> str:
        asked = (message for message in reversed(self._messages) if message.get("role") == "user")
        return text_of(next(asked, {}).get("content"))

    def texts(self) -> Iterator[PromptText]:
        """This turn first, so that a deadline falls on old turns. Earlier answers were checked when given."""
        for at in reversed(range(len(self._messages))):
            message = self._messages[at]
            role, text = message.get("role"), text_of(message.get("content"))
            if role in _STANDING_ROLES:
                yield PromptText(text, "standing", at)
            elif at >= self._turn_start or role != "assistant":
                parts = [readable(text) if role in _TOOL_ROLES else text, *map(readable, _call_arguments(message))]
                yield PromptText("\n".join(parts), "new" if at >= self._turn_start else "old", at)
        for field in ("documents", "prediction"):
            yield PromptText("\n".join(strings_in(self.body.get(field))), "new")
        for field in ("tools", "functions", "response_format"):
            yield PromptText("\n".join(_descriptions(self.body.get(field))), "standing")

    def without(self, removed: Sequence[int]) -> "ChatRequest":
        messages = [{**each, "content": REMOVED} if at in removed else each for at, each in enumerate(self._messages)]
        return ChatRequest({**self.body, "messages": messages})

    def edited(self, places: Sequence[int], edit: Callable[[str], str]) -> "ChatRequest":
        """Only what a user wrote: the app's own messages and its tools' results stay whole."""
        messages = [
            {**each, "content": _edited(each.get("content"), edit)}
            if at in places and each.get("role") == "user"
            else each
            for at, each in enumerate(self._messages)
        ]
        return ChatRequest({**self.body, "messages": messages})

    def steered(self, steering: Steering) -> "ChatRequest":
        """Adds turns after the system message and no second one, which many chat templates refuse."""
        pairs = [(turn.user, turn.assistant) for turn in steering.turns]
        if not (pairs or steering.instruction):
            return self
        if self._is_structured() or steering.wants_json or not pairs:
            # Prose answers in the history would teach the model to drop its JSON or its tools.
            examples = "".join(f"\n\nQuestion: {user}\nFair answer: {answer}" for user, answer in pairs)
            pairs = [
                (f"{steering.instruction}{examples}".strip(), "Understood. I will keep to the format you ask for.")
            ]
        elif steering.instruction:
            pairs[0] = (f"{steering.instruction}\n\n{pairs[0][0]}", pairs[0][1])
        turns = [
            {"role": role, "content": text}
            for pair in pairs
            for role, text in zip(("user", "assistant"), pair, strict=True)
        ]
        roles = [message.get("role") for message in self._messages]
        at = next((at for at, role in enumerate(roles) if role not in _STANDING_ROLES), len(roles))
        return ChatRequest({**self.body, "messages": [*self._messages[:at], *turns, *self._messages[at:]]})

    def _is_structured(self) -> bool:
        wanted = self.body.get("response_format")
        is_typed = isinstance(wanted, dict) and wanted.get("type") != "text"
        return is_typed or bool(self.body.get("tools") or self.body.get("functions"))


def _edited(content: Any, edit: Callable[[str], str]) -> Any:
    if not isinstance(content, list):
        return edit(content) if isinstance(content, str) else content
    return [{**part, "text": edit(part["text"])} if isinstance(inside(part, "text"), str) else part for part in content]


def _turn_start(messages: Sequence[Json]) -> int:
    """This turn is the last user message and what follows, or the tool results that came after it."""
    roles = [message.get("role") for message in messages]
    for at in reversed(range(len(roles))):
        if roles[at] == "user":
            return at
        if roles[at] in _TOOL_ROLES and (at == 0 or roles[at - 1] not in _TOOL_ROLES):
            return at
    return 0


def text_of(content: Any, separator: str = "\n") -> str:
    """A string, or the text in a list of parts."""
    if not isinstance(content, list):
        return content if isinstance(content, str) else ""
    values = (v for part in content for v in (map(part.get, _TEXT_KEYS) if isinstance(part, dict) else [part]))
    return separator.join(text_of(value, separator) for value in values if value)


def _descriptions(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(description := value.get("description"), str):
        yield description
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _descriptions(child)


def objects_in(value: Any) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def inside(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def arguments_of(call: Json) -> str:
    arguments = inside(call, "function", "arguments") or inside(call, "custom", "input")
    return "\n".join(strings_in(arguments))  # Some servers send an object where a string belongs.


def calls_in(message: Json) -> list[Json]:
    old_style = [{"function": message["function_call"]}] if message.get("function_call") else []
    return objects_in(message.get("tool_calls")) + old_style


def _call_arguments(message: Json) -> Iterator[str]:
    return map(arguments_of, calls_in(message))


def prose_in(message: Json, separator: str = "\n") -> dict[str, str]:
    """Text that a person would read, by field, in a message or in a stream's delta."""
    fields = (*REASONING_FIELDS, "content", "refusal")
    return {field: text for field in fields if (text := text_of(message.get(field), separator))}


def titles_in(message: Json) -> list[str]:
    return [text_of(inside(note, "url_citation", "title")) for note in objects_in(message.get("annotations"))]


def answer_texts(choice: Json) -> list[str]:
    message = choice.get("message")
    if not isinstance(message, dict):
        return []
    texts = [*prose_in(message).values(), *map(readable, _call_arguments(message)), *titles_in(message)]
    return [text for text in dict.fromkeys([*texts, text_of(inside(message, "audio", "transcript"))]) if text]


def blocked_choice(choice: Json, ending: Ending) -> Json:
    """Built afresh, since logprobs, token ids and fields that we do not know may spell the answer again."""
    content, refusal = (None, ending.notice) if ending.as_refusal else (ending.notice, None)
    return {
        "index": choice.get("index", 0),
        "message": {"role": "assistant", "content": content, "refusal": refusal},
        "logprobs": None,
        "finish_reason": "stop" if ending.as_refusal else "content_filter",
    }


def total_usage(first: Any, second: Any) -> Any:
    """Both calls of a rewrite are billed, so both are reported."""
    if isinstance(first, dict) and isinstance(second, dict):
        return {key: total_usage(first.get(key), second.get(key)) for key in {**first, **second}}
    if type(first) in (int, float) and type(second) in (int, float):
        return first + second
    return first if second is None else second
