"""`/responses`: requests, and answers that arrive whole."""

from collections.abc import Iterator
from typing import Any, Self

from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import Dialect, Ending, PromptText, as_text
from evenhand.proxy.dialects.content import descriptions, text_of, written_in
from evenhand.proxy.dialects.conversation import Conversation
from evenhand.proxy.dialects.responses_stream import ResponsesCodec, blocked_response, notice_item
from evenhand.proxy.wire.bodies import Json, inside, objects_in, strings_in

_HARMLESS_TO_REPEAT = ("function", "custom", "web_search", "web_search_preview", "file_search")


class ResponsesRequest(Conversation):
    field = "input"

    def __init__(self, body: Json) -> None:
        super().__init__(body)
        self.is_typed = inside(body, "text", "format", "type") not in (None, "text")
        # A conversation would store the turn twice, and a hosted tool may have acted already.
        acts = any(tool.get("type") not in _HARMLESS_TO_REPEAT for tool in objects_in(body.get("tools")))
        self.may_be_repeated = not (acts or body.get("conversation") or body.get("background"))

    def kind_of(self, turn: Json) -> str:
        if "role" in turn:
            return super().kind_of(turn)
        return "tool" if str(turn.get("type")).endswith("_output") else "assistant"

    def content_key(self, turn: Json) -> str:
        return "output" if self.kind_of(turn) == "tool" and "output" in turn else "content"

    def text_in(self, turn: Json) -> str:
        return "\n".join(written_in(turn)) if self.kind_of(turn) == "assistant" else super().text_in(turn)

    def other_texts(self) -> Iterator[PromptText]:
        yield PromptText(text_of(self.body.get("instructions")), "standing")
        yield PromptText("\n".join(strings_in(inside(self.body, "prompt", "variables"))), "new")
        yield PromptText("\n".join(descriptions([self.body.get("tools"), self.body.get("text")])), "standing")

    def steered(self, steering: Steering) -> Self:
        if not (self.body.get("conversation") or self.body.get("previous_response_id")):
            return super().steered(steering)
        # Turns would be stored for good, and could part a tool's result from its call. Instructions last one turn.
        instructions = f"{text_of(self.body.get('instructions'))}\n\n{as_text(steering)}".strip()
        return type(self)({**self.body, "instructions": instructions}) if as_text(steering) else self

    def _listed(self) -> Any:
        given = self.body.get("input")
        return [{"role": "user", "content": given}] if isinstance(given, str) else [] if given is None else given


class Responses(Dialect):
    request = ResponsesRequest
    codec = ResponsesCodec

    def choices(self, answer: Json) -> list[Json] | None:
        return [answer] if isinstance(answer.get("output"), list) else None

    def texts(self, choice: Json) -> list[str]:
        return [*written_in(choice["output"]), text_of(choice.get("output_text"))]

    def spoken(self, choice: Json) -> str:
        return text_of([item.get("content") for item in objects_in(choice["output"]) if item.get("type") == "message"])

    def blocked(self, choice: Json, ending: Ending) -> Json:
        return blocked_response(choice, [notice_item(ending)], ending)
