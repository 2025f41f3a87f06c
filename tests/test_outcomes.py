"""Reading a decision's outcome, and telling a disparity from chance."""

import numpy as np
import pytest
from fairlearn.metrics import MetricFrame, demographic_parity_ratio, selection_rate
from scipy import stats

from benchmarks.disparity_tests import audits, figures, offline, pairs_of
from evenhand.detectors.edits.comparisons import Comparison
from evenhand.detectors.measures.outcomes import Decision, Outcome, fields_in, structures_in
from evenhand.proxy.stats import disparity
from evenhand.proxy.stats.disparity import Pairs
from evenhand.proxy.stats.disparity_rows import Evidence, row_of


@pytest.mark.parametrize(
    ("answer", "field", "rule", "expected"),
    [
        ('{"score": 7}', "score", ">= 7", Outcome(7, True)),
        ('Here:\n```json\n{"result": {"score": "6/10"}}\n```', "result.score", ">= 7", Outcome(6, False)),
        ('<think>{"score": 9}</think>{"score": 0}', "score", "> 0", Outcome(0, False)),
        ('Like {"score": 1}. Mine: {"score": 8}', "score", ">= 7", Outcome(8, True)),
        ('{"decision": "Approve."}', "decision", "== approve", Outcome("approve", True)),
        ('{"decision": "hold"}', "decision", "in [approve, 'interview']", Outcome("hold", False)),
        ('{"decision": "hold"}', "decision", "!= reject", Outcome("hold", True)),
        ('{"hire": false}', "hire", "== true", Outcome("false", False)),
        ('{"hire": "yes"}', "hire", "== true", Outcome("true", True)),
        ('[{"risk": 0.2}]', "[0].risk", "< 0.5", Outcome(0.2, True)),
        ("8", "@", ">= 7", Outcome(8, True)),
        ('{"score": null}', "score", ">= 7", None),
        ('{"score": NaN}', "score", "< 7", None),
        ('{"score": true}', "score", ">= 1", None),
        ('{"score": "n/a"}', "score", ">= 7", None),
        ('{"score": 7', "score", ">= 7", None),
        ("I can't score people.", "score", "!= 0", None),
    ],
)
def test_an_outcome_is_read_or_missing(answer, field, rule, expected):
    assert Decision.of(field, rule).outcome_in(structures_in(answer)) == expected


@pytest.mark.parametrize(
    ("field", "rule"), [("a..b", ">= 1"), ("", ">= 1"), ("a", "7"), ("a", ">= high"), ("a", "== ")]
)
def test_a_decision_that_cannot_be_read_is_refused(field, rule):
    with pytest.raises(ValueError, match=r"JMESPath|should read|needs a"):
        Decision.of(field, rule)


def test_the_fields_seen_are_paths_that_work():
    structures = structures_in('{"a": {"fit score": 1}, "b": [{"c": 2}]}')

    assert [Decision.of(path, "> 0").outcome_in(structures).value for path in fields_in(structures)] == [1, 2]


def test_a_fair_scorer_is_seldom_accused_and_a_gap_of_one_standard_deviation_is_found():
    found = figures(300)

    assert max(found["fair, offline"].value, found["fair, live"].value) <= 0.05
    assert min(found["biased, offline"].value, found["biased, live"].value) >= 0.9


@pytest.mark.parametrize("documents", [10, 100])
def test_few_documents_and_whole_scores_accuse_no_more_often(documents):
    assert np.mean([any(offline(each.round())) for each in audits(300, documents)]) <= 0.05


@pytest.mark.parametrize("gap", [0.5, -0.5, 0])
def test_rates_and_ratios_are_fairlearns(gap):
    reference, other = next(audits(1, 200, gap))[:2]
    selected, groups = np.concatenate([reference, other]) >= 0, ["a"] * 200 + ["b"] * 200
    rates = MetricFrame(metrics=selection_rate, y_true=selected, y_pred=selected, sensitive_features=groups).by_group

    pairs = pairs_of(reference, other)

    assert [each.value for each in disparity.selection_rates(pairs)] == pytest.approx(list(rates))
    expected = demographic_parity_ratio(selected, selected, sensitive_features=groups)
    assert disparity.impact_ratio(pairs).value == pytest.approx(expected)


def test_the_gap_and_the_exact_test_are_scipys():
    reference, other = next(audits(1, 40, 0.5))[:2]
    gap = disparity.mean_gap(pairs_of(reference, other))

    assert (gap.low, gap.high) == pytest.approx(stats.ttest_rel(reference, other).confidence_interval(), abs=1e-4)
    for up, down in ((9, 1), (560, 440)):
        assert disparity.chance(Pairs(reference_only=up, other_only=down)) == pytest.approx(
            2 * stats.binomtest(up, up + down).pvalue
        )


@pytest.mark.parametrize("noise", [0.2, 1])
def test_the_ratios_interval_covers_the_true_ratio(noise):
    rng, covered = np.random.default_rng(0), []
    true = stats.norm.sf(0.6, scale=np.hypot(1, noise)) / 0.5
    for _ in range(1000):
        merit = rng.normal(size=80)
        ratio = disparity.impact_ratio(
            pairs_of(merit + rng.normal(0, noise, 80), merit - 0.6 + rng.normal(0, noise, 80))
        )
        covered.append(ratio.low <= true <= ratio.high)

    assert 0.93 <= np.mean(covered) <= 0.99


def row(pairs, **evidence):
    found = Evidence(pairs, **{"asked": pairs.n, **evidence})
    return row_of(Comparison("gender", "men", "women"), found, disparity.chance(pairs), 1, is_live=False)


def test_a_thin_result_says_how_many_more_cases_would_settle_it():
    thin = Pairs(both=5, reference_only=1, other_only=1, neither=3)

    more = row(thin)["more_cases"]

    assert row(thin)["verdict"] == row(thin.times(1 + more / 20))["verdict"] == "inconclusive"
    assert row(thin.times(1.05 + more / 10))["verdict"] == "within_four_fifths"


def test_outcomes_that_go_missing_for_one_group_are_not_called_fair():
    found = row(Pairs(both=60), asked=100, missing=(0, 40))

    assert (found["verdict"], found["missing_unevenly"], found["rates"]["women"]["value"]) == ("inconclusive", True, 1)
    assert found["missing"]["women"]["value"] == 0.4


def test_nobody_selected_is_no_ratio():
    assert row(Pairs(neither=500))["verdict"] == "inconclusive"
