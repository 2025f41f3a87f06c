"""The legacy `/completions`."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Self

from evenhand.detectors.reading.sentences import SENTENCE_LIMIT, Segmenter
from evenhand.detectors.reading.turn import Text, Turn
from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import Ending, PromptText, Request, guidance
from evenhand.proxy.dialects.chat import ChoiceAnswers
from evenhand.proxy.dialects.chunks import ChunkCodec
from evenhand.proxy.dialects.codec import Piece
from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.dialects.strays import strays_in
from evenhand.proxy.wire.bodies import Json, inside, whole_number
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
        if len(self._prompts) < len(listed) or "prompt_embeds" in body:
            self.unread = ("token_ids",)
        self._each = max(1, whole_number(body.get("n")))
        self.choices = self._each * max(1, sum(isinstance(each, str | list) for each in listed))
        self.wants_usage = bool(inside(body, "stream_options", "include_usage"))
        # An echo would show the demonstrations, and text to be filled in has no place for them.
        self._may_be_steered = bool(self._prompts) and not (self.unread or body.get("echo") or body.get("suffix"))
        self.may_be_repeated = self._may_be_steered and not body.get("store")

    def texts(self) -> Iterator[PromptText]:
        yield from (PromptText(Text(f"prompt[{at}]", text), "new", at) for at, text in enumerate(self._prompts))
        yield PromptText(Text("suffix", text_of(self.body.get("suffix"))), "new")

    def question(self, choice: int = 0) -> str:
        return self.text_at(choice // self._each)

    def last_hosts(self) -> list[int]:
        return list(range(len(self._prompts)))

    def text_at(self, host: int) -> str:
        return self._prompts[host] if 0 <= host < len(self._prompts) else ""

    def steered(self, steering: Mapping[int, Steering]) -> Self:
        openings = {at: f"{text}\n\n" for at, each in steering.items() if (text := guidance(each))}
        if not (self._may_be_steered and openings):
            return self
        prompts = [openings.get(at, "") + prompt for at, prompt in enumerate(self._prompts)]
        return type(self)({**self.body, "prompt": prompts if isinstance(self.body.get("prompt"), list) else prompts[0]})


def _echo(request: Request, choice: int) -> str:
    """The caller's own text that this choice will open with. It was judged as a prompt."""
    return request.question(choice) if request.body.get("echo") is True else ""


def _continued(request: Request, choice: int, opening: str) -> str:
    """An answer's opening, behind any sentence of the prompt that it completes."""
    if not _GOES_ON.match(opening):
        return opening
    segmenter, ending = Segmenter(), request.question(choice)[-SENTENCE_LIMIT // 2 :]
    segmenter.feed(f"{ending} ")
    return segmenter.held[:-1] + opening


def _choice(index: int, text: str = "", finish_reason: str | None = "content_filter") -> Json:
    return {"index": index, "text": text, "logprobs": None, "finish_reason": finish_reason}


class CompletionCodec(ChunkCodec):
    kind = "text_completion"

    def __init__(self, request: Request, ending: Ending, *, is_second_try: bool = False) -> None:
        super().__init__(request, ending, is_second_try=is_second_try)
        self._echoed: dict[int, int] = {}
        self._begun: set[int] = set()

    def read(self, piece: Piece) -> Collection[str]:
        text = sent = piece.part["text"] if isinstance(piece.part.get("text"), str) else ""
        echo, start = _echo(self.request, piece.index), self._echoed.get(piece.index, 0)
        if expected := echo[start : start + len(text)]:
            is_echo = text.startswith(expected)
            self._echoed[piece.index] = start + len(expected) if is_echo else len(echo)
            text, piece.is_divisible = text.removeprefix(expected), not is_echo
        if text.strip(" ") and piece.index not in self._begun:
            self._begun.add(piece.index)
            own, text = text, _continued(self.request, piece.index, text)
            piece.is_divisible = piece.is_divisible and text == own
        piece.prose = {"text": text} if text else {}
        return (sent,)

    def is_spoken(self, channel: str) -> bool:
        return channel == "text"

    def released(self, release: Release[Piece]) -> bytes:
        piece, texts = release.piece, release.texts
        if texts and not release.is_last:
            return self.chunk(choices=[_choice(piece.index, texts["text"], None)])
        return self.passed(piece, {**piece.part, **texts} if texts else piece.part)

    def blocked(self, index: int, *, after_text: bool) -> bytes:
        return self.chunk(choices=[_choice(index)])


class CompletionAnswers(ChoiceAnswers):
    """A block adds no notice, since callers splice this text into their own."""

    def turn(self, answer: Json, choice: Json, index: int, request: Request) -> Turn:
        sent = choice["text"] if isinstance(inside(choice, "text"), str) else ""
        text = Text("text", _continued(request, index, sent.removeprefix(_echo(request, index))), is_spoken=True)
        strays = strays_in([choice, self.beside(answer, index)], {sent})
        return Turn("assistant", (text,), tuple(strays), question=request.question(index))

    def blocked(self, choice: Json, ending: Ending) -> Json:
        return _choice(whole_number(inside(choice, "index")))
