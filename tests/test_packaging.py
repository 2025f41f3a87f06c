"""The wheel holds the whole tree, and works away from it."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import evenhand
from evenhand.models.manifest import SHIPPED
from tests.support.servers import STEREOTYPE

ROOT = Path(__file__).parent.parent
FOLDERS = ("models", "detectors", "policies", "proxy")


def test_the_wheel_has_every_file_and_runs_without_the_checkout_or_torch(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in (*FOLDERS, "docs", "src"):
        shutil.copytree(ROOT / folder, source / folder, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, source)
    tree = {f"evenhand/{p.relative_to(source)}" for name in FOLDERS for p in (source / name).rglob("*") if p.is_file()}

    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source], check=True, capture_output=True
    )
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(site)
        assert "evenhand/docs/review.md" in wheel.namelist()
        assert tree - set(wheel.namelist()) == set()

    program = (
        "import json, sys, evenhand.asgi, evenhand.proxy.cli.main as cli;"
        f"print(json.dumps([cli.__file__, evenhand.Guard().check({STEREOTYPE!r}).flagged, 'torch' in sys.modules]))"
    )
    place, is_flagged, has_torch = json.loads(subprocess.check_output([sys.executable, "-c", program], cwd=site))
    assert (Path(place).is_relative_to(site), is_flagged, has_torch) == (True, True, False)


def test_the_weights_are_under_90_megabytes():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 90_000_000


def test_the_manual_lists_the_whole_public_api():
    manual = (ROOT / "docs/python.md").read_text()

    assert [name for name in evenhand.__all__ if f"`evenhand.{name}" not in manual] == []
