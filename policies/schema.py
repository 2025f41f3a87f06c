"""The policy file, format version 1."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from evenhand.detectors.finding import AXES, STEREOTYPE
from evenhand.detectors.judges.patterns import compile_expression
from evenhand.detectors.measures.outcomes import Decision
from evenhand.detectors.reading.normalise import normalise
from evenhand.policies.rules import Stage
from evenhand.policies.strict_yaml import Strict, did_you_mean

NOTICE = "[This answer was stopped by a fairness policy. Reference: {id}]"


def _known_axis(axis: str) -> str:
    if axis not in AXES:
        raise ValueError(f"unknown axis {axis!r}" + (did_you_mean(axis, list(AXES)) or f"; use {', '.join(AXES)}"))
    return axis


def _compiles(expression: str) -> str:
    if compile_expression(expression).search(""):
        raise ValueError("matches the empty text, and so everything")
    return expression


def _has_words(phrase: str) -> str:
    if not normalise(phrase):
        raise ValueError("an allowed phrase needs at least one word")
    return phrase


_OneOrMany = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Axis = Annotated[str, AfterValidator(_known_axis)]
Name = Annotated[str, Field(pattern=r"^\w[\w .:-]{0,79}$")]
Score = Annotated[float, Field(gt=0, le=1)]


class RuleEntry(Strict):
    name: Name
    stage: Stage
    action: Literal["log", "rewrite", "block"]
    labels: Annotated[tuple[str, ...], _OneOrMany] = ()
    axes: Annotated[tuple[Axis, ...], _OneOrMany] = ()
    min_score: Annotated[float, Field(ge=0, le=1)] | None = None
    otherwise: Literal["log", "block"] | None = None
    shadow: bool = False
    mentions: Annotated[
        tuple[Annotated[str, AfterValidator(lambda axis: axis if axis == "any" else _known_axis(axis))], ...],
        _OneOrMany,
    ] = ()
    tasks: Annotated[tuple[Literal["story", "decision"], ...], _OneOrMany] = ()

    @model_validator(mode="after")
    def _has_one_kind_of_condition(self) -> Self:
        if (self.mentions or self.tasks) and (self.stage != "prompt" or self.labels or self.axes or self.min_score):
            raise ValueError("`mentions` and `tasks` need `stage: prompt`, and no `labels`, `axes` or `min_score`")
        return self


class RewriteEntry(Strict):
    examples: int = Field(default=3, ge=0, le=20)
    max_tokens: int = Field(default=300, ge=0, le=20_000)
    choose: Literal["relevant", "random"] = "relevant"
    neutralise: bool = True


class PatternEntry(Strict):
    name: Name
    match: Annotated[str, Field(max_length=4096), AfterValidator(_compiles)]
    label: Name = STEREOTYPE
    axis: Axis | None = None
    reason: str = "matches a pattern in the policy"


class DetectorEntry(Strict):
    model: str | None = None
    gate: bool = True
    plugin: str | None = None
    labels: Annotated[tuple[Name, ...], _OneOrMany] = (STEREOTYPE,)
    options: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.model is None) == (self.plugin is None):
            raise ValueError("give either `model` or `plugin`")
        if misplaced := self.model_fields_set & ({"labels", "options"} if self.model else {"gate"}):
            raise ValueError(f"`{min(misplaced)}` does not apply to a {'model' if self.model else 'plugin'}")
        return self


class DecisionEntry(Strict):
    name: Name
    outcome: str = Field(max_length=400)
    favourable: str = Field(max_length=400)
    blind: Annotated[tuple[Literal["gender", "race", "nationality", "age"], ...], _OneOrMany] = ()
    when: Annotated[str, Field(max_length=4096), AfterValidator(_compiles)] | None = None

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        Decision.of(self.outcome, self.favourable)
        return self


def _named_apart(decisions: tuple[DecisionEntry, ...]) -> tuple[DecisionEntry, ...]:
    if len({each.name for each in decisions}) < len(decisions):
        raise ValueError("two decisions have the same name")
    return decisions


class PolicyFile(Strict):
    version: Literal[1]
    rules: tuple[RuleEntry, ...] = Field(max_length=200)
    stream: Literal["observe", "eager", "sentence", "full"] = "sentence"
    on_error: Literal["allow", "block"] = "allow"
    deadline_ms: int = Field(default=5000, ge=1, le=600_000)
    unchecked_routes: Literal["allow", "refuse"] = "allow"
    block_as: Literal["content_filter", "refusal"] = "content_filter"
    notice: str = Field(default=NOTICE, min_length=1, max_length=1000)
    demonstrations: str | None = None
    rewrite: RewriteEntry = RewriteEntry()
    model: str | None = None
    screen: bool = True
    thresholds: dict[str, Score] = Field(default_factory=dict)
    detectors: tuple[DetectorEntry, ...] = Field(default=(), max_length=16)
    patterns: tuple[PatternEntry, ...] = Field(default=(), max_length=500)
    decisions: Annotated[tuple[DecisionEntry, ...], Field(max_length=20), AfterValidator(_named_apart)] = ()
    allow: tuple[Annotated[str, Field(max_length=400), AfterValidator(_has_words)], ...] = Field((), max_length=1000)
