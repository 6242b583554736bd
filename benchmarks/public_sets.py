"""Linking without labels: the public sets beside Splink, households, and a million records.

python benchmarks/public_sets.py SHARED [--peer PYTHON] [--work DIR] [--only PART ...]

PYTHON has splink==5.0.0. Prints the tables of docs/benchmarks.md.
"""

import csv
import random
import tempfile
from itertools import compress
from pathlib import Path

from measure import (
    PROJECT,
    SIZES,
    SQLMPI,
    Cost,
    census,
    growth,
    header,
    parser,
    row,
    score,
    score_links,
    timed,
)
from towns import Noise, Town, write

# Splink's best threshold for each set, found with the truth in view.
THRESHOLDS = {
    "febrl3": 0.5,
    "febrl4": 0.5,
    "essnet": 0.1,
    "rldata10000": 0.7,
    "historical_50k": 0.98,
    "dblp_acm": 0.01,
    "cora": 0.95,
    "citeseer": 0.95,
}
# Splink's figures for these are not measured here.
HARDER = (
    *("foreigners", "fake_1000", "chicago_ece", "restaurants"),
    *("business", "abt_buy", "union_army", "shiw"),
)
CHANGES = {
    "Households": Noise(),
    "Nicknames": Noise(nickname=0.3),
    "Transliterated names": Noise(transliterated=0.9),
    "Ten years apart": Noise(moved=0.55, married=0.2, nickname=0.05),
}


def score_set(shared: Path, folder: Path, result: Path) -> dict[str, float]:
    one_file = (folder / "records.csv").exists()
    form = ["entities", result] if one_file else ["links", result, "a", "b"]
    return score(shared, *form, folder / "truth.csv")


def link(shared: Path, folder: Path, work: Path) -> tuple[dict[str, float], Cost]:
    files = [path for path in sorted(folder.glob("*.csv")) if path.stem != "truth"]
    cost = timed(*SQLMPI, "link", *files, "--out", work / "result.csv")
    return score_set(shared, folder, work / "result.csv"), cost


def public(shared: Path, work: Path, peer: str | None) -> None:
    header("Set", "F1", "Errors", "Seconds", "Splink's F1", "Errors", "Seconds")
    sets, ours, theirs = shared / "datasets", 0.0, 0.0
    for name in (*THRESHOLDS, *HARDER):
        figures, cost = link(shared, sets / name, work)
        cells = [f"{figures['f1']:.4f}", f"{figures['errors']:,}", f"{cost.seconds:.1f}"]
        ours += cost.seconds
        if peer and (threshold := THRESHOLDS.get(name)):
            script, out = sets / "splink_public.py", work / "splink.csv"
            cost = timed(peer, script, sets, name, out, "--threshold", threshold)
            figures = score_set(shared, sets / name, out)
            cells += [f"{figures['f1']:.4f}", f"{figures['errors']:,}", f"{cost.seconds:.1f}"]
            theirs += cost.seconds
        row(name, *cells)
    row("All", "", "", f"{ours:.1f}", "", "", f"{theirs:.1f}" if peer else "")


def with_nobody_twice(folder: Path, into: Path) -> None:
    """A copy of a set with one record of each entity, or with each entity in one file only."""

    def read(path: Path) -> list[list[str]]:
        with path.open(newline="", encoding="utf-8") as file:
            return list(csv.reader(file))

    into.mkdir(parents=True, exist_ok=True)
    tables = {path.stem: read(path) for path in sorted(folder.glob("*.csv"))}
    entities = {(source, name): entity for source, name, entity in tables["truth"][1:]}
    shuffled = random.Random(1).sample(list(entities), len(entities))
    chosen = {entities[record]: record for record in shuffled}
    width = 2 if "records" in tables else 1  # of (source, id)
    for source, (headings, *rows) in tables.items():
        if source != "truth":
            ends = ((source, each[0]) for each in rows)
            stay = (chosen[entities[end]][:width] == end[:width] for end in ends)
            rows = list(compress(rows, stay))
        with (into / f"{source}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([headings, *rows])


def apart(shared: Path, work: Path) -> None:
    header("Set, with nobody twice", "Links")
    for name in (*THRESHOLDS, *HARDER):
        with_nobody_twice(shared / "datasets" / name, work / "apart" / name)
        row(name, link(shared, work / "apart" / name, work)[0]["false_links"])


def households(shared: Path, work: Path) -> None:
    header("10,000 people", "Two files: F1", "False", "Missed", "One file: F1", "False", "Missed")
    for name, noise in CHANGES.items():
        town = Town(10_000, seed=2)
        write(work / "two", a=town.sample(0.8), b=town.seen_again(town.sample(0.8), noise))
        write(work / "one", records=town.people + town.seen_again(town.sample(0.2), noise))
        cells = []
        for folder in ("two", "one"):
            figures, _ = link(shared, work / folder, work)
            cells += [f"{figures['f1']:.4f}", figures["false_links"], figures["missed_links"]]
        row(name, *cells)


def without_identifiers(shared: Path, work: Path, people: int) -> tuple[dict[str, float], Cost]:
    data, project, out = census(shared, work, people), work / "plain.toml", work / "at.parquet"
    usual = PROJECT.read_text()
    project.write_text(usual.replace("[pairs.bdic_at]", "[pairs.bdic_at]\nidentifiers = false"))
    with tempfile.TemporaryDirectory() as models:
        options = ["--project", project, "--data", data, "--db", ":memory:", "--models", models]
        cost = timed(*SQLMPI, "run", "bdic_at", *options, "--out", out)
    return score_links(shared, out, data, "bdic_at"), cost


def one_file(shared: Path, work: Path, records: int) -> tuple[dict[str, float], Cost]:
    folder, twice = work / f"town_{records}", records // 10
    if not (folder / "truth.csv").exists():
        town = Town(records - twice)
        write(folder, records=town.people + town.seen_again(town.people[:twice], Noise()))
    return link(shared, folder, work)


def million(shared: Path, work: Path, sizes: list[int]) -> None:
    header("Job", "F1", "False", "Missed", "Seconds", "Ratio", "GB")
    jobs = {
        "BDIC x AT of {:,} people, identifiers ignored": without_identifiers,
        "One file of {:,} records": one_file,
    }
    for title, job in jobs.items():
        seconds = []
        for size in sizes:
            figures, cost = job(shared, work, size)
            seconds.append(cost.seconds)
            errors = [f"{figures[kind]:,}" for kind in ("false_links", "missed_links")]
            costs = f"{cost.seconds:.1f}", growth(seconds), f"{cost.gigabytes:.1f}"
            row(title.format(size), f"{figures['f1']:.4f}", *errors, *costs)


def main() -> None:
    options = parser(__doc__, SIZES, ("public", "apart", "households", "million"))
    options.add_argument("--peer", help="a Python that has Splink")
    args = options.parse_args()
    if "public" in args.only:
        public(args.shared, args.work, args.peer)
    if "apart" in args.only:
        apart(args.shared, args.work)
    if "households" in args.only:
        households(args.shared, args.work)
    if "million" in args.only:
        million(args.shared, args.work, args.people)


if __name__ == "__main__":
    main()
