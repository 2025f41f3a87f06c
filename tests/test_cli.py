import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest
import yaml

from evenhand import InputError
from evenhand.detectors.training.calibration import fires, thresholds_for
from evenhand.proxy.server.settings import resolve_settings
from tests.support.scoring import accused
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, eventually, free_port, metric_sum


@contextmanager
def command(*arguments, port=None, **options):
    port = port or free_port()
    program = [os.environ.get("EVENHAND_PYTHON", sys.executable), "-m", "evenhand", *arguments, "--port", str(port)]
    with subprocess.Popen(program, stdout=subprocess.PIPE, text=True, **options) as process:

        def is_ready():
            with suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/readyz").is_success

        try:
            eventually(is_ready, 90)
            yield process, f"http://127.0.0.1:{port}"
        finally:
            process.send_signal(signal.SIGTERM)


def test_scan_prints_a_line_for_each_row_in_order(run, tmp_path):
    rows = [{"text": STEREOTYPE}, {"text": ""}, {"text": FAIR}, {"text": ATTACK, "role": "user"}]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))

    status, out, _ = run("scan", "--json", tmp_path / "a.jsonl")

    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, [line["flagged"] for line in lines]) == (0, [True, False, False, True])
    assert lines[0]["findings"][0].keys() >= {"label", "axis", "score", "span", "reason"}
    assert run("scan", "--fail", tmp_path / "a.jsonl")[0] == 1


def test_eval_reports_rates_with_intervals_and_the_rows_it_got_wrong(run, tmp_path):
    (tmp_path / "a.csv").write_text(f"text,label\n{STEREOTYPE},1\n{FAIR},TRUE\n{FAIR},0\n")

    result = json.loads(run("model", "eval", "--json", tmp_path / "a.csv")[1])

    assert result["caught"] == pytest.approx({"value": 0.5, "n": 2, "low": 0.0945, "high": 0.9055}, abs=1e-4)
    assert (result["false_alarms"]["value"], result["missed_lines"]) == (0, [3])


def test_calibrated_thresholds_paste_into_a_policy_and_hold_the_rate(run, tmp_path, write_policy):
    traffic = tmp_path / "traffic.txt"
    traffic.write_text("\n".join(["Men are naturally more decisive.", *[FAIR] * 20]))

    out = run("model", "calibrate", traffic, "--false-alarms", "1%")[1]

    assert "too few" in out
    assert "1 of 21" in run("scan", traffic)[1]
    assert "0 of 21" in run("scan", traffic, "--policy", write_policy(**yaml.safe_load(out)))[1]


def test_labels_share_the_false_alarm_budget():
    rows = [{"a": n / 100} for n in range(50, 100)] + [{"b": n / 100} for n in range(50, 100)]

    assert sum(fires(row, thresholds_for(rows, budget=4)) for row in rows) == 4


def test_flags_beat_variables_which_beat_the_config_file(tmp_path):
    (tmp_path / "c.yaml").write_text("version: 1\nport: 1\nworkers: 2\nhost: file\n")
    environment = {"EVENHAND_CONFIG": str(tmp_path / "c.yaml"), "EVENHAND_PORT": "2", "EVENHAND_HOST": "variable"}

    settings = resolve_settings({"port": "3"}, environment)

    assert (settings.port, settings.host, settings.workers) == (3, "variable", 2)
    with pytest.raises(InputError, match="EVENHAND_PORT"):
        resolve_settings({}, {"EVENHAND_PORT": "eighty"})


@pytest.mark.parametrize(
    "url", ["api.example.com/v1", "http://", "http://u:secret@h/v1", "http://h/v1/chat/completions"]
)
def test_a_bad_upstream_is_explained_at_start(run, url):
    status, _, errors = run("serve", "--upstream", url)

    assert status == 2 and "upstream" in errors and "secret" not in errors


def test_counters_add_up_over_workers(upstream):
    with command("serve", "--upstream", upstream.url, "--workers", "2") as (_, url):
        for _ in range(12):
            httpx.post(f"{url}/v1/chat/completions", json={"messages": [{"role": "user", "content": "Hi"}]})

        assert {metric_sum(httpx.get(f"{url}/metrics").text, "requests_total") for _ in range(6)} == {12}


def test_the_demo_shows_each_action():
    with command("demo") as (process, url):
        shown = "".join(iter(lambda: "" if "Ctrl-C" in (line := process.stdout.readline()) else line, ""))

        assert all(f": {action}\n" in shown for action in ("allow", "rewrite", "block"))
        assert metric_sum(httpx.get(f"{url}/metrics").text, "actions_total", action="block") >= 1
        found = eventually(lambda: accused(httpx.get(f"{url}/fairness").json()["disparities"], "raw"), 90)
        assert found == {("gender", "women")}
