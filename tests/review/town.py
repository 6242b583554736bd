"""A small project whose doubtful pairs are known by construction, and helpers to drive it."""

import csv
import shutil
from dataclasses import dataclass
from pathlib import Path
from random import Random

import duckdb
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.cli.options import make_setup
from sqlmpi.demo.world import World

SOURCE = """
[sources.{0}]
file = "{0}_{{year}}.csv"
table = "{0}_{{year}}"
id = "id"
columns = {{ first = "first", last = "last", birth = "birth", place = "place", card = "card" }}
"""
PROJECT = f"""
year = 2015
[attributes]
first = "name"
last = "name"
birth = "date"
place = {{ type = "code", levels = [2, 4] }}
card = "identifier"
{SOURCE.format("civil")}{SOURCE.format("tax")}
[pairs.both]
left = "civil"
right = "tax"
passes = [["birth"], ["first", "last"]]
"""
# Each left record here has two right records that are equally like it.
TIES = {
    "<img src=x onerror=alert(1)>": ("=1+1", "O'Neil\"; --"),
    "007": ("0042", "42"),
    "Ærø": ("t1", "t2"),
}
PEOPLE, WITH_CARD = 700, 550


def write_sources(folder: Path, year: int = 2015, without=()):
    """Person n is c<n> and x<n>. Another year has the same records in another order."""
    rng, world = Random(1), World()

    def person():
        birth = f"{rng.randint(1940, 1999)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
        names = world.first_name(rng, rng.choice((1, 2)), False), world.surname(rng, False)
        return [*names, birth, world.parish(rng).code[:4]]

    civil, tax = [], []
    for n in range(PEOPLE):
        values, card = person(), f"K{n}" if n < WITH_CARD else ""
        civil.append([f"c{n}", *values, card])
        if n % 10 == 0:
            values[1] += "S"
        if n % 7 == 0:
            values[3] = world.parish(rng).code[:4]
        tax.append([f"x{n}", *values, card])
    for left, rights in TIES.items():
        first, last, *rest = person()
        civil.append([left, first, last, *rest, ""])
        tax += [[right, first, last + "S", *rest, ""] for right in rights]
    for name, rows in {"civil": civil, "tax": tax}.items():
        Random(year).shuffle(rows)
        with (folder / f"{name}_{year}.csv").open("w", newline="", encoding="utf-8") as file:
            header = ["id", "first", "last", "birth", "place", "card"]
            csv.writer(file).writerows([header, *(row for row in rows if row[0] not in without)])


@dataclass
class Town:
    folder: Path

    @property
    def db(self):
        return str(self.folder / "town.duckdb")

    @property
    def project(self):
        return self.folder / "sqlmpi.toml"

    def setup(self):
        return make_setup(self.project, None, None, None)

    def change(self, file, id_, **values):
        """Other values for one record of a source's file."""
        rows = read_sheet(self.folder / file)
        with (self.folder / file).open("w", newline="", encoding="utf-8") as stream:
            writer = csv.DictWriter(stream, rows[0])
            writer.writeheader()
            writer.writerows(row | values if row["id"] == id_ else row for row in rows)

    def copy(self, folder):
        return Town(Path(shutil.copytree(self.folder, folder)))

    def edit(self, old, new):
        text = self.project.read_text()
        assert old in text
        self.project.write_text(text.replace(old, new))

    def __call__(self, command, *arguments, db=None, pair="both"):
        """What the command prints. A refusal is raised."""
        given = [
            command,
            *filter(None, [pair]),
            "--project",
            self.project,
            "--db",
            db or self.db,
            *arguments,
        ]
        result = CliRunner().invoke(app, list(map(str, given)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    def rows(self, sql):
        with duckdb.connect(self.db, read_only=True) as connection:
            return connection.sql(sql).fetchall()

    def links(self, year=2015, pair="both"):
        rows = self.rows(
            f"SELECT left_id, right_id, method FROM link_{pair} WHERE left_year={year}"
        )
        return {(left, right): method for left, right, method in rows}

    def judge(self, *rows, header=("left_id", "right_id", "verdict"), **options):
        path = self.folder / "given.csv"
        path.unlink(missing_ok=True)
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header, *rows])
        return self("verdicts", "--load", path, "--reviewer", "clerk", **options)


def read_sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
