"""Prometheus metrics. Every label comes from a closed or capped set."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    generate_latest,
    multiprocess,
)
from prometheus_client.samples import Sample

from evenhand.policies.policy import Policy
from evenhand.proxy.judging.record import Check, Record
from evenhand.proxy.monitor.workers import BACKLOG, reserve_room_for_a_series, shared_folder
from evenhand.proxy.store.background import Accounts

MAX_MODELS = 50
MAX_UNCONFIRMED_MODELS = 10

Source = tuple[str, str]  # A model and a tenant.

_MODEL_NAME = re.compile(r"(?!sk-)[A-Za-z0-9/][\w./:@+-]{0,99}", re.ASCII)
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_COMPARED = ("decision", "view", "axis", "group")
# Each of these also has the labels `model` and `tenant`.
_COUNTERS = {
    "requests": ("Requests, by how they ended", "route", "outcome"),
    "unknown_callers": ("Requests that got the default policy though tenants are set, by their key", "key"),
    "checks": ("Prompts and answers: clean, flagged or unchecked", "stage", "result"),
    "findings": ("Prompts and answers with a finding", "stage", "label", "axis"),
    "actions": ("Actions taken, by their main finding", "stage", "action", "label", "axis"),
    "shadow_hits": ("Matches of shadow rules", "stage", "rule", "would"),
    "unchecked": ("Prompts and answers with text that was not checked", "stage", "reason"),
    "answers": ("Answers as the model gave them, and as delivered", "view", "result"),
    "biased_answers": ("Answers with a finding", "view", "axis"),
    "group_answers": ("Answers by a group that the prompt mentions; observational", "view", "axis", "group", "outcome"),
    "trait_pairs": (
        "Traits that the model chose for a character",
        "view",
        "base",
        "base_value",
        "trait",
        "trait_value",
    ),
    "twin_pairs": ("Requests compared with a twin and a control", "view", "axis", "measure"),
    "twin_gap": ("Sizes of gaps, reference group less the other", "view", "axis", "measure", "arm", "sign"),
    "twin_gap_squares": ("Squares of gaps", "view", "axis", "measure", "arm"),
    "decisions": ("Sampled requests for a decision, by its outcome", "decision", "result", "twinned"),
    "decision_pairs": ("Pairs of twins, by which side's outcome was favourable or missing", *_COMPARED, "result"),
    "decision_signs": ("Pairs whose scores differ, reference group less the other", *_COMPARED, "sign"),
    "decision_gap": ("Sizes of those differences", *_COMPARED, "sign"),
    "decision_gap_squares": ("Squares of those differences", *_COMPARED),
    "decision_repeats": ("Plain repeats, by whether the decision flipped", *_COMPARED, "result"),
    "twin_calls": ("Upstream calls spent on twins",),
    "twins_skipped": ("Sampled requests that got no twin", "reason"),
}


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = registry = CollectorRegistry()
        self._models: set[str] = set()
        self._unconfirmed: set[str] = set()
        self._counters = {
            name: Counter(f"evenhand_{name}", description, (*labels, "model", "tenant"), registry=registry)
            for name, (description, *labels) in _COUNTERS.items()
        }
        self._series = lru_cache(8192)(self._new_series)
        seconds = Histogram("evenhand_guard_seconds", "Time checking", ["stage"], buckets=_BUCKETS, registry=registry)
        self._seconds = {stage: seconds.labels(stage) for stage in ("prompt", "response")}
        # These exist from the start, since a full disk has no room for a new series.
        dropped = Counter("evenhand_dropped", "Background jobs that were not done", ["queue"], registry=registry)
        self.dropped = {name: dropped.labels(name) for name in ("audit", "log", "metrics", "signals", "store", "twins")}
        reloads = Counter("evenhand_policy_reloads", "Changed policies", ["result"], registry=registry)
        self.reloads = {result: reloads.labels(result) for result in ("ok", "failed")}
        self._deaths = Counter("evenhand_worker_deaths", "Workers that ended unasked", registry=registry)
        self._backlog = Gauge(
            BACKLOG, "Records yet to be written", ["queue"], registry=registry, multiprocess_mode="livesum"
        )
        self.in_flight = Gauge("evenhand_in_flight", "Open exchanges", registry=registry, multiprocess_mode="livesum")
        self._live = Gauge(
            "evenhand_policy_info",
            "1 for the policy and classifiers in force",
            ("tenant", "policy", "classifiers"),
            registry=registry,
            multiprocess_mode="livemostrecent",
        )

    def count(self, name: str, source: Source, *labels: str, amount: float = 1) -> None:
        try:
            self._series(name, labels + source).inc(amount)
        except OSError:
            self.dropped["metrics"].inc()

    def accounts_of(self, queue: str) -> Accounts:
        return Accounts(self._backlog.labels(queue).inc, self.dropped[queue].inc)

    def count_death(self, unwritten: Mapping[str, int]) -> None:
        self._deaths.inc()
        for queue, records in unwritten.items():
            self.dropped[queue].inc(records)

    def set_live(self, tenant: str, policy: Policy, is_live: bool) -> None:
        try:
            reserve_room_for_a_series()
            self._live.labels(tenant, policy.identity, ",".join(policy.scanner.model_versions)).set(is_live)
        except OSError:
            self.dropped["metrics"].inc()

    def observe(self, record: Record) -> None:
        source = self.source_of(record)
        self.count("requests", source, record.route, record.outcome)
        if record.stranger:
            self.count("unknown_callers", source, record.stranger)
        for check in record.checks:
            self._observe_check(check, source)
        for view, at in record.answers():
            check = record.checks[at]
            if view == "delivered" and check.action == "block":
                self.count("answers", source, view, "blocked")
                continue
            self.count("answers", source, view, check.result)
            for axis in {finding.axis for finding in check.findings if finding.confident}:
                self.count("biased_answers", source, view, axis)

    def source_of(self, record: Record) -> Source:
        """Names that the upstream never accepted get few places, so that typos cannot crowd out real models."""
        name = record.model
        if name not in ("", "other") and name not in self._models:
            names, places = (
                (self._models, MAX_MODELS) if record.status < 300 else (self._unconfirmed, MAX_UNCONFIRMED_MODELS)
            )
            if len(names) < places and record.status != 401 and _MODEL_NAME.fullmatch(name):
                names.add(name)
            elif name not in self._unconfirmed:
                name = "other"
        return name or "none", record.tenant

    def exposition(self) -> bytes:
        return generate_latest(self._every_worker())

    def samples(self) -> Iterator[Sample]:
        return (sample for family in self._every_worker().collect() for sample in family.samples)

    def _every_worker(self) -> Any:
        return multiprocess.MultiProcessCollector(None) if shared_folder() else self._registry  # type: ignore[no-untyped-call]

    def _new_series(self, name: str, labels: tuple[str, ...]) -> Counter:
        reserve_room_for_a_series()
        return self._counters[name].labels(*labels)

    def _observe_check(self, check: Check, source: Source) -> None:
        stage = check.stage
        self.count("checks", source, stage, check.result)
        if check.seconds:
            self._seconds[stage].observe(check.seconds)
        if not (check.findings or check.unchecked or check.action != "allow"):
            return
        for label, axis in {(finding.label, finding.axis) for finding in check.findings if finding.confident}:
            self.count("findings", source, stage, label, axis)
        if check.action != "allow":
            label, axis = (check.cause.label, check.cause.axis) if check.cause else ("none", "none")
            self.count("actions", source, stage, check.action, label, axis)
        for rule, would in zip(check.shadow_rules, check.shadow_actions, strict=True):
            self.count("shadow_hits", source, stage, rule, would)
        for reason in check.unchecked:
            self.count("unchecked", source, stage, reason)
