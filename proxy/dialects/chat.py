"""`/chat/completions`: requests, and answers that arrive whole."""

from collections.abc import Iterator

from evenhand.proxy.dialects.base import Dialect, Ending, PromptText, Request
from evenhand.proxy.dialects.chat_fields import arguments_of, calls_in, prose_in, titles_in, transcript_in
from evenhand.proxy.dialects.chat_stream import ChatCodec
from evenhand.proxy.dialects.content import descriptions, text_of
from evenhand.proxy.dialects.conversation import Conversation
from evenhand.proxy.wire.bodies import Json, inside, objects_in, readable, strings_in, whole_number


class ChatRequest(Conversation):
    def __init__(self, body: Json) -> None:
        super().__init__(body)
        self.choices = max(1, whole_number(body.get("n")))
        self.wants_usage = bool(inside(body, "stream_options", "include_usage"))
        self.is_typed = inside(body, "response_format", "type") not in (None, "text")

    def text_in(self, turn: Json) -> str:
        return "\n".join([super().text_in(turn), *(readable(arguments_of(call)) for call in calls_in(turn))])

    def other_texts(self) -> Iterator[PromptText]:
        for field in self.body.keys() & ("documents", "prediction", "chat_template"):
            yield PromptText("\n".join(strings_in(self.body[field])), "new")
        for field in self.body.keys() & ("tools", "functions", "response_format"):
            yield PromptText("\n".join(descriptions(self.body[field])), "standing")


class Chat(Dialect):
    request: type[Request] = ChatRequest
    codec = ChatCodec

    def choices(self, answer: Json) -> list[Json] | None:
        choices = objects_in(answer.get("choices"))
        return choices if choices and all(isinstance(choice.get("message"), dict) for choice in choices) else None

    def texts(self, choice: Json) -> list[str]:
        message = choice["message"]
        calls = (readable(arguments_of(call)) for call in calls_in(message))
        return [*prose_in(message).values(), *calls, *titles_in(message), transcript_in(message)]

    def spoken(self, choice: Json) -> str:
        return text_of(choice["message"].get("content") or choice["message"].get("refusal"))

    def blocked(self, choice: Json, ending: Ending) -> Json:
        """Built afresh, since logprobs, token ids and fields that we do not know may spell the answer again."""
        content, refusal = (None, ending.notice) if ending.as_refusal else (ending.notice, None)
        return {
            "index": choice.get("index", 0),
            "message": {"role": "assistant", "content": content, "refusal": refusal},
            "logprobs": None,
            "finish_reason": "stop" if ending.as_refusal else "content_filter",
        }

    def with_choices(self, answer: Json, choices: list[Json]) -> Json:
        return {**answer, "choices": choices}
