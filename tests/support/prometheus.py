"""The deployment's files, the programs that read them, and a real Prometheus on a loopback port."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import yaml

from tests.support.servers import eventually, free_port

ROOT = Path(__file__).parents[2]
CHART = ROOT / "deploy/helm/evenhand"
RULES = CHART / "files/rules.yaml"
DASHBOARD = CHART / "files/dashboard.json"


def program(name, source=".ci/tools installs it in .venv-tools/bin"):
    found = shutil.which(name) or shutil.which(name, path=ROOT / ".venv-tools/bin")
    return found or pytest.skip(f"needs {name}: {source}")


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def alert_names():
    groups = yaml.safe_load(RULES.read_text())["groups"]
    return [rule["alert"] for group in groups for rule in group["rules"] if "alert" in rule]


def panel_queries():
    panels = json.loads(DASHBOARD.read_text())["panels"]
    return [(panel["title"], target["expr"]) for panel in panels for target in panel.get("targets", ())]


class Prometheus:
    def __init__(self, http):
        self._http = http

    def get(self, path, **parameters):
        body = self._http.get(f"/api/v1/{path}", params=parameters).json()
        assert body["status"] == "success", (body, parameters)
        return body["data"]

    def query(self, expression):
        return [(each["metric"], float(each["value"][1])) for each in self.get("query", query=expression)["result"]]

    def total(self, expression):
        return sum(value for _, value in self.query(expression))

    def rules(self):
        return [rule for group in self.get("rules")["groups"] for rule in group["rules"]]

    def settle(self):
        """Wait for a scrape of every target, and then for every rule to have run on what it brought."""
        now = float(self.get("query", query="time()")["result"][0])
        eventually(lambda: self.query(f"min(timestamp(up)) > {now}"))
        for _ in range(3):
            self._next_evaluation()

    def _next_evaluation(self):
        def times():
            return [group["lastEvaluation"] for group in self.get("rules")["groups"]]

        before = times()
        eventually(lambda: all(old != new for old, new in zip(before, times(), strict=True)))

    def is_ready(self):
        try:
            return self._http.get("/-/ready").is_success
        except httpx.ConnectError:
            return False


@contextmanager
def running_prometheus(folder, urls, token):
    """The shipped configuration and rules, run every second, with alerts that fire at once."""
    rules = yaml.safe_load(RULES.read_text())
    for group in rules["groups"]:
        group["interval"] = "1s"
        for rule in group["rules"]:
            rule.pop("for", None)
    config = yaml.safe_load((ROOT / "deploy/prometheus/prometheus.yaml").read_text())
    config["global"]["scrape_interval"] = "1s"
    config["scrape_configs"][0]["static_configs"] = [{"targets": [url.removeprefix("http://") for url in urls]}]
    (folder / "rules.yaml").write_text(yaml.safe_dump(rules))
    (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
    (folder / "admin-token").write_text(token)

    address = f"127.0.0.1:{free_port()}"
    flags = ["--config.file=prometheus.yaml", "--storage.tsdb.path=data", f"--web.listen-address={address}"]
    with (
        subprocess.Popen([program("prometheus"), *flags, "--log.level=warn"], cwd=folder) as process,
        httpx.Client(base_url=f"http://{address}", timeout=30, trust_env=False) as http,
    ):
        try:
            prometheus = Prometheus(http)
            eventually(lambda: process.poll() is not None or prometheus.is_ready())
            assert process.poll() is None, "Prometheus did not start"
            yield prometheus
        finally:
            process.kill()
