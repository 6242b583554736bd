"""The entity commands on the census: their times, and how often find and add are right.

python benchmarks/entities.py SHARED [--work DIR] [--people N ...] [--only PART ...]
"""

import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import duckdb
from measure import PROJECT, SQLMPI, census, header, parser, row, timed
from review import people_pages

from sqlmpi.cli.options import make_setup
from sqlmpi.workflows.entities import Index

NAME = ["first_name", "last_name", "birth"]
GIVEN = {
    "names and birth": NAME,
    "and postcode": [*NAME, "postcode"],
    "all": [*NAME, "sex", "civil_status", "born_in", "nationality", "postcode"],
}
MILLION = 1_000_000  # people; beyond them only the times are taken
QUERIES, TIMED, ADDED = 300, 40, 500
PEOPLE = """
    SELECT record_id, entity, first_name, last_name, birth, sex, civil_status, born_in,
        nationality, postcode
    FROM register_records WHERE source_name = 'bdic' AND first_name || last_name || birth <> ''
        AND hash(record_id) % (SELECT count(*) // 2000 FROM sqlmpi_register_people) = 0
    ORDER BY record_id LIMIT $most"""
ARRIVALS = """
    COPY (
        SELECT * FROM read_parquet($later) n
        WHERE NOT EXISTS (FROM read_parquet($first) o WHERE o.{id} = n.{id})
        ORDER BY {id} LIMIT {most} OFFSET {skipped}
    ) TO $out"""
# An added record is right if its entity holds the person's other records, or they have none.
WRONG = """
    WITH truth AS (SELECT DISTINCT source, id, entity AS person FROM read_parquet($truth)),
    known AS (
        SELECT DISTINCT entity, person FROM read_parquet($stored) JOIN truth USING (source, id))
    SELECT count(*) FILTER (
        NOT EXISTS (FROM known k WHERE k.entity = a.entity AND k.person = t.person)
        AND EXISTS (FROM known k WHERE k.entity = a.entity OR k.person = t.person)), count(*)
    FROM read_parquet($placed) a JOIN truth t USING (source, id)
    SEMI JOIN read_parquet($added) USING (source, id)"""
IDS = {"at": "NIF", "iiss": "NISS", "educ": "ID_ALUNO"}


def mistyped(person: dict, names: list[str], rng: random.Random) -> dict:
    """One letter of a name, or the last digit of the year or the day of birth, is wrong."""
    name = rng.choice(NAME)
    text = person[name]
    place = rng.choice((3, 9)) if name == "birth" else rng.randrange(len(text))
    signs = "12345678" if name == "birth" else "ABCDEFGHIJLMNOPRSTUVZ"
    typed = text[:place] + rng.choice(signs.replace(text[place], "")) + text[place + 1 :]
    if name == "birth" and (typed[8:] > "28" or typed[5:] == "02-29"):
        return mistyped(person, names, rng)
    return {each: person[each] for each in names if person[each]} | {name: typed}


def sample(db: Path) -> list[dict]:
    with duckdb.connect(db, read_only=True) as connection:
        return connection.sql(PEOPLE, params={"most": QUERIES}).to_arrow_table().to_pylist()


def finding(index: Index, db: Path) -> None:
    """A stranger has the first name, surname, birth date and the rest of four different people."""
    people, rng = sample(db), random.Random(1)
    header("Given", "Query", "Any listed", "Right first", "Mean probability", "Over 0.5")
    for label, names in GIVEN.items():
        queries = [mistyped(person, names, rng) for person in people]
        exact = [{name: person[name] for name in names} for person in people]
        mixed = [
            query | {name: people[place - shift][name] for shift, name in enumerate(NAME, 1)}
            for place, query in enumerate(queries)
        ]
        for kind, asked in (("exact", exact), ("one typing error", queries), ("stranger", mixed)):
            with index.visit(str(db)) as session:
                found = index.find_all(session, asked, most=1)
            right = sum(match["entity"] == people[match["query"] - 1]["entity"] for match in found)
            chances = [match["probability"] for match in found]
            counts = (len(found), right, sum(chances), sum(each > 0.5 for each in chances))
            row(label, kind, *(f"{each / len(people):.1%}" for each in counts))


def timing(index: Index, db: Path, options: list, arrivals: Path) -> None:
    people, rng = sample(db)[:TIMED], random.Random(2)
    queries = [mistyped(person, NAME, rng) for person in people]
    work = {"find": (index.find, queries), "show": (index.show, [p["entity"] for p in people])}
    pages = people_pages(options, queries)
    header("Seconds", "Python, median", "Dashboard, median", "CLI")
    words = {
        "find": [f"{name}={value}" for name, value in queries[0].items()],
        "show": [people[0]["entity"]],
    }
    for name, (call, arguments) in work.items():
        seconds = []
        with index.visit(str(db)) as session:
            for each in arguments:
                began = time.perf_counter()
                call(session, each)
                seconds.append(time.perf_counter() - began)
        command = timed(*SQLMPI, "entity", name, *words[name], *options).seconds
        row(name, f"{statistics.median(seconds):.3f}", f"{pages[name]:.3f}", f"{command:.2f}")
    with index.visit(str(db)) as session:
        joined = next(p for p in people if index.show(session, p["entity"])["links"])
    said = ["--reason", "a benchmark", "--yes"]
    changes = {
        "add 50 records": ["add", "at", arrivals],
        "move one": ["move", f"bdic:{joined['record_id']}", "--to", "new", *said],
        "erase": ["erase", people[-1]["entity"], *said],
    }
    for name, command in changes.items():
        row(name, "", "", f"{timed(*SQLMPI, 'entity', *command, *options).seconds:.2f}")


def arrivals(first: Path, later: Path, source: str, out: Path, most: int, skipped: int = 0) -> Path:
    files = {"first": first / f"{source}_2015.parquet", "later": later / f"{source}_2016.parquet"}
    query = ARRIVALS.format(id=IDS[source], most=most, skipped=skipped)
    duckdb.execute(query, {name: str(path) for name, path in (files | {"out": out}).items()})
    return out


def adding(first: Path, later: Path, home: Path, options: list, built: Path) -> None:
    """The next year's new records, by `entity add` and by that year's build."""
    shutil.copy(built / "register.duckdb", home / "next.duckdb")
    build = ["--data", later, "--year", 2016, "--models", built / "models"]
    timed(*SQLMPI, "register", *build, "--db", home / "next.duckdb", "--out", home / "next.parquet")
    truth = [str(path) for path in (*first.glob("truth_2015/*"), *later.glob("truth_2016/*"))]
    header("New records of", "Count", "Misplaced by add", "By the next year's build")
    for source in IDS:
        given, out = (
            arrivals(first, later, source, home / "new.parquet", ADDED, 50),
            home / "out.parquet",
        )
        timed(*SQLMPI, "entity", "add", source, given, "--out", out, *options)
        files = {"truth": truth, "stored": str(built / "2015.parquet"), "added": str(out)}
        (by_add, count), (by_build, _) = (
            duckdb.execute(WRONG, files | {"placed": str(placed)}).fetchall()[0]
            for placed in (out, home / "next.parquet")
        )
        row(source, count, by_add, by_build)


def main() -> None:
    args = parser(__doc__, (MILLION, 12_500_000), ("find", "time", "add")).parse_args()
    for people in args.people:
        first = census(args.shared, args.work, people)
        with tempfile.TemporaryDirectory(dir=args.work) as folder:
            home, built = Path(folder), args.work / f"register_{people}"
            if not (built / "2015.parquet").exists():
                built.mkdir(exist_ok=True)
                files = ["--db", built / "register.duckdb", "--out", built / "2015.parquet"]
                timed(*SQLMPI, "register", "--data", first, "--models", built / "models", *files)
            db = Path(shutil.copy(built / "register.duckdb", home))
            index = Index(make_setup(PROJECT, None, built / "models", None))
            options = ["--db", db, "--models", built / "models"]
            print(f"\n{people:,} people")
            if "find" in args.only and people <= MILLION:
                finding(index, db)
            if "add" in args.only and people <= MILLION:
                adding(
                    first,
                    census(args.shared, args.work, people, "--year", 2016),
                    home,
                    options,
                    built,
                )
            if "time" in args.only:
                other = census(args.shared, args.work, 100_000, "--seed", 7)
                new = home / "fifty.parquet"
                duckdb.execute(
                    "COPY (FROM read_parquet($all) LIMIT 50) TO $new",
                    {"all": str(other / "at_2015.parquet"), "new": str(new)},
                )
                timing(index, db, options, new)


if __name__ == "__main__":
    main()
