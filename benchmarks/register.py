"""The population register on the census: errors, time and memory, fresh and a year later.

python benchmarks/register.py SHARED [--peer PYTHON] [--work DIR] [--people N ...]
"""

import shutil
import tempfile
from pathlib import Path

import duckdb
from measure import SQLMPI, Cost, census, header, parser, row, score, score_links, timed

NATION = 12_500_000  # people
ENTITIES = """
    SELECT count(DISTINCT f.entity), count(DISTINCT t.entity)
    FROM read_parquet($found) f JOIN read_parquet($truth) t USING (source, id)"""
PAIR_LINKS = """
    COPY (
        SELECT l.id AS left_id, r.id AS right_id
        FROM read_parquet($found) l JOIN read_parquet($found) r USING (entity)
        WHERE l.source = 'bdic' AND r.source = 'at'
    ) TO $links"""
# A person keeps their id if no record of theirs has an id that they lacked the year before.
KEPT = """
    WITH seen AS (
        SELECT 1 AS year, t.entity AS person, f.entity
        FROM read_parquet($before) f JOIN read_parquet($truth_before) t USING (source, id)
        UNION SELECT 2, t.entity, f.entity
        FROM read_parquet($after) f JOIN read_parquet($truth_after) t USING (source, id)
    ), people AS (
        SELECT list(entity) FILTER (year = 1) AS old, list(entity) FILTER (year = 2) AS new
        FROM seen GROUP BY person HAVING count(DISTINCT year) = 2
    )
    SELECT avg(list_has_all(old, new)::INTEGER) FROM people"""


def truth(data: Path, year: int) -> list[str]:
    return [str(path) for path in sorted((data / f"truth_{year}").glob("*.parquet"))]


def build(data: Path, year: int, home: Path, db: str | None = None) -> tuple[Cost, Path]:
    """Builds in `home`, with the database and the models that are there."""
    out = home / f"{year}.parquet"
    home.mkdir(exist_ok=True)
    options = ["--data", data, "--year", year, "--models", home / "models", "--out", out]
    return timed(*SQLMPI, "register", *options, "--db", db or home / "register.duckdb"), out


def report(shared: Path, name: str, data: Path, year: int, cost: Cost, found: Path) -> None:
    scored = score(shared, "entities", found, *truth(data, year))
    files = {"found": str(found), "truth": truth(data, year)}
    [(entities, people)] = duckdb.execute(ENTITIES, files).fetchall()
    quality = (scored["f1"], f"{scored['errors']:,}", f"{entities / people - 1:+.2%}")
    row(name, f"{cost.seconds:.0f} s", f"{cost.gigabytes:.1f} GB", *quality)


def measure(shared: Path, work: Path, home: Path, people: int, peer: str | None) -> None:
    first, second = census(shared, work, people), census(shared, work, people, "--year", 2016)
    header(f"{people:,} people", "Time", "Memory", "F1", "Errors", "Entities against people")
    if small := people < NATION:
        report(shared, "2015, :memory:", first, 2015, *build(first, 2015, home / "a", ":memory:"))
    cost, before = build(first, 2015, home / "b")
    report(shared, "2015", first, 2015, cost, before)
    kept_as = work / f"register_{people}"  # for entities.py
    shutil.rmtree(kept_as, ignore_errors=True)
    shutil.copytree(home / "b", kept_as)
    cost, after = build(second, 2016, home / "b")
    report(shared, "2016 after 2015", second, 2016, cost, after)
    if small:
        report(shared, "2016 alone", second, 2016, *build(second, 2016, home / "c"))

    years = {"truth_before": truth(first, 2015), "truth_after": truth(second, 2016)}
    [(kept,)] = duckdb.execute(
        KEPT, years | {"before": str(before), "after": str(after)}
    ).fetchall()
    header("Measure", "Result")
    row("Continuing people who keep their id", f"{kept:.3%}")
    links = home / "links.parquet"
    duckdb.execute(PAIR_LINKS, {"found": str(before), "links": str(links)})
    row("BDIC x AT errors, in the register", score_links(shared, links, first, "bdic_at")["errors"])
    if peer:
        splink = timed(peer, shared / "census/splink_baseline.py", first, links)
        row("Splink, BDIC x AT alone", f"{splink.seconds:.0f} s")


def main() -> None:
    asked = parser(__doc__, (1_000_000, NATION))
    asked.add_argument("--peer", help="a Python that has Splink")
    args = asked.parse_args()
    for people in args.people:
        with tempfile.TemporaryDirectory(dir=args.work) as home:
            measure(args.shared, args.work, Path(home), people, args.peer)


if __name__ == "__main__":
    main()
