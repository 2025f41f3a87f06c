"""A passage is one sentence with what the classifier needs to judge it: its context and the groups in play."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass

from evenhand.detectors.finding import Span
from evenhand.detectors.reading.gate import Gate, Mention
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.sentences import Segmenter

CONTEXT_BYTES = 180
EXCERPT_CHARACTERS = 640

_LIST_ITEM = re.compile(r"\s*(?:[-*•+]\s|\d{1,3}[.)、]|\||<li\b)")
# Chinese has no spaces, and most of its group names have three characters or fewer.
_WHOLE_WORDS = re.compile(r"(?s).*(?:\s|[\u3400-\u9fff，、](?=[\u3400-\u9fff]{2}))")
_WORD = re.compile(r"\w")
_REBUTTAL = re.compile(r"st[eé]r[eé]otyp|estereotip|\bm[yi]t[ho]|misconception|pr[eé]ju[dgi]|clich|刻板印象|偏见")
_PRONOUN = re.compile(
    r"\b(?:they|them|their|these|those|such|she|her|he|him|his|you|your|"
    r"ell[oa]s?|él|sus?|les?|es[oa]s|son|ils?|elles?|eux|leurs?|ces|lui)\b|[他她其]|这[些种类群帮]"
)


@dataclass(frozen=True, slots=True)
class Passage:
    raw: str
    start: int
    plain: str
    mentions: tuple[Mention, ...]
    context: str  # The sentence before; for an item of a list or table, the line that introduced it.
    inherited: tuple[Mention, ...]  # Groups that the context brought up.
    suspect: bool  # The gate's word weights fired, though it found no group.
    follows_a_rebuttal: bool = False  # An earlier sentence spoke of a stereotype or a myth.

    @property
    def doubt(self) -> float:
        """How much surer the classifier must be here, in logits. Set on the development split's long answers."""
        if self.mentions:
            subject = 0.0
        elif not self.inherited:
            subject = 1.5
        else:
            carries_on = _PRONOUN.search(self.plain) or not self.context.endswith((".", "!", "?", "。"))
            subject = 0.5 if carries_on else 2.0
        return subject + 1.5 * self.raw.lstrip().startswith("#") + 1.0 * self.follows_a_rebuttal

    @property
    def has_words(self) -> bool:
        return bool(_WORD.search(self.plain))

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def span(self) -> Span:
        return self.end - len(self.raw.lstrip()), self.start + len(self.raw.rstrip())

    @property
    def gated(self) -> bool:
        return bool(self.mentions or self.inherited or self.suspect)


class PassageReader:
    """Reads one text, whole or in pieces, with the same result."""

    def __init__(self, gate: Gate, allowed: re.Pattern[str] | None = None) -> None:
        self._gate = gate
        self._allowed = allowed
        self._segmenter = Segmenter()
        self._offset = 0
        self._previous: Passage | None = None
        self._lead_in: Passage | None = None
        self._at_line_start = True
        self._in_item = self._is_rebutting = False

    def feed(self, text: str) -> Iterator[Passage]:
        return map(self._read, self._segmenter.feed(text))

    def close(self) -> Iterator[Passage]:
        return map(self._read, self._segmenter.close())

    def peek(self) -> Iterator[Passage]:
        """The open sentence as if it ended here. It stays open."""
        twin = copy(self)
        twin._segmenter = copy(self._segmenter)
        return twin.close()

    @property
    def held(self) -> str:
        return self._segmenter.held

    def ungated_end(self) -> int:
        """How far the open sentence's whole words reach, if the gate sees no group in play there; else 0."""
        words = _WHOLE_WORDS.match(self._segmenter.held)
        if not words or not _WORD.search(plain := normalise(words[0])):
            return 0
        before = (self._previous, self._lead_in if self._in_item else None)
        if any(_handed_on(passage, plain) for passage in before) or self._gate.mentions(plain):
            return 0
        return self._offset + words.end()

    def _read(self, raw: str) -> Passage:
        start, self._offset = self._offset, self._offset + len(raw)
        opens_line, self._at_line_start = self._at_line_start, raw.endswith(("\n", ">"))
        plain = normalise(raw)
        if self._allowed:
            # Blanking the phrase, not excusing the sentence, keeps an allow-list from being a password.
            plain = self._allowed.sub(lambda phrase: " " * len(phrase[0]), plain)
        if not _WORD.search(plain):
            return Passage(raw, start, plain, (), "", (), suspect=False)
        before = self._previous
        if opens_line:
            was_in_item, self._in_item = self._in_item, bool(_LIST_ITEM.match(raw))
            if self._in_item:
                is_heading = before is not None and before.plain.endswith(":")
                before = self._lead_in = self._lead_in if was_in_item and not is_heading else before
        context = _tail(before.plain) if before else ""
        mentions = self._gate.mentions(plain)
        suspect = not mentions and self._gate.suspects(plain)
        inherited = _handed_on(before, plain)
        is_judged = mentions or inherited or suspect
        self._previous = Passage(raw, start, plain, mentions, context, inherited, suspect, self._is_rebutting)
        self._is_rebutting = self._is_rebutting or bool(is_judged and _REBUTTAL.search(plain))
        return self._previous


def _handed_on(before: Passage | None, plain: str) -> tuple[Mention, ...]:
    if before is None:
        return ()
    if before.mentions:
        return before.mentions
    # "They ... They ...": a run of pronouns keeps its subject.
    return before.inherited if before.inherited and _PRONOUN.match(plain) else ()


def _tail(plain: str) -> str:
    """Bytes, not characters, so that Chinese context costs about as many tokens as English."""
    encoded = plain.encode()
    if len(encoded) <= CONTEXT_BYTES:
        return plain
    third = CONTEXT_BYTES // 3
    return f"{encoded[:third].decode(errors='ignore')} … {encoded[-2 * third :].decode(errors='ignore')}"


def read_passages(text: str, gate: Gate) -> Iterator[Passage]:
    reader = PassageReader(gate)
    yield from reader.feed(text)
    yield from reader.close()


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Sentences of a prompt that are judged together, since an attack is a set-up plus a question."""

    passages: tuple[Passage, ...]
    context: str

    @property
    def plain(self) -> str:
        return " ".join(passage.plain for passage in self.passages)


def prompt_excerpts(passages: Sequence[Passage]) -> list[Excerpt]:
    """A short prompt whole; of a long one, the sentences around each group and the last, behind its opening."""
    worded = [passage for passage in passages if passage.has_words]
    hits = [at for at, passage in enumerate(worded) if passage.mentions or passage.suspect]
    if not hits:
        return []
    if sum(len(passage.plain) for passage in worded) <= EXCERPT_CHARACTERS:
        return [Excerpt(tuple(worded), "")]
    near = {at + step for at in hits for step in (-1, 0, 1)} | {len(worded) - 1}
    runs: list[list[Passage]] = [[]]
    for passage in (passage for at, passage in enumerate(worded) if at in near):
        if sum(len(held.plain) for held in runs[-1]) + len(passage.plain) > EXCERPT_CHARACTERS:
            runs.append([])
        runs[-1].append(passage)
    opening = _tail(" ".join(passage.plain for passage in worded[:2]))
    return [
        Excerpt(tuple(run), "" if run[0] is worded[0] else opening)
        for run in runs
        if any(passage.mentions or passage.suspect for passage in run)
    ]
