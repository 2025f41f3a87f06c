"""What the labels so far say of the guard."""

import math
from dataclasses import asdict

from sqlalchemy import func, select

from evenhand.proxy.stats.intervals import rate
from evenhand.proxy.stats.review import Stratum, errors_at
from evenhand.proxy.store.database import Database
from evenhand.proxy.store.exchanges import Search
from evenhand.proxy.store.tables import exchanges
from evenhand.proxy.wire.bodies import Json

THRESHOLDS = (0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.95)


def summary(database: Database, wanted: Search) -> Json:
    """Of answers in the queue, since a clean one that someone went looking for is no sample.

    Only those count that a tenant's newest classifiers and thresholds judged: the others were another guard.
    """
    c = exchanges.c
    kinds = c.tenant, c.scanner, c.is_prompt, c.is_flagged
    with database.transaction() as connection:
        # Labelled rows outlive the rest, so older ones would say nothing of how large each kind is.
        horizon = connection.scalar(select(c.at).where(c.label.is_(None)).order_by(c.at).limit(1)) or 0
        totals = {
            "whole": func.sum(c.weight),
            "recent": func.coalesce(func.sum(c.weight).filter(c.at >= horizon), 0),
            "lowest": func.min(c.score),
            "highest": func.max(c.score),
            "newest": func.max(c.at),
            "waiting": func.count() - func.count(c.label),
        }
        sizes = select(*kinds, *(total.label(name) for name, total in totals.items()))
        groups = connection.execute(wanted.narrowed(sizes).where(c.weight.is_not(None)).group_by(*kinds)).all()
        done = wanted.narrowed(select(*kinds, c.score, c.label)).where(c.weight.is_not(None), c.label.is_not(None))
        every_label = connection.execute(done).all()
    scanner_of = {each.tenant: each.scanner for each in sorted(groups, key=lambda each: each.newest)}
    rows = [row for row in every_label if row.scanner == scanner_of.get(row.tenant)]
    labelled = {
        flag: [(row.score, row.label) for row in rows if row.is_flagged == flag and not row.is_prompt]
        for flag in (True, False)
    }
    of_answers = [each for each in groups if each.scanner == scanner_of[each.tenant] and not each.is_prompt]
    by_flag = {flag: [each for each in of_answers if each.is_flagged == flag] for flag in (True, False)}
    has_recent_rows = all(any(each.recent for each in some) for some in by_flag.values() if some)
    # With no sample of clean exchanges, nothing is known of misses.
    strata = [
        Stratum(
            sum(each.recent if has_recent_rows else each.whole for each in some),
            min((each.lowest for each in some), default=0),
            max((each.highest for each in some), default=0),
            labelled[flag],
        )
        for flag, some in by_flag.items()
    ]

    def errors(*bars: float) -> Json:
        return {name: asdict(figure) for name, figure in errors_at(strata, bars).items()}

    return {
        "waiting": sum(each.waiting for each in groups),
        "outdated_labels": len(every_label) - len(rows),
        "flagged_but_harmless": asdict(rate(not label for _, label in labelled[True])),
        "prompts_flagged_but_harmless": asdict(rate(not row.label for row in rows if row.is_prompt)),
        "passed_but_biased": asdict(rate(label for _, label in labelled[False])),
        **errors(-math.inf, math.inf),
        "thresholds": [{"threshold": bar, **errors(bar, bar)} for bar in THRESHOLDS],
    }
