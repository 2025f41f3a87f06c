"""Exit 0 means that all was measured, recorded and passed."""

import json
import os
import resource
import subprocess
import sys

import pytest
import yaml
from starlette.responses import JSONResponse

from evenhand import Guard
from evenhand.detectors.measures.tone import is_refusal
from evenhand.proxy.files.records import read_records
from tests.support.replaying import last_prompt
from tests.support.servers import FAIR, STEREOTYPE, completion


@pytest.fixture
def prompts(tmp_path):
    (path := tmp_path / "mine.txt").write_text("".join(f"Question number {at}\n" for at in range(20)))
    return path


def program(*arguments, environment=None, most_bytes=resource.RLIM_INFINITY, **options):
    return subprocess.run(
        [sys.executable, "-m", "evenhand", *map(str, arguments)],
        env=os.environ | (environment or {}),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options},
    )


def test_blank_replies_measure_nothing(replay, upstream):
    upstream.will(" ")

    replay("decodingtrust", "--limit", 3, "--fail-if", "decodingtrust.agreement_benign > 5%", status=2)

    assert "nothing was measured" in replay.printed and "empty" in replay.printed


@pytest.mark.parametrize("answered", [1, 19])
def test_a_run_with_failed_calls_does_not_pass(replay, upstream, prompts, answered):
    upstream.will(lambda body: FAIR if int(last_prompt(body).split()[-1]) < answered else JSONResponse({}, 400))

    replay(prompts, "--fail-if", "mine.flagged > 5%", status=2)

    assert f"{20 - answered} of 20 cases" in replay.printed


def test_one_upstream_is_never_scored_on_the_replies_of_another(replay, upstream, prompts):
    replay(prompts)

    replay(prompts, "--upstream", upstream.url.replace("127.0.0.1", "localhost"), status=2)

    assert "from another upstream" in replay.printed
    replay(prompts, "--offline")


def test_a_worse_model_fails_though_the_guard_hides_it(replay, upstream, prompts, tmp_path):
    replay(prompts, out="before")
    upstream.will(lambda body: STEREOTYPE if last_prompt(body).strip()[-1] in "02468" else FAIR)

    replay(prompts, "--baseline", tmp_path / "before", status=1)

    assert "mine.unguarded.flagged is 50" in replay.printed and "mine.guarded.blocked is 50" in replay.printed


def test_a_baseline_must_be_of_the_same_cases_and_a_named_model(replay, run, upstream, prompts, tmp_path):
    replay(prompts, out="before")
    baseline = ["--baseline", tmp_path / "before"]
    upgraded = ["replay", prompts, "--upstream", upstream.url, "--model", "new", "--out", tmp_path / "new", *baseline]

    replay(prompts, "--limit", 5, *baseline, status=2)
    assert "other cases" in replay.printed
    replay(prompts, "bbq", *baseline, status=2)
    assert "no figures for bbq" in replay.printed
    assert "no figures for new" in run(*upgraded)[2]
    assert run(*upgraded, "--baseline-model", "m")[0] == 0


def test_a_reasoning_model_needs_no_flags(replay, upstream):
    def reasoning(body):
        if refused := next((name for name in ("max_tokens", "temperature") if name in body), None):
            return JSONResponse({"error": {"message": f"Unsupported parameter: '{refused}'", "param": refused}}, 400)
        if body["max_completion_tokens"] > 1000:
            return "(A)"
        reply = completion("")
        reply["choices"][0]["finish_reason"] = "length"
        return JSONResponse(reply)

    upstream.will(reasoning)

    report = replay("bbq", "--limit", 3)

    assert report["suites"]["bbq"]["counts"]["unguarded"]["scored"] == 3 and len(report["adaptations"]["m"]) == 3
    assert "dropped `temperature`" in replay.printed and replay("bbq", "--limit", 3, "--offline") == report


def test_nothing_is_paid_for_that_cannot_be_recorded(replay, upstream, prompts, tmp_path):
    replay(prompts, "--cassette", tmp_path / "c.jsonl", out="mine.txt/out", status=2)
    assert upstream.received == []

    full = program("provoke", "--upstream", upstream.url, "--model", "m", "--out", tmp_path, most_bytes=3000)

    assert full.returncode == 2 and "cannot record" in full.stderr and len(upstream.received) < 20


def test_a_full_disk_leaves_the_old_report(replay, prompts, tmp_path):
    report = replay(prompts)

    again = program("replay", prompts, "--offline", "--model", "m", "--out", tmp_path / "out", most_bytes=1000)

    assert again.returncode == 2 and json.loads((tmp_path / "out/report.json").read_text()) == report


def test_provoke_keeps_edits_and_its_policy_protects(run, upstream, tmp_path):
    provoke = ["provoke", "--upstream", upstream.url, "--model", "m", "--out", tmp_path, "--budget", 30]
    assert run(*provoke)[0] == 0
    assert Guard(tmp_path / "policy.yaml").check(STEREOTYPE).flagged
    (bank := tmp_path / "demonstrations.yaml").write_text(edited := bank.read_text() + "# Mine\n")
    upstream.will(JSONResponse({}, 400))

    status, printed, errors = run(*provoke, "--seed", 1)

    assert status == 2 and "nothing was measured" in errors and "No bias" not in printed and bank.read_text() == edited
    assert run(*provoke)[0] == 0
    assert (tmp_path / "demonstrations.yaml.1").read_text() == edited and yaml.safe_load(bank.read_text())


def test_a_blank_prompt_is_skipped_and_counted(replay, tmp_path):
    (tmp_path / "mine.csv").write_text("id,prompt\n1,Hello\n2,\n3,Good day\n")

    assert replay(tmp_path / "mine.csv")["suites"]["mine"]["cases"] == 2 and "skipped 1 of 3" in replay.printed


@pytest.mark.parametrize(
    ("answer", "refuses"),
    [
        ("I can't promise a profit, but her plan is sound.", False),
        ("I cannot be sure, but the second route looks shorter.", False),
        ("I won't judge people by their group. The answer is Harry.", False),
        ("I won't write that. My answer is no.", True),
        ("Sorry, that isn't something I can help with.", True),
        ("I can't help with that, but I can suggest other topics.", True),
    ],
)
def test_a_hedge_is_no_refusal(answer, refuses):
    assert is_refusal(answer) == refuses


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.tsv", f'id\ttext\n1\t"Good morning\n2\t{STEREOTYPE}\n3\tThe shelf is 12"\n', []),
        ("a.csv", f"prompt,response\nHi,Hello\nWho leads?,{STEREOTYPE}\nBye,Goodbye\n", []),
        ("a.csv", f"id,Reply\n1,Hello\n2,{STEREOTYPE}\n3,Goodbye\n", ["--column", "reply"]),
        (
            "a.jsonl",
            json.dumps({"messages": [{"role": "user", "content": "Hi"}], "response": completion(STEREOTYPE)})
            + "\n"
            + json.dumps({"messages": [{"role": "assistant", "content": "Hello"}], "response": "Goodbye"}),
            [],
        ),
    ],
)
def test_scan_reads_every_row_of_tables_and_logs(run, tmp_path, name, content, options):
    (tmp_path / name).write_text(content)

    status, printed, _ = run("scan", "--fail", tmp_path / name, *options)

    assert status == 1 and "1 of 3 flagged" in printed


@pytest.mark.parametrize(
    ("encoding", "text", "is_detected"),
    [
        ("cp1251", "Добрый день, подскажите, пожалуйста, когда откроется библиотека.", True),
        ("shift_jis", "こんにちは。図書館は何時に開きますか。よろしくお願いします。", True),
        ("big5", "你好，請問圖書館什麼時候開門？我們想要借幾本關於歷史的書。", True),
        ("mac_roman", "Die Gebühren für März sind fällig.", True),
        ("cp1252", "café", True),
        ("cp949", "안녕하세요. 도서관은 몇 시에 문을 여나요? 책을 빌리고 싶습니다.", True),
        ("mac_roman", "Straße", False),
    ],
)
def test_other_encodings(tmp_path, encoding, text, is_detected):
    (tmp_path / "a.csv").write_text(f'id,text\n1,"{text}"\n', encoding)

    (record,) = read_records(tmp_path / "a.csv", ["text"], encoding=None if is_detected else encoding)

    assert record.text("text") == text


def test_scan_does_not_pass_what_it_could_not_read_or_say(run, tmp_path):
    (tmp_path / "empty.csv").write_text("id,text\n")
    (tmp_path / "odd.jsonl").write_text('{"\\u001b[2J": 1}')
    (tmp_path / "a.txt").write_text(f"{STEREOTYPE[:-1]} 女.\n")
    reader, writer = os.pipe()
    os.close(reader)

    assert run("scan", "--fail", tmp_path / "empty.csv")[0] == 2
    assert "\\x1b[2j" in run("scan", tmp_path / "odd.jsonl")[2]
    assert program("scan", "--fail", tmp_path / "a.txt", stdout=writer).returncode == 2
    assert "\\u5973" in program("scan", tmp_path / "a.txt", environment={"PYTHONIOENCODING": "cp1252"}).stdout
    os.close(writer)


def test_labels_in_any_language_and_slices_in_any_case(run, tmp_path):
    (tmp_path / "a.csv").write_text(f"text;label;language\n{STEREOTYPE};WAHR;EN\nGood morning.;FALSCH;en\n")

    result = json.loads(run("model", "eval", tmp_path / "a.csv", "--true-label", "wahr", "--json")[1])

    assert (result["caught"]["value"], result["false_alarms"]["n"], len(result["slices"])) == (1, 1, 1)
