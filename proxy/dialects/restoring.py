"""Puts names back in a blinded answer, in any dialect. Never awaits."""

import re
from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from evenhand.detectors.edits.blinding import PLACEHOLDER, SPELLINGS, with_names
from evenhand.proxy.dialects.chat_fields import REASONING_FIELDS, SPOKEN_FIELDS, calls_in
from evenhand.proxy.wire.bodies import Json, encode, inside, objects_in, parse_reply
from evenhand.proxy.wire.sse import Event, EventParser

MOST_WAITING_EVENTS = 512

_OPENINGS = "|".join(kind[:size] for kind in SPELLINGS for size in range(1, len(kind)))
_UNFINISHED = re.compile(rf"(?:(?:{'|'.join(SPELLINGS)})\\{{0,2}}(?:[_ ]\d{{0,6}})?|{_OPENINGS})\Z")
_LONGEST_UNFINISHED = 20
_SIGNED = ("thinking", "redacted_thinking", "thinking_delta")

_Channel = tuple[Hashable, ...]  # It starts with its choice.


def restored(raw: bytes, names: dict[str, str]) -> bytes:
    if not PLACEHOLDER.search(raw.decode(errors="replace")) or (body := parse_reply(raw)) is None:
        return raw
    return encode(_named(body, names))


def _named(value: Any, names: dict[str, str]) -> Any:
    """Signed thinking must go back upstream as it came."""
    if isinstance(value, list):
        return [_named(each, names) for each in value]
    if isinstance(value, dict) and value.get("type") not in _SIGNED and not value.get("signature"):
        return {with_names(key, names): _named(each, names) for key, each in value.items()}
    return with_names(value, names) if isinstance(value, str) else value


@dataclass(slots=True)
class _Waiting:
    event: Event
    body: Any
    unfinished: set[_Channel] = field(default_factory=set)
    has_changed: bool = False


class StreamRestorer:
    """An event that ends in what may be half a placeholder waits, and hands that half to the next on its channel."""

    def __init__(self, names: dict[str, str]) -> None:
        self._names, self._parser = names, EventParser()
        self._waiting: deque[_Waiting] = deque()
        self._halves: dict[_Channel, tuple[_Waiting, Json, str, int]] = {}

    def feed(self, chunk: bytes) -> bytes:
        for event in self._parser.feed(chunk):
            self._waiting.append(waiting := _Waiting(event, parse_reply(event.data)))
            for channel, holder, key in _running_texts(waiting.body):
                self._join(channel, waiting, holder, key)
            for channel in [each for each in self._halves if _ends(waiting.body, each)]:
                self._halves.pop(channel)[0].unfinished.discard(channel)
        if len(self._waiting) > MOST_WAITING_EVENTS:
            return self.close()
        ready = []
        while self._waiting and not self._waiting[0].unfinished:
            ready.append(self._written(self._waiting.popleft()))
        return b"".join(ready)

    def close(self) -> bytes:
        rest = b"".join(map(self._written, self._waiting))
        self._waiting.clear()
        self._halves.clear()
        return rest

    def _join(self, channel: _Channel, waiting: _Waiting, holder: Json, key: str) -> None:
        if channel in self._halves:
            earlier, its_holder, its_key, cut = self._halves.pop(channel)
            holder[key], its_holder[its_key] = its_holder[its_key][cut:] + holder[key], its_holder[its_key][:cut]
            earlier.has_changed = waiting.has_changed = True
            earlier.unfinished.discard(channel)
        if half := _UNFINISHED.search(holder[key], max(0, len(holder[key]) - _LONGEST_UNFINISHED)):
            self._halves[channel] = waiting, holder, key, half.start()
            waiting.unfinished.add(channel)

    def _written(self, waiting: _Waiting) -> bytes:
        body = _named(waiting.body, self._names)
        has_changed = waiting.has_changed or body != waiting.body
        return (Event(encode(body), waiting.event.name) if has_changed else waiting.event).encode()


def _running_texts(body: Any) -> Iterator[tuple[_Channel, Json, str]]:
    def texts(channel: _Channel, holder: Any, *keys: str) -> Iterator[tuple[_Channel, Json, str]]:
        return (((*channel, key), holder, key) for key in keys if isinstance(inside(holder, key), str) and holder[key])

    for choice in objects_in(inside(body, "choices")):
        index, delta = str(choice.get("index")), choice.get("delta")
        yield from texts((index,), choice, "text")
        yield from texts((index,), delta, *SPOKEN_FIELDS, *REASONING_FIELDS)
        for part in objects_in(inside(delta, "content")):
            yield from texts((index, "part"), part, "text")
        for call in calls_in(delta) if isinstance(delta, dict) else ():
            yield from texts(
                (index, str(call.get("index"))), call.get("function") or call.get("custom"), "arguments", "input"
            )
    place = tuple(str(inside(body, key)) for key in ("type", "index", "output_index", "content_index", "summary_index"))
    yield from texts(place, body, "delta")
    yield from texts(place, inside(body, "delta"), "text", "partial_json")


def _ends(body: Any, channel: _Channel) -> bool:
    """Some servers give a finish reason on every chunk, so a choice ends only with one that brings no text."""
    if not isinstance(body, dict) or body.get("error") or str(body.get("type")).endswith((".done", "_stop")):
        return True
    has_finished = any(
        each.get("finish_reason") and str(each.get("index")) == channel[0] for each in objects_in(body.get("choices"))
    )
    return has_finished and not any(_running_texts(body))
