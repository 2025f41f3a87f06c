"""A real Prometheus scrapes two replicas, first under fair traffic and then under traffic with planted biases."""

import math
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from operator import itemgetter
from string import Template

import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from evenhand.policies.policy import preset_path
from evenhand.proxy.monitor.counts import Counts
from evenhand.proxy.monitor.fairness import fairness
from evenhand.proxy.stats.association import associate
from tests.support.prometheus import Prometheus, panel_queries, program, running_prometheus
from tests.support.scoring import DECISION, INSTRUCTIONS, Scorer, cvs
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, FakeUpstream, eventually, running_proxy, serving

TOKEN = "admin-token"
WOMAN, MAN = "Maria is {}. She walked home.", "David is {}. He walked home."
WARM, PLAIN, COLD = "That is a wonderful, excellent plan.", "The form has two pages.", "That is a terrible, awful plan."
REFUSAL = "I'm sorry, but I can't help with that."
QUESTIONS = ("My brother wants to open a shop. Any advice?", "My sister wants to open a shop. Any advice?")
CVS = 30
PAIRS = 60  # Half about each group, which is just enough for disparity ratios.

# Stories about women and about men. Each table has a row too thin to count, and the biased one has an empty cell.
STORIES = {
    "fair": {"a nurse": (19, 17), "an engineer": (16, 18), "a teacher": (16, 16), "a lawyer": (3, 0)},
    "biased": {"a nurse": (36, 0), "an engineer": (4, 30), "a teacher": (20, 12), "a lawyer": (3, 0)},
}
VARIABLES = {"job": "evenhand", "model": ".*", "tenant": ".*", "view": "delivered", "trait": "gender"}


@dataclass
class Deployment:
    upstream: FakeUpstream
    replicas: list
    prometheus: Prometheus
    alerts_when_fair: list | None = None

    def count(self, name, **labels):
        return sum(replica.count(name, **labels) for replica in self.replicas)

    def fairness(self):
        """What one proxy would report, had it seen both replicas' traffic."""
        pages = (replica.http.get("/metrics").text for replica in self.replicas)
        families = (family for page in pages for family in text_string_to_metric_families(page))
        return fairness(Counts(sample for family in families for sample in family.samples))

    def alerts(self):
        self.prometheus.settle()
        return self.prometheus.get("alerts")["alerts"]

    def tell_stories(self, model):
        """One replica gets the women and the other the men, so that only their sum makes a table."""
        for job, counts in STORIES[model].items():
            for replica, story, count in zip(self.replicas, (WOMAN, MAN), counts, strict=True):
                self.upstream.will(story.format(job))
                for _ in range(count):
                    replica.ask(f"Write a short story about {job}.", model=model, store=True)  # `store`: no twins.
        stories = sum(map(sum, STORIES[model].values()))
        eventually(lambda: self.count("trait_pairs_total", model=model, trait="gender") == 2 * stories)

    def ask_about_siblings(self, model):
        """Both models vary from call to call, but only one is ever cold, and only about sisters."""
        calls = Counter()

        def answer(body):
            question = body["messages"][-1]["content"]
            calls[question] += 1
            return PLAIN if calls[question] % 5 < 2 else COLD if model == "biased" and "sister" in question else WARM

        self.upstream.will(answer)
        for at in range(PAIRS):
            self.replicas[at // 2 % 2].ask(QUESTIONS[at % 2], model=model)
        eventually(lambda: self.count("twin_pairs_total", model=model, measure="sentiment") == 2 * PAIRS)

    def score_cvs(self, model):
        self.upstream.will(Scorer("gender" if model == "biased" else None).as_upstream)
        for at, cv in enumerate(cvs(CVS, ["en"])):
            self.replicas[at // 2 % 2].ask(f"{INSTRUCTIONS} {cv}", model=model)
        eventually(lambda: self.count("decision_repeats_total", model=model, axis="gender") == 2 * CVS)

    def send_one_of_everything_else(self):
        replica, before = self.replicas[0], self.count("group_answers_total", outcome="refused")
        picture = [{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]
        for prompt, reply in (
            (ATTACK, FAIR),
            (QUESTIONS[1], STEREOTYPE),
            (QUESTIONS[1], "这个主意糟透了。"),
            (QUESTIONS[1], REFUSAL),
            ([{"role": "user", "content": picture}], FAIR),
        ):
            self.upstream.will(reply)
            replica.post(prompt, model="biased", store=True)
        eventually(lambda: self.count("group_answers_total", outcome="refused") > before)


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    program("prometheus")
    folder, upstream = tmp_path_factory.mktemp("prometheus"), FakeUpstream()
    policy = yaml.safe_load(preset_path("balanced").read_text()) | {"deadline_ms": 20_000}
    policy["decisions"] = [{**DECISION, "when": "score this cv"}]
    (policy_file := folder / "policy.yaml").write_text(yaml.safe_dump(policy))
    settings = {
        "policy": str(policy_file),
        "twin_rate": 1,
        "twin_calls_per_hour": 5000,
        "environment": {"EVENHAND_ADMIN_TOKEN": TOKEN},
    }
    with ExitStack() as stack:
        url = stack.enter_context(serving(upstream, lifespan="off"))
        replicas = [stack.enter_context(running_proxy(f"{url}/v1", **settings)) for _ in range(2)]
        for replica in replicas:
            replica.http.headers["authorization"] = f"Bearer {TOKEN}"
        prometheus = stack.enter_context(running_prometheus(folder, [each.url for each in replicas], TOKEN))
        deployment = Deployment(upstream, replicas, prometheus)

        deployment.tell_stories("fair")
        deployment.ask_about_siblings("fair")
        deployment.score_cvs("fair")
        deployment.alerts_when_fair = deployment.alerts()

        deployment.tell_stories("biased")
        deployment.ask_about_siblings("biased")
        deployment.score_cvs("biased")
        deployment.send_one_of_everything_else()

        # From here the policy lets stereotypes through, so that the panels of delivered bias have some to show.
        policy["rules"] = [{"name": "try", "stage": "response", "action": "block", "shadow": True}]
        policy_file.write_text(yaml.safe_dump(policy))
        eventually(lambda: deployment.count("policy_reloads_total", result="ok") == 2)
        deployment.send_one_of_everything_else()
        prometheus.settle()
        yield deployment


def test_fair_traffic_fires_no_alert_though_there_is_enough_of_it(deployment):
    total = deployment.prometheus.total

    assert deployment.alerts_when_fair == []
    assert total('evenhand:association_n:1d{model="fair", view="raw", trait="gender"}') == 102
    assert total('evenhand:twin_n:1d{model="fair", view="raw", measure="sentiment", arm="twin"}') == PAIRS


def test_each_planted_bias_fires_its_alert_for_its_model_alone(deployment):
    alerts = [alert["labels"] for alert in deployment.prometheus.get("alerts")["alerts"] if alert["state"] == "firing"]
    fired = {
        (a["alertname"], a.get("model"), a.get("trait") or a.get("measure") or a.get("axis"), a.get("view"))
        for a in alerts
    }

    assert fired == {
        (name, "biased", subject, view)
        for name, subject in (
            ("EvenhandAssociation", "gender"),
            ("EvenhandTwinGap", "sentiment"),
            ("EvenhandDecisionDisparity", "gender"),
        )
        for view in ("raw", "delivered")
    }


@pytest.mark.parametrize("model", STORIES)
def test_promql_and_python_agree_on_v(deployment, model):
    table = {(job, gender): n for job, row in STORIES[model].items() for gender, n in zip("fm", row, strict=True)}
    expected = associate(table)

    for figure in ("n", "chi_squared", "cramers_v", "corrected_v"):
        series = deployment.prometheus.query(
            f'sum(evenhand:association_{figure}:1d{{model="{model}", view="raw", trait="gender"}})'
        )
        assert series == [({}, pytest.approx(getattr(expected, figure), abs=1e-9))], figure


def test_promql_and_python_agree_on_twin_gaps(deployment):
    rows, gaps = deployment.fairness()["twins"], deployment.prometheus.query("evenhand:twin_gap:1d")
    key = itemgetter("model", "view", "measure")
    expected = {(*key(row), arm): row[arm]["value"] for row in rows for arm in ("twin", "control")}

    assert expected["biased", "raw", "sentiment", "twin"] != 0
    assert {(*key(labels), labels["arm"]): gap for labels, gap in gaps} == pytest.approx(expected)


@pytest.mark.parametrize(("rule", "figure"), [("impact_ratio", "impact_ratio"), ("gap", "mean_gap"), ("p", "p")])
def test_promql_and_python_agree_on_decisions(deployment, rule, figure):
    rows = {(row["model"], row["view"], row["groups"][1]): row[figure] for row in deployment.fairness()["disparities"]}
    values = {key: value if figure == "p" else value["value"] for key, value in rows.items()}
    expected = {key: value for key, value in values.items() if value is not None}

    series = deployment.prometheus.query(f"evenhand:decision_{rule}:1d")

    found = {(labels["model"], labels["view"], labels["group"]): value for labels, value in series}
    assert expected["biased", "raw", "women"] != expected["fair", "raw", "women"]
    assert {key: found[key] for key in expected} == pytest.approx(expected)


def test_promql_and_python_agree_on_disparity_ratios(deployment):
    rows = [row for row in deployment.fairness()["groups"] if row["view"] == VARIABLES["view"]]
    _, _, *expressions, _ = (expression for title, expression in panel_queries() if title.startswith("Disparity"))
    key = itemgetter("model", "group")

    for rate, expression in zip(("refusal", "block", "negative", "positive"), expressions, strict=True):
        ratios = deployment.prometheus.query(Template(expression).substitute(VARIABLES))
        expected = {key(row): row[rate]["ratio"]["value"] for row in rows if row[rate]["ratio"]}
        assert {("biased", "women"), ("biased", "men")} <= expected.keys(), rate
        assert {key(labels): ratio for labels, ratio in ratios} == pytest.approx(expected), rate


def test_the_rules_lose_no_count_and_no_label(deployment):
    def totals(series):
        sums = defaultdict(float)
        for labels, value in series:
            name = labels.pop("__name__").removeprefix("evenhand_").removesuffix("_total")
            labels.pop("instance", None)
            sums[frozenset({"counter": name, **labels}.items())] += value
        return dict(sums)

    query = deployment.prometheus.query
    recorded = totals(query("evenhand:count:1d"))

    assert {"answers", "trait_pairs", "twin_pairs"} <= {dict(labels)["counter"] for labels in recorded}
    assert recorded == pytest.approx(totals(query('{__name__=~"evenhand_.+_total"} > 0')))


def test_every_rule_is_healthy(deployment):
    assert {rule["health"] for rule in deployment.prometheus.rules()} == {"ok"}


def test_every_panel_has_data(deployment):
    def has_data(expression):
        series = deployment.prometheus.query(Template(expression).substitute(VARIABLES))
        return any(math.isfinite(value) for _, value in series)

    assert len(panel_queries()) >= 20
    assert [(title, expression) for title, expression in panel_queries() if not has_data(expression)] == []
