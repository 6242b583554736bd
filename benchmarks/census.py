"""sqlmpi beside Splink on the census, from raw files to links, training included.

python benchmarks/census.py SHARED --peer PYTHON_WITH_SPLINK [--only small national pairs screen]
"""

import sys
import tempfile
import tomllib
from pathlib import Path

import duckdb
from measure import PROJECT, SQLMPI, Cost, census, header, parser, row, score_links, timed

MILLION, NATION = 1_000_000, 12_500_000
VARIANTS = [(), ("--seed", 2), ("--seed", 3, "--noise", 2), ("--seed", 4, "--full-names")]
# Splink gets the best of these thresholds, chosen with the truth in view.
THRESHOLDS = {MILLION: (0.01, 0.02, 0.05), NATION: (0.05,)}


UNSCREENED = """
from sqlmpi.cli import main
from sqlmpi.steps.match import LIMITS, Limit
LIMITS["slack"] = Limit(LIMITS["slack"].few, LIMITS["slack"].few)
main()
"""


def ours(shared: Path, data: Path, pair: str, *options: str) -> tuple[Cost, dict[str, float]]:
    with tempfile.TemporaryDirectory(dir=data.parent) as name:
        links = Path(name, "links.parquet")
        where = ["--project", PROJECT, "--data", data, "--models", Path(name, "m")]
        cost = timed(*SQLMPI, "run", pair, *where, "--out", links, *options, cwd=Path(name))
        return cost, score_links(shared, links, data, pair)


def splink(shared: Path, peer: str, data: Path, people: int) -> tuple[Cost, dict[str, float]]:
    runs = []
    for threshold in THRESHOLDS[people]:
        with tempfile.TemporaryDirectory(dir=data.parent) as name:
            links = Path(name, "links.parquet")
            script = shared / "census/splink_baseline.py"
            cost = timed(peer, script, data, links, "--threshold", threshold)
            runs.append((cost, score_links(shared, links, data, "bdic_at")))
    return min(runs, key=lambda run: run[0].seconds)[0], min(
        runs, key=lambda run: run[1]["errors"]
    )[1]


def side_by_side(shared: Path, peer: str, work: Path, people: int, variant: tuple) -> None:
    data = census(shared, work, people, *variant)
    title = " ".join([f"{people / MILLION:g}M", *map(str, variant)])
    their_cost, theirs = splink(shared, peer, data, people)
    runs = {"Splink": (their_cost, theirs)}
    settings = {"sqlmpi": ("--db", ":memory:")}
    if not variant:
        settings["sqlmpi, database file"] = ("--db", "work.duckdb")
    runs |= {name: ours(shared, data, "bdic_at", *options) for name, options in settings.items()}
    for name, (cost, score) in runs.items():
        row(
            title,
            name,
            f"{cost.seconds:.1f} ({cost.seconds / their_cost.seconds:.2f})",
            f"{cost.gigabytes:.1f} ({cost.gigabytes / their_cost.gigabytes:.2f})",
            f"{score['errors']:,} ({score['errors'] / theirs['errors']:.2f})",
            score["precision"],
        )


def screen(shared: Path, work: Path, people: int) -> None:
    """The links that change if a near-certain pair meets all its rivals, as among few records."""
    data = census(shared, work, people)
    with tempfile.TemporaryDirectory(dir=work) as name:
        where = ["--project", PROJECT, "--data", data, "--models", name, "--db", ":memory:"]
        files = [Path(name, "screened.parquet"), Path(name, "unscreened.parquet")]
        for command, file in zip((SQLMPI, [sys.executable, "-c", UNSCREENED]), files, strict=True):
            timed(*command, "run", "bdic_at", *where, "--out", file)
        one, other = (duckdb.read_parquet(str(file)).select("left_id, right_id") for file in files)
        row(f"{people:,}", f"{len(one):,}", len(one.except_(other)), len(other.except_(one)))


def main() -> None:
    asked = parser(__doc__, parts=("small", "national", "pairs", "screen"))
    asked.add_argument("--peer", default=sys.executable, help="a Python that has splink==5.0.0")
    args = asked.parse_args()
    cases = [(MILLION, variant) for variant in VARIANTS if "small" in args.only]
    cases += [(NATION, ())] if "national" in args.only else []
    if cases:
        header("People", "Tool", "Seconds", "Peak GB", "Errors", "Precision")
    for people, variant in cases:
        side_by_side(args.shared, args.peer, args.work, people, variant)
    if "screen" in args.only:
        header("People", "Links", "Only with the screen", "Only without it")
        screen(args.shared, args.work, MILLION)
    if "pairs" in args.only:
        header("Pair at 1M", "Seconds", "False", "Missed", "F1")
        data = census(args.shared, args.work, MILLION)
        for pair in tomllib.loads(PROJECT.read_text())["pairs"]:
            cost, score = ours(args.shared, data, pair, "--db", ":memory:")
            row(
                pair,
                f"{cost.seconds:.1f}",
                score["false_links"],
                score["missed_links"],
                score["f1"],
            )


if __name__ == "__main__":
    main()
