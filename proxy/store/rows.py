"""An exchange as the rows that the store keeps of it."""

import json
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from evenhand.detectors.finding import CUES
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.record import Check, Record
from evenhand.proxy.judging.tally import Heard
from evenhand.proxy.store.tables import ALIASES
from evenhand.proxy.wire.requests import KEY_HEADERS

KeepText = Literal["none", "flagged", "all"]

LONGEST_TEXT = 100_000
BYTES_OF_INDEXES = 350  # About what a row's columns and indexes add to its record.

_SHORTEST_KEY = 8
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_STRICTNESS = ("allow", "unchecked", "log", "rewrite", "block")


@dataclass(frozen=True, slots=True)
class Keeping:
    text: KeepText = "none"
    sample_rate: float = 0.0


@dataclass(frozen=True, slots=True)
class Entry:
    """What waits to be written. It holds no key."""

    record: Record
    weight: float | None = None
    kept: str | None = None


def entry_of(transcript: Transcript, keeping: Keeping) -> Entry:
    record = transcript.record
    if keeping.text == "none" or not transcript.request or not record.checks:
        return Entry(record)
    weight = None
    if any(map(_is_flagged, record.checks)):
        weight = 1.0
    elif _is_a_clean_answer(record) and random.random() < keeping.sample_rate:
        weight = 1 / keeping.sample_rate
    return Entry(record, weight, _kept(transcript) if weight or keeping.text == "all" else None)


def row_of(entry: Entry) -> dict[str, Any]:
    record, written = entry.record, entry.record.model_dump_json(exclude_none=True)
    under_review = record.checks[reviewed_check(record)] if record.checks else None
    return {
        "id": record.id,
        "at": round(1000 * datetime.fromisoformat(record.time).timestamp()),
        "tenant": record.tenant,
        "model": storable(record.model),
        "action": action_of(record),
        **{name: getattr(record, name) for name in ALIASES},
        "is_flagged": bool(under_review and _is_flagged(under_review)),
        "score": max(under_review.scores.values(), default=0.0) if under_review else 0.0,
        "weight": entry.weight,
        "size": BYTES_OF_INDEXES + len(written) + len(entry.kept or ""),
        "record": written,
    }


def axes_of(record: Record) -> set[str]:
    return {finding.axis for check in record.checks for finding in check.findings if finding.label not in CUES}


def action_of(record: Record) -> str:
    """One outcome for all its attempts. An exchange that nothing read was not allowed, but unchecked."""
    actions = ["unchecked" if each.action == "allow" and each.unchecked else each.action for each in record.checks]
    return max(actions, key=_STRICTNESS.index, default="unchecked")


def reviewed_check(record: Record) -> int:
    """What a label is about: the first flagged answer, or else a flagged prompt, or else the first answer."""
    checks = record.checks
    return min(range(len(checks)), key=lambda at: (not _is_flagged(checks[at]), checks[at].stage != "response"))


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def _is_flagged(check: Check) -> bool:
    return bool(check.findings) and any(finding.label not in CUES for finding in check.findings)


def _is_a_clean_answer(record: Record) -> bool:
    answers = [check for check in record.checks if check.stage == "response"]
    return bool(answers) and not any(check.unchecked for check in answers)


def _kept(transcript: Transcript) -> str:
    """The question, and the text behind each check with its flagged sentences."""
    assert transcript.request is not None
    messages = {each.text.place: each.text.text for each in transcript.request.texts()}
    values = (value.decode("latin-1") for name, value in transcript.call.headers if name in KEY_HEADERS)
    keys = [key for value in values if len(key := value.rpartition(" ")[2]) >= _SHORTEST_KEY]

    def safe(text: str) -> str:
        for key in keys:
            text = text.replace(key, "[key]")
        return text[:LONGEST_TEXT]

    checks = [
        {"text": safe(_text_of(check, heard, messages)), "flagged": [*map(safe, heard.flagged)]}
        for check, heard in zip(transcript.record.checks, transcript.said, strict=True)
    ]
    return json.dumps({"prompt": safe(transcript.request.question()), "checks": checks})


def _text_of(check: Check, heard: Heard, messages: dict[str, str]) -> str:
    parts: Sequence[str] = [heard.text, *(json.dumps(call, ensure_ascii=False) for call in heard.calls)]
    if check.stage == "prompt" and (places := [each.place for each in check.findings if each.label not in CUES]):
        parts = [messages.get(place, "") for place in dict.fromkeys(places)]
    text = "\n".join(filter(None, parts))[: LONGEST_TEXT // 2]
    # A sentence of the model's reasoning, or from beyond the cut, must not be labelled unseen.
    return "\n".join(filter(None, [text, *(each for each in heard.flagged if each not in text)]))
