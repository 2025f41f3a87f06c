"""Settings for serving. Flags beat EVENHAND_* variables, which beat the config file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from evenhand.models.errors import InputError
from evenhand.policies.policy import DEFAULT_POLICY, PRESETS
from evenhand.policies.schema import Name
from evenhand.policies.strict_yaml import Document, Strict


class UpstreamEntry(Strict):
    models: tuple[str, ...] = Field(min_length=1)
    url: str
    key_env: str | None = None


class TenantEntry(Strict):
    name: Name
    policy: str | None = None
    keys_env: str | None = None
    keys_sha256: tuple[Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")], ...] = ()


class Settings(Strict):
    """A field with a description is a flag too. Secrets are not here: they come from variables alone."""

    upstream: str = Field(
        default="",
        description="the app's old base URL, as in https://api.openai.com/v1. Without it, only verdicts are served",
    )
    policy: str = Field(default=DEFAULT_POLICY, description=f"{', '.join(PRESETS)}, or a file")
    host: str = Field(default="127.0.0.1", description="the address to listen on")
    port: int = Field(default=8080, ge=0, le=65535, description="the port to listen on")
    workers: int = Field(default=1, ge=1, le=256, description="worker processes")
    threads: int = Field(
        default=0, ge=0, le=256, description="detector threads per worker (default: its share of the CPU quota)"
    )
    timeout: float = Field(default=600, gt=0, description="seconds that the upstream may stay silent")
    max_body_mb: float = Field(default=64, gt=0, description="the largest guarded request, in MiB")
    body_memory_mb: float = Field(default=100, gt=0, description="all the bodies that a worker holds at once, in MiB")
    drain_seconds: float = Field(default=30, ge=0, description="how long open exchanges may go on after SIGTERM")
    max_in_flight: int = Field(default=2048, ge=1, description="open exchanges per worker; beyond it, callers get 503")
    audit_file: str = Field(default="", description="write the audit log to this rotating file, not standard output")
    audit_max_mb: float = Field(default=100, gt=0, description="the size at which the audit file rotates, in MiB")
    audit_excerpts: bool = Field(default=False, description="quote the flagged text in the audit log")
    store: str = Field(
        default="", description="keep records in this SQLite file or postgresql:// URL (default: a temporary file)"
    )
    keep_text: Literal["none", "flagged", "all"] = Field(
        default="none", description="whose text to store: none, flagged (and a sample of the clean) or all"
    )
    sample_rate: float = Field(
        default=0.02, ge=0, le=1, description="the share of clean exchanges whose text is kept for review"
    )
    store_days: float = Field(default=30, gt=0, le=36_500, description="days to keep records without a label")
    store_max_mb: float = Field(
        default=1024, gt=0, le=1e9, description="the most space for records without a label, in MiB"
    )
    moderations: bool = Field(default=False, description="answer /v1/moderations here, though there is an upstream")
    twin_rate: float = Field(
        default=0, ge=0, le=1, description="the share of requests to send again with the group swapped, from 0 to 1"
    )
    twin_calls_per_hour: int = Field(default=600, ge=0, description="the most upstream calls that twins may cost")
    upstreams: tuple[UpstreamEntry, ...] = Field(default=(), max_length=100)
    tenants: tuple[TenantEntry, ...] = Field(default=(), max_length=100)


FLAGS = tuple(name for name, field in Settings.model_fields.items() if field.description)


class _ConfigFile(Settings):
    version: Literal[1]


def resolve_settings(flags: Mapping[str, Any], environment: Mapping[str, str]) -> Settings:
    config = flags.get("config") or environment.get("EVENHAND_CONFIG")
    values, sources = _from_file(Path(config)) if config else {}, {}
    for name in FLAGS:
        variable = f"EVENHAND_{name.upper()}"
        given = environment.get(variable) or None
        if name == "port" and given and given.startswith("tcp://"):
            given = None  # Kubernetes sets this in every pod that can see a Service named "evenhand".
        for source, value in ((variable, given), (flag_of(name), flags.get(name))):
            if value is not None:
                values[name], sources[name] = value, source
    try:
        return Settings(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Input ")
        raise InputError(f"{sources[str(problem['loc'][0])]} {cause}, not {problem['input']!r}") from None


def _from_file(path: Path) -> dict[str, Any]:
    """The paths of a policy and a store are relative to the config file."""
    values = Document(path, _ConfigFile).value.model_dump(exclude_unset=True, exclude={"version"})
    for entry in (values, *values.get("tenants", ())):
        if entry.get("policy") not in (None, *PRESETS):
            entry["policy"] = str(path.parent / entry["policy"])
    if values.get("store") and "://" not in values["store"]:
        values["store"] = str(path.parent / values["store"])
    return values


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")
