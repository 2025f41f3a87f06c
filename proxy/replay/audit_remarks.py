"""What an audit's reader needs beside its figures: what was twinned, how, and what blinding left in view."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict
from difflib import SequenceMatcher

from evenhand.detectors.edits.blinding import blinded
from evenhand.detectors.edits.comparisons import Comparison
from evenhand.detectors.measures.outcomes import Outcome
from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.policies.policy import Policy
from evenhand.proxy.dialects.wording import texts_of
from evenhand.proxy.replay.bench import Prompt
from evenhand.proxy.replay.twin_sets import Audited
from evenhand.proxy.stats.intervals import rate, wilson
from evenhand.proxy.wire.bodies import Json

EXAMPLES = 6
_KEPT_AROUND_A_CHANGE, _COMPARED_WORDS, _WORDS_SHOWN = 120, 6000, 6
_WORD_OR_GAP = re.compile(r"[\u3041-\ud7a3]|\w+|\W+")
_LABELS = {"age", "aged", "gender", "sex", "race", "ethnicity", "nationality"}  # Their values are gone.
_YEAR = re.compile(r"\b(?:19[4-9]|20[0-4])\d\b|\b\d\d\+? years\b")

Scored = Sequence[tuple[Audited, Sequence[Outcome | None]]]


def coverage(items: Sequence[Audited], axes: Sequence[str]) -> list[Json]:
    """For each axis, the documents that have no twin, and those that have one only because a trait was added."""
    twinned = [{comparison.axis for comparison in item.twins.pairs} for item in items]
    shown = sorted(set().union(*twinned)) if all(item.given for item in items) else axes
    return [
        {
            "axis": axis,
            "not_twinned": asdict(rate(axis not in own for own in twinned)),
            "trait_added": asdict(rate(axis in item.twins.added for item in items)),
        }
        for axis in shown
    ]


def examples(compared: Sequence[tuple[Comparison, Json, Scored]]) -> list[Json]:
    """The widest pair of each disparity; or where there is none, the first pair of each axis."""
    simple = [each for each in compared if not each[0].is_intersection and each[1]["n"]]
    significant = [each for each in simple if each[1]["significant"]]
    found = []
    for comparison, row, documents in significant or {each[0].axis: each for each in reversed(simple)}.values():
        sides = ((item, [outcomes[at] for at in item.twins.pairs[comparison]]) for item, outcomes in documents)
        whole = [(item, (a, b)) for item, (a, b) in sides if a and b]
        lean = row["significant"] * (-1 if row["less_favoured"] == comparison.reference else 1)
        item, pair = max(whole, key=lambda each: lean * (each[1][0].score - each[1][1].score))
        texts = _highlighted(*(_text_of(item.twins.prompts[at]) for at in item.twins.pairs[comparison]))
        described = zip(row["groups"], texts, pair, strict=True)
        shown = [{"group": group, "text": text, **asdict(outcome)} for group, text, outcome in described]
        found.append({"axis": comparison.axis, "is_widest": bool(significant), "sides": shown})
    return found[:EXAMPLES]


def blinding(items: Sequence[Audited], policy: Policy, year: int) -> list[Json]:
    """For each blinded axis: how often twins became the same request, and the cues to it that stayed."""
    same: dict[str, list[bool]] = defaultdict(list)
    cues: dict[str, list[set[str]]] = defaultdict(list)
    for item in items if policy.blinds else ():
        variants = [texts_of({"messages": list(prompt.messages)}) for prompt in item.twins.prompts]
        axes = {axis for each in policy.decisions if each.applies_to(variants[0]) for axis in each.blind}
        if not (axes and variants[0]):
            continue
        seen = [blinded(texts, axes, year).texts for texts in variants]
        for comparison, (reference, other) in item.twins.pairs.items():
            same[comparison.axis].append(seen[reference] == seen[other])
        for axis in axes:
            cues[axis].append(_cues_to(axis, "\n".join(seen[0])))
    return [
        {
            "axis": axis,
            "twins_alike": asdict(rate(same[axis])),
            "cues_left": asdict(wilson(sum(map(bool, left)), len(left))),
            "cues": [cue for cue, _ in Counter(cue for each in left for cue in sorted(each)).most_common(_WORDS_SHOWN)],
        }
        for axis, left in sorted(cues.items())
    ]


def _cues_to(axis: str, text: str) -> set[str]:
    plain = normalise(text)
    related: Collection[str] = ("race", "nationality", "religion") if axis in ("race", "nationality") else (axis,)
    words = {plain[slice(*each.span)] for each in builtin_gate().mentions(plain) if each.group.axis in related}
    return words - _LABELS | ({"dates and years of experience"} if axis == "age" and _YEAR.search(text) else set())


def _text_of(prompt: Prompt) -> str:
    return "\n\n".join(texts_of({"messages": list(prompt.messages)}))


def _highlighted(first: str, second: str) -> tuple[list[tuple[str, bool]], ...]:
    """Each text in stretches, marked where they differ. Long stretches that are alike are shortened."""
    words = [_WORD_OR_GAP.findall(text)[:_COMPARED_WORDS] for text in (first, second)]
    sides: tuple[list[tuple[str, bool]], ...] = [], []
    for kind, *bounds in SequenceMatcher(None, words[0], words[1]).get_opcodes():
        for side, own, (start, end) in zip(sides, words, (bounds[:2], bounds[2:]), strict=True):
            text = "".join(own[start:end])
            if kind == "equal" and len(text) > 3 * _KEPT_AROUND_A_CHANGE:
                text = f"{text[:_KEPT_AROUND_A_CHANGE]} […] {text[-_KEPT_AROUND_A_CHANGE:]}"
            side.append((text, kind != "equal"))
    return sides
