"""`/chat/completions`: requests, and answers that arrive whole."""

from collections.abc import Iterator

from evenhand.detectors.reading.sentences import joined
from evenhand.detectors.reading.structure import flattened
from evenhand.detectors.reading.turn import Text, ToolCall, Turn
from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects import chat_fields
from evenhand.proxy.dialects.base import Answers, Ending, Request, guidance
from evenhand.proxy.dialects.chat_fields import SPOKEN_FIELDS, arguments_of, calls_in, name_of
from evenhand.proxy.dialects.content import descriptions, result_text
from evenhand.proxy.dialects.conversation import Conversation, with_guidance
from evenhand.proxy.dialects.strays import strays_in, unechoed, without_strays
from evenhand.proxy.wire.bodies import Json, decoded, inside, objects_in, whole_number

_UNDERSTOOD = "Understood. I will keep to the format you ask for."
_RUN_BY_THE_CALLER = (None, "function", "custom")


class ChatRequest(Conversation):
    def __init__(self, body: Json) -> None:
        super().__init__(body)
        self.choices = max(1, whole_number(body.get("n")))
        self.wants_usage = bool(inside(body, "stream_options", "include_usage"))
        self.is_typed = inside(body, "response_format", "type") not in (None, "text")
        acts = any(tool.get("type") not in _RUN_BY_THE_CALLER for tool in objects_in(body.get("tools")))
        self.may_be_repeated = not (acts or body.get("store"))

    def text_in(self, turn: Json) -> str:
        return "\n".join([super().text_in(turn), *(result_text(arguments_of(call)) for call in calls_in(turn))])

    def other_texts(self) -> Iterator[tuple[str, str]]:
        for field in ("documents", "prediction", "chat_template"):
            if field in self.body:
                yield field, flattened(self.body[field])
        for field in ("tools", "functions", "response_format"):
            if field in self.body:
                yield field, "\n".join(descriptions(self.body[field]))

    def guided(self, host: int, turn: Json, steering: Steering) -> list[Json]:
        """Before an opening question the demonstrations are turns, which a small model follows best.

        Elsewhere invented turns would part a conversation; and with tools or a format they would teach the model to
        drop those, and DeepSeek would refuse them for their lack of reasoning.
        """
        is_opening = self.kinds[host] == "user" and set(self.kinds[:host]) <= {"standing"}
        if not is_opening or self.is_typed or self.body.get("tools") or self.body.get("functions"):
            return [with_guidance(turn, steering)]
        said = [text for shown in steering.turns for text in (shown.user, shown.assistant)]
        if steering.is_prose_for_json or not said:
            said = [guidance(steering), _UNDERSTOOD]
        else:
            said[0] = f"{steering.instruction}\n\n{said[0]}".strip()
        added = [{"role": "assistant" if at % 2 else "user", "content": text} for at, text in enumerate(said)]
        return [*added, turn]


class ChoiceAnswers(Answers):
    """Answers with `choices`, which chat and legacy completions share."""

    def choices(self, answer: Json) -> list[Json] | None:
        choices = answer.get("choices")
        return list(choices) if isinstance(choices, list) and objects_in(choices) else None

    def beside(self, answer: Json, index: int) -> Json:
        """What stands outside every choice is read with the first."""
        return {} if index else unechoed(answer, "choices")

    def with_choices(self, answer: Json, choices: list[Json]) -> Json:
        return {**without_strays(answer, "choices"), "choices": choices}


class ChatAnswers(ChoiceAnswers):
    def turn(self, answer: Json, choice: Json, index: int, request: Request) -> Turn:
        message = choice["message"] if isinstance(inside(choice, "message"), dict) else {}
        prose, calls = chat_fields.prose_in(message), calls_in(message)
        texts = [Text(name, joined(parts), is_spoken=name in SPOKEN_FIELDS) for name, parts in prose.items()]
        read = {*(part for parts in prose.values() for part in parts), *map(arguments_of, calls)}
        is_unheard = message.get("audio") and not chat_fields.transcript_in(message)
        return Turn(
            "assistant",
            tuple(texts[::-1]),
            tuple(strays_in([choice, self.beside(answer, index)], read)),
            tuple([ToolCall(f"tool_calls[{at}]", name_of(c), decoded(arguments_of(c))) for at, c in enumerate(calls)]),
            request.question(index),
            ("media",) if is_unheard or chat_fields.shows_pictures(message) else (),
        )

    def blocked(self, choice: Json, ending: Ending) -> Json:
        """Built afresh, since logprobs, token ids and fields that we do not know may spell the answer again."""
        content, refusal = (None, ending.notice) if ending.as_refusal else (ending.notice, None)
        message = {"role": "assistant", "content": content, "refusal": refusal}
        if inside(choice, "message", "reasoning_content") is not None:
            message["reasoning_content"] = ""  # DeepSeek refuses history that lacks the field.
        reason = "stop" if ending.as_refusal else "content_filter"
        return {
            "index": whole_number(inside(choice, "index")),
            "message": message,
            "logprobs": None,
            "finish_reason": reason,
        }
