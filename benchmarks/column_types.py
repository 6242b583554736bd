"""What each type of column adds to the CPU seconds of `sqlmpi init` and `link`, on invented files.

python benchmarks/column_types.py SHARED [--work DIR] [--people N ...] [--only COLUMN ...]

Each of two files has N rows, with names, sex, birth date and the one column.
"""

import datetime
import random
import tempfile
from pathlib import Path

import pyarrow.csv
from measure import SIZES, SQLMPI, cpu_seconds, header, parser, row


def word(draw):
    syllables = range(draw.randint(2, 3))
    return "".join(draw.choice("bdfgklmnprstv") + draw.choice("aeiou") for _ in syllables).title()


def phone(draw):
    return f"({draw.choice((212, 415, 617))}) {draw.randrange(200, 999)}-{draw.randrange(10**4):04}"


def day(draw):
    return datetime.date(1935, 1, 1) + datetime.timedelta(draw.randrange(30000))


COLUMNS = {
    "phone": lambda draw: {"phone": phone(draw)},
    "phones": lambda draw: {"phone": "; ".join(phone(draw) for _ in range(draw.randint(1, 3)))},
    "email": lambda draw: {"email": f"{word(draw)}.{word(draw)}@example.org".lower()},
    "address": lambda draw: {"address": f"{draw.randrange(1, 300)} {word(draw)[:4]} Street"},
    "postcode": lambda draw: {"zip": f"{draw.randrange(10000, 14000)}-{draw.randrange(10**4):04}"},
    "organisation": lambda draw: {"employer": f"{word(draw)[:4]} {word(draw)[:4]} Ltd"},
    "coordinates": lambda draw: {
        "latitude": f"{draw.uniform(38, 41):.5f}",
        "longitude": f"{draw.uniform(-9, -7):.5f}",
    },
    "generation": lambda draw: {"suffix": draw.choice(["Jr", "Sr", "III", *[""] * 30])},
    "age": lambda draw: {"age at marriage": f"{draw.randrange(18, 70)} years"},
    "named months": lambda draw: {"date of marriage": f"{day(draw):%d %B %Y}"},
}


def plain_files(rows):
    """For each file, its people's numbers and its table.

    Three quarters of a file's people are in the other, and a tenth have a typing error.
    """
    draw = random.Random(1)
    first, last = ([word(draw) for _ in range(count)] for count in (2000, rows // 10))
    people = [
        {
            "first_name": first[int(len(first) * draw.random() ** 3)],
            "last_name": last[int(len(last) * draw.random() ** 3)],
            "dob": day(draw),
            "sex": draw.choice("FM"),
        }
        for _ in range(rows * 5 // 4)
    ]

    def record(key, person):
        slip = draw.choice("aeiou") if draw.random() < 0.1 else ""
        return {"id": key, **person, "last_name": person["last_name"] + slip}

    files = {}
    for name, start in (("a", 0), ("b", len(people) - rows)):
        held = draw.sample(range(start, start + rows), rows)
        records = [record(f"{name}{place}", people[each]) for place, each in enumerate(held)]
        files[name] = held, pyarrow.Table.from_pylist(records)
    return files


def write(folder, files, column=None):
    draw, people = random.Random(2), 1 + max(max(held) for held, _ in files.values())
    extra = pyarrow.Table.from_pylist(
        [COLUMNS[column](draw) for _ in range(people)] if column else []
    )
    for name, (held, table) in files.items():
        added = {title: extra[title].take(held) for title in extra.column_names}
        columns = dict(zip(table.column_names, table.columns, strict=True))
        pyarrow.csv.write_csv(pyarrow.table(columns | added), folder / f"{name}.csv")


def seconds(folder, *arguments):
    return cpu_seconds(*SQLMPI, *arguments, "a.csv", "b.csv", cwd=folder)


def main():
    args = parser(__doc__, SIZES, list(COLUMNS)).parse_args()
    for rows in args.people:
        header(f"{rows:,} rows", "`init`", "Ratio", "`link`", "Ratio")
        files, plain = plain_files(rows), None
        for column in (None, *args.only):
            with tempfile.TemporaryDirectory(dir=args.work) as folder:
                write(Path(folder), files, column)
                times = seconds(folder, "init"), seconds(folder, "link", "--out", "links.csv")
            plain = plain or times
            both = zip(times, plain, strict=True)
            cells = (cell for own, base in both for cell in (f"{own:.1f}", f"{own / base:.2f}"))
            row(column or "none", *cells)


if __name__ == "__main__":
    main()
