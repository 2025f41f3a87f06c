"""Anthropic's `/messages`: requests, and answers that arrive whole."""

from collections.abc import Collection, Iterator
from typing import Any, Self

from evenhand.detectors.reading.sentences import joined
from evenhand.detectors.reading.turn import Text, ToolCall, Turn
from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import Answers, Ending, Request, guidance
from evenhand.proxy.dialects.content import descriptions, has_media, result_text, text_of
from evenhand.proxy.dialects.conversation import REMOVED, Conversation, leading_guidance
from evenhand.proxy.dialects.strays import strays_in, unechoed, without_strays, written_in
from evenhand.proxy.wire.bodies import Json, inside, objects_in

STOPPED = {"stop_reason": "refusal", "stop_sequence": None}
THINKING = ("thinking", "redacted_thinking")

_DOCUMENTS = ("tool_result", "document", "search_result")
_COME_FIRST = ("tool_result", "compaction")
NO_ANSWER = [{"type": "text", "text": "[No answer was given.]"}]  # Empty content is not valid history.


class MessagesRequest(Conversation):
    def __init__(self, body: Json) -> None:
        super().__init__(body)
        self.is_typed = bool(body.get("output_format") or inside(body, "output_config", "format"))
        # Tools that run upstream may have acted already, and a thread goes on from each reply only once.
        acts = any(tool.get("type") not in (None, "custom") for tool in objects_in(body.get("tools")))
        self.continues_stored_history = inside(body, "thread", "type") == "continue"
        self.may_be_repeated = not (acts or body.get("mcp_servers") or body.get("thread"))

    @property
    def reports_usage(self) -> bool:
        return True

    def is_compaction(self, turn: Json) -> bool:
        return any(block.get("type") == "compaction" for block in objects_in(turn.get("content")))

    def text_in(self, turn: Json) -> str:
        if not isinstance(turn.get("content"), list):
            return text_of(turn.get("content"))
        return _text_of_blocks([block for block in objects_in(turn["content"]) if block.get("type") not in _DOCUMENTS])

    def documents_in(self, turn: Json) -> str:
        return _text_of_blocks([block for block in objects_in(turn.get("content")) if block.get("type") in _DOCUMENTS])

    def emptied(self, turn: Json) -> Json:
        """A tool's result must stay, to answer its call, and so must a compaction."""
        kept = [block for block in objects_in(turn.get("content")) if block.get("type") in _COME_FIRST]
        blocks = [{**block, "content": REMOVED} if block["type"] == "tool_result" else block for block in kept]
        return {**turn, "content": blocks or REMOVED}

    def other_texts(self) -> Iterator[tuple[str, str]]:
        yield "system", text_of(self.body.get("system"))
        yield "tools", "\n".join(descriptions([self.body.get("tools"), self.body.get("output_config")]))

    def guided(self, host: int, turn: Json, steering: Steering) -> list[Json]:
        content = turn.get("content") or []
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
        at = max((at + 1 for at, block in enumerate(blocks) if inside(block, "type") in _COME_FIRST), default=0)
        added = {"type": "text", "text": leading_guidance(steering) if blocks[at:] else guidance(steering)}
        return [{**turn, "content": [*blocks[:at], added, *blocks[at:]]}]

    def signatures(self) -> set[str]:
        blocks = (block for turn in self.turns for block in objects_in(turn.get("content")))
        signed = {_signature(block) for block in blocks if block.get("type") in THINKING} - {""}
        return set() if self.body.get("thread") else signed  # A thread's history is the upstream's own.

    def without_thinking(self, signatures: Collection[str]) -> Self:
        def stripped(turn: Json) -> Json:
            if not (blocks := objects_in(turn.get("content"))):
                return turn
            kept = [
                block for block in blocks if block.get("type") not in THINKING or _signature(block) not in signatures
            ]
            return {**turn, "content": kept or NO_ANSWER}

        return self._with([stripped(turn) for turn in self.turns])


def _signature(block: Json) -> str:
    return str(block.get("signature") or block.get("data") or "")


def _text_of_blocks(blocks: list[Json]) -> str:
    return "\n".join(filter(None, map(_block_text, blocks)))


def _block_text(block: Json) -> str:
    source = block.get("source")
    if inside(source, "type") in ("text", "content"):
        return text_of([block.get("title"), block.get("context"), inside(source, "data") or inside(source, "content")])
    text = text_of([block])
    return result_text(text) if block.get("type") == "tool_result" else text or result_text(block.get("input"))


def turn_of(blocks: Any, around: Json, question: str) -> Turn:
    """The text blocks are one text, since a citation cuts a sentence in two."""
    listed = objects_in(blocks)
    parts = [text_of(block.get("text")) for block in listed if block.get("type") == "text"]
    calls = [
        ToolCall(f"content[{at}]", text_of(block.get("name")), block["input"])
        for at, block in enumerate(listed)
        if block.get("input")
    ]
    read = {*parts, *(text for call in calls for _, text in written_in(call.arguments))}
    texts, strays = (
        (Text("text", joined(parts), is_spoken=True),),
        strays_in([blocks, unechoed(around, "content")], read),
    )
    own = [block for block in listed if not str(block.get("type")).endswith("_result")]
    return Turn("assistant", texts, tuple(strays), tuple(calls), question, ("media",) if has_media(own) else ())


class MessagesAnswers(Answers):
    def choices(self, answer: Json) -> list[Json] | None:
        return [answer] if isinstance(answer.get("content"), list) else None

    def turn(self, answer: Json, choice: Json, index: int, request: Request) -> Turn:
        return turn_of(choice["content"], choice, request.question())

    def second_try(self, choice: Json) -> Json:
        kept = [block for block in choice["content"] if inside(block, "type") not in THINKING]
        return {**choice, "content": kept or NO_ANSWER}

    def blocked(self, choice: Json, ending: Ending) -> Json:
        return {**without_strays(choice), **STOPPED, "content": [{"type": "text", "text": ending.notice}]}
