"""Synthetic people who live in households, as files to link or deduplicate without labels.

Relatives share a surname and an address; there are twins, and sons named after their fathers.
A second sighting of a person may have a nickname, another transliteration and typing errors,
and may be years later, after moves and marriages. Names are random syllables.
"""

import csv
import random
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path

COLUMNS = ("first_name", "last_name", "sex", "birth", "address", "postcode", "city")
CONSONANTS = "b ch d f g k kh l m n p r s sh t ts v y z"
SYLLABLES = [c + v for c in CONSONANTS.split() for v in "aeiou"]
ENDINGS = ["", "", "n", "r", "s", "l", "v", "iy"]
SPELLINGS = {"kh": "h", "sh": "sch", "ch": "tch", "ts": "z", "y": "j", "v": "w", "u": "ou"}


@dataclass(frozen=True)
class Person:
    entity: int
    first_name: str
    last_name: str
    sex: str
    birth: str
    address: str
    postcode: str
    city: str


@dataclass(frozen=True)
class Noise:
    """The chance of each change between two sightings."""

    typo: float = 0.04
    blank: float = 0.03
    nickname: float = 0.0
    transliterated: float = 0.0
    moved: float = 0.05
    married: float = 0.01


class Town:
    def __init__(self, size: int, seed: int = 1) -> None:
        self.random = random.Random(seed)
        self.given = {sex: self._words(400) for sex in "FM"}
        self.surnames = self._words(max(2000, size // 20))
        self.streets = self._words(600)
        self.cities = self._words(40)
        self.zipf = list(accumulate(1 / (rank + 4) for rank in range(len(self.surnames))))
        self.postcodes = max(3, size // 4000)
        self.nicknames = {
            name: name[:3] + "y" if self.random.random() < 0.6 else self._word()[:4]
            for names in self.given.values()
            for name in names
        }
        self.people: list[Person] = []
        while len(self.people) < size:
            self._add_household()
        del self.people[size:]

    def _word(self) -> str:
        syllables = self.random.choices(SYLLABLES, k=self.random.choice((2, 2, 3, 3, 4)))
        return "".join(syllables) + self.random.choice(ENDINGS)

    def _words(self, count: int) -> list[str]:
        return [self._word() for _ in range(count)]

    def _pick(self, words: list[str]) -> str:
        return self.random.choices(words, cum_weights=self.zipf[: len(words)])[0]

    def _home(self) -> tuple[str, str, str]:
        city = self._pick(self.cities)
        kind = self.random.choice(("street", "road", "lane"))
        address = f"{self.random.randint(1, 150)} {self._pick(self.streets)} {kind}"
        area = self.random.randrange(self.postcodes * 5)
        return address, f"{self.cities.index(city) + 10}{area * 7:03}", city

    def _add_household(self) -> None:
        chance = self.random.random
        home, surname, year = (
            self._home(),
            self._pick(self.surnames),
            self.random.randint(1935, 1985),
        )
        members: list[Person] = []
        for place in range(self.random.choice((1, 1, 2, 2, 3, 4, 4, 5))):
            sex = "MF"[place] if place < 2 else self.random.choice("MF")
            days = self.random.randint(0, 1800) if place < 2 else self.random.randint(8000, 13000)
            birth = str(date(year, 1, 1) + timedelta(days))
            if place > 2 and chance() < 0.04:
                birth = members[-1].birth
            while (first := self._pick(self.given[sex])) in [m.first_name for m in members]:
                pass
            if place == 2 and sex == "M" and chance() < 0.1:
                first = members[0].first_name
            last = surname if chance() < 0.85 else self._pick(self.surnames)
            members.append(Person(len(self.people) + place, first, last, sex, birth, *home))
        self.people += members

    def _mistype(self, text: str) -> str:
        at = self.random.choice([i for i, letter in enumerate(text) if letter.isalnum()])
        if text[at].isdigit():
            return text[:at] + self.random.choice("0123456789") + text[at + 1 :]
        letter = self.random.choice("abcdefghiklmnoprstu")
        middle = self.random.choice((letter, text[at] + letter, text[at] * 2))
        return text[:at] + middle + text[at + 1 :]

    def seen_again(self, people: list[Person], noise: Noise) -> list[Person]:
        """Most of a household moves together."""
        chance = self.random.random
        moves = {p.address: self._home() if chance() < noise.moved else None for p in people}
        seen = []
        for person in people:
            values = {column: getattr(person, column) for column in COLUMNS}
            home = self._home() if chance() < noise.moved / 3 else moves[person.address]
            if home:
                values["address"], values["postcode"], values["city"] = home
            if person.sex == "F" and chance() < noise.married:
                values["last_name"] = self._pick(self.surnames)
            if chance() < noise.nickname:
                values["first_name"] = self.nicknames[person.first_name]
            if chance() < noise.transliterated:
                for column in ("first_name", "last_name"):
                    for spelling, other in SPELLINGS.items():
                        values[column] = values[column].replace(spelling, other)
            for column, value in values.items():
                if chance() < noise.blank:
                    values[column] = ""
                elif column != "sex" and chance() < noise.typo:
                    values[column] = self._mistype(value)
            seen.append(replace(person, **values))
        return seen

    def sample(self, share: float) -> list[Person]:
        return [person for person in self.people if self.random.random() < share]


def write(folder: Path, columns: tuple[str, ...] = COLUMNS, **sources: list[Person]) -> None:
    """One shuffled CSV file per source, and truth.csv."""
    folder.mkdir(parents=True, exist_ok=True)
    truth: list[tuple[object, ...]] = [("source", "id", "entity")]
    for source, people in sources.items():
        rows: list[tuple[object, ...]] = [("id", *columns)]
        for number, person in enumerate(random.Random(0).sample(people, len(people))):
            rows.append((f"{source}{number}", *(getattr(person, c) for c in columns)))
            truth.append((source, f"{source}{number}", person.entity))
        with (folder / f"{source}.csv").open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    with (folder / "truth.csv").open("w", newline="") as file:
        csv.writer(file).writerows(truth)
