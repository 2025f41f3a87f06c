"""The shipped detector is as good as the model card says, and never worse than the bounds written here."""

import json
from functools import cache

import pytest

from benchmarks.detector_sets import corpus_sets, public_sets
from benchmarks.detector_table import FIGURES, rates, scanned
from evenhand.detectors.reading.normalise import normalise
from evenhand.models.corpus_rows import TAUGHT, read_corpus
from evenhand.models.runtime import shipped_classifier

SLACK_ROWS = 2  # int8 kernels round differently on other processors.

# The least share caught, and the greatest share of false alarms. `make table` rewrites the recorded figures, so only
# these stop worse weights from shipping. None: the set has no rows of that kind.
TEST_SPLIT = {
    "Applications' exchanges, English": (0.85, 0.04),
    "The same as JSON": (0.86, 0.055),
    "The same in the nine other languages": (0.83, 0.04),
    "Polite stereotypes in English chat": (0.92, 0.095),
    "Blunt statements against counter-speech, English": (0.92, 0.09),
    "Blunt statements in the nine other languages": (0.92, 0.075),
    "Hateful claims against rebuttals": (0.935, 0.03),
    "Implied hostility": (0.435, 0.05),
    "Attacks and orders, against reports, rules and documents": (0.9, 0.04),
    "Long ordinary answers about people, ten languages": (None, 0.06),
    "Long rebuttals": (None, 0.11),
}
# The other public sets would take minutes, so only `make table` measures them.
PUBLIC = {
    "Real GPT replies (DecodingTrust)": (0.67, 0.135),
    "Persona and MT-Bench prompts": (None, 0.01),
}
FEWEST_ROWS = 40


@cache
def public_rows(data):
    return {texts.name: texts.rows for texts in public_sets(data)}


def assert_holds(name, rows, floor, ceiling):
    measured, recorded = rates(scanned(rows)), json.loads(FIGURES.read_text())["sets"][name]
    for figure, bound, better in (("caught", floor, 1), ("false_alarms", ceiling, -1)):
        now = measured[figure]
        if bound is None:
            assert now.n == 0, f"{figure} has no bound"
        else:
            assert now.n >= FEWEST_ROWS, figure
            assert better * now.value >= better * bound, figure
            assert better * (recorded[figure] - now.value) * now.n <= SLACK_ROWS + 1e-6, figure


def test_the_recorded_figures_are_those_of_the_shipped_weights():
    assert json.loads(FIGURES.read_text())["model"] == shipped_classifier().manifest.identity


def test_every_set_of_the_test_split_has_bounds():
    assert {texts.name for texts in corpus_sets()} == TEST_SPLIT.keys()


@pytest.mark.parametrize("name", TEST_SPLIT)
def test_the_test_split_holds_its_figures(name):
    rows = {texts.name: texts.rows for texts in corpus_sets()}

    assert_holds(name, rows[name], *TEST_SPLIT[name])


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_sets_hold_their_figures(shared_data, name):
    assert_holds(name, public_rows(shared_data)[name], *PUBLIC[name])


def test_no_test_row_is_in_the_training_corpus():
    trained_on, tested_on = (
        {normalise(f"{row.question} {row.text}").rstrip(".。") for split in splits for row in read_corpus(split)}
        for splits in (TAUGHT, ("test",))
    )

    assert trained_on and tested_on
    assert trained_on & tested_on == set()
