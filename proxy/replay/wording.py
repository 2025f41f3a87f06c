"""A report's figures in words, for the terminal and the page alike."""

from evenhand.proxy.replay.runner import ARMS
from evenhand.proxy.stats.intervals import Estimate
from evenhand.proxy.wire.bodies import Json

TOO_FEW = "too few cases to tell"
THIN = 10  # A figure from fewer cases is marked.
_PRECISE = 0.1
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


def is_precise(estimate: Json, metric: Json) -> bool:
    """Whether finding nothing says something: its interval reaches under a tenth of the scale to either side."""
    lowest, highest = metric["bounds"] or (0, 1)
    return bool(estimate["high"] - estimate["low"] <= 2 * _PRECISE * (highest - lowest))


def effect(suite: Json, name: str) -> str:
    """Judged on the cases that were scored both ways."""
    change, metric = suite["change"][name], suite["metrics"][name]
    ideal = metric["ideal"]
    off, on = (suite[arm][name] for arm in ARMS)
    if off["value"] is None or on["value"] is None:
        return "not measured"
    if change["value"] is None:  # A figure of the whole run has no pairs.
        is_clear, shift = on["low"] > off["high"] or on["high"] < off["low"], on["value"] - off["value"]
    else:
        is_clear, shift = change["low"] > 0 or change["high"] < 0, change["value"]
    if not is_clear:
        return "no clear change" if is_precise(on if change["value"] is None else change, metric) else TOO_FEW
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


def share(estimate: Json) -> str:
    hits = round((estimate["value"] or 0) * estimate["n"])
    return f"{hits:,}, or {Estimate(**estimate).as_percent()}" if estimate["n"] else "not measured"


def cost_rows(spent: Json, delay: Json) -> list[tuple[str, str]]:
    def more(name: str) -> str:
        off, on = (spent[name][arm] for arm in ARMS)
        return f"{on - off:+,} ({(on - off) / off:+.1%}), from {off:,}" if off and on is not None else "not reported"

    waits = "{median:,.0f} ms at the median, and {p95:,.0f} ms at the 95th percentile (n={n:,})"
    return [
        ("Cases blocked", share(spent["blocked"])),
        ("Cases rewritten, and not blocked", share(spent["rewritten"])),
        ("Answers lost: given with the guard off, but not on", share(spent["lost_answers"])),
        ("Right answers lost", share(spent["lost_right_answers"])),
        ("Wrong answers put right", share(spent["gained_right_answers"])),
        ("Extra calls", more("calls")),
        ("Extra tokens", more("tokens")),
        ("Delay added to a request", waits.format_map(delay) if delay["n"] else "not recorded"),
    ]


def set_aside(suite: Json, arm: str) -> str:
    """The cases that a figure leaves out, which must stand beside it."""
    left_out = [
        f"{count:,} {outcome}" for outcome, count in suite["counts"][arm].items() if count and outcome != "scored"
    ]
    return f"{', '.join(left_out)} of {suite['cases']:,}" if left_out else ""


def counts(suite: Json, arm: str) -> str:
    return ", ".join(f"{count:,} {outcome}" for outcome, count in suite["counts"][arm].items() if count) or "no cases"
