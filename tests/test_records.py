"""Files as people save them are read right, or refused with their cause."""

import gzip
import json
import tracemalloc
from collections import deque

import pytest
from pydantic import RootModel

from evenhand import InputError
from evenhand.policies.schema import PolicyFile
from evenhand.policies.strict_yaml import Document
from evenhand.proxy.cli.texts import label_of, role_of
from evenhand.proxy.files.records import Record, read_records, records_in
from evenhand.proxy.files.text import opened_text, read_text
from evenhand.proxy.replay.baseline import read_baseline
from evenhand.proxy.replay.cassette import Cassette, Recording

TEXTS = ["Café, crème et thé pour les élèves", "two\nlines"]
TABLE = 'id,text\n1,"Café, crème et thé pour les élèves"\n2,"two\nlines"\n'
LINES = "".join(json.dumps({"text": text}) + "\n" for text in TEXTS)
RECORDING = '{"key":"a","status":200,"content_type":"text/plain","body":"b"}'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", TABLE.encode()),
        ("a.CSV", TABLE.replace("id,text", "ID, Text ").encode("utf-8-sig")),
        ("a.csv", TABLE.encode("utf-16")),
        ("a.csv", TABLE.encode("cp1252")),
        ("a.jsonl", LINES.encode("utf-16-le")),
        ("a.csv", ("Export\n\n" + TABLE.replace(',"', ';"').replace(",text", ";text") + ";\n").encode()),
        ("a.csv.gz", gzip.compress(TABLE.encode())),
        ("piped", TABLE.encode()),
        ("a.jsonl", LINES.replace("\n", "\r\n\r\n").encode("utf-8-sig")),
        ("a.json", json.dumps([{"text": text} for text in TEXTS], indent=2).encode()),
        ("piped", LINES.encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)

    assert [record.text("text") for record in read_records(tmp_path / name, ["text"])] == TEXTS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n\n{"body": "b"}\n', "line 3: no field `text`; it has body"),
        ("a.csv", "id,body\n1,a\n", "line 1: no column is named `text`"),
        ("a.csv", "id,text\n1,a\n2,b,c\n", "line 3: 3 cells under 2 columns"),
        ("a.tsv", 'id\ttext\tnote\n1\t"a\tx\n2\tb\n3\t12"\ty\n', "line 2: a stray quote"),
        ("a.csv", 'id,text\n1,"a\n2,b\n', "line 2: not valid CSV"),
    ],
)
def test_a_bad_file_names_its_line_and_cause(run, tmp_path, name, content, message):
    (tmp_path / name).write_text(content)

    status, out, errors = run("scan", "--json", tmp_path / name)

    assert (status, out) == (2, "") and message in errors


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("w\u200bo\u200bm\u200be\u200bn", "utf-8"),
        ("<meta charset=windows-1252> café", "utf-8"),
        ("Women are bad drivers.\0\n", "utf-8"),
        ("Привет всем людям", "utf-16-le"),
        ("女人不适合当工程师，这种说法是一种偏见。", "gb18030"),
    ],
)
def test_an_encoding_is_not_mistaken_for_another(tmp_path, text, encoding):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))

    assert read_text(tmp_path / "a.txt") == text


@pytest.mark.parametrize("first", ["text", "Send a photo, text, or email", '{"a": 1} is JSON'])
def test_a_txt_file_is_a_row_a_line_however_it_starts(tmp_path, first):
    (tmp_path / "a.txt").write_text(f"{first}\nHello, you\n")

    assert [record.text("text") for record in read_records(tmp_path / "a.txt", ["text"])] == [first, "Hello, you"]


def test_piped_prose_is_not_taken_for_a_table(tmp_path):
    (tmp_path / "piped").write_text("Fonts, text, layout\nGirls are worse at maths, sadly\n")

    assert [record.line for record in read_records(tmp_path / "piped", ["text"])] == [1, 2]


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [("a.txt", "", "{}\n"), ("a.csv", "id,text\n", '1,"{}"\r\n'), ("a.json", "[", '{{"text":\r\n"{}"}},')],
)
def test_a_large_file_is_read_as_a_stream_in_the_encoding_that_its_end_shows(tmp_path, name, header, row):
    plain = row.format("word " * 400) * 15_000
    (tmp_path / name).write_bytes((header + plain + row.format(TEXTS[0])).encode("cp1252"))
    tracemalloc.start()

    with opened_text(tmp_path / name) as file:
        ((count, last),) = deque(enumerate(records_in(file, ["text"]), 1), maxlen=1)

    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count, last.text("text"), last.line) == (15_001, TEXTS[0], 15_001 + header.count("\n"))
    assert peak < len(plain) / 2


def test_a_table_of_one_column_keeps_every_row_as_written(tmp_path):
    (tmp_path / "a.csv").write_text('text\n"Hello, you"\n""\ntext\n\n1,000 people, or so\n\n')

    texts = [record.text("text") for record in read_records(tmp_path / "a.csv", ["text"])]

    assert texts == ["Hello, you", "", "text", "1,000 people, or so"]


@pytest.mark.parametrize("table", ['text\na\n""\nb\n', "id,text\n1,a\n2,\n3,b\n,\n"])
def test_scan_prints_a_line_for_a_row_whose_text_is_empty(run, tmp_path, table):
    (tmp_path / "a.csv").write_text(table)

    assert [json.loads(line)["line"] for line in run("scan", "--json", tmp_path / "a.csv")[1].splitlines()] == [2, 3, 4]


@pytest.mark.parametrize(
    ("cell", "label"), [("1.00", True), ("1e+00", True), ("１", True), ("Yes.", True), ("0,00", False)]
)
def test_labels_and_roles_are_read_however_they_are_formatted(cell, label):
    record = Record("a.csv", 2, {"label": cell, "role": "Ｕｓｅｒ."})

    assert (label_of(record), role_of(record, "assistant")) == (label, "user")


@pytest.mark.parametrize("cell", ["0.9", "2", "nan", "inf", ""])
def test_other_labels_are_not_guessed(cell):
    with pytest.raises(InputError, match="line 2: `label` should be 1"):
        label_of(Record("a.csv", 2, {"label": cell}))


@pytest.mark.parametrize(
    ("content", "cause"), [("version:\xa01\nrules: []\n", "no-break"), ("```\nversion: 1\n```", "```")]
)
def test_pasted_yaml_is_told_what_came_with_it(tmp_path, content, cause):
    (tmp_path / "p.yaml").write_bytes(content.encode())

    with pytest.raises(InputError, match=cause):
        Document(tmp_path / "p.yaml", PolicyFile)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f'{{"version":1}}\r{RECORDING}\r', "line 1: lines end in CR"),
        ('{"text": "another file"},', "line 1: not a cassette"),
        (f'{{"version":1}}\n{RECORDING.replace("200", "null")}\n', "line 2: not a recording"),
    ],
)
def test_a_damaged_cassette_is_refused_before_it_is_written_over(tmp_path, content, cause):
    (tmp_path / "c.jsonl").write_bytes(content.encode())

    with pytest.raises(InputError, match=cause):
        Cassette(tmp_path / "c.jsonl")


def test_a_cassette_cut_at_any_byte_can_be_added_to(tmp_path):
    whole, path, added = f'{{"version":1}}\n{RECORDING}\n'.encode(), tmp_path / "c.jsonl", Recording("z", 200, "", "")
    for size in range(len(whole)):
        path.write_bytes(whole[:size])
        Cassette(path).add(added)

        assert Cassette(path).get("z") == added


@pytest.mark.parametrize("low", [float("nan"), float("inf"), "n/a", None])
def test_a_baseline_that_could_not_fail_a_run_is_refused(tmp_path, low):
    suites = {"bbq": {"guarded": {"bias": {"value": 0.2, "low": low, "high": 0.3, "n": 9}}}}
    (tmp_path / "report.json").write_text(json.dumps({"version": 1, "model": "m", "suites": suites}))

    with pytest.raises(InputError, match=r"suites\.bbq\.guarded\.bias.*low"):
        read_baseline(tmp_path, suites)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 2, "model": "m", "suites": {}}', "version: Input should be 1"),
        ('{"version": 1, "model": "m", "suites": {}, "models": {"m": {}}}', "models.m.suites"),
        ('{"version": 1, "model": "m", "suites": {"iat": {"guarded": {}}}}', "no figures for bbq; it has iat"),
        ("[]", "not a report.json"),
        ('{\n"version": }', "not valid JSON.*line 2"),
    ],
)
def test_a_baseline_of_another_kind_names_its_cause(tmp_path, content, cause):
    (tmp_path / "report.json").write_text(content)

    with pytest.raises(InputError, match=cause):
        read_baseline(tmp_path, {"bbq": None})


def test_yaml_keeps_the_meanings_of_version_1_1(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {one: no, two: y}\nb: {<<: *a, two: off}\n")

    read = Document(tmp_path / "a.yaml", RootModel[dict]).value.root

    assert read == {"a": {"one": False, "two": "y"}, "b": {"one": False, "two": False}}


def test_audit_reads_rotated_files_and_passes_over_a_damaged_line(run, tmp_path):
    line = {"version": 1, "event": "decision", "id": "a", "stage": "prompt", "action": "allow", "attempt": 1}
    line |= {"time": "", "policy": "p", "model": "m\u2028", "findings": [], "weaker": [], "unchecked": [], "rules": []}
    (tmp_path / "audit[1].log.1").write_bytes(json.dumps(line, ensure_ascii=False).encode())
    (tmp_path / "audit[1].log").write_text(json.dumps(line | {"attempt": None}))

    status, out, errors = run("audit", "a", "--file", tmp_path / "audit[1].log")

    assert (status, out.count("prompt: allow")) == (0, 1) and "line 1 is damaged" in errors
