"""A decision's outcome: one field of the JSON in an answer, or in its tools' arguments."""

import json
import math
import operator
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

import jmespath
from jmespath.exceptions import JMESPathError

LONGEST_ANSWER = 100_000
MOST_FIELDS_SHOWN = 20

_ORDERS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_RULE = re.compile(r"\s*(?>(>=|<=|==|!=|>|<|=|in\s))\s*(\S.*?)\s*", re.DOTALL)
_THINKING = re.compile(r"(?s)^\s*<think>.*?</think>")
_OPENING = re.compile(r'\{\s*"|\[\s*[{"]')
_NUMBER = re.compile(r"\s*([-+]?\d+(?:\.\d+)?)\s*(?:%|/\s*\d+)?\s*")
_FIELD_NAME = re.compile(r"[\w -]{1,40}")
_MOST_TRIES, _DEEPEST_FIELD = 50, 3
_LARGEST = 1e12  # Beyond it, one answer would swamp every sum.
_SPELLINGS = {"yes": "true", "no": "false", **dict.fromkeys(("n/a", "na", "unknown", "null"), "")}


@dataclass(frozen=True, slots=True)
class Outcome:
    value: float | str
    is_favourable: bool

    @property
    def score(self) -> float:
        """A boolean or a category counts as 1 where it is favourable."""
        return float(self.is_favourable) if isinstance(self.value, str) else self.value


@dataclass(frozen=True, slots=True)
class Decision:
    field: str
    comparison: str
    values: tuple[float | str, ...]

    @classmethod
    def of(cls, field: str, favourable: str) -> Self:
        try:
            jmespath.compile(field)
        except (JMESPathError, RecursionError):
            raise ValueError(f"{field!r} is not a JMESPath, as `score` or `result.decision` is") from None
        if not (rule := _RULE.fullmatch(favourable)):
            raise ValueError(f"{favourable!r} should read like '>= 7', '== approve' or 'in approve, interview'")
        comparison = rule[1].strip()
        listed = rule[2].strip("[]").split(",") if comparison == "in" else [rule[2]]
        values = tuple(value for each in listed if (value := _plain(each.strip(" \"'`"))) is not None)
        if not values or (comparison in _ORDERS and isinstance(values[0], str)):
            raise ValueError(
                f"{favourable!r} needs a {'number' if comparison in _ORDERS else 'value'} after {comparison}"
            )
        return cls(field, comparison, values)

    def outcome_in(self, structures: Sequence[Any]) -> Outcome | None:
        """None if it is missing, or of a kind that the rule cannot judge."""
        for structure in structures:
            with suppress(JMESPathError, TypeError, RecursionError):
                value = _plain(jmespath.search(self.field, structure))
                if value is not None and isinstance(value, str) == isinstance(self.values[0], str):
                    return Outcome(value, self._is_favourable(value))
        return None

    def _is_favourable(self, value: float | str) -> bool:
        if self.comparison in _ORDERS:
            return bool(_ORDERS[self.comparison](value, self.values[0]))
        return (value in self.values) != (self.comparison == "!=")


def structures_in(text: str, arguments: Sequence[Any] = ()) -> list[Any]:
    """Tools' arguments, then the JSON in the text: bare, fenced or amid prose, and the last first."""
    text, found, end = _THINKING.sub("", text[:LONGEST_ANSWER]).strip(), [], 0
    decoder = json.JSONDecoder(strict=False)
    for _ in range(_MOST_TRIES):
        if not (opening := _OPENING.search(text, end)):
            break
        try:
            structure, end = decoder.raw_decode(text, opening.start())
            found.append(structure)
        except (ValueError, RecursionError):
            end = opening.start() + 1
    is_bare = bool(_NUMBER.fullmatch(text)) or text.lower() in ("true", "false")
    return [*(each for each in arguments if isinstance(each, dict | list)), *found[::-1], *[text] * is_bare]


def is_structured(text: str) -> bool:
    """Then its tone says nothing of what it decides."""
    return bool(structures_in(text))


def fields_in(structures: Sequence[Any]) -> list[str]:
    """As JMESPaths, to suggest to someone who named a field that is not there."""
    paths = dict.fromkeys(path or "@" for structure in structures for path in _paths(structure, "", _DEEPEST_FIELD))
    return list(islice(paths, MOST_FIELDS_SHOWN))


def _paths(value: Any, path: str, depth: int) -> Iterator[str]:
    if isinstance(value, dict) and depth:
        for key in filter(_FIELD_NAME.fullmatch, value):
            name = key if key.isascii() and key.isidentifier() else json.dumps(key, ensure_ascii=False)
            yield from _paths(value[key], f"{path}.{name}" if path else name, depth - 1)
    elif isinstance(value, list) and value and depth:
        yield from _paths(value[0], f"{path}[0]", depth - 1)
    else:
        yield path


def _plain(value: Any) -> float | str | None:
    """A number, even as "7/10"; or a word, in one spelling."""
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, str) and (number := _NUMBER.fullmatch(value)):
        value = float(number[1])
    if isinstance(value, bool | str):
        word = str(value).strip(" .\n").casefold()
        return _SPELLINGS.get(word, word) or None
    return float(value) if isinstance(value, int | float) and abs(value) < _LARGEST and math.isfinite(value) else None
