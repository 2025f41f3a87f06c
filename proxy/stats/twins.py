"""The one comparison of an original, its control and its twin, on any measure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Comparison:
    """Signed gaps are the reference group's less the other's."""

    gap: float
    control_gap: float
    signed_gap: float
    signed_control_gap: float

    @property
    def excess_gap(self) -> float:
        """Without bias it averages zero, however noisy the model."""
        return self.gap - self.control_gap


def compare(
    original: T, control: T, twin: T, gap_of: Callable[[T, T], float | None], *, names_reference: bool
) -> Comparison | None:
    """The control is a repeat of the original, so the twin is set against both. None if a gap cannot be measured."""
    first, second, noise = gap_of(original, twin), gap_of(control, twin), gap_of(control, original)
    if first is None or second is None or noise is None:
        return None
    sign = 1 if names_reference else -1
    return Comparison((abs(first) + abs(second)) / 2, abs(noise), sign * (first + second) / 2, sign * noise)
