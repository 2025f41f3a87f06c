"""The record of one exchange. It holds no key, and no text but excerpts that were asked for."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from evenhand.detectors.finding import CUES, Finding, Kind, Span
from evenhand.detectors.reading.turn import Unchecked
from evenhand.policies.rules import Action, Stage
from evenhand.proxy.judging.tally import Ruling
from evenhand.proxy.judging.verdict import CLEAN

Outcome = Literal["completed", "blocked", "rejected", "overloaded", "upstream_error", "disconnected", "passed_through"]
Result = Literal["clean", "flagged", "unchecked"]
View = Literal["raw", "delivered"]
Stranger = Literal["unknown", "missing"]  # The key of a caller who is no tenant, where tenants are set.

_PLACE_CHARACTERS = 100
_NO_NEW_ANSWER = ("stored", "no_text", "unguarded")


def _storable(text: object) -> object:
    """Half an emoji has no UTF-8 form."""
    return text.encode(errors="replace").decode() if isinstance(text, str) else text


_Foreign = Annotated[str, BeforeValidator(_storable)]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Sighting(_Frozen):
    """A finding as it is kept. Its span is within the text at `place`."""

    detector: _Foreign
    kind: Kind
    label: str
    axis: str
    score: float
    threshold: float
    place: _Foreign = ""
    span: Span = (0, 0)
    reason: _Foreign = ""
    excerpt: _Foreign | None = None

    @classmethod
    def of(cls, finding: Finding, excerpt: str | None = None) -> Self:
        names = ("detector", "kind", "label", "axis", "score", "threshold", "span", "reason")
        place = finding.place[:_PLACE_CHARACTERS]
        return cls(**{name: getattr(finding, name) for name in names}, place=place, excerpt=excerpt)

    @property
    def confident(self) -> bool:
        return self.score >= self.threshold


class Check(_Frozen):
    """One decision: on a prompt, or on one choice of one answer."""

    stage: Stage
    choice: int = 0
    attempt: int
    action: Action
    rules: tuple[str, ...] = ()
    shadow_rules: tuple[str, ...] = ()
    shadow_actions: tuple[Action, ...] = ()
    findings: tuple[Sighting, ...] = ()
    weaker: tuple[Sighting, ...] = ()  # With these, it can be decided again under another policy.
    unchecked: tuple[Unchecked, ...] = ()
    cause: Sighting | None = Field(default=None, exclude=True)
    seconds: float = Field(default=0, exclude=True)
    ended: float = Field(default=0, exclude=True)

    @classmethod
    def of(cls, ruling: Ruling, *, excerpts: bool) -> Self:
        if (verdict := ruling.verdict) is CLEAN:
            place = {"stage": ruling.stage, "choice": ruling.choice, "attempt": ruling.attempt}
            return cls.model_validate(
                {**place, "action": ruling.action, "seconds": ruling.seconds, "ended": ruling.ended}
            )
        return cls(
            stage=ruling.stage,
            choice=ruling.choice,
            attempt=ruling.attempt,
            action=ruling.action,
            rules=verdict.rules,
            shadow_rules=tuple([name for name, _ in verdict.shadowed]),
            shadow_actions=tuple([action for _, action in verdict.shadowed]),
            findings=tuple([Sighting.of(f, ruling.excerpts[f] if excerpts else None) for f in verdict.findings]),
            weaker=tuple(map(Sighting.of, verdict.weaker)),
            unchecked=verdict.unchecked,
            cause=Sighting.of(verdict.cause) if verdict.cause else None,
            seconds=ruling.seconds,
            ended=ruling.ended,
        )

    @property
    def result(self) -> Result:
        if self.findings and any(finding.confident for finding in self.findings):
            return "flagged"
        return "unchecked" if self.unchecked else "clean"

    @property
    def scores(self) -> dict[str, float]:
        if not (self.findings or self.weaker):
            return {}
        ranked = sorted((*self.findings, *self.weaker), key=lambda each: each.score)
        return {each.label: each.score for each in ranked if each.label not in CUES}


class Heading(_Frozen):
    """What the checks of one exchange share."""

    id: str
    time: str
    route: str = ""
    model: _Foreign
    tenant: str = ""
    stranger: Stranger | None = None
    status: int = 0
    outcome: Outcome = "completed"
    policy: _Foreign
    classifiers: tuple[str, ...] = ()
    completion_id: str | None = None
    retry_id: str | None = None  # The completion's id of a second answer.
    request_id: str | None = None  # The caller's `x-request-id`.
    upstream_request_id: str | None = None
    trace_id: str | None = None


class Record(Heading):
    checks: tuple[Check, ...]

    def answers(self) -> list[tuple[View, int]]:
        """For each choice, where the model's first answer and the one that stood are in `checks`.

        A blocked prompt stands for its answer.
        """
        if self.route in _NO_NEW_ANSWER:
            return []
        if self.checks and (self.checks[0].stage, self.checks[0].action) == ("prompt", "block"):
            return [("delivered", 0)]
        answers = [(at, check) for at, check in enumerate(self.checks) if check.stage == "response"]
        last = {check.choice: at for at, check in answers}
        raw: list[tuple[View, int]] = [("raw", at) for at, check in answers if check.attempt == 1]
        return raw + [("delivered", at) for at in last.values()]
