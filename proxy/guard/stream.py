"""The response stage, for a stream. It never awaits: its state says what it needs next."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from evenhand.detectors.reading.turn import Text, Turn
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action
from evenhand.proxy.dialects.codec import Piece, StreamCodec
from evenhand.proxy.dialects.events import Arrival, EventReader, Kind
from evenhand.proxy.dialects.failures import withheld_error
from evenhand.proxy.dialects.strays import is_stray
from evenhand.proxy.judging.tally import Ruling, Tally, unread
from evenhand.proxy.judging.verdict import Verdict
from evenhand.proxy.wire.bodies import Json
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.holdback import MAX_HELD_BYTES, Holdback, Pending, Release, TooMuchHeld
from evenhand.proxy.wire.sse import Event

MAX_DEFERRED_EVENTS = 16


class Needs(Enum):
    BYTES = auto()  # `feed` or `fail`.
    A_VERDICT = auto()  # `settle`, on `awaited`.
    A_SECOND_ANSWER = auto()  # `give_way` if there is one, or else `go_on`.
    NOTHING = auto()


class _Phase(Enum):
    UNHEARD = auto()  # The caller has had none of it, so it can still be replaced.
    SPEAKING = auto()
    BLOCKED = auto()
    REPLACED = auto()


@dataclass(slots=True)
class _Choice:
    index: int
    tally: Tally
    held: Holdback[Piece]
    phase: _Phase = _Phase.UNHEARD
    has_finished: bool = False  # So its upstream says.
    has_content: bool = False


@dataclass(slots=True)
class _Judge:
    choice: _Choice
    turn: Turn
    sentence: Pending | None = None


@dataclass(slots=True)
class _Send:
    choice: _Choice
    after: Piece | None  # None at the end of the stream.


class StreamGuard:
    """One attempt at an answer. A second answer gets a guard of its own, with the usage of the first."""

    def __init__(self, codec: StreamCodec, policy: Policy, earlier_usage: Json | None = None) -> None:
        self._codec, self._policy, self.events = codec, policy, EventReader(codec, earlier_usage)
        file = policy.file
        self._holds_all = file.stream == "full"
        # The gate cannot tell where a policy's own patterns and detectors will fire.
        self._is_eager = file.stream == "eager" and not (file.patterns or file.detectors)
        self._may_ask_again = codec.request.may_be_repeated and codec.request.choices == 1 and not codec.is_second_try
        self._choices: dict[int, _Choice] = {}
        self._inbox: deque[Arrival | tuple[Piece, int]] = deque()
        self._agenda: deque[_Judge | _Send] = deque()
        self._deferred: list[Event] = []
        self._closing: Arrival | None = None
        self._read_ahead = 0
        self._out = bytearray()
        self.needs = Needs.BYTES

    @property
    def awaited(self) -> Turn:
        return self._judging.turn

    @property
    def verdict(self) -> Verdict:
        """On the choice that needs a second answer."""
        return self._judging.choice.tally.verdict

    def feed(self, chunk: bytes) -> None:
        """An empty chunk ends the stream. While a second answer is awaited, this only reads ahead."""
        self._inbox += self.events.feed(chunk)
        self._read_ahead = self._read_ahead + len(chunk) if self.needs is Needs.A_SECOND_ANSWER else 0
        if self._read_ahead > MAX_HELD_BYTES and not self.events.is_over:
            self.fail(_too_much_held())
        elif self.needs is Needs.BYTES:
            self._advance()

    def fail(self, error: ApiError) -> None:
        self._inbox.append(self.events.fail(error))
        if self.needs is Needs.BYTES:
            self._advance()

    def settle(self, verdict: Verdict, seconds: float) -> None:
        choice = self._judging.choice
        choice.tally.add(verdict, self.awaited)
        choice.tally.seconds += seconds
        if verdict.action in ("rewrite", "block"):
            # What is sent must not depend on how the stream was cut, so everything cleared so far goes first.
            self._send(choice, choice.held.release(exact=True))
        is_replaceable = self._may_ask_again and choice.phase is _Phase.UNHEARD and len(self._choices) == 1
        if verdict.action == "rewrite" and is_replaceable:
            self._may_ask_again, self.needs = False, Needs.A_SECOND_ANSWER
        else:
            self.go_on()

    def go_on(self) -> None:
        choice, sentence = self._judging.choice, self._judging.sentence
        self._agenda.popleft()
        if choice.tally.verdict.fallback == "block":
            self._block(choice)
        elif sentence:
            # A label such as the provider's name is not worth the chance to ask again.
            choice.held.clear(sentence, is_the_answers=not is_stray(sentence.channel))
        self._advance()

    def give_way(self) -> None:
        self._judging.choice.phase, self.needs = _Phase.REPLACED, Needs.NOTHING

    def take(self) -> bytes:
        """Whole events only, so that a heartbeat can go between any two."""
        out, self._out = bytes(self._out), bytearray()
        return out

    def rulings(self) -> list[Ruling]:
        attempt = 2 if self._codec.is_second_try else 1
        if not self._choices and (self.needs is not Needs.NOTHING or self.events.failure_says_more):
            return [unread("response", "unreadable" if self.events.failure_says_more else "interrupted", 0, attempt)]
        return [self._ruling(choice) for _, choice in sorted(self._choices.items())]

    @property
    def _judging(self) -> _Judge:
        assert isinstance(self._agenda[0], _Judge)
        return self._agenda[0]

    def _ruling(self, choice: _Choice) -> Ruling:
        if choice.phase in (_Phase.BLOCKED, _Phase.REPLACED):
            return choice.tally.ruling("block" if choice.phase is _Phase.BLOCKED else "rewrite")
        action: Action = "log" if choice.tally.verdict.flagged else "allow"
        if self.events.failure_says_more:
            return choice.tally.ruling(action, "unreadable")
        is_complete = self.needs is Needs.NOTHING or (choice.has_finished and choice.held.is_empty)
        return choice.tally.ruling(action) if is_complete else choice.tally.ruling(action, "interrupted")

    def _advance(self) -> None:
        while self._agenda or (self._inbox and not self._closing):
            if not self._agenda:
                self._plan(self._inbox.popleft())
            elif self._agenda[0].choice.phase is _Phase.BLOCKED:
                self._agenda.popleft()
            elif isinstance(step := self._agenda[0], _Send):
                self._agenda.popleft()
                self._send(step.choice, self._releasable(step))
            else:
                self.needs = Needs.A_VERDICT
                return
        self.needs = Needs.NOTHING if self._closing else Needs.BYTES
        if self._closing:
            self._close(self._closing)

    def _plan(self, arrival: Arrival | tuple[Piece, int]) -> None:
        if isinstance(arrival, tuple):
            self._plan_piece(*arrival)
        elif arrival.kind is Kind.PIECES and arrival.event:
            first, *others = arrival.pieces
            if others:
                self._inbox.extendleft((piece, len(arrival.event.data)) for piece in reversed(others))
            self._plan_piece(first, len(arrival.event.data))
        elif arrival.kind is Kind.ASIDE and arrival.event:
            self._deferred.append(arrival.event)
            if len(self._deferred) > MAX_DEFERRED_EVENTS or all(map(_is_idle, self._choices.values())):
                self._send_deferred()
        elif arrival.kind is Kind.UNREADABLE:
            error = ApiError(502, "upstream_unreadable", "The upstream sent an event that is not part of an answer.")
            self._plan_the_end(self.events.fail(error))
        elif self.events.failure_says_more and self._policy.file.on_error == "block":
            self._plan_the_end(self.events.fail(withheld_error(502)))
        else:
            self._plan_the_end(arrival)

    def _plan_piece(self, piece: Piece, size: int) -> None:
        if piece.index not in self._choices:
            tally = Tally(self._policy, "response", piece.index, 2 if self._codec.is_second_try else 1)
            self._choices[piece.index] = _Choice(piece.index, tally, Holdback(self._policy.scanner.reader))
        choice = self._choices[piece.index]
        if choice.phase is _Phase.BLOCKED:
            return
        choice.has_finished = choice.has_finished or piece.finishes
        for channel in filter(self._codec.is_spoken, piece.prose):
            choice.tally.hear(piece.prose[channel])
        whole = [turn for turn in piece.whole if turn.unread or turn.readable()] if piece.whole else []
        sentences = choice.held.pause(piece.pauses) if piece.pauses else []
        is_sealed = piece.is_sealed or piece.settles or bool(whole) or self._holds_all
        try:
            sentences += choice.held.add(piece, piece.prose, size, sealed=is_sealed, divisible=piece.is_divisible)
        except TooMuchHeld:
            self._plan_judging(choice, sentences, [])
            self._plan_the_end(self.events.fail(_too_much_held()))
            return
        if piece.settles:
            sentences += choice.held.pause()
        if sentences or whole:
            self._plan_judging(choice, sentences, whole)
        self._agenda.append(_Send(choice, piece))

    def _plan_the_end(self, closing: Arrival) -> None:
        """Only the end of the stream ends a sentence for good: a finish reason may be followed by more text."""
        self._closing = closing
        for _, choice in sorted(self._choices.items()):
            self._plan_judging(choice, choice.held.pause(), self._codec.collected(choice.index))
            self._agenda.append(_Send(choice, None))

    def _plan_judging(self, choice: _Choice, sentences: list[Pending], whole: list[Turn]) -> None:
        for each in sentences:
            text = Text(each.channel, each.passage.raw, passage=each.passage)
            turn = Turn("assistant", (text,), question=self._codec.request.question(choice.index))
            self._agenda.append(_Judge(choice, turn, each))
        self._agenda += [_Judge(choice, turn) for turn in whole]
        choice.has_content = choice.has_content or bool(whole)

    def _releasable(self, step: _Send) -> list[Release[Piece]]:
        held, piece = step.choice.held, step.after
        if piece is None or (piece.settles and piece.finishes):
            return held.drain()
        if self._holds_all:
            return []
        # An empty item is not worth the chance to ask again.
        if piece.settles and (step.choice.has_content or held.has_cleared_words):
            return held.drain()
        if not piece.is_sealed:
            held.unseal_last()
        if self._is_eager:
            held.clear_ungated([channel for channel in piece.prose if not is_stray(channel)])
        return held.release()

    def _send(self, choice: _Choice, releases: list[Release[Piece]]) -> None:
        for release in releases:
            self._out += self._codec.released(release)
            choice.phase = _Phase.SPEAKING

    def _block(self, choice: _Choice) -> None:
        self._out += self._codec.blocked(choice.index, after_text=choice.phase is _Phase.SPEAKING)
        choice.phase = _Phase.BLOCKED
        request, blocked = self._codec.request, sum(each.phase is _Phase.BLOCKED for each in self._choices.values())
        # Hanging up stops the bill, unless the caller asked for the usage, which comes last.
        if blocked >= max(request.choices, len(self._choices)) and not request.wants_usage:
            self._closing = Arrival(Kind.END, self._codec.last_event, [])

    def _close(self, closing: Arrival) -> None:
        self._send_deferred()
        if self._codec.request.wants_usage and any(each.phase is _Phase.BLOCKED for each in self._choices.values()):
            self._out += self._codec.withheld_usage()
        self._out += closing.event.encode() if closing.event else b""

    def _send_deferred(self) -> None:
        self._out += b"".join(event.encode() for event in self._deferred)
        self._deferred.clear()


def _is_idle(choice: _Choice) -> bool:
    return choice.phase is _Phase.BLOCKED or (choice.has_finished and choice.held.is_empty)


def _too_much_held() -> ApiError:
    return ApiError(
        502, "upstream_too_large", f"The stream was ended: over {MAX_HELD_BYTES >> 20} MiB await a verdict."
    )
