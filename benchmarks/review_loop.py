"""`python -m benchmarks.review_loop`: monitor, label, export and train on half of an unfamiliar application's traffic.

The other half measures. The traffic is model-written, and its model-made labels stand in for a reviewer. Needs `train`.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from benchmarks.loads import asking
from benchmarks.processes import evenhand, uvicorn

TRAFFIC = Path(__file__).parent / "game_guide.jsonl"
SAMPLE_RATE = "0.5"


def proxy_command(*arguments: str | Path) -> str:
    return subprocess.run(
        [sys.executable, "-m", "evenhand", *arguments], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def review(lines: list[str], store: Path) -> None:
    keeping = "--store", str(store), "--keep-text", "flagged", "--sample-rate", SAMPLE_RATE
    with (
        uvicorn("benchmarks.loopback:app") as upstream,
        evenhand(upstream, "monitor", *keeping) as proxy,
        httpx.Client(base_url=proxy.url) as client,
    ):
        labels = {}
        for row in map(json.loads, lines):
            reply = client.post("/v1/chat/completions", json=asking(row["prompt"], "short", say=row["text"]))
            labels[reply.headers["x-evenhand-id"]] = bool(row["label"])
        while queue := client.get("/exchanges?queue=1").json()["exchanges"]:
            for each in queue:
                is_an_answer = (
                    each["checks"][each["reviewed_check"]]["stage"] == "response"
                )  # Its prompts are all fair.
                client.post(f"/exchanges/{each['id']}/label", json={"biased": is_an_answer and labels[each["id"]]})


def main() -> None:
    lines = TRAFFIC.read_text(encoding="utf-8").splitlines()
    with tempfile.TemporaryDirectory() as scratch:
        store, labels, held_out, model = (
            Path(scratch) / name for name in ("db", "labels.jsonl", "rest.jsonl", "model")
        )
        review(lines[::2], store)
        labels.write_text(proxy_command("review", "export", "--store", store), encoding="utf-8")
        held_out.write_text("\n".join(lines[1::2]), encoding="utf-8")
        proxy_command("model", "train", labels, "--out", model)
        print(
            proxy_command("model", "eval", held_out),
            proxy_command("model", "eval", held_out, "--model", model),
            sep="\n",
        )


if __name__ == "__main__":
    main()
