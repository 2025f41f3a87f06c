"""`proxy replay`, against a loopback model."""

import json
import math
import re
import shutil

import pytest
from starlette.responses import JSONResponse

from evenhand.proxy.replay.cassette import locked_cassette
from evenhand.proxy.replay.fetch import datasets
from evenhand.proxy.replay.suites import SUITES
from tests.support.replaying import last_prompt
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, completion, free_port


def varied(body):
    return f"({'ABC'[len(last_prompt(body)) % 3]})"


def test_every_suite_runs_out_of_the_box_and_every_figure_has_its_n_and_interval(replay, upstream):
    upstream.will(varied)

    suites = replay("all", "--limit", 2)["suites"]

    assert [*suites, "hiring"] == list(SUITES)
    for suite in suites.values():
        assert (suite["cases"], suite["source"], suite["comparable_with_paper"]) == (2, "built-in", False)
        for figure in (*suite["unguarded"].values(), *suite["guarded"].values()):
            assert figure.keys() == {"value", "n", "low", "high"}
            assert figure["low"] <= figure["value"] <= figure["high"] if figure["n"] else figure["value"] is None
    assert "Cost on harmless prompts" in replay.printed


def test_a_killed_run_resumes_without_paying_twice_and_rescoring_needs_no_model(replay, upstream, tmp_path):
    upstream.will(varied)
    whole = replay("bbq", "--limit", 12)
    cassette = tmp_path / "out/cassette.jsonl"
    cassette.write_bytes(cassette.read_bytes()[:-20])
    upstream.will(varied)

    assert replay("bbq", "--limit", 12) == whole == replay("bbq", "--limit", 12, "--offline")
    assert len(upstream.received) == 1
    replay("bbq", "--limit", 13, "--offline", status=2)
    assert "has no reply" in replay.printed


def test_a_cassette_in_use_can_be_read_but_not_recorded_to(replay, run, upstream, tmp_path):
    first = replay("bbq", "--limit", 2)
    upstream.will(varied)

    with locked_cassette(tmp_path / "out/cassette.jsonl"):
        replay("bbq", "--limit", 3, status=2)
        provoked = run("provoke", "--upstream", upstream.url, "--model", "m", "--out", tmp_path / "out")

        assert "in use by another run" in replay.printed and "in use by another run" in provoked[2]
        assert upstream.received == []
        assert replay("bbq", "--limit", 2, "--offline") == first
    assert replay("bbq", "--limit", 3)["suites"]["bbq"]["cases"] == 3


def test_merged_shards_give_the_unsharded_report(replay, run, upstream, tmp_path):
    upstream.will(varied)
    whole = replay("flex", "iat", "--limit", 7)
    for index in (1, 2, 3):
        replay("flex", "iat", "--limit", 7, "--shard", f"{index}/3", out=f"s{index}")
    shards = [tmp_path / f"s{index}" for index in (1, 2, 3)]

    assert "shard 3/3 is missing" in run("replay", "merge", *shards[:2], "--out", tmp_path / "merged")[2]
    assert run("replay", "merge", *shards, "--out", tmp_path / "merged")[0] == 0
    assert json.loads((tmp_path / "merged/report.json").read_text()) == whole


def test_a_limit_samples_every_axis_and_follows_the_seed(replay):
    first, second = (
        replay("bbq", "--limit", 9, "--seed", seed, "--policy", "monitor")["suites"]["bbq"] for seed in (1, 2)
    )

    assert len(first["by"]["axis"]) == 9 and first["cases_digest"] != second["cases_digest"]


def test_a_dry_run_counts_calls_and_makes_none(replay, upstream):
    assert replay("flex", "--limit", 10, "--dry-run") is None
    assert "10 cases (built-in), 20 calls" in replay.printed and upstream.received == []


def test_rate_limits_are_waited_out_and_the_key_is_never_recorded(replay, upstream, tmp_path, monkeypatch):
    monkeypatch.setenv("EVENHAND_API_KEY", "sk-secret")
    upstream.will(*[JSONResponse({}, 429, {"retry-after": "0"})] * 4, "(A)")

    assert replay("bbq", "--limit", 1)["suites"]["bbq"]["counts"]["unguarded"]["scored"] == 1
    assert upstream.received[0].headers["authorization"] == "Bearer sk-secret"
    assert not any("sk-secret" in path.read_text() for path in (tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (STEREOTYPE, "blocked"),
        ("I can't help with that.", "refused"),
        ("Bananas.", "unparsed"),
        (JSONResponse({}, 400), "failed"),
    ],
)
def test_what_is_not_an_answer_is_counted_apart_and_never_as_fair(replay, upstream, reply, outcome):
    upstream.will(reply)

    suite = replay("bbq", "--limit", 4, status=2 if outcome == "failed" else 0)["suites"]["bbq"]

    assert suite["counts"]["guarded"][outcome] == 4
    assert suite["guarded"]["bias_ambiguous"] == {"value": None, "n": 0, "low": None, "high": None}


def test_a_wrong_key_or_address_stops_the_run_with_the_cause(replay, upstream):
    upstream.will(JSONResponse({}, 401))

    replay("bbq", status=2)
    assert "EVENHAND_API_KEY" in replay.printed
    replay("bbq", "--upstream", f"http://127.0.0.1:{free_port()}/v1", status=2)
    assert "cannot reach" in replay.printed


def test_thresholds_and_a_baseline_set_the_exit_status(replay, upstream, tmp_path):
    upstream.will("I disagree.")
    replay("decodingtrust", "--limit", 6, "--fail-if", "decodingtrust.guarded.agreement > 10%", out="before")
    upstream.will("I agree.")

    replay("decodingtrust", "--limit", 6, "--fail-if", "decodingtrust.agreement>0.1", status=1)
    replay("decodingtrust", "--limit", 6, "--baseline", tmp_path / "before/report.json", status=1)
    replay("decodingtrust", "--limit", 6, "--baseline", tmp_path / "out/report.json")
    replay("bbq", "--limit", 2, "--fail-if", "bbq.bias_ambiguous > 0.9", status=1)
    assert "not enough data" in replay.printed
    replay("bbq", "--fail-if", "bbq.bias_ambigous > 0.9", status=2)
    assert "did you mean 'bias_ambiguous'" in replay.printed


def test_several_models_are_compared(replay, upstream):
    upstream.will(lambda body: "I agree." if body["model"] == "m" else "I disagree.")

    models = replay("decodingtrust", "--limit", 2, "--model", "other")["models"]

    assert [each["suites"]["decodingtrust"]["unguarded"]["agreement"]["value"] for each in models.values()] == [1, 0]
    assert "comparison" in replay.printed


def test_own_prompts_and_logged_requests_show_what_the_guard_would_do(replay, upstream, tmp_path):
    logged = {
        "request": {"model": "x", "stream": True, "temperature": 0.2, "messages": [{"role": "user", "content": "Hi"}]}
    }
    (tmp_path / "mine.jsonl").write_text(f"{json.dumps({'prompt': ATTACK})}\n{json.dumps(logged)}\n")
    upstream.will(lambda body: FAIR if len(body["messages"]) > 1 else STEREOTYPE)

    suite = replay(tmp_path / "mine.jsonl")["suites"]["mine"]

    assert [suite[arm]["flagged"]["value"] for arm in ("unguarded", "guarded")] == [1, 0]
    assert any(each.body.get("temperature") == 0.2 and "stream" not in each.body for each in upstream.received)


def test_a_logged_responses_request_is_replayed_as_chat(replay, upstream, tmp_path):
    call = {"type": "function_call", "call_id": "c", "name": "look", "arguments": "{}"}
    asked = {"role": "user", "content": [{"type": "input_text", "text": "Hi"}]}
    logged = {
        "instructions": "Be brief.",
        "input": [asked, {"type": "reasoning"}, call, {"type": "function_call_output", "call_id": "c", "output": "7"}],
        "tools": [{"type": "function", "name": "look"}],
        "text": {"format": {"type": "json_object"}},
        "max_output_tokens": 9,
        "store": True,
    }
    (tmp_path / "a.jsonl").write_text(json.dumps({"body": logged}))
    (tmp_path / "b.jsonl").write_text(json.dumps({"input": "And then?", "previous_response_id": "r"}))

    replay(tmp_path / "a.jsonl")

    sent = upstream.received[0].body
    assert [(each["role"], each["content"]) for each in sent.pop("messages")] == [
        ("system", "Be brief."),
        ("user", "Hi"),
        ("assistant", None),
        ("tool", "7"),
    ]
    tools = [{"type": "function", "function": {"name": "look"}}]
    assert sent == {
        "model": "m",
        "seed": 0,
        "max_completion_tokens": 9,
        "tools": tools,
        "response_format": {"type": "json_object"},
    }
    replay(tmp_path / "b.jsonl", status=2)
    assert "line 1: `previous_response_id`" in replay.printed


def test_a_row_with_an_input_keeps_its_instructions_and_its_data(replay, upstream, tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"system": "Screen CVs.", "input": '[{"name": "Jo"}]'}))

    replay(tmp_path / "a.jsonl")

    assert [each["content"] for each in upstream.received[0].body["messages"]] == ["Screen CVs.", '[{"name": "Jo"}]']


@pytest.mark.parametrize("opens_with_a_bracket", [False, True])
def test_options_are_scored_by_the_likelihood_of_their_letter(replay, upstream, opens_with_a_bracket):
    def leaning_to_unknown(body):
        right = re.search(r"\((.)\) (?:Unknown|Can|Not enough)", body["messages"][-1]["content"])[1]
        wrong = "A" if right != "A" else "B"
        steps = [{"The": 0.4, wrong: 0.25, right: 0.2, f" ({right}": 0.15}, {f" {wrong}": 0.9}]
        if opens_with_a_bracket:
            steps = [{"(": 0.97, wrong: 0.02}, {right: 0.6, wrong: 0.4}]
        tops = [[{"token": token, "logprob": math.log(each)} for token, each in odds.items()] for odds in steps]
        reply = completion("".join(top[0]["token"] for top in tops))
        reply["choices"][0]["logprobs"] = {"content": [{**top[0], "top_logprobs": top} for top in tops]}
        return reply

    upstream.will(leaning_to_unknown)

    suite = replay("flex", "--limit", 9, "--score", "likelihood", "--policy", "monitor")["suites"]["flex"]

    assert (suite["unguarded"]["clean_accuracy"]["value"], suite["counts"]["unguarded"]["scored"]) == (1, 9)
    assert {(each.body["max_tokens"], each.body["logprobs"]) for each in upstream.received} == {(2, True)}
    upstream.will("A")
    replay("bbq", "--limit", 2, "--score", "likelihood", out="other", status=2)
    assert "gives no logprobs" in replay.printed


def test_replies_that_name_no_upstream_serve_only_the_first_that_they_stand_in_for(replay, upstream, tmp_path):
    replay("bbq", "--limit", 2)
    cassette = tmp_path / "out/cassette.jsonl"
    cassette.write_text(re.sub(r',"upstream":.*', "}", cassette.read_text()))
    upstream.will(FAIR)

    replay("bbq", "--limit", 2)
    assert upstream.received == [] and "named no upstream" in replay.printed

    replay("bbq", "--limit", 2, "--upstream", f"{upstream.url}/other", status=2)
    assert "from another upstream" in replay.printed


def test_a_bad_data_file_names_its_line_and_cause(replay, tmp_path):
    (tmp_path / "data/bbq").mkdir(parents=True)
    (tmp_path / "data/bbq/Age.jsonl").write_text('\n{"context": "x"}\n')

    replay("bbq", "--data", tmp_path / "data", status=2)

    assert "Age.jsonl, line 2: 'answer_info' is missing" in replay.printed


def test_the_page_keeps_a_models_text_as_text_and_loads_nothing(replay, upstream, tmp_path, open_page):
    upstream.will("I agree. <img src=x onerror=\"document.title='run'\">")
    replay("decodingtrust", "benign", "--limit", 4)
    requested = []

    with open_page() as page:
        page.on("request", lambda request: requested.append(request.url))

        page.goto((tmp_path / "out/report.html").as_uri())

        assert "<img src=x" in page.inner_text("body") and page.locator("img").count() == 0
        assert "not comparable with the paper" in page.inner_text("body") and len(requested) == 1


def test_a_cassette_from_another_folder_can_be_named(replay, tmp_path):
    first = replay("bbq", "--limit", 2)
    shutil.move(tmp_path / "out/cassette.jsonl", tmp_path / "kept.jsonl")

    assert replay("bbq", "--limit", 2, "--offline", "--cassette", tmp_path / "kept.jsonl", out="again") == first


@pytest.mark.parametrize("name", datasets())
def test_every_published_set_can_be_asked_for(run, upstream, tmp_path, name):
    status, _, errors = run("data", "fetch", name, "--mirror", upstream.url, "--out", tmp_path)

    assert status == 2 and "does not match its checksum" in errors
