"""The whole pipeline before a scripted reply, with no sockets, for tests of thousands of exchanges."""

import asyncio
import json
from contextlib import contextmanager
from itertools import pairwise

import httpx
from hypothesis import strategies as st

from evenhand.policies.policy import load_policy
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.judging.queue import Queue, detector_threads
from evenhand.proxy.wire.requests import Call
from evenhand.proxy.wire.upstream import Upstream, Upstreams

cuts = st.lists(st.integers(0, 2000), max_size=25)


def cut(whole, points):
    edges = [0, *sorted(point % (len(whole) + 1) for point in points), len(whole)]
    return [whole[start:end] for start, end in pairwise(edges)]


@contextmanager
def exchanging(policy):
    """Gives a function from a request and the upstream's reply to the status, the delivered bytes and the record."""
    judge = LiveJudge(load_policy(policy), Queue(threads := detector_threads(1), 1, patient=True))

    def exchange(route, asked, packets, label):
        def respond(_):
            async def content():
                for packet in packets:
                    yield packet

            return httpx.Response(200, headers={"content-type": label}, content=content())

        upstreams = Upstreams(Upstream(httpx.URL("http://upstream.invalid"), httpx.MockTransport(respond), 60))
        asking = Pipeline(judge, upstreams).ask(Call("POST", f"/v1/{route}", b"", []), json.dumps(asked).encode())
        status, delivered, transcript = asyncio.run(asking)
        return status, delivered, transcript.record

    yield exchange
    threads.shutdown()
