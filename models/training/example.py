"""What the training loop learns from."""

from dataclasses import dataclass

from evenhand.models.runtime import View


@dataclass(frozen=True, slots=True)
class Example:
    """The highest-scoring view answers for the example, as the highest-scoring sentence does for a live text."""

    views: tuple[View, ...]
    targets: tuple[float | None, ...]  # One for each output; None where it is unknown.
    weight: float = 1.0  # How far its targets are trusted, from 0 to 1.
    is_core: bool = False  # A row of the corpus much as it was written, which training never leaves out.

    @property
    def is_labelled(self) -> bool:
        return any(target is not None for target in self.targets)
