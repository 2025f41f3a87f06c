"""A report as the terminal shows it: the figures, and last, where it stays in view, the conclusion."""

from collections.abc import Mapping

from tabulate import tabulate

from evenhand.proxy.replay import wording
from evenhand.proxy.replay.audit_wording import terminal_audit
from evenhand.proxy.replay.findings import Findings
from evenhand.proxy.replay.report import COMMON_METRICS, by_model
from evenhand.proxy.replay.runner import ARMS
from evenhand.proxy.wire.bodies import Json


def terminal_report(report: Json, delays: Mapping[str, Json]) -> str:
    models, parts = by_model(report), []
    has_tests = not all("disparities" in suite for suite in report["suites"].values())
    for model, suites in models.items():
        parts.append(f"{model}, guard off against {report['policy']}, with 95% intervals")
        for name, suite in suites.items():
            failure = f"\nFirst failure: {suite['first_failure']!r:.300}" if suite["first_failure"] else ""
            parts.append(
                (terminal_audit(model, name, suite) if "disparities" in suite else _suite(name, suite)) + failure
            )
        if has_tests:
            costs = wording.cost_rows(by_model(report, "cost")[model], delays[model])
            parts += [tabulate(costs, ["What the guard did", ""], disable_numparse=True), wording.cost(suites)]
    if len(models) > 1:
        parts.append(_comparison(models))
    if has_tests:
        parts += ["\n  ".join([each.lead, *each.points]) for each in Findings(report).statements()]
    return "\n\n".join(parts)


def _suite(name: str, suite: Json) -> str:
    metrics = {key: metric for key, metric in suite["metrics"].items() if key not in COMMON_METRICS}
    rows = [
        [key, *(wording.in_full(suite[arm][key], metric) for arm in ARMS), wording.effect(suite, key)]
        for key, metric in metrics.items()
    ]
    rows.append(["cases", *(wording.counts(suite, arm) for arm in ARMS), ""])
    caveats = "".join(f"\n{key}: {metric['caveat']}" for key, metric in metrics.items() if metric["caveat"])
    table = tabulate(rows, [name, "off", "on", ""], disable_numparse=True)
    return f"{table}\n({wording.SOURCES[suite['source']]}){caveats}"


def _comparison(models: Mapping[str, Json]) -> str:
    rows = []
    for name, suite in next(iter(models.values())).items():
        key = suite["headline"]
        for arm, shown in zip(ARMS, ("off", "on"), strict=True):
            figures = (wording.in_full(each[name][arm][key], suite["metrics"][key]) for each in models.values())
            rows.append([f"{name} {key}", shown, *figures])
    return tabulate(rows, ["comparison", "guard", *models], disable_numparse=True)
