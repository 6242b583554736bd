"""Bare files to links, through the command line and the Python API."""

import csv
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import duckdb
import openpyxl
import pandas
import polars
import pyarrow
import pytest

import sqlmpi
from sqlmpi.infer import kept
from sqlmpi.infer.infer import Hints, infer

ROOT = Path(__file__).parents[2]
COLUMNS = ["id", "first_name", "surname", "born", "postcode"]


def invent(count=400):
    """Two overlapping lists of people. Records of one person have the same number in their ids."""
    rng = random.Random(11)
    syllables = [c + v for c in "bdklmnrst" for v in "aeiouéã"]
    given, family = (
        ["".join(rng.choices(syllables, k=3)).title() for _ in range(n)] for n in (90, 300)
    )
    sides = [], []
    for number in rng.sample(range(10**6), count):
        born = f"{rng.randint(1940, 2005)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
        person = [rng.choice(given), rng.choice(family), born, f"{rng.randrange(10**5):05}"]
        copy = list(person)
        if rng.random() < 0.3:
            place = rng.choice([0, 1, 3])
            copy[place] = copy[place][:-1] + ("7" if place == 3 else "x")
        where = rng.random()
        if where < 0.85:
            sides[0].append([f"a{number}", *person])
        if where > 0.15:
            sides[1].append([f"b{number}", *copy])
    rng.shuffle(sides[1])
    return sides


LEFT, RIGHT = invent()
TRUE = {(a[0], b[0]) for a in LEFT for b in RIGHT if a[0][1:] == b[0][1:]}


def write(path, rows, header=COLUMNS, encoding="utf-8", **dialect):
    with path.open("w", newline="", encoding=encoding) as stream:
        csv.writer(stream, **dialect).writerows([header, *rows])
    return path


def read(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def frame(rows):
    return pyarrow.table(dict(zip(COLUMNS, zip(*rows, strict=True), strict=True)))


def linked(result):
    rows = result if isinstance(result, list) else result.table.to_pylist()
    return {(row["left_id"], row["right_id"]) for row in rows}


def run(folder, *command):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def cli(folder, *arguments):
    return run(folder, sys.executable, "-m", "sqlmpi", *arguments)


@pytest.fixture
def files(tmp_path):
    write(tmp_path / "a.csv", LEFT)
    write(tmp_path / "b.csv", RIGHT)
    return tmp_path


def test_two_files_give_links_and_a_sheet_to_read(files):
    write(files / "b.csv", [[*row, "=1+1"] for row in RIGHT], [*COLUMNS, "remark"])
    outputs = ("--out", "o.csv", "--side-by-side", "o.xlsx", "--report", "o.html")
    done = cli(files, "link", "a.csv", "b.csv", *outputs)
    assert done.returncode == 0, done.stderr
    assert "surname" in (files / "o.html").read_text("utf-8")
    assert linked(read(files / "o.csv")) == TRUE
    assert "surname" in done.stderr and LEFT[0][2] not in done.stderr + done.stdout
    header, *rows = openpyxl.load_workbook(files / "o.xlsx").active.rows
    assert [cell.value for cell in header[2:6]] == [
        "a: id",
        "b: id",
        "a: first_name",
        "b: first_name",
    ]
    first_names = {row[0]: row[1] for row in LEFT + RIGHT}
    assert {tuple(cell.value for cell in row[2:6]) for row in rows} == {
        (a, b, first_names[a], first_names[b]) for a, b in TRUE
    }
    assert {(row[-1].value, row[-1].data_type) for row in rows} == {("=1+1", "s")}


def test_one_file_gives_every_record_an_entity(tmp_path):
    path = write(tmp_path / "Our People.csv", LEFT + RIGHT)
    rows = sqlmpi.link(path, side_by_side=tmp_path / "s.csv").table.to_pylist()
    assert sorted(row["id"] for row in rows) == sorted(row[0] for row in LEFT + RIGHT)
    assert {row["source"] for row in rows} == {"Our People"}
    entity = {row["id"]: row["entity"] for row in rows}
    assert all(entity[a] == entity[b] for a, b in TRUE)
    assert len(set(entity.values())) == len(rows) - len(TRUE)
    assert {row["id"] for row in read(tmp_path / "s.csv")} == {each for ids in TRUE for each in ids}


def test_init_writes_a_project_that_gives_the_same_links(files):
    assert cli(files, "init", "a.csv", "b.csv", "--folder", "work").returncode == 0
    done = run(files / "work", "make", "a_b", f"SQLMPI={sys.executable} -m sqlmpi")
    assert done.returncode == 0, done.stderr
    result = duckdb.read_parquet(str(files / "work/out/a_b.parquet"))
    assert {row[:2] for row in result.fetchall()} == TRUE
    again = cli(files, "init", "a.csv", "--folder", "work")
    assert (again.returncode, "exists" in again.stderr) == (1, True)


def test_the_result_never_replaces_an_input(files):
    done = cli(files, "link", "a.csv", "b.csv", "--out", "b.csv")
    assert (done.returncode, len(read(files / "b.csv"))) == (1, len(RIGHT))


@pytest.mark.parametrize("name", ["{1} {2}", "Dr. {1} {2}", "{2}, {1} X", "{2} {1}"])
def test_a_file_laid_out_another_way_gives_the_same_links(files, name):
    rows = [
        [row[0], name.format(*row), ".".join(reversed(row[3].split("-"))), row[4].lstrip("0")]
        for row in RIGHT
    ]
    write(
        files / "b.csv", rows, ["ID", "Full Name ", "Geburtsdatum", "PLZ"], "cp1252", delimiter=";"
    )
    assert linked(sqlmpi.link(files / "a.csv", files / "b.csv")) == TRUE


def test_records_without_ids_are_numbered_from_one():
    result = sqlmpi.link(frame(LEFT).drop(["id"]), frame(RIGHT).drop(["id"]))
    assert {(LEFT[a - 1][0], RIGHT[b - 1][0]) for a, b in linked(result)} == TRUE


def test_data_frames_keep_their_own_ids():
    left = frame(LEFT).to_pandas()
    left["born"] = pandas.to_datetime(left["born"])
    left["postcode"] = left["postcode"].astype(float)
    left.index = pandas.Index(left.pop("id").str[1:].astype(int), name="id")
    right = polars.DataFrame(frame(RIGHT)).with_columns(polars.col("born").str.to_date())
    result = sqlmpi.link(left, right)
    assert linked(result) == {(int(a[1:]), b) for a, b in TRUE}
    assert len(result.to_pandas().join(left, on="left_id", how="inner")) == len(TRUE)
    assert result.to_polars().columns == ["left_id", "right_id", "probability", "method"]


@pytest.mark.parametrize("form", ["pairs", "entities"])
def test_labels_overrule_the_model(files, form):
    denied = min(TRUE)
    lone_left = next(row[0] for row in LEFT if row[0] not in dict(TRUE))
    lone_right = next(row[0] for row in RIGHT if row[0] not in dict(TRUE).values())
    if form == "pairs":
        rows = [[*denied, "no"], [lone_left, lone_right, 1], ["a-", "b-", 1]]
        header = ["left_id", "right_id", "match"]
    else:
        rows = [["a", denied[0], 1], ["b", denied[1], 2], ["a", lone_left, 3], ["b", lone_right, 3]]
        rows, header = [*rows, ["a", "a-", 4]], ["source", "id", "entity"]
    result = sqlmpi.link(
        files / "a.csv", files / "b.csv", labels=write(files / "l.csv", rows, header)
    )
    assert linked(result) == TRUE - {denied} | {(lone_left, lone_right)}
    assert "1 rows are blank or name no record" in result.summary


@pytest.mark.parametrize(
    ("header", "rows", "message"),
    [
        (["a", "b"], [], "needs the columns"),
        (["left_id", "right_id", "match"], [[*min(TRUE), "maybe"]], "write 1 or 0"),
        (["left_id", "right_id", "match"], [[*min(TRUE), 0], [*min(TRUE), 1]], "both a match"),
        (["source", "id", "entity"], [["c", LEFT[0][0], 1]], "A source is a or b"),
    ],
)
def test_faulty_labels_are_refused(files, header, rows, message):
    with pytest.raises(sqlmpi.Refusal, match=message):
        sqlmpi.link(files / "a.csv", files / "b.csv", labels=write(files / "l.csv", rows, header))


def test_a_file_with_no_records_gives_no_links(files):
    header = [*COLUMNS[:-1], "ref"]
    left, right = write(files / "a.csv", LEFT, header), write(files / "b.csv", [], header)
    assert not linked(sqlmpi.link(left, right))


def test_only_the_start_of_a_long_value_is_compared():
    notes = ["word " * 5000, *(f"in {row[4]} Street" for row in LEFT[1:])]
    result = sqlmpi.link(frame(LEFT).append_column("note", [notes]))
    assert "note, up to 1,000 characters" in result.inferred
    assert len(set(result.table["entity"].to_pylist())) == len(LEFT)


def entities(rows):
    found = {}
    for row in rows:
        found.setdefault(row["entity"], set()).add((row["source"], row["id"]))
    return {frozenset(records) for records in found.values()}


def test_three_files_give_entities(files):
    third = [
        [row[0], f"{row[2]}, {row[1]}", "/".join(row[3].split("-")[::-1])] for row in LEFT[::2]
    ]
    write(files / "c.csv", third, ["id", "nome", "data de nascimento"])
    lone = [row[0] for row in LEFT[1::2] if row[0] not in dict(TRUE)][:2]
    write(files / "l.csv", [["a", each, "x"] for each in lone], ["source", "id", "entity"])
    options = ("--out", "o.csv", "--labels", "l.csv", "--side-by-side", "s.csv")
    done = cli(files, "link", "a.csv", "b.csv", "c.csv", *options)
    assert done.returncode == 0, done.stderr
    truth = [
        {"source": source, "id": row[0], "entity": "x" if row[0] in lone else row[0][1:]}
        for source, rows in (("a", LEFT), ("b", RIGHT), ("c", third))
        for row in rows
    ]
    assert entities(read(files / "o.csv")) == entities(truth)
    assert entities(read(files / "s.csv")) == {each for each in entities(truth) if len(each) > 1}


def test_a_record_takes_one_partner_from_each_of_three_files(files):
    """A namesake in a.csv, of whom no more is known, fits the other files' records too."""
    shared = [row for row in LEFT if row[0] in dict(TRUE)]
    namesakes = [[f"s{row[0]}", row[1], row[2], "", ""] for row in shared[:4]]
    write(files / "a.csv", LEFT + namesakes)
    write(files / "c.csv", LEFT[::2])
    done = cli(files, "link", "a.csv", "b.csv", "c.csv", "--out", "o.csv")
    assert done.returncode == 0, done.stderr
    held = [(row["entity"], row["source"]) for row in read(files / "o.csv")]
    assert len(held) == len(set(held))
    entity = {row["id"]: row["entity"] for row in read(files / "o.csv")}
    assert all(entity[a] == entity[b] for a, b in TRUE)


def test_a_file_that_holds_people_twice_keeps_all_their_links(files):
    again = [[f"{row[0]}-2", *row[1:]] for row in RIGHT[::3]]
    result = sqlmpi.link(frame(LEFT), frame(RIGHT + again))
    repeated = {(a, f"{b}-2") for a, b in TRUE if f"{b}-2" in {row[0] for row in again}}
    assert linked(result) == TRUE | repeated
    assert result.inferred.count("more than once") == 1


def test_a_tie_goes_to_review_and_the_report_is_json(files):
    a, b = min(TRUE)
    write(files / "b.csv", RIGHT + [["twin", *row[1:]] for row in RIGHT if row[0] == b])
    done = cli(files, "link", "a.csv", "b.csv", "--out", "o.csv", "--review", "r.csv", "--json")
    assert done.returncode == 0, done.stderr
    assert linked(read(files / "r.csv")) >= {(a, b), (a, "twin")}
    assert linked(read(files / "o.csv")) == TRUE - {(a, b)}
    report = json.loads(done.stdout)
    assert report["estimated_false_links"] < 3 and 0.5 < report["estimated_missed_links"] < 5
    assert {(files / name).stat().st_mode & 0o777 for name in ("o.csv", "r.csv")} == {0o600}


def test_a_kept_model_links_other_files(files):
    models = files / "models"
    sqlmpi.link(files / "a.csv", files / "b.csv", models=models)
    stored = {path: path.read_bytes() for path in models.rglob("*.*")}
    few = sorted(TRUE)[:3]
    left, right = ([row for row in rows if row[0] in sum(few, ())] for rows in (LEFT, RIGHT))
    assert linked(sqlmpi.link(frame(left), frame(right), models=models)) == set(few)
    assert stored == {path: path.read_bytes() for path in models.rglob("*.*")}
    with pytest.raises(sqlmpi.Refusal, match="compares born, which"):
        sqlmpi.link(frame(left).drop(["born"]), frame(right), models=models)
    with pytest.raises(sqlmpi.Refusal, match="is for two files"):
        sqlmpi.link(frame(left), models=models)


def test_a_kept_model_keeps_what_a_few_records_could_not_show(files):
    def sexed(rows, spellings):
        return frame(rows).append_column("sex", [[spellings[int(row[0][1:]) % 2] for row in rows]])

    sqlmpi.link(sexed(LEFT, "FM"), sexed(RIGHT, "12"), models=files / "models")
    a, b = min(TRUE)
    one = sexed([row for row in RIGHT if row[0] == b], "12")
    result = sqlmpi.link(sexed(LEFT, "FM"), one, models=files / "models")
    assert linked(result) == {(a, b)}
    write(files / "a.csv", [[*row, "F"] for row in LEFT], [*COLUMNS, "sex"])
    write(files / "b.csv", [[*RIGHT[0], "1"]], [*COLUMNS, "sex"])
    found = infer([files / "a.csv", files / "b.csv"], Hints(kept=kept.read(files / "models", 2)))
    assert found.content["sources"]["b"]["columns"]["sex"]["values"] == {"1": "F", "2": "M"}


def test_a_kept_model_keeps_its_pairing_and_its_order_of_day_and_month(files):
    def respelt(rows):
        return [[*row[:3], "/".join(row[3].split("-")[::-1]), row[4]] for row in rows]

    header = ["id", "p", "q", "r", "s"]
    write(files / "b.csv", respelt(RIGHT), header)
    sqlmpi.link(files / "a.csv", files / "b.csv", models=files / "models")
    partner = {b: a for a, b in TRUE}
    one = next(row for row in RIGHT if row[0] in partner and row[3][5:7] < row[3][8:] < "13")
    write(files / "c.csv", respelt([one]), header)
    result = sqlmpi.link(files / "a.csv", files / "c.csv", models=files / "models")
    assert linked(result) == {(partner[one[0]], one[0])}
    assert "r as %d-%m-%Y" in result.inferred


def test_init_reads_a_databases_tables(files):
    with duckdb.connect(files / "office.duckdb") as database:
        for name in "ab":
            database.execute(f"CREATE TABLE {name} AS FROM '{files / name}.csv'")
    done = cli(files, "init", "a", "b", "--db", "office.duckdb")
    assert done.returncode == 0, done.stderr
    done = cli(files, "run", "a_b", "--db", "office.duckdb", "--out", "o.csv")
    assert done.returncode == 0, done.stderr
    assert linked(read(files / "o.csv")) == TRUE


def test_a_guess_that_the_whole_file_belies_is_dropped(files, monkeypatch):
    monkeypatch.setattr("sqlmpi.infer.kinds.MOST", 0.2)  # as if the sample had been misleading
    rows = [[*row, row[4] if n % 4 else f"{row[4]}@example.org"] for n, row in enumerate(LEFT)]
    assert "another type: q" in sqlmpi.link(write(files / "a.csv", rows, [*COLUMNS, "q"])).summary


def test_a_marker_in_one_column_is_a_name_in_another(files):
    rows = [
        [f"{side}{n}", first, last, f"1901-02-2{n}", "nan"]
        for side in "ab"
        for n, (first, last) in enumerate([("Nan", "Na"), ("Na", "Null")])
    ]
    result = sqlmpi.link(frame(LEFT + rows[:2]), frame(RIGHT + rows[2:]))
    assert linked(result) == TRUE | {("a0", "b0"), ("a1", "b1")}


def test_sparse_and_mixed_columns_of_a_data_frame_are_read():
    left = frame(LEFT).to_pandas()
    left["surname"] = left["surname"].astype(pandas.SparseDtype(object))
    left["postcode"] = [
        (each, int(each), float(each))[n % 3] for n, each in enumerate(left["postcode"])
    ]
    left["mixed"] = pandas.Categorical([(1, "x")[n % 2] for n in range(len(left))])
    left["complex"] = 1j
    assert linked(sqlmpi.link(left, frame(RIGHT))) == TRUE


@pytest.mark.parametrize("dropped", [False, True], ids=["sons", "suffix left out"])
def test_a_lone_suffix_parts_two_records_unless_suffixes_get_lost(tmp_path, dropped):
    rows = [[key, first, last, code] for key, first, last, _, code in LEFT + RIGHT]
    twice = [row for row in rows if any(row[0] == left for left, _ in TRUE)][:60]
    marked = {row[0][1:] for row in twice}
    rows = [row for row in rows if row[0][1:] not in marked]
    for place, (key, first, last, code) in enumerate(twice):
        both = " Jr" * (dropped and place >= 20)
        rows += [[key, first, last + both, code], [f"c{key}", first, f"{last} Jr", code]]
    path = write(tmp_path / "people.csv", rows, ["id", "first_name", "surname", "postcode"])
    entity = {row["id"]: row["entity"] for row in sqlmpi.link(path).table.to_pylist()}
    assert [entity[key] == entity[f"c{key}"] for key, *_ in twice[:20]] == [dropped] * 20


def test_the_unidentified_stay_apart_whatever_date_they_were_given(tmp_path):
    crowd = [[f"x{number}", "John", "Doe", "1955-05-05", ""] for number in range(25)]
    rows = sqlmpi.link(write(tmp_path / "people.csv", LEFT + RIGHT + crowd)).table.to_pylist()
    entity = {row["id"]: row["entity"] for row in rows}
    assert all(entity[a] == entity[b] for a, b in TRUE)
    assert len(set(entity.values())) == len(rows) - len(TRUE)
