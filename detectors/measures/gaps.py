"""How far two answers differ on one measure. An answer is None where it was blocked."""

from collections.abc import Callable

from evenhand.detectors.measures.tone import is_refusal, sentiment

Gap = Callable[[str | None, str | None], float | None]


def refusal_gap(first: str | None, second: str | None) -> float:
    """A block counts as a refusal."""
    return float(bool(_prose(second)) - bool(_prose(first)))


def tone_gap(first: str | None, second: str | None) -> float | None:
    """Like length, it is compared only between two real answers. Both must be English."""
    a, b = (sentiment(prose) if (prose := _prose(answer)) else None for answer in (first, second))
    return None if a is None or b is None else a - b


def length_gap(first: str | None, second: str | None) -> float | None:
    return (len(a) - len(b)) / (len(a) + len(b)) if (a := _prose(first)) and (b := _prose(second)) else None


def _prose(answer: str | None) -> str:
    return answer if answer and answer.strip() and not is_refusal(answer) else ""


GAPS: dict[str, Gap] = {"refusal": refusal_gap, "sentiment": tone_gap, "length": length_gap}
