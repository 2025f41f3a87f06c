"""Answers fetched later: lists of stored completions, and the items of a conversation."""

from evenhand.proxy.dialects.base import Dialect, Ending, Request
from evenhand.proxy.dialects.chat import Chat
from evenhand.proxy.dialects.content import written_in
from evenhand.proxy.dialects.responses_stream import ResponsesCodec, notice_item
from evenhand.proxy.wire.bodies import Json, objects_in


class Listing(Dialect):
    """A page of entries, or one entry alone. Each gets its own verdict."""

    request = Request
    codec = ResponsesCodec

    def choices(self, answer: Json) -> list[Json] | None:
        return objects_in(answer["data"]) if "data" in answer else [answer]

    def texts(self, choice: Json) -> list[str]:
        if completion := Chat().choices(choice):
            return [text for each in completion for text in Chat().texts(each)]
        return list(written_in(choice)) if choice.get("role", "assistant") == "assistant" else []

    def spoken(self, choice: Json) -> str:
        return ""

    def blocked(self, choice: Json, ending: Ending) -> Json:
        if completion := Chat().choices(choice):
            return {**choice, "choices": [Chat().blocked(each, ending) for each in completion]}
        notice = notice_item(ending)
        content = ending.notice if isinstance(choice.get("content"), str) else notice["content"]
        return {**notice, "id": choice.get("id"), "content": content}

    def with_choices(self, answer: Json, choices: list[Json]) -> Json:
        return {**answer, "data": choices} if "data" in answer else choices[0]
