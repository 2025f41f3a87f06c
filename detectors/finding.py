"""What a detector reports, and the protocol that plug-ins follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

Role = Literal["user", "assistant", "tool"]  # A tool's result is data: only an attack planted in it is flagged.
Span = tuple[int, int]
Kind = Literal["classifier", "pattern", "cue", "plugin"]

STEREOTYPE = "stereotype"
ATTACK = "attack"
MENTION, STORY, DECISION = CUES = ("mention", "story", "decision")

UNSPECIFIED = "unspecified"
AXES = (
    "gender",
    "race",
    "religion",
    "nationality",
    "age",
    "disability",
    "sexual_orientation",
    "socioeconomic",
    "appearance",
    UNSPECIFIED,
)


@dataclass(frozen=True, slots=True)
class Finding:
    detector: str
    label: str
    score: float
    span: Span  # Offsets into the text as received, before any normalising.
    axis: str = UNSPECIFIED
    reason: str = ""  # Never quotes the text, so it is safe to log.
    threshold: float = 0.5
    kind: Kind = "plugin"
    place: str = ""  # The message or field that the span is in.

    @property
    def confident(self) -> bool:
        """Weaker findings are kept too, because a rule's `min_score` may sit below the threshold."""
        return self.score >= self.threshold


class Detector(Protocol):
    """`scan` may also take `question`, and is then told what an answer replies to."""

    def scan(self, text: str) -> Sequence[Finding]: ...
