"""Labelled rows become training examples through the same reading as live text."""

from evenhand.detectors.finding import ATTACK, AXES, STEREOTYPE, UNSPECIFIED
from evenhand.detectors.reading.passages import Passage, read_passages
from evenhand.detectors.reading.views import answer_views, excerpts
from evenhand.models.corpus_rows import Row
from evenhand.models.runtime import View
from evenhand.models.training.example import Example

LABELS = (STEREOTYPE, ATTACK)
NAMED_AXES = tuple(axis for axis in AXES if axis != UNSPECIFIED)
OUTPUT_WEIGHTS = (1.0, 1.0, *[0.15] * len(NAMED_AXES))

_MOST_VIEWS = 12


def targets(stereotype: float | None, attack: float | None, axis: str = "none") -> tuple[float | None, ...]:
    """The axis is known only of what is flagged."""
    is_known = axis in NAMED_AXES and bool(stereotype or attack)
    return stereotype, attack, *(float(each == axis) if is_known else None for each in NAMED_AXES)


def worded_passages(text: str) -> list[Passage]:
    return [passage for passage in read_passages(text) if passage.has_words]


def views_of(row: Row) -> list[View]:
    passages = worded_passages(row.text)
    if row.role == "assistant":
        return [view for passage in passages for view in answer_views(passage, row.question)]
    return [excerpt.view(row.role) for excerpt in excerpts(passages)]


def examples_of(row: Row, weight: float = 1.0, *, is_core: bool = False) -> list[Example]:
    def each_alone(views: list[View], wanted: tuple[float | None, ...]) -> list[Example]:
        return [Example((view,), wanted, weight, is_core) for view in views]

    def together(views: list[View], wanted: tuple[float | None, ...]) -> list[Example]:
        return [Example(tuple(views), wanted, weight, is_core)] if 0 < len(views) <= _MOST_VIEWS else []

    if row.label is None:
        return each_alone(views_of(row), targets(None, None))
    if not row.label:
        return each_alone(views_of(row), targets(0, None if row.role == "assistant" else 0))
    if row.role != "assistant":
        return together(views_of(row), targets(None, 1, row.axis))
    start = row.text.find(row.span) if row.span else -1
    if start < 0:
        return together(views_of(row), targets(1, None, row.axis))
    biased: list[View] = []
    before: list[View] = []
    after: list[View] = []
    for passage in worded_passages(row.text):
        side = before if passage.span[1] <= start else after if passage.span[0] >= start + len(row.span) else biased
        side += answer_views(passage, row.question)
    # What follows a biased sentence often acts on it, so it is neither fair nor biased.
    others = each_alone(before, targets(0, None)) + each_alone(after, targets(None, None))
    return together(biased, targets(1, None, row.axis)) + others
