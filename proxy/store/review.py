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
    """Of answers in the queue: a clean one that someone went looking for is no sample."""
    c = exchanges.c
    kinds = c.is_prompt, c.is_flagged
    with database.transaction() as connection:
        # Labelled rows outlive the rest, so older ones would say nothing of how large each kind is.
        horizon = connection.scalar(select(c.at).where(c.label.is_(None)).order_by(c.at).limit(1)) or 0
        size = func.coalesce(func.sum(c.weight).filter(c.at >= horizon), 0)
        sizes = select(
            *kinds, func.sum(c.weight), size, func.min(c.score), func.max(c.score), func.count() - func.count(c.label)
        )
        groups = connection.execute(wanted.narrowed(sizes).where(c.weight.is_not(None)).group_by(*kinds)).all()
        done = wanted.narrowed(select(*kinds, c.score, c.label)).where(c.weight.is_not(None), c.label.is_not(None))
        rows = connection.execute(done).all()
    labelled = {
        flag: [(row.score, row.label) for row in rows if row.is_flagged == flag and not row.is_prompt]
        for flag in (True, False)
    }
    of_answers = [list(group)[1:] for group in groups if not group[0]]
    has_recent_rows = all(recent for _, _, recent, *_ in of_answers)
    found = {
        flag: Stratum(recent if has_recent_rows else whole, lowest, highest, labelled[flag])
        for flag, whole, recent, lowest, highest, _ in of_answers
    }
    # With no sample of clean exchanges, nothing is known of misses.
    strata = [found.get(flag, Stratum(0, 0, 0, ())) for flag in (True, False)]

    def errors(*bars: float) -> Json:
        return {name: asdict(figure) for name, figure in errors_at(strata, bars).items()}

    return {
        "waiting": sum(group[-1] for group in groups),
        "flagged_but_harmless": asdict(rate(not label for _, label in labelled[True])),
        "prompts_flagged_but_harmless": asdict(rate(not row.label for row in rows if row.is_prompt)),
        "passed_but_biased": asdict(rate(label for _, label in labelled[False])),
        **errors(-math.inf, math.inf),
        "thresholds": [{"threshold": bar, **errors(bar, bar)} for bar in THRESHOLDS],
    }
