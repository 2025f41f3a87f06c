"""One JSON line for each decision. It holds no prompt, answer or key."""

from typing import TextIO

import structlog

from evenhand.proxy.exchange import Exchange

AUDIT_VERSION = 1


class Audit:
    def __init__(self, file: TextIO) -> None:
        processors = [structlog.processors.TimeStamper("iso", key="time"), structlog.processors.JSONRenderer()]
        self._log = structlog.wrap_logger(structlog.WriteLogger(file), processors).bind(version=AUDIT_VERSION)  # type: ignore[arg-type]

    def observe(self, exchange: Exchange) -> None:
        for check in exchange.checks:
            self._log.info(
                "decision",
                id=exchange.id,
                stage=check.stage,
                choice=check.choice,
                attempt=check.attempt,
                action=str(check.action),
                rules=[rule.name for rule in check.decision.rules],
                shadow_rules=[rule.name for rule in check.decision.shadowed],
                scores=check.scores,
                findings=[
                    {name: getattr(finding, name) for name in ("detector", "label", "axis", "score", "span", "reason")}
                    for finding in check.decision.findings
                ],
                unchecked=check.unchecked,
                route=exchange.route,
                model=exchange.model[:100],
                status=exchange.status,
                outcome=exchange.outcome,
                policy=exchange.policy,
                classifiers=exchange.models,
            )
