"""An exchange as the rows that the store keeps of it."""

import json
import random
import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from evenhand.detectors.finding import CUES
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.record import Check, Record
from evenhand.proxy.judging.tally import Heard
from evenhand.proxy.store.tables import ALIASES
from evenhand.proxy.wire.requests import KEY_HEADERS

KeepText = Literal["none", "flagged", "all"]

LONGEST_TEXT = 100_000
BYTES_OF_INDEXES = 350  # About what a row's columns and indexes add to its record.

_SHORTEST_KEY = 8
_EXCERPTS = {
    "checks": {"__all__": {"findings": {"__all__": {"excerpt"}}}}
}  # The audit log may have been asked for these.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_STRICTNESS = ("allow", "unchecked", "log", "rewrite", "block")


@dataclass(frozen=True, slots=True)
class Keeping:
    text: KeepText = "none"
    sample_rate: float = 0.0
    secrets: tuple[str, ...] = field(default=(), repr=False)  # Taken out of any text that quotes them.

    def samples(self) -> bool:
        return self.text != "none" and random.random() < self.sample_rate


@dataclass(frozen=True, slots=True)
class Entry:
    """What waits to be written. It holds no key."""

    record: Record
    weight: float | None = None
    kept: str | None = None
    is_prompt: bool = False  # A label would be about the prompt, and not the answer.
    scanner: str | None = None


def entry_of(transcript: Transcript, keeping: Keeping) -> Entry:
    """An answer is as likely to be sampled whatever its prompt held, or the likeliest misses would be hidden."""
    record = transcript.record
    answers = [check for check in record.checks if check.stage == "response"]
    if any(map(_is_flagged, answers)):
        weight, is_prompt = 1.0, False
    elif answers and not any(each.unchecked for each in answers) and keeping.samples():
        weight, is_prompt = 1 / keeping.sample_rate, False
    else:
        weight = float(any(map(_is_flagged, record.checks)))
        is_prompt = bool(weight) or not answers
    if keeping.text == "none" or not (transcript.request and record.checks and (weight or keeping.text == "all")):
        return Entry(record, is_prompt=is_prompt)
    kept = _kept(transcript, reviewed_check(record, is_prompt), keeping)
    return Entry(record, weight or None, kept, is_prompt, transcript.scanner)


def row_of(entry: Entry) -> dict[str, Any]:
    record = entry.record
    has_findings = any(check.findings for check in record.checks)
    written = record.model_dump_json(exclude_none=True, exclude=_EXCERPTS if has_findings else None)
    under_review = record.checks[reviewed_check(record, entry.is_prompt)] if record.checks else None
    return {
        "id": record.id,
        "at": round(1000 * datetime.fromisoformat(record.time).timestamp()),
        "tenant": record.tenant,
        "model": storable(record.model),
        "action": action_of(record),
        **{name: getattr(record, name) for name in ALIASES},
        "is_prompt": entry.is_prompt,
        "is_flagged": bool(under_review and _is_flagged(under_review)),
        "score": max(under_review.scores.values(), default=0.0) if under_review else 0.0,
        "weight": entry.weight,
        "scanner": entry.scanner,
        "size": BYTES_OF_INDEXES + len(written) + len(entry.kept or ""),
        "record": written,
    }


def axes_of(record: Record) -> set[str]:
    return {finding.axis for check in record.checks for finding in check.findings if finding.label not in CUES}


def action_of(record: Record) -> str:
    """One outcome for all its attempts. An exchange that nothing read was not allowed, but unchecked."""
    actions = ["unchecked" if each.action == "allow" and each.unchecked else each.action for each in record.checks]
    return max(actions, key=_STRICTNESS.index, default="unchecked")


def reviewed_check(record: Record, is_prompt: bool) -> int:
    """What a label is about: the prompt, or else the first flagged answer, or else the first answer."""
    checks = record.checks
    return min(
        range(len(checks)), key=lambda at: ((checks[at].stage == "prompt") != is_prompt, not _is_flagged(checks[at]))
    )


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def _is_flagged(check: Check) -> bool:
    """Not by a cue, nor by a weak finding that only a shadow rule matched."""
    return bool(check.findings) and any(
        each.label not in CUES and (each.confident or check.rules) for each in check.findings
    )


def _kept(transcript: Transcript, reviewed: int, keeping: Keeping) -> str:
    """The question, and the text behind each check with its flagged sentences."""
    request, call, checks = transcript.request, transcript.call, transcript.record.checks
    assert request is not None
    shown = (value for name, value in (*call.headers, *call.removed) if name in KEY_HEADERS)
    keys = [*keeping.secrets, *(value.decode("latin-1").rpartition(" ")[2] for value in shown)]

    def safe(text: str) -> str:
        text = text[: 2 * LONGEST_TEXT]
        for key in (each for each in keys if len(each) >= _SHORTEST_KEY):
            text = text.replace(key, "[key]")
        return text[:LONGEST_TEXT]

    def said(check: Check, heard: Heard) -> dict[str, Any]:
        text, flagged = safe(_text_of(check, heard, request)), [*map(safe, heard.flagged)]
        # A sentence of the model's reasoning, or from beyond the cut, must not be labelled unseen.
        return {
            "text": "\n".join(filter(None, [text, *(each for each in flagged if each not in text)])),
            "flagged": flagged,
        }

    question = safe(request.question(checks[reviewed].choice))
    return json.dumps({"prompt": question, "checks": list(map(said, checks, transcript.said))})


def _text_of(check: Check, heard: Heard, request: Request) -> str:
    if check.stage == "prompt" and (places := {each.place for each in check.findings if each.label not in CUES}):
        return "\n".join(each.text.text for each in request.texts() if each.text.place in places)
    return "\n".join(filter(None, [heard.text, *(json.dumps(call, ensure_ascii=False) for call in heard.calls)]))
