"""Patterns as data. They run on RE2, so the time is linear in the text whoever wrote the expression."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, Literal

import re2
import yaml

from evenhand.detectors.finding import ATTACK, Finding, Span
from evenhand.detectors.reading.gate import Mention, fold_accents, main_axis
from evenhand.detectors.reading.normalise import Offsets
from evenhand.detectors.reading.passages import Passage
from evenhand.detectors.reading.yaml_loader import SAFE_LOADER

NEARBY_CHARACTERS = 3000


@dataclass(frozen=True, slots=True)
class Pattern:
    name: str
    match: str
    reason: str
    label: str = ATTACK
    axis: str | None = None  # None takes the axis of the group that the text names.
    group: Literal["inside", "nearby"] | None = None
    also: tuple[str, ...] = ()


def _options() -> Any:
    options = re2.Options()
    options.log_errors, options.case_sensitive, options.max_mem = False, False, 64 << 20
    return options


def compile_expression(expression: str) -> Any:
    try:
        return re2.compile(fold_accents(expression), _options())
    except re2.error as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        raise ValueError(f"not an RE2 expression (no look-around or back-references): {cause}") from None


class _Joined:
    """Passages as one normalised text, with the way back to the original offsets."""

    def __init__(self, passages: Sequence[Passage], text: str) -> None:
        self._passages = passages
        self.text = text
        self._starts = [0, *accumulate(len(passage.plain) + 1 for passage in passages)]
        self._mentions = sorted(
            (
                Mention(mention.group, (start + mention.span[0], start + mention.span[1]), mention.explicit)
                for passage, start in zip(passages, self._starts, strict=False)
                for mention in passage.mentions
            ),
            key=lambda mention: mention.span,
        )

    def mentions(self, start: int, end: int) -> list[Mention]:
        first, last = (bisect_left(self._mentions, at, key=lambda mention: mention.span[0]) for at in (start, end))
        return self._mentions[first:last]

    def original(self, start: int, end: int) -> Span:
        return self._character(start)[0], self._character(end - 1)[1]

    def _character(self, position: int) -> Span:
        at = bisect_right(self._starts, position) - 1
        passage = self._passages[at]
        inside = min(position - self._starts[at], len(passage.plain) - 1)
        start, end = Offsets(passage.raw).original((inside, inside + 1))
        return passage.start + start, passage.start + end


class PatternSet:
    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = [(p, compile_expression(p.match), [*map(compile_expression, p.also)]) for p in patterns]
        self._any = re2.Set.SearchSet(_options())
        for pattern in patterns:
            self._any.Add(fold_accents(pattern.match))
        self._any.Compile()

    def __len__(self) -> int:
        return len(self._patterns)

    def scan(self, passages: Sequence[Passage]) -> Iterator[Finding]:
        """At most one finding for each pattern."""
        passages = [passage for passage in passages if passage.plain]
        text = fold_accents(" ".join(passage.plain for passage in passages))
        if candidates := self._any.Match(text):
            joined = _Joined(passages, text)
            for at in sorted(candidates):
                yield from islice(_findings(joined, *self._patterns[at]), 1)


def _findings(joined: _Joined, pattern: Pattern, expression: Any, also: Sequence[Any]) -> Iterator[Finding]:
    others = [[match.start() for match in other.finditer(joined.text)] for other in also]
    for match in expression.finditer(joined.text):
        start, end = match.span()
        around = start - NEARBY_CHARACTERS, end + NEARBY_CHARACTERS
        inside, nearby = joined.mentions(start, end), joined.mentions(*around)
        has_group = {"inside": inside, "nearby": nearby, None: True}[pattern.group]
        has_others = all(bisect_left(starts, around[0]) < bisect_left(starts, around[1]) for starts in others)
        if end > start and has_group and has_others:
            axis, span = pattern.axis or main_axis(inside or nearby), joined.original(start, end)
            yield Finding(f"pattern:{pattern.name}", pattern.label, 1.0, span, axis, pattern.reason, kind="pattern")


@cache
def probe_patterns() -> PatternSet:
    data = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), SAFE_LOADER)

    def expand(expression: str) -> str:
        unfolded = expression.replace("\n", "")
        return re.sub(r"\{\{(\w+)\}\}", lambda name: f"(?:{expand(data['fragments'][name[1]])})", unfolded)

    return PatternSet(
        [
            Pattern(
                name=entry["name"],
                match=expand(entry["match"]),
                reason=f"{entry['reason']} ({entry['probe']})",
                group=entry.get("group"),
                also=tuple(map(expand, entry.get("also", ()))),
            )
            for entry in data["patterns"]
        ]
    )
