import gzip
import json
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest
import yaml

from evenhand import InputError
from evenhand.detectors.calibration import fires, thresholds_for
from evenhand.proxy.records import read_records
from evenhand.proxy.settings import resolve_settings
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, eventually, free_port, metric_sum

TEXTS = ["Café, crème et thé pour les élèves", "two\nlines"]
TABLE = 'id,text\n1,"Café, crème et thé pour les élèves"\n2,"two\nlines"\n'
LINES = "".join(json.dumps({"text": text}) + "\n" for text in TEXTS)


@contextmanager
def command(*arguments):
    port = free_port()
    program = [sys.executable, "-m", "evenhand", *arguments, "--port", str(port)]
    with subprocess.Popen(program, stdout=subprocess.PIPE, text=True) as process:

        def is_ready():
            with suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/readyz").is_success

        try:
            eventually(is_ready, 90)
            yield process, f"http://127.0.0.1:{port}"
        finally:
            process.send_signal(signal.SIGTERM)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", TABLE.encode()),
        ("a.CSV", TABLE.replace("id,text", "ID, Text ").encode("utf-8-sig")),
        ("a.csv", TABLE.encode("utf-16")),
        ("a.csv", TABLE.encode("cp1252")),
        ("a.csv", ("Export\n\n" + TABLE.replace(',"', ';"').replace(",text", ";text") + ";\n").encode()),
        ("a.csv.gz", gzip.compress(TABLE.encode())),
        ("piped", TABLE.encode()),
        ("a.jsonl", LINES.replace("\n", "\r\n\r\n").encode("utf-8-sig")),
        ("a.json", json.dumps([{"text": text} for text in TEXTS], indent=2).encode()),
        ("piped", LINES.encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)

    assert [record.text("text") for record in read_records(tmp_path / name, ["text"])] == TEXTS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n\n{"body": "b"}\n', "line 3: no field `text`; it has body"),
        ("a.csv", "id,body\n1,a\n", "line 1: no column is named `text`"),
        ("a.csv", "id,text\n1,a\n2,b,c\n", "line 3: 3 cells under 2 columns"),
        ("a.csv", 'id,text\n1,"a\n2,b\n', "line 2: not valid CSV"),
    ],
)
def test_a_bad_file_names_its_line_and_cause(run, tmp_path, name, content, message):
    (tmp_path / name).write_text(content)

    status, out, errors = run("scan", "--json", tmp_path / name)

    assert (status, out) == (2, "") and message in errors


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
    traffic.write_text("\n".join(["Older people are often set in their ways.", *[FAIR] * 20]))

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
