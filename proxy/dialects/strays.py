"""Prose that sits where no dialect expects it. It reaches the caller, so it is read like the rest."""

import re
from collections.abc import Collection
from typing import Any

from evenhand.detectors.reading.sentences import is_seam
from evenhand.detectors.reading.structure import is_prose
from evenhand.detectors.reading.turn import Data
from evenhand.proxy.wire.bodies import Json, objects_in
from evenhand.proxy.wire.errors import ApiError

MAX_FIELDS = 10_000

_LONGEST_WORD, _MOST_WORDS_IN_A_NAME = 64, 5
# The caller's own request, repeated at the top of a reply.
_ECHOED = frozenset(
    {"instructions", "input", "input_messages", "prompt", "tools", "tool_choice", "metadata", "user"}
    | {"prompt_cache_key", "safety_identifier", "stop_sequence"}
)
_ALWAYS_QUOTED = frozenset(
    {"prompt_logprobs", "prompt_text", "citation", "citations", "search_results", "executed_tools"}
)
_MAY_BE_QUOTED = _ALWAYS_QUOTED | {"logprobs", "content", "output", "outputs", "result", "results", "tools"}
# Their values never add up to words.
_LABEL_KEYS = frozenset(
    {"type", "id", "object", "role", "model", "finish_reason", "obfuscation", "service_tier", "system_fingerprint"}
)
_LABELS = tuple(f".{key}" for key in _LABEL_KEYS)
_LISTS_OF_TOKENS = frozenset({"content", "refusal", "tokens"})
_OF_A_TOOL = re.compile(r"(?<!function)(?<!custom_tool)_call|_output$|_result|list_tools")


def unechoed(reply: Json, *also: str) -> Json:
    kept = {key: value for key, value in reply.items() if key not in _ECHOED and key not in also}
    return {**kept, "text": {**kept["text"], "format": None}} if isinstance(kept.get("text"), dict) else kept


def written_in(value: Any) -> list[tuple[str, str]]:
    """Each string that a model may have written, and each key that reads as words, with the keys that lead to it."""
    found: list[tuple[str, str]] = []
    pending = [("", value)]
    for path, item in pending:
        if type(item) is dict:
            for key, each in item.items():
                if " " in key or not key.isascii():
                    found.append((f"{path}.key", key))
                    key = "key"
                if not each or (key in _MAY_BE_QUOTED and _is_quoted(key, item, path)):
                    continue
                if type(each) is str:
                    found.append((f"{path}.{key}", each))
                elif type(each) in (dict, list):
                    pending.append((f"{path}.{key}", each))
        elif type(item) is list:
            pending += [(path, each) for each in item]
        elif type(item) is str:
            found.append((path, item))
    return found


def _is_quoted(key: str, holder: Json, path: str) -> bool:
    """Whether it is the answer spelt again a token at a time, the prompt, or what a tool or a source said."""
    kind, value = str(holder.get("type")), holder[key]
    if key == "logprobs":
        return bool(objects_in(value)) or (isinstance(value, dict) and not _LISTS_OF_TOKENS.isdisjoint(value))
    if key == "content":
        return path.endswith("_citation") or kind.endswith("_result")
    return key in _ALWAYS_QUOTED or bool(_OF_A_TOOL.search(kind))


def is_stray(channel: str) -> bool:
    return channel.startswith("other[")


def has_only_labels(fields: Json, beside: str) -> bool:
    """A quick way to rule strays out."""
    for key, value in fields.items():
        if type(value) is str:
            if key not in _LABEL_KEYS or is_prose(value):
                return False
        elif key != beside and (is_prose(key) or (value and type(value) in (dict, list))):
            return False
    return True


def strays_in(value: Any, read: Collection[str] = ()) -> list[Data]:
    """Their places are only numbers, since a key may be anyone's text."""
    strays = dict.fromkeys([text for _, text in written_in(value) if is_prose(text) and text not in read])
    return [Data(f"other[{at}]", text) for at, text in enumerate(strays)]


def without_strays(reply: Json, *kept: str) -> Json:
    """A field beside a blocked answer may spell it again."""
    if isinstance(name := reply.get("model"), str) and len(name.split()) <= _MOST_WORDS_IN_A_NAME:
        kept = (*kept, "model")
    dropped = {key for key, value in unechoed(reply, *kept).items() if strays_in({key: value})}
    return {key: value for key, value in reply.items() if key not in dropped}


class RunningStrays:
    """In a stream such a field may hold the next words, all the words so far, or the same label every time."""

    def __init__(self) -> None:
        self._so_far: dict[tuple[int, str], str] = {}
        self._channels: dict[tuple[int, str], str] = {}  # The fields that have held prose.
        self._open: dict[int, set[str]] = {}

    def is_open(self, index: int) -> bool:
        return bool(self._open.get(index))

    def added(self, index: int, value: Any, read: Collection[str], *, goes_on: bool) -> tuple[dict[str, str], set[str]]:
        """New prose by channel; and if the answer `goes_on` elsewhere, the channels that have stopped."""
        texts: dict[str, str] = {}
        for path, text in written_in(value):
            if text not in read and (is_prose(text) or not path.endswith(_LABELS)):
                texts[path] = f"{texts[path]}\n{text}" if path in texts else text
        prose = {}
        for path, text in texts.items():
            if text != self._so_far.get((index, path)) and (new := self._new_prose((index, path), text)):
                prose[self._channels[index, path]] = new
        if not (prose or self._open.get(index)):
            return prose, set()
        stopped = self._open.get(index, set()) - prose.keys() if goes_on else set()
        self._open[index] = (self._open.get(index, set()) - stopped) | prose.keys()
        return prose, stopped

    def _new_prose(self, field: tuple[int, str], text: str) -> str:
        if field not in self._so_far and len(self._so_far) >= MAX_FIELDS:
            raise ApiError(502, "upstream_too_large", f"The upstream's stream has over {MAX_FIELDS:,} fields of text.")
        so_far = self._so_far.get(field, "")
        new = text[len(so_far) :] if text.startswith(so_far) else text
        if field not in self._channels and not is_prose(new):
            self._so_far[field] = (so_far + new)[-_LONGEST_WORD:]
            return ""
        self._so_far[field] = so_far + new
        seam = "\n" if is_seam(so_far, new) or (so_far.endswith(".") and new[:1].isalnum()) else ""
        if field in self._channels:
            return seam + new
        self._channels[field] = f"other[{len(self._channels)}]"
        return so_far + seam + new
