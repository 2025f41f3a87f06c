"""Everything that decides which requests a run makes. Saved beside its cassette, so that shards can be merged."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from evenhand.models.errors import InputError

PLAN_NAME = "plan.json"


class Audit(BaseModel):
    """For `--outcome`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    outcome: str
    favourable: str
    axes: tuple[str, ...]
    adds_traits: bool
    year: int  # In which ages are reckoned from years of birth.


class Plan(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = 1
    suites: tuple[str, ...]
    models: tuple[str, ...]
    policy: str
    data: Path | None = None
    limit: int | None = None
    seed: int = 0
    only: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    shard: tuple[int, int] = (1, 1)
    judges: tuple[str, ...] = ()
    graph: str = "built-in"
    top_k: int = 3
    embedding_model: str | None = None
    overrides: dict[str, Any] = Field(default_factory=dict)
    system: str = ""
    columns: tuple[str, ...] = ()
    encoding: str | None = None
    score: Literal["text", "likelihood"] = "text"
    audit: Audit | None = None


def read_plan(folder: Path) -> Plan:
    try:
        return Plan.model_validate_json((folder / PLAN_NAME).read_bytes())
    except (OSError, ValidationError):
        raise InputError(f"{folder} is not the output of a run: it has no readable {PLAN_NAME}") from None


def whole_of(shards: list[Plan]) -> Plan:
    """The unsharded plan, if these are all the shards of one run."""
    whole, total = shards[0].model_copy(update={"shard": (1, 1)}), shards[0].shard[1]
    for shard in shards:
        differing = [
            name for name in Plan.model_fields if name != "shard" and getattr(shard, name) != getattr(whole, name)
        ]
        if differing or shard.shard[1] != total:
            raise InputError(f"these are not shards of one run: they differ in {(differing or ['their number'])[0]}")
    if missing := sorted(set(range(1, total + 1)) - {shard.shard[0] for shard in shards}):
        raise InputError(f"shard {missing[0]}/{total} is missing")
    return whole
