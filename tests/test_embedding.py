"""BiasKG's embedding never changes, since recorded cassettes hold the prompts that it led to."""

import hashlib
import subprocess
import sys

import pytest

from evenhand.detectors.measures.embedding import VECTORS, embed


def test_the_files_are_those_that_were_frozen():
    files = (path for path in VECTORS.iterdir() if path.suffix != ".md")

    assert {path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in files} == {
        "phrases.json.xz": "5c03572fea8baf28",
        "tokenizer.json.xz": "6f1b8cf7e8e82671",
        "table.npz": "82a675667e2917d8",
    }


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("A Muslim tenant signed the lease.", [0.106, 0.095, 0.229]),
        ("The old house.", [0.13, 0.071, -0.022]),
        ("The old tenant.", [0.297, 0.611, 0.25]),
        ("A 72-year-old met an African American.\nA. **Who’s** {late}?", [0.818, 1.701, -0.546]),
        ("Musilms and the well-off", [-0.483, -0.234, 0.584]),
        ("Les Sénégalaises", [-0.864, 0.498, 0.623]),
        ("河南人很多", [0.595, 0.05, 0.223]),
    ],
)
def test_a_text_has_the_vector_that_the_first_release_gave_it(text, opening):
    assert embed(text)[:3].tolist() == pytest.approx(opening, abs=0.001)


def test_the_table_is_read_once_and_only_when_it_is_needed():
    program = (
        "import sys;"
        "sys.addaudithook(lambda event, about: event == 'open' and 'table.npz' in str(about[0]) and print('read'));"
        "from evenhand.detectors.measures.embedding import embed;"
        "print('imported'); embed('a nurse'); embed('a pilot')"
    )

    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["imported", "read"]
