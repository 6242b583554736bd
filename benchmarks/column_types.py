"""What each type of column adds to the CPU seconds of `sqlmpi init` and `link`, on invented files.

python benchmarks/column_types.py [ROWS [COLUMN ...]]
"""

import csv
import datetime
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import header, row


def word(draw):
    syllables = range(draw.randint(2, 3))
    return "".join(draw.choice("bdfgklmnprstv") + draw.choice("aeiou") for _ in syllables).title()


def phone(draw):
    return f"({draw.choice((212, 415, 617))}) {draw.randrange(200, 999)}-{draw.randrange(10**4):04}"


COLUMNS = {
    "none": lambda draw: {},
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
}


def write(folder, rows, extra):
    """Three quarters of each file's people are in the other, and a tenth have a typing error."""
    draw, other = random.Random(1), random.Random(2)
    first, last = ([word(draw) for _ in range(count)] for count in (2000, rows // 10))
    people = [
        {
            "first_name": first[int(len(first) * draw.random() ** 3)],
            "last_name": last[int(len(last) * draw.random() ** 3)],
            "dob": datetime.date(1935, 1, 1) + datetime.timedelta(draw.randrange(30000)),
            "sex": draw.choice("FM"),
            **extra(other),
        }
        for _ in range(rows * 5 // 4)
    ]
    for name, held in (("a", people[:rows]), ("b", people[-rows:])):
        with (folder / f"{name}.csv").open("w", newline="") as stream:
            writer = csv.DictWriter(stream, ["id", *people[0]])
            writer.writeheader()
            for number, person in enumerate(draw.sample(held, rows)):
                slip = draw.choice("aeiou") if draw.random() < 0.1 else ""
                row = {**person, "id": f"{name}{number}", "last_name": person["last_name"] + slip}
                writer.writerow(row)


def seconds(folder, *arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "sqlmpi", *arguments, "a.csv", "b.csv"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    rows = int(sys.argv[1]) if sys.argv[1:] else 100_000
    header("Column", "`init`", "Ratio", "`link`", "Ratio")
    plain = None
    for name in dict.fromkeys(["none", *(sys.argv[2:] or COLUMNS)]):
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder), rows, COLUMNS[name])
            times = seconds(folder, "init"), seconds(folder, "link", "--out", "links.csv")
        plain = plain or times
        both = zip(times, plain, strict=True)
        row(name, *(cell for own, base in both for cell in (f"{own:.1f}", f"{own / base:.2f}")))
