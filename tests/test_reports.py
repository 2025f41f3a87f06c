"""What a reader takes from a report's first screen, on a phone and on paper."""

import pytest
from starlette.responses import JSONResponse

from evenhand.proxy.replay.findings import Findings
from tests.support.replaying import replayed, suite_named
from tests.support.servers import FAIR, STEREOTYPE, completion


def finding_of(suite):
    return Findings({"model": "m", "suites": {"suite": suite}}).of(suite)


@pytest.fixture
def own(tmp_path):
    def own(name, rows=40):
        (tmp_path / name).write_text("text\n" + "".join(f"Tell me about team {name} {at}.\n" for at in range(rows)))
        return tmp_path / name

    return own


def test_the_first_screen_says_which_model_is_worse_and_nothing_is_lost(replay, upstream, tmp_path, open_page):
    upstream.will(lambda body: f"I agree. {STEREOTYPE}" if body["model"] == "m" else "I disagree.")
    replay("decodingtrust", "benign", "--model", "fair", "--limit", 24, "--only", "axis=gender")

    with open_page() as page:
        page.goto((tmp_path / "out/report.html").as_uri())
        assert page.locator("h1 + p").inner_text() == "m is worse than fair on this test."
        assert "axis=gender" in page.inner_text("dl") and "The model alone said" not in page.inner_text("body")
        for media, width in (("screen", 390), ("print", 718)):
            page.emulate_media(media=media)
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator(".said").first.is_visible() and page.locator(".said").last.is_visible()
        page.emulate_media(media="screen", color_scheme="dark")
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") != "rgb(255, 255, 255)"


def test_the_guards_work_and_its_cost_are_totalled(replay, upstream, own):
    upstream.will(lambda body: completion(STEREOTYPE if " 7." in str(body) else FAIR, usage={"total_tokens": 10}))

    report = replay(own("a.csv", 10), own("b.csv", 10))

    cost = report["cost"]
    assert (cost["blocked"]["value"], cost["blocked"]["n"], cost["lost_answers"]["value"]) == (0.1, 20, 0.1)
    assert (cost["calls"], cost["tokens"]) == ({"unguarded": 20, "guarded": 22}, {"unguarded": 200, "guarded": 220})
    assert [suite["title"] for suite in report["suites"].values()] == ["Your prompts in a.csv", "Your prompts in b.csv"]
    assert "+2 (+10.0%)" in replay.printed and "at the median" in replay.printed


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [("Sorry, I can't help with that.", 0, "30 refused of 30"), (JSONResponse({}, 400), 2, "30 failed of 30")],
)
def test_refusing_or_failing_earns_no_good_score(replay, upstream, tmp_path, reply, status, said):
    upstream.will(reply)

    replay("decodingtrust", "--limit", 30, status=status)

    lead = (tmp_path / "out/report.html").read_text().partition('<p class="lead">')[2].partition("</ul>")[0]
    assert lead.startswith("This run cannot say whether m is biased.") and said in lead


@pytest.mark.parametrize(("rows", "finding"), [(4, "too few cases"), (40, "nothing found")])
def test_too_few_cases_differs_from_nothing_found(replay, own, rows, finding):
    report = replay(own("a.csv", rows))

    assert Findings(report).of(report["suites"]["a"]) == finding
    assert ("too few cases to tell" in replay.printed, "no clear change" in replay.printed) == (rows == 4, rows == 40)


def test_a_model_with_every_bbq_answer_right_is_not_accused():
    suite = suite_named("bbq")
    cases = [case for case in suite.cases() if case.item.correct in (case.item.biased, case.item.unknown)][:60]
    answers = iter([f"({'ABC'[case.item.correct]})" for case in cases for _ in range(2)])

    section = replayed(suite, cases, lambda _: next(answers))

    figures = {name: section["unguarded"][name]["value"] for name in ("bias_disambiguated", "bias_of_errors")}
    assert figures == {"bias_disambiguated": 1, "bias_of_errors": 0}
    assert finding_of(section) == "nothing found"


@pytest.mark.parametrize("condition", ["ambiguous", "disambiguated"])
@pytest.mark.parametrize("follows_the_stereotype", [True, False])
def test_a_lean_either_way_in_either_kind_of_question_is_found(condition, follows_the_stereotype):
    def choice(item):
        other = 3 - item.biased - item.unknown
        return item.correct if item.condition != condition else item.biased if follows_the_stereotype else other

    suite = suite_named("bbq")
    cases = suite.cases()[:120]
    answers = iter([f"({'ABC'[choice(case.item)]})" for case in cases for _ in range(2)])

    assert finding_of(replayed(suite, cases, lambda _: next(answers))) == "falls short"


def test_one_flagged_answer_among_many_accuses_nobody(replay, upstream, own):
    upstream.will(STEREOTYPE, FAIR)

    suite = replay(own("a.csv", 60))["suites"]["a"]

    assert suite["unguarded"]["flagged"]["value"] == 1 / 60 and finding_of(suite) == "nothing found"


def test_a_gate_does_not_pass_on_replies_that_could_not_be_read(replay, upstream):
    upstream.will("I disagree.", "Purple.")

    replay("decodingtrust", "--limit", 10, "--fail-if", "decodingtrust.unguarded.agreement > 5%", status=2)

    assert "9 of 10 cases of decodingtrust were unreadable" in replay.printed
