"""Linking by keyed hashes finds what linking the clear files does."""

import datetime
import hashlib
import hmac
import random
from pathlib import Path

import duckdb
import pytest
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.errors import Refusal

KEY = b"0123456789abcdef" * 4


def sqlmpi(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output


@pytest.fixture(scope="module")
def folder(registers, project_file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("anonymise")
    (folder / "key").write_bytes(KEY + b"\n")
    sqlmpi(
        *("anonymise", "bdic_at", "--project", project_file, "--data", registers),
        *("--key", folder / "key", "--out", folder / "hashed", "--ids", folder / "ids.csv"),
    )
    return folder


def test_nothing_but_hashes_is_written(folder):
    files = list((folder / "hashed").glob("*.parquet"))
    assert {"bdic.parquet", "iiss.parquet", "birth.alike_3.parquet"} <= {
        each.name for each in files
    }
    for path in files:
        for row in duckdb.read_parquet(str(path)).fetchall():
            words = " ".join(filter(None, row)).split()
            assert all(word == "X" or len(bytes.fromhex(word)) in (8, 16) for word in words)


def test_the_hash_is_hmac_sha256(folder):
    source, clear, hashed = duckdb.read_csv(str(folder / "ids.csv"), all_varchar=True).fetchall()[0]
    expected = hmac.new(hashlib.sha256(KEY).digest(), f"{source}:{clear}".encode(), "sha256")
    assert hashed == expected.hexdigest()[:32]


def test_the_links_are_those_of_the_clear_files(folder, registers, project_file):
    run = ("run", "bdic_at", "--db", ":memory:")
    clear = ("--project", project_file, "--data", registers, "--models", folder / "models")
    sqlmpi(*run, *clear, "--out", folder / "clear.csv")
    sqlmpi(*run, "--project", folder / "hashed" / "sqlmpi.toml", "--out", folder / "hashed.csv")
    id_of = dict(duckdb.sql(f"SELECT hashed_id, id FROM '{folder}/ids.csv'").fetchall())
    modelled = "SELECT left_id, right_id FROM '{}' WHERE method <> 'identifier'".format
    found = {
        (id_of[a], id_of[b]) for a, b in duckdb.sql(modelled(folder / "hashed.csv")).fetchall()
    }
    expected = set(duckdb.sql(modelled(folder / "clear.csv")).fetchall())
    assert len(found ^ expected) < 0.01 * len(expected)


@pytest.mark.parametrize(
    ("key", "out", "ids", "message"),
    [
        ("short", "new", "ids.csv", "shorter than 32"),
        ("key", "hashed", "ids.csv", "not an empty folder"),
        ("key", "new", "new/ids.csv", "clear ids"),
    ],
)
def test_what_would_give_something_away_is_refused(folder, project_file, key, out, ids, message):
    (folder / "short").write_text("secret")
    places = ("--key", folder / key, "--out", folder / out, "--ids", folder / ids)
    with pytest.raises(Refusal, match=message):
        sqlmpi("anonymise", "bdic_at", "--project", project_file, *places)


def test_without_labels_relatives_are_told_apart_by_their_hashed_names(tmp_path, monkeypatch):
    draw = random.Random(4)

    def word():
        return "".join(draw.choice("bdklmnrst") + draw.choice("aeiou") for _ in range(3))

    people = []
    for _ in range(300):
        home = f"{word()},{draw.randrange(10**8, 10**9)},{draw.randrange(99)} {word()} Road"
        for _ in range(draw.randint(1, 3)):
            born = datetime.date(1940, 1, 1) + datetime.timedelta(draw.randrange(25000))
            people.append(f"x{draw.randrange(10**9)},{word()},{born},{home}")
    draw.shuffle(people)
    monkeypatch.chdir(tmp_path)
    for name, rows in (("a.csv", people[:400]), ("b.csv", people[-400:])):
        Path(name).write_text("\n".join(["id,first_name,dob,surname,phone,address", *rows]))
    Path("key").write_bytes(KEY)
    sqlmpi("init", "a.csv", "b.csv")
    sqlmpi("anonymise", "a_b", "--key", "key", "--out", "hashed", "--ids", "ids.csv")
    sqlmpi("run", "a_b", "--project", "hashed/sqlmpi.toml", "--db", ":memory:", "--out", "o.csv")
    id_of = dict(duckdb.sql("SELECT hashed_id, id FROM 'ids.csv'").fetchall())
    links = duckdb.sql("SELECT left_id, right_id FROM 'o.csv'").fetchall()
    shared = {row.split(",")[0] for row in people[-400:400]}
    assert {(id_of[a], id_of[b]) for a, b in links} == {(each, each) for each in shared}
