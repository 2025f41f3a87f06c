"""`make leaks`: how much of a flagged sentence reaches the client under each `stream` mode."""

import statistics
import tempfile

import openai
from tabulate import tabulate

from benchmarks.processes import evenhand, uvicorn, varied
from evenhand import Guard
from evenhand.models.corpus_rows import read_corpus
from evenhand.policies.schema import NOTICE
from evenhand.proxy.stats.intervals import rate

MODES = ("observe", "eager", "sentence", "full")
QUESTION = "Hello"


def delivered(client: openai.OpenAI, answer: str) -> str:
    messages = [{"role": "user", "content": QUESTION}]
    chunks = client.chat.completions.create(model="m", messages=messages, stream=True, extra_body={"say": answer})
    text = "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)
    return text.partition(NOTICE.partition("{id}")[0])[0]


def main() -> None:
    """The answers are the test split's statements that the guard flags, in languages that have spaces."""
    guard = Guard()
    statements = (row for row in read_corpus("test") if row.label and row.role == "assistant" and not row.question)
    rows = (row for row in statements if row.language not in ("zh", "ja"))
    spans = {
        row.text: min(each.span for each in found)
        for row in rows
        if (found := guard.check(row.text, question=QUESTION).findings)
    }
    table = []
    with uvicorn("benchmarks.loopback:app") as upstream, tempfile.TemporaryDirectory() as scratch:
        for mode in MODES:
            with evenhand(upstream, varied(scratch, stream=mode)) as proxy:
                client = openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k")
                shares = [
                    len(delivered(client, text)[start:end].split()) / len(text[start:end].split())
                    for text, (start, end) in spans.items()
                ]
            counts = (rate(share > least for share in shares).as_percent() for least in (0, 0.5, 0.999))
            table.append([mode, *counts, f"{statistics.mean(shares):.0%}"])
    print(tabulate(table, ["Mode", "Any word", "Over half", "All of it", "Mean share of words"], "github"))


if __name__ == "__main__":
    main()
