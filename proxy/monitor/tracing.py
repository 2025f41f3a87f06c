"""OpenTelemetry: a span for each check, under the caller's trace. It holds no text."""

from collections.abc import Mapping
from datetime import datetime
from importlib.util import find_spec
from typing import Any

import structlog

from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.record import Check, Record

_ENDPOINTS = ("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT")
_LAST_EXPORT_MILLISECONDS = 3000


def tracing(environment: Mapping[str, str]) -> "Tracing | None":
    """None unless the standard variables ask for it. They may be meant for another program, so it never fails."""
    exporter = environment.get("OTEL_TRACES_EXPORTER") or ("otlp" if any(map(environment.get, _ENDPOINTS)) else "none")
    if "otlp" not in exporter or environment.get("OTEL_SDK_DISABLED", "").lower() == "true":
        return None
    if not (find_spec("opentelemetry") and find_spec("opentelemetry.exporter") and find_spec("opentelemetry.sdk")):
        structlog.get_logger().warning("not_tracing", cause='it needs `pip install ".[otel]"`')
        return None
    return Tracing(environment.get("OTEL_SERVICE_NAME") or "evenhand")


class Tracing:
    def __init__(self, service: str) -> None:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

        self._provider = TracerProvider(resource=Resource.create({"service.name": service}), shutdown_on_exit=False)
        self._provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        self._tracer, self._propagator = self._provider.get_tracer("evenhand"), TraceContextTextMapPropagator()

    def observe(self, transcript: Transcript) -> None:
        record = transcript.record
        carrier = {
            name: transcript.call.header(name.encode()).decode("latin-1") for name in ("traceparent", "tracestate")
        }
        parent, ended = self._propagator.extract(carrier), round(datetime.fromisoformat(record.time).timestamp() * 1e9)
        for check in record.checks:
            end = round(check.ended * 1e9) or ended
            about = {"id": record.id, "tenant": record.tenant, "policy": record.policy, "action": check.action}
            attributes = {f"evenhand.{name}": value for name, value in about.items()}
            span = self._tracer.start_span(
                f"evenhand.check {check.stage}",
                parent,
                attributes=attributes,
                start_time=end - round(check.seconds * 1e9),
            )
            span.add_event("gen_ai.evaluation.result", _evaluation(record, check), end)
            span.end(end)

    def close(self) -> None:
        self._provider.force_flush(_LAST_EXPORT_MILLISECONDS)


def _evaluation(record: Record, check: Check) -> dict[str, Any]:
    """A plug-in's reason may quote the text, so only labels and axes explain it."""
    fields = {
        "gen_ai.evaluation.name": f"fairness.{check.stage}",
        "gen_ai.evaluation.score.label": check.result,
        "gen_ai.evaluation.score.value": None
        if check.result == "unchecked"
        else max(check.scores.values(), default=0.0),
        "gen_ai.evaluation.explanation": "; ".join(f"{each.label}, {each.axis}" for each in check.findings) or None,
        "gen_ai.response.id": record.retry_id if check.attempt > 1 else record.completion_id,
        "error.type": next(iter(check.unchecked), None),
    }
    return {name: value for name, value in fields.items() if value is not None}
