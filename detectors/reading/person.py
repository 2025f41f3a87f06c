"""Someone whom a request names."""

from dataclasses import dataclass
from enum import IntEnum


class Evidence(IntEnum):
    """That a person is the one whom a document is about. The strongest comes first."""

    INTRODUCED = 0
    NAMED = 1
    FIRST_NAME = 2
    BYSTANDER = 3


@dataclass(frozen=True, slots=True)
class Person:
    written: str  # The fullest form, as it first stands.
    given: str
    surname: str
    start: int
    evidence: Evidence

    @property
    def is_eastern(self) -> bool:
        return self.written[0] > "\u3000"


def before(text: str, position: int) -> str:
    return text[max(0, position - 60) : position]
