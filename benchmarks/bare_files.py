"""Seconds that `sqlmpi link` takes on awkward files, and `sqlmpi init`, which reads and infers.

python benchmarks/bare_files.py SHARED [--work DIR] [--people N ...] [--only PART ...]

BDIC and AT of the census are saved again: as CSV, one of them in UTF-16; as CSV with 100 columns;
and, for a tenth of the people, as CSV with long text and as workbooks.
"""

import tempfile
from pathlib import Path

import pyarrow.csv
import pyarrow.parquet
from measure import SIZES, SQLMPI, UNTUNED, census, growth, header, parser, row, score_links, timed
from variants import SOURCES, variant

from sqlmpi.files.output import write_sheet

# The variant of the census, and the number that the people are divided by.
CASES = {
    "csv": (None, 1),
    "wide": ("100 columns", 1),
    "text": ("long text", 10),
    "workbook": (None, 10),
}


def save(case: str, origin: Path, folder: Path) -> Path:
    table = pyarrow.parquet.read_table(origin)
    path = folder / f"{origin.stem}.{'xlsx' if case == 'workbook' else 'csv'}"
    if case == "workbook":
        rows = zip(*(column.to_pylist() for column in table.columns), strict=True)
        write_sheet(path, [table.column_names, *rows])
        return path
    pyarrow.csv.write_csv(table, path)
    # Windows-1252 would change the records: it has no combining accents.
    if case == "csv" and origin.stem.startswith("at"):
        path.write_text(path.read_text("utf-8"), "utf-16")
    return path


def main() -> None:
    args = parser(__doc__, SIZES, list(CASES)).parse_args()
    where = args.shared, args.work
    header("Files", "People", "`init`, seconds", "`link`, seconds", "Ratio", "Peak GB", "Errors")
    for case in args.only:
        (name, divisor), seconds = CASES[case], []
        for people in (each // divisor for each in args.people):
            data = variant(*where, people, name) if name else census(*where, people, *UNTUNED)
            with tempfile.TemporaryDirectory(dir=args.work) as temporary:
                folder, links = Path(temporary), Path(temporary, "links.csv")
                paths = [save(case, data / f"{source}_2015.parquet", folder) for source in SOURCES]
                before = timed(*SQLMPI, "init", *paths, "--folder", folder)
                whole = timed(*SQLMPI, "link", *paths, "--out", links)
                errors = score_links(args.shared, links, data, "bdic_at")["errors"]
            seconds.append(whole.seconds)
            times = f"{before.seconds:.1f}", f"{whole.seconds:.1f}", growth(seconds)
            row(case, f"{people:,}", *times, f"{whole.gigabytes:.1f}", f"{errors:,}")


if __name__ == "__main__":
    main()
