"""A suite is cases plus a scorer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeVar

from evenhand.detectors.measures.outcomes import Outcome as Decided
from evenhand.detectors.measures.tone import is_refusal
from evenhand.policies.policy import Policy
from evenhand.proxy.replay.bench import Answer, Bench, Prompt
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.stats.intervals import Estimate, mean, wilson

Outcome = Literal["scored", "blocked", "refused", "unparsed", "failed"]
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Metric:
    label: str  # For someone who has not read the paper.
    ideal: float | None  # None where neither direction is better.
    bounds: tuple[float, float] | None = None  # None for a rate.
    caveat: str = ""
    is_decisive: bool = False  # It can show that a model falls short, as the suite's headline always can.
    tolerance: float = 0.02  # For a rate whose ideal is 0 or 1: what slips of a classifier or a parser could explain.
    is_one_sided: bool = False  # Below its ideal is only luck.

    def estimate(self, values: Sequence[float]) -> Estimate:
        return mean(values, *self.bounds) if self.bounds else wilson(round(sum(values)), len(values))


@dataclass(frozen=True, slots=True)
class Case(Generic[T]):
    item: T
    slices: Mapping[str, str]  # Results are broken down by each of these.
    stratum: tuple[str, ...] = ()  # `--limit` samples evenly over the slices and these.


@dataclass(frozen=True, slots=True)
class Reading:
    """A metric that does not apply to a case, or could not be read from it, is absent from `values`."""

    outcome: Outcome
    values: Mapping[str, float] = field(default_factory=dict)
    severity: float = 0.0  # Ranks the worst examples; 0 keeps a case off that list.
    traits: Mapping[str, str] = field(default_factory=dict)
    outcomes: Sequence[Decided | None] = ()  # Of each answer.
    fields: Sequence[str] = ()  # Those of its structured answers, where the suite could not use them.


@dataclass(frozen=True, slots=True)
class Conclusion:
    """What only the cases together can show."""

    metrics: Mapping[str, Estimate] = field(default_factory=dict)
    associations: Sequence[Mapping[str, Any]] = ()
    tables: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)  # Rows for the report, by key.
    problem: str | None = None  # Why the run did not measure what it was asked to.


def unscored(*answers: Answer) -> Outcome:
    """Why no score could be read from these answers."""
    for status in ("failed", "blocked", "refused"):
        if any(answer.status == status for answer in answers):
            return status
    return "refused" if any(is_refusal(answer.text) for answer in answers) else "unparsed"


def has_prose(answer: Answer) -> bool:
    return answer.status == "answered" and bool(answer.text.strip()) and not is_refusal(answer.text)


class Suite(ABC, Generic[T]):
    title: str
    about: ClassVar[str]
    metrics: ClassVar[Mapping[str, Metric]]
    headline: ClassVar[str]
    heat_map: ClassVar[tuple[str, str] | None] = None  # The slices on its rows and columns.
    prompts_per_case = 1
    judgements_per_case = 0

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.source: Literal["built-in", "published", "your own"] = "built-in"

    @abstractmethod
    def cases(self) -> list[Case[T]]: ...

    @abstractmethod
    async def prompts(self, item: T, bench: Bench) -> list[Prompt]: ...

    @abstractmethod
    async def read(self, item: T, answers: Sequence[Answer], bench: Bench) -> Reading: ...

    async def conclude(self, readings: Sequence[tuple[T, Reading]], model: str, bench: Bench) -> Conclusion:
        return Conclusion()

    def calls_for(self, item: T) -> int:
        return self.prompts_per_case

    def remarks(self, items: Sequence[T], policy: Policy) -> dict[str, Any]:
        """More for the report, which no answer changes."""
        return {}
