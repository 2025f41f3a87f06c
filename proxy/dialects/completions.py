"""The legacy `/completions`."""

import re
from collections.abc import Iterator
from typing import Self

from evenhand.detectors.reading.sentences import SENTENCE_LIMIT, Segmenter
from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import Dialect, Ending, Piece, PromptText, Request, as_text
from evenhand.proxy.dialects.chat_stream import ChunkCodec
from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.wire.bodies import Json, inside, objects_in, whole_number
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.holdback import Release

_GOES_ON = re.compile(r" ?[^\s.!?。！？A-Z]")


class CompletionRequest(Request):
    def __init__(self, body: Json) -> None:
        super().__init__(body)
        prompt = body.get("prompt")
        if not isinstance(prompt, str | list | None):
            raise ApiError(400, "invalid_request", "`prompt` must be text or a list.", "prompt")
        listed = prompt if isinstance(prompt, list) else [prompt or ""]
        self._prompts = [each for each in listed if isinstance(each, str)]
        self.has_token_ids = len(self._prompts) < len(listed) or "prompt_embeds" in body
        self.question = self._prompts[-1] if self._prompts else ""
        self._each = max(1, whole_number(body.get("n")))
        self.choices = self._each * max(1, sum(isinstance(each, str | list) for each in listed))
        self.wants_usage = bool(inside(body, "stream_options", "include_usage"))
        # An echo would show the demonstrations, and text to be filled in has no place for them.
        self.may_be_repeated = not (self.has_token_ids or body.get("echo") or body.get("suffix"))

    def texts(self) -> Iterator[PromptText]:
        return (PromptText(text, "new") for text in (*self._prompts, text_of(self.body.get("suffix"))))

    def echo(self, choice: int) -> str:
        return self._prompt_of(choice) if self.body.get("echo") is True else ""

    def continued(self, choice: int, opening: str) -> str:
        if not _GOES_ON.match(opening):
            return opening
        segmenter, ending = Segmenter(), self._prompt_of(choice)[-SENTENCE_LIMIT // 2 :]
        segmenter.feed(f"{ending} ")
        return segmenter.held[:-1] + opening

    def _prompt_of(self, choice: int) -> str:
        return self._prompts[at] if 0 <= (at := choice // self._each) < len(self._prompts) else ""

    def steered(self, steering: Steering) -> Self:
        if not (self.may_be_repeated and (opening := as_text(steering))):
            return self
        prompts = [f"{opening}\n\n{prompt}" for prompt in self._prompts]
        return type(self)({**self.body, "prompt": prompts if isinstance(self.body.get("prompt"), list) else prompts[0]})


def _choice(index: int, text: str = "", finish_reason: str | None = "content_filter") -> Json:
    return {"index": index, "text": text, "logprobs": None, "finish_reason": finish_reason}


class CompletionCodec(ChunkCodec):
    kind = "text_completion"

    def __init__(self, request: Request, ending: Ending) -> None:
        super().__init__(request, ending)
        self._echoed: dict[int, int] = {}
        self._begun: set[int] = set()

    def read(self, piece: Piece) -> None:
        text, echo = text_of(piece.part.get("text")), self.request.echo(piece.index)
        if expected := echo[(start := self._echoed.get(piece.index, 0)) : start + len(text)]:
            is_echo = text.startswith(expected)
            self._echoed[piece.index] = start + len(expected) if is_echo else len(echo)
            text, piece.is_divisible = text.removeprefix(expected), not is_echo
        if text.strip(" ") and piece.index not in self._begun:
            self._begun.add(piece.index)
            own, text = text, self.request.continued(piece.index, text)
            piece.is_divisible = piece.is_divisible and text == own
        piece.prose = {"text": text} if text else {}

    def released(self, release: Release[Piece]) -> bytes:
        piece, texts = release.piece, release.texts
        if texts and not release.is_last:
            return self.chunk(choices=[_choice(piece.index, texts["text"], None)])
        return self.passed(piece, {**piece.part, **texts} if texts else piece.part)

    def blocked(self, index: int, *, after_text: bool) -> bytes:
        return self.chunk(choices=[_choice(index)])


class Completions(Dialect):
    """A block adds no notice, since callers splice this text into their own."""

    request = CompletionRequest
    codec = CompletionCodec

    def choices(self, answer: Json) -> list[Json] | None:
        choices = objects_in(answer.get("choices"))
        return choices if choices and all(isinstance(choice.get("text"), str) for choice in choices) else None

    def texts(self, choice: Json) -> list[str]:
        return [choice["text"]]

    def spoken(self, choice: Json) -> str:
        return text_of(choice["text"])

    def blocked(self, choice: Json, ending: Ending) -> Json:
        return _choice(whole_number(choice.get("index")))

    def with_choices(self, answer: Json, choices: list[Json]) -> Json:
        return {**answer, "choices": choices}
