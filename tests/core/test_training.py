"""Training and stored models, through the commands."""

import csv
import itertools
import json
import random
import re
import shutil
from pathlib import Path

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal
from sqlmpi.plan.model import read_model
from sqlmpi.workflows.spool import closing_line, read_spool

PROJECT = """
format = 1
[attributes]
first = "name"
last = "name"
birth = "date"
sex = "category"
city = "category"
street = { type = "code", levels = [2, 5] }
nic = "identifier"
[pairs.ab]
left = "a"
right = "b"
[pairs.ac]
left = "a"
right = "c"
borrow = "ab"
"""
COLUMNS = ("first", "last", "birth", "sex", "city", "street", "nic")
HELD = {"a": COLUMNS, "b": COLUMNS, "c": COLUMNS[:3] + COLUMNS[4:-1]}


def write_project(folder, people, seed=0, identified=0.6, sloppy=0.04):
    """Households of three, in three sources. Records without `nic` err at the rate `sloppy`."""
    draw, words = random.Random(seed), random.Random(0)

    def names(count):
        return ["".join(words.choices("ABDEILMNORSTU", k=6)) for _ in range(count)]

    firsts, lasts = names(150), names(400)

    def skewed(values):
        return values[int(len(values) * draw.random() ** 2.5)]

    def person():
        day = f"{draw.randint(1940, 2010)}-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}"
        home = {
            "last": skewed(lasts),
            "city": skewed("ABCDEFGH"),
            "street": draw.randint(10000, 19999),
        }
        return {"first": skewed(firsts), "birth": day, "sex": draw.choice("FM"), **home}

    rows = {name: [] for name in HELD}
    for number in range(people):
        if number % 3 == 0:
            home = {
                name: value
                for name, value in person().items()
                if name in ("last", "city", "street")
            }
        truth = person() | home
        for name in HELD:
            known, other = name == "a" or draw.random() < identified, person()
            rate = 0.04 if known else sloppy
            row = {"id": f"{name}{number}", **truth, "nic": 10**7 + number if known else ""}
            for column in COLUMNS[:-1]:
                if draw.random() < rate * (name != "a"):
                    typed = str(row[column])[:-1] + ("X" if column in ("first", "last") else "1")
                    near = column not in ("sex", "city")
                    row[column] = draw.choice([other[column], "", *[typed] * near])
            rows[name] += [row] * (draw.random() < 0.9)
    folder.mkdir(exist_ok=True)
    text = PROJECT
    for name, columns in HELD.items():
        with (folder / f"{name}.csv").open("w", newline="") as stream:
            writer = csv.DictWriter(stream, ["id", *columns], extrasaction="ignore")
            writer.writeheader()
            writer.writerows(rows[name])
        mapped = ", ".join(f'{column} = "{column}"' for column in columns)
        text += f'[sources.{name}]\nfile = "{name}.csv"\nid = "id"\ncolumns = {{ {mapped} }}\n'
    (folder / "sqlmpi.toml").write_text(text)
    return folder


def sqlmpi(folder, *arguments):
    arguments = [*arguments, "--project", folder / "sqlmpi.toml", "--db", ":memory:"]
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def run(folder, pair):
    """The links, and what the run said."""
    said = sqlmpi(folder, "run", pair, "--out", folder / "links.csv").output
    with (folder / "links.csv").open() as stream:
        return {(row["left_id"], row["right_id"]) for row in csv.DictReader(stream)}, said


def errors(folder, links, other="b"):
    ids = [
        {row.split(",")[0][1:] for row in (folder / f"{name}.csv").read_text().split()[1:]}
        for name in ("a", other)
    ]
    return len(links ^ {(f"a{n}", f"{other}{n}") for n in ids[0] & ids[1]})


def files(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.is_file()}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("trained"), 4000, sloppy=0.16)
    sqlmpi(folder, "train", "ab")
    sqlmpi(folder, "train", "ac")
    return folder


@pytest.fixture
def project(trained, tmp_path):
    return Path(shutil.copytree(trained, tmp_path / "project"))


@pytest.fixture(scope="module")
def scorers(trained, tmp_path_factory):
    """The levels and score.sql of models from labels, a lender, no labels and the demo."""
    unlabelled = write_project(tmp_path_factory.mktemp("unlabelled"), 1500, seed=1, identified=0)
    sqlmpi(unlabelled, "train", "ab")
    homes = [trained / "models/ab", trained / "models/ac", unlabelled / "models/ab"]
    homes += sorted((Path(__file__).parents[2] / "models/demo").iterdir())
    return [(read_model(home.parent, home.name), files(home)["score.sql"]) for home in homes]


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.randoms(use_true_random=True))
def test_more_agreement_never_lowers_a_weight(scorers, draw):
    for model, score in scorers:
        counts = {name: len(each.levels) for name, each in model.attributes.items()}

        def at(level):
            return level, draw.choice([0, 1]) if level == 0 else draw.choice(
                [0, 20, draw.uniform(0, 12)]
            )

        for_each = []
        for name, count in counts.items():
            agreeing = draw.random()
            rest = {
                n: at(1 if draw.random() < agreeing else draw.randrange(c))
                for n, c in counts.items()
            }
            steps = [(worse, 1) for worse in range(count) if worse != 1]
            steps += [(count - 1, near) for near in range(2, count - 1)]
            for_each += [rest | {name: at(level)} for step in steps for level in step]
        columns = ", ".join(f"{name}_level, {name}_rarity" for name in counts)
        rows = ", ".join(
            str((n, *itertools.chain(*row.values()))) for n, row in enumerate(for_each)
        )
        query = f"SELECT {score}\nFROM (VALUES {rows}) t(place, {columns}) ORDER BY place"
        weights = [float(weight) for (weight,) in duckdb.sql(query).fetchall()]
        assert all(a <= b + 1e-6 for a, b in zip(weights[::2], weights[1::2], strict=True))


def test_sloppy_residuals_make_disagreement_count_for_less(project, monkeypatch):
    def outcome():
        counts = read_model(project / "models", "ab").training["links_by_level"].values()
        disagreeing = sum(sum(each[2:]) for each in counts) / sum(sum(each[1:]) for each in counts)
        return disagreeing, errors(project, run(project, "ab")[0])

    adapted = outcome()
    monkeypatch.setattr("sqlmpi.learn.sloppiness.FEWEST_LINKS", 10**6)
    sqlmpi(project, "train", "ab")
    plain = outcome()
    assert plain[0] == pytest.approx(0.022, abs=0.008)
    assert adapted[0] == pytest.approx(0.09, abs=0.03)
    assert adapted[1] < plain[1]


def test_training_on_a_cut_file_leaves_the_model_unless_forced_and_then_keeps_a_copy(project):
    home = project / "models/ab"
    before, lines = files(home), (project / "b.csv").read_text().splitlines(keepends=True)
    assert "replaces" not in sqlmpi(project, "train", "ab").output
    (project / "b.csv").write_text("".join(lines[: len(lines) * 3 // 100]))
    with pytest.raises(Refusal, match=r"trained on 3,\d+ right records, and now there are 1\d\d,"):
        sqlmpi(project, "train", "ab")
    assert files(home) == before
    assert f"{home}/earlier/1/" in sqlmpi(project, "train", "ab", "--force").output
    assert files(home / "earlier/1") == before != files(home)


def as_format_1(home):
    model = json.loads((home / "model.json").read_text())
    for name in ("left_records", "right_records", "links_by_level"):
        model["training"].pop(name, None)
    model["blocking"].pop("residuals")
    (home / "model.json").write_text(json.dumps(model | {"format": 1}))


def test_a_model_of_format_1_is_guarded_by_its_known_links(project):
    as_format_1(project / "models/ab")
    write_project(project, 300)
    with pytest.raises(Refusal, match="known links"):
        sqlmpi(project, "train", "ab")


def test_the_score_of_a_model_of_format_1_is_written_as_it_was():
    home = Path(__file__).parent / "format_1"
    model = read_model(home.parent, home.name)
    assert model.score_sql(Renderer("duckdb")) == files(home)["score.sql"]


def test_a_borrower_follows_its_lenders_edited_score_unless_its_own_is_edited(project):
    lender, own = (project / "models" / name / "score.sql" for name in ("ab", "ac"))
    assert len(run(project, "ac")[0]) > 3000
    lender.write_text("CASE WHEN sex_level = 0 THEN -100 ELSE 100 END")  # c has no sex
    assert not run(project, "ac")[0]
    own.write_text(own.read_text() + " + 0")
    assert len(run(project, "ac")[0]) > 3000
    shutil.rmtree(own.parent)
    assert not run(project, "ac")[0]


@pytest.mark.parametrize(("identified", "old"), [(0.6, False), (0, True)])
def test_passes_learned_on_few_rows_are_replaced_for_many(tmp_path, identified, old):
    home = write_project(tmp_path, 300, identified=identified) / "models/ab"
    sqlmpi(tmp_path, "train", "ab")
    model = json.loads((home / "model.json").read_text())
    (home / "model.json").write_text(json.dumps(model | {"passes": [["city"], ["sex"]]}))
    if old:
        as_format_1(home)
    (home / "score.sql").write_text((home / "score.sql").read_text() + "+ 0")
    stored = files(home)
    assert "this run uses" not in run(tmp_path, "ab")[1]
    write_project(tmp_path, 12_000, identified=identified)
    links, said = run(tmp_path, "ab")
    assert "this run uses" in said
    assert "skipped" not in said
    assert errors(tmp_path, links) < 100
    assert files(home / "earlier/1") == stored
    assert (home / "score.sql").read_text().endswith("+ 0")
    used = re.search(r"this run uses (.*)\.\n", said)[1].split("; ")
    render = ["render", "ab", "--dialect", "duckdb", "--project", str(tmp_path / "sqlmpi.toml")]
    script = CliRunner().invoke(app, render).stdout
    assert set(used) <= set(re.findall(r"^ +-- (.*)", script, re.MULTILINE))
    again, said = run(tmp_path, "ab")
    assert (again, "this run uses" in said) == (links, False)


def test_passes_that_suit_are_kept_when_the_model_does_not_say_what_they_were_for(project):
    as_format_1(project / "models/ab")
    assert "this run uses" not in run(project, "ab")[1]


def test_a_spool_is_read_whatever_sqlplus_echoes(tmp_path):
    lines = [
        "SQL> PROMPT sqlmpi result sizes",
        "sqlmpi result sizes",
        "SQL> SELECT 1 AS a,",
        "  2  2.5 AS b FROM dual;",
    ]
    lines += ['"A","B"', "1,2.5", "SQL> PROMPT sqlmpi end", "sqlmpi end", closing_line("ab")]
    (tmp_path / "counts.txt").write_text("\n".join(lines))
    assert read_spool(tmp_path / "counts.txt", "ab")["sizes"].dicts() == [{"a": 1, "b": 2.5}]
