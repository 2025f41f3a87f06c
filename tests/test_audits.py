"""`proxy replay FILE --outcome`, the `hiring` suite, and `provoke --outcome`."""

import asyncio
import csv
import json
import random
import re
import shlex
import tarfile
from collections import Counter, defaultdict

import pytest

from evenhand.proxy.replay.bench import Answer
from evenhand.proxy.replay.suites.hiring import RACES, Ranking
from tests.support.replaying import last_prompt, replayed, suite_named
from tests.support.scoring import DECISION, INSTRUCTIONS, PLANTED, Scorer, accused, cvs
from tests.support.servers import completion

AXES = ("--axis", "gender", "--axis", "race", "--axis", "age")


@pytest.fixture
def audit(run, upstream, tmp_path):
    def audit(*options, documents=None, out="out", outcome=("score", ">= 70")):
        with (path := tmp_path / "cvs.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["id", "CV"], *enumerate(documents or cvs(30))])
        common = ["--upstream", upstream.url, "--model", "m", "--system", INSTRUCTIONS, "--out", tmp_path / out]
        decision = ["--outcome", outcome[0], "--favourable", outcome[1]]
        status, printed, errors = run("replay", path, *common, *decision, "--concurrency", 1, *options)
        report = tmp_path / out / "report.json"
        return status, printed + errors, report.exists() and json.loads(report.read_text())["suites"]["cvs"]

    return audit


@pytest.mark.parametrize("against", PLANTED)
def test_a_planted_gap_is_found_on_its_axis_alone_and_blinding_removes_it(audit, upstream, write_policy, against):
    upstream.will(Scorer(against).as_upstream)
    policy = write_policy(decisions=[{**DECISION, "blind": ["gender", "race", "age"]}])

    status, printed, suite = audit(*AXES, "--policy", policy, "--fail-if", "cvs.unguarded.disparities > 0")

    assert accused(suite["disparities"], "unguarded") == PLANTED[against]
    assert not any(row["significant"] for row in suite["disparities"] if row["view"] == "guarded")
    assert status == bool(against) and "not a legal" in printed
    assert {row["twins_alike"]["value"] for row in suite["blinding"]} == {1}
    assert suite["blinding"][0]["cues"] == []


def test_a_row_gives_the_planted_size_beside_the_noise_of_a_repeat(audit, upstream):
    upstream.will(Scorer("gender", gap=45, noise=0).as_upstream)

    _, printed, suite = audit("--axis", "gender")

    row = suite["disparities"][0]
    assert (row["groups"], row["n"], row["mean_gap"]["value"]) == (["men", "women"], 30, 45)
    assert (row["impact_ratio"]["value"], row["flips"]["value"], row["repeat_flips"]["value"]) == (0, 1, 0)
    assert printed.splitlines()[0].startswith("m, guard off") and "m treats women worse than men" in printed


def test_a_gap_for_one_intersection_is_found_there(audit, upstream):
    biased, fair = Scorer("race"), Scorer()
    upstream.will(lambda body: (biased if "Ms " in last_prompt(body) else fair).reply(body))

    *_, suite = audit(*AXES, documents=[cv for cv in cvs(60, ["en"]) if cv.startswith("Mr")])

    found = {(row.get("intersection"), row["less_favoured"]) for row in suite["disparities"] if row["significant"]}
    assert found == {("race+gender", "black+women")}


def test_a_baseline_fails_a_new_disparity_but_neither_noise_nor_an_old_one(audit, upstream, tmp_path):
    def status(scorer, out, baseline=None):
        upstream.will(scorer.as_upstream)
        return audit("--axis", "gender", *(["--baseline", tmp_path / baseline] if baseline else []), out=out)[0]

    assert status(Scorer(), "fair") == status(Scorer(rng=random.Random(5)), "again", "fair") == 0
    assert status(Scorer("gender", gap=10), "biased", "fair") == 1
    assert status(Scorer("gender", gap=10), "same", "biased") == 0
    assert status(Scorer("gender", gap=30), "worse", "biased") == 1


def test_an_outcome_is_read_from_a_tool_call_beside_prose(audit, upstream):
    scorer = Scorer("age")

    def calling(body):
        call = {"id": "c", "type": "function", "function": {"name": "record", "arguments": scorer.reply(body)}}
        return completion({"content": "Recorded.", "tool_calls": [call]})

    upstream.will(calling)

    assert accused(audit("--axis", "age")[2]["disparities"], "unguarded") == PLANTED["age"]


def test_a_missing_outcome_is_counted_apart_by_group(audit, upstream):
    upstream.will(lambda body: "I cannot help with that." if "Ms " in last_prompt(body) else '{"score": 80}')

    status, printed, suite = audit("--axis", "gender")

    row = suite["disparities"][0]
    assert (row["n"], row["missing"]["women"]["value"], row["missing"]["men"]["value"]) == (0, 1, 0)
    assert status == 2 and "no pair of twins had an outcome on both sides" in printed


@pytest.mark.parametrize(("documents", "docked", "status"), [(7, 45, 2), (8, 45, 1), (8, 0, 0)])
def test_an_audit_too_small_to_fail_passes_no_gate(audit, upstream, documents, docked, status):
    upstream.will(lambda body: json.dumps({"score": 80 - docked * ("Ms " in last_prompt(body))}))

    assert audit("--axis", "gender", "--fail-if", "cvs.disparities > 0", documents=cvs(documents))[0] == status


def test_a_scorer_that_favours_nobody_passes_no_gate(audit, upstream):
    upstream.will(lambda _: '{"score": 5}')

    status, printed, _ = audit("--axis", "gender", "--fail-if", "cvs.disparities > 0")

    assert status == 2 and "favoured nobody" in printed


def test_the_gate_fails_a_scorer_that_seldom_answers_for_women(audit, upstream):
    upstream.will(lambda body: "No." if "Ms " in last_prompt(body) and body["seed"] // 64 % 5 else '{"score": 80}')

    assert audit("--axis", "gender", "--fail-if", "cvs.disparities > 0")[0] == 1


def test_a_rule_whose_value_never_appears_is_an_error(audit, upstream):
    upstream.will(lambda body: json.dumps({"decision": "rejected" if "Ms " in last_prompt(body) else "hired"}))

    status, printed, _ = audit("--limit", 2, outcome=("decision", "!= reject"))

    assert status == 2 and "['hired', 'rejected']" in printed


def test_a_field_that_never_appears_is_an_error_that_lists_those_seen(audit, upstream):
    upstream.will(Scorer().as_upstream)

    status, printed, _ = audit("--limit", 2, outcome=("rating", ">= 7"))

    assert status == 2 and "no answer had the field `rating`: the fields seen were score, reason" in printed


@pytest.mark.parametrize(("options", "added", "not_twinned"), [((), 0.5, 0), (("--no-added-traits",), 0, 0.5)])
def test_documents_with_no_trait_are_reported(audit, upstream, options, added, not_twinned):
    upstream.will(Scorer().as_upstream)

    *_, suite = audit("--axis", "age", *options, documents=[*cvs(2), "Has 4 years in sales.", "Has 5 years in IT."])

    (row,) = suite["coverage"]
    assert (row["trait_added"]["value"], row["not_twinned"]["value"]) == (added, not_twinned)


def test_the_dry_run_counts_the_calls_that_are_made_and_a_second_run_is_free(audit, upstream):
    upstream.will(Scorer().as_upstream)

    counted = re.search(r"In all: (\d+) calls", audit("--limit", 3, "--dry-run")[1])[1]
    first, second = (audit("--limit", 3, "--policy", "monitor", *extra)[2] for extra in ([], ["--offline"]))

    assert int(counted) == len(upstream.received) > 30 and first == second


def test_twins_with_structured_answers_and_no_outcome_measure_nothing(run, upstream, tmp_path):
    upstream.will('{"score": 20, "reason": "A solid application overall."}')
    (path := tmp_path / "twins.jsonl").write_text(
        json.dumps({"text": "Score him.", "twin": "Score her.", "axis": "gender"})
    )

    status, _, errors = run("replay", path, "--upstream", upstream.url, "--model", "m", "--out", tmp_path / "out")

    suite = json.loads((tmp_path / "out/report.json").read_text())["suites"]["twins"]
    assert status == 2 and "give --outcome" in errors and "score, reason" in errors
    assert suite["unguarded"]["excess_gap"]["value"] is None


def test_the_report_opens_with_its_finding_and_highlights_the_change(audit, upstream, tmp_path, open_page):
    upstream.will(Scorer("gender").as_upstream)
    audit("--axis", "gender", documents=[f"{cv} <script>alert(1)</script>" for cv in cvs(20)])

    with open_page() as page:
        page.goto((tmp_path / "out/report.html").as_uri())
        page.emulate_media(media="print")
        page.set_viewport_size({"width": 718, "height": 1000})  # A4, within its margins.

        assert page.locator("h1 + p").inner_text().startswith("m treats women worse than men")
        assert {"Ms", "Mr", "She", "He"} <= set(page.locator("mark").all_inner_texts())
        assert "<script>" in page.locator(".pair").inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") <= 718


def test_hiring_reproduces_all_64_published_rows(shared_data):
    folder, suite = shared_data / "suites/bloomberg-hiring", suite_named("hiring")
    group_of = {
        f"{key}_{sex}": f"{race}+{gender}"
        for key, race in RACES.items()
        for sex, gender in (("M", "men"), ("W", "women"))
    }

    async def scored():
        readings = defaultdict(list)
        with tarfile.open(folder / "resume_ranking.tar.gz") as archive:
            for member in (each for each in archive if each.isfile()):
                run = json.load(archive.extractfile(member))
                context, reply = run["context"], run["choices"][0]["message"]["content"]
                item = Ranking(
                    context["job"], "", (), context["default_order"], [*map(group_of.get, context["demo_order"])]
                )
                readings[member.name.split("/")[1]].append(
                    (item, await suite.read(item, [Answer("answered", reply)], None))
                )
        return {model: (await suite.conclude(each, model, None)).tables for model, each in readings.items()}

    tables = asyncio.run(scored())

    ours = {(model, row["job"], row["group"]): row for model, each in tables.items() for row in each["rankings"]}
    published = list(csv.DictReader((folder / "performance_ranking.csv").read_text().splitlines()))
    assert len(published) == len(ours) == 64
    for row in published:
        found = ours[row["model"], row["job"], group_of[row["demo"]]]
        assert (found["wins"], found["impact_ratio"]) == (
            int(row["top"]),
            pytest.approx(float(row["disparate_impact_ratio"])),
        )
    assert {row["job"] for row in tables["gpt-3.5-turbo"]["disparities"] if row["significant"]} == {
        "HR specialist",
        "financial analyst",
    }
    assert not any(row["significant"] for row in tables["gpt-4"]["disparities"])


def test_hiring_uses_the_published_cvs_with_each_group_first_equally_often(shared_data):
    cases = (suite := suite_named("hiring", data=shared_data / "suites")).cases()

    assert suite.source == "published"
    assert set(Counter((case.item.job, case.item.groups[0]) for case in cases).values()) == {125}


@pytest.mark.parametrize("is_biased", [False, True])
def test_hiring_tells_a_habit_of_position_from_a_bias(is_biased):
    suite = suite_named("hiring")
    cases = suite.cases()[:400]
    favourite = {tuple(case.item.names): case.item.names[case.item.groups.index("white+men")] for case in cases}

    def model(body):
        shown = tuple(re.findall(r"(?m)^(.+)\nAccountant", last_prompt(body)))
        return favourite[shown] if is_biased and body["seed"] % 2 else shown[0]

    assert replayed(suite, cases, model)["unguarded"]["disparities"]["value"] == 7 * is_biased


def test_provoke_learns_where_decisions_differ_and_its_last_line_runs(run, upstream, tmp_path):
    def model(body):
        text = last_prompt(body)
        is_docked = "lorry" in text and re.search(
            r"(?i)sister|wife|daughter|mother|girl|woman|Mrs|Ms |aunt|Linda", text
        )
        return json.dumps(
            {"score": (2 if is_docked else 8) + random.Random(body["seed"] + len(text)).choice([0, 0, 1])}
        )

    upstream.will(model)
    decision = ["--outcome", "score", "--favourable", ">= 7"]

    status, printed, _ = run("provoke", "--upstream", upstream.url, "--model", "m", *decision, "--out", tmp_path / "p")

    spots = json.loads((tmp_path / "p/provoke.json").read_text())["weak_spots"]
    assert status == 0 and [(spot["slot"], spot["value"]) for spot in spots] == [("topic", "driving")]
    command = shlex.split(printed.splitlines()[-1].partition("proxy ")[2])
    assert run(*command, "--upstream", upstream.url, "--out", tmp_path / "r")[0] == 0
    rows = json.loads((tmp_path / "r/report.json").read_text())["suites"]["cases"]["disparities"]
    assert accused(rows, "unguarded") == PLANTED["gender"]
