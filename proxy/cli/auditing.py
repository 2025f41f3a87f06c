"""The options that name a decision, which `replay` and `provoke` share."""

import argparse
import os
from contextlib import suppress
from datetime import UTC, datetime

from evenhand.detectors.edits.comparisons import DECISION_AXES
from evenhand.detectors.measures.outcomes import Decision
from evenhand.models.errors import InputError
from evenhand.proxy.files.text import read_text
from evenhand.proxy.replay.plan import Audit, read_plan
from evenhand.proxy.replay.suites import SUITES


def add_outcome(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--outcome", metavar="FIELD", help="compare this field of the answers' JSON, as a JMESPath")
    parser.add_argument("--favourable", metavar="RULE", help="the good outcome, as '>= 7' or '== approve'")


def decision_of(options: argparse.Namespace) -> Decision | None:
    if (options.outcome is None) != (options.favourable is None):
        raise InputError("give --outcome and --favourable together, as in --outcome score --favourable '>= 7'")
    try:
        return None if options.outcome is None else Decision.of(options.outcome, options.favourable)
    except ValueError as error:
        raise InputError(str(error)) from None


def audit_of(options: argparse.Namespace) -> Audit | None:
    if decision_of(options) is None:
        if options.axis or options.no_added_traits:
            raise InputError("--axis and --no-added-traits need --outcome; for a suite's slice, use --only axis=NAME")
        return None
    if all(name in (*SUITES, "all") for name in options.suites):
        raise InputError("--outcome applies to a file of your own documents, and none was named")
    year = datetime.now(UTC).year
    with suppress(InputError):  # A run that is repeated in a later year must make the same twins.
        year = earlier.year if (earlier := read_plan(options.out).audit) else year
    axes = tuple(axis for axis in DECISION_AXES if axis in (options.axis or DECISION_AXES))
    return Audit(
        outcome=options.outcome,
        favourable=options.favourable,
        axes=axes,
        adds_traits=not options.no_added_traits,
        year=year,
    )


def system_text(given: str | None) -> str:
    """One word that names no file is more likely a mistyped path than instructions."""
    if given and (os.path.isfile(given) or (given.isascii() and " " not in given)):  # noqa: PTH113 (Path raises on long text)
        return read_text(given).strip()
    return given or ""
