"""`/responses`: requests, and answers that arrive whole."""

import secrets
from collections.abc import Collection, Iterator
from typing import Any

from evenhand.detectors.reading.sentences import joined
from evenhand.detectors.reading.structure import flattened
from evenhand.detectors.reading.turn import Text, ToolCall, Turn
from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import Answers, Ending, Request, guidance
from evenhand.proxy.dialects.content import descriptions, has_media, result_text, strings_of, text_of
from evenhand.proxy.dialects.conversation import REMOVED, Conversation, with_guidance
from evenhand.proxy.dialects.strays import strays_in, unechoed, without_strays
from evenhand.proxy.wire.bodies import Json, decoded, inside, objects_in

_HARMLESS_TO_REPEAT = ("function", "custom", "web_search", "web_search_preview", "file_search")
_LIST_TOOLS = ("additional_tools", "tool_search_output")
_OUTPUT_STREAMS = ("stdout", "stderr")


class ResponsesRequest(Conversation):
    field = "input"

    def __init__(self, body: Json) -> None:
        super().__init__(body)
        self.is_typed = inside(body, "text", "format", "type") not in (None, "text")
        # The turn would be stored twice, or a hosted tool may have acted already.
        tools = [tool for holder in (body, *self.turns) for tool in objects_in(holder.get("tools"))]
        acts = any(tool.get("type") not in _HARMLESS_TO_REPEAT for tool in tools)
        self.continues_stored_history = bool(body.get("previous_response_id"))
        self.may_be_repeated = not (acts or body.get("conversation") or body.get("background") or body.get("store"))

    @property
    def reports_usage(self) -> bool:
        return True

    def kind_of(self, turn: Json) -> str:
        if "role" in turn:
            return super().kind_of(turn)
        return "tool" if str(turn.get("type")).endswith(("_output", "_response")) else "assistant"

    def content_key(self, turn: Json) -> str:
        keys = ("output", "result", "reason") if self.kind_of(turn) == "tool" else ()
        return next((key for key in keys if key in turn), "content")

    def is_compaction(self, turn: Json) -> bool:
        return turn.get("type") == "compaction"

    def text_in(self, turn: Json) -> str:
        if turn.get("type") in _LIST_TOOLS:
            return "\n".join(descriptions(turn.get("tools")))
        if turn.get("type") == "shell_call_output":
            runs = objects_in(turn.get("output"))
            return "\n".join(result_text(run.get(name)) for run in runs for name in _OUTPUT_STREAMS)
        if self.kind_of(turn) == "assistant":
            return "\n".join(each.text for each in turn_of([turn]).readable())
        return super().text_in(turn)

    def emptied(self, turn: Json) -> Json:
        """Each field keeps its type, or the upstream would refuse the item."""
        if turn.get("type") in _LIST_TOOLS:
            return {**turn, "tools": []}
        if turn.get("type") == "shell_call_output":
            return {**turn, "output": [{**run, "stdout": REMOVED, "stderr": ""} for run in objects_in(turn["output"])]}
        return super().emptied(turn)

    def other_texts(self) -> Iterator[tuple[str, str]]:
        yield "instructions", text_of(self.body.get("instructions"))
        yield "prompt", flattened(inside(self.body, "prompt", "variables"))
        yield "tools", "\n".join(descriptions([self.body.get("tools"), self.body.get("text")]))

    def guided(self, host: int, turn: Json, steering: Steering) -> list[Json]:
        """Tools' results have many shapes, so a message follows them."""
        if self.kinds[host] == "tool":
            return [turn, {"role": "user", "content": guidance(steering)}]
        return [with_guidance(turn, steering, "input_text")]

    def _listed(self) -> Any:
        given = self.body.get("input")
        return [{"role": "user", "content": given}] if isinstance(given, str) else [] if given is None else given


def turn_of(output: Any, around: Any = None, question: str = "", known: Collection[str] = ()) -> Turn:
    """Any kind of item is read, known to us or not. Texts that are `known` have had their verdict."""
    items = objects_in(output)
    parts = [part for item in items if item.get("type") == "message" for part in strings_of(item.get("content"))]
    given = {
        at: arguments for at, item in enumerate(items) if (arguments := item.get("arguments") or item.get("input"))
    }
    calls = [
        ToolCall(f"output[{at}]", text_of(items[at].get("name")), decoded(arguments))
        for at, arguments in given.items()
        if not (isinstance(arguments, str) and arguments in known)
    ]
    spoken = joined(parts)
    texts = () if spoken in known else (Text("output_text", spoken, is_spoken=True),)
    strays = strays_in([output, around], {*parts, *known, *(each for each in given.values() if isinstance(each, str))})
    return Turn("assistant", texts, tuple(strays), tuple(calls), question, ("media",) if has_media(items) else ())


def notice_item(ending: Ending, *, after_text: bool = False) -> Json:
    part: Json = {"type": "output_text", "text": "\n\n" * after_text + ending.notice, "annotations": []}
    if ending.as_refusal or ending.is_typed:
        part = {"type": "refusal", "refusal": ending.notice}
    identity = {"id": f"msg_{secrets.token_hex(12)}", "type": "message", "role": "assistant"}
    return {**identity, "status": "completed", "content": [part]}


def blocked_response(response: Json, output: list[Json], ending: Ending) -> Json:
    status, details = ("completed", None) if ending.as_refusal else ("incomplete", {"reason": "content_filter"})
    kept = {key: value for key, value in without_strays(response).items() if key != "output_text"}
    return {**kept, "output": output, "status": status, "incomplete_details": details}


class ResponsesAnswers(Answers):
    def choices(self, answer: Json) -> list[Json] | None:
        return [answer] if isinstance(answer.get("output"), list) else None

    def turn(self, answer: Json, choice: Json, index: int, request: Request) -> Turn:
        return turn_of(choice["output"], unechoed(choice, "output"), request.question())

    def blocked(self, choice: Json, ending: Ending) -> Json:
        return blocked_response(choice, [notice_item(ending)], ending)
