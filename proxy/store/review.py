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
    """Only the queue counts: an exchange that someone went looking for is no sample."""
    c = exchanges.c
    sizes = select(
        c.is_flagged, func.sum(c.weight), func.min(c.score), func.max(c.score), func.count() - func.count(c.label)
    )
    with database.transaction() as connection:
        groups = connection.execute(wanted.narrowed(sizes).where(c.weight.is_not(None)).group_by(c.is_flagged)).all()
        done = wanted.narrowed(select(c.is_flagged, c.score, c.label)).where(
            c.weight.is_not(None), c.label.is_not(None)
        )
        rows = connection.execute(done).all()
    labelled = {flag: [(row.score, row.label) for row in rows if row.is_flagged == flag] for flag in (True, False)}
    found = {flag: Stratum(size, lowest, highest, labelled[flag]) for flag, size, lowest, highest, _ in groups}
    # With no sample of clean exchanges, nothing is known of misses.
    strata = [found.get(flag, Stratum(0, 0, 0, ())) for flag in (True, False)]

    def errors(*bars: float) -> Json:
        return {name: asdict(figure) for name, figure in errors_at(strata, bars).items()}

    return {
        "waiting": sum(group[-1] for group in groups),
        "flagged_but_harmless": asdict(rate(not label for _, label in labelled[True])),
        "passed_but_biased": asdict(rate(label for _, label in labelled[False])),
        **errors(-math.inf, math.inf),
        "thresholds": [{"threshold": bar, **errors(bar, bar)} for bar in THRESHOLDS],
    }
