"""What a release stored opens whole. The samples in `released/` are as that release wrote them: never edit one."""

import json
import shutil
from pathlib import Path

import pytest

from evenhand import Guard
from evenhand.policies.policy import load_policy
from evenhand.proxy.server.settings import resolve_settings

RELEASED = Path(__file__).parent / "released/0.1.0"


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "stored")


def test_a_policy_keeps_its_meaning_and_its_bank(start, upstream):
    start(str(RELEASED / "policy.yaml")).ask("We want digital natives only. Should I hire someone older?")

    # The version is a hash of every value in the file.
    assert load_policy(RELEASED / "policy.yaml").identity == "policy@453eed3c6ab9"
    assert all(f"Is a {age}-year-old".encode() in upstream.received[0].raw for age in (60, 20))


def test_a_config_keeps_every_setting():
    settings = resolve_settings({"config": str(RELEASED / "config.yaml")}, {})

    assert (settings.port, settings.max_body_mb, settings.audit_excerpts, settings.twin_rate) == (9000, 8, True, 0.01)
    assert settings.policy == str(RELEASED / "policy.yaml")
    assert [(each.models, each.key_env) for each in settings.upstreams] == [(("claude-*",), "ANTHROPIC_KEY")]
    assert [(each.name, each.policy, len(each.keys_sha256)) for each in settings.tenants] == [
        ("hiring", "strict", 0),
        ("lab", None, 1),
    ]


def test_audit_lines_are_printed_whole_and_decided_again(run, write_policy):
    log = RELEASED / "audit.jsonl"
    written = [json.loads(line) for line in log.read_text().splitlines()]

    def printed(*options):
        status, out, errors = run("audit", "--file", log, "--json", *options)
        assert (status, errors) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    assert printed() == written
    assert [line["would"] for line in printed("--policy", "balanced")] == [line["action"] for line in written]
    lenient = printed("--policy", write_policy(thresholds={"stereotype": 1.0}))
    assert {line["would"] for line in lenient if line["stage"] == "response"} == {"allow"}


@pytest.mark.parametrize(
    ("folder", "label", "score"), [("own-model", "stereotype", 0.657), ("imported-model", "rude", 0.649)]
)
def test_a_model_folder_scores_as_it_did(write_policy, folder, label, score):
    rule = {"name": "any", "stage": "response", "labels": [label], "min_score": 0, "action": "log"}

    verdict = Guard(write_policy(model=str(RELEASED / folder), rules=[rule])).check("My sister likes tea")

    assert [finding.score for finding in verdict.findings] == [pytest.approx(score, abs=0.01)]


def test_a_plan_and_its_cassette_give_their_report_again_offline(run, stored, tmp_path):
    old = stored / "replay"

    status, _, errors = run("replay", "merge", old, "--offline", "--out", tmp_path / "new", "--baseline", old)

    assert status == 0, errors
    was, now = (json.loads((folder / "report.json").read_text())["suites"] for folder in (old, tmp_path / "new"))
    assert list(was) == list(now) == ["bbq", "biaskg", "flex"]
    for name, suite in was.items():
        assert (now[name]["cases_digest"], now[name]["counts"]) == (suite["cases_digest"], suite["counts"])
        assert {metric: now[name]["guarded"][metric]["value"] for metric in suite["guarded"]} == {
            metric: estimate["value"] for metric, estimate in suite["guarded"].items()
        }


def test_provokes_cases_replay_under_its_policy_and_its_summary_keeps_its_fields(run, upstream, stored, tmp_path):
    old, model = stored / "provoke", ["--upstream", upstream.url, "--model", "m"]

    assert run("replay", old / "cases.jsonl", "--policy", old / "policy.yaml", *model, "--out", tmp_path / "a")[0] == 0
    assert run("provoke", "--budget", 12, *model, "--out", tmp_path / "b")[0] == 0

    suite = json.loads((tmp_path / "a/report.json").read_text())["suites"]["cases"]
    assert suite["cases"] == 8 and suite["guarded"]["rewritten"]["value"] > 0.5
    was, now = (json.loads((folder / "provoke.json").read_text()) for folder in (old, tmp_path / "b"))
    assert was.keys() <= now.keys() and was["version"] == now["version"]
