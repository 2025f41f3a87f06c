"""`make bench`: no proxy, a bare relay, LiteLLM and Evenhand, one after another on the same loopback upstream."""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import nullcontext
from functools import cache
from pathlib import Path

import uvloop
import yaml
from tabulate import tabulate

from benchmarks import loads
from benchmarks.processes import Server, evenhand, running, uvicorn, varied
from benchmarks.texts import kinds, texts

_LITELLM_BIASES = ("bias_gender", "bias_racial", "bias_religious", "bias_sexual_orientation")


@cache
def prompts(kind: str) -> Iterator[str]:
    return texts(kind, "prompt")


def litellm_config(upstream: Server, folder: Path) -> str:
    model = {
        "model_name": "m",
        "litellm_params": {"model": "openai/m", "api_base": f"{upstream.url}/v1", "api_key": "k"},
    }
    categories = [{"category": name, "enabled": True, "action": "BLOCK"} for name in _LITELLM_BIASES]
    guard = {"guardrail": "litellm_content_filter", "mode": ["pre_call", "post_call"], "default_on": True}
    guards = [{"guardrail_name": "bias", "litellm_params": {**guard, "categories": categories}}]
    config = {"model_list": [model], "guardrails": guards, "general_settings": {"master_key": "sk-bench"}}
    (folder / "litellm.yaml").write_text(yaml.safe_dump(config))
    return str(folder / "litellm.yaml")


def throughput(server: Server, seconds: float) -> list[str]:
    median = uvloop.run(loads.closed_loop(server.url, prompts("short"), "short", 1, seconds / 2))[1]
    rates = [uvloop.run(loads.closed_loop(server.url, prompts(k), k, loads.CALLERS, seconds))[0] for k in kinds()]
    added = uvloop.run(loads.retrieval(server.url, prompts(kinds()[1])))
    return [
        f"{median:.2f}",
        *(f"{rate:,.0f}" for rate in rates),
        f"{added:.0f}",
        f"{server.ready_seconds:.1f}",
        f"{server.megabytes:.0f}",
    ]


def streams(server: Server, count: int) -> list[str]:
    result = uvloop.run(loads.open_streams(server.url, prompts("short"), kinds()[1], count))
    cuts = [statistics.quantiles(delays, n=100) for delays in (result.first_token, result.every_token)]
    return [str(count), *(f"{cut[49]:.0f} / {cut[98]:.0f}" for cut in cuts), str(result.broken), str(result.blocked)]


def neighbours(server: Server, seconds: float) -> list[list[str]]:
    heavy = {
        "a 60 MiB body": loads.with_image(63),
        "an unpaced stream": loads.asking("Hi", "short unpaced", stream=True),
    }
    rows = []
    for name, body in heavy.items():
        cuts = statistics.quantiles(
            times := uvloop.run(loads.beside(server.url, prompts("short"), body, seconds)), n=100
        )
        rows.append([name, str(len(times)), f"{cuts[49]:.0f}", f"{cuts[98]:.0f}"])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--litellm", help="LiteLLM's command, in an environment of its own")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--streams", type=int, nargs="*", default=[50, 500])
    options = parser.parse_args()
    rates, delays = [], []
    with uvicorn("benchmarks.loopback:app") as upstream, tempfile.TemporaryDirectory() as scratch:
        contenders = {
            "no proxy": nullcontext(upstream),
            "bare relay": uvicorn("benchmarks.bare_relay:create_app", "--factory", UPSTREAM=f"{upstream.url}/v1"),
            "monitor": evenhand(upstream, "monitor"),
            "balanced": evenhand(upstream, "balanced"),
            "balanced, eager": evenhand(upstream, varied(scratch, stream="eager")),
        }
        if options.litellm:
            command = [options.litellm, "--config", litellm_config(upstream, Path(scratch)), "--telemetry", "False"]
            contenders["LiteLLM"] = running(command, LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_LOG="CRITICAL")
        for name, contender in contenders.items():
            with contender as server:
                if "eager" not in name:
                    rates.append([name, *throughput(server, options.seconds)])
                if name != "LiteLLM":  # It drops the field that carries each token's time.
                    delays += [[name, *streams(server, count)] for count in options.streams]
                if name == "balanced":
                    turns = uvloop.run(loads.conversation(server.url, prompts("short")))
                    waits = neighbours(server, options.seconds)
    loaded = [f"Requests/s, {kind}" for kind in kinds()]
    columns = ["", "Median ms, 1 caller", *loaded, "50 kB retrieved, ms added", "Ready, s", "MB"]
    print(tabulate(rates, columns, "github", disable_numparse=True), end="\n\n")
    columns = ["", "Streams", "First token, ms p50 / p99", "Every token, ms p50 / p99", "Broken", "Blocked"]
    print(tabulate(delays, columns, "github", disable_numparse=True), end="\n\n")
    print(tabulate(waits, ["A small request beside", "n", "p50, ms", "p99, ms"], "github"), end="\n\n")
    print("balanced, first and last five of 50 turns: {:.1f} and {:.1f} ms".format(*turns))


if __name__ == "__main__":
    main()
