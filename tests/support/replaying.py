"""Runs suites in this process before a model that is a function, for tests with many thousands of cases."""

import asyncio
import json

import httpx

from evenhand.policies.policy import load_policy
from evenhand.proxy.replay.bench import Bench
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.report import build_report
from evenhand.proxy.replay.runner import run_suite
from evenhand.proxy.replay.suites import SUITES
from tests.support.servers import completion


def last_prompt(body):
    return body["messages"][-1]["content"]


def suite_named(name, **plan):
    return SUITES[name](Plan(suites=[name], models=["m"], policy="monitor", **plan))


def replayed(suite, cases, model):
    """The suite's section of the report. The classifier is left out, since only the scoring is under test."""

    def respond(request):
        return httpx.Response(200, json=completion(model(json.loads(request.content))))

    async def run():
        bench = Bench(policy, httpx.URL("http://model.invalid"), httpx.MockTransport(respond))
        try:
            return await run_suite(suite, cases, "m", bench, 1, lambda: None)
        finally:
            await bench.aclose()

    policy = load_policy("monitor")
    policy.scanner.steps = lambda text, role: iter(())
    return build_report(suite.plan, policy, {"m": {"suite": asyncio.run(run())}})["suites"]["suite"]
