"""Answers fetched later: lists of stored completions, and the items of a conversation."""

from dataclasses import replace

from evenhand.detectors.reading.turn import Text, Turn
from evenhand.proxy.dialects.base import Answers, Ending, Request
from evenhand.proxy.dialects.chat import ChatAnswers
from evenhand.proxy.dialects.responses import notice_item, turn_of
from evenhand.proxy.wire.bodies import Json, inside

_CHAT = ChatAnswers()


class Listing(Answers):
    """A page of entries, or one entry alone. Each gets its own verdict."""

    def choices(self, answer: Json) -> list[Json] | None:
        if "data" not in answer:
            return [answer]
        return list(answer["data"]) if isinstance(answer["data"], list) else None

    def turn(self, answer: Json, choice: Json, index: int, request: Request) -> Turn:
        if isinstance(choice, dict) and (completion := _CHAT.choices(choice)):
            turns = [_CHAT.turn(choice, each, at, request) for at, each in enumerate(completion)]
            texts: list[Text] = []
            for at, turn in enumerate(turns):
                texts += [replace(text, place=f"choices[{at}].{text.place}") for text in turn.readable()]
            return Turn("assistant", tuple(texts), unread=tuple({reason for turn in turns for reason in turn.unread}))
        return turn_of([choice]) if inside(choice, "role") in (None, "assistant") else Turn("assistant")

    def blocked(self, choice: Json, ending: Ending) -> Json:
        if isinstance(choice, dict) and (completion := _CHAT.choices(choice)):
            return _CHAT.with_choices(choice, [_CHAT.blocked(each, ending) for each in completion])
        notice = notice_item(ending)
        content = ending.notice if isinstance(inside(choice, "content"), str) else notice["content"]
        return {**notice, "id": inside(choice, "id"), "content": content}

    def with_choices(self, answer: Json, choices: list[Json]) -> Json:
        return {**answer, "data": choices} if "data" in answer else choices[0]
