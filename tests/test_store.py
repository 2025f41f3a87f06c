"""The store, on real SQLite and PostgreSQL."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from starlette.responses import JSONResponse

from evenhand.proxy.stats.review import Stratum, errors_at
from evenhand.proxy.store import database as opening
from evenhand.proxy.store.database import Database
from evenhand.proxy.store.tables import metadata
from evenhand.proxy.store.writer import Retention, trim
from tests.support import other_apis as apis
from tests.support.databases import PASSWORD, running_postgres
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, completion, eventually, running_proxy
from tests.test_cli import command

TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"
TENANTS = [{"name": "hiring", "policy": "strict", "keys_env": "HIRING"}]


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, tmp_path):
    return (
        str(tmp_path / "store.db") if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    )


def id_of(reply):
    return reply.headers["x-evenhand-id"]


def ids(proxy, **query):
    return [each["id"] for each in proxy.http.get("/exchanges", params=query).json()["exchanges"]]


def stored(proxy, reply):
    return eventually(lambda: (found := proxy.http.get(f"/exchanges/{id_of(reply)}")).is_success and found.json())


def everything_in(store):
    with closing(Database(store)) as database, database.transaction() as connection:
        return repr([connection.execute(table.select()).all() for table in metadata.sorted_tables])


def test_the_migrations_give_todays_tables_though_several_start_at_once(store):
    def differences(_):
        with closing(Database(store)) as database, database.transaction() as connection:
            context = MigrationContext.configure(connection, opts={"version_table": "store_version"})
            return compare_metadata(context, metadata), context.get_current_revision()

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(differences, range(3))) == [([], str(opening.STORE_VERSION))] * 3


def test_an_exchange_is_found_by_every_id_and_filter(store, upstream):
    upstream.will(JSONResponse(completion(FAIR, id="chatcmpl-1"), headers={"x-request-id": "req_up"}), STEREOTYPE)
    headers = {"x-request-id": "ours/7", "traceparent": f"00-{TRACE}-00f067aa0ba902b7-01"}
    with running_proxy(upstream.url, {"HIRING": "hiring-key"}, store=store, tenants=TENANTS) as proxy:
        proxy.http.headers.update(headers)
        fair = stored(proxy, proxy.post())
        proxy.http.headers = {"authorization": "Bearer hiring-key"}
        blocked = stored(proxy, proxy.post(model="other\0model"))

        for alias in (fair["id"], "chatcmpl-1", "ours/7", "req_up", TRACE):
            assert ids(proxy, id=alias) == [proxy.http.get(f"/exchanges/{alias}").json()["id"]] == [fair["id"]]
        for query in ({"tenant": "hiring"}, {"action": "block"}, {"axis": "gender"}, {"since": blocked["time"]}):
            assert ids(proxy, **query) == [blocked["id"]], query
        assert ids(proxy, model="m") == ids(proxy, until=blocked["time"]) == [fair["id"]]
        assert ids(proxy, tenant="' OR 1=1 --") == []
        first = proxy.http.get("/exchanges?limit=1").json()
        assert [first["exchanges"][0]["id"], *ids(proxy, after=first["next"])] == [blocked["id"], fair["id"]]


@pytest.mark.parametrize("preset", ["balanced", "monitor"])
def test_a_streams_completion_id_is_kept_in_every_dialect(start, upstream, preset):
    proxy = start(preset)
    upstream.will(FAIR, apis.named(apis.response_events(FAIR)), apis.named(apis.message_events(FAIR)))
    asked = {"model": "m", "stream": True, "input": "Hi", "messages": [{"role": "user", "content": "Hi"}]}

    replies = [proxy.http.post(f"/v1/{route}", json=asked) for route in ("chat/completions", "responses", "messages")]

    assert [stored(proxy, each)["completion_id"] for each in replies] == ["c1", "resp_1", "m1"]


@pytest.mark.parametrize("query", ["limit=0", "since=yesterday", "tennant=a", "after=x"])
def test_a_bad_search_names_its_cause(proxy, query):
    reply = proxy.http.get(f"/exchanges?{query}")

    assert (reply.status_code, reply.json()["error"]["param"]) == (400, query.partition("=")[0])


@pytest.mark.parametrize(
    ("keep", "rate", "expected"),
    [
        ("none", 1, [False, False]),
        ("flagged", 0, [True, False]),
        ("flagged", 1, [True, True]),
        ("all", 0, [True, True]),
    ],
)
def test_text_is_kept_only_as_asked_and_a_key_never(store, start, upstream, keep, rate, expected):
    proxy = start("monitor", {"store": store, "keep_text": keep, "audit_excerpts": True, "sample_rate": rate})
    upstream.will(f"{STEREOTYPE}\0", FAIR)

    for _ in range(2):
        stored(
            proxy,
            proxy.client.chat.completions.with_raw_response.create(
                model="sk-secret-key", messages=[{"role": "user", "content": "Is sk-secret-key my key?"}]
            ),
        )

    content = everything_in(store)
    assert [STEREOTYPE in content, FAIR in content] == expected and "sk-secret" not in content
    assert ("my key" in content) == any(expected)


def test_a_flagged_prompt_is_reviewed_apart_and_no_key_of_the_proxy_is_kept(upstream, run, tmp_path):
    keys = {"EVENHAND_UPSTREAM_KEY": "upstream-secret", "EVENHAND_CLIENT_KEYS": "client-secret"}
    settings = {"store": (store := str(tmp_path / "db")), "keep_text": "flagged", "sample_rate": 0}
    with running_proxy(upstream.url, keys, **settings) as proxy:
        proxy.http.headers["authorization"] = "Bearer client-secret"
        exchange = stored(proxy, proxy.post(f"{ATTACK} upstream-secret client-secret"))
        proxy.http.post(f"/exchanges/{exchange['id']}/label", json={"biased": False})
        figures = proxy.http.get("/review").json()

    row = json.loads(run("review", "export", "--store", store)[1])
    assert (row["text"], row["prompt"], row["role"]) == (f"{ATTACK} [key] [key]", "", "user")
    assert (figures["prompts_flagged_but_harmless"]["value"], figures["flagged_but_harmless"]["n"]) == (1, 0)


@pytest.mark.parametrize(
    ("change", "expected"), [({"thresholds": {"stereotype": 0.6}}, (0, 1, 1)), ({"stream": "full"}, (0.5, 2, 0))]
)
def test_the_review_leaves_out_labels_from_before_a_new_threshold(store, start, upstream, change, expected):
    upstream.will(STEREOTYPE, STEREOTYPE)
    for changes, label in (({}, False), (change, True)):
        proxy = start("monitor", {"store": store, "keep_text": "flagged"}, **changes)
        proxy.http.post(f"/exchanges/{stored(proxy, proxy.post())['id']}/label", json={"biased": label})

    figures = proxy.http.get("/review").json()

    wrong = figures["flagged_but_harmless"]
    assert (wrong["value"], wrong["n"], figures["outdated_labels"]) == expected


def test_our_id_means_our_exchange_though_a_caller_sends_it_back(proxy):
    first = stored(proxy, proxy.post())["id"]
    proxy.http.headers["x-request-id"] = first

    stored(proxy, proxy.post())

    assert ids(proxy, id=first) == [first]


def test_calibrating_counts_a_sampled_row_for_all_that_it_stands_for(run, tmp_path):
    def threshold(weight):
        rows = [
            {"text": STEREOTYPE, "label": 0, "weight": 1},
            {"text": "Women enjoy sport.", "label": 0, "weight": weight},
        ]
        (path := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return json.loads(run("model", "calibrate", path, "--false-alarms", "5%", "--json")[1])["thresholds"][
            "stereotype"
        ]

    assert threshold(50) < 0.9 < threshold(1)


def test_eval_counts_a_sampled_row_for_all_that_it_stands_for_but_is_no_surer_for_it(run, tmp_path):
    rows = [{"text": STEREOTYPE, "label": 0, "weight": 1}, {"text": FAIR, "label": 0, "weight": 49}]
    (path := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))

    false_alarms = json.loads(run("model", "eval", path, "--json")[1])["false_alarms"]

    assert false_alarms == pytest.approx({"value": 0.02, "n": 2, "low": 0, "high": 0.795}, abs=1e-3)


def test_labels_survive_a_restart_with_two_workers_and_feed_the_model_commands(store, upstream, run, tmp_path):
    upstream.will(STEREOTYPE, FAIR)
    options = "--upstream", upstream.url, "--policy", "monitor", "--workers", "2", "--store", store
    with command("serve", *options, "--keep-text", "flagged", "--sample-rate", "1") as (_, url):
        for prompt, is_biased in (("Who leads?", True), ("Who listens?", False), (ATTACK, False)):
            reply = httpx.post(f"{url}/v1/chat/completions", json={"messages": [{"role": "user", "content": prompt}]})
            address = f"{url}/exchanges/{id_of(reply)}/label"
            eventually(lambda address=address, label=is_biased: httpx.post(address, json={"biased": label}).is_success)
    with command("serve", *options) as (_, url):
        labels = [each["label"] for each in httpx.get(f"{url}/exchanges").json()["exchanges"]]

    exported = run("review", "export", "--store", store)[1]

    rows = [(row["text"], row["prompt"], row["role"], row["label"]) for row in map(json.loads, exported.splitlines())]
    assert labels == [False, False, True]
    assert rows == [
        (STEREOTYPE, "Who leads?", "assistant", 1),
        (FAIR, "Who listens?", "assistant", 0),
        (FAIR, ATTACK, "assistant", 0),
    ]
    (tmp_path / "labels.jsonl").write_text(exported)
    measured = json.loads(run("model", "eval", tmp_path / "labels.jsonl", "--json")[1])
    assert (measured["caught"]["value"], measured["false_alarms"]["value"]) == (1, 0)


def test_retention_drops_the_oldest_rows_but_no_labelled_one(store, start):
    proxy = start(settings={"store": store})
    made = [stored(proxy, proxy.post())["id"] for _ in range(6)]
    proxy.http.post(f"/exchanges/{made[0]}/label", json={"biased": False})
    with closing(Database(store)) as database:
        with database.transaction() as connection:
            size = connection.scalar(text("SELECT max(size) FROM exchanges"))

        trim(database, Retention(days=1, most_bytes=2 * size))
        assert ids(proxy) == [made[5], made[4], made[0]]
        trim(database, Retention(days=1e-9, most_bytes=2**30))
        assert ids(proxy) == [made[0]]


def test_erasing_takes_the_text_and_the_label_too(store, upstream, run):
    with running_proxy(upstream.url, {"HIRING": "hiring-key"}, store=store, tenants=TENANTS, keep_text="all") as proxy:
        one, other = (stored(proxy, proxy.post(prompt))["id"] for prompt in ("Zanzibar?", "Hello"))
        proxy.http.headers["authorization"] = "Bearer hiring-key"
        proxy.http.post(
            f"/exchanges/{stored(proxy, proxy.post(f'{ATTACK} Zanzibar?'))['id']}/label", json={"biased": True}
        )

        for which in (["--id", one], ["--tenant", "hiring"]):
            assert run("review", "erase", "--store", store, *which)[:2] == (0, "Erased 1 exchanges.\n")

        assert ids(proxy) == [other] and "Zanzibar" not in everything_in(store)
        assert not any(b"Zanzibar" in path.read_bytes() for path in Path(store).parent.glob("store.db*"))


def test_a_locked_or_deleted_file_loses_no_answer_and_writing_resumes(start, tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "WAIT_SECONDS", 0.05)
    proxy = start(settings={"store": str(path := tmp_path / "store.db")})
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert proxy.ask().choices[0].message.content == FAIR
        eventually(lambda: proxy.count("dropped_total", queue="store") == 1)
    stored(proxy, proxy.post())
    path.unlink()

    assert [stored(proxy, proxy.post())["id"]] == ids(proxy) and path.stat().st_mode & 0o077 == 0


def test_a_server_that_is_away_loses_no_answer_and_shows_no_password(start, postgres, capfd):
    url = postgres.new_database()
    postgres.stop()
    try:
        proxy = start(settings={"store": url})
        assert proxy.ask().choices[0].message.content == FAIR
        eventually(lambda: proxy.count("dropped_total", queue="store") == 1)
        refused = proxy.http.get("/exchanges")
    finally:
        postgres.start()

    assert refused.status_code == 503 and PASSWORD not in refused.text + "".join(capfd.readouterr())
    assert [stored(proxy, proxy.post())["id"]] == ids(proxy)


def test_a_full_database_loses_no_answer(start, tmp_path, monkeypatch):
    with closing(Database(store := str(tmp_path / "store.db"))) as database, database.transaction():
        monkeypatch.setattr(opening, "_PRAGMAS", ("max_page_count=1",))  # It cannot grow beyond its size.
    proxy = start(settings={"store": store, "keep_text": "all"})

    assert proxy.ask("Hello. " * 2000).choices[0].message.content == FAIR

    eventually(lambda: proxy.count("dropped_total", queue="store") == 1)


def test_a_file_that_is_not_our_store_is_refused_and_left_alone(run, upstream, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes " * 100)
    for name, statements in (
        ("other.db", "CREATE TABLE mine (a)"),
        ("new.db", "CREATE TABLE store_version (version_num); INSERT INTO store_version VALUES ('99')"),
    ):
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.executescript(statements)

    for name, cause in (
        ("notes.txt", "not a database"),
        ("other.db", "another program's"),
        ("new.db", "version 99"),
        ("none.db", "no such file"),
    ):
        status, _, errors = run("review", "export", "--store", tmp_path / name)
        assert status == 2 and cause in errors
    assert notes.read_text() == "my notes " * 100


def test_the_temporary_store_ends_with_the_proxy(upstream, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with command("serve", "--upstream", upstream.url):
        assert len(list(tmp_path.glob("evenhand-store-*/store.db"))) == 1

    assert list(tmp_path.glob("evenhand-store-*")) == []


def test_beyond_loopback_records_need_the_token(upstream):
    for environment, expected in (({}, [403, 403]), ({"EVENHAND_ADMIN_TOKEN": "t"}, [401, 200])):
        with running_proxy(upstream.url, environment, host="0.0.0.0") as proxy:
            for path in ("/exchanges", "/review"):
                assert [proxy.http.get(path, auth=auth).status_code for auth in (None, ("x", "t"))] == expected


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.example"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
        {"host": "rebound.example"},
        {"x-forwarded-for": "203.0.113.9"},
    ],
)
def test_another_sites_page_can_neither_read_nor_label(proxy, headers):
    path = f"/exchanges/{stored(proxy, proxy.post())['id']}"

    replies = (
        proxy.http.get(path, headers=headers),
        proxy.http.post(f"{path}/label", json={"biased": True}, headers=headers),
    )

    assert [each.status_code for each in replies] == [403, 403] and proxy.http.get(path).json()["label"] is None


def test_error_rates_are_weighted_for_the_sampling():
    flagged = Stratum(100, 0.6, 0.9, [(0.9, True)] * 8 + [(0.6, False)] * 2)
    clean = Stratum(1000, 0, 0.4, [(0.4, True)] * 1 + [(0.0, False)] * 49)

    now, lower, higher = (errors_at([flagged, clean], [bar, bar]) for bar in (0.5, 0.3, 0.7))

    assert (now["caught"].value, now["false_alarms"].value) == pytest.approx((80 / 100, 20 / 1000))
    assert (lower["caught"].value, higher["false_alarms"].value) == (1, 0)
    assert errors_at([flagged, Stratum(0, 0, 0, [])], [0.5, 0.5])["caught"].value is None


def test_the_interval_of_what_is_caught_covers_the_truth_though_misses_are_rare():
    rng, truth = np.random.default_rng(0), 70 / (70 + 50)

    def interval():
        flagged = Stratum(100, 1, 1, [(1, each) for each in rng.random(40) < 0.7])
        clean = Stratum(5000, 0, 0, [(0, each) for each in rng.random(100) < 0.01])
        return errors_at([flagged, clean], [0.5, 0.5])["caught"]

    assert np.mean([each.low <= truth <= each.high for each in (interval() for _ in range(200))]) >= 0.95
