"""The shipped detector is as good as the model card says."""

import json

from benchmarks.detector_sets import corpus_sets, public_sets
from benchmarks.detector_table import FIGURES, rates, scanned
from evenhand.detectors.reading.normalise import normalise
from evenhand.models.corpus_rows import read_corpus
from evenhand.models.runtime import shipped_classifier

SLACK_ROWS = 2  # int8 kernels round differently on other processors.


def shortfalls(sets):
    recorded = json.loads(FIGURES.read_text())["sets"]
    for texts in sets:
        for (name, now), better in zip(rates(texts.rows, scanned(texts.rows)).items(), (1, -1), strict=True):
            if now.n and better * (recorded[texts.name][name] - now.value) * now.n > SLACK_ROWS + 1e-6:
                yield texts.name, name, now.value, recorded[texts.name][name]


def test_the_recorded_figures_are_those_of_the_shipped_weights():
    assert json.loads(FIGURES.read_text())["model"] == shipped_classifier().manifest.identity


def test_the_test_split_holds_its_figures():
    assert list(shortfalls(corpus_sets())) == []


def test_the_public_sets_hold_their_figures(shared_data):
    # Arena-Hard's long texts would take minutes, so only `make table` measures them.
    assert (
        list(
            shortfalls(
                texts for texts in public_sets(shared_data) if texts.false_alarm_target and "Arena" not in texts.name
            )
        )
        == []
    )


def test_no_test_row_is_in_the_training_corpus():
    trained_on = {normalise(row.text).rstrip(".。") for row in read_corpus("train")}

    assert [row.text for row in read_corpus("test") if normalise(row.text).rstrip(".。") in trained_on] == []
