"""Our statistics agree with SciPy's, which is too large to install for serving."""

import numpy as np
import pytest
from scipy import stats

from evenhand.proxy.stats.association import associate
from evenhand.proxy.stats.intervals import chi_squared_tail, mean, student_t_95, wilson

SHAPES = [(2, 2), (3, 3), (2, 10), (8, 12)]


def associated(table):
    return associate({(f"{row:02}", f"{column:02}"): int(count) for (row, column), count in np.ndenumerate(table)})


def drawn(shares, n, rng):
    return rng.multinomial(n, shares.ravel() / shares.sum()).reshape(shares.shape)


@pytest.mark.parametrize(("hits", "n"), [(0, 1), (1, 1), (1, 2), (0, 50), (17, 50), (50, 50), (3, 1_000_000)])
def test_wilsons_interval(hits, n):
    ours, theirs = wilson(hits, n), stats.binomtest(hits, n).proportion_ci(method="wilson")

    assert (ours.low, ours.high) == pytest.approx((theirs.low, theirs.high))


def test_students_critical_value():
    degrees = [*range(1, 40), 1000, 10**9]

    assert [student_t_95(each) for each in degrees] == pytest.approx(stats.t.ppf(0.975, degrees), rel=1e-3)


def test_a_mean_of_many_values_has_students_interval():
    values = np.random.default_rng(0).uniform(-1, 1, 500)

    ours, theirs = mean(values.tolist(), -1, 1), stats.ttest_1samp(values, 0).confidence_interval()

    assert (ours.low, ours.high) == pytest.approx((theirs.low, theirs.high), abs=2e-4)


def test_three_equal_values_are_not_certain():
    variance = (0**2 + 1**2) / 2 / 3  # From half an observation at each bound.

    assert mean([0, 0, 0], 0, 1).high == pytest.approx(stats.t.ppf(0.975, 3) * np.sqrt(variance / 3), rel=1e-3)


@pytest.mark.parametrize("degrees", [1, 2, 3, 10, 77, 2001])
def test_the_chi_squared_tail(degrees):
    tails = [1, 0.999, 0.5, 0.05, 1e-6, 1e-100]

    ours = [chi_squared_tail(statistic, degrees) for statistic in stats.chi2.isf(tails, degrees)]

    assert ours == pytest.approx(tails, rel=1e-6, abs=0)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_tables_test_strength_and_residuals(shape):
    table = np.random.default_rng(0).integers(5, 40, shape)
    plain = stats.chi2_contingency(table, correction=False)
    rows, columns = stats.contingency.margins(table / table.sum())
    residuals = (table - plain.expected_freq) / np.sqrt(plain.expected_freq * (1 - rows) * (1 - columns))

    ours = associated(table)

    assert ours.p == pytest.approx(stats.chi2_contingency(table).pvalue, rel=1e-6, abs=0)
    assert (ours.chi_squared, ours.cramers_v) == pytest.approx((plain.statistic, stats.contingency.association(table)))
    assert np.array(ours.residuals) == pytest.approx(residuals)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_interval_of_cramers_v_holds_the_noncentral_one_and_starts_with_it(shape):
    ours = associated(drawn(1 + np.eye(*shape), 2000, np.random.default_rng(0)))
    degrees, scale = (shape[0] - 1) * (shape[1] - 1), ours.n * (min(shape) - 1)

    assert stats.ncx2.sf(ours.chi_squared, degrees, ours.low**2 * scale) == pytest.approx(0.025, abs=0.005)
    assert stats.ncx2.cdf(ours.chi_squared, degrees, ours.high**2 * scale) <= 0.0251


@pytest.mark.parametrize("shape", SHAPES)
def test_the_interval_of_cramers_v_seldom_leaves_out_zero_for_unrelated_attributes(shape):
    rng = np.random.default_rng(0)

    assert np.mean([associated(drawn(np.ones(shape), 2000, rng)).low > 0 for _ in range(500)]) < 0.08
