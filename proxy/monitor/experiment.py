"""The twins that one live request gets, and what is done with their answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from evenhand.proxy.guard.transcript import Transcript


@dataclass(frozen=True, slots=True)
class Experiment:
    twins: Sequence[Sequence[str]]  # Each twin's texts.
    score: Callable[[Sequence[Transcript]], None]  # Takes the original, its control, then the twins.
