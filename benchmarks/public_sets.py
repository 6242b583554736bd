"""Linking without labels: the public sets beside Splink, households, and a million records.

python benchmarks/public_sets.py SHARED [--peer PYTHON] [--work DIR] [--only PART ...]

PYTHON has splink==5.0.0. Prints the tables of docs/benchmarks.md.
"""

import csv
import random
import tempfile
from collections import defaultdict
from itertools import combinations, compress
from pathlib import Path
from typing import Any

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

Pair = tuple[str, str]


def read(path: Path) -> list[list[str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


def save(path: Path, rows: list[Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def score_set(shared: Path, folder: Path, result: Path) -> dict[str, float]:
    one_file = (folder / "records.csv").exists()
    form = ["entities", result] if one_file else ["links", result, "a", "b"]
    return score(shared, *form, folder / "truth.csv")


def link(shared: Path, folder: Path, work: Path, *options: object) -> tuple[dict[str, float], Cost]:
    files = [path for path in sorted(folder.glob("*.csv")) if path.stem != "truth"]
    cost = timed(*SQLMPI, "link", *files, "--out", work / "result.csv", *options)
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
        save(into / f"{source}.csv", [headings, *rows])


def apart(shared: Path, work: Path) -> None:
    header("Set, with nobody twice", "Links")
    for name in (*THRESHOLDS, *HARDER):
        with_nobody_twice(shared / "datasets" / name, work / "apart" / name)
        row(name, link(shared, work / "apart" / name, work)[0]["false_links"])


def linked_pairs(folder: Path, result: Path) -> set[Pair]:
    rows = read(result)[1:]
    if not (folder / "records.csv").exists():
        return {(left, right) for left, right, *_ in rows}
    return pairs_within(rows, one_file=True)


def pairs_within(entities: list[list[str]], one_file: bool) -> set[Pair]:
    """From rows of source, id and entity."""
    members = defaultdict(list)
    for source, name, entity in sorted(entities):
        members[entity].append((source, name))
    ends = (two for each in members.values() for two in combinations(each, 2))
    return {(one[1], other[1]) for one, other in ends if one_file or one[0] != other[0]}


def kinds_of_labels(folder: Path, true: set[Pair]) -> dict[str, tuple[list[Any], set[Pair]]]:
    """The rows of each file of labels, and the pairs that it decides."""
    draw, truth = random.Random(1), read(folder / "truth.csv")[1:]
    sources = sorted({source for source, _, _ in truth})
    sides = [[name for source, name, _ in truth if source == sources[end]] for end in (0, -1)]
    drawn = (sorted(map(draw.choice, sides)) for _ in range(200))
    others = [(a, b) for a, b in drawn if a != b and (a, b) not in true]
    same = draw.sample(sorted(true), min(100, len(true) // 3))
    taken = {name for ends in same for name in ends}
    wrong = [(*ends, 1) for ends in others[100:] if taken.isdisjoint(ends)][:3]
    matches, non_matches = [(*ends, 1) for ends in same], [(*ends, 0) for ends in others[:100]]
    mixed = matches[2:] + non_matches + wrong + [(*ends, 0) for ends in same[:2]]
    kinds: dict[str, tuple[list[Any], set[Pair]]] = {
        name: ([("left_id", "right_id", "match"), *rows], {(a, b) for a, b, _ in rows})
        for name, rows in {"Matches": matches, "Non-matches": non_matches, "5 wrong": mixed}.items()
    }
    chosen = {entity for _, name, entity in truth if name in {a for a, _ in same[:20]}}
    rows = [each for each in truth if each[2] in chosen]
    decided = {(one[1], other[1]) for one in rows for other in rows}
    return kinds | {"Entities": ([("source", "id", "entity"), *rows], decided)}


def labels(shared: Path, work: Path) -> None:
    def f1(found: set[Pair], true: set[Pair]) -> float:
        return 2 * len(found & true) / (len(found) + len(true))

    header("Change in F1, labelled pairs aside", "Matches", "Non-matches", "5 wrong", "Entities")
    for name in (*THRESHOLDS, *HARDER):
        folder, changes = shared / "datasets" / name, []
        true = pairs_within(read(folder / "truth.csv")[1:], (folder / "records.csv").exists())
        link(shared, folder, work)
        before = linked_pairs(folder, work / "result.csv")
        for rows, decided in kinds_of_labels(folder, true).values():
            save(work / "labels.csv", rows)
            link(shared, folder, work, "--labels", work / "labels.csv")
            after = linked_pairs(folder, work / "result.csv")
            changes.append(
                f1(after - decided, true - decided) - f1(before - decided, true - decided)
            )
        row(name, *(f"{each:+.4f}" for each in changes))


def stability(shared: Path, work: Path) -> None:
    header("Set, less 0.1% of its rows", "Other links that change", "Share")
    for name in (*THRESHOLDS, *HARDER):
        folder, fewer, gone = shared / "datasets" / name, work / "fewer" / name, set()
        for path in sorted(folder.glob("*.csv")):
            headings, *rows = read(path)
            if path.stem != "truth":
                gone |= {each[0] for each in random.Random(1).sample(rows, len(rows) // 1000 or 1)}
            save(fewer / path.name, [headings, *(each for each in rows if each[0] not in gone)])
        found = []
        for each in (folder, fewer):
            link(shared, each, work)
            links = linked_pairs(each, work / "result.csv")
            found.append({ends for ends in links if gone.isdisjoint(ends)})
        changed = len(found[0] ^ found[1])
        row(name, f"{changed:,}", f"{changed / len(found[0]):.2%}")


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
    parts = {each.__name__: each for each in (apart, labels, stability, households)}
    options = parser(__doc__, SIZES, ("public", *parts, "million"))
    options.add_argument("--peer", help="a Python that has Splink")
    args = options.parse_args()
    if "public" in args.only:
        public(args.shared, args.work, args.peer)
    for name, part in parts.items():
        if name in args.only:
            part(args.shared, args.work)
    if "million" in args.only:
        million(args.shared, args.work, args.people)


if __name__ == "__main__":
    main()
