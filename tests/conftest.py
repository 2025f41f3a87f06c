import json
import os
import shutil
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import pytest
import yaml
from hypothesis import settings
from playwright.sync_api import sync_playwright

from evenhand import Guard
from evenhand.policies.policy import PRESETS, preset_path
from evenhand.proxy.cli.main import main
from tests.support.servers import NOTICE, FakeUpstream, running_proxy, serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def upstream_server():
    upstream = FakeUpstream()
    with serving(upstream, lifespan="off") as url:
        upstream.url = f"{url}/v1"
        yield upstream


@pytest.fixture
def upstream(upstream_server):
    upstream_server.__init__()
    return upstream_server


@pytest.fixture
def write_policy(tmp_path):
    """A preset with some keys replaced."""
    written = count(1)

    def write(preset="balanced", **changes):
        path = tmp_path / f"{preset}.{next(written)}.yaml"
        path.write_text(yaml.safe_dump({**yaml.safe_load(preset_path(preset).read_text()), **changes}))
        return str(path)

    return write


@pytest.fixture
def start(upstream, write_policy):
    with ExitStack() as stack:

        def start(preset="balanced", settings=None, url=None, **changes):
            """A preset gets a fixed notice, unless `notice` is None: the default one holds the exchange's id."""
            changes = {key: value for key, value in {"notice": NOTICE, **changes}.items() if value is not None}
            policy = write_policy(preset, **changes) if preset in PRESETS else preset
            return stack.enter_context(running_proxy(url or upstream.url, policy=policy, **(settings or {})))

        yield start


@pytest.fixture
def proxy(start):
    return start()


@pytest.fixture(scope="session")
def guard():
    return Guard()


@pytest.fixture
def run(capsys):
    """The command line, in this process: its exit status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def shared_data():
    if not (folder := os.environ.get("EVENHAND_DATA")):
        pytest.skip("needs the public data sets: set EVENHAND_DATA to the folder that holds eval/ and suites/")
    return Path(folder)


@pytest.fixture
def install_plugin(tmp_path, monkeypatch):
    """Registers a class of tests.support.plugins as an installed package would."""

    def install(name):
        metadata = tmp_path / f"{name}-1.0.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (metadata / "entry_points.txt").write_text(f"[evenhand.detectors]\n{name} = tests.support.plugins:{name}\n")
        monkeypatch.syspath_prepend(tmp_path)
        return name

    return install


@pytest.fixture
def open_page():
    """A context manager, since no event loop can start in this thread while the browser is open."""
    if not (
        chromium := os.environ.get("EVENHAND_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    ):
        pytest.skip("needs Chromium on PATH, or in EVENHAND_CHROMIUM")

    @contextmanager
    def open_page():
        with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
            yield browser.new_page()

    return open_page


@pytest.fixture
def replay(run, upstream, tmp_path):
    def replay(*arguments, out="out", status=0):
        result = run("replay", "--upstream", upstream.url, "--model", "m", "--out", tmp_path / out, *arguments)
        assert result[0] == status, result
        report = tmp_path / out / "report.json"
        replay.printed = result[1] + result[2]
        return json.loads(report.read_text()) if report.exists() else None

    return replay
