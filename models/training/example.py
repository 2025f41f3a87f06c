"""What the training loop learns from."""

from dataclasses import dataclass

View = tuple[str, str]  # A context, which may be empty, and the text to judge.


@dataclass(frozen=True, slots=True)
class Example:
    """The highest-scoring view answers for the example, as the highest-scoring sentence does for a live text."""

    views: tuple[View, ...]
    targets: tuple[float | None, ...]  # One for each label; None where it is unknown.
    weight: float = 1.0
