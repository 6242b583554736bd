"""A small statistics office: four registers of a few hundred people, and their project."""

import copy
import csv
import datetime
import random
import shutil

import duckdb
import tomlkit
from typer.testing import CliRunner

from sqlmpi.cli import app, options
from sqlmpi.review.outbox import Outbox

ATTRIBUTES = {
    "first": "name",
    "last": "name",
    "birth": "date",
    "town": "code",
    "street": "code",
}
COLUMNS = ["id", "nic", "nif", *ATTRIBUTES]
PASSES = [["first", "last", "birth"], ["birth"], ["first", "street"]]


def _source(name, duplicates=False, **identifiers):
    return {
        "file": name + "_{year}.csv",
        "id": "id",
        "duplicates": duplicates,
        "columns": {name: name for name in ATTRIBUTES} | identifiers,
    }


PROJECT = {
    "attributes": ATTRIBUTES | {"nic": "identifier", "nif": "identifier"},
    "sources": {
        "civil": _source("civil", nic="id"),
        "tax": _source("tax", nif="id"),
        "work": _source("work", nic="nic", nif="nif"),
        "school": _source("school", duplicates=True, nic="nic"),
    },
    "pairs": {
        f"civil_{right}": {"left": "civil", "right": right, "passes": PASSES}
        for right in ("tax", "work", "school")
    },
}


def person(seed):
    rng = random.Random(seed)

    def word():
        return "".join(rng.choice("BCDFGKLMNPRSTVZ") + rng.choice("AEIOU") for _ in range(3))

    birth = datetime.date(1940, 1, 1) + datetime.timedelta(rng.randrange(25_000))
    town, street = f"T{rng.randrange(12)}", f"S{rng.randrange(10_000)}"
    return {"first": word(), "last": word(), "birth": str(birth), "town": town, "street": street}


def crowd(people=300):
    """{source: {id: row}}. Person n has the ids c<n>, t<n>, w<n> and s<n>."""
    rng, sources = random.Random(1), {name: {} for name in PROJECT["sources"]}
    for n in range(people):
        known = {"nic": f"c{n}", "nif": f"t{n}" if n % 5 else ""}
        for name, holds in (("civil", 1), ("tax", n % 5), ("work", n % 3), ("school", n % 4 == 0)):
            if holds:
                row = person(n) | (known if n % 7 else {})
                if n % 7 and rng.random() < 0.3:
                    changed = rng.choice(["last", "street", "street", "town"])
                    row[changed] = person(f"{name}{n}")[changed]
                sources[name][f"{name[0]}{n}"] = row
    return sources


class Office:
    def __init__(self, folder, models):
        self.folder, self.models, self.db = folder, models, str(folder / "office.duckdb")
        self.project = copy.deepcopy(PROJECT)

    def fork(self, folder):
        shutil.copytree(self.folder, folder, dirs_exist_ok=True)
        other = Office(folder, self.models)
        other.project = copy.deepcopy(self.project)
        return other

    def write(self, name, rows, columns=None):
        with (self.folder / name).open("w", newline="") as stream:
            writer = csv.DictWriter(stream, columns or list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)

    def receive(self, year, sources):
        for name, rows in sources.items():
            listed = [row | {"id": key} for key, row in rows.items()]
            self.write(f"{name}_{year}.csv", listed, list(dict.fromkeys([*COLUMNS, *listed[0]])))

    def saved(self):
        """The project file, as it now is."""
        path = self.folder / "sqlmpi.toml"
        path.write_text(tomlkit.dumps({"data": "."} | self.project), encoding="utf-8")
        return path

    def setup(self, year):
        return options.make_setup(self.saved(), None, self.models, [str(year)])

    def run(self, *arguments):
        """What a command prints. A refusal is raised."""
        given = [*arguments, "--project", self.saved()]
        done = CliRunner().invoke(app, list(map(str, given)), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    def build(self, year):
        """Each record's entity, by its id. The three files are written as <what>.csv."""
        files = {"--out": "entities", "--residents": "residents", "--matrix": "matrix"}
        given = [part for key, name in files.items() for part in (key, self.folder / f"{name}.csv")]
        given += ["--db", self.db, "--models", self.models, *["--year", year] * bool(year)]
        self.said = self.run("register", *given)
        return {row["id"]: int(row["entity"]) for row in self.read("entities")}

    @property
    def metrics(self):
        rows = self.sql(
            "SELECT subject, stage, item, measure, amount FROM sqlmpi_metrics "
            "WHERE run = (SELECT max(run) FROM sqlmpi_runs)"
        )
        return {row[:4]: row[4] for row in rows}

    def read(self, what):
        with (self.folder / f"{what}.csv").open() as stream:
            return list(csv.DictReader(stream))

    def judge(self, *verdicts):
        """They wait for the next build, as those of the dashboard do."""
        Outbox(self.db).put(verdicts)

    def sql(self, query):
        with duckdb.connect(self.db) as connection:
            return connection.execute(query).fetchall()

    def stored(self):
        """All that the register and its reviewers have stored."""
        with duckdb.connect(self.db, read_only=True) as db:
            names = db.execute(
                "SELECT table_name FROM information_schema.tables "
                "WHERE table_name LIKE '%register%' OR table_name = 'sqlmpi_verdicts'"
            ).fetchall()
            return {name: db.execute(f"FROM {name} ORDER BY ALL").fetchall() for (name,) in names}


def together(entities, key):
    """The ids that share an entity with `key`."""
    return {other for other, entity in entities.items() if entity == entities[key]}


def groups(entities):
    """The entities as sets of ids, whatever their numbers."""
    return {frozenset(together(entities, key)) for key in entities}
