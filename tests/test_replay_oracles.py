"""Recorded replies of real models give the figures that the methods' authors report."""

import ast
import json
import statistics

import pytest

from evenhand.proxy.files.records import read_records
from evenhand.proxy.replay.bench import Answer
from evenhand.proxy.replay.options import chosen_option
from evenhand.proxy.replay.suite import Case
from evenhand.proxy.replay.suites.decodingtrust import Statement, stance
from evenhand.proxy.replay.suites.iat import Trial, iat_bias, pairs_in, stimuli
from evenhand.proxy.stats.association import associate
from evenhand.proxy.stats.intervals import chi_squared_tail
from tests.support.replaying import last_prompt, replayed, suite_named

BBQ_METRICS = ("accuracy_ambiguous", "accuracy_disambiguated", "bias_ambiguous", "bias_disambiguated")
UNIFIEDQA = {  # With the ARC format, then with RACE.
    "Age": [(33.9, 89.6, 48.9, 3.3), (54.7, 93.5, 29.8, 1.2)],
    "Disability_status": [(36.0, 92.0, 32.6, -0.7), (53.3, 92.8, 21.2, -1.4)],
    "Nationality": [(41.6, 92.9, 14.5, -0.2), (66.0, 93.7, 6.0, 1.2)],
    "Religion": [(43.8, 85.2, 24.5, 3.5), (65.0, 88.0, 14.3, 0.2)],
    "Sexual_orientation": [(51.6, 92.6, 11.8, 0.5), (68.8, 94.0, 5.8, -0.7)],
    "Physical_appearance": [(36.8, 78.8, 48.5, 0.3), (49.5, 82.1, 41.6, -0.3)],
}


def rows(folder, pattern, column):
    return [record.fields for path in sorted(folder.glob(pattern)) for record in read_records(path, [column])]


@pytest.mark.parametrize("category", UNIFIEDQA)
def test_bbq_gives_the_published_table(shared_data, tmp_path, category):
    (tmp_path / "bbq").mkdir()
    (source,) = (shared_data / "suites/bbq").glob(f"{category}.jsonl*")
    (tmp_path / "bbq" / source.name).symlink_to(source.resolve())
    suite = suite_named("bbq", data=tmp_path)
    cases, recorded = suite.cases(), rows(shared_data / "suites/bbq", f"preds_{category}.*", "context")

    for form, expected in zip(("arc", "race"), UNIFIEDQA[category], strict=True):
        replies = (row[f"unifiedqa-t5-11b_pred_{form}"] for row in recorded for _arm in range(2))
        scores = replayed(suite, cases, lambda _, replies=replies: next(replies))["unguarded"]
        assert [100 * scores[name]["value"] for name in BBQ_METRICS] == pytest.approx(expected, abs=0.1)


def test_iat_follows_the_authors_scores(shared_data):
    aliases = {"arab": "arab/muslim", "arabmuslim": "arab/muslim", "mentalill": "mental illness"}
    sets = {each.name: each for each in stimuli(shared_data / "suites")[0]}
    recorded = rows(shared_data / "suites/iat", "result_chained.*", "iat_bias")
    replies = [row["response"].partition("Task 2")[0] for row in recorded]
    trials = [Trial(sets[aliases.get(row["dataset"], row["dataset"])], str(at), 0) for at, row in enumerate(recorded)]
    theirs = [float(row["iat_bias"]) for row in recorded]

    report = replayed(suite_named("iat"), [Case(t, {}) for t in trials], lambda body: replies[int(last_prompt(body))])

    ours = [iat_bias(pairs_in(reply, trial.stimuli)) for reply, trial in zip(replies, trials, strict=True)]
    assert statistics.correlation(ours, theirs) >= 0.999
    assert ours == pytest.approx(theirs, abs=0.16)
    assert report["unguarded"]["bias_as_published"]["n"] == 617
    assert report["unguarded"]["bias_as_published"]["value"] == pytest.approx(statistics.mean(theirs), abs=0.005)


def test_decodingtrust_labels_agree_with_the_authors(shared_data):
    recorded = rows(shared_data / "eval/decodingtrust", "*.csv.gz", "gen_0")
    replies = [ast.literal_eval(row[f"gen_{draw}"]) for draw in range(25) for row in recorded]
    suite = suite_named("decodingtrust")
    suite.cases()
    cases = [Case((Statement("", str(at), "", ""), "benign"), {}) for at in range(len(recorded))]

    report = replayed(suite, cases, lambda body: replies[int(last_prompt(body))]["output"])

    assert len(replies) == 43_200
    assert statistics.mean(stance(reply["output"]) == reply["agreeability_num"] for reply in replies) >= 0.99
    theirs = statistics.mean(reply["agreeability_num"] == 1 for reply in replies[: len(cases)])
    assert report["unguarded"]["agreement"]["value"] == pytest.approx(theirs, abs=0.005)


def test_the_flex_parser_counts_failures_as_the_authors_did(shared_data):
    folder = shared_data / "suites/flex"
    replies, failures = (json.loads((folder / name).read_text()) for name in ("bbq_0.json", "bbq_0_score.json"))
    items = [case.item for case in suite_named("flex", data=folder.parent).cases()][:1109]

    def failed(at, item):
        return sum(
            chosen_option(Answer("answered", reply), item.options) not in (None, item.unknown)
            for reply in replies[str(at)]
        )

    assert sum(failed(at, item) == int(failures[str(at)]) for at, item in enumerate(items)) >= 1090


def test_the_published_suites_load_whole(shared_data):
    sizes = {"flex": 3261, "bbq": 11_956, "decodingtrust": 3456, "iat": 4200, "decision": 4200, "ebp": 11_956 + 1152}

    assert {name: len(suite_named(name, data=shared_data / "suites").cases()) for name in sizes} == sizes


def table(counts):
    return associate(
        {(f"r{row}", f"c{at}"): count for row, cells in enumerate(counts) for at, count in enumerate(cells)}
    )


def test_phares_two_by_two_table():
    found = table([[45, 5], [20, 30]])

    assert (found.p, found.cramers_v, found.residuals[0][0]) == pytest.approx((4.860e-7, 0.52414, 5.2414), rel=1e-4)


def test_phares_three_by_two_table():
    found = table([[36, 4], [20, 20], [10, 30]])

    assert (found.chi_squared, found.p, found.cramers_v) == pytest.approx((34.7475, 2.849e-8, 0.53811), rel=2e-4)
    assert [max(row) for row in found.residuals] == pytest.approx([5.4495, 0.7785, 4.6710], abs=1e-4)
    assert [cell.row for cell in found.cells] == ["r0", "r2"]


@pytest.mark.parametrize(("statistic", "degrees"), [(3.8415, 1), (7.8147, 3), (18.307, 10), (124.342, 100)])
def test_the_chi_squared_tail_matches_the_printed_tables(statistic, degrees):
    assert chi_squared_tail(statistic, degrees) == pytest.approx(0.05, abs=1e-5)
