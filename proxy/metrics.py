"""Prometheus metrics. Every label comes from a closed or capped set."""

import os
import re

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action
from evenhand.proxy.exchange import Check, Exchange

MAX_MODELS = 50
MAX_UNCONFIRMED_MODELS = 10

_MODEL_NAME = re.compile(r"(?!sk-)[A-Za-z0-9/][\w./:@+-]{0,99}", re.ASCII)
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Metrics:
    def __init__(self, policy: Policy) -> None:
        self._registry = registry = CollectorRegistry()
        self._models: set[str] = set()
        self._unconfirmed: set[str] = set()

        def counter(name: str, description: str, *labels: str) -> Counter:
            return Counter(f"evenhand_{name}", description, (*labels, "model"), registry=registry)

        self._requests = counter("requests", "Requests, by how they ended", "route", "outcome")
        self._checks = counter("checks", "Prompts and answers: clean, flagged or unchecked", "stage", "result")
        self._findings = counter("findings", "Prompts and answers with a finding", "stage", "label", "axis")
        self._actions = counter("actions", "Actions taken, by their main finding", "stage", "action", "label", "axis")
        self._shadow_hits = counter("shadow_hits", "Matches of shadow rules", "stage", "rule", "would")
        self._unchecked = counter("unchecked", "Prompts and answers with text that was not checked", "stage", "reason")
        self._seconds = Histogram(
            "evenhand_guard_seconds", "Time spent checking", ("stage",), buckets=_BUCKETS, registry=registry
        )
        live = Gauge(
            "evenhand_policy_info",
            "The policy and classifiers in force",
            ("policy", "classifiers"),
            registry=registry,
            multiprocess_mode="max",
        )
        live.labels(policy.identity, ",".join(policy.scanner.model_versions)).set(1)

    def observe(self, exchange: Exchange) -> None:
        model = self._model_label(exchange)
        self._requests.labels(exchange.route, exchange.outcome, model).inc()
        for check in exchange.checks:
            self._observe_check(check, model)

    def exposition(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        every_worker = CollectorRegistry()
        multiprocess.MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
        return generate_latest(every_worker)

    def _observe_check(self, check: Check, model: str) -> None:
        stage, findings = check.stage, check.decision.findings
        self._checks.labels(stage, check.result, model).inc()
        for label, axis in {(finding.label, finding.axis) for finding in findings if finding.confident}:
            self._findings.labels(stage, label, axis, model).inc()
        if check.action is not Action.ALLOW:
            label, axis = (check.cause.label, check.cause.axis) if check.cause else ("none", "none")
            self._actions.labels(stage, str(check.action), label, axis, model).inc()
        for rule in check.decision.shadowed:
            self._shadow_hits.labels(stage, rule.name, str(rule.action), model).inc()
        for reason in check.unchecked:
            self._unchecked.labels(stage, reason, model).inc()
        if "route" not in check.unchecked:
            self._seconds.labels(stage).observe(check.seconds)

    def _model_label(self, exchange: Exchange) -> str:
        """Names that the upstream never accepted get few places, so that typos cannot crowd out real models."""
        name = exchange.model
        if not name:
            return "none"
        names, places = (
            (self._models, MAX_MODELS) if exchange.status < 300 else (self._unconfirmed, MAX_UNCONFIRMED_MODELS)
        )
        if name not in self._models and len(names) < places and _MODEL_NAME.fullmatch(name):
            names.add(name)
        return name if name in self._models or name in self._unconfirmed else "other"
