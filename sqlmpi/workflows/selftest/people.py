"""Two small made-up registers, with missing values, accents, apostrophes, ties and skew.

The letters are those of Western European character sets, which many Oracle databases still have.
"""

import csv
import random
from pathlib import Path

Row = dict[str, str | None]

GIVEN = "Anna Anna Anna José Zoë Søren Jürgen Renée Martha Jon Stephen Inés Björn Eve".split()  # noqa: SIM905
FAMILY = "Smith Smith Smith O'Neil Müller Strauß Ashcraft Pfister Núñez D'Ávila Lind Roy".split()  # noqa: SIM905
STREETS = ["High St", "The Old Mill Lane", "Salt & Pepper Row", "Queen's Road", "Harbour View"]


def registers(people: int) -> dict[str, list[Row]]:
    draw = random.Random(people)
    one: list[Row] = []
    two: list[Row] = []
    for number in range(people):
        year, month, day = draw.randint(1950, 1990), draw.randint(1, 12), draw.randint(1, 28)
        if number % 10 == 0:
            year, month, day = 1900, 1, 1
        person: Row = {
            "id": f"{number:04d}",
            "name": f"{draw.choice(GIVEN)} {draw.choice(FAMILY)}",
            "sex": draw.choice("FM"),
            "born": f"{year}-{month:02d}-{day:02d}",
            "area": f"{draw.randint(1, 5):02d}{draw.randint(1, 9):02d}",
            "height": f"{draw.randint(150, 195) / 100}",
            "address": f"{draw.randint(1, 40)} {draw.choice(STREETS)}",
            "badge": f"B-{number}" if number % 2 else None,
        }
        if number % 11:
            one.append(person)
        if number % 13:
            swapped = draw.random() < 0.1
            born = f"{month}/{day}/{year}" if swapped else f"{day}/{month}/{year}"
            two.append(_copied(person | {"born": born}, draw))
        if number % 24 == 2:
            two.append(two[-1] | {"id": f"{number:04d}b"})
    return {"one": one, "two": two}


def _copied(person: Row, draw: random.Random) -> Row:
    """The person as a careless clerk writes them down."""
    copy = dict(person)
    for column in ("name", "sex", "born", "area", "height", "address"):
        text, slip = person[column] or "", draw.random()
        at = draw.randrange(len(text))
        if slip < 0.07:
            copy[column] = draw.choice([None, "?"])
        elif slip < 0.14:
            copy[column] = text[:at] + text[at + 1 :] or None
        elif slip < 0.21:
            copy[column] = text[:at] + text[at : at + 2][::-1] + text[at + 2 :]
        elif slip < 0.28:
            copy[column] = " ".join(reversed(text.upper().split()))
    return copy


def write(sources: dict[str, list[Row]], folder: Path) -> None:
    for name, rows in sources.items():
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as stream:
            writer = csv.DictWriter(stream, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
