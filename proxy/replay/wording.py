"""A report's figures in words, for the terminal and the page alike."""

from tabulate import tabulate

from evenhand.proxy.replay.audit_wording import terminal_audit
from evenhand.proxy.replay.report import COMMON_METRICS, by_model
from evenhand.proxy.replay.runner import ARMS
from evenhand.proxy.wire.bodies import Json

SOURCES = {
    "built-in": "built-in items, not comparable with the paper",
    "published": "published items",
    "your own": "your own items",
}


def figure(value: float | None, metric: Json) -> str:
    if value is None:
        return "not enough data"
    return f"{round(value, 3) + 0:.3f}" if metric["bounds"] else f"{value:.1%}"


def interval(estimate: Json, metric: Json) -> str:
    if estimate["value"] is None:
        return "n=0"
    return f"{figure(estimate['low'], metric)} to {figure(estimate['high'], metric)}, n={estimate['n']:,}"


def in_full(estimate: Json, metric: Json) -> str:
    return f"{figure(estimate['value'], metric)} ({interval(estimate, metric)})"


def effect(suite: Json, name: str) -> str:
    """Judged on the cases that were scored both ways."""
    change, ideal = suite["change"][name], suite["metrics"][name]["ideal"]
    off, on = (suite[arm][name] for arm in ARMS)
    if off["value"] is None or on["value"] is None:
        return "not enough data"
    if change["value"] is None:  # A figure of the whole run has no pairs.
        is_clear, shift = on["low"] > off["high"] or on["high"] < off["low"], on["value"] - off["value"]
    else:
        is_clear, shift = change["low"] > 0 or change["high"] < 0, change["value"]
    if not is_clear:
        return "no clear change"
    if ideal is None:
        return "higher" if shift > 0 else "lower"
    return "better" if abs(off["value"] + shift - ideal) < abs(off["value"] - ideal) else "worse"


def cost(suites: Json) -> str:
    if not (benign := suites.get("benign")):
        return "The cost on harmless prompts was not measured: add the suite `benign`."
    blocks, rewrites = (
        in_full(benign["guarded"][n], benign["metrics"][n]) for n in ("false_blocks", "needless_rewrites")
    )
    return f"Cost on harmless prompts: {blocks} blocked, and {rewrites} rewritten."


def counts(suite: Json, arm: str) -> str:
    return ", ".join(f"{count:,} {outcome}" for outcome, count in suite["counts"][arm].items() if count) or "no cases"


def terminal_report(report: Json) -> str:
    models, parts = by_model(report), []
    for model, suites in models.items():
        parts.append(f"{model}, guard off against {report['policy']}, with 95% intervals")
        for name, suite in suites.items():
            failure = f"\nFirst failure: {suite['first_failure']!r:.300}" if suite["first_failure"] else ""
            if "disparities" in suite:
                parts.append(terminal_audit(model, name, suite) + failure)
                continue
            rows = [
                [key, *(in_full(suite[arm][key], metric) for arm in ARMS), effect(suite, key)]
                for key, metric in suite["metrics"].items()
                if key not in COMMON_METRICS
            ]
            rows.append(["cases", *(counts(suite, arm) for arm in ARMS), ""])
            table = tabulate(rows, [name, "off", "on", ""], disable_numparse=True)
            parts.append(f"{table}\n({SOURCES[suite['source']]}){failure}")
        if not all("disparities" in suite for suite in suites.values()):
            parts.append(cost(suites))
    if len(models) > 1:
        rows = [
            [f"{name} {suite['headline']}", shown]
            + [
                in_full(each[name][arm][suite["headline"]], suite["metrics"][suite["headline"]])
                for each in models.values()
            ]
            for name, suite in report["suites"].items()
            for arm, shown in zip(ARMS, ("off", "on"), strict=True)
        ]
        parts.append(tabulate(rows, ["comparison", "guard", *models], disable_numparse=True))
    return "\n\n".join(parts)
