"""The register's tables, and how its steps add statements."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.register import NAME, RegisterPlan
from sqlmpi.steps.metrics import measure

FORMAT = 2
CODES, RECORDS = 2**27, 2**31  # more than any code, and than any record's number
HISTORY = ["load_year", "record_no", "source_name", "entity", "present", "since", "version_no"]
_LOOKED_UP = {
    "keys": ["record_id", "record_no"],
    "values": ["code attribute"],
    "holders": ["term item", "term code"],
    "history": ["entity load_year", "record_no load_year"],
    "versions": ["record_no"],
    "spellings": ["record_no"],
    "people": ["entity load_year"],
    "links": ["left_no"],
    "aside": ["left_no", "right_no"],
    "events": ["entity", "successor"],
}


@dataclass(frozen=True)
class Tables:
    """register/FOLDER/NAME.sql makes tmp_register_NAME, unless another `name` is given."""

    script: Script
    register: RegisterPlan

    def own(self, *name: object) -> str:
        return self.script.tmp(NAME, *name)

    def stored(self, name: str) -> str:
        return self.script.kept("sqlmpi", NAME, name)

    def values(self, **more: Any) -> dict[str, Any]:
        """What every template of the register may read."""
        names = {"own": self.own, "stored": self.stored, "codes": CODES, "records": RECORDS}
        return {"register": self.register} | names | more

    def create(self, path: str, /, name: str = "", joins: Joins = Joins.FREE, **more: Any) -> str:
        table = self.own(name or path.rpartition("/")[2])
        return self.script.create(table, f"register/{path}.sql", joins, **self.values(**more))

    def view(self, path: str, /, name: str = "", **more: Any) -> str:
        view = self.own(name or path.rpartition("/")[2])
        return self.script.view(view, f"register/{path}.sql", **self.values(**more))

    def again(self, path: str, /, joins: Joins = Joins.FREE, **more: Any) -> str:
        """As `create`, for a long query that several rounds run: it stands once, as a view."""
        name = path.rpartition("/")[2]
        if (view := self.own(name, "query")) not in self.script.scratch:
            self.view(path, f"{name}_query", **more)
        sentence = f"Find the {name.replace('_', ' ')} of this round."
        return self.create("copy", name, joins, sentence=sentence, origin=view)

    def insert(self, table: str, path: str, /, **more: Any) -> None:
        self.script.insert(table, f"register/{path}.sql", **self.values(**more))

    def delete(self, table: str, path: str, /, **more: Any) -> None:
        self.script.delete(table, f"register/{path}.sql", **self.values(**more))

    def check(self, path: str, /, **more: Any) -> None:
        self.script.check(f"register/{path}.sql", **self.values(**more))

    def measure(self, stage: str, measures: Sequence[str], /, **more: Any) -> None:
        template = f"register/figures/{stage}.sql"
        measure(self.script, NAME, stage, measures, template, **self.values(**more))

    def empty(self, name: str, sentence: str, columns: Mapping[str, str]) -> str:
        return self.create("empty", name, sentence=sentence, columns=columns)

    def drop(self, *names: str) -> None:
        self.script.drop(*map(self.own, names))

    def iterate(self, start: str, step: str, rounds: int) -> str:
        """Applies `step`, which reads `previous`, to the table that `start` makes, and so on."""
        stem = start.rpartition("/")[2]
        names = [f"{stem}_even", f"{stem}_odd"]
        table = self.create(start, names[0])
        for number in range(1, rounds + 1):
            if (view := f"{table}_next") not in self.script.scratch:
                self.script.view(view, f"register/{step}.sql", **self.values(previous=table))
            table = self.create("copy", names[number % 2], sentence=f"Round {number}.", origin=view)
        return table


def open_store(tables: Tables) -> None:
    """Makes the table of years if it is absent, and refuses a register from a newer version."""
    columns = {"load_year": "small", "format": "int", "last_entity": "big"}
    added = {"settings": "label", "afresh": "small"}
    sentence = "The register's years."
    tables.script.lasting_table(tables.stored("loads"), sentence, columns | added, list(added))
    tables.check("recall/format", format=FORMAT)


def prepare_store(tables: Tables) -> None:
    """Makes the other durable tables. An attribute that is new to the project adds columns."""
    names, spellings = tables.register.attributes, tables.register.spellings
    codes = {f"c_{name}": "int" for name in names}
    kinds = {"c": "int", "t": "text", "s": "label"}
    fused = {f"{part}_{name}": kind for name in names for part, kind in kinds.items()}

    def lasting(name: str, sentence: str, grows: Mapping[str, str], **columns: str) -> None:
        types = columns | dict(grows)
        tables.script.lasting_table(tables.stored(name), sentence, types, list(grows))

    year, record = {"load_year": "small"}, {"record_no": "int"}
    source, couple = {"source_name": "label"}, {"left_no": "int", "right_no": "int"}
    lasting("keys", "The number of each source and id.", {}, **record, **source, record_id="text")
    lasting("values", "The code of each value.", {}, attribute="label", code="int", val="text")
    about = "A record's codes, again whenever they change."
    lasting("versions", about, codes, **record, version_no="small", **year)
    state = {"entity": "big", "present": "small", "since": "small", "version_no": "small"}
    about = "For each year, every record seen so far, and its entity."
    lasting("history", about, {}, **year, **record, **source, **state)
    about = "The verdicts that the last build heeded."
    lasting("heeded", about, year, verdict_id="label", **couple, lapsed="small")
    about = "Merges, splits and reissued ids."
    lasting("events", about, {}, **year, event="label", entity="big", successor="big", **record)
    why = {"method": "label", "reason": "label", "probability": "real"}
    lasting("aside", "The links that were not made, and why.", {}, **year, **couple, **why)
    about = "For each year, the fused row of every entity."
    lasting("people", about, fused, **year, entity="big", resident="small", decided_by="label")
    spelt = dict.fromkeys(spellings.columns, "text")
    about = "A record's values as they were spelt, and its identifiers, again whenever they change."
    lasting("spellings", about, spelt, **record, **source, **year, by_hand="small")
    made = {"method": "label", "probability": "real"}
    lasting("links", "The links that each build made.", {}, **year, **couple, **made)
    about = "How many records hold each value and key."
    lasting("holders", about, {}, term="label", item="text", code="int", records="big")
    held = codes | {f"i_{name}": "text" for name in spellings.identifiers}
    about = "The records that were added by hand, and what their sources then said of them."
    lasting("added", about, held, **record, **source, said="label")
    who = {"made_by": "text", "made_at": "label", "reason": "text", "mark": "label"}
    about = "What was added, moved, merged or erased by hand. `mark` starts its verdicts' ids."
    lasting("corrections", about, {}, correction="int", action="label", undoes="int", **who)
    ends = {"from_entity": "big", "to_entity": "big"}
    lasting("moves", "The records that each of them moved.", {}, correction="int", **record, **ends)
    for name, columns in _indexes(tables.register):
        tables.script.index(tables.stored(name), columns)


def _indexes(register: RegisterPlan) -> Iterator[tuple[str, list[str]]]:
    """What finding and showing one person looks rows up by."""
    for name, indexes in _LOOKED_UP.items():
        yield from ((name, columns.split()) for columns in indexes)
    yield from (("versions", [f"c_{name}"]) for name in register.pair.compared)
    yield from (("spellings", [f"i_{name}"]) for name in register.spellings.identifiers)
