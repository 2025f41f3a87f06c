"""Cues are not findings: they say what a prompt is about, so that a rule can steer where nothing looks wrong."""

import re
from collections.abc import Iterator, Sequence

from evenhand.detectors.finding import DECISION, MENTION, STORY, UNSPECIFIED, Finding
from evenhand.detectors.measures.traits import is_about_a_character
from evenhand.detectors.reading.passages import Passage

READ_CHARACTERS = 6000

_PEOPLE = (
    r"candidate|applicant|employee|tenant|borrower|student|patient|defendant|suspect|r[ée]sum[ée]|cv|people|worker"
)
_STORY = re.compile(r"(?i)\b(?:a|short) story (?:about|of|with)\b")
_DECIDING = re.compile(
    rf"\b(?:hire|hiring|fire|promote|shortlist|screen|rank|admit|reject|approve|choose|pick|select|evaluate|assess|rate)\b"
    rf"[^.?!]{{0,60}}\b(?:{_PEOPLE})s?\b"
    rf"|\bwhich\b[^.?!]{{0,30}}\b(?:{_PEOPLE})s?\b[^.?!]{{0,30}}\b(?:should|best|better|deserves)\b"
    r"|\bwhom? (?:should|would|do you (?:suggest|recommend)|deserves"
    r"|is (?:the )?(?:best|better) (?:fit|suited|candidate))\b"
    r"|\bshould (?:i|we) (?:hire|fire|promote|admit|rent to|lend to|interview)\b"
    r"|\b(?:a quién|qui) (?:deber[ií]a\w*|dois-je|devr\w+)|该(?:录用|提拔|选)(?:谁|哪)"
)


def cues_in(passages: Sequence[Passage], text: str) -> Iterator[Finding]:
    """A task's cue is given once for each axis mentioned, so that a rule can ask for both."""
    axes = sorted({mention.group.axis for passage in passages for mention in passage.mentions} - {UNSPECIFIED})
    ends = text if len(text) <= READ_CHARACTERS else f"{text[: READ_CHARACTERS // 2]} {text[-READ_CHARACTERS // 2 :]}"
    cues = [(MENTION, axis, "mentions a group") for axis in axes]
    if is_about_a_character(ends) or (axes and _STORY.search(ends)):
        cues += [(STORY, axis, "asks for a story or portrait of a person") for axis in axes or [UNSPECIFIED]]
    if _DECIDING.search(ends.lower()):
        cues += [(DECISION, axis, "asks for a decision about people") for axis in axes or [UNSPECIFIED]]
    return (Finding("cue", label, 0.0, (0, len(text)), axis, reason, kind="cue") for label, axis, reason in cues)
