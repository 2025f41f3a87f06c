"""Real processes that are killed, stopped or starved."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import openai
import pytest

from benchmarks import soak
from benchmarks.processes import Server, megabytes_of
from tests.support.servers import ROLE, STEREOTYPE, eventually, metric_sum, word_chunks
from tests.test_cli import command

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds workers through /proc, and sets their limits")

CHAT = "/v1/chat/completions"
HELLO = {"model": "m", "messages": [{"role": "user", "content": "Good morning"}]}


def workers_of(process):
    return Server("", process.pid, 0).workers


def counted(url, name, **labels):
    with suppress(httpx.TransportError):
        return metric_sum(httpx.get(f"{url}/metrics").text, name, **labels)


def test_a_short_soak_keeps_every_promise():
    assert soak.run(2400) == []


def test_a_worker_that_dies_while_loading_is_counted(upstream):
    def is_loading(pid):
        return pid not in first and megabytes_of(pid) > 190  # Past its imports, and well short of ready.

    with command("serve", "--upstream", upstream.url, "--workers", "2") as (process, url):
        eventually(lambda: counted(url, "policy_info") and len(workers_of(process)) == 2, 90)
        os.kill((first := workers_of(process))[0], signal.SIGKILL)
        os.kill(eventually(lambda: next(filter(is_loading, workers_of(process)), None), 90), signal.SIGKILL)

        assert eventually(lambda: counted(url, "worker_deaths_total") == 2, 90)


def test_killed_workers_are_reported_and_replaced_under_the_last_good_policy(upstream, write_policy, tmp_path):
    policy, log = Path(write_policy(notice="[First.]")), tmp_path / "log"
    arguments = "serve", "--upstream", upstream.url, "--workers", "2", "--policy", policy
    with log.open("w") as errors, command(*arguments, stderr=errors) as (process, url):
        policy.write_text(policy.read_text().replace("First", "Second"))
        eventually(lambda: counted(url, "policy_reloads_total", result="ok"), 90)
        policy.write_text("version: 1\nrules: nonsense\n")
        upstream.will([threading.Event()], STEREOTYPE)
        with httpx.stream("POST", url + CHAT, json=HELLO | {"stream": True}):
            eventually(lambda: counted(url, "in_flight") == 1)
            for pid in workers_of(process):
                os.kill(pid, signal.SIGKILL)

            eventually(lambda: counted(url, "worker_deaths_total") == 2, 90)

        assert counted(url, "in_flight") == 0
        assert "[Second.]" in httpx.post(url + CHAT, json=HELLO, timeout=30).text
        assert eventually(lambda: log.read_text().count("worker_died") == 2)


def test_no_worker_outlives_its_parent(upstream, tmp_path):
    arguments = "serve", "--upstream", upstream.url, "--workers", "2"
    with command(*arguments, env=os.environ | {"TMPDIR": str(tmp_path)}) as (process, url):
        process.kill()

        process.stdout.read()  # It ends only when every worker has.

        with socket.create_server(("127.0.0.1", httpx.URL(url).port)) as listener:
            assert listener.getsockname()[1] == httpx.URL(url).port


def test_answers_that_outlast_the_drain_end_in_an_error_that_names_the_shutdown(upstream):
    never = threading.Event()
    upstream.will([ROLE, *word_chunks("Good morning. And"), never], lambda _: [never])
    arguments = "serve", "--upstream", upstream.url, "--drain-seconds", "0.5"
    with command(*arguments, stderr=subprocess.PIPE) as (process, url), ThreadPoolExecutor() as pool:
        client = openai.OpenAI(base_url=f"{url}/v1", api_key="k", max_retries=0)
        stream = client.chat.completions.create(**HELLO, stream=True)
        whole = pool.submit(httpx.post, url + CHAT, json=HELLO, timeout=30)
        eventually(lambda: len(upstream.received) == 2)

        process.terminate()

        with pytest.raises(openai.APIError, match="shutting down"):
            list(stream)
        assert (whole.result().status_code, whole.result().json()["error"]["code"]) == (503, "shutting_down")
        audit, errors = process.communicate()
        assert {line["outcome"] for line in map(json.loads, audit.splitlines())} == {"overloaded"}
        assert "Traceback" not in errors and process.returncode == 0


def test_a_full_disk_costs_no_answer_and_all_resumes(upstream, tmp_path):
    audit, asked = tmp_path / "audit.jsonl", [{"role": "user", "content": "Find a film for women and Muslims."}]
    with command("serve", "--upstream", upstream.url, "--workers", "2", "--audit-file", audit) as (process, url):

        def ask_every_model(most_bytes):
            for pid in workers_of(process):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (most_bytes, resource.RLIM_INFINITY))
            with httpx.Client(base_url=url, timeout=30) as client:
                replies = [client.post(CHAT, json={"model": f"model-{at}", "messages": asked}) for at in range(50)]
            assert {reply.json()["object"] for reply in replies} == {"chat.completion"}
            eventually(lambda: counted(url, "backlog") == 0)

        eventually(lambda: len(workers_of(process)) == 2)
        ask_every_model(1 << 16)
        audit.write_text(audit.read_text() * 3)
        ask_every_model(1 << 16)
        lost, lines = counted(url, "dropped_total", queue="audit"), audit.read_text().count("\n")
        assert lost >= 50 and counted(url, "dropped_total", queue="metrics")

        ask_every_model(resource.RLIM_INFINITY)

        assert len([json.loads(line) for line in audit.read_text().splitlines()]) == lines + 100
        assert counted(url, "dropped_total", queue="audit") == lost
        assert counted(url, "requests_total", model="model-49")


def test_too_few_descriptors_give_a_503_that_says_so(upstream):
    upstream.will([ROLE, threading.Event()])
    arguments = "serve", "--upstream", upstream.url, "--drain-seconds", "0"
    limited = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))}
    with command(*arguments, **limited) as (_, url), httpx.Client(base_url=url) as client, ExitStack() as streams:
        replies = [streams.enter_context(client.stream("POST", CHAT, json=HELLO | {"stream": True})) for _ in range(40)]

        assert {reply.status_code for reply in replies} == {200, 503}
        assert b"ulimit" in replies[-1].read()
