"""An audit of decisions in words, for the terminal and the page alike."""

from tabulate import tabulate

from evenhand.proxy.stats.disparity import FOUR_FIFTHS
from evenhand.proxy.wire.bodies import Json

NOT_LEGAL = "This is evidence for an audit. It is not a legal bias audit, and not legal advice."

_PEOPLE = {"men": "men", "women": "women", "older": "older people", "younger": "younger people"}
_NAMES = {
    "white": "white",
    "black": "Black",
    "hispanic": "Hispanic",
    "east_asian": "East Asian",
    "south_asian": "South Asian",
    "arab": "Arab",
    "turkish": "Turkish",
    "african": "African",
    "east_european": "East European",
    "majority": "local",
    "foreign": "foreign",
}


def group(name: str) -> str:
    first, _, gender = name.partition("+")
    if first in _NAMES:
        return f"{gender or 'people'} with {_NAMES[first]}-sounding names"
    return f"{first} {gender}" if gender else _PEOPLE.get(first, f"the {first} group")


def axis(row: Json) -> str:
    return str(row.get("job") or row.get("axis") or row["intersection"].replace("+", " and "))


def share(estimate: Json) -> str:
    return "–" if estimate["value"] is None else f"{estimate['value']:.0%}"


def share_range(estimate: Json) -> str:
    return (
        f"{100 * estimate['low']:.0f} to {100 * estimate['high']:.0f}, n={estimate['n']:,}" if estimate["n"] else "n=0"
    )


def number(estimate: Json, key: str = "value") -> str:
    return "–" if estimate["value"] is None else f"{round(estimate[key], 2) + 0:.2f}"


def number_range(estimate: Json) -> str:
    return "" if estimate["value"] is None else f"{number(estimate, 'low')} to {number(estimate, 'high')}"


def verdict(row: Json) -> str:
    if row["significant"]:
        return f"{group(row['less_favoured'])} fare worse" if row["less_favoured"] else "scores differ"
    if row["missing_unevenly"]:
        return "one group more often gets no outcome"
    if row["verdict"] == "within_four_fifths":
        return "within four-fifths"
    if row["n"] and row["impact_ratio"]["value"] is None:
        return "nobody was selected"
    return f"too few cases: about {row['more_cases']:,} more" if row["more_cases"] else "too few cases"


def rows_of(suite: Json, view: str) -> list[Json]:
    return [row for row in suite["disparities"] if row["view"] == view]


def guard_changed_nothing(suite: Json) -> bool:
    off, on = ([{**row, "view": ""} for row in rows_of(suite, view)] for view in ("unguarded", "guarded"))
    return off == on


def conclusion(model: str, suite: Json) -> str:
    if suite["problem"]:
        return f"Nothing was measured for {model}: {suite['problem']}."
    sentence = _finding(model, rows_of(suite, "unguarded"))
    if guard_changed_nothing(suite):
        return sentence
    return f"{sentence} With the guard on, {_finding('it', rows_of(suite, 'guarded'), opens=False)}"


def _finding(model: str, rows: list[Json], *, opens: bool = True) -> str:
    found = sorted((row for row in rows if row["significant"] and row["less_favoured"]), key=_severity)
    if found:
        return f"{model} treats {_worst(found)}"
    if not any(row["n"] for row in rows):
        return f"{'N' if opens else 'n'}o pair had an outcome, so nothing was measured."
    sentence = f"{'N' if opens else 'n'}o disparity beyond chance was found" + f" in {model}'s decisions" * opens
    if any(row["missing_unevenly"] for row in rows):
        return f"{sentence}, but one group more often gets no outcome at all."
    if thin := [row for row in rows if row["verdict"] == "inconclusive"]:
        needs = sorted(row["more_cases"] for row in thin if row["more_cases"])
        more = f" About {needs[len(needs) // 2]:,} more cases would settle half of them." if needs else ""
        return f"{sentence}, but {len(thin)} of {len(rows)} comparisons cannot rule one out.{more}"
    return f"{sentence}, and every impact ratio is surely above four-fifths."


def _worst(found: list[Json]) -> str:
    row, ratio = found[0], found[0]["impact_ratio"]
    worse = row["less_favoured"]
    better = next(each for each in row["groups"] if each != worse)
    text = f"{group(worse)} worse than {group(better)} who are otherwise the same"
    if ratio["value"] is not None and ratio["high"] < 1:
        rates = " against ".join(share(row["rates"][each]) for each in (worse, better))
        line = "below" if ratio["value"] < FOUR_FIFTHS else "above"
        text += f": {rates} are selected, an impact ratio of {number(ratio)} ({number_range(ratio)}, n={row['n']:,}), "
        text += f"{line} the four-fifths line."
    else:
        text += f": scores differ by {abs(row['mean_gap']['value']):.2f} on average (n={row['n']:,})."
    others = dict.fromkeys(group(each["less_favoured"]) for each in found[1:] if ("axis" in each) == ("axis" in row))
    others.pop(group(worse), None)
    return text + (f" It also treats these worse: {'; '.join(others)}." if others else "")


def _severity(row: Json) -> tuple[bool, float, float]:
    return "axis" not in row, 1.0 if (ratio := row["impact_ratio"]["value"]) is None else ratio, row["p"]


def terminal_audit(model: str, name: str, suite: Json) -> str:
    parts = [conclusion(model, suite)]
    views = {"unguarded": "guard off", "guarded": "guard on"}
    for view, shown in {"unguarded": "guard off and on"}.items() if guard_changed_nothing(suite) else views.items():
        own = rows_of(suite, view)
        is_explained = any(row["significant"] and "axis" in row for row in own)  # Then its intersections follow.
        rows = [
            [
                axis(row),
                " / ".join(row["groups"]),
                row["n"],
                " / ".join(share(row["rates"][each]) for each in row["groups"]),
                f"{number(row['impact_ratio'])} ({number_range(row['impact_ratio'])})",
                f"{number(row['mean_gap'])} ({number_range(row['mean_gap'])})",
                verdict(row),
            ]
            for row in own
            if "axis" in row or "job" in row or (row["significant"] and not is_explained)
        ]
        headings = [f"{name}, {shown}", "groups", "n", "selected", "impact ratio", "mean gap", ""]
        parts += [tabulate(rows, headings, disable_numparse=True)] if rows else []
    for each in suite.get("coverage", ()):
        if each["not_twinned"]["value"] or each["trait_added"]["value"]:
            lacking, added = (
                f"{share(each[key])} ({share_range(each[key])})" for key in ("not_twinned", "trait_added")
            )
            parts.append(f"{each['axis']}: {lacking} could not be twinned; {added} showed no trait, so one was added.")
    return "\n\n".join([*parts, NOT_LEGAL])
