"""What it costs to link BDIC and AT of the census as keyed hashes, in errors and CPU seconds.

python benchmarks/anonymous.py SHARED [--work DIR] [--people N ...] [--only NAMES ...]
"""

import secrets
import tempfile
from pathlib import Path

import duckdb
from measure import (
    PROJECT,
    SIZES,
    SQLMPI,
    UNTUNED,
    census,
    cpu_seconds,
    header,
    parser,
    row,
    score_links,
)

PAIR = "bdic_at"
NAMES = {"three letters": (), "whole": ("--full-names",)}
CLEAR_IDS = """
COPY (
    SELECT l.id AS left_id, r.id AS right_id, probability, method FROM '{folder}/hashed.parquet'
    JOIN '{folder}/ids.parquet' l ON l.source = 'bdic' AND l.hashed_id = left_id
    JOIN '{folder}/ids.parquet' r ON r.source = 'at' AND r.hashed_id = right_id
) TO '{folder}/unhashed.parquet'
"""


def measure(shared: Path, data: Path, folder: Path) -> list[str]:
    (folder / "key").write_text(secrets.token_hex(32))
    clear, run = ("--project", PROJECT, "--data", data), ("run", PAIR, "--db", ":memory:")
    commands = [
        ("anonymise", PAIR, *clear, "--key", "key", "--out", "hashed", "--ids", "ids.parquet"),
        (*run, *clear, "--models", "models", "--out", "clear.parquet"),
        (*run, "--project", "hashed/sqlmpi.toml", "--out", "hashed.parquet"),
    ]
    seconds = [cpu_seconds(*SQLMPI, *command, cwd=folder) for command in commands]
    duckdb.execute(CLEAR_IDS.format(folder=folder))
    results = (folder / "clear.parquet", folder / "unhashed.parquet")
    errors = [score_links(shared, links, data, PAIR)["errors"] for links in results]
    size = sum(path.stat().st_size for path in (folder / "hashed").glob("*.parquet"))
    return [*(f"{each:,.0f}" for each in errors + seconds), f"{size / 1e6:,.0f} MB"]


def main() -> None:
    args = parser(__doc__, SIZES, list(NAMES)).parse_args()
    times = "CPU seconds to hash", "To link, clear", "To link, hashed"
    header("Names", "People", "Errors, clear", "Errors, hashed", *times, "Folder")
    for names in args.only:
        for people in args.people:
            data = census(args.shared, args.work, people, *UNTUNED, *NAMES[names])
            with tempfile.TemporaryDirectory(dir=args.work) as folder:
                row(names, f"{people:,}", *measure(args.shared, data, Path(folder)))


if __name__ == "__main__":
    main()
