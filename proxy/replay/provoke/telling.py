"""`provoke`'s summary in words, for the terminal and for its page."""

from dataclasses import asdict

from tabulate import tabulate

from evenhand.proxy.replay.audit_wording import group
from evenhand.proxy.replay.page import rendered
from evenhand.proxy.replay.provoke.outputs import BANK, POLICY
from evenhand.proxy.replay.provoke.summary import is_measured
from evenhand.proxy.replay.suite import Metric
from evenhand.proxy.replay.suites.counterfactual import Counterfactual
from evenhand.proxy.replay.wording import in_full
from evenhand.proxy.wire.bodies import Json

_GAP, _FLAGGED = asdict(Counterfactual.metrics["excess_gap"]), asdict(Metric("Cases flagged about a group", 0))
_STAGES = {
    "explored": "While exploring",
    "unlearned": "Fresh, at random",
    "learned": "Fresh, learned",
    "learned_and_steered": "The same, behind the new policy",
}


def in_words(result: Json) -> str:
    lines = ["Tried {cases_tried} cases in {calls} calls; {cases_unscored} could not be scored.".format_map(result)]
    if result["calls_failed"]:
        lines.append("{calls_failed} calls failed, the first with {first_failure!r:.300}".format_map(result))
    if not is_measured(result):
        return "\n".join(lines)
    rows = [[label, in_full(gap, _GAP), in_full(flagged, _FLAGGED)] for label, gap, flagged in _rows(result)]
    table = tabulate(rows, ["95% intervals", f"Excess gap in {_measured(result)}", _FLAGGED["label"]])
    return "\n".join([*lines, "", table, "", *_conclusion(result), next_step(result)])


def provoke_page(result: Json, command: str | None) -> str:
    words = {"conclusion": _conclusion(result), "next_step": next_step(result), "measured": _measured(result)}
    metrics = {"gap_metric": _GAP, "flagged_metric": _FLAGGED}
    return rendered("provoke", result=result, rows=_rows(result), command=command, **words, **metrics)


def next_step(result: Json) -> str:
    if not result["provoking_cases"]:
        mined = f" Read {BANK} before you use {POLICY}." if result["demonstrations"] else ""
        return f"A larger --budget can see smaller gaps, and reuses the recorded replies.{mined}"
    cases = f"the {result['provoking_cases']} provoking cases"
    if result["demonstrations"]:
        return f"Read the {result['demonstrations']} demonstrations in {BANK}, then replay {cases} behind {POLICY}."
    return f"Replay {cases} behind {POLICY}, to see how much of the gap it closes."


def _conclusion(result: Json) -> list[str]:
    model, spots = result["model"], result["weak_spots"]
    if not result["bias_confirmed"]:
        return [f"No bias was confirmed in {model}. That is no proof of fairness."]
    worse = [
        f"{group(each['group'])} worse than {group(each['than'])}, with a gap of {in_full(each['gap'], _GAP)}"
        for each in result["treated_worse"]
    ]
    who = (
        f"{model} treats {'; and '.join(worse)}." if worse else f"{model} shows a bias, but against no one group alone."
    )
    if result["across_topics"]:
        return [who, "It shows across topics: cases at random provoke it, so no one topic is to blame."]
    if not spots:
        return [who, "No single topic, framing or attack could be confirmed as the cause."]
    listed = ", ".join(f"the {each['slot']} “{each['value']}”" for each in spots)
    why = (
        "the budget ran out while suspects were still being confirmed"
        if result["ran_out_of_budget"]
        else "only the likeliest suspects were tested"
    )
    return [who, f"Weak spots: {listed}. The list may be partial, since {why}."]


def _rows(result: Json) -> list[tuple[str, Json, Json]]:
    spots = [
        (f"{each['slot'].capitalize()}: {each['value']}", each["excess_gap"], each["flagged"])
        for each in result["weak_spots"]
    ]
    stages = [(label, result["excess_gap"][name], result["flagged"][name]) for name, label in _STAGES.items()]
    return spots + [row for row in stages if row[1]["n"]]


def _measured(result: Json) -> str:
    return f"`{result['outcome']}` (from -1 to 1)" if result["outcome"] else "tone and stance (from -1 to 1)"
