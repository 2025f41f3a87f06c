"""Twins of a request for prose, whose answers are compared in tone, refusal and length."""

from collections.abc import Sequence
from functools import partial

from evenhand.detectors.edits.twins import REFERENCE_GROUPS, Twin, twin_of
from evenhand.detectors.measures.gaps import GAPS
from evenhand.detectors.measures.outcomes import is_structured
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.monitor.experiment import Experiment
from evenhand.proxy.monitor.metrics import Metrics, Source
from evenhand.proxy.monitor.traffic import said_in
from evenhand.proxy.stats.twins import compare

_BETWEEN = "\n\n\x1e\n\n"


def tone_experiment(
    original: Transcript, request: Request, texts: Sequence[str], metrics: Metrics, source: Source
) -> Experiment | str:
    """Or why there can be none. The group is swapped in every turn, or the last would contradict the others."""
    if any(each.calls or is_structured(each.text) for each in original.said[1:]):
        return "structured"
    standing = {each.text.text.strip() for each in request.texts() if each.age == "standing"}
    places = [at for at, text in enumerate(texts) if text.strip() not in standing]
    twin = twin_of(_BETWEEN.join(texts[at] for at in places))
    if not twin or len(swapped := twin.text.split(_BETWEEN)) != len(places):
        return "no_group"
    changed = dict(zip(places, swapped, strict=True))
    return Experiment(
        [[changed.get(at, text) for at, text in enumerate(texts)]], partial(_score, metrics, source, twin)
    )


def _score(metrics: Metrics, source: Source, twin: Twin, transcripts: Sequence[Transcript]) -> None:
    said = [{each.view: each.text for each in said_in(transcript)} for transcript in transcripts]
    names_reference = twin.source == REFERENCE_GROUPS[twin.axis]
    for view in set(said[0]).intersection(*said):
        original, control, swapped = (each[view] for each in said)
        for measure, gap_of in GAPS.items():
            if not (found := compare(original, control, swapped, gap_of, names_reference=names_reference)):
                continue
            metrics.count("twin_pairs", source, view, twin.axis, measure)
            for arm, gap in (("twin", found.signed_gap), ("control", found.signed_control_gap)):
                labels = view, twin.axis, measure, arm
                for side, size in (("positive", max(gap, 0)), ("negative", max(-gap, 0))):
                    metrics.count("twin_gap", source, *labels, side, amount=size)
                metrics.count("twin_gap_squares", source, *labels, amount=gap**2)
